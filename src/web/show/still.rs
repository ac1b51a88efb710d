//! The table at one instant: where the planes stand, how the players are doing, and the news.

use super::parts::{pose, rich, rounded, signs as signs_of};
use super::table::Scene;
use crate::engine::{Event, VisibleState};
use crate::picture::{Mood, Sign, Sprite, signs};
use crate::rules::{Colour, Piece, Step};
use crate::text::say;
use serde_json::{Value, json};

/// Far more than one roll can bring about.
const LOOK_BACK: usize = 200;

/// The last roll, and the most telling thing that has come of it so far.
struct News {
    roll: (Colour, u8),
    story: Option<(Event, Vec<Sign>)>,
}

impl Scene<'_> {
    /// `told` is how many of the log's records are known to the page by then.
    pub fn still(self, visible: &VisibleState, told: usize) -> Value {
        let (rules, narrator, news) = (self.rules(), self.narrator(), self.news(told));
        let story = news.as_ref().and_then(|news| news.story.as_ref());
        let signs = story.map_or(&[][..], |(_, signs)| signs);
        let headline = story.and_then(|&(event, _)| narrator.headline(event)).map(|headline| {
            json!({ "signs": signs_of(self.staging, signs), "title": rich(headline.title), "detail": rich(headline.detail) })
        });
        json!({
            "turn": visible.turn,
            "heading": visible.turn.map(|colour| rich(narrator.turn(colour))),
            "pieces": rules.pieces().map(|piece| self.piece(visible, piece)).collect::<Value>(),
            "players": rules.colours().iter().map(|&colour| self.player(visible, colour, signs)).collect::<Value>(),
            "news": headline.or_else(|| news.as_ref().map(|news| self.bare_roll(news.roll))),
            "roll": news.as_ref().map(|news| news.roll),
            "told": told,
        })
    }

    /// The news while a plane is being picked, or is in the air.
    fn bare_roll(self, (colour, face): (Colour, u8)) -> Value {
        json!({
            "signs": signs_of(self.staging, &[Sign::Pilot(colour, Mood::Calm), Sign::Face(colour, face)]),
            "title": rich(say!(self.language, "die-face", face = face)),
            "detail": rich(self.narrator().who(colour)),
        })
    }

    fn news(self, told: usize) -> Option<News> {
        let log = self.view.game().log();
        let records = log[..told].iter().rev().take(LOOK_BACK).filter(|record| !record.undone);
        let mut since_roll = Vec::new();
        for event in records.filter_map(|record| record.event()) {
            let Event::Rolled { colour, face, .. } = event else {
                since_roll.push(event);
                continue;
            };
            // Once all is still, a bump is bigger news than whatever followed it.
            let bump = since_roll.iter().find(|event| event.is_capture()).filter(|_| told == log.len());
            let mut stories = bump
                .into_iter()
                .chain(&since_roll)
                .map(|&it| (it, signs::of(self.rules(), (colour, face), it)));
            return Some(News { roll: (colour, face), story: stories.find(|(_, signs)| !signs.is_empty()) });
        }
        None
    }

    fn piece(self, visible: &VisibleState, piece: Piece) -> Value {
        let placer = self.placer();
        let pile: Vec<Piece> = placer.pile(visible, piece).collect();
        json!({
            "id": piece.to_string(),
            "colour": piece.colour(),
            "step": visible.step(piece),
            "pose": pose(placer.resting(visible, piece)),
            "pile": if pile.last() == Some(&piece) { pile.len() } else { 1 },
            "isRetired": placer.is_retired(visible.step(piece)),
            "hasPin": self.rules().house.pieces == 1 && !placer.is_parked(visible.step(piece)),
        })
    }

    fn player(self, visible: &VisibleState, colour: Colour, news: &[Sign]) -> Value {
        let (rules, narrator, language, index) =
            (self.rules(), self.narrator(), self.language, colour.index());
        let steps: Vec<Step> = rules.pieces_of(colour).map(|piece| visible.step(piece)).collect();
        let (failed, item) = (visible.failed_launches[index], visible.items[index]);
        let partner = Some(rules.partner(colour)).filter(|&partner| partner != colour);
        let marks = [
            (visible.leader(rules) == Some(colour)).then_some(Sprite("crown")),
            visible.places[index].map(|_| Sprite("trophy")),
            visible.owes[index].then_some(Sprite("sleep")),
            item.map(Sprite::item).or((failed > 0).then_some(Sprite("mercy"))),
        ];
        let status = match visible.places[index] {
            Some(place) => say!(language, "news-placed", place = place),
            None if visible.owes[index] => say!(language, "owes-turn"),
            None if failed > 0 => say!(language, "web-mercy", failed = failed, most = rules.house.mercy.0),
            None => narrator.whereabouts_of_all(&steps),
        };
        let brief = match steps[..] {
            _ if failed > 0 => format!("{failed}/{}", rules.house.mercy.0),
            [step] if rules.board.shape.is_road() => (step + 1).to_string(),
            _ => format!("{}/{}", steps.iter().filter(|&&step| step == rules.goal()).count(), steps.len()),
        };
        let more = [
            item.map(|item| narrator.item(item)),
            partner.map(|partner| say!(language, "home-partner", who = narrator.name(partner))),
        ];
        json!({
            "colour": colour,
            "face": self.staging.portrait(colour, signs::mood_in(news, colour)).0,
            "status": status,
            "brief": brief,
            "more": more.into_iter().flatten().collect::<Value>(),
            "progress": rounded(visible.progress(rules, colour)),
            "marks": marks.into_iter().flatten().map(|sprite| sprite.0).collect::<Value>(),
        })
    }
}
