//! The seating and the messages, with no sockets. `tests/phones/` plays the page itself in a browser.

mod cards;
mod children;
mod evenings;
mod people;
mod presents;

use super::request::{Refusal, Request};
use super::seating::{Seating, Whereabouts, moment_of};
use super::*;
use crate::ai::Random;
use crate::game::{Game, Level, Player};
use crate::picture::Sprite;
use crate::referee::{Intent, Plan, Policy, Services};
use crate::rules::Colour::{Blue, Green, Red, Yellow};
use crate::store::pass::{Pass, PassFile, Phone};
use crate::testing::{boards, play, rules, with_random_house_rules};
use crate::text::Language;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::Value;

const SEED: u64 = 8_675_309_123_456;

struct Table {
    referee: Referee,
    seating: Seating,
    broadcast: Broadcast,
    /// The tokens of the phones that are away.
    away: Vec<String>,
    folder: Folder,
    root: tempfile::TempDir,
}

impl Table {
    fn of(intent: Intent) -> Self {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::new(Some(root.path().to_owned()));
        let referee = Referee::new(Services::in_memory(), Policy::default());
        let (seating, broadcast) = (Seating::new(Pass::new(), folder.clone()), Broadcast::default());
        let mut table = Self { referee, seating, broadcast, away: Vec::new(), folder, root };
        table.submit(intent);
        table
    }

    fn follow(&mut self) {
        let away: Vec<Phone> = self.away.iter().map(|token| Phone::with_token(token)).collect();
        let whereabouts =
            |phone: &Phone| if away.contains(phone) { Whereabouts::Away } else { Whereabouts::Here };
        self.seating.follow(self.referee.view(), whereabouts);
        self.seating.name_seats(&mut self.referee);
    }

    fn with(game: Game) -> Self {
        Self::of(Intent::Open(Box::new(game)))
    }

    fn submit(&mut self, intent: Intent) {
        self.referee.submit(intent).unwrap();
        self.follow();
    }

    fn ask(&mut self, phone: &str, request: Request) -> std::result::Result<(), Refusal> {
        let outcome = self.seating.serve(&mut self.referee, &Phone::with_token(phone), &request, true);
        self.follow();
        outcome
    }

    fn sit(&mut self, phone: &str, seat: Colour, name: &str) -> std::result::Result<(), Refusal> {
        self.ask(phone, Request::Sit { seat, name: name.to_owned(), pilot: None, keeps_name: false })
    }

    fn tap(&self, act: &str) -> Request {
        Request::Act { act: act.to_owned(), moment: moment_of(self.referee.view().game()) }
    }

    fn act(&mut self, phone: &str, act: &str) -> std::result::Result<(), Refusal> {
        self.ask(phone, self.tap(act))
    }

    fn seats_of(&self, phone: &str) -> Vec<Colour> {
        self.seating.pass.seats_of(&Phone::with_token(phone)).collect()
    }

    /// The board's message and the table's.
    fn messages(&mut self, language: Language) -> [String; 2] {
        let wishes = OwnerWishes { stretch: 1.0, may_start_next: true };
        self.broadcast.follow(self.referee.view(), &self.seating, wishes);
        let shown = self.broadcast.messages().unwrap();
        [&shown.board.message, &shown.table].map(|message| message.get(language).to_string())
    }

    fn you(&mut self, phone: &str) -> Value {
        self.messages(Language::English);
        let you = self.broadcast.messages().unwrap().you(&Phone::with_token(phone)).get(Language::English);
        serde_json::from_str(&you).unwrap()
    }

    fn shown(&mut self) -> Value {
        serde_json::from_str(&self.messages(Language::English)[1]).unwrap()
    }
}

#[test]
fn a_phone_acts_once_and_only_for_its_own_seat() {
    let mut table = Table::with(Game::new(rules("free 3"), SEED));
    table.submit(Intent::Reseat(Yellow, Player::Computer(Level::Normal)));
    table.sit("ann", Red, "").and(table.sit("bo", Green, "")).unwrap();
    for seat in [Red, Yellow, Blue] {
        assert_eq!(table.sit("bo", seat, "Thief"), Err(Refusal::SeatTaken));
    }
    assert_eq!(table.ask("bo", Request::Leave { seat: Red }), Err(Refusal::NotYourSeat));
    assert_eq!(
        [table.act("bo", "roll"), table.act("watcher", "roll")],
        [(); 2].map(|()| Err(Refusal::NotYourSeat))
    );
    assert!(["6", "swap", "again", "finish", ""].iter().all(|act| table.act("ann", act).is_err()));
    assert!(
        table.referee.view().game().plays().is_empty()
            && table.referee.view().game().seats().names().next().is_none()
    );

    let tap = table.tap("roll");
    assert_eq!([table.ask("ann", tap.clone()), table.ask("ann", tap.clone())], [Ok(()), Err(Refusal::Stale)]);
    table.submit(Intent::Undo);
    assert_eq!(table.ask("ann", tap), Err(Refusal::Stale));
}

#[test]
fn a_name_that_is_refused_leaves_the_seat_free() {
    let mut table = Table::with(play("free", "1"));
    for name in ["绿方", "a\u{1}b", &"长".repeat(17)] {
        assert!(matches!(table.sit("ann", Red, name), Err(Refusal::Refused(_))), "{name}");
    }
    assert!(table.seats_of("ann").is_empty());
}

#[test]
fn a_phone_is_sent_the_water_pistols_own_act() {
    let mut table =
        Table::of(Intent::NewGame(Plan::new(rules("free head-start=red:10,green:20")).with_real_die()));
    table.shown();
    table.submit(Intent::Play(crate::Decision::Act(crate::testing::action("1"))));
    let beats = table.shown()["beats"].clone();
    let mut pictures = Vec::new();
    pictures_in(&beats, &mut pictures);
    assert!(pictures.contains(&"splash".to_owned()) && !pictures.contains(&"ball".to_owned()));
    for beat in beats.as_array().unwrap() {
        let frames = beat["lastFrame"].as_u64().unwrap() as usize + 1;
        assert!(
            beat["tracks"]
                .as_object()
                .unwrap()
                .values()
                .all(|track| track.as_array().unwrap().len() == frames)
        );
    }
}

/// Run it with `KEEP=1` to write the file anew.
#[test]
fn the_pages_types_are_those_of_the_messages() {
    use ts_rs::TS;
    let config = ts_rs::Config::new();
    let enums = [
        Colour::decl,
        Reaction::decl,
        Request::decl,
        request::NextGame::decl,
        request::HangarVisit::decl,
        request::Deed::decl,
        messages::ToPage::decl,
        messages::Shape::decl,
    ];
    let all = enums.map(|declare| declare(&config)).into_iter().chain(messages::declarations(&config));
    let heading = "// Made from ../messages.rs by `KEEP=1 cargo test --lib pages_types`.\n\n".to_owned();
    let tidy = |it: String| it.split_whitespace().collect::<Vec<_>>().join(" ").replace("/** * ", "/** ");
    let wanted = all.fold(heading, |text, declaration| format!("{text}export {}\n", tidy(declaration)));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/page/messages.d.ts");
    if std::env::var_os("KEEP").is_some() {
        std::fs::write(path, &wanted).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap().replace('\r', ""), wanted);
}

#[test]
fn a_real_die_is_entered_and_computers_are_finished_from_a_phone() {
    let rules = rules("free 3 ending=places head-start=red:98");
    let mut table = Table::of(Intent::NewGame(Plan::new(rules.clone()).with_real_die()));
    table.sit("ann", Red, "").unwrap();
    assert_eq!(table.shown()["offer"]["buttons"].as_array().unwrap().len(), 6);
    assert_eq!([table.act("ann", "roll").is_ok(), table.act("ann", "3").is_ok()], [false, true]);
    table.submit(Intent::Reseat(Green, Player::Computer(Level::Easy)));
    assert_eq!([table.act("watcher", "2").is_ok(), table.act("ann", "2").is_ok()], [false, true]);

    let computer = Player::Computer(Level::Easy);
    table
        .submit(Intent::NewGame(Plan::new(rules).with_player(Green, computer).with_player(Yellow, computer)));
    table.act("ann", "roll").and(table.act("ann", "finish")).unwrap();
    assert_eq!(table.shown()["ending"]["winners"][0], "red");
}

fn pictures_in(message: &Value, found: &mut Vec<String>) {
    match message {
        Value::Array(items) => items.iter().for_each(|item| pictures_in(item, found)),
        Value::Object(fields) => {
            found.extend(
                ["picture", "face"].iter().filter_map(|&key| Some(fields.get(key)?.as_str()?.to_owned())),
            );
            fields.values().for_each(|field| pictures_in(field, found));
        }
        _ => {}
    }
}

#[test]
fn any_game_is_played_by_its_messages_alone_which_never_hold_the_seed() {
    let mut random = Random::seed_from_u64(5);
    let (mut pictures, mut ended) = (Vec::new(), 0);
    for (board, players) in boards().iter().cycle().zip([2, 3, 4, 4].into_iter().cycle()).take(21) {
        let rules = with_random_house_rules(board, players, &mut random);
        let mut table = Table::with(Game::new(rules.clone(), SEED));
        rules.colours().iter().for_each(|&seat| table.sit(seat.word(), seat, "").unwrap());
        for _ in 0..150 {
            let texts = table.messages(*Language::ALL.choose(&mut random).unwrap());
            let secrets = [SEED, table.referee.view().game().id()].map(|number| number.to_string());
            assert!(
                texts
                    .iter()
                    .all(|text| !text.contains("\\u00") && secrets.iter().all(|it| !text.contains(it)))
            );
            let messages: [Value; 2] = texts.map(|text| serde_json::from_str(&text).unwrap());
            messages.iter().for_each(|message| pictures_in(message, &mut pictures));
            let (shown, position) = (&messages[1], table.referee.view().game().position());
            let steps =
                shown["still"]["pieces"].as_array().unwrap().iter().map(|piece| piece["step"].as_i64());
            assert!(steps.eq(rules.pieces().map(|piece| Some(position.step(piece).into()))));
            let Some(seat) = shown["offer"]["seat"].as_str() else {
                ended += usize::from(shown["ending"]["mayPlayAgain"] == true);
                break;
            };
            let buttons =
                shown["offer"]["buttons"].as_array().unwrap().iter().filter_map(|it| it["act"].as_str());
            let acts: Vec<&str> =
                buttons.chain((shown["offer"]["mayRoll"] == true).then_some("roll")).collect();
            // The game itself checks the usual deck, so a phone cannot say that it was right.
            let withheld = usize::from(table.referee.view().question().is_some());
            assert_eq!(acts.len() + withheld, table.referee.view().choices().len());
            table.act(seat, acts.choose(&mut random).unwrap()).unwrap();
        }
    }
    pictures.sort();
    pictures.dedup();
    assert!(ended > 0 && pictures.iter().all(|name| Sprite::named(name).is_some()), "{pictures:?}");
}

#[test]
fn a_move_is_played_out_once_and_its_roll_is_no_news_until_the_die_stops() {
    let mut table = Table::with(play("free", "2 1"));
    assert_eq!(table.shown()["beats"], serde_json::json!([]));
    table.submit(Intent::Play(crate::Decision::Roll));
    let shown = table.shown();
    let (throw, flight) = (&shown["beats"][0], &shown["beats"][1]);
    let newest_roll =
        shown["log"].as_array().unwrap().iter().rfind(|row| row["sign"]["kind"] == "face").unwrap();
    assert!(throw["throw"][0] == "red" && throw["still"]["told"] == newest_roll["first"]);
    assert_eq!(flight["tracks"]["r1"][0][0], throw["still"]["pieces"][0]["pose"][0]);
    table.submit(Intent::Undo);
    assert_eq!(table.shown()["beats"], serde_json::json!([]));
}

#[test]
fn the_sample_passes_give_their_link_and_their_seat_back_and_a_newer_one_is_left_alone() {
    let samples = [
        include_str!("../../../tests/data/v1/phones.toml"),
        include_str!("../../../tests/data/v2/phones.toml"),
    ];
    let mut table = Table::of(Intent::NewGame(Plan::new(rules("free")).with_names(&[Some("小梅")]).unwrap()));
    let (folder, path) = (table.folder.clone(), table.root.path().join("phones/1.toml"));
    for sample in samples {
        crate::files::write_own(&path, sample).unwrap();
        let (_, pass) = PassFile::open(&folder, 1, Resume::Yes).unwrap();
        assert_eq!(PhoneUrl::at(([192, 168, 1, 5], 1).into(), &pass).short, "192.168.1.5:1/048213");
        assert_ne!(PassFile::open(&folder, 1, Resume::No).unwrap().1.secret, pass.secret);
        table.seating = Seating::new(pass, folder.clone());
        table.follow();
        assert_eq!(table.seats_of("the-token-of-a-phone"), [Red]);
        assert_eq!(table.you("the-token-of-a-phone")["me"]["name"], "小梅");
    }
    let (_, pass) = PassFile::open(&folder, 1, Resume::Yes).unwrap();
    assert!(PassFile::open(&folder, 2, Resume::Yes).unwrap().0.keep(&pass));
    assert_eq!(std::fs::read_to_string(path.with_file_name("2.toml")).unwrap(), samples[1]);

    std::fs::write(&path, samples[1].replace("format = 2", "format = 3")).unwrap();
    assert_eq!(PassFile::open(&folder, 1, Resume::Yes).err().unwrap().kind(), crate::ErrorKind::Newer);
    std::fs::write(&path, samples[1].replace("00112233445566778899aabb", "")).unwrap();
    assert_eq!(PassFile::open(&folder, 1, Resume::Yes).unwrap().1.secret.len(), 24);
}

#[test]
fn the_page_is_sent_the_words_that_it_uses_and_no_others() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/page")).unwrap();
    let page: String = folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let words = broadcast::words(Language::English).words;
    for marker in ["say(\"", "data-text=\"", "data-label=\"", "\"web-"] {
        for (at, _) in page.match_indices(marker) {
            let key = page[at..].split('"').nth(1).unwrap();
            assert!(words.contains_key(key) || key.is_empty(), "{key} is not sent");
        }
    }
    for key in words.keys() {
        assert!(
            page.contains(&format!("\"{}\"", key.trim_start_matches("web-")))
                || page.contains(&format!("\"{key}\"")),
            "{key}"
        );
    }
}

#[test]
fn a_public_address_is_read_as_a_browser_would_and_the_longest_fits_a_code() {
    let link = |text: &str| text.parse().map(|url: PublicUrl| PhoneUrl::public(&url, &Pass::new()));
    assert!(link("HTTPS://Example.org:443/chess/").unwrap().url.starts_with("https://example.org/chess/"));
    assert!(link("http://example.org:81").unwrap().short.starts_with("example.org:81/"));
    assert!(link(&format!("https://example.org/{}", "a".repeat(180))).unwrap().squares().len() > 21);
    let long = format!("https://example.org/{}", "a".repeat(181));
    for bad in [
        "example.org",
        "ftp://example.org",
        "https://a@example.org",
        "https://a;b/",
        "https://example.org/?a",
        &long,
    ] {
        assert_eq!(link(bad).unwrap_err().key(), "error-public-url", "{bad}");
    }
}
