//! Any file is refused in words, or is a board that comes back the same from a saved game.
#![no_main]

use flying_chess::{Game, Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = flying_chess_fuzz::file_with(bytes);
    match Rules::load(path.to_str().unwrap(), None, &[]) {
        Ok(rules) => {
            Game::new(rules.clone(), 1).save(&path).unwrap();
            assert_eq!(*Game::open(&path).unwrap().rules(), rules);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
