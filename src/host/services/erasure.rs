//! Erasing a person: at once if they have few games, and otherwise as a batch job. Their games stay,
//! under one nameless placeholder, so that their opponents' histories and ratings are as they were.

use super::{tables, tournaments};
use crate::domain::table::{Action, Table};
use crate::domain::{GameId, Moment, Person, PersonId, RoomId, tournament};
use crate::store::{BatchJob, Erasure, Member, Result, Tx, new_secret};

const GAMES_AT_ONCE: usize = 25;
/// How many batches may run before the rest is left to a batch job.
const BATCHES_AT_ONCE: usize = 8;

/// Says whether it is finished. Their live games are resigned now in either case.
pub async fn erase(tx: &mut Tx, member: &Member, now: Moment) -> Result<bool> {
    for table in tx.live_tables_of(member).await? {
        withdraw(tx, table, &member.identities, now).await?;
    }
    tx.lock_ratings().await?;
    let mut erasure = Erasure {
        identities: member.identities.clone(),
        placeholder: Person::erased(&new_secret()),
        rooms: Vec::new(),
    };
    for person in &member.identities {
        for room in tx.one_to_one_rooms_of(person).await? {
            add_if_one_to_one(tx, &mut erasure, &room).await?;
        }
    }

    // A rebuild that is under way would take the person and their placeholder for two players.
    if !tx.has_batch_jobs().await? {
        for _ in 0..BATCHES_AT_ONCE {
            if erase_some(tx, &mut erasure, now).await? {
                return Ok(true);
            }
        }
    }
    tx.add_batch_job(&BatchJob::Erase(erasure)).await.map(|()| false)
}

/// Runs one batch, and says whether it was the last.
pub async fn erase_some(tx: &mut Tx, erasure: &mut Erasure, now: Moment) -> Result<bool> {
    for person in erasure.identities.clone() {
        // First, so that no new round gives them another game. A tournament is a batch by itself.
        if let Some(id) = tx.some_tournament_of(&person).await? {
            let placeholder = erasure.placeholder.clone();
            let erase = tournament::Action::Erase { person, placeholder };
            return tournaments::apply(tx, id, vec![erase], now).await.map(|_| false);
        }
        let ids = tx.some_tables_of(&person, GAMES_AT_ONCE).await?;
        for &id in &ids {
            let table = tx.lock_table(id).await?;
            let table = withdraw(tx, table, &erasure.identities, now).await?;
            erase_from_table(tx, erasure, table, now).await?;
        }
        if ids.len() == GAMES_AT_ONCE {
            return Ok(false);
        }
        // The results that are left are of games with no table.
        let games = tx.some_results_of(&person, GAMES_AT_ONCE).await?;
        for &game in &games {
            tx.anonymise_result(game, &person, erasure).await?;
        }
        if games.len() == GAMES_AT_ONCE || tx.delete_some_owned_by(&person).await? {
            return Ok(false);
        }
    }
    tx.finish_erasure(erasure).await.map(|()| true)
}

/// Ends the table, if it is live.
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

async fn erase_from_table(
    tx: &mut Tx,
    erasure: &mut Erasure,
    mut table: Table,
    now: Moment,
) -> Result<()> {
    let seated: Vec<PersonId> =
        erasure.identities.iter().filter(|id| table.involves(id)).cloned().collect();
    for person in seated {
        let room = table.room_of(&person).clone();
        add_if_one_to_one(tx, erasure, &room).await?;
        tx.anonymise_result(GameId(table.id.0), &person, erasure).await?;
        if let Some((_, replacement)) = erasure.rooms.iter().find(|(theirs, _)| *theirs == room) {
            tx.replace_club(table.id, &room, replacement).await?;
            tx.unfollow(table.id.into(), &room).await?;
        }
        let (placeholder, rooms) = (erasure.placeholder.clone(), erasure.rooms.clone());
        if let Ok((erased, _)) = table.decide(Action::Erase { person, placeholder, rooms }, now) {
            table = erased;
        }
    }
    tx.save_table(&table, now).await
}

/// An older one-to-one chat has no person stored, and is found by the games played from it.
async fn add_if_one_to_one(tx: &mut Tx, erasure: &mut Erasure, room: &RoomId) -> Result<()> {
    if !erasure.rooms.iter().any(|(known, _)| known == room)
        && tx.room(room).await?.is_some_and(|room| room.place.is_one_to_one())
    {
        erasure.rooms.push((room.clone(), RoomId::erased(&new_secret())));
        tx.delete_waiting_messages(room).await?;
    }
    Ok(())
}
