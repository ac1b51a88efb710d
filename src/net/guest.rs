//! A guest's side: it follows the host's journal, proposes its own moves and reveals for each roll.

use super::invitation::as_code;
use super::message::{Hello, LobbyView, ToGuest, ToHost};
use super::replica::Replica;
use super::ticket::Ticket;
use super::transport::{BATCH, Dialler, Incoming, Outbox, PROTOCOL, Transport};
use super::{Absence, Invitation, Reunion, TicketStore};
use crate::engine::Due;
use crate::error::{Error, ErrorKind, Result, error};
use crate::game::{Chain, Entry, Game};
use crate::rules::{Colour, MAX_NAME, MAX_TITLE, checked_text};
use std::time::Duration;

/// How long a guest without a seat in a running game keeps trying.
const PATIENCE: Duration = Duration::from_secs(3);
/// How long it waits for the host to take its last word.
const FAREWELL_TIME: Duration = Duration::from_secs(2);
/// A host answers to its last game's code for up to 20 seconds after the win.
const WRONG_CODE_PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Guest {
    ticket: Ticket,
    chain: Chain,
    name: Option<String>,
    /// Or why the guest has stopped dialling.
    dialler: Result<Box<dyn Dialler>>,
    session: Option<Session>,
    last_contact: Duration,
    has_seen_lobby: bool,
    seat: Option<Colour>,
    done_since: Option<Duration>,
    /// The seat that it had, if it has come back for a rematch.
    last_seat: Option<Colour>,
    next_code: Option<String>,
}

/// All that is forgotten when a connection ends.
struct Session {
    outbox: Box<dyn Outbox>,
    lobby: Option<LobbyView>,
    replica: Option<Replica>,
    /// How many entries are known to match the caller's game.
    matched: usize,
    missing: Vec<Colour>,
    revealed: Option<usize>,
    proposed: bool,
}

impl Guest {
    /// Comes back to the same seat if this computer has been in that game before.
    pub fn join(
        invitation: &Invitation,
        name: Option<String>,
        tickets: &dyn TicketStore,
        transport: &dyn Transport,
        now: Duration,
    ) -> Result<Self> {
        let ticket = Ticket::for_guest(tickets, invitation)
            .unwrap_or_else(|| Ticket::issue(tickets, invitation, None));
        let guest = Self::with_ticket(ticket, name, transport, now)?;
        guest.ticket.keep();
        Ok(guest)
    }

    pub(super) fn with_ticket(
        ticket: Ticket,
        name: Option<String>,
        transport: &dyn Transport,
        now: Duration,
    ) -> Result<Self> {
        Ok(Self {
            dialler: Ok(transport.dial(ticket.parsed_invitation()?)?),
            chain: Chain::new(&ticket.secret),
            ticket,
            name,
            session: None,
            last_contact: now,
            has_seen_lobby: false,
            seat: None,
            done_since: None,
            last_seat: None,
            next_code: None,
        })
    }

    /// It waits for as long as the host takes to open the next lobby, and asks for that seat.
    pub fn returning_to(self, seat: Colour) -> Self {
        Self { last_seat: Some(seat), ..self }
    }

    pub fn awaits_rematch(&self) -> bool {
        self.last_seat.is_some() && !self.has_seen_lobby && self.ticket.game.is_none()
    }

    /// None with a host that keeps no guests.
    pub(super) fn reunion(&self) -> Option<Reunion> {
        let address = self.ticket.parsed_invitation().ok()?.address;
        Some(Reunion::AsGuest {
            invitation: Invitation { address, code: self.next_code.clone()? },
            seat: self.seat?,
        })
    }

    pub fn lobby(&self) -> Option<&LobbyView> {
        self.session.as_ref()?.lobby.as_ref()
    }

    /// Takes in what has arrived, and returns the game once it has started.
    pub fn await_game(&mut self, now: Duration) -> Result<Option<Game>> {
        while self.current().is_none()
            && let Some(news) = self.next_news()
        {
            if let Err(error) = self.take(news, now) {
                self.stop(error);
            }
        }
        match &self.dialler {
            Ok(_) => Ok(self.current().map(|replica| replica.game.clone())),
            Err(error) => Err(error.clone()),
        }
    }

    pub fn seat(&self) -> Option<Colour> {
        self.seat
    }

    fn current(&self) -> Option<&Replica> {
        self.session.as_ref()?.replica.as_ref().filter(|replica| replica.is_current())
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.proposed)
    }

    pub(super) fn absence(&self) -> Option<Absence> {
        match (&self.dialler, self.current().and(self.session.as_ref())) {
            (Err(error), _) => Some(Absence::Stopped(error.clone())),
            (Ok(_), None) => Some(Absence::Host),
            (Ok(_), Some(session)) => {
                (!session.missing.is_empty()).then(|| Absence::Guests(session.missing.clone()))
            }
        }
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.done_since.map(|since| since + FAREWELL_TIME)
    }

    pub(super) fn is_finished(&self, now: Duration) -> bool {
        self.deadline().is_some_and(|deadline| self.session.is_none() || now >= deadline)
    }

    pub(super) fn discard(self) {
        self.ticket.tear_up();
    }

    /// Gives up before the game has been shown. A seat that was won is kept for another try.
    pub fn leave(self) {
        // The host may have started just as the lobby went quiet.
        if self.ticket.game.is_none() && !(self.has_seen_lobby && self.dialler.is_err()) {
            self.discard();
        }
    }

    fn next_news(&mut self) -> Option<Incoming> {
        self.dialler.as_mut().ok()?.next_news()
    }

    fn stop(&mut self, error: Error) {
        if let Some(session) = self.session.take().filter(|_| error.kind() == ErrorKind::Disagreement) {
            session.outbox.send(&ToHost::Disagree);
        }
        self.dialler = Err(error);
    }

    fn take(&mut self, news: Incoming, now: Duration) -> Result<()> {
        match news {
            Incoming::Connected(outbox) => {
                let hello = Hello {
                    token: self.ticket.token(),
                    commitment: self.chain.commitment(),
                    name: self.name.clone(),
                    protocol: Some(PROTOCOL),
                    seat: self.last_seat,
                };
                outbox.send(&ToHost::Hello(hello));
                let missing = Vec::new();
                self.session = Some(Session {
                    outbox,
                    lobby: None,
                    replica: None,
                    matched: 0,
                    missing,
                    revealed: None,
                    proposed: false,
                });
            }
            Incoming::Heard(message) => self.hear(message)?,
            Incoming::Lost(error) => {
                if self.session.take().is_some_and(|session| session.lobby.is_some()) {
                    (self.last_contact, self.has_seen_lobby) = (now, true);
                }
                if !self.is_hopeful(&error, now) {
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    /// Whether dialling again may yet help.
    fn is_hopeful(&self, error: &Error, now: Duration) -> bool {
        if error.kind() == ErrorKind::NoAnswer {
            return self.ticket.game.is_some() || self.awaits_rematch() || now < self.last_contact + PATIENCE;
        }
        let is_early = self.awaits_rematch() && now < self.last_contact + WRONG_CODE_PATIENCE;
        error.kind() == ErrorKind::Refused && is_early
    }

    fn hear(&mut self, message: ToGuest) -> Result<()> {
        let Some(session) = &mut self.session else { return Ok(()) };
        let disagreement = || error!(Disagreement, "error-disagreement");
        match message {
            ToGuest::Lobby(view) if is_fit_to_show(&view) => session.lobby = Some(view),
            ToGuest::Start { header, total } if session.replica.is_none() => {
                session.replica = Some(Replica::start(&header, total, &self.ticket)?);
            }
            ToGuest::Entries { from, entries } => {
                let replica = session.replica.as_mut().filter(|replica| replica.game.journal().len() == from);
                let replica = replica.ok_or_else(disagreement)?;
                for entry in entries {
                    let entry: Entry = entry.parse().map_err(|_| disagreement())?;
                    session.proposed &= !matches!(entry, Entry::Act(_) | Entry::Call);
                    replica.follow(entry, &self.ticket, &self.chain.commitment()).map_err(|error| {
                        if error.kind() == ErrorKind::NoSeat { error } else { disagreement() }
                    })?;
                }
                self.seat = replica.seat.or(self.seat);
                if replica.is_current() && self.ticket.game.is_none() {
                    self.ticket.game = Some(replica.game.id().to_string());
                    self.ticket.keep();
                }
            }
            ToGuest::Missing { seats } if seats.len() < 4 => session.missing = seats,
            ToGuest::Refused { why } => return Err(why.error()),
            ToGuest::Next { code } => self.next_code = as_code(&code),
            ToGuest::Unknown => {}
            ToGuest::Lobby(_) | ToGuest::Start { .. } | ToGuest::Missing { .. } => return Err(disagreement()),
        }
        Ok(())
    }

    pub(super) fn receive(&mut self, game: &mut Game, now: Duration) {
        let batch: Vec<Incoming> = std::iter::from_fn(|| self.next_news()).take(BATCH).collect();
        // The game is brought up to date after each message, so a loss just behind one costs nothing.
        let outcome =
            batch.into_iter().try_for_each(|news| self.take(news, now).and_then(|()| self.copy_to(game)));
        if let Err(error) = outcome {
            self.stop(error);
        }
    }

    fn copy_to(&mut self, game: &mut Game) -> Result<()> {
        let Some(Session { replica: Some(replica), matched, .. }) = &mut self.session else { return Ok(()) };
        if !replica.is_current() {
            return Ok(());
        }
        let theirs = replica.game.journal();
        if replica.game.id() != game.id() || !theirs[*matched..].starts_with(&game.journal()[*matched..]) {
            return Err(error!(Disagreement, "error-disagreement"));
        }
        *matched = theirs.len();
        theirs[game.journal().len()..].iter().try_for_each(|entry| game.push(entry.clone()))
    }

    pub(super) fn propose(&mut self, game: &Game, entry: &Entry) -> Result<()> {
        // The host sends a guest away for an illegal move, so a slip is refused here first.
        if let Entry::Act(action) = entry {
            game.position().apply(game.rules(), *action)?;
        } else if game.position().due() != Some(Due::Roll) {
            return Err(error!(Malformed, "error-out-of-place", entry = entry.keyword()));
        }
        let (at, entry) = (game.plays().len(), entry.to_string());
        self.ticket.proposed = Some((at, entry.clone()));
        let session = self.speak().ok_or_else(|| error!(NoAnswer, "error-no-answer"))?;
        session.outbox.send(&ToHost::Propose { at, entry });
        session.proposed = true;
        Ok(())
    }

    /// Notes on the ticket what has been seen, which must come before anything is given away.
    fn speak(&mut self) -> Option<&mut Session> {
        let (seen, history) =
            self.current().map(|replica| (replica.game.journal().len(), replica.history))?;
        (self.ticket.seen, self.ticket.history) = (seen, history);
        self.ticket.keep();
        self.session.as_mut()
    }

    pub(super) fn publish(&mut self, game: &Game, now: Duration) {
        if game.is_over() && self.done_since.is_none() {
            self.done_since = Some(now);
            if let Some(session) = &self.session {
                session.outbox.send(&ToHost::Done);
            }
        }
        let called = self.current().and_then(|replica| replica.game.sharing()).filter(|shared| shared.called);
        let Some(number) = called.map(|shared| shared.number) else { return };
        let link = self.chain.reveal(number);
        if self.session.as_ref().is_some_and(|session| session.revealed != Some(number))
            && let Some(session) = self.speak()
        {
            session.outbox.send(&ToHost::Reveal { number, link });
            session.revealed = Some(number);
        }
    }
}

fn is_fit_to_show(view: &LobbyView) -> bool {
    let mut names = view.seats.iter().filter_map(|seat| seat.name.as_deref());
    view.seats.len() <= 4
        && view.game().checked(MAX_TITLE).is_ok()
        && names.all(|name| checked_text(name, MAX_NAME).is_ok())
}
