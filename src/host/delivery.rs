//! The delivery loop. Rooms are served at the same time, each in order and under a lease.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use super::parcels::{self, Waybill};
use super::{Host, REST, Receipt, Setback, act};
use crate::chat::Audience;
use crate::store::{Following, Place, Result, Room, Tx};
use crate::table::{Action, Moment, Platform, RoomId};

const LEASE: Duration = Duration::from_mins(1);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_mins(1);
const MOST_ROOMS_AT_ONCE: usize = 256;

impl Host {
    pub(super) async fn keep_delivering(self: Arc<Self>, platform: Platform) {
        let mut rounds = JoinSet::new();
        loop {
            let next = self.send_out(platform, &mut rounds).await.unwrap_or_else(|error| {
                tracing::error!(%error, "cannot read the outbox");
                self.clock.now() + REST
            });
            tokio::select! {
                () = self.clock.sleep_until(next) => {}
                () = self.stations[&platform].mail.notified() => {}
                Some(_) = rounds.join_next() => {}
            }
        }
    }

    /// Starts a round for every room that is due, and says when to look again.
    async fn send_out(
        self: &Arc<Self>,
        platform: Platform,
        rounds: &mut JoinSet<()>,
    ) -> Result<Moment> {
        let (now, free) = (self.clock.now(), MOST_ROOMS_AT_ONCE - rounds.len());
        let due = self.store.begin().await?.next_delivery(platform).await?;
        let Some(due) = due.filter(|_| free > 0) else { return Ok(now + LEASE) };
        if due <= now {
            let mut tx = self.store.begin().await?;
            let rooms = tx.lease_rooms(platform, now, now + LEASE, free).await?;
            tx.commit().await?;
            for (room, failures) in rooms {
                let host = Arc::clone(self);
                rounds.spawn(async move {
                    // The lease stands, so the room is tried again when it runs out.
                    if let Err(error) = host.round(&room, failures).await {
                        tracing::error!(%error, %room, "cannot deliver");
                    }
                });
            }
        }
        Ok(due)
    }

    /// One call to the platform, and the end of the lease.
    async fn round(&self, id: &RoomId, failures: u32) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let room = tx.room(id).await?.unwrap_or_else(|| Room::unknown(id.clone()));
        let load = parcels::pack(self, &mut tx, &room).await?;
        drop(tx);
        let outcome = match &load.parcels[..] {
            [] => Ok(Vec::new()),
            parcels => self.stations[&id.platform].courier.deliver(id, parcels).await,
        };

        let (mut tx, now) = (self.store.begin().await?, self.clock.now());
        tx.discard(&load.dead).await?;
        match (outcome, load.waybills.first()) {
            (Ok(receipts), _) => {
                for (waybill, receipt) in load.waybills.iter().zip(receipts) {
                    sign_for(&mut tx, &room.place, waybill, receipt, now).await?;
                }
                tx.release_room(id, now).await?;
            }
            (Err(Setback::Passing(at_least)), _) => {
                let wait = FIRST_RETRY.saturating_mul(1 << failures.min(16)).min(LONGEST_RETRY);
                tx.retry_room(id, now + wait.max(at_least), failures + 1).await?;
            }
            (
                Err(Setback::Unreachable),
                Some(Waybill { shows: Some((table, _)), audience: Audience::Watchers, .. }),
            ) => {
                tx.unfollow(*table, id).await?;
                tx.release_room(id, now).await?;
            }
            (Err(Setback::Unreachable | Setback::NoWayIn), _) => {
                tx.park_room(id, now, load.retry).await?
            }
            (Err(Setback::Rejected), first) => {
                tx.discard(first.map_or(&[], |waybill| &waybill.letters)).await?;
                tx.release_room(id, now).await?;
            }
        }
        self.commit(tx).await
    }
}

/// Writes down that a parcel has arrived. That is what starts a player's clock.
async fn sign_for(
    tx: &mut Tx,
    place: &Place,
    waybill: &Waybill,
    receipt: Receipt,
    now: Moment,
) -> Result<()> {
    tx.discard(&waybill.letters).await?;
    let Some((table, turn)) = waybill.shows else { return Ok(()) };
    if let Some(post) = &receipt.post {
        tx.set_post(table, &place.id, post).await?;
    }
    let action = match (receipt.thread, receipt.arrived) {
        (Some(thread), _) => {
            let inside = Place {
                id: thread.clone(),
                club: place.club.clone(),
                parent: Some(place.id.clone()),
            };
            tx.enter_room(&inside).await?;
            tx.unfollow(table, &place.id).await?;
            tx.follow(table, &inside, Following::Playing).await?;
            Action::Relocate(thread)
        }
        // No thread could be made, so the game is played where it is.
        (None, _) if waybill.opens_thread => Action::Relocate(place.id.clone()),
        (None, Some(at)) if waybill.audience == Audience::Players => {
            Action::Shown { room: place.id.clone(), turn, at }
        }
        (None, _) => return Ok(()),
    };
    act(tx, table, action, now).await.map(drop)
}
