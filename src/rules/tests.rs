use super::*;
use crate::files;

const BOARD: &str = "# 飞行棋\nformat = 1\nname = \"小路\"\ncells = 30\n[rules]\nlaunch = \"5,6\"\n[[tile]]\nname = \"坑\"\neffect = \"move\"\namount = -3\nsteps = [4,\n  9]\n";

#[test]
fn every_built_in_board_is_written_as_it_is_read() {
    for (_, board) in builtins().iter().chain(starters()).chain(tour()) {
        assert_eq!(&Board::parse(&board.to_file()).unwrap(), board);
    }
}

#[test]
fn the_example_in_the_manual_is_a_valid_board() {
    let manual = include_str!("../../docs/boards.md");
    let example = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(Board::parse(example).unwrap().kinds.len() > 3);
}

#[test]
fn a_mistake_is_reported_with_its_line_and_what_was_expected() {
    for (right, wrong, said) in [
        ("cells", "cels", "line 4: \"cels\" is unknown; expected one of format, name"),
        ("\"move\"", "\"mvoe\"", "line 9: effect cannot be \"mvoe\"; expected one of move, miss-turn"),
        ("  9]", "  4]", "line 12: step 4 has two tiles"),
        ("  9]", "  29]", "line 12: step 29 is off the road; tiles go on steps 1 to 28"),
        ("30", "201", "line 4: cells must be a whole number from 20 to 200"),
        ("-3", "-3.5", "line 10: amount must be a whole number"),
        ("-3", "0", "line 10: a move's amount cannot be 0"),
        ("amount = -3\n", "", "line 7: amount is missing"),
        ("\"move\"", "\"cannon\"", "line 10: amount has no meaning for cannon"),
        ("\"坑\"", "\"坑", "line 8: a quotation mark in name = \"坑 has no partner"),
        ("\"坑\"", "坑\"", "line 8: a quotation mark"),
        ("  9]", "  9]\nplayers = 3", "line 13: players belongs at the top"),
        ("[[tile]]", "[tile]\n[tile]", "line 8: [tile] is given twice; each of several"),
        ("\"坑\"", "\"a\\p\"", "line 8: a backslash"),
        ("30", "三十", "line 4: cells must be a whole number, not \"三十\""),
        ("30", "1,000", "line 4: cells must be a whole number, not"),
        ("30", "99999", "line 4: cells cannot be 99999"),
        ("  9]", "  9", "line 12: \"9\" is not valid TOML"),
        ("\"5,6\"", "\"56\"", "line 6: launch must be none or rolls"),
        ("launch = \"5,6\"", "stacks = \"block\"", "line 5: stacks = block cannot be used on a road"),
        ("cells = 30", "cells = 30\nCELLS = 40", "\"cells\" is given twice"),
        ("format = 1", "format = 4\n???", "line 2: it is from a newer version"),
        ("\"小路\"", "\"a\\u001b[2J\"", "line 3: a name cannot contain control characters"),
    ] {
        let message = Board::parse(&BOARD.replace(right, wrong)).unwrap_err().to_string();
        assert!(message.contains(said), "{wrong}: {message}");
    }
}

#[test]
fn a_board_reads_the_same_as_people_type_it() {
    for (usual, typed) in [
        ("cells = 30", "  Cells=\"３０\"  "),
        ("[[tile]]", "[[ TILE ]]"),
        ("[[tile]]", "【【tile】】 ＃ 一种格子"),
        ("[4,", "［４，"),
        ("[4,\n  9]", "\"4，9\""),
        ("[4,\n  9]", "4、9 # two"),
        ("cells = 30", "\u{200b}cells\u{a0}＝\u{3000}30.0"),
        ("cells = 30", "cells：30"),
        ("\"坑\"", "“坑”"),
        ("\"坑\"", "\"坑”"),
        ("\"坑\"", "”坑“ # it's"),
        ("\"坑\"", "坑"),
        ("\"坑\"", "\"\u{200b}坑\""),
        ("\"坑\"", "｛zh＝“坑”，en＝‘坑’｝"),
        ("-3", "－３"),
        ("\"坑\"", "“坑”。"),
        ("\"坑\"", "= \"坑\"; # two signs"),
        ("\"坑\"", "坑\u{3000}＃ 名字"),
        ("\"坑\"", "{ zh：坑，en = 坑"),
        ("[4,\n  9]", "[04 9]"),
        ("format = 1", "```toml\nformat = 1"),
        ("\"move\"", "' Move '"),
        ("\"5,6\"", "\"5， 6\""),
        ("\"5,6\"", "\"6、5\""),
        ("\"5,6\"", "[5, 6]"),
        ("\"坑\"", "{ zh = \" 坑 \" }"),
    ] {
        assert_eq!(Board::parse(&BOARD.replace(usual, typed)), Board::parse(BOARD), "{typed}");
    }
}

#[test]
fn deep_nesting_and_huge_boards_are_refused() {
    for text in [
        format!("a = {}", "[".repeat(100_000)),
        format!("a = {}", "{a=".repeat(50_000)),
        format!("{}a = 1", "a.".repeat(100_000)),
    ] {
        assert_eq!(Board::parse(&text).unwrap_err().key(), "error-too-deep");
    }
    assert_eq!(Board::parse(&"#".repeat(300_000)).unwrap_err().key(), "error-too-large");
}

#[test]
fn combinations_that_make_no_sense_are_refused() {
    let refusal = |game, players, changes: &[_]| Rules::load(game, Some(players), changes).unwrap_err().key();
    assert_eq!(refusal("free", 2, &[("stacks", "block")]), "error-stacks-on-road");
    assert_eq!(refusal("ring", 2, &[("stacks", "block"), ("launch", "none")]), "error-stacks-need-launch");
    assert_eq!(refusal("ring", 3, &[("teams", "on")]), "error-teams-need-four");
    assert_eq!(refusal("ring", 5, &[]), "error-number");
}

#[test]
fn any_name_makes_a_safe_file_name() {
    assert_eq!(
        ["../a:b", "CON", "com1", "我的 棋盘"].map(files::safe_name),
        ["___a_b", "CON_", "com1_", "我的 棋盘"]
    );
}

fn with_tasks(tasks: &str) -> Result<Board> {
    Board::parse(&BOARD.replace("\"move\"\namount = -3", &format!("'task'\ntasks = {tasks}")))
}

#[test]
fn tasks_read_the_same_as_people_type_them() {
    let usual = with_tasks("[\"唱首歌，好吗？\", \"7 × 8 = ?\"]").unwrap();
    assert_eq!((usual.oldest_format(), Board::parse(&usual.to_file()).as_ref()), (2, Ok(&usual)));
    for typed in [
        "［“唱首歌，好吗？”，“7 × 8 = ?”］",
        "[\"唱首歌，好吗？\"、\"7 × 8 = ?\"]",
        "[\n  '唱首歌，好吗？'\n  '7 × 8 = ?'\n]",
        "[{ zh = ' 唱首歌，好吗？' }, { en = '7 × 8 = ?' }]",
        "\"\"\"\n1. 唱首歌，好吗？\n2. 7 × 8 = ?\n\"\"\"",
    ] {
        assert_eq!(with_tasks(typed).as_ref(), Ok(&usual), "{typed}");
    }
}

#[test]
fn unfit_tasks_are_refused_with_their_line_and_the_limit() {
    let many = |count: usize, task: &str| format!("[{}]", format!("'{task}',").repeat(count));
    assert!(
        with_tasks(&many(170, &"歌".repeat(80))).is_ok() && with_tasks(&many(512, &"a".repeat(80))).is_ok()
    );
    for (tasks, said) in [
        ("[]".to_owned(), "line 10: a task tile needs at least one task"),
        ("['a',\n' ']".to_owned(), "line 11: task 2 is empty"),
        ("[\"a\\u001b[2J\"]".to_owned(), "task 1 has a control character"),
        (many(1, &"歌".repeat(401)), "has 401 characters, and can have at most 400"),
        (many(171, &"歌".repeat(80)), "at most 40 KB"),
        (many(8000, "a"), "too many tasks to send"),
        (many(400, &"\"".repeat(80)), "too many tasks to send"),
    ] {
        let message = with_tasks(&tasks).unwrap_err().to_string();
        assert!(message.contains(said), "{message}");
    }
    let on_a_move = Board::parse(&format!("{BOARD}tasks = ['a']")).unwrap();
    let long = with_tasks(&many(1, &"歌".repeat(81))).unwrap();
    assert_eq!([on_a_move.oldest_format(), long.oldest_format()], [3, 3]);
}

#[test]
fn only_what_the_first_release_lacks_makes_a_board_version_two() {
    let format = |shape: &str, tile: &str| {
        let file = format!("format = 1\nname = 'x'\n{shape}\n[[tile]]\nname = 't'\nsteps = [3]\n{tile}");
        Board::parse(&file).unwrap().oldest_format()
    };
    assert_eq!(format("cells = 20", "effect = 'safe'"), 1);
    assert_eq!(format("shape = 'cross'", "effect = 'gift'\nitem = 'shield'"), 1);
    assert_eq!(format("shape = 'cross'", "effect = 'safe'"), 2);
    assert_eq!(format("cells = 20", "effect = 'roll-again'\npicture = 'cake'"), 2);
    assert_eq!(format("cells = 20", "effect = 'go-to'\nto = 9\npicture = 'ladder'"), 2);
}
