//! Presents, postcards and the tour.

use super::*;
use crate::household::{Collection, HangarChange, Owner};
use crate::picture::{Kind, Mood, Photo, Present};
use crate::referee::HouseholdIntent::{FlyOn, OpenTour};
use crate::rules::{Difficulty, Stop};
use std::collections::BTreeSet;

const FOX: Owner = Owner::Guest(Pilot::Fox);

impl Window {
    fn owner(&self, name: &str) -> Owner {
        Owner::Person(self.person(name).id)
    }

    fn has(&self, owner: Owner) -> &Collection {
        self.0.view().household().collection(owner)
    }

    fn presents(&self, name: &str) -> Vec<Present> {
        self.has(self.owner(name)).gifts.iter().map(|gift| gift.present).collect()
    }

    fn change(&mut self, owner: Owner, change: HangarChange) -> &mut Self {
        self.must(HouseholdIntent::Hangar(owner, change))
    }

    fn play_out(&mut self) -> &mut Self {
        for second in 0..100_000 {
            match self.0.view().choices().first() {
                _ if self.0.view().game().is_over() => return self,
                Some(choice) => self.0.submit(Intent::Play(choice.decision())).unwrap(),
                None => self
                    .0
                    .tick(std::time::Duration::from_secs(second + self.0.view().game_number() * 100_000)),
            }
        }
        panic!("the game has not ended");
    }

    fn open_stops(&self, name: &str) -> usize {
        let household = self.0.view().household();
        Stop::ALL.iter().filter(|&&stop| household.may_fly_to(stop, &[self.owner(name)])).count()
    }
}

#[test]
fn a_game_brings_each_person_one_present_however_it_is_undone_replayed_or_reopened() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    let before_the_end = window.begin([Some("Ann"), Some("Mei")]).0.view().game().clone();
    window.must(Intent::Play(Decision::Roll));
    let (given, over) = (["Ann", "Mei"].map(|name| window.presents(name)), window.0.view().game().clone());
    assert_eq!(given.each_ref().map(Vec::len), [1, 1]);
    let is_unchanged = |window: &Window| ["Ann", "Mei"].map(|name| window.presents(name)) == given;
    assert!(is_unchanged(window.must(Intent::Undo)));
    assert!(is_unchanged(window.must(Intent::Redo).must(Intent::Undo).must(Intent::Play(Decision::Roll))));
    drop(window);
    // As after a kill between the household's write and the save's, and on another evening.
    sql(&root, "DELETE FROM fresh_results; DELETE FROM evenings");
    let mut window = Window::open(&root);
    assert!(is_unchanged(
        window.must(Intent::Open(Box::new(before_the_end))).must(Intent::Play(Decision::Roll))
    ));
    assert!(is_unchanged(window.must(Intent::Open(Box::new(over)))));
}

#[test]
fn every_present_comes_once_and_then_each_game_leaves_a_snapshot() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    for _ in 0..Present::ALL.len() + 2 {
        window.red_wins(["Ann", "Mei"]);
    }
    window.must(Intent::Undo).must(Intent::Redo);
    let given = window.presents("Mei");
    assert!(given.len() >= 48 && given.iter().collect::<BTreeSet<_>>().len() == Present::ALL.len());
    assert_eq!(given[..5].iter().map(|present| present.kind()).collect::<Vec<_>>(), Kind::ALL);
    let album = window.0.album(window.owner("Mei"));
    let names: Vec<_> = album[0].pilots.iter().map(|it| (it.place, it.name.as_deref())).collect();
    assert_eq!((album.len(), names), (2, vec![(1, Some("Ann")), (2, Some("Mei"))]));
}

#[test]
fn what_is_worn_shows_at_the_table_outlasts_a_restart_and_stays_out_of_the_save() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    for _ in 0..6 {
        window.red_wins(["Ann", "Mei"]);
    }
    let (ann, given) = (window.owner("Ann"), window.presents("Ann"));
    let not_hers = *Present::ALL.iter().find(|it| it.kind() == Kind::Hat && !given.contains(it)).unwrap();
    let saved = window.begin([Some("Ann"), Some("Mei")]).0.view().game().to_text();
    for &present in given.iter().chain([&not_hers]) {
        window.change(ann, HangarChange::Wear(present));
    }
    window
        .change(ann, HangarChange::TakeOff(given[2]))
        .change(ann, HangarChange::Stick(given[3], [10, 5000]));
    window.change(ann, HangarChange::Photo(Some(b"a small picture".to_vec())));
    drop(window);
    let mut window = Window::open(&root);
    let faces = window.0.view().faces();
    let worn: Vec<_> = Kind::ALL.iter().map(|&kind| faces.outfit(Red).worn(kind)).collect();
    assert_eq!(worn, [Some(given[5]), Some(given[1]), None, Some(given[3]), Some(given[4])]);
    assert_eq!(faces.portrait(Red, Mood::Calm).photo(), Some(Photo::of(b"a small picture")));
    assert_eq!(window.has(ann).gift(given[3]).unwrap().spot, Some([10, 1000]));
    assert_eq!((faces.outfit(Green), window.0.view().game().to_text()), (Default::default(), saved));
    window.change(ann, HangarChange::Photo(None));
    assert!(!fs::read(root.path().join(FILE)).unwrap().windows(13).any(|bytes| bytes == b"small picture"));
}

#[test]
fn one_child_and_her_robot_fly_the_whole_tour_and_each_stop_opens_the_next() {
    for together in [None, Some(Difficulty::Hard)] {
        let root = folder_with(&[]);
        let mut window = Window::open(&root);
        window.set_up("free", ["Mei", "Bo"]).must(Start).must(OpenSetup).must(SetupChange::Stand(1));
        window.must(SetupChange::Board(Box::new(Stop::GreatWall.board().clone())));
        window.must(SetupChange::Together(together)).must(Start);
        for (reached, &stop) in (1..).zip(Stop::ALL) {
            let rules = window.0.view().game().rules();
            assert_eq!((Stop::of(&rules.board), rules.is_together()), (Some(stop), together.is_some()));
            assert_eq!((window.open_stops("Mei"), window.names()), (reached, vec!["Mei", ""]));
            assert!(window.0.submit(FlyOn.into()).is_err());
            window.play_out();
            assert_eq!(window.0.submit(FlyOn.into()).is_ok(), stop != Stop::Hainan);
        }
        let mei = window.has(window.owner("Mei"));
        assert_eq!((mei.postcards.len(), mei.gifts.len(), window.open_stops("Bo")), (8, 8, 1));
        assert_eq!(window.must(OpenTour(true)).open_stops("Bo"), 8);
        assert_eq!(window.0.view().household().collections.len(), 1);
    }
}

#[test]
fn a_guest_collects_by_her_face_and_keeps_it_all_when_she_is_named_renamed_or_joined() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    window.begin([None, None]).must(Intent::Play(Decision::Roll));
    let hat = window.has(FOX).gifts[0].present;
    window
        .change(FOX, HangarChange::Wear(hat))
        .must(Intent::Undo)
        .must(Intent::Rename(Red, "Mei".to_owned()));
    window.must(Intent::Play(Decision::Roll));
    assert!(window.presents("Mei") == [hat] && window.0.view().faces().outfit(Red).wears(hat));

    window.red_wins(["Mie", "Bo"]).red_wins(["Mie", "Bo"]).red_wins(["Ann", "Bo"]);
    let both: BTreeSet<Present> = window.presents("Mei").into_iter().chain(window.presents("Mie")).collect();
    let (mei, mie) = (window.person("Mei").id, window.person("Mie").id);
    window.must(JoinPeople(mie, mei)).must(RenamePerson(mei, "小梅".to_owned()));
    assert_eq!(window.presents("小梅").into_iter().collect::<BTreeSet<_>>(), both);
}

#[test]
fn a_guest_who_is_named_in_new_game_has_her_things_and_her_unfinished_game_whatever_pilot_she_picks() {
    for (pilot, goes_on_at_once) in [(None, false), (None, true), (Some(Pilot::Cat), false)] {
        let root = folder_with(&[]);
        let mut window = Window::open(&root);
        window.begin([None, None]).must(Intent::Play(Decision::Roll));
        let waiting = Box::new(window.begin([None, None]).0.view().game().clone());
        window.must(OpenSetup).must(SetupChange::Seat(0, SeatChange::Name("Mei".to_owned())));
        if let Some(pilot) = pilot {
            window.must(SetupChange::Seat(0, SeatChange::Pilot(pilot)));
        }
        assert_eq!(window.0.view().setup().unwrap().owner(0), Some(FOX));
        if !goes_on_at_once {
            window.must(Start).must(OpenSetup);
        }
        window.must(KeepSetupFor(waiting.clone())).must(Intent::Open(waiting));
        assert_eq!(window.names(), ["Mei", ""]);
        assert_eq!(window.must(Intent::Play(Decision::Roll)).presents("Mei").len(), 2);
        let seated = window.must(OpenSetup).0.view().setup().unwrap().sitters();
        assert_eq!(seated.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["Mei", ""]);
    }
}

#[test]
fn someone_else_with_her_pilot_gets_nothing_of_hers_and_a_later_guest_stays_a_guest() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    window.begin([None, None]).must(Intent::Play(Decision::Roll));
    window.must(HouseholdIntent::Meet("Grandpa".to_owned(), Some(Pilot::Fox), None));
    assert_eq!(window.presents("Grandpa"), []);
    window.begin([None, None]).must(Intent::Rename(Green, "Mei".to_owned()));
    assert_eq!(window.presents("Mei").len(), 1);
    window.must(OpenSetup).must(SetupChange::Seat(1, SeatChange::Forget));
    window.must(SetupChange::Seat(1, SeatChange::Pilot(Pilot::Frog))).must(Start);
    drop(window);
    assert_eq!(Window::open(&root).names(), ["", ""]);
}

#[test]
fn after_a_stop_the_next_is_ready_even_on_another_day() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    window
        .must(OpenSetup)
        .must(SetupChange::Board(Box::new(Stop::GreatWall.board().clone())))
        .must(Start)
        .play_out();
    drop(window);
    assert_eq!(Stop::of(&Window::open(&root).0.view().game().rules().board), Some(Stop::Bamboo));
}

#[test]
fn earlier_games_bring_up_to_three_presents_once() {
    let records = format!("{RECORDS}[names.Ann]\ngames = 9\nwins = 1\n[names.Bo]\ngames = 1\nwins = 0");
    let root = folder_with(&[("family.toml", FAMILY), ("records.toml", &records)]);
    for _ in 0..2 {
        let window = Window::open(&root);
        let people = &window.0.view().household().people;
        assert!(people.iter().any(|person| person.score.games > 3));
        for person in people {
            assert_eq!(window.presents(&person.name).len(), person.score.games.min(3) as usize);
        }
    }
}

#[test]
fn the_sample_of_version_4_opens_whole() {
    let root = folder_with(&[]);
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/v4/household.sqlite"), root.path().join(FILE))
        .unwrap();
    let mut window = Window::open(&root);
    let mei = window.has(window.owner("Mei")).clone();
    assert!(mei.is_complete() && mei.outfit.wears(Present::TigerHat) && mei.outfit.photo.is_some());
    assert_eq!((mei.postcards.len(), mei.gift(Present::PandaSticker).unwrap().spot), (1, Some([300, 400])));
    assert_eq!((window.0.album(window.owner("Mei")).len(), window.faults().len()), (1, 0));
}
