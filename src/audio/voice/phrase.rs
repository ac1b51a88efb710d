//! Turns a line into plain words that no engine can take for an option, markup or a command.

use super::Line;
use crate::text::Language;
use std::time::Duration;

/// Far more than any line of the game, and little enough to fit in a pipe without waiting.
const MAX_CHARACTERS: usize = 1000;
/// These shape how a sentence sounds, and are commands to no engine.
const MARKS: &str = ",.!?:;'%，。！？：；、";

/// Words for one voice.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Phrase {
    pub language: Language,
    /// One line, which begins with a letter or digit.
    pub text: String,
    /// From 0 to 1.
    pub loudness: f32,
    /// 1 is the voice's usual speed, and more is faster.
    pub speed: f32,
}

impl Phrase {
    /// Enough for most voices.
    pub fn usual_time(&self) -> Duration {
        self.longest_time().mul_f32(0.7)
    }

    /// More than a slow voice needs.
    pub fn longest_time(&self) -> Duration {
        let seconds = |character: char| match character {
            // Inside a number, one digit can be "seven hundred and".
            '0'..='9' | '%' => 0.8,
            'a'..='z' | ' ' => 0.12,
            // A syllable, a pause, or a capital that may be spelled out.
            _ => 0.45,
        };
        Duration::from_secs_f32(self.text.chars().map(seconds).sum::<f32>() / self.speed)
    }
}

pub(super) fn phrases(line: &Line) -> Vec<Phrase> {
    let text = plain(&line.text);
    let parts = match line.language {
        Language::Chinese => vec![(Language::Chinese, text)],
        // An English voice skips a Chinese name, or says "Chinese letter" for each character.
        Language::English => split_by_script(&text),
    };
    let (loudness, speed) = (line.loudness.clamp(0.0, 1.0), speed(line.stretch));
    let parts = parts.into_iter().filter(|(_, text)| !text.is_empty());
    parts.map(|(language, text)| Phrase { language, text, loudness, speed }).collect()
}

/// Speech follows the pace of the game only a little, so that a small child still understands it.
fn speed(stretch: f64) -> f32 {
    if stretch > 0.0 { stretch.powf(-0.3).clamp(0.8, 1.2) as f32 } else { 1.0 }
}

fn plain(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars().take(MAX_CHARACTERS) {
        let character = if character == '’' { '\'' } else { character };
        if character.is_alphanumeric() {
            // A voice that reads pinyin would take the 3 in "Li3" for a tone.
            if character.is_ascii_digit() && plain.ends_with(|last: char| last.is_ascii_alphabetic()) {
                plain.push(' ');
            }
            plain.push(character);
        } else if MARKS.contains(character) {
            // A mark that follows no word would be read out by its name.
            if plain.trim_end().ends_with(|last: char| last.is_alphanumeric()) {
                plain.truncate(plain.trim_end().len());
                plain.push(character);
            }
        } else if !plain.is_empty() && !plain.ends_with(' ') {
            plain.push(' ');
        }
    }
    plain.trim_end().to_owned()
}

fn split_by_script(text: &str) -> Vec<(Language, String)> {
    let mut parts: Vec<(Language, String)> = Vec::new();
    for character in text.chars() {
        let script = if is_chinese(character) { Language::Chinese } else { Language::English };
        match parts.last_mut() {
            Some((language, part)) if *language == script || !character.is_alphanumeric() => {
                part.push(character)
            }
            Some(_) | None => parts.push((script, character.to_string())),
        }
    }
    parts
}

fn is_chinese(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(language: Language, text: &str) -> Vec<Phrase> {
        phrases(&Line { language, text: text.to_owned(), loudness: 1.0, stretch: 1.0 })
    }

    #[test]
    fn a_name_is_never_an_option_markup_or_a_command() {
        for (name, words) in [
            ("--help", "help"),
            ("-w x", "w x"),
            ("<break time=\"9s\"/>", "break time 9s"),
            ("&amp;", "amp;"),
            ("[[h@loU]]", "h loU"),
            ("[[slnc 9000]]", "slnc 9000"),
            (".", ""),
            ("!-!QUIT", "QUIT"),
            ("a\r\n.\r\nQUIT\r\n", "a. QUIT"),
            ("\u{1}50S\0\u{1b}\u{202e}b", "50S b"),
        ] {
            assert_eq!(plain(name), words);
        }
        assert_eq!(split(Language::Chinese, "."), []);
    }

    #[test]
    fn ordinary_sentences_are_left_alone() {
        for text in ["Zoë can't move, so it's Bo's turn!", "小明掷出6点，前进12格。", "2.5 cells, 50% sure"]
        {
            assert_eq!(plain(text), text);
        }
        assert_eq!(plain("Li3号（红），Bo’s"), "Li 3号 红，Bo's");
    }

    #[test]
    fn a_chinese_name_in_an_english_line_gets_the_chinese_voice() {
        let phrases = split(Language::English, "Go, 小明! Roll a 6.");
        let parts: Vec<_> = phrases.iter().map(|phrase| (phrase.language, phrase.text.trim())).collect();
        let (english, chinese) = (Language::English, Language::Chinese);
        assert_eq!(parts, [(english, "Go,"), (chinese, "小明!"), (english, "Roll a 6.")]);
        assert_eq!(split(chinese, "轮到Tom了").len(), 1);
    }

    #[test]
    fn speed_follows_the_game_gently() {
        assert_eq!([speed(1.0), speed(0.45), speed(99.0)], [1.0, 1.2, 0.8]);
        assert!((0.85..0.9).contains(&speed(1.6)));
        assert_eq!([speed(0.0), speed(-1.0), speed(f64::NAN)], [1.0; 3]);
    }

    #[test]
    fn the_time_allowed_fits_the_words() {
        // eSpeak NG takes 3.8 seconds over this.
        let phrase = split(Language::Chinese, "红方掷出了6点，前进12格。").remove(0);
        assert!((5..9).contains(&phrase.longest_time().as_secs()));
        assert!(Phrase { speed: 0.8, ..phrase.clone() }.longest_time() > phrase.longest_time());
    }
}
