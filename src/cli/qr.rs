//! A QR code in the terminal, black on white whatever the terminal's own colours.

use super::console::styled;
use crate::text::Language;
use crate::web::PhoneUrl;
use anstyle::{Ansi256Color, AnsiColor, Style};

const MARGIN: usize = 2;

/// Only Windows' consoles are known to draw half blocks wide, so elsewhere a window too low for spaces gets them.
pub(super) fn for_console(link: &PhoneUrl, language: Language) -> String {
    let fewest = link.fewest_squares();
    let is_low = ::console::Term::stdout()
        .size_checked()
        .is_some_and(|(rows, _)| usize::from(rows) <= fewest.len() + 2 * MARGIN);
    if cfg!(windows) || (language == Language::Chinese && !is_low) {
        in_spaces(&fewest)
    } else {
        in_half_blocks(&link.squares())
    }
}

/// Rows and columns count from the margin's corner.
fn is_dark(squares: &[Vec<bool>], row: usize, column: usize) -> bool {
    squares.get(row.wrapping_sub(MARGIN)).and_then(|row| row.get(column.wrapping_sub(MARGIN))) == Some(&true)
}

/// Two rows of squares to a line.
fn in_half_blocks(squares: &[Vec<bool>]) -> String {
    let (size, ink) = (squares.len() + 2 * MARGIN, Ansi256Color(16).on(Ansi256Color(231)));
    let line = |row: usize| {
        let block = |column: usize| {
            let [upper, lower] = [row, row + 1].map(|row| usize::from(is_dark(squares, row, column)));
            [[' ', '▄'], ['▀', '█']][upper][lower]
        };
        styled(ink, (0..size).map(block).collect::<String>())
    };
    (0..size).step_by(2).map(line).collect::<Vec<_>>().join("\n")
}

/// For a Chinese console, where a half block is twice as wide as a space. It uses only the sixteen oldest colours.
fn in_spaces(squares: &[Vec<bool>]) -> String {
    let size = squares.len() + 2 * MARGIN;
    let square = |row: usize, column: usize| {
        let colour = if is_dark(squares, row, column) { AnsiColor::Black } else { AnsiColor::BrightWhite };
        styled(Style::new().bg_color(Some(colour.into())), "  ")
    };
    let line = |row: usize| (0..size).map(|column| square(row, column)).collect::<String>();
    (0..size).map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_in_spaces_has_nothing_wide_in_it_and_fits_a_console_of_80_by_30() {
        let short = "192.168.100.105:28866/482913".to_owned();
        let squares = PhoneUrl { url: String::new(), short, is_local_only: false }.fewest_squares();
        let code = in_spaces(&squares);
        assert_eq!(
            code.matches("\x1b[40m").count(),
            squares.concat().iter().filter(|&&is_dark| is_dark).count()
        );
        assert_eq!(anstream::adapter::strip_str(&code).to_string(), vec![" ".repeat(58); 29].join("\n"));
    }
}
