//! Records that are being stepped through.

use sha2::{Digest, Sha256};

use sqlx::{FromRow, query, query_as};

use super::{Result, Tx};
use crate::chat::Study;
use crate::domain::{Bookmark, Moment, PersonId, RoomId};

#[derive(FromRow)]
struct StudyRow {
    pgn: String,
    first_person: Option<PersonId>,
    second_person: Option<PersonId>,
}

impl Tx {
    /// Gives the key: a hash, so that only someone who has seen the record can name it. The same
    /// record has another key for other owners, who may be erased apart.
    pub async fn save_study(&mut self, study: &Study, now: Moment) -> Result<String> {
        let [first, second] = [0, 1].map(|index| study.owners.get(index).map(PersonId::to_string));
        let hash = Sha256::digest(serde_json::json!([study.pgn, first, second]).to_string());
        let key = hex::encode(&hash[..12]);
        query(
            "INSERT INTO studies (id, made, pgn, first_person, second_person)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
        )
        .bind(&key)
        .bind(now)
        .bind(&study.pgn)
        .bind(first)
        .bind(second)
        .execute(&mut self.db)
        .await?;
        Ok(key)
    }

    pub async fn set_open_study(
        &mut self,
        room: &RoomId,
        at: &Bookmark,
        now: Moment,
    ) -> Result<()> {
        let set = query(
            "INSERT INTO open_studies (room, bookmark, shown) VALUES ($1, $2, $3)
             ON CONFLICT (room) DO UPDATE SET bookmark = $2, shown = $3",
        );
        set.bind(room).bind(at.to_string()).bind(now).execute(&mut self.db).await?;
        Ok(())
    }

    /// The position that a room was shown last, and when.
    pub async fn open_study(&mut self, room: &RoomId) -> Result<Option<(Bookmark, Moment)>> {
        let select = query_as("SELECT bookmark, shown FROM open_studies WHERE room = $1");
        let row: Option<(String, Moment)> = select.bind(room).fetch_optional(&mut self.db).await?;
        Ok(row.and_then(|(bookmark, shown)| Some((Bookmark::parse(&bookmark)?, shown))))
    }

    /// Its PGN and its owners.
    pub async fn study(&mut self, key: &str) -> Result<Option<(String, Vec<PersonId>)>> {
        let select = query_as("SELECT pgn, first_person, second_person FROM studies WHERE id = $1");
        let row: Option<StudyRow> = select.bind(key).fetch_optional(&mut self.db).await?;
        Ok(row
            .map(|row| (row.pgn, row.first_person.into_iter().chain(row.second_person).collect())))
    }
}
