//! Changes to the household's file. Each touches only its own rows, so no program undoes another's.

use super::Sql;
use super::read::{EVENING_BREAK_SECONDS, Reader, seat_key};
use crate::game::{Game, Player};
use crate::household::{
    Deed, Evening, Finisher, GameResult, Lineup, Member, Needs, Occupant, Owner, PersonId, RuleChanges,
    Score, Setup, Sitter,
};
use crate::picture::Pilot;
use crate::rules::{Colour, Difficulty, Label, MAX_NAME, builtins, likeness, typed_text};
use rusqlite::{Connection, OptionalExtension, Params, params};
use std::collections::BTreeMap;

pub(crate) struct Writer<'a>(pub(super) &'a Connection);

impl Writer<'_> {
    pub fn reader(&self) -> Reader<'_> {
        Reader(self.0)
    }

    pub(super) fn run(&self, statement: &str, values: impl Params) -> Sql<usize> {
        self.0.prepare_cached(statement)?.execute(values)
    }

    /// The person of that name. If there is none yet, they get that pilot and colour.
    pub fn meet(&self, name: &str, pilot: Pilot, colour: Colour) -> Sql<PersonId> {
        let statement =
            "INSERT INTO people (name, likeness, pilot, colour, is_offered) VALUES (?, ?, ?, ?, FALSE)
            ON CONFLICT DO UPDATE SET name = name RETURNING id";
        self.0
            .query_row(statement, (name, likeness(name), pilot.word(), colour.word()), |row| row.get(0))
            .map(PersonId)
    }

    /// They have sat down at this computer, so New game offers them first.
    pub fn offer(&self, PersonId(id): PersonId) -> Sql<()> {
        let statement = "UPDATE people SET is_offered = TRUE, last_seated = (SELECT max(last_seated) + 1 FROM people) WHERE id = ?";
        self.run(statement, [id]).map(drop)
    }

    pub fn stop_offering(&self, PersonId(id): PersonId) -> Sql<()> {
        self.run("UPDATE people SET is_offered = FALSE WHERE id = ?", [id]).map(drop)
    }

    /// Changes whichever is given.
    pub fn dress(&self, PersonId(id): PersonId, pilot: Option<Pilot>, colour: Option<Colour>) -> Sql<()> {
        let statement =
            "UPDATE people SET pilot = coalesce(?, pilot), colour = coalesce(?, colour) WHERE id = ?";
        self.run(statement, (pilot.map(Pilot::word), colour.map(Colour::word), id)).map(drop)
    }

    /// False if someone else has that name.
    pub fn rename(&self, id: PersonId, name: &str) -> Sql<bool> {
        if let Some(other) = self.reader().household()?.named(name).filter(|other| other.id != id) {
            if other.is_listed() {
                return Ok(false);
            }
            // Nobody can see them, so they must not be in the way.
            self.join(other.id, id)?;
        }
        self.run("INSERT OR REPLACE INTO former_names SELECT likeness, id FROM people WHERE id = ?", [id.0])?;
        self.run("UPDATE people SET name = ?, likeness = ? WHERE id = ?", (name, likeness(name), id.0))?;
        Ok(true)
    }

    pub fn note_seat(&self, game: &Game, colour: Colour, occupant: Occupant) -> Sql<()> {
        let (game, colour, likeness) = seat_key(game, colour);
        let Occupant { person, pilot, needs: Needs { is_little, counts } } = occupant;
        let values = (game, colour, likeness, person.map(|id| id.0), pilot.word(), is_little, counts);
        self.run("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, NULL)", values).map(drop)
    }

    pub fn set_needs(&self, PersonId(id): PersonId, Needs { is_little, counts }: Needs) -> Sql<()> {
        self.run("UPDATE people SET is_little = ?, counts = ? WHERE id = ?", (is_little, counts, id))
            .map(drop)
    }

    pub fn lock(&self, is_on: bool) -> Sql<()> {
        self.run("UPDATE child_lock SET is_on = ?", [is_on]).map(drop)
    }

    /// Makes a draft the household's line-up, with its new people and its rules.
    pub fn keep_setup(&self, setup: &Setup) -> Sql<()> {
        setup.family_behind_class().iter().try_for_each(|family| self.keep_setup(family))?;
        // Someone who was named or ticked, and then sat this game out, is still remembered.
        for sitter in &setup.bench {
            let colour = sitter.colour.value().unwrap_or(Colour::Red);
            self.keep_person(sitter, sitter.pilot.value().unwrap_or(Pilot::usual_for(colour)), colour)?;
        }
        setup.forgotten.iter().try_for_each(|&id| self.stop_offering(id))?;
        for (game, changes) in &setup.changed_rules {
            self.keep_house_rules(game, changes)?;
        }
        let builtin = builtins().iter().find(|(_, known)| known == setup.board());
        let board = builtin.map_or_else(|| setup.board().to_file(), |(name, _)| (*name).to_owned());
        self.0.execute_batch(&format!(
            "DELETE FROM lineup; DELETE FROM class_sitters; DELETE FROM {}",
            sitters_table(setup)
        ))?;
        let Lineup { has_real_die, is_little, together, ask, answer_seconds, .. } = setup.lineup;
        let (together, ask) = (together.map(Difficulty::word), ask.map(|ask| ask.to_string()));
        let values = (board, has_real_die, is_little, together, ask, answer_seconds);
        self.run("INSERT INTO lineup VALUES (?, ?, ?, ?, ?, ?)", values)?;
        // Newcomers stand in the row of faces in the order in which they are met.
        let seated = setup.sitters().iter().zip(setup.pilots()).zip(setup.colours());
        let people = seated.map(|((sitter, pilot), colour)| self.keep_person(sitter, pilot, colour));
        let people: Vec<Option<PersonId>> = people.collect::<Sql<_>>()?;
        self.keep_crews(setup)?;
        people
            .into_iter()
            .enumerate()
            .rev()
            .try_for_each(|(seat, person)| self.keep_sitter(setup, seat, person))
    }

    pub(super) fn keep_house_rules(&self, game: &str, changes: &RuleChanges) -> Sql<()> {
        let changes = serde_json::json!(changes).to_string();
        self.run("INSERT OR REPLACE INTO house_rules VALUES (?, ?)", (game, changes)).map(drop)
    }

    /// None for a guest or a computer.
    fn keep_person(&self, sitter: &Sitter, pilot: Pilot, colour: Colour) -> Sql<Option<PersonId>> {
        let name = typed_text(&sitter.name, MAX_NAME).ok().filter(|_| sitter.player == Player::Human);
        let Some(id) = name.map(|name| self.meet(&name, pilot, colour)).transpose()? else { return Ok(None) };
        sitter.was_guest.iter().try_for_each(|&pilot| self.inherit(pilot, id))?;
        self.offer(id)?;
        self.dress(id, sitter.pilot.chosen(), sitter.colour.chosen())?;
        sitter.needs.iter().try_for_each(|&needs| self.set_needs(id, needs))?;
        sitter.deck.iter().try_for_each(|deck| self.set_deck(id, deck))?;
        let statement = "UPDATE people SET head_starts = json_patch(head_starts, ?) WHERE id = ?";
        self.run(statement, (serde_json::json!(sitter.head_starts).to_string(), id.0))?;
        Ok(Some(id))
    }

    fn keep_sitter(&self, setup: &Setup, seat: usize, person: Option<PersonId>) -> Sql<()> {
        let (sitter, colour) = (&setup.sitters()[seat], setup.colours()[seat]);
        person.iter().try_for_each(|&id| self.offer(id))?;
        // Someone of the family has a deck of their own.
        let kept = |mate: &Member| Member {
            deck: mate.class.as_ref().and(mate.deck.clone()),
            is_little: None,
            ..mate.clone()
        };
        let mates: Vec<Member> = sitter.mates.iter().map(kept).collect();
        let guests_own: BTreeMap<_, _> =
            sitter.head_starts.iter().filter(|(_, step)| person.is_none() && step.is_some()).collect();
        let guests_needs = sitter.needs.filter(|_| person.is_none()).unwrap_or_default();
        let values = params![
            seat as i64,
            sitter.name.trim(),
            person.map(|id| id.0),
            sitter.player.to_string(),
            sitter.pilot.value().filter(|_| person.is_none()).map(Pilot::word),
            (person.is_some() || sitter.colour.value().is_some()).then_some(colour.word()),
            sitter.starts,
            serde_json::json!(guests_own).to_string(),
            guests_needs.is_little,
            guests_needs.counts,
            sitter.deck.as_ref().filter(|_| person.is_none()),
            serde_json::json!(mates).to_string(),
        ];
        self.run(
            &format!("INSERT INTO {} VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", sitters_table(setup)),
            values,
        )
        .map(drop)
    }

    /// A game counts once. If it ends again within its evening, the new end takes the place of the old.
    pub fn record(&self, result: &GameResult) -> Sql<()> {
        let game = result.game.cast_signed();
        self.end_past_evenings()?;
        let people = result.finishers.iter().map(|it| self.person_of(it)).collect::<Sql<Vec<_>>>()?;
        // Someone may have sat down while the file was out of reach, and have had no id until now.
        let [company, winners] = [result.company.clone(), result.winners.join("\n")].map(|players| {
            let known = result.finishers.iter().zip(&people).filter_map(|(it, id)| Some((&it.who, (*id)?)));
            known.fold(players, |players, (who, id)| Evening::replacing(&players, who, id))
        });
        self.run("INSERT OR REPLACE INTO evenings VALUES (?, ?, ?, unixepoch())", (company, game, winners))?;
        for (finisher, &person) in result.finishers.iter().zip(&people) {
            let owner = person.map_or(Owner::Guest(finisher.occupant.pilot), Owner::Person);
            self.reward(owner, result.game, &result.snapshot)?;
        }
        if !self.mark_counted(result.game)? && !self.uncount(game)? {
            return Ok(());
        }
        for (finisher, person) in result.finishers.iter().zip(people) {
            let score = Score { games: 1, wins: finisher.has_won.into() };
            let fresh = (game, finisher.colour.word(), person.map(|id| id.0), score.wins);
            self.run("INSERT INTO fresh_results VALUES (?, ?, ?, ?, unixepoch())", fresh)?;
            let Some(id) = person else {
                self.add_to_guest(finisher.colour, score)?;
                continue;
            };
            for deed in self.reader().person(id)?.new_deeds(&result.board, finisher) {
                self.add_first(id, deed, &result.board, result.game, None)?;
            }
            self.add_to_person(id, score)?;
        }
        Ok(())
    }

    /// None for a guest.
    fn person_of(&self, finisher: &Finisher) -> Sql<Option<PersonId>> {
        let Some(name) = &finisher.name else { return Ok(finisher.occupant.person) };
        let known = match finisher.occupant.person {
            // They may have been joined to someone else since they sat down.
            Some(id) if self.reader().person(id).optional()?.is_none() => {
                self.reader().formerly_named(name)?
            }
            known => known,
        };
        known.map_or_else(|| self.meet(name, finisher.occupant.pilot, finisher.colour), Ok).map(Some)
    }

    /// Takes back what that game added to the records. False if it is too long ago to know.
    fn uncount(&self, game: i64) -> Sql<bool> {
        for statement in [
            "UPDATE people SET games = games - 1, wins = people.wins - fresh.wins FROM fresh_results AS fresh
                WHERE game = ? AND person = id",
            "UPDATE guests SET games = games - 1, wins = guests.wins - fresh.wins FROM fresh_results AS fresh
                WHERE game = ? AND person IS NULL AND fresh.colour = guests.colour",
            "DELETE FROM firsts WHERE (game, person) IN (SELECT game, person FROM fresh_results WHERE game = ?)",
        ] {
            self.run(statement, [game])?;
        }
        Ok(self.run("DELETE FROM fresh_results WHERE game = ?", [game])? > 0)
    }

    /// False if it was counted already.
    pub(super) fn mark_counted(&self, game: u64) -> Sql<bool> {
        Ok(self.run("INSERT OR IGNORE INTO counted VALUES (?)", [game.cast_signed()])? > 0)
    }

    pub(super) fn add_to_person(&self, PersonId(id): PersonId, Score { games, wins }: Score) -> Sql<()> {
        self.run("UPDATE people SET games = games + ?, wins = wins + ? WHERE id = ?", (games, wins, id))
            .map(drop)
    }

    pub(super) fn add_to_guest(&self, colour: Colour, Score { games, wins }: Score) -> Sql<()> {
        let statement = "INSERT INTO guests VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET games = games + ?2, wins = wins + ?3";
        self.run(statement, (colour.word(), games, wins)).map(drop)
    }

    /// Without a `time`, it is now. Of two alike, the earlier is kept.
    pub(super) fn add_first(
        &self,
        id: PersonId,
        deed: Deed,
        board: &Label,
        game: u64,
        time: Option<i64>,
    ) -> Sql<()> {
        let statement = "INSERT INTO firsts VALUES (?, ?, ?, ?, ?, coalesce(?, unixepoch()))
            ON CONFLICT DO UPDATE SET game = excluded.game, time = excluded.time WHERE excluded.time < time";
        self.run(statement, (id.0, deed.word(), &board.zh, &board.en, game.cast_signed(), time)).map(drop)
    }

    fn end_past_evenings(&self) -> Sql<()> {
        let statement = "DELETE FROM evenings WHERE company IN
            (SELECT company FROM evenings GROUP BY company HAVING max(time) <= unixepoch() - ?)";
        self.run(statement, [EVENING_BREAK_SECONDS])?;
        self.run("DELETE FROM fresh_results WHERE time <= unixepoch() - ?", [EVENING_BREAK_SECONDS]).map(drop)
    }

    /// For a win that has been undone.
    pub fn take_back(&self, game: u64) -> Sql<()> {
        let game = game.cast_signed();
        if self.uncount(game)? {
            self.run("DELETE FROM counted WHERE game = ?", [game])?;
        }
        self.run("DELETE FROM evenings WHERE game = ?", [game]).map(drop)
    }

    /// Guests are known by their colours, and have changed places since that game.
    pub fn swap_guests(&self, game: u64, seats: [Colour; 2]) -> Sql<()> {
        let statement = "UPDATE evenings SET winners = replace(replace(replace(winners, ?1, char(9)), ?2, ?1), char(9), ?2)
            WHERE game = ?3";
        let [one, other] = seats.map(Evening::guest);
        self.run(statement, (one, other, game.cast_signed())).map(drop)
    }

    /// A seat has changed hands during a game, and those who stay keep their score.
    pub fn carry_evening_over(&self, from_company: &str, to_company: &str) -> Sql<()> {
        self.end_past_evenings()?;
        let statement =
            "INSERT OR IGNORE INTO evenings SELECT ?, game, winners, time FROM evenings WHERE company = ?";
        self.run(statement, (to_company, from_company)).map(drop)
    }
}

fn sitters_table(setup: &Setup) -> &'static str {
    if setup.lineup.class().is_some() { "class_sitters" } else { "sitters" }
}
