//! Recording a result that people have given, in its tournament and in the ratings.

use super::{ratings, tables, tournaments};
use crate::domain::rating::RatingOutcome;
use crate::domain::tournament::{Action, Refusal, Report, Tournament};
use crate::domain::{GameId, Moment, table};
use crate::rules::BySide;
use crate::store::{Result, Tx};

pub struct Recorded {
    /// `None` if the game is in nobody's history.
    pub rating: Option<RatingOutcome>,
    /// As it now is.
    pub tournament: Option<Tournament>,
}

/// A tournament's game may have a result already, which this corrects. If it has a table, the
/// ratings keep what was played there, and a game that is still going on is stopped.
pub async fn record(
    tx: &mut Tx,
    report: &Report,
    now: Moment,
) -> Result<std::result::Result<Recorded, Refusal>> {
    let Some((id, number)) = report.game else {
        let rating = rate(tx, report, None, now).await?.map(|(_, rating)| rating);
        return Ok(Ok(Recorded { rating, tournament: None }));
    };
    let before = tx.lock_tournament(id).await?;
    let (mut after, events) = match before.decide(Action::Score(number, report.verdict), now) {
        Ok(decision) => decision,
        Err(refusal) => return Ok(Err(refusal)),
    };
    let Some(game) = after.game_mut(number) else { return Ok(Err(Refusal::NoGame)) };
    let (table, mut rating) = (game.table, None);
    if table.is_none() {
        (game.rated_as, rating) = rate(tx, report, game.rated_as, now).await?.unzip();
    }
    tournaments::store(tx, &before, &after, events, now).await?;
    if let Some(table) = table {
        tables::apply(tx, table, table::Action::Stop, now).await?;
    }
    Ok(Ok(Recorded { rating, tournament: Some(after) }))
}

/// Adds the game to its players' histories, in place of an earlier result for it.
pub async fn rate(
    tx: &mut Tx,
    report: &Report,
    replaces: Option<GameId>,
    now: Moment,
) -> Result<Option<(GameId, RatingOutcome)>> {
    let BySide([(first, _), (second, _)]) = &report.players;
    tx.delete_reports(&first.id, Some(&second.id)).await?;
    if let Some(earlier) = replaces {
        ratings::void_result(tx, earlier).await?;
    }
    let Some(result) = report.game_result() else { return Ok(None) };
    for (_, room) in &report.players.0 {
        let club = tx.room(room).await?.map_or_else(|| room.clone(), |room| room.place.club);
        tx.ensure_club(&club).await?;
    }
    ratings::record_result(tx, &result, now).await.map(Some)
}
