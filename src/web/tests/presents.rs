//! The tour and its presents, from a phone.

use super::*;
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
