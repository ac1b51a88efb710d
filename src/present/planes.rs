//! Where every plane is, and what is happening round it.

use super::Presenter;
use super::effects::{self, Mark};
use super::timeline::Beat;
use crate::engine::{Cause, Event};
use crate::picture::{Mood, Placer, Pose, Rgb, arch, nearest_in};
use crate::rules::{Colour, HOME, Piece, Step};
use emath::easing::sin_in_out;
use emath::{Pos2, Rect, Vec2, remap_clamp, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// All that can change within one beat. It has no words.
#[derive(Default)]
pub(crate) struct Motion {
    pub planes: Vec<Plane>,
    /// What is drawn before the planes, and after them.
    pub under: Vec<Mark>,
    pub over: Vec<Mark>,
}

#[derive(Clone, Copy)]
pub(crate) struct Plane {
    pub piece: Piece,
    /// Before the beat.
    pub step: Step,
    pub pose: Pose,
    pub is_moving: bool,
    pub is_on_lap_of_honour: bool,
    /// How far it stands on its counter, from 0 to 1. That sets it apart from the pictures on the board.
    pub grounded: f32,
    /// How many are in its pile, if it is the one on top.
    pub pile: Option<usize>,
    /// It shares its cell.
    pub is_in_crowd: bool,
    /// It has finished, and a star stands for it in its hangar.
    pub is_retired: bool,
    pub is_trapped: bool,
    /// Whether its pilot may stand over it, so that a lone plane is easy to find.
    pub has_pin: bool,
}

impl Motion {
    pub fn has_lap_of_honour(&self) -> bool {
        self.planes.iter().any(|plane| plane.is_on_lap_of_honour)
    }
}

impl Presenter<'_> {
    pub fn motion(self) -> Motion {
        let beat = self.timeline.beat.filter(|_| !self.reduced_motion);
        let planes = self.rules().pieces().map(|piece| self.plane(beat, piece)).collect();
        let mut motion = Motion { planes, ..Motion::default() };
        motion.over.extend(self.tow(&motion.planes).into_iter().flatten());
        motion.under.extend(self.idea_marks());
        if let Some(beat) = beat {
            effects::draw(&mut motion, self.placer, self.faces, &self.timeline.visible, beat);
            if let Event::Won { colour } = beat.event {
                self.fly_lap_of_honour(&mut motion, colour, beat.progress);
            }
        }
        motion
    }

    /// A pilot who has finished flies ahead of the last plane, and pulls it on a rope.
    fn tow(self, planes: &[Plane]) -> Option<[Mark; 5]> {
        let (timeline, map) = (self.timeline, self.placer.map);
        let helper = timeline.visible.turn.filter(|_| self.rules().is_together())?;
        let (helped, moving) = (self.helped_by(helper)?, self.piece_in_motion());
        let is_choosing = timeline.shows_roll && timeline.beat.is_none() && moving.is_none();
        let towable = planes
            .iter()
            .filter(|it| it.piece.colour() == helped && moving.is_none_or(|own| own == it.piece));
        let Plane { pose, step, .. } = *towable.min_by_key(|plane| plane.step).filter(|_| !is_choosing)?;
        // A tile may spin the plane round, and the rope must not go with it.
        let is_flying = timeline.beat.is_some_and(|beat| {
            matches!(beat.event, Event::Moved { cause: Cause::Launch | Cause::Roll { .. }, .. })
        });
        let onwards = if is_flying || step == HOME {
            Vec2::angled(pose.heading)
        } else {
            map.heading(helped, step.into())
        };
        let unit = map.plane_size();
        let aside = if onwards.x.abs() > 0.7 { Vec2::UP } else { onwards.rot90() };
        let room =
            map.frame.union(Rect::from_center_size(pose.ground, Vec2::splat(3.0 * unit))).shrink(unit * 0.4);
        let tug = nearest_in(room, pose.centre() + (onwards * 1.9 + aside * 0.8) * unit);
        let (nose, tail) = (pose.centre() + onwards * unit * 0.35, tug - onwards * unit * 0.5);
        let slack = |part: f32| nose.lerp(tail, part) - aside * unit * 0.16 * arch(part);
        let rope: Vec<Pos2> = (0..=6_u8).map(|point| slack(f32::from(point) / 6.0)).collect();
        Some([
            Mark::Line { points: rope.clone(), width: unit * 0.17, colour: Rgb::INK },
            Mark::Line { points: rope, width: unit * 0.09, colour: Rgb::SAND },
            Mark::Disc { centre: tug, radius: unit * 0.72, colour: Rgb::WHITE, opacity: 0.75 },
            self.faces.plane(helper).at(tug, unit * 1.5).turned(onwards.angle()).into(),
            self.faces.portrait(helper, Mood::Glad).at(tug - vec2(0.0, unit * 0.55), unit * 0.95).into(),
        ])
    }

    /// A square on the plane that touches no other, for pointing at it.
    pub fn target(self, plane: &Plane) -> Rect {
        self.placer.target(&self.timeline.visible, plane.piece, plane.pose)
    }

    fn plane(self, beat: Option<Beat>, piece: Piece) -> Plane {
        let (placer, visible) = (self.placer, &self.timeline.visible);
        let in_motion =
            |piece: Piece| beat.and_then(|beat| placer.moving(visible, beat.event, beat.progress, piece));
        let (moving, step) = (in_motion(piece), visible.step(piece));
        let is_passing_goal =
            placer.is_retired(step) && self.timeline.hops.is_some_and(|(own, _)| own == piece);
        let resting =
            || if is_passing_goal { placer.on_cell(piece, step) } else { placer.resting(visible, piece) };
        let mut pose = moving.unwrap_or_else(resting);
        if placer.map.has_riders() && moving.is_none() {
            // It turns to face the players, so that its wings show on both sides of its pilot.
            pose.heading = FRAC_PI_2;
        }
        let is_travelling =
            moving.is_some() && beat.is_some_and(|beat| matches!(beat.event, Event::Moved { .. }));
        // It leaves its counter behind as it climbs. On a square it stays a plane from leg to leg of its way.
        let is_off_counter = placer.is_parked(step) || (is_travelling && !placer.map.form.is_road());
        let pile = || placer.pile(visible, piece).filter(|&other| in_motion(other).is_none());
        let is_in_crowd = !is_travelling && placer.crowd(visible, piece).len() > 1;
        let is_lone = self.rules().house.pieces == 1 && step != HOME && !is_in_crowd;
        Plane {
            piece,
            step,
            pose,
            is_moving: moving.is_some(),
            is_on_lap_of_honour: false,
            grounded: if is_off_counter {
                0.0
            } else {
                (1.0 - pose.lift / (pose.size * 0.12).max(1.0)).max(0.0)
            },
            pile: (pile().last() == Some(piece)).then(|| pile().count()),
            is_in_crowd,
            is_retired: placer.is_retired(step) && !is_passing_goal,
            is_trapped: placer.is_trapped(visible, piece),
            // A tile or a weapon that is raised over it takes the pin's place.
            has_pin: is_lone
                && !placer.map.has_riders()
                && !beat.is_some_and(|beat| effects::holds_something(beat, piece)),
        }
    }

    /// The winners fly a figure of eight over the board.
    fn fly_lap_of_honour(self, motion: &mut Motion, winner: Colour, progress: f32) {
        let (map, rules) = (self.placer.map, self.rules());
        let flies =
            |plane: &&mut Plane| plane.piece.index() == 0 && rules.allied(winner, plane.piece.colour());
        for (plane, side) in motion.planes.iter_mut().filter(flies).zip([1.0_f32, -1.0, 0.55, -0.55]) {
            let (colour, frame) = (plane.piece.colour(), map.frame);
            let course = |part: f32| -> Pos2 {
                let eight =
                    vec2((part * TAU).cos() * 0.38 * side, -(part * 2.0 * TAU).sin() * 0.3 * side.abs())
                        * frame.size();
                let joining = sin_in_out(remap_clamp(part, -0.03..=0.16, 0.0..=1.0));
                let joined = map.centre(colour, rules.goal()).lerp(frame.center() + eight, joining);
                joined.lerp(frame.center(), sin_in_out(remap_clamp(part, 0.85..=1.05, 0.0..=1.0)))
            };
            let size = map.plane_size() + frame.size().min_elem() * 0.2 * (progress * 5.0).min(1.0);
            motion
                .under
                .extend(Mark::trail(colour, size, |age| Some(course((progress - age * 0.3).max(0.0)))));
            motion.under.extend(effects::strewn(
                self.faces.outfit(colour),
                size * 0.7,
                20,
                progress,
                |part| Some(course(part)),
            ));
            let mut pose = Placer::on_curve(course, progress, size);
            (pose.lift, pose.ground.y) = (size * 0.3, pose.ground.y + size * 0.3);
            *plane = Plane {
                pose,
                is_moving: true,
                is_on_lap_of_honour: true,
                grounded: 0.0,
                pile: None,
                ..*plane
            };
            (plane.is_retired, plane.has_pin) = (false, true);
        }
    }
}
