//! The standings of each ladder, which can always be worked out again from its results.

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::domain::rating::{LeaderboardPage, Rating, Standing, Tally};
use crate::domain::{Moment, PersonId};
use crate::rules::Variant;
use crate::store::{Ladder, Result, Tx};

const LINES_A_PAGE: u32 = 10;

/// A query for whole standings.
macro_rules! select {
    ($rest:literal) => {
        query_as::<_, StandingRow>(concat!(
            "SELECT member, name, points, deviation, volatility, wins, draws, losses, last_played
             FROM standings WHERE ladder = $1 AND rules = $2 ",
            $rest
        ))
    };
}

#[derive(FromRow)]
struct StandingRow {
    member: PersonId,
    name: String,
    points: f64,
    deviation: f64,
    volatility: f64,
    #[sqlx(flatten)]
    tally: TallyRow,
    last_played: Moment,
}

#[derive(FromRow)]
pub struct TallyRow {
    #[sqlx(try_from = "i64")]
    wins: u32,
    #[sqlx(try_from = "i64")]
    draws: u32,
    #[sqlx(try_from = "i64")]
    losses: u32,
}

impl From<StandingRow> for Standing {
    fn from(row: StandingRow) -> Self {
        let StandingRow { name, points, deviation, volatility, tally, last_played, .. } = row;
        Self {
            name,
            rating: Rating { points, deviation, volatility },
            tally: tally.into(),
            last_played: Some(last_played),
        }
    }
}

impl From<TallyRow> for Tally {
    fn from(TallyRow { wins, draws, losses }: TallyRow) -> Self {
        Self { wins, draws, losses }
    }
}

impl Tx {
    /// One lock for every ladder, since links and unions move games between them. Games end seldom.
    pub async fn lock_ratings(&mut self) -> Result<()> {
        self.lock_flag("ratings-lock").await
    }

    /// `page` is from 0.
    pub async fn leaderboard_page(
        &mut self,
        ladder: &Ladder,
        rules: Variant,
        page: u32,
        asker: &PersonId,
    ) -> Result<LeaderboardPage> {
        let skipped = page.saturating_mul(LINES_A_PAGE);
        let rows = select!("ORDER BY points DESC, member LIMIT $3 OFFSET $4")
            .bind(ladder)
            .bind(rules.to_string())
            .bind(i64::from(LINES_A_PAGE) + 1)
            .bind(i64::from(skipped))
            .fetch_all(&mut self.db)
            .await?;
        let has_more = rows.len() > LINES_A_PAGE as usize;
        let mut members: Vec<_> =
            rows.iter().take(LINES_A_PAGE as usize).map(|row| row.member.clone()).collect();
        let places = (1..=LINES_A_PAGE).map(|line| skipped.saturating_add(line));
        let listed: Vec<_> = places.zip(rows.into_iter().map(Standing::from)).collect();
        let own = self.place(ladder, rules, asker).await?;
        let own = own.filter(|(own, _)| listed.last().is_some_and(|(last, _)| own > last));
        members.extend(own.as_ref().map(|_| asker.clone()));
        Ok(LeaderboardPage { rules, listed, own, has_more, members })
    }

    /// The same for the games that have ended since a moment, in the order of the points scored in
    /// them. Each tally is of those games alone.
    pub async fn leaderboard_page_since(
        &mut self,
        ladder: &Ladder,
        rules: Variant,
        since: Moment,
        page: u32,
        asker: &PersonId,
    ) -> Result<LeaderboardPage> {
        let rows: Vec<StandingRow> = query_as(
            "SELECT standings.member, name, points, deviation, volatility,
                 recent.wins, recent.draws, recent.losses, last_played
             FROM (
                 SELECT COALESCE(people.member, person) AS member,
                     COUNT(CASE WHEN score = 2 THEN 1 END) AS wins,
                     COUNT(CASE WHEN score = 1 THEN 1 END) AS draws,
                     COUNT(CASE WHEN score = 0 THEN 1 END) AS losses
                 FROM results LEFT JOIN people ON people.id = person
                 WHERE rated = 1 AND rules = $2 AND ended >= $3 AND club IN (
                     SELECT id FROM clubs WHERE id = $1 AND ladder IS NULL OR ladder = $1)
                 GROUP BY COALESCE(people.member, person)
             ) AS recent JOIN standings
                 ON ladder = $1 AND rules = $2 AND standings.member = recent.member
             ORDER BY 2 * recent.wins + recent.draws DESC, recent.losses, points DESC, standings.member",
        )
        .bind(ladder)
        .bind(rules.to_string())
        .bind(since)
        .fetch_all(&mut self.db)
        .await?;
        let mut rest = (1..).zip(rows).skip(page.saturating_mul(LINES_A_PAGE) as usize).peekable();
        let listed: Vec<_> = rest.by_ref().take(LINES_A_PAGE as usize).collect();
        let has_more = rest.peek().is_some();
        let own = rest.find(|(_, row)| row.member == *asker);
        let members = listed.iter().chain(&own).map(|(_, row)| row.member.clone()).collect();
        let line = |(place, row): (u32, StandingRow)| (place, row.into());
        Ok(LeaderboardPage {
            rules,
            listed: listed.into_iter().map(line).collect(),
            own: own.map(line),
            has_more,
            members,
        })
    }

    pub async fn place(
        &mut self,
        ladder: &Ladder,
        rules: Variant,
        member: &PersonId,
    ) -> Result<Option<(u32, Standing)>> {
        let Some(standing) = self.standing(ladder, rules, member).await? else { return Ok(None) };
        let above: i64 = query_scalar(
            "SELECT COUNT(*) FROM standings WHERE ladder = $1 AND rules = $2
             AND points >= $3 AND (points > $3 OR member < $4)",
        )
        .bind(ladder)
        .bind(rules.to_string())
        .bind(standing.rating.points)
        .bind(member)
        .fetch_one(&mut self.db)
        .await?;
        Ok(Some((above as u32 + 1, standing)))
    }

    pub async fn standing(
        &mut self,
        ladder: &Ladder,
        rules: Variant,
        member: &PersonId,
    ) -> Result<Option<Standing>> {
        let select = select!("AND member = $3").bind(ladder).bind(rules.to_string());
        Ok(select.bind(member).fetch_optional(&mut self.db).await?.map(Standing::from))
    }

    pub async fn write_standing(
        &mut self,
        ladder: &Ladder,
        rules: Variant,
        member: &PersonId,
        standing: &Standing,
    ) -> Result<()> {
        let Standing { name, rating, tally, last_played } = standing;
        query(
            "INSERT INTO standings (ladder, rules, member, name, points, deviation, volatility,
                 wins, draws, losses, last_played)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
             ON CONFLICT (ladder, rules, member)
             DO UPDATE SET name = $4, points = $5, deviation = $6,
                 volatility = $7, wins = $8, draws = $9, losses = $10, last_played = $11",
        )
        .bind(ladder)
        .bind(rules.to_string())
        .bind(member)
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
        Ok(ladders.bind(person).fetch_all(&mut self.db).await?)
    }

    /// Gives the standings of either identity to `owner`. Only one of the two may have any.
    pub async fn move_standings(
        &mut self,
        ladder: &Ladder,
        identities: [&PersonId; 2],
        owner: &PersonId,
    ) -> Result<()> {
        query("UPDATE standings SET member = $4 WHERE ladder = $1 AND member IN ($2, $3)")
            .bind(ladder)
            .bind(identities[0])
            .bind(identities[1])
            .bind(owner)
            .execute(&mut self.db)
            .await?;
        Ok(())
    }

    pub async fn clear_standings(&mut self, ladder: &Ladder) -> Result<()> {
        query("DELETE FROM standings WHERE ladder = $1").bind(ladder).execute(&mut self.db).await?;
        Ok(())
    }
}
