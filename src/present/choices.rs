//! What the person who is up may do, and where each option would lead.

use super::{Button, Presenter};
use crate::ai::{Precision, Reason};
use crate::engine::{Action, Due, Event, VisibleState};
use crate::game::Decision;
use crate::picture::{Pair, Pose, Sign, signs};
use crate::referee::{Awaited, Hint, View};
use crate::rules::{Colour, HOME, Piece, Step};
use crate::text::{Offer, Rich, say};
use emath::Pos2;

pub(crate) struct Choices {
    pub seat: Colour,
    /// A real die is thrown for a computer player by whoever likes.
    pub is_for_anyone: bool,
    pub question: Rich,
    /// Set while a roll is due.
    pub roll: Option<ChoiceCard>,
    /// With a real die, one of these is pressed instead.
    pub faces: Vec<ChoiceCard>,
    /// All else. While a roll is due, these are the faces of a remote-control die.
    pub options: Vec<ChoiceCard>,
    /// Whether the options are the player's own planes.
    pub picks_own_piece: bool,
    pub advice: Option<Advised>,
}

/// A hint that has been asked for.
#[derive(Clone, Copy)]
pub(crate) struct Advised {
    pub best: Decision,
    pub reason: Reason,
    pub is_rough: bool,
}

pub(crate) struct ChoiceCard {
    pub decision: Decision,
    /// Its place among the options, from 1.
    pub key: Option<u8>,
    pub label: String,
    /// A few words, to go under the picture.
    pub caption: Rich,
    pub picture: Pair,
    /// The plane that it names, which can be pressed on the board too.
    pub piece: Option<Piece>,
    /// A plane's or a face's number, and where that would land.
    pub landing: Option<(u8, Pose)>,
    /// The chance of winning after it, once a hint has been asked for.
    pub chance: Option<f64>,
    moves: Vec<(Piece, Step)>,
    events: Vec<Event>,
}

/// One piece's part in an option.
pub(crate) struct Preview {
    pub colour: Colour,
    /// The way that it would go, leg by leg.
    pub legs: Vec<Vec<Pos2>>,
    /// Where it would end. If somebody stands there now, this is beside them.
    pub end: Pose,
    /// Where it stands now, if it is a rival who would be hit.
    pub hit: Option<Pose>,
}

impl ChoiceCard {
    pub fn button(&self) -> Button {
        Button::Play(self.decision)
    }

    fn plain(decision: Decision, label: String, sign: Sign) -> Self {
        Self {
            decision,
            key: None,
            caption: if decision == Decision::Roll { label.clone().into() } else { Rich::default() },
            label,
            picture: Pair { deed: vec![sign], result: Vec::new() },
            piece: None,
            landing: None,
            chance: None,
            moves: Vec::new(),
            events: Vec::new(),
        }
    }
}

impl Presenter<'_> {
    pub(super) fn choices(self, view: View<'_>) -> Option<Choices> {
        let Awaited::Person(seat) = view.awaited() else { return None };
        let (narrator, position) = (self.narrator(), self.game.position());
        let is_roll_due = position.due() == Some(Due::Roll);
        let face = |face: u8| {
            let decision = Decision::Act(Action::Roll(face));
            ChoiceCard::plain(
                decision,
                narrator.decision(&position, decision).to_string(),
                Sign::Face(seat, face),
            )
        };
        let offers = if view.person_decides() { narrator.offers(&position) } else { Vec::new() };
        let mut options: Vec<ChoiceCard> = offers.into_iter().map(|offer| self.card(offer)).collect();
        let mut roll = is_roll_due
            .then(|| ChoiceCard::plain(Decision::Roll, say!(self.language, "offer-roll"), Sign::Cube(seat)));
        let advice = match view.hint() {
            Hint::Given(advice) if view.person_decides() => {
                options
                    .iter_mut()
                    .chain(&mut roll)
                    .for_each(|card| card.chance = advice.chance_of(card.decision));
                let reason = advice.reason(self.rules(), &position);
                Some(Advised { best: advice.best, reason, is_rough: advice.precision == Precision::Rough })
            }
            Hint::Given(_) | Hint::Coming | Hint::None => None,
        };
        Some(Choices {
            seat,
            is_for_anyone: !view.is_person_here(seat),
            question: narrator.short_question(&position),
            roll,
            faces: (1..=6).filter(|_| is_roll_due && self.game.has_real_die()).map(face).collect(),
            options,
            picks_own_piece: position.due() == Some(Due::Piece),
            advice,
        })
    }

    fn card(self, Offer { action, key, text, caption, events, moves }: Offer) -> ChoiceCard {
        let position = self.game.position();
        let number = match action {
            Action::Piece(own) if position.due() == Some(Due::Piece) => Some(own.number()),
            Action::Remote(face) => Some(face),
            Action::Piece(_) | Action::Roll(_) | Action::Swap | Action::Stay | Action::Bomb => None,
        };
        ChoiceCard {
            decision: Decision::Act(action),
            key: Some(key),
            label: text.to_string(),
            caption,
            picture: signs::of_choice(self.rules(), &position, action, &moves, &events),
            piece: if let Action::Piece(piece) = action { Some(piece) } else { None },
            landing: number.zip(moves.first().map(|&(piece, step)| self.landing(piece, step))),
            chance: None,
            moves,
            events,
        }
    }

    fn landing(self, piece: Piece, step: Step) -> Pose {
        if self.placer.is_retired(step) {
            self.placer.on_cell(piece, step)
        } else {
            self.placer.spot(piece, step)
        }
    }

    /// Each piece that the option would move, the chosen one first. It is worked out only when wanted.
    pub fn preview(self, card: &ChoiceCard) -> impl Iterator<Item = Preview> {
        let (before, rules, placer) = (&self.timeline.visible, self.rules(), self.placer);
        let is_swap = card.events.iter().any(|event| matches!(event, Event::Swapped { .. }));
        card.moves.iter().map(move |&(piece, step)| {
            let (colour, mut end) = (piece.colour(), self.landing(piece, step));
            if rules
                .pieces()
                .any(|other| placer.resting(before, other).ground.distance(end.ground) < end.size * 0.6)
            {
                end.ground.y -= end.size * 0.62;
                end.size *= 0.74;
            }
            let is_rival = before.turn.is_some_and(|turn| !rules.allied(turn, colour));
            let hit =
                (is_rival && step < before.step(piece) && !is_swap).then(|| placer.resting(before, piece));
            let (mut visible, mut legs) = (*before, Vec::new());
            for &event in &card.events {
                if !matches!(event, Event::Moved { to: HOME, .. } | Event::Moved { from: HOME, .. }) {
                    legs.extend(self.leg(&visible, event, piece));
                }
                visible.follow(event);
            }
            Preview { colour, legs, end, hit }
        })
    }

    /// It keeps clear of the plane at either end.
    fn leg(self, visible: &VisibleState, event: Event, piece: Piece) -> Option<Vec<Pos2>> {
        const SAMPLES: u8 = 48;
        let at =
            |sample: u8| self.placer.moving(visible, event, f32::from(sample) / f32::from(SAMPLES), piece);
        let ends = [at(0)?, at(SAMPLES)?];
        let is_clear = |point: &Pos2| ends.iter().all(|end| end.ground.distance(*point) > end.size * 0.5);
        let mut points: Vec<Pos2> =
            (0..=SAMPLES).filter_map(at).map(|pose| pose.ground).filter(is_clear).collect();
        points.dedup_by(|next, kept| next.distance(*kept) < 3.0);
        Some(points)
    }
}
