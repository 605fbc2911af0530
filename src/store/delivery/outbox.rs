//! What each room has yet to be told.

use crate::chat::Card;
use crate::domain::table::{Event, Table, TurnTimer};
use crate::domain::{Moment, RoomId, TableId};
use crate::store::db::error::unreadable;
use crate::store::db::sql::{query, query_as, query_scalar};
use crate::store::format::Stored;
use crate::store::{Result, Tx};

#[derive(Debug)]
pub enum OutboxPayload {
    Events(Vec<Event>),
    /// An answer, on a platform or to a message that has no private way back.
    Answer(Box<Card>),
}

pub struct OutboxRow {
    pub id: i64,
    pub table: Option<TableId>,
    pub written: Moment,
    pub payload: OutboxPayload,
    /// On the pages of the players who were waiting for it.
    pub is_seen: bool,
}

impl Tx {
    /// Tells every room that follows a table.
    pub async fn enqueue_events(
        &mut self,
        table: &Table,
        events: Vec<Event>,
        now: Moment,
    ) -> Result<()> {
        if events.is_empty() {
            return Ok(());
        }
        let held = table.live_play().is_some_and(|play| play.timer == TurnTimer::Thinking);
        if !held {
            query("UPDATE outbox SET held = 0 WHERE table_id = $1 AND held = 1")
                .bind(table.id.0)
                .execute(&mut self.0)
                .await?;
        }
        let rooms: Vec<String> =
            query_scalar("SELECT room FROM followers WHERE table_id = $1 ORDER BY room")
                .bind(table.id.0)
                .fetch_all(&mut self.0)
                .await?;
        let payload = OutboxPayload::Events(events);
        for room in rooms {
            self.enqueue(&room.parse().map_err(unreadable)?, Some(table.id), &payload, held, now)
                .await?;
        }
        Ok(())
    }

    /// Has one room shown a table again.
    pub async fn enqueue_table(
        &mut self,
        table: TableId,
        room: &RoomId,
        now: Moment,
    ) -> Result<()> {
        self.enqueue(room, Some(table), &OutboxPayload::Events(vec![Event::ShowAgain]), false, now)
            .await
    }

    pub async fn enqueue_card(&mut self, room: &RoomId, card: Card, now: Moment) -> Result<()> {
        self.enqueue(room, None, &OutboxPayload::Answer(Box::new(card)), false, now).await
    }

    /// What a room has waiting, oldest first.
    pub async fn outbox(&mut self, room: &RoomId) -> Result<Vec<OutboxRow>> {
        let rows: Vec<(i64, Option<i64>, i64, String, i64)> =
            query_as("SELECT id, table_id, written, letter, seen FROM outbox WHERE room = $1 AND held = 0 ORDER BY id")
                .bind(room.to_string())
                .fetch_all(&mut self.0)
                .await?;
        let row = rows.into_iter().map(|(id, table, written, payload, seen)| {
            // A letter that cannot be read must not block its room. Its table is simply shown.
            let payload = OutboxPayload::from_json(&payload)
                .unwrap_or(OutboxPayload::Events(vec![Event::ShowAgain]));
            OutboxRow {
                id,
                table: table.map(TableId),
                written: Moment(written),
                payload,
                is_seen: seen != 0,
            }
        });
        Ok(row.collect())
    }

    pub async fn delete_outbox_rows(&mut self, rows: &[i64]) -> Result<()> {
        for &id in rows {
            query("DELETE FROM outbox WHERE id = $1").bind(id).execute(&mut self.0).await?;
        }
        Ok(())
    }

    pub async fn mark_seen(&mut self, table: TableId, room: &RoomId) -> Result<()> {
        let mark = query("UPDATE outbox SET seen = 1 WHERE room = $1 AND table_id = $2");
        mark.bind(room.to_string()).bind(table.0).execute(&mut self.0).await?;
        Ok(())
    }

    pub async fn empty_outbox(&mut self, room: &RoomId) -> Result<()> {
        query("DELETE FROM outbox WHERE room = $1")
            .bind(room.to_string())
            .execute(&mut self.0)
            .await?;
        Ok(())
    }

    async fn enqueue(
        &mut self,
        room: &RoomId,
        table: Option<TableId>,
        payload: &OutboxPayload,
        held: bool,
        now: Moment,
    ) -> Result<()> {
        query("INSERT INTO outbox (room, table_id, held, written, letter) VALUES ($1, $2, $3, $4, $5)")
            .bind(room.to_string())
            .bind(table.map(|table| table.0))
            .bind(i64::from(held))
            .bind(now.0)
            .bind(payload.to_json()?)
            .execute(&mut self.0)
            .await?;
        if held { Ok(()) } else { self.schedule_delivery(room, now).await }
    }
}
