//! The message that every page gets whenever anything has changed. It is whole in itself, so a page
//! that has missed some needs only the latest.

use super::board::SKY;
use super::hangar::keepsake;
use super::parts::{figure, point, pose, rect, rich, rounded, sign, signs};
use super::{cards, people};
use crate::engine::Action;
use crate::game::{Decision, Record};
use crate::picture::signs::of_row;
use crate::picture::{Kind, Mood, Sign, Sprite};
use crate::present::{
    Button, Caption, ChoiceCard, Choices, CountCard, Mark, Plane, PlayerCard, Podium, PodiumGift, PodiumStep,
    Presenter, Scene, Sky,
};
use crate::referee::{Awaited, Hint, View};
use crate::rules::Colour;
use crate::text::{say, starts_row};
use crate::web::messages as page;
use crate::web::seating::{Company, Listed, moment_of, moment_of_card, moment_of_task};

const LOG_ROWS: usize = 40;

pub(super) fn table(
    presenter: Presenter<'_>,
    view: View<'_>,
    company: &Company,
    games: &[Listed],
    beats: Vec<page::Beat>,
) -> page::Table {
    let scene = presenter.scene();
    // A cause could name a file on the computer, so only the computer's own screen gives it.
    let is_paused = matches!(scene.awaited, Some(Awaited::Paused(_)));
    let trouble = if is_paused { Some("web-paused") } else { view.save_error().map(|_| "web-not-saved") };
    page::Table {
        moment: moment_of(view.game()),
        seats: scene.players.iter().map(|player| people::seat(presenter, view, company, player)).collect(),
        may_rename: view.may_rename(),
        beats,
        still: still(presenter, &scene),
        is_mid_move: scene.die.shows_roll && scene.turn.is_some(),
        offer: scene.choices.map(|choices| offer(presenter, view, company, &choices)),
        task: scene.task.zip(moment_of_task(view)).map(|(task, moment)| cards::task(task, moment)),
        card: scene.question.zip(moment_of_card(view)).map(|(card, moment)| cards::question(card, moment)),
        count: scene.count.as_ref().map(|card| count(presenter, card)),
        may_finish: scene.finish.is_some(),
        trouble: trouble.map(|key| say!(presenter.language, key)),
        ending: scene.podium.map(|podium| ending(presenter, podium, company.may_pick_next)),
        log: log(presenter),
        people: people::relatives(company),
        notice: people::notice(presenter.language, view, company),
        swaps: company.swaps.clone(),
        undoer: company.undoer,
        only_for: company.only_for.clone(),
        menu: company.may_pick_next.then(|| people::menu(presenter.language, view, company, games)),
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
    let at_rest =
        |marks: &[Mark]| marks.iter().filter(|_| presenter.timeline.is_still()).map(figure).collect();
    page::Still {
        turn: scene.turn,
        lit: scene.lit,
        heading: scene.heading.as_ref().filter(|_| scene.turn.is_some()).map(|heading| rich(&heading.title)),
        pieces: scene.motion.planes.iter().map(piece).collect(),
        players: scene.players.iter().map(|card| player(presenter, scene, card)).collect(),
        news: match (&scene.news, scene.die.throw) {
            (Some(news), _) => Some(caption(&news.caption)),
            (None, Some(_)) => Some(caption(&scene.between_news)),
            (None, None) if scene.count.is_some() || presenter.idea_caption().is_some() => {
                Some(caption(&scene.between_news))
            }
            (None, None) => scene.die.last_roll.map(|roll| caption(&bare_roll(roll))),
        },
        roll: scene.die.last_roll,
        told: scene.told,
        sky: scene.sky.as_ref().map(|it| sky(presenter, it)),
        marks: at_rest(&scene.motion.over),
        marks_under: at_rest(&scene.motion.under),
    }
}

fn sky(presenter: Presenter<'_>, sky: &Sky) -> page::Sky {
    page::Sky {
        strip: rect(SKY),
        colours: sky.colours().map(|colour| colour.to_string()),
        backdrop: sky.over(presenter.look.backdrop).map(|colour| colour.to_string()),
        figures: sky.marks(SKY).iter().map(figure).collect(),
        sun: figure(&sky.sun(SKY).into()),
        rounds_left: sky.rounds_left,
        text: sky.text.clone(),
    }
}

fn count(presenter: Presenter<'_>, card: &CountCard) -> page::Count {
    let map = presenter.placer.map;
    page::Count {
        record: card.record,
        seat: card.seat,
        route: (0..=map.goal()).map(|step| point(map.centre(card.route, step))).collect(),
        next: card.next.unsigned_abs().into(),
        counted: card.counted.iter().map(|&(number, place)| (number, point(place))).collect(),
        number: card.number,
        cells: card.cells,
        label: card.one_more().picture_and_label(presenter.language).1,
        one_more: card.one_more().word(),
        all: card.all().word(),
    }
}

fn player(presenter: Presenter<'_>, scene: &Scene, card: &PlayerCard) -> page::Player {
    let (language, rules) = (presenter.language, presenter.game.rules());
    let own = || scene.motion.planes.iter().filter(|plane| plane.piece.colour() == card.colour);
    let outfit = presenter.faces.outfit(card.colour);
    let marks = [
        card.is_leader.then_some(Sprite::CROWN),
        card.place.map(|_| Sprite::TROPHY),
        card.owes_turn.then_some(Sprite::SLEEP),
        card.item.map(Sprite::item).or(card.mercy.map(|_| Sprite::MERCY)),
        card.is_missing.then_some(Sprite::UNPLUGGED),
    ];
    page::Player {
        colour: card.colour,
        face: card.portrait.name(),
        // A mark on a phone is too small to hold a number.
        status: match (card.place, card.mercy.filter(|_| !card.owes_turn && !card.is_missing)) {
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
        wins: card.wins,
        plane: outfit.worn(Kind::Plane).map(|_| outfit.plane(card.colour).name()),
        pip: outfit.worn(Kind::Die).map(|die| die.motif().name()),
        item: card.item.map(|item| page::LegendLine {
            picture: Sprite::item(item).name(),
            text: say!(language, &format!("web-item-{item}")),
        }),
    }
}

/// Every page gets the buttons, and only that seat's shows them.
fn offer(presenter: Presenter<'_>, view: View<'_>, company: &Company, choices: &Choices) -> page::Offer {
    let (language, narrator) = (presenter.language, presenter.narrator());
    let button = |card: &ChoiceCard| page::Button {
        act: card.button().word(),
        label: card.label.clone(),
        caption: rich(&card.caption),
        signs: signs(presenter.faces, card.picture.deed.iter().chain(&card.picture.result)),
        piece: card.piece.map(|piece| piece.to_string()),
        number: card.landing.map(|(number, _)| number),
        landing: card.landing.map(|(_, pose)| point(pose.ground)),
        tag: card.tag.map(|tag| page::Tag { colour: tag.hue.to_string(), picture: tag.shape.name() }),
        is_remote: matches!(card.decision, Decision::Act(Action::Remote(_))),
        way: presenter.whole_way(card).iter().map(figure).collect(),
        endings: presenter.endings(card).into_iter().map(point).collect(),
    };
    let coming = || page::Hint { act: None, reason: rich(&say!(language, "web-hint-coming").into()) };
    let hint = choices.advice.map(|advice| page::Hint {
        act: Some(Button::Play(advice.best).word()),
        reason: rich(&narrator.reason(advice.reason)),
    });
    let stand_in_label = || rich(&say!(language, "web-stand-in", who = narrator.who(choices.seat)).into());
    page::Offer {
        seat: choices.seat,
        is_for_anyone: choices.is_for_anyone,
        may_roll: choices.roll.is_some() && choices.faces.is_empty(),
        question: rich(&choices.question),
        buttons: choices
            .faces
            .iter()
            .chain(&choices.options)
            .map(button)
            .chain(super::cards::answers(view, language))
            .collect(),
        rolled: choices.rolled,
        may_hint: view.may_advise() && view.person_decides() && view.game().position().has_choice(),
        hint: hint.or_else(|| (view.hint() == Hint::Coming).then(coming)),
        stand_in_label: presenter.away[choices.seat.index()].then(stand_in_label),
        stand_in: company.stand_in,
    }
}

fn ending(presenter: Presenter<'_>, podium: Podium, may_play_again: bool) -> page::Ending {
    let gift = |it: PodiumGift| page::Gift {
        owner: it.owner.to_string(),
        wrapped: it.wrapped.map(|present| present.word()),
        keepsake: keepsake(it.keepsake),
    };
    let step = |PodiumStep { place, colour, portrait, honour, wins, gifts, .. }: PodiumStep| page::Step {
        place,
        colour,
        face: portrait.name(),
        name: presenter.narrator().name(colour),
        honour,
        wins,
        gifts: gifts.into_iter().map(gift).collect(),
    };
    let Podium { finale, winners, title, steps, postcard, scenery, next_stop, .. } = podium;
    let fly_on = Button::FlyOn.picture_and_label(presenter.language).1;
    page::Ending {
        finale,
        winners,
        title: rich(&title),
        podium: steps.into_iter().map(step).collect(),
        may_play_again,
        postcard: postcard.map(keepsake),
        scenery: scenery.map(Sprite::name),
        next_stop: next_stop.map(|stop| page::Keepsake { image: stop.picture.name(), name: fly_on }),
    }
}

/// The last rows, the oldest first.
fn log(presenter: Presenter<'_>) -> Vec<page::Row> {
    let log = &presenter.game.log()[..presenter.timeline.told()];
    let mut first = log.len();
    let row = |records: &[Record]| {
        first -= records.len();
        let sign = sign(presenter.faces, of_row(presenter.game.rules(), records));
        page::Row { first, sign, text: rich(&presenter.narrator_of(records).marked_row(records)) }
    };
    let rows = log.chunk_by(|previous, record| !starts_row(previous, record));
    let newest_first: Vec<page::Row> = rows.rev().take(LOG_ROWS).map(row).collect();
    newest_first.into_iter().rev().collect()
}
