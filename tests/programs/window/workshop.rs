//! The workshop, and the tasks that its boards bring to the table.

use super::*;
use eframe::egui::{PointerButton, Pos2};
use flying_chess::{Effect, Language};

impl Window {
    fn in_workshop(scratch: &Scratch, start: &str) -> Self {
        let mut window = Self::open(scratch, "--seed 1");
        window.open_workshop();
        window.click(start);
        window.harness.check_accessibility();
        window
    }

    fn cell(&self, place: &str) -> egui_kittest::Node<'_> {
        let place = place.to_owned();
        let is_it = move |label: String| label.split(" · ").next() == Some(&place);
        self.harness.get_by(move |node| node.role() == egui::Role::Button && node.label().is_some_and(&is_it))
    }

    /// In two great strides, as a quick hand does.
    fn drag(&mut self, from: u8, to: u8, is_finger: bool) {
        let [from, to] = [from, to].map(|cell| self.cell(&format!("cell {cell}")).rect().center());
        let press = |pos: Pos2, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for (event, phase, pos) in [
            (Event::PointerMoved(from), None, from),
            (press(from, true), Some(egui::TouchPhase::Start), from),
            (Event::PointerMoved(from.lerp(to, 0.5)), Some(egui::TouchPhase::Move), from.lerp(to, 0.5)),
            (Event::PointerMoved(to), Some(egui::TouchPhase::Move), to),
            (press(to, false), Some(egui::TouchPhase::End), to),
        ] {
            let touch = |phase| Event::Touch {
                device_id: egui::TouchDeviceId(1),
                id: egui::TouchId(1),
                phase,
                pos,
                force: None,
            };
            self.harness
                .input_mut()
                .events
                .extend(phase.filter(|_| is_finger).map(touch).into_iter().chain([event]));
            self.harness.step();
        }
        self.harness.event(Event::PointerGone);
        self.harness.run_steps(3);
    }

    /// Each kind on the board, once it is being played.
    fn played_tiles(&mut self) -> Vec<(Effect, Vec<i16>)> {
        self.click("Play it");
        self.game().rules().tiles().iter().map(|kind| (kind.effect(), kind.steps().to_vec())).collect()
    }
}

#[test]
fn a_board_is_designed_survives_a_close_and_is_saved_and_played() {
    let scratch = scratch("");
    let mut window = Window::open(&scratch, "");
    window.open_workshop();
    window.click("A blank road");
    window.fill("Board name", "我的/路");
    window.menu("Tiles", "Banana");
    (21..=26).for_each(|cell| window.click(&format!("cell {cell}")));
    window.until(|window| {
        window.shows("cannot be finished") && window.shows("cells 21, 22, 23, 24, 25 and 26")
    });
    window.click("Undo");
    window.click_all(&["One more", "Statistics"]);
    window.until(|window| window.shows("(exact)"));
    drop(window);
    let mut window = Window::open(&scratch, "");
    window.open_workshop();
    assert!(window.shows("cell 25 · Banana: back 7") && window.can_use("cell 26"));
    window.click("Save");
    window.click("Play it");
    assert_eq!(
        *window.game().rules(),
        Rules::load(scratch.path("boards/我的_路.toml").to_str().unwrap(), None, &[]).unwrap()
    );
    window.control(Key::N);
    window.click("Ring Race");
    window.grown_ups("Lock and more");
    assert!(!window.shows("Delete this board"));
    window.click("Done");
    window.harness.get_by_label("我的/路").click_accesskit();
    window.click_all(&["For grown-ups", "Lock and more", "Delete this board", "Yes", "Done"]);
    assert!(!window.can_use("我的/路") && !scratch.path("boards/我的_路.toml").exists());
}

#[test]
fn undo_in_the_workshop_also_undoes_where_the_work_is_saved() {
    let scratch = scratch("");
    let mut window = Window::open(&scratch, "");
    window.open_workshop();
    window.click("Lucky Wheel");
    window.click("Save");
    let first = std::fs::read(scratch.path("boards/My board.toml")).unwrap();
    window.menu("Start from...", "A blank road");
    window.click("cell 9");
    window.menu("Start from...", "My board");
    assert!(
        window.shows("The unsaved board is kept as")
            && scratch.path("replaced").read_dir().unwrap().count() == 1
    );
    window.click("Undo");
    window.click("Save");
    window.menu("Tasks", "cell 12");
    window.click("Save");
    assert_eq!(std::fs::read(scratch.path("boards/My board.toml")).unwrap(), first);
    assert_eq!(scratch.path("boards").read_dir().unwrap().count(), 2);
    assert!(std::fs::read_to_string(scratch.path("boards/My board 2.toml")).unwrap().contains("[8, 11]"));
}

#[test]
fn painting_works_by_drag_touch_and_keyboard() {
    let scratch = scratch("");
    let mut window = Window::in_workshop(&scratch, "A blank road");
    window.drag(2, 9, false);
    window.click("Undo");
    window.drag(3, 8, true);
    window.menu("Tiles", "Star");
    window.tap("cell 10");
    window.cell("cell 10").focus();
    window.harness.run_steps(2);
    window.key(Key::ArrowRight);
    window.key(Key::Space);
    window.harness.key_press_modifiers(Modifiers::SHIFT, Key::ArrowRight);
    window.harness.run_steps(3);
    (0..4).for_each(|_| window.key(Key::ArrowLeft));
    window.key(Key::Delete);
    assert_eq!(
        window.played_tiles(),
        [(Effect::RollAgain, vec![9, 10, 11]), (Effect::Task, vec![2, 3, 4, 5, 6])]
    );
}

#[test]
fn ladders_and_slides_are_dragged_tapped_or_keyed_and_undo_outlasts_a_restart() {
    let scratch = scratch("");
    let mut window = Window::in_workshop(&scratch, "A blank road");
    window.menu("Tiles", "Ladders");
    window.drag(4, 38, false);
    window.drag(98, 1, true);
    window.tap("cell 20");
    window.key(Key::Escape);
    ["cell 21", "cell 100"].into_iter().for_each(|cell| window.tap(cell));
    window.cell("cell 100").focus();
    window.harness.run_steps(2);
    [Key::ArrowRight, Key::Enter, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| window.key(key));
    window.drag(50, 70, false);
    window.click("Undo");
    drop(window);

    let mut window = Window::open(&scratch, "");
    window.open_workshop();
    window.click("Redo");
    assert!(window.shows("cell 50 · Ladder: go to cell 70"));
    (0..5).for_each(|_| window.click("Undo"));
    assert!(!window.shows("· Ladder") && !window.shows("· Slide"));
    (0..4).for_each(|_| window.click("Redo"));
    let links = [(37, 3), (0, 97), (99, 20), (97, 98)].map(|(to, from)| (Effect::GoTo(to), vec![from]));
    assert_eq!(window.played_tiles(), links);
}

#[test]
fn a_square_board_is_painted_on_every_route_and_erased_from_any() {
    let scratch = scratch("");
    let mut window = Window::in_workshop(&scratch, "Classic");
    for (tile, cell) in [("Umbrella", 9), ("Shield gift", 13), ("Tasks", 54)] {
        window.click(tile);
        window.cell(&format!("Red's cell {cell}")).click();
        window.harness.run_steps(3);
    }
    window.click("Eraser");
    assert!(window.shows("Blue's cell 54 · Task card"));
    // Yellow's cell 13.
    window.cell("Red's cell 26").click();
    window.harness.run_steps(3);
    assert_eq!(window.played_tiles()[2..], [(Effect::Safe, vec![8]), (Effect::Task, vec![53])]);
}

#[test]
fn a_pasted_list_becomes_cards_that_wait_for_done_and_a_page_to_print() {
    let scratch = scratch("auto-roll = true");
    let mut window = Window::in_workshop(&scratch, "A blank road");
    assert!(!std::fs::read_to_string(scratch.path("workshop.toml")).unwrap().contains("format = 2"));
    window.click("Clear");
    window.harness.event(Event::Paste(format!("1. <b>Sing</b>\r\n2. {}\r\n3. 跳个舞\r\n", "x".repeat(401))));
    window.until(|window| window.shows("over 400 characters"));
    window.click("Cancel");
    window
        .harness
        .event(Event::Paste("<b>Sing</b>\t<b>Sing</b>\r\n跳个舞\tDance\r\n学猫叫\tMiaow".to_owned()));
    window.click_all(&["Leave out: row 3", "Add to the tasks"]);
    window.until(|window| window.shows("on no cell yet"));
    window.drag(2, 14, false);
    window.click("Board");
    window.click("Candy");
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        window.click("Print...");
        window.until(|window| window.shows("File path"));
        window.fill("File path", scratch.path("party").to_str().unwrap());
        window.key(Key::Enter);
        window.until(|window| window.shows("Ctrl+P"));
        let page = std::fs::read_to_string(scratch.path("party.html")).unwrap();
        assert!(page.contains("&lt;b&gt;Sing") && page.contains("sprite-candy"));
    }

    window.click("Play it");
    window.until(|window| window.can_use("Done"));
    window.key(Key::Space);
    window.wait(5.0);
    assert!(window.can_use("<b>Sing</b>") && !window.can_use(DIE) && window.actions() == 1);
    window.click("Done");
    window.until(|window| window.can_use("Dance") && window.can_use("Done"));
    assert_eq!(Language::Chinese.label(&window.game().rules().tiles()[0].tasks()[1]), "跳个舞");
    window.key(Key::Enter);
    assert!(!window.can_use("Dance"));
}

#[test]
fn a_starter_loses_a_pile_of_tasks_and_is_played_from_new_game_and_again_after_a_restart() {
    let scratch = scratch("");
    let mut window = Window::in_workshop(&scratch, "Birthday Party");
    ["Stage", "Remove", "Save", "Close"].into_iter().for_each(|label| window.click(label));
    window.harness.get_by_label("Birthday Party").click_accesskit();
    window.click("Start");
    window.wait(1.0);
    assert_eq!(window.game().rules().tiles().iter().map(|kind| kind.tasks().len()).sum::<usize>(), 10);
    drop(window);
    let mut window = Window::open(&scratch, "");
    window.control(Key::N);
    window.click("Start");
    assert_eq!(Language::English.label(window.game().rules().name()), "Birthday Party");
}

#[test]
fn work_that_was_changed_elsewhere_joins_the_history_and_a_newer_history_is_left_alone() {
    let scratch = scratch("");
    drop(Window::in_workshop(&scratch, "Times Tables"));
    std::fs::copy(crate::process::sample("board.toml"), scratch.path("workshop.toml")).unwrap();
    let mut window = Window::open(&scratch, "");
    window.open_workshop();
    assert!(!window.shows("Big table"));
    window.click("Undo");
    assert!(window.shows("Big table"));
    drop(window);

    std::fs::write(scratch.path("workshop-undo.json"), "{\"format\": 2}").unwrap();
    let mut window = Window::open(&scratch, "");
    window.open_workshop();
    assert!(window.shows("newer version"));
    window.key(Key::Enter);
    window.click("cell 2");
    assert_eq!(std::fs::read_to_string(scratch.path("workshop-undo.json")).unwrap(), "{\"format\": 2}");
}

#[test]
fn help_writes_out_the_guide_in_the_language_of_the_window() {
    for (language, menu, entry, title) in
        [("en", "Help", "Player's guide", "Starting"), ("zh", "帮助", "玩家指南", "开始玩")]
    {
        let scratch = scratch("");
        let mut window = Window::open(&scratch, &format!("--lang {language}"));
        window.menu(menu, entry);
        let guide = std::fs::read_to_string(scratch.path(&format!("guide-{language}.html"))).unwrap();
        assert!(window.shows(&format!("guide-{language}.html")) && guide.contains(&format!(">{title}</h2>")));
        assert_eq!(guide.matches("<img ").count(), guide.matches("src=\"data:image/webp").count());
        assert_eq!([guide.matches("href=\"#").count(), guide.matches("<h2 id=").count()], [10, 10]);
    }
}
