//! Makes one person of two, as when a name was once mistyped.

use super::{Sql, Writer};
use crate::household::{Evening, Owner, PersonId};

/// `?1` is the person who goes, and `?2` the one who stays.
const STATEMENTS: [&str; 14] = [
    "UPDATE people SET (pilot, colour) = (other.pilot, other.colour) FROM people AS other
        WHERE other.id = ?1 AND people.id = ?2 AND other.games > people.games",
    "UPDATE people SET games = people.games + other.games, wins = people.wins + other.wins,
        is_little = people.is_little OR other.is_little, counts = people.counts OR other.counts,
        deck = coalesce(people.deck, other.deck),
        is_offered = people.is_offered OR other.is_offered, head_starts = json_patch(other.head_starts, people.head_starts)
        FROM people AS other WHERE other.id = ?1 AND people.id = ?2",
    "INSERT INTO firsts SELECT ?2, deed, board_zh, board_en, game, time FROM firsts WHERE person = ?1
        ON CONFLICT DO UPDATE SET game = excluded.game, time = excluded.time WHERE excluded.time < time",
    "DELETE FROM firsts WHERE person = ?1 AND person != ?2",
    "UPDATE seats SET person = ?2 WHERE person = ?1",
    "UPDATE seats SET heir = ?2 WHERE heir = ?1",
    "UPDATE heirs SET person = ?2 WHERE person = ?1",
    "UPDATE sitters SET person = ?2 WHERE person = ?1",
"UPDATE class_sitters SET person = ?2 WHERE person = ?1",
    "UPDATE asked SET learner = 'person ' || ?2 WHERE learner = 'person ' || ?1",
    "UPDATE fresh_results SET person = ?2 WHERE person = ?1",
    "UPDATE former_names SET person = ?2 WHERE person = ?1",
    "INSERT OR REPLACE INTO former_names SELECT likeness, ?2 FROM people WHERE id = ?1",
    "DELETE FROM people WHERE id = ?1 AND id != ?2",
];

impl Writer<'_> {
    /// `into` keeps their name and gets all of the other's history. The looks are those of whoever played more.
    pub fn join(&self, from: PersonId, into: PersonId) -> Sql<()> {
        let known: i64 =
            self.0.query_row("SELECT count(*) FROM people WHERE id IN (?, ?)", [from.0, into.0], |row| {
                row.get(0)
            })?;
        // Another window may have joined them already.
        if known < 2 {
            return Ok(());
        }
        for statement in STATEMENTS {
            self.run(statement, [from.0, into.0])?;
        }
        self.move_collection(Owner::Person(from), Owner::Person(into))?;
        let evenings: Vec<(i64, String, String)> =
            self.reader().rows("SELECT rowid, company, winners FROM evenings", [], |row| row.try_into())?;
        for (row, company, winners) in evenings {
            let [company, winners] =
                [company, winners].map(|players| Evening::replacing(&players, &from.known_as(), into));
            self.run(
                "UPDATE OR REPLACE evenings SET company = ?, winners = ? WHERE rowid = ?",
                (company, winners, row),
            )?;
        }
        Ok(())
    }
}
