use super::*;

#[test]
fn the_last_releases_files_are_imported_whole_and_once_and_left_untouched() {
    let records = format!("{RECORDS}[names.BO]\ngames = 2\nwins = 1\n[names.bo]\ngames = 1\nwins = 1\n");
    let files = [("family.toml", FAMILY), ("records.toml", &records[..]), ("logbook.toml", LOGBOOK)];
    let root = folder_with(&files);
    drop(Window::open(&root));
    let mut window = Window::open(&root);
    let looks =
        |name| (window.person(name).colour, window.person(name).pilot, window.person(name).is_offered);
    assert_eq!([looks("小梅"), looks("Bo")], [(Green, Pilot::Panda, true), (Red, Pilot::Fox, true)]);
    assert_eq!([window.score("小明"), window.score("Bo")], [(3, 2), (3, 2)]);
    assert_eq!(window.0.view().household().guests[&Red], Score { games: 3, wins: 1 });
    let deeds: Vec<Deed> = window.person("小梅").firsts.iter().map(|first| first.deed).collect();
    assert_eq!(
        (deeds, window.faults().len()),
        (vec![Deed::Played, Deed::Won, Deed::Earned(Badge::Comeback)], 0)
    );
    let setup = window.must(OpenSetup).0.view().setup().unwrap();
    let wanted =
        rules("classic colours=green,red,yellow first=green head-start=green:20 mercy=2 capture=none");
    assert_eq!(setup.rules_on(builtin("classic").unwrap()).unwrap(), wanted);
    assert!(files.iter().all(|(name, text)| fs::read_to_string(root.path().join(name)).unwrap() == *text));
}

#[test]
fn a_game_that_the_old_records_counted_is_not_counted_again() {
    let root = folder_with(&[("records.toml", RECORDS)]);
    let mut window = Window::open(&root);
    let game = window.begin([Some("小明"), None]).0.view().game();
    let counted = Game::parse(&game.to_text().replace(&game.id().to_string(), "12")).unwrap();
    window.must(Intent::Open(Box::new(counted))).must(Intent::Play(Decision::Roll));
    assert_eq!(window.score("小明"), (3, 2));
}

#[test]
fn the_first_releases_set_up_and_records_become_the_household() {
    let window = Window::open(&folder_with(&[("settings.toml", SETTINGS), ("records.toml", RECORDS)]));
    let game = window.0.view().game();
    let changes =
        "capture=home finish=exact launch=5,6 pieces=2 six=always stacks=block third-six=sends-home";
    assert_eq!(*game.rules(), rules(&format!("classic 3 {changes}")));
    assert_eq!(
        (window.names(), game.seats()[Yellow].player),
        (vec!["小梅", "", "Bo"], Player::Computer(Level::Expert))
    );
    assert!(window.person("小明").is_offered && window.person("Bo").colour == Blue);
}

#[test]
fn a_logbook_that_grew_too_long_is_imported_even_if_it_was_set_aside() {
    let first = LOGBOOK.split("[[first]]").nth(1).unwrap();
    let people = (0..2100)
        .map(|at| first.replace("小梅", &format!("同学{}", at / 21)).replace("Classic", &at.to_string()));
    let long = people.fold("format = 1\n".to_owned(), |all, first| all + "[[first]]" + &first);
    assert!(long.len() > 256 << 10);
    for files in
        [&[("logbook.toml", &long[..])][..], &[("damaged-1-logbook.toml", &long), ("logbook.toml", LOGBOOK)]]
    {
        let window = Window::open(&folder_with(files));
        let firsts: usize = window.0.view().household().people.iter().map(|person| person.firsts.len()).sum();
        assert_eq!((firsts, window.faults().len()), (2100 + 3 * (files.len() - 1), 0));
    }
}

#[test]
fn records_that_were_edited_by_hand_are_imported_as_meant() {
    for typed in ["[Names.\"小明\"]", "[names.小明]", "【names。“小明”】"] {
        let root = folder_with(&[("records.toml.txt", &RECORDS.replace("[names.\"小明\"]", typed))]);
        assert_eq!(Window::open(&root).score("小明"), (3, 2), "{typed}");
    }
}

#[test]
fn a_slip_in_the_family_costs_one_value_and_is_told_with_its_line() {
    for (usual, typed) in
        [("\"panda\"", "\"pandda\""), ("mercy = \"2\"", "mercy = 20"), ("starts = true", "start = true")]
    {
        let window = Window::open(&folder_with(&[("family.toml", &FAMILY.replacen(usual, typed, 1))]));
        let line = FAMILY.lines().position(|line| line.contains(usual)).unwrap() + 1;
        assert_eq!(window.faults()[0].0.line, Some(line), "{typed}");
        assert_eq!((window.0.view().household().people.len(), window.names().len()), (2, 3));
    }
}

#[test]
fn an_old_file_that_cannot_be_read_is_told_of_once_and_imported_when_it_is_mended() {
    for (usual, typed) in [("[names.", "[nmes."), ("wins = 2", "wins = two"), ("format = 1", "format = 2")] {
        let text = RECORDS.replace(usual, typed);
        let root = folder_with(&[("records.toml", &text), ("family.toml", FAMILY)]);
        assert_eq!(Window::open(&root).red_wins(["小明", "Bo"]).faults().len(), 1);
        assert!(Window::open(&root).faults().is_empty());
        assert_eq!(fs::read_to_string(root.path().join("records.toml")).unwrap(), text);
        fs::write(root.path().join("records.toml"), RECORDS).unwrap();
        assert_eq!(Window::open(&root).score("小明"), (4, 3));
    }
}

#[test]
fn a_family_that_is_mended_later_still_gives_its_people_their_own() {
    for typed in ["\0", &FAMILY.replace("panda", "pandda").replace("= 20", "= twenty")] {
        let root =
            folder_with(&[("family.toml", typed), ("logbook.toml", LOGBOOK), ("records.toml", RECORDS)]);
        Window::open(&root).set_up("free", ["Cy", "Di"]).must(Start);
        fs::write(root.path().join("family.toml"), FAMILY).unwrap();
        let window = Window::open(&root);
        let person = window.person("小梅");
        assert_eq!((person.pilot, person.colour, person.head_starts["classic"]), (Pilot::Panda, Green, 20));
    }
}

#[test]
fn an_import_that_is_cut_short_leaves_nothing_and_is_done_whole_next_time() {
    let root = folder_with(&[]);
    drop(Window::open(&root));
    for (name, text) in [("family.toml", FAMILY), ("records.toml", RECORDS), ("logbook.toml", LOGBOOK)] {
        fs::write(root.path().join(name), text).unwrap();
    }
    sql(&root, "CREATE TRIGGER cut BEFORE INSERT ON firsts BEGIN SELECT raise(ABORT, 'cut'); END");
    assert!(Window::open(&root).0.view().household().people.is_empty());
    sql(&root, "DROP TRIGGER cut");
    let window = Window::open(&root);
    assert_eq!((window.score("小明"), window.person("小梅").firsts.len()), ((3, 2), 3));
}
