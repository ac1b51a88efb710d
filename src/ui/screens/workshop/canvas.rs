//! The board as something to paint on, by click, drag, touch or keyboard.

use super::marks;
use super::palette::Brush;
use super::report::Report;
use crate::error::Result;
use crate::picture::BoardMap;
use crate::rules::{Board, Colour, Step, TileKind};
use crate::text::say;
use crate::ui::ThisFrame;
use crate::workshop::editor::Editor;
use eframe::egui::{
    CursorIcon, FocusDirection, Id, Key, Modifiers, PointerButton, Pos2, Rect, Response, Role, Sense, Ui,
    Vec2, WidgetInfo,
};

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

/// A cell that can be pointed at.
struct Spot {
    rect: Rect,
    /// The step that it is on each route that passes it. The first is the one that is painted.
    steps: Vec<(Colour, Step)>,
}

impl Spot {
    fn all(map: &BoardMap, brush: Brush) -> Vec<Self> {
        // A slide may end on the start, and a ladder on the finish.
        let steps = if brush == Brush::Link { 0..=map.goal() } else { 1..=map.goal() - 1 };
        let mut spots: Vec<Self> = Vec::new();
        for (&colour, step) in
            map.route_colours().iter().flat_map(|colour| steps.clone().map(move |step| (colour, step)))
        {
            let rect = map.target(colour, step);
            let shared = spots
                .iter_mut()
                .filter(|_| colour != Colour::Red)
                .find(|spot| spot.rect.center() == rect.center());
            match shared {
                Some(spot) => spot.steps.push((colour, step)),
                None => spots.push(Self { rect, steps: vec![(colour, step)] }),
            }
        }
        spots
    }

    fn step(&self) -> Step {
        self.steps[0].1
    }

    /// Where several colours have a tile on it, one that has been added comes before the board's own jump.
    fn tile<'a>(&self, board: &'a Board) -> Option<(Step, &'a TileKind)> {
        let tile_on = |&(_, step): &(Colour, Step)| {
            Some((step, board.kinds.iter().find(|it| it.steps.contains(&step))?))
        };
        self.steps.iter().filter_map(tile_on).min_by_key(|(_, kind)| kind.effect.carry().is_some())
    }

    fn id(&self) -> Id {
        Id::unique(("paint", self.steps[0]))
    }

    fn label(&self, frame: ThisFrame<'_>, board: &Board) -> String {
        let (language, (colour, step)) = (frame.language, self.steps[0]);
        let key = if board.shape.is_road() { "place-cell" } else { "workshop-cell-of" };
        let place = say!(language, key, cell = step + 1, who = language.colour(colour));
        self.tile(board)
            .map_or_else(|| place.clone(), |(_, kind)| format!("{place} · {}", language.legend(kind)))
    }
}

#[derive(Default)]
pub(super) struct Canvas {
    /// The one spot that Tab stops at, by its place among them.
    cursor: usize,
    /// Where a link begins whose end is still to be clicked.
    half_link: Option<Step>,
    /// Where the drag began, and where it was in the last frame.
    drag: Option<(Pos2, Pos2)>,
}

/// One frame's worth of the canvas.
struct Easel<'a> {
    canvas: &'a mut Canvas,
    editor: &'a mut Editor,
    spots: &'a [Spot],
    brush: Brush,
}

impl Canvas {
    /// Before anything else takes Escape for its own.
    pub fn listen_for_escape(&mut self, ui: &Ui, frame: ThisFrame<'_>) {
        self.half_link.take_if(|_| frame.pressed(ui, Key::Escape));
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        frame: ThisFrame<'_>,
        map: &BoardMap,
        editor: &mut Editor,
        brush: Brush,
        report: &Report,
    ) -> Result<()> {
        let (spots, board) = (Spot::all(map, brush), editor.board().clone());
        self.cursor = self.cursor.min(spots.len() - 1);
        self.half_link.take_if(|from| brush != Brush::Link || *from >= map.goal());
        let surface = ui.interact(map.frame, Id::unique("canvas"), Sense::DRAG);
        let mut easel = Easel { canvas: self, editor, spots: &spots, brush };
        let (mut pointed, mut focused, mut clicked) = (None, None, None);
        for (index, spot) in spots.iter().enumerate() {
            let response = ui.interact(
                spot.rect,
                spot.id(),
                if index == easel.canvas.cursor { Sense::click() } else { Sense::CLICK },
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, spot.label(frame, &board)));
            pointed = pointed.or(response.contains_pointer().then_some(spot));
            focused = focused.or(response.has_focus().then_some(index));
            // A finger that lingers is no right click.
            let erases = response.clicked_by(PointerButton::Secondary);
            clicked = clicked.or((erases || response.clicked()).then_some((index, erases)));
            response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| {
                ui.label(spot.label(frame, &board));
                report
                    .landings_on(frame.language, spot.step())
                    .into_iter()
                    .for_each(|line| drop(ui.label(line)));
            });
        }
        easel.follow_drag(ui, &surface, map.cell)?;
        if let Some((index, erases)) = clicked {
            easel.touch(index, erases)?;
        }
        if let Some(index) = focused.filter(|_| !frame.is_covered) {
            easel.follow_keys(ui, index, map.cell)?;
        }

        let dragged_from = easel.dragged_link().filter(|_| !surface.dragged_by(PointerButton::Secondary));
        let shown = pointed.or(focused.map(|index| &spots[index]));
        if let Some(from) = dragged_from.or(self.half_link) {
            marks::half_link(
                ui.painter(),
                map,
                from,
                shown.map(Spot::step),
                dragged_from.and(ui.ctx().pointer_hover_pos()),
            );
        } else if let Some(spot) = shown {
            let erased = spot.tile(&board).filter(|_| brush == Brush::Eraser);
            marks::pointed_step(ui.painter(), map, &board, erased.map_or(spot.step(), |(step, _)| step));
        }
        Ok(())
    }
}

impl Easel<'_> {
    fn spot_at(&self, point: Pos2) -> Option<usize> {
        self.spots.iter().position(|spot| spot.rect.contains(point))
    }

    fn may_begin_link(&self, step: Step) -> bool {
        self.brush == Brush::Link && (1..self.editor.board().shape.goal()).contains(&step)
    }

    fn dragged_link(&self) -> Option<Step> {
        let from = self.spots[self.spot_at(self.canvas.drag?.0)?].step();
        self.may_begin_link(from).then_some(from)
    }

    /// A click, a tap or a key on one spot.
    fn touch(&mut self, index: usize, erases: bool) -> Result<()> {
        let spot = &self.spots[index];
        self.canvas.cursor = index;
        match if erases { Brush::Eraser } else { self.brush } {
            Brush::Kind(kind) => self.editor.paint(spot.step(), Some(kind)),
            Brush::Eraser => match spot.tile(self.editor.board()) {
                Some((step, _)) => self.editor.paint(step, None),
                None => Ok(()),
            },
            Brush::Link => match self.canvas.half_link.take() {
                Some(from) if from == spot.step() => Ok(()),
                Some(from) => self.editor.link(from, spot.step()),
                None => {
                    self.canvas.half_link = self.may_begin_link(spot.step()).then(|| spot.step());
                    Ok(())
                }
            },
        }
    }

    fn follow_drag(&mut self, ui: &Ui, surface: &Response, cell: f32) -> Result<()> {
        let (origin, pointer, is_drag) = ui.input(|input| {
            (
                input.pointer.press_origin(),
                input.pointer.interact_pos(),
                input.pointer.is_decidedly_dragging(),
            )
        });
        let (Some(pointer), true) = (pointer, is_drag && (surface.dragged() || surface.drag_stopped()))
        else {
            self.canvas.drag = None;
            return Ok(());
        };
        let is_first_frame = self.canvas.drag.is_none();
        let Some((origin, last)) = self.canvas.drag.or(origin.map(|origin| (origin, origin))) else {
            return Ok(());
        };
        self.canvas.drag = Some((origin, pointer));
        let erases =
            surface.dragged_by(PointerButton::Secondary) || surface.drag_stopped_by(PointerButton::Secondary);
        if erases || self.brush != Brush::Link {
            // A quick hand passes several cells between two frames. Each is touched as it is entered.
            let samples = (last.distance(pointer) / (cell / 4.0)).ceil().max(1.0) as u16;
            let mut inside = self.spot_at(last).filter(|_| !is_first_frame);
            for sample in 0..=samples {
                let spot = self.spot_at(last.lerp(pointer, f32::from(sample) / f32::from(samples)));
                if let Some(entered) = spot.filter(|_| std::mem::replace(&mut inside, spot) != spot) {
                    self.touch(entered, erases)?;
                }
            }
        } else if surface.drag_stopped()
            && let (Some(from), Some(end)) = (self.dragged_link(), self.spot_at(pointer))
        {
            self.canvas.drag = None;
            // A press that has not left its cell is a slow click.
            if from != self.spots[end].step() {
                self.canvas.half_link = Some(from);
            }
            self.touch(end, false)?;
        }
        Ok(())
    }

    /// Arrows move, and with Shift they paint as they go. Enter and Space arrive as clicks.
    fn follow_keys(&mut self, ui: &Ui, index: usize, cell: f32) -> Result<()> {
        let pressed = |key: Key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if pressed(Key::Delete) || pressed(Key::Backspace) {
            self.touch(index, true)?;
        }
        for (key, direction) in ARROWS {
            let paints = ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, key));
            if !paints && !pressed(key) {
                continue;
            }
            let next = self.neighbour(index, direction, cell).unwrap_or(index);
            if paints && self.brush != Brush::Link {
                self.touch(next, false)?;
            }
            self.canvas.cursor = next;
            ui.memory_mut(|memory| {
                memory.move_focus(FocusDirection::None);
                memory.request_focus(self.spots[next].id());
            });
            ui.ctx().request_repaint();
        }
        Ok(())
    }

    fn neighbour(&self, index: usize, direction: Vec2, cell: f32) -> Option<usize> {
        let from = self.spots[index].rect.center();
        let remoteness = |(index, spot): (usize, &Spot)| {
            let offset = spot.rect.center() - from;
            let (ahead, aside) = (offset.dot(direction), offset.dot(direction.rot90()).abs());
            (ahead > cell * 0.3).then_some((index, ahead + 2.0 * aside))
        };
        let candidates = self.spots.iter().enumerate().filter_map(remoteness);
        candidates.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
    }
}
