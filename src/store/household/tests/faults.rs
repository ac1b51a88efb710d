use super::*;

#[test]
fn a_win_that_cannot_be_written_is_told_of_and_recorded_later() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    sql(&root, "CREATE TRIGGER full BEFORE INSERT ON counted BEGIN SELECT raise(ABORT, 'full'); END");
    let view = window.red_wins(["Ann", "Bo"]).0.view();
    assert!(view.records_error().is_some() && view.save_error().is_none());
    sql(&root, "DROP TRIGGER full");
    drop(window);
    assert_eq!(Window::open(&root).score("Ann"), (1, 1));
}

#[test]
fn what_is_set_up_and_won_while_the_file_cannot_be_opened_is_shown_and_recorded_once_it_can() {
    let root = folder_with(&[]);
    fs::create_dir(root.path().join(FILE)).unwrap();
    let mut window = Window::open(&root);
    window.set_up("classic", ["Ann", "Bo"]).must(SetupChange::Preset(Preset::Quick));
    window.must(SetupChange::Seat(0, SeatChange::Pilot(Pilot::Pig))).must(Start);
    assert_eq!(window.0.view().consequence_of_quitting(), Some(Consequence::LosesRecords));
    assert_eq!(window.must(OpenSetup).0.view().setup().unwrap().preset(), Some(Preset::Quick));
    assert_eq!(window.red_wins(["Ann", "Bo"]).red_wins(["Bo", "Ann"]).trophies(), [1, 1]);
    fs::remove_dir(root.path().join(FILE)).unwrap();
    assert_eq!(window.must(Intent::SaveAgain).0.view().consequence_of_quitting(), None);
    assert_eq!([window.trophies(), window.must(Intent::Rematch).trophies()], [[1, 1]; 2]);
    drop(window);
    let mut later = Window::open(&root);
    assert_eq!((later.score("Ann"), later.person("Ann").pilot), ((2, 1), Pilot::Pig));
    assert_eq!(later.must(OpenSetup).0.view().setup().unwrap().preset(), Some(Preset::Quick));
}

#[test]
#[cfg(unix)]
fn a_file_that_is_replaced_by_a_copy_is_opened_again() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    window.begin([Some("Ann"), Some("Bo")]);
    let (file, copy) = (root.path().join(FILE), root.path().join("copy"));
    fs::copy(&file, &copy).and_then(|_| fs::rename(&copy, &file)).unwrap();
    assert_eq!(
        window.must(Intent::Play(Decision::Roll)).must(Intent::SaveAgain).0.view().records_error(),
        None
    );
    drop(window);
    assert_eq!(Window::open(&root).score("Ann"), (1, 1));
}

#[test]
fn a_damaged_or_newer_file_is_left_as_it_is_and_play_goes_on() {
    let root = folder_with(&[]);
    Window::open(&root).red_wins(["Ann", "Bo"]);
    let path = root.path().join(FILE);
    let whole = fs::read(&path).unwrap();
    sql(&root, "PRAGMA user_version = 5");
    let newer = fs::read(&path).unwrap();
    let scribbled = [&whole[..whole.len() - 4096], &[0x55; 4096]].concat();
    let damaged = [b"people".repeat(200), whole[..whole.len() / 2].to_vec(), scribbled];
    for (bytes, kind) in
        damaged.map(|it| (it, ErrorKind::Malformed)).into_iter().chain([(newer, ErrorKind::Newer)])
    {
        fs::write(&path, &bytes).unwrap();
        let mut window = Window::open(&root);
        assert_eq!(window.faults()[0].kind(), kind);
        let view = window.red_wins(["Ann", "Bo"]).0.view();
        assert_eq!(
            (view.records_error().unwrap().kind(), view.save_error(), view.wins_this_evening(Red)),
            (kind, None, 1)
        );
        drop(window);
        assert!(fs::read(&path).unwrap() == bytes);
    }
}

#[test]
fn the_sample_of_version_one_opens_whole() {
    let root = folder_with(&[]);
    fs::write(root.path().join(FILE), include_bytes!("../../../../tests/data/v1/household.sqlite")).unwrap();
    let window = Window::open(&root);
    assert_eq!((window.names(), window.face(Green)), (vec!["Bo", "", "小梅"], Face::Person(Pilot::Panda)));
    assert_eq!(
        (window.score("小明"), window.person("小梅").firsts.len(), window.faults().len()),
        ((3, 2), 3, 0)
    );
    assert_eq!(window.0.view().game().rules().house.head_start.of(Green), Some(20));
}

#[test]
fn a_name_that_cannot_be_written_is_asked_about_and_met_later_with_nobody_moving() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    sql(&root, "CREATE TRIGGER full BEFORE INSERT ON people BEGIN SELECT raise(ABORT, 'full'); END");
    window.must(Intent::NewGame(
        crate::Plan::new(crate::testing::rules("free")).with_names(&[Some("Cat")]).unwrap(),
    ));
    window.0.tick(std::time::Duration::from_secs(6));
    assert_eq!(window.0.view().consequence_of_quitting(), Some(Consequence::LosesRecords));
    sql(&root, "DROP TRIGGER full");
    window.0.tick(window.0.view().next_tick().unwrap());
    assert_eq!((window.0.view().consequence_of_quitting(), Window::open(&root).score("Cat")), (None, (0, 0)));
}
