//! The rooms that get a puzzle every day.

use jiff::civil::Time;
use sqlx::{FromRow, query, query_as};

use crate::domain::puzzle::Daily;
use crate::domain::{DailyId, Moment, RoomId};
use crate::store::db::error::unreadable;
use crate::store::{Result, Tx};

#[derive(FromRow)]
struct DailyRow {
    room: RoomId,
    time_of_day: String,
}

impl DailyRow {
    fn read(self) -> Result<Daily> {
        Ok(Daily { room: self.room, time: self.time_of_day.parse().map_err(unreadable)? })
    }
}

impl Tx {
    pub async fn daily(&mut self, id: DailyId) -> Result<Option<Daily>> {
        let select = query_as("SELECT room, time_of_day FROM daily_puzzles WHERE id = $1");
        select.bind(id).fetch_optional(&mut self.db).await?.map(DailyRow::read).transpose()
    }

    pub async fn daily_of(&mut self, room: &RoomId) -> Result<Option<Daily>> {
        let select = query_as("SELECT room, time_of_day FROM daily_puzzles WHERE room = $1");
        select.bind(room).fetch_optional(&mut self.db).await?.map(DailyRow::read).transpose()
    }

    pub async fn schedule_daily(&mut self, room: &RoomId, time: Time, due: Moment) -> Result<()> {
        query(
            "INSERT INTO daily_puzzles (room, time_of_day, due, due_platform) VALUES ($1, $2, $3, $4)
             ON CONFLICT (room) DO UPDATE SET time_of_day = $2, due = $3",
        )
        .bind(room)
        .bind(time.to_string())
        .bind(due)
        .bind(room.platform.key())
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// `None` once its timer has been set for another day.
    pub async fn daily_if_due(&mut self, id: DailyId, by: Moment) -> Result<Option<Daily>> {
        let select =
            query_as("SELECT room, time_of_day FROM daily_puzzles WHERE id = $1 AND due <= $2");
        select.bind(id).bind(by).fetch_optional(&mut self.db).await?.map(DailyRow::read).transpose()
    }

    pub async fn end_daily(&mut self, room: &RoomId) -> Result<()> {
        query("DELETE FROM daily_puzzles WHERE room = $1").bind(room).execute(&mut self.db).await?;
        Ok(())
    }
}
