//! Walks every screen at every size, in both languages and both prints, with the longest names.

use super::*;
use crate::process::sample;
use flying_chess::{Intent, Plan, Policy, Referee, Services};
use rand::{SeedableRng, seq::IteratorRandom};

const NAMES: [&str; 4] = [
    "WWWWWWWWWWWWWWWW",
    "一二三四五六七八九十甲乙丙丁戊己",
    "MMMMMMMMMMMMMMMM",
    "爷爷奶奶外公外婆爸爸妈妈哥哥姐姐",
];

struct Walk {
    window: Window,
    scratch: Scratch,
    messages: &'static str,
    /// The size, language and print, for the report.
    setting: String,
    faults: Vec<String>,
}

/// A game of four with the long names, played at random until `is_far_enough`.
pub fn game(name: &str, changes: &[(&str, &str)], is_far_enough: impl Fn(&Game) -> bool) -> Game {
    let mut random = rand::rngs::StdRng::seed_from_u64(1);
    let plan = Plan::new(Rules::load(name, Some(4), changes).unwrap()).with_names(&NAMES.map(Some)).unwrap();
    let mut referee = Referee::new(Services::in_memory(), Policy::default());
    referee.submit(Intent::NewGame(plan)).unwrap();
    let mut game = referee.view().game().clone();
    while !is_far_enough(&game) {
        match game.position().legal(game.rules()).choose(&mut random) {
            Some(action) => game.act(action).unwrap(),
            None => game = referee.view().game().clone(),
        }
    }
    game
}

pub fn asks(due: Due, options: usize) -> impl Fn(&Game) -> bool {
    move |game| game.position().due() == Some(due) && game.position().legal(game.rules()).count() >= options
}

/// Every form of board, and every kind of question at its largest.
fn tables() -> Vec<(&'static str, Game)> {
    let under_way = |game: &Game| game.actions().count() > 30 && game.position().due() == Some(Due::Roll);
    vec![
        ("free", game("free", &[], under_way)),
        ("a swap", game("free", &[], asks(Due::Choice, 2))),
        ("many targets", game("lucky", &[("pieces", "4")], asks(Due::Target, 11))),
        ("a remote die", game("party", &[], asks(Due::Roll, 12))),
        ("teams", game("sprint", &[("teams", "on")], under_way)),
        (
            "ring",
            game(
                "ring",
                &[("mercy", "9"), ("head-start", "red:9,yellow:8,blue:7"), ("first", "blue")],
                under_way,
            ),
        ),
        ("four planes", game("classic", &[], asks(Due::Piece, 4))),
        ("ladders", game("ladders", &[], under_way)),
        ("together on the journey", game("free", &[("together", "40")], under_way)),
        ("together on the square", game("classic", &[("together", "200")], asks(Due::Piece, 4))),
        ("night", game("lucky", &[("together", "5")], Game::is_over)),
        (
            "a task",
            game("birthday", &[], |game| game.log().iter().any(|record| game.task_in(record).is_some())),
        ),
        ("a question", game("party", &[("ask", "1,2,3")], asks(Due::Answer, 2))),
        ("a stop", game("tour-7", &[], asks(Due::Piece, 2))),
        ("a stop at its start", game("tour-8", &[], |_| true)),
        ("a stop's podium", game("tour-3", &[], Game::is_over)),
        ("a win on a road", game("lucky", &[], Game::is_over)),
        ("a win on the square", game("classic", &[], Game::is_over)),
    ]
}

impl Walk {
    fn new(size: [f32; 2], language: &str, is_large: bool) -> Self {
        let scratch = scratch(&format!("[setup]\ngame = 'classic'\nplayers = 4\nnames = {NAMES:?}"));
        std::fs::write(scratch.path("preferences.toml"), format!("large-print = {is_large}")).unwrap();
        std::fs::copy(sample("records.toml"), scratch.path("records.toml")).unwrap();
        let window = Window::sized(&scratch, &format!("--lang {language}"), size);
        let messages = match language {
            "zh" => include_str!("../../../src/text/zh.ftl"),
            _ => include_str!("../../../src/text/en.ftl"),
        };
        let setting = format!("{size:?} {language} {}", if is_large { "large" } else { "normal" });
        Self { window, scratch, messages, setting, faults: Vec::new() }
    }

    fn text(&self, key: &str) -> &'static str {
        let text = self.messages.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
        text.unwrap().split('{').next().unwrap().trim()
    }

    /// As a screen reader would, since the control may have been scrolled away.
    #[track_caller]
    fn press(&mut self, key: &str) {
        let label = self.text(key);
        assert!(self.window.can_use(label), "{}: no {key}\n{}", self.setting, self.faults.join("\n"));
        let is_it = |node: &egui_kittest::kittest::AccessKitNode<'_>| {
            node.role() != egui::Role::Label && node.label().as_deref() == Some(label)
        };
        self.window.harness.get_all_by(is_it).last().unwrap().click_accesskit();
        self.window.harness.run_steps(3);
    }

    /// For a control that is named after a player.
    fn press_ending(&mut self, ends: &[&str]) {
        let is_it = |node: &egui_kittest::kittest::AccessKitNode<'_>| {
            node.role() == egui::Role::Button
                && node.label().is_some_and(|it| ends.iter().any(|end| it.ends_with(end)))
        };
        self.window.harness.get_all_by(is_it).last().unwrap().click_accesskit();
        self.window.harness.run_steps(3);
    }

    fn check(&mut self, screen: &str) {
        let faults = self.window.layout_faults().into_iter();
        self.faults.extend(faults.map(|fault| format!("{}, {screen}: {fault}", self.setting)));
    }

    /// Goes in by these controls, and checks what they open.
    fn visit(&mut self, keys: &[&str]) {
        keys.iter().for_each(|key| self.press(key));
        let working = self.text("working");
        self.window.until(|window| !window.shows(working));
        self.check(&keys.join(" > "));
    }

    fn open(&mut self, game: &Game) {
        game.save(self.scratch.path("game.fxq")).unwrap();
        self.window.drop_file(self.scratch.path("game.fxq"));
        self.window.wait(0.6);
    }

    fn tables(&mut self, tables: &[(&str, Game)]) {
        for (name, game) in tables {
            self.open(game);
            self.check(name);
            if self.window.can_use(self.text("remote-use")) {
                self.visit(&["remote-use"]);
            }
            self.window.control(Key::B);
            self.check(&format!("{name}, board only"));
            self.window.control(Key::B);
            self.window.control(Key::R);
            self.check(&format!("{name}, replay"));
            self.press("replay-leave");
        }
    }

    fn presents(&mut self) {
        self.open(&game("tour-1", &[("head-start", "red:30")], |_| true));
        self.window.key(Key::Space);
        self.window.wait(9.0);
        self.check("presents on the podium");
        self.press_ending(&["的礼物", "'s present"]);
        self.window.wait(4.0);
        self.check("a present");
        self.visit(&["hangar-title"]);
        for door in ["stickers", "postcards", "badges"] {
            self.visit(&[&format!("hangar-{door}")]);
        }
        image::RgbImage::new(40, 30).save(self.scratch.path("me.png")).unwrap();
        self.window.drop_file(self.scratch.path("me.png"));
        let cropping = self.text("photo-use");
        self.window.until(|window| window.can_use(cropping));
        self.check("a picture");
        self.visit(&["photo-use"]);
        self.press("hangar-done");
    }

    fn menus_and_dialogs(&mut self) {
        for (menu, pages) in [
            ("menu-game", "players recent decks misses"),
            ("menu-view", "review dice records settings"),
            ("menu-help", "how-to-play shortcuts about"),
        ] {
            self.visit(&[menu]);
            self.window.key(Key::Escape);
            for page in pages.split(' ') {
                self.visit(&[menu, &format!("page-{page}")]);
                match page {
                    "review" => self.visit(&["review-figures"]),
                    "records" => {
                        self.press_ending(&["小明"]);
                        self.check("a person's page");
                        self.visit(&["records-rename"]);
                    }
                    _ => {}
                }
                self.press("close");
            }
        }
        self.visit(&["page-phones"]);
        self.visit(&["phones-trouble"]);
        self.press("close");
        self.window.drop_file(self.scratch.path("missing.fxq"));
        self.check("an error");
        self.press("close");
        self.window.control(Key::S);
        self.check("saving");
        self.window.key(Key::Escape);
    }

    fn screens(&mut self) {
        self.visit(&["menu-game", "menu-new", "setup-grown-ups", "setup-tab-more"]);
        self.visit(&["menu-workshop"]);
        self.visit(&["workshop-blank"]);
        self.visit(&["workshop-tiles", "workshop-link"]);
        self.visit(&["starter-banana"]);
        self.visit(&["workshop-board"]);
        self.visit(&["workshop-rules"]);
        self.visit(&["workshop-start-from"]);
        self.window.key(Key::Escape);
        self.press("close");
        self.press("cancel");
        self.visit(&["menu-game", "menu-join"]);
        self.visit(&["join-go"]);
        self.press("cancel");
        self.visit(&["menu-game", "menu-new", "setup-grown-ups", "setup-tab-more", "setup-title-hosting"]);
        self.visit(&["setup-host"]);
        self.press("cancel");
        self.window.control(Key::N);
        self.check("new game");
        self.visit(&["setup-grown-ups"]);
        self.press_ending(&["的头像", "'s picture"]);
        self.check("a seat");
        self.visit(&["setup-done", "setup-tab-even"]);
        self.press_ending(&[NAMES[1]]);
        self.visit(&[]);
        let worked_out = self.text("even-note");
        self.window.until(|window| window.shows(worked_out));
        self.check("even it up");
        self.visit(&["setup-tab-questions"]);
        self.window.drop_file(crate::process::sample("../lists/quiz.xlsx"));
        self.visit(&[]);
        self.visit(&["list-keep", "setup-tab-crews"]);
        self.window.harness.event(Event::Paste((1..=48).map(|it| format!("Wm Mw {it}\n")).collect()));
        self.window.wait(0.2);
        self.visit(&[]);
        self.visit(&["crews-disband"]);
        self.visit(&["setup-tab-more", "setup-real-die"]);
        self.visit(&["setup-tab-rules", "preset-little"]);
        self.visit(&["setup-done", "mode-fair"]);
        self.visit(&["setup-start"]);
        self.window.wait(0.6);
        self.window.key(Key::Num1);
        self.window.control(Key::N);
        self.visit(&["setup-grown-ups", "setup-tab-more", "lock-title", "setup-done"]);
        self.visit(&["cancel"]);
        self.window.hold(self.text("lock-menus"));
        self.visit(&["menu-view", "page-settings", "lock-title", "close"]);

        let whole = std::fs::read_to_string(sample("network-game.fxq")).unwrap();
        let (end, _) = whole.match_indices("call\n").nth(10).unwrap();
        std::fs::write(self.scratch.path("game.fxq"), format!("{}[end]\n", &whole[..end])).unwrap();
        self.window.drop_file(self.scratch.path("game.fxq"));
        self.check("a stopped network game");
    }
}

fn walk(size: [f32; 2]) {
    let (tables, mut faults) = (tables(), Vec::new());
    for (language, is_large) in [("zh", false), ("zh", true), ("en", false), ("en", true)] {
        let mut walk = Walk::new(size, language, is_large);
        walk.tables(&tables);
        walk.menus_and_dialogs();
        walk.screens();
        walk.presents();
        faults.append(&mut walk.faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_control_fits_the_first_window() {
    walk([1300.0, 700.0]);
}

#[test]
fn every_control_fits_a_small_laptop() {
    walk([1093.0, 614.0]);
}

#[test]
fn every_control_fits_a_tall_window() {
    walk([700.0, 1000.0]);
}

#[test]
fn every_control_fits_a_television() {
    walk([1920.0, 1080.0]);
}

#[test]
fn no_size_of_window_is_too_odd_to_draw() {
    use rand::RngExt;
    let mut random = rand::rngs::StdRng::seed_from_u64(1);
    let mut tables = tables();
    tables.push(("a full field", game("free", &[("pieces", "4")], asks(Due::Piece, 4))));
    for is_large in [false, true] {
        let mut walk = Walk::new([1300.0, 700.0], "en", is_large);
        let mut resize = |walk: &mut Walk, shown: &str| {
            let odd: [[f32; 2]; 12] = std::array::from_fn(|_| {
                [random.random_range(600..1500_u16), random.random_range(300..900)].map(f32::from)
            });
            for size in
                [[2560.0, 1440.0], [90.0, 60.0], [1280.0, 720.0], [200.0, 900.0]].into_iter().chain(odd)
            {
                walk.window.resize(size);
                assert!(walk.window.can_use(shown), "{size:?}");
            }
        };
        for (_, game) in &tables {
            walk.open(game);
            resize(&mut walk, "Game");
        }
        for (entry, shown) in [("menu-new", "Cancel"), ("menu-workshop", "Play it")] {
            walk.window.resize([1300.0, 700.0]);
            walk.visit(&["menu-game", "menu-new"]);
            if entry == "menu-workshop" {
                for tab in [
                    "setup-grown-ups",
                    "setup-tab-rules",
                    "setup-tab-even",
                    "setup-tab-questions",
                    "setup-tab-crews",
                    "setup-tab-more",
                ] {
                    walk.press(tab);
                    resize(&mut walk, "Done");
                }
                walk.press(entry);
                resize(&mut walk, "Close");
                walk.press("workshop-blank");
            }
            resize(&mut walk, shown);
            walk.window.key(Key::Escape);
        }
    }
}
