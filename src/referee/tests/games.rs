use super::*;
use crate::game::{Dice, colour_names};
use crate::net::Holder;
use crate::text::Language;

fn won() -> Game {
    let mut game = play("lucky", "");
    while let Some(choice) = Decision::all(game.rules(), &game.position()).first() {
        match *choice {
            Decision::Roll => drop(game.roll().unwrap()),
            Decision::Act(action) => game.act(action).unwrap(),
        }
    }
    game
}

fn restarted_after(game: Game) -> Referee {
    let store = MemoryStore::default();
    store.memory().saved = Some(game);
    let mut referee = Referee::new(Services::in_memory().with_store(store), Policy::default());
    referee.must(Intent::CarryOn);
    referee
}

#[test]
fn carrying_on_resumes_an_unfinished_game_and_replaces_a_won_one() {
    assert_eq!(restarted_after(play("party", "6 1")).actions(), 2);
    assert_eq!(*restarted_after(play("party", "")).game.rules(), rules("party"));
    let fresh = restarted_after(won());
    assert_eq!((fresh.actions(), fresh.game.rules()), (0, &rules("free")));
}

#[test]
fn nothing_is_saved_before_a_game_begins() {
    let store = MemoryStore::default();
    let mut referee = Referee::new(Services::in_memory().with_store(store.clone()), Policy::default());
    referee.tick(seconds(1.0));
    assert!(store.memory().saved.is_none());
    referee.must(Intent::Play(Decision::Roll));
    assert_eq!(store.memory().saved.as_ref().unwrap().plays().len(), 1);
}

#[test]
fn a_rematch_keeps_the_people_and_takes_the_next_seed() {
    let dice_of_three_games = || {
        let mut referee = Referee::new(Services::in_memory(), Policy { seed: Some(5), ..Policy::default() });
        let plan =
            Plan::new(rules("sprint 2")).with_player(Green, NORMAL).with_names(&[Some(" 小明 ")]).unwrap();
        [Intent::NewGame(plan), Intent::Rematch, Intent::Rematch].map(|intent| {
            referee.must(intent);
            let seats = referee.game.seats();
            assert_eq!((seats[Red].name.as_deref(), seats[Green].player), (Some("小明"), NORMAL));
            referee.game.dice()
        })
    };
    let dice = dice_of_three_games();
    assert!(dice == dice_of_three_games() && dice[0] == Dice::Seeded(5) && dice[1] != dice[2]);
}

#[test]
fn only_a_game_in_progress_is_asked_about() {
    let new_game = Intent::NewGame(Plan::new(rules("free")));
    let asked = |game| table(game, Policy::default()).view().consequence_of(&new_game);
    assert_eq!(
        [play("free", ""), play("free", "2"), won()].map(asked),
        [None, Some(Consequence::EndsGame), None]
    );
}

#[test]
fn a_name_cannot_be_another_seats_name_or_colour_in_either_language() {
    let named =
        |names: &[Option<&str>]| Plan::new(rules("free")).with_names(names).map_err(|error| error.kind());
    for names in [[Some("Ann"), Some(" ANN")], [Some("green"), None], [None, Some("红方")], [Some(" "), None]]
    {
        assert_eq!(named(&names).err(), Some(ErrorKind::InvalidName), "{names:?}");
    }
    assert!(named(&[Some("Green"), Some("Red")]).is_ok() && named(&[Some("Blue")]).is_ok());
    for colour in [Red, Yellow, Blue, Green] {
        assert_eq!(
            colour_names(colour),
            [Language::Chinese, Language::English].map(|language| language.colour(colour))
        );
    }
}

#[test]
fn a_lobby_keeps_the_first_person_and_always_has_a_seat_for_a_guest() {
    let holders = |players: [Player; 3]| {
        let seats = [Red, Green, Yellow].into_iter().zip(players);
        seats
            .fold(Plan::new(rules("free 3")), |plan, (colour, player)| plan.with_player(colour, player))
            .holders()
    };
    let (person, here, computer) = (Player::Human, Holder::Host(Player::Human), Holder::Host(NORMAL));
    assert_eq!(holders([person; 3]), [here, Holder::Open, Holder::Open]);
    assert_eq!(holders([NORMAL, NORMAL, person]), [Holder::Open, computer, here]);
    assert_eq!(holders([NORMAL; 3]), [computer, Holder::Open, computer]);
}
