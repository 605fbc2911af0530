//! Linking a person's accounts on two platforms, so that they share one rating and one history.

use super::rating_rebuild::rebuild_ladder;
use crate::domain::PersonId;
use crate::store::{Member, Result, Tx};

/// Makes one member of two, neither of whom is linked. The caller has locked the ratings.
pub async fn link(tx: &mut Tx, first: &Member, second: &Member) -> Result<()> {
    let refuses = first.refuses_challenges || second.refuses_challenges;
    tx.write_person(&first.id, &first.id, refuses).await?;
    tx.write_person(&second.id, &first.id, refuses).await?;
    correct_ladders(tx, &first.id, &second.id, &first.id).await
}

pub async fn unlink(tx: &mut Tx, member: &Member) -> Result<()> {
    tx.lock_ratings().await?;
    for other in member.identities.iter().filter(|&other| *other != member.id) {
        tx.write_person(other, other, member.refuses_challenges).await?;
        correct_ladders(tx, &member.id, other, other).await?;
    }
    Ok(())
}

/// Puts the ladders right once the games of `second` belong to `owner`. A ladder is rebuilt only if
/// both identities have played on it, or a batch job may be reading it.
async fn correct_ladders(
    tx: &mut Tx,
    first: &PersonId,
    second: &PersonId,
    owner: &PersonId,
) -> Result<()> {
    let ladders_of_first = tx.ladders_of(first).await?;
    for ladder in tx.ladders_of(second).await? {
        if ladders_of_first.contains(&ladder) || tx.has_batch_jobs().await? {
            rebuild_ladder(tx, &ladder).await?;
        } else {
            tx.move_standings(&ladder, [first, second], owner).await?;
        }
    }
    Ok(())
}
