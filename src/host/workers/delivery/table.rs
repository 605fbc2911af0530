//! Delivering a table: its card, and what follows once that has arrived. Arrival is what starts a
//! player's clock.

use std::time::Duration;

use super::batch::{DeliveryBatch, PendingAck, message_key};
use crate::chat::{Audience, PostMode, Viewer, table_card, thread_notice};
use crate::domain::table::{Action, Event, Table};
use crate::domain::{Moment, Place, TableId};
use crate::host::services::tables;
use crate::host::{Host, OutgoingMessage, Receipt};
use crate::rules::Side;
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
        let mut events: Vec<Event> = rows.iter().flat_map(events_of).copied().collect();
        events.retain(|&event| match follower.audience {
            Audience::Players => table.is_news_in(&place.id, event),
            Audience::Watchers => !event.is_for_players(),
        });
        if events.is_empty() {
            self.obsolete_rows.extend(row_ids);
            return Ok(());
        }

        let wants_thread = settings.threads
            && place.can_have_threads()
            && table.room == place.id
            && !table.is_quiet_in(&place.id)
            && events.contains(&Event::Started);
        let (card, mode, thread) = match table.live_play() {
            Some(play) if wants_thread && !play.is_across_rooms() => {
                let (notice, title) = thread_notice(&table, play, settings.language);
                (notice, PostMode::EditOrPost, Some(title))
            }
            _ => {
                let mut viewer = Viewer::new(place, follower.audience, settings.language);
                viewer.has_page = host.public_url.is_some();
                if let Some(mover) =
                    table.mover().filter(|mover| table.plays_in(&mover.id, &place.id))
                    && table.side_of(&mover.id) == Some(Side::Black)
                {
                    viewer.is_turned = tx.turns_board(&mover.id).await?;
                }
                (table_card(&table, &events, viewer, host.clock.now()), PostMode::of(&events), None)
            }
        };

        let is_awaited = self.is_awaited(host, tx, &table, place, rows).await?;
        self.acks.push(PendingAck {
            rows: row_ids,
            written: last.written,
            shows: Some(table.target()),
            audience: follower.audience,
            opens_thread: thread.is_some(),
            // Every label under a player's live board can be typed as it is, which spares each move a write.
            buttons: if table.live_play().is_some() && follower.audience == Audience::Players {
                Vec::new()
            } else {
                card.buttons.concat()
            },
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
        place: &Place,
        rows: &[OutboxRow],
    ) -> Result<bool> {
        let is_urgent = |event: &&Event| {
            !event.is_request()
                && !matches!(event, Event::Reminded | Event::BoardLate)
                && PostMode::of(&[**event]) == PostMode::Post
                && table.is_news_in(&place.id, **event)
        };
        let urgent = || {
            let unseen = rows.iter().filter(|row| !row.is_seen);
            unseen.flat_map(|row| {
                events_of(row).iter().filter(is_urgent).map(|event| (event, row.written))
            })
        };
        let people = table.awaited_in(&place.id);
        let Some((_, written)) = urgent().next_back().filter(|_| !people.is_empty()) else {
            return Ok(false);
        };

        // A paid message to a group costs one unit for each member. A player's move can wait to be
        // redirected to the one-to-one chat of whoever is next, which costs one in all.
        let may_be_redirected = table.live_play().is_some_and(|play| {
            let is_own_move =
                |event: &Event| matches!(event, Event::Moved(ply) if !play.assisted.contains(ply));
            play.side_against_computer().is_none() && urgent().all(|(event, _)| is_own_move(event))
        });
        let is_paid = place.is_shared() && place.id.platform.capabilities().needs_reply_tokens;
        if let (true, [only]) = (is_paid && may_be_redirected, &people[..])
            && tx.private_chat_of(&only.id).await?.is_some()
        {
            return Ok(false);
        }

        let wait_until = written + PAGE_CONFIRMATION_WAIT;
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
        OutboxPayload::TournamentEvent(_) | OutboxPayload::DailyPuzzle | OutboxPayload::Card(_) => {
            &[]
        }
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
            Action::Shown { room: Some(place.id.clone()), revision, at }
        }
        (None, _) => return Ok(()),
    };
    tables::apply(tx, id, action, now).await.map(drop)
}
