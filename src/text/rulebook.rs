//! The rules in force, written from the rules data.

use super::{Language, say};
use crate::rules::{Capture, Effect, HouseRules, Rules, Six, Stacks, ThirdSix, TileKind};

impl Language {
    /// One sentence for each rule that matters in this game.
    pub fn rulebook(self, rules: &Rules) -> Vec<String> {
        let board = &rules.board;
        // Every rule is named, so that a new one cannot be left without its sentence.
        let HouseRules { pieces, launch, six, third_six, finish, capture, stacks, teams } = rules.house;
        let launches = !launch.is_none();
        let six = if six == Six::OnLaunch && !launch.allows(6) { Six::Never } else { six };
        let capture = if !launches && capture == Capture::Home { Capture::Start } else { capture };
        [
            Some(say!(self, "rule-goal", pieces = pieces)),
            launches.then(|| {
                say!(
                    self,
                    if launch.rolls().count() == 6 { "rule-launch-any" } else { "rule-launch" },
                    faces = self.either(launch.rolls())
                )
            }),
            (six != Six::Never).then(|| say!(self, &format!("rule-six-{six}"))),
            (third_six != ThirdSix::Plays).then(|| say!(self, &format!("rule-third-six-{third_six}"))),
            Some(say!(self, &format!("rule-capture-{capture}"))),
            Some(say!(self, &format!("rule-finish-{finish}"))),
            (stacks == Stacks::Block).then(|| say!(self, "rule-stacks")),
            teams.is_on().then(|| say!(self, "rule-teams")),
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
            Effect::Flight { .. } => say!(self, "effect-flight"),
            Effect::MissTurn => say!(self, "effect-miss-turn"),
            Effect::RollAgain => say!(self, "effect-roll-again"),
            Effect::Swap => say!(self, "effect-swap"),
            Effect::Cannon => say!(self, "effect-cannon"),
            Effect::Safe => say!(self, "effect-safe"),
        }
    }

    /// "Banana: back 6".
    pub fn legend(self, kind: &TileKind) -> String {
        say!(self, "legend", name = self.label(&kind.name), effect = self.effect(kind.effect))
    }
}
