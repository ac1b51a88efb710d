//! Frames on a socket, and the handshake that turns the invitation's code into a key.

use crate::error::{Error, Result, error};
use crate::game::digest;
use crate::net::transport::PROTOCOL;
use snow::{HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const MAGIC: [u8; 4] = *b"FXQN";
/// Hosts of the first release take no other greeting, so a guest tells the rest in its `hello`.
const GUEST_GREETING: u16 = 1;
pub(super) const MAX_FRAME: usize = 60_000;
const MAX_HANDSHAKE_FRAME: usize = 128;
pub(super) const HANDSHAKE_TIME: Duration = Duration::from_secs(10);
const WRONG_CODE_DELAY: Duration = Duration::from_secs(1);
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";

/// Every fault of a connection ends the same way: it is dropped, and the guest tries again.
pub(super) fn lost<E>(_: E) -> Error {
    error!(NoAnswer, "error-no-answer")
}

/// One deadline for the whole read, so that a trickle of bytes cannot hold a connection open.
fn read_exact(mut stream: &TcpStream, mut buffer: &mut [u8], deadline: Instant) -> Result<()> {
    while !buffer.is_empty() {
        // A timeout of zero is refused, which is how a missed deadline shows.
        stream.set_read_timeout(Some(deadline.saturating_duration_since(Instant::now()))).map_err(lost)?;
        match stream.read(buffer) {
            Ok(count @ 1..) => buffer = &mut buffer[count..],
            Err(cause) if cause.kind() == std::io::ErrorKind::Interrupted => {}
            ended => return Err(lost(ended)),
        }
    }
    Ok(())
}

pub(super) fn read_frame(stream: &TcpStream, limit: usize, deadline: Instant) -> Result<Vec<u8>> {
    let mut length = [0; 4];
    read_exact(stream, &mut length, deadline)?;
    let length = u32::from_be_bytes(length) as usize;
    if length > limit {
        return Err(lost(length));
    }
    let mut frame = vec![0; length];
    read_exact(stream, &mut frame, deadline).map(|()| frame)
}

pub(super) fn write_frame(mut stream: &TcpStream, frame: &[u8]) -> Result<()> {
    stream.write_all(&[&(frame.len() as u32).to_be_bytes(), frame].concat()).map_err(lost)
}

fn greet(mut stream: &TcpStream, version: u16, deadline: Instant) -> Result<()> {
    stream.set_nodelay(true).and(stream.set_write_timeout(Some(HANDSHAKE_TIME))).map_err(lost)?;
    stream.write_all(&[&MAGIC[..], &version.to_be_bytes()].concat()).map_err(lost)?;
    let mut greeting = [0; 6];
    read_exact(stream, &mut greeting, deadline)?;
    let [magic @ .., high, low] = greeting;
    match u16::from_be_bytes([high, low]) {
        _ if magic != MAGIC => Err(error!(Refused, "error-not-a-host")),
        1..=PROTOCOL => Ok(()),
        theirs => Err(error!(Newer, "error-other-version", theirs = theirs, ours = PROTOCOL)),
    }
}

/// SPAKE2 lets an eavesdropper test no guesses, and a caller one for each connection.
fn begin(stream: &TcpStream, code: &str, is_host: bool, deadline: Instant) -> Result<HandshakeState> {
    let start = if is_host { Spake2::<Ed25519Group>::start_b } else { Spake2::<Ed25519Group>::start_a };
    let (spake, own) = start(&Password::new(code), &Identity::new(b"guest"), &Identity::new(b"host"));
    write_frame(stream, &own)?;
    let secret = spake.finish(&read_frame(stream, MAX_HANDSHAKE_FRAME, deadline)?).map_err(lost)?;
    let key = digest("psk", &[&secret]);
    let noise = snow::Builder::new(NOISE.parse().map_err(lost)?).psk(0, &key).map_err(lost)?;
    if is_host { noise.build_responder() } else { noise.build_initiator() }.map_err(lost)
}

fn write_handshake(stream: &TcpStream, noise: &mut HandshakeState) -> Result<()> {
    let mut frame = [0; MAX_HANDSHAKE_FRAME];
    let length = noise.write_message(&[], &mut frame).map_err(lost)?;
    write_frame(stream, &frame[..length])
}

pub(super) fn shake_as_guest(stream: &TcpStream, code: &str) -> Result<StatelessTransportState> {
    let deadline = Instant::now() + HANDSHAKE_TIME;
    greet(stream, GUEST_GREETING, deadline)?;
    let mut noise = begin(stream, code, false, deadline)?;
    write_handshake(stream, &mut noise)?;
    let answer = read_frame(stream, MAX_HANDSHAKE_FRAME, deadline)?;
    if answer.is_empty() {
        return Err(error!(Refused, "error-wrong-code"));
    }
    noise.read_message(&answer, &mut [0; MAX_HANDSHAKE_FRAME]).map_err(lost)?;
    noise.into_stateless_transport_mode().map_err(lost)
}

/// Every guess passes through `gate`, and a wrong one holds it, so guessing in parallel gains nothing.
pub(super) fn shake_as_host(
    stream: &TcpStream,
    code: &str,
    protocol: u16,
    gate: &Mutex<()>,
) -> Result<StatelessTransportState> {
    let deadline = Instant::now() + HANDSHAKE_TIME;
    greet(stream, protocol, deadline)?;
    let mut noise = begin(stream, code, true, deadline)?;
    let guess = read_frame(stream, MAX_HANDSHAKE_FRAME, deadline)?;
    let turn = gate.lock().unwrap_or_else(PoisonError::into_inner);
    if noise.read_message(&guess, &mut [0; MAX_HANDSHAKE_FRAME]).is_err() {
        std::thread::sleep(WRONG_CODE_DELAY);
        write_frame(stream, &[])?;
        return Err(error!(Refused, "error-wrong-code"));
    }
    drop(turn);
    write_handshake(stream, &mut noise)?;
    noise.into_stateless_transport_mode().map_err(lost)
}
