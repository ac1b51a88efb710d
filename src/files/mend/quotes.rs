//! Where a text in quotes ends. Each function reads no further than that, so mending stays linear.

use super::{first_of, is_blank, is_separator};
use crate::files::narrow;

pub(super) fn is_quote(c: char) -> bool {
    matches!(narrow(c), '"' | '\'')
}

fn only_opens(quote: char) -> bool {
    matches!(quote, '“' | '„' | '「' | '‘')
}

fn only_closes(quote: char) -> bool {
    matches!(quote, '”' | '」' | '’')
}

/// As in `Ann's road` and `the boys' toys`.
fn is_apostrophe(before: &str, quote: char, after: &str) -> bool {
    let is_latin = |c: char| c.is_alphanumeric() && c < '\u{2e80}';
    narrow(quote) == '\'' && before.ends_with(is_latin) && first_of(after).is_some_and(is_latin)
}

/// Whether a value can end where this begins. People end lines with a full stop, too.
pub(super) fn may_follow_value(after: &str) -> bool {
    let mut marks = after.chars().filter(|&c| !is_blank(c)).map(narrow);
    match marks.next() {
        Some('.') => marks.next().is_none(),
        first => matches!(first, None | Some(',' | ';' | ']' | '}' | '#' | '=' | ':')),
    }
}

/// How much of `rest` is a text that the standard accepts as it is.
pub(super) fn standard_text(rest: &str) -> Option<usize> {
    let opener = rest.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let mut is_escaped = false;
    let (end, _) = rest.char_indices().skip(1).find(|&(_, c)| {
        let ends = c == opener && !is_escaped;
        is_escaped = opener == '"' && c == '\\' && !is_escaped;
        ends
    })?;
    may_follow_value(&rest[end + 1..]).then_some(end + 1)
}

/// The text that `rest` opens, and what follows it. It may quote something, as `“他说“好”，就走了”` does.
/// None if a quote inside it could as well be the end of one text or the start of another.
pub(super) fn text_in_quotes(rest: &str) -> Option<(&str, &str)> {
    let opener = rest.chars().next()?;
    let inside = &rest[opener.len_utf8()..];
    let mut quotation_start = None;
    for (at, quote) in inside.char_indices().filter(|&(_, c)| narrow(c) == narrow(opener)) {
        let (before, after) = (&inside[..at], &inside[at + quote.len_utf8()..]);
        match quotation_start.take() {
            Some(start) if only_opens(quote) || !is_quotation(&inside[start..at]) => return None,
            Some(_) => {}
            None if may_follow_value(after) => return Some((before, after)),
            None if is_apostrophe(before, quote, after) => {}
            None if only_closes(quote) || before.trim_end_matches(is_blank).ends_with(is_separator) => {
                return None;
            }
            None => quotation_start = Some(at + quote.len_utf8()),
        }
    }
    None
}

/// Whether it is quoted words, and not what lies between two texts.
fn is_quotation(words: &str) -> bool {
    let is_gap = |c: char| is_blank(c) || is_separator(c);
    words.contains(char::is_alphanumeric) && !words.starts_with(is_gap) && !words.ends_with(is_gap)
}

/// Whether a text that the standard accepts looks like two, as `"唱首歌”，“跳个舞"` does.
pub(crate) fn looks_like_two_texts(text: &str) -> bool {
    let (mut in_double, mut in_single) = (false, false);
    for (at, quote) in text.char_indices().filter(|&(_, c)| is_quote(c)) {
        let after = &text[at + quote.len_utf8()..];
        if !in_single && is_apostrophe(&text[..at], quote, after) {
            continue;
        }
        let is_open = if narrow(quote) == '"' { &mut in_double } else { &mut in_single };
        let beyond = after.trim_start_matches(|c| is_blank(c) || is_separator(c));
        let meets_another =
            beyond.starts_with(is_quote) && (beyond.len() < after.len() || only_closes(quote));
        let ends_unopened = quote == '”' && after.chars().find(|&c| is_quote(c)) == Some('“');
        if !*is_open && (meets_another || ends_unopened) {
            return true;
        }
        *is_open = !*is_open;
    }
    in_double && text.contains(is_separator)
}
