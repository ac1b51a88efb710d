use super::*;
use crate::ai::Random;
use crate::rules::Board;
use crate::rules::Colour::{Green, Red};
use crate::testing::{action, play, random_game, rules, with_random_house_rules};
use crate::text::{Language, Narrator};
use rand::{RngExt, SeedableRng};

const LOCAL_V1: &str = include_str!("../../tests/data/v1/game.fxq");
const LOCAL_V2: &str = include_str!("../../tests/data/v2/game.fxq");
const NETWORK_V1: &str = include_str!("../../tests/data/v1/network-game.fxq");

fn transcript(game: &Game) -> String {
    Narrator::new(Language::English, game).transcript(game.log())
}

#[test]
fn a_seed_gives_the_same_rolls_in_every_version() {
    let rolls: String = (0..20).map(|number| Dice::Seeded(7).face(number).unwrap().to_string()).collect();
    assert_eq!(rolls, "26634165334141452222");
}

#[test]
fn the_die_is_fair() {
    let mut tally = Tally::default();
    (0..60_000).for_each(|number| tally.0[usize::from(Dice::Seeded(1).face(number).unwrap()) - 1] += 1);
    assert!(tally.ordinariness().unwrap() > 0.01, "{tally:?}");
}

#[test]
fn ordinariness_is_the_chi_squared_tail() {
    // The statistic is 5, whose tail with five degrees of freedom is 0.41588.
    assert!((Tally([15, 5, 10, 10, 10, 10]).ordinariness().unwrap() - 0.41588).abs() < 1e-5);
    assert_eq!([Tally([2; 6]), Tally([1; 6])].map(Tally::ordinariness), [Some(1.0), None]);
    assert_eq!(Tally::of(&play("party", "6 1 use4 1"), Red), Tally([0, 0, 0, 0, 0, 1]));
}

#[test]
fn neither_undoing_nor_reloading_changes_the_next_roll() {
    let mut game = Game::new(rules("ring 2 pieces=1"), 5);
    for _ in 0..20 {
        let reloaded = Game::parse(&game.to_text()).unwrap().roll();
        let first = game.roll();
        game.undo().unwrap();
        assert_eq!([&game.roll(), &reloaded], [&first; 2]);
    }
}

#[test]
fn undo_takes_back_the_choice_then_the_roll_and_the_log_says_so() {
    let mut game = play("free", "2 2 6 4 swap");
    game.undo().unwrap();
    assert_eq!(game.position().due(), Some(Due::Choice));
    game.undo().unwrap();
    assert_eq!(game.position(), play("free", "2 2 6").position());
    game.redo().and_then(|()| game.redo()).unwrap();
    assert_eq!(game.position(), play("free", "2 2 6 4 swap").position());
    let log = transcript(&game);
    assert!(
        log.contains("(undone) They swap")
            && log.contains("Undo: back to Green's move.")
            && log.contains("Redo"),
        "{log}"
    );
}

#[test]
fn undo_passes_over_computers_and_a_new_action_ends_redo() {
    let mut game = play("free", "");
    game.push(Entry::Seat(Green, Player::Computer(Level::Easy))).unwrap();
    game.play_words("2 6 1").unwrap();
    game.undo().unwrap();
    assert_eq!((game.plays().len(), game.undo().unwrap_err().key()), (0, "error-nothing-to-undo"));
    game.act(action("1")).unwrap();
    assert_eq!(game.redo().unwrap_err().key(), "error-nothing-to-redo");
}

#[test]
fn every_kind_of_game_is_saved_whole() {
    let mut random = Random::seed_from_u64(3);
    for board in crate::testing::boards().iter().cycle().take(42) {
        let mut game = random_game(
            with_random_house_rules(board, random.random_range(2..=4), &mut random),
            400,
            &mut random,
        );
        game.undo().and_then(|()| game.undo()).and_then(|()| game.redo()).unwrap();
        let summary = Summary::parse(&game.to_text()).unwrap();
        assert_eq!((summary.position, summary.rolls as u64), (game.position(), game.rolls()));
        let opened = Game::parse(&game.to_text()).unwrap();
        assert_eq!(
            (opened.rules(), opened.position(), opened.log(), opened.can_redo()),
            (game.rules(), game.position(), game.log(), true)
        );
    }
}

#[test]
fn format_one_keeps_opening() {
    let game = Game::parse(LOCAL_V1).unwrap();
    assert_eq!(game.seats()[Red].name.as_deref(), Some("小明 \"M\""));
    assert_eq!((game.seats()[Green].player, game.dice()), (Player::Computer(Level::Expert), Dice::Seeded(7)));
    assert_eq!([Red, Green].map(|colour| game.position().steps(game.rules(), colour)), [[9], [4]]);
    let network = Game::parse(NETWORK_V1).unwrap();
    assert!(network.is_over() && network.proven_rolls() as u64 == network.rolls());
    let board = Board::parse(include_str!("../../tests/data/v1/board.toml")).unwrap();
    assert_eq!((board.shape.goal(), board.kinds.len(), board.kinds[0].name.zh.as_str()), (39, 7, "滑梯"));
}

#[test]
fn a_game_that_uses_nothing_new_is_written_as_format_one_was() {
    for sample in [LOCAL_V1, NETWORK_V1] {
        assert_eq!(Game::parse(sample).unwrap().to_text(), sample);
    }
}

#[test]
fn a_save_carries_its_own_board() {
    let game = Game::parse(&LOCAL_V1.replace("amount = 6", "amount = 9")).unwrap();
    assert!(game.rules().board.kinds.iter().any(|kind| kind.effect == crate::rules::Effect::Move(9)));
}

#[test]
fn a_save_cut_off_anywhere_is_never_a_shorter_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cut");
    for length in 0..LOCAL_V1.trim_end().len() {
        std::fs::write(&path, &LOCAL_V1.as_bytes()[..length]).unwrap();
        assert!(
            ["error-cut-off", "error-not-text"].contains(&Game::open(&path).unwrap_err().key()),
            "{length}"
        );
        assert!(open_any(&path).is_err());
    }
}

#[test]
fn a_bad_save_names_the_cause_and_the_place() {
    let line = LOCAL_V1.lines().position(|line| line == "[journal]").unwrap() + 2;
    let message = |from, to| Game::parse(&LOCAL_V1.replacen(from, to, 1)).unwrap_err().to_string();
    assert_eq!(
        message("[journal]\n6 1", "[journal]\n6 swap"),
        format!("line {line}, action 2: \"swap\" is not legal here; legal actions were 1 2 3 4 5 6.")
    );
    assert!(
        message("[journal]\n6", "[journal]\n7").starts_with(&format!("line {line}: \"7\" is not an action"))
    );
    assert!(message("format = 1", "format = 9").starts_with("line 2: it is from a newer version"));
    assert!(message("[end]", "[end]\n6").contains("more after [end]"));
}

#[test]
fn the_longest_game_opens_and_one_action_more_is_refused() {
    let mut game = play("free", &"1 ".repeat(MAX_ENTRIES));
    assert_eq!(game.act(action("1")).unwrap_err().key(), "error-too-long");
    let text = game.to_text();
    assert_eq!(Game::parse(&text).unwrap().plays().len(), MAX_ENTRIES);
    assert_eq!(Game::parse(&text.replace("[end]", "1\n[end]")).unwrap_err().key(), "error-too-long");
    // Redo counts what it replays, so a short file cannot ask for endless work.
    let see_saw = play("free", &"1 ".repeat(5000))
        .to_text()
        .replace("[end]", &("undo 5000\nredo\n".repeat(5000) + "[end]"));
    assert_eq!(Game::parse(&see_saw).unwrap_err().key(), "error-too-long");
}

#[test]
fn a_file_over_sixteen_megabytes_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((16 << 20) + 1).unwrap();
    assert_eq!(Game::open(file.path()).unwrap_err().key(), "error-too-large");
}

#[test]
fn every_encoding_reads_the_same_from_a_chinese_path() {
    // In GBK, 小梅 is also valid UTF-8.
    let text = LOCAL_V1.replace("小明", "小梅");
    let folder = tempfile::Builder::new().prefix("我的 存档").tempdir().unwrap();
    let utf16 = |bom: &str, order: fn(u16) -> [u8; 2]| {
        format!("{bom}{text}").encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        encoding_rs::GBK.encode(&text).0.into_owned(),
    ] {
        let path = folder.path().join("第 1 局.fxq");
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(Game::open(&path).unwrap().to_text(), Game::parse(&text).unwrap().to_text());
    }
}

#[test]
fn mutated_files_never_panic_and_what_opens_can_be_told_and_saved() {
    let mut random = Random::seed_from_u64(9);
    let (mut opened, mut refused) = (0, 0);
    for source in
        [LOCAL_V1, NETWORK_V1, include_str!("../../tests/data/v1/board.toml")].into_iter().cycle().take(6000)
    {
        let mut text: Vec<char> = source.chars().collect();
        for _ in 0..random.random_range(1..4) {
            let (at, from) = (random.random_range(0..text.len()), random.random_range(0..text.len()));
            let piece: Vec<char> = match random.random_range(0..4) {
                0 => Vec::new(),
                1 => random.random_range(-300..300).to_string().chars().collect(),
                _ => text[from..].iter().take(random.random_range(1..12)).copied().collect(),
            };
            text.splice(at..text.len().min(at + random.random_range(0..3)), piece);
        }
        let text: String = text.into_iter().collect();
        let on_board = || {
            Board::parse(&text).map(|board| random_game(Rules::standard(&board), 200, &mut random.clone()))
        };
        match if source.contains("[journal]") { Game::parse(&text) } else { on_board() } {
            Ok(game) => {
                assert_eq!(transcript(&Game::parse(&game.to_text()).unwrap()), transcript(&game));
                opened += 1;
            }
            Err(error) => {
                assert!(error.0.line.is_some() || error.key() == "error-not-saved-game", "{error}");
                assert!(!error.message(Language::Chinese).contains('\n'));
                refused += 1;
            }
        }
    }
    assert!(opened > 100 && refused > 1000, "{opened} {refused}");
}

#[test]
fn names_are_trimmed_short_plain_and_distinct() {
    assert_eq!(check_name("  小明\u{3000}", ["Bo"]).unwrap(), "小明");
    let refusal = |name: &str| check_name(name, ["Bo"]).unwrap_err().key();
    assert!(check_name(&"喆".repeat(16), ["Bo"]).is_ok());
    assert_eq!(
        [" ", "bo", "a\tb", "a\u{202e}b", &"喆".repeat(17)].map(refusal),
        [
            "error-name-empty",
            "error-name-taken",
            "error-name-control",
            "error-name-control",
            "error-name-long"
        ]
    );
}

fn shared_game() -> (Game, [Chain; 2]) {
    let chains = [Chain::new(&[1; 32]), Chain::new(&[2; 32])];
    let party = |seat, chain: &Chain| Party { seat, link: chain.commitment(), key: [0; 32] };
    let mut game = play("free", "");
    game.push(Entry::Share(Sharing {
        hints: false,
        parties: vec![party(None, &chains[0]), party(Some(Green), &chains[1])],
    }))
    .unwrap();
    (game, chains)
}

fn proof(chains: &[Chain], number: usize) -> Entry {
    let reveals: Vec<Digest> = chains.iter().map(|chain| chain.reveal(number)).collect();
    Entry::Proof(roll_from(&reveals), reveals)
}

#[test]
fn a_shared_roll_needs_a_call_and_every_true_reveal() {
    let (mut game, chains) = shared_game();
    assert!(game.act(action("6")).is_err() && game.push(proof(&chains, 0)).is_err());
    game.push(Entry::Call).unwrap();
    let Entry::Proof(face, reveals) = proof(&chains, 0) else { unreachable!() };
    for false_proof in [Entry::Proof(face % 6 + 1, reveals), proof(&chains, 1), proof(&chains[..1], 0)] {
        assert_eq!(game.push(false_proof).unwrap_err().key(), "error-false-proof");
    }
    game.push(proof(&chains, 0)).unwrap();
    assert_eq!((game.proven_rolls(), game.undoable()), (1, None));
}

#[test]
fn handing_a_seat_over_during_a_roll_voids_it_and_burns_its_links() {
    let (mut game, chains) = shared_game();
    [Entry::Call, Entry::Leave(Green), Entry::Call]
        .into_iter()
        .try_for_each(|entry| game.push(entry))
        .unwrap();
    assert!(game.push(proof(&chains[..1], 0)).is_err());
    game.push(proof(&chains[..1], 1)).unwrap();
    assert!(transcript(&Game::parse(&game.to_text()).unwrap()).contains("void"));
}

#[test]
fn a_look_makes_version_two_and_the_usual_games_do_not() {
    let board = include_str!("../../tests/data/v2/board.toml");
    assert_eq!(Board::parse(board).unwrap().to_file(), board);
    let mut game = Game::parse(LOCAL_V2).unwrap();
    assert_eq!((game.to_text().as_str(), game.rules().board.to_file().as_str()), (LOCAL_V2, board));
    assert_eq!([(); 3].map(|()| game.roll().unwrap()), [6, 3, 4]);
    for (name, _) in crate::rules::builtins() {
        let saved = play(name, "6").to_text();
        assert!(!saved.contains("format = 2") && !saved.contains("look"), "{name}");
    }
}

#[test]
fn the_sample_with_a_familys_rules_opens_whole_with_the_same_dice_to_come() {
    let sample = include_str!("../../tests/data/v2/house-rules.fxq");
    let mut game = Game::parse(sample).unwrap();
    let wanted = "classic colours=yellow,blue,green first=green head-start=green:20 mercy=2 bonus=both \
        ending=places third-six=all-home capture=none";
    assert_eq!((game.to_text().as_str(), game.rules()), (sample, &rules(wanted)));
    assert_eq!(game.position().failed_launches(crate::Colour::Blue), 1);
    assert_eq!([(); 2].map(|()| game.roll().unwrap()), [1, 6]);
}

const TASKS_V2: &str = include_str!("../../tests/data/v2/tasks.fxq");

fn tasks(game: &Game) -> Vec<&str> {
    let in_force = game.log().iter().filter(|record| !record.undone);
    in_force.filter_map(|record| Some(Language::English.label(game.task_in(record)?.text))).collect()
}

#[test]
fn tasks_come_in_order_and_wrap_round_through_saves_undo_and_redo() {
    let mut game = Game::parse(TASKS_V2).unwrap();
    assert_eq!((game.to_text().as_str(), has_notes(TASKS_V2)), (TASKS_V2, false));
    assert_eq!([(); 2].map(|()| game.roll().unwrap()), [6, 3]);
    let all = ["Sing a song", "7 × 8 = ?", "Say \"[end]\" # twice", "Sing a song"];
    assert_eq!((tasks(&game), game.position().steps(game.rules(), Green)), (all.to_vec(), vec![9]));
    (0..3).for_each(|_| game.undo().unwrap());
    assert_eq!(tasks(&game), all[..1]);
    game.redo().unwrap();
    game.play_words("1 4").unwrap();
    assert_eq!(tasks(&game), all[..3]);
    let reopened = Game::parse(&game.to_text()).unwrap();
    assert_eq!((reopened.log(), transcript(&reopened)), (game.log(), transcript(&game)));
    assert!(transcript(&game).contains("小梅 draws a task: \"Sing a song\"\n"), "{}", transcript(&game));
}

#[test]
fn each_kind_of_task_keeps_its_own_count() {
    let tiles = [("'task'\ntasks = ['a', 'b']", "1, 2, 5"), ("'task'\ntasks = ['x', 'y']", "3, 4")];
    let mut game = Game::new(crate::testing::road(20, "", &tiles), 1);
    game.play_words("1 3 1 1 3").unwrap();
    assert_eq!(tasks(&game), ["a", "x", "b", "y", "a"]);
}
