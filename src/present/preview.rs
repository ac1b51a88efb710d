//! Where the options of a choice would lead, drawn on the board and on their cards.

use super::pointers::{Spot, arc, arrow, burst, clearest_arc};
use super::{ChoiceCard, Mark, Presenter};
use crate::engine::{Event, VisibleState};
use crate::game::Decision;
use crate::picture::{Mood, Rgb, Shades, Sprite, nearest_in, paint_of};
use crate::rules::{HOME, Piece};
use emath::{Pos2, Rect, Vec2, vec2};

/// With more options, their arrows would hide the board.
const MOST_ARROWS: usize = 4;
/// In cells. With less, one corner of a square board looks like another.
const LEAST_CLOSE_UP: f32 = 9.0;

/// The part of the board where an option happens, with marks large enough for a card.
pub(crate) struct CloseUp {
    /// It is square, and of one size for every option.
    pub focus: Rect,
    pub marks: Vec<Mark>,
}

impl Presenter<'_> {
    fn now(self, piece: Piece) -> Spot {
        Spot::of(self.placer.resting(&self.timeline.visible, piece))
    }

    /// Where the first piece that it moves stands, and where that would end.
    fn ends(self, card: &ChoiceCard) -> Option<[Spot; 2]> {
        let &(piece, step) = card.moves.first()?;
        Some([self.now(piece), Spot::of(self.landing(piece, step))])
    }

    /// Those that would be sent back, other than by a swap or by their own move.
    fn victims(self, card: &ChoiceCard) -> impl Iterator<Item = Piece> {
        let (visible, rules) = (&self.timeline.visible, self.rules());
        let is_swap = card.events.iter().any(|event| matches!(event, Event::Swapped { .. }));
        let is_rival =
            move |piece: Piece| visible.turn.is_some_and(|turn| !rules.allied(turn, piece.colour()));
        let hit = card
            .moves
            .iter()
            .filter(move |&&(piece, step)| !is_swap && is_rival(piece) && step < visible.step(piece));
        hit.map(|&(piece, _)| piece)
    }

    /// Each option's tag on its plane and on its landing, an arrow between the two, and a burst on whoever is hit.
    pub fn sketch(self, options: &[ChoiceCard]) -> Vec<Mark> {
        let (unit, frame) = (self.placer.map.resting_size(), self.placer.map.frame);
        let planes: Vec<Spot> = self.rules().pieces().map(|piece| self.now(piece)).collect();
        let landings = self.landings(options, &planes);
        let spots: Vec<Spot> =
            planes.iter().copied().chain(landings.iter().flatten().map(|&(spot, _)| spot)).collect();
        let (mut arrows, mut marks, mut badges, mut taken) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (card, landing) in options.iter().zip(landings) {
            let Some(tag) = card.tag else { continue };
            let mut way = Vec::new();
            if let Some(((to, is_free), [from, _])) = landing.zip(self.ends(card)) {
                // The cards lie in the open country, between the rows of its road.
                let crosses_cards = self
                    .placer
                    .map
                    .fields
                    .iter()
                    .any(|field| field.intersects(Rect::from_two_pos(from.centre, to.centre)));
                if card.piece.is_some() && options.len() <= MOST_ARROWS && !crosses_cards {
                    way = self
                        .beside_road(card, taken.is_empty())
                        .unwrap_or_else(|| clearest_arc([from, to], unit, frame, &spots, &taken));
                    arrows.extend(arrow(
                        &way,
                        tag.hue,
                        unit * if self.placer.map.has_riders() { 0.09 } else { 0.15 },
                    ));
                    taken.extend(way.iter().step_by(2));
                }
                if is_free {
                    marks.extend([
                        to.disc(1.0, Rgb::WHITE),
                        tag.shape.at(to.centre, to.radius * 1.15).tinted(tag.hue).into(),
                    ]);
                }
                marks.extend(to.ring(tag.hue, (unit * 0.1).min(to.radius * 0.25)));
            }
            if let Some(plane) = card.piece.map(|piece| self.now(piece)) {
                // Where the arrow leaves, so that the two are seen as one.
                let side = way.first().map_or(vec2(-1.0, -1.0), |&first| first - plane.centre);
                // A rider's face is above the plane, so the badge goes on a wing.
                let side = if self.placer.map.has_riders() { vec2(side.x.signum(), 0.2) } else { side };
                badges.extend(plane.towards(side, unit * 0.29).badge(tag));
            }
            marks.extend(self.victims(card).map(|victim| burst(self.now(victim), unit)));
        }
        [arrows, marks, badges].concat()
    }

    /// At a place, a way onwards keeps to one side of the road, so that it never crosses the scenery.
    fn beside_road(self, card: &ChoiceCard, is_left: bool) -> Option<Vec<Pos2>> {
        const POINTS: u8 = 32;
        let (map, &(piece, to)) = (self.placer.map, card.moves.first()?);
        let (from, colour) = (self.timeline.visible.step(piece), piece.colour());
        let point = |index: u8| {
            let part = f32::from(index) / f32::from(POINTS);
            let step = emath::lerp(f32::from(from) + 0.5..=f32::from(to) - 0.3, part);
            let aside =
                if is_left { 1.0 } else { -1.0 } * (0.42 + 0.24 * (part * std::f32::consts::PI).sin());
            map.along(colour, step) + map.heading(colour, step).rot90() * aside * map.cell
        };
        (map.has_riders() && from != HOME && to > from + 1).then(|| (0..=POINTS).map(point).collect())
    }

    /// A square on each landing's mark. A click there means that option, whatever plane lies under it.
    pub fn landing_targets(self, options: &[ChoiceCard]) -> Vec<(Decision, Rect)> {
        let planes: Vec<Spot> = self.rules().pieces().map(|piece| self.now(piece)).collect();
        let target = |(card, landing): (&ChoiceCard, Option<(Spot, bool)>)| {
            let (Spot { centre, radius }, _) = landing?;
            Some((card.decision, Rect::from_center_size(centre, Vec2::splat(1.8 * radius))))
        };
        options.iter().zip(self.landings(options, &planes)).filter_map(target).collect()
    }

    /// For under the planes: a frame round each cell on which an option ends.
    pub fn landing_frames(self, options: &[ChoiceCard]) -> Vec<Mark> {
        let frame = |card: &ChoiceCard| {
            let (&(piece, step), tag) =
                card.moves.first().filter(|&&(_, step)| step != HOME).zip(card.tag)?;
            let outline = &self.placer.map.cell_of(piece.colour(), step).outline;
            let points: Vec<Pos2> = outline.iter().chain(&outline[..2]).copied().collect();
            let width = self.placer.map.cell * 0.11;
            Some([(Rgb::WHITE, 1.8 * width), (tag.hue, width)].map(|(colour, width)| Mark::Line {
                points: points.clone(),
                width,
                colour,
            }))
        };
        // A road's cells are too small to show one round a landing.
        options.iter().filter(|_| !self.placer.map.form.is_road()).filter_map(frame).flatten().collect()
    }

    /// Each option's landing, and whether it is a place of its own rather than a ring round those who are hit.
    fn landings(self, options: &[ChoiceCard], planes: &[Spot]) -> Vec<Option<(Spot, bool)>> {
        let unit = self.placer.map.resting_size();
        let mut taken: Vec<Pos2> = planes.iter().map(|plane| plane.centre).collect();
        let landing = |card: &ChoiceCard| {
            let &(piece, step) = card.moves.first().filter(|_| card.tag.is_some())?;
            let centre = self.landing(piece, step).ground;
            let hit = self.victims(card).filter(|&victim| victim != piece).map(|victim| self.now(victim));
            let reach = hit
                .filter(|spot| spot.centre.distance(centre) < unit * 0.7)
                .map(|spot| spot.centre.distance(centre) + spot.radius)
                .reduce(f32::max);
            if let Some(reach) = reach {
                let rings = taken[planes.len()..].iter().filter(|&&other| other == centre).count();
                taken.push(centre);
                return Some((Spot { centre, radius: reach + unit * (0.2 * rings as f32 - 0.04) }, false));
            }
            // On a cell that is taken, it stands where the plane would: beside the others.
            let (direction, _) = self.placer.map.room_for_crowd(piece.colour(), step);
            let clearance =
                |place: Pos2| taken.iter().map(|other| other.distance(place) / unit).fold(0.8, f32::min);
            let places = [0.72, -0.72, 0.0].map(|aside| centre + direction * aside * unit);
            let centre = places
                .into_iter()
                .filter(|&place| self.placer.map.frame.contains(place))
                .max_by(|&one, &other| clearance(one).total_cmp(&clearance(other)))
                .unwrap_or(centre);
            let radius = unit
                * match clearance(centre) {
                    ..0.6 => 0.23,
                    ..0.8 => 0.3,
                    _ => 0.41,
                };
            taken.push(centre);
            Some((Spot { centre, radius }, true))
        };
        options.iter().map(landing).collect()
    }

    /// Where each piece that it moves would end, the first of them first.
    pub fn endings(self, card: &ChoiceCard) -> Vec<Pos2> {
        card.moves.iter().map(|&(piece, step)| self.landing(piece, step).ground).collect()
    }

    /// One for each option that names a plane.
    pub fn close_ups(self, options: &[ChoiceCard]) -> Vec<Option<CloseUp>> {
        let map = self.placer.map;
        let scope = |card: &ChoiceCard| {
            let spots = self.ends(card).into_iter().flatten().chain([self.now(card.piece?)]);
            Some(Rect::from_points(&spots.map(|spot| spot.centre).collect::<Vec<_>>()))
        };
        let widest =
            options.iter().filter_map(scope).map(|scope| scope.size().max_elem()).fold(0.0, f32::max);
        let side = (widest * 1.4)
            .max(if map.has_riders() { 0.5 } else { 1.0 } * LEAST_CLOSE_UP * map.cell)
            .min(map.frame.size().max_elem());
        let unit = side * 0.24;
        let close_up = |card: &ChoiceCard| {
            let (piece, tag) = card.piece.zip(card.tag)?;
            let inside = map
                .frame
                .shrink2((Vec2::splat(side) / 2.0 - Vec2::splat(unit * 0.3)).min(map.frame.size() / 2.0));
            let focus = Rect::from_center_size(nearest_in(inside, scope(card)?.center()), Vec2::splat(side));
            let counter = |piece: Piece, share: f32, rim: Rgb| {
                let spot = Spot { radius: unit * share, ..self.now(piece) };
                let emblem = if map.has_riders() {
                    self.faces.portrait(piece.colour(), Mood::Calm).at(spot.centre, spot.radius * 1.9)
                } else {
                    Sprite::emblem(piece.colour()).at(spot.centre, spot.radius * 1.3)
                };
                [
                    spot.disc(1.0, rim),
                    spot.disc(0.8, Rgb::WHITE),
                    spot.disc(0.72, paint_of(piece.colour())),
                    emblem.into(),
                ]
            };
            let mut marks = Vec::new();
            for victim in self.victims(card).filter(|&victim| victim != piece) {
                marks.extend(counter(victim, 0.42, Rgb::WHITE));
                marks.push(burst(Spot { radius: unit * 0.42, ..self.now(victim) }, unit));
            }
            marks.extend(counter(piece, 0.55, tag.hue));
            if let Some([from, to]) = self.ends(card) {
                let (from, to) = (Spot { radius: unit * 0.5, ..from }, Spot { radius: unit * 0.26, ..to });
                let inwards = (to.centre - from.centre).rot90().dot(focus.center() - from.centre).signum();
                marks.extend(to.ring(tag.hue, unit * 0.11));
                marks.extend(arrow(&arc(from, to, inwards * unit * 0.9, 0.5), tag.hue, unit * 0.15));
            }
            Some(CloseUp { focus, marks })
        };
        options.iter().map(close_up).collect()
    }

    /// For the option that is pointed at: the way that each piece would go, leg by leg, and its ghost at the end.
    pub fn whole_way(self, card: &ChoiceCard) -> Vec<Mark> {
        let unit = self.placer.map.resting_size();
        let (mut arrows, mut marks) = (Vec::new(), Vec::new());
        for (index, &(piece, step)) in card.moves.iter().enumerate() {
            let hue = card.tag.filter(|_| index == 0).map_or(Shades::of(piece.colour()).name, |tag| tag.hue);
            let mut visible = self.timeline.visible;
            for &event in &card.events {
                // A plane that has finished goes back to its hangar, but that is no part of its move.
                if !matches!(event, Event::Moved { to: HOME, .. } | Event::Finished { .. }) {
                    arrows.extend(
                        self.leg(&visible, event, piece).iter().flat_map(|leg| arrow(leg, hue, unit * 0.13)),
                    );
                }
                visible.follow(event);
            }
            let end = self.landing(piece, step);
            let mut ghost = Spot::of(end);
            if self
                .rules()
                .pieces()
                .any(|other| self.now(other).centre.distance(ghost.centre) < ghost.radius * 1.4)
            {
                // Beside whoever stands there now.
                ghost = Spot { centre: ghost.centre - vec2(0.3, 0.6) * unit, radius: ghost.radius * 0.74 };
            }
            let plane =
                self.faces.plane(piece.colour()).at(ghost.centre, ghost.radius * 1.7).turned(end.heading);
            marks.extend([ghost.disc(1.0, Rgb::WHITE), plane.faded(0.6).into()]);
            marks.extend(ghost.ring(hue, unit * 0.1));
        }
        marks.extend(self.victims(card).map(|victim| burst(self.now(victim), unit)));
        [arrows, marks].concat()
    }

    /// It keeps clear of the plane at either end.
    fn leg(self, visible: &VisibleState, event: Event, piece: Piece) -> Option<Vec<Pos2>> {
        const SAMPLES: u8 = 48;
        let at =
            |sample: u8| self.placer.moving(visible, event, f32::from(sample) / f32::from(SAMPLES), piece);
        let ends = [at(0)?, at(SAMPLES)?];
        let is_clear = |point: &Pos2| ends.iter().all(|end| end.ground.distance(*point) > end.size * 0.55);
        let mut points: Vec<Pos2> =
            (0..=SAMPLES).filter_map(at).map(|pose| pose.ground).filter(is_clear).collect();
        points.dedup_by(|next, kept| next.distance(*kept) < 3.0);
        Some(points)
    }
}
