//! The trait that an adapter implements, to send the host's cards to its platform.

use std::time::Duration;

use async_trait::async_trait;

use crate::chat::{Card, PostMode};
use crate::domain::{Moment, PersonId, Place, Platform, RoomId, TableId};
use crate::store::{self, Tx};

#[async_trait]
pub trait MessageSender: Send + Sync {
    fn platform(&self) -> Platform;

    /// Delivers the first message, or the first few if the platform takes them at once, and gives
    /// a receipt for each. It must give up within half a minute, or its lease may run out.
    async fn deliver(
        &self,
        room: &RoomId,
        messages: &[OutgoingMessage],
        reply_tokens: &[String],
    ) -> Result<Vec<Receipt>, DeliveryError>;

    /// Stores what a message has used up, in the transaction that stores its arrival.
    async fn record_cost(&self, _tx: &mut Tx, _receipt: &Receipt) -> store::Result<()> {
        Ok(())
    }

    /// What the platform's clock shows at one of the host's moments, if it has a clock of its own.
    fn time_at(&self, moment: Moment) -> Moment {
        moment
    }

    /// The bot's one-to-one chat with a person, on a platform where the bot may begin one.
    async fn open_private_chat(&self, _person: &PersonId) -> Option<Place> {
        None
    }

    /// The name of a server or a group, if it has one.
    async fn club_name(&self, _club: &RoomId) -> Option<String> {
        None
    }

    /// Whether everyone in a room's club can see that room. When in doubt, they cannot.
    async fn is_open_to_club(&self, _room: &RoomId) -> bool {
        false
    }
}

/// One card on its way to a room.
pub struct OutgoingMessage {
    pub card: Card,
    pub mode: PostMode,
    /// The same on every try, and different for every message. At most 25 characters.
    pub key: String,
    /// The message that this one makes obsolete.
    pub replaces: Option<String>,
    /// The title of a thread to open under this card.
    pub thread: Option<String>,
    /// The game that waits on this card, which makes it worth paying to send.
    pub awaited_by: Option<TableId>,
}

#[derive(Debug, Default)]
pub struct Receipt {
    /// When a new message reached the room, by the platform's clock.
    pub arrived: Option<Moment>,
    pub post: Option<String>,
    pub thread: Option<RoomId>,
    /// The token that it was sent on. Of messages that share one, only the first names it.
    pub reply_token: Option<String>,
}

/// Why the first message was not delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeliveryError {
    /// Try again, no sooner than this.
    Temporary(Duration),
    /// Nothing can be sent to this room until something happens in it.
    Unreachable,
    /// The room is there, but the bot must wait for someone in it to speak.
    NeedsReplyToken,
    /// This message will never be accepted.
    Rejected,
}
