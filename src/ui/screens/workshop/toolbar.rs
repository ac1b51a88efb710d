//! The workshop's toolbar: the board's name, undo, and all that can be done with a finished board.

use super::Workshop;
use super::layout::Layout;
use super::starts::Starts;
use crate::error::Result;
use crate::picture::Sprite;
use crate::referee::HouseholdIntent;
use crate::rules::{Label, MAX_TITLE, Rules};
use crate::text::say;
use crate::ui::dialogs::FilePurpose;
use crate::ui::paint::sizes::text;
use crate::ui::widgets::button::{Tone, ToyButton};
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::{Command, ThisFrame, screens, widgets};
use eframe::egui::{Key, Modifiers, Rect, Ui};

const PICTURE_ONLY: f32 = 38.0;
const CLOSE: f32 = 66.0;
const NARROWEST_NAME: f32 = 140.0;
const WIDEST_NAME: f32 = 300.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    StartFrom,
    Undo,
    Redo,
    Share,
    Print,
    Save,
    Play,
}

impl Tool {
    const IN_ORDER: [Self; 7] =
        [Self::StartFrom, Self::Undo, Self::Redo, Self::Share, Self::Print, Self::Save, Self::Play];
    /// When room is short.
    const FIRST_TO_LOSE_WORDS: [Self; 7] =
        [Self::Redo, Self::Undo, Self::Share, Self::Save, Self::StartFrom, Self::Print, Self::Play];

    fn shortcut(self) -> Option<Key> {
        match self {
            Self::Undo => Some(Key::Z),
            Self::Redo => Some(Key::Y),
            Self::Print => Some(Key::P),
            Self::Save => Some(Key::S),
            Self::StartFrom | Self::Share | Self::Play => None,
        }
    }
}

impl Workshop {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, layout: &Layout) -> Result<()> {
        let mut row = layout.toolbar;
        let close = row.take_right(CLOSE);
        let for_name = if layout.has_name_in_toolbar() { NARROWEST_NAME + GAP } else { 0.0 };
        let mut widths = Tool::IN_ORDER.map(|tool| self.button(frame, tool).width(ui.painter()) + 6.0);
        let spare = |widths: &[f32]| row.width() + GAP - widths.iter().map(|width| width + GAP).sum::<f32>();
        for tool in Tool::FIRST_TO_LOSE_WORDS {
            if spare(&widths) < for_name {
                widths[tool as usize] = PICTURE_ONLY;
            }
        }
        let spare = spare(&widths);

        let mut used = None;
        for tool in Tool::IN_ORDER {
            if tool == Tool::Undo && layout.has_name_in_toolbar() {
                self.name_in(ui, frame, row.take_left((spare - GAP).min(WIDEST_NAME)))?;
            } else if tool == Tool::Share {
                row.min.x =
                    row.right() + GAP - widths[tool as usize..].iter().map(|width| width + GAP).sum::<f32>();
            }
            // A field has an undo of its own.
            let is_fields = ui.ctx().text_edit_focused() && matches!(tool, Tool::Undo | Tool::Redo);
            let has_keys = !frame.is_covered && !is_fields;
            let is_keyed =
                |key: Key| has_keys && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
            if self.button(frame, tool).show(ui, row.take_left(widths[tool as usize]))
                || tool.shortcut().is_some_and(is_keyed)
            {
                used = Some(tool);
            }
        }
        let close = close.translate([0.0, (close.height() - 36.0) / 2.0].into());
        widgets::within(ui, close, "close", |ui| screens::back_button(ui, frame, "close"));
        used.map_or(Ok(()), |tool| self.apply(frame, tool))
    }

    fn button(&self, frame: ThisFrame<'_>, tool: Tool) -> ToyButton {
        let button =
            |picture: Sprite, key: &str| ToyButton::new(picture, frame.say(key)).text_size(text::BODY);
        match tool {
            Tool::StartFrom => button(Sprite::ADD, "workshop-start-from"),
            Tool::Undo => button(Sprite::BUTTON_UNDO, "workshop-undo")
                .enabled(self.editor.can_undo() || self.unfit_typing().is_some()),
            Tool::Redo => button(Sprite::BUTTON_REDO, "workshop-redo").enabled(self.editor.can_redo()),
            Tool::Share => button(Sprite::SHARE, "workshop-share"),
            Tool::Print => button(Sprite::PRINTER, "workshop-print"),
            Tool::Save => button(Sprite::SAVE, "workshop-save"),
            Tool::Play => button(Sprite::PLANE_RED, "workshop-play").tone(Tone::Go).text_size(text::NAME),
        }
    }

    fn name_in(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, rect: Rect) -> Result<()> {
        const FIELD: f32 = 32.0;
        let field = rect.with_min_y(rect.center().y - FIELD / 2.0 - 1.0);
        widgets::within(ui, field, "name", |ui| self.name_field(ui, frame, rect.width()))
    }

    pub(super) fn name_field(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, width: f32) -> Result<()> {
        let mut name = self.editor.board().name.clone();
        self.name.show(ui, frame, "workshop-name", width, &mut name, MAX_TITLE);
        self.editor.edit(Some("name"), |draft| draft.name = name)
    }

    fn apply(&mut self, frame: ThisFrame<'_>, tool: Tool) -> Result<()> {
        let uses_board = matches!(tool, Tool::Share | Tool::Print | Tool::Save | Tool::Play)
            || (tool == Tool::StartFrom && self.would_lose_typing());
        if let Some(fault) = self.unfit_typing().filter(|_| uses_board) {
            frame.send(Command::Notify(say!(
                frame.language,
                "workshop-mend-first",
                fault = fault.message(frame.language)
            )));
            return Ok(());
        }
        let board = self.editor.finished();
        match tool {
            Tool::StartFrom => self.starts = Some(Starts::new(self.library.folder(), frame.language, true)),
            Tool::Undo if self.unfit_typing().is_some() => {
                if self.tile_form.tasks.made_last_step(&self.editor) {
                    // Redo would bring back only the lines that fitted.
                    self.editor.discard_step();
                }
                self.forget_typing();
                frame.send(Command::Notify(frame.say("workshop-typing-dropped")));
            }
            Tool::Undo => self.editor.undo(),
            Tool::Redo => self.editor.redo(),
            Tool::Share => frame.send(Command::PickFile(FilePurpose::ShareBoard(Box::new(board)))),
            Tool::Print => {
                frame.send(Command::PickFile(FilePurpose::Print(Box::new(Rules::standard(&board)))))
            }
            Tool::Save => return self.save(frame),
            Tool::Play => frame.send(HouseholdIntent::TryBoard(Box::new(board))),
        }
        Ok(())
    }

    /// Never over another board: a name that is taken gets a number.
    fn save(&mut self, frame: ThisFrame<'_>) -> Result<()> {
        let name = frame.language.label(&self.editor.board().name).to_owned();
        let free = self.library.free_name(&self.editor.finished(), &name, self.editor.origin());
        if free != name {
            self.editor.edit(None, |draft| draft.name = Label::same(&free))?;
        }
        let kept = self.library.save(self.editor.finished(), &free, self.editor.origin())?;
        frame.send(Command::Notify(match kept {
            Some(kept) => say!(frame.language, "workshop-saved-and-kept", name = free, path = kept.display()),
            None => say!(frame.language, "workshop-saved", name = free),
        }));
        Ok(())
    }
}
