//! A network without sockets, for tests. Messages travel as the same JSON, and lines can be cut.

use super::Invitation;
use super::message::ToHost;
use super::transport::{Arrival, Dialler, Incoming, Listener, Outbox, Transport, Visitor};
use crate::error::{Result, error};
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

type Shared<T> = Arc<Mutex<T>>;

/// One connection.
#[derive(Default)]
struct Wire {
    to_host: VecDeque<Vec<u8>>,
    to_guest: VecDeque<Vec<u8>>,
    is_closed: bool,
    is_from_first_release: bool,
}

/// One computer's plug into a network that has at most one host.
#[derive(Clone, Default)]
pub(crate) struct FakeNetwork {
    host: Shared<Weak<Mutex<Callers>>>,
    plug: Shared<Plug>,
}

#[derive(Default)]
struct Plug {
    wires: Vec<Shared<Wire>>,
    is_out: bool,
    is_first_release: bool,
}

struct Callers {
    code: String,
    protocol: u16,
    /// A connection's number is its place here. It is emptied once it has ended.
    wires: Vec<Option<Shared<Wire>>>,
    plug: Shared<Plug>,
}

impl FakeNetwork {
    pub fn another_computer(&self) -> Self {
        Self { host: self.host.clone(), plug: Shared::default() }
    }

    /// Ends this computer's connections, and loses whatever was on its way.
    pub fn cut(&self) {
        for wire in self.plug.lock().unwrap().wires.drain(..) {
            *wire.lock().unwrap() = Wire { is_closed: true, ..Wire::default() };
        }
    }

    pub fn set_unplugged(&self, is_out: bool) {
        self.plug.lock().unwrap().is_out = is_out;
        if is_out {
            self.cut();
        }
    }

    /// This computer greets as the first release does.
    pub fn pose_as_first_release(&self) {
        self.plug.lock().unwrap().is_first_release = true;
    }

    pub fn has_listener(&self) -> bool {
        self.host.lock().unwrap().strong_count() > 0
    }
}

impl Transport for FakeNetwork {
    fn listen(&self, _: Option<SocketAddr>, code: &str, protocol: u16) -> Result<Box<dyn Listener>> {
        if self.has_listener() {
            return Err(error!(InUse, "error-port-in-use", port = 1));
        }
        let callers = Arc::new(Mutex::new(Callers {
            code: code.to_owned(),
            protocol,
            wires: Vec::new(),
            plug: self.plug.clone(),
        }));
        *self.host.lock().unwrap() = Arc::downgrade(&callers);
        let invitation = Invitation { address: ([127, 0, 0, 1], 1).into(), code: code.to_owned() };
        Ok(Box::new(FakeListener { callers, invitations: [invitation] }))
    }

    fn dial(&self, invitation: Invitation) -> Result<Box<dyn Dialler>> {
        Ok(Box::new(FakeDialler { network: self.clone(), code: invitation.code, line: Line::Down }))
    }
}

struct FakeOutbox(Shared<Wire>, fn(&mut Wire) -> &mut VecDeque<Vec<u8>>);

impl Outbox for FakeOutbox {
    fn send_json(&self, json: Vec<u8>) {
        let mut wire = self.0.lock().unwrap();
        if !wire.is_closed {
            self.1(&mut wire).push_back(json);
        }
    }
}

impl Drop for FakeOutbox {
    fn drop(&mut self) {
        self.0.lock().unwrap().is_closed = true;
    }
}

struct FakeListener {
    callers: Shared<Callers>,
    invitations: [Invitation; 1],
}

impl Listener for FakeListener {
    fn address(&self) -> SocketAddr {
        self.invitations[0].address
    }

    fn invitations(&self) -> &[Invitation] {
        &self.invitations
    }

    fn refresh(&mut self, _: Duration) {}

    fn next_refresh(&self) -> Option<Duration> {
        None
    }

    fn next_arrival(&mut self) -> Option<Arrival> {
        (0..).zip(&mut self.callers.lock().unwrap().wires).find_map(|(id, place)| {
            let wire = place.clone()?;
            let next = wire.lock().unwrap().to_host.pop_front();
            let Some(json) = next else {
                return place.take_if(|wire| wire.lock().unwrap().is_closed).map(|_| Arrival::Gone(id));
            };
            let message = serde_json::from_slice(&json).unwrap();
            let ToHost::Hello(mut hello) = message else { return Some(Arrival::Said(id, message)) };
            hello.protocol.take_if(|_| wire.lock().unwrap().is_from_first_release);
            let outbox = Box::new(FakeOutbox(wire, |wire| &mut wire.to_guest));
            Some(Arrival::Hello(Visitor { id, outbox }, hello))
        })
    }
}

impl Drop for FakeListener {
    fn drop(&mut self) {
        for wire in self.callers.lock().unwrap().wires.iter().flatten() {
            wire.lock().unwrap().is_closed = true;
        }
    }
}

enum Line {
    Down,
    /// A real dialler waits a little before it tries again; this one waits to be asked again.
    JustLost,
    Up(Shared<Wire>),
}

struct FakeDialler {
    network: FakeNetwork,
    code: String,
    line: Line,
}

impl FakeDialler {
    fn connect(&self) -> Result<Shared<Wire>> {
        let no_answer = || error!(NoAnswer, "error-no-answer");
        let callers = self.network.host.lock().unwrap().upgrade().ok_or_else(no_answer)?;
        let mut callers = callers.lock().unwrap();
        let plugs = [self.network.plug.clone(), callers.plug.clone()];
        if plugs.iter().any(|plug| plug.lock().unwrap().is_out) {
            return Err(no_answer());
        }
        let is_from_first_release = self.network.plug.lock().unwrap().is_first_release;
        if is_from_first_release && callers.protocol > 1 {
            return Err(error!(Newer, "error-other-version", theirs = callers.protocol, ours = 1));
        }
        if callers.code != self.code {
            return Err(error!(Refused, "error-wrong-code"));
        }
        let wire = Arc::new(Mutex::new(Wire { is_from_first_release, ..Wire::default() }));
        callers.wires.push(Some(wire.clone()));
        for plug in plugs {
            plug.lock().unwrap().wires.push(wire.clone());
        }
        Ok(wire)
    }
}

impl Dialler for FakeDialler {
    fn next_news(&mut self) -> Option<Incoming> {
        let (line, news) = match &self.line {
            Line::JustLost => (Line::Down, None),
            Line::Down => match self.connect() {
                Ok(wire) => {
                    let outbox = Box::new(FakeOutbox(wire.clone(), |wire| &mut wire.to_host));
                    (Line::Up(wire), Some(Incoming::Connected(outbox)))
                }
                Err(error) => (Line::JustLost, Some(Incoming::Lost(error))),
            },
            Line::Up(wire) => {
                let mut wire = wire.lock().unwrap();
                match wire.to_guest.pop_front() {
                    Some(json) => return Some(Incoming::Heard(serde_json::from_slice(&json).unwrap())),
                    None if wire.is_closed => {
                        (Line::JustLost, Some(Incoming::Lost(error!(NoAnswer, "error-no-answer"))))
                    }
                    None => return None,
                }
            }
        };
        self.line = line;
        news
    }
}
