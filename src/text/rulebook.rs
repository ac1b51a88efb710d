//! The rules in force, written from the rules data.

use super::{Language, say};
use crate::rules::{Capture, Effect, Rules, Six, Stacks, ThirdSix, TileKind};

impl Language {
    /// One sentence for each rule that matters in this game.
    pub(crate) fn rulebook(self, rules: &Rules) -> Vec<String> {
        let (house, board) = (rules.house, &rules.board);
        let launches = !house.launch.is_none();
        let six = match house.six {
            Six::OnLaunch if !house.launch.allows(6) => Six::Never,
            six => six,
        };
        let capture =
            if !launches && house.capture == Capture::Home { Capture::Start } else { house.capture };
        [
            Some(say!(self, "rule-goal", pieces = house.pieces)),
            launches.then(|| {
                say!(
                    self,
                    if house.launch.rolls().count() == 6 { "rule-launch-any" } else { "rule-launch" },
                    faces = self.either(house.launch.rolls())
                )
            }),
            (six != Six::Never).then(|| say!(self, &format!("rule-six-{six}"))),
            (house.third_six != ThirdSix::Plays)
                .then(|| say!(self, &format!("rule-third-six-{}", house.third_six))),
            Some(say!(self, &format!("rule-capture-{capture}"))),
            Some(say!(self, &format!("rule-finish-{}", house.finish))),
            (house.stacks == Stacks::Block).then(|| say!(self, "rule-stacks")),
            house.teams.is_on().then(|| say!(self, "rule-teams")),
            (!board.tile_after_capture).then(|| say!(self, "rule-no-tile-after-capture")),
            (!board.chains).then(|| say!(self, "rule-no-chains")),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(crate) fn effect(self, effect: Effect) -> String {
        match effect {
            Effect::Move(by @ ..0) => say!(self, "effect-back", cells = -by),
            Effect::Move(by) => say!(self, "effect-forward", cells = by),
            Effect::GoTo(to) => say!(self, "effect-go-to", cell = to + 1),
            Effect::Wheel(by) => say!(self, "effect-wheel", cells = by),
            Effect::Push(by) => say!(self, "effect-push", cells = by),
            Effect::Gift(item) => say!(self, &format!("effect-gift-{item}")),
            other => say!(self, &format!("effect-{}", other.word())),
        }
    }

    /// "Banana: back 6".
    pub(crate) fn legend(self, kind: &TileKind) -> String {
        say!(self, "legend", name = self.label(&kind.name), effect = self.effect(kind.effect))
    }
}
