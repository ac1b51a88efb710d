//! Writes shapes and sprites as an SVG document.

use super::{Rgb, Sprite, Stamp};
use emath::{Pos2, Rect, Vec2};
use std::fmt::{self, Display};

/// How a shape is filled or outlined. Corners and ends are always round.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    fill: Option<Rgb>,
    stroke: Option<(Rgb, f32)>,
    dash: Option<(f32, f32)>,
    opacity: f32,
}

impl Pen {
    pub fn fill(colour: Rgb) -> Self {
        Self { fill: Some(colour), stroke: None, dash: None, opacity: 1.0 }
    }

    pub fn line(colour: Rgb, width: f32) -> Self {
        Self { fill: None, stroke: Some((colour, width)), dash: None, opacity: 1.0 }
    }

    pub fn edged(self, colour: Rgb, width: f32) -> Self {
        Self { stroke: Some((colour, width)), ..self }
    }

    pub fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dash: Some((dash, gap)), ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

impl Display for Pen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fill {
            Some(colour) => write!(f, r#"fill="{colour}""#)?,
            None => write!(f, r#"fill="none""#)?,
        }
        if let Some((colour, width)) = self.stroke {
            write!(f, r#" stroke="{colour}" stroke-width="{width:.2}""#)?;
            write!(f, r#" stroke-linejoin="round" stroke-linecap="round""#)?;
        }
        if let Some((dash, gap)) = self.dash {
            write!(f, r#" stroke-dasharray="{dash:.2} {gap:.2}""#)?;
        }
        if self.opacity < 1.0 {
            write!(f, r#" fill-opacity="{0}" stroke-opacity="{0}""#, self.opacity)?;
        }
        Ok(())
    }
}

pub(super) struct Svg {
    frame: Rect,
    body: String,
    /// Each is written once, however often it is placed.
    sprites: Vec<Sprite>,
}

impl Svg {
    pub fn new(frame: Rect) -> Self {
        Self { frame, body: String::new(), sprites: Vec::new() }
    }

    pub fn polygon(&mut self, points: &[Pos2], pen: Pen) {
        self.body += &format!("<polygon points=\"{}\" {pen}/>\n", listed(points));
    }

    pub fn line(&mut self, points: &[Pos2], pen: Pen) {
        self.body += &format!("<polyline points=\"{}\" {pen}/>\n", listed(points));
    }

    pub fn disc(&mut self, Pos2 { x, y }: Pos2, radius: f32, pen: Pen) {
        self.body += &format!("<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\" {pen}/>\n");
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, pen: Pen) {
        self.body += &format!("<rect {} rx=\"{radius:.2}\" {pen}/>\n", placed(rect));
    }

    /// The sprite covers `rect`, and overhangs it if their shapes differ.
    pub fn sprite(&mut self, sprite: Sprite, rect: Rect) {
        if !self.sprites.contains(&sprite) {
            self.sprites.push(sprite);
        }
        self.body += &format!("<use href=\"#sprite-{}\" {}/>\n", sprite.0, placed(rect));
    }

    pub fn stamp(&mut self, Stamp { sprite, centre, size, stretch, angle, opacity, .. }: Stamp) {
        let (Pos2 { x, y }, Vec2 { x: wide, y: tall }, degrees) = (centre, stretch, angle.to_degrees());
        let transform = format!("translate({x:.1} {y:.1}) rotate({degrees:.0}) scale({wide:.2} {tall:.2})");
        self.body += &format!(r#"<g transform="{transform}" opacity="{opacity}">"#);
        self.sprite(sprite, Rect::from_center_size(Pos2::ZERO, Vec2::splat(size)));
        self.body += "</g>";
    }

    pub fn finish(self) -> String {
        let definitions: String = self.sprites.iter().map(|sprite| sprite.definition()).collect();
        let (corner, size) = (self.frame.min, self.frame.size());
        let view = format!("{} {} {} {}", corner.x, corner.y, size.x, size.y);
        let root = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">"#);
        format!("{root}\n<defs>\n{definitions}</defs>\n{}</svg>\n", self.body)
    }
}

impl Sprite {
    /// For a document's `<defs>`, where it is `#sprite-NAME`.
    pub fn definition(self) -> String {
        let attributes = r#"overflow="visible" preserveAspectRatio="xMidYMid slice""#;
        self.file().replacen("<svg ", &format!(r#"<svg id="sprite-{}" {attributes} "#, self.0), 1)
    }
}

fn listed(points: &[Pos2]) -> String {
    points.iter().map(|point| format!("{:.2},{:.2} ", point.x, point.y)).collect()
}

fn placed(rect: Rect) -> String {
    let (corner, size) = (rect.min, rect.size());
    format!(r#"x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}""#, corner.x, corner.y, size.x, size.y)
}
