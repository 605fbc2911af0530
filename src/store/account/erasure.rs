//! Erasing a person. Their games stay, under one nameless stand-in, so that their opponents'
//! histories and ratings are as they were.

use crate::domain::table::{Action, Table};
use crate::domain::{Moment, Person, PersonId, RoomId};
use crate::store::db::sql::query;
use crate::store::{Member, Purpose, Result, Tx, new_secret};

/// An erasure under way.
pub struct Erasure {
    pub identities: Vec<PersonId>,
    pub placeholder: Person,
    /// Their one-to-one chats, whose addresses name them too, each with what takes its place.
    pub rooms: Vec<(RoomId, RoomId)>,
}

impl Tx {
    pub async fn begin_erasure(&mut self, member: &Member) -> Result<Erasure> {
        let (identities, placeholder) = (member.identities.clone(), Person::erased(&new_secret()));
        let mut erasure = Erasure { identities, placeholder, rooms: Vec::new() };
        for person in &member.identities {
            for room in self.one_to_one_rooms_of(person).await? {
                self.add_if_one_to_one(&mut erasure, &room).await?;
            }
        }
        Ok(erasure)
    }

    /// Takes the person out of one table, which the caller has locked and ended.
    pub async fn erase_from(
        &mut self,
        erasure: &mut Erasure,
        mut table: Table,
        now: Moment,
    ) -> Result<()> {
        let seated: Vec<_> =
            erasure.identities.iter().filter(|id| table.involves(id)).cloned().collect();
        for person in seated {
            let room = table.room_of(&person).clone();
            self.add_if_one_to_one(erasure, &room).await?;
            let Erasure { placeholder, rooms, .. } = &*erasure;
            query(
                "UPDATE results SET name = CASE WHEN person = $2 THEN $4 ELSE name END,
                                    person = CASE WHEN person = $2 THEN $3 ELSE person END,
                                    opponent = CASE WHEN opponent = $2 THEN $3 ELSE opponent END WHERE game = $1",
            )
            .bind(table.id.0)
            .bind(person.to_string())
            .bind(placeholder.id.to_string())
            .bind(&placeholder.name)
            .execute(&mut self.0)
            .await?;
            if let Some((_, replacement)) = rooms.iter().find(|(theirs, _)| *theirs == room) {
                for update in MOVED_FROM_ROOM {
                    query(update)
                        .bind(table.id.0)
                        .bind(room.to_string())
                        .bind(replacement.to_string())
                        .execute(&mut self.0)
                        .await?;
                }
                self.unfollow(table.id.into(), &room).await?;
            }
            let erase =
                Action::Erase { person, placeholder: placeholder.clone(), rooms: rooms.clone() };
            table = table.decide(erase, now).map_or(table, |(erased, _)| erased);
        }
        self.save_table(&table, now).await
    }

    /// Deletes what is left, once no table has the person in it.
    pub async fn finish_erasure(&mut self, erasure: &Erasure) -> Result<()> {
        self.lock_ratings().await?;
        for (room, _) in &erasure.rooms {
            self.delete_all(OF_ROOM, &room.to_string()).await?;
        }
        for person in &erasure.identities {
            self.delete_all(OF_PERSON, &person.to_string()).await?;
            for purpose in [Purpose::Link, Purpose::Forget] {
                self.withdraw_codes(&purpose(person.clone())).await?;
            }
        }
        Ok(())
    }

    /// Its mail is dropped now and not at the end, when the answer to the erasure may be among it.
    async fn add_if_one_to_one(&mut self, erasure: &mut Erasure, room: &RoomId) -> Result<()> {
        if !erasure.rooms.iter().any(|(known, _)| known == room)
            && self.room(room).await?.is_some_and(|room| room.place.is_one_to_one())
        {
            erasure.rooms.push((room.clone(), RoomId::erased(&new_secret())));
            self.delete_all(MESSAGES_OF_ROOM, &room.to_string()).await?;
        }
        Ok(())
    }

    async fn delete_all(&mut self, deletes: &[&'static str], owner: &str) -> Result<()> {
        for &delete in deletes {
            query(delete).bind(owner).execute(&mut self.0).await?;
        }
        Ok(())
    }
}

const MOVED_FROM_ROOM: [&str; 2] = [
    "UPDATE results SET club = CASE WHEN club = $2 THEN $3 ELSE club END WHERE game = $1",
    "UPDATE tables SET club = CASE WHEN club = $2 THEN $3 ELSE club END WHERE id = $1",
];
const MESSAGES_OF_ROOM: &[&str] = &[
    "DELETE FROM outbox WHERE room = $1",
    "DELETE FROM deliveries WHERE room = $1",
    "DELETE FROM reply_tokens WHERE room = $1",
];
const OF_ROOM: &[&str] = &[
    "DELETE FROM followers WHERE room = $1",
    "DELETE FROM outbox WHERE room = $1 AND subject_id IS NOT NULL",
    "DELETE FROM errands WHERE room = $1",
    "DELETE FROM clubs WHERE id = $1",
    "DELETE FROM rooms WHERE id = $1",
];
const OF_PERSON: &[&str] = &[
    "DELETE FROM standings WHERE member = $1",
    "DELETE FROM passes WHERE person = $1",
    "DELETE FROM errands WHERE person = $1",
    "DELETE FROM organisers WHERE person = $1",
    "DELETE FROM people WHERE id = $1",
];
