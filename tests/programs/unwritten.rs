//! The terminal program after a kill, and on a disk that refuses.

use crate::process::{Scratch, eventually, refuse_writes, slip};
use flying_chess::Game;

#[test]
fn a_killed_game_is_resumed_with_no_needless_copy_and_its_half_written_file_goes() {
    let scratch = Scratch::new();
    std::fs::copy(slip("killed-mid-entry.fxq"), scratch.path("g.fxq")).unwrap();
    std::fs::write(scratch.path(".saving-a1B2c3"), "half").unwrap();
    let ended = scratch.run("play g.fxq --save g.fxq", "quit\n");
    assert!(ended.success && ended.err.is_empty(), "{}", ended.err);
    assert!(!scratch.path("g-old.fxq").exists() && !scratch.path(".saving-a1B2c3").exists());
}

#[test]
fn serve_never_says_saved_of_a_game_that_is_not_and_saves_it_if_it_can_by_then() {
    for has_room_again in [false, true] {
        let (scratch, file) = (Scratch::new(), "g.fxq");
        std::fs::write(scratch.path(file), "").unwrap();
        refuse_writes(&scratch.path(file), true);
        let mut served =
            scratch.spawn("serve --listen 127.0.0.1:0 --save g.fxq --seats easy,easy --pace 0 --seed 1");
        served.first_line();
        refuse_writes(&scratch.path(file), !has_room_again);
        served.type_in("quit\n");
        let ended = served.finish();
        let outcome = [ended.success, ended.err.contains("Saved to"), Game::open(scratch.path(file)).is_ok()];
        assert_eq!(outcome, [has_room_again; 3], "{}", ended.err);
    }
}

#[test]
fn a_game_that_could_not_be_saved_is_tried_again_with_nobody_moving() {
    let scratch = Scratch::new();
    let mut playing = scratch.spawn("play --save g.fxq --name A --name B --seed 1");
    playing.wait_for("A: press Enter to roll");
    refuse_writes(&scratch.path("g.fxq"), true);
    playing.type_in("\n");
    playing.wait_for("Not saved!");
    refuse_writes(&scratch.path("g.fxq"), false);
    playing.wait_for("Everything is saved now.");
    eventually(|| Game::open(scratch.path("g.fxq")).ok().filter(|game| game.actions().count() == 1));
}

#[test]
fn a_doubt_about_a_board_is_told_and_leaves_a_scripts_output_alone() {
    let scratch = Scratch::new();
    std::fs::copy(slip("mend-curly-mixed3.toml"), scratch.path("b.toml")).unwrap();
    for command in ["check b.toml --json", "replay b.toml --json", "replay --rules b.toml --json"] {
        let ended = scratch.run(command, "");
        assert!(ended.success && ended.out.starts_with('{') && ended.err.contains("line 10"), "{command}");
    }
}
