//! `cargo bench --bench frames`: opening, scrubbing and drawing games of different lengths.

mod common;

use common::{long_game, measure, window};
use eframe::egui::{Key, Modifiers};
use flying_chess::Game;

fn main() {
    println!("game     actions  open ms  frame ms  scrub ms");
    for (name, actions) in
        ["free", "classic"].into_iter().flat_map(|name| [100, 1000, 10_000].map(|actions| (name, actions)))
    {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("current.fxq");
        long_game(name, actions).save(&path).unwrap();
        let open = measure(21, |_| drop(Game::open(&path).unwrap()));
        let mut window = window(folder.path());
        let frame = measure(501, |_| window.frame(None));
        window.frame(Some((Modifiers::COMMAND, Key::R)));
        // Each run jumps to the start, draws it, jumps to the end and draws that.
        let scrub = measure(101, |_| {
            [Key::Home, Key::End]
                .into_iter()
                .flat_map(|key| [Some((Modifiers::NONE, key)), None])
                .for_each(|key| window.frame(key))
        });
        println!("{name:8} {actions:7} {open:8.2} {frame:9.2} {:9.2}", scrub / 4.0);
    }
}
