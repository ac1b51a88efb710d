//! Says the game aloud as it is shown.

use super::timeline::Passed;
use super::{QuestionCard, TaskCard};
use crate::ai::Reason;
use crate::engine::Event;
use crate::game::{Decision, Game};
use crate::rules::Stop;
use crate::store::settings::Settings;
use crate::text::{Language, Narrator, say};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub language: Language,
    /// Only letters, digits, `%` and the marks of a sentence are passed on. Other signs are left out.
    pub text: String,
    /// From 0 to 1.
    pub loudness: f32,
    /// How long things take in the game: 1 is usual, and more is slower.
    pub stretch: f64,
}

pub(crate) trait Speaker {
    /// Queues a line after what is being said.
    fn say(&mut self, line: Line);

    /// Stops now and empties the queue.
    fn hush(&mut self);

    /// True from when a line is taken until the queue has been spoken or hushed.
    fn is_speaking(&self) -> bool;
}

/// The voice, as the settings have it.
pub(crate) struct Speech<'a> {
    pub speaker: &'a mut dyn Speaker,
    pub language: Language,
    pub loudness: f32,
    pub stretch: f64,
}

impl<'a> Speech<'a> {
    pub fn new(speaker: &'a mut dyn Speaker, language: Language, settings: &Settings) -> Self {
        Self { speaker, language, loudness: settings.loudness().sqrt(), stretch: settings.speed.stretch() }
    }

    pub fn say(&mut self, text: String) {
        self.speaker.say(Line {
            language: self.language,
            text,
            loudness: self.loudness,
            stretch: self.stretch,
        });
    }
}

/// A choice that is on the table.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Choosing {
    pub pointed: Option<Decision>,
    pub hint: Option<(Decision, Reason)>,
}

#[derive(Default)]
pub(crate) struct Commentary {
    /// False in a game just begun or changed, until it has been said who is up.
    knows_turn: bool,
    /// The choice as it was last spoken of, by the journal's length.
    choice: Option<(usize, Choosing)>,
    /// The task that has been read out, by its place in the log, and whether its back has.
    task: Option<(usize, bool)>,
    /// The stage of the question that has been read out.
    question: Option<(usize, bool)>,
    /// Who has been called for this roll. Another of their crew may take over.
    called: Option<String>,
}

impl Commentary {
    pub fn follow_cards(
        &mut self,
        speech: &mut Speech<'_>,
        task: Option<&TaskCard>,
        question: Option<&QuestionCard>,
    ) {
        let before = std::mem::replace(&mut self.task, task.map(|task| (task.record, task.back.is_some())));
        if let Some(task) = task.filter(|_| before != self.task) {
            speech.say(speech.language.aloud(task.back.as_ref().unwrap_or(&task.text)));
        }
        let before = std::mem::replace(&mut self.question, question.map(|question| question.stage));
        if let Some(question) = question.filter(|_| before != self.question) {
            if before.is_some() {
                speech.speaker.hush();
            }
            question.spoken.iter().for_each(|line| speech.say(line.clone()));
            self.knows_turn = true;
        }
    }

    /// `passed` is what has just been shown, and `is_still` whether that was all there is.
    pub fn follow(
        &mut self,
        speech: &mut Speech<'_>,
        (game, narrator): (&Game, Narrator<'_>),
        passed: &[Passed],
        is_still: bool,
        choice: Option<Choosing>,
    ) {
        let up = game.position().turn().filter(|_| is_still).map(|up| narrator.name(up));
        let was_up = std::mem::replace(&mut self.called, up);
        if passed.is_empty()
            && self.question.is_none()
            && was_up.is_some()
            && self.called.is_some()
            && was_up != self.called
        {
            self.knows_turn = false;
        }
        for passed in passed {
            // The die must have stopped before its number is given away.
            let point = if let Event::Rolled { .. } = passed.event { 1.0 } else { 0.0 };
            if self.task.is_some() && matches!(passed.event, Event::TurnPassed { .. }) {
                // The next player is called when the task is done.
                self.knows_turn = false;
            } else if passed.includes(point) {
                let number = passed.counted.map(|number| number.to_string());
                number
                    .or_else(|| narrator.spoken(passed.event))
                    .into_iter()
                    .for_each(|line| speech.say(line));
                self.knows_turn = true;
            }
            if matches!(passed.event, Event::Won { .. } | Event::NightFell | Event::Bell { .. })
                && passed.includes(1.0)
            {
                for (_, colour, honour) in game.honours() {
                    speech.say(say!(
                        speech.language,
                        "spoken-honour",
                        who = Narrator::new(speech.language, game).name(colour),
                        honour = narrator.honour(honour)
                    ));
                }
            }
        }
        if is_still
            && !std::mem::replace(&mut self.knows_turn, true)
            && let Some(up) = game.position().turn()
        {
            if let Some(stop) = Stop::of(&game.rules().board).filter(|_| game.plays().is_empty()) {
                speech.say(speech.language.label(game.rules().name()).to_owned());
                speech
                    .language
                    .idea(stop.idea(), &game.rules().house)
                    .into_iter()
                    .for_each(|line| speech.say(line));
            }
            speech.say(narrator.turn(up).to_string());
        }
        match choice {
            Some(choice) => self.follow_choice(speech, game, narrator, choice),
            None => self.choice = None,
        }
    }

    fn follow_choice(&mut self, speech: &mut Speech<'_>, game: &Game, narrator: Narrator<'_>, now: Choosing) {
        let (position, length) = (game.position(), game.journal().len());
        let worded = |decision: Decision| match decision {
            Decision::Roll => say!(narrator.language, "offer-roll"),
            Decision::Act(action) => narrator.spoken_offer(&position, action).unwrap_or_default(),
        };
        let before =
            self.choice.replace((length, now)).filter(|&(then, _)| then == length).map(|(_, before)| before);
        let is_new = before.is_none();
        if is_new {
            speech.say(narrator.short_question(&position).to_string());
        }
        let before = before.unwrap_or_default();
        let lines = match (now.hint, now.pointed) {
            (Some((best, reason)), _) if now.hint != before.hint => {
                vec![worded(best), narrator.reason(reason).to_string()]
            }
            (_, Some(pointed)) if now.pointed != before.pointed => vec![worded(pointed)],
            _ => return,
        };
        // A pointer that only happened to lie there does not cut the question short.
        if !is_new {
            speech.speaker.hush();
        }
        lines.into_iter().for_each(|line| speech.say(line));
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Button, CardButton, Pace, Timeline};
    use super::*;
    use crate::ai::Random;
    use crate::game::{Dice, Seats};
    use crate::picture::Sprite;
    use crate::rules::Colour;
    use crate::testing::{action, boards, random_game, rules, with_random_house_rules};
    use rand::SeedableRng;
    use std::sync::Arc;

    /// Takes three frames over each line.
    #[derive(Default)]
    struct Slow {
        said: Vec<String>,
        frames_left: usize,
        most_behind: usize,
    }

    impl Speaker for Slow {
        fn say(&mut self, line: Line) {
            self.said.push(line.text);
            self.frames_left += 3;
            self.most_behind = self.most_behind.max(self.frames_left.div_ceil(3));
        }

        fn hush(&mut self) {
            self.frames_left = 0;
        }

        fn is_speaking(&self) -> bool {
            self.frames_left > 0
        }
    }

    /// Plays as the table does, pointing at each option before it is taken.
    fn heard(language: Language, spec: &str, actions: &str) -> Slow {
        let mut seats = Seats::default();
        (seats[Colour::Red].name, seats[Colour::Green].name) =
            (Some("小梅".to_owned()), Some("--help".to_owned()));
        let mut game = Game::start(Arc::new(rules(spec)), seats, Dice::Entered);
        let (mut timeline, mut commentary, mut voice) =
            (Timeline::at_end(&game), Commentary::default(), Slow::default());
        let mut now = 0.0;
        for next in actions.split(' ').map(action).map(Some).chain([None]) {
            let mut pointed = None;
            for _ in 0..200 {
                now += 1.0;
                voice.frames_left = voice.frames_left.saturating_sub(1);
                let pace = Pace {
                    stretch: 1.0,
                    reduced_motion: false,
                    waits_for_voice: voice.is_speaking(),
                    count: None,
                };
                let passed = timeline.advance(&game, game.log().len(), now, pace);
                let is_still = timeline.is_at(game.log().len());
                let choice = (is_still && !game.is_over() && !game.position().must_roll())
                    .then_some(Choosing { pointed, hint: None });
                let mut speech = Speech { speaker: &mut voice, language, loudness: 1.0, stretch: 1.0 };
                commentary.follow(
                    &mut speech,
                    (&game, Narrator::new(language, &game)),
                    &passed,
                    is_still,
                    choice,
                );
                pointed =
                    pointed.or(next.filter(|_| choice.is_some() && !voice.is_speaking()).map(Decision::Act));
            }
            next.into_iter().for_each(|action| game.act(action).unwrap());
        }
        assert!(game.is_over());
        voice
    }

    #[test]
    fn a_whole_game_is_said_in_both_languages_and_the_table_keeps_pace() {
        let english = "小梅's turn / 1! / --help! / 2! / 小梅! / 3! / Take-off! / --help! / 4! / Banana! / \
            --help falls into the Trap and will miss a turn. / \
            小梅! / 4! / Swap! / 小梅, trade places? / Swap with --help: forward 86 / \
            They swap: 小梅 goes to cell 91, --help to cell 5. / --help misses this turn. / \
            小梅! / 3! / --help! / 2! / 小梅! / 6! / \
            小梅 has finished! / 小梅 wins! / 小梅. Kept going: flew 13 cells. / --help. Kept going: flew 8 cells.";
        let chinese = "轮到小梅 / 1 点！ / --help！ / 两点！ / 小梅！ / 3 点！ / 起飞啦！ / --help！ / 4 点！ / 香蕉皮！ / \
            --help 掉进陷阱，要停一轮。 / \
            小梅！ / 4 点！ / 移魂大法！ / 小梅要换位置吗？ / 和--help 换：前进 86 格 / \
            换位置啦：小梅到第 91 格，--help 到第 5 格。 / --help 这一轮休息。 / \
            小梅！ / 3 点！ / --help！ / 两点！ / 小梅！ / 6 点！ / \
            小梅到达终点！ / 小梅赢啦！ / 小梅，一路向前：飞了 13 格。 / --help，一路向前：飞了 8 格。";
        for (language, wanted) in [(Language::English, english), (Language::Chinese, chinese)] {
            let voice = heard(language, "free mercy=1 head-start=green:90", "1 2 3 4 4 swap 3 2 6");
            assert_eq!(voice.said.join(" / "), wanted);
            assert!(voice.most_behind <= 3, "{}", voice.most_behind);
        }
    }

    #[test]
    fn a_task_is_read_out_once_and_the_next_player_is_called_when_it_is_done() {
        let game = crate::testing::play("times-tables", "2");
        let (record, task) =
            game.log().iter().enumerate().find_map(|(at, it)| Some((at, game.task_in(it)?))).unwrap();
        let (mut timeline, mut commentary, mut voice) =
            (Timeline::at(&game, 0), Commentary::default(), Slow::default());
        for frame in 0..20_u8 {
            let pace = Pace { stretch: 1.0, reduced_motion: false, waits_for_voice: false, count: None };
            let passed = timeline.advance(&game, game.log().len(), frame.into(), pace);
            let is_done = frame >= 15;
            let card = (timeline.is_at(record + 1) && !is_done).then(|| TaskCard {
                record,
                colour: task.colour,
                portrait: Sprite::TASK,
                picture: Sprite::TASK,
                title: Default::default(),
                text: "8 × 2 = ?".to_owned(),
                back: (frame >= 10).then(|| "16".to_owned()),
                next: CardButton::of(Button::TaskDone, Language::Chinese),
            });
            let mut speech =
                Speech { speaker: &mut voice, language: Language::Chinese, loudness: 1.0, stretch: 1.0 };
            commentary.follow_cards(&mut speech, card.as_ref(), None);
            commentary.follow(
                &mut speech,
                (&game, Narrator::new(Language::Chinese, &game)),
                &passed,
                is_done,
                None,
            );
        }
        assert_eq!(voice.said.join(" / "), "两点！ / 红方抽到一个任务： / 8 乘 2 等于 几 / 16 / 轮到绿方");
    }

    #[test]
    fn every_event_of_any_game_has_words_with_nothing_in_them_that_is_only_for_the_eye() {
        let mut random = Random::seed_from_u64(6);
        for (board, players) in boards().iter().cycle().zip([2, 3, 4].into_iter().cycle()).take(42) {
            let game = random_game(with_random_house_rules(board, players, &mut random), 600, &mut random);
            for narrator in Language::ALL.iter().map(|&language| Narrator::new(language, &game)) {
                for line in
                    game.log().iter().filter_map(|record| record.event()).filter_map(|it| narrator.spoken(it))
                {
                    assert!(
                        !line.is_empty()
                            && !line.contains(['#', '{', '→'])
                            && !line.contains(char::is_control),
                        "{line:?}"
                    );
                }
            }
        }
    }
}
