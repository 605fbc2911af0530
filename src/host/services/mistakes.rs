//! Keeping the mistakes that a review has found, for their players to practise.

use crate::chat::GameReview;
use crate::domain::Moment;
use crate::store::{Result, Tx};

pub async fn keep(tx: &mut Tx, review: &GameReview, now: Moment) -> Result<()> {
    // A player who was erased during the search has taken the record with them.
    if tx.study(&review.start.key).await?.is_none() {
        return Ok(());
    }
    for (person, before, played) in review.own_mistakes() {
        tx.add_mistake(person, &before, played, now).await?;
    }
    Ok(())
}
