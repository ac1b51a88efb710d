//! What the gallery shows: for each picture, the files to start from and the way there.

use crate::games::*;
use Step::{Click, ClickEnding, Frames, Hover, Press, Rest, TypeInvitation, Until, UntilGone};
use eframe::egui::{Key, Modifiers};
use flying_chess::Due;

/// Controls are named by the key of their message, so one way serves both languages.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Click(&'static str),
    /// For a control that is named after a player: its label ends in one of these.
    ClickEnding(&'static [&'static str]),
    Hover(&'static str),
    Press(Modifiers, Key),
    /// Starts a host in the terminal, and types its invitation.
    TypeInvitation,
    Until(&'static str),
    UntilGone(&'static str),
    /// Lets everything come to rest.
    Rest,
    /// From here on, every frame is kept.
    Film,
    Frames(usize),
}

pub struct Scene {
    pub name: &'static str,
    /// Fills the data folder, which is the current one, and returns the window's flags.
    pub prepare: fn() -> &'static str,
    pub steps: &'static [Step],
    pub size: [f32; 2],
    pub is_large_print: bool,
    /// Drawn without any text, as a child who cannot read sees it.
    pub is_wordless: bool,
    /// The language in which it is compared with a kept picture.
    pub kept_in: Option<&'static str>,
}

pub const fn scene(name: &'static str, prepare: fn() -> &'static str, steps: &'static [Step]) -> Scene {
    Scene {
        name,
        prepare,
        steps,
        size: [1300.0, 700.0],
        is_large_print: false,
        is_wordless: false,
        kept_in: None,
    }
}

impl Scene {
    pub const fn at(self, size: [f32; 2]) -> Self {
        Self { size, ..self }
    }

    pub const fn large(self) -> Self {
        Self { is_large_print: true, ..self }
    }

    const fn wordless(self) -> Self {
        Self { is_wordless: true, ..self }
    }

    pub const fn kept(self, language: &'static str) -> Self {
        Self { kept_in: Some(language), ..self }
    }
}

pub const SMALL: [f32; 2] = [1093.0, 614.0];
pub const TALL: [f32; 2] = [700.0, 1000.0];
const TELEVISION: [f32; 2] = [1920.0, 1080.0];

const EXACT: Step = Until("odds-exact");
const ESTIMATED: Step = Until("odds-estimated");
const GAME: Step = Click("menu-game");
const VIEW: Step = Click("menu-view");
const HELP: Step = Click("menu-help");
const NEW_GAME: Step = Press(Modifiers::COMMAND, Key::N);
const GROWN_UPS: Step = Click("setup-grown-ups");
const MORE: Step = Click("setup-tab-more");
const FIGURES: Step = Click("workshop-statistics");
const ROLL: Step = Click("roll-die");
const WORKSHOP: Step = Click("menu-workshop");
const WEIGHED: Step = Until("balance-above");
const PAINTED_CLASSIC: &str = "tests/data/v2/square-board.toml";
/// Until the cards say how long each game takes.
const TIMED: Step = Until("length-minutes");

const SUM: &str = "front = '47 + 38 = ?'\nback = '85'";
const DUCKS: &str = "front = { zh = '有几只小鸭？', en = 'How many ducks?' }\nback = '7'\nchoices = ['6', '7', '8']\npicture = 'duck'\ncount = 7";
const QUIZ: &str = "front = 'Which of these carries its house on its back?'\nback = 'A snail'\nchoices = ['A frog', 'A snail', '一只背着书包的小兔子', 'A hare']";
const RIDDLE: &str = "front = '什么东西有脚却不会走？'\nback = '桌子'";
/// Until a card takes clicks.
const SETTLED: Step = Frames(60);

pub const SCENES: &[Scene] = &[
    scene("card-sum", || asked(SUM), &[SETTLED]),
    scene("card-ducks", || asked(DUCKS), &[SETTLED]).kept("zh"),
    scene("card-quiz", || asked(QUIZ), &[SETTLED, Click("card-show-me"), SETTLED]),
    scene("card-riddle", || asked(RIDDLE), &[SETTLED, Click("card-turn"), SETTLED]),
    scene("card-large", || asked(SUM), &[SETTLED]).at(SMALL).large(),
    scene("card-list", brought_list, &[Rest]),
    scene("card-decks", pupils, &[GAME, Click("page-decks")]),
    scene("card-misses", pupils, &[GAME, Click("page-misses")]),
    scene("card-questions", pupils, &[NEW_GAME, GROWN_UPS, Click("setup-tab-questions")]),
    scene("card-crews", pupils, &[NEW_GAME, GROWN_UPS, Click("setup-tab-crews")]),
    scene("card-class", pupils, &[NEW_GAME, TIMED]),
    scene("table-snakes", snakes, &[EXACT]),
    scene("table-first-start", first_start, &[]).kept("zh"),
    scene("table-free", free, &[EXACT]).kept("en"),
    scene("table-lucky", || after_rolls("lucky", 2, 20), &[EXACT]),
    scene("table-sprint", || after_rolls("sprint", 4, 40), &[ESTIMATED]).kept("en"),
    scene("table-ring", || after_rolls("ring", 4, 150), &[ESTIMATED]),
    scene("table-classic", classic, &[ESTIMATED]).kept("zh"),
    scene("table-party", || after_rolls("party", 2, 30), &[EXACT]),
    scene("table-teams", teams, &[]),
    scene("table-ladders", ladders, &[EXACT]).kept("zh"),
    scene("wordless-free", || played("free", "2 2 6 2 4 6 6 1 4 4 5 2 6 5"), &[EXACT]).wordless(),
    scene("wordless-classic", classic, &[ESTIMATED]).wordless(),
    scene("size-small", free, &[EXACT]).at(SMALL),
    scene("size-small-classic", classic, &[ESTIMATED]).at(SMALL),
    scene("size-tall", free, &[EXACT]).at(TALL).kept("zh"),
    scene("size-tall-classic", classic, &[ESTIMATED]).at(TALL),
    scene("size-tall-new-game", first_start, &[NEW_GAME, TIMED]).at(TALL),
    scene("size-tall-workshop", birthday_on_bench, &[NEW_GAME, GROWN_UPS, MORE, WORKSHOP]).at(TALL),
    scene("size-television", free, &[EXACT, Click("menu-board-only")]).at(TELEVISION),
    scene("size-television-classic", classic, &[ESTIMATED, Click("menu-board-only")]).at(TELEVISION),
    scene("large-free", free, &[EXACT]).large().kept("zh"),
    scene("large-classic", classic, &[]).large(),
    scene("large-small-choice", || played("party", "6 1"), &[EXACT, Click("remote-use")]).at(SMALL).large(),
    scene("large-tall-teams", teams, &[]).at(TALL).large(),
    scene("large-win", || finished("party", 4), &[]).at(SMALL).large(),
    scene("large-new-game", first_start, &[NEW_GAME, TIMED]).large(),
    scene("table-rough-odds", rough, &[Click("menu-hint"), Until("prompt-hint-rough")]),
    scene(
        "table-real-die",
        first_start,
        &[NEW_GAME, GROWN_UPS, MORE, Click("setup-real-die"), Click("setup-start"), EXACT],
    ),
    scene("table-not-saved", blocked_folder, &[EXACT]),
    scene(
        "choice-swap-hint",
        || played("free", "2 2 6 1 6 1 6 2"),
        &[EXACT, Click("menu-hint"), Until("prompt-hint")],
    )
    .kept("en"),
    scene("choice-swap", || played("free", "2 2 6 1 6 1 6 2"), &[EXACT, Hover("offer-swap")]),
    scene("choice-wheel", || played("lucky", "6"), &[EXACT]),
    scene("choice-piece", || until_due("classic", 4, Due::Piece), &[ESTIMATED]),
    scene("choice-crowded", crowded, &[]),
    scene("wordless-crowded", crowded, &[]).wordless(),
    scene("large-choice", crowded, &[]).large(),
    scene("large-television", crowded, &[Click("menu-board-only")]).at(TELEVISION).large(),
    scene("size-half-screen", crowded, &[]).at([960.0, 1040.0]),
    scene("large-half-screen", crowded, &[]).at([960.0, 1040.0]).large(),
    scene("choice-wheel-leading", || played("lucky", "3 2 3"), &[]),
    scene("choice-target", || until_due("lucky", 4, Due::Target), &[ESTIMATED]),
    scene("choice-remote", || played("party", "6 1"), &[EXACT, Click("remote-use")]).kept("zh"),
    scene("win", won, &[EXACT]).kept("en"),
    scene("win-classic", || finished("classic", 4), &[]),
    scene("replay", free, &[Press(Modifiers::COMMAND, Key::R), Click("replay-forward"), Rest, EXACT])
        .kept("zh"),
    scene("menu-game", free, &[EXACT, GAME]),
    scene("menu-view", free, &[EXACT, VIEW]),
    scene("menu-help", free, &[EXACT, HELP]),
    scene("new-game", first_start, &[NEW_GAME, TIMED]).kept("zh"),
    scene("new-game-family", little_family, &[NEW_GAME, TIMED, Click("mode-fair"), Rest]).kept("en"),
    scene("new-game-small", little_family, &[NEW_GAME, TIMED, Click("setup-one-more")]).at(SMALL),
    scene("new-game-smallest", little_family, &[NEW_GAME, TIMED]).at([650.0, 350.0]),
    scene("new-game-locked", locked_family, &[NEW_GAME, TIMED, GROWN_UPS, Frames(3)]),
    scene("wordless-new-game", little_family, &[NEW_GAME, TIMED]).wordless(),
    scene("new-game-names", little_family, &[NEW_GAME, GROWN_UPS]),
    scene("new-game-seat", family, &[NEW_GAME, GROWN_UPS, ClickEnding(&["绿方的头像", "Green's picture"])]),
    scene("new-game-rules", little_family, &[NEW_GAME, GROWN_UPS, Click("setup-tab-rules")]).kept("zh"),
    scene("new-game-more", family, &[NEW_GAME, GROWN_UPS, MORE]),
    scene("new-game-even", family, &[NEW_GAME, GROWN_UPS, Click("setup-tab-even"), Until("even-note")]),
    scene("together-morning", || together("free", "", "2 2 2"), &[]),
    scene("together-towing", || together("free", "red:97,green:60,yellow:80", "3 1 1 1 1 1 1 2 1"), &[])
        .kept("zh"),
    scene("together-classic", || together("classic", "red:54,green:20", "3 1 1"), &[]),
    scene("together-small", || together("lucky", "red:98", "1 1 1"), &[]).at(SMALL).large(),
    scene("together-tall", || together("classic", "red:54", "3 1 1"), &[]).at(TALL),
    scene("together-home", || together("lucky", "red:98,green:98,yellow:98", "1 1 1"), &[]).kept("en"),
    scene("together-night", || together("lucky", "", "1 1 1 1 1 1 1 1 1 1 1 1 3 3 3"), &[]),
    scene(
        "counting",
        counting_family,
        &[
            ROLL,
            Rest,
            Press(Modifiers::NONE, Key::Enter),
            Rest,
            Press(Modifiers::NONE, Key::Enter),
            Rest,
            Press(Modifiers::NONE, Key::Enter),
        ],
    ),
    scene("family-mercy", family_waiting, &[]),
    scene("family-places", family_placed, &[]),
    scene("family-win", family_winning, &[Click("roll-die"), Rest, Rest]),
    scene(
        "family-page",
        family_winning,
        &[Click("roll-die"), Rest, Rest, VIEW, Click("page-records"), ClickEnding(&["小梅"])],
    ),
    scene(
        "choice-piece-hint",
        || until_due("classic", 4, Due::Piece),
        &[ESTIMATED, Click("menu-hint"), Until("prompt-hint")],
    ),
    scene(
        "dialog-review-classic",
        || finished("classic", 4),
        &[Click("page-review"), Until("review-story-note")],
    ),
    scene(
        "dialog-review-figures",
        won,
        &[
            EXACT,
            Click("page-review"),
            Until("review-story-note"),
            Rest,
            Click("review-figures"),
            Until("review-note"),
        ],
    ),
    scene("workshop-starts", first_start, &[NEW_GAME, GROWN_UPS, MORE, WORKSHOP]),
    scene("workshop-tasks", birthday_on_bench, &[NEW_GAME, GROWN_UPS, MORE, WORKSHOP, FIGURES, WEIGHED])
        .kept("en"),
    scene("workshop-small", birthday_on_bench, &[NEW_GAME, GROWN_UPS, MORE, WORKSHOP, Rest])
        .at([870.0, 500.0]),
    scene(
        "workshop-ladders",
        || on_bench("src/rules/starters/ladders.toml"),
        &[NEW_GAME, GROWN_UPS, MORE, WORKSHOP, FIGURES, WEIGHED],
    ),
    scene(
        "workshop-square",
        || on_bench(PAINTED_CLASSIC),
        &[NEW_GAME, GROWN_UPS, MORE, WORKSHOP, FIGURES, WEIGHED],
    )
    .kept("zh"),
    scene(
        "workshop-board",
        birthday_on_bench,
        &[NEW_GAME, GROWN_UPS, MORE, WORKSHOP, FIGURES, WEIGHED, Click("workshop-board")],
    ),
    scene(
        "workshop-rules",
        birthday_on_bench,
        &[NEW_GAME, GROWN_UPS, MORE, WORKSHOP, FIGURES, WEIGHED, Click("workshop-rules")],
    ),
    scene("task-birthday", || played("birthday", "1 2 3"), &[Until("task-done")]).kept("zh"),
    scene("task-sum", || played("times-tables", "4"), &[Until("task-done")]).at(SMALL).large(),
    scene("table-climbing", || after_rolls("ladders", 2, 12), &[EXACT]).kept("en"),
    scene("network-new-game", first_start, &[NEW_GAME, GROWN_UPS, MORE, Click("setup-title-hosting")]),
    scene(
        "network-lobby",
        first_start,
        &[NEW_GAME, GROWN_UPS, MORE, Click("setup-title-hosting"), Click("setup-host")],
    ),
    scene(
        "network-lobby-unreached",
        first_start,
        &[
            NEW_GAME,
            GROWN_UPS,
            MORE,
            Click("setup-title-hosting"),
            Click("setup-host"),
            Rest,
            Rest,
            Rest,
            Rest,
            Rest,
            Until("net-unreached"),
        ],
    ),
    scene("network-join", first_start, &[GAME, Click("menu-join")]),
    scene("network-join-refused", first_start, &[GAME, Click("menu-join"), Click("join-go")]),
    scene(
        "network-joined",
        first_start,
        &[GAME, Click("menu-join"), TypeInvitation, Click("join-go"), Until("join-waiting"), Frames(3)],
    ),
    scene("network-guest-missing", interrupted_host, &[]),
    scene("network-stopped", interrupted, &[]).kept("en"),
    scene("dialog-players", free, &[EXACT, GAME, Click("page-players")]).kept("zh"),
    scene("dialog-settings", free, &[EXACT, VIEW, Click("page-settings")]),
    scene("dialog-phones", free, &[EXACT, Click("page-phones")]),
    scene("dialog-recent", recent, &[EXACT, GAME, Click("page-recent"), UntilGone("working")]),
    scene("dialog-review", won, &[EXACT, Click("page-review"), Until("review-story-note")]).kept("en"),
    scene("dialog-dice", won, &[EXACT, VIEW, Click("page-dice")]),
    scene(
        "family-rename",
        family,
        &[VIEW, Click("page-records"), ClickEnding(&["小梅"]), Click("records-rename")],
    ),
    scene("family-records", family, &[VIEW, Click("page-records")]),
    scene("dialog-records", won, &[EXACT, VIEW, Click("page-records")]),
    scene("dialog-how-to-play", free, &[EXACT, HELP, Click("page-how-to-play")]),
    scene("dialog-shortcuts", free, &[EXACT, HELP, Click("page-shortcuts")]),
    scene("dialog-about", free, &[EXACT, HELP, Click("page-about")]),
    scene("dialog-file", free, &[EXACT, Press(Modifiers::COMMAND, Key::S), Until("file-type-path")]),
    scene("dialog-quit", interrupted_host, &[GAME, Click("menu-quit"), Until("confirm-cut-off")]),
    scene("dialog-settings-slip", mistyped_settings, &[EXACT]),
    scene(
        "table-records-trouble",
        newer_records,
        &[Click("close"), EXACT, Click("roll-die"), Rest, Until("not-counted")],
    ),
    scene("dialog-error", || "missing.fxq", &[EXACT]),
];
