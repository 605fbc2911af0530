//! Which rooms are told about each table.

use crate::chat::Audience;
use crate::domain::{Place, RoomId, TableId};
use crate::store::db::sql::{query, query_as, query_scalar};
use crate::store::{Result, Tx};

/// How a room comes to be told about a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Following {
    Playing,
    /// For as long as the table's room is open to its club.
    Watching,
    WatchingByCode,
}

pub struct Follower {
    pub audience: Audience,
    /// The message that shows the table in this room now.
    pub post: Option<String>,
}

impl Tx {
    /// A room of another club gets a number for the table from its own series.
    pub async fn follow(&mut self, table: TableId, place: &Place, how: Following) -> Result<()> {
        let is_other_club: Option<i64> = query_scalar(
            "INSERT INTO followers (table_id, room, watching, by_code, ended)
             SELECT id, $2, $3, $4, CASE WHEN status IN ('finished', 'closed') THEN changed END
             FROM tables WHERE id = $1
             ON CONFLICT DO NOTHING RETURNING (SELECT COUNT(*) FROM tables WHERE id = $1 AND club <> $5)",
        )
        .bind(table.0)
        .bind(place.id.to_string())
        .bind(i64::from(how != Following::Playing))
        .bind(i64::from(how == Following::WatchingByCode))
        .bind(place.club.to_string())
        .fetch_optional(&mut self.0)
        .await?;
        if is_other_club == Some(1) {
            let number = i64::from(self.next_number(&place.club).await?);
            let set = query("UPDATE followers SET number = $3 WHERE table_id = $1 AND room = $2");
            set.bind(table.0).bind(place.id.to_string()).bind(number).execute(&mut self.0).await?;
        }
        Ok(())
    }

    pub async fn count_followers(&mut self, table: TableId) -> Result<usize> {
        let count = query_scalar::<i64>("SELECT COUNT(*) FROM followers WHERE table_id = $1");
        Ok(count.bind(table.0).fetch_one(&mut self.0).await? as usize)
    }

    pub async fn unfollow(&mut self, table: TableId, room: &RoomId) -> Result<()> {
        let unfollow = query("DELETE FROM followers WHERE table_id = $1 AND room = $2");
        unfollow.bind(table.0).bind(room.to_string()).execute(&mut self.0).await?;
        Ok(())
    }

    /// Ends all watching, other than by code, of the tables in a room and in its threads.
    pub async fn end_watching_of(&mut self, room: &RoomId) -> Result<()> {
        query(
            "DELETE FROM followers WHERE watching = 1 AND by_code = 0 AND table_id IN (
                 SELECT id FROM tables WHERE room IN (SELECT id FROM rooms WHERE id = $1 OR parent = $1))",
        )
        .bind(room.to_string())
        .execute(&mut self.0)
        .await?;
        Ok(())
    }

    pub async fn follower(&mut self, table: TableId, room: &RoomId) -> Result<Option<Follower>> {
        let row: Option<(i64, Option<String>)> =
            query_as("SELECT watching, post FROM followers WHERE table_id = $1 AND room = $2")
                .bind(table.0)
                .bind(room.to_string())
                .fetch_optional(&mut self.0)
                .await?;
        Ok(row.map(|(watching, post)| Follower {
            audience: if watching == 0 { Audience::Players } else { Audience::Watchers },
            post,
        }))
    }

    pub async fn set_post(&mut self, table: TableId, room: &RoomId, post: &str) -> Result<()> {
        let set = query("UPDATE followers SET post = $3 WHERE table_id = $1 AND room = $2");
        set.bind(table.0).bind(room.to_string()).bind(post).execute(&mut self.0).await?;
        Ok(())
    }

    /// The live game whose board a message is.
    pub async fn game_shown_by(&mut self, room: &RoomId, post: &str) -> Result<Option<TableId>> {
        let id = query_scalar(
            "SELECT id FROM followers JOIN tables ON id = table_id
             WHERE followers.room = $1 AND ended IS NULL AND post = $2 AND status = 'playing'",
        )
        .bind(room.to_string())
        .bind(post)
        .fetch_optional(&mut self.0)
        .await?;
        Ok(id.map(TableId))
    }
}
