//! What it takes to understand the next message in a room: the open question, the buttons on the
//! screen, and the names of its members. Nothing that people say is kept.

use std::time::Duration;

use sqlx::{FromRow, query, query_as};

use crate::chat::{Button, ButtonData};
use crate::domain::table::Table;
use crate::domain::{Moment, Person, PersonId, RoomId, TableId, Target};
use crate::store::{Result, Tx};

const QUESTION_LIFE: Duration = Duration::from_secs(30);
pub const BUTTON_LIFE: Duration = Duration::from_hours(24);
const MOST_BUTTONS: i64 = 100;

pub struct Question {
    /// `None` is anyone.
    pub person: Option<PersonId>,
    pub target: Target,
    /// Its card has not left for the room yet.
    pub is_unsent: bool,
}

#[derive(FromRow)]
struct QuestionRow {
    person: Option<PersonId>,
    table_id: TableId,
    #[sqlx(try_from = "i64")]
    revision: u32,
    unsent: i64,
}

impl Tx {
    /// It takes the place of the room's last one.
    pub async fn open_question(
        &mut self,
        room: &RoomId,
        person: Option<&PersonId>,
        table: &Table,
        now: Moment,
    ) -> Result<()> {
        query(
            "INSERT INTO questions (room, person, table_id, revision, expires) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (room) DO UPDATE SET person = $2, table_id = $3, revision = $4, expires = $5",
        )
        .bind(room)
        .bind(person)
        .bind(table.id)
        .bind(i64::from(table.revision))
        .bind(now + QUESTION_LIFE)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    pub async fn question(&mut self, room: &RoomId, now: Moment) -> Result<Option<Question>> {
        let select = query_as(
            "SELECT person, table_id, revision, (
                 SELECT COUNT(*) FROM outbox JOIN deliveries ON deliveries.room = outbox.room
                 WHERE outbox.room = $1 AND leased = 0
                     AND (subject_id IS NULL OR subject_id = table_id)) AS unsent
             FROM questions WHERE room = $1 AND expires >= $2",
        );
        let row: Option<QuestionRow> =
            select.bind(room).bind(now).fetch_optional(&mut self.db).await?;
        Ok(row.map(|row| Question {
            person: row.person,
            target: Target { subject: row.table_id.into(), revision: row.revision },
            is_unsent: row.unsent > 0,
        }))
    }

    pub async fn close_question(&mut self, room: &RoomId) -> Result<()> {
        query("DELETE FROM questions WHERE room = $1").bind(room).execute(&mut self.db).await?;
        Ok(())
    }

    /// A label that says by itself what it does is not kept, and ends what it meant on an older card.
    pub async fn note_buttons(
        &mut self,
        room: &RoomId,
        buttons: &[Button],
        now: Moment,
    ) -> Result<()> {
        for button in buttons {
            if button.is_self_evident() {
                let forget = query("DELETE FROM recent_buttons WHERE room = $1 AND label = $2");
                forget.bind(room).bind(&button.label).execute(&mut self.db).await?;
                continue;
            }
            query(
                "INSERT INTO recent_buttons (room, label, data, shown) VALUES ($1, $2, $3, $4)
                 ON CONFLICT (room, label) DO UPDATE SET data = $3, shown = $4",
            )
            .bind(room)
            .bind(&button.label)
            .bind(button.tap.to_string())
            .bind(now)
            .execute(&mut self.db)
            .await?;
        }
        Ok(())
    }

    pub async fn backdate_button(
        &mut self,
        room: &RoomId,
        label: &str,
        shown: Moment,
    ) -> Result<()> {
        let update = query("UPDATE recent_buttons SET shown = $3 WHERE room = $1 AND label = $2");
        update.bind(room).bind(label).bind(shown).execute(&mut self.db).await?;
        Ok(())
    }

    /// Each label with what it sends, the newest first.
    pub async fn buttons_since(
        &mut self,
        room: &RoomId,
        since: Moment,
    ) -> Result<Vec<(String, ButtonData)>> {
        let select = query_as(
            "SELECT label, data FROM recent_buttons WHERE room = $1 AND shown >= $2
             ORDER BY shown DESC LIMIT $3",
        );
        let rows: Vec<(String, String)> =
            select.bind(room).bind(since).bind(MOST_BUTTONS).fetch_all(&mut self.db).await?;
        Ok(rows
            .into_iter()
            .filter_map(|(label, data)| Some((label, ButtonData::parse(&data)?)))
            .collect())
    }

    pub async fn note_member(&mut self, room: &RoomId, person: &Person) -> Result<()> {
        query(
            "INSERT INTO room_members (room, person, name) VALUES ($1, $2, $3)
             ON CONFLICT (room, person) DO UPDATE SET name = $3 WHERE room_members.name <> $3",
        )
        .bind(room)
        .bind(&person.id)
        .bind(&person.name)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    pub async fn room_members(&mut self, room: &RoomId) -> Result<Vec<Person>> {
        let select = query_as("SELECT person, name FROM room_members WHERE room = $1");
        let rows: Vec<(PersonId, String)> = select.bind(room).fetch_all(&mut self.db).await?;
        Ok(rows.into_iter().map(|(id, name)| Person { id, name }).collect())
    }

    pub async fn forget_room_members(&mut self, room: &RoomId) -> Result<()> {
        query("DELETE FROM room_members WHERE room = $1").bind(room).execute(&mut self.db).await?;
        Ok(())
    }
}
