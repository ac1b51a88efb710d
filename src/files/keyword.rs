//! Words and numbers as people type them: any letter case, stray spaces, full-width forms.

use crate::error::{Result, error};
use std::ops::RangeInclusive;

/// The ASCII character that a Chinese input method's character stands for.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '、' => ',',
        '。' => '.',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '−' | '–' | '—' => '-',
        '\u{3000}' | '\u{a0}' => ' ',
        _ => c,
    }
}

/// The form in which keywords are compared: `" Third_Six "` is `"third-six"`.
pub(crate) fn tidy(text: &str) -> String {
    let narrowed: String = text.chars().map(narrow).collect();
    narrowed.to_lowercase().replace('_', "-").split_whitespace().collect::<Vec<_>>().join("-")
}

pub(crate) fn number_in(what: &str, text: &str, range: RangeInclusive<i64>) -> Result<i64> {
    let narrowed: String = text.chars().map(narrow).collect();
    narrowed.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        error!(Malformed, "error-number", what = what, found = text, min = range.start(), max = range.end())
    })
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
