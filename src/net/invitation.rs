//! An address and a code, in a form that can be read aloud: `192.168.1.5-K7M2-9QXD`.

use crate::error::{Error, Result, error};
use crate::files::narrow;
use rand::seq::IndexedRandom;
use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

pub(super) const DEFAULT_PORT: u16 = 21_474;
/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 8;

/// What a guest needs to join a game. It parses from, and displays as, the form that is read aloud.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(crate) address: SocketAddr,
    pub(super) code: String,
}

pub(super) fn new_code() -> String {
    let mut random = rand::rng();
    (0..CODE_LENGTH).filter_map(|_| ALPHABET.choose(&mut random)).map(|&byte| char::from(byte)).collect()
}

/// An IP address, with or without a port. Names are never looked up.
pub(crate) fn parse_address(text: &str) -> Result<SocketAddr> {
    let plain = text.trim().to_lowercase().replace("localhost", "127.0.0.1");
    let without_port =
        || plain.trim_matches(['[', ']']).parse().map(|ip: IpAddr| SocketAddr::new(ip, DEFAULT_PORT));
    plain.parse().or_else(|_| without_port()).map_err(|_| error!(Malformed, "error-address", found = text))
}

/// Where others can reach a listener, the likeliest first.
pub(super) fn reachable_addresses(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let own =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| {
            match interface.ip() {
                IpAddr::V4(ip) if !ip.is_loopback() => Some(ip),
                IpAddr::V4(_) | IpAddr::V6(_) => None,
            }
        });
    let mut ips: Vec<Ipv4Addr> = own.collect();
    // Home routers hand out 192.168; a virtual machine's adapter usually takes the .1 of its own range.
    ips.sort_by_key(|ip| (!ip.is_private(), ip.octets()[3] == 1, ip.octets()[0] != 192));
    if ips.is_empty() {
        ips.push(Ipv4Addr::LOCALHOST);
    }
    ips.into_iter().map(|ip| SocketAddr::new(ip.into(), listening.port())).collect()
}

impl FromStr for Invitation {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        let bad = || error!(Malformed, "error-invitation", found = text.trim());
        let typed: String = text.chars().take(200).map(narrow).collect();
        let (address, code) = typed.trim().split_once(['-', ' ']).ok_or_else(bad)?;
        let as_meant = |c: char| match c.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            c => c,
        };
        let code: String = code.chars().filter(|c| !matches!(c, '-' | ' ')).map(as_meant).collect();
        if code.len() != CODE_LENGTH || !code.bytes().all(|byte| ALPHABET.contains(&byte)) {
            return Err(bad());
        }
        Ok(Self { address: parse_address(address).map_err(|_| bad())?, code })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.code.split_at(CODE_LENGTH / 2);
        match self.address.port() {
            DEFAULT_PORT => write!(f, "{}-{first}-{second}", self.address.ip()),
            _ => write!(f, "{}-{first}-{second}", self.address),
        }
    }
}
