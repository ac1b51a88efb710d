//! Turns TOML as people type it into TOML as the standard has it.
//!
//! It changes only what has one possible meaning, and refuses a line that has two. It leaves the insides of
//! texts and comments alone, and keeps every line where it was, so that a mistake which remains is still
//! found by its line.

mod quotes;
#[cfg(test)]
mod tests;

pub(crate) use quotes::looks_like_two_texts;

use super::{is_invisible, narrow, plain, quoted, tidy, whole_number};
use crate::error::{Error, Result, error};
use quotes::{is_quote, may_follow_value, standard_text, text_in_quotes};
use toml::de::DeValue;

/// These hold people's own words, in which a comma or a `#` may be just that.
const PROSE_KEYS: [&str; 6] = ["name", "about", "tasks", "zh", "en", "guest-name"];
/// Only these can follow a list of tasks that was never closed. Any other `=` may be a sum's.
const KEYS_AFTER_TASKS: [&str; 9] =
    ["name", "picture", "effect", "amount", "to", "crosses", "item", "steps", "tasks"];

pub(super) fn mend(source: &str) -> Result<String> {
    let mut mender = Mender::default();
    // Among tasks without quotes, a line such as `#1 Sing` may be one more.
    let mut odd_comment = None;
    for (line, number) in source.split('\n').zip(1..) {
        let is_in_tasks = mender.open.last() == Some(&Open::ListOfProse) && mender.long_text.is_none();
        if !is_in_tasks {
            (odd_comment, mender.has_bare_task) = (None, false);
        } else if first_of(line) == Some('#') && !is_plain_comment(line.trim_matches(is_blank)) {
            odd_comment.get_or_insert((line, number));
        }
        mender.line(line).map_err(|doubt| doubt.in_line(line.trim()).at_line(number))?;
        if let Some((line, number)) = odd_comment.filter(|_| mender.has_bare_task) {
            return Err(Doubt::BareWords.in_line(line.trim()).at_line(number));
        }
        mender.out.push('\n');
    }
    Ok(mender.out)
}

/// What gives a line two readings.
#[derive(Clone, Copy)]
enum Doubt {
    Quotes,
    BareWords,
}

impl Doubt {
    fn in_line(self, line: &str) -> Error {
        match self {
            Self::Quotes if line.matches(|c| narrow(c) == '"').count() % 2 == 1 => {
                error!(Malformed, "error-open-quote", found = line)
            }
            Self::Quotes => error!(Malformed, "error-quotes-unclear", found = line),
            Self::BareWords => error!(Malformed, "error-needs-quotes", found = line),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    List,
    ListOfProse,
    Table,
}

#[derive(Default)]
struct Mender {
    out: String,
    open: Vec<Open>,
    /// The last key, in the form in which keys are compared.
    key: String,
    /// The end of the last thing in `out` that is not a comment or a space.
    end_of_code: usize,
    /// Whether this line has had a value already.
    has_value: bool,
    /// Whether the list of tasks that is open has one without quotes.
    has_bare_task: bool,
    /// The quotes that will end a text of several lines.
    long_text: Option<&'static str>,
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || c == '\u{1a}'
}

fn first_of(text: &str) -> Option<char> {
    text.chars().find(|&c| !is_blank(c)).map(narrow)
}

fn is_separator(c: char) -> bool {
    matches!(narrow(c), ',' | ';')
}

fn bare_key(key: &str) -> String {
    tidy(key.trim_matches(|c| is_blank(c) || is_quote(c)))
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

/// Whether a value is words without quotes, though it may begin as `【新】…` or `“滑梯”很好玩` do.
fn is_bare(value: &str) -> bool {
    match value.chars().next() {
        Some('【') => value.split_once('】').is_some_and(|(_, after)| !may_follow_value(after)),
        Some('“') => {
            value.matches('“').count() == value.matches('”').count() && text_in_quotes(value).is_none()
        }
        Some(first) => {
            !matches!(narrow(first), '"' | '\'' | '[' | '{' | '#') && !value.trim_end().ends_with('"')
        }
        None => false,
    }
}

/// Splits words without quotes from a `#` that is set off by a space, and what follows it. In `Bus #7` there is none.
fn split_comment(words: &str) -> (&str, &str) {
    let begins_comment = |&(at, hash): &(usize, &str)| {
        words[..at].ends_with(is_blank) && !words[at + hash.len()..].starts_with(char::is_numeric)
    };
    words.split_at(words.match_indices(['#', '＃']).find(begins_comment).map_or(words.len(), |(at, _)| at))
}

/// After people's own words, only `# like this` is plainly a comment. `#this` and `# 5` may be more words.
pub(super) fn is_plain_comment(comment: &str) -> bool {
    let remark = comment.trim_start_matches(['#', '＃']);
    remark.is_empty() || (remark.starts_with(is_blank) && !first_of(remark).is_some_and(char::is_numeric))
}

impl Mender {
    fn line(&mut self, line: &str) -> Result<(), Doubt> {
        self.has_value = false;
        if self.long_text.is_some() {
            return self.values(line);
        }
        // Chats put these lines round a pasted file.
        if line.trim_start().starts_with("```") {
            return Ok(());
        }
        let starts_table =
            first_of(line) == Some('[') && (self.open.is_empty() || plain(line).contains("[["));
        let assigned = self.assignment_in(line)?;
        if starts_table || assigned.is_some() {
            // What was opened above was never closed.
            let closers: String =
                self.open.drain(..).rev().map(|open| if open == Open::Table { '}' } else { ']' }).collect();
            self.out.insert_str(self.end_of_code, &closers);
            self.end_of_code += closers.len();
        }
        if self.lacks_comma() && !matches!(first_of(line), None | Some('#' | ']' | ',' | ';')) {
            self.out.insert(self.end_of_code, ',');
            self.end_of_code += 1;
        }
        match assigned {
            _ if starts_table => {
                self.heading(line);
                Ok(())
            }
            Some((name, value)) => {
                self.key = bare_key(name);
                self.out += &(key(name) + " = ");
                self.value(value)
            }
            None => self.values(line),
        }
    }

    /// The line's key and value, unless it goes on with what is open.
    fn assignment_in<'a>(&self, line: &'a str) -> Result<Option<(&'a str, &'a str)>, Doubt> {
        match assignment(line).filter(|_| !self.awaits_key()) {
            Some((name, _))
                if self.open.last() == Some(&Open::ListOfProse)
                    && !KEYS_AFTER_TASKS.contains(&bare_key(name).as_str()) =>
            {
                if first_of(line).is_some_and(is_quote) { Ok(None) } else { Err(Doubt::BareWords) }
            }
            found => Ok(found),
        }
    }

    /// Whether a list's last item has none after it. People take a new line for one.
    fn lacks_comma(&self) -> bool {
        self.open.last().is_some_and(|&open| open != Open::Table)
            && !self.out[..self.end_of_code].ends_with(['[', ','])
    }

    /// Whether the next thing in an inline table is a key.
    fn awaits_key(&self) -> bool {
        self.open.last() == Some(&Open::Table) && self.out[..self.end_of_code].ends_with(['{', ','])
    }

    fn is_in_prose(&self) -> bool {
        match self.open.last() {
            Some(Open::ListOfProse) => true,
            Some(Open::List) => false,
            Some(Open::Table) | None => PROSE_KEYS.contains(&self.key.as_str()),
        }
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
    fn value(&mut self, text: &str) -> Result<(), Doubt> {
        let text = text.trim_start_matches(|c| is_blank(c) || narrow(c) == '=');
        if !is_bare(text) {
            return self.values(text);
        }
        let (words, comment) = split_comment(text);
        let before_hash = words.split(['#', '＃']).next().unwrap_or_default();
        let is_cut_number = before_hash != words && DeValue::parse(plain(before_hash).trim()).is_ok();
        let may_be_list = self.key == "tasks"
            && (words.contains(is_separator) || words.starts_with(is_quote) || !comment.is_empty());
        if self.is_in_prose() && (is_cut_number || may_be_list || !is_plain_comment(comment)) {
            return Err(Doubt::BareWords);
        }
        // Whatever reads the field takes a number or a word from a text too.
        self.copy(&quoted(if is_cut_number { before_hash } else { words }.trim_matches(is_blank)));
        Ok(())
    }

    /// Texts, numbers and brackets, up to the end of the line or a comment.
    fn values(&mut self, mut rest: &str) -> Result<(), Doubt> {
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
                // As in `name = 1#楼"`.
                let cuts_words =
                    self.is_in_prose() && self.out[..self.end_of_code].ends_with(char::is_alphanumeric);
                return if cuts_words { Err(Doubt::Quotes) } else { Ok(()) };
            } else if is_quote(c) {
                self.text(rest)?
            } else if is_blank(c) || "[]{},;=:".contains(narrow(c)) || self.open.is_empty() {
                self.punctuation(c, &rest[c.len_utf8()..]);
                c.len_utf8()
            } else {
                self.bare_item(rest)?
            };
            rest = &rest[used..];
        }
        Ok(())
    }

    fn copy(&mut self, code: &str) -> usize {
        self.out += code;
        self.end_of_code = self.out.len();
        code.len()
    }

    /// Returns how much of `rest` it has used.
    fn text(&mut self, rest: &str) -> Result<usize, Doubt> {
        let (code, after) = match standard_text(rest) {
            Some(length) => (rest[..length].to_owned(), &rest[length..]),
            None => {
                let (text, after) = text_in_quotes(rest).ok_or(Doubt::Quotes)?;
                // Straight quotes do not say which way they face, so `"唱"和"跳"` may be two tasks.
                let inner = ['"', '\'']
                    .into_iter()
                    .filter(|&quote| rest.starts_with(quote))
                    .map(|quote| text.matches(quote).count());
                if self.open.last() == Some(&Open::ListOfProse) && inner.sum::<usize>() > 1 {
                    return Err(Doubt::Quotes);
                }
                (quoted(text), after)
            }
        };
        // As in `"Say "#1" twice"`.
        if self.is_in_prose() && after.starts_with(['#', '＃']) && after.contains(is_quote) {
            return Err(Doubt::Quotes);
        }
        if self.awaits_key() {
            self.key = bare_key(&code);
        }
        self.has_value = true;
        self.copy(&code);
        Ok(rest.len() - after.len())
    }

    /// A key or a value without quotes, inside brackets. Returns how much of `rest` it has used.
    fn bare_item(&mut self, rest: &str) -> Result<usize, Doubt> {
        let ends = if self.awaits_key() { "=:,;]}#" } else { ",;]}#" };
        let (item, after) = rest.split_at(rest.find(|c| ends.contains(narrow(c))).unwrap_or(rest.len()));
        let is_prose = self.is_in_prose() && !self.awaits_key();
        if item.contains(|c| narrow(c) == '"') {
            return Err(if is_prose { Doubt::BareWords } else { Doubt::Quotes });
        }
        if is_prose && !self.ends_plainly(item, after) {
            return Err(Doubt::BareWords);
        }
        if self.awaits_key() {
            self.key = bare_key(item);
        }
        self.has_bare_task |= self.open.last() == Some(&Open::ListOfProse);
        let words: Vec<&str> = item.split(is_blank).filter(|word| !word.is_empty()).collect();
        let is_numbers = !is_prose && words.iter().all(|word| whole_number::<i64>(word).is_some());
        let values = if is_numbers { words } else { vec![item.trim_matches(is_blank)] };
        self.has_value = true;
        self.copy(&values.into_iter().map(quoted).collect::<Vec<_>>().join(", "));
        Ok(item.len())
    }

    /// Whether someone's own words cannot go on into `after`. In a list, they need the line to themselves.
    fn ends_plainly(&self, words: &str, after: &str) -> bool {
        let beyond = after.trim_start_matches(|c| is_blank(c) || is_separator(c));
        let is_set_off = words.ends_with(is_blank) || after[..after.len() - beyond.len()].ends_with(is_blank);
        let is_in_table = self.open.last() == Some(&Open::Table);
        let ends = match first_of(beyond) {
            None | Some(']' | '}') => true,
            Some('#') => is_in_table && is_set_off && is_plain_comment(beyond),
            // The next key has to make sense too.
            Some(_) => is_in_table,
        };
        // As in `{ zh = 唱歌 en = Sing }`.
        let has_next_key = is_in_table
            && ["zh=", "en=", "zh:", "en:"].iter().any(|key| plain(words).replace(' ', "").contains(key));
        ends && !has_next_key
            && (is_in_table || !self.has_value)
            && !words.contains(|c| matches!(narrow(c), '[' | '{'))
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
            '[' => self.open.push(if self.is_in_prose() { Open::ListOfProse } else { Open::List }),
            '{' => self.open.push(Open::Table),
            ']' | '}' => drop(self.open.pop()),
            _ => {}
        }
        self.copy(c.encode_utf8(&mut [0; 4]));
    }
}
