use crate::ai::Random;
use crate::error::Result;
use crate::rules::Board;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::path::Path;

fn slip(name: &str) -> Result<Board> {
    Board::find(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/slips").join(name))
}

fn board(name: &str, tasks: &str) -> Result<Board> {
    Board::parse(&format!(
        "format = 2\nname = {name}\ncells = 30\n[[tile]]\nname = 'Q'\neffect = 'task'\nsteps = [1]\ntasks = {tasks}\n"
    ))
}

fn tasks(board: &Board) -> Vec<&str> {
    board.kinds[0].tasks.iter().map(|task| task.zh.as_str()).collect()
}

#[test]
fn a_slip_with_two_readings_is_refused_with_its_line() {
    for (name, line) in
        [("missing-comma", 10), ("lost-close", 10), ("bare-hash", 11), ("bare-comma", 11), ("bare-eq", 11)]
    {
        let error = slip(&format!("mend-{name}.toml")).unwrap_err();
        assert!(
            error.0.line == Some(line) && error.to_string().contains("quotation mark"),
            "{name}: {error}"
        );
    }
    for (name, list, line) in [
        ("1#楼", "['a']", 2),
        ("1 #楼", "['a']", 2),
        ("1#楼\"", "['a']", 2),
        ("{ zh = 唱歌 en = Sing }", "['a']", 2),
        ("'T'", "[\n#1 唱首歌\n学猫叫\n]", 9),
        ("'T'", "[\n学猫叫\n＃号怎么读\n]", 10),
        ("'T'", "[\nHow many # in it?\n]", 9),
        ("'T'", "[\n3 #号\n]", 9),
        ("'T'", "[\"唱\"和\"跳\"]", 8),
        ("'T'", "[1,000 - 1]", 8),
        ("'T'", "[1,000]", 8),
        ("'T'", "唱歌，跳舞", 8),
        ("'T'", "[\n'a',\n7 # 8\n]", 10),
    ] {
        assert_eq!(board(name, list).unwrap_err().0.line, Some(line), "{name} {list}");
    }
}

#[test]
fn what_is_valid_but_looks_like_two_tasks_opens_with_a_doubt() {
    let board = slip("mend-curly-mixed3.toml").unwrap();
    assert_eq!(tasks(&board), ["唱首歌”，“跳个舞", "讲笑话"]);
    assert_eq!(board.doubts.iter().map(|doubt| doubt.0.line).collect::<Vec<_>>(), [Some(10)]);
    assert_eq!(self::board("{ zh = \"路”, en = “Road\" }", "['a']").unwrap().doubts.len(), 1);
    assert_eq!(self::board("'T'", r#"["说“你好”，“再见”", "Say \"a\", \"b\""]"#).unwrap().doubts, []);
}

#[test]
fn letters_of_other_alphabets_are_read_as_they_were_saved() {
    assert_eq!(tasks(&slip("utf8-accents.toml").unwrap()), ["é", "è", "ç"]);
    assert_eq!(tasks(&slip("utf8-alpha.toml").unwrap()), ["Name the letter α", "Sing"]);
}

#[test]
fn a_message_names_the_real_cause() {
    let long = Board::parse(&format!("format = 1\nname = 'T'\nabout = '{}'\ncells = 30", "长".repeat(300)));
    assert_eq!(long.map_err(|error| (error.key(), error.0.line)), Err(("error-about-long", Some(3))));
    assert_eq!(Board::parse("题目,答案\n7 × 8 = ?,56\n").unwrap_err().key(), "error-not-board");
    assert_eq!(
        crate::files::decode(b"PK\x03\x04\x14\0\x06\0".to_vec()).unwrap_err().key(),
        "error-other-kind-of-file"
    );
}

/// A mender that read any of these again for each mark would need hours. The limit only ends such a hang.
#[test]
fn a_long_line_of_any_one_mark_is_read_once() {
    let (done, finished) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        for unit in [
            "\"a", "\"", "“", "“a”", "'", "\" ", "a,", "a ", " ", "#", "=", ".", "a.", "\"a\",", "{a=", "]",
            "\n", "a\n",
        ] {
            let run = unit.repeat(200_000);
            for text in [
                format!("name = “{run}"),
                format!("name = {run}"),
                format!("tasks = [{run}"),
                format!("steps = [{run}"),
                format!("{run} = 1"),
                format!("[{run}]"),
            ] {
                let _ = super::mend(&text);
            }
        }
        done.send(())
    });
    finished.recv_timeout(std::time::Duration::from_secs(240)).unwrap();
}

const WORDS: [&str; 20] = [
    "唱首歌",
    "唱首歌，再跳个舞",
    "Sing, then hop",
    "Play C# now",
    "7 × 8 = ?",
    "1,000 - 1",
    "1#楼",
    "Bus #7",
    "3",
    "12:30 起床",
    "Ann's turn",
    "他说“好”就走",
    "Say \"hi\" twice",
    "一、二、三",
    "a; b",
    "(1+2)*3",
    "[括号]",
    "1.5",
    "true",
    "好！",
];

/// As someone might type it: in any quotes or none, and `slip` leaves one of them out.
fn typed(words: &str, [open, close]: [&str; 2], slip: Option<bool>) -> String {
    let [open, close] =
        [if slip == Some(true) { "" } else { open }, if slip == Some(false) { "" } else { close }];
    format!("{open}{words}{close}")
}

#[test]
fn no_task_or_name_is_ever_cut_joined_or_split_unseen() {
    const QUOTES: [[&str; 2]; 7] =
        [["\"", "\""], ["“", "”"], ["”", "”"], ["\"", "”"], ["'", "'"], ["「", "」"], ["", ""]];
    let (mut random, mut opened, mut wrong) = (Random::seed_from_u64(22), 0, Vec::new());
    for _ in 0..20_000 {
        let count = random.random_range(2..=4);
        let (meant, quotes): (Vec<&str>, _) =
            (WORDS.sample(&mut random, count).copied().collect(), *QUOTES.choose(&mut random).unwrap());
        let (slipped, between) = (
            random.random_range(0..2 * count),
            *[", ", "，", "、", ",\n", "\n", "；"].choose(&mut random).unwrap(),
        );
        let mut all = meant
            .iter()
            .enumerate()
            .map(|(index, words)| typed(words, quotes, (index == slipped).then(|| random.random())));
        let (name, list) = (all.next().unwrap(), all.collect::<Vec<_>>().join(between));
        let list = if between.contains('\n') { format!("[\n{list}\n]") } else { format!("[{list}]") };
        let Ok(board) = board(&name, &list) else { continue };
        opened += 1;
        // A stray quote may stay in the words, where it can be seen.
        let bare = |words: &str| words.trim_matches(super::quotes::is_quote).to_owned();
        let read = [board.name.zh.as_str()].into_iter().chain(tasks(&board));
        if board.doubts.is_empty() && !read.map(bare).eq(meant.iter().map(|words| bare(words))) {
            wrong.push(format!("{name} {list:?} gave {} {:?}", board.name.zh, tasks(&board)));
        }
    }
    assert!(wrong.is_empty(), "{} of {opened}:\n{}", wrong.len(), wrong[..wrong.len().min(25)].join("\n"));
    assert!(opened > 6_000, "{opened}");
}
