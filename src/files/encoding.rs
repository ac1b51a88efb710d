//! Bytes to text: UTF-8, UTF-16 or GBK, with any line ending.

use super::line_at;
use crate::error::{Result, error};
use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

/// Every file that the program writes has this in its first line. In GBK it is not valid UTF-8.
const MARK: &str = "飞行棋";

pub(super) fn decode(bytes: Vec<u8>) -> Result<String> {
    let (encoding, bom) = Encoding::for_bom(&bytes).unwrap_or_else(|| (guess(&bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[bom..]);
    if let Some(offset) = text.find(|c| c == '\0' || (damaged && c == char::REPLACEMENT_CHARACTER)) {
        return Err(error!(Malformed, "error-not-text").at_line(line_at(text.as_bytes(), offset)));
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(64)];
    let marked = start.windows(MARK.len()).any(|window| window == MARK.as_bytes())
        || format!("# {MARK}").as_bytes().starts_with(bytes);
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        // A marked file that is not valid UTF-8 is damaged; as GBK it would be misread.
        _ if marked || str::from_utf8(bytes).is_ok() => UTF_8,
        _ => GB18030,
    }
}
