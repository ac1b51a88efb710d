//! Resuming, opening, undoing and replaying.

use super::*;
use crate::process::{refuse_writes, sample};

#[test]
fn the_next_start_resumes_with_the_log_and_the_open_choice() {
    let scratch = scratch("");
    leave_game(&scratch, "free", "2 2 6 4");
    drop(Window::open(&scratch, ""));
    let window = Window::open(&scratch, "");
    assert!(window.shows("Red rolls a 6 and flies to cell 7.") && window.can_use("Stay here"));
}

#[test]
fn a_replaced_game_is_resumed_from_the_recent_games() {
    let scratch = scratch("");
    leave_game(&scratch, "free", "2 2 6");
    let mut window = Window::open(&scratch, "--rules lucky");
    assert_eq!(window.actions(), 0);
    window.menu("Game", "Recent games");
    window.click("Resume");
    window.until(|window| !window.shows("Resume"));
    assert_eq!(window.actions(), 3);
}

#[test]
fn a_won_game_stays_won_and_can_be_replayed() {
    let scratch = scratch("");
    std::fs::copy(sample("network-game.fxq"), scratch.path("current.fxq")).unwrap();
    let mut window = Window::open(&scratch, "");
    window.menu("Game", "Recent games");
    window.until(|window| window.shows("Red wins!"));
    assert!(!window.can_use("Resume"));
    window.click("Replay");
    window.click("Play");
    window.until(|window| window.shows("Red wins!"));
    window.click("Back to the game");
    assert!(window.actions() == 0 && window.shows("Red at home"));
}

#[test]
fn a_log_line_shows_its_moment_and_leaves_the_game_alone() {
    let scratch = scratch("");
    leave_game(&scratch, "free", "2 2 6 1 6");
    let mut window = Window::open(&scratch, "");
    window.click("Show move 3");
    assert!(window.shows("Red at cell 7") && window.shows("Green at start") && !window.can_use(DIE));
    window.key(Key::ArrowLeft);
    assert!(window.shows("Red at start"));
    window.key(Key::Escape);
    assert!(window.shows("Red at cell 13") && window.actions() == 5);
}

#[test]
fn undo_and_redo_are_noted_and_give_the_same_roll() {
    let scratch = scratch("");
    let mut window = Window::open(&scratch, "--seed 5");
    window.click(DIE);
    let first: Vec<_> = window.game().actions().collect();
    window.control(Key::Z);
    assert!(window.actions() == 0 && window.shows("Undo: back to Red's move."));
    window.control(Key::Y);
    assert!(window.actions() == 1 && window.shows("Redo: "));
    window.click("Undo");
    window.click(DIE);
    assert!(window.game().actions().eq(first));
}

#[test]
fn a_dropped_file_opens_and_is_not_written_and_a_damaged_one_changes_nothing() {
    let scratch = scratch("");
    let mut window = Window::open(&scratch, "");
    let text = std::fs::read_to_string(sample("game.fxq")).unwrap();
    std::fs::write(scratch.path("好.fxq"), &text).unwrap();
    std::fs::write(scratch.path("坏.fxq"), text.replace("[end]", "")).unwrap();
    window.drop_file(scratch.path("好.fxq"));
    window.drop_file(scratch.path("坏.fxq"));
    assert!(window.shows("the saved game is cut off") && window.actions() == 4);
    window.click("Close");
    window.click(DIE);
    assert_eq!((window.actions(), std::fs::read_to_string(scratch.path("好.fxq")).unwrap()), (5, text));
}

#[test]
fn a_damaged_autosave_is_set_aside() {
    let scratch = scratch("");
    std::fs::write(scratch.path("current.fxq"), "# 飞行棋存档 Flying Chess saved game\nformat = 1").unwrap();
    let window = Window::open(&scratch, "");
    assert!(window.shows("set aside as") && window.actions() == 0);
    let aside = std::fs::read_dir(scratch.path(""))
        .unwrap()
        .flatten()
        .find(|file| file.file_name().to_string_lossy().starts_with("damaged-"));
    assert!(std::fs::read_to_string(aside.unwrap().path()).unwrap().ends_with("format = 1"));
}

#[test]
fn play_goes_on_with_a_warning_when_nothing_can_be_saved() {
    let scratch = scratch("");
    let mut window = Window::open(&scratch, "--seed 1");
    refuse_writes(&window.autosave, true);
    window.click(DIE);
    window.until(|window| window.shows("Red rolls a"));
    assert!(window.shows("Not saved!") && window.actions() == 0);
    assert!(!window.close() && window.shows("Quit without saving?"));
    window.key(Key::Enter);
    assert!(!window.close());
    window.click("Yes");
    assert!(window.close());
}

#[test]
fn settings_of_format_one_open_in_any_encoding_and_changes_persist() {
    let scratch = Scratch::new();
    let text = std::fs::read_to_string(sample("settings.toml")).unwrap().replace('\n', "\r\n");
    std::fs::write(scratch.path("settings.toml"), encoding_rs::GBK.encode(&text).0).unwrap();
    let mut window = Window::open(&scratch, "");
    window.control(Key::N);
    window.click("开始游戏");
    assert!(
        window.shows("轮到小梅") && window.shows("黄方 · 高手电脑") && window.shows("掷出 5 或 6 才能起飞")
    );
    window.menu("查看", "English");
    drop(window);
    assert!(Window::open(&scratch, "").shows("小梅's turn"));
}

#[test]
fn the_log_follows_the_newest_line_unless_the_reader_has_scrolled_up() {
    let scratch = scratch("");
    leave_game(&scratch, "free", &"1 ".repeat(200));
    let mut window = Window::open(&scratch, "");
    window.click(DIE);
    window.until(|window| window.can_use("Show move 201"));
    assert!(!window.can_use("Show move 150"), "only the rows in view are laid out");
    window.key(Key::PageUp);
    window.click(DIE);
    window.wait(4.0);
    assert!(window.actions() == 202 && !window.can_use("Show move 202"));
}

#[test]
fn a_game_resumes_at_every_kind_of_question_and_every_moment_can_be_shown() {
    use rand::{SeedableRng, seq::IteratorRandom};
    let mut random = rand::rngs::StdRng::seed_from_u64(1);
    let mut resumed_at = Vec::new();
    for name in ["lucky", "party", "classic"] {
        let (scratch, mut game) =
            (scratch(""), Game::new(Rules::load(name, Some(4), &[("pieces", "2")]).unwrap(), 1));
        while let Some(action) = game.position().legal(game.rules()).choose(&mut random) {
            game.act(action).unwrap();
            if !resumed_at.contains(&(name, game.position().due())) {
                resumed_at.push((name, game.position().due()));
                game.save(scratch.path("game.fxq")).unwrap();
                let mut window = Window::open(&scratch, "");
                window.drop_file(scratch.path("game.fxq"));
                assert_eq!(window.game().position(), game.position());
            }
        }
        let mut window = Window::open(&scratch, "");
        window.drop_file(scratch.path("game.fxq"));
        window.control(Key::R);
        game.actions().for_each(|_| window.key(Key::ArrowRight));
        assert!(window.shows(&format!("move {0} of {0}", game.actions().count())));
    }
    assert!(resumed_at.contains(&("lucky", Some(Due::Target))));
}

#[test]
fn a_second_windows_game_is_among_the_recent_games_as_soon_as_it_has_quit() {
    let scratch = scratch("");
    let mut first = Window::open(&scratch, "");
    let mut second = Window::open(&scratch, "--rules lucky");
    second.click(DIE);
    assert!(second.close());
    drop(second);
    first.menu("Game", "Recent games");
    first.until(|window| window.shows("Lucky Wheel · Red and Green"));
}

#[test]
fn trouble_with_the_records_is_not_called_a_failed_save() {
    let scratch = scratch("speed = 'fast'");
    rusqlite::Connection::open(scratch.path("household.sqlite"))
        .unwrap()
        .pragma_update(None, "user_version", 5)
        .unwrap();
    let mut window = Window::open(&scratch, "--rules lucky --seed 1");
    assert!(window.shows("newer version"));
    window.click("Close");
    window.play_out(true);
    assert!(
        window.shows("The records are in trouble")
            && window.shows("newer version")
            && !window.shows("Not saved")
    );
}
