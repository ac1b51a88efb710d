//! The workshop, where a board is designed, weighed, saved, printed and played.

mod board_form;
mod canvas;
mod layout;
mod marks;
mod name;
mod palette;
mod report;
mod starts;
mod task_list;
mod tile_form;
mod toolbar;

use crate::cards::Card;
use crate::error::{Error, Result, error};
use crate::picture::Form;
use crate::rules::{Board, Draft};
use crate::store::Folder;
use crate::text::{Language, say};
use crate::ui::paint::board::{BoardPicture, RIM};
use crate::ui::platform::job::Job;
use crate::ui::{Command, ThisFrame, widgets};
use crate::workshop::editor::{Editor, stocked, unplaced_tasks, without_unused};
use crate::workshop::library::Library;
use canvas::Canvas;
use eframe::egui::{Rect, Ui, vec2};
use layout::{Layout, Tab};
use name::NameField;
use palette::Brush;
use report::Report;
use starts::{Start, Starts};
use std::path::{Path, PathBuf};
use tile_form::TileForm;

pub(in crate::ui) struct Workshop {
    library: Library,
    editor: Editor,
    /// The page of boards to start from, while it is open.
    starts: Option<Starts>,
    tab: Tab,
    brush: Brush,
    canvas: Canvas,
    picture: BoardPicture,
    tile_form: TileForm,
    name: NameField,
    about: NameField,
    report: Report,
    shuffling: Option<Job<Result<Board>>>,
}

fn tell_kept(frame: ThisFrame<'_>, path: &Path) {
    frame.send(Command::Notify(say!(frame.language, "workshop-kept", path = path.display())));
}

impl Workshop {
    /// With the work that was left, and whatever could not be read of it.
    pub fn open(folder: &Folder, language: Language) -> (Box<Self>, Vec<Error>) {
        let (mut library, left, faults) = Library::open(folder);
        let starts = left.is_none().then(|| Starts::new(folder, language, false));
        let editor = left.unwrap_or_else(|| {
            let blank = starts::blank(language);
            let origin = library.add_origin(Some(blank.clone()), None);
            Editor::new(stocked(&blank), origin)
        });
        let tab = Tab::first_for(editor.board());
        let workshop = Self {
            library,
            brush: Brush::first_on(tab, editor.board()),
            editor,
            starts,
            tab,
            canvas: Canvas::default(),
            picture: BoardPicture::default(),
            tile_form: TileForm::default(),
            name: NameField::default(),
            about: NameField::default(),
            report: Report::default(),
            shuffling: None,
        };
        (Box::new(workshop), faults)
    }

    /// Replaces the work, in a step that can be undone. Returns where unsaved work has been kept.
    pub fn load(&mut self, board: &Board, from: Option<&Path>) -> Result<Option<PathBuf>> {
        if self.would_lose_typing() {
            return Err(error!(InvalidRules, "error-typing-waits"));
        }
        let work = self.editor.finished();
        let kept = self.library.keep_if_unsaved(&work, &work.name.zh, self.editor.origin())?;
        let origin = self.library.add_origin(Some(without_unused(board)), from);
        self.editor.start_from(stocked(board), origin);
        (self.starts, self.shuffling, self.tab) = (None, None, Tab::first_for(board));
        self.canvas = Canvas::default();
        self.forget_typing();
        self.brush = Brush::first_on(self.tab, self.editor.board());
        Ok(kept)
    }

    /// Whether a list that is brought now is for the tile in hand.
    pub fn takes_tasks(&self) -> bool {
        self.starts.is_none() && self.tab == Tab::Tasks && matches!(self.brush, Brush::Kind(_))
    }

    pub fn take_tasks(&mut self, language: Language, cards: Vec<Card>, replaces: bool) {
        if let Brush::Kind(index) = self.brush {
            self.editor.end_gesture();
            self.tile_form.tasks.take(language, &mut self.editor, index, cards, replaces);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, room: Rect) {
        let outcomes = match self.starts.as_mut().map(|starts| starts.show(ui, frame, room)) {
            Some(start) => vec![self.begin(frame, start)],
            None => self.bench(ui, frame, room),
        };
        outcomes.into_iter().filter_map(Result::err).for_each(|error| frame.send(Command::Fail(error)));
    }

    fn begin(&mut self, frame: ThisFrame<'_>, start: Option<Start>) -> Result<()> {
        match start {
            Some(Start::From(board, path)) => {
                self.load(&board, path.as_deref())?.iter().for_each(|kept| tell_kept(frame, kept));
                frame.send(Command::TellOf(board.doubts));
            }
            Some(Start::BackToWork) => self.starts = None,
            None => {}
        }
        Ok(())
    }

    fn bench(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, room: Rect) -> Vec<Result<()>> {
        let layout = Layout::new(room);
        self.canvas.listen_for_escape(ui, frame);
        let mut outcomes = vec![self.take_deal(), self.toolbar(ui, frame, &layout)];

        if let Some(tab) = layout::tabs(ui, frame, layout.tabs, self.tab) {
            self.tab = tab;
            self.brush = if self.brush == Brush::Eraser {
                Brush::first_on(tab, self.editor.board())
            } else {
                self.brush
            };
            ui.ctx().request_repaint();
        }
        self.brush = self.brush.fitted(self.tab, self.editor.board());
        widgets::plain_card(ui.painter(), layout.card);
        outcomes.push(widgets::scrolling(ui, layout.card.shrink2(vec2(10.0, 8.0)), self.tab.key(), |ui| {
            ui.set_width(layout.card.width() - 30.0);
            self.card(ui, frame, &layout)
        }));

        // The road is turned over as soon as the ladder is picked up, and not under the first one drawn.
        let form = match Form::of(self.editor.board()) {
            Form::Wound | Form::Place(_) if self.brush == Brush::Link => Form::Climbing,
            own @ (Form::Journey
            | Form::Wound
            | Form::Climbing
            | Form::Across(_)
            | Form::Place(_)
            | Form::Ring
            | Form::Cross) => own,
        };
        let fitted = self.picture.fit(ui.ctx(), form, layout.board.shrink(RIM), self.editor.board());
        fitted.paint(ui.painter());
        self.report.paint_over(ui.painter(), &fitted.map);
        outcomes.push(self.canvas.show(ui, frame, &fitted.map, &mut self.editor, self.brush, &self.report));

        if let Some(strip) = layout.report {
            widgets::plain_card(ui.painter(), strip);
            widgets::scrolling(ui, strip.shrink2(vec2(14.0, 7.0)), "report", |ui| {
                self.warn(ui, frame);
                self.report.show(ui, frame);
            });
        }
        self.follow_edits(ui, frame);
        outcomes
    }

    fn card(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, layout: &Layout) -> Result<()> {
        if layout.report.is_none() {
            // In a scope of their own, so that what follows keeps its identity when they come and go.
            ui.scope(|ui| self.warn(ui, frame));
        }
        match self.tab {
            Tab::Tasks | Tab::Tiles => {
                ui.scope(|ui| palette::show(ui, frame, self.tab, self.editor.board(), &mut self.brush));
                ui.separator();
                self.tile_form.show(ui, frame, &mut self.editor, &mut self.brush)
            }
            Tab::Board => self.board_form(ui, frame, layout),
            Tab::Rules => self.rules_form(ui, frame),
        }
    }

    fn warn(&self, ui: &mut Ui, frame: ThisFrame<'_>) {
        let (language, board) = (frame.language, self.editor.board());
        let shown =
            if let (Tab::Tasks, Brush::Kind(index)) = (self.tab, self.brush) { Some(index) } else { None };
        let is_form_shown = matches!((self.tab, self.brush), (Tab::Tasks | Tab::Tiles, Brush::Kind(_)));
        let unfit = [
            self.name.error(),
            self.about.error(),
            self.tile_form.name.error().filter(|_| !is_form_shown),
            self.tile_form.tasks.fault_out_of_sight(board, shown),
        ];
        let unfit = unfit.into_iter().flatten().map(|error| error.message(language));
        let unplaced = unplaced_tasks(board)
            .next()
            .map(|kind| say!(language, "workshop-tasks-unplaced", tile = language.label(&kind.name)));
        for warning in unfit.chain(unplaced).chain(self.report.warning(language)) {
            widgets::warning(ui, warning);
        }
        crate::ui::widgets::typing::warn_of_boxes(ui, frame, language.label(&board.name));
    }

    fn unfit_name(&self) -> Option<&Error> {
        self.name.error().or(self.about.error()).or(self.tile_form.name.error())
    }

    /// Why the board is not as its fields show it, if it is not.
    fn unfit_typing(&self) -> Option<&Error> {
        self.unfit_name().or(self.tile_form.tasks.fault_out_of_sight(self.editor.board(), None))
    }

    pub fn would_lose_typing(&self) -> bool {
        self.unfit_name().is_some() || self.tile_form.tasks.has_unfit_words(self.editor.board())
    }

    fn forget_typing(&mut self) {
        (self.name, self.about, self.tile_form) = Default::default();
    }

    fn take_deal(&mut self) -> Result<()> {
        let Some(dealt) = Job::finish(&mut self.shuffling).transpose()? else { return Ok(()) };
        let kinds = dealt.kinds.iter().chain(unplaced_tasks(self.editor.board())).cloned().collect();
        let board =
            stocked(&Draft { name: self.editor.board().name.clone(), kinds, ..dealt.draft() }.check()?);
        self.editor.edit(None, |draft| *draft = board.draft())
    }

    fn follow_edits(&mut self, ui: &Ui, frame: ThisFrame<'_>) {
        let is_dragging = ui.input(|input| input.pointer.any_down());
        if !is_dragging && !ui.ctx().text_edit_focused() {
            self.editor.end_gesture();
        }
        if !is_dragging && let Some(kept) = self.library.keep_work_in_progress(&self.editor) {
            tell_kept(frame, &kept);
        }
        self.report.follow(ui.ctx(), self.editor.board());
    }
}
