//! Rate limits that a restart must not reset, and that every instance shares.

use std::fmt::Display;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use sqlx::query;

use crate::domain::Moment;
use crate::store::{Result, Tx};

/// A rate limit: `burst` at once, and then one in each `every`.
#[derive(Clone, Copy)]
pub struct TokenBucket {
    pub burst: u32,
    pub every: Duration,
}

/// What a bucket counts.
#[derive(Clone, Copy)]
pub enum Bucket {
    Guesses,
    RatingRebuilds,
    Tables,
    WebhookTests,
    Tournaments,
    SetPuzzles,
}

impl Bucket {
    /// The owner is hashed so that a bucket can outlast their erasure, which would otherwise refill it.
    pub fn of(self, owner: impl Display) -> String {
        let kind =
            ["guesses", "upheavals", "tables", "webhook-tests", "tournaments", "set-puzzles"]
                [self as usize];
        format!("{kind}:{}", BASE64_STANDARD.encode(&Sha256::digest(owner.to_string())[..12]))
    }
}

impl Tx {
    /// Takes one from a bucket, if it has one.
    pub async fn take_token(
        &mut self,
        bucket: &str,
        limit: TokenBucket,
        now: Moment,
    ) -> Result<bool> {
        let TokenBucket { burst, every } = limit;
        let drawn = query(
            "INSERT INTO buckets (id, whole) VALUES ($1, $2 + CAST($3 AS BIGINT))
             ON CONFLICT (id)
             DO UPDATE SET whole = $3 + CASE WHEN buckets.whole < $2 THEN $2 ELSE buckets.whole END
             WHERE buckets.whole <= $4",
        )
        .bind(bucket)
        .bind(now)
        .bind(every.as_millis() as i64)
        .bind(now + every * (burst - 1))
        .execute(&mut self.db)
        .await?;
        Ok(drawn.rows_affected() == 1)
    }

    pub async fn refund(&mut self, bucket: &str, limit: TokenBucket) -> Result<()> {
        let refund = query("UPDATE buckets SET whole = whole - $2 WHERE id = $1");
        refund.bind(bucket).bind(limit.every.as_millis() as i64).execute(&mut self.db).await?;
        Ok(())
    }
}
