//! The rules in force, written from the rules data.

use super::{Language, Narrator, Rich, say};
use crate::game::Seats;
use crate::rules::{
    Ask, Board, Bonus, Capture, Colour, Difficulty, Draft, Effect, HouseRules, Idea, Picture, Rules, Six,
    Stacks, Step, ThirdSix, TileKind,
};

impl Narrator<'_> {
    /// [`Language::rulebook`], with the players' names.
    pub fn rulebook(self) -> Vec<Rich> {
        let starter =
            self.rules.house.first.0.map(|first| say!(self.language, "rule-first", who = self.who(first)));
        let sentences =
            self.head_starts().into_iter().chain(self.language.common_rules(self.rules)).chain(starter);
        sentences.map(Rich::from).collect()
    }

    /// The rulebook as one paragraph.
    pub(crate) fn rules_in_brief(self) -> Rich {
        self.language.sentences(self.rulebook().iter().map(|rule| rule.marked().to_owned())).into()
    }

    pub(crate) fn head_start(self, colour: Colour, step: Step) -> Rich {
        self.head_start_of(self.who(colour), step).into()
    }

    fn head_start_of(self, who: String, step: Step) -> String {
        let key = if step == 0 { "rule-head-start-launched" } else { "rule-head-start" };
        say!(self.language, key, who = who, cells = step, pieces = self.rules.house.pieces)
    }

    fn head_starts(self) -> Vec<String> {
        let (language, rules) = (self.language, self.rules);
        let given: Vec<_> = rules.house.head_start.each().filter(|&(_, step)| step != rules.home()).collect();
        match given[..] {
            [(_, step), ..]
                if given.len() == rules.colours().len() && given.iter().all(|it| it.1 == step) =>
            {
                vec![self.head_start_of(say!(language, "rule-everyone"), step)]
            }
            _ => given.into_iter().map(|(colour, step)| self.head_start_of(self.who(colour), step)).collect(),
        }
    }
}

impl Language {
    /// One sentence for each rule that matters in this game.
    pub fn rulebook(self, rules: &Rules) -> Vec<String> {
        Narrator::of(self, rules, &Seats::default()).rulebook().iter().map(Rich::to_string).collect()
    }

    /// A sentence on what a board is like.
    pub(crate) fn about(self, board: &Board) -> String {
        let own = || say!(self, "setup-own-board", cells = board.shape.goal() + 1);
        board.about.as_ref().map_or_else(own, |about| self.label(about).to_owned())
    }

    /// A race, or a game that is played together.
    pub(crate) fn mode(self, together: Option<Difficulty>) -> String {
        together
            .map_or_else(|| say!(self, "mode-race"), |difficulty| say!(self, &format!("mode-{difficulty}")))
    }

    /// Those that name nobody.
    fn common_rules(self, rules: &Rules) -> Vec<String> {
        let board = &rules.board;
        // Every rule is named, so that a new one cannot be left without its sentence.
        #[rustfmt::skip]
        let HouseRules {
            pieces, launch, six, third_six, finish, capture, stacks, teams,
            mercy, bonus, ending: _, colours: _, first: _, head_start: _, attacks: _, together, ask,
        } = rules.house;
        let capture = if together.is_on() { Capture::None } else { capture };
        let bonus = match (
            bonus.is_for_capture() && capture != Capture::None,
            bonus.is_for_finish() && (pieces > 1 || teams.is_on() || together.is_on()),
        ) {
            (true, true) => Bonus::Both,
            (true, false) => Bonus::Capture,
            (false, true) => Bonus::Finish,
            (false, false) => Bonus::Off,
        };
        let launches = !launch.is_none();
        let six = if six == Six::OnLaunch && !launch.allows(6) { Six::Never } else { six };
        let capture = if !launches && capture == Capture::Home { Capture::Start } else { capture };
        [
            Some(match together.rounds() {
                Some(rounds) => say!(self, "rule-goal-together", rounds = rounds),
                None => {
                    say!(self, if teams.is_on() { "rule-goal-teams" } else { "rule-goal" }, pieces = pieces)
                }
            }),
            together.is_on().then(|| say!(self, "rule-tow")),
            ask.is_on().then(|| self.ask_rule(ask)),
            rules.plays_for_places().then(|| say!(self, "rule-places")),
            launches.then(|| {
                say!(
                    self,
                    if launch.rolls().count() == 6 { "rule-launch-any" } else { "rule-launch" },
                    faces = self.either(launch.rolls())
                )
            }),
            (launches && mercy.is_on()).then(|| say!(self, "rule-mercy", count = mercy)),
            (six != Six::Never).then(|| say!(self, &format!("rule-six-{six}"))),
            (third_six != ThirdSix::Plays).then(|| say!(self, &format!("rule-third-six-{third_six}"))),
            Some(say!(self, &format!("rule-capture-{capture}"))),
            (bonus != Bonus::Off).then(|| say!(self, &format!("rule-bonus-{bonus}"))),
            Some(say!(self, &format!("rule-finish-{finish}"))),
            (stacks == Stacks::Block && !together.is_on()).then(|| say!(self, "rule-stacks")),
            teams.is_on().then(|| say!(self, "rule-teams")),
            (!board.tile_after_capture && capture != Capture::None)
                .then(|| say!(self, "rule-no-tile-after-capture")),
            (!board.chains).then(|| say!(self, "rule-no-chains")),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(crate) fn ask_rule(self, ask: Ask) -> String {
        let key = if ask == Ask::EVERY_ROLL { "rule-ask-always" } else { "rule-ask" };
        say!(self, key, faces = self.either(ask.faces()))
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
            Effect::Task => say!(self, "effect-task"),
        }
    }

    /// What a stop brings in: its name, and what it does.
    pub(crate) fn idea(self, idea: Idea, house: &HouseRules) -> [String; 2] {
        let (name, what) = match idea {
            Idea::Tile(tile) => (self.label(&tile.name).to_owned(), self.effect(house.in_force(tile.effect))),
            Idea::TwoPlanes => (say!(self, "tour-two-planes"), say!(self, "tour-two-planes-how")),
        };
        [say!(self, "tour-idea", name = name), what]
    }

    /// "Banana: back 6".
    pub fn legend(self, kind: &TileKind) -> String {
        self.legend_under(kind, &HouseRules::default())
    }

    /// The same, with what it does under those house rules.
    pub(crate) fn legend_under(self, kind: &TileKind, house: &HouseRules) -> String {
        say!(self, "legend", name = self.label(&kind.name), effect = self.effect(house.in_force(kind.effect)))
    }

    /// A line for each kind on the board. Ladders of one name share theirs, and so do slides.
    pub(crate) fn key_to<'a>(self, board: &'a Draft, house: &HouseRules) -> Vec<KeyLine<'a>> {
        let mut lines: Vec<KeyLine<'_>> = Vec::new();
        for kind in board.painted() {
            let Some(end) = kind.link_end() else {
                lines.push(KeyLine { kind, text: self.legend_under(kind, house), links: Vec::new() });
                continue;
            };
            let links = kind.steps.iter().map(|&step| (step, end));
            if let Some(line) = lines.iter_mut().find(|line| line.kind.is_link_like(kind)) {
                line.links.extend(links);
                line.links.sort_unstable();
            } else {
                let effect = say!(
                    self,
                    if kind.picture == Picture::Ladder { "effect-ladder" } else { "effect-slide" }
                );
                let text = say!(self, "legend", name = self.label(&kind.name), effect = effect);
                lines.push(KeyLine { kind, text, links: links.collect() });
            }
        }
        lines
    }
}

pub(crate) struct KeyLine<'a> {
    /// The first that it stands for.
    pub kind: &'a TileKind,
    pub text: String,
    /// Where each of its ladders or slides begins and ends.
    pub links: Vec<(Step, Step)>,
}

impl KeyLine<'_> {
    /// "4→14", by the cells' numbers.
    pub fn links_in_words(&self) -> Vec<String> {
        self.links.iter().map(|(from, to)| format!("{}→{}", from + 1, to + 1)).collect()
    }
}
