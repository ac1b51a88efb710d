//! `flying-chess-cli`, apart from the network.

use crate::process::{Running, Scratch, sample};
use flying_chess::{Game, Rules};
use rand::{RngExt, SeedableRng};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

#[test]
fn replay_prints_a_position_for_the_opening_and_each_action() {
    let ended = Scratch::new().run("replay --actions 2_2_6_4 --json", "");
    let lines: Vec<&str> = ended.out.lines().collect();
    assert_eq!(lines.len(), 5);
    assert!(lines[1].starts_with(r#"{"pieces":{"red":[0],"green":[-1]},"turn":"green","due":"roll","legal":["1","2","3","4","5","6"],"winners":[]"#));
    assert!(lines[4].contains(r#""due":"choice","legal":["swap","stay"]"#));
}

#[test]
fn a_finished_game_has_winners_and_nothing_due() {
    let scratch = Scratch::new();
    std::fs::copy(sample("network-game.fxq"), scratch.path("game.fxq")).unwrap();
    let end = scratch.json("replay game.fxq");
    assert_eq!(
        [&end["turn"], &end["due"], &end["legal"], &end["winners"]],
        [&json!(null), &json!(null), &json!([]), &json!(["red"])]
    );
    assert!(scratch.run("replay --rules game.fxq", "").err.contains("a saved game, not a board"));
    assert!(scratch.run("play game.fxq --seats easy,easy", "").out.contains("1st: "));
    assert!(scratch.run("replay game.fxq", "").out.contains("Dice verified: all 28 rolls"));
}

#[test]
fn a_saved_game_opens_when_its_board_file_is_gone() {
    let scratch = Scratch::new();
    std::fs::copy(sample("board.toml"), scratch.path("路.toml")).unwrap();
    let direct =
        scratch.json("replay --rules 路.toml --players 3 --set pieces=2 --actions 6_3 --save 存_档.fxq");
    std::fs::remove_file(scratch.path("路.toml")).unwrap();
    assert_eq!((&direct, &direct["pieces"]["red"]), (&scratch.json("replay 存_档.fxq"), &json!([7, -1])));
}

#[test]
fn every_refusal_is_one_sentence_that_names_the_cause() {
    let scratch = Scratch::new();
    for (line, cause) in [
        ("replay --actions 2_2_r1", "action 3: \"r1\" is not legal here; legal actions were 1 2 3 4 5 6."),
        ("replay --actions 2_2_r1 --lang zh", "第 3 步：这时不能走“r1”"),
        ("replay --rules ludo", "built-in games are free, lucky"),
        ("simulate --seats easy，wizard --games 1", "\"wizard\""),
        ("replay --players 5", "from 2 to 4"),
        ("replay --set stacks=block", "on a road"),
        ("replay --set pieces", "KEY=VALUE"),
        ("replay missing.fxq", "missing.fxq: there is no such file"),
        ("replay x.fxq --players 2", "cannot be used with"),
        ("replay --save no/such/folder.fxq", "no such file or folder"),
        ("replay --frobnicate", "--frobnicate"),
        ("play --seats human,wizard", "wizard"),
        ("simulate --seats easy,easy --players 3 --games 1", "2 seats are named for a game of 3"),
        ("simulate --seats easy,easy --games 0", "--games"),
        ("simulate --games 1", "--seats"),
        ("join hello", "not an invitation"),
        ("host --seats human,easy", "at least one guest"),
    ] {
        let ended = scratch.run(line, "");
        assert!(
            !ended.success
                && ended.out.is_empty()
                && ended.err.lines().count() == 1
                && ended.err.contains(cause),
            "{line}: {}",
            ended.err
        );
    }
}

#[test]
fn a_closed_pipe_is_no_cause_for_a_panic() {
    let scratch = Scratch::new();
    let mut child =
        scratch.command(&format!("replay --json --actions {}", ["1"; 5000].join(","))).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn play_asks_names_asks_again_after_a_wrong_answer_and_leaves_cleanly() {
    let scratch = Scratch::new();
    let ended = scratch.run("play --seed 1 --actions 2_2_6_4 --save g.fxq", "小明\n小明\nBo\n\n7\nswap\n");
    assert!(ended.success && !ended.out.contains('\u{1b}'));
    for said in [
        "==== Flying Chess",
        "Another player has that name",
        "\"7\" is not one of the answers",
        "Bo goes to cell 7, 小明 to cell 5",
        "saved in g.fxq",
    ] {
        assert!(ended.out.contains(said), "{said}: {}", ended.out);
    }
    assert_eq!(Game::open(scratch.path("g.fxq")).unwrap().actions().count(), 5);
}

#[test]
fn play_resumes_a_saved_game_with_the_same_dice_to_come() {
    let scratch = Scratch::new();
    scratch.run("play --rules ring --players 2 --set pieces=1 --seed 4 --save whole.fxq", &"\n".repeat(22));
    scratch.run("play --rules ring --players 2 --set pieces=1 --seed 4 --save half.fxq", &"\n".repeat(12));
    scratch.run("play half.fxq --save rest.fxq", &format!("\nundo\n{}", "\n".repeat(10)));
    let actions = |name| Game::open(scratch.path(name)).unwrap().actions().collect::<Vec<_>>();
    assert_eq!((actions("whole.fxq"), actions("half.fxq").len()), (actions("rest.fxq"), 10));
}

#[test]
fn the_map_is_aligned_in_both_languages_and_marks_a_shared_cell() {
    for language in ["zh", "en"] {
        let out = Scratch::new().run(&format!("play --rules lucky --lang {language}"), "\n\n").out;
        let map: Vec<&str> = out.lines().skip_while(|line| !line.starts_with("<>")).take(13).collect();
        let widths: Vec<usize> = map.iter().map(|line| line.width()).collect();
        assert_eq!(widths, [60, 60, 60, 60, 60, 60, 60, 2, 2, 2, 2, 2, 60], "{out}");
        assert!(map.iter().all(|line| line.width() == line.width_cjk()));
    }
}

#[test]
fn colour_is_there_when_wanted_and_gone_with_no_color() {
    let scratch = Scratch::new();
    for (no_color, coloured) in [("", true), ("1", false)] {
        let mut command = scratch.command("replay --actions 2");
        command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        assert_eq!(Running::of(command).finish().out.contains('\u{1b}'), coloured);
    }
}

#[test]
fn computers_play_every_game_to_its_end() {
    for game in ["free", "lucky", "sprint", "ring", "classic", "party", "party --set teams=on"] {
        let ended = Scratch::new()
            .run(&format!("play --rules {game} --seats easy,normal,random,normal --seed 1"), "");
        assert!(ended.success && ended.out.contains("1st: "), "{game}: {}", ended.err);
    }
}

#[test]
fn odds_review_simulate_and_check_give_their_fields() {
    let scratch = Scratch::new();
    let opening = scratch.json("odds");
    assert!(
        opening["exact"] == true
            && opening["best"].is_null()
            && (opening["win"]["red"].as_f64().unwrap() - 0.501_549_3).abs() < 1e-7
    );
    assert_eq!(scratch.json("odds --actions 2_2_6_1_6_1_6_2")["best"], "swap");
    assert_eq!(scratch.json("odds --rules classic")["exact"], false);
    assert_eq!(scratch.json("review --actions 2_2_6_1_6_1_6_2_stay")["players"]["green"]["mistakes"], 1);
    let simulate = |threads| {
        scratch.json(&format!(
            "simulate --rules classic --seats normal,random --games 500 --seed 3 --threads {threads}"
        ))
    };
    let (one, two) = (simulate(1), simulate(2));
    assert!(
        ["wins", "wins_by_colour", "rolls", "unfinished"]
            .iter()
            .all(|field| one[field] == two[field] && !one[field].is_null())
    );
    assert!(one["wins"][0].as_u64() > one["wins"][1].as_u64());
    std::fs::copy(sample("board.toml"), scratch.path("board.toml")).unwrap();
    let report = scratch.json("check board.toml");
    assert!(
        report["exact"] == true
            && report["warning"].is_null()
            && report["median"]["rolls"].as_u64() < report["percentile_99"]["rolls"].as_u64()
    );
}

#[test]
fn a_process_killed_a_hundred_times_loses_nothing() {
    let (scratch, mut random) = (Scratch::new(), rand::rngs::StdRng::seed_from_u64(1));
    // A wall of tiles makes a game that outlasts any number of kills.
    let board = "format = 1\nname = 'wall'\ncells = 60\n[[tile]]\nname = 'wall'\neffect = 'go-to'\nto = 0\nsteps = [50, 51, 52, 53, 54, 55]";
    std::fs::write(scratch.path("wall.toml"), board).unwrap();
    let mut unbroken =
        Game::new(Rules::load(scratch.path("wall.toml").to_str().unwrap(), None, &[]).unwrap(), 8);
    unbroken.roll().unwrap();
    unbroken.save(scratch.path("game.fxq")).unwrap();
    for _ in 0..100 {
        let running = scratch.spawn("play game.fxq --seats normal,normal --save game.fxq");
        running.wait_for(" rolls a ");
        std::thread::sleep(std::time::Duration::from_micros(random.random_range(0..20_000)));
        let shown = running.kill().out.matches(" rolls a ").count();
        let saved = Game::open(scratch.path("game.fxq")).unwrap();
        assert!(saved.actions().count() >= shown.max(unbroken.actions().count()));
        (unbroken.actions().count()..saved.actions().count()).for_each(|_| drop(unbroken.roll()));
        assert!(saved.actions().eq(unbroken.actions()));
    }
    assert!(unbroken.actions().count() > 20);
}

#[test]
fn a_save_file_never_costs_what_was_in_it_and_serves_one_game_at_a_time() {
    let scratch = Scratch::new();
    std::fs::write(scratch.path("g.fxq"), "a letter").unwrap();
    scratch.run("play --actions 2_2 --save g.fxq", "\n\n");
    let mut second = scratch.spawn("play --actions 1 --save g.fxq");
    second.type_in("\n\n");
    second.wait_for("press Enter");
    assert!(scratch.run("play --save g.fxq", "").err.contains("another running game"));
    let files = |folder| std::fs::read_dir(scratch.path(folder)).unwrap().map(|file| file.unwrap().path());
    assert!(files("").any(|path| std::fs::read_to_string(path).is_ok_and(|text| text == "a letter")));
    assert_eq!(
        files("data/recent").map(|path| Game::open(path).unwrap().actions().count()).collect::<Vec<_>>(),
        [2]
    );
}

/// The file that a message on standard error says something is kept as.
fn kept(scratch: &Scratch, ended: &crate::process::Ended) -> std::path::PathBuf {
    assert!(ended.success && ended.err.lines().count() == 1, "{}", ended.err);
    scratch.path(ended.err.trim().split_once(" is kept as ").unwrap().1)
}

#[test]
fn a_script_keeps_whatever_it_saves_over_and_hears_where() {
    let board = std::fs::read_to_string(sample("board.toml")).unwrap();
    let game = std::fs::read_to_string(sample("game.fxq")).unwrap();
    for command in [
        "replay --rules lucky --actions 1 --save f.toml",
        "play f.toml --seed 1 --save f.toml",
        "train --positions 1 --out f.toml",
    ] {
        let scratch = Scratch::new();
        for old in [&board, &board.replace("40", "41"), &game, &game.replace("redo", "redo # 奶奶的生日")]
        {
            std::fs::write(scratch.path("f.toml"), old).unwrap();
            let ended = scratch.run(command, "\n\n");
            assert_eq!(&std::fs::read_to_string(kept(&scratch, &ended)).unwrap(), old, "{command}");
        }
        assert_eq!(std::fs::read_to_string(scratch.path("f-old.toml")).unwrap(), board);
    }
}

#[test]
fn going_on_with_the_same_game_keeps_no_copy_and_leaves_a_plain_save() {
    let scratch = Scratch::new();
    std::fs::copy(sample("game.fxq"), scratch.path("g.fxq")).unwrap();
    for command in ["replay g.fxq --actions 1 --save g.fxq", "play g.fxq --save g.fxq"] {
        assert_eq!(scratch.run(command, "\n").err, "");
    }
    Game::open(scratch.path("g.fxq")).unwrap().save(scratch.path("plain.fxq")).unwrap();
    assert_eq!(
        std::fs::read(scratch.path("g.fxq")).unwrap(),
        std::fs::read(scratch.path("plain.fxq")).unwrap()
    );
}

#[test]
fn a_running_games_file_is_refused_under_any_name_and_from_any_data_folder() {
    let (scratch, elsewhere) = (Scratch::new(), Scratch::new());
    std::fs::create_dir(scratch.path("sub")).unwrap();
    let running = scratch.spawn("play --seats human,normal --name A --save g.fxq");
    running.wait_for("press Enter");
    for command in ["play --save sub/../g.fxq", "replay --save ./g.fxq"] {
        assert!(scratch.run(command, "").err.contains("another running game"), "{command}");
    }
    let mut other = std::process::Command::new(env!("CARGO_BIN_EXE_flying-chess-cli"));
    other
        .args(["replay", "--lang", "en", "--data-dir"])
        .arg(elsewhere.path(""))
        .arg("--save")
        .arg(scratch.path("g.fxq"));
    assert!(String::from_utf8(other.output().unwrap().stderr).unwrap().contains("another running game"));
}

#[test]
fn a_crashed_hosts_game_can_still_be_hosted_after_a_script_has_played_on_in_its_file() {
    let scratch = Scratch::new();
    let whole = std::fs::read_to_string(sample("network-game.fxq")).unwrap();
    std::fs::write(scratch.path("g.fxq"), format!("{}[end]\n", &whole[..whole.rfind("call").unwrap()]))
        .unwrap();
    std::fs::create_dir_all(scratch.path("data/network")).unwrap();
    std::fs::copy(sample("ticket.toml"), scratch.path("data/network/ticket.toml")).unwrap();
    let ended = scratch.run("play g.fxq --save g.fxq", "");
    std::fs::copy(kept(&scratch, &ended), scratch.path("kept.fxq")).unwrap();
    assert!(scratch.spawn("host kept.fxq").first_line().ends_with("-K7M2-9QXD"));
}

#[test]
fn a_typed_name_is_refused_with_its_cause_and_one_piped_in_gbk_is_read() {
    let scratch = Scratch::new();
    assert!(scratch.run("play --name Green", "").err.contains("Another player has"));
    assert!(scratch.run("play --name \u{3164}", "").err.contains("invisible"));
    let mut child = scratch.command("play --save g.fxq").env("LANGUAGE", "zh_CN").spawn().unwrap();
    std::io::Write::write_all(
        &mut child.stdin.take().unwrap(),
        &encoding_rs::GBK.encode("小明\r\n妈妈\r\n").0,
    )
    .unwrap();
    child.wait_with_output().unwrap();
    let game = Game::open(scratch.path("g.fxq")).unwrap();
    let names = game.rules().colours().iter().map(|&colour| game.seats()[colour].name.as_deref());
    assert!(names.eq([Some("小明"), Some("妈妈")]));
}

#[test]
fn a_script_is_never_stopped_for_a_task_and_replay_tells_the_same_ones() {
    let scratch = Scratch::new();
    let played = scratch.run(
        "play --rules birthday --seats human,expert --name Ann --seed 4 --pace 0 --save g.fxq",
        &"\n".repeat(5),
    );
    assert!(played.success && !played.out.contains("when it is done"), "{}", played.err);
    assert_eq!(played.out.matches("Ann rolls a ").count(), 5);
    let tasks = |out: &str| -> Vec<String> {
        out.lines().filter(|line| line.contains("draws a task: \"")).map(Into::into).collect()
    };
    assert!(tasks(&played.out).len() >= 2);
    assert_eq!(tasks(&scratch.run("replay g.fxq", "").out), tasks(&played.out));
    assert_eq!(scratch.json("odds g.fxq")["exact"], true);
}

#[test]
fn print_writes_one_page_and_keeps_whatever_else_was_in_its_place() {
    let scratch = Scratch::new();
    std::fs::write(scratch.path("board.html"), "a letter").unwrap();
    for _ in 0..2 {
        assert!(
            scratch.run("--lang zh print --rules times-tables --set pieces=2 --out board.html", "").success
        );
    }
    let text = |name: &str| std::fs::read_to_string(scratch.path(name)).unwrap();
    assert!(
        ["乘法口诀", "7 × 8 = ?", "#sprite-plane-green"].iter().all(|part| text("board.html").contains(part))
    );
    assert_eq!(
        (text("board-old.html").as_str(), scratch.path("board-old-2.html").exists()),
        ("a letter", false)
    );
    let refused = scratch.run("print --rules nothing --out other.html", "");
    assert!(!refused.success && refused.err.contains("birthday") && !scratch.path("other.html").exists());
}

#[test]
fn help_in_chinese_has_no_english_but_what_is_to_be_typed() {
    let scratch = Scratch::new();
    let commands = "replay play odds review simulate check print host join serve train";
    let asked =
        commands.split(' ').flat_map(|command| [format!("{command} --help"), format!("help {command}")]);
    for line in asked.chain(["--help", "-h", "help", "help help"].map(String::from)) {
        let help = scratch.run(&format!("--lang zh {line}"), "");
        assert!(
            help.success && help.out.contains("用法：flying-chess-cli"),
            "{line}: {}{}",
            help.out,
            help.err
        );
        let english = [
            "Usage",
            "Options",
            "Arguments",
            "Commands",
            "Print ",
            "default",
            "OPTIONS",
            "FILE",
            "NAME",
            "COMMAND",
            "DIR",
            "BOARD",
        ];
        assert!(english.iter().all(|word| !help.out.contains(word)), "{}", help.out);
    }
    assert!(
        scratch.run("join --help", "").out.contains("Usage: flying-chess-cli join [OPTIONS] <INVITATION>")
    );
}
