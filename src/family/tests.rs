use super::*;
use crate::game::Level;
use crate::rules::Colour::{Blue, Green, Red, Yellow};
use crate::rules::builtin;
use crate::testing::rules;

fn seated(names: &[&str]) -> Family {
    let sitter = |name: &&str| Sitter { name: (*name).to_owned(), ..Sitter::default() };
    Family { sitters: names.iter().map(sitter).collect(), ..Family::default() }
}

fn board(name: &str) -> &'static Board {
    builtin(name).unwrap()
}

#[test]
fn those_who_choose_nothing_play_the_usual_game() {
    for (name, board) in builtins() {
        for players in 2..=4 {
            assert_eq!(
                seated(&[""; 4][..players]).rules(board).unwrap(),
                rules(&format!("{name} {players}"))
            );
        }
    }
}

#[test]
fn a_favourite_colour_and_a_face_come_back_with_a_name() {
    let mut family = seated(&["小梅", "Bo"]);
    family.choose_colour(board("classic"), 0, Green);
    family.sitters[0].pilot = Some(Pilot::Panda);
    assert_eq!(family.colours(board("classic")), [Green, Yellow]);
    family.remember_sitters(board("classic"));
    family.rename(0, "Ann".to_owned());
    assert_eq!(
        (family.colours(board("free")), family.face(0, Red)),
        (vec![Red, Green], Face::Person(Pilot::Fox))
    );
    family.rename(1, "小梅".to_owned());
    assert_eq!(
        (family.colours(board("classic")), family.face(1, Green)),
        (vec![Yellow, Green], Face::Person(Pilot::Panda))
    );
    family.choose_colour(board("free"), 0, Green);
    family.remember_sitters(board("free"));
    assert_eq!(
        (family.colours(board("free")), family.person("小梅").unwrap().colour),
        (vec![Green, Red], Some(Green))
    );
}

#[test]
fn each_game_keeps_its_own_rules_and_a_head_start_follows_its_player() {
    let mut family = seated(&["", "", ""]);
    family.set_house(board("classic"), Preset::Little.on(board("classic")));
    family.set_house(board("free"), Preset::Quick.on(board("free")));
    family.set_head_start(board("free"), 2, Some(80));
    family.sitters[2].starts = true;
    family.choose_colour(board("free"), 2, Blue);
    let presets = ["classic", "free", "ring"].map(|name| family.preset(board(name)));
    assert_eq!(presets, [Preset::Little, Preset::Quick, Preset::Printed].map(Some));
    let wanted = rules("free colours=red,green,blue first=blue head-start=red:49,green:49,blue:80");
    assert_eq!(family.rules(board("free")).unwrap(), wanted);
    assert_eq!(family.rules(board("ring")).unwrap(), rules("ring 3 first=blue"));
}

#[test]
fn every_preset_suits_every_game() {
    for ((_, board), &preset) in
        builtins().iter().flat_map(|it| Preset::ALL.iter().map(move |preset| (it, preset)))
    {
        let mut family = seated(&["", "", ""]);
        family.set_house(board, preset.on(board));
        assert_eq!((family.preset(board), family.plan(board).is_ok()), (Some(preset), true));
    }
}

#[test]
fn a_computer_is_a_robot_and_is_not_remembered_as_a_person() {
    let mut family = seated(&["Ann", "Rob"]);
    family.sitters[1].player = Player::Computer(Level::Gentle);
    family.remember_sitters(board("free"));
    assert_eq!((family.face(1, Green), family.people.len()), (Face::Robot(Level::Gentle), 1));
}

#[test]
fn a_head_start_never_puts_anyone_behind() {
    let mut family = seated(&["", ""]);
    family.set_head_start(board("free"), 1, Some(30));
    family.set_house(board("free"), Preset::Quick.on(board("free")));
    assert_eq!(family.head_start(board("free"), 1), None);
    assert_eq!(family.rules(board("free")).unwrap(), rules("free head-start=red:49,green:49"));
}

#[test]
fn a_name_is_known_however_it_is_typed_and_a_longer_one_can_be_typed_through_it() {
    let mut family = seated(&["", ""]);
    family.meet("Ann");
    family.sitters[0].pilot = Some(Pilot::Dragon);
    (1..=4).for_each(|length| family.rename(0, "Anna"[..length].to_owned()));
    family.rename(1, "ａnn".to_owned());
    assert_eq!(family.face(0, Red), Face::Person(Pilot::Dragon));
    assert_eq!(family.seats(board("free"))[Green].name.as_deref(), Some("Ann"));
}

#[test]
fn the_host_keeps_the_first_seat_whatever_its_colour() {
    let mut family = seated(&["Dad", ""]);
    family.choose_colour(board("free"), 0, Green);
    let holders = family.plan_to_host(board("free")).unwrap().holders();
    assert_eq!(holders, [crate::net::Holder::Open, crate::net::Holder::Host(Player::Human)]);
}

#[test]
fn one_persons_new_colour_leaves_the_others_theirs() {
    let mut family = seated(&["宝", "Mum", "爷爷"]);
    family.choose_colour(board("free"), 0, Blue);
    assert_eq!(family.colours(board("free")), [Blue, Green, Yellow]);
}
