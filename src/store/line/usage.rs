//! What has been spent of LINE's monthly allowances. Months are Thailand's.

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::domain::{Moment, TableId};
use crate::store::{Result, Tx};

#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRow)]
pub struct Spent {
    pub push_units: i64,
    pub replies: i64,
}

fn month(now: Moment) -> i64 {
    let date = now.in_thailand();
    100 * i64::from(date.year()) + i64::from(date.month())
}

impl Tx {
    pub async fn spent_this_month(&mut self, now: Moment) -> Result<Spent> {
        let spent = query_as(
            "SELECT
                 (SELECT CAST(COALESCE(SUM(units), 0) AS BIGINT) FROM pushes WHERE month = $1)
                     AS push_units,
                 (SELECT COALESCE(MAX(sent), 0) FROM replies WHERE month = $1) AS replies",
        )
        .bind(month(now))
        .fetch_one(&mut self.db)
        .await?;
        Ok(spent)
    }

    pub async fn units_spent_on(&mut self, table: TableId) -> Result<i64> {
        let units = query_scalar(
            "SELECT CAST(COALESCE(SUM(units), 0) AS BIGINT) FROM pushes WHERE table_id = $1",
        );
        Ok(units.bind(table).fetch_one(&mut self.db).await?)
    }

    /// Adds to the month's replies, and gives their number. Adding none still takes the month's
    /// lock, so that two pushes cannot both have the last of the budget.
    pub async fn count_replies(&mut self, more: i64, now: Moment) -> Result<i64> {
        let count = query_scalar(
            "INSERT INTO replies (month, sent) VALUES ($1, $2)
             ON CONFLICT (month) DO UPDATE SET sent = replies.sent + $2 RETURNING sent",
        );
        Ok(count.bind(month(now)).bind(more).fetch_one(&mut self.db).await?)
    }

    pub async fn has_push(&mut self, key: &str) -> Result<bool> {
        let found = query("SELECT 1 FROM pushes WHERE retry_key = $1");
        Ok(found.bind(key).fetch_optional(&mut self.db).await?.is_some())
    }

    pub async fn record_push(
        &mut self,
        key: &str,
        table: TableId,
        units: i64,
        now: Moment,
    ) -> Result<()> {
        query(
            "INSERT INTO pushes (retry_key, month, table_id, units) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING",
        )
        .bind(key)
        .bind(month(now))
        .bind(table)
        .bind(units)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// For a push that LINE has refused, and so has not charged for.
    pub async fn delete_push(&mut self, key: &str) -> Result<()> {
        query("DELETE FROM pushes WHERE retry_key = $1").bind(key).execute(&mut self.db).await?;
        Ok(())
    }
}
