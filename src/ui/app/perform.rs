//! Carries out commands, after the frame that asked for them has been drawn.

use super::App;
use super::command::Command;
use super::lock::Lock;
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Opened, open_any};
use crate::household::Owner;
use crate::lists::{Brought, to_csv};
use crate::present::Speaker;
use crate::print;
use crate::referee::{Consequence, HouseholdIntent, Intent};
use crate::store::OldContents;
use crate::text::{Language, Narrator, question_key, say};
use crate::ui::dialogs::{Crop, Dialog, FilePicker, FilePurpose, Page};
use crate::ui::paint::sizes::seconds;
use crate::ui::screens::{Door, HangarScreen, JoinScreen, NewGame, Screen, Waiting, Workshop};
use eframe::egui::{Context, ViewportCommand};
use std::path::Path;

/// About four Chinese characters, or two English words.
const BYTES_READ_EACH_SECOND: f64 = 12.0;

impl App {
    pub fn perform(
        &mut self,
        ctx: &Context,
        window: &eframe::Frame,
        now: f64,
        command: Command,
    ) -> Result<()> {
        if self.is_locked() && command.is_for_grown_ups() {
            self.notify(now, say!(self.language, "lock-first"));
            return Ok(());
        }
        match command {
            Command::Submit(intent) => self.ask_or_submit(ctx, now, intent)?,
            Command::SubmitConfirmed(intent) => self.submit(ctx, now, intent)?,

            Command::OpenNewGame => self.open_new_game()?,
            Command::OpenJoin => self.show(Screen::Join(Box::<JoinScreen>::default())),
            Command::OpenWorkshop => self.open_workshop(),
            Command::OpenHangar(owner, door) => self.open_hangar(owner, door),
            Command::Back => self.go_back(now)?,

            Command::ShowMoment(moment) => {
                self.close_dialogs();
                self.table.show_moment(self.referee.view(), moment);
            }
            Command::Replay(game) => {
                self.close_dialogs();
                self.table.replay(self.referee.faces_in(&game), *game);
            }
            Command::LeaveReplay => self.table.leave_replay(self.referee.view(), now),
            Command::Preview(decision) => self.table.preview(decision),
            Command::ToggleRemoteDie => self.table.toggle_remote_die(),
            Command::Hurry => self.table.hurry(),
            Command::ToggleFigures => self.table.toggle_figures(),

            Command::Show(page) => self.open_page(ctx, page)?,
            Command::OpenGuide => self.open_guide(now)?,

            Command::Confirm(question, command) => {
                self.dialogs.push(Dialog::Confirm(question, Vec::new(), Some(command)))
            }
            Command::CloseDialog => self.close_top_dialog(now),
            Command::Notify(text) => self.notify(now, text),
            Command::Fail(error) => return Err(error),
            Command::TellOf(faults) => self.tell_of(faults),

            Command::StopPhones => {
                self.phones.close();
                self.settings.preferences.phones = false;
                self.close_top_dialog(now);
            }
            Command::ChangePhoneCode => self.phones.change_code(),

            Command::PickFile(purpose) => self.pick_file(ctx, window, purpose),
            Command::ClosePicker => self.dialogs.retain(|dialog| !matches!(dialog, Dialog::File(_))),
            Command::UseFile(purpose, path) => self.use_file(ctx, now, purpose, &path)?,
            Command::DeleteBoard(path) => self.delete_board(&path)?,

            Command::ShowList(brought, purpose) => self.show_list(brought, purpose)?,
            Command::KeepDeck { deck, is_for_everyone } => self.keep_deck(now, &deck, is_for_everyone)?,
            Command::DeleteDeck(key) => self.delete_deck(&key)?,
            Command::TakeTasks { cards, replaces } => self.take_tasks(cards, replaces),

            Command::Unlock => (self.lock, self.notice) = (Lock::opened_at(now), None),
            Command::SetLanguage(language) => {
                (self.language, self.settings.language) = (language, Some(language))
            }
            Command::ToggleMute => self.toggle_mute(now),
            Command::ToggleVoice => {
                self.settings.preferences.voice = !self.settings.preferences.voice || self.settings.muted;
                self.settings.muted &= !self.settings.preferences.voice;
            }
            Command::SetLargePrint(is_on) => self.settings.preferences.large_print = is_on,
            Command::ToggleBoardOnly => {
                let preferences = &mut self.settings.preferences;
                let unfolds = preferences.is_board_only();
                (preferences.show_log, preferences.show_rules) = (unfolds, unfolds);
            }
            Command::ToggleFullScreen => {
                let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
            }
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::QuitConfirmed => {
                self.is_quitting = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
        Ok(())
    }

    fn ask_or_submit(&mut self, ctx: &Context, now: f64, intent: Intent) -> Result<()> {
        // A game that is put aside waits on the shelf, as long as it can be saved.
        let view = self.referee.view();
        let is_loss = |it: &Consequence| *it != Consequence::EndsGame || view.save_error().is_some();
        let Some(consequence) = view.consequence_of(&intent).filter(is_loss) else {
            return self.submit(ctx, now, intent);
        };
        self.ask(consequence, Command::SubmitConfirmed(intent));
        Ok(())
    }

    pub fn ask(&mut self, consequence: Consequence, on_yes: Command) {
        let cannot_list = consequence == Consequence::EndsGame;
        self.ask_by_key(
            question_key(consequence),
            cannot_list.then_some("confirm-listed-later").as_slice(),
            on_yes,
        );
    }

    fn ask_by_key(&mut self, question: &'static str, more: &[&'static str], on_yes: Command) {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Confirm(asked, ..) if *asked == question));
        self.dialogs.push(Dialog::Confirm(question, more.to_vec(), Some(Box::new(on_yes))));
    }

    pub fn tell_of(&mut self, faults: impl IntoIterator<Item = Error>) {
        if let Some(dialog) = Dialog::of_faults(faults.into_iter().collect()) {
            // An earlier "Saved" must not stand beside a failure.
            self.notice = None;
            self.dialogs.push(dialog);
        }
    }

    /// The window is about to close. It stays open to ask, if closing would cost anyone anything.
    pub fn before_closing(&mut self, ctx: &Context) {
        self.keep_settings();
        self.referee.write_what_waits();
        let workshop = if let Screen::Workshop(open) = &self.screen {
            Some(open)
        } else {
            self.parked_workshop.as_ref()
        };
        let loses_typing = workshop.is_some_and(|workshop| workshop.would_lose_typing());
        let losses = self.referee.view().consequences_of_quitting().into_iter().map(question_key);
        let earlier = self.referee.view().has_unsaved_earlier_game().then_some("confirm-lose-earlier");
        let questions: Vec<&str> =
            losses.chain(earlier).chain(loses_typing.then_some("confirm-lose-typing")).collect();
        if let Some((question, more)) = questions.split_first().filter(|_| !self.is_quitting) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.ask_by_key(question, more, Command::QuitConfirmed);
        }
    }

    fn submit(&mut self, ctx: &Context, now: f64, intent: Intent) -> Result<()> {
        let travels_in_time = matches!(intent, Intent::Undo | Intent::Redo);
        if travels_in_time && self.table.is_replaying() {
            return Ok(());
        }
        // A guest's move is not in the game until the host has answered, but the click is spent.
        if let Intent::Play(_) = intent {
            self.table.rest(now);
        }
        let (is_hint, is_finish) = (matches!(intent, Intent::Hint), matches!(intent, Intent::FinishAtOnce));
        // Whoever acts has heard enough, and must not be kept waiting for the rest.
        if travels_in_time
            || is_finish
            || matches!(intent, Intent::Play(_) | Intent::TaskDone | Intent::CountTo(_) | Intent::Card(_))
        {
            self.voice.hush();
        }
        match self.referee.submit(intent) {
            Ok(()) if travels_in_time => self.table.skip_to_end(self.referee.view(), now),
            Ok(()) if is_finish => self.table.skip_to_last_move(self.referee.view().game()),
            Ok(()) if is_hint => self.table.open_remote_die(),
            Ok(()) => self.follow_referee(ctx, now),
            // Having nothing to undo, say, is no cause for a dialog.
            Err(error) if error.kind() == ErrorKind::NotAvailable => {
                self.notify(now, error.message(self.language))
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    pub fn notify(&mut self, now: f64, text: String) {
        let seconds = seconds::NOTICE.max(text.len() as f64 / BYTES_READ_EACH_SECOND);
        self.notice = Some((text, now + seconds));
    }

    fn toggle_mute(&mut self, now: f64) {
        self.settings.muted = !self.settings.muted;
        self.notify(now, say!(self.language, if self.settings.muted { "sound-off" } else { "sound-on" }));
    }

    pub(super) fn open_new_game(&mut self) -> Result<()> {
        let waiting = Waiting::all(&self.folder, &mut self.referee);
        self.show(Screen::NewGame(Box::new(NewGame::new(&self.folder, waiting))));
        self.referee.submit(HouseholdIntent::OpenSetup.into())
    }

    fn open_guide(&mut self, now: f64) -> Result<()> {
        let path = self.folder.write_guide(self.language == Language::Chinese)?;
        self.browse(now, &path, ["guide-opening", "guide-saved-only"]);
        Ok(())
    }

    /// Both messages name the file, since a browser can fail unseen.
    fn browse(&mut self, now: f64, path: &Path, [opening, not_opened]: [&str; 2]) {
        let key = if self.desktop.browse(path).is_ok() { opening } else { not_opened };
        self.notify(now, say!(self.language, key, path = path.display()));
    }

    fn open_workshop(&mut self) {
        let (workshop, damaged) = match self.parked_workshop.take() {
            Some(parked) => (parked, Vec::new()),
            None => Workshop::open(&self.folder, self.language),
        };
        self.show(Screen::Workshop(workshop));
        self.tell_of(damaged);
    }

    fn open_hangar(&mut self, owner: Owner, door: Door) {
        let (album, behind) = (self.referee.album(owner), std::mem::replace(&mut self.screen, Screen::Table));
        self.screen = Screen::Hangar(Box::new(HangarScreen::new(owner, door, behind, album)));
    }

    fn go_back(&mut self, now: f64) -> Result<()> {
        if let Screen::Hangar(hangar) = &mut self.screen {
            self.screen = std::mem::replace(&mut hangar.behind, Screen::Table);
            self.table.rest(now);
            return Ok(());
        }
        if let Screen::Workshop(_) = self.screen {
            return self.open_new_game();
        }
        if let Some(consequence) = self.referee.view().consequence_of(&Intent::LeaveLobby) {
            // The lobby's screen closes itself once its lobby has gone.
            self.ask(consequence, Command::SubmitConfirmed(Intent::LeaveLobby));
            return Ok(());
        }
        self.show(Screen::Table);
        self.table.rest(now);
        self.referee.submit(HouseholdIntent::CancelSetup.into())?;
        self.referee.submit(Intent::LeaveLobby)
    }

    fn open_page(&mut self, ctx: &Context, page: Page) -> Result<()> {
        if page == Page::Review {
            self.referee.open_review(self.table.replayed());
        }
        if [Page::Records, Page::Settings].contains(&page) {
            self.referee.submit(HouseholdIntent::Reread.into())?;
        }
        let mut damage = None;
        if page == Page::Phones {
            damage = self.phones.open(&self.folder)?;
            self.settings.preferences.phones = true;
        }
        self.dialogs.push(Dialog::open(ctx, page, &self.folder, &mut self.referee)?);
        self.tell_of(damage);
        Ok(())
    }

    fn close_top_dialog(&mut self, now: f64) {
        if let Some(Dialog::Review { .. }) = self.dialogs.pop() {
            self.referee.close_review();
        }
        self.table.rest(now);
    }

    fn close_dialogs(&mut self) {
        self.dialogs.clear();
        self.referee.close_review();
    }

    fn pick_file(&mut self, ctx: &Context, window: &eframe::Frame, purpose: FilePurpose) {
        let board = &self.table.shown(self.referee.view()).rules().board;
        self.dialogs.push(Dialog::File(purpose.title_key()));
        self.picker = Some(FilePicker::open(
            ctx,
            self.desktop,
            window,
            self.language,
            purpose,
            board,
            self.picker.take(),
        ));
    }

    fn use_file(&mut self, ctx: &Context, now: f64, purpose: FilePurpose, path: &Path) -> Result<()> {
        let game = self.table.shown(self.referee.view());
        let bytes: Vec<u8> = match &purpose {
            FilePurpose::Open => return self.open_file(ctx, now, path),
            FilePurpose::OpenList => return self.open_list(path),
            FilePurpose::OpenPhoto(owner) => {
                self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Crop(_)));
                self.dialogs.push(Dialog::Crop(Box::new(Crop::open(ctx, path.to_owned(), *owner))));
                return Ok(());
            }
            FilePurpose::Save => game.to_text().into(),
            FilePurpose::ExportLog => Narrator::new(self.language, game).transcript(game.log()).into(),
            FilePurpose::ShareBoard(board) => board.to_file().into(),
            FilePurpose::ShareDeck(deck) => deck.to_file().into(),
            FilePurpose::ExportMisses(table) => to_csv(table.clone()),
            FilePurpose::Print(rules) => print::page(self.language, rules).into(),
            FilePurpose::PrintDeck(deck) => print::deck_page(self.language, deck).into(),
            FilePurpose::PrintMisses(table) => print::misses_page(self.language, table).into(),
        };
        // The picker has asked about any file of that name.
        self.folder.write_for_player(path, &bytes, OldContents::Replace)?;
        if let FilePurpose::Print(_) | FilePurpose::PrintDeck(_) | FilePurpose::PrintMisses(_) = purpose {
            self.browse(now, path, ["print-saved", "print-saved-only"]);
        } else {
            self.notify(now, say!(self.language, "saved-to", path = path.display()));
        }
        Ok(())
    }

    fn open_file(&mut self, ctx: &Context, now: f64, path: &Path) -> Result<()> {
        let board = match open_any(path) {
            Ok(Opened::Board(board)) => board,
            Ok(Opened::Game(game)) => return self.ask_or_submit(ctx, now, Intent::Open(game)),
            Err(fault) if Brought::may_be_in(path, &fault) => return self.open_list(path),
            Err(fault) => return Err(fault),
        };
        let doubts = board.doubts.clone();
        if let Screen::Workshop(workshop) = &mut self.screen {
            if let Some(kept) = workshop.load(&board, Some(path))? {
                self.notify(now, say!(self.language, "workshop-kept", path = kept.display()));
            }
        } else {
            self.ask_or_submit(ctx, now, HouseholdIntent::TryBoard(Box::new(board)).into())?;
        }
        self.tell_of(doubts);
        Ok(())
    }

    fn delete_board(&mut self, path: &Path) -> Result<()> {
        self.folder.delete_board(path)?;
        if let Screen::NewGame(screen) = &mut self.screen {
            screen.forget(path);
        }
        self.referee.submit(HouseholdIntent::DropBoard.into())
    }
}
