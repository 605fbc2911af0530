//! Working a ladder out again from its results: after a game is voided, clubs join or part, or two
//! accounts are linked.

use std::collections::HashMap;

use crate::domain::PersonId;
use crate::domain::rating::{Standing, rate};
use crate::rules::{BySide, Variant};
use crate::store::{BatchJob, Ladder, RatedRow, Result, Tx};

const ROWS_AT_ONCE: usize = 500;
/// A ladder that takes no more batches than this is rebuilt at once, and so is right when the
/// command that changed it is answered.
const BATCHES_AT_ONCE: usize = 4;

/// How far a rebuild has come. After a failure it starts again, since only its last batch writes
/// standings.
#[derive(Default)]
pub struct Rebuild {
    last_row: i64,
    standings: HashMap<(Variant, PersonId), Standing>,
}

/// Rebuilds a small ladder now, and leaves a large one to a batch job. The caller has locked the
/// ratings.
pub async fn rebuild_ladder(tx: &mut Tx, ladder: &Ladder) -> Result<()> {
    if !tx.has_batch_jobs().await? {
        let mut rebuild = Rebuild::default();
        for _ in 0..BATCHES_AT_ONCE {
            if rebuild.run_batch(tx, ladder).await? {
                return Ok(());
            }
        }
    }
    tx.add_batch_job(&BatchJob::Rebuild(ladder.clone())).await
}

impl Rebuild {
    /// Says whether that was the last batch. Games that end meanwhile come later in the results,
    /// and so are counted.
    pub async fn run_batch(&mut self, tx: &mut Tx, ladder: &Ladder) -> Result<bool> {
        tx.lock_ratings().await?;
        let rows = tx.rated_rows(ladder, self.last_row, ROWS_AT_ONCE).await?;
        let is_last = rows.len() < ROWS_AT_ONCE;
        let mut games: Vec<_> = rows.chunk_by(|one, other| one.game == other.game).collect();
        if !is_last {
            // The last game's other row may be in the next batch.
            games.pop();
        }
        let changes: Vec<_> = games.into_iter().flat_map(|game| self.rate_again(game)).collect();
        tx.correct_ratings(&changes).await?;

        if is_last {
            tx.clear_standings(ladder).await?;
            for ((rules, member), standing) in &self.standings {
                if !member.is_erased() {
                    tx.write_standing(ladder, *rules, member, standing).await?;
                }
            }
        }
        Ok(is_last)
    }

    /// Rates one game, and gives each of its rows whose stored rating is now wrong, with the right one.
    fn rate_again(&mut self, game: &[RatedRow]) -> Vec<(i64, Option<i32>)> {
        // A game stops counting when its clubs part, or its players turn out to be one person.
        let mut ratings = [None; 2];
        if let [white, black] = game
            && white.member != black.member
        {
            let keys = [white, black].map(|row| (row.rules, row.member.clone()));
            let before = keys.each_ref().map(|key| self.standings.remove(key).unwrap_or_default());
            let rated_players = BySide([white, black].map(|row| row.rated_player.clone()));
            let after = rate(&BySide(before), &rated_players, white.ended).0;
            ratings = after.each_ref().map(|standing| Some(standing.rating.rounded()));
            self.standings.extend(keys.into_iter().zip(after));
        }
        self.last_row = game.last().map_or(self.last_row, |row| row.id);
        let changed = game.iter().zip(ratings).filter(|(row, rating)| row.rating != *rating);
        changed.map(|(row, rating)| (row.id, rating)).collect()
    }
}
