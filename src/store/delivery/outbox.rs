//! What each room has yet to be told.

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::chat::Card;
use crate::domain::table::Event;
use crate::domain::{Moment, RoomId, Subject, SubjectKind, TableId, tournament};
use crate::store::format::Stored;
use crate::store::{Result, Tx};

#[derive(Debug)]
pub enum OutboxPayload {
    TableEvents(Vec<Event>),
    TournamentEvent(tournament::Event),
    /// The room's latest.
    DailyPuzzle,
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
            Subject::Tournament(_) => Self::TournamentEvent(tournament::Event::ShowAgain),
            Subject::Daily(_) => Self::DailyPuzzle,
            // It is only ever shown in answer to its own person.
            Subject::Exercise(_) => Self::TableEvents(Vec::new()),
        }
    }
}

#[derive(FromRow)]
struct StoredRow {
    id: i64,
    subject_kind: Option<SubjectKind>,
    subject_id: Option<i64>,
    written: Moment,
    letter: String,
    #[sqlx(try_from = "i64")]
    seen: bool,
}

impl StoredRow {
    /// A payload that cannot be read must not block its room. Its subject is simply shown again,
    /// and one with no subject is dropped as an empty list of events.
    fn read(self) -> OutboxRow {
        let subject =
            self.subject_kind.zip(self.subject_id).map(|(kind, id)| Subject::new(kind, id));
        let instead =
            || subject.map_or(OutboxPayload::TableEvents(Vec::new()), OutboxPayload::show_again);
        let payload = OutboxPayload::from_json(&self.letter).unwrap_or_else(|_| instead());
        OutboxRow { id: self.id, subject, written: self.written, payload, is_seen: self.seen }
    }
}

impl Tx {
    /// Tells every room that follows a subject. Held events wait until they are released.
    pub async fn enqueue_events(
        &mut self,
        subject: Subject,
        payload: &OutboxPayload,
        is_held: bool,
        now: Moment,
    ) -> Result<()> {
        let mut rooms: Vec<RoomId> = query_scalar(
            "INSERT INTO outbox (room, subject_kind, subject_id, held, written, letter)
             SELECT room, $1, $2, $3, $4, $5 FROM followers
             WHERE subject_kind = $1 AND subject_id = $2 RETURNING room",
        )
        .bind(subject.kind())
        .bind(subject.id())
        .bind(i64::from(is_held))
        .bind(now)
        .bind(payload.to_json()?)
        .fetch_all(&mut self.db)
        .await?;
        if !is_held {
            // Always in one order, so that two transactions cannot deadlock on them.
            rooms.sort_by_cached_key(RoomId::to_string);
            for room in &rooms {
                self.schedule_delivery(room, now).await?;
            }
        }
        Ok(())
    }

    /// They go out with the subject's next events, which the caller must enqueue.
    pub async fn release_held_events(&mut self, subject: Subject) -> Result<()> {
        query(
            "UPDATE outbox SET held = 0 WHERE subject_kind = $1 AND subject_id = $2 AND held = 1",
        )
        .bind(subject.kind())
        .bind(subject.id())
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// Has a subject shown again in one room.
    pub async fn enqueue_show_again(
        &mut self,
        subject: Subject,
        room: &RoomId,
        now: Moment,
    ) -> Result<()> {
        self.enqueue(room, Some(subject), &OutboxPayload::show_again(subject), now).await
    }

    /// Tells one room of an event at a table.
    pub async fn enqueue_event(
        &mut self,
        table: TableId,
        event: Event,
        room: &RoomId,
        now: Moment,
    ) -> Result<()> {
        self.enqueue(room, Some(table.into()), &OutboxPayload::TableEvents(vec![event]), now).await
    }

    pub async fn enqueue_card(&mut self, room: &RoomId, card: Card, now: Moment) -> Result<()> {
        self.enqueue(room, None, &OutboxPayload::Card(Box::new(card)), now).await
    }

    /// What a room has waiting, oldest first.
    pub async fn outbox(&mut self, room: &RoomId) -> Result<Vec<OutboxRow>> {
        let rows: Vec<StoredRow> = query_as(
            "SELECT id, subject_kind, subject_id, written, letter, seen FROM outbox
             WHERE room = $1 AND held = 0 ORDER BY id",
        )
        .bind(room)
        .fetch_all(&mut self.db)
        .await?;
        Ok(rows.into_iter().map(StoredRow::read).collect())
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
        mark.bind(subject.kind()).bind(subject.id()).bind(room).execute(&mut self.db).await?;
        Ok(())
    }

    pub async fn empty_outbox(&mut self, room: &RoomId) -> Result<()> {
        query("DELETE FROM outbox WHERE room = $1").bind(room).execute(&mut self.db).await?;
        Ok(())
    }

    pub async fn enqueue(
        &mut self,
        room: &RoomId,
        subject: Option<Subject>,
        payload: &OutboxPayload,
        now: Moment,
    ) -> Result<()> {
        query(
            "INSERT INTO outbox (room, subject_kind, subject_id, held, written, letter)
             VALUES ($1, $2, $3, 0, $4, $5)",
        )
        .bind(room)
        .bind(subject.map(Subject::kind))
        .bind(subject.map(Subject::id))
        .bind(now)
        .bind(payload.to_json()?)
        .execute(&mut self.db)
        .await?;
        self.schedule_delivery(room, now).await
    }
}
