//! The buttons of whoever is up. Every page gets them, and only that seat's shows them.

use super::parts::{point, rich, signs as signs_of};
use super::table::Scene;
use crate::engine::{Action, Due, Position};
use crate::game::Decision;
use crate::picture::{Sign, signs};
use crate::referee::Awaited;
use crate::rules::Colour;
use crate::text::{Offer, Rich};
use serde_json::{Value, json};

impl Scene<'_> {
    pub fn offer(self) -> Option<Value> {
        let Awaited::Person(seat) = self.view.awaited() else { return None };
        let (narrator, position) = (self.narrator(), self.view.game().position());
        let decisions: Vec<Decision> = self.view.choices().iter().map(|choice| choice.decision()).collect();
        let offers = narrator.offers(&position);
        let button = |&decision: &Decision| match decision {
            Decision::Roll => None,
            Decision::Act(Action::Roll(face)) => {
                Some(self.face_button(seat, face, narrator.decision(&position, decision)))
            }
            Decision::Act(action) => {
                offers.iter().find(|it| it.action == action).map(|it| self.button(&position, it))
            }
        };
        Some(json!({
            "seat": seat,
            "isForAnyone": !self.view.is_person_here(seat),
            "mayRoll": decisions.contains(&Decision::Roll),
            "question": rich(narrator.short_question(&position)),
            "buttons": decisions.iter().filter_map(button).collect::<Value>(),
        }))
    }

    /// For what a real die has shown.
    fn face_button(self, seat: Colour, face: u8, label: Rich) -> Value {
        json!({
            "act": Action::Roll(face).to_string(),
            "label": label.to_string(),
            "caption": [],
            "signs": signs_of(self.staging, &[Sign::Face(seat, face)]),
        })
    }

    fn button(self, position: &Position, offer: &Offer) -> Value {
        let (placer, pair) = (
            self.placer(),
            signs::of_choice(self.rules(), position, offer.action, &offer.moves, &offer.events),
        );
        let landing = offer.moves.first().map(|&(piece, step)| {
            let pose =
                if placer.is_retired(step) { placer.on_cell(piece, step) } else { placer.spot(piece, step) };
            point(pose.ground)
        });
        // The plane that the button names can be tapped on the board too.
        let piece = if let Action::Piece(piece) = offer.action { Some(piece) } else { None };
        let number = match offer.action {
            Action::Piece(own) if position.due() == Some(Due::Piece) => Some(own.number()),
            Action::Remote(face) => Some(face),
            Action::Piece(_) | Action::Roll(_) | Action::Swap | Action::Stay | Action::Bomb => None,
        };
        json!({
            "act": offer.action.to_string(),
            "label": offer.text.to_string(),
            "caption": rich(offer.caption.clone()),
            "signs": signs_of(self.staging, &[pair.deed, pair.result].concat()),
            "piece": piece.map(|piece| piece.to_string()),
            "number": number,
            "landing": landing.filter(|_| number.is_some()),
        })
    }
}
