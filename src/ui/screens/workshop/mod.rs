//! The workshop, where a road board is designed, weighed, saved and played.

mod canvas;
mod editor;
mod name;
mod palette;
mod sections;
mod shelf;

use super::house_rules;
use crate::ai::{Balance, shuffle};
use crate::error::{Error, Result, error};
use crate::picture::Form;
use crate::referee::{Intent, Plan};
use crate::rules::{Board, Draft, Label, MAX_TITLE, ROAD_CELLS, Rules, builtins};
use crate::store::Folder;
use crate::text::{Language, say};
use crate::ui::board::{BoardPicture, RIM};
use crate::ui::cut::Cut;
use crate::ui::dialogs::FilePurpose;
use crate::ui::job::Job;
use crate::ui::settings::Settings;
use crate::ui::words::Words;
use crate::ui::{Command, ThisFrame, theme, typing, widgets};
use editor::{Editor, painted_only, with_every_effect};
use eframe::egui::{self, Key, Modifiers, Rect, Ui, vec2};
use name::NameField;
use palette::Palette;
use sections::Section;
use shelf::Shelf;
use std::path::{Path, PathBuf};

const TOOLBAR_PADDING: f32 = 6.0;
const LENGTH_WIDTH: f32 = 230.0;

pub(in crate::ui) struct Workshop {
    /// Where Close leads back to.
    pub from_new_game: bool,
    shelf: Shelf,
    editor: Editor,
    picture: BoardPicture,
    palette: Palette,
    name: NameField,
    heat: bool,
    /// The latest report, with the board that it is about.
    report: Option<(Board, Balance)>,
    weighing: Option<Job<(Board, Balance)>>,
    shuffling: Option<Job<Result<Board>>>,
    /// The state that was last written as unsaved work, and why that failed.
    kept: (Board, Option<Error>),
}

fn copy_of(board: &Draft, language: Language) -> Draft {
    Draft { name: Label::same(&say!(language, "workshop-new-name")), about: None, ..board.clone() }
}

fn tell_kept(frame: ThisFrame<'_>, path: &Path) {
    frame.send(Command::Notify(say!(frame.language, "workshop-kept", path = path.display())));
}

impl Workshop {
    /// With the work that was left, or the reason why that could not be read.
    pub fn open(folder: &Folder, language: Language) -> (Box<Self>, Result<()>) {
        let (mut shelf, left) = Shelf::open(folder);
        let first = &builtins()[0].1;
        let left_work = left.as_ref().ok().and_then(Option::as_ref);
        let draft = left_work.map_or_else(|| copy_of(first, language), Board::draft);
        let board = with_every_effect(draft).check().unwrap_or_else(|_| first.clone());
        shelf.add_origin(left_work.is_none().then(|| painted_only(&board)), None);
        let workshop = Self {
            from_new_game: false,
            shelf,
            editor: Editor::new(board.clone()),
            picture: BoardPicture::default(),
            palette: Palette::new(),
            name: NameField::default(),
            heat: false,
            report: None,
            weighing: None,
            shuffling: None,
            kept: (board, None),
        };
        (Box::new(workshop), left.map(drop))
    }

    /// Replaces the work, in a step that can be undone. Returns where unsaved work has been kept.
    pub fn load(&mut self, board: &Draft, from: Option<&Path>) -> Result<Option<PathBuf>> {
        if !board.shape.is_road() {
            return Err(error!(InvalidRules, "error-not-a-road"));
        }
        let (board, work) = (with_every_effect(board.clone()).check()?, self.editor.finished());
        let kept = self.shelf.keep_if_unsaved(&work, &work.name.zh, self.editor.origin())?;
        let origin = self.shelf.add_origin(Some(painted_only(&board)), from);
        self.editor.start_from(board, origin);
        Ok(kept)
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, mut room: Rect, last: &Settings) {
        let mut outcomes = vec![self.take_deal()];
        let card = ui.painter().add(egui::Shape::Noop);
        let used = widgets::within(ui, room.shrink(TOOLBAR_PADDING), "toolbar", |ui| {
            let toolbar = ui.horizontal_wrapped(|ui| self.toolbar(ui, frame, last));
            outcomes.push(toolbar.inner);
            toolbar.response.rect.height()
        });
        let toolbar = room.cut_top(used + 2.0 * TOOLBAR_PADDING);
        ui.painter().set(card, egui::Shape::rect_filled(toolbar, widgets::CARD_RADIUS, theme::PAPER));

        for (rect, sections) in Section::cards(&mut room) {
            widgets::plain_card(ui.painter(), rect);
            widgets::scrolling(ui, rect.shrink2(vec2(12.0, 8.0)), sections[0].title_key(), |ui| {
                ui.set_width(rect.width() - 36.0);
                for &section in sections {
                    widgets::heading(ui, frame.say(section.title_key()));
                    outcomes.push(ui.scope(|ui| self.section(ui, frame, section)).inner);
                }
            });
        }
        outcomes.into_iter().filter_map(Result::err).for_each(|error| frame.send(Command::Fail(error)));
        let balance = self.report.as_ref().map(|(_, balance)| balance);
        let board = self.picture.fit(ui.ctx(), Form::Wound, room.shrink(RIM), self.editor.board());
        canvas::show(ui, frame, board, &mut self.editor, self.palette.brush, balance, self.heat);
        if !ui.input(|input| input.pointer.any_down()) && !ui.ctx().text_edit_focused() {
            self.editor.end_gesture();
        }
        self.follow_edits(ui, frame);
    }

    fn section(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, section: Section) -> Result<()> {
        match section {
            Section::Palette => self.palette.show(ui, frame, &self.editor.board().kinds),
            Section::Tile => self.palette.form(ui, frame, &mut self.editor)?,
            Section::Rules => self.rules(ui, frame)?,
            Section::Report => self.show_report(ui, frame),
        }
        Ok(())
    }

    fn take_deal(&mut self) -> Result<()> {
        let Some(dealt) = Job::finish(&mut self.shuffling).transpose()? else { return Ok(()) };
        self.editor.edit(None, |draft| {
            *draft = with_every_effect(Draft { name: draft.name.clone(), ..dealt.draft() })
        })
    }

    fn follow_edits(&mut self, ui: &Ui, frame: ThisFrame<'_>) {
        let board = self.editor.board();
        if *board != self.kept.0 {
            let written = self.shelf.keep_work_in_progress(board);
            if let Ok(Some(kept)) = &written {
                tell_kept(frame, kept);
            }
            self.kept = (board.clone(), written.err());
            ui.ctx().request_repaint();
        }
        if let Some(report) = Job::finish(&mut self.weighing) {
            self.report = Some(report);
            ui.ctx().request_repaint();
        }
        // One at a time: a drag makes boards faster than they can be weighed.
        if self.weighing.is_none() && self.report.as_ref().is_none_or(|(weighed, _)| weighed != board) {
            let board = board.clone();
            self.weighing =
                Some(Job::start(ui.ctx(), move || (board.clone(), Balance::of(&Rules::standard(&board)))));
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, last: &Settings) -> Result<()> {
        let mut name = self.editor.board().name.clone();
        self.name.show(ui, frame, "workshop-name", 190.0, &mut name, MAX_TITLE);
        self.editor.edit(Some("name"), |draft| draft.name = name)?;
        if let Some(start) = ui
            .menu_button(frame.say("workshop-start-from"), |ui| self.starting_points(ui, frame))
            .inner
            .flatten()
            && let Some(kept) = self.load(&start, None)?
        {
            tell_kept(frame, &kept);
        }
        let mut cells = self.editor.board().shape.goal() + 1;
        // The label and the slider wrap together.
        let length = ui.allocate_ui(vec2(LENGTH_WIDTH, ui.spacing().interact_size.y), |ui| {
            let label = ui.label(frame.say("workshop-length"));
            ui.spacing_mut().slider_width = 110.0;
            ui.add(egui::Slider::new(&mut cells, ROAD_CELLS).update_while_editing(false))
                .labelled_by(label.id)
        });
        if length.inner.changed() {
            self.editor.resize(cells)?;
        }
        let typing = ui.ctx().text_edit_focused();
        let pressed =
            |ui: &Ui, key: Key| !typing && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        if ui.add_enabled(self.editor.can_undo(), egui::Button::new(frame.say("workshop-undo"))).clicked()
            || pressed(ui, Key::Z)
        {
            self.editor.undo();
        }
        if ui.add_enabled(self.editor.can_redo(), egui::Button::new(frame.say("workshop-redo"))).clicked()
            || pressed(ui, Key::Y)
        {
            self.editor.redo();
        }
        let shuffle_button =
            egui::Button::new(frame.say(if self.shuffling.is_some() { "working" } else { "shuffle" }));
        if ui
            .add_enabled(self.shuffling.is_none(), shuffle_button)
            .on_hover_text(frame.say("shuffle-note"))
            .clicked()
        {
            let rules = Rules::standard(self.editor.board());
            self.shuffling = Some(Job::start(ui.ctx(), move || shuffle(&rules, rand::random())));
        }
        if ui.button(frame.say("workshop-share")).clicked() {
            frame.send(Command::PickFile(FilePurpose::ShareBoard(Box::new(self.editor.finished()))));
        }
        let saves = ui.button(frame.say("workshop-save")).clicked() || pressed(ui, Key::S);
        if ui.add(widgets::primary(frame.say("workshop-play"))).clicked() {
            let board = self.editor.finished();
            let plan = last.setup.seated(&last.family, &self.shelf.folder).plan_as_drawn(&board);
            frame.send(Intent::NewGame(plan.unwrap_or_else(|_| Plan::new(Rules::standard(&board)))));
        }
        super::back_button(ui, frame, "close");
        if saves { self.save(frame) } else { Ok(()) }
    }

    fn starting_points(&self, ui: &mut Ui, frame: ThisFrame<'_>) -> Option<Draft> {
        let mut chosen = None;
        if ui.button(frame.say("workshop-blank")).clicked() {
            chosen = Some(copy_of(
                &Draft::blank(Label::default(), self.editor.board().shape.goal() + 1),
                frame.language,
            ));
        }
        for (_, board) in builtins().iter().filter(|(_, board)| board.shape.is_road()) {
            if ui.button(frame.language.label(&board.name)).clicked() {
                chosen = Some(copy_of(board, frame.language));
            }
        }
        ui.separator();
        frame.button(ui, "workshop-open", Command::PickFile(FilePurpose::Open));
        for path in self.shelf.folder.list_boards().into_iter().take(12) {
            if ui.button(path.file_stem().unwrap_or_default().to_string_lossy()).clicked() {
                frame.send(Command::UseFile(FilePurpose::Open, path));
            }
        }
        chosen
    }

    /// Never over another board: a name that is taken gets a number.
    fn save(&mut self, frame: ThisFrame<'_>) -> Result<()> {
        let name = frame.language.label(&self.editor.board().name).to_owned();
        let free = self.shelf.free_name(&self.editor.finished(), &name, self.editor.origin());
        if free != name {
            self.editor.edit(None, |draft| draft.name = Label::same(&free))?;
        }
        let kept = self.shelf.save(self.editor.finished(), &free, self.editor.origin())?;
        frame.send(Command::Notify(match kept {
            Some(kept) => say!(frame.language, "workshop-saved-and-kept", name = free, path = kept.display()),
            None => say!(frame.language, "workshop-saved", name = free),
        }));
        Ok(())
    }

    fn rules(&mut self, ui: &mut Ui, frame: ThisFrame<'_>) -> Result<()> {
        let mut draft = self.editor.board().draft();
        ui.style_mut().override_font_id = Some(theme::regular(14.0));
        ui.spacing_mut().interact_size.y = 24.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.horizontal(|ui| {
            house_rules::player_count(ui, frame, draft.shape, &mut draft.players, &mut draft.house)
        });
        house_rules::show(ui, frame, draft.shape, draft.players, &mut draft.house);
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::checkbox(ui, &mut draft.chains, frame.say("workshop-chains"));
        widgets::checkbox(ui, &mut draft.tile_after_capture, frame.say("workshop-tile-after-capture"));
        self.editor.edit(None, |own| *own = draft)
    }

    fn show_report(&mut self, ui: &mut Ui, frame: ThisFrame<'_>) {
        ui.spacing_mut().item_spacing.y = 3.0;
        typing::warn_of_boxes(ui, frame, frame.language.label(&self.editor.board().name));
        self.name.error().into_iter().for_each(|error| widgets::warning(ui, error.message(frame.language)));
        self.kept.1.iter().for_each(|error| {
            widgets::warning(ui, say!(frame.language, "not-saved", cause = error.message(frame.language)))
        });
        if let Some((_, balance)) = &self.report {
            frame
                .language
                .balance_warning(balance)
                .into_iter()
                .for_each(|warning| widgets::warning(ui, warning));
            frame
                .language
                .balance(balance)
                .into_iter()
                .for_each(|line| drop(Words::new(line, theme::regular(15.0)).show(ui)));
        }
        ui.horizontal(|ui| {
            widgets::checkbox(ui, &mut self.heat, frame.say("workshop-heat"));
            if self.weighing.is_some() {
                widgets::note(ui, frame.say("working"));
            }
        });
    }
}
