//! What the two programs share in reading their command lines.

use crate::error::{Error, Result, error};
use crate::text::{Language, say};
use clap::error::{ContextKind, ErrorKind};
use clap::{Command, Parser};
use std::error::Error as _;
use std::ffi::OsString;

/// Looks ahead for `--lang`, since a mistake among the other arguments must be said in that language.
pub(crate) fn language_of(arguments: &[OsString]) -> Option<Language> {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
    let value = |(index, word): (usize, &str)| match word {
        "--lang" => Language::read(words.get(index + 1)?).ok(),
        _ => Language::read(word.strip_prefix("--lang=")?).ok(),
    };
    words.iter().map(AsRef::as_ref).enumerate().find_map(value)
}

pub(crate) enum Request<T> {
    Run(T),
    /// The help or the version.
    Show(String),
}

pub(crate) fn parse<T: Parser>(arguments: &[OsString], language: Language) -> Result<Request<T>> {
    let parsed = described(T::command(), language).try_get_matches_from(arguments);
    match parsed.and_then(|matches| T::from_arg_matches(&matches)) {
        Ok(arguments) => Ok(Request::Run(arguments)),
        Err(shown) if !shown.use_stderr() => Ok(Request::Show(shown.to_string())),
        Err(mistake) => Err(explain(&mistake)),
    }
}

fn described(command: Command, language: Language) -> Command {
    let about = say!(language, &format!("help-{}", command.get_name()));
    let command = command.about(about).mut_args(|argument| {
        let help = say!(language, &format!("flag-{}", argument.get_id().as_str().replace('_', "-")));
        argument.help(help)
    });
    command.mut_subcommands(|subcommand| described(subcommand, language))
}

#[expect(clippy::wildcard_enum_match_arm, reason = "clap has many kinds, and adds more")]
pub(crate) fn explain(mistake: &clap::Error) -> Error {
    if let Some(own) = mistake.source().and_then(|source| source.downcast_ref::<Error>()) {
        return own.clone();
    }
    let context = |kind: ContextKind| mistake.get(kind).map(ToString::to_string).unwrap_or_default();
    let (flag, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    match mistake.kind() {
        ErrorKind::UnknownArgument => error!(Usage, "error-unknown-argument", found = flag),
        ErrorKind::InvalidSubcommand => {
            error!(Usage, "error-unknown-argument", found = context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error!(Usage, "error-no-command")
        }
        ErrorKind::ArgumentConflict if context(ContextKind::PriorArg) == flag => {
            error!(Malformed, "error-twice", key = flag)
        }
        ErrorKind::ArgumentConflict => {
            error!(Usage, "error-conflict", one = flag, other = context(ContextKind::PriorArg))
        }
        _ if value.is_empty() => error!(Malformed, "error-missing-key", key = flag),
        _ => error!(Usage, "error-bad-value", flag = flag, found = value),
    }
}

pub(crate) fn players(text: &str) -> Result<usize> {
    Ok(crate::files::number_in("--players", text, 2..=4)? as usize)
}
