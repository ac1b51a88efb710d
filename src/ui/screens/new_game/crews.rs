//! Crews: relatives who share a seat, or a class that is dealt onto all four.

use super::Sheet;
use crate::game::Player;
use crate::household::{CrewChange, MAX_CREW, Setup, SetupChange};
use crate::lists::ClassList;
use crate::picture::Sprite;
use crate::rules::{Colour, MAX_TITLE, typed_text};
use crate::text::say;
use crate::ui::dialogs::FilePurpose;
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::{self, bold, regular};
use crate::ui::widgets::picture_key::{Offer, PictureKey, pick};
use crate::ui::widgets::words::Words;
use crate::ui::widgets::{self, typing};
use crate::ui::{Command, ThisFrame};
use eframe::egui::{self, Id, Key, Ui, ViewportCommand, vec2};

const MOST_PUPILS: usize = MAX_CREW * Colour::FOUR.len();
/// Far more than any class list, and little enough to be read again at each key.
const MOST_CHARACTERS: usize = 20_000;
const SIDE_BY_SIDE: f32 = 860.0;
const FOR_CLASS: f32 = 380.0;

pub(super) struct CrewsPage {
    class: String,
    text: String,
    list: ClassList,
    crews: usize,
    /// The list, its name or the number of crews has changed since the class was dealt.
    is_changed: bool,
    /// The list itself has changed, and may be another class's.
    is_list_new: bool,
    is_named: bool,
    was_seated: bool,
    /// New for each list, so that Ctrl+Z never brings back another.
    text_id: u64,
    /// By seat.
    names: [String; 4],
}

fn class_of(setup: &Setup) -> Option<String> {
    setup.lineup.class().map(str::to_owned)
}

fn spare_name(frame: ThisFrame<'_>, setup: &Setup) -> String {
    let mut names = (1..).map(|number| say!(frame.language, "crews-usual-class", number = number));
    names.find(|name| setup.classes().iter().all(|(known, _)| known != name)).unwrap_or_default()
}

impl CrewsPage {
    pub fn new(frame: ThisFrame<'_>, setup: &Setup) -> Self {
        let spare = spare_name(frame, setup);
        let (text, list, names) = Default::default();
        let mut page = Self {
            class: spare,
            text,
            list,
            crews: Colour::FOUR.len(),
            is_changed: false,
            is_list_new: false,
            is_named: false,
            was_seated: false,
            text_id: rand::random(),
            names,
        };
        if let Some(class) = class_of(setup) {
            page.recall(setup, &class);
            (page.crews, page.is_changed) = (setup.sitters().len(), false);
        }
        page
    }

    fn recall(&mut self, setup: &Setup, class: &str) {
        let pupils =
            setup.classes().into_iter().filter(|(name, _)| *name == class).flat_map(|(_, pupils)| pupils);
        let names: Vec<String> = pupils.map(|pupil| pupil.name.clone()).collect();
        (self.class, self.text, self.is_named) = (class.to_owned(), names.join("\n"), false);
        (self.crews, self.text_id) = (Colour::FOUR.len(), rand::random());
        (self.list, self.is_changed) = (ClassList { names, left_out: Vec::new() }, true);
    }

    pub fn take_list(&mut self, text: String) {
        self.list = ClassList::of(&text.chars().take(MOST_CHARACTERS).collect::<String>());
        (self.text, self.is_changed, self.is_list_new) = (text, true, true);
    }

    pub fn show(&mut self, ui: &mut Ui, sheet: Sheet<'_>) {
        // The class has been deleted, or has given the table back.
        let is_seated = class_of(sheet.setup).is_some();
        if std::mem::replace(&mut self.was_seated, is_seated) && !is_seated && self.list.names.len() > 1 {
            *self = Self::new(sheet.frame, sheet.setup);
        }
        if ui.available_width() < SIDE_BY_SIDE {
            self.seats(ui, sheet);
            ui.separator();
            return self.class(ui, sheet);
        }
        let for_seats = ui.available_width() - FOR_CLASS - 30.0;
        ui.horizontal_top(|ui| {
            let down = egui::Layout::top_down(egui::Align::Min);
            ui.allocate_ui_with_layout(vec2(for_seats, 0.0), down, |ui| {
                ui.set_width(for_seats);
                self.seats(ui, sheet)
            });
            ui.add_space(12.0);
            ui.allocate_ui_with_layout(vec2(FOR_CLASS, 0.0), down, |ui| self.class(ui, sheet));
        });
    }

    fn seats(&mut self, ui: &mut Ui, Sheet { frame, setup, .. }: Sheet<'_>) {
        let change = |change: CrewChange| frame.send(SetupChange::Crews(change));
        let is_class = class_of(setup).is_some();
        let more = setup.has_crews().then(|| frame.say(if is_class { "crews-away" } else { "crews-duck" }));
        widgets::note(
            ui,
            frame
                .language
                .sentences([say!(frame.language, "crews-note", most = MAX_CREW)].into_iter().chain(more)),
        );
        let family = setup
            .roster()
            .into_iter()
            .filter(|it| it.person.is_some() && it.seat.is_err() && it.in_crew.is_none());
        let spare: Vec<String> = if is_class {
            setup.away().into_iter().map(|pupil| pupil.name).collect()
        } else {
            family.map(|person| person.name).collect()
        };
        for (seat, colour) in
            setup.colours().into_iter().enumerate().filter(|&(seat, _)| setup.player(seat) == Player::Human)
        {
            let (crew, own, whose) =
                (setup.crew(seat), setup.sitters()[seat].name.trim(), frame.language.colour(colour));
            egui::Frame::new().fill(theme::pale(colour)).corner_radius(12).inner_margin(6).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                    Sprite::plane(colour).show(ui, 34.0);
                    if crew.is_empty() && !own.is_empty() {
                        Words::new(own.to_owned(), bold(text::LABEL)).show(ui);
                    }
                    for (place, member) in crew.iter().enumerate() {
                        let key =
                            PictureKey::new(setup.portrait_of(member, colour), format!("{} ×", member.name));
                        if ui
                            .add(key.labelled(say!(frame.language, "crews-remove", who = member.name)))
                            .clicked()
                        {
                            change(CrewChange::Remove(seat, place));
                        }
                        let (mut is_little, label) = (
                            setup.is_member_little(member),
                            say!(frame.language, "setup-little-of", who = member.name),
                        );
                        if member.class.is_none()
                            && PictureKey::new(Sprite::PRESET_LITTLE, String::new())
                                .labelled(label)
                                .toggle(ui, &mut is_little)
                        {
                            change(CrewChange::Little(seat, place, is_little));
                        }
                    }
                    for name in spare.iter().filter(|_| crew.len() < MAX_CREW) {
                        let key = PictureKey::new(Sprite::ADD, name.clone());
                        if ui
                            .add(key.labelled(say!(
                                frame.language,
                                "crews-add-to",
                                who = name,
                                colour = whose
                            )))
                            .clicked()
                        {
                            change(CrewChange::Add(seat, name.clone()));
                        }
                    }
                    let (label, name) =
                        (say!(frame.language, "crews-new-name", colour = whose), &mut self.names[seat]);
                    // A field does not move to the next row by itself.
                    if ui.available_size_before_wrap().x < 200.0 {
                        ui.end_row();
                    }
                    let field = typing::field(ui, frame, &label, 150.0, name, frame.say("crews-name-hint"));
                    let is_added = ui
                        .add(PictureKey::new(Sprite::ADD, String::new()).labelled(say!(
                            frame.language,
                            "crews-add",
                            colour = whose
                        )))
                        .clicked();
                    // A name that is typed and left is meant too.
                    if (field.lost_focus() || is_added) && !name.trim().is_empty() {
                        for name in ClassList::of(&std::mem::take(name)).everyone() {
                            // A new pupil is on the list too, or its next change would lose them.
                            if is_class && !self.list.names.contains(&name) {
                                self.list.names.push(name.clone());
                                self.text = self.list.names.join("\n");
                            }
                            change(CrewChange::Add(seat, name));
                        }
                        if ui.input(|input| input.key_pressed(Key::Enter)) {
                            field.request_focus();
                        }
                    } else if is_added {
                        field.request_focus();
                    }
                });
            });
        }
        if setup.has_crews() && ui.add(PictureKey::new(Sprite::ERASER, frame.say("crews-disband"))).clicked()
        {
            change(CrewChange::Disband);
        }
    }

    fn class(&mut self, ui: &mut Ui, Sheet { frame, setup, .. }: Sheet<'_>) {
        widgets::heading(ui, frame.say("crews-class"));
        let (classes, seated) = (setup.classes(), class_of(setup));
        let offers = classes.iter().map(|&(name, _)| Offer::new(Some(name), Sprite::CREW, name.to_owned()));
        if let Some(class) =
            pick(ui, &frame.say("crews-class"), &seated.as_deref().filter(|_| !self.text.is_empty()), offers)
                .flatten()
        {
            self.recall(setup, class);
        }
        if !classes.is_empty() && ui.add(PictureKey::new(Sprite::ADD, frame.say("crews-another"))).clicked() {
            (self.class, self.is_named) = (spare_name(frame, setup), false);
            (self.text, self.list) = Default::default();
        }
        let (id, mut text) = (Id::unique(("class list", self.text_id)), self.text.clone());
        ui.horizontal_wrapped(|ui| {
            if ui.add(PictureKey::new(Sprite::BUTTON_COPY, frame.say("crews-paste"))).clicked() {
                ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            if ui.add(PictureKey::new(Sprite::SHEET, frame.say("list-open"))).clicked() {
                frame.send(Command::PickFile(FilePurpose::OpenList));
            }
        });
        let pasted = |event: &egui::Event| {
            if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None }
        };
        let is_for_page = !frame.is_covered && !ui.ctx().text_edit_focused();
        text = ui.input(|input| input.events.iter().filter(|_| is_for_page).find_map(pasted)).unwrap_or(text);
        let field = egui::TextEdit::multiline(&mut text)
            .font(regular(text::BODY))
            .desired_width(f32::INFINITY)
            .desired_rows(5);
        egui::ScrollArea::vertical().id_salt(id).max_height(130.0).min_scrolled_height(130.0).show(
            ui,
            |ui| {
                typing::with_menu(ui, frame, id, field.hint_text(frame.say("crews-list-hint")))
                    .accessible_name(frame.say("crews-list-hint"))
            },
        );
        if text != self.text {
            self.take_list(text);
        }
        // Another list must not take the place of a class that has been kept.
        let is_list_new = std::mem::take(&mut self.is_list_new);
        if is_list_new && setup.is_another_class(&self.class, self.is_named, &self.list.names) {
            (self.class, self.is_named) = (spare_name(frame, setup), false);
        }
        ui.horizontal_wrapped(|ui| {
            ui.label(frame.say("crews-class-name"));
            if typing::field(ui, frame, &frame.say("crews-class-name"), 170.0, &mut self.class, String::new())
                .changed()
            {
                (self.is_changed, self.is_named) = (true, true);
            }
        });
        let (pupils, title) = (self.list.names.len(), frame.say("crews-count"));
        let counts = (2..=Colour::FOUR.len()).map(|count| Offer {
            is_open: count * MAX_CREW >= pupils,
            ..Offer::new(count, None, say!(frame.language, "crews-so-many", count = count))
        });
        if let Some(count) = pick(ui, &title, &self.crews, counts) {
            (self.crews, self.is_changed) = (count, true);
        }
        if self.is_named
            && seated.as_deref() != Some(self.class.trim())
            && classes.iter().any(|(name, _)| *name == self.class.trim())
        {
            widgets::warning(ui, frame.say("crews-name-taken"));
        } else {
            self.deal(ui, frame, seated.is_some() && is_list_new);
        }
        if seated.as_deref() == Some(self.class.trim())
            && ui.add(PictureKey::new(None, frame.say("crews-forget"))).clicked()
        {
            let forget = SetupChange::Crews(CrewChange::ForgetClass(seated.unwrap_or_default()));
            frame.send(Command::Confirm("confirm-forget-class", Box::new(forget.into())));
        }
    }

    /// The class is dealt as soon as it can be, so that nobody has to find a key for that.
    fn deal(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, has_edited_seated: bool) {
        let (language, ClassList { names, left_out }) = (frame.language, &self.list);
        let name = typed_text(&self.class, MAX_TITLE);
        if !left_out.is_empty() {
            let shown = left_out.iter().take(5).map(|text| text.chars().take(30).collect::<String>());
            widgets::note(
                ui,
                say!(language, "crews-left-out", words = shown.collect::<Vec<_>>().join(" / ")),
            );
        }
        match (names.len(), &name) {
            (0 | 1, _) => {}
            (_, Err(fault)) => widgets::warning(ui, fault.message(language)),
            (found @ ..=MOST_PUPILS, Ok(_)) => {
                widgets::paragraph(ui, say!(language, "crews-pupils", pupils = found))
            }
            (found, Ok(_)) => {
                widgets::warning(ui, say!(language, "crews-too-many", found = found, limit = MOST_PUPILS))
            }
        }
        if std::mem::take(&mut self.is_changed) {
            match name.ok().filter(|_| (2..=MOST_PUPILS).contains(&names.len())) {
                Some(name) => {
                    frame.send(SetupChange::Crews(CrewChange::Class(name, names.clone(), self.crews)))
                }
                None if names.is_empty() && has_edited_seated => {
                    frame.send(SetupChange::Crews(CrewChange::Disband))
                }
                None => {}
            }
        }
    }
}
