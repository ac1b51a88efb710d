//! The host's side before the game starts: who will sit where.

use super::door::{Arrival, Door, Visitor};
use super::invitation::new_code;
use super::message::{Hello, Holder, LobbySeat, LobbyView, Refusal, ToGuest};
use super::ticket::key_of;
use super::{Host, Invitation, Link, Tickets, Waker};
use crate::error::{Result, error};
use crate::game::{Chain, Dice, Digest, Entry, Game, Party, Seat, Seats, Sharing, check_name};
use crate::rules::Colour;
use std::net::SocketAddr;

pub(crate) struct Lobby {
    door: Door,
    /// The rules, and the position that play starts from.
    plan: Game,
    seats: Vec<LobbySeat>,
    arrived: Vec<(Colour, Visitor, Hello)>,
    pub hints: bool,
}

impl Lobby {
    /// `holders` are in turn order.
    pub fn open(plan: Game, holders: &[Holder], listen: Option<SocketAddr>, waker: Waker) -> Result<Self> {
        let mut lobby = Self {
            door: Door::open(listen, new_code(), waker)?,
            plan,
            seats: Vec::new(),
            arrived: Vec::new(),
            hints: false,
        };
        lobby.seats = lobby
            .plan
            .rules()
            .colours()
            .iter()
            .zip(holders)
            .map(|(&colour, &holder)| lobby.seat(colour, holder))
            .collect();
        Ok(lobby)
    }

    fn seat(&self, colour: Colour, holder: Holder) -> LobbySeat {
        LobbySeat { colour, holder, name: self.plan.seats()[colour].name.clone() }
    }

    /// One for each of this computer's networks, the likeliest first.
    pub fn invitations(&self) -> &[Invitation] {
        &self.door.invitations
    }

    pub fn view(&self, you: Option<Colour>) -> LobbyView {
        let name = self.plan.rules().board.name.clone();
        LobbyView { game_zh: name.zh, game_en: name.en, seats: self.seats.clone(), you }
    }

    pub fn is_full(&self) -> bool {
        self.seats.iter().all(|seat| seat.holder != Holder::Open)
    }

    /// A guest who was in the seat is sent away.
    pub fn set_holder(&mut self, colour: Colour, holder: Holder) {
        for (_, visitor, _) in self.arrived.extract_if(.., |(seat, ..)| *seat == colour) {
            visitor.outbox.send(&ToGuest::Refused { why: Refusal::Full });
        }
        let fresh = self.seat(colour, holder);
        self.seats.iter_mut().filter(|seat| seat.colour == colour).for_each(|seat| *seat = fresh.clone());
        self.announce();
    }

    pub fn poll(&mut self) {
        for arrival in self.door.arrivals() {
            match arrival {
                Arrival::Hello(visitor, hello) => self.admit(visitor, hello),
                Arrival::Gone(id) => self.vacate(|visitor, _| visitor.id == id),
                Arrival::Said(..) => {}
            }
        }
    }

    fn vacate(&mut self, leaves: impl Fn(&Visitor, &Hello) -> bool) {
        if let Some(&(colour, ..)) = self.arrived.iter().find(|(_, visitor, hello)| leaves(visitor, hello)) {
            self.set_holder(colour, Holder::Open);
        }
    }

    fn admit(&mut self, visitor: Visitor, hello: Hello) {
        self.vacate(|_, earlier| earlier.token == hello.token);
        let Some(index) = self.seats.iter().position(|seat| seat.holder == Holder::Open) else {
            return visitor.outbox.send(&ToGuest::Refused { why: Refusal::Full });
        };
        let colour = self.seats[index].colour;
        // A seat that its guest leaves gets the host's name for it back, so those are taken too.
        let others = self.seats.iter().filter(|seat| seat.colour != colour);
        let taken = others.flat_map(|seat| [&seat.name, &self.plan.seats()[seat.colour].name]).flatten();
        let name = hello.name.as_deref().and_then(|name| check_name(name, taken).ok());
        let seat = &mut self.seats[index];
        seat.name = name.or(seat.name.take());
        seat.holder = Holder::Guest;
        self.arrived.push((colour, visitor, hello));
        self.announce();
    }

    fn announce(&self) {
        for (colour, visitor, _) in &self.arrived {
            visitor.outbox.send(&ToGuest::Lobby(self.view(Some(*colour))));
        }
    }

    pub fn start(self, tickets: &Tickets) -> Result<(Game, Link)> {
        let mut seats = Seats::default();
        for LobbySeat { colour, name, holder } in &self.seats {
            let player = if let Holder::Host(player) = *holder { player } else { Default::default() };
            seats[*colour] = Seat { name: name.clone(), player };
        }
        let mut game = self.plan.continued(seats, Dice::Entered)?;
        let invitation = self.invitations().first().ok_or_else(|| error!(NoAnswer, "error-no-answer"))?;
        let mut ticket = tickets.issue(invitation, Some(self.door.address));
        let chain = Chain::new(&ticket.secret);
        let host = Party { seat: None, link: chain.commitment(), key: Digest::default() };
        let guests = self.arrived.iter().map(|(colour, _, hello)| Party {
            seat: Some(*colour),
            link: hello.commitment,
            key: key_of(&hello.token),
        });
        game.push(Entry::Share(Sharing {
            hints: self.hints,
            parties: [host].into_iter().chain(guests).collect(),
        }))?;
        ticket.game = Some(game.id().to_string());
        ticket.keep();
        let mut host = Host::new(&game, self.door, ticket, chain);
        self.arrived.into_iter().for_each(|(_, visitor, hello)| host.admit(&game, visitor, &hello));
        Ok((game, Link::Host(Box::new(host))))
    }
}
