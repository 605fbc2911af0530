//! Turns a room's outbox into parcels. All the letters about one table become one card.

use std::time::Duration;

use crate::chat::{self, Audience, Card, PostMode};
use crate::domain::table::{Event, Play};
use crate::domain::{Moment, TableId};
use crate::host::{Host, OutgoingMessage};
use crate::store::{OutboxPayload, OutboxRow, Result, Room, Store, Tx};

/// How long an open page has to confirm a board, before it is taken for a dead connection.
const PAGE_CONFIRMATION_WAIT: Duration = Duration::from_secs(10);
/// The most that any platform takes at once.
const MOST_MESSAGES: usize = 5;

/// What must be written down once a parcel has arrived.
pub struct PendingAck {
    pub rows: Vec<i64>,
    pub written: Moment,
    /// The table that the card shows, and its turn then.
    pub shows: Option<(TableId, u32)>,
    pub audience: Audience,
    pub opens_thread: bool,
}

#[derive(Default)]
pub struct DeliveryBatch {
    pub outgoing_messages: Vec<OutgoingMessage>,
    pub acks: Vec<PendingAck>,
    pub reply_tokens: Vec<String>,
    /// Letters that nobody wants any more.
    pub dead: Vec<i64>,
    /// When to try again if there is no way in, since a card may be worth more by then.
    pub retry: Option<Moment>,
}

pub async fn pack(host: &Host, tx: &mut Tx, room: &Room) -> Result<DeliveryBatch> {
    let mut load = DeliveryBatch::default();
    // Tokens are read first, or these letters could spend one whose own answer is not among them.
    if room.place.id.platform.capabilities().needs_reply_tokens {
        load.reply_tokens = tx.reply_tokens(&room.place.id, host.clock.now()).await?;
    }
    let mut rows = tx.outbox(&room.place.id).await?;
    while !rows.is_empty() && load.outgoing_messages.len() < MOST_MESSAGES {
        match rows[0].table {
            Some(table) => {
                let batch: Vec<_> =
                    rows.extract_if(.., |payload| payload.table == Some(table)).collect();
                load.add_table_card(host, tx, room, table, &batch).await?;
            }
            None => load.add_answer(host, room, rows.remove(0)),
        }
    }
    Ok(load)
}

impl DeliveryBatch {
    fn add_answer(&mut self, host: &Host, room: &Room, row: OutboxRow) {
        let key = key(&row);
        match row.payload {
            OutboxPayload::Answer(card) if host.clock.now() < row.written + Store::ANSWER_LIFE => {
                self.outgoing_messages.push(OutgoingMessage {
                    card: host.apply_room_settings(
                        *card,
                        room.place.id.platform,
                        host.defaults.with(room.choices),
                    ),
                    mode: PostMode::Post,
                    key,
                    replaces: None,
                    thread: None,
                    awaited_by: None,
                });
                self.acks.push(PendingAck {
                    rows: vec![row.id],
                    written: row.written,
                    shows: None,
                    audience: Audience::Players,
                    opens_thread: false,
                });
            }
            _ => self.dead.push(row.id),
        }
    }

    async fn add_table_card(
        &mut self,
        host: &Host,
        tx: &mut Tx,
        room: &Room,
        id: TableId,
        batch: &[OutboxRow],
    ) -> Result<()> {
        let (settings, now) = (host.defaults.with(room.choices), host.clock.now());
        let rows: Vec<_> = batch.iter().map(|row| row.id).collect();
        let (Some(table), Some(follower), Some(last)) = (
            tx.table_in(id, &room.place.id).await?,
            tx.follower(id, &room.place.id).await?,
            batch.last(),
        ) else {
            self.dead.extend(rows);
            return Ok(());
        };
        let events = batch.iter().flat_map(|row| match &row.payload {
            OutboxPayload::Events(events) => events.as_slice(),
            OutboxPayload::Answer(_) => &[],
        });
        let events: Vec<Event> = events.copied().collect();

        let wants_thread = settings.threads
            && room.place.can_have_threads()
            && table.room == room.place.id
            && !table.play().is_some_and(Play::is_across_rooms)
            && events.contains(&Event::Started);
        let (card, mode, thread): (Card, _, _) = match table.live_play().filter(|_| wants_thread) {
            Some(play) => {
                let (notice, title) = chat::thread_notice(&table, play, settings.language);
                (notice, PostMode::EditOrPost, Some(title))
            }
            None => (
                chat::table_card(
                    &table,
                    &events,
                    &room.place.id,
                    follower.audience,
                    settings.language,
                    now,
                ),
                PostMode::of(&events),
                None,
            ),
        };
        let unseen = batch.iter().rfind(|row| !row.is_seen && is_new_post(&row.payload));
        let awaited = table.awaited_in(&room.place.id);
        let unseen = unseen.filter(|_| !awaited.is_empty());
        let mut patience =
            unseen.map(|row| row.written + PAGE_CONFIRMATION_WAIT).filter(|&until| now < until);
        if patience.is_some() && !host.are_present(tx, &awaited).await? {
            patience = None;
        }
        self.retry = self.retry.into_iter().chain(patience).min();
        let is_awaited = unseen.is_some() && patience.is_none();
        self.acks.push(PendingAck {
            rows,
            written: last.written,
            shows: Some((id, table.revision)),
            audience: follower.audience,
            opens_thread: thread.is_some(),
        });
        self.outgoing_messages.push(OutgoingMessage {
            card: host.apply_room_settings(card, room.place.id.platform, settings),
            mode,
            key: key(last),
            replaces: follower.post,
            thread,
            awaited_by: is_awaited.then_some(id),
        });
        Ok(())
    }
}

fn is_new_post(payload: &OutboxPayload) -> bool {
    let is_new_post =
        |&event: &Event| event != Event::ShowAgain && PostMode::of(&[event]) == PostMode::Post;
    matches!(payload, OutboxPayload::Events(events) if events.iter().any(is_new_post))
}

/// The time keeps it apart from the same row number in another database.
fn key(payload: &OutboxRow) -> String {
    format!("{:x}-{:x}", payload.written.0, payload.id)
}
