//! The tile kinds to paint with, and the form for the one in hand.

use super::editor::Editor;
use super::name::NameField;
use crate::error::Result;
use crate::picture::Sprite;
use crate::rules::{Carry, Effect, MAX_KINDS, MAX_NAME, Picture, Step, TileKind};
use crate::ui::theme::{self, regular};
use crate::ui::words::Words;
use crate::ui::{ThisFrame, typing, widgets};
use eframe::egui::{self, Response, Role, Stroke, StrokeKind, Ui, Vec2, vec2};

pub(super) struct Palette {
    /// A tile kind's index, or none for the eraser.
    pub brush: Option<usize>,
    name: NameField,
}

fn swatch(ui: &mut Ui, size: Vec2, is_chosen: bool, label: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, egui::Sense::click());
    response.widget_info(|| egui::WidgetInfo::selected(Role::RadioButton, true, is_chosen, label));
    let edge = Stroke::new(
        if is_chosen { 2.5 } else { 1.0 },
        if is_chosen || response.hovered() { theme::ACCENT } else { theme::EDGE },
    );
    ui.painter().rect(
        rect,
        8,
        if is_chosen { theme::HIGHLIGHT } else { theme::CARD },
        edge,
        StrokeKind::Inside,
    );
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

impl Palette {
    pub fn new() -> Self {
        Self { brush: Some(0), name: NameField::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, kinds: &[TileKind]) {
        self.brush = self.brush.map(|brush| if brush < kinds.len() { brush } else { 0 });
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        ui.horizontal_wrapped(|ui| {
            for brush in (0..kinds.len()).map(Some).chain([None]) {
                let kind = brush.map(|index| &kinds[index]);
                let name = kind.map_or_else(
                    || frame.say("workshop-eraser"),
                    |kind| frame.language.label(&kind.name).to_owned(),
                );
                let response = swatch(ui, vec2(76.0, 54.0), self.brush == brush, &name);
                let (picture, words) =
                    response.rect.shrink(3.0).split_top_bottom_at_y(response.rect.top() + 32.0);
                kind.map_or(Sprite("eraser"), |kind| Sprite::tile(kind.picture)).paint(
                    ui.painter(),
                    picture.center(),
                    28.0,
                );
                Words::new(name.clone(), regular(13.0))
                    .centred()
                    .paint(ui.painter(), words.expand2(vec2(2.0, 0.0)));
                if response.on_hover_text(kind.map_or(name, |kind| frame.language.legend(kind))).clicked() {
                    self.brush = brush;
                }
            }
        });
    }

    pub fn form(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, editor: &mut Editor) -> Result<()> {
        let Some((index, mut kind)) =
            self.brush.and_then(|index| Some((index, editor.board().kinds.get(index)?.clone())))
        else {
            widgets::paragraph(ui, frame.say("workshop-erasing"));
            return Ok(());
        };
        let mut copy = false;
        ui.horizontal_wrapped(|ui| {
            Sprite::tile(kind.picture).show(ui, 30.0);
            self.name.show(ui, frame, "workshop-tile-name", 190.0, &mut kind.name, MAX_NAME);
            copy = ui
                .add_enabled(
                    editor.board().kinds.len() < MAX_KINDS,
                    egui::Button::new(frame.say("workshop-copy-kind")),
                )
                .clicked();
        });
        typing::warn_of_boxes(ui, frame, frame.language.label(&kind.name));
        ui.horizontal_wrapped(|ui| {
            amount(ui, frame, &mut kind.effect, editor.board().shape.goal());
            match self.name.error() {
                Some(error) => widgets::warning(ui, error.message(frame.language)),
                None => drop(ui.label(frame.language.effect(kind.effect))),
            }
        });
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        ui.horizontal_wrapped(|ui| {
            for &picture in Picture::ALL {
                let response = swatch(
                    ui,
                    Vec2::splat(38.0),
                    kind.picture == picture,
                    &frame.say(&format!("picture-{picture}")),
                );
                Sprite::tile(picture).paint(ui.painter(), response.rect.center(), 30.0);
                if response.clicked() {
                    kind.picture = picture;
                }
            }
        });
        editor.edit(Some("kind"), |draft| draft.kinds[index] = kind.clone())?;
        if copy {
            editor.edit(None, |draft| draft.kinds.push(TileKind { steps: Vec::new(), ..kind }))?;
            self.brush = Some(editor.board().kinds.len() - 1);
        }
        Ok(())
    }
}

/// People count cells from 1, and say "back 6" rather than "move -6".
fn amount(ui: &mut Ui, frame: ThisFrame<'_>, effect: &mut Effect, goal: Step) {
    let names_a_cell = matches!(effect.carry(), Some(Carry::To(_)));
    let Some(amount) = effect.amount_mut() else { return };
    let (mut shown, most) = if names_a_cell { (*amount + 1, goal + 1) } else { (amount.abs(), goal) };
    if ui.add_enabled(shown > 1, egui::Button::new("−")).accessible_name(frame.say("workshop-less")).clicked()
    {
        shown -= 1;
    }
    ui.add(egui::DragValue::new(&mut shown).range(1..=most).speed(0.1))
        .accessible_name(frame.say("workshop-amount"));
    if ui
        .add_enabled(shown < most, egui::Button::new("+"))
        .accessible_name(frame.say("workshop-more"))
        .clicked()
    {
        shown += 1;
    }
    *amount = if names_a_cell { shown - 1 } else { shown * amount.signum() };
}
