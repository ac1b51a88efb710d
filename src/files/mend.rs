//! Turns TOML as people type it into TOML as the standard has it.
//!
//! It changes only what has one possible meaning, leaves the insides of texts and comments alone,
//! and keeps every line where it was, so that a mistake which remains is still found by its line.

use super::{is_invisible, narrow, plain, quoted, tidy, whole_number};
use toml::de::DeValue;

pub(super) fn mend(source: &str) -> String {
    let mut mender = Mender::default();
    for line in source.split('\n') {
        mender.line(line);
        mender.out.push('\n');
    }
    mender.out
}

#[derive(Default)]
struct Mender {
    out: String,
    /// The lists and inline tables that are open, by their brackets.
    open: Vec<char>,
    /// The end of the last thing in `out` that is not a comment or a space.
    end_of_code: usize,
    /// The quotes that will end a text of several lines.
    long_text: Option<&'static str>,
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || c == '\u{1a}'
}

fn first_of(text: &str) -> Option<char> {
    text.chars().find(|&c| !is_blank(c)).map(narrow)
}

fn is_quote(c: char) -> bool {
    matches!(narrow(c), '"' | '\'')
}

/// Splits at the first of `marks`, in any width, that is not inside quotes.
fn split_outside_quotes<'a>(text: &'a str, marks: &[char]) -> Option<(&'a str, &'a str)> {
    let mut quote = None;
    let (at, mark) = text.char_indices().find(|&(_, c)| {
        match quote {
            Some(open) if narrow(c) == open => quote = None,
            None if is_quote(c) => quote = Some(narrow(c)),
            Some(_) | None => {}
        }
        quote.is_none() && marks.contains(&narrow(c))
    })?;
    Some((&text[..at], &text[at + mark.len_utf8()..]))
}

/// A key and its value, whether `=` or a colon stands between them.
fn assignment(line: &str) -> Option<(&str, &str)> {
    let (key, value) = split_outside_quotes(line, &['=', ':'])?;
    (!matches!(first_of(key), None | Some('#' | '[' | '{')) && split_outside_quotes(key, &['#']).is_none())
        .then_some((key, value))
}

/// `names.小明` becomes `"names"."小明"`.
fn key(mut text: &str) -> String {
    let mut parts = Vec::new();
    loop {
        let (part, rest) =
            split_outside_quotes(text, &['.']).map_or((text, None), |(part, rest)| (part, Some(rest)));
        let part = part.trim_matches(is_blank);
        let is_standard = DeValue::parse(part).is_ok_and(|value| value.get_ref().is_str());
        parts.push(if is_standard { part.to_owned() } else { quoted(part.trim_matches(is_quote)) });
        let Some(rest) = rest else { return parts.join(".") };
        text = rest;
    }
}

/// Whether a value can end where this begins. People end lines with a full stop, too.
fn may_follow_value(after: &str) -> bool {
    match first_of(after) {
        Some('.') => plain(after).trim() == ".",
        first => matches!(first, None | Some(',' | ';' | ']' | '}' | '#' | '=' | ':')),
    }
}

/// The text that `rest` opens, and what follows it. It ends at the first quote after which the line can go on.
fn text_in_quotes(rest: &str) -> Option<(&str, &str)> {
    let opener = rest.chars().next()?;
    let inside = &rest[opener.len_utf8()..];
    let quotes = inside.char_indices().filter(|&(_, c)| narrow(c) == narrow(opener));
    let ends = quotes.map(|(at, quote)| (&inside[..at], &inside[at + quote.len_utf8()..]));
    let mut ends = ends.filter(|&(_, after)| may_follow_value(after));
    // In `“他说“好”，就走了”` the first closing quote belongs to the text.
    let is_balanced = |text: &str| text.matches('“').count() <= text.matches('”').count();
    let first = ends.clone().next();
    ends.find(|&(text, _)| is_balanced(text)).or(first)
}

/// Whether a value is words without quotes, though it may begin as `【新】…` or `“滑梯”很好玩` do.
fn is_bare(value: &str) -> bool {
    match value.chars().next() {
        Some('【') => value.split_once('】').is_some_and(|(_, after)| !may_follow_value(after)),
        Some('“') => value.contains('”') && text_in_quotes(value).is_none(),
        Some(first) => {
            !matches!(narrow(first), '"' | '\'' | '[' | '{' | '#') && !value.trim_end().ends_with('"')
        }
        None => false,
    }
}

/// A comment after words without quotes is set off by a space. In `Bus #7` there is none.
fn without_comment(words: &str) -> &str {
    let begins_comment = |&(at, hash): &(usize, &str)| {
        words[..at].ends_with(is_blank) && !words[at + hash.len()..].starts_with(|c: char| c.is_numeric())
    };
    words.match_indices(['#', '＃']).find(begins_comment).map_or(words, |(at, _)| &words[..at])
}

/// How much of `rest` is a text that the standard accepts as it is.
fn standard_text(rest: &str) -> Option<usize> {
    let opener = rest.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let mut is_escaped = false;
    let (end, _) = rest.char_indices().skip(1).find(|&(_, c)| {
        let ends = c == opener && !is_escaped;
        is_escaped = opener == '"' && c == '\\' && !is_escaped;
        ends
    })?;
    may_follow_value(&rest[end + 1..]).then_some(end + 1)
}

impl Mender {
    fn line(&mut self, line: &str) {
        if self.long_text.is_some() {
            return self.values(line);
        }
        // Chats put these lines round a pasted file.
        if line.trim_start().starts_with("```") {
            return;
        }
        let starts_table =
            first_of(line) == Some('[') && (self.open.is_empty() || plain(line).contains("[["));
        let awaits_key = self.awaits_key();
        if starts_table || (assignment(line).is_some() && !awaits_key) {
            // What was opened above was never closed.
            let closers: String =
                self.open.drain(..).rev().map(|open| if open == '[' { ']' } else { '}' }).collect();
            self.out.insert_str(self.end_of_code, &closers);
        }
        if self.lacks_comma() && !matches!(first_of(line), None | Some('#' | ']' | ',' | ';')) {
            self.out.insert(self.end_of_code, ',');
            self.end_of_code += 1;
        }
        match assignment(line) {
            _ if !self.open.is_empty() => self.values(line),
            _ if starts_table => self.heading(line),
            Some((name, value)) => {
                self.out += &(key(name) + " = ");
                self.value(value);
            }
            None => self.values(line),
        }
    }

    /// Whether a list's last item has none after it. People take a new line for one.
    fn lacks_comma(&self) -> bool {
        self.open.last() == Some(&'[') && !self.out[..self.end_of_code].ends_with(['[', ','])
    }

    /// Whether the next thing in an inline table is a key.
    fn awaits_key(&self) -> bool {
        self.open.last() == Some(&'{') && self.out[..self.end_of_code].ends_with(['{', ','])
    }

    fn heading(&mut self, line: &str) {
        let code = split_outside_quotes(line, &['#']).map_or(line, |(code, _)| code);
        let depth = plain(code).chars().take_while(|&c| c == '[' || c == ' ').filter(|&c| c == '[').count();
        let name = code.trim_matches(|c| is_blank(c) || matches!(narrow(c), '[' | ']'));
        // `[[tile]]` and `[[Tile]]` must make one list. What follows a dot may be a person's name.
        let (table, rest) = name.split_at(name.find(|c| narrow(c) == '.').unwrap_or(name.len()));
        self.out += &format!("{}{}{}", "[".repeat(depth), key(&(tidy(table) + rest)), "]".repeat(depth));
    }

    /// All that follows a key's `=`.
    fn value(&mut self, text: &str) {
        let text = text.trim_start_matches(|c| is_blank(c) || narrow(c) == '=');
        if !is_bare(text) {
            return self.values(text);
        }
        let is_standard = |text: &str| DeValue::parse(plain(text).trim()).is_ok();
        let before_hash = text.split(['#', '＃']).next().unwrap_or_default();
        let words = if is_standard(before_hash) { before_hash } else { without_comment(text) };
        // Whatever reads the field takes a number or a word from a text too.
        self.out += &quoted(words.trim_matches(is_blank));
    }

    /// Texts, numbers and brackets, up to the end of the line or a comment.
    fn values(&mut self, mut rest: &str) {
        while let Some(c) = rest.chars().next() {
            let used = if let Some(quotes) = self.long_text {
                let end = rest.find(quotes).map(|at| {
                    at + rest[at..].bytes().take_while(|&byte| byte == quotes.as_bytes()[0]).count()
                });
                self.long_text = self.long_text.filter(|_| end.is_none());
                self.copy(&rest[..end.unwrap_or(rest.len())])
            } else if let Some(quotes) = ["\"\"\"", "'''"].into_iter().find(|quotes| rest.starts_with(quotes))
            {
                self.long_text = Some(quotes);
                self.copy(quotes)
            } else if narrow(c) == '#' {
                return;
            } else if is_quote(c) {
                self.text(rest)
            } else if is_blank(c) || "[]{},;=:".contains(narrow(c)) || self.open.is_empty() {
                self.punctuation(c, &rest[c.len_utf8()..]);
                c.len_utf8()
            } else {
                self.bare_item(rest)
            };
            rest = &rest[used..];
        }
    }

    fn copy(&mut self, code: &str) -> usize {
        self.out += code;
        self.end_of_code = self.out.len();
        code.len()
    }

    /// Returns how much of `rest` it has used.
    fn text(&mut self, rest: &str) -> usize {
        if let Some(length) = standard_text(rest) {
            return self.copy(&rest[..length]);
        }
        let Some((text, after)) = text_in_quotes(rest) else { return self.copy(rest) };
        self.copy(&quoted(text));
        rest.len() - after.len()
    }

    /// A key or a value without quotes, inside brackets. Returns how much of `rest` it has used.
    fn bare_item(&mut self, rest: &str) -> usize {
        let ends = if self.awaits_key() { "=:,;]}#" } else { ",;]}#" };
        let item = &rest[..rest.find(|c| ends.contains(narrow(c))).unwrap_or(rest.len())];
        let words: Vec<&str> = item.split(is_blank).filter(|word| !word.is_empty()).collect();
        let is_numbers = words.iter().all(|word| whole_number::<i64>(word).is_some());
        let values = if is_numbers { words } else { vec![item.trim_matches(is_blank)] };
        if item.contains(|c| narrow(c) == '"') {
            // A quote that has lost its partner is for the parser to point at.
            return self.copy(item);
        }
        self.copy(&values.into_iter().map(quoted).collect::<Vec<_>>().join(", "));
        item.len()
    }

    fn punctuation(&mut self, c: char, after: &str) {
        if is_blank(c) {
            return self.out.extend(c.is_whitespace().then_some(' '));
        }
        let c = match narrow(c) {
            ',' | ';' | '.' if self.open.is_empty() && matches!(first_of(after), None | Some('#')) => return,
            ';' => ',',
            ':' => '=',
            c => c,
        };
        match c {
            '[' | '{' => self.open.push(c),
            ']' | '}' => drop(self.open.pop()),
            _ => {}
        }
        self.copy(c.encode_utf8(&mut [0; 4]));
    }
}
