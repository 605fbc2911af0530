//! Facts that an adapter has learnt about its platform, and must know after a restart.

use sqlx::query;

use crate::store::{Result, Store, Tx};

impl Tx {
    /// Takes a lock that belongs to no row of its own.
    pub(in crate::store) async fn lock_flag(&mut self, id: &str) -> Result<()> {
        let lock = query(
            "INSERT INTO flags (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET id = flags.id",
        );
        lock.bind(id).execute(&mut self.db).await?;
        Ok(())
    }

    pub async fn has_flag(&mut self, flag: &str) -> Result<bool> {
        let found = query("SELECT 1 FROM flags WHERE id = $1");
        Ok(found.bind(flag).fetch_optional(&mut self.db).await?.is_some())
    }
}

impl Store {
    pub async fn set_flag(&self, flag: &str, is_set: bool) -> Result<()> {
        let change = query(if is_set {
            "INSERT INTO flags (id) VALUES ($1) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM flags WHERE id = $1"
        });
        let mut tx = self.begin().await?;
        change.bind(flag).execute(&mut tx.db).await?;
        tx.commit().await.map(drop)
    }
}
