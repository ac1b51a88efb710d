//! Words and numbers as people type them: any letter case, stray spaces, full-width forms.

use crate::error::{Result, error};
use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The ASCII character that a Chinese input method's character stands for.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '、' => ',',
        '。' => '.',
        '“' | '”' | '„' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '−' | '\u{2010}'..='\u{2015}' => '-',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether it is drawn as nothing. Chats and web pages leave these in what is copied from them.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// The text as it would have been typed on an English keyboard. It is for commands and numbers,
/// never for names.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.chars().filter(|&c| !is_invisible(c)).map(narrow).collect()
}

/// The form in which keywords are compared: `" Third_Six "` is `"third-six"`.
pub(crate) fn tidy(text: &str) -> String {
    plain(text).to_lowercase().replace('_', "-").split_whitespace().collect::<Vec<_>>().join("-")
}

/// The parts of a list such as `3，17、28`.
pub(crate) fn words(list: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(narrow(c), ',' | ';');
    list.split(is_gap).filter(|word| !word.chars().all(is_invisible))
}

/// A spreadsheet writes 40 as `40.0`.
pub(crate) fn whole_number<T: FromStr>(text: &str) -> Option<T> {
    let text = plain(text);
    let (whole, decimals) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
    whole.parse().ok().filter(|_| decimals == "0" || decimals == "00")
}

pub(crate) fn number_in(what: &str, text: &str, range: RangeInclusive<i64>) -> Result<i64> {
    whole_number(text).filter(|number| range.contains(number)).ok_or_else(|| {
        error!(Malformed, "error-number", what = what, found = text, min = range.start(), max = range.end())
    })
}

/// Any of the words that people use for a switch.
pub(crate) fn switch(what: &str, text: &str) -> Result<bool> {
    match tidy(text).as_str() {
        "on" | "true" | "yes" | "1" | "是" | "开" => Ok(true),
        "off" | "false" | "no" | "0" | "否" | "关" => Ok(false),
        _ => Err(error!(Malformed, "error-keyword", what = what, found = text, expected = "on, off")),
    }
}

/// Declares an enum whose variants are written as words in files and commands.
macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident as $what:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(into = "String", try_from = "String")]
        $vis enum $name { $($(#[$variant_meta])* $variant),+ }

        impl $name {
            pub(crate) const ALL: &'static [Self] = &[$(Self::$variant),+];

            pub(crate) fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::error::Error;
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let word = $crate::files::tidy(text);
                Self::ALL.iter().copied().find(|value| value.word() == word).ok_or_else(|| {
                    let expected = [$($word),+].join(", ");
                    $crate::error::error!(Malformed, "error-keyword", what = $what, found = text, expected = expected)
                })
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.word())
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.word().to_owned()
            }
        }

        impl TryFrom<String> for $name {
            type Error = $crate::error::Error;
            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }
    };
}
pub(crate) use keywords;
