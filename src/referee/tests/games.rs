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

fn finish(referee: &mut Referee) {
    referee.must(Intent::SetPolicy(Policy { stand_in: Some(Level::Normal), ..Policy::default() }));
    referee.must(Intent::FinishAtOnce);
    assert!(referee.game.is_over());
}

#[test]
fn play_again_passes_the_first_roll_round_and_keeps_the_score_of_the_same_players() {
    let mut referee = table(play("free 3", ""), Policy::default());
    let mut wins = [0; 4];
    for (played, next) in (1..).zip([Green, Yellow, Red, Green]) {
        finish(&mut referee);
        wins[referee.game.position().winners(referee.game.rules())[0].index()] += 1;
        referee.must(Intent::PlayAgain);
        let view = referee.view();
        assert_eq!((view.game().position().turn(), view.games_this_evening()), (Some(next), played));
        assert_eq!([Red, Yellow, Blue, Green].map(|colour| view.wins_this_evening(colour)), wins);
    }
    referee.must(Intent::NewGame(Plan::new(rules("party 3"))));
    assert_eq!(referee.view().games_this_evening(), 4);
    referee.must(Intent::NewGame(Plan::new(rules("party 2"))));
    assert_eq!(referee.view().games_this_evening(), 0);
}

#[test]
fn a_win_that_is_taken_back_or_only_opened_is_not_in_the_score() {
    let mut referee = table(play("free head-start=red:98", ""), Policy::default());
    referee.must(Intent::Play(Decision::Roll));
    let won = referee.game.clone();
    assert_eq!(referee.view().wins_this_evening(Red), 1);
    referee.must(Intent::Undo);
    assert_eq!(referee.view().games_this_evening(), 0);
    assert_eq!(table(won, Policy::default()).view().games_this_evening(), 0);
}

#[test]
fn finishing_at_once_is_for_computers_alone_and_changes_neither_dice_nor_choices() {
    let plan = Plan::new(rules("sprint 3 pieces=1 finish=pass ending=places head-start=red:38"));
    let plan =
        plan.with_player(Green, NORMAL).with_player(Yellow, Player::Computer(Level::Gentle)).with_seed(5);
    let [mut hasty, mut patient] = [(); 2].map(|()| table(play("free", ""), Policy::default()));
    for referee in [&mut hasty, &mut patient] {
        referee.must(Intent::NewGame(plan.clone()));
        assert_eq!(referee.refusal(Intent::FinishAtOnce), ErrorKind::NotAvailable);
        referee.must(Intent::Play(Decision::Roll));
    }
    hasty.must(Intent::FinishAtOnce);
    (0..2000).for_each(|_| patient.tick(Duration::ZERO));
    assert!(hasty.game.is_over() && hasty.game.actions().eq(patient.game.actions()));
}

#[test]
fn a_new_name_is_saved_and_gets_none_of_the_seats_wins() {
    let store = MemoryStore::default();
    let mut referee = Referee::new(Services::in_memory().with_store(store.clone()), Policy::default());
    referee.must(Intent::NewGame(Plan::new(rules("free head-start=red:98"))));
    referee.must(Intent::Play(Decision::Roll));
    assert_eq!(referee.refusal(Intent::Rename(Red, "Ann".to_owned())), ErrorKind::NotAvailable);
    referee.must(Intent::PlayAgain);
    referee.must(Intent::Rename(Red, " Ann ".to_owned()));
    assert_eq!(referee.refusal(Intent::Rename(Green, "ann".to_owned())), ErrorKind::InvalidName);
    assert_eq!(referee.refusal(Intent::Rename(Blue, "Bo".to_owned())), ErrorKind::NotAvailable);
    assert_eq!(referee.view().wins_this_evening(Red), 0);
    let reopened = Referee::new(Services::in_memory().with_store(store), Policy::default());
    assert_eq!(Game::parse(&reopened.game.to_text()).unwrap().seats()[Red].name.as_deref(), Some("Ann"));
}

#[test]
fn computers_do_not_wait_for_a_hidden_window_while_others_watch() {
    for (is_watched_elsewhere, actions) in [(false, 0), (true, 1)] {
        let mut referee = table(play("free", "1 1"), Policy { is_watched_elsewhere, ..Policy::default() });
        referee.must(Intent::SetAttention(Attention::Away));
        referee.must(Intent::Reseat(Red, NORMAL));
        referee.tick(seconds(2.0));
        assert_eq!(referee.actions() - 2, actions);
    }
}
