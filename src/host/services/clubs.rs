//! Joining clubs on one ladder, and parting them.

use super::rating_rebuild::rebuild_ladder;
use crate::domain::RoomId;
use crate::store::{Ladder, Result, Tx};

/// Makes one ladder of two clubs' ladders. The caller has locked the ratings.
pub async fn unite(tx: &mut Tx, clubs: [&RoomId; 2]) -> Result<()> {
    let shared = Ladder::new_shared();
    for club in clubs {
        let old = tx.ladder_of(club).await?;
        tx.move_to_ladder(club, &old, &shared).await?;
        // It has no clubs now, so this empties it, after any rebuild of it that is under way.
        rebuild_ladder(tx, &old).await?;
    }
    rebuild_ladder(tx, &shared).await
}

/// A club leaves with its own games. Those played between it and the others count for neither.
pub async fn separate(tx: &mut Tx, club: &RoomId) -> Result<()> {
    tx.lock_ratings().await?;
    let old = tx.ladder_of(club).await?;
    tx.leave_ladder(club).await?;
    rebuild_ladder(tx, &old).await?;
    rebuild_ladder(tx, &Ladder::alone(club)).await
}
