//! Which rooms are told about each subject.

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::chat::Audience;
use crate::domain::{Moment, RoomId, Subject};
use crate::store::{Result, Tx};

/// How a room comes to be told about a subject.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Following {
    Playing,
    /// For as long as the table's room is open to its club.
    Watching,
    WatchingByCode,
}

pub struct Follower {
    pub audience: Audience,
    /// The message that shows the subject in this room now.
    pub post: Option<String>,
}

#[derive(FromRow)]
pub struct FollowerRow {
    #[sqlx(try_from = "i64")]
    watching: bool,
    post: Option<String>,
}

impl From<FollowerRow> for Follower {
    fn from(row: FollowerRow) -> Self {
        Self {
            audience: if row.watching { Audience::Watchers } else { Audience::Players },
            post: row.post,
        }
    }
}

impl Tx {
    /// Says whether the room is a new follower.
    pub async fn follow(
        &mut self,
        subject: Subject,
        room: &RoomId,
        how: Following,
    ) -> Result<bool> {
        let added = query(
            "INSERT INTO followers (subject_kind, subject_id, room, watching, by_code)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        )
        .bind(subject.kind())
        .bind(subject.id())
        .bind(room)
        .bind(i64::from(how != Following::Playing))
        .bind(i64::from(how == Following::WatchingByCode))
        .execute(&mut self.db)
        .await?;
        Ok(added.rows_affected() == 1)
    }

    pub async fn count_followers(&mut self, subject: Subject) -> Result<usize> {
        let count = query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM followers WHERE subject_kind = $1 AND subject_id = $2",
        );
        Ok(count.bind(subject.kind()).bind(subject.id()).fetch_one(&mut self.db).await? as usize)
    }

    pub async fn unfollow(&mut self, subject: Subject, room: &RoomId) -> Result<()> {
        let unfollow = query(
            "DELETE FROM followers WHERE subject_kind = $1 AND subject_id = $2 AND room = $3",
        );
        unfollow.bind(subject.kind()).bind(subject.id()).bind(room).execute(&mut self.db).await?;
        Ok(())
    }

    /// The subject is over, so its rooms need keep no reply tokens for it.
    pub async fn end_following(&mut self, subject: Subject, now: Moment) -> Result<()> {
        let end = query(
            "UPDATE followers SET ended = $3
             WHERE subject_kind = $1 AND subject_id = $2 AND ended IS NULL",
        );
        end.bind(subject.kind()).bind(subject.id()).bind(now).execute(&mut self.db).await?;
        Ok(())
    }

    /// Ends all watching, other than by code, of the tables in a room and in its threads.
    pub async fn end_watching_of(&mut self, room: &RoomId) -> Result<()> {
        query(
            "DELETE FROM followers WHERE watching = 1 AND by_code = 0 AND subject_kind = 'table'
             AND subject_id IN (SELECT id FROM tables WHERE room IN (
                 SELECT id FROM rooms WHERE id = $1 OR parent = $1))",
        )
        .bind(room)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    pub async fn follower(&mut self, subject: Subject, room: &RoomId) -> Result<Option<Follower>> {
        let row: Option<FollowerRow> = query_as(
            "SELECT watching, post FROM followers
             WHERE subject_kind = $1 AND subject_id = $2 AND room = $3",
        )
        .bind(subject.kind())
        .bind(subject.id())
        .bind(room)
        .fetch_optional(&mut self.db)
        .await?;
        Ok(row.map(Follower::from))
    }

    pub async fn set_post(&mut self, subject: Subject, room: &RoomId, post: &str) -> Result<()> {
        let set = query(
            "UPDATE followers SET post = $4
             WHERE subject_kind = $1 AND subject_id = $2 AND room = $3",
        );
        set.bind(subject.kind())
            .bind(subject.id())
            .bind(room)
            .bind(post)
            .execute(&mut self.db)
            .await?;
        Ok(())
    }
}
