//! Delivering a table: its card, and what follows once that has arrived. Arrival is what starts a
//! player's clock.

use std::time::Duration;

use super::batch::{DeliveryBatch, PendingAck, message_key};
use crate::chat::{Audience, PostMode, table_card, thread_notice};
use crate::domain::table::{Action, Event, Table};
use crate::domain::{Moment, Place, RoomId, TableId};
use crate::host::services::tables;
use crate::host::{Host, OutgoingMessage, Receipt};
use crate::store::{Following, OutboxPayload, OutboxRow, Result, Room, Tx};

/// How long an open page has to confirm a board, before it is taken for a dead connection.
const PAGE_CONFIRMATION_WAIT: Duration = Duration::from_secs(10);

impl DeliveryBatch {
    /// Adds one card that shows the table as it is now, and tells of the events in `rows`.
    pub(super) async fn add_table(
        &mut self,
        host: &Host,
        tx: &mut Tx,
        room: &Room,
        id: TableId,
        rows: &[OutboxRow],
    ) -> Result<()> {
        let (place, settings) = (&room.place, host.defaults.with(room.overrides));
        let row_ids: Vec<i64> = rows.iter().map(|row| row.id).collect();
        let (Some((table, follower)), Some(last)) =
            (tx.followed_table(id, &place.id).await?, rows.last())
        else {
            self.obsolete_rows.extend(row_ids);
            return Ok(());
        };
        let events: Vec<Event> = rows.iter().flat_map(events_of).copied().collect();

        let wants_thread = settings.threads
            && place.can_have_threads()
            && table.room == place.id
            && events.contains(&Event::Started);
        let (card, mode, thread) = match table.live_play() {
            Some(play) if wants_thread && !play.is_across_rooms() => {
                let (notice, title) = thread_notice(&table, play, settings.language);
                (notice, PostMode::EditOrPost, Some(title))
            }
            _ => {
                let (audience, now) = (follower.audience, host.clock.now());
                let card = table_card(&table, &events, &place.id, audience, settings.language, now);
                (card, PostMode::of(&events), None)
            }
        };

        let is_awaited = self.is_awaited(host, tx, &table, &place.id, rows).await?;
        self.acks.push(PendingAck {
            rows: row_ids,
            written: last.written,
            shows: Some(table.target()),
            audience: follower.audience,
            opens_thread: thread.is_some(),
        });
        self.messages.push(OutgoingMessage {
            card: host.apply_room_settings(card, place.id.platform, settings),
            mode,
            key: message_key(last),
            replaces: follower.post.clone(),
            thread,
            awaited_by: is_awaited.then_some(id),
        });
        Ok(())
    }

    /// Whether the game cannot go on until this room has the card. Players who have the page open
    /// get a few seconds to see it there first.
    async fn is_awaited(
        &mut self,
        host: &Host,
        tx: &mut Tx,
        table: &Table,
        room: &RoomId,
        rows: &[OutboxRow],
    ) -> Result<bool> {
        let is_news =
            |&event: &Event| event != Event::ShowAgain && PostMode::of(&[event]) == PostMode::Post;
        let unseen = rows.iter().rfind(|row| !row.is_seen && events_of(row).iter().any(is_news));
        let people = table.awaited_in(room);
        let Some(unseen) = unseen.filter(|_| !people.is_empty()) else { return Ok(false) };

        let wait_until = unseen.written + PAGE_CONFIRMATION_WAIT;
        if host.clock.now() < wait_until && host.are_present(tx, &people).await? {
            self.retry = Some(self.retry.map_or(wait_until, |retry| retry.min(wait_until)));
            return Ok(false);
        }
        Ok(true)
    }
}

fn events_of(row: &OutboxRow) -> &[Event] {
    match &row.payload {
        OutboxPayload::TableEvents(events) => events,
        OutboxPayload::Card(_) => &[],
    }
}

/// The card for `revision` of a table has reached a room.
pub async fn acknowledge_table(
    tx: &mut Tx,
    place: &Place,
    id: TableId,
    revision: u32,
    ack: &PendingAck,
    receipt: &Receipt,
    now: Moment,
) -> Result<()> {
    let action = match (receipt.thread.clone(), receipt.arrived) {
        (Some(thread), _) => {
            let inside =
                Place { id: thread.clone(), parent: Some(place.id.clone()), ..place.clone() };
            tx.lock_room(&inside).await?;
            tx.unfollow(id.into(), &place.id).await?;
            tx.follow_table(id, &inside, Following::Playing).await?;
            Action::Relocate(thread)
        }
        // No thread could be made, so the game is played where it is.
        (None, _) if ack.opens_thread => Action::Relocate(place.id.clone()),
        (None, Some(at)) if ack.audience == Audience::Players => {
            Action::Shown { room: place.id.clone(), revision, at }
        }
        (None, _) => return Ok(()),
    };
    tables::apply(tx, id, action, now).await.map(drop)
}
