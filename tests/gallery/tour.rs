//! The tour's stops, presents and the hangar.

use crate::games::leave;
use crate::scenes::Step::{Click, ClickEnding, Film, Frames, Press, Rest, Until};
use crate::scenes::{SMALL, Scene, Step, TALL, scene};
use eframe::egui::{Key, Modifiers};
use flying_chess::{Colour, Game, Intent, Level, Plan, Player, Policy, Referee, Rules, Services};

const ROLL: Step = Click("roll-die");
const HANGAR: Step = ClickEnding(&["Mei的机库", "Mei's hangar"]);
const PRESENT: Step = ClickEnding(&["Mei的礼物", "Mei's present"]);
const NEW_GAME: Step = Press(Modifiers::COMMAND, Key::N);

pub const TOUR: &[Scene] = &[
    scene("tour-1", || stop(1, "", ""), &[]).kept("zh"),
    scene("tour-2", || stop(2, "", "3 5 2"), &[]),
    scene("tour-3", || stop(3, "", ""), &[]),
    scene("tour-4", || stop(4, "", "6 4 4 5"), &[]),
    scene("tour-5", || stop(5, "", "6 4"), &[]),
    scene("tour-6", || stop(6, "", ""), &[]),
    scene("tour-7", || stop(7, "", "3 2 4"), &[]),
    scene("tour-8", || stop(8, "together=14", "6 4 4 2"), &[]),
    scene("tour-large", || stop(2, "", "3 5 2"), &[]).at(SMALL).large(),
    scene("tour-tall", || stop(3, "", "3 5 2"), &[]).at(TALL),
    scene("tour-new-game", || stop(4, "", ""), &[NEW_GAME, Until("length-minutes")]),
    scene("tour-podium", last_roll, &[ROLL, Rest]),
    scene("tour-present", last_roll, &[ROLL, Rest, PRESENT]),
    scene("tour-present-large", last_roll, &[ROLL, Rest, PRESENT]).at(SMALL).large(),
    scene("tour-hangar", || stop(4, "", ""), &[HANGAR]).kept("en"),
    scene("tour-hangar-large", || stop(4, "", ""), &[HANGAR]).at(SMALL).large(),
    scene("tour-hangar-full", complete, &[HANGAR]),
    scene("tour-stickers", complete, &[HANGAR, Rest, Click("hangar-stickers")]),
    scene("tour-postcards", || stop(4, "", ""), &[HANGAR, Rest, Click("hangar-postcards")]),
    scene("tour-album", complete, &[HANGAR, Rest, Click("hangar-album")]),
];

pub const TOUR_FILMS: &[Scene] = &[
    scene("film-present", last_roll, &[ROLL, Rest, Film, PRESENT, Frames(70)]),
    scene("film-trail", || stop(1, "", "3 1"), &[Film, ROLL, Frames(60)]),
    scene("film-toy", || stop(2, "", "3 1"), &[Film, Click("toy-panda"), Frames(44)]),
];

/// Mei has every present, a picture of her own and an album.
fn complete() -> &'static str {
    std::fs::copy(crate::project().join("tests/data/v4/household.sqlite"), "household.sqlite").unwrap();
    seated(1, "", "")
}

/// Mei has some presents and the postcards of the first three stops, and flies with the robot.
fn stop(number: u8, changes: &str, actions: &str) -> &'static str {
    complete();
    let cut_down =
        "DELETE FROM photos; DELETE FROM album; DELETE FROM presents WHERE rowid % 4 != 1 AND NOT is_worn;
        INSERT INTO postcards VALUES ('person 1', 'bamboo', 2), ('person 1', 'guilin', 3)";
    rusqlite::Connection::open("household.sqlite").unwrap().execute_batch(cut_down).unwrap();
    seated(number, changes, actions)
}

fn last_roll() -> &'static str {
    stop(4, "head-start=red:34,green:20", "")
}

fn seated(number: u8, changes: &str, actions: &str) -> &'static str {
    let changes: Vec<_> = changes.split_once('=').into_iter().collect();
    let mut game = Game::new(Rules::load(&format!("tour-{number}"), None, &changes).unwrap(), 1);
    actions.split_whitespace().for_each(|action| game.act(action.parse().unwrap()).unwrap());
    // The robot would move while the picture waits.
    let is_hers = game.position().turn() == Some(Colour::Red);
    let friend = if is_hers { Player::Computer(Level::Gentle) } else { Player::Human };
    let plan = Plan::continuing(&game).with_player(Colour::Green, friend).with_names(&[Some("Mei")]).unwrap();
    let mut referee = Referee::new(Services::in_memory(), Policy::default());
    referee.submit(Intent::NewGame(plan)).unwrap();
    leave(referee.view().game())
}
