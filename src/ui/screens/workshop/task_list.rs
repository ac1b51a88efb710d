//! A tile's tasks, one on each line of a box. What the box shows is what the tile gets: only a pasted list is
//! tidied, on its way in.

use crate::error::{Error, error};
use crate::rules::{Draft, Label, MAX_TASK_BYTES, tasks_as_typed, tidied};
use crate::text::{Language, say};
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::regular;
use crate::ui::widgets::{self, typing};
use crate::ui::{Command, ThisFrame};
use crate::workshop::editor::Editor;
use eframe::egui::{self, Id, Ui, ViewportCommand};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

/// Over what a board can hold, so that a list which is a little too long can be shortened in the box.
const MOST_PASTED: usize = 60_000;
/// A paste may replace what is there.
const MOST_CHARACTERS: usize = 2 * MOST_PASTED;
const MOST_FAULTS_SHOWN: usize = 2;
const LOWEST_BOX: f32 = 110.0;
const HIGHEST_BOX: f32 = 400.0;
/// For the line under the box.
const UNDER_BOX: f32 = 26.0;

/// The box as it has been typed in. It is kept for as long as it has the keyboard, or a fault.
struct Typed {
    text: String,
    faults: Vec<Error>,
    /// The tile's tasks before, and those that have been pasted, in both languages.
    known: Vec<Label>,
    /// The tile's tasks before, and now.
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
        Self {
            text: lines.join("\n"),
            faults: Vec::new(),
            known: tasks.to_vec(),
            before: tasks.to_vec(),
            taken: tasks.to_vec(),
        }
    }

    /// What goes into the box for pasted text. Words, and lines that were cut from the box, are no new list.
    fn take_paste(&mut self, language: Language, pasted: &str, replaced: Range<usize>) -> String {
        let is_known = |line: &str| {
            line.trim().is_empty()
                || self.known.iter().chain(&self.taken).any(|task| language.label(task) == line.trim())
        };
        if !pasted.trim().contains(['\n', '\r', '\t']) || pasted.lines().all(is_known) {
            return pasted.to_owned();
        }
        let tasks = tidied(pasted);
        let lines: Vec<&str> = tasks.iter().map(|task| language.label(task)).collect();
        // A list must not run into the tasks round it.
        let gap = |beside: Option<char>| if beside.is_some_and(|c| c != '\n') { "\n" } else { "" };
        let (before, after) =
            (self.text.chars().take(replaced.start).last(), self.text.chars().nth(replaced.end));
        let end = if pasted.ends_with(['\n', '\r']) && after.is_none() { "\n" } else { gap(after) };
        let text = [gap(before), &lines.join("\n"), end].concat();
        self.known.extend(tasks);
        text
    }

    /// Changes a paste before the box sees it. One that would be cut short is refused whole.
    fn screen_pastes(&mut self, ui: &Ui, frame: ThisFrame<'_>, id: Id) {
        let selection = egui::TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
        let [from, to] =
            selection.map_or([usize::MAX; 2], |range| range.sorted_cursors().map(|cursor| cursor.index.0));
        let room = MOST_PASTED.min(MOST_CHARACTERS.saturating_sub(self.text.chars().count()));
        ui.input_mut(|input| {
            input.events.retain_mut(|event| {
                let egui::Event::Paste(pasted) = event else { return true };
                let fits = pasted.chars().count() <= room;
                if fits {
                    *pasted = self.take_paste(frame.language, pasted, from..to);
                } else {
                    frame.send(Command::Fail(error!(
                        OverLimit,
                        "error-tasks-too-large",
                        limit = MAX_TASK_BYTES >> 10
                    )));
                }
                fits
            })
        });
    }

    /// The lines that are fit become the tile's tasks.
    fn hand_over(&mut self, language: Language, editor: &mut Editor, index: usize) {
        // The box shows one language, and a line that has not changed keeps its other. Twins keep theirs in order.
        let mut known: HashMap<&str, Vec<&Label>> = HashMap::new();
        for task in self.known.iter().rev() {
            known.entry(language.label(task)).or_default().push(task);
        }
        let whole = |task: Label| {
            let twins = known.get_mut(task.zh.as_str());
            let old =
                twins.and_then(|twins| if twins.len() > 1 { twins.pop() } else { twins.last().copied() });
            old.cloned().unwrap_or(task)
        };
        let mut faults = Vec::new();
        let fit = tasks_as_typed(&self.text).filter_map(|task| task.map_err(|fault| faults.push(fault)).ok());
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
    pub fn fault_out_of_sight(&self, board: &Draft, shown: Option<usize>) -> Option<&Error> {
        self.unfit(board).find(|&(index, _)| Some(index) != shown).and_then(|(_, typed)| typed.faults.first())
    }

    /// Whether the editor's last step is the part of an unfit list that did fit.
    pub fn made_last_step(&self, editor: &Editor) -> bool {
        let is_start = |(index, typed): (usize, &Typed)| {
            let earlier = editor.versions().0.last().and_then(|last| last.board.kinds.get(index));
            typed.before != typed.taken && earlier.is_some_and(|kind| kind.tasks == typed.before)
        };
        self.unfit(editor.board()).any(is_start)
    }

    pub fn remove_kind(&mut self, removed: usize) {
        let others = std::mem::take(&mut self.typed).into_iter().filter(|&(index, _)| index != removed);
        self.typed = others.map(|(index, typed)| (index - usize::from(index > removed), typed)).collect();
    }

    /// Whether a box holds words that the board lacks.
    pub fn has_unfit_words(&self, board: &Draft) -> bool {
        self.unfit(board).any(|(_, typed)| !typed.text.trim().is_empty())
    }

    /// A box is forgotten once its tile's tasks have changed some other way.
    fn unfit(&self, board: &Draft) -> impl Iterator<Item = (usize, &Typed)> {
        let is_unfit = |&(index, typed): &(usize, &Typed)| {
            !typed.faults.is_empty() && board.kinds.get(index).is_some_and(|kind| kind.tasks == typed.taken)
        };
        self.typed
            .iter()
            .map(|(&index, typed)| (index, typed))
            .filter(is_unfit)
            .collect::<Vec<_>>()
            .into_iter()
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
        if ui.memory(|memory| memory.has_focus(id)) {
            typed.screen_pastes(ui, frame, id);
        }
        let field = egui::TextEdit::multiline(&mut typed.text)
            .font(regular(text::BODY))
            .desired_width(f32::INFINITY)
            .min_size(egui::vec2(0.0, height))
            .char_limit(MOST_CHARACTERS)
            .hint_text(frame.say("workshop-tasks-hint"));
        let scrolling =
            egui::ScrollArea::vertical().id_salt(id).max_height(height).min_scrolled_height(height);
        let field = scrolling
            .show(ui, |ui| {
                typing::with_menu(ui, frame, id, field).accessible_name(frame.say("workshop-tasks-hint"))
            })
            .inner;
        if emptied.is_some() {
            field.request_focus();
        }
        if emptied == Some(Emptied::ForPasting) {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if typed.text != was {
            typed.hand_over(language, editor, index);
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
    let paste =
        ui.button(frame.say("workshop-tasks-paste")).on_hover_text(frame.say("workshop-tasks-paste-note"));
    paste.clicked().then_some(Emptied::ForPasting).or(clears.then_some(Emptied::ForTyping))
}
