//! Any file is refused in words, or is a game that comes back the same once it has been saved.
#![no_main]

use flying_chess::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = flying_chess_fuzz::file_with(bytes);
    match Game::open(&path) {
        Ok(game) => {
            game.save(&path).unwrap();
            let again = Game::open(&path).unwrap();
            assert!(again.actions().eq(game.actions()) && again.log().len() == game.log().len());
            assert!(again.rules() == game.rules() && again.seats() == game.seats());
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
