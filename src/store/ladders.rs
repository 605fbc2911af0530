//! The standings of each ladder, which can always be worked out again from its results.

use std::collections::HashMap;

use super::results::score;
use super::sql::{query, query_as, query_once, query_scalar};
use super::{Ladder, Result, Tx, unreadable};
use crate::rating::{Leaders, Part, Rating, Standing, Tally, rate};
use crate::rules::{BySide, Rules};
use crate::table::{Moment, PersonId};

const LINES_A_PAGE: u32 = 10;

type StandingRow = (String, f64, f64, f64, i64, i64, i64, i64);

/// A query for whole standings.
macro_rules! select {
    ($rest:literal) => {
        query_as::<StandingRow>(concat!(
            "SELECT name, points, deviation, volatility, wins, draws, losses, last_played
             FROM standings WHERE ladder = $1 AND rules = $2 ",
            $rest
        ))
    };
}

/// One player's row of a rated game.
struct Entry {
    id: i64,
    table: i64,
    key: (Rules, PersonId),
    part: Part,
    ended: Moment,
    rating: Option<i64>,
}

impl Tx {
    /// One lock for every ladder, since links and unions move games between them. Games end seldom.
    pub async fn lock_ratings(&mut self) -> Result<()> {
        let lock = query(
            "INSERT INTO flags (id) VALUES ('ratings-lock') ON CONFLICT (id) DO UPDATE SET id = flags.id",
        );
        lock.execute(&mut self.0).await?;
        Ok(())
    }

    /// `page` is from 0.
    pub async fn leaders(
        &mut self,
        ladder: &Ladder,
        rules: Rules,
        page: u32,
        asker: &PersonId,
    ) -> Result<Leaders> {
        let skipped = page.saturating_mul(LINES_A_PAGE);
        let rows = select!("ORDER BY points DESC, member LIMIT $3 OFFSET $4")
            .bind(&ladder.0)
            .bind(rules.to_string())
            .bind(i64::from(LINES_A_PAGE) + 1)
            .bind(i64::from(skipped))
            .fetch_all(&mut self.0)
            .await?;
        let has_more = rows.len() > LINES_A_PAGE as usize;
        let places = (1..=LINES_A_PAGE).map(|line| skipped.saturating_add(line));
        let listed: Vec<_> = places.zip(rows.into_iter().map(standing)).collect();
        let own = self.place(ladder, rules, asker).await?;
        let own = own.filter(|(own, _)| listed.last().is_some_and(|(last, _)| own > last));
        Ok(Leaders { rules, listed, own, has_more })
    }

    pub(super) async fn place(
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
        .fetch_one(&mut self.0)
        .await?;
        Ok(Some((above as u32 + 1, standing)))
    }

    pub(super) async fn standing(
        &mut self,
        ladder: &Ladder,
        rules: Rules,
        member: &PersonId,
    ) -> Result<Option<Standing>> {
        let select = select!("AND member = $3").bind(&ladder.0).bind(rules.to_string());
        Ok(select.bind(member.to_string()).fetch_optional(&mut self.0).await?.map(standing))
    }

    pub(super) async fn write_standing(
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
        .execute(&mut self.0)
        .await?;
        Ok(())
    }

    /// The ladders on which one identity has rated games.
    pub(super) async fn ladders_of(&mut self, person: &PersonId) -> Result<Vec<Ladder>> {
        let ladders = query_scalar(
            "SELECT DISTINCT COALESCE(ladder, id) FROM clubs
             WHERE id IN (SELECT club FROM results WHERE person = $1 AND rated = 1)",
        );
        let ladders = ladders.bind(person.to_string()).fetch_all(&mut self.0).await?;
        Ok(ladders.into_iter().map(Ladder).collect())
    }

    pub(super) async fn clear_standings(&mut self, ladder: &Ladder) -> Result<()> {
        query("DELETE FROM standings WHERE ladder = $1")
            .bind(&ladder.0)
            .execute(&mut self.0)
            .await?;
        Ok(())
    }

    /// Plays a ladder's games through again. The caller has locked the ratings.
    pub(super) async fn rebuild(&mut self, ladder: &Ladder) -> Result<()> {
        self.0.take_time();
        let entries = self.entries(ladder).await?;
        let mut standings: HashMap<&(Rules, PersonId), Standing> = HashMap::new();
        let mut changes = Vec::new();
        for game in entries.chunk_by(|one, other| one.table == other.table) {
            // A game stops counting when its clubs part, or its players turn out to be one.
            let mut ratings = [None; 2];
            if let [white, black] = game
                && white.key != black.key
            {
                let before =
                    [white, black].map(|entry| standings.remove(&entry.key).unwrap_or_default());
                let parts = BySide([white.part.clone(), black.part.clone()]);
                let after = rate(&BySide(before), &parts, white.ended).0;
                ratings = after.each_ref().map(|standing| Some(standing.rating.rounded().into()));
                standings.extend([&white.key, &black.key].into_iter().zip(after));
            }
            let changed =
                game.iter().zip(ratings).filter(|(entry, rating)| entry.rating != *rating);
            changes.extend(changed.map(|(entry, rating)| (rating, entry.id)));
        }
        self.correct_ratings(changes).await?;
        self.clear_standings(ladder).await?;
        for ((rules, member), standing) in standings {
            if !member.is_erased() {
                self.write_standing(ladder, *rules, member, &standing).await?;
            }
        }
        Ok(())
    }

    /// One statement for each rating, of which there are far fewer than rows.
    async fn correct_ratings(&mut self, mut changes: Vec<(Option<i64>, i64)>) -> Result<()> {
        changes.sort_unstable();
        for same in changes.chunk_by(|one, other| one.0 == other.0) {
            let ids: Vec<_> = same.iter().map(|(_, id)| id.to_string()).collect();
            let sql = format!("UPDATE results SET rating = $1 WHERE id IN ({})", ids.join(","));
            query_once(sqlx::AssertSqlSafe(sql)).bind(same[0].0).execute(&mut self.0).await?;
        }
        Ok(())
    }

    async fn entries(&mut self, ladder: &Ladder) -> Result<Vec<Entry>> {
        type Row = (i64, i64, String, String, String, i64, i64, i64, Option<i64>);
        let rows: Vec<Row> = query_as(
            "SELECT results.id, table_id, rules, COALESCE(member, person), name, score, helped, ended, rating
             FROM results LEFT JOIN people ON people.id = person
             WHERE rated = 1 AND club IN (SELECT id FROM clubs WHERE COALESCE(ladder, id) = $1 AND (id = $1 OR ladder = $1))
             ORDER BY results.id",
        )
        .bind(&ladder.0)
        .fetch_all(&mut self.0)
        .await?;
        let entry = |(id, table, rules, member, name, halves, helped, ended, rating): Row| {
            let key = (rules.parse().map_err(unreadable)?, member.parse().map_err(unreadable)?);
            let part = Part { name, score: score(halves), was_helped: helped != 0 };
            Ok(Entry { id, table, key, part, ended: Moment(ended), rating })
        };
        rows.into_iter().map(entry).collect()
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
