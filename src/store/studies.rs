//! Records that are being stepped through.

use sha2::{Digest, Sha256};

use sqlx::{query, query_as};

use super::account::owners;
use super::{Result, Tx};
use crate::chat::Study;
use crate::domain::{Moment, PersonId};

impl Tx {
    /// Gives the key: a hash, so that only someone who has seen the record can name it. The same
    /// record has another key for other owners, who may be erased apart.
    pub async fn save_study(&mut self, study: &Study, now: Moment) -> Result<String> {
        let [first, second] = owners::columns(&study.owners);
        let hash = Sha256::digest(serde_json::json!([study.pgn, first, second]).to_string());
        let key: String = hash.iter().take(12).map(|byte| format!("{byte:02x}")).collect();
        query("INSERT INTO studies (id, made, pgn, first_person, second_person) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
            .bind(&key)
            .bind(now.0)
            .bind(&study.pgn)
            .bind(first)
            .bind(second)
            .execute(&mut self.db)
            .await?;
        Ok(key)
    }

    /// Its PGN and its owners.
    pub async fn study(&mut self, key: &str) -> Result<Option<(String, Vec<PersonId>)>> {
        let select = query_as("SELECT pgn, first_person, second_person FROM studies WHERE id = $1");
        let row: Option<(String, Option<String>, Option<String>)> =
            select.bind(key).fetch_optional(&mut self.db).await?;
        Ok(row.map(|(pgn, first, second)| {
            (pgn, [first, second].into_iter().filter_map(|id| id?.parse().ok()).collect())
        }))
    }
}
