//! Recording a game's result, and rating it if it counts.

use super::rating_rebuild::rebuild_ladder;
use crate::domain::rating::{GameResult, RatingChange, RatingOutcome, Standing, Unrated, rate};
use crate::domain::{GameId, Moment, RoomId};
use crate::rules::{BySide, Side};
use crate::store::{Ladder, Result, Tx};

/// Adds a game to its players' histories, and to their ladder if it counts on one.
pub async fn record_result(
    tx: &mut Tx,
    result: &GameResult,
    now: Moment,
) -> Result<(GameId, RatingOutcome)> {
    let outcome = update_standings(tx, result, now).await?;
    Ok((tx.add_result(result, Some(outcome), now).await?, outcome))
}

/// Takes a game's result away, and works its ladder out again without it.
pub async fn void_result(tx: &mut Tx, game: GameId) -> Result<()> {
    tx.lock_ratings().await?;
    let Some(club) = tx.void_result(game).await? else { return Ok(()) };
    let ladder = tx.ladder_of(&club).await?;
    rebuild_ladder(tx, &ladder).await
}

async fn update_standings(tx: &mut Tx, result: &GameResult, now: Moment) -> Result<RatingOutcome> {
    let unrated = |why: Unrated| Ok(RatingOutcome::Unrated(why));
    if let Some(why) = result.unrated {
        return unrated(why);
    }
    let [Some(white), Some(black)] = &result.players.0 else { return unrated(Unrated::Computer) };
    let (Some(first), Some(second)) = (white.rated_player(), black.rated_player()) else {
        return unrated(Unrated::NoResult);
    };

    tx.lock_ratings().await?;
    let ladder = ladder_at(tx, &white.room).await?;
    if ladder != ladder_at(tx, &black.room).await? {
        return unrated(Unrated::TwoClubs);
    }
    let members =
        BySide([tx.member(&white.person.id).await?.id, tx.member(&black.person.id).await?.id]);
    if members[Side::White] == members[Side::Black] {
        return unrated(Unrated::SamePerson);
    }

    let mut before = BySide::<Standing>::default();
    for side in Side::BOTH {
        before[side] =
            tx.standing(&ladder, result.rules, &members[side]).await?.unwrap_or_default();
    }
    let after = rate(&before, &BySide([first, second]), now);
    for side in Side::BOTH {
        tx.write_standing(&ladder, result.rules, &members[side], &after[side]).await?;
    }
    Ok(RatingOutcome::Rated(BySide::from_fn(|side| RatingChange {
        from: before[side].rating.rounded(),
        to: after[side].rating.rounded(),
    })))
}

async fn ladder_at(tx: &mut Tx, room: &RoomId) -> Result<Ladder> {
    Ok(tx.room(room).await?.map_or_else(|| Ladder::alone(room), |room| room.ladder))
}
