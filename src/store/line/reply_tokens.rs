//! Reply tokens: each is one free message to a room, for about a minute.

use std::time::Duration;

use sqlx::{query, query_scalar};

use crate::domain::{Moment, RoomId};
use crate::store::{Result, Tx};

/// LINE promises about a minute. A token that is older than this is not worth a call.
pub const LIFE: Duration = Duration::from_secs(90);
/// Every dead token costs a call before a live one is reached.
const MOST_TRIED: i64 = 4;

impl Tx {
    /// Keeps a token, and has the room tried at once: a token does not outlast a back-off.
    pub async fn keep_reply_token(
        &mut self,
        room: &RoomId,
        token: &str,
        now: Moment,
    ) -> Result<()> {
        self.deliver_at(room, now, now).await?;
        query(
            "INSERT INTO reply_tokens (token, room, received) VALUES ($1, $2, $3)
             ON CONFLICT DO NOTHING",
        )
        .bind(token)
        .bind(room)
        .bind(now)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// A room's newest few tokens that may still work, oldest first.
    pub async fn reply_tokens(&mut self, room: &RoomId, now: Moment) -> Result<Vec<String>> {
        let tokens = query_scalar(
            "SELECT token FROM (
                 SELECT id, token FROM reply_tokens WHERE room = $1 AND received > $2
                 ORDER BY id DESC LIMIT $3
             ) AS newest ORDER BY id",
        );
        Ok(tokens.bind(room).bind(now - LIFE).bind(MOST_TRIED).fetch_all(&mut self.db).await?)
    }

    /// Deletes a token that has been tried, and its room's older ones, which never will be.
    pub async fn delete_reply_token(&mut self, token: &str) -> Result<()> {
        query(
            "DELETE FROM reply_tokens WHERE id IN (
                 SELECT older.id FROM reply_tokens AS tried JOIN reply_tokens AS older
                 ON older.room = tried.room AND older.id <= tried.id WHERE tried.token = $1)",
        )
        .bind(token)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }
}
