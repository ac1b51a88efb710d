//! Finds the controls that are clipped, overlapped or off screen.

use super::*;
use eframe::egui::{Id, LayerId, Rect, Role};
use std::collections::HashMap;

/// Rounding to pixels moves an edge by less than this.
const SLACK: f32 = 1.0;
const ROLES: [Role; 8] = [
    Role::Button,
    Role::CheckBox,
    Role::ComboBox,
    Role::Link,
    Role::RadioButton,
    Role::Slider,
    Role::SpinButton,
    Role::TextInput,
];

struct Control {
    id: Id,
    name: String,
    layer: LayerId,
    whole: Rect,
    /// What is left of it after clipping.
    seen: Rect,
}

impl Control {
    fn is_clipped(&self) -> bool {
        !self.seen.expand(SLACK).contains_rect(self.whole)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.layer == other.layer && self.seen.intersect(other.seen).size().min_elem() > SLACK
    }
}

impl Window {
    /// Under a dialog nothing can be used, so then only its own count.
    fn controls(&self) -> Vec<Control> {
        let names: HashMap<_, _> = self
            .harness
            .query_all_by(|node| ROLES.contains(&node.role()))
            .map(|node| node.accesskit_node())
            .map(|node| (node.locate().0, node.label().unwrap_or_default()))
            .collect();
        let dialog = self.harness.ctx.memory(|memory| memory.top_modal_layer());
        self.harness.ctx.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            let usable = widgets.filter(|widget| dialog.is_none_or(|it| widget.layer_id.order >= it.order));
            let controls = usable.filter_map(|widget| {
                let name = names.get(&widget.id.accesskit_id())?.clone();
                let (whole, seen) = (widget.rect, widget.interact_rect);
                Some(Control { id: widget.id, name, layer: widget.layer_id, whole, seen })
            });
            controls.collect()
        })
    }

    /// A control that scrolling brings wholly into view is not clipped.
    pub(super) fn layout_faults(&mut self) -> Vec<String> {
        self.harness.event(Event::PointerGone);
        self.harness.run_steps(4);
        let (controls, screen) = (self.controls(), self.harness.ctx.content_rect().expand(SLACK));
        assert!(!controls.is_empty());
        let mut faults = Vec::new();
        for (index, control) in controls.iter().enumerate() {
            let under = controls[..index].iter().filter(|other| control.overlaps(other));
            faults.extend(under.map(|other| format!("{:?} overlaps {:?}", control.name, other.name)));
        }
        let is_whole = |control: &Control| !control.is_clipped() && screen.contains_rect(control.whole);
        for hidden in controls.iter().filter(|control| !is_whole(control)) {
            let find = |window: &Self| window.controls().into_iter().find(|control| control.id == hidden.id);
            // Twice, since the log's rows find their heights only as they come into view.
            for _ in 0..2 {
                if find(self).is_some_and(|control| !is_whole(&control)) {
                    self.harness.get_by(|node| node.locate().0 == hidden.id.accesskit_id()).scroll_to_me();
                    self.harness.run_steps(6);
                }
            }
            if let Some(control) = find(self).filter(|control| !is_whole(control)) {
                let fault = if screen.contains_rect(control.whole) { "clipped" } else { "off screen" };
                faults.push(format!("{:?} is {fault}", control.name));
            }
        }
        faults
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    struct Faulty;
    impl eframe::App for Faulty {
        fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
            let at = |x, y| Rect::from_min_size(egui::pos2(x, y), egui::vec2(80.0, 30.0));
            for (name, x, y) in [("under", 20.0, 20.0), ("over", 60.0, 30.0), ("away", 770.0, 20.0)] {
                ui.place(at(x, y), egui::Button::new(name).min_size(egui::vec2(80.0, 30.0)));
            }
            ui.set_clip_rect(at(20.0, 200.0));
            ui.place(at(40.0, 200.0), egui::Button::new("cut").min_size(egui::vec2(80.0, 30.0)));
        }
    }
    let harness = Harness::builder()
        .allow_missing_glyphs()
        .with_size([800.0, 600.0])
        .build_eframe(|_| Boxed(Box::new(Faulty)));
    assert_eq!(
        Window { harness, autosave: PathBuf::new() }.layout_faults(),
        [r#""over" overlaps "under""#, r#""away" is off screen"#, r#""cut" is clipped"#]
    );
}
