//! Reads TOML one field at a time, so that every mistake has a line and a translatable cause.

use super::{line_at, narrow, number_in, tidy};
use crate::error::{Error, Result, error};
use serde::de::DeserializeOwned;
use std::ops::RangeInclusive;
use std::str::FromStr;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Parsed TOML takes many times its size in memory, and no honest file comes near this.
const MAX_TOML_BYTES: usize = 256 << 10;

pub(crate) fn parse_toml(source: &str) -> Result<Spanned<DeTable<'_>>> {
    if source.len() > MAX_TOML_BYTES {
        return Err(error!(OverLimit, "error-too-large", limit = format!("{} KB", MAX_TOML_BYTES >> 10)));
    }
    DeTable::parse(source).map_err(|cause| {
        let line = cause.span().map(|span| line_at(source.as_bytes(), span.start));
        let text = line.and_then(|line| source.lines().nth(line - 1)).unwrap_or_default();
        // In a list, the parser may stumble only on a later line.
        let wide = source
            .lines()
            .zip(1..=line.unwrap_or(0))
            .find_map(|(text, line)| Some((wide_punctuation(text)?, line)));
        let error = match wide {
            Some((wide, line)) if wide.is_whitespace() => error!(Malformed, "error-wide-space").at_line(line),
            Some((wide, line)) => {
                error!(Malformed, "error-wide-punctuation", found = wide, expected = narrow(wide))
                    .at_line(line)
            }
            None if cause.message().contains("recurs") => error!(OverLimit, "error-too-deep"),
            None if cause.message().contains("duplicate") => {
                error!(Malformed, "error-twice", key = text.trim())
            }
            None => error!(Malformed, "error-syntax", found = text.trim()),
        };
        line.into_iter().fold(error, Error::at_line)
    })
}

/// The first full-width character outside quotes and comments.
fn wide_punctuation(line: &str) -> Option<char> {
    let mut quote = None;
    let code = line.chars().filter(move |&c| {
        let inside = quote.is_some();
        quote = if inside {
            quote.filter(|&open| open != c)
        } else {
            Some(c).filter(|c| matches!(c, '"' | '\''))
        };
        !inside
    });
    code.take_while(|&c| c != '#').find(|&c| narrow(c) != c)
}

/// For the files that only the program writes, whose shape is a struct.
pub(crate) fn read_toml<T: DeserializeOwned>(source: &str, newest_format: u32) -> Result<T> {
    super::refuse_newer(source, newest_format)?;
    T::deserialize(toml::de::Deserializer::from(parse_toml(source)?)).map_err(|cause| {
        let line = line_at(source.as_bytes(), cause.span().map_or(0, |span| span.start));
        let text = source.lines().nth(line - 1).unwrap_or_default();
        error!(Malformed, "error-entry", found = text.trim()).at_line(line)
    })
}

/// A TOML string on one line.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// A table whose keys have all been recognised.
pub(crate) struct Fields<'a> {
    fields: Vec<Field<'a>>,
    line: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub key: &'static str,
    source: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Fields<'a> {
    pub fn new(source: &'a str, table: &'a DeTable<'a>, keys: &[&'static str]) -> Result<Self> {
        let mut fields: Vec<Field<'a>> = Vec::new();
        for (name, value) in table {
            let fail = |error: Error| error.at_line(line_at(source.as_bytes(), name.span().start));
            let word = tidy(name.get_ref());
            let key = *keys.iter().find(|key| **key == word).ok_or_else(|| {
                fail(error!(Malformed, "error-unknown-key", key = name.get_ref(), expected = keys.join(", ")))
            })?;
            if fields.iter().any(|field| field.key == key) {
                return Err(fail(error!(Malformed, "error-twice", key = key)));
            }
            fields.push(Field { key, source, value });
        }
        Ok(Self { fields, line: 1 })
    }

    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.fields.iter().copied().find(|field| field.key == key)
    }

    pub fn need(&self, key: &str) -> Result<Field<'a>> {
        self.get(key).ok_or_else(|| error!(Malformed, "error-missing-key", key = key).at_line(self.line))
    }

    pub fn iter(&self) -> impl Iterator<Item = Field<'a>> {
        self.fields.iter().copied()
    }

    /// The line of `key`, or of the table if it is left out.
    pub fn line_of(&self, key: &str) -> usize {
        self.get(key).map_or(self.line, Field::line)
    }
}

impl<'a> Field<'a> {
    pub fn line(self) -> usize {
        line_at(self.source.as_bytes(), self.value.span().start)
    }

    pub fn locate<T>(self, result: Result<T>) -> Result<T> {
        result.map_err(|error| error.at_line(self.line()))
    }

    pub fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    /// Any single value as text, so that `pieces = 2` and `pieces = "2"` read alike.
    pub fn text(self) -> Result<String> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Array(_) | DeValue::Table(_) => {
                self.locate(Err(error!(Malformed, "error-one-value", key = self.key)))
            }
            DeValue::Integer(_) | DeValue::Float(_) | DeValue::Boolean(_) | DeValue::Datetime(_) => {
                Ok(self.source.get(self.value.span()).unwrap_or_default().to_owned())
            }
        }
    }

    pub fn number(self, range: RangeInclusive<i64>) -> Result<i64> {
        self.locate(number_in(self.key, &self.text()?, range))
    }

    pub fn parse<T: FromStr<Err = Error>>(self) -> Result<T> {
        self.locate(self.text()?.parse())
    }

    /// The items of a list. A lone value is a list of one.
    pub fn items(self) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(items) => items.iter().map(|value| Self { value, ..self }).collect(),
            None => vec![self],
        }
    }

    pub fn table(self, keys: &[&'static str]) -> Result<Fields<'a>> {
        match self.value.get_ref().as_table() {
            Some(table) => Ok(Fields { line: self.line(), ..Fields::new(self.source, table, keys)? }),
            None => self.locate(Err(error!(Malformed, "error-table", key = self.key))),
        }
    }
}
