//! A position as numbers for the network, seen from the colour that is up.

use super::lone::Lone;
use crate::engine::Position;
use crate::rules::{Colour, HOME, Item, Rules, Step, ThirdSix, place_of};
use arrayvec::ArrayVec;

/// Measures of each colour. The first three are its lead and the near and far danger that it is in.
pub(super) const MEASURES: usize = 12;

/// Colours are in slots: the one that is up, then the others as they follow round the board.
#[derive(Clone)]
pub(super) struct Inputs {
    pub measures: [[f32; MEASURES]; 4],
    /// One index for each unfinished piece, by slot and place, and one for who is up.
    pub marks: ArrayVec<u16, 17>,
}

/// The danger to a piece that stands still, from one opposing piece.
#[derive(Clone, Copy, Default)]
struct Threat {
    /// The rolls that capture it now, one bit each.
    rolls: u8,
    /// The chance that one of the two rolls after that does.
    later: f32,
}

pub(super) struct Features {
    places: usize,
    /// By colour: the one that has its seat in the usual game, on which the network was trained.
    usual: [Colour; 4],
    /// By the colour that is up, and by colour.
    slots: [[usize; 4]; 4],
    /// By failed launches so far: the turns of waiting that the mercy rule has already counted off.
    mercy_worth: Vec<f32>,
    turns_left: Vec<f32>,
    remote_worth: Vec<f32>,
    /// By place: the turns that a capture would cost.
    at_stake: Vec<f32>,
    /// By the hunter's quarter turns from its prey, the prey's place and the hunter's place.
    threats: [Vec<Threat>; 4],
}

impl Features {
    pub fn new(rules: &Rules) -> Self {
        let lone = Lone::new(rules);
        let turns_left = lone.turns_left();
        let left = |step: Step| turns_left[usize::from(place_of(step))];
        let at_stake =
            (HOME..=rules.goal()).map(|step| left(rules.after_capture(step)) - left(step)).collect();
        let mut threats: [Vec<Threat>; 4] = Default::default();
        for &prey in rules.colours() {
            for hunter in rules.opponents(prey) {
                let table = &mut threats[quarters(rules, prey, hunter)];
                if table.is_empty() {
                    *table = (HOME..=rules.goal())
                        .flat_map(|step| threats_to(rules, &lone, hunter, (prey, step)))
                        .collect();
                }
            }
        }
        let usual = usual_colours(rules);
        Self {
            places: turns_left.len(),
            usual,
            slots: usual.map(|turn| usual.map(|colour| slot(rules, turn, colour))),
            mercy_worth: mercy_worth(rules),
            remote_worth: lone.remote_worth(&turns_left),
            turns_left,
            at_stake,
            threats,
        }
    }

    pub fn mark_count(&self) -> usize {
        4 * self.places + 4
    }

    /// By colour.
    pub fn slots(&self, turn: Colour) -> [usize; 4] {
        self.slots[turn.index()]
    }

    pub fn of(&self, rules: &Rules, position: &Position, turn: Colour) -> Inputs {
        let mut inputs = Inputs { measures: [[0.0; MEASURES]; 4], marks: ArrayVec::new() };
        inputs.marks.push((4 * self.places + self.usual[turn.index()].index()) as u16);
        let mut active: [ArrayVec<usize, 4>; 4] = Default::default();
        for piece in rules.pieces() {
            // Someone who has finished is no more a rival for the next place than one who never left
            // home, and that the network has seen.
            let step = if position.is_placed(piece.colour()) { rules.home() } else { position.step(piece) };
            if step != rules.goal() {
                active[piece.colour().index()].push(usize::from(place_of(step)));
            }
        }
        let left = Colour::FOUR.map(|colour| {
            let places = || active[colour.index()].iter();
            let saved = places()
                .filter(|_| position.item(colour) == Some(Item::Remote))
                .map(|&place| self.remote_worth[place]);
            let waited = self.mercy_worth.get(usize::from(position.failed_launches(colour))).unwrap_or(&0.0);
            places().map(|&place| self.turns_left[place]).sum::<f32>() - saved.fold(0.0, f32::max) - waited
        });
        let side_left = |colour: Colour| (left[colour.index()] + left[rules.partner(colour).index()]) / 2.0;
        let sides = || rules.colours().iter().map(|&colour| side_left(colour));
        let mean = sides().sum::<f32>() / rules.colours().len() as f32;
        let least = sides().fold(f32::MAX, f32::min);
        // A lead counts against how much can still change, which shrinks towards the end.
        let scale = 1.0 / ((least + 1.0).sqrt() + 0.05 * least);
        let (near, far, menace) = self.dangers(rules, position, &active);
        let whole_way = self.turns_left[usize::from(place_of(rules.home()))].max(1.0);
        let pieces = f32::from(rules.house.pieces);
        for &colour in rules.colours() {
            let (index, slot) = (colour.index(), self.slots(turn)[colour.index()]);
            let own = &active[index];
            inputs.marks.extend(own.iter().map(|&place| (slot * self.places + place) as u16));
            let owed = f32::from(position.owes(colour));
            inputs.measures[slot] = [
                soften((mean - left[index] - owed) * scale),
                soften(near[index] * scale * 2.0),
                soften(far[index] * scale * 2.0),
                soften(menace[index] * scale * 2.0),
                (left[index] / (whole_way * pieces)).min(2.0),
                own.iter().filter(|&&place| place == 0).count() as f32 / pieces,
                1.0 - own.len() as f32 / pieces,
                owed,
                f32::from(position.item(colour) == Some(Item::Remote)),
                f32::from(position.item(colour) == Some(Item::Shield)),
                (own.iter().map(|&place| self.turns_left[place]).fold(0.0, f32::max) / whole_way).min(2.0),
                4.0 / (4.0 + left[index]),
            ];
        }
        inputs
    }

    /// By colour: the turns it can expect to lose to the next roll and to later ones, and to cost others.
    fn dangers(
        &self,
        rules: &Rules,
        position: &Position,
        active: &[ArrayVec<usize, 4>; 4],
    ) -> ([f32; 4], [f32; 4], [f32; 4]) {
        let (mut near, mut far, mut menace) = ([0.0; 4], [0.0; 4], [0.0; 4]);
        for &prey in rules.colours().iter().filter(|&&prey| position.item(prey) != Some(Item::Shield)) {
            for hunter in rules.opponents(prey).filter(|&hunter| !position.is_placed(hunter)) {
                let table = &self.threats[quarters(rules, prey, hunter)];
                for &place in active[prey.index()].iter().filter(|&&place| place > 0) {
                    let threats =
                        active[hunter.index()].iter().map(|&from| table[place * self.places + from]);
                    let (rolls, later) = threats.fold((0, 0.0), |(rolls, later), threat| {
                        (rolls | threat.rolls, later + threat.later)
                    });
                    let loss = self.at_stake[place] * rolls.count_ones() as f32 / 6.0;
                    near[prey.index()] += loss;
                    menace[hunter.index()] += loss;
                    far[prey.index()] += self.at_stake[place] * later;
                }
            }
        }
        let (sixes, mut at_risk) = position.sixes();
        if let Some(turn) =
            position.turn().filter(|_| sixes > 0 && rules.house.third_six == ThirdSix::AllHome)
        {
            at_risk = rules.pieces_of(turn).fold(0, |bits, piece| bits | piece.bit());
        }
        for piece in crate::rules::Piece::each(at_risk).filter(|&piece| position.step(piece) != rules.goal())
        {
            let left = |step: Step| self.turns_left[usize::from(place_of(step))];
            near[piece.colour().index()] +=
                (left(rules.home()) - left(position.step(piece))) / if sixes == 2 { 6.0 } else { 36.0 };
        }
        (near, far, menace)
    }
}

/// Keeps order and sign, and stops a runaway lead from swamping the other inputs.
fn soften(value: f32) -> f32 {
    value / (1.0 + value.abs() / 3.0).sqrt()
}

/// On a road all colours meet alike, so one table serves.
fn quarters(rules: &Rules, prey: Colour, hunter: Colour) -> usize {
    if rules.board.shape.is_road() { 0 } else { slot(rules, prey, hunter) }
}

/// By colour: the usual colour that stands in for it, so that one network serves any choice of colours.
fn usual_colours(rules: &Rules) -> [Colour; 4] {
    let (shape, mut chosen) = (rules.board.shape, rules.colours().to_vec());
    // On a square, the empty corner should come last, as it usually does.
    let follows_gap = |colour: &Colour| !rules.colours().contains(&Colour::FOUR[(colour.index() + 3) % 4]);
    if !shape.is_road() {
        let first = chosen.iter().position(follows_gap).unwrap_or(0);
        chosen.rotate_left(first);
    }
    let mut usual = [Colour::Red; 4];
    for (colour, &stand_in) in chosen.iter().zip(shape.colours(chosen.len())) {
        usual[colour.index()] = stand_in;
    }
    usual
}

fn mercy_worth(rules: &Rules) -> Vec<f32> {
    let (most, fails) = (rules.house.mercy.0, 1.0 - rules.house.launch.rolls().count() as f32 / 6.0);
    let wait = |failed: u8| (1..=most - failed).map(|more| fails.powi(more.into())).sum::<f32>();
    (0..=most).map(|failed| wait(0) - wait(failed)).collect()
}

fn slot(rules: &Rules, turn: Colour, colour: Colour) -> usize {
    // Turn order on a road is red, green, yellow, blue.
    const ROAD_SEAT: [usize; 4] = [0, 2, 3, 1];
    if rules.board.shape.is_road() {
        let players = rules.colours().len();
        (ROAD_SEAT[colour.index()] + players - ROAD_SEAT[turn.index()]) % players
    } else {
        (colour.index() + 4 - turn.index()) % 4
    }
}

/// By the hunter's place.
fn threats_to(rules: &Rules, lone: &Lone, hunter: Colour, prey: (Colour, Step)) -> Vec<Threat> {
    let steps = || HOME..rules.goal();
    let rolls: Vec<u8> = steps().map(|step| lone.hits((hunter, step), prey)).collect();
    let one_roll_later = |chances: &[f32]| -> Vec<f32> {
        let after_a_miss = |(step, hits): (Step, &u8)| {
            let misses = (1..).zip(lone.next_steps(step)).filter(|(face, _)| hits >> face & 1 == 0);
            misses.filter_map(|(_, next)| chances.get(usize::from(place_of(next)))).sum::<f32>() / 6.0
        };
        steps().zip(&rolls).map(after_a_miss).collect()
    };
    let second =
        one_roll_later(&rolls.iter().map(|rolls| rolls.count_ones() as f32 / 6.0).collect::<Vec<_>>());
    let third = one_roll_later(&second);
    let threats = (0..rolls.len())
        .map(|place| Threat { rolls: rolls[place], later: second[place] + third[place] / 2.0 });
    threats.chain([Threat::default()]).collect()
}
