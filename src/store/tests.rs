use super::*;
use crate::game::Decision;
use crate::referee::{Intent, Policy, Referee, Services};
use crate::rules::Colour::{Green, Red};
use crate::testing::play;
use std::fs;
use tempfile::TempDir;

fn folder(root: &TempDir) -> Folder {
    Folder::new(Some(root.path().to_owned()))
}

fn start(root: &TempDir, game: Game) -> Referee {
    let services = Services::in_memory().with_folder(Some(root.path().to_owned()));
    let mut referee = Referee::new(services, Policy::default());
    referee.submit(Intent::Open(Box::new(game))).unwrap();
    referee
}

fn recent(root: &TempDir) -> Vec<usize> {
    Folder::list(&folder(root).recent(), "fxq")
        .iter()
        .map(|(path, _)| Game::open(path).unwrap().plays().len())
        .collect()
}

#[test]
fn two_copies_never_overwrite_each_other_and_nothing_is_left_behind() {
    let root = TempDir::new().unwrap();
    let first = start(&root, play("free", "2 2"));
    assert!(WindowStore::new(folder(&root)).last_game().unwrap().is_none());
    let mut second = start(&root, play("lucky", "1 2"));
    second.submit(Intent::Play(Decision::Roll)).unwrap();
    assert_eq!(Game::open(root.path().join("current.fxq")).unwrap().id(), first.view().game().id());
    drop((first, second));
    let last = WindowStore::new(folder(&root)).last_game();
    assert_eq!((last.unwrap().unwrap().plays().len(), recent(&root)), (2, vec![3]));
}

#[test]
fn a_disk_that_refuses_leaves_play_going_and_the_last_save_whole() {
    let root = TempDir::new().unwrap();
    let mut referee = start(&root, play("free", "2 2"));
    let path = root.path().join("current.fxq");
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    referee.submit(Intent::Play(Decision::Roll)).unwrap();
    assert_eq!(
        (referee.view().save_error().unwrap().key(), Game::open(&path).unwrap().plays().len()),
        ("error-denied", 2)
    );
    fs::set_permissions(&path, writable).unwrap();
    referee.submit(Intent::SaveAgain).unwrap();
    assert_eq!((referee.view().save_error(), Game::open(&path).unwrap().plays().len()), (None, 3));
}

#[test]
fn a_replaced_game_is_not_overwritten_until_it_is_among_the_recent_ones() {
    let root = TempDir::new().unwrap();
    let mut referee = start(&root, play("free", "2 2"));
    fs::write(folder(&root).recent(), "in the way").unwrap();
    referee.submit(Intent::Open(Box::new(play("lucky", "")))).unwrap();
    assert!(referee.view().save_error().is_some());
    assert_eq!(Game::open(root.path().join("current.fxq")).unwrap().plays().len(), 2);
    fs::remove_file(folder(&root).recent()).unwrap();
    referee.submit(Intent::Play(Decision::Roll)).unwrap();
    assert_eq!((referee.view().save_error(), recent(&root)), (None, vec![2]));
}

#[test]
fn a_finished_game_is_listed_and_counted_once() {
    let root = TempDir::new().unwrap();
    fs::write(root.path().join("records.toml"), include_str!("../../tests/data/v1/records.toml")).unwrap();
    let game = Game::parse(include_str!("../../tests/data/v1/network-game.fxq")).unwrap();
    let won = u32::from(game.position().has_won(game.rules(), Green));
    let mut referee = start(&root, game.clone());
    referee.submit(Intent::Open(Box::new(play("free", "")))).unwrap();
    referee.submit(Intent::Open(Box::new(game))).unwrap();
    let records = Records::load(&folder(&root)).unwrap();
    assert_eq!(
        (records.names["小明"].games, records.names["小明"].wins, records.colours[&Red].games),
        (4, 2 + won, 3)
    );
    assert_eq!(recent(&root).len(), 1);
}
