//! The host's listener. It lets in those who know the code, and listens only as long as it lives.

use super::addresses::{Invitations, system_adapters};
use super::{Waker, connection, wire};
use crate::error::{Error, Result, error};
use crate::net::invitation::{DEFAULT_PORT, Invitation};
use crate::net::message::ToHost;
use crate::net::transport::{Arrival, Listener, Visitor};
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
const NEAR_PORTS: u16 = 10;
/// Hyper-V reserves ports in blocks of a hundred, often several together.
const DISTANT_PORTS: [u16; 3] = [3_000, 10_000, 20_000];
const ACCEPT_POLL: Duration = Duration::from_millis(40);

pub(super) struct TcpHost {
    address: SocketAddr,
    invitations: Invitations,
    arrivals: Receiver<Arrival>,
    acceptor: Arc<Acceptor>,
    listener: Option<JoinHandle<()>>,
}

/// What the listening thread shares with the thread of each connection.
struct Acceptor {
    code: String,
    protocol: u16,
    /// Lets one guess at the code be tried at a time.
    gate: Mutex<()>,
    arrivals: SyncSender<Arrival>,
    waker: Waker,
    closed: AtomicBool,
}

fn ports_from(usual: u16) -> impl Iterator<Item = u16> {
    (0..NEAR_PORTS).chain(DISTANT_PORTS).filter_map(move |offset| usual.checked_add(offset))
}

/// A socket that does not block, and where it is. Without an address it listens on every interface, at
/// the first free port from the usual one.
pub(crate) fn bind(address: Option<SocketAddr>, usual_port: u16) -> Result<(TcpListener, SocketAddr)> {
    let usual = ports_from(usual_port).map(|port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)));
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
    Ok((listener, address))
}

impl TcpHost {
    pub fn open(address: Option<SocketAddr>, code: String, protocol: u16, waker: Waker) -> Result<Self> {
        let (listener, address) = bind(address, DEFAULT_PORT)?;
        let invitations = Invitations::new(address, code.clone(), system_adapters);
        let (sender, arrivals) = sync_channel(64);
        let acceptor = Arc::new(Acceptor {
            code,
            protocol,
            gate: Mutex::new(()),
            arrivals: sender,
            waker,
            closed: AtomicBool::new(false),
        });
        let accepting = acceptor.clone();
        let listener = Some(thread::spawn(move || accepting.listen(&listener)));
        Ok(Self { address, invitations, arrivals, acceptor, listener })
    }
}

impl Listener for TcpHost {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn invitations(&self) -> &[Invitation] {
        &self.invitations.current
    }

    fn refresh(&mut self, now: Duration) {
        self.invitations.refresh(now);
    }

    fn next_refresh(&self) -> Option<Duration> {
        self.invitations.next_refresh
    }

    fn next_arrival(&mut self) -> Option<Arrival> {
        self.arrivals.try_recv().ok()
    }
}

impl Drop for TcpHost {
    fn drop(&mut self) {
        self.acceptor.closed.store(true, Ordering::Relaxed);
        if let Some(listener) = self.listener.take() {
            listener.thread().unpark();
            let _ = listener.join();
        }
    }
}

impl Acceptor {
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
                let acceptor = self.clone();
                callers.push((from.ip(), thread::spawn(move || drop(acceptor.attend(stream, id)))));
            }
        }
    }

    fn attend(&self, stream: TcpStream, id: u64) -> Result<()> {
        // Windows passes the listener's mode on to what it accepts.
        stream.set_nonblocking(false).map_err(wire::lost)?;
        let keys = wire::shake_as_host(&stream, &self.code, self.protocol, &self.gate)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_run_of_reserved_ports_covers_all_that_are_tried() {
        for usual in [8866, DEFAULT_PORT] {
            assert_eq!(ports_from(usual).next(), Some(usual));
            for start in (0..60_000).step_by(100) {
                assert!(ports_from(usual).filter(|port| !(start..start + 2_000).contains(port)).count() >= 2);
            }
        }
    }
}
