//! What the computer says to the page. Scripts read these too, so a field is never taken away or changed.
//!
//! `page/messages.d.ts` is made from them. Lengths are in the board's own square of 400.

use super::request::Reaction;
use crate::picture::Pilot;
use crate::present::Finale;
use crate::rules::{Colour, Difficulty, Preset};
use serde::Serialize;
use std::collections::BTreeMap;

macro_rules! messages {
    ($($(#[$meta:meta])* struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty),+ $(,)? })+) => {
        $(
            #[derive(Clone, Serialize)]
            #[cfg_attr(test, derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            $(#[$meta])*
            pub(super) struct $name { $($(#[$field_meta])* pub $field: $type),+ }
        )+

        #[cfg(test)]
        pub(super) fn declarations(config: &ts_rs::Config) -> Vec<String> {
            vec![$(<$name as ts_rs::TS>::decl(config)),+]
        }
    };
}

/// Parts of a sentence, each with its colour if it is a name. The page never takes one for markup.
pub(super) type Rich = Vec<(Option<Colour>, String)>;
pub(super) type Point = [f32; 2];
/// Left, top, width and height.
pub(super) type Rect = [f32; 4];
/// Its x, y, size, lift, heading and bank. Angles are in radians, clockwise from the right.
pub(super) type Pose = [f32; 6];
/// Its start and length in seconds, and its first and last MIDI pitch.
pub(super) type Tone = [f32; 4];
pub(super) type Roll = (Colour, u8);
/// A name under `art/`.
type Picture = &'static str;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum ToPage {
    Board(Box<Board>),
    Table(Box<Table>),
    Reaction(Bubble),
    You {
        seats: Vec<Colour>,
        me: Option<Me>,
        /// The owners whose hangars it may open.
        hangars: Vec<String>,
    },
    /// The answer to `hangar`.
    Hangar(Box<Hangar>),
    Refused {
        why: &'static str,
        text: String,
    },
    Pong,
}

impl ToPage {
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Shape {
    /// Its numbers are x, y, width, height, angle and opacity.
    Picture,
    /// Its width, and then the x and y of each point.
    Line,
    /// As a line, but it thins out.
    Trail,
    /// Its x, y, radius and width.
    Ring,
    /// Its x, y, radius and opacity.
    Disc,
}

messages! {
    struct Board {
        key: String,
        title: String,
        backdrop: [String; 2],
        rim: String,
        frame: Rect,
        cell: f32,
        corner: u8,
        landmarks: Vec<Landmark>,
        numbers: Vec<(i16, Point)>,
        homes: Vec<Home>,
        legend: Vec<LegendLine>,
        rules: Vec<Rich>,
        tiles: Vec<Tiles>,
        /// The faces of the die that bring a question.
        asks: Vec<u8>,
        /// The x, y and size of each piece of scenery that answers a touch. Its play is under `toys/`.
        toys: Vec<[f32; 3]>,
        /// A place's welcome.
        tune: Vec<Tone>,
 /// Whether each pilot is seen riding their plane.
 has_riders: bool,
    }
    /// Each frame of each part. While toys play, the board's picture is the one under `bare/`.
    struct ToyPlay { parts: Vec<Effect>, last_frame: u16, milliseconds: u32, sound: Vec<Tone> }
    /// Every cell that has one kind of tile, and what that does.
    struct Tiles { picture: Picture, text: String, cells: Vec<Point> }
    struct Landmark { picture: Picture, at: Point, size: f32, facing: f32 }
    struct Home {
        colour: Colour,
        rect: Rect,
        /// Set for a hangar's name plate, and not for an apron.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        name: Option<String>,
    }
    struct LegendLine { picture: Picture, text: String }

    struct Table {
        moment: String,
        seats: Vec<Seat>,
        may_rename: bool,
        beats: Vec<Beat>,
        still: Still,
        /// Whether the last roll is still being played.
        is_mid_move: bool,
        offer: Option<Offer>,
        task: Option<Task>,
        /// Of the phones that have the seat that is up, only this person's may play.
        only_for: Option<String>,
        /// A question. It has no back until it has been turned over.
        card: Option<Card>,
        /// While it is set, the table is shown only as far as has been counted.
        count: Option<Count>,
        may_finish: bool,
        trouble: Option<String>,
        ending: Option<Ending>,
        log: Vec<Row>,
        people: Vec<Relative>,
        /// The latest. It is new when its id is.
        notice: Option<Notice>,
        /// Who has asked to change places with whom.
        swaps: Vec<[Colour; 2]>,
        /// A seat of the phone that may send `undo`.
        undoer: Option<Colour>,
        /// Set while a phone with a seat may send `next`.
        menu: Option<Menu>,
    }
    /// Who a phone is.
    struct Me {
        /// A guest has none.
        name: Option<String>,
        #[cfg_attr(test, ts(type = "string"))]
        pilot: Pilot,
        portrait: Picture,
        /// Where they sit in this game, whoever plays for them.
        seat: Option<Colour>,
        may_rename: bool,
        /// Another phone is only playing their seat for them, so they can take it back.
        may_return: bool,
        /// Why the phone is only watching.
        aside: Option<String>,
    }
    /// Someone of the household. Unlike a face or a picture, a portrait or an image is fetched only when shown.
    struct Relative { id: u32, name: String, portrait: Picture, is_on_phone: bool }
    struct Notice { id: u32, picture: Picture, text: Rich }
    struct Menu {
        games: Vec<Game>,
        presets: Vec<PresetButton>,
        entrants: Vec<Entrant>,
        /// The keys of those who are in this game.
        playing: Vec<String>,
        /// Whether the little rules were asked for, whoever plays.
        is_little: bool,
        modes: Vec<ModeButton>,
    }
    struct Game {
        /// Its picture is under `game/`.
        key: String,
        title: String,
        about: String,
        /// None if the household has rules of its own for it.
        #[cfg_attr(test, ts(type = "string | null"))]
        preset: Option<Preset>,
        /// Whether those have a number of rounds.
        is_together: bool,
        is_current: bool,
        /// Set for a stop of the tour.
        postcard: Option<Picture>,
    }
    struct PresetButton {
        #[cfg_attr(test, ts(type = "string"))]
        preset: Preset,
        image: Picture,
        text: String,
    }
    struct ModeButton {
        /// None for a race.
        #[cfg_attr(test, ts(type = "string | null"))]
        together: Option<Difficulty>,
        image: Picture,
        text: String,
        is_current: bool,
    }
    struct Entrant {
        key: String,
        name: String,
        portrait: Picture,
        is_on_phone: bool,
        is_computer: bool,
        is_repeatable: bool,
        is_little: bool,
    }
    struct Seat {
        colour: Colour,
        name: String,
        face: Picture,
        /// Whether a person at this table plays it.
        is_open: bool,
        /// Whether a phone may sit here: it has none, or its own is away.
        is_free: bool,
        is_away: bool,
        is_named: bool,
        is_crew: bool,
        /// Whether it is nobody's, or its person has left, so that anyone may take their place.
        is_vacant: bool,
        may_move_here: bool,
        note: String,
        team: Option<bool>,
        /// Whose hangar its face opens, and whether a present waits there.
        owner: Option<String>,
        has_present: bool,
    }
    struct Offer {
        seat: Colour,
        /// A real die is thrown for a computer player by whoever likes.
        is_for_anyone: bool,
        may_roll: bool,
        question: Rich,
        buttons: Vec<Button>,
        /// The roll that is to be played, while a plane is being picked.
        rolled: Option<u8>,
        may_hint: bool,
        hint: Option<Hint>,
        /// Set while the seat's phone is away: the words for `stand-in`.
        stand_in_label: Option<Rich>,
        /// A seat of the phone that is playing this roll for them.
        stand_in: Option<Colour>,
    }
    /// It has no button while it is being worked out.
    struct Hint { act: Option<String>, reason: Rich }
    struct Button {
        act: String,
        label: String,
        caption: Rich,
        signs: Vec<Sign>,
        piece: Option<String>,
        number: Option<u8>,
        landing: Option<Point>,
        tag: Option<Tag>,
        /// Whether it spends a remote-control die.
        is_remote: bool,
        /// The path, the landing and whoever would be hit.
        way: Vec<Figure>,
        /// Where each plane that it moves would end.
        endings: Vec<Point>,
    }
    /// What ties a button to its plane.
    struct Tag { colour: String, picture: Picture }
    struct Figure { shape: Shape, picture: Option<Picture>, colour: String, numbers: Vec<f32> }
    struct Task {
        /// What `done` answers, in place of the table's moment.
        moment: String,
        /// Its place in the log.
        record: usize,
        colour: Colour,
        face: Picture,
        picture: Picture,
        title: Rich,
        text: String,
        back: Option<String>,
        /// Set while it has a back that has not been turned up.
        turn: Option<CardButton>,
    }
    struct Card {
        /// What its acts answer, in place of the table's moment.
        moment: String,
        colour: Colour,
        face: Picture,
        title: Rich,
        front: String,
        image: Option<Picture>,
        copies: u8,
        choices: Vec<CardChoice>,
        /// If so, `number:42` answers it.
        takes_number: bool,
        back: Option<String>,
        remark: Option<LegendLine>,
        buttons: Vec<CardButton>,
        /// The seconds that are left, and that there were.
        timer: Option<[f32; 2]>,
    }
    /// Once the card is turned, the right one is marked true, and another that was picked false.
    struct CardChoice { letter: char, text: String, act: Option<String>, mark: Option<bool> }
    struct CardButton { act: String, image: Picture, label: String }
    struct Count {
        /// Its place in the log.
        record: usize,
        seat: Colour,
        /// Every cell of the plane's route, and which of them is next.
        route: Vec<Point>,
        next: usize,
        counted: Vec<(u8, Point)>,
        /// The next cell's, and the last one's.
        number: u8,
        cells: u8,
        label: String,
        /// The acts for the next cell, and for all that are left.
        one_more: String,
        all: String,
    }
    struct Ending {
        winners: Vec<Colour>,
        title: Rich,
        podium: Vec<Step>,
        may_play_again: bool,
        #[cfg_attr(test, ts(type = "string"))]
        finale: Finale,
        postcard: Option<Keepsake>,
 scenery: Option<Picture>,
        /// Set if `fly-on` leads there.
        next_stop: Option<Keepsake>,
    }
    struct Step { place: usize, colour: Colour, face: Picture, name: String, honour: String, wins: usize, gifts: Vec<Gift> }
    /// It has its present's word until it is opened.
    struct Gift { owner: String, wrapped: Option<&'static str>, keepsake: Keepsake }
    struct Keepsake { image: Picture, name: String }

    struct Hangar {
        owner: String,
        title: String,
        colour: Colour,
        looks: Looks,
        /// The presents that wait to be opened.
        wrapped: Vec<&'static str>,
        shelves: Vec<Vec<Shelved>>,
        stickers: Vec<Sticker>,
        postcards: Vec<Earned>,
        badges: Vec<Earned>,
        /// The newest pages, once every present has been given.
        album: Option<Vec<AlbumPage>>,
        /// Set in answer to `unwrap`.
        unwrapped: Option<Unwrapped>,
        words: BTreeMap<&'static str, String>,
    }
    struct Looks { portrait: Picture, plane: Picture, trail: Option<Picture>, die: Option<Picture> }
    struct Shelved { present: &'static str, keepsake: Keepsake, is_owned: bool, is_worn: bool }
    /// Its spot is in thousandths of the page.
    struct Sticker { present: &'static str, keepsake: Keepsake, spot: [u16; 2] }
    struct Earned { keepsake: Keepsake, is_owned: bool }
    struct AlbumPage { title: String, pilots: Vec<(usize, Colour, Keepsake)> }
    struct Unwrapped { present: &'static str, keepsake: Keepsake, looks: Looks, extras: Vec<Keepsake>, spoken: String }
    struct Row { first: usize, sign: Sign, text: Rich }
    struct Sign {
        /// One of emblem, detail, not, victim, plane, face, cells and loss.
        kind: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        picture: Option<Picture>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        colour: Option<Colour>,
        number: Option<i16>,
    }

    struct Still {
        turn: Option<Colour>,
        /// Whoever is up, or still has a task to do.
        lit: Option<Colour>,
        heading: Option<Rich>,
        pieces: Vec<Piece>,
        players: Vec<Player>,
        news: Option<Caption>,
        roll: Option<Roll>,
        /// Rows of the log that begin before this may be shown.
        told: usize,
        sky: Option<Sky>,
        /// What lies over the planes at rest, and under them.
        marks: Vec<Figure>,
 marks_under: Vec<Figure>,
    }
    struct Sky {
        strip: Rect,
        colours: [String; 3],
        backdrop: [String; 2],
        figures: Vec<Figure>,
        sun: Figure,
        rounds_left: u8,
        text: String,
    }
    struct Caption { signs: Vec<Sign>, title: Rich, detail: Rich }
    struct Piece {
        id: String,
        colour: Colour,
        step: i16,
        pose: Pose,
        /// How many planes the one on top of a pile stands for.
        pile: usize,
        is_retired: bool,
        has_pin: bool,
    }
    struct Player {
        colour: Colour,
        face: Picture,
        status: String,
        /// The status in a figure or two.
        brief: String,
        more: Vec<String>,
        progress: f32,
        marks: Vec<Picture>,
        /// This evening's.
        wins: usize,
        item: Option<LegendLine>,
        /// Set if their plane is in costume, and if their die has pips of its own.
        plane: Option<Picture>,
        pip: Option<Picture>,
    }

    struct Beat {
        milliseconds: u32,
        still: Still,
        throw: Option<Roll>,
        /// By piece: its pose in each frame. The frames are evenly spread, from the beat's start to its end.
        tracks: BTreeMap<String, Vec<Pose>>,
        last_frame: u16,
        effects: Vec<Effect>,
        /// The effects' pictures in brief.
        flashes: Vec<Flash>,
    }
    struct Effect {
        shape: Shape,
        picture: Option<Picture>,
        /// A picture's colours are multiplied by it.
        colour: String,
        is_under_planes: bool,
        first_frame: u16,
        /// The shape's numbers, in each frame that it is seen in.
        frames: Vec<Vec<f32>>,
    }
    struct Flash { picture: Picture, way: [Point; 2], during: [f32; 2], size: f32 }

    struct Bubble { picture: Picture, face: Option<Picture>, seat: Option<Colour>, name: Option<String>, text: String }
    struct Words { words: BTreeMap<&'static str, String>, reactions: Vec<ReactionButton>, pilots: Vec<PilotButton> }
    struct PilotButton {
        #[cfg_attr(test, ts(type = "string"))]
        pilot: Pilot,
        portrait: Picture,
        text: String,
    }
    struct ReactionButton { reaction: Reaction, picture: Picture, text: String }
}
