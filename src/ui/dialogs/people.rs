//! The records: everyone who has played, and a page for each with their wins, badges and firsts.

use super::recent::ago;
use crate::household::{Deed, Household, Owner, Person, PersonId, Score};
use crate::picture::{Face, Mood, Sprite};
use crate::present::BadgeCard;
use crate::referee::{HouseholdIntent, View};
use crate::text::say;
use crate::ui::ThisFrame;
use crate::ui::widgets::picture_key::PictureKey;

use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::{self, bold, regular};
use crate::ui::widgets::button::ToyButton;
use crate::ui::widgets::face_key::FaceKey;
use crate::ui::widgets::strips::Strips;
use crate::ui::widgets::words::Words;
use crate::ui::widgets::{self, typing};
use eframe::egui::{Id, Key, Modifiers, Ui, vec2};
use std::cmp::Reverse;

#[derive(Default)]
pub(in crate::ui) struct People {
    /// The person whose page is open.
    opened: Option<PersonId>,
    /// While they are being renamed: the name that they have, and the one that is being typed.
    renaming: Option<(String, String)>,
}

impl People {
    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>) {
        let (household, language) = (view.household(), frame.language);
        view.household_error().into_iter().for_each(|error| widgets::warning(ui, error.message(language)));
        if let Some(person) = self.opened.and_then(|id| household.person(id)) {
            return self.page(ui, frame, household, person);
        }
        let mut people: Vec<&Person> = household.people.iter().filter(|person| person.is_listed()).collect();
        people.sort_by_key(|person| (Reverse((person.score.wins, person.score.games)), &person.name));
        let brief = |score: Score| say!(language, "records-brief", wins = score.wins, games = score.games);
        let key = |person: &&Person| {
            FaceKey::new(Face::Person(person.pilot), person.colour, person.name.clone())
                .wearing(household.outfit(Some(Owner::Person(person.id))))
                .with_note(brief(person.score))
        };
        if let Some(index) = FaceKey::rows(ui, "members", 170.0, people.iter().map(key).collect()) {
            *self = Self { opened: Some(people[index].id), renaming: None };
        }
        if people.is_empty() && household.guests.is_empty() && view.household_error().is_none() {
            widgets::paragraph(ui, frame.say("records-none"));
        }
        for (&colour, &score) in &household.guests {
            widgets::note(
                ui,
                say!(language, "records-guest", colour = language.colour(colour), score = brief(score)),
            );
        }
    }

    fn rename(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, household: &Household, person: &Person) {
        self.renaming.take_if(|(old, _)| *old != person.name);
        let (id, label) = (Id::unique("new name"), frame.say("records-new-name"));
        let Some((_, typed)) = &mut self.renaming else {
            if ui.add(PictureKey::new(Sprite::PENCIL, frame.say("records-rename"))).clicked() {
                self.renaming = Some((person.name.clone(), person.name.clone()));
                ui.memory_mut(|memory| memory.request_focus(id));
            }
            return;
        };
        let other = household.named(typed).filter(|it| it.id != person.id && it.is_listed());
        let (mut is_done, mut is_cancelled) = (false, false);
        ui.horizontal_wrapped(|ui| {
            ui.label(&label);
            let field = typing::field_with_id(ui, frame, id, &label, 240.0, typed, String::new());
            // The dialog must not take the same Enter for Close.
            let is_entered =
                field.lost_focus() && ui.input_mut(|it| it.consume_key(Modifiers::NONE, Key::Enter));
            let done = frame.say(if other.is_some() { "records-join" } else { "records-rename-done" });
            // Joining cannot be undone, so it takes the button itself.
            is_done = ui.add(PictureKey::main(None, done)).clicked() || (is_entered && other.is_none());
            is_cancelled = ui.add(PictureKey::new(None, frame.say("cancel"))).clicked();
            if is_entered {
                field.request_focus();
            }
        });
        typing::warn_of_boxes(ui, frame, typed);
        if let Some(other) = other {
            let (name, games) = (other.name.clone(), other.score.games);
            widgets::warning(
                ui,
                say!(
                    frame.language,
                    "records-join-note",
                    name = name,
                    games = games,
                    old = person.name.clone()
                ),
            );
        }
        if is_cancelled || (is_done && *typed == person.name) {
            self.renaming = None;
        } else if is_done && let Some(other) = other {
            frame.send(HouseholdIntent::JoinPeople(person.id, other.id));
        } else if is_done {
            frame.send(HouseholdIntent::RenamePerson(person.id, typed.clone()));
        }
    }

    fn page(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, household: &Household, person: &Person) {
        let (language, Score { games, wins }) = (frame.language, person.score);
        let (_, mut head) = ui.allocate_space(vec2(ui.available_width(), 96.0));
        ui.painter().rect_filled(head, widgets::CARD_RADIUS, theme::pale(person.colour));
        household.portrait(Some(person.id), Face::Person(person.pilot), person.colour, Mood::Glad).paint(
            ui.painter(),
            head.take_left(108.0).center(),
            88.0,
        );
        let everyone = ToyButton::new(Sprite::BUTTON_UNDO, frame.say("records-everyone"));
        let width = everyone.width(ui.painter()).min(head.width() * 0.3) + 24.0;
        if everyone.show(ui, head.take_right(width).shrink2(vec2(10.0, 28.0))) {
            self.opened = None;
        }
        let (name, score) = head.shrink2(vec2(0.0, 12.0)).split_top_bottom_at_fraction(0.55);
        Words::new(person.name.clone(), bold(text::POSTER))
            .colour(theme::ink(person.colour))
            .caption(ui, name, "name");
        Words::new(say!(language, "records-brief", wins = wins, games = games), regular(text::HEADING))
            .caption(ui, score, "score");

        if !frame.is_locked {
            self.rename(ui, frame, household, person);
        }
        let badges = BadgeCard::all_of(person, language);
        let earned = badges.iter().filter(|badge| badge.is_earned).count();
        widgets::heading(ui, say!(language, "records-badges", earned = earned, all = badges.len()));
        widgets::badges::show(ui, frame, &badges);
        let firsts = person.firsts.iter().rev().filter_map(|first| {
            let key = match first.deed {
                Deed::Played => "records-first-played",
                Deed::Won => "records-first-won",
                Deed::Earned(_) => return None,
            };
            Some(say!(
                language,
                key,
                game = language.label(&first.board),
                when = ago(language, first.time.elapsed().unwrap_or_default())
            ))
        });
        for (index, line) in firsts.enumerate() {
            if index == 0 {
                widgets::heading(ui, frame.say("records-firsts"));
            }
            widgets::paragraph(ui, line);
        }
    }
}
