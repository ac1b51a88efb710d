//! What has just happened, as a row of signs and a few words. It is the news until the next roll.

use super::Presenter;
use super::timeline::Beat;
use crate::ai::{Meaning, Swing};
use crate::engine::{Cause, Event};
use crate::picture::{Mood, SHOT_LANDS, Sign, Sprite, signs};
use crate::rules::{Colour, HOME, Piece, Rules, Step};
use crate::text::{Headline, Rich, say};

#[derive(Clone, PartialEq)]
pub(crate) struct Caption {
    pub signs: Vec<Sign>,
    pub title: Rich,
    pub detail: Rich,
}

pub(crate) struct News {
    pub caption: Caption,
    /// Whom it is about, and the step where it happened.
    pub colour: Colour,
    pub step: Step,
    /// Whether one of their planes is still there, or is on its way from there.
    pub is_still_there: bool,
    /// A plain flight, or a roll that did nothing.
    pub is_everyday: bool,
}

impl News {
    /// Whether it is old news to whoever is `up`.
    pub fn is_past_for(&self, up: Colour) -> bool {
        !matches!(self.caption.signs.first(), Some(&Sign::Pilot(own, _)) if own == up)
    }
}

impl Presenter<'_> {
    /// The newest of what has been shown since the last roll.
    pub(super) fn news(self) -> Option<News> {
        /// Far more than one roll can bring about.
        const LOOK_BACK: usize = 200;
        let (game, timeline) = (self.game, self.timeline);
        let roll = timeline.last_roll.filter(|_| !timeline.is_rolling())?;
        let last_play = game.plays().partition_point(|play| play.records.start < timeline.told());
        let end = game.records_until(last_play).min(timeline.told());
        let told = game.log()[..end].iter().rev().take(LOOK_BACK).filter(|record| !record.undone);
        let mut events = told
            .filter_map(|record| record.event())
            .take_while(|event| !matches!(event, Event::Rolled { .. }));
        if timeline.beat.is_some_and(is_undecided) {
            events.next();
        }
        // Once all is still, a bump is bigger news than whatever followed it.
        let bump = events.clone().find(|event| event.is_capture()).filter(|_| timeline.beat.is_none());
        bump.into_iter().chain(events).find_map(|event| self.news_of(roll, event))
    }

    fn news_of(self, roll: (Colour, u8), event: Event) -> Option<News> {
        let (rules, timeline) = (self.rules(), self.timeline);
        let where_is = |piece: Piece| (piece.colour(), timeline.visible.step(piece));
        let foremost = |colour: Colour| {
            (colour, rules.pieces_of(colour).map(|piece| timeline.visible.step(piece)).max().unwrap_or(HOME))
        };
        let (colour, step) = match event {
            Event::Moved { piece, to, cause: Cause::Launch | Cause::Roll { .. }, .. } => (piece.colour(), to),
            Event::Moved { piece, from, .. } | Event::Swapped { piece, from, .. } => (piece.colour(), from),
            Event::Tile { piece, .. } | Event::Shielded { piece } | Event::Finished { piece } => {
                where_is(piece)
            }
            Event::Stuck { .. } | Event::ThirdSix => foremost(roll.0),
            Event::Stayed { colour } | Event::Skipped { colour } => foremost(colour),
            Event::Asked { colour } | Event::Answered { colour, .. } => foremost(colour),
            Event::Mercy { colour } => (colour, HOME),
            Event::Won { colour } | Event::Placed { colour, .. } => (colour, rules.goal()),
            Event::NightFell | Event::Bell { .. } => foremost(roll.0),
            Event::Rolled { .. } | Event::RollAgain { .. } | Event::TurnPassed { .. } => return None,
            Event::RoundEnded { .. } => return None,
        };
        let Headline { title, detail } = self.narrator().headline(event)?;
        Some(News {
            caption: Caption { signs: signs::of(rules, roll, event), title, detail },
            colour,
            step,
            is_still_there: timeline.beat.is_some()
                || rules.pieces_of(colour).any(|piece| timeline.visible.step(piece) == step),
            is_everyday: matches!(
                event,
                Event::Moved { cause: Cause::Roll { turned: None }, .. } | Event::Stuck { .. }
            ),
        })
    }

    /// A stop's idea or the game's own emblem before the first roll, and then whoever is rolling.
    pub(super) fn between_news(self) -> Caption {
        if let Some(idea) = self.idea_caption() {
            return idea;
        }
        let (timeline, language) = (self.timeline, self.language);
        let (sign, title, detail) =
            match timeline.visible.turn.filter(|_| timeline.last_roll.is_some() || timeline.is_rolling()) {
                Some(colour) => (
                    Sign::Pilot(colour, Mood::Calm),
                    say!(language, if timeline.is_rolling() { "news-rolling" } else { "news-flying" }),
                    self.narrator().who(colour),
                ),
                None => (
                    Sign::Emblem(self.look.finish),
                    language.label(self.rules().name()).to_owned(),
                    say!(language, "news-ready"),
                ),
            };
        Caption { signs: vec![sign], title: title.into(), detail: detail.into() }
    }
}

/// A flight is no news until it is known where it has led, nor a hit until the shot has landed.
fn is_undecided(beat: Beat) -> bool {
    let Event::Moved { cause, .. } = beat.event else { return false };
    let is_aiming = matches!(cause, Cause::Attacked { .. }) && beat.progress < SHOT_LANDS;
    is_aiming || matches!(cause, Cause::Roll { .. })
}

/// For one panel of a game's story.
pub(crate) fn picture_of_swing(rules: &Rules, swing: &Swing) -> Vec<Sign> {
    let cheering = Sign::Pilot(swing.gainer, Mood::Glad);
    match (swing.run, swing.key.events.first(), swing.key.highlight()) {
        _ if swing.is_about_near_misses() => vec![
            Sign::Pilot(swing.loser, Mood::Startled),
            Sign::Emblem(Sprite::BOUNCE),
            Sign::Detail(Sprite::GOAL),
        ],
        (None, Some(&Event::Rolled { colour, face, .. }), Some(event)) => {
            signs::of(rules, (colour, face), event)
        }
        (Some(_), ..) if swing.meaning == Meaning::Decided => vec![cheering, Sign::Emblem(Sprite::TROPHY)],
        (Some(run), ..) => {
            vec![cheering, Sign::Plane(swing.gainer), Sign::Cells(run.gainers_cells)]
        }
        (None, ..) => vec![cheering],
    }
}
