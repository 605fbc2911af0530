//! Forgetting a person: at once if they have few games, and otherwise as a batch job.

use super::tables;
use crate::domain::table::{Action, Table};
use crate::domain::{Moment, PersonId};
use crate::store::{BatchJob, Erasure, Member, Result, Tx};

const TABLES_AT_ONCE: usize = 25;
/// How many batches the command itself may run.
const BATCHES_AT_ONCE: usize = 8;

/// Says whether it is finished. Their live games are resigned now in either case.
pub async fn erase(tx: &mut Tx, member: &Member, now: Moment) -> Result<bool> {
    for table in tx.live_tables_of(member).await? {
        withdraw(tx, table, &member.identities, now).await?;
    }
    tx.lock_ratings().await?;
    let mut erasure = tx.begin_erasure(member).await?;
    // A rebuild that is under way would take the person and their stand-in for two players.
    if !tx.has_batch_jobs().await? {
        for _ in 0..BATCHES_AT_ONCE {
            if erase_some(tx, &mut erasure, now).await? {
                return Ok(true);
            }
        }
    }
    tx.add_batch_job(&BatchJob::Erase(erasure)).await.map(|()| false)
}

/// Says whether that was the last batch.
pub async fn erase_some(tx: &mut Tx, erasure: &mut Erasure, now: Moment) -> Result<bool> {
    for person in erasure.identities.clone() {
        let ids = tx.some_tables_of(&person, TABLES_AT_ONCE).await?;
        for &id in &ids {
            let table = tx.lock_table(id).await?;
            let table = withdraw(tx, table, &erasure.identities, now).await?;
            tx.erase_from(erasure, table, now).await?;
        }
        if ids.len() == TABLES_AT_ONCE || tx.delete_some_owned_by(&person).await? {
            return Ok(false);
        }
    }
    tx.finish_erasure(erasure).await.map(|()| true)
}

async fn withdraw(
    tx: &mut Tx,
    table: Table,
    identities: &[PersonId],
    now: Moment,
) -> Result<Table> {
    match identities.iter().find(|id| table.is_live() && table.involves(id)) {
        Some(person) => {
            Ok(tables::apply(tx, table.id, Action::Withdraw(person.clone()), now).await?.0)
        }
        None => Ok(table),
    }
}
