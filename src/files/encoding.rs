//! Bytes to text: UTF-8, UTF-16 or GBK, with any line ending. What is none of those is refused,
//! since a guess would put the wrong characters into people's names.

use super::line_at;
use crate::error::{Result, error};
use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;

/// Every file that the program writes has this in its first line, which settles its encoding.
const MARK: &str = "飞行棋";
const MARK_IN_GBK: &[u8] = b"\xb7\xc9\xd0\xd0\xc6\xe5";

pub(crate) fn decode(bytes: Vec<u8>) -> Result<String> {
    let (encoding, bom) = match Encoding::for_bom(&bytes) {
        Some(marked) => marked,
        None => (guess(&bytes)?, 0),
    };
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[bom..]);
    if let Some(offset) = text.find(|c| c == '\0' || (damaged && c == char::REPLACEMENT_CHARACTER)) {
        return Err(error!(Malformed, "error-not-text").at_line(line_at(text.as_bytes(), offset)));
    }
    if text.contains('\r') {
        return Ok(text.replace("\r\n", "\n").replace('\r', "\n"));
    }
    // The usual case, and a long game is not worth copying.
    let is_unchanged = bom == 0 && matches!(text, Cow::Borrowed(_));
    Ok(if is_unchanged { String::from_utf8(bytes).unwrap_or_default() } else { text.into_owned() })
}

fn guess(bytes: &[u8]) -> Result<&'static Encoding> {
    let start = &bytes[..bytes.len().min(64)];
    let has = |mark: &[u8]| start.windows(mark.len()).any(|window| window == mark);
    let unknown = || {
        let first_doubt = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
        error!(Malformed, "error-encoding").at_line(line_at(bytes, first_doubt))
    };
    match bytes {
        [1..=255, 0, ..] => return Ok(UTF_16LE),
        [0, 1..=255, ..] => return Ok(UTF_16BE),
        _ if has(MARK.as_bytes()) || format!("# {MARK}").as_bytes().starts_with(bytes) => return Ok(UTF_8),
        _ if has(MARK_IN_GBK) => return Ok(GB18030),
        _ => {}
    }
    match str::from_utf8(bytes) {
        Ok(text) => utf8_or_gbk(text).ok_or_else(unknown),
        // Reading it says where the damage is.
        Err(_) if bytes.contains(&0) || is_mostly_chinese_utf8(bytes) => Ok(UTF_8),
        Err(_) if is_likely_gbk(bytes) => Ok(GB18030),
        Err(_) => Err(unknown()),
    }
}

/// Many common Chinese characters are, in GBK, also the UTF-8 of some other letter: 小猫 is "Сè".
/// What tells them apart is whether those letters make words. None if the signs disagree.
fn utf8_or_gbk(text: &str) -> Option<&'static Encoding> {
    let is_also_common_gbk = |c: char| c.len_utf8() == 2 && (c as u32 & 0x3f) > 0x20;
    if text.is_ascii() || !text.chars().all(|c| c.is_ascii() || is_also_common_gbk(c)) {
        return Some(UTF_8);
    }
    let (mut for_utf8, mut for_gbk) = (0, 0);
    for phrase in text.split(['"', '\'', '\n', '#']).filter(|phrase| !phrase.is_ascii()) {
        let has_plain_words = phrase.contains(|c: char| c.is_ascii_alphanumeric());
        let words = phrase.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
        for word in words.filter(|word| !word.is_ascii()) {
            *if is_word(word, has_plain_words) { &mut for_utf8 } else { &mut for_gbk } += 1;
        }
    }
    match (for_utf8, for_gbk) {
        (_, 0) => Some(UTF_8),
        (0, _) => Some(GB18030),
        _ => None,
    }
}

/// Whether anyone would write this in Latin, Greek, Cyrillic or Arabic letters.
fn is_word(word: &str, is_among_plain_words: bool) -> bool {
    let length = word.chars().count();
    let is_all = |is_of_script: fn(char) -> bool| word.chars().all(is_of_script);
    let others = word.chars().filter(|c| !c.is_ascii()).count();
    if is_all(|c| c < '\u{250}') {
        let is_sign = is_all(|c| c.is_ascii() || "°×÷·±½¼¾²³£¥©®«»¡¿§µ".contains(c));
        return is_sign || (others < length && others <= 3) || (length == 1 && is_among_plain_words);
    }
    let is_one_script = is_all(|c| ('Α'..='ώ').contains(&c)) || is_all(|c| ('Ѐ'..='џ').contains(&c));
    let has_usual_case = word.chars().skip(1).all(char::is_lowercase);
    length >= 3 && ((is_one_script && has_usual_case) || is_all(|c| ('ء'..='ي').contains(&c)))
}

fn is_mostly_chinese_utf8(bytes: &[u8]) -> bool {
    let (mut chinese, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        chinese += chunk.valid().chars().filter(|c| ('一'..='鿿').contains(c)).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    chinese > 2 * invalid
}

/// Nearly any bytes are valid GBK, so it goes by whether the characters are those of everyday
/// Chinese. A Western accent shows as a rare one in the middle of a word, and Big5 as none at all.
fn is_likely_gbk(bytes: &[u8]) -> bool {
    let (mut common, mut rare, mut absurd) = (0, 0, 0);
    let (mut at, mut follows_letter) = (0, false);
    while let Some(&lead) = bytes.get(at) {
        if lead.is_ascii() {
            (at, follows_letter) = (at + 1, lead.is_ascii_alphabetic());
            continue;
        }
        let trail = bytes.get(at + 1).copied().unwrap_or(0);
        let is_in_word = follows_letter || bytes.get(at + 2).is_some_and(u8::is_ascii_alphabetic);
        match (lead, trail) {
            (0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe) => common += 1,
            // Four bytes, as for an emoji: this counts twice.
            (0x81..=0xfe, b'0'..=b'9') => rare += 1,
            (0xa1..=0xa9, _) | (0xaa..=0xaf | 0xf8.., 0xa1..) => absurd += 1,
            (0x81..=0xfe, 0x40..=0xfe) if !is_in_word => rare += 1,
            _ => absurd += 1,
        }
        (at, follows_letter) = (at + 2, false);
    }
    // Given names such as 婷婷 are all rare characters. So is a Russian word, but in small letters.
    let high_bytes = || bytes.iter().filter(|byte| !byte.is_ascii());
    let is_standard = high_bytes().all(|&byte| byte >= 0xa1) && high_bytes().count() == 2 * rare;
    let may_be_russian = rare > 2 && high_bytes().skip(1).all(|&byte| byte >= 0xe0);
    let is_given_name = absurd == 0 && (rare <= 2 || (is_standard && !may_be_russian));
    is_given_name || (common > 4 * absurd && rare <= 3 * common)
}
