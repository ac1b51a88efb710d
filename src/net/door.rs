//! The host's listener. It lets in those who know the code, and listens only as long as it lives.

use super::connection::{self, Outbox};
use super::invitation::{DEFAULT_PORT, Invitation, reachable_addresses};
use super::message::{Hello, ToHost};
use super::{Waker, wire};
use crate::error::{Error, Result, error};
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// Limits on open connections. One noisy computer cannot use up everyone's share.
const MOST_CALLERS: usize = 64;
const MOST_FROM_ONE_ADDRESS: usize = 12;
const PORTS_TRIED: u16 = 10;
const ACCEPT_POLL: Duration = Duration::from_millis(40);

/// Connections are told apart by a number that is never used again.
pub(super) enum Arrival {
    Hello(Visitor, Hello),
    Said(u64, ToHost),
    Gone(u64),
}

pub(super) struct Visitor {
    pub id: u64,
    pub outbox: Outbox,
}

pub(super) struct Door {
    pub address: SocketAddr,
    pub invitations: Vec<Invitation>,
    arrivals: Receiver<Arrival>,
    porter: Arc<Porter>,
    listener: Option<JoinHandle<()>>,
}

struct Porter {
    code: String,
    gate: Mutex<()>,
    arrivals: SyncSender<Arrival>,
    waker: Waker,
    closed: AtomicBool,
}

impl Door {
    /// Without an address it listens on every interface, at the first free port from the usual one.
    pub fn open(address: Option<SocketAddr>, code: String, waker: Waker) -> Result<Self> {
        let usual =
            (0..PORTS_TRIED).map(|offset| SocketAddr::from((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT + offset)));
        let candidates: Vec<SocketAddr> = address.map_or_else(|| usual.collect(), |address| vec![address]);
        #[expect(clippy::wildcard_enum_match_arm, reason = "the system has many kinds, and adds more")]
        let failed = |cause: std::io::Error| match cause.kind() {
            ErrorKind::AddrInUse => error!(InUse, "error-port-in-use", port = candidates[0].port()),
            ErrorKind::AddrNotAvailable | ErrorKind::PermissionDenied => {
                error!(System, "error-cannot-listen", address = candidates[0])
            }
            _ => Error::io(&cause),
        };
        let listener = TcpListener::bind(&candidates[..]).map_err(failed)?;
        listener.set_nonblocking(true).map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;
        let invitations = reachable_addresses(address)
            .into_iter()
            .map(|address| Invitation { address, code: code.clone() })
            .collect();
        let (sender, arrivals) = sync_channel(64);
        let porter = Arc::new(Porter {
            code,
            gate: Mutex::new(()),
            arrivals: sender,
            waker,
            closed: AtomicBool::new(false),
        });
        let on_duty = porter.clone();
        let listener = Some(thread::spawn(move || on_duty.listen(&listener)));
        Ok(Self { address, invitations, arrivals, porter, listener })
    }

    /// A bounded batch, so that a flood cannot keep the caller from its frame.
    pub fn arrivals(&self) -> Vec<Arrival> {
        self.arrivals.try_iter().take(256).collect()
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        self.porter.closed.store(true, Ordering::Relaxed);
        if let Some(listener) = self.listener.take() {
            listener.thread().unpark();
            let _ = listener.join();
        }
    }
}

impl Porter {
    fn listen(self: Arc<Self>, listener: &TcpListener) {
        let mut callers: Vec<(IpAddr, JoinHandle<()>)> = Vec::new();
        let mut id = 0;
        while !self.closed.load(Ordering::Relaxed) {
            let Ok((stream, from)) = listener.accept() else {
                thread::park_timeout(ACCEPT_POLL);
                continue;
            };
            callers.retain(|(_, caller)| !caller.is_finished());
            let from_there = callers.iter().filter(|(ip, _)| *ip == from.ip()).count();
            if callers.len() < MOST_CALLERS && from_there < MOST_FROM_ONE_ADDRESS {
                id += 1;
                let porter = self.clone();
                callers.push((from.ip(), thread::spawn(move || drop(porter.attend(stream, id)))));
            }
        }
    }

    fn attend(&self, stream: TcpStream, id: u64) -> Result<()> {
        // Windows passes the listener's mode on to what it accepts.
        stream.set_nonblocking(false).map_err(wire::lost)?;
        let keys = wire::shake_as_host(&stream, &self.code, &self.gate)?;
        let (outbox, mut inbox) = connection::open(stream, keys);
        let Some(ToHost::Hello(hello)) = inbox.frame()? else { return Ok(()) };
        self.announce(Arrival::Hello(Visitor { id, outbox }, hello))?;
        while let Ok(message) = inbox.next() {
            self.announce(Arrival::Said(id, message))?;
        }
        self.announce(Arrival::Gone(id))
    }

    fn announce(&self, arrival: Arrival) -> Result<()> {
        self.arrivals.send(arrival).map_err(wire::lost)?;
        (self.waker)();
        Ok(())
    }
}
