//! The board being designed, with its history. Every state of it is a valid board.

use crate::error::Result;
use crate::rules::{Board, Draft, EffectWord, MAX_KINDS, Shape, Step, TileKind};
use crate::text::in_both_languages;

/// One state of the work.
#[derive(Clone)]
struct Version {
    board: Board,
    /// Which start it comes from. Undo restores it, and so restores where the work may be saved.
    origin: usize,
}

pub(super) struct Editor {
    now: Version,
    past: Vec<Version>,
    future: Vec<Version>,
    /// Edits of one gesture, such as a drag or a typed name, are undone together.
    gesture: Option<&'static str>,
    /// The tiles before the road's length was changed, until anything else is.
    before_resize: Option<Vec<TileKind>>,
}

impl Editor {
    pub fn new(board: Board) -> Self {
        Self {
            now: Version { board, origin: 0 },
            past: Vec::new(),
            future: Vec::new(),
            gesture: None,
            before_resize: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// A change that would make the board invalid is refused.
    pub fn edit(&mut self, gesture: Option<&'static str>, change: impl FnOnce(&mut Draft)) -> Result<()> {
        let mut draft = self.now.board.draft();
        change(&mut draft);
        let board = draft.check()?;
        if board != self.now.board {
            let before =
                Version { board: std::mem::replace(&mut self.now.board, board), origin: self.now.origin };
            if gesture.is_none() || gesture != self.gesture {
                self.past.push(before);
            }
            self.future.clear();
            self.before_resize = None;
            self.gesture = gesture;
        }
        Ok(())
    }

    pub fn origin(&self) -> usize {
        self.now.origin
    }

    /// Replaces the work, in a step that can be undone.
    pub fn start_from(&mut self, board: Board, origin: usize) {
        self.past.push(std::mem::replace(&mut self.now, Version { board, origin }));
        self.future.clear();
        (self.gesture, self.before_resize) = (None, None);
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
        self.future.extend(self.past.pop().map(|version| std::mem::replace(&mut self.now, version)));
        (self.gesture, self.before_resize) = (None, None);
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|version| std::mem::replace(&mut self.now, version)));
        (self.gesture, self.before_resize) = (None, None);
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

    /// Tiles that fall off the end come back if the road is made longer again.
    pub fn resize(&mut self, cells: Step) -> Result<()> {
        let whole = self.before_resize.take().unwrap_or_else(|| self.now.board.kinds.clone());
        self.edit(Some("resize"), |draft| {
            draft.shape = Shape::Road { cells };
            draft.kinds = whole.iter().map(|kind| fitted(kind.clone(), cells - 1)).collect();
        })?;
        self.before_resize = Some(whole);
        Ok(())
    }

    pub fn finished(&self) -> Board {
        painted_only(&self.now.board)
    }
}

/// The board without the kinds that were never painted.
pub(super) fn painted_only(board: &Board) -> Board {
    let mut draft = board.draft();
    draft.kinds.retain(|kind| !kind.steps.is_empty());
    draft.check().unwrap_or_else(|_| board.clone())
}

/// Adds an unpainted kind for each starter that the draft has nothing like.
pub(super) fn with_every_effect(mut draft: Draft) -> Draft {
    for &(name, effect) in EffectWord::ALL.iter().flat_map(|&word| word.starters()) {
        let is_alike = |kind: &TileKind| {
            kind.effect.word() == effect.word() && kind.effect.picture() == effect.picture()
        };
        if draft.kinds.len() < MAX_KINDS && !draft.kinds.iter().any(is_alike) {
            let kind = TileKind {
                name: in_both_languages(name),
                picture: effect.picture(),
                effect,
                steps: Vec::new(),
            };
            draft.kinds.push(fitted(kind, draft.shape.goal()));
        }
    }
    draft
}

fn fitted(mut kind: TileKind, goal: Step) -> TileKind {
    kind.steps.retain(|&step| step < goal);
    if let Some(amount) = kind.effect.amount_mut() {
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
        let board = with_every_effect(Draft::blank(Label::same("x"), 20)).check().unwrap();
        let mut words: Vec<_> = board.kinds.iter().map(|kind| kind.effect.word()).collect();
        words.dedup();
        let on_roads = EffectWord::ALL.iter().copied().filter(|&word| word != EffectWord::Flight);
        assert_eq!(words, on_roads.collect::<Vec<_>>());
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
