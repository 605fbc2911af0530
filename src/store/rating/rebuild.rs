//! Playing a ladder's results through again, a batch at a time.

use std::collections::HashMap;

use super::results::score;
use crate::domain::rating::{Participant, Standing, rate};
use crate::domain::{Moment, PersonId};
use crate::rules::{BySide, Rules};
use crate::store::db::error::unreadable;
use crate::store::db::sql::{query_as, query_once, query_scalar};
use crate::store::{BatchJob, Ladder, Result, Tx};

const ROWS_AT_ONCE: usize = 500;
/// A ladder that takes no more is rebuilt by the command itself, and so is right when that is answered.
const BATCHES_AT_ONCE: usize = 4;

/// How far a rebuild has come. After a failure it starts again, since only its last batch writes standings.
#[derive(Default)]
pub struct Rebuild {
    last_row: i64,
    standings: HashMap<(Rules, PersonId), Standing>,
}

/// One player's row of a rated game.
struct Entry {
    id: i64,
    table: i64,
    key: (Rules, PersonId),
    part: Participant,
    ended: Moment,
    rating: Option<i64>,
}

impl Tx {
    /// Rebuilds a small ladder now, and leaves a large one to a batch job. The caller has locked the ratings.
    pub async fn rebuild(&mut self, ladder: &Ladder) -> Result<()> {
        if !self.has_batch_jobs().await? {
            let mut rebuild = Rebuild::default();
            for _ in 0..BATCHES_AT_ONCE {
                if self.rebuild_some(ladder, &mut rebuild).await? {
                    return Ok(());
                }
            }
        }
        self.add_batch_job(&BatchJob::Rebuild(ladder.clone())).await
    }

    /// Says whether that was the last batch. Games that end meanwhile come later in the results, and so are counted.
    pub async fn rebuild_some(&mut self, ladder: &Ladder, rebuild: &mut Rebuild) -> Result<bool> {
        self.lock_ratings().await?;
        let entries = self.entries(ladder, rebuild.last_row).await?;
        let is_last = entries.len() < ROWS_AT_ONCE;
        let mut games: Vec<_> = entries.chunk_by(|one, other| one.table == other.table).collect();
        if !is_last {
            // Its other row may be in the next batch.
            games.pop();
        }
        let changes: Vec<_> = games.into_iter().flat_map(|game| rebuild.play(game)).collect();
        self.correct_ratings(&changes).await?;
        if is_last {
            self.clear_standings(ladder).await?;
            for ((rules, member), standing) in &rebuild.standings {
                if !member.is_erased() {
                    self.write_standing(ladder, *rules, member, standing).await?;
                }
            }
        }
        Ok(is_last)
    }

    async fn correct_ratings(&mut self, changes: &[(i64, Option<i64>)]) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let row = |(id, rating): &(i64, Option<i64>)| {
            format!("({id}, {})", rating.map_or("NULL".to_owned(), |rating| rating.to_string()))
        };
        let rows = changes.iter().map(row).collect::<Vec<_>>().join(", ");
        let sql = format!(
            "UPDATE results SET rating = CAST(column2 AS BIGINT) FROM (VALUES {rows}) AS new WHERE id = column1"
        );
        query_once(sqlx::AssertSqlSafe(sql)).execute(&mut self.0).await.map(drop)
    }

    /// A query for each club, so that each reads its index in order and stops.
    async fn entries(&mut self, ladder: &Ladder, after: i64) -> Result<Vec<Entry>> {
        type Row = (i64, i64, String, String, String, i64, i64, i64, Option<i64>);
        let clubs =
            query_scalar("SELECT id FROM clubs WHERE id = $1 AND ladder IS NULL OR ladder = $1");
        let (clubs, mut rows): (Vec<String>, Vec<Row>) =
            (clubs.bind(&ladder.0).fetch_all(&mut self.0).await?, Vec::new());
        for club in clubs {
            let select = query_as(
                "SELECT results.id, table_id, rules, COALESCE(member, person), name, score, helped, ended, rating
                 FROM results LEFT JOIN people ON people.id = person
                 WHERE rated = 1 AND club = $1 AND results.id > $2 ORDER BY results.id LIMIT +$3",
            );
            rows.extend(
                select
                    .bind(club)
                    .bind(after)
                    .bind(ROWS_AT_ONCE as i64)
                    .fetch_all(&mut self.0)
                    .await?,
            );
        }
        rows.sort_unstable_by_key(|row| row.0);
        let entry = |(id, table, rules, member, name, halves, helped, ended, rating): Row| {
            let key = (rules.parse().map_err(unreadable)?, member.parse().map_err(unreadable)?);
            let part = Participant { name, score: score(halves), was_assisted_often: helped != 0 };
            Ok(Entry { id, table, key, part, ended: Moment(ended), rating })
        };
        rows.into_iter().take(ROWS_AT_ONCE).map(entry).collect()
    }
}

impl Rebuild {
    /// Rates one game, and gives each of its rows whose stored rating is now wrong, with the right one.
    fn play(&mut self, game: &[Entry]) -> Vec<(i64, Option<i64>)> {
        // A game stops counting when its clubs part, or its players turn out to be one.
        let mut ratings = [None; 2];
        if let [white, black] = game
            && white.key != black.key
        {
            let before =
                [white, black].map(|entry| self.standings.remove(&entry.key).unwrap_or_default());
            let parts = BySide([white.part.clone(), black.part.clone()]);
            let after = rate(&BySide(before), &parts, white.ended).0;
            ratings = after.each_ref().map(|standing| Some(standing.rating.rounded().into()));
            self.standings.extend([white.key.clone(), black.key.clone()].into_iter().zip(after));
        }
        self.last_row = game.last().map_or(self.last_row, |entry| entry.id);
        let changed = game.iter().zip(ratings).filter(|(entry, rating)| entry.rating != *rating);
        changed.map(|(entry, rating)| (entry.id, rating)).collect()
    }
}
