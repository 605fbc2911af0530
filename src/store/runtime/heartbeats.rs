//! Each platform's heartbeat, which shows that its messages reach the bot, and its outages.

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::domain::{Moment, Outage, Platform};
use crate::store::{Result, Tx};

#[derive(FromRow)]
struct OutageRow {
    began: Moment,
    ended: Moment,
}

impl Tx {
    /// When a platform was last known to be up, on any instance.
    pub async fn heartbeat(&mut self, platform: Platform) -> Result<Option<Moment>> {
        let heard = query_scalar("SELECT heard FROM heartbeats WHERE platform = $1");
        Ok(heard.bind(platform.key()).fetch_optional(&mut self.db).await?)
    }

    pub async fn latest_heartbeat(&mut self) -> Result<Option<Moment>> {
        let latest = query_scalar::<_, Option<Moment>>("SELECT MAX(heard) FROM heartbeats");
        Ok(latest.fetch_one(&mut self.db).await?)
    }

    /// Stores that a platform is up now, and gives the heartbeat before this one.
    pub async fn write_heartbeat(&mut self, platform: Platform, now: Moment) -> Result<Moment> {
        let lock = query_scalar(
            "INSERT INTO heartbeats (platform, heard) VALUES ($1, 0)
             ON CONFLICT (platform) DO UPDATE SET heard = heartbeats.heard RETURNING heard",
        );
        let last = lock.bind(platform.key()).fetch_one(&mut self.db).await?;
        let write_heartbeat =
            query("UPDATE heartbeats SET heard = $2 WHERE platform = $1 AND heard < $2");
        write_heartbeat.bind(platform.key()).bind(now).execute(&mut self.db).await?;
        Ok(last)
    }

    pub async fn record_outage(&mut self, platform: Platform, outage: Outage) -> Result<()> {
        let record = query("INSERT INTO outages (platform, began, ended) VALUES ($1, $2, $3)");
        record
            .bind(platform.key())
            .bind(outage.began)
            .bind(outage.ended)
            .execute(&mut self.db)
            .await?;
        Ok(())
    }

    /// Those that ended after a moment, in order.
    pub async fn outages_after(
        &mut self,
        platform: Platform,
        moment: Moment,
    ) -> Result<Vec<Outage>> {
        let select = query_as(
            "SELECT began, ended FROM outages WHERE platform = $1 AND ended > $2 ORDER BY ended",
        );
        let rows = select.bind(platform.key()).bind(moment).fetch_all(&mut self.db).await?;
        Ok(rows.into_iter().map(|OutageRow { began, ended }| Outage { began, ended }).collect())
    }
}
