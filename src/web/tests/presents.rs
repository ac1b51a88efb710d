//! The tour and its presents, from a phone.

use super::*;
use crate::household::{SeatChange, SetupChange};
use crate::picture::Pilot;
use crate::referee::HouseholdIntent;
use crate::web::request::{Deed, HangarVisit};

fn visit(owner: &Value, deed: Option<Deed>, present: &Value) -> HangarVisit {
    let present = present.as_str().map(|word| word.parse().unwrap());
    HangarVisit { owner: owner.as_str().unwrap().to_owned(), deed, present, spot: None }
}

#[test]
fn a_phone_opens_and_wears_only_its_own_present_and_flies_on() {
    let mut table = Table::with(Game::new(rules("tour-1 head-start=red:30"), SEED));
    table.sit("ann", Red, "Ann").and(table.sit("bo", Green, "")).unwrap();
    assert_eq!(table.shown()["still"]["news"]["title"][0][1], "New: Tailwind");
    assert!(table.act("ann", "fly-on").is_err() && table.act("ann", "roll").is_ok());
    let gift = table.shown()["ending"]["podium"][0]["gifts"][0].clone();
    let deed = |deed: Deed| visit(&gift["owner"], Some(deed), &gift["wrapped"]);
    for phone in ["bo", "watcher"] {
        assert_eq!(table.ask(phone, Request::Hangar(deed(Deed::Unwrap))), Err(Refusal::NotYourSeat));
    }
    assert_eq!(table.you("bo")["hangars"], serde_json::json!(["guest frog"]));

    table.ask("ann", Request::Hangar(deed(Deed::Unwrap))).unwrap();
    let answer = broadcast::hangar(&mut table.referee, &deed(Deed::Unwrap), Language::English).unwrap();
    let extras = serde_json::json!(answer)["unwrapped"]["extras"].to_string();
    assert!(extras.contains("A postcard from The Great Wall") && extras.contains("New badge"), "{extras}");
    assert!(table.shown()["ending"]["podium"][0]["gifts"][0]["wrapped"].is_null());

    table.ask("ann", Request::Hangar(deed(Deed::Wear))).unwrap();
    let shown = table.shown();
    let stops = shown["menu"]["games"].as_array().unwrap().iter().filter(|game| !game["postcard"].is_null());
    assert_eq!(stops.count(), 2);
    table.act("bo", "fly-on").unwrap();
    let shown = table.shown();
    assert_eq!(Language::English.label(table.referee.view().game().rules().name()), "Panda Bamboo");
    assert!(shown["seats"][0]["face"].as_str().unwrap().ends_with(gift["wrapped"].as_str().unwrap()));
    assert_eq!((table.seats_of("ann"), table.seats_of("bo")), (vec![Red], vec![Green]));
    assert_eq!([0, 1].map(|seat| shown["seats"][seat]["hasPresent"] == true), [false, true]);
}

/// The fox has just won the first stop, on a phone and with no name.
fn foxs_podium() -> Table {
    let mut table = Table::with(Game::new(rules("tour-1 head-start=red:30"), SEED));
    table.sit("child", Red, "").and(table.sit("grandpa", Green, "")).unwrap();
    table.act("child", "roll").unwrap();
    table
}

fn presents_at(table: &Table, seat: Colour) -> usize {
    let view = table.referee.view();
    view.household().collection(view.owners_at(seat)[0]).gifts.len()
}

#[test]
fn a_guest_who_gives_her_name_at_the_podium_keeps_her_things_however_the_next_game_begins() {
    for (pilot, act) in [(None, "fly-on"), (Some(Pilot::Rabbit), "fly-on"), (None, "again")] {
        let mut table = foxs_podium();
        table.ask("child", Request::Meet { name: "朵朵".to_owned(), pilot }).unwrap();
        assert_eq!(table.you("child")["hangars"], serde_json::json!(["person 1"]));
        assert!(table.you("child")["me"]["aside"].is_null());
        assert_eq!(table.shown()["ending"]["podium"][0]["gifts"][0]["owner"], "person 1");
        table.act("grandpa", act).unwrap();
        assert_eq!(table.referee.view().game().seats()[Red].name.as_deref(), Some("朵朵"));
        assert_eq!((table.seats_of("child"), table.seats_of("grandpa")), (vec![Red], vec![Green]));
        assert_eq!([Red, Green].map(|seat| presents_at(&table, seat)), [1, 1]);
    }
}

#[test]
fn a_guest_keeps_her_animal_and_her_things_when_someone_else_picks_it() {
    let mut table = foxs_podium();
    table.act("child", "fly-on").unwrap();
    table.ask("grandpa", Request::Meet { name: "Grandpa".to_owned(), pilot: Some(Pilot::Fox) }).unwrap();
    let grandpas = Plan::new(rules("tour-1")).with_names(&[None, Some("Grandpa")]).unwrap();
    for plan in [Plan::new(rules("tour-1")), grandpas] {
        table.submit(Intent::NewGame(plan));
        assert_eq!((table.referee.view().pilot_at(Red), presents_at(&table, Red)), (Some(Pilot::Fox), 1));
    }
}

#[test]
fn a_name_typed_in_new_game_goes_on_with_the_guests_game_on_the_table() {
    let untouched = Table::with(Game::new(rules("tour-1"), SEED));
    let mut flown_on = foxs_podium();
    flown_on.act("child", "fly-on").unwrap();
    for (mut table, presents) in [(untouched, 0), (flown_on, 1)] {
        table.submit(HouseholdIntent::OpenSetup.into());
        for change in [SeatChange::Name("Mei".to_owned()), SeatChange::Pilot(Pilot::Rabbit)] {
            table.submit(SetupChange::Seat(0, change).into());
        }
        let game = Box::new(table.referee.view().game().clone());
        table.submit(HouseholdIntent::KeepSetupFor(game).into());
        let view = table.referee.view();
        assert_eq!(view.game().seats()[Red].name.as_deref(), Some("Mei"));
        assert_eq!((view.pilot_at(Red), presents_at(&table, Red)), (Some(Pilot::Rabbit), presents));
    }
}
