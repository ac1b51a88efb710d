//! A choice in plain words, each option with its outcome.

use super::{Narrator, Rich, say};
use crate::engine::{Action, Cause, Due, Event, Outcome, Position};
use crate::rules::{Effect, HOME, Piece, Step};

pub(crate) struct Offer {
    pub action: Action,
    /// The digit that picks it.
    pub key: u8,
    pub text: Rich,
    /// Each piece that it would move, and where that piece would end.
    pub moves: Vec<(Piece, Step)>,
}

impl Narrator<'_> {
    pub fn question(self, position: &Position) -> Rich {
        let tile = position.open_tile(self.rules);
        let key = match (position.due(), tile.map(|kind| self.rules.kind(kind).effect)) {
            (Some(Due::Piece), _) => "ask-piece",
            (Some(Due::Choice), Some(Effect::Swap)) => "ask-swap",
            (Some(Due::Choice), _) => "ask-wheel",
            (Some(Due::Target), _) => "ask-target",
            _ => "ask-remote",
        };
        let who = position.turn().map(|colour| self.who(colour)).unwrap_or_default();
        say!(
            self.language,
            key,
            who = who,
            face = position.open_roll(),
            tile = tile.map_or("", |kind| self.tile(kind))
        )
        .into()
    }

    pub fn offers(self, position: &Position) -> Vec<Offer> {
        position
            .choices(self.rules)
            .into_iter()
            .zip(1..)
            .map(|(action, number)| self.offer(position, action, number))
            .collect()
    }

    fn offer(self, position: &Position, action: Action, number: u8) -> Offer {
        let language = self.language;
        let mut after = *position;
        let mut moved: Vec<Piece> = Vec::new();
        let mut notes: Vec<String> = Vec::new();
        after.play(self.rules, action, |event| match event {
            Event::Swapped { piece, other, .. } => moved.extend([piece, other]),
            Event::Moved { piece, cause, .. } => {
                if !moved.contains(&piece) {
                    moved.push(piece);
                }
                match cause {
                    Cause::Tile { kind, .. } => notes.push(self.tile(kind).to_owned()),
                    Cause::Captured { .. } | Cause::Overflown { .. } => {
                        notes.push(say!(language, "offer-hits", plane = self.plane(piece)))
                    }
                    _ => {}
                }
            }
            Event::Tile { outcome: Outcome::GiftWithheld, .. } => {}
            Event::Tile { kind, .. } => notes.push(self.tile(kind).to_owned()),
            Event::Shielded { .. } => notes.push(say!(language, "offer-shielded")),
            _ => {}
        });
        let path = |piece: Piece| self.path(position.step(piece), after.step(piece));
        let named_path = |piece: Piece| format!("{} {}", self.plane(piece), path(piece));
        let text = match (action, &moved[..]) {
            (Action::Stay, _) => say!(language, "offer-stay"),
            (Action::Swap | Action::Piece(_), &[own, other]) if position.due() != Some(Due::Piece) => {
                say!(language, "offer-swap", path = path(own), other = named_path(other))
            }
            (Action::Swap, _) => say!(language, "offer-swap-someone"),
            (Action::Bomb, &[target]) => say!(language, "offer-bomb", other = named_path(target)),
            (Action::Bomb, _) => say!(language, "offer-bomb-someone"),
            (Action::Piece(piece), _) if position.due() == Some(Due::Piece) => {
                say!(language, "offer-piece", number = piece.number(), path = path(piece))
            }
            (Action::Piece(target), _) => named_path(target),
            (Action::Remote(face) | Action::Roll(face), &[piece, ..]) => {
                say!(language, "offer-face-path", face = face, path = path(piece))
            }
            (Action::Remote(face) | Action::Roll(face), _) => say!(language, "offer-face", face = face),
        };
        let text = if notes.is_empty() {
            text
        } else {
            say!(language, "offer-with", offer = text, notes = notes.join(&say!(language, "list-comma")))
        };
        let key = match action {
            Action::Piece(piece) if position.due() == Some(Due::Piece) => piece.number(),
            _ => number,
        };
        Offer {
            action,
            key,
            text: text.into(),
            moves: moved.into_iter().map(|piece| (piece, after.step(piece))).collect(),
        }
    }

    /// A square board shows no numbers, so there it is the distance that is told.
    fn path(self, from: Step, to: Step) -> String {
        match to - from {
            _ if self.rules.board.shape.is_road() => {
                format!("{} → {}", self.short_place(from), self.short_place(to))
            }
            _ if from == HOME => say!(self.language, "offer-launch"),
            _ if to == HOME || to == self.rules.goal() => self.towards(to),
            0 => say!(self.language, "offer-no-further"),
            by => self.language.effect(Effect::Move(by)),
        }
    }

    fn short_place(self, step: Step) -> String {
        if step == HOME || step == self.rules.goal() { self.place(step) } else { (step + 1).to_string() }
    }
}
