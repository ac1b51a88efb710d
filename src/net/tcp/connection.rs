//! An encrypted connection, split into a half that sends without blocking and a half that waits.

use super::wire::{MAX_FRAME, lost, read_frame, write_frame};
use crate::error::Result;
use crate::net::transport::Outbox;
use serde::de::DeserializeOwned;
use snow::StatelessTransportState;
use std::net::{Shutdown, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

const HEARTBEAT: Duration = Duration::from_secs(2);
/// A peer that finishes no frame for this long is gone.
const SILENCE: Duration = Duration::from_secs(10);
/// Room for the longest game's entries at once.
const QUEUE: usize = 2048;

struct TcpOutbox {
    queue: SyncSender<Vec<u8>>,
    stream: Arc<TcpStream>,
}

pub(super) struct Inbox {
    stream: Arc<TcpStream>,
    keys: Arc<StatelessTransportState>,
    nonce: u64,
}

pub(super) fn open(stream: TcpStream, keys: StatelessTransportState) -> (Box<dyn Outbox>, Inbox) {
    let (stream, keys) = (Arc::new(stream), Arc::new(keys));
    let (queue, queued) = sync_channel(QUEUE);
    let (writer, writer_keys) = (stream.clone(), keys.clone());
    std::thread::spawn(move || {
        let _ = write_until_closed(&writer, &writer_keys, &queued);
        let _ = writer.shutdown(Shutdown::Both);
    });
    (Box::new(TcpOutbox { queue, stream: stream.clone() }), Inbox { stream, keys, nonce: 0 })
}

fn write_until_closed(
    stream: &TcpStream,
    keys: &StatelessTransportState,
    queued: &Receiver<Vec<u8>>,
) -> Result<()> {
    let mut frame = vec![0; MAX_FRAME];
    for nonce in 0..u64::MAX {
        let message = match queued.recv_timeout(HEARTBEAT) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        let length = keys.write_message(nonce, &message, &mut frame).map_err(lost)?;
        write_frame(stream, &frame[..length])?;
    }
    Ok(())
}

impl Outbox for TcpOutbox {
    fn send_json(&self, json: Vec<u8>) {
        // A peer that has stopped reading is cut off.
        if self.queue.try_send(json).is_err() {
            let _ = self.stream.shutdown(Shutdown::Both);
        }
    }
}

impl Inbox {
    /// `None` is a heartbeat.
    pub fn frame<M: DeserializeOwned>(&mut self) -> Result<Option<M>> {
        let frame = read_frame(&self.stream, MAX_FRAME, Instant::now() + SILENCE)?;
        let mut plain = vec![0; frame.len()];
        let length = self.keys.read_message(self.nonce, &frame, &mut plain).map_err(lost)?;
        self.nonce += 1;
        (length > 0).then(|| serde_json::from_slice(&plain[..length])).transpose().map_err(lost)
    }

    pub fn next<M: DeserializeOwned>(&mut self) -> Result<M> {
        loop {
            if let Some(message) = self.frame()? {
                return Ok(message);
            }
        }
    }
}
