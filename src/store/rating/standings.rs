//! The standings of each ladder, which can always be worked out again from its results.

use sqlx::{query, query_as, query_scalar};

use crate::domain::rating::{LeaderboardPage, Rating, Standing, Tally};
use crate::domain::{Moment, PersonId};
use crate::rules::Rules;
use crate::store::{Ladder, Result, Tx};

const LINES_A_PAGE: u32 = 10;

type StandingRow = (String, f64, f64, f64, i64, i64, i64, i64);

/// A query for whole standings.
macro_rules! select {
    ($rest:literal) => {
        query_as::<_, StandingRow>(concat!(
            "SELECT name, points, deviation, volatility, wins, draws, losses, last_played
             FROM standings WHERE ladder = $1 AND rules = $2 ",
            $rest
        ))
    };
}

impl Tx {
    /// One lock for every ladder, since links and unions move games between them. Games end seldom.
    pub async fn lock_ratings(&mut self) -> Result<()> {
        let lock = query(
            "INSERT INTO flags (id) VALUES ('ratings-lock') ON CONFLICT (id) DO UPDATE SET id = flags.id",
        );
        lock.execute(&mut self.db).await?;
        Ok(())
    }

    /// `page` is from 0.
    pub async fn leaders(
        &mut self,
        ladder: &Ladder,
        rules: Rules,
        page: u32,
        asker: &PersonId,
    ) -> Result<LeaderboardPage> {
        let skipped = page.saturating_mul(LINES_A_PAGE);
        let rows = select!("ORDER BY points DESC, member LIMIT $3 OFFSET $4")
            .bind(&ladder.0)
            .bind(rules.to_string())
            .bind(i64::from(LINES_A_PAGE) + 1)
            .bind(i64::from(skipped))
            .fetch_all(&mut self.db)
            .await?;
        let has_more = rows.len() > LINES_A_PAGE as usize;
        let places = (1..=LINES_A_PAGE).map(|line| skipped.saturating_add(line));
        let listed: Vec<_> = places.zip(rows.into_iter().map(standing)).collect();
        let own = self.place(ladder, rules, asker).await?;
        let own = own.filter(|(own, _)| listed.last().is_some_and(|(last, _)| own > last));
        Ok(LeaderboardPage { rules, listed, own, has_more })
    }

    pub async fn place(
        &mut self,
        ladder: &Ladder,
        rules: Rules,
        member: &PersonId,
    ) -> Result<Option<(u32, Standing)>> {
        let Some(standing) = self.standing(ladder, rules, member).await? else { return Ok(None) };
        let above: i64 = query_scalar(
            "SELECT COUNT(*) FROM standings WHERE ladder = $1 AND rules = $2
             AND points >= $3 AND (points > $3 OR member < $4)",
        )
        .bind(&ladder.0)
        .bind(rules.to_string())
        .bind(standing.rating.points)
        .bind(member.to_string())
        .fetch_one(&mut self.db)
        .await?;
        Ok(Some((above as u32 + 1, standing)))
    }

    pub async fn standing(
        &mut self,
        ladder: &Ladder,
        rules: Rules,
        member: &PersonId,
    ) -> Result<Option<Standing>> {
        let select = select!("AND member = $3").bind(&ladder.0).bind(rules.to_string());
        Ok(select.bind(member.to_string()).fetch_optional(&mut self.db).await?.map(standing))
    }

    pub async fn write_standing(
        &mut self,
        ladder: &Ladder,
        rules: Rules,
        member: &PersonId,
        standing: &Standing,
    ) -> Result<()> {
        let Standing { name, rating, tally, last_played } = standing;
        query(
            "INSERT INTO standings (ladder, rules, member, name, points, deviation, volatility, wins, draws, losses, last_played)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
             ON CONFLICT (ladder, rules, member) DO UPDATE SET name = $4, points = $5, deviation = $6,
                 volatility = $7, wins = $8, draws = $9, losses = $10, last_played = $11",
        )
        .bind(&ladder.0)
        .bind(rules.to_string())
        .bind(member.to_string())
        .bind(name)
        .bind(rating.points)
        .bind(rating.deviation)
        .bind(rating.volatility)
        .bind(i64::from(tally.wins))
        .bind(i64::from(tally.draws))
        .bind(i64::from(tally.losses))
        .bind(last_played.map_or(0, |last| last.0))
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// The ladders on which one identity has rated games.
    pub async fn ladders_of(&mut self, person: &PersonId) -> Result<Vec<Ladder>> {
        let ladders = query_scalar(
            "SELECT DISTINCT COALESCE(ladder, id) FROM clubs
             WHERE id IN (SELECT club FROM results WHERE person = $1 AND rated = 1)",
        );
        let ladders = ladders.bind(person.to_string()).fetch_all(&mut self.db).await?;
        Ok(ladders.into_iter().map(Ladder).collect())
    }

    /// Gives the standings of either identity to `owner`. Only one of the two may have any.
    pub async fn move_standings(
        &mut self,
        ladder: &Ladder,
        identities: [&PersonId; 2],
        owner: &PersonId,
    ) -> Result<()> {
        query("UPDATE standings SET member = $4 WHERE ladder = $1 AND member IN ($2, $3)")
            .bind(&ladder.0)
            .bind(identities[0].to_string())
            .bind(identities[1].to_string())
            .bind(owner.to_string())
            .execute(&mut self.db)
            .await?;
        Ok(())
    }

    pub async fn clear_standings(&mut self, ladder: &Ladder) -> Result<()> {
        query("DELETE FROM standings WHERE ladder = $1")
            .bind(&ladder.0)
            .execute(&mut self.db)
            .await?;
        Ok(())
    }
}

fn standing(
    (name, points, deviation, volatility, wins, draws, losses, last): StandingRow,
) -> Standing {
    Standing {
        name,
        rating: Rating { points, deviation, volatility },
        tally: Tally { wins: wins as u32, draws: draws as u32, losses: losses as u32 },
        last_played: Some(Moment(last)),
    }
}
