//! Picks the best installed voice for a language.

use crate::text::Language;

#[derive(Clone, Debug)]
pub(super) struct Installed {
    /// What its engine knows it by.
    pub id: String,
    /// Such as `zh-CN`.
    pub language_tag: String,
}

/// Of equally good voices, the first.
pub(super) fn best(voices: &[Installed], language: Language) -> Option<&Installed> {
    let ranked = voices.iter().filter_map(|voice| Some((voice, rank(&voice.language_tag, language)?)));
    ranked.min_by_key(|&(voice, rank)| (rank, is_novelty(voice))).map(|(voice, _)| voice)
}

/// Lower is better.
fn rank(tag: &str, language: Language) -> Option<u8> {
    let tag = tag.to_lowercase();
    let parts: Vec<&str> = tag.split(['-', '_']).collect();
    match language {
        Language::Chinese => match parts[..] {
            // Where eSpeak NG has this voice, its plain `cmn` reads characters as English: "hong two".
            ["cmn", "latn", "pinyin"] => Some(1),
            // These speak Cantonese or Hakka.
            ["zh", "yue" | "hak", ..] | ["zh", .., "hk" | "mo"] => None,
            ["zh" | "cmn", .., "cn"] => Some(0),
            ["zh" | "cmn", ..] => Some(2),
            _ => None,
        },
        Language::English => match parts[..] {
            ["en", "us"] => Some(0),
            ["en"] | ["en", "gb"] => Some(1),
            ["en", ..] => Some(2),
            _ => None,
        },
    }
}

/// macOS lists its joke voices and robot voices among the natural ones.
fn is_novelty(voice: &Installed) -> bool {
    ["com.apple.speech.synthesis.voice.", "com.apple.eloquence."]
        .iter()
        .any(|start| voice.id.starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(tags: &str, language: Language) -> Option<String> {
        let voice = |tag: &str| Installed { id: tag.to_owned(), language_tag: tag.to_owned() };
        let voices: Vec<_> = tags.split(' ').map(voice).collect();
        best(&voices, language).map(|voice| voice.id.clone())
    }

    #[test]
    fn chinese_is_mandarin_and_from_the_mainland_if_possible() {
        let chinese = |tags| pick(tags, Language::Chinese);
        assert_eq!(chinese("en-US zh-HK zh-TW zh-CN").unwrap(), "zh-CN");
        assert_eq!(chinese("zh-HK zh-TW").unwrap(), "zh-TW");
        assert_eq!(chinese("cmn cmn-LATN-PINYIN yue").unwrap(), "cmn-LATN-PINYIN");
        assert_eq!(chinese("en-US zh-HK zh-Hant-HK zh-yue yue hak"), None);
    }

    #[test]
    fn any_english_will_do_but_no_other_language() {
        assert_eq!(pick("en-029 en_US en-GB", Language::English).unwrap(), "en_US");
        assert_eq!(pick("zh-CN en-IN", Language::English).unwrap(), "en-IN");
        assert_eq!(pick("zh-CN enm", Language::English), None);
    }

    #[test]
    fn a_natural_voice_comes_before_a_joke() {
        let voices = ["com.apple.speech.synthesis.voice.Bells", "com.apple.voice.compact.en-US.Samantha"]
            .map(|id| Installed { id: id.to_owned(), language_tag: "en-US".to_owned() });
        assert!(best(&voices, Language::English).unwrap().id.ends_with("Samantha"));
    }
}
