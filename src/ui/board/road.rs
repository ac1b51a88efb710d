//! A winding road through a meadow.

use super::Grid;
use crate::rules::{Colour, Draft, Effect, Step};
use crate::ui::art::Sprite;
use crate::ui::{theme, widgets};
use eframe::egui::{Align2, Color32, Mesh, Painter, Rect, Vec2, vec2};
use std::collections::HashSet;

type Cell = (Step, Step);

pub(super) fn paint(painter: &Painter, grid: Grid, board: &Draft) {
    let road: Vec<Cell> = (0..=grid.shape.goal()).map(|step| grid.shape.cell(Colour::Red, step)).collect();
    let on_road: HashSet<Cell> = road.iter().copied().collect();
    let mut taken = on_road.clone();
    let detailed = grid.cell > 15.0;
    let milestones = if detailed { milestones(grid, board, &road, &mut taken) } else { Vec::new() };
    meadow(&painter.with_clip_rect(grid.rect), grid, &on_road, &taken);
    for (step, &cell) in (0..).zip(&road) {
        let centre = grid.at(cell);
        let kind = board.kinds.iter().find(|kind| kind.steps.contains(&step));
        let (ground, sprite) = match kind {
            Some(kind) => (tint(kind.effect), Some(Sprite::tile(kind.picture))),
            None if step == 0 => (theme::CARD, Some(Sprite("start"))),
            None if step == grid.shape.goal() => (theme::GOLD, Some(Sprite("goal"))),
            None => (theme::PAPER, None),
        };
        painter.rect_filled(
            Rect::from_center_size(centre, Vec2::splat(grid.cell * 0.93)),
            grid.cell * 0.17,
            ground,
        );
        match (sprite, road.get(step as usize + 1)) {
            (Some(sprite), _) => sprite.paint(painter, centre, grid.cell * 0.88),
            (None, _) if detailed && step % 10 == 9 => {
                painter.text(
                    centre,
                    Align2::CENTER_CENTER,
                    step + 1,
                    theme::bold((grid.cell * 0.3 + 6.0).round()),
                    theme::SOFT_INK,
                );
            }
            (None, Some(&next)) if detailed => widgets::arrow_head(
                painter,
                centre,
                (grid.at(next) - centre).normalized(),
                grid.cell * 0.12,
                theme::EDGE,
            ),
            _ => {}
        }
    }
    for (step, beside) in milestones {
        let (cell, height) = (grid.at(road[step]), (grid.cell * 0.4).max(17.0));
        let outward = (grid.at(beside) - cell) / grid.cell;
        // At a corner it must touch its own cell, or it would seem to be a neighbour's.
        let gap =
            if outward.x.abs() > 0.5 && outward.y.abs() > 0.5 { vec2(0.3, 0.2) } else { vec2(0.9, 0.62) };
        let centre = cell + outward * (Vec2::splat(grid.cell / 2.0) + gap * height);
        widgets::badge(painter, centre, height, &(step + 1).to_string(), theme::PAPER, theme::SOFT_INK);
    }
}

/// Green helps, red hinders and violet meddles with others.
fn tint(effect: Effect) -> Color32 {
    match effect {
        Effect::Move(..0) | Effect::MissTurn => Color32::from_rgb(0xFF, 0xDD, 0xD2),
        Effect::Swap | Effect::Wheel(_) | Effect::Push(_) | Effect::Cannon => {
            Color32::from_rgb(0xEB, 0xE0, 0xFF)
        }
        Effect::Move(_)
        | Effect::GoTo(_)
        | Effect::Flight { .. }
        | Effect::RollAgain
        | Effect::Gift(_)
        | Effect::Safe => Color32::from_rgb(0xD8, 0xF5, 0xE8),
    }
}

/// Every tenth cell whose own face has a picture, with the free cell beside it that will bear its number.
fn milestones(grid: Grid, board: &Draft, road: &[Cell], taken: &mut HashSet<Cell>) -> Vec<(usize, Cell)> {
    const BESIDE: [Cell; 8] = [(0, 1), (0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1)];
    let (columns, rows) = grid.shape.grid();
    let mut place = |step: usize| {
        let cells = BESIDE.into_iter().map(|(x, y)| (road[step].0 + x, road[step].1 + y));
        cells
            .filter(|(x, y)| (0..columns).contains(x) && (0..rows).contains(y))
            .find(|&cell| taken.insert(cell))
            .map(|cell| (step, cell))
    };
    let has_picture = |&step: &usize| {
        step + 1 == road.len() || board.kinds.iter().any(|kind| kind.steps.contains(&(step as Step)))
    };
    (9..road.len()).step_by(10).filter(has_picture).filter_map(&mut place).collect()
}

fn meadow(painter: &Painter, grid: Grid, on_road: &HashSet<Cell>, taken: &HashSet<Cell>) {
    const SCENERY: [&str; 8] = ["tree", "pine", "flowers", "tree", "house", "cloud", "pine", "flowers"];
    let (columns, rows) = grid.shape.grid();
    let spare = ((grid.origin - grid.rect.min) / grid.cell - Vec2::splat(0.01)).ceil();
    let (spare_x, spare_y) = (spare.x as Step, spare.y as Step);
    let cells =
        || (-spare_y..rows + spare_y).flat_map(|y| (-spare_x..columns + spare_x).map(move |x| (x, y)));
    let mut tiles = Mesh::default();
    for (x, y) in cells() {
        tiles.add_colored_rect(
            Rect::from_center_size(grid.at((x, y)), Vec2::splat(grid.cell)),
            if on_road.contains(&(x, y)) { theme::SAND } else { theme::MEADOW[((x + y) & 1) as usize] },
        );
    }
    painter.add(tiles);
    // A fixed scatter, so that a board always looks like itself.
    let scatter = |(x, y): Cell| {
        (i32::from(x) * 7919 + i32::from(y) * 104_729)
            .wrapping_mul(0x2F6B_A5C3)
            .rotate_left(13)
            .wrapping_mul(0x1B87_3593) as u32
            >> 8
    };
    let is_clear =
        |(x, y): Cell| grid.cell > 45.0 || [-1, 1].into_iter().all(|side| !taken.contains(&(x, y + side)));
    let mut last: Vec<Cell> = Vec::new();
    for cell in cells().filter(|cell| !taken.contains(cell) && is_clear(*cell) && scatter(*cell) % 4 == 0) {
        let size = (grid.cell * 1.45).min(52.0);
        let crowded = last.iter().any(|&other| grid.at(other).distance(grid.at(cell)) < size * 1.3);
        let by_road =
            grid.cell <= 45.0 && [-1, 1].into_iter().any(|side| taken.contains(&(cell.0 + side, cell.1)));
        if !crowded && !by_road && grid.rect.shrink(size / 2.0).contains(grid.at(cell)) {
            let name = if scatter(cell) % 61 < 4 {
                "balloon"
            } else {
                SCENERY[(scatter(cell) >> 4) as usize % SCENERY.len()]
            };
            Sprite(name).paint_with(painter, grid.at(cell), size, 0.0, Color32::WHITE.gamma_multiply(0.85));
            last.push(cell);
        }
    }
}
