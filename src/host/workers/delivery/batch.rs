//! Turns a room's outbox into the messages to send. All the events about one table become one card.

use crate::chat::{Audience, Button, Card, PostMode};
use crate::domain::{Moment, Subject, Target};
use crate::host::{Host, OutgoingMessage};
use crate::store::{OutboxPayload, OutboxRow, Result, Room, Store, Tx};

/// The most that any platform takes at once.
const MOST_MESSAGES: usize = 5;

#[derive(Default)]
pub struct DeliveryBatch {
    pub messages: Vec<OutgoingMessage>,
    /// One for each message.
    pub acks: Vec<PendingAck>,
    pub reply_tokens: Vec<String>,
    /// Outbox rows that are too old to send, or about a subject that the room no longer follows.
    pub obsolete_rows: Vec<i64>,
    /// When to try again if the room cannot be reached, since a card may be worth a push by then.
    pub retry: Option<Moment>,
}

/// What must be stored once a message has arrived.
pub struct PendingAck {
    pub rows: Vec<i64>,
    /// When the last of the rows was written.
    pub written: Moment,
    /// The subject that the card shows, as it stood then.
    pub shows: Option<Target>,
    pub audience: Audience,
    pub opens_thread: bool,
    /// Those whose labels the room may then type.
    pub buttons: Vec<Button>,
}

impl DeliveryBatch {
    pub async fn read(host: &Host, tx: &mut Tx, room: &Room) -> Result<Self> {
        let (mut batch, id) = (Self::default(), &room.place.id);
        // Tokens are read first, or these rows could spend one whose own answer is not among them.
        if id.platform.capabilities().needs_reply_tokens {
            batch.reply_tokens = tx.reply_tokens(id, host.clock.now()).await?;
        }
        let mut rows = tx.outbox(id).await?;
        while !rows.is_empty() && batch.messages.len() < MOST_MESSAGES {
            let Some(subject) = rows[0].subject else {
                batch.add_card(host, room, rows.remove(0));
                continue;
            };
            // A tournament's next round must not pass the receipt for the result that led to it.
            let next_card = rows.iter().position(|row| row.subject.is_none());
            let end = next_card.filter(|_| subject.tournament().is_some()).unwrap_or(rows.len());
            let events: Vec<_> =
                rows.extract_if(..end, |row| row.subject == Some(subject)).collect();
            match subject {
                Subject::Table(table) => batch.add_table(host, tx, room, table, &events).await?,
                Subject::Tournament(id) => {
                    batch.add_tournament(host, tx, room, id, &events).await?
                }
                Subject::Daily(id) => batch.add_daily(host, tx, room, id, &events).await?,
                Subject::Exercise(_) => batch.obsolete_rows.extend(events.iter().map(|row| row.id)),
            }
        }
        Ok(batch)
    }

    fn add_card(&mut self, host: &Host, room: &Room, mut row: OutboxRow) {
        let is_fresh = host.clock.now() < row.written + Store::ANSWER_LIFE;
        let (OutboxPayload::Card(card), true) = (&mut row.payload, is_fresh) else {
            return self.obsolete_rows.push(row.id);
        };
        let card = std::mem::take(&mut **card);
        self.add_post(host, room, &row, card);
    }

    /// Adds a card that replaces none, and starts nothing by arriving.
    pub(super) fn add_post(&mut self, host: &Host, room: &Room, row: &OutboxRow, card: Card) {
        let (settings, buttons) = (host.defaults.with(room.overrides), card.buttons.concat());
        self.messages.push(OutgoingMessage {
            card: host.apply_room_settings(card, room.place.id.platform, settings),
            mode: PostMode::Post,
            key: message_key(row),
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
            buttons,
        });
    }
}

/// The time keeps it apart from the same row number in another database.
pub fn message_key(row: &OutboxRow) -> String {
    format!("{:x}-{:x}", row.written.0, row.id)
}
