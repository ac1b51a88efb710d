//! What the two programs share in reading their command lines.

use crate::error::{Error, Result, error};
use crate::text::{Language, say};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Parser};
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

/// Every word of the help comes from the message files, clap's own headings included.
fn described(command: Command, language: Language) -> Command {
    let mut command = with_placeholders(command, language);
    // Building adds `--help`, `--version` and the `help` command.
    command.build();
    translated(command, language)
}

fn with_placeholders(command: Command, language: Language) -> Command {
    let named = |argument: Arg| {
        let own = argument.get_value_names().and_then(|names| Some(names.first()?.to_string()));
        let name = own.unwrap_or_else(|| argument.get_id().as_str().to_uppercase());
        if argument.get_action().takes_values() {
            argument.value_name(placeholder(&name, language))
        } else {
            argument
        }
    };
    command.mut_args(named).mut_subcommands(|subcommand| with_placeholders(subcommand, language))
}

/// Words that are typed as they stand, such as `zh|en`, are left alone.
fn placeholder(name: &str, language: Language) -> String {
    let part = |word: &str| {
        let is_placeholder = word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_uppercase());
        if is_placeholder {
            say!(language, &format!("usage-{}", word.to_lowercase()))
        } else {
            word.to_owned()
        }
    };
    name.split_inclusive(['|', '='])
        .map(|piece| {
            let word = piece.trim_end_matches(['|', '=']);
            part(word) + &piece[word.len()..]
        })
        .collect()
}

fn translated(mut command: Command, language: Language) -> Command {
    let usage = command.render_usage().to_string();
    let usage = usage.trim_start_matches("Usage: ");
    let usage = ["OPTIONS", "COMMAND"]
        .iter()
        .fold(usage.to_owned(), |usage, word| usage.replace(word, &placeholder(word, language)));
    let about = say!(language, &format!("help-{}", command.get_name()));
    let template = format!("{{about}}\n\n{}{usage}\n\n{{all-args}}", say!(language, "usage-line"));
    let worded = |argument: Arg| {
        let mut help = say!(language, &format!("flag-{}", argument.get_id().as_str().replace('_', "-")));
        if let [default] = argument.get_default_values()
            && argument.get_action().takes_values()
        {
            help = say!(language, "usage-default", help = help, value = default.display());
        }
        let heading = say!(
            language,
            if argument.is_positional() { "usage-heading-arguments" } else { "usage-heading-options" }
        );
        argument.help(help).long_help(None).hide_default_value(true).help_heading(heading)
    };
    let command = command.about(about).help_template(template).mut_args(worded);
    let command = command.subcommand_help_heading(say!(language, "usage-heading-commands"));
    command.mut_subcommands(|subcommand| translated(subcommand, language))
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
