use super::*;
use crate::ai::Random;
use crate::game::{Dice, Game, Seats};
use crate::picture::Sprite;
use crate::rules::builtins;
use crate::testing::{play, random_game, with_random_house_rules};
use rand::SeedableRng;
use std::collections::BTreeSet;

fn keys(language: Language) -> BTreeSet<&'static str> {
    let starts = language.source().lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    starts.filter_map(|line| line.split(' ').next()).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_all_parse() {
    assert_eq!(keys(Language::Chinese), keys(Language::English));
    for &language in Language::ALL {
        assert!(FluentResource::try_new(language.source().to_owned()).is_ok());
    }
}

#[test]
fn every_key_in_the_code_has_a_message_and_every_message_is_used() {
    let (code, keys) = (crate::testing::sources(""), keys(Language::English));
    let families: BTreeSet<&str> = keys.iter().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    let not_messages = [
        "remote-gift",
        "replay-log",
        "house-rules",
        "roll-again",
        "how-to-play",
        "picture-words",
        "not-yet",
        "turn-over",
        "turn-task",
    ];
    for literal in
        code.split('"').filter(|text| text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'))
    {
        let is_sprite = Sprite::things().any(|thing| thing.name().starts_with(literal))
            || Sprite::named(literal).is_some();
        let is_board = crate::rules::tour().iter().any(|(name, _)| *name == literal);
        let looks_like_key = !is_sprite
            && !is_board
            && literal.split_once('-').is_some_and(|(family, _)| families.contains(family));
        assert!(
            !looks_like_key || keys.contains(literal) || not_messages.contains(&literal),
            "no message {literal}"
        );
    }
    for key in keys {
        let is_built = key.match_indices('-').any(|(end, _)| code.contains(&format!("\"{}{{", &key[..=end])));
        let is_title =
            key.strip_suffix("-title").is_some_and(|question| code.contains(&format!("\"{question}\"")));
        assert!(is_built || is_title || code.contains(&format!("\"{key}\"")), "{key} is never used");
    }
}

#[test]
#[cfg(feature = "window")]
fn the_font_has_every_character_of_every_message() {
    let ctx = eframe::egui::Context::default();
    crate::ui::install_fonts(&ctx);
    let boards: String = builtins()
        .iter()
        .chain(crate::rules::starters())
        .chain(crate::rules::tour())
        .map(|(_, board)| board.to_file())
        .collect();
    let text =
        [Language::Chinese.source(), Language::English.source(), &boards, "喆堃镕飛機→·−±–←×…"].concat();
    let output = ctx.run_ui(Default::default(), |ui| {
        let font = eframe::egui::FontId::default();
        let missing: String =
            text.chars().filter(|&c| c != '\n' && !ui.fonts_mut(|fonts| fonts.has_glyph(&font, c))).collect();
        assert_eq!(missing, "");
        assert!(!ui.fonts_mut(|fonts| fonts.has_glyph(&font, '😀')));
    });
    output.drop_without_applying_deltas();
}

#[test]
fn every_event_choice_and_rule_has_words_in_both_languages() {
    let mut random = Random::seed_from_u64(4);
    for (board, players) in
        crate::testing::boards().iter().cycle().zip([2, 3, 4, 4, 4].into_iter().cycle()).take(90)
    {
        let game = random_game(with_random_house_rules(board, players, &mut random), 1500, &mut random);
        for narrator in Language::ALL.iter().map(|&language| Narrator::new(language, &game)) {
            let positions = (0..game.plays().len())
                .map(|moment| game.position_at(moment))
                .filter(|position| !position.must_roll());
            let choices = positions.flat_map(|position| {
                narrator
                    .offers(&position)
                    .into_iter()
                    .map(|offer| offer.text)
                    .chain([narrator.question(&position)])
            });
            let rules = narrator
                .language
                .rulebook(game.rules())
                .into_iter()
                .chain(board.kinds.iter().map(|kind| narrator.language.legend(kind)));
            for text in rows(game.log())
                .map(|row| narrator.row(row))
                .chain(choices)
                .map(|rich| rich.to_string())
                .chain(rules)
            {
                assert!(
                    !text.is_empty() && !text.contains(['{', '$']) && !text.contains(char::is_control),
                    "{text:?}"
                );
            }
        }
    }
}

#[test]
fn the_log_reads_as_a_native_would_write_it() {
    let game = play("free", "6 3 1 2");
    let expected = "红方掷出 6 点，起飞！再掷一次。\n红方掷出 3 点，飞到第 4 格。\n红方掉进陷阱，要停一轮。\n绿方掷出 1 点，要 2、4 或 6 才能起飞。\n红方这一轮休息。\n绿方掷出 2 点，起飞！\n";
    assert_eq!(Narrator::new(Language::Chinese, &game).transcript(game.log()), expected);
}

#[test]
fn a_choice_states_its_outcome() {
    let game = play("free", "2 2 6 4");
    assert_eq!(
        Narrator::new(Language::English, &game).offers(&game.position())[0].text.to_string(),
        "Swap with Red: forward 2"
    );
}

#[test]
fn a_bomb_that_can_do_nothing_says_so() {
    let game = play("lucky", "6");
    let bomb = |language| Narrator::new(language, &game).offers(&game.position())[1].text.to_string();
    assert_eq!(bomb(Language::English), "Bomb Green: already at the start");
    assert!(!bomb(Language::Chinese).contains('1'));
}

#[test]
fn a_square_board_names_no_cell_and_a_latin_name_gets_a_space() {
    let mut seats = Seats::default();
    seats[Colour::Red].name = Some("Ann".to_owned());
    let game = play("classic", "6 3").continued(seats, Dice::Entered).unwrap();
    let log = Narrator::new(Language::Chinese, &game).transcript(game.log());
    assert!(log.starts_with("Ann 掷出 6 点") && log.contains("3 格") && !log.contains('第'), "{log}");
}

#[test]
fn a_name_stays_text_and_keeps_its_colour() {
    for name in ["{ $who }", "007", "<b>%s\\n", "1"] {
        let mut seats = Seats::default();
        seats[Colour::Red].name = Some(name.to_owned());
        let game =
            Game::parse(&play("free", "2").continued(seats, Dice::Entered).unwrap().to_text()).unwrap();
        let row = Narrator::new(Language::English, &game).row(game.log());
        assert_eq!(
            row.spans().collect::<Vec<_>>(),
            [(Some(Colour::Red), name), (None, " rolls a 2 and takes off!")]
        );
    }
}

#[test]
fn a_chance_is_never_rounded_to_a_certainty() {
    assert_eq!([0.0, 0.001, 0.5, 0.999, 1.0].map(percent), ["0%", "<1%", "50%", ">99%", "100%"]);
}

#[test]
fn no_row_of_the_log_names_anyone_twice_or_the_goal_twice_over() {
    let mut random = Random::seed_from_u64(6);
    for (board, players) in
        crate::testing::boards().iter().cycle().zip([2, 3, 4, 4].into_iter().cycle()).take(60)
    {
        let game = random_game(with_random_house_rules(board, players, &mut random), 1000, &mut random);
        for narrator in Language::ALL.iter().map(|&language| Narrator::new(language, &game)) {
            for row in rows(game.log()).map(|row| narrator.row(row)) {
                let names: Vec<Colour> = row.spans().filter_map(|(colour, _)| colour).collect();
                assert!((1..names.len()).all(|index| !names[..index].contains(&names[index])), "{row}");
                assert!(
                    !row.to_string().contains("飞到终点。") && !row.to_string().contains("to the finish"),
                    "{row}"
                );
            }
        }
    }
}

#[test]
fn the_log_says_what_a_tile_offers_and_who_pays_for_a_trap() {
    for (spec, actions, said) in [
        ("birthday", "1 2 3", "黄方抽到一个任务：“"),
        ("free", "2 2 6 4", "绿方来到移魂大法，可以换位置。"),
        (
            "free 4 teams=on head-start=red:98,yellow:0",
            "1 1 1 1 2",
            "红方掷出 2 点，替对家飞。黄方飞到第 4 格。\n黄方掉进陷阱，替对家飞的红方要停一轮。",
        ),
    ] {
        let game = play(spec, actions);
        let log = Narrator::new(Language::Chinese, &game).transcript(game.log());
        assert!(log.contains(said), "{log}");
    }
}
