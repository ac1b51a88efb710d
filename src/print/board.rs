//! The board's sheet. With no engine at the table, every cell says its number and how far it carries.

use super::Printer;
use super::cards::pile_mark;
use crate::picture::{BoardMap, Form, Landmark};
use crate::rules::{Carry, Colour, Draft, Step};
use crate::text::say;
use emath::{Pos2, Rect, Vec2, vec2};
use maud::{Markup, PreEscaped, html};

/// In thousandths of the page's width.
const ROAD: Vec2 = vec2(1000.0, 622.0);
const SQUARE: Vec2 = Vec2::splat(680.0);

pub(super) fn map_of(board: &Draft) -> BoardMap {
    let size = if board.shape.is_road() { ROAD } else { SQUARE };
    BoardMap::new(Form::of(board), board.shape, Rect::from_min_size(Pos2::ZERO, size))
}

impl Printer<'_> {
    pub(super) fn board_sheet(&self) -> Markup {
        if self.map.form.is_road() {
            html! { section.sheet.whole { (self.title()) (self.board()) } }
        } else {
            html! { section.sheet.whole.square { (self.board()) aside { (self.title()) (self.brief_legend()) } } }
        }
    }

    /// Each quarter has a strip of its neighbours, to be glued under them.
    pub(super) fn poster_sheets(&self) -> Markup {
        const OVERLAP: f32 = 8.0;
        let half = self.map.frame.size() / 2.0;
        let quarters = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)];
        html! {
            @for (quarter, number) in quarters.into_iter().zip(1..) {
                @let (corner, size) = (quarter * (half - Vec2::splat(OVERLAP)), half + Vec2::splat(OVERLAP));
                section.sheet.quarter {
                    p { (say!(self.language, "print-quarter", game = self.name(), number = number)) }
                    svg viewBox={ (corner.x) " " (corner.y) " " (size.x) " " (size.y) } role="img" aria-label=(self.name()) {
                        svg x=(corner.x) y=(corner.y) width=(size.x) height=(size.y)
                            viewBox={ (corner.x) " " (corner.y) " " (size.x) " " (size.y) } {
                            use href="#whole-board" {}
                            path.fold d={ "M" (half.x) " 0V" (2.0 * half.y) "M0 " (half.y) "H" (2.0 * half.x) } {}
                        }
                    }
                }
            }
        }
    }

    fn board(&self) -> Markup {
        let size = self.map.frame.size();
        html! {
            svg.board viewBox={ "0 0 " (size.x) " " (size.y) } role="img" aria-label=(self.name()) {
                use href="#whole-board" {}
            }
        }
    }

    /// Whichever sheets show the board, they refer to this.
    pub(super) fn board_definition(&self) -> Markup {
        let (board, map) = (&self.rules.board, &self.map);
        let plain: Vec<Step> = map.plain_steps(board).filter(|_| map.form.is_road()).collect();
        let landmarks = map.landmarks(board);
        html! {
            svg.definitions aria-hidden="true" { defs { svg #whole-board width=(map.frame.width()) height=(map.frame.height()) {
                (PreEscaped(map.svg_with_toys(board)))
                @for &Landmark { sprite, centre, size, facing, .. } in &landmarks { (self.art.at(sprite, centre, size, facing)) }
                @for step in plain { (label("number", map.centre(Colour::Red, step), map.cell * 0.36, &(step + 1).to_string())) }
                @for landmark in &landmarks { (self.tile_labels(map, landmark.step)) (self.pile_label(landmark)) }
                @for &colour in map.route_colours() { (self.start_label(colour)) }
                @for (colour, hangar) in Colour::FOUR.into_iter().zip(map.hangars.into_iter().flatten()) {
                    @let plate = BoardMap::name_plate(hangar);
                    (label("number", plate.center(), plate.height() * 0.62, &self.language.colour(colour)))
                }
            } } }
        }
    }

    fn pile_label(&self, landmark: &Landmark) -> Markup {
        let mark = self.rules.tile_at(landmark.step).and_then(|kind| pile_mark(&self.rules.board, kind));
        let (centre, radius) = (landmark.centre + Vec2::splat(landmark.size * 0.34), landmark.size * 0.24);
        html! {
            @if let Some((tint, letter)) = mark {
                circle class={ "pile tint-" (tint) } cx=(centre.x) cy=(centre.y) r=(radius) {}
                (label("number", centre, radius * 1.45, &letter))
            }
        }
    }

    fn start_label(&self, colour: Colour) -> Markup {
        let (start, cell) = (self.map.centre(colour, 0), self.map.cell);
        let side = if start.y > self.map.frame.bottom() - cell { -1.0 } else { 1.0 };
        let drop = if self.map.form.is_road() { 0.36 } else { 0.55 * side };
        label(
            "start",
            start + vec2(0.0, drop * cell),
            (cell * 0.3).clamp(13.0, 18.0),
            &say!(self.language, "print-start"),
        )
    }

    fn tile_labels(&self, map: &BoardMap, step: Step) -> Markup {
        let Some(tile) = self.rules.tile_at(step).filter(|_| map.form.is_road()) else { return html! {} };
        let carry = tile.effect.carry().map(|carry| match carry {
            Carry::By(by @ ..0) => ("back", format!("−{}", -by)),
            Carry::By(by) => ("on", format!("+{by}")),
            Carry::To(to) | Carry::FlightTo(to) => {
                (if to < step { "back" } else { "on" }, format!("→{}", to + 1))
            }
        });
        let (centre, cell) = (map.centre(Colour::Red, step), map.cell);
        html! {
            (label("number", centre + vec2(-0.33, -0.36) * cell, cell * 0.2, &(step + 1).to_string()))
            @if let Some((class, text)) = carry { (label(class, centre + vec2(0.24, 0.33) * cell, cell * 0.27, &text)) }
        }
    }
}

pub(super) fn label(class: &str, centre: Pos2, size: f32, text: &str) -> Markup {
    let number = |value: f32| format!("{value:.1}");
    html! { text class=(class) x=(number(centre.x)) y=(number(centre.y + size * 0.36)) font-size=(number(size)) { (text) } }
}
