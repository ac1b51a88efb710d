//! An address and a code, in a form that can be read aloud: `192.168.1.5-K7M2-9QXD`.

use crate::error::{Error, Result, error};
use crate::files::plain;
use rand::seq::IndexedRandom;
use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

pub(super) const DEFAULT_PORT: u16 = 21_474;
/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 8;
/// An IPv6 address with its port. Nothing looks further for one, so that a long paste is quick to search.
const LONGEST_ADDRESS: usize = 64;
const MAX_PASTED_BYTES: usize = 8 << 10;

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
    address_with_port(text, DEFAULT_PORT)
}

pub(crate) fn address_with_port(text: &str, usual_port: u16) -> Result<SocketAddr> {
    let plain = plain(text).trim().to_lowercase().replace("localhost", "127.0.0.1");
    let without_port =
        || plain.trim_matches(['[', ']']).parse().map(|ip: IpAddr| SocketAddr::new(ip, usual_port));
    plain.parse().or_else(|_| without_port()).map_err(|_| error!(Malformed, "error-address", found = text))
}

/// The code that these characters stand for, with the letters that look like digits taken as digits.
pub(super) fn as_code(typed: &str) -> Option<String> {
    let as_meant = |c: char| match c.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        c => c,
    };
    let code: String = typed.chars().filter(|&c| !is_gap(c)).map(as_meant).collect();
    (code.len() == CODE_LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte))).then_some(code)
}

fn is_gap(c: char) -> bool {
    c == '-' || c.is_whitespace()
}

impl Invitation {
    /// Whether only this computer can use it, as when the host is on no network.
    pub fn is_local_only(&self) -> bool {
        self.address.ip().is_loopback()
    }

    /// An address, then its code with gaps anywhere, and nothing else.
    fn exactly(text: &str) -> Option<Self> {
        let (address, code) = text.trim().split_once(is_gap)?;
        Some(Self { code: as_code(code)?, address: parse_address(address).ok()? })
    }

    /// One that `text` begins with, perhaps with a Chinese word or two before its code. Among other
    /// words, a code must have a dash or be in capitals, or "join with" would pass for one.
    fn at_start_of(text: &str) -> Option<Self> {
        let (address, after) = split_address(text)?;
        let (between, after) = after.split_at(after.find(|c: char| c.is_ascii_alphanumeric())?);
        let (end, _) = after.char_indices().filter(|&(_, c)| !is_gap(c)).nth(CODE_LENGTH - 1)?;
        let (code, rest) = after.split_at_checked(end + 1)?;
        let is_plain_to_see =
            between.contains('-') || code.contains('-') || !code.contains(|c: char| c.is_ascii_lowercase());
        let goes_on = rest.starts_with(|c: char| c.is_ascii_alphanumeric());
        Some(Self { address, code: as_code(code).filter(|_| is_plain_to_see && !goes_on)? })
    }
}

/// The address that `text` begins with, and what follows it.
fn split_address(text: &str) -> Option<(SocketAddr, &str)> {
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b".:[]".contains(byte);
    let end = Some(text.bytes().take(LONGEST_ADDRESS).take_while(is_part).count())
        .filter(|&end| end < LONGEST_ADDRESS)?;
    Some((parse_address(&text[..end]).ok()?, &text[end..]))
}

/// Whether an address can begin after this. In the middle of a number it cannot, or 192.168.1.5
/// might be taken for 92.168.1.5. After the `1.` of a list it can.
fn may_precede_address(before: &str) -> bool {
    let before_number =
        before.strip_suffix('.').and_then(|rest| rest.strip_suffix(|c| matches!(c, '1'..='9')));
    before_number.is_some_and(|rest| rest.chars().next_back().is_none_or(char::is_whitespace))
        || !before.trim_end_matches('.').ends_with(|c: char| c.is_ascii_digit())
}

impl FromStr for Invitation {
    type Err = Error;

    /// Finds the invitation in whatever has been pasted with it.
    fn from_str(text: &str) -> Result<Self> {
        if text.len() > MAX_PASTED_BYTES {
            return Err(error!(
                OverLimit,
                "error-too-large",
                limit = format!("{} KB", MAX_PASTED_BYTES >> 10)
            ));
        }
        let typed = plain(text);
        if let Some(invitation) = Self::exactly(&typed) {
            return Ok(invitation);
        }
        let starts = typed
            .char_indices()
            .filter(|&(at, c)| {
                (c.is_ascii_alphanumeric() || c == '[' || c == ':') && may_precede_address(&typed[..at])
            })
            .map(|(at, _)| &typed[at..]);
        let mut found = starts.clone().filter_map(Self::at_start_of);
        let Some(first) = found.next() else {
            let has_address = starts.filter_map(split_address).next().is_some();
            return Err(if has_address {
                error!(Malformed, "error-invitation-code")
            } else {
                error!(Malformed, "error-invitation", found = text.trim())
            });
        };
        // A host with several networks gives one code with several addresses, the likeliest first.
        if found.any(|other| other.code != first.code) {
            return Err(error!(Malformed, "error-two-invitations"));
        }
        Ok(first)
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
