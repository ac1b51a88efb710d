//! The message that every page gets whenever anything has changed. It is whole in itself, so a page
//! that has missed some needs only the latest.

use super::parts::{figure, point, pose, rect, rich, rounded, sign, signs};
use crate::game::{Player, Record};
use crate::picture::signs::of_row;
use crate::picture::{Mood, Sign, Sprite};
use crate::present::{
    Caption, ChoiceCard, Choices, CloseUp, Plane, PlayerCard, Podium, PodiumStep, Presenter, Scene,
};
use crate::referee::{Awaited, View};
use crate::rules::Colour;
use crate::store::pass::Pass;
use crate::text::{say, starts_row};
use crate::web::messages as page;
use crate::web::seating::{may_play_again, moment_of, moment_of_task};

const LOG_ROWS: usize = 40;

pub(super) fn table(
    presenter: Presenter<'_>,
    view: View<'_>,
    pass: &Pass,
    beats: Vec<page::Beat>,
    may_start_next: bool,
) -> page::Table {
    let scene = presenter.scene();
    // A cause could name a file on the computer, so only the computer's own screen gives it.
    let is_paused = matches!(scene.awaited, Some(Awaited::Paused(_)));
    let trouble = if is_paused { Some("web-paused") } else { view.save_error().map(|_| "web-not-saved") };
    page::Table {
        moment: moment_of(view.game()),
        seats: scene.players.iter().map(|player| seat(presenter, view, pass, player)).collect(),
        may_rename: view.may_rename(),
        beats,
        still: still(presenter, &scene),
        is_mid_move: scene.die.shows_roll && scene.turn.is_some(),
        offer: scene.choices.map(|choices| offer(presenter, &choices)),
        task: scene.task.zip(moment_of_task(view)).map(|(task, moment)| page::Task {
            moment,
            record: task.record,
            colour: task.colour,
            face: task.portrait.name(),
            picture: task.picture.name(),
            title: rich(&task.title),
            text: task.text,
        }),
        may_finish: scene.finish.is_some(),
        trouble: trouble.map(|key| say!(presenter.language, key)),
        ending: scene.podium.map(|podium| ending(presenter, podium, may_play_again(view) && may_start_next)),
        log: log(presenter),
    }
}

pub(super) fn still(presenter: Presenter<'_>, scene: &Scene) -> page::Still {
    let caption = |it: &Caption| page::Caption {
        signs: signs(presenter.faces, &it.signs),
        title: rich(&it.title),
        detail: rich(&it.detail),
    };
    // The page has no room for a numeral beside the die, so a roll is its news until there is more.
    let bare_roll = |(colour, face): (Colour, u8)| Caption {
        signs: vec![Sign::Pilot(colour, Mood::Calm), Sign::Face(colour, face)],
        title: say!(presenter.language, "die-face", face = face).into(),
        detail: presenter.narrator().who(colour).into(),
    };
    let piece = |plane: &Plane| page::Piece {
        id: plane.piece.to_string(),
        colour: plane.piece.colour(),
        step: plane.step,
        pose: pose(plane.pose),
        pile: plane.pile.unwrap_or(1),
        is_retired: plane.is_retired,
        has_pin: plane.has_pin && !plane.is_retired,
    };
    page::Still {
        turn: scene.turn,
        lit: scene.lit,
        heading: scene.heading.as_ref().filter(|_| scene.turn.is_some()).map(|heading| rich(&heading.title)),
        pieces: scene.motion.planes.iter().map(piece).collect(),
        players: scene.players.iter().map(|card| player(presenter, scene, card)).collect(),
        news: match (&scene.news, scene.die.throw) {
            (Some(news), _) => Some(caption(&news.caption)),
            (None, Some(_)) => Some(caption(&scene.between_news)),
            (None, None) => scene.die.last_roll.map(|roll| caption(&bare_roll(roll))),
        },
        roll: scene.die.last_roll,
        told: scene.told,
    }
}

fn player(presenter: Presenter<'_>, scene: &Scene, card: &PlayerCard) -> page::Player {
    let (language, rules) = (presenter.language, presenter.game.rules());
    let own = || scene.motion.planes.iter().filter(|plane| plane.piece.colour() == card.colour);
    let marks = [
        card.is_leader.then_some(Sprite::CROWN),
        card.place.map(|_| Sprite::TROPHY),
        card.owes_turn.then_some(Sprite::SLEEP),
        card.item.or(card.mercy.map(|_| Sprite::MERCY)),
    ];
    page::Player {
        colour: card.colour,
        face: card.portrait.name(),
        // A mark on a phone is too small to hold a number.
        status: match (card.place, card.mercy.filter(|_| !card.owes_turn)) {
            (Some(place), _) => say!(language, "news-placed", place = place),
            (None, Some((failed, most))) => say!(language, "web-mercy", failed = failed, most = most),
            (None, None) => card.status.clone(),
        },
        brief: match card.mercy {
            Some((failed, most)) => format!("{failed}/{most}"),
            None if rules.board.shape.is_road() && own().count() == 1 => card.cell.unwrap_or(0).to_string(),
            None => format!("{}/{}", own().filter(|plane| plane.step == rules.goal()).count(), own().count()),
        },
        more: card.more.clone(),
        progress: rounded(card.progress),
        marks: marks.into_iter().flatten().map(Sprite::name).collect(),
    }
}

fn seat(presenter: Presenter<'_>, view: View<'_>, pass: &Pass, card: &PlayerCard) -> page::Seat {
    let (language, colour) = (presenter.language, card.colour);
    let is_open = view.is_person_here(colour);
    let is_free = is_open && !pass.seats.contains_key(&colour);
    page::Seat {
        colour,
        name: presenter.narrator().name(colour),
        face: presenter.faces.portrait(colour, Mood::Calm).name(),
        is_open,
        is_free,
        note: match view.game().seats()[colour].player {
            _ if is_free => say!(language, "web-free"),
            _ if is_open => say!(language, "web-on-phone"),
            Player::Human => say!(language, "web-elsewhere"),
            computer @ Player::Computer(_) => language.player(computer),
        },
        team: card.is_in_first_team,
    }
}

/// Every page gets the buttons, and only that seat's shows them.
fn offer(presenter: Presenter<'_>, choices: &Choices) -> page::Offer {
    let button = |card: &ChoiceCard, close_up: Option<CloseUp>| page::Button {
        act: card.button().word(),
        label: card.label.clone(),
        caption: rich(&card.caption),
        signs: signs(presenter.faces, card.picture.deed.iter().chain(&card.picture.result)),
        piece: card.piece.map(|piece| piece.to_string()),
        number: card.landing.map(|(number, _)| number),
        landing: card.landing.map(|(_, pose)| point(pose.ground)),
        tag: card.tag.map(|tag| page::Tag { colour: tag.hue.to_string(), picture: tag.shape.name() }),
        close_up: close_up.map(|it| page::CloseUp {
            focus: rect(it.focus),
            figures: it.marks.iter().map(figure).collect(),
            signs: signs(presenter.faces, &card.picture.result),
        }),
    };
    let options = choices.options.iter().zip(presenter.close_ups(&choices.options));
    page::Offer {
        seat: choices.seat,
        is_for_anyone: choices.is_for_anyone,
        may_roll: choices.roll.is_some() && choices.faces.is_empty(),
        question: rich(&choices.question),
        buttons: choices
            .faces
            .iter()
            .map(|face| button(face, None))
            .chain(options.map(|(card, close_up)| button(card, close_up)))
            .collect(),
        frames: presenter.landing_frames(&choices.options).iter().map(figure).collect(),
        rolled: choices.rolled,
        sketch: presenter.sketch(&choices.options).iter().map(figure).collect(),
    }
}

fn ending(presenter: Presenter<'_>, podium: Podium, may_play_again: bool) -> page::Ending {
    let step = |PodiumStep { place, colour, portrait, honour, wins, .. }: PodiumStep| page::Step {
        place,
        colour,
        face: portrait.name(),
        name: presenter.narrator().name(colour),
        honour,
        wins,
    };
    let Podium { winners, title, steps, .. } = podium;
    page::Ending {
        winners,
        title: rich(&title),
        podium: steps.into_iter().map(step).collect(),
        may_play_again,
    }
}

/// The last rows, the oldest first.
fn log(presenter: Presenter<'_>) -> Vec<page::Row> {
    let log = presenter.game.log();
    let mut first = log.len();
    let row = |records: &[Record]| {
        first -= records.len();
        let sign = sign(presenter.faces, of_row(presenter.game.rules(), records));
        page::Row { first, sign, text: rich(&presenter.narrator().marked_row(records)) }
    };
    let rows = log.chunk_by(|previous, record| !starts_row(previous, record));
    let newest_first: Vec<page::Row> = rows.rev().take(LOG_ROWS).map(row).collect();
    newest_first.into_iter().rev().collect()
}
