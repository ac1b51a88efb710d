//! Who is at the table, who a phone is, and what the next game could be.

use super::InBoth;
use super::parts::rich;
use crate::game::Player;
use crate::household::{Lineup, Setup};
use crate::picture::{Face, Mood, Pilot, Sprite};
use crate::present::{PlayerCard, Presenter};
use crate::referee::View;
use crate::rules::{Colour, Difficulty, HouseRules, Preset, Stop};
use crate::store::pass::{Claim, Stance};
use crate::text::{Language, say};
use crate::web::messages::{self as page, ToPage};
use crate::web::seating::{Company, Entrant, Listed, Standing};

pub(super) fn seat(
    presenter: Presenter<'_>,
    view: View<'_>,
    company: &Company,
    card: &PlayerCard,
) -> page::Seat {
    let (language, colour) = (presenter.language, card.colour);
    let (chair, seat) = (company.chairs[colour.index()], &view.game().seats()[colour]);
    let crew = view.crew(colour);
    let owner = view.owners_at(colour).first().copied().filter(|_| crew.is_empty());
    page::Seat {
        colour,
        name: presenter.narrator().name(colour),
        face: presenter.faces.portrait(colour, Mood::Calm).name(),
        is_open: chair.is_open,
        is_free: chair.is_open && (!chair.has_phone || chair.is_away),
        is_away: chair.is_away,
        is_named: seat.name.is_some() || !crew.is_empty(),
        is_crew: !crew.is_empty(),
        is_vacant: chair.is_vacant,
        may_move_here: chair.may_move_here,
        note: match seat.player {
            _ if chair.is_away => say!(language, "phones-away"),
            _ if !crew.is_empty() => say!(language, "crews-of", count = crew.len()),
            _ if chair.is_open => say!(language, if chair.has_phone { "web-on-phone" } else { "web-free" }),
            Player::Human => say!(language, "web-elsewhere"),
            computer @ Player::Computer(_) => language.player(computer),
        },
        team: card.is_in_first_team,
        owner: owner.map(|owner| owner.to_string()),
        has_present: owner.is_some_and(|it| view.household().collection(it).wrapped().next().is_some()),
    }
}

pub(super) fn relatives(company: &Company) -> Vec<page::Relative> {
    let relatives = company.people.iter().map(|person| page::Relative {
        id: person.id.0 as u32,
        name: person.name.clone(),
        portrait: person.portrait.name(),
        is_on_phone: person.is_on_phone,
    });
    relatives.collect()
}

pub(super) fn notice(language: Language, view: View<'_>, company: &Company) -> Option<page::Notice> {
    let (id, notice) = company.notice.as_ref()?;
    Some(page::Notice {
        id: *id,
        picture: notice.picture().name(),
        text: rich(&notice.words(language, view.game())),
    })
}

pub(super) fn you(view: View<'_>, standing: &Standing) -> InBoth {
    InBoth::of(|language| {
        let me = standing.own.as_ref().map(|(claim, pilot, portrait)| page::Me {
            name: claim.name.clone(),
            pilot: *pilot,
            portrait: portrait.name(),
            seat: claim.seat,
            may_rename: claim.stance != Stance::Displaced
                && !(view.household().is_locked && claim.name.is_some())
                && !(view.game().is_unfinished_network_game() && claim.seat.is_some()),
            may_return: standing.may_return,
            aside: aside(view, claim, standing).map(|key| say!(language, key)),
        });
        ToPage::You {
            seats: standing.seats.clone(),
            me,
            hangars: standing.owners.iter().map(ToString::to_string).collect(),
        }
    })
}

/// Why its person is not playing on this phone, unless they chose so.
fn aside(view: View<'_>, own: &Claim, standing: &Standing) -> Option<&'static str> {
    match (own.stance, own.seat) {
        (Stance::Displaced, _) => Some("web-displaced"),
        (_, None) if standing.sees_empty_seat => Some("web-seat-waits"),
        (_, None) => Some("web-not-in-game"),
        (_, Some(seat)) if view.game().seats()[seat].player != Player::Human => Some("web-computer-plays"),
        (Stance::Freed, _) => Some("web-freed"),
        (Stance::Holds | Stance::Waits | Stance::Left, _) => None,
    }
}

/// The preset that the game on the table has, however it was started. A little one's rules leave with her.
fn played_preset(view: View<'_>) -> Option<Preset> {
    let rules = view.game().rules();
    let is_played = |preset: &Preset| {
        let house = preset
            .on(&rules.board)
            .with_together(rules.house.together)
            .fitted(rules.board.shape, rules.colours().len());
        HouseRules { colours: rules.house.colours, first: rules.house.first, ..house } == rules.house
    };
    let has_little_one = rules.colours().iter().any(|&seat| view.has_little_one(seat));
    Preset::ALL.iter().copied().find(is_played).filter(|_| !has_little_one)
}

pub(super) fn menu(language: Language, view: View<'_>, company: &Company, games: &[Listed]) -> page::Menu {
    let (rules, played) = (view.game().rules(), played_preset(view));
    let game = |Listed { key, board }: &Listed| {
        let setup = Setup::new(view.shared_household(), Lineup { board: board.clone(), ..Lineup::default() });
        page::Game {
            key: key.clone(),
            title: language.label(&board.name).to_owned(),
            about: language.about(board),
            preset: played.filter(|_| *board == rules.board).or(setup.preset()),
            is_together: setup.house_on(board).together.is_on(),
            is_current: *board == rules.board,
            postcard: Stop::of(board).map(|stop| Sprite::postcard(stop).name()),
        }
    };
    let preset = |&preset: &Preset| page::PresetButton {
        preset,
        image: Sprite::preset(preset).name(),
        text: say!(language, &format!("preset-{preset}")),
    };
    let last = view.household().lineup.as_ref();
    // The rounds may have been given as a number, which the sheet cannot show.
    let is_together = rules.is_together() && !rules.board.house.together.is_on();
    let difficulty = last.and_then(|it| it.together).or(is_together.then_some(Difficulty::Fair));
    let mode = |together: Option<Difficulty>| {
        let (image, text) = (Sprite::mode(together).name(), language.mode(together));
        page::ModeButton { together, image, text, is_current: together == difficulty }
    };
    page::Menu {
        is_little: played == Some(Preset::Little) || last.is_some_and(|lineup| lineup.is_little),
        modes: [None].into_iter().chain(Difficulty::ALL.iter().copied().map(Some)).map(mode).collect(),
        games: games.iter().map(game).collect(),
        presets: Preset::ALL.iter().map(preset).collect(),
        entrants: entrants(language, view, company),
        playing: view
            .game()
            .rules()
            .colours()
            .iter()
            .map(|&seat| Entrant::at(view, seat).to_string())
            .collect(),
    }
}

fn entrants(language: Language, view: View<'_>, company: &Company) -> Vec<page::Entrant> {
    let entrant = |entrant: Entrant, name: String, portrait: Sprite, is_on_phone: bool| page::Entrant {
        key: entrant.to_string(),
        name,
        portrait: portrait.name(),
        is_on_phone,
        is_computer: matches!(entrant, Entrant::New(Player::Computer(_))),
        is_repeatable: matches!(entrant, Entrant::New(_)),
        is_little: entrant.is_little(view),
    };
    let mut all = Vec::new();
    for person in &company.people {
        all.push(entrant(
            Entrant::Person(person.id),
            person.name.clone(),
            person.portrait,
            person.is_on_phone,
        ));
    }
    let seated = view.game().rules().colours().iter().map(|&seat| (seat, Entrant::at(view, seat)));
    let new = Player::OFFERED.into_iter().map(|player| (Colour::Blue, Entrant::New(player)));
    for (seat, one) in seated.chain(new) {
        let chair = company.chairs[seat.index()];
        let (name, face) = match one {
            _ if all.iter().any(|known| known.key == one.to_string()) => continue,
            Entrant::New(Player::Human) => {
                (say!(language, "web-guest"), Face::Person(Pilot::usual_for(seat)))
            }
            Entrant::New(player) => (language.player(player), Face::of(player, Pilot::usual_for(seat))),
            Entrant::Person(_) | Entrant::Guest(_) => {
                let name = view.game().seats()[seat].name.clone();
                (name.unwrap_or_else(|| language.colour(seat)), view.faces().0[seat.index()])
            }
        };
        let is_on_phone = matches!(one, Entrant::Guest(_)) && chair.has_phone && !chair.is_away;
        let outfit = if let Entrant::New(_) = one { Default::default() } else { view.faces().outfit(seat) };
        all.push(entrant(one, name, face.dressed(outfit, seat, Mood::Calm), is_on_phone));
    }
    all.sort_by_key(|entrant| entrant.is_repeatable);
    all
}
