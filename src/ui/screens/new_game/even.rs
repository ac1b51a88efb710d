//! Even it up: choose who needs help and their share of the wins, and the head start follows.

use crate::ai::{Handicaps, Levels, Progress};
use crate::household::{SeatChange, Setup, SetupChange};
use crate::picture::{Mood, Rgb, Sprite};
use crate::rules::{Colour, Rules, Step};
use crate::store::{Folder, LearnedFolder};
use crate::text::{Narrator, percent, say};
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::{self, bold};
use crate::ui::platform::job::Job;
use crate::ui::screens::house_rules;
use crate::ui::widgets::button::paint_key;
use crate::ui::widgets::face_key::FaceKey;
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::Words;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{self, Context, Id, Stroke, Ui, pos2, vec2};
use std::sync::Arc;

const SHARE_WIDTH: f32 = 78.0;
const SHARE_HEIGHT: f32 = 52.0;

#[derive(Default)]
pub(super) struct EvenPage {
    /// Who is being helped, once someone has been chosen.
    seat: Option<usize>,
    /// They have just been chosen, and get the suggested head start as soon as it is known.
    is_working: bool,
    /// They have that one, and nobody has said that it should stay.
    is_suggested: bool,
    study: Option<Study>,
}

/// The work for one player under one set of rules. It stops when it is dropped.
struct Study {
    question: (Rules, Colour, Levels),
    progress: Arc<Progress>,
    job: Option<Job<Handicaps>>,
    answer: Option<Handicaps>,
}

impl Study {
    fn start(ctx: &Context, question: (Rules, Colour, Levels), folder: &Folder) -> Self {
        let progress = Arc::<Progress>::default();
        let ((rules, colour, levels), watched, store) =
            (question.clone(), progress.clone(), LearnedFolder::new(folder));
        let job = Job::start(ctx, move || Handicaps::of(&rules, colour, levels, &store, &watched));
        Self { question, progress, job: Some(job), answer: None }
    }
}

impl Drop for Study {
    fn drop(&mut self) {
        self.progress.stop();
    }
}

impl EvenPage {
    pub fn is_working(&self) -> bool {
        self.is_working
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup, folder: &Folder) {
        let (colours, seats) = (setup.colours(), setup.seats_on(setup.board()));
        let Ok(rules) = setup.rules() else { return };
        let narrator = Narrator::of(frame.language, &rules, &seats);
        if rules.is_together() {
            widgets::paragraph(ui, frame.say("even-together"));
        } else {
            self.choose_seat(ui, frame, setup, narrator);
            match self.seat {
                Some(seat) => self.help(ui, frame, setup, narrator, seat, folder),
                None => widgets::paragraph(ui, frame.say("even-intro")),
            }
        }
        runway(ui, setup, &rules, &colours);
        widgets::heading(ui, frame.say("setup-head-starts"));
        for (seat, &colour) in colours.iter().enumerate() {
            let least = setup.usual_start(seat).unwrap_or(rules.home());
            if let Some(step) = house_rules::head_start(ui, narrator, colour, least) {
                (self.is_working, self.is_suggested) = (false, false);
                frame.send(SetupChange::Seat(seat, SeatChange::HeadStart((step > least).then_some(step))));
            }
        }
    }

    fn choose_seat(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup, narrator: Narrator<'_>) {
        let colours = setup.colours();
        self.seat = self.seat.or_else(|| (0..colours.len()).find(|&seat| setup.head_start(seat).is_some()));
        widgets::heading(ui, frame.say("even-who"));
        let key = |(seat, &colour): (usize, &Colour)| {
            FaceKey::new(setup.face(seat), colour, narrator.name(colour))
                .wearing(setup.outfit(seat))
                .lit(self.seat == Some(seat))
        };
        let keys = colours.iter().enumerate().map(key).collect();
        let Some(chosen) = FaceKey::rows(ui, "helped", 130.0, keys).filter(|&it| Some(it) != self.seat)
        else {
            return;
        };
        if let Some(last) = self.seat.filter(|_| self.is_suggested) {
            frame.send(SetupChange::Seat(last, SeatChange::HeadStart(None)));
        }
        (self.seat, self.is_working, self.is_suggested) =
            (Some(chosen), setup.head_start(chosen).is_none(), false);
    }

    fn help(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        setup: &Setup,
        narrator: Narrator<'_>,
        seat: usize,
        folder: &Folder,
    ) {
        let (colour, given) = (setup.colours()[seat], setup.head_start(seat));
        widgets::heading(ui, say!(frame.language, "even-share", who = narrator.name(colour)));
        let Some(handicaps) = self.handicaps(ui.ctx(), setup, seat, folder).cloned() else {
            widgets::paragraph(ui, frame.say("even-working"));
            return drop(ui.add(egui::Spinner::new().size(SHARE_HEIGHT).color(theme::fill(colour))));
        };
        let pressed = shares(ui, frame, &handicaps, given);
        let suggested = std::mem::take(&mut self.is_working).then(|| handicaps.suggested().map(|it| it.step));
        if let Some(step) = pressed.or(suggested) {
            self.is_suggested = pressed.is_none();
            frame.send(SetupChange::Seat(seat, SeatChange::HeadStart(step)));
        }
        ten_games(ui, narrator, colour, setup.portrait(seat, Mood::Glad), handicaps.chance_with(given));
        widgets::note(
            ui,
            frame.say(if handicaps.offered.is_empty() { "even-out-of-reach" } else { "even-note" }),
        );
    }

    /// None while they are being worked out.
    fn handicaps(
        &mut self,
        ctx: &Context,
        setup: &Setup,
        seat: usize,
        folder: &Folder,
    ) -> Option<&Handicaps> {
        let mut unhelped = setup.clone();
        unhelped.change(SetupChange::Seat(seat, SeatChange::HeadStart(None))).ok()?;
        let question = (unhelped.rules().ok()?, setup.colours()[seat], setup.levels());
        self.study.take_if(|study| study.question != question);
        let study = self.study.get_or_insert_with(|| Study::start(ctx, question, folder));
        if let Some(answer) = Job::finish(&mut study.job) {
            study.answer = Some(answer);
        }
        study.answer.as_ref()
    }
}

/// A key for no help, and one for each share that can be reached. Returns the head start of the one pressed.
fn shares(
    ui: &mut Ui,
    frame: ThisFrame<'_>,
    handicaps: &Handicaps,
    given: Option<Step>,
) -> Option<Option<Step>> {
    let unhelped = (say!(frame.language, "even-none", share = percent(handicaps.without)), None);
    let helped =
        handicaps.offered.iter().map(|handicap| (format!("{}%", handicap.share), Some(handicap.step)));
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        for (label, step) in [unhelped].into_iter().chain(helped) {
            let words = Words::new(label.clone(), bold(text::TITLE)).centred();
            let (_, rect) =
                ui.allocate_space(vec2(SHARE_WIDTH.max(words.width(ui.painter()) + 24.0), SHARE_HEIGHT));
            let response = widgets::hotspot(ui, rect, Id::unique(("share", &label)), true, &label);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled((step == given).into()));
            let ground = if step == given { theme::SUNNY } else { theme::CARD };
            words.paint(ui.painter(), paint_key(ui.painter(), rect, ground, Some(&response)));
            pressed = response.clicked().then_some(step).or(pressed);
        }
    });
    pressed
}

/// A trophy for each game in ten that they would win.
fn ten_games(ui: &mut Ui, narrator: Narrator<'_>, colour: Colour, portrait: Sprite, chance: f64) {
    let wins = (chance * 10.0).round() as usize;
    let (_, row) = ui.allocate_space(vec2(ui.available_width().min(500.0), 44.0));
    for place in 0..=10 {
        let room = row.column(place, 11, 0.0);
        let picture =
            if place == 0 { portrait } else { Sprite::TROPHY }.at(room.center(), room.size().min_elem());
        if place <= wins { picture } else { picture.tinted(Rgb::GREY).faded(0.22) }.paint(ui.painter());
    }
    let words = say!(narrator.language, "even-result", who = narrator.who(colour), wins = wins);
    Words::new(words, bold(text::TITLE)).show(ui);
}

/// Where everyone begins, on the way from home to the finish.
fn runway(ui: &mut Ui, setup: &Setup, rules: &Rules, colours: &[Colour]) {
    const LANE: f32 = 40.0;
    let (_, mut room) = ui.allocate_space(vec2(ui.available_width(), LANE * colours.len() as f32 + GAP));
    let flag = room.take_right(60.0);
    Sprite::GOAL.paint(ui.painter(), flag.center(), 56.0);
    for (seat, &colour) in colours.iter().enumerate() {
        let y = room.top() + LANE * (seat as f32 + 0.5);
        let (home, goal) = (pos2(room.left() + LANE / 2.0, y), pos2(room.right(), y));
        let step = rules.house.head_start.of(colour).unwrap_or(rules.home());
        let at = home.lerp(goal, f32::from(step - rules.home()) / f32::from(rules.goal() - rules.home()));
        ui.painter().line_segment(
            [home, goal],
            Stroke::new(10.0, theme::pale(colour).lerp_to_gamma(theme::fill(colour), 0.2)),
        );
        ui.painter().line_segment([home, at], Stroke::new(10.0, theme::fill(colour)));
        let mood = if step > rules.home() { Mood::Glad } else { Mood::Calm };
        setup.portrait(seat, mood).paint(ui.painter(), at, LANE);
    }
}
