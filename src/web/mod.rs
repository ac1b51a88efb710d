//! The third front end: a page that phones play on. See `docs/phones.md`.
//!
//! Whoever owns the referee also owns [`Phones`], and lets it [attend](Phones::attend) after each tick.
//! The server's thread never sees the game. It hands over requests, and hands out what was last shown.

mod broadcast;
mod messages;
mod request;
mod seating;
mod server;
#[cfg(test)]
mod tests;
mod url;

pub(crate) use request::Reaction;
pub(crate) use seating::Notice;
pub(crate) use url::{PhoneUrl, PublicUrl, USUAL_PORT, parse_listen};

pub(crate) use broadcast::OwnerWishes;

use crate::error::{Error, Result};
use crate::net::{Waker, bind, reachable_at};
use crate::referee::Referee;
use crate::rules::Colour;
use crate::store::Folder;
use crate::store::pass::{Claim, Pass, PassFile, Resume};
use broadcast::Broadcast;
use request::Request;
use seating::Seating;
use server::{Published, Server};
use std::net::SocketAddr;
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// Without one, on every network at the usual port.
    pub listen: Option<SocketAddr>,
    pub public_url: Option<PublicUrl>,
}

/// Whether a phone has a seat, and is there just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holding {
    Free,
    Here,
    Away,
}

/// What a phone has done that the computer's own screen should show.
pub(crate) enum Happening {
    /// With its sender's seat.
    Reaction(Reaction, Option<Colour>),
    Notice(Notice),
}

/// A table that is open to phones. It listens until it is dropped.
pub(crate) struct Phones {
    address: SocketAddr,
    public_url: Option<PublicUrl>,
    server: Server,
    seating: Seating,
    pass_file: PassFile,
    broadcast: Broadcast,
}

impl Phones {
    /// `wake` is called, on another thread, when there is something to attend to.
    pub fn open(options: &Options, folder: &Folder, resume: Resume, wake: Waker) -> Result<Self> {
        let (listener, address) = bind(options.listen, USUAL_PORT)?;
        let (pass_file, pass) = PassFile::open(folder, address.port(), resume)?;
        let server = Server::start(listener, options.public_url.clone(), &pass, wake)?;
        let public_url = options.public_url.clone();
        Ok(Self {
            address,
            public_url,
            server,
            seating: Seating::new(pass, folder.clone()),
            pass_file,
            broadcast: Broadcast::default(),
        })
    }

    /// Carries out what phones have asked for, and shows them what has changed.
    pub fn attend(&mut self, referee: &mut Referee, wishes: OwnerWishes) -> Vec<Happening> {
        let mut happenings = Vec::new();
        self.publish(referee, wishes);
        while let Some(asked) = self.server.next_request() {
            let last_notice = self.seating.notice().cloned();
            if let Request::React { reaction } = asked.request {
                let seat = self.seating.pass.seats_of(&asked.phone).next();
                self.server.announce(broadcast::reaction(referee.view(), reaction, seat));
                happenings.push(Happening::Reaction(reaction, seat));
            } else if let Err(refusal) =
                self.seating.serve(referee, &asked.phone, &asked.request, wishes.may_start_next)
            {
                asked.refuse(&refusal);
            } else if let Request::Hangar(visit) = &asked.request {
                broadcast::hangar(referee, visit, asked.language)
                    .into_iter()
                    .for_each(|it| asked.answer(it.to_text()));
            }
            self.publish(referee, wishes);
            let notice =
                self.seating.notice().filter(|&it| Some(it) != last_notice.as_ref() && it.1.is_from_phone());
            happenings.extend(notice.map(|(_, notice)| Happening::Notice(notice.clone())));
        }
        happenings
    }

    fn publish(&mut self, referee: &mut Referee, wishes: OwnerWishes) {
        self.seating.follow(referee.view(), |phone| self.server.whereabouts(phone));
        self.seating.name_seats(referee);
        // Like a move, a seat is on the disk before anyone hears of it.
        let has_new_pass = self.pass_file.keep(&self.seating.pass);
        if self.broadcast.follow(referee.view(), &self.seating, wishes) || has_new_pass {
            self.server
                .publish(Published { pass: self.seating.pass.clone(), messages: self.broadcast.messages() });
        }
    }

    /// Why phones that played here before must scan again, if their file was damaged. It is told once.
    pub fn take_damage(&mut self) -> Option<Error> {
        self.pass_file.damage.take()
    }

    /// The likeliest first. It asks the system for its networks.
    pub fn links(&self) -> Vec<PhoneUrl> {
        let public = self.public_url.iter().map(|url| PhoneUrl::public(url, &self.seating.pass));
        public
            .chain(reachable_at(self.address).into_iter().map(|at| PhoneUrl::at(at, &self.seating.pass)))
            .collect()
    }

    pub fn holding(&self, seat: Colour) -> Holding {
        match self.seating.holder(seat) {
            None => Holding::Free,
            Some(_) if self.seating.is_away(seat) => Holding::Away,
            Some(_) => Holding::Here,
        }
    }

    /// Those who say that they are on a phone, and are there now.
    pub fn users(&self) -> impl Iterator<Item = &Claim> {
        self.seating.present().filter(|claim| claim.is_own)
    }

    /// With a seat or without.
    pub fn phones_here(&self) -> usize {
        self.server.phones_here()
    }

    pub fn free(&mut self, seat: Colour) {
        self.seating.free(seat);
    }

    /// Whether another phone has taken that seat from the one that had it.
    pub fn may_put_back(&self, seat: Colour) -> bool {
        self.seating.holder(seat).is_some() && self.seating.displaced(seat).is_some()
    }

    pub fn put_back(&mut self, seat: Colour) -> bool {
        self.seating.put_back(seat)
    }

    /// Every phone is sent away, and must scan again.
    pub fn change_code(&mut self) {
        self.seating.pass = Pass::new();
    }

    /// How long pages take to play out the last move.
    pub fn motion_time(&self) -> Duration {
        self.broadcast.motion_time
    }
}
