use super::*;
use crate::ErrorKind;
use crate::game::Game;
use crate::net::Invitation;
use crate::rules::{Board, typed_text};
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use std::cell::{Cell, RefCell};
use std::time::Duration;

fn name_saved_in(encoding: &'static Encoding, locale: &str, name: &str) -> Result<String> {
    let text = format!("format = 1\nname = \"{name}\"\ncells = 40\n");
    Ok(Board::parse(&encoding::decode_in(encoding.encode(&text).0.into_owned(), || {
        Some(locale.to_owned())
    })?)?
    .name
    .zh
    .clone())
}

#[test]
fn valid_utf8_is_utf8_wherever_it_is_read() {
    for name in [
        "小猫",
        "α",
        "é",
        "Müller",
        "Größe",
        "Voyage à Paris",
        "José",
        "7 × 8",
        "Нева",
        "Łódź",
        "Nguyễn",
        "🐱",
    ] {
        assert_eq!(name_saved_in(UTF_8, "zh-CN", name).as_deref(), Ok(name));
    }
    // The manual warns of this, and says that the first line prevents it.
    assert_eq!(name_saved_in(GBK, "zh-CN", "小猫").as_deref(), Ok("Сè"));
    for locale in ["zh-CN", "en-US", "zh"] {
        let headed = "# 飞行棋棋盘 Flying Chess board\nname = \"小猫\"";
        assert_eq!(
            encoding::decode_in(GBK.encode(headed).0.into_owned(), || Some(locale.to_owned())).unwrap(),
            headed
        );
    }
}

#[test]
fn another_encoding_is_read_as_it_is_in_its_own_region() {
    let chinese = ["放学路上", "小喆的路", "飛行棋", "Tom的路", "路（长）", "婷婷", "梓萱", "鑫", "喆"]
        .map(|it| (GBK, "zh-Hans-CN", it));
    let western = ["Müller", "Größe", "Émile", "café", "Ann’s “road”", "São João", "Ærø"]
        .map(|it| (WINDOWS_1252, "de-DE", it));
    let others =
        [(BIG5, "zh-TW", "小貓的路"), (SHIFT_JIS, "ja-JP", "ねこの道"), (WINDOWS_1251, "ru-RU", "дорога")];
    for (encoding, locale, name) in chinese.into_iter().chain(western).chain(others) {
        assert_eq!(name_saved_in(encoding, locale, name).as_deref(), Ok(name));
    }
}

#[test]
fn a_file_of_our_own_with_a_bad_byte_is_damaged_and_not_another_encoding() {
    let error = decode(["# 飞行棋存档\nname = \"小".as_bytes(), b"\xe6\x98\""].concat()).unwrap_err();
    assert_eq!((error.key(), error.0.line), ("error-not-text", Some(2)));
}

#[test]
fn mending_leaves_texts_as_they_were_written() {
    for (typed, meant) in [
        ("“他说“好”，就走了”", "他说“好”，就走了"),
        ("\"a：b，【c】＃\"", "a：b，【c】＃"),
        ("\"say \\\"hi\\\"\"", "say \"hi\""),
        ("\"The \"big\" one\"", "The \"big\" one"),
        ("Ann's road, No#1 # a comment", "Ann's road, No#1"),
        ("１２３", "１２３"),
        ("Bus #7", "Bus #7"),
        ("Home\t# note", "Home"),
        ("【新】放学路上", "【新】放学路上"),
        ("“滑梯”很好玩", "“滑梯”很好玩"),
    ] {
        let board = Board::parse(&format!("format＝1\nname = {typed}\ncells = 40")).unwrap();
        assert_eq!(board.name.en, meant);
    }
}

#[test]
fn headings_in_different_letter_cases_make_one_list() {
    let clean = include_str!("../../tests/data/v1/board.toml");
    assert_eq!(Board::parse(&clean.replacen("[[tile]]", "[[Tile]]", 2)), Board::parse(clean));
}

#[test]
fn a_saved_game_reads_the_same_as_people_type_it() {
    let clean = include_str!("../../tests/data/v1/game.fxq");
    for (usual, typed) in [
        ("[journal]", "【journal】"),
        ("[end]", "[end]\n```\n\u{1a}"),
        ("[end]", "［ END ］\u{200b}"),
        ("undo 1", "ｕｎｄｏ\u{3000}１ ＃ 悔棋"),
        ("\"7\"", "７"),
    ] {
        assert_eq!(
            Game::parse(&clean.replace(usual, typed)).unwrap().to_text(),
            Game::parse(clean).unwrap().to_text()
        );
    }
    assert!(
        Game::parse(&clean.replace("[journal]", "journal"))
            .unwrap_err()
            .to_string()
            .contains("[journal] is missing")
    );
}

#[test]
fn an_invitation_is_found_in_whatever_surrounds_it() {
    let found = |text: &str| text.parse::<Invitation>().map(|invitation| invitation.to_string()).ok();
    for pasted in [
        "邀请码：192.168.1.5-K7M2-9QXD",
        "192.168.1.5-K7M2-9QXD。",
        "Join me at 192.168.1.5-k7m2-9qxd.",
        "妈妈 12:30\n快来（１９２。168。1。5——K7M2——9QXD）等你",
        "\u{202a}\"192.168.1.5 K7M2 9QXD\"\u{202c}",
        "192.168.1.5-K7M2-9QXD or else 10.0.0.2-K7M2-9QXD",
        "1.192.168.1.5，K7M2-9QXD",
        "地址 192.168.1.5 口令 k7m2-9qxd",
        "code:192.168.1.5:21474-K7M29QXD!",
    ] {
        assert_eq!(found(pasted).as_deref(), Some("192.168.1.5-K7M2-9QXD"), "{pasted}");
    }
    assert_eq!(found("请输入 [fe80::1]:9-K7M2-9QXD 加入").as_deref(), Some("[fe80::1]:9-K7M2-9QXD"));
    assert_eq!("192.168.1.5-K7M2-9QX".parse::<Invitation>().unwrap_err().key(), "error-invitation-code");
    for doubtful in [
        "at 192.168.1.5 join with me",
        "1192.168.1.5-K7M2-9QXD",
        "see 192.168.1.5-K7M2-9QXDD",
        "192.168.1.5-K7M2-9QXD, 192.168.1.5-AAAA-AAAA",
    ] {
        assert_eq!(found(doubtful), None, "{doubtful}");
    }
}

#[test]
fn a_typed_name_loses_unseen_marks_and_must_show_something() {
    assert_eq!(typed_text("\u{200b}\u{202a}小明\u{202c} ", 16).as_deref(), Ok("小明"));
    assert_eq!(typed_text("👩\u{200d}🚀❤\u{fe0f}", 16).as_deref(), Ok("👩\u{200d}🚀❤\u{fe0f}"));
    assert_eq!(typed_text(&"e\u{301}".repeat(16), 16), Ok("é".repeat(16)));
    for unseen in ["\u{3164}", "\u{200d}\u{fe0f}", " \u{2800} ", "\u{200b}"] {
        assert_eq!(typed_text(unseen, 16).unwrap_err().key(), "error-name-invisible");
    }
    let old_save = include_str!("../../tests/data/v1/game.fxq");
    for name in ["\u{3164}", "Green"] {
        assert!(Game::parse(&old_save.replace("小明 \\\"M\\\"", name)).unwrap().seats().names().eq([name]));
    }
}

/// Fails so many times with one of Windows' error codes, and then works.
struct BusyDisk {
    code: i32,
    failures: Cell<usize>,
    synced: RefCell<Vec<PathBuf>>,
}

impl BusyDisk {
    fn new(code: i32, failures: usize) -> Self {
        Self { code, failures: failures.into(), synced: RefCell::default() }
    }

    fn fail(&self) -> io::Result<()> {
        let Some(left) = self.failures.get().checked_sub(1) else { return Ok(()) };
        self.failures.set(left);
        Err(io::Error::from_raw_os_error(self.code))
    }
}

impl Disk for BusyDisk {
    fn open(&self, path: &Path, options: &fs::OpenOptions) -> io::Result<File> {
        self.fail().and_then(|()| RealDisk.open(path, options))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.fail().and_then(|()| RealDisk.rename(from, to))
    }

    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        self.synced.borrow_mut().push(folder.to_owned());
        Ok(())
    }

    fn is_windows(&self) -> bool {
        true
    }

    fn sleep(&self, _: Duration) {}
}

#[test]
fn a_brief_lock_is_waited_out_and_a_lasting_one_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.fxq");
    for (code, failures, works) in
        [(5, 3, true), (32, 7, true), (33, 1, true), (32, 100, false), (2, 1, false)]
    {
        fs::write(&path, "old").unwrap();
        assert_eq!(read_from(&BusyDisk::new(code, failures), &path).is_ok(), works);
        let disk = BusyDisk::new(code, failures);
        assert_eq!(replace(&disk, &path, b"new", Readers::Usual).is_ok(), works);
        assert_eq!(fs::read_to_string(&path).unwrap(), if works { "new" } else { "old" });
        assert_eq!(
            (disk.synced.borrow().len(), fs::read_dir(&folder).unwrap().count()),
            (usize::from(works), 1)
        );
    }
}

#[test]
#[cfg(unix)]
fn a_new_file_has_the_usual_mode_and_a_secret_is_private() {
    let folder = tempfile::tempdir().unwrap();
    let [usual, shared, secret] = ["usual", "shared", "secret"].map(|name| folder.path().join(name));
    fs::write(&usual, "").unwrap();
    write(&shared, "").unwrap();
    write_private(&secret, "").unwrap();
    let mode = |path: &Path| std::os::unix::fs::MetadataExt::mode(&fs::metadata(path).unwrap()) & 0o777;
    assert_eq!([mode(&shared), mode(&secret)], [mode(&usual), 0o600]);
}

#[test]
fn a_file_is_claimed_under_all_its_names() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("sub")).unwrap();
    let claim = Claim::take(&path("g.fxq")).unwrap();
    let mut aliases = vec!["sub/../g.fxq", "./g.fxq"];
    fs::write(path("g.fxq"), "").unwrap();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(path("g.fxq"), path("link.fxq")).unwrap();
        aliases.push("link.fxq");
    }
    for alias in aliases {
        assert_eq!(
            Claim::take(&path(alias)).err().map(|error| error.kind()),
            Some(ErrorKind::InUse),
            "{alias}"
        );
    }
    assert_eq!(claim::identity(&path("G.FXQ."), true), claim::identity(&path("g.fxq"), true));
    drop(claim);
    assert!(Claim::take(&path("g.fxq")).is_ok());
}

#[test]
fn nothing_is_written_that_would_be_too_large_to_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own");
    write_own(&path, vec![b'a'; MAX_BYTES as usize]).unwrap();
    assert_eq!(
        write_own(&path, vec![b'b'; MAX_BYTES as usize + 1]).unwrap_err().kind(),
        ErrorKind::OverLimit
    );
    assert!(read(&path).unwrap().starts_with('a'));
}

#[test]
fn a_half_written_file_is_swept_only_once_its_writer_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, path) = partial::begin(folder.path(), |path| File::create(path)).unwrap();
    sweep(folder.path());
    assert!(path.exists());
    drop(file);
    // A process that another test has just started may hold the lock for a moment.
    let is_swept = |_| {
        sweep(folder.path());
        std::thread::sleep(Duration::from_millis(10));
        !path.exists()
    };
    assert!((0..1000).any(is_swept));
}
