//! The records: everyone who has played, and a page for each with their wins, badges and firsts.

use super::recent::ago;
use crate::error::Result;
use crate::family::Family;
use crate::game::{Badge, Seat};
use crate::picture::{Face, Mood, Sprite};
use crate::rules::Colour;
use crate::store::{Deed, Folder, Logbook, Records, Score};
use crate::text::{Language, percent, say};
use crate::ui::button::ToyButton;
use crate::ui::cut::{Cut, GAP};
use crate::ui::face_key::FaceKey;
use crate::ui::theme::{self, bold, regular};
use crate::ui::words::{Words, line_height};
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use std::cmp::Reverse;

const BADGE: f32 = 58.0;
const LEAST_BADGE_WIDTH: f32 = 230.0;

pub(in crate::ui) struct People {
    records: Records,
    logbook: Logbook,
    /// The name of the person whose page is open.
    opened: Option<String>,
}

struct Member {
    name: String,
    face: Face,
    colour: Colour,
    score: Score,
}

impl People {
    pub fn open(folder: &Folder, opened: Option<String>) -> Result<Self> {
        Ok(Self { records: Records::load(folder)?, logbook: Logbook::load(folder)?, opened })
    }

    /// Those with most wins first. People who played without a name go by their colour.
    fn members(&self, language: Language, family: &Family) -> Vec<Member> {
        let member = |name: Option<&String>, colour: Colour, score: Score| Member {
            face: family.face_at(&Seat { name: name.cloned(), ..Seat::default() }, colour, None),
            name: name.cloned().unwrap_or_else(|| language.colour(colour)),
            colour,
            score,
        };
        let newcomers = family
            .people
            .iter()
            .map(|person| &person.name)
            .filter(|&it| !self.records.names.contains_key(it));
        let named = self.records.names.keys().chain(newcomers).zip(Colour::FOUR.into_iter().cycle()).map(
            |(name, spare)| {
                let colour = family.person(name).and_then(|person| person.colour).unwrap_or(spare);
                member(Some(name), colour, self.records.names.get(name).copied().unwrap_or_default())
            },
        );
        let unnamed = self.records.colours.iter().map(|(&colour, &score)| member(None, colour, score));
        let mut members: Vec<Member> = named.chain(unnamed).collect();
        members.sort_by_key(|member| Reverse((member.score.wins, member.score.games)));
        members
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, family: &Family) {
        let members = self.members(frame.language, family);
        if let Some(member) = members.iter().find(|member| self.opened.as_ref() == Some(&member.name)) {
            return self.page(ui, frame, member);
        }
        if members.is_empty() {
            return widgets::paragraph(ui, frame.say("records-none"));
        }
        let key = |member: &Member| {
            let note =
                say!(frame.language, "records-brief", wins = member.score.wins, games = member.score.games);
            FaceKey::new(member.face, member.colour, member.name.clone()).with_note(note)
        };
        if let Some(index) = FaceKey::rows(ui, "members", 170.0, members.iter().map(key).collect()) {
            self.opened = Some(members[index].name.clone());
        }
    }

    fn page(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, member: &Member) {
        let (language, Score { games, wins }) = (frame.language, member.score);
        let (_, mut head) = ui.allocate_space(vec2(ui.available_width(), 96.0));
        ui.painter().rect_filled(head, widgets::CARD_RADIUS, theme::pale(member.colour));
        member.face.portrait(member.colour, Mood::Glad).paint(
            ui.painter(),
            head.cut_left(108.0).center(),
            88.0,
        );
        let everyone = ToyButton::new(Sprite("button-undo"), frame.say("records-everyone"));
        let width = everyone.width(ui.painter()).min(head.width() * 0.3) + 24.0;
        if everyone.show(ui, head.cut_right(width).shrink2(vec2(10.0, 28.0))) {
            self.opened = None;
        }
        let (name, score) = head.shrink2(vec2(0.0, 12.0)).split_top_bottom_at_fraction(0.55);
        Words::new(member.name.clone(), bold(26.0))
            .colour(theme::ink(member.colour))
            .caption(ui, name, "name");
        let share = percent(f64::from(wins) / f64::from(games.max(1)));
        Words::new(say!(language, "records-score", wins = wins, games = games, share = share), regular(17.0))
            .caption(ui, score, "score");

        self.badges(ui, frame, member);
        let firsts = self.logbook.firsts_of(&member.name).rev().filter_map(|first| {
            let key = match first.deed {
                Deed::Played => "records-first-played",
                Deed::Won => "records-first-won",
                Deed::Earned(_) => return None,
            };
            Some(say!(
                language,
                key,
                game = language.label(&first.board()),
                when = ago(language, first.age())
            ))
        });
        for (index, line) in firsts.enumerate() {
            if index == 0 {
                widgets::heading(ui, frame.say("records-firsts"));
            }
            widgets::paragraph(ui, line);
        }
    }

    /// Those that have been earned come first, and the rest say how they can be.
    fn badges(&self, ui: &mut Ui, frame: ThisFrame<'_>, member: &Member) {
        let has = |badge: Badge| self.logbook.has_badge(&member.name, member.score, badge);
        let mut badges = Badge::ALL.to_vec();
        badges.sort_by_key(|&badge| !has(badge));
        let earned = badges.iter().filter(|&&badge| has(badge)).count();
        widgets::heading(ui, say!(frame.language, "records-badges", earned = earned, all = badges.len()));
        let columns = ((ui.available_width() / LEAST_BADGE_WIDTH) as usize).max(1);
        for row in badges.chunks(columns) {
            let (_, room) = ui.allocate_space(vec2(ui.available_width(), BADGE));
            for (index, &badge) in row.iter().enumerate() {
                show_badge(ui, frame, room.column(index, columns, GAP), badge, has(badge));
            }
        }
    }
}

fn show_badge(ui: &Ui, frame: ThisFrame<'_>, whole: Rect, badge: Badge, is_earned: bool) {
    let (name, how) = (frame.say(&format!("badge-{badge}")), frame.say(&format!("badge-{badge}-how")));
    let mut room = whole;
    let picture = Sprite::badge(badge).at(room.cut_left(BADGE).center(), BADGE);
    if is_earned { picture } else { picture.tinted(Color32::GRAY).faded(0.3) }.paint(ui.painter());
    let (upper, lower) = room.split_top_bottom_at_y(room.top() + line_height(16.0));
    Words::new(name.clone(), bold(16.0))
        .colour(if is_earned { theme::INK } else { theme::SOFT_INK })
        .paint(ui.painter(), upper);
    Words::new(how.clone(), regular(14.0))
        .colour(theme::SOFT_INK)
        .aligned(Align2::LEFT_TOP)
        .paint(ui.painter(), lower);
    let told = say!(
        frame.language,
        if is_earned { "records-earned" } else { "records-unearned" },
        badge = name,
        how = how
    );
    widgets::described(ui, whole, ui.make_persistent_id(badge), &told);
}
