//! Questions to the household's file.

use super::Sql;
use crate::error::Error;
use crate::game::Game;
use crate::household::{
    Evening, First, Household, Lineup, Needs, Occupant, Person, PersonId, Pick, Score, Sitter,
};
use crate::rules::{Board, Colour, Label, builtin, likeness};
use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use serde::de::DeserializeOwned;
use std::str::FromStr;
use std::time::{Duration, UNIX_EPOCH};

/// After so long without a finished game, the score begins again.
pub(super) const EVENING_BREAK_SECONDS: u32 = 6 * 60 * 60;

pub(crate) struct Reader<'a>(pub(super) &'a Connection);

fn unfit(cause: impl std::error::Error + Send + Sync + 'static) -> rusqlite::Error {
    rusqlite::types::FromSqlError::Other(Box::new(cause)).into()
}

pub(super) fn word<T: FromStr<Err = Error>>(row: &Row<'_>, column: &str) -> Sql<T> {
    row.get::<_, String>(column)?.parse().map_err(unfit)
}

pub(super) fn held<T: FromStr<Err = Error>>(row: &Row<'_>, column: &str) -> Sql<Pick<T>> {
    row.get::<_, Option<String>>(column)?
        .map_or(Ok(Pick::Open), |word| word.parse().map(Pick::Held).map_err(unfit))
}

pub(super) fn json<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> Sql<T> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(unfit)
}

fn score(row: &Row<'_>) -> Sql<Score> {
    let count = |column: &str| Ok(u32::try_from(row.get::<_, i64>(column)?).unwrap_or(u32::MAX));
    count("games").and_then(|games| Ok(Score { games, wins: count("wins")? }))
}

fn needs(row: &Row<'_>) -> Sql<Needs> {
    Ok(Needs { is_little: row.get("is_little")?, counts: row.get("counts")? })
}

fn person_in(row: &Row<'_>) -> Sql<Option<PersonId>> {
    Ok(row.get::<_, Option<i64>>("person")?.map(PersonId))
}

/// What a seat is noted under.
pub(super) fn seat_key(game: &Game, colour: Colour) -> (i64, &'static str, String) {
    (
        game.id().cast_signed(),
        colour.word(),
        likeness(game.seats()[colour].name.as_deref().unwrap_or_default()),
    )
}

impl Reader<'_> {
    pub(super) fn rows<T, All: FromIterator<T>>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> Sql<T>,
    ) -> Sql<All> {
        self.0.prepare_cached(query)?.query_map(values, read)?.collect()
    }

    pub fn household(&self) -> Sql<Household> {
        Ok(Household {
            people: self.rows("SELECT * FROM people ORDER BY last_seated DESC, id", [], |row| {
                self.person_from(row)
            })?,
            former_names: self.rows("SELECT * FROM former_names", [], |row| {
                Ok((row.get("likeness")?, PersonId(row.get("person")?)))
            })?,
            guests: self.rows("SELECT * FROM guests", [], |row| Ok((word(row, "colour")?, score(row)?)))?,
            house_rules: self
                .rows("SELECT * FROM house_rules", [], |row| Ok((row.get("game")?, json(row, "changes")?)))?,
            lineup: self.lineup()?,
            classes: self
                .rows("SELECT * FROM classes", [], |row| Ok((row.get("name")?, json(row, "pupils")?)))?,
            lessons: self.lessons()?,
            named_pilots: self.rows("SELECT pilot FROM heirs", [], |row| word(row, "pilot"))?,
            collections: self.collections("*")?,
            is_tour_open: self.0.query_row("SELECT is_open FROM tour", [], |row| row.get(0))?,
            is_locked: self.0.query_row("SELECT is_on FROM child_lock", [], |row| row.get(0))?,
        })
    }

    pub(super) fn person(&self, PersonId(id): PersonId) -> Sql<Person> {
        self.0.query_row("SELECT * FROM people WHERE id = ?", [id], |row| self.person_from(row))
    }

    fn person_from(&self, row: &Row<'_>) -> Sql<Person> {
        let first = |row: &Row<'_>| {
            Ok(First {
                deed: word(row, "deed")?,
                board: Label { zh: row.get("board_zh")?, en: row.get("board_en")? },
                game: row.get::<_, i64>("game")?.cast_unsigned(),
                time: UNIX_EPOCH + Duration::from_secs(row.get::<_, u32>("time")?.into()),
            })
        };
        let id = row.get("id")?;
        Ok(Person {
            id: PersonId(id),
            name: row.get("name")?,
            likeness: row.get("likeness")?,
            pilot: word(row, "pilot")?,
            colour: word(row, "colour")?,
            is_offered: row.get("is_offered")?,
            head_starts: json(row, "head_starts")?,
            needs: needs(row)?,
            deck: row.get("deck")?,
            score: score(row)?,
            firsts: self.rows("SELECT * FROM firsts WHERE person = ? ORDER BY time, rowid", [id], first)?,
        })
    }

    fn lineup(&self) -> Sql<Option<Lineup>> {
        let sitter = |row: &Row<'_>| {
            Ok(Sitter {
                name: row.get("name")?,
                person: person_in(row)?,
                player: word(row, "player")?,
                is_level_chosen: false,
                was_guest: None,
                needs: Some(needs(row)?).filter(|&needs| needs != Needs::default()),
                pilot: held(row, "pilot")?,
                colour: held(row, "colour")?,
                starts: row.get("starts")?,
                deck: row.get("deck")?,
                mates: json(row, "mates")?,
                head_starts: json(row, "head_starts")?,
            })
        };
        let lineup = |row: &Row<'_>| {
            let text: String = row.get("board")?;
            // A later release may have put a board there that this one cannot play.
            let board = builtin(&text).cloned().or_else(|| Board::parse(&text).ok());
            let mut sitters: Vec<Sitter> = self.rows("SELECT * FROM sitters ORDER BY seat", [], sitter)?;
            sitters.resize(sitters.len().clamp(2, 4), Sitter::default());
            let class: Vec<Sitter> = self.rows("SELECT * FROM class_sitters ORDER BY seat", [], sitter)?;
            let before_class = (2..=4).contains(&class.len()).then(|| std::mem::replace(&mut sitters, class));
            let board = board.unwrap_or_else(|| Lineup::default().board);
            Ok(Lineup {
                board,
                has_real_die: row.get("has_real_die")?,
                is_little: row.get("is_little")?,
                together: held(row, "together")?.value(),
                ask: held(row, "ask")?.value(),
                answer_seconds: row.get("answer_seconds")?,
                sitters,
                before_class,
            })
        };
        self.0.query_row("SELECT * FROM lineup", [], lineup).optional()
    }

    /// Who had that seat under the name that it has now, if that was noted.
    pub fn occupant(&self, game: &Game, colour: Colour) -> Sql<Option<Occupant>> {
        let query = "SELECT * FROM seats WHERE (game, colour, likeness) = (?, ?, ?)";
        let occupant = |row: &Row<'_>| {
            Ok(Occupant { person: person_in(row)?, pilot: word(row, "pilot")?, needs: needs(row)? })
        };
        self.0.query_row(query, seat_key(game, colour), occupant).optional()
    }

    pub fn formerly_named(&self, name: &str) -> Sql<Option<PersonId>> {
        let query = "SELECT person FROM former_names WHERE likeness = ?";
        Ok(self.0.query_row(query, [likeness(name)], person_in).optional()?.flatten())
    }

    pub fn evening(&self, company: String) -> Sql<Evening> {
        let query = "SELECT * FROM evenings WHERE (company = ?1) = ?3 AND company IN
            (SELECT company FROM evenings GROUP BY company HAVING max(time) > unixepoch() - ?2)";
        let result = |row: &Row<'_>| {
            let winners = row.get::<_, String>("winners")?.lines().map(str::to_owned).collect();
            Ok((row.get::<_, i64>("game")?.cast_unsigned(), winners))
        };
        let games =
            |is_theirs: bool| self.rows(query, params![company, EVENING_BREAK_SECONDS, is_theirs], result);
        Ok(Evening { results: games(true)?, in_other_company: games(false)?, company })
    }
}
