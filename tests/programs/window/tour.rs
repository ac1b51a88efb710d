//! The tour, presents, the hangar and a picture of one's own.

use super::*;

fn household(scratch: &Scratch, query: &str) -> i64 {
    let file = rusqlite::Connection::open(scratch.path("household.sqlite")).unwrap();
    file.query_row(query, [], |row| row.get(0)).unwrap()
}

#[test]
fn a_child_picks_the_first_stop_opens_her_present_wears_it_and_flies_on() {
    let scratch = scratch("reduced-motion = true\nauto-roll = true");
    let mut window = Window::open(&scratch, "--seed 1");
    window.control(Key::N);
    window.click("Panda Bamboo");
    assert!(window.shows("opens once you have played The Great Wall"));
    window.click_all(&["The Great Wall", "Start"]);
    window.until(|window| window.can_use("Open Fox's present"));
    window.wait(1.0);
    window.click("Open Fox's present");
    assert!(window.shows("A postcard from The Great Wall"));
    window.wait(1.0);
    window.click("Wear it");
    assert!(!window.shows("Open Fox's present") && window.shows("Open Frog's present"));
    assert_eq!(household(&scratch, "SELECT count(*) FROM presents WHERE is_worn"), 1);
    window.wait(1.0);
    window.key(Key::Enter);
    assert_eq!(flying_chess::Language::English.label(window.game().rules().name()), "Panda Bamboo");

    // The present that was left on the podium waits in the hangar.
    window.wait(1.0);
    window.click_all(&["Frog's hangar", "Open a present"]);
    window.key(Key::Escape);
    assert!(window.can_use("Dress up") && !window.can_use("Open a present"));
    assert_eq!(household(&scratch, "SELECT sum(is_opened) * 10 + sum(is_worn) FROM presents"), 21);
}

#[test]
fn the_next_start_after_a_stop_is_at_the_next_with_the_present_waiting() {
    let scratch = scratch("reduced-motion = true\nauto-roll = true");
    let mut window = Window::open(&scratch, "--rules tour-1 --seed 1");
    window.until(|window| window.can_use("Open Fox's present"));
    drop(window);
    let mut window = Window::open(&scratch, "");
    assert_eq!(flying_chess::Language::English.label(window.game().rules().name()), "Panda Bamboo");
    window.click("Fox's hangar");
    assert!(window.shows("Open a present"));
}

#[test]
fn the_hangar_goes_back_to_new_game_as_it_was_left() {
    let scratch = scratch("");
    let mut window = Window::open(&scratch, "");
    window.control(Key::N);
    window.click_all(&["The Great Wall", "Fox's hangar"]);
    window.wait(1.0);
    window.click_all(&["Postcards", "Stickers", "Done"]);
    window.wait(1.0);
    window.click("Start");
    assert_eq!(flying_chess::Language::English.label(window.game().rules().name()), "The Great Wall");
}

#[test]
fn a_dropped_picture_is_cropped_for_the_face_under_it_and_a_bad_one_changes_nothing() {
    let scratch = scratch("");
    image::RgbImage::from_pixel(300, 500, image::Rgb([200, 150, 120])).save(scratch.path("me.png")).unwrap();
    std::fs::write(scratch.path("me.heic"), b"\0\0\0\x18ftypheic").unwrap();
    let mut window = Window::open(&scratch, "");
    window.drop_file(scratch.path("me.png"));
    window.click("Whose picture is it?: Fox");
    window.click("Cancel");
    window.drop_file(scratch.path("me.heic"));
    window.until(|window| window.shows("HEIC"));
    window.click("Close");
    assert_eq!(household(&scratch, "SELECT count(*) FROM photos"), 0);

    let face = window.harness.get_by_label("Frog's hangar").rect().center();
    window.harness.event(Event::PointerMoved(face));
    window.harness.run_steps(2);
    window.drop_file(scratch.path("me.png"));
    window.click_all(&["Larger", "Use it"]);
    assert_eq!(household(&scratch, "SELECT count(*) FROM photos WHERE owner = 'guest frog'"), 1);
    window.wait(1.0);
    window.click_all(&["Frog's hangar", "Remove it"]);
    window.key(Key::Enter);
    assert_eq!(household(&scratch, "SELECT count(*) FROM photos"), 0);
}

#[test]
fn scenery_plays_when_it_is_touched_and_then_the_window_sleeps() {
    let scratch = scratch("");
    let mut window = Window::open(&scratch, "");
    let is_awake = |window: &Window| window.harness.ctx.has_requested_repaint();
    window.wait(5.0);
    window.harness.get_by_label("Windmill").click_accesskit();
    window.wait(1.0);
    assert!(is_awake(&window));
    window.wait(2.0);
    assert!(!is_awake(&window) && window.can_use(DIE));
}
