//! Searches that someone has asked for, and that are done after the asking is acknowledged.

use serde::{Deserialize, Serialize};

use super::sql::{query, query_as};
use super::{Result, Tx, unreadable};
use crate::table::{Moment, Platform, RoomId};

/// The stored form. The name of a variant is its version.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Errand {
    #[serde(rename = "hint.1")]
    Hint { table: i64, turn: u32 },
    #[serde(rename = "review.1")]
    Review { study: String, game: usize },
}

/// Each kind has a queue of its own, so that a hint never waits behind a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Hints,
    Reviews,
}

impl Errand {
    pub fn lane(&self) -> Lane {
        if let Self::Hint { .. } = self { Lane::Hints } else { Lane::Reviews }
    }
}

impl Lane {
    pub const BOTH: [Self; 2] = [Self::Hints, Self::Reviews];

    fn key(self) -> &'static str {
        if self == Self::Hints { "hints" } else { "reviews" }
    }
}

impl Tx {
    /// Asking twice makes one errand.
    pub async fn add_errand(&mut self, room: &RoomId, errand: &Errand, now: Moment) -> Result<()> {
        query("INSERT INTO errands (platform, lane, room, errand, due) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
            .bind(room.platform.key())
            .bind(errand.lane().key())
            .bind(room.to_string())
            .bind(serde_json::to_string(errand).map_err(unreadable)?)
            .bind(now.0)
            .execute(&mut self.0)
            .await?;
        Ok(())
    }

    /// How many errands wait in a lane: in all, and for one room.
    pub async fn count_errands(&mut self, lane: Lane, room: &RoomId) -> Result<(i64, i64)> {
        let counts = query_as(
            "SELECT COUNT(*), COUNT(CASE WHEN room = $2 THEN 1 END) FROM errands WHERE lane = $1",
        );
        counts.bind(lane.key()).bind(room.to_string()).fetch_one(&mut self.0).await
    }

    pub async fn has_errand(
        &mut self,
        platform: Platform,
        lane: Lane,
        now: Moment,
    ) -> Result<bool> {
        let found =
            query("SELECT 1 FROM errands WHERE platform = $1 AND lane = $2 AND due <= $3 LIMIT 1");
        Ok(found
            .bind(platform.key())
            .bind(lane.key())
            .bind(now.0)
            .fetch_optional(&mut self.0)
            .await?
            .is_some())
    }

    /// Takes the oldest errand until `until`. One that cannot be read comes without its content.
    pub async fn lease_errand(
        &mut self,
        platform: Platform,
        lane: Lane,
        now: Moment,
        until: Moment,
    ) -> Result<Option<(i64, RoomId, Option<Errand>)>> {
        let row: Option<(i64, String, String)> = query_as(
            "UPDATE errands SET due = $4, leased = $5 WHERE due <= $3 AND id = (
                 SELECT MIN(id) FROM errands WHERE platform = $1 AND lane = $2 AND due <= $3)
             RETURNING id, room, errand",
        )
        .bind(platform.key())
        .bind(lane.key())
        .bind(now.0)
        .bind(until.0)
        .bind(self.instance())
        .fetch_optional(&mut self.0)
        .await?;
        row.map(|(id, room, errand)| {
            Ok((id, room.parse().map_err(unreadable)?, serde_json::from_str(&errand).ok()))
        })
        .transpose()
    }

    /// Whether it was still there to be finished.
    pub async fn finish_errand(&mut self, id: i64) -> Result<bool> {
        let done = query("DELETE FROM errands WHERE id = $1").bind(id).execute(&mut self.0).await?;
        Ok(done == 1)
    }
}
