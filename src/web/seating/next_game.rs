//! The next game, as a phone picks it: a board, a preset and the players.

use super::Seating;
use super::acts::tag_of;
use crate::error::error;
use crate::game::{Player, digest};
use crate::household::{Lineup, PersonId, Pick, Sitter};
use crate::referee::{HouseholdIntent, Referee, View};
use crate::rules::{Board, Colour, Stop, builtins, starters};
use crate::store::pass::Phone;
use crate::web::request::{NextGame, Refusal};
use std::fmt;

const MOST_SAVED_BOARDS: usize = 40;

/// A board that phones can pick.
pub(in crate::web) struct Listed {
    /// It follows from the board's contents.
    pub key: String,
    pub board: Board,
}

/// Someone who can be put in the next game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::web) enum Entrant {
    Person(PersonId),
    /// Whoever has that colour now, and is nobody in the household.
    Guest(Colour),
    /// A computer player, or one more guest.
    New(Player),
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(id) => f.write_str(&id.known_as()),
            Self::Guest(colour) => write!(f, "guest {colour}"),
            Self::New(player) => write!(f, "{player}"),
        }
    }
}

impl Entrant {
    fn parse(key: &str) -> Option<Self> {
        Some(match key.split_once(' ') {
            Some(("person", id)) => Self::Person(PersonId(id.parse().ok()?)),
            Some(("guest", colour)) => Self::Guest(colour.parse().ok()?),
            Some(_) | None => Self::New(key.parse().ok()?),
        })
    }

    pub fn at(view: View<'_>, seat: Colour) -> Self {
        match (view.game().seats()[seat].player, view.person_at(seat)) {
            (Player::Human, Some(person)) => Self::Person(person.id),
            (Player::Human, None) => Self::Guest(seat),
            (computer @ Player::Computer(_), _) => Self::New(computer),
        }
    }

    pub fn is_little(self, view: View<'_>) -> bool {
        match self {
            Self::Person(id) => view.household().person(id).is_some_and(|person| person.needs.is_little),
            Self::Guest(seat) => view.has_little_one(seat),
            Self::New(_) => false,
        }
    }

    /// A guest is known only by their colour, so they keep it whoever else would like it.
    fn sitter(self, view: View<'_>) -> Option<Sitter> {
        let seat = view.game().rules().colours().iter().copied().find(|&seat| Self::at(view, seat) == self);
        Some(match self {
            Self::Person(id) => Sitter {
                name: view.household().person(id)?.name.clone(),
                colour: seat.map_or(Pick::Open, Pick::Held),
                ..Sitter::default()
            },
            Self::Guest(_) => Sitter {
                name: view.game().seats()[seat?].name.clone().unwrap_or_default(),
                colour: Pick::Chosen(seat?),
                needs: Some(view.needs_at(seat?)),
                deck: view.game().rules().house.ask.is_on().then_some(view.deck_of(seat?, 0)),
                mates: view.crew(seat?).to_vec(),
                pilot: view.pilot_at(seat?).map_or(Pick::Open, Pick::Held),
                ..Sitter::default()
            },
            Self::New(player) => {
                // One that has played with a little one has been gentle, or was meant not to be.
                let has_little_one = view.game().rules().colours().iter().any(|&it| view.has_little_one(it));
                Sitter { player, is_level_chosen: seat.is_none() || has_little_one, ..Sitter::default() }
            }
        })
    }
}

impl Seating {
    /// At the podium, and until someone moves in the game that was picked there. The next game of a network
    /// table is gathered in its lobby, by the people at the computers.
    pub(super) fn may_pick_next(&self, view: View<'_>) -> bool {
        let game = view.game();
        let is_untouched = self.starter(view).is_some() && !game.plays().iter().any(|it| it.by_person);
        (game.is_over() || is_untouched) && game.sharing().is_none()
    }

    fn starter(&self, view: View<'_>) -> Option<&Phone> {
        self.started.as_ref().filter(|(number, _)| *number == view.game_number()).map(|(_, phone)| phone)
    }

    /// The folder is read once for each podium.
    pub(super) fn list_games(&mut self, view: View<'_>) {
        if !self.may_pick_next(view) {
            self.games = Default::default();
        } else if self.games.is_empty() {
            let saved = self.folder.saved_boards().into_iter().flatten().map(|(board, _)| board);
            let given = builtins().iter().chain(starters()).map(|(_, board)| board.clone());
            let travellers = view.travellers();
            let stops = Stop::ALL.iter().filter(|&&stop| view.household().may_fly_to(stop, &travellers));
            let given = given.chain(stops.map(|stop| stop.board().clone()));
            let mut games: Vec<Listed> = Vec::new();
            for board in given.chain(saved.take(MOST_SAVED_BOARDS)).chain([view.game().rules().board.clone()])
            {
                if games.iter().all(|known| known.board != board) {
                    games.push(Listed {
                        key: hex::encode(&digest("game", &[board.to_file().as_bytes()])[..8]),
                        board,
                    });
                }
            }
            self.games = games.into();
        }
    }

    pub(super) fn start_next(
        &mut self,
        referee: &mut Referee,
        phone: &Phone,
        next: &NextGame,
        may_start_next: bool,
    ) -> Result<(), Refusal> {
        let view = referee.view();
        // Whoever has left themselves out by a slip can put that right.
        if self.starter(view) != Some(phone) {
            self.playing_seat(view, phone)?;
        }
        if !next.moment.starts_with(&tag_of(view.game())) {
            return Err(Refusal::Stale);
        }
        if !self.may_pick_next(view) || !may_start_next {
            return Err(error!(NotAvailable, "error-not-now").into());
        }
        let entrants: Vec<Entrant> = next
            .players
            .iter()
            .map(|key| Entrant::parse(key))
            .collect::<Option<_>>()
            .ok_or(Refusal::Malformed)?;
        let is_twice =
            |(index, it): (usize, &Entrant)| !matches!(it, Entrant::New(_)) && entrants[..index].contains(it);
        let board = self.games.iter().find(|game| game.key == next.game).map(|game| game.board.clone());
        let sitters: Option<Vec<Sitter>> = entrants.iter().map(|entrant| entrant.sitter(view)).collect();
        let (board, sitters) = board.zip(sitters).ok_or(Refusal::Malformed)?;
        let has_person = sitters.iter().any(|sitter| sitter.player == Player::Human);
        if !(2..=4).contains(&sitters.len()) || !has_person || entrants.iter().enumerate().any(is_twice) {
            return Err(Refusal::Malformed);
        }
        let lineup = Lineup {
            board,
            has_real_die: view.game().has_real_die(),
            is_little: false,
            together: next.together,
            // Questions stay as they were set at the computer.
            ask: Some(view.game().rules().house.ask)
                .filter(|&ask| ask != view.game().rules().board.house.ask),
            before_class: view.household().lineup.as_ref().and_then(|last| last.before_class.clone()),
            answer_seconds: view.household().lineup.as_ref().and_then(|last| last.answer_seconds),
            sitters,
        };
        referee.submit(HouseholdIntent::StartWith(Box::new(lineup), next.preset).into())?;
        self.started = Some((referee.view().game_number(), phone.clone()));
        // Another guest may have been given the colour of one who was left out.
        let is_in = |seat: Colour| entrants.contains(&Entrant::Guest(seat));
        self.pass.claims.retain(|claim| claim.name.is_some() || claim.seat.is_some_and(is_in));
        Ok(())
    }
}
