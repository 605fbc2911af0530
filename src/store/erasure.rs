//! Erasing a person. Their games stay, under one nameless stand-in, so that their opponents'
//! histories and ratings are as they were.

use super::sql::query;
use super::{Member, Place, Purpose, Result, Tx, new_secret};

use crate::table::{Action, Moment, Person, Platform, RoomId};

impl Tx {
    /// None of their tables may be live. `here` is the room in which they asked.
    pub async fn erase(&mut self, member: &Member, here: &Place, now: Moment) -> Result<()> {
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
            while self.delete_some_owned_by(person).await? {}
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
