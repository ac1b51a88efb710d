//! A choice in plain words, each option with its outcome.

use super::{Narrator, Rich, say};
use crate::engine::{Action, Cause, Due, Event, Outcome, Position};
use crate::game::{Choice, Decision};
use crate::rules::{Dilemma, Effect, HOME, Piece, Step};

pub(crate) struct Offer {
    pub action: Action,
    /// The digit that picks it.
    pub key: u8,
    pub text: Rich,
    /// Each piece that it would move, and where that piece would end.
    pub moves: Vec<(Piece, Step)>,
}

impl Narrator<'_> {
    /// What the player who is up is being asked, when that is more than to roll.
    pub fn question(self, position: &Position) -> Rich {
        let tile = position.open_tile(self.rules);
        let key = match position.due() {
            Some(Due::Piece) => "ask-piece",
            Some(Due::Choice) => match position.open_dilemma(self.rules) {
                Some(Dilemma::SwapOrStay) | None => "ask-swap",
                Some(Dilemma::SwapOrBomb) => "ask-wheel",
            },
            Some(Due::Target) => "ask-target",
            Some(Due::Roll) if !position.must_roll() => "ask-remote",
            Some(Due::Roll) | None => return Rich::default(),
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

    /// A decision with its outcome, such as "Swap: you 5 → 7, Red 7 → 5". Empty if it is not open.
    pub fn decision(self, position: &Position, decision: Decision) -> Rich {
        if decision == Decision::Roll {
            return say!(self.language, "roll-die").into();
        }
        if let Decision::Act(Action::Roll(face)) = decision {
            return say!(self.language, "die-face", face = face).into();
        }
        let offer = self.offers(position).into_iter().find(|offer| Decision::Act(offer.action) == decision);
        offer.map(|offer| offer.text).unwrap_or_default()
    }

    /// Every choice but the roll of the die.
    pub(crate) fn offers(self, position: &Position) -> Vec<Offer> {
        let mut offers = Vec::new();
        for choice in Choice::all(self.rules, position) {
            if let (Decision::Act(action), Some(after)) = (choice.decision(), choice.after()) {
                offers.push(self.offer(position, action, after, choice.events(), offers.len() as u8 + 1));
            }
        }
        offers
    }

    /// What is worth knowing about an option, beyond where its pieces end.
    fn remark(self, event: Event) -> Option<String> {
        match event {
            Event::Moved { piece, cause: Cause::Captured { .. } | Cause::Overflown { .. }, .. } => {
                Some(say!(self.language, "offer-hits", plane = self.plane(piece)))
            }
            Event::Tile { outcome: Outcome::GiftWithheld, .. } => None,
            Event::Tile { kind, .. } | Event::Moved { cause: Cause::Tile { kind, .. }, .. } => {
                Some(self.tile(kind).to_owned())
            }
            Event::Shielded { .. } => Some(say!(self.language, "offer-shielded")),
            Event::Rolled { .. } | Event::ThirdSix | Event::Stuck { .. } => None,
            Event::Moved {
                cause:
                    Cause::Launch | Cause::Roll { .. } | Cause::Attacked { .. } | Cause::Crashed | Cause::ThirdSix,
                ..
            } => None,
            Event::Swapped { .. } | Event::Stayed { .. } | Event::Finished { .. } => None,
            Event::RollAgain { .. }
            | Event::Skipped { .. }
            | Event::TurnPassed { .. }
            | Event::Won { .. } => None,
        }
    }

    /// `number` is its place in the list.
    fn offer(
        self,
        position: &Position,
        action: Action,
        after: &Position,
        events: &[Event],
        number: u8,
    ) -> Offer {
        let language = self.language;
        let moved = moved_pieces(events);
        let notes: Vec<String> = events.iter().filter_map(|&event| self.remark(event)).collect();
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
            Action::Piece(_)
            | Action::Roll(_)
            | Action::Remote(_)
            | Action::Swap
            | Action::Stay
            | Action::Bomb => number,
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

/// In the order in which they first move.
fn moved_pieces(events: &[Event]) -> Vec<Piece> {
    let mut moved = Vec::new();
    for &event in events {
        if let Event::Swapped { piece, other, .. } = event {
            moved.extend([piece, other]);
        } else if let Event::Moved { piece, .. } = event
            && !moved.contains(&piece)
        {
            moved.push(piece);
        }
    }
    moved
}
