//! The players of a new game, each on a card of their colour.

use crate::game::{Level, Player};
use crate::household::{Needs, SeatChange, Setup, SetupChange};
use crate::picture::{Face, Mood, Sprite};
use crate::rules::Colour;
use crate::text::say;
use crate::ui::ThisFrame;
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme::{self, bold};
use crate::ui::widgets::button::{Tone, ToyButton, paint_key};
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::Words;
use crate::ui::widgets::{self, typing};
use eframe::egui::{Id, Rect, Stroke, Ui, Vec2, vec2};

const HEIGHT: f32 = 182.0;
const LEAST_WIDTH: f32 = 270.0;
/// The keys that add a player, where they need a row of their own.
const LOW_KEYS: f32 = 48.0;
const ROW: f32 = 34.0;
const REMOVE: f32 = 28.0;

/// Returns the seat whose page is wanted.
pub(super) fn show(ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup) -> Option<usize> {
    let (width, colours) = (ui.available_width(), setup.colours());
    let fitting = ((width + GAP) / (LEAST_WIDTH + GAP)) as usize;
    let columns = if fitting == 3 && colours.len() == 4 { 2 } else { fitting.clamp(1, 4) };
    let rows = colours.len().div_ceil(columns);
    let (_, room) = ui.allocate_space(vec2(width, (HEIGHT + GAP) * rows as f32 - GAP + 2.0));
    let slot = |index: usize| {
        let top = room.top() + (HEIGHT + GAP) * (index / columns) as f32;
        room.with_min_y(top).with_max_y(top + HEIGHT).column(index % columns, columns, GAP)
    };
    let mut opened = None;
    for (seat, &colour) in colours.iter().enumerate() {
        opened = SeatCard { frame, setup, seat, colour }.show(ui, slot(seat)).then_some(seat).or(opened);
    }
    let free = match colours.len() {
        4.. => None,
        seated if seated < rows * columns => Some(slot(seated).union(slot(rows * columns - 1))),
        _ => Some(ui.allocate_space(vec2(width, LOW_KEYS)).1),
    };
    if let Some(player) = free.and_then(|free| newcomers(ui, frame, free, setup)) {
        frame.send(SetupChange::Add(player));
    }
    if let Some(error) = setup.name_fault() {
        widgets::warning_card(ui, error.message(frame.language));
    }
    if setup.sitters().iter().any(|sitter| typing::has_boxes(ui, &sitter.name)) {
        widgets::warning_card(ui, frame.say("setup-no-font"));
    }
    opened
}

/// The two keys that seat one more.
fn newcomers(ui: &Ui, frame: ThisFrame<'_>, room: Rect, setup: &Setup) -> Option<Player> {
    let mut with_one_more = setup.clone();
    with_one_more.change(SetupChange::Add(Player::Human)).ok()?;
    let (taken, colours) = (setup.colours(), setup.board().shape.colours(4));
    let colour = colours.iter().copied().find(|colour| !taken.contains(colour))?;
    let offers = [
        ("setup-add-person", Player::Human, with_one_more.face(taken.len())),
        (
            "setup-add-computer",
            Player::Computer(Level::Normal),
            Face::Robot(if setup.is_little() { Level::Gentle } else { Level::Normal }),
        ),
    ];
    let mut added = None;
    for (index, (key, player, face)) in offers.into_iter().enumerate() {
        let (rect, label) = (room.column(index, 2, GAP), frame.say(key));
        if rect.height() < 2.0 * LOW_KEYS {
            added = ToyButton::new(Sprite::ADD, label)
                .text_size(text::HEADING)
                .show(ui, rect)
                .then_some(player)
                .or(added);
            continue;
        }
        let response = widgets::hotspot(ui, rect, Id::unique(key), true, &label);
        let mut top = paint_key(ui.painter(), rect, theme::PAPER, Some(&response)).shrink(6.0);
        Words::new(label, bold(text::LABEL)).centred().paint(ui.painter(), top.take_bottom(24.0));
        let size = top.size().min_elem().min(84.0);
        face.portrait(colour, Mood::Calm).at(top.center(), size).faded(0.55).paint(ui.painter());
        Sprite::ADD.paint(ui.painter(), top.center() + Vec2::splat(size * 0.32), 40.0);
        added = response.clicked().then_some(player).or(added);
    }
    added
}

struct SeatCard<'a> {
    frame: ThisFrame<'a>,
    setup: &'a Setup,
    seat: usize,
    colour: Colour,
}

impl SeatCard<'_> {
    /// A message about this seat, which goes by its colour for a screen reader.
    fn label(&self, key: &str) -> String {
        say!(self.frame.language, key, colour = self.frame.language.colour(self.colour))
    }

    fn change(&self, change: SeatChange) {
        self.frame.send(SetupChange::Seat(self.seat, change));
    }

    /// Whether its page is wanted.
    fn show(&self, ui: &mut Ui, card: Rect) -> bool {
        widgets::card(ui.painter(), card, theme::ground(self.colour), Stroke::new(line::BOLD, theme::CARD));
        let mut room = card.shrink(10.0);
        let for_needs = room.take_bottom(ROW + 4.0);
        let mut is_opened = self.portrait(ui, room.take_left((room.width() * 0.38).min(room.height())));
        let mut top = room.take_top(ROW);
        if self.setup.sitters().len() > 2 && self.remove(ui, top.take_right(REMOVE)) {
            self.change(SeatChange::Remove);
        }
        self.name(ui, top);
        is_opened |= self.player(ui, room.take_bottom(ROW));
        self.colours(ui, room);
        if self.setup.player(self.seat) == Player::Human {
            self.needs(ui, for_needs);
        }
        is_opened
    }

    fn needs(&self, ui: &Ui, row: Rect) {
        if !self.setup.crew(self.seat).is_empty() {
            let words = Words::new(self.frame.say("crews-little-where"), bold(text::NOTE)).centred();
            return drop(words.caption(ui, row, &format!("crew {}", self.seat)));
        }
        let own = self.setup.needs(self.seat);
        let switches = [
            (
                Sprite::PRESET_LITTLE,
                ["setup-little", "setup-little-of"],
                own.is_little,
                Needs { is_little: !own.is_little, ..own },
            ),
            (
                Sprite::COUNT,
                ["setup-counts", "setup-counts-of"],
                own.counts,
                Needs { counts: !own.counts, ..own },
            ),
        ];
        for (index, (picture, [words, label], is_on, switched)) in switches.into_iter().enumerate() {
            let (rect, who) = (row.column(index, 2, 4.0), self.frame.language.colour(self.colour));
            let button = ToyButton::new(picture, self.frame.say(words)).text_size(text::NOTE).switch(is_on);
            let button = button.labelled(say!(self.frame.language, label, who = who));
            if button.tone(if is_on { Tone::Lit } else { Tone::Plain }).show(ui, rect) {
                self.change(SeatChange::Needs(switched));
            }
            widgets::tick(ui.painter(), rect.right_top() + vec2(-4.0, 3.0), 8.0, is_on);
        }
    }

    fn portrait(&self, ui: &Ui, room: Rect) -> bool {
        let (centre, size, painter) = (room.center(), room.width(), ui.painter());
        let rect = Rect::from_center_size(centre, Vec2::splat(size));
        let response =
            widgets::hotspot(ui, rect, Id::unique(("portrait", self.seat)), true, &self.label("setup-pilot"));
        let mood = if response.hovered() { Mood::Glad } else { Mood::Calm };
        painter.circle_filled(centre, size / 2.0, theme::CARD);
        self.setup.portrait(self.seat, mood).paint(painter, centre, size * 0.9);
        if self.setup.sitters()[self.seat].starts {
            Sprite::DIE.paint(painter, rect.left_top() + Vec2::splat(10.0), 32.0);
        }
        if self.frame.phones.has(&self.setup.sitters()[self.seat], self.colour) {
            let mark = Rect::from_center_size(rect.right_top() + vec2(-12.0, 14.0), Vec2::splat(38.0));
            Sprite::PHONE.paint(painter, mark.center(), mark.width());
            widgets::described(ui, mark, Id::unique(("phone", self.seat)), &self.label("setup-on-phone"));
        }
        if let Some(step) = self.setup.head_start(self.seat) {
            let at = rect.center_bottom() + vec2(0.0, -2.0);
            Sprite::EVEN.paint(painter, at + vec2(-26.0, -2.0), 30.0);
            if step > 0 {
                widgets::badge(
                    painter,
                    at + vec2(12.0, 0.0),
                    24.0,
                    &format!("+{step}"),
                    theme::SUNNY,
                    theme::INK,
                );
            }
        }
        response.clicked()
    }

    fn remove(&self, ui: &Ui, rect: Rect) -> bool {
        let label = self.label("setup-remove");
        let response = widgets::hotspot(ui, rect, Id::unique(("remove", self.seat)), true, &label);
        ui.painter().circle_filled(
            rect.center(),
            13.0,
            if response.hovered() { theme::SUNNY } else { theme::PAPER },
        );
        for slope in [1.0, -1.0] {
            let ends = [-1.0, 1.0].map(|end| rect.center() + vec2(1.0, slope) * 5.0 * end);
            ui.painter().line_segment(ends, Stroke::new(line::FIRM, theme::INK));
        }
        response.on_hover_text(label).clicked()
    }

    fn name(&self, ui: &mut Ui, rect: Rect) {
        let mut name = self.setup.sitters()[self.seat].name.clone();
        if let count @ 1.. = self.setup.crew(self.seat).len() {
            let words = Words::new(say!(self.frame.language, "crews-of", count = count), bold(text::NAME));
            return drop(words.all_in(theme::on_ground(self.colour)).caption(ui, rect, self.colour.word()));
        }
        let (id, label) = (Id::unique(("name", self.seat)), self.label("setup-name"));
        let is_person = self.setup.sitters()[self.seat].player == Player::Human;
        let hint = if is_person {
            self.frame.say("setup-name-hint")
        } else {
            self.frame.language.colour(self.colour)
        };
        let typed = widgets::within(ui, rect, &format!("name {}", self.seat), |ui| {
            ui.style_mut().override_font_id = Some(bold(text::NAME));
            typing::field_with_id(ui, self.frame, id, &label, rect.width(), &mut name, hint)
        });
        if typed.changed() {
            self.change(SeatChange::Name(name));
        }
    }

    fn colours(&self, ui: &Ui, room: Rect) {
        let room = room.with_max_x(room.left() + room.width().min(190.0));
        for (index, colour) in Colour::FOUR.into_iter().enumerate() {
            let (rect, language) = (room.column(index, 4, 2.0), self.frame.language);
            let label =
                say!(language, "setup-colour", seat = self.seat + 1, colour = language.colour(colour));
            let response =
                widgets::hotspot(ui, rect, Id::unique(("colour", self.seat, colour)), true, &label);
            let is_own = colour == self.colour;
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_own.into()));
            let radius = if is_own || response.hovered() { 15.0 } else { 12.0 };
            ui.painter().circle(
                rect.center(),
                radius,
                theme::fill(colour),
                Stroke::new(line::FIRM, theme::CARD),
            );
            Sprite::emblem(colour).paint(ui.painter(), rect.center(), radius * 1.4);
            if is_own {
                ui.painter().circle_stroke(rect.center(), radius + 2.5, Stroke::new(line::PLAIN, theme::INK));
            }
            if response.clicked() {
                self.change(SeatChange::Colour(colour));
            }
        }
    }

    fn player(&self, ui: &Ui, rect: Rect) -> bool {
        let player = self.frame.language.player(self.setup.player(self.seat));
        let label = format!("{}: {player}", self.label("setup-played-by"));
        let response = widgets::hotspot(ui, rect, Id::unique(("player", self.seat)), true, &label);
        let mut face = paint_key(ui.painter(), rect, theme::PAPER, Some(&response)).shrink2(vec2(4.0, 0.0));
        let words = Words::new(player, bold(text::LABEL)).centred();
        if words.width(ui.painter()) + 24.0 <= face.width() {
            widgets::arrow_head(ui.painter(), face.take_right(16.0).center(), Vec2::RIGHT, 5.0, theme::INK);
        }
        words.paint(ui.painter(), face);
        response.clicked()
    }
}
