//! Erasing a person. Their games stay, under one nameless stand-in, so that their opponents'
//! histories and ratings are as they were.

use std::sync::Arc;

use super::sql::{query, query_as};
use super::{Member, Place, Purpose, Result, Tx, new_secret};
use crate::chat::signatures;
use crate::table::{Action, Moment, Person, Platform, RoomId};

/// The keys of the stored pictures, files and opened records that carry a person's name.
#[derive(Default)]
pub struct Traces {
    exhibits: Vec<String>,
    studies: Vec<String>,
}

impl Tx {
    /// This reads every exhibit, so it is for a transaction that writes nothing.
    pub async fn traces_of(&mut self, member: &Member) -> Result<Traces> {
        let (mut names, mut wanted) = (Vec::new(), Vec::new());
        for table in self.tables_of(member).await? {
            names.extend(
                member.identities.iter().filter_map(|id| Some(like(&table.person(id)?.name))),
            );
            wanted.extend(table.play().into_iter().flat_map(signatures));
        }
        for list in [&mut names, &mut wanted] {
            list.sort_unstable();
            list.dedup();
        }
        let (mut traces, wanted) = (Traces::default(), Arc::new(wanted));
        for name in names {
            for (keys, select) in [
                (&mut traces.exhibits, "SELECT id, exhibit FROM exhibits WHERE exhibit LIKE $1"),
                (&mut traces.studies, "SELECT id, pgn FROM studies WHERE pgn LIKE $1"),
            ] {
                let wanted = Arc::clone(&wanted);
                let if_signed = move |(key, text): (String, String)| {
                    wanted.iter().any(|signature| text.contains(signature)).then_some(key)
                };
                keys.extend(query_as(select).bind(&name).sift(&mut self.0, if_signed).await?);
            }
        }
        Ok(traces)
    }

    /// None of their tables may be live. `here` is the room in which they asked.
    pub async fn erase(
        &mut self,
        member: &Member,
        traces: &Traces,
        here: &Place,
        now: Moment,
    ) -> Result<()> {
        self.0.take_time();
        let (stand_in, tables) = (Person::erased(&new_secret()), self.tables_of(member).await?);

        // The address of a one-to-one chat names its person too.
        let mut rooms: Vec<(RoomId, RoomId)> = Vec::new();
        let known: Vec<_> = member.identities.iter().filter_map(Place::one_to_one_with).collect();
        let mut theirs: Vec<_> = known.iter().chain([&here.id]).collect();
        for table in &tables {
            theirs.extend(
                member
                    .identities
                    .iter()
                    .filter(|id| table.involves(id))
                    .map(|id| table.room_of(id)),
            );
        }
        for room in theirs {
            if !rooms.iter().any(|(known, _)| known == room)
                && self.room(room).await?.is_some_and(|room| room.place.is_one_to_one())
            {
                rooms.push((room.clone(), RoomId::new(Platform::Web, new_secret())));
            }
        }
        for table in &tables {
            let mut table = self.lock_table(table.id).await?;
            for person in member.identities.iter().cloned() {
                let erase =
                    Action::Erase { person, stand_in: stand_in.clone(), rooms: rooms.clone() };
                table = table.decide(erase, now).map_or(table, |(erased, _)| erased);
            }
            self.save_table(&table, now).await?;
        }

        self.lock_ratings().await?;
        for (room, nowhere) in &rooms {
            self.replace(ROOM_MOVED, ROOM_DROPPED, &room.to_string(), &nowhere.to_string()).await?;
        }
        for person in &member.identities {
            let rename = query("UPDATE results SET name = $2 WHERE person = $1");
            rename.bind(person.to_string()).bind(&stand_in.name).execute(&mut self.0).await?;
            self.replace(
                PERSON_MOVED,
                PERSON_DROPPED,
                &person.to_string(),
                &stand_in.id.to_string(),
            )
            .await?;
            for purpose in [Purpose::Link, Purpose::Forget] {
                self.withdraw_codes(&purpose(person.clone())).await?;
            }
        }
        for (keys, delete) in [
            (&traces.exhibits, "DELETE FROM exhibits WHERE id = $1"),
            (&traces.studies, "DELETE FROM studies WHERE id = $1"),
        ] {
            for key in keys {
                query(delete).bind(key).execute(&mut self.0).await?;
            }
        }
        Ok(())
    }

    async fn replace(
        &mut self,
        moved: &[&'static str],
        dropped: &[&'static str],
        old: &str,
        new: &str,
    ) -> Result<()> {
        for &update in moved {
            query(update).bind(old).bind(new).execute(&mut self.0).await?;
        }
        for &delete in dropped {
            query(delete).bind(old).execute(&mut self.0).await?;
        }
        Ok(())
    }
}

const ROOM_MOVED: &[&str] = &[
    "UPDATE results SET club = $2 WHERE club = $1 AND table_id IN (SELECT table_id FROM followers WHERE room = $1)",
    "UPDATE tables SET club = $2 WHERE club = $1",
];
const ROOM_DROPPED: &[&str] = &[
    "DELETE FROM followers WHERE room = $1",
    "DELETE FROM outbox WHERE room = $1",
    "DELETE FROM deliveries WHERE room = $1",
    "DELETE FROM reply_tokens WHERE room = $1",
    "DELETE FROM errands WHERE room = $1",
    "DELETE FROM clubs WHERE id = $1",
    "DELETE FROM rooms WHERE id = $1",
];
const PERSON_MOVED: &[&str] = &[
    "UPDATE results SET opponent = $2 WHERE opponent = $1 AND table_id IN (SELECT table_id FROM results WHERE person = $1)",
    "UPDATE results SET person = $2 WHERE person = $1",
];
const PERSON_DROPPED: &[&str] = &[
    "DELETE FROM standings WHERE member = $1",
    "DELETE FROM passes WHERE person = $1",
    "DELETE FROM errands WHERE person = $1",
    "DELETE FROM organisers WHERE person = $1",
    "DELETE FROM people WHERE id = $1",
];

/// A pattern that finds a name however it was escaped, and perhaps a little else.
fn like(name: &str) -> String {
    let is_plain = |letter: char| !"\"\\".contains(letter) && !letter.is_whitespace();
    format!("%{}%", name.replace(|letter: char| !is_plain(letter), "%"))
}
