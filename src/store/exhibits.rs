//! Pictures and files that have a public address.

use super::sql::{query, query_scalar};
use super::{Result, Tx, unreadable};
use crate::chat::Exhibit;
use crate::table::Moment;

impl Tx {
    /// What a key shows never changes.
    pub async fn publish(&mut self, key: &str, exhibit: &Exhibit, now: Moment) -> Result<()> {
        query(
            "INSERT INTO exhibits (id, made, exhibit) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        )
        .bind(key)
        .bind(now.0)
        .bind(serde_json::to_string(exhibit).map_err(unreadable)?)
        .execute(&mut self.0)
        .await?;
        Ok(())
    }

    pub async fn exhibit(&mut self, key: &str) -> Result<Option<Exhibit>> {
        let stored: Option<String> = query_scalar("SELECT exhibit FROM exhibits WHERE id = $1")
            .bind(key)
            .fetch_optional(&mut self.0)
            .await?;
        stored.map(|stored| serde_json::from_str(&stored).map_err(unreadable)).transpose()
    }
}
