//! The third front end: a page that phones play on. See `docs/phones.md`.
//!
//! Whoever owns the referee also owns [`Phones`], and lets it [attend](Phones::attend) after each tick.
//! The server's thread never sees the game. It hands over requests, and hands out what was last shown.

mod link;
mod message;
mod pass;
mod room;
mod server;
mod show;
#[cfg(test)]
mod tests;

pub(crate) use link::{Link, PublicUrl, USUAL_PORT, parse_listen};
pub(crate) use message::Reaction;
pub(crate) use pass::Resume;
pub(crate) use show::Staging;

use crate::error::Result;
use crate::net::{Waker, bind, reachable_at};
use crate::referee::Referee;
use crate::rules::Colour;
use crate::store::Folder;
use message::Request;
use pass::PassFile;
use room::Room;
use server::{Server, Showing};
use show::Show;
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

/// A table that is open to phones. It listens until it is dropped.
pub(crate) struct Phones {
    address: SocketAddr,
    public_url: Option<PublicUrl>,
    server: Server,
    room: Room,
    pass_file: PassFile,
    show: Show,
}

impl Phones {
    /// `wake` is called, on another thread, when there is something to attend to.
    pub fn open(options: &Options, folder: &Folder, resume: Resume, wake: Waker) -> Result<Self> {
        let (listener, address) = bind(options.listen, USUAL_PORT)?;
        let (pass_file, pass) = PassFile::open(folder, address.port(), resume)?;
        let server = Server::start(listener, options.public_url.clone(), &pass, wake)?;
        let public_url = options.public_url.clone();
        Ok(Self { address, public_url, server, room: Room::new(pass), pass_file, show: Show::default() })
    }

    /// Carries out what phones have asked for, and shows them what has changed. Returns their reactions,
    /// each with its sender's seat.
    pub fn attend(
        &mut self,
        referee: &mut Referee,
        staging: &dyn Fn(&Referee) -> Staging,
    ) -> Vec<(Reaction, Option<Colour>)> {
        let mut reactions = Vec::new();
        self.publish(referee, staging);
        while let Some(letter) = self.server.next_letter() {
            let before = staging(referee);
            if let Request::React { reaction } = letter.request {
                let seat = self.room.pass.seats_of(&letter.phone).next();
                self.server.announce(show::reaction(referee.view().game(), reaction, seat, &before));
                reactions.push((reaction, seat));
            } else if let Err(refusal) =
                self.room.serve(referee, &letter.phone, &letter.request, before.may_start_next)
            {
                letter.refuse(&refusal);
            }
            self.publish(referee, staging);
        }
        reactions
    }

    fn publish(&mut self, referee: &mut Referee, staging: &dyn Fn(&Referee) -> Staging) {
        self.room.follow(referee);
        // Like a move, a seat is on the disk before anyone hears of it.
        let has_new_pass = self.pass_file.keep(&self.room.pass);
        if self.show.follow(referee.view(), &self.room.pass, &staging(referee)) || has_new_pass {
            self.server.publish(Showing { pass: self.room.pass.clone(), shown: self.show.shown() });
        }
    }

    /// The likeliest first. It asks the system for its networks.
    pub fn links(&self) -> Vec<Link> {
        let public = self.public_url.iter().map(|url| Link::public(url, &self.room.pass));
        public.chain(reachable_at(self.address).into_iter().map(|at| Link::at(at, &self.room.pass))).collect()
    }

    pub fn holding(&self, seat: Colour) -> Holding {
        match self.room.pass.seats.get(&seat) {
            None => Holding::Free,
            Some(phone) if self.server.is_here(phone) => Holding::Here,
            Some(_) => Holding::Away,
        }
    }

    /// With a seat or without.
    pub fn phones_here(&self) -> usize {
        self.server.phones_here()
    }

    pub fn free(&mut self, seat: Colour) {
        self.room.pass.seats.remove(&seat);
    }

    /// Every phone is sent away, and must scan again.
    pub fn change_code(&mut self) {
        self.room.pass = pass::Pass::new();
    }

    /// How long pages take to play out the last move.
    pub fn motion_time(&self) -> Duration {
        self.show.motion_time
    }
}
