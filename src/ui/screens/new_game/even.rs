//! Even it up: choose who needs help and their share of the wins, and the head start follows.

use crate::ai::{Handicaps, Progress};
use crate::household::{SeatChange, Setup, SetupChange};
use crate::picture::{Mood, Sprite};
use crate::rules::{Colour, Rules, Step};
use crate::store::{Folder, LearnedFolder};
use crate::text::{Narrator, percent, say};
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::{self, bold};
use crate::ui::platform::job::Job;
use crate::ui::widgets::button::paint_key;
use crate::ui::widgets::face_key::FaceKey;
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::Words;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{self, Context, Id, Stroke, Ui, pos2, vec2};
use std::sync::Arc;

const SHARE_WIDTH: f32 = 78.0;
const SHARE_HEIGHT: f32 = 52.0;

pub(super) struct EvenPage {
    /// Who is being helped, once someone has been chosen.
    seat: Option<usize>,
    study: Option<Study>,
}

/// The work for one player under one set of rules. It stops when it is dropped.
struct Study {
    question: (Rules, Colour),
    progress: Arc<Progress>,
    job: Option<Job<Handicaps>>,
    answer: Option<Handicaps>,
}

impl Study {
    fn start(ctx: &Context, question: (Rules, Colour), folder: &Folder) -> Self {
        let progress = Arc::<Progress>::default();
        let ((rules, colour), watched, store) =
            (question.clone(), progress.clone(), LearnedFolder::new(folder));
        let job = Job::start(ctx, move || Handicaps::of(&rules, colour, &store, &watched));
        Self { question, progress, job: Some(job), answer: None }
    }
}

impl Drop for Study {
    fn drop(&mut self) {
        self.progress.stop();
    }
}

impl EvenPage {
    pub fn new(setup: &Setup) -> Self {
        Self { seat: (0..setup.sitters().len()).find(|&seat| setup.head_start(seat).is_some()), study: None }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup, folder: &Folder) {
        let (colours, seats) = (setup.colours(), setup.seats_on(setup.board()));
        let Ok(rules) = setup.rules() else { return };
        let narrator = Narrator::of(frame.language, &rules, &seats);
        widgets::heading(ui, frame.say("even-who"));
        let key = |(seat, &colour): (usize, &Colour)| {
            FaceKey::new(setup.face(seat), colour, narrator.name(colour)).lit(self.seat == Some(seat))
        };
        self.seat =
            FaceKey::rows(ui, "helped", 130.0, colours.iter().enumerate().map(key).collect()).or(self.seat);
        let Some(seat) = self.seat else { return widgets::paragraph(ui, frame.say("even-intro")) };

        let colour = colours[seat];
        ui.add_space(6.0);
        widgets::heading(ui, say!(frame.language, "even-share", who = narrator.name(colour)));
        let Some(handicaps) = self.handicaps(ui.ctx(), setup, seat, folder) else {
            widgets::paragraph(ui, frame.say("even-working"));
            return drop(ui.add(egui::Spinner::new().size(SHARE_HEIGHT).color(theme::fill(colour))));
        };
        let given = setup.head_start(seat);
        if let Some(step) = shares(ui, frame, handicaps, given) {
            frame.send(SetupChange::Seat(seat, SeatChange::HeadStart(step)));
        }
        ui.add_space(6.0);
        runway(ui, setup, &rules, &colours);
        match given {
            Some(step) => drop(Words::new(narrator.head_start(colour, step), bold(text::TITLE)).show(ui)),
            None if handicaps.offered.is_empty() => widgets::paragraph(ui, frame.say("even-out-of-reach")),
            None => {}
        }
        widgets::note(ui, frame.say("even-note"));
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
        let question = (unhelped.rules().ok()?, setup.colours()[seat]);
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
        setup.face(seat).portrait(colour, mood).paint(ui.painter(), at, LANE);
    }
}
