//! The referee's part in network play: gathering people for a game, and the link while it runs.

use super::people::Arrival;
use super::{JoinRequest, Plan, Referee};
use crate::error::{Error, Result, error};
use crate::game::{Dice, Entry, Game, Level, Player};
use crate::household::Occupants;
use crate::net::{Guest, Holder, Invitation, Link, Lobby, LobbyView, Reunion, Role, TicketStore};
use crate::rules::Colour;
use std::time::Duration;

/// How the game on the table is joined to other computers.
pub(super) enum Network {
    /// It is not a network game.
    Off,
    /// It is the last run's, and has a ticket that has not been used yet.
    Dormant,
    Linked(Link),
    /// It is one, but cannot be played for this reason.
    Down(Error),
    /// It is over, and everyone has been told.
    Closed(Role, Option<Reunion>),
}

impl Network {
    pub fn at_start(last: &Game, tickets: &dyn TicketStore) -> Self {
        if Link::role_in(last, tickets).is_some() { Self::Dormant } else { Self::not_yet_linked(last) }
    }

    pub fn not_yet_linked(game: &Game) -> Self {
        if game.sharing().is_some() { Self::Down(error!(NoTicket, "error-no-ticket")) } else { Self::Off }
    }

    pub fn link(&self) -> Option<&Link> {
        match self {
            Self::Linked(link) => Some(link),
            Self::Off | Self::Dormant | Self::Down(_) | Self::Closed(..) => None,
        }
    }

    pub fn role(&self) -> Option<Role> {
        match self {
            Self::Linked(link) => Some(link.role()),
            Self::Closed(role, _) => Some(*role),
            Self::Off | Self::Dormant | Self::Down(_) => None,
        }
    }

    /// The game is over, and nobody more need be told.
    fn wind_up(&mut self) {
        if let Some(closed) = self.link().map(|link| Self::Closed(link.role(), link.reunion())) {
            self.close_for_good(closed);
        }
    }

    fn reunion(&self) -> Option<Reunion> {
        match self {
            Self::Linked(link) => link.reunion(),
            Self::Closed(_, reunion) => reunion.clone(),
            Self::Off | Self::Dormant | Self::Down(_) => None,
        }
    }

    /// Tears up the ticket, so that this computer does not come back.
    fn close_for_good(&mut self, then: Self) {
        if let Self::Linked(link) = std::mem::replace(self, then) {
            link.discard();
        }
    }
}

/// The next game, if it is being put together over the network. The last stays on the table meanwhile.
pub(super) enum Gathering {
    None,
    Hosting(Box<Lobby>),
    AwaitingInvitation(Option<Error>),
    Joining(Box<Guest>),
}

/// What the table is busy with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The game on it.
    Playing,
    /// Waiting for guests.
    Hosting(Hosting),
    /// An invitation is needed, after a rematch whose host keeps no guests or after this failure to join.
    AwaitingInvitation(Option<Error>),
    /// Dialling a host.
    Connecting,
    /// Waiting in a host's lobby for the start.
    Joined(LobbyView),
}

/// A lobby as its host sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hosting {
    /// One for each of this computer's networks, the likeliest first.
    pub invitations: Vec<Invitation>,
    /// Who sits where.
    pub lobby: LobbyView,
    /// Whether the game will allow hints and odds.
    pub hints: bool,
    /// Whether every seat is taken, and at least one by a guest.
    pub can_start: bool,
    /// Whether nobody has got through for so long that a firewall is probably in the way.
    pub is_unreached: bool,
}

impl Gathering {
    pub fn deadline(&self) -> Option<Duration> {
        match self {
            Self::Hosting(lobby) => lobby.deadline(),
            Self::None | Self::AwaitingInvitation(_) | Self::Joining(_) => None,
        }
    }

    pub fn phase(&self) -> Phase {
        match self {
            Self::None => Phase::Playing,
            Self::Hosting(lobby) => Phase::Hosting(Hosting {
                invitations: lobby.invitations().to_vec(),
                lobby: lobby.view(None),
                hints: lobby.hints,
                can_start: lobby.can_start(),
                is_unreached: lobby.is_unreached(),
            }),
            Self::AwaitingInvitation(failure) => Phase::AwaitingInvitation(failure.clone()),
            Self::Joining(guest) => guest.lobby().cloned().map_or(Phase::Connecting, Phase::Joined),
        }
    }
}

impl Referee {
    pub(super) fn host(&mut self, plan: Plan) -> Result<()> {
        let game = plan.to_game(Dice::Entered)?;
        if game.is_over() {
            return Err(error!(GameOver, "error-game-over", action = "host"));
        }
        // An earlier lobby may be holding the port.
        self.stop_gathering(Gathering::None);
        let venue = match self.network.reunion().filter(|_| self.game.is_over()) {
            Some(Reunion::AsHost(venue)) => Some(venue),
            Some(Reunion::AsGuest { .. }) | None => None,
        };
        if venue.is_some() {
            self.network.wind_up();
        }
        let lobby =
            Lobby::open(game, &plan.holders(), self.policy.listen, venue, &*self.transport, self.now)?;
        (self.gathering, self.hosted) = (Gathering::Hosting(Box::new(lobby)), Some(plan));
        Ok(())
    }

    pub(super) fn lobby(&mut self) -> Result<&mut Lobby> {
        match &mut self.gathering {
            Gathering::Hosting(lobby) => Ok(lobby),
            Gathering::None | Gathering::AwaitingInvitation(_) | Gathering::Joining(_) => Err(not_now()),
        }
    }

    pub(super) fn set_holder(&mut self, colour: Colour, holder: Holder) -> Result<()> {
        // Only a guest's own arrival can seat one.
        if holder == Holder::Guest {
            return Err(not_now());
        }
        self.lobby()?.set_holder(colour, holder);
        Ok(())
    }

    pub(super) fn start_hosted(&mut self) -> Result<()> {
        if !self.lobby()?.can_start() {
            return Err(not_now());
        }
        if let (Gathering::Hosting(lobby), Some(plan)) =
            (std::mem::replace(&mut self.gathering, Gathering::None), self.hosted.take())
        {
            let (game, link) = lobby.start(&*self.saving.store.tickets())?;
            self.begin_planned(&plan, game, Some(link));
        }
        Ok(())
    }

    pub(super) fn resume_hosting(&mut self, game: Game) -> Result<()> {
        let tickets = self.saving.store.tickets();
        if Link::role_in(&game, &*tickets) != Some(Role::Host) {
            return Err(error!(NoTicket, "error-no-ticket"));
        }
        // Port 0 asks for any port, and the one that the guests know is the best.
        let moved_to = self.policy.listen.filter(|address| address.port() != 0);
        let link = Link::resume(&game, &*tickets, &*self.transport, moved_to, self.now)?;
        self.begin(game, Arrival::Saved, Some(link));
        Ok(())
    }

    pub(super) fn join(&mut self, JoinRequest { invitation, name }: JoinRequest) -> Result<()> {
        self.stop_gathering(Gathering::None);
        // The seat may be the one that this table holds, at an address that has changed.
        if self.network.link().is_some_and(|link| link.role() == Role::Guest) {
            self.network = Network::not_yet_linked(&self.game);
        }
        let guest =
            Guest::join(&invitation, name, &*self.saving.store.tickets(), &*self.transport, self.now)?;
        self.gathering = Gathering::Joining(Box::new(guest));
        Ok(())
    }

    /// A guest's rematch. Its invitation has come with the end of the game, unless the host is older.
    pub(super) fn rejoin(&mut self) -> Result<()> {
        self.stop_gathering(Gathering::AwaitingInvitation(None));
        if let Some(Reunion::AsGuest { invitation, seat }) = self.network.reunion() {
            let person = self.people.person_at(seat).map(|person| person.name.clone());
            let (name, tickets) =
                (person.or(self.game.seats()[seat].name.clone()), self.saving.store.tickets());
            let guest = Guest::join(&invitation, name, &*tickets, &*self.transport, self.now)?;
            self.gathering = Gathering::Joining(Box::new(guest.returning_to(seat)));
        }
        Ok(())
    }

    pub(super) fn leave_lobby(&mut self) {
        self.stop_gathering(Gathering::None);
        if let Network::Dormant | Network::Down(_) = self.network {
            self.reconnect();
        }
    }

    pub(super) fn stop_gathering(&mut self, then: Gathering) {
        self.hosted = None;
        if let Gathering::Joining(guest) = std::mem::replace(&mut self.gathering, then) {
            guest.leave();
        }
    }

    /// Lets guests into the lobby, or waits as one for the game to start.
    pub(super) fn gather(&mut self) {
        match &mut self.gathering {
            Gathering::None | Gathering::AwaitingInvitation(_) => {}
            Gathering::Hosting(lobby) => lobby.poll(self.now),
            Gathering::Joining(guest) => match guest.await_game(self.now) {
                Ok(None) => {}
                Ok(Some(game)) => {
                    if let Gathering::Joining(guest) = std::mem::replace(&mut self.gathering, Gathering::None)
                    {
                        self.begin(game, Arrival::New(Occupants::default()), Some(Link::Guest(guest)));
                    }
                }
                Err(error) => self.stop_gathering(Gathering::AwaitingInvitation(Some(error))),
            },
        }
    }

    pub(super) fn reconnect(&mut self) {
        // The old link holds the ticket and the port, so it goes first.
        self.network = Network::not_yet_linked(&self.game);
        if self.game.sharing().is_some() {
            let resumed =
                Link::resume(&self.game, &*self.saving.store.tickets(), &*self.transport, None, self.now);
            self.network = resumed.map_or_else(Network::Down, Network::Linked);
        }
    }

    pub(super) fn may_reseat(&self, colour: Colour) -> bool {
        match &self.network {
            Network::Off => true,
            Network::Linked(link) => link.role() == Role::Host && link.holds(&self.game, colour),
            Network::Dormant | Network::Down(_) | Network::Closed(..) => false,
        }
    }

    pub(super) fn reseat(&mut self, colour: Colour, player: Player) -> Result<()> {
        let player =
            self.network.link().and_then(Link::host).map_or(player, |host| host.known_to_all(player));
        if self.game.seats()[colour].player == player {
            return Ok(());
        }
        if !self.may_reseat(colour) {
            return Err(not_now());
        }
        self.game.push(Entry::Seat(colour, player))
    }

    pub(super) fn may_hand_over(&self, colour: Colour) -> bool {
        let is_guest = |link: &Link| link.role() == Role::Host && !link.holds(&self.game, colour);
        !self.game.is_over() && self.network.link().is_some_and(is_guest)
    }

    pub(super) fn hand_over(&mut self, colour: Colour) -> Result<()> {
        if !self.may_hand_over(colour) {
            return Err(not_now());
        }
        self.game.push(Entry::Leave(colour))?;
        self.game.push(Entry::Seat(colour, Player::Computer(Level::Normal)))
    }

    pub(super) fn go_on_alone(&mut self) -> Result<()> {
        if self.game.is_unfinished_network_game() {
            self.game.push(Entry::Alone(rand::random()))?;
            self.network.close_for_good(Network::Off);
        }
        Ok(())
    }

    pub(super) fn hear_peers(&mut self) {
        if let Network::Linked(link) = &mut self.network {
            link.receive(&mut self.game, self.now);
        }
    }

    pub(super) fn tell_peers(&mut self) {
        let Network::Linked(link) = &mut self.network else { return };
        link.publish(&self.game, self.now);
        if link.is_finished(self.now) {
            self.network.wind_up();
        }
    }
}

fn not_now() -> Error {
    error!(NotAvailable, "error-not-now")
}
