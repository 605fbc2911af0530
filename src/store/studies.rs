//! Records that are being stepped through.

use sha2::{Digest, Sha256};

use super::sql::{query, query_scalar};
use super::{Result, Tx};
use crate::table::Moment;

impl Tx {
    /// Gives the key: a hash, so that only someone who has seen the record can name it.
    pub async fn keep_study(&mut self, pgn: &str, now: Moment) -> Result<String> {
        let key: String =
            Sha256::digest(pgn).iter().take(12).map(|byte| format!("{byte:02x}")).collect();
        query("INSERT INTO studies (id, made, pgn) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
            .bind(&key)
            .bind(now.0)
            .bind(pgn)
            .execute(&mut self.0)
            .await?;
        Ok(key)
    }

    pub async fn study(&mut self, key: &str) -> Result<Option<String>> {
        let pgn = query_scalar("SELECT pgn FROM studies WHERE id = $1");
        pgn.bind(key).fetch_optional(&mut self.0).await
    }
}
