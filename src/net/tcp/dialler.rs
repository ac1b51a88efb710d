//! A guest's thread that connects to the host, and connects again whenever the line drops.

use super::connection::{self, Inbox};
use super::{Waker, wire};
use crate::error::Result;
use crate::net::Invitation;
use crate::net::transport::{Dialler, Incoming, Outbox};
use std::net::TcpStream;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

const CONNECT_TIME: Duration = Duration::from_secs(3);
const FIRST_RETRY: Duration = Duration::from_millis(50);
const SLOWEST_RETRY: Duration = Duration::from_secs(1);

impl Dialler for Receiver<Incoming> {
    fn next_news(&mut self) -> Option<Incoming> {
        self.try_recv().ok()
    }
}

/// The thread ends once the receiver is dropped.
pub(super) fn dial(invitation: Invitation, waker: Waker) -> Receiver<Incoming> {
    let (sender, news) = sync_channel(64);
    std::thread::spawn(move || keep_dialling(&invitation, &sender, &waker));
    news
}

fn keep_dialling(invitation: &Invitation, sender: &SyncSender<Incoming>, waker: &Waker) -> Option<()> {
    let tell = |news: Incoming| sender.send(news).ok().map(|()| waker());
    let mut delay = FIRST_RETRY;
    loop {
        let error = match connect(invitation) {
            Err(error) => error,
            Ok((outbox, mut inbox)) => {
                tell(Incoming::Connected(outbox))?;
                delay = FIRST_RETRY;
                loop {
                    match inbox.next() {
                        Ok(message) => tell(Incoming::Heard(message))?,
                        Err(error) => break error,
                    }
                }
            }
        };
        tell(Incoming::Lost(error))?;
        std::thread::sleep(delay);
        delay = SLOWEST_RETRY.min(delay * 2);
    }
}

fn connect(invitation: &Invitation) -> Result<(Box<dyn Outbox>, Inbox)> {
    let stream = TcpStream::connect_timeout(&invitation.address, CONNECT_TIME).map_err(wire::lost)?;
    let keys = wire::shake_as_guest(&stream, &invitation.code)?;
    Ok(connection::open(stream, keys))
}
