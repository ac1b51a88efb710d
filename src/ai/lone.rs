//! How one piece fares on an empty board. Estimates and the workshop's warnings both start here.

use crate::engine::{Action, Cause, Event, Outcome, Position};
use crate::rules::{Colour, HOME, Piece, Rules, Step, place_of};

/// Stands for "never" in sums of turns.
const MOST_TURNS: f32 = 2000.0;

#[derive(Clone, Copy, Default)]
struct Hop {
    to: Step,
    /// 0 if the player rolls again, 2 if a turn is missed.
    turns: f32,
}

pub(super) struct Lone {
    rules: Rules,
    piece: Piece,
    /// By place and roll.
    hops: Vec<[Hop; 6]>,
}

impl Lone {
    pub fn new(rules: &Rules) -> Self {
        let mut lone =
            Self { rules: rules.lone(), piece: Piece::of(rules.colours()[0], 0), hops: Vec::new() };
        lone.hops =
            (HOME..rules.goal()).map(|step| [1, 2, 3, 4, 5, 6].map(|face| lone.hop(step, face))).collect();
        lone
    }

    /// A position with only these pieces on the board, and the first one's colour up.
    fn only(&self, pieces: &[(Piece, Step)]) -> Position {
        let mut position = Position::opening(&self.rules);
        self.rules.pieces().for_each(|piece| position.put(piece, self.rules.goal()));
        pieces.iter().for_each(|&(piece, step)| position.put(piece, step));
        position.with_turn(pieces[0].0.colour())
    }

    fn hop(&self, from: Step, face: u8) -> Hop {
        let mut position = self.only(&[(self.piece, from)]);
        let mut turns = 1.0;
        position.play(&self.rules, Action::Roll(face), |event| {
            if let Event::RollAgain { .. } = event {
                turns = 0.0;
            } else if let Event::Tile { outcome: Outcome::MissTurn(_), .. } = event {
                turns = 2.0;
            }
        });
        Hop { to: position.step(self.piece), turns }
    }

    /// Where each roll leads from a step short of the goal.
    pub fn next_steps(&self, from: Step) -> [Step; 6] {
        self.hops[usize::from(place_of(from))].map(|hop| hop.to)
    }

    /// By place: the turns that a piece can expect to need from there.
    pub fn turns_left(&self) -> Vec<f32> {
        let mut left = vec![0.0; self.hops.len() + 1];
        for _ in 0..2000 {
            let mut change: f32 = 0.0;
            for (place, hops) in self.hops.iter().enumerate().rev() {
                let mean =
                    hops.iter().map(|hop| hop.turns + left[usize::from(place_of(hop.to))]).sum::<f32>() / 6.0;
                change = change.max(mean.min(MOST_TURNS) - left[place]);
                left[place] = mean.min(MOST_TURNS);
            }
            if change < 1e-4 {
                break;
            }
        }
        left
    }

    /// By place: the turns saved by choosing the next roll.
    pub fn remote_worth(&self, left: &[f32]) -> Vec<f32> {
        let best = |hops: &[Hop; 6]| {
            hops.iter().map(|hop| hop.turns + left[usize::from(place_of(hop.to))]).fold(f32::MAX, f32::min)
        };
        self.hops.iter().zip(left).map(|(hops, left)| (left - best(hops)).max(0.0)).collect()
    }

    /// The rolls, one bit each, with which the hunter would capture the prey.
    pub fn hits(&self, hunter: (Colour, Step), prey: (Colour, Step)) -> u8 {
        let position = self.only(&[hunter, prey].map(|(colour, step)| (Piece::of(colour, 0), step)));
        let mut rolls = 0;
        for face in 1..=6 {
            position.clone().play(&self.rules, Action::Roll(face), |event| {
                if event.is_capture() {
                    rolls |= 1 << face;
                }
            });
        }
        rolls
    }

    /// The steps that a piece can reach and from which it can never finish, and whether its start is one.
    pub fn dead_ends(&self) -> (Vec<Step>, bool) {
        let goal = self.rules.goal();
        let ends = |step: Step| self.reachable_from(step).contains(&goal);
        let starts = || self.rules.pieces().map(|piece| Position::opening(&self.rules).step(piece));
        let mut dead: Vec<Step> = Vec::new();
        for step in starts().chain([self.rules.home()]).flat_map(|start| self.reachable_from(start)) {
            if !dead.contains(&step) && !ends(step) {
                dead.push(step);
            }
        }
        let hopeless = starts().all(|start| dead.contains(&start));
        (dead, hopeless)
    }

    fn reachable_from(&self, start: Step) -> Vec<Step> {
        let mut seen = [false; 256];
        let mut found = Vec::new();
        let mut open = vec![start];
        while let Some(step) = open.pop() {
            if !std::mem::replace(&mut seen[usize::from(place_of(step))], true) {
                found.push(step);
                if step != self.rules.goal() {
                    open.extend(self.next_steps(step));
                }
            }
        }
        found
    }

    /// The tiles that throw a piece back when it rolls from `from`.
    pub fn setbacks_from(&self, from: Step) -> Vec<Step> {
        let mut tiles = Vec::new();
        for face in 1..=6 {
            self.only(&[(self.piece, from)]).play(&self.rules, Action::Roll(face), |event| {
                if let Event::Moved { from, to, cause: Cause::Tile { .. }, .. } = event
                    && to <= from
                {
                    tiles.push(from);
                }
            });
        }
        tiles
    }
}
