//! Pictures and files that have a public address.

use super::sql::{query, query_scalar};
use super::{Result, Tx, owners, unreadable};
use crate::chat::Exhibit;
use crate::table::{Moment, PersonId};

pub struct Published {
    pub key: String,
    pub exhibit: Exhibit,
    pub owners: Vec<PersonId>,
}

impl Published {
    /// Its key is a hash of what it shows and whose it is, so namesakes never share a row.
    pub fn new(exhibit: Exhibit, owners: &[PersonId], hash: impl FnOnce(&str) -> String) -> Self {
        Self {
            key: hash(&serde_json::json!([exhibit, owners]).to_string()),
            exhibit,
            owners: owners.to_vec(),
        }
    }
}

impl Tx {
    /// What a key shows never changes.
    pub async fn publish(&mut self, published: &Published, now: Moment) -> Result<()> {
        let [first, second] = owners::columns(&published.owners);
        query("INSERT INTO exhibits (id, made, exhibit, first_person, second_person) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
            .bind(&published.key)
            .bind(now.0)
            .bind(serde_json::to_string(&published.exhibit).map_err(unreadable)?)
            .bind(first)
            .bind(second)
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
