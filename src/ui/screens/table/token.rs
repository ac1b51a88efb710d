//! How one piece looks: a plane in the air, and a counter on the board.

use crate::picture::{Pose, Rgb, Sprite};
use crate::rules::Colour;
use crate::ui::paint::sizes::line;
use crate::ui::paint::theme;
use eframe::egui::{Painter, Pos2, Shape, Stroke, Vec2, vec2};

/// A counter's radius, as a share of its plane's size.
const RADIUS: f32 = 0.47;

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub colour: Colour,
    pub plane: Sprite,
    pub pose: Pose,
    /// The pilot, if they are seen riding it. It then has no counter.
    pub rider: Option<Sprite>,
    /// Among the small, bright cells of a square board only a solid counter stands out.
    pub is_stamped: bool,
    /// How far it stands on its counter, from 0 to 1. That sets it apart from the pictures on the board.
    pub grounded: f32,
}

impl Token {
    pub fn paint(self, painter: &Painter) {
        if let Some(rider) = self.rider {
            return self.paint_ridden(painter, rider);
        }
        if self.grounded > 0.0 {
            let mut fading = painter.clone();
            fading.multiply_opacity(self.grounded);
            self.paint_counter(&fading);
        }
        // A plane in costume is seen on its counter too.
        let opacity = if self.is_stamped && self.is_plain() { 1.0 - self.grounded } else { 1.0 };
        if opacity > 0.0 {
            self.paint_plane(painter, opacity);
        }
    }

    fn is_plain(self) -> bool {
        self.plane == Sprite::plane(self.colour)
    }

    /// Its pilot on a pin, so that a child can find it. `rise` lifts and swells that, from 0 to 1.
    pub fn paint_pin(self, painter: &Painter, portrait: Sprite, side: Vec2, size: f32, rise: f32) {
        let fill = theme::fill(self.colour);
        let radius = size * (0.34 + 0.08 * rise);
        let tip = self.pose.centre() + side * size * (0.26 + 0.14 * rise);
        let centre = tip + side * radius * 1.35;
        let (base, across) = (centre - side * radius * 0.65, side.rot90() * radius * 0.7);
        let corners = vec![tip, base + across, base - across];
        painter.add(Shape::convex_polygon(corners, fill, Stroke::new(line::THIN, theme::INK)));
        painter.circle(centre, radius, fill, Stroke::new(line::THIN, theme::INK));
        painter.circle_filled(centre, radius * 0.84, theme::CARD);
        portrait.at(centre, radius * 1.8).paint(painter);
    }

    /// At rest it stands on a white cut-out edged in its colour, to be found at a glance in rich scenery.
    fn paint_ridden(self, painter: &Painter, rider: Sprite) {
        const FORESHORTENING: Vec2 = vec2(1.0, 0.68);
        let (pose, size) = (self.pose, self.pose.size);
        let centre = pose.centre() + vec2(0.0, size * 0.14);
        let (seat, wings) = (centre - vec2(0.0, size * 0.56), vec2(0.64, 0.36) * size);
        let shadow = pose.ground + vec2(0.0, size * 0.3);
        painter.add(Shape::ellipse_filled(shadow, wings * 1.15, theme::SHADOW.gamma_multiply(1.8)));
        for (margin, colour) in [(0.15, theme::CARD), (0.11, theme::fill(self.colour)), (0.0, theme::CARD)] {
            painter.circle_filled(seat, size * (0.44 + margin), colour);
            painter.add(Shape::ellipse_filled(
                centre,
                (wings + Vec2::splat(size * margin)) * self.grounded,
                colour,
            ));
        }
        let nose = Vec2::angled(pose.heading);
        let upright = if nose.x < -0.3 { -1.0 } else { 1.0 };
        let wing = -nose.rot90() * pose.bank.cos().abs().max(0.25) * upright;
        let reach = FORESHORTENING * size * (0.84 - 0.18 * self.grounded);
        let corner = |along: f32, across: f32| centre + (nose * along + wing * across) * reach;
        self.plane.paint_skewed(
            painter,
            [corner(-1.0, -1.0), corner(1.0, -1.0), corner(-1.0, 1.0)],
            size * 1.5,
        );
        rider.at(seat, size * 1.06).paint(painter);
    }

    fn paint_counter(self, painter: &Painter) {
        let (centre, radius, fill) = (self.pose.ground, self.pose.size * RADIUS, theme::fill(self.colour));
        let (edge, drop) = (Stroke::new(line::THIN, theme::INK), vec2(0.0, radius * 0.18));
        painter.circle_filled(centre + drop * 1.4, radius * 1.18, theme::SHADOW.gamma_multiply(1.8));
        if !self.is_stamped {
            painter.circle(centre + drop * 0.3, radius * 1.1, fill, edge);
            painter.circle_filled(centre, radius * 0.92, theme::CARD);
            return;
        }
        for halo in [centre, centre + drop] {
            painter.circle_filled(halo, radius * 1.1, theme::CARD);
        }
        painter.circle(centre + drop, radius, fill.lerp_to_gamma(theme::INK, 0.4), edge);
        painter.circle(centre, radius, fill, edge);
        if self.is_plain() {
            Sprite::emblem(self.colour).at(centre, radius * 1.8).turned(self.pose.heading).paint(painter);
        }
    }

    fn paint_plane(self, painter: &Painter, opacity: f32) {
        let pose = Pose { size: self.pose.size * (1.0 - 0.12 * self.grounded), ..self.pose };
        // Edge on, a plane would vanish.
        let span = pose.bank.cos().abs().max(0.25);
        let plane = |centre: Pos2, size: f32| {
            self.plane.at(centre, size).stretched(vec2(1.0, span)).turned(pose.heading)
        };
        let shadow = pose.ground + vec2(0.04, 0.09) * pose.size + vec2(0.3, 0.2) * pose.lift;
        let height = (pose.lift / pose.size.max(1.0)).min(1.0);

        plane(shadow, pose.size * (1.0 - 0.3 * height))
            .tinted(Rgb::BLACK)
            .faded(0.275 * (1.0 - self.grounded))
            .paint(painter);
        plane(pose.centre(), pose.size).faded(opacity).paint(painter);
    }
}
