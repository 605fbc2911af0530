//! Results from real boards that wait to be confirmed.

use sqlx::{query, query_as, query_scalar};

use crate::domain::tournament::Unconfirmed;
use crate::domain::{Moment, PersonId};
use crate::store::format::Stored;
use crate::store::{Ladder, Member, Result, Tx};

impl Tx {
    /// It takes the place of any other between the same people. Gives its id.
    pub async fn add_report(
        &mut self,
        report: &Unconfirmed,
        ladder: &Ladder,
        now: Moment,
    ) -> Result<i64> {
        let (first, second) = report.people();
        self.delete_reports(first, second).await?;
        let insert = query_scalar(
            "INSERT INTO reports (ladder, first_person, second_person, made, report)
             VALUES ($1, $2, $3, $4, $5) RETURNING id",
        );
        let insert = insert.bind(ladder).bind(first).bind(second).bind(now).bind(report.to_json()?);
        Ok(insert.fetch_one(&mut self.db).await?)
    }

    /// With the ladder of the club that it was given in.
    pub async fn report(&mut self, id: i64) -> Result<Option<(Unconfirmed, Ladder)>> {
        let select = query_as("SELECT report, ladder FROM reports WHERE id = $1");
        let row: Option<(String, Ladder)> = select.bind(id).fetch_optional(&mut self.db).await?;
        row.map(|(report, ladder)| Ok((Unconfirmed::from_json(&report)?, ladder))).transpose()
    }

    /// Those that name someone, with their ids, the newest first.
    pub async fn reports_of(&mut self, member: &Member) -> Result<Vec<(i64, Unconfirmed)>> {
        let [one, other] = member.pair();
        let select = query_as(
            "SELECT id, report FROM reports WHERE first_person IN ($1, $2) OR second_person IN ($1, $2)
             ORDER BY id DESC LIMIT 50",
        );
        let rows: Vec<(i64, String)> = select.bind(one).bind(other).fetch_all(&mut self.db).await?;
        rows.into_iter().map(|(id, report)| Ok((id, Unconfirmed::from_json(&report)?))).collect()
    }

    /// Says whether it was still there. Of two who confirm it at once, only one is told so.
    pub async fn take_report(&mut self, id: i64) -> Result<bool> {
        let delete = query("DELETE FROM reports WHERE id = $1").bind(id);
        Ok(delete.execute(&mut self.db).await?.rows_affected() == 1)
    }

    pub async fn delete_reports(
        &mut self,
        first: &PersonId,
        second: Option<&PersonId>,
    ) -> Result<()> {
        let delete = query(
            "DELETE FROM reports WHERE first_person = $1 AND COALESCE(second_person, '') = $2
                 OR first_person = $2 AND second_person = $1",
        );
        let second = second.map(PersonId::to_string).unwrap_or_default();
        delete.bind(first).bind(second).execute(&mut self.db).await?;
        Ok(())
    }
}
