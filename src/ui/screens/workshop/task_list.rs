//! A tile's tasks, one on each line of a box.

use crate::error::{Error, error};
use crate::rules::{Label, tasks_in};
use crate::text::{Language, say};
use crate::ui::ThisFrame;
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::regular;
use crate::ui::widgets::{self, typing};
use crate::workshop::editor::Editor;
use eframe::egui::{self, Id, Ui, ViewportCommand};
use std::collections::BTreeMap;

/// Over what a board can hold, so that too long a list is refused with its reason and not cut short.
const MOST_CHARACTERS: usize = 60_000;
const MOST_FAULTS_SHOWN: usize = 2;
const LOWEST_BOX: f32 = 110.0;
const HIGHEST_BOX: f32 = 400.0;
/// For the line under the box.
const UNDER_BOX: f32 = 26.0;

/// The box as it has been typed in. It is kept for as long as it has the keyboard, or a fault.
struct Typed {
    text: String,
    faults: Vec<Error>,
    /// The tile's tasks before and after.
    before: Vec<Label>,
    taken: Vec<Label>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Emptied {
    ForTyping,
    ForPasting,
}

#[derive(Default)]
pub(super) struct TaskList {
    /// By the kind's place on the board.
    typed: BTreeMap<usize, Typed>,
    /// The box gets the keyboard a frame after the click, which would otherwise take it away again.
    emptied: Option<Emptied>,
}

impl Typed {
    fn of(tasks: &[Label], language: Language) -> Self {
        let lines: Vec<&str> = tasks.iter().map(|task| language.label(task)).collect();
        Self { text: lines.join("\n"), faults: Vec::new(), before: tasks.to_vec(), taken: tasks.to_vec() }
    }

    /// The lines that are fit become the tile's tasks.
    fn hand_over(&mut self, language: Language, editor: &mut Editor, index: usize) {
        // The box shows one language, and a line that has not changed keeps its other.
        let whole = |task: Label| {
            let is_it = |old: &&Label| task.zh == task.en && language.label(old) == task.zh;
            self.before.iter().find(is_it).cloned().unwrap_or(task)
        };
        let mut faults = Vec::new();
        let fit =
            tasks_in(&self.text).into_iter().filter_map(|task| task.map_err(|fault| faults.push(fault)).ok());
        let tasks: Vec<Label> = fit.map(whole).collect();
        if !tasks.is_empty() {
            faults.extend(editor.edit(Some("tasks"), |draft| draft.kinds[index].tasks = tasks).err());
        } else if faults.is_empty() {
            faults.push(error!(InvalidRules, "error-tasks-emptied"));
        }
        (self.faults, self.taken) = (faults, editor.board().kinds[index].tasks.clone());
    }
}

impl TaskList {
    /// What is wrong in any list but that of the kind whose box is `shown`.
    pub fn fault_out_of_sight(&self, shown: Option<usize>) -> Option<&Error> {
        self.typed
            .iter()
            .filter(|&(&index, _)| Some(index) != shown)
            .find_map(|(_, typed)| typed.faults.first())
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, editor: &mut Editor, index: usize) {
        let (language, id) = (frame.language, Id::unique(("tasks", index)));
        let kind = &editor.board().kinds[index];
        let typed = self.typed.remove(&index).filter(|typed| typed.taken == kind.tasks);
        let mut typed = typed.unwrap_or_else(|| Typed::of(&kind.tasks, language));
        let cells = kind.steps.len() * if editor.board().shape.is_road() { 1 } else { 4 };

        let was = typed.text.clone();
        let emptied = std::mem::replace(&mut self.emptied, ui.horizontal(|ui| buttons(ui, frame)).inner);
        if self.emptied.is_some() {
            typed.text.clear();
            ui.ctx().request_repaint();
        }
        ui.scope(|ui| {
            typed
                .faults
                .iter()
                .take(MOST_FAULTS_SHOWN)
                .for_each(|fault| widgets::warning(ui, fault.message(language)));
            typing::warn_of_boxes(ui, frame, &typed.text.replace(char::is_control, ""));
        });
        let height = (ui.clip_rect().height() - ui.min_rect().height() - UNDER_BOX - 12.0)
            .clamp(LOWEST_BOX, HIGHEST_BOX);
        let field = egui::TextEdit::multiline(&mut typed.text)
            .id(id)
            .font(regular(text::BODY))
            .desired_width(f32::INFINITY)
            .min_size(egui::vec2(0.0, height))
            .char_limit(MOST_CHARACTERS)
            .hint_text(frame.say("workshop-tasks-hint"));
        let scrolling =
            egui::ScrollArea::vertical().id_salt(id).max_height(height).min_scrolled_height(height);
        let field =
            scrolling.show(ui, |ui| ui.add(field).accessible_name(frame.say("workshop-tasks-hint"))).inner;
        if emptied.is_some() {
            field.request_focus();
        }
        if emptied == Some(Emptied::ForPasting) {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if typed.text != was {
            typed.hand_over(language, editor, index);
            // A pasted list is shown as it was understood, so that nobody sets about deleting its numbers.
            if typed.faults.is_empty() && typed.text.lines().count() > was.lines().count() + 1 {
                typed = Typed::of(&typed.taken, language);
            }
            ui.ctx().request_repaint();
        }
        let tasks = if typed.text.trim().is_empty() { 0 } else { typed.taken.len() };
        widgets::note(ui, say!(language, "workshop-tasks-count", tasks = tasks, cells = cells));
        if field.has_focus() || !typed.faults.is_empty() {
            self.typed.insert(index, typed);
        }
    }
}

fn buttons(ui: &mut Ui, frame: ThisFrame<'_>) -> Option<Emptied> {
    let clears = ui.button(frame.say("workshop-tasks-clear")).clicked();
    // There is no menu on a right click, and a finger has no Ctrl+V.
    let paste =
        ui.button(frame.say("workshop-tasks-paste")).on_hover_text(frame.say("workshop-tasks-paste-note"));
    paste.clicked().then_some(Emptied::ForPasting).or(clears.then_some(Emptied::ForTyping))
}
