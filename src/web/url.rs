//! The ways in: a long link for the QR code, and a short address to type.

use crate::error::{Error, Result, error};
use crate::files::plain;
use crate::net::address_with_port;
use crate::store::pass::Pass;
use axum::http::Uri;
use fast_qr::{ECL, QRBuilder, QRCode};
use std::net::SocketAddr;
use std::str::FromStr;

pub(crate) const USUAL_PORT: u16 = 8866;
/// With the secret, it still makes a code that a phone can read across a room.
const LONGEST_URL: usize = 200;

pub(crate) fn parse_listen(text: &str) -> Result<SocketAddr> {
    address_with_port(text, USUAL_PORT)
}

/// Where a reverse proxy or a tunnel offers the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PublicUrl {
    /// As a browser writes it, such as `https://example.org:8443`.
    pub(super) origin: String,
    pub(super) host: String,
    /// Empty, or such as `/chess`.
    pub(super) path: String,
}

impl FromStr for PublicUrl {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        let read = |uri: Uri| {
            let (scheme, host) = (uri.scheme_str()?.to_lowercase(), uri.host()?.to_lowercase());
            let usual_port = [("http", 80), ("https", 443)].into_iter().find(|&(it, _)| it == scheme)?.1;
            let port = match uri.port_u16() {
                Some(port) if port != usual_port => format!(":{port}"),
                Some(_) | None => String::new(),
            };
            let is_plain = is_host(&host) && uri.query().is_none() && !text.contains(['@', '#']);
            let path = uri.path().trim_end_matches('/').to_owned();
            is_plain.then(|| Self { origin: format!("{scheme}://{host}{port}"), host, path })
        };
        let uri = plain(text).trim().parse().ok().filter(|_| text.len() <= LONGEST_URL);
        uri.and_then(read)
            .ok_or_else(|| error!(Malformed, "error-public-url", found = text, limit = LONGEST_URL))
    }
}

/// A host goes into the page's security policy, so it must have nothing in it that means something there.
pub(super) fn is_host(host: &str) -> bool {
    !host.is_empty() && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PhoneUrl {
    pub url: String,
    /// Such as `192.168.1.5:8866/482913`.
    pub short: String,
    /// As when the computer is on no network.
    pub is_local_only: bool,
}

impl PhoneUrl {
    pub(super) fn at(address: SocketAddr, pass: &Pass) -> Self {
        Self { is_local_only: address.ip().is_loopback(), ..Self::under(&format!("http://{address}"), pass) }
    }

    pub(super) fn public(url: &PublicUrl, pass: &Pass) -> Self {
        Self::under(&format!("{}{}", url.origin, url.path), pass)
    }

    fn under(root: &str, pass: &Pass) -> Self {
        let short = format!("{}/{}", root.trim_start_matches("http://"), pass.code);
        Self { url: format!("{root}/{}/", pass.secret), short, is_local_only: false }
    }

    /// Such as `192.168.1.5:8866`.
    pub fn address(&self) -> &str {
        self.short.rsplit_once('/').map_or(&self.short, |(address, _)| address)
    }

    /// The QR code's rows, in which true is dark.
    pub fn squares(&self) -> Vec<Vec<bool>> {
        squares_of(&self.url, ECL::M)
    }

    /// A code for the short address, with few enough rows for a console that gives each a line.
    pub fn fewest_squares(&self) -> Vec<Vec<bool>> {
        /// As many as 25 rows hold. Capitals take less room, and a numeric address means the same in them.
        const MOST_BYTES: usize = 32;
        let url =
            if self.short.contains("://") { self.short.clone() } else { format!("http://{}", self.short) };
        let is_numeric = !self.short.contains(char::is_alphabetic);
        squares_of(&if is_numeric && url.len() > MOST_BYTES { url.to_uppercase() } else { url }, ECL::L)
    }
}

fn squares_of(url: &str, correction: ECL) -> Vec<Vec<bool>> {
    let rows = |code: QRCode| {
        (0..code.size).map(|row| code[row].iter().map(|square| square.value()).collect()).collect()
    };
    QRBuilder::new(url).ecl(correction).build().map(rows).unwrap_or_default()
}
