//! What stays the same through a game: the board's picture, what stands on it, and the rules.

use super::InBoth;
use super::parts::{figure, point, rect, rich, rounded};
use crate::game::{Game, digest};
use crate::picture::{
    BoardMap, Contrast, Form, Landmark, Look, PlacedToy, Placer, Sprite, Stamp, TOY_SECONDS,
};
use crate::present::{Presenter, Timeline, Tune};
use crate::referee::View;
use crate::rules::{Board, Colour, HOME, Rules, TileKind};
use crate::text::{KeyLine, Language, Narrator};
use crate::web::messages::{self as page, ToPage};
use axum::body::Bytes;
use emath::{Pos2, Rect, pos2, vec2};

/// Every board is laid out in one square, which suits a phone held either way.
const SQUARE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(400.0, 400.0));
/// Above a road, for the planes that have yet to take off.
const APRON: f32 = 34.0;
const GAP: f32 = 6.0;
/// Above all else, in a game that is played together.
pub(super) const SKY: Rect = Rect::from_min_max(pos2(-3.0, -3.0), pos2(403.0, 27.0));

pub(in crate::web) struct PageBoard {
    /// The picture's name, which follows from its contents.
    pub key: String,
    pub svg: Bytes,
    board: Board,
    pub message: InBoth,
    map: BoardMap,
    aprons: [Rect; 4],
    look: &'static Look,
}

impl PageBoard {
    pub(super) fn of(game: &Game) -> Self {
        let (rules, board) = (game.rules(), &game.rules().board);
        let room = SQUARE.with_min_y(top(rules) + if has_aprons(rules) { APRON + GAP } else { 0.0 });
        let (map, aprons) = (BoardMap::new(Form::of(board), board.shape, room), aprons(rules));
        let svg = map.svg_with_toys(board);
        let key = hex::encode(&digest("board", &[svg.as_bytes()])[..8]);
        let message =
            InBoth::of(|language| ToPage::Board(Box::new(message(game, language, &map, &aprons, &key))));
        Self { key, svg: svg.into(), board: board.clone(), message, map, aprons, look: Look::of(board) }
    }

    /// The picture without its toys.
    pub fn bare_svg(&self) -> String {
        self.map.svg(&self.board, Contrast::Usual)
    }

    pub fn toys_in_json(&self) -> String {
        const LAST_FRAME: u16 = 36;
        let play = |placed: PlacedToy| {
            let frames = |part: usize| {
                let stamps = (0..=LAST_FRAME)
                    .filter_map(|frame| placed.stamps(f32::from(frame) / f32::from(LAST_FRAME)).nth(part));
                stamps.map(|stamp| figure(&stamp.into()).numbers).collect()
            };
            let part = |(index, stamp): (usize, Stamp)| {
                let page::Figure { shape, picture, colour, .. } = figure(&stamp.into());
                page::Effect {
                    shape,
                    picture,
                    colour,
                    is_under_planes: true,
                    first_frame: 0,
                    frames: frames(index),
                }
            };
            page::ToyPlay {
                parts: placed.stamps(0.0).enumerate().map(part).collect(),
                last_frame: LAST_FRAME,
                milliseconds: (TOY_SECONDS * 1000.0) as u32,
                sound: placed
                    .toy
                    .sound
                    .slides()
                    .iter()
                    .map(|&[start, length, from, to, _]| [start, length, from, to])
                    .collect(),
            }
        };
        serde_json::json!(self.map.toys(&self.board).into_iter().map(play).collect::<Vec<_>>()).to_string()
    }

    pub(super) fn presenter<'a>(
        &'a self,
        view: View<'a>,
        timeline: &'a Timeline,
        language: Language,
    ) -> Presenter<'a> {
        Presenter {
            game: view.game(),
            view: Some(view),
            timeline,
            faces: view.faces_at(timeline.moment(view.game())),
            away: [false; 4],
            language,
            placer: Placer { map: &self.map, rules: view.game().rules(), aprons: &self.aprons },
            look: self.look,
            // A page that wants less motion skips the beats.
            reduced_motion: false,
        }
    }
}

/// For a game's card: its ground and its cells.
pub(in crate::web) fn thumbnail(board: &Board) -> String {
    BoardMap::new(Form::of(board), board.shape, SQUARE).svg_with_toys(board)
}

fn top(rules: &Rules) -> f32 {
    if rules.is_together() { SKY.bottom() + GAP + 2.0 } else { 0.0 }
}

fn has_aprons(rules: &Rules) -> bool {
    rules.board.shape.is_road() && rules.home() == HOME
}

/// By colour, side by side in turn order.
fn aprons(rules: &Rules) -> [Rect; 4] {
    let pitch = (SQUARE.width() + GAP) / rules.colours().len() as f32;
    Colour::FOUR.map(|colour| {
        let seat = rules.colours().iter().position(|&other| other == colour).unwrap_or(0);
        Rect::from_min_size(pos2(pitch * seat as f32, top(rules)), vec2(pitch - GAP, APRON))
    })
}

fn message(game: &Game, language: Language, map: &BoardMap, aprons: &[Rect; 4], key: &str) -> page::Board {
    let (rules, narrator) = (game.rules(), Narrator::new(language, game));
    let (board, look) = (&rules.board, Look::of(&rules.board));
    let landmark = |Landmark { sprite, centre, size, facing, .. }: Landmark| page::Landmark {
        picture: sprite.name(),
        at: point(centre),
        size: rounded(size),
        facing: rounded(facing.angle()),
    };
    let numbered = map.plain_steps(board).filter(|&step| map.is_numbered(step));
    let home = |&colour: &Colour| {
        let plate = map.hangars.map(|hangars| BoardMap::name_plate(hangars[colour.index()]));
        let place = plate.or(has_aprons(rules).then_some(aprons[colour.index()]))?;
        Some(page::Home { colour, rect: rect(place), name: plate.map(|_| narrator.name(colour)) })
    };
    let entry = |line: KeyLine<'_>| page::LegendLine {
        picture: Sprite::in_legend(board.shape, line.kind).name(),
        text: line.text,
    };
    let tiles = |kind: &TileKind| {
        let on_route = |&colour: &Colour| kind.steps.iter().map(move |&step| point(map.centre(colour, step)));
        page::Tiles {
            picture: Sprite::in_legend(board.shape, kind).name(),
            text: language.legend_under(kind, &rules.house),
            cells: map.route_colours().iter().flat_map(on_route).collect(),
        }
    };
    page::Board {
        tiles: board.painted().map(tiles).collect(),
        key: key.to_owned(),
        title: language.label(rules.name()).to_owned(),
        backdrop: look.backdrop.map(|colour| colour.to_string()),
        rim: look.rim.to_string(),
        frame: rect(map.frame),
        cell: rounded(map.cell),
        corner: if map.form == Form::Cross { 6 } else { 12 },
        landmarks: map.landmarks(board).into_iter().map(landmark).collect(),
        numbers: numbered.map(|step| (step + 1, point(map.centre(Colour::Red, step)))).collect(),
        homes: rules.colours().iter().filter_map(home).collect(),
        legend: language.key_to(board, &rules.house).into_iter().map(entry).collect(),
        asks: rules.house.ask.faces().collect(),
        has_riders: map.has_riders(),
        toys: map.toys(board).iter().map(|toy| [toy.centre.x, toy.centre.y, toy.size].map(rounded)).collect(),
        tune: Tune::own_to(board)
            .into_iter()
            .flat_map(|tune| tune.melody(0))
            .map(|it| [it.start, it.length, it.pitch.into(), it.pitch.into()].map(rounded))
            .collect(),
        rules: narrator.rulebook().iter().map(rich).collect(),
    }
}
