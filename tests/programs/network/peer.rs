//! A peer written from `docs/network.md` alone, which can also break the rules.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use spake2::{Ed25519Group, Identity, Password, Spake2};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

pub fn hash(purpose: &str, bytes: &[u8]) -> [u8; 32] {
    Sha256::new_with_prefix(purpose).chain_update(bytes).finalize().into()
}

pub fn address_and_code(invitation: &str) -> (&str, String) {
    let (address, code) = invitation.split_once('-').unwrap();
    (address, code.replace('-', ""))
}

pub struct Peer {
    pub stream: TcpStream,
    keys: snow::TransportState,
}

fn write_frame(mut stream: &TcpStream, frame: &[u8]) {
    stream.write_all(&[&(frame.len() as u32).to_be_bytes(), frame].concat()).unwrap();
}

fn read_frame(mut stream: &TcpStream) -> Option<Vec<u8>> {
    let mut length = [0; 4];
    stream.read_exact(&mut length).ok()?;
    let mut frame = vec![0; u32::from_be_bytes(length) as usize];
    stream.read_exact(&mut frame).ok().map(|()| frame)
}

impl Peer {
    pub fn shake(mut stream: TcpStream, code: &str, is_host: bool) -> Self {
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(b"FXQN\0\x01").unwrap();
        stream.read_exact(&mut [0; 6]).unwrap();
        let start = if is_host { Spake2::<Ed25519Group>::start_b } else { Spake2::<Ed25519Group>::start_a };
        let (spake, own) = start(&Password::new(code), &Identity::new(b"guest"), &Identity::new(b"host"));
        write_frame(&stream, &own);
        let key = hash("psk", &spake.finish(&read_frame(&stream).unwrap()).unwrap());
        let builder =
            snow::Builder::new("Noise_NNpsk0_25519_ChaChaPoly_SHA256".parse().unwrap()).psk(0, &key).unwrap();
        let mut noise = if is_host { builder.build_responder() } else { builder.build_initiator() }.unwrap();
        let mut buffer = [0; 128];
        while !noise.is_handshake_finished() {
            if noise.is_my_turn() {
                let length = noise.write_message(&[], &mut buffer).unwrap();
                write_frame(&stream, &buffer[..length]);
            } else {
                noise.read_message(&read_frame(&stream).unwrap(), &mut buffer).unwrap();
            }
        }
        Self { stream, keys: noise.into_transport_mode().unwrap() }
    }

    /// Joins with a chain of one link, `[7; 32]`, and waits for the game.
    pub fn join(invitation: &str) -> Self {
        let (address, code) = address_and_code(invitation);
        let mut peer = Self::shake(TcpStream::connect(address).unwrap(), &code, false);
        peer.send(json!({"type": "hello", "token": hex::encode([1; 32]), "commitment": hex::encode(hash("link", &[7; 32])), "name": null}));
        peer.until("entries").unwrap();
        peer
    }

    pub fn send(&mut self, message: Value) {
        let mut frame = vec![0; 60_000];
        let length = self.keys.write_message(message.to_string().as_bytes(), &mut frame).unwrap();
        write_frame(&self.stream, &frame[..length]);
    }

    /// The next message of that type, or none if the connection ends first.
    pub fn until(&mut self, kind: &str) -> Option<Value> {
        loop {
            let mut plain = vec![0; 60_000];
            let length = self.keys.read_message(&read_frame(&self.stream)?, &mut plain).unwrap();
            if let Some(message) = serde_json::from_slice::<Value>(&plain[..length])
                .ok()
                .filter(|message| message["type"] == kind)
            {
                return Some(message);
            }
        }
    }
}
