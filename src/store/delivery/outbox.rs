//! What each room has yet to be told.

use sqlx::{query, query_as, query_scalar};

use crate::chat::Card;
use crate::domain::table::Event;
use crate::domain::{Moment, RoomId, Subject, SubjectKind};
use crate::store::db::error::unreadable;
use crate::store::format::Stored;
use crate::store::{Result, Tx};

#[derive(Debug)]
pub enum OutboxPayload {
    TableEvents(Vec<Event>),
    /// An answer, on a platform or to a message that has no private way back.
    Card(Box<Card>),
}

pub struct OutboxRow {
    pub id: i64,
    pub subject: Option<Subject>,
    pub written: Moment,
    pub payload: OutboxPayload,
    /// On the pages of the players who were waiting for it.
    pub is_seen: bool,
}

impl OutboxPayload {
    fn show_again(subject: Subject) -> Self {
        match subject {
            Subject::Table(_) => Self::TableEvents(vec![Event::ShowAgain]),
        }
    }
}

impl Tx {
    /// Tells every room that follows a subject. Held events wait for the next that are not.
    pub async fn enqueue_events(
        &mut self,
        subject: Subject,
        payload: &OutboxPayload,
        held: bool,
        now: Moment,
    ) -> Result<()> {
        if !held {
            query("UPDATE outbox SET held = 0 WHERE subject_kind = $1 AND subject_id = $2 AND held = 1")
                .bind(subject.kind().key()).bind(subject.id())
                .execute(&mut self.db)
                .await?;
        }
        let rooms: Vec<String> = query_scalar(
            "SELECT room FROM followers WHERE subject_kind = $1 AND subject_id = $2 ORDER BY room",
        )
        .bind(subject.kind().key())
        .bind(subject.id())
        .fetch_all(&mut self.db)
        .await?;

        for room in rooms {
            self.enqueue(&room.parse().map_err(unreadable)?, Some(subject), payload, held, now)
                .await?;
        }
        Ok(())
    }

    /// Has a subject shown again in one room.
    pub async fn enqueue_show_again(
        &mut self,
        subject: Subject,
        room: &RoomId,
        now: Moment,
    ) -> Result<()> {
        self.enqueue(room, Some(subject), &OutboxPayload::show_again(subject), false, now).await
    }

    pub async fn enqueue_card(&mut self, room: &RoomId, card: Card, now: Moment) -> Result<()> {
        self.enqueue(room, None, &OutboxPayload::Card(Box::new(card)), false, now).await
    }

    /// What a room has waiting, oldest first.
    pub async fn outbox(&mut self, room: &RoomId) -> Result<Vec<OutboxRow>> {
        let rows: Vec<(i64, Option<String>, Option<i64>, i64, String, i64)> =
            query_as("SELECT id, subject_kind, subject_id, written, letter, seen FROM outbox WHERE room = $1 AND held = 0 ORDER BY id")
                .bind(room.to_string())
                .fetch_all(&mut self.db)
                .await?;
        let row = rows.into_iter().map(|(id, kind, subject, written, payload, seen)| {
            // A letter that cannot be read must not block its room. Its table is simply shown.
            let payload = OutboxPayload::from_json(&payload)
                .unwrap_or(OutboxPayload::TableEvents(vec![Event::ShowAgain]));
            OutboxRow {
                id,
                subject: SubjectKind::ALL
                    .into_iter()
                    .find(|each| Some(each.key()) == kind.as_deref())
                    .zip(subject)
                    .map(|(kind, id)| Subject::new(kind, id)),
                written: Moment(written),
                payload,
                is_seen: seen != 0,
            }
        });
        Ok(row.collect())
    }

    pub async fn delete_outbox_rows(&mut self, rows: &[i64]) -> Result<()> {
        for &id in rows {
            query("DELETE FROM outbox WHERE id = $1").bind(id).execute(&mut self.db).await?;
        }
        Ok(())
    }

    pub async fn mark_seen(&mut self, subject: Subject, room: &RoomId) -> Result<()> {
        let mark = query(
            "UPDATE outbox SET seen = 1 WHERE room = $3 AND subject_kind = $1 AND subject_id = $2",
        );
        mark.bind(subject.kind().key())
            .bind(subject.id())
            .bind(room.to_string())
            .execute(&mut self.db)
            .await?;
        Ok(())
    }

    pub async fn empty_outbox(&mut self, room: &RoomId) -> Result<()> {
        query("DELETE FROM outbox WHERE room = $1")
            .bind(room.to_string())
            .execute(&mut self.db)
            .await?;
        Ok(())
    }

    async fn enqueue(
        &mut self,
        room: &RoomId,
        subject: Option<Subject>,
        payload: &OutboxPayload,
        held: bool,
        now: Moment,
    ) -> Result<()> {
        query("INSERT INTO outbox (room, subject_kind, subject_id, held, written, letter) VALUES ($1, $2, $3, $4, $5, $6)")
            .bind(room.to_string())
            .bind(subject.map(|subject| subject.kind().key().to_owned())).bind(subject.map(Subject::id))
            .bind(i64::from(held))
            .bind(now.0)
            .bind(payload.to_json()?)
            .execute(&mut self.db)
            .await?;
        if held { Ok(()) } else { self.schedule_delivery(room, now).await }
    }
}
