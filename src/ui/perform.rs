//! Carries out commands. This is the only place where the window changes the game.

use super::app::App;
use super::command::{Command, Plan};
use super::dialogs::{Dialog, FilePicker, FilePurpose};
use super::screens::{JoinScreen, NewGame, Screen, Workshop};
use super::table::Table;
use crate::error::{Error, Result, error};
use crate::files;
use crate::game::{Dice, Game, Opened, Player, Seats, open_any};
use crate::net::{Guest, Holder, Link, Lobby};
use crate::referee::Referee;
use crate::rules::Rules;
use crate::text::{Narrator, say};
use eframe::egui::{Context, ViewportCommand};
use std::path::Path;
use std::sync::Arc;

const NOTICE_SECONDS: f64 = 4.0;

impl App {
    pub fn perform(&mut self, ctx: &Context, now: f64, command: Command) -> Result<()> {
        match command {
            Command::Play(decision) => {
                self.table.rest(now);
                self.referee.submit(decision)?;
            }
            Command::PlayComputer => {
                if self.referee.play_computer()? {
                    self.table.rest(now);
                    ctx.request_repaint();
                }
            }
            Command::Undo | Command::Redo if self.table.is_replaying() => {}
            Command::Undo => self.time_travel(now, Referee::undo),
            Command::Redo => self.time_travel(now, Referee::redo),
            Command::Hint if !self.referee.may_advise() => {
                self.notify(now, error!(NotAvailable, "error-no-hints").message(self.language))
            }
            Command::Hint if !self.referee.person_decides() => {
                self.notify(now, say!(self.language, "hint-just-roll"))
            }
            Command::Hint => self.table.ask_hint(),
            Command::Reseat(colour, player) => self.referee.reseat(colour, player)?,

            Command::NewGame { hosting } => {
                self.screen =
                    Screen::NewGame(Box::new(NewGame::new(&self.settings.setup, &self.folder, hosting)))
            }
            Command::Start(plan) => {
                let game = self.game_of(*plan);
                self.begin(now, game, None);
            }
            Command::PlayAgain => return self.play_again(ctx, now),
            Command::Resume(game) => {
                self.begin(now, *game, None);
                if self.referee.save_error().is_none() && !self.referee.game().is_over() {
                    self.folder.forget_recent(self.referee.game());
                }
            }

            Command::ShowMoment(moment) => {
                self.dialogs.clear();
                self.table.show_moment(self.referee.game(), moment);
            }
            Command::Replay(game) => {
                self.dialogs.clear();
                self.table.replay(*game);
            }
            Command::LeaveReplay => {
                self.table.leave_replay(self.referee.game());
                self.table.rest(now);
            }

            Command::OpenLobby(plan) => self.open_lobby(*plan)?,
            Command::StartHosted => {
                if let Screen::Lobby(lobby) = std::mem::replace(&mut self.screen, Screen::Table) {
                    let (game, link) = lobby.start(&self.referee.autosave().tickets())?;
                    self.begin(now, game, Some(link));
                }
            }
            Command::OpenJoin => self.screen = Screen::Join(Box::<JoinScreen>::default()),
            Command::Join(invitation, name) => {
                // The seat may be the one that this window holds, at an address that has changed.
                if matches!(self.referee.link(), Some(Link::Guest(_))) {
                    self.referee.hang_up();
                }
                if let Screen::Join(screen) = &mut self.screen {
                    screen.wait_on(Guest::join(
                        &invitation,
                        name,
                        &self.referee.autosave().tickets(),
                        self.waker.clone(),
                    )?);
                }
            }
            Command::Joined(game, guest) => self.begin(now, *game, Some(Link::Guest(guest))),
            Command::HandOver(colour) => self.referee.hand_over(colour)?,
            Command::Reconnect => {
                self.referee.hang_up();
                self.referee.reconnect();
            }
            Command::GoOnAlone => self.referee.go_on_alone()?,

            Command::OpenWorkshop => {
                let (mut workshop, damaged) = match self.parked_workshop.take() {
                    Some(parked) => (parked, Ok(())),
                    None => Workshop::open(&self.folder, self.language),
                };
                workshop.from_new_game = matches!(self.screen, Screen::NewGame(_));
                self.screen = Screen::Workshop(workshop);
                damaged?;
            }
            Command::DeleteBoard(path) => {
                std::fs::remove_file(&path).map_err(|cause| Error::io(&cause).in_file(&path))?;
                if let Screen::NewGame(screen) = &mut self.screen {
                    screen.forget(&path);
                }
            }
            Command::Back if matches!(&self.screen, Screen::Workshop(workshop) if workshop.from_new_game) => {
                self.show_table();
                return self.perform(ctx, now, Command::NewGame { hosting: false });
            }
            Command::Back => {
                self.show_table();
                self.referee.reconnect();
                self.table.rest(now);
            }
            Command::Show(page) => self.dialogs.push(Dialog::open(ctx, page, &self.folder)?),
            Command::Confirm(question, command) => {
                self.dialogs.push(Dialog::Confirm(question, Some(command)))
            }
            Command::EndingGame(command)
                if self.referee.game().is_over() || self.referee.game().plays().is_empty() =>
            {
                return self.perform(ctx, now, *command);
            }
            Command::EndingGame(command) => {
                self.dialogs.push(Dialog::Confirm("confirm-end-game", Some(command)))
            }
            Command::CloseDialog => {
                self.dialogs.pop();
                self.table.rest(now);
            }
            Command::PickFile(purpose) => {
                let game = self.table.shown(&self.referee);
                self.dialogs.push(Dialog::File(purpose.title_key()));
                self.picker = Some(FilePicker::new(ctx, self.language, purpose, &game.rules().board));
            }
            Command::ClosePicker => self.dialogs.retain(|dialog| !matches!(dialog, Dialog::File(_))),
            Command::UseFile(purpose, path) => self.use_file(ctx, now, purpose, &path)?,
            Command::SaveAgain => {
                self.referee.save_now();
                self.referee.save_error().cloned().map_or(Ok(()), Err)?;
            }
            Command::Notify(text) => self.notify(now, text),
            Command::Fail(error) => return Err(error),

            Command::Speak(language) => (self.language, self.settings.language) = (language, Some(language)),
            Command::ToggleMute => {
                self.settings.muted = !self.settings.muted;
                self.notify(
                    now,
                    say!(self.language, if self.settings.muted { "sound-off" } else { "sound-on" }),
                );
            }
            Command::ToggleFullScreen => {
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(
                    ctx.input(|input| input.viewport().fullscreen != Some(true)),
                ));
            }
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        Ok(())
    }

    fn notify(&mut self, now: f64, text: String) {
        self.notice = Some((text, now + NOTICE_SECONDS));
    }

    /// Having nothing to undo is no cause for a dialog.
    fn time_travel(&mut self, now: f64, travel: fn(&mut Referee) -> Result<()>) {
        match travel(&mut self.referee) {
            Ok(()) => {
                self.table.skip_to_end(self.referee.game());
                self.table.rest(now);
            }
            Err(error) => self.notify(now, error.message(self.language)),
        }
    }

    fn game_of(&mut self, Plan { rules, seats, real_die }: Plan) -> Game {
        Game::start(
            Arc::new(rules),
            seats,
            if real_die { Dice::Entered } else { Dice::Seeded(self.seeds.next()) },
        )
    }

    /// The table is built anew, so nothing of the last game can linger.
    fn begin(&mut self, now: f64, game: Game, link: Option<Link>) {
        self.referee.replace(game, link);
        self.table = Table::new(self.referee.game());
        self.table.rest(now);
        self.show_table();
        self.dialogs.clear();
    }

    fn show_table(&mut self) {
        if let Screen::Workshop(workshop) = std::mem::replace(&mut self.screen, Screen::Table) {
            self.parked_workshop = Some(workshop);
        }
    }

    fn play_again(&mut self, ctx: &Context, now: f64) -> Result<()> {
        let game = self.referee.game();
        let plan = Box::new(Plan {
            rules: game.rules().clone(),
            seats: game.seats().clone(),
            real_die: game.dice() == Dice::Entered,
        });
        // Each network game has an invitation of its own.
        let command = match game.sharing() {
            Some(_) if self.referee.has_hosted() => Command::OpenLobby(plan),
            Some(_) => Command::OpenJoin,
            None => Command::Start(plan),
        };
        self.perform(ctx, now, command)
    }

    /// The first person stays at this computer; the other people's seats are opened to guests,
    /// or else one computer's.
    fn open_lobby(&mut self, plan: Plan) -> Result<()> {
        let players: Vec<Player> =
            plan.rules.colours().iter().map(|&colour| plan.seats[colour].player).collect();
        let own = players.iter().position(|&player| player == Player::Human);
        let holder = |(seat, &player): (usize, &Player)| {
            if player == Player::Human && Some(seat) != own { Holder::Open } else { Holder::Host(player) }
        };
        let mut holders: Vec<Holder> = players.iter().enumerate().map(holder).collect();
        if !holders.contains(&Holder::Open) {
            holders[(own.unwrap_or(0) + 1) % players.len()] = Holder::Open;
        }
        let game = Game::start(Arc::new(plan.rules), plan.seats, Dice::Entered);
        self.screen = Screen::Lobby(Box::new(Lobby::open(game, &holders, self.listen, self.waker.clone())?));
        Ok(())
    }

    fn use_file(&mut self, ctx: &Context, now: f64, purpose: FilePurpose, path: &Path) -> Result<()> {
        let game = self.table.shown(&self.referee);
        match purpose {
            FilePurpose::Open => return self.open(ctx, now, path),
            FilePurpose::Save => game.save(path)?,
            FilePurpose::ExportLog => {
                files::write(path, Narrator::new(self.language, game).transcript(game.log()))?
            }
            FilePurpose::ShareBoard(board) => files::write(path, board.to_file())?,
        }
        self.notify(now, say!(self.language, "saved-to", path = path.display()));
        Ok(())
    }

    fn open(&mut self, ctx: &Context, now: f64, path: &Path) -> Result<()> {
        let command = match (open_any(path)?, &mut self.screen) {
            (Opened::Board(board), Screen::Workshop(workshop)) => return workshop.load(&board, Some(path)),
            (Opened::Board(board), _) => {
                let plan = Plan { rules: Rules::standard(&board), seats: Seats::default(), real_die: false };
                Command::EndingGame(Box::new(Command::Start(Box::new(plan))))
            }
            // Others would be cut off.
            (Opened::Game(game), _) if self.referee.link().is_some() => {
                Command::EndingGame(Box::new(Command::Resume(game)))
            }
            (Opened::Game(game), _) => Command::Resume(game),
        };
        self.perform(ctx, now, command)
    }
}
