//! Bytes to text, with any line ending. Valid UTF-8 is UTF-8, and `chardetng` names any other encoding.

use super::line_at;
use crate::error::{Result, error};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How every file that the program writes begins. One that does is UTF-8, even if it is damaged further on.
const OWN_HEADING: &str = "# 飞行棋";

pub(crate) fn decode(bytes: Vec<u8>) -> Result<String> {
    decode_in(bytes, sys_locale::get_locale)
}

/// `locale` gives a tag such as `zh-CN`, whose region says which encodings are likely.
pub(super) fn decode_in(bytes: Vec<u8>, locale: impl FnOnce() -> Option<String>) -> Result<String> {
    let (text, is_damaged) = match String::from_utf8(bytes) {
        Ok(text) if !text.starts_with('\u{feff}') => (text, false),
        Ok(text) => (text['\u{feff}'.len_utf8()..].to_owned(), false),
        Err(other) => {
            let (text, _, is_damaged) = likeliest(other.as_bytes(), locale()).decode(other.as_bytes());
            (text.into_owned(), is_damaged)
        }
    };
    if let Some(offset) = text.find(|c| c == '\0' || (is_damaged && c == char::REPLACEMENT_CHARACTER)) {
        // A power cut can leave zeros in any part of a file, or in all of it.
        let rest = text.replace(['\0', ' '], "");
        let was_ours = rest.is_empty() || rest.starts_with('#') || rest.contains("format=");
        return Err(if was_ours {
            error!(Malformed, "error-not-text").at_line(line_at(text.as_bytes(), offset))
        } else {
            error!(Malformed, "error-other-kind-of-file")
        });
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

/// A byte order mark overrules it.
fn likeliest(bytes: &[u8], locale: Option<String>) -> &'static Encoding {
    if bytes.iter().zip(OWN_HEADING.as_bytes()).all(|(found, own)| found == own) {
        return UTF_8;
    }
    let region = locale.and_then(|tag| tag.parse::<unic_langid::LanguageIdentifier>().ok()?.region);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector
        .guess(region.map(|it| it.as_str().to_lowercase()).as_deref().map(str::as_bytes), Utf8Detection::Deny)
}
