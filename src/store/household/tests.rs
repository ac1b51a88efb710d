//! The household as a referee keeps it in a real folder.

use crate::error::ErrorKind;
use crate::game::{Badge, Decision, Game, Level, Player};
use crate::household::{Deed, Person, Score, SeatChange, SetupChange};
use crate::picture::{Face, Pilot};
use crate::referee::HouseholdIntent::{
    self, CancelSetup, JoinPeople, OpenSetup, RenamePerson, Reread, Start,
};
use crate::referee::{Consequence, Intent, Plan, Policy, Referee, Services};
use crate::rules::Colour::{self, Blue, Green, Red, Yellow};
use crate::rules::{Preset, builtin};
use crate::testing::rules;
use std::fs;
use tempfile::TempDir;

const FAMILY: &str = include_str!("../../../tests/data/v1/family.toml");
const RECORDS: &str = include_str!("../../../tests/data/v1/records.toml");
const LOGBOOK: &str = include_str!("../../../tests/data/v1/logbook.toml");
const SETTINGS: &str = include_str!("../../../tests/data/v1/settings.toml");
const FILE: &str = "household.sqlite";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let root = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(root.path().join(name), text).unwrap());
    root
}

fn sql(root: &TempDir, statements: &str) -> rusqlite::Connection {
    let connection = rusqlite::Connection::open(root.path().join(FILE)).unwrap();
    connection.execute_batch(statements).unwrap();
    connection
}

struct Window(Referee);

impl Window {
    fn open(root: &TempDir) -> Self {
        let services = Services::in_memory().with_folder(Some(root.path().to_owned()));
        let mut window = Self(Referee::new(services, Policy::default()));
        window.must(Intent::CarryOn);
        window
    }

    #[track_caller]
    fn must(&mut self, intent: impl Into<Intent>) -> &mut Self {
        self.0.submit(intent.into()).unwrap();
        self
    }

    fn set_up(&mut self, board: &str, names: [&str; 2]) -> &mut Self {
        self.must(OpenSetup).must(SetupChange::Board(Box::new(builtin(board).unwrap().clone())));
        self.must(SetupChange::Seat(0, SeatChange::Name(names[0].to_owned())));
        self.must(SetupChange::Seat(1, SeatChange::Name(names[1].to_owned())))
    }

    /// Red is one roll from the goal.
    fn begin(&mut self, names: [Option<&str>; 2]) -> &mut Self {
        self.must(Intent::NewGame(Plan::new(rules("free head-start=red:98")).with_names(&names).unwrap()))
    }

    fn red_wins(&mut self, names: [&str; 2]) -> &mut Self {
        self.begin(names.map(Some)).must(Intent::Play(Decision::Roll))
    }

    #[track_caller]
    fn person(&self, name: &str) -> &Person {
        self.0.view().household().named(name).unwrap()
    }

    fn score(&self, name: &str) -> (u32, u32) {
        (self.person(name).score.games, self.person(name).score.wins)
    }

    fn names(&self) -> Vec<&str> {
        let game = self.0.view().game();
        game.rules()
            .colours()
            .iter()
            .map(|&it| game.seats()[it].name.as_deref().unwrap_or_default())
            .collect()
    }

    fn face(&self, colour: Colour) -> Face {
        self.0.view().faces().0[colour.index()]
    }

    fn trophies(&self) -> [usize; 2] {
        [Red, Green].map(|colour| self.0.view().wins_this_evening(colour))
    }

    fn faults(&self) -> Vec<&crate::Error> {
        self.0.view().household_faults().collect()
    }
}

#[test]
fn two_windows_keep_each_others_people_rules_and_wins() {
    let root = folder_with(&[]);
    let (mut one, mut other) = (Window::open(&root), Window::open(&root));
    one.set_up("classic", ["Ann", "Bo"]).must(SetupChange::Preset(Preset::Quick));
    other.set_up("ring", ["Cy", "Di"]).must(SetupChange::Preset(Preset::Little));
    [&mut one, &mut other].into_iter().for_each(|window| drop(window.must(Start).names()));
    assert_eq!(one.must(OpenSetup).0.view().setup().unwrap().sitters()[0].name, "Ann");
    one.red_wins(["Ann", "Bo"]);
    other.red_wins(["ANN", "Di"]);
    drop((one, other));
    let mut later = Window::open(&root);
    assert_eq!(["Ann", "Bo", "Cy", "Di"].map(|name| later.score(name)), [(2, 2), (1, 0), (0, 0), (1, 0)]);
    let preset = |board| later.set_up(board, ["", ""]).0.view().setup().unwrap().preset();
    assert_eq!(["classic", "ring"].map(preset), [Some(Preset::Quick), Some(Preset::Little)]);
}

#[test]
fn programs_that_start_and_win_at_the_same_moment_lose_and_double_nothing() {
    let root = folder_with(&[("records.toml", RECORDS)]);
    std::thread::scope(|scope| {
        for rival in ["Ann", "Bo", "Cy"] {
            let root = &root;
            scope.spawn(move || {
                let mut window = Window::open(root);
                (0..4).for_each(|_| {
                    assert_eq!(window.red_wins(["小明", rival]).0.view().records_error(), None)
                });
            });
        }
    });
    assert_eq!(Window::open(&root).score("小明"), (15, 14));
}

#[test]
fn a_draft_changes_nothing_until_it_starts() {
    let root = folder_with(&[("family.toml", FAMILY)]);
    let mut window = Window::open(&root);
    let before = fs::read(root.path().join(FILE)).unwrap();
    window.set_up("ring", ["Cy", "小梅"]).must(SetupChange::Preset(Preset::Little));
    window
        .must(SetupChange::Seat(1, SeatChange::Pilot(Pilot::Pig)))
        .must(SetupChange::Seat(1, SeatChange::Forget));
    window.must(CancelSetup).must(OpenSetup);
    assert_eq!(window.0.view().setup().unwrap().sitters()[0].name, "小梅");
    assert!(fs::read(root.path().join(FILE)).unwrap() == before && !window.0.view().is_for_little_ones());
    window
        .must(SetupChange::Seat(1, SeatChange::Forget))
        .must(SetupChange::Preset(Preset::Little))
        .must(Start);
    assert!(window.0.view().is_for_little_ones() && !window.person("Bo").is_offered);
}

#[test]
fn with_no_game_to_resume_the_last_people_play() {
    let root = folder_with(&[]);
    Window::open(&root)
        .set_up("lucky", ["Ann", "Bo"])
        .must(SetupChange::Seat(0, SeatChange::Pilot(Pilot::Pig)))
        .must(Start);
    fs::remove_file(root.path().join("current.fxq")).unwrap();
    let window = Window::open(&root);
    assert_eq!((window.names(), window.face(Red)), (vec!["Ann", "Bo"], Face::Person(Pilot::Pig)));
    assert_eq!(*window.0.view().game().rules(), rules("lucky"));
}

#[test]
fn a_board_is_tried_by_those_who_have_sat_down_and_by_nobody_else() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    window.set_up("free", ["Ann", "Bo"]).must(SetupChange::Preset(Preset::Quick)).must(Start);
    let mut for_four = builtin("classic").unwrap().draft();
    for_four.players = 4;
    window.must(HouseholdIntent::TryBoard(Box::new(for_four.check().unwrap())));
    assert_eq!(
        (window.names(), window.0.view().game().rules().colours()),
        (vec!["Ann", "Bo"], &[Red, Green][..])
    );
}

#[test]
fn a_name_in_another_case_seats_the_same_person_and_the_next_game_knows_them() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    window
        .set_up("free", ["Bo", "Ann"])
        .must(SetupChange::Seat(1, SeatChange::Pilot(Pilot::Pig)))
        .must(Start);
    window.set_up("free", ["", ""]).must(SetupChange::Seat(0, SeatChange::HeadStart(Some(98)))).must(Start);
    let seat = window.0.view().game().rules().colours()[0];
    window.must(Intent::Rename(seat, "aNN".to_owned()));
    assert_eq!((window.names(), window.face(seat)), (vec!["Ann", ""], Face::Person(Pilot::Pig)));
    window.must(Intent::Play(Decision::Roll));
    assert_eq!((window.score("Ann"), window.0.view().household().people.len()), ((1, 1), 2));
    assert!(window.must(Start).names().contains(&"Ann"));
}

#[test]
fn a_name_from_a_phone_reaches_an_open_draft_but_no_lineup_of_another_table() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    window.must(OpenSetup).must(Intent::Rename(Green, "Bo".to_owned()));
    assert_eq!(
        window.must(SetupChange::Seat(0, SeatChange::Name("Ann".to_owned()))).must(Start).names(),
        ["Ann", "Bo"]
    );
    window.begin([None, None]).must(Intent::Rename(Red, "Cy".to_owned()));
    assert_eq!(window.must(Start).names(), ["Ann", "Bo"]);
}

#[test]
fn a_head_start_is_a_persons_own_until_it_is_taken_away() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    let starts = |window: &mut Window, names| {
        let setup = window.set_up("free", names).0.view().setup().unwrap();
        [0, 1].map(|seat| setup.head_start(seat))
    };
    window
        .set_up("free", ["Ann", "Bo"])
        .must(SetupChange::Seat(0, SeatChange::HeadStart(Some(20))))
        .must(Start);
    assert_eq!(starts(&mut window, ["Cy", "Bo"]), [None, None]);
    assert_eq!(starts(window.must(Start), ["Cy", "Ann"]), [None, Some(20)]);
    window.must(SetupChange::Preset(Preset::Printed)).must(Start);
    assert_eq!(starts(&mut window, ["Cy", "Ann"]), [None, None]);
}

#[test]
fn a_deleted_board_does_not_come_back_with_the_lineup() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    window.set_up("ring", ["Ann", "Bo"]).must(Start).must(OpenSetup).must(HouseholdIntent::DropBoard);
    let setup = window.must(CancelSetup).must(OpenSetup).0.view().setup().unwrap();
    assert_eq!((setup.board(), &setup.sitters()[0].name[..]), (builtin("free").unwrap(), "Ann"));
}

#[test]
fn a_trophy_comes_back_with_a_redo_and_is_never_won_by_a_stand_in() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    let won = window.red_wins(["Ann", "Bo"]).0.view().game().clone();
    assert_eq!(window.must(Intent::Open(Box::new(won))).must(Intent::Undo).trophies(), [0, 0]);
    assert_eq!((window.must(Intent::Redo).trophies(), window.score("Ann")), ([1, 0], (1, 1)));
    window.must(Intent::Rematch).must(Intent::Reseat(Red, Player::Computer(Level::Easy)));
    (1..20).for_each(|second| window.0.tick(std::time::Duration::from_secs(second)));
    assert!(window.0.view().game().is_over());
    assert_eq!(window.must(Intent::Rematch).must(Intent::Reseat(Red, Player::Human)).trophies(), [1, 0]);
}

#[test]
fn an_invisible_name_from_the_first_release_takes_no_empty_seat() {
    let root = folder_with(&[("records.toml", "format = 1\n[names.\"\u{3164}\"]\ngames = 1\nwins = 1")]);
    assert_eq!(Window::open(&root).must(OpenSetup).must(Start).names(), ["", ""]);
}

#[test]
fn the_evening_outlasts_a_restart_but_not_a_night_and_no_seat_hands_on_a_trophy() {
    let root = folder_with(&[]);
    Window::open(&root)
        .red_wins(["Ann", "Bo"])
        .red_wins(["Bo", "Ann"])
        .red_wins(["Ann", "Bo"])
        .must(Intent::Rematch);
    let mut window = Window::open(&root);
    assert_eq!(window.trophies(), [2, 1]);
    let anns = window.face(Red);
    assert_eq!(window.must(Intent::Rename(Red, "Cy".to_owned())).trophies(), [0, 1]);
    assert_ne!(window.face(Red), anns);
    assert_eq!(window.must(Intent::Rename(Red, "Ann".to_owned())).trophies(), [2, 1]);
    drop(window);
    sql(&root, "UPDATE evenings SET time = time - 6 * 60 * 60");
    assert_eq!(Window::open(&root).red_wins(["Ann", "Bo"]).trophies(), [1, 0]);
}

#[test]
fn a_renamed_person_keeps_their_history_their_seat_and_their_old_saves() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    let noted = window.red_wins(["Ann", "Bo"]).must(Intent::Rematch).0.view().game().clone();
    let id = window.person("Ann").id;
    assert_eq!(
        window.0.submit(RenamePerson(id, "BO".to_owned()).into()).unwrap_err().kind(),
        ErrorKind::InvalidName
    );
    window.must(RenamePerson(id, "Annie".to_owned()));
    assert_eq!((window.names(), window.trophies()), (vec!["Annie", "Bo"], [1, 0]));
    let older = noted.continued(noted.seats().clone(), noted.dice()).unwrap();
    window.must(Intent::Open(Box::new(older))).must(Intent::Play(Decision::Roll));
    window.must(RenamePerson(id, "安安".to_owned())).must(Intent::Rematch);
    assert_eq!(window.names(), ["安安", "Bo"]);
    window.red_wins(["Ann", "Bo"]).must(Intent::Open(Box::new(noted))).must(Intent::Play(Decision::Roll));
    assert_eq!([window.score("安安"), window.score("Ann")], [(3, 3), (1, 1)]);
}

#[test]
fn two_spellings_of_one_person_are_joined_with_all_that_each_has_won() {
    let root = folder_with(&[]);
    let (mut window, mut other) = (Window::open(&root), Window::open(&root));
    window
        .set_up("free", ["Grnadpa", "Bo"])
        .must(SetupChange::Seat(0, SeatChange::Pilot(Pilot::Pig)))
        .must(Start);
    window
        .red_wins(["Grandpa", "Bo"])
        .red_wins(["Grnadpa", "Bo"])
        .red_wins(["Grnadpa", "Bo"])
        .must(Intent::Rematch);
    other.begin([Some("Grnadpa"), Some("Cy")]);
    let [from, into, bo] = ["Grnadpa", "Grandpa", "Bo"].map(|name| window.person(name).id);
    assert!(window.0.submit(JoinPeople(from, bo).into()).is_err());
    window.must(JoinPeople(from, into));
    assert_eq!(
        (window.names(), window.trophies(), window.face(Red)),
        (vec!["Grandpa", "Bo"], [3, 0], Face::Person(Pilot::Pig))
    );
    assert_eq!(window.must(Start).names(), ["Grandpa", "Bo"]);
    other.must(Intent::Play(Decision::Roll));
    assert_eq!((other.score("Grandpa"), other.0.view().household().named("Grnadpa")), ((4, 4), None));
}

#[test]
fn a_name_that_is_replaced_before_it_has_played_is_not_listed() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    window.set_up("free", ["Ann", "Bo"]).must(Start);
    for name in ["Grandap", "Grandpa", "grandpa"] {
        window.must(Intent::Rename(Red, name.to_owned()));
    }
    assert_eq!(
        ["Ann", "Grandap", "Grandpa"].map(|name| window.person(name).is_listed()),
        [true, false, true]
    );
}

#[test]
fn a_win_that_is_undone_goes_to_whoever_wins_in_the_end() {
    let root = folder_with(&[]);
    let mut window = Window::open(&root);
    let plan = Plan::new(rules("free head-start=red:96,green:98")).with_names(&[Some("Ann")]).unwrap();
    let roll = |face| Intent::Play(Decision::Act(crate::Action::Roll(face)));
    window.must(Intent::NewGame(plan.with_real_die())).must(roll(3)).must(Intent::Undo);
    assert_eq!(window.score("Ann"), (1, 1));
    window.must(roll(1)).must(roll(1));
    assert_eq!((window.score("Ann"), window.trophies()), ((1, 0), [0, 1]));
    assert!(window.person("Ann").firsts.iter().all(|first| first.deed != Deed::Won));
    assert_eq!(
        window.must(Intent::Undo).must(Intent::Redo).0.view().household().guests[&Green],
        Score { games: 1, wins: 1 }
    );
}

#[test]
fn a_person_who_is_renamed_at_another_window_is_still_one_person() {
    let root = folder_with(&[]);
    let (mut one, mut other) = (Window::open(&root), Window::open(&root));
    one.set_up("free", ["Ann", "Bo"]).must(Start).must(OpenSetup);
    let id = other.must(Reread).person("Ann").id;
    other.must(RenamePerson(id, "Annie".to_owned()));
    assert_eq!(one.must(Start).names(), ["Annie", "Bo"]);
    assert_eq!(one.0.view().household().people.len(), 2);
}

#[test]
fn guests_computers_and_other_peoples_finished_games_are_not_people() {
    let (root, elsewhere) = (folder_with(&[]), folder_with(&[]));
    let mut window = Window::open(&root);
    let plan = Plan::new(rules("free head-start=red:98")).with_player(Green, Player::Computer(Level::Easy));
    window
        .must(Intent::NewGame(plan.with_names(&[None, Some("Rob")]).unwrap()))
        .must(Intent::Play(Decision::Roll));
    let theirs = Window::open(&elsewhere).red_wins(["Ann", "Bo"]).0.view().game().clone();
    window.must(Intent::Open(Box::new(theirs))).must(Intent::Undo).must(Intent::Redo);
    let household = window.0.view().household();
    assert_eq!(
        (household.people.len(), household.guests.clone()),
        (0, [(Red, Score { games: 1, wins: 1 })].into())
    );
}

#[test]
fn a_guests_pilot_comes_back_with_their_game() {
    let root = folder_with(&[]);
    Window::open(&root).must(OpenSetup).must(SetupChange::Seat(1, SeatChange::Pilot(Pilot::Pig))).must(Start);
    assert_eq!(Window::open(&root).must(Intent::Rematch).face(Green), Face::Person(Pilot::Pig));
}

#[test]
fn firsts_are_noted_once_and_old_records_have_earned_their_badges_already() {
    let root = folder_with(&[("records.toml", "format = 1\n[names.Ann]\ngames = 12\nwins = 4")]);
    let mut window = Window::open(&root);
    let mut earned = || {
        let plan =
            Plan::new(rules("classic 2 pieces=1 head-start=red:44")).with_names(&[Some("Ann")]).unwrap();
        let six = Intent::Play(Decision::Act(crate::Action::Roll(6)));
        window.must(Intent::NewGame(plan.with_real_die())).must(six.clone()).must(six);
        window.must(Intent::Undo).must(Intent::Redo);
        window.person("Ann").badges_earned_in(window.0.view().game().id())
    };
    assert_eq!([earned(), earned()], [vec![Badge::FiveWins, Badge::Sixes, Badge::Peacemaker], vec![]]);
    let ann = window.person("Ann");
    assert!(ann.has_badge(Badge::TenGames) && !ann.has_badge(Badge::Team));
    assert_eq!((ann.firsts.len(), window.score("Ann")), (5, (14, 6)));
}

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
    drop(window);
    let mut later = Window::open(&root);
    assert_eq!((later.score("Ann"), later.person("Ann").pilot), ((2, 1), Pilot::Pig));
    assert_eq!(later.must(OpenSetup).0.view().setup().unwrap().preset(), Some(Preset::Quick));
}

#[test]
fn a_damaged_or_newer_file_is_left_as_it_is_and_play_goes_on() {
    let root = folder_with(&[]);
    Window::open(&root).red_wins(["Ann", "Bo"]);
    let path = root.path().join(FILE);
    let whole = fs::read(&path).unwrap();
    sql(&root, "PRAGMA user_version = 2");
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
    fs::write(root.path().join(FILE), include_bytes!("../../../tests/data/v1/household.sqlite")).unwrap();
    let window = Window::open(&root);
    assert_eq!((window.names(), window.face(Green)), (vec!["Bo", "", "小梅"], Face::Person(Pilot::Panda)));
    assert_eq!(
        (window.score("小明"), window.person("小梅").firsts.len(), window.faults().len()),
        ((3, 2), 3, 0)
    );
    assert_eq!(window.0.view().game().rules().house.head_start.of(Green), Some(20));
}
