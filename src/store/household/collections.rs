//! Presents, postcards, the album and people's own pictures.

use super::read::{json, seat_key, word};
use super::{Reader, Sql, Writer};
use crate::game::Game;
use crate::household::{Collection, Gift, HangarChange, MOST_FOR_EARLIER_GAMES, Owner, PersonId, Snapshot};
use crate::picture::{Photo, Pilot, Present};
use crate::rules::Colour;
use rusqlite::{OptionalExtension, Row};
use std::collections::BTreeMap;

/// Each table, and its columns but for the owner.
const TABLES: [(&str, &str); 4] = [
    ("presents", "present, game, is_opened, is_worn, x, y"),
    ("postcards", "stop, game"),
    ("album", "game, snapshot"),
    ("photos", "id, jpeg"),
];

impl Reader<'_> {
    /// Of everyone whose key is like `owners`.
    pub(super) fn collections(&self, owners: &str) -> Sql<BTreeMap<Owner, Collection>> {
        let mut all: BTreeMap<Owner, Collection> = BTreeMap::new();
        let mut each = |table: &str, add: &dyn Fn(&mut Collection, &Row<'_>) -> Sql<()>| -> Sql<()> {
            let query = format!("SELECT * FROM {table} WHERE owner GLOB ? ORDER BY rowid");
            self.rows(&query, [owners], |row| add(all.entry(word(row, "owner")?).or_default(), row))
        };
        each("presents", &|collection, row| {
            let (present, x, y): (Present, Option<u16>, _) =
                (word(row, "present")?, row.get("x")?, row.get("y")?);
            let game = row.get::<_, Option<i64>>("game")?.map(i64::cast_unsigned);
            let spot = x.zip(y).map(Into::into);
            collection.gifts.push(Gift { present, game, is_opened: row.get("is_opened")?, spot });
            if row.get("is_worn")? && collection.outfit.worn(present.kind()).is_none() {
                collection.outfit = collection.outfit.with(present);
            }
            Ok(())
        })?;
        each("postcards", &|collection, row| {
            collection.postcards.insert(word(row, "stop")?, row.get::<_, i64>("game")?.cast_unsigned());
            Ok(())
        })?;
        each("photos", &|collection, row| {
            collection.outfit.photo = Some(match Photo::with_id(row.get("id")?) {
                Some(known) => known,
                None => Photo::of(&row.get::<_, Vec<u8>>("jpeg")?),
            });
            Ok(())
        })?;
        Ok(all)
    }

    fn collection(&self, owner: Owner) -> Sql<Collection> {
        Ok(self.collections(&owner.to_string())?.remove(&owner).unwrap_or_default())
    }

    /// The newest first.
    pub fn album(&self, owner: Owner) -> Sql<Vec<Snapshot>> {
        let query = "SELECT * FROM album WHERE owner = ? ORDER BY rowid DESC";
        self.rows(query, [owner.to_string()], |row| json(row, "snapshot"))
    }

    /// The person that the guest in that seat has become since. A seat with no note had its colour's usual pilot.
    pub fn heir(&self, game: &Game, colour: Colour) -> Sql<Option<PersonId>> {
        let query = "SELECT heir FROM seats WHERE (game, colour, likeness) = (?, ?, ?)
            UNION ALL SELECT person FROM heirs WHERE pilot = ?";
        let (game, seat, likeness) = seat_key(game, colour);
        let heir = self
            .0
            .query_row(query, (game, seat, likeness, Pilot::usual_for(colour).word()), |row| row.get(0));
        Ok(heir.optional()?.flatten().map(PersonId))
    }

    /// Whether there are games from before there were presents. Any later one has brought some.
    pub fn owes_presents(&self) -> Sql<bool> {
        let query = "SELECT NOT EXISTS (SELECT * FROM presents)
            AND EXISTS (SELECT games FROM people WHERE games > 0 UNION SELECT games FROM guests WHERE games > 0)";
        self.0.query_row(query, [], |row| row.get(0))
    }
}

impl Writer<'_> {
    /// A game brings each owner one present or one snapshot, however often it ends.
    pub(super) fn reward(&self, owner: Owner, game: u64, snapshot: &Snapshot) -> Sql<()> {
        let (key, id) = (owner.to_string(), game.cast_signed());
        if let Some(stop) = snapshot.stop {
            self.run("INSERT OR IGNORE INTO postcards VALUES (?, ?, ?)", (&key, stop.word(), id))?;
        }
        let has_had_one = self.reader().collection(owner)?.gifts.iter().any(|gift| gift.game == Some(game));
        if !has_had_one && !self.give(owner, Some(game))? {
            let snapshot = serde_json::json!(snapshot).to_string();
            self.run("INSERT OR IGNORE INTO album VALUES (?, ?, ?)", (key, id, snapshot))?;
        }
        Ok(())
    }

    /// False if they have every present.
    fn give(&self, owner: Owner, game: Option<u64>) -> Sql<bool> {
        // Two who have played the same game should find different things.
        let own = match owner {
            Owner::Person(PersonId(id)) => id.cast_unsigned() << 8,
            Owner::Guest(pilot) => pilot as u64,
        };
        let next = self.reader().collection(owner)?.next_present(game.unwrap_or_default() ^ own);
        let Some(present) = next else { return Ok(false) };
        let values = (owner.to_string(), present.word(), game.map(u64::cast_signed));
        self.run("INSERT INTO presents (owner, present, game) VALUES (?, ?, ?)", values).map(|_| true)
    }

    pub fn give_for_earlier_games(&self) -> Sql<()> {
        if !self.reader().owes_presents()? {
            return Ok(());
        }
        let household = self.reader().household()?;
        let people = household.people.iter().map(|person| (Owner::Person(person.id), person.score));
        let guests = household.guests.iter().map(|(&it, &score)| (Owner::Guest(Pilot::usual_for(it)), score));
        for (owner, score) in people.chain(guests) {
            (0..score.games.min(MOST_FOR_EARLIER_GAMES))
                .try_for_each(|_| self.give(owner, None).map(drop))?;
        }
        Ok(())
    }

    /// A present that is not theirs is left alone.
    pub fn change_hangar(&self, owner: Owner, change: &HangarChange) -> Sql<()> {
        let key = owner.to_string();
        let set = |columns: &str, present: Present| {
            let statement = format!("UPDATE presents SET {columns} WHERE owner = ? AND present = ?");
            self.run(&statement, (&key, present.word()))
        };
        match *change {
            HangarChange::Unwrap(present) => set("is_opened = TRUE", present),
            HangarChange::Wear(present) if set("is_opened = TRUE", present)? == 0 => Ok(0),
            HangarChange::Wear(present) => self.run(
                "UPDATE presents SET is_worn = (present = ?) WHERE owner = ? AND present GLOB ? || '-*'",
                (present.word(), &key, present.kind().word()),
            ),
            HangarChange::TakeOff(present) => self.run(
                "UPDATE presents SET is_worn = FALSE WHERE owner = ? AND present GLOB ? || '-*'",
                (&key, present.kind().word()),
            ),
            HangarChange::Stick(present, spot) => {
                let [x, y] = spot.map(|share| share.min(1000));
                set(&format!("x = {x}, y = {y}"), present)
            }
            HangarChange::Photo(Some(ref jpeg)) => {
                self.run("INSERT OR REPLACE INTO photos VALUES (?, ?, ?)", (&key, Photo::of(jpeg).id(), jpeg))
            }
            HangarChange::Photo(None) => self.run("DELETE FROM photos WHERE owner = ?", [&key]),
        }
        .map(drop)
    }

    /// What `to` has already stays as it is.
    fn copy_collection(&self, from: Owner, to: Owner) -> Sql<()> {
        TABLES.into_iter().try_for_each(|(table, columns)| {
            let statement =
                format!("INSERT OR IGNORE INTO {table} SELECT ?2, {columns} FROM {table} WHERE owner = ?1 ORDER BY rowid");
            self.run(&statement, (from.to_string(), to.to_string())).map(drop)
        })
    }

    pub(super) fn move_collection(&self, from: Owner, to: Owner) -> Sql<()> {
        self.copy_collection(from, to)?;
        TABLES.into_iter().try_for_each(|(table, _)| {
            self.run(&format!("DELETE FROM {table} WHERE owner = ?"), [from.to_string()]).map(drop)
        })
    }

    /// A child who has played by her face alone keeps her things, and her unfinished games, when she is given a name.
    pub fn inherit(&self, pilot: Pilot, id: PersonId) -> Sql<()> {
        let (guest, heir, reader) = (Owner::Guest(pilot), Owner::Person(id), self.reader());
        let is_new = reader.person(id)?.score.games == 0 && reader.collection(heir)? == Collection::default();
        if !is_new || reader.collection(guest)? == Collection::default() {
            return Ok(());
        }
        self.copy_collection(guest, heir)?;
        let values = (pilot.word(), id.0);
        self.run("UPDATE seats SET heir = ?2 WHERE pilot = ?1 AND person IS NULL AND heir IS NULL", values)?;
        if self.run("INSERT OR IGNORE INTO heirs VALUES (?, ?)", values)? == 0 {
            // The picture is of whoever was named first.
            self.change_hangar(heir, &HangarChange::Photo(None))?;
        }
        Ok(())
    }

    pub fn open_tour(&self, is_open: bool) -> Sql<()> {
        self.run("UPDATE tour SET is_open = ?", [is_open]).map(drop)
    }
}
