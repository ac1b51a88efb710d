//! The board being designed, with its history. Every state of it is a valid board.

use crate::error::Result;
use crate::rules::{Board, Draft, Effect, Shape, Step, TileKind, builtins};
use std::mem::discriminant;

pub(super) struct Editor {
    board: Board,
    past: Vec<Board>,
    future: Vec<Board>,
    /// Edits of one gesture, such as a drag or a typed name, are undone together.
    gesture: Option<&'static str>,
}

impl Editor {
    pub fn new(board: Board) -> Self {
        Self { board, past: Vec::new(), future: Vec::new(), gesture: None }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A change that would make the board invalid is refused.
    pub fn edit(&mut self, gesture: Option<&'static str>, change: impl FnOnce(&mut Draft)) -> Result<()> {
        let mut draft = self.board.draft();
        change(&mut draft);
        let board = draft.check()?;
        if board != self.board {
            let before = std::mem::replace(&mut self.board, board);
            if gesture.is_none() || gesture != self.gesture {
                self.past.push(before);
            }
            self.future.clear();
            self.gesture = gesture;
        }
        Ok(())
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|board| std::mem::replace(&mut self.board, board)));
        self.end_gesture();
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|board| std::mem::replace(&mut self.board, board)));
        self.end_gesture();
    }

    /// Puts a tile of that kind on the step, or with none, erases.
    pub fn paint(&mut self, step: Step, kind: Option<usize>) -> Result<()> {
        self.edit(Some("paint"), |draft| {
            draft.kinds.iter_mut().for_each(|kind| kind.steps.retain(|&own| own != step));
            kind.and_then(|kind| draft.kinds.get_mut(kind))
                .into_iter()
                .for_each(|kind| kind.steps.push(step));
        })
    }

    /// Tiles that fall off the end come back if the same drag makes the road longer again.
    pub fn resize(&mut self, cells: Step) -> Result<()> {
        let whole =
            self.past.last().filter(|_| self.gesture == Some("resize")).unwrap_or(&self.board).kinds.clone();
        self.edit(Some("resize"), |draft| {
            draft.shape = Shape::Road { cells };
            draft.kinds = whole.into_iter().map(|kind| fitted(kind, cells - 1)).collect();
        })
    }

    /// A kind for each effect that the board lacks, with a name and picture from a built-in road.
    pub fn spare_kinds(&self) -> Vec<TileKind> {
        let alike = |a: Effect, b: Effect| discriminant(&a) == discriminant(&b) && a.picture() == b.picture();
        let mut spare: Vec<TileKind> = Vec::new();
        for kind in
            builtins().iter().filter(|(_, board)| board.shape.is_road()).flat_map(|(_, board)| &board.kinds)
        {
            if !self.board.kinds.iter().chain(&spare).any(|known| alike(known.effect, kind.effect)) {
                spare.push(fitted(TileKind { steps: Vec::new(), ..kind.clone() }, self.board.shape.goal()));
            }
        }
        spare
    }

    /// The board without the kinds that were never painted.
    pub fn finished(&self) -> Board {
        let mut draft = self.board.draft();
        draft.kinds.retain(|kind| !kind.steps.is_empty());
        draft.check().unwrap_or_else(|_| self.board.clone())
    }
}

fn fitted(mut kind: TileKind, goal: Step) -> TileKind {
    kind.steps.retain(|&step| step < goal);
    if let Effect::Move(amount) | Effect::Wheel(amount) | Effect::Push(amount) | Effect::GoTo(amount) =
        &mut kind.effect
    {
        *amount = (*amount).clamp(-goal, goal);
    }
    kind
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Label, builtin};

    #[test]
    fn a_blank_road_is_offered_every_effect_that_a_road_can_have() {
        let editor = Editor::new(Draft::blank(Label::same("x"), 20).check().unwrap());
        let mut words: Vec<_> = editor.spare_kinds().iter().map(|kind| kind.effect.word()).collect();
        words.sort_unstable();
        let expected = "cannon gift gift go-to miss-turn move move push roll-again safe swap wheel";
        assert_eq!(words.join(" "), expected);
        assert!(Draft { kinds: editor.spare_kinds(), ..editor.board().draft() }.check().is_ok());
    }

    #[test]
    fn dragging_the_length_down_and_up_again_loses_no_tile_and_is_one_undo() {
        let free = builtin("free").unwrap();
        let mut editor = Editor::new(free.clone());
        for cells in [60, 20, 150] {
            editor.resize(cells).unwrap();
        }
        assert_eq!(editor.board().kinds, free.kinds);
        editor.undo();
        assert_eq!((editor.board(), editor.can_undo()), (free, false));
        editor.redo();
        assert_eq!(editor.board().shape.goal(), 149);
    }
}
