//! Delivers cards to channels. A new board is posted and the old one deleted, so that a table has
//! one board, at the bottom of the channel, for two requests a move.

use std::time::Duration;

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{
    AutoArchiveDuration, ChannelId, CreateAllowedMentions, CreateMessage, CreateThread,
    EditAttachments, EditMessage, MessageId, Nonce,
};
use serenity::http::{LightMethod, Route};

use super::api::Failure;
use super::message::Message;
use super::{Api, SERVER_PREFIX, made_at, room};
use crate::chat::{PostMode, cut};
use crate::domain::{Moment, PersonId, Place, Platform, RoomId, RoomKind};
use crate::host::{DeliveryError, MessageSender, OutgoingMessage, Receipt, Requester};

/// The message is gone, has been edited too often, or is in an archived thread.
const NOT_EDITABLE: [u64; 3] = [10008, 30046, 50083];
/// No channel, no access, a person who takes no direct messages, no permission, or a locked thread.
const NO_ACCESS: [u64; 5] = [10003, 50001, 50007, 50013, 160_005];
const THREAD_EXISTS: u64 = 160_004;
/// The longest that deleting an old board may hold up the clock of the new one.
const DELETE_TIME_LIMIT: Duration = Duration::from_secs(3);

#[derive(Deserialize)]
struct Posted {
    id: MessageId,
}

#[async_trait]
impl MessageSender for Api {
    fn platform(&self) -> Platform {
        Platform::Discord
    }

    async fn deliver(
        &self,
        room: &RoomId,
        messages: &[OutgoingMessage],
        _: &[String],
    ) -> Result<Vec<Receipt>, DeliveryError> {
        let (Ok(channel), Some(outgoing)) = (room.id.parse(), messages.first()) else {
            return Err(DeliveryError::Rejected);
        };
        let receipt = self.deliver_one(channel, outgoing).await.map_err(|failure| {
            let delivery_error = failure.delivery_error();
            if delivery_error == DeliveryError::Unreachable {
                tracing::warn!(%channel, "cannot post here; the bot needs View Channel, Send Messages and Attach Files ({failure})");
            } else {
                tracing::warn!(%channel, "a message was not delivered: {failure}");
            }
            delivery_error
        })?;
        Ok(vec![receipt])
    }

    fn time_at(&self, moment: Moment) -> Moment {
        self.time.at(moment)
    }

    async fn open_private_chat(&self, person: &PersonId) -> Option<Place> {
        #[derive(Deserialize)]
        struct Opened {
            id: ChannelId,
        }
        let body = json!({"recipient_id": person.id});
        let open = self.send::<Opened>(LightMethod::Post, Route::UserMeDmChannels, &body, None);
        let opened = tokio::time::timeout(DELETE_TIME_LIMIT, open).await.ok()?.ok()?;
        Some(Place::alone(room(opened.id), RoomKind::OneToOne(Some(person.clone()))))
    }

    async fn club_name(&self, club: &RoomId) -> Option<String> {
        #[derive(Deserialize)]
        struct Guild {
            name: String,
        }
        let guild_id = club.id.strip_prefix(SERVER_PREFIX)?.parse().ok()?;
        self.get::<Guild>(Route::Guild { guild_id }).await.ok().map(|guild| guild.name)
    }

    async fn is_open_to_club(&self, room: &RoomId) -> bool {
        let Ok(channel) = room.id.parse() else { return false };
        let look_up = tokio::time::timeout(DELETE_TIME_LIMIT, self.is_public(channel));
        matches!(look_up.await, Ok(Ok(true)))
    }
}

impl Api {
    async fn deliver_one(
        &self,
        channel: ChannelId,
        outgoing: &OutgoingMessage,
    ) -> Result<Receipt, Failure> {
        let message = Message::of(&outgoing.card, &Requester::in_room(&room(channel), None)).await;
        let old: Option<MessageId> = outgoing.replaces.as_ref().and_then(|post| post.parse().ok());
        let mut receipt = Receipt::default();
        let post = match old.filter(|_| outgoing.mode < PostMode::Post) {
            Some(old) if self.edit(channel, old, &message).await? => old,
            // A challenge that lapses quietly needs no new message, as a live board does.
            _ if outgoing.mode == PostMode::EditOnly && outgoing.card.board.is_none() => {
                return Ok(receipt);
            }
            _ => {
                let post = match self.post(channel, &outgoing.key, message).await {
                    Err(failure) if failure.delivery_error() == DeliveryError::Rejected => {
                        tracing::warn!(%channel, "sending plain text instead: {failure}");
                        self.post(
                            channel,
                            &format!("{}t", outgoing.key),
                            Message::plain(&outgoing.card),
                        )
                        .await?
                    }
                    other => other?,
                };
                if let Some(old) = old.filter(|&old| old != post) {
                    tokio::time::timeout(DELETE_TIME_LIMIT, self.delete_old_post(channel, old))
                        .await
                        .ok();
                }
                receipt.arrived = Some(made_at(post.get()));
                post
            }
        };
        receipt.post = Some(post.to_string());
        if let Some(title) = &outgoing.thread {
            receipt.thread = self.open_thread(channel, post, title).await?.map(room);
        }
        Ok(receipt)
    }

    /// Each file after the first follows in a message of its own.
    async fn post(
        &self,
        channel_id: ChannelId,
        key: &str,
        message: Message,
    ) -> Result<MessageId, Failure> {
        let send = async |body: CreateMessage, nonce: String, file: Option<_>| {
            let body = body
                .flags(message.flags)
                .nonce(Nonce::String(nonce))
                .enforce_nonce(true)
                .add_files(file.clone());
            self.send::<Posted>(
                LightMethod::Post,
                Route::ChannelMessages { channel_id },
                &body,
                file,
            )
            .await
        };
        let mut files = message.files.into_iter();
        let body = CreateMessage::new().content(message.content).allowed_mentions(message.mentions);
        let posted =
            send(body.components(message.components), key.to_owned(), files.next()).await?;
        self.time.note_stamp(made_at(posted.id.get()));
        for (index, file) in files.enumerate() {
            let body = CreateMessage::new().allowed_mentions(CreateAllowedMentions::new());
            send(body, format!("{key}+{index}"), Some(file)).await?;
        }
        Ok(posted.id)
    }

    /// `false` if a new message must take its place.
    async fn edit(
        &self,
        channel_id: ChannelId,
        message_id: MessageId,
        message: &Message,
    ) -> Result<bool, Failure> {
        let file = message.files.first().cloned();
        let body = EditMessage::new()
            .content(&message.content)
            .allowed_mentions(CreateAllowedMentions::new())
            .components(message.components.clone())
            .attachments(file.iter().cloned().fold(EditAttachments::new(), EditAttachments::add));
        match self
            .send::<Value>(
                LightMethod::Patch,
                Route::ChannelMessage { channel_id, message_id },
                &body,
                file,
            )
            .await
        {
            Ok(_) => Ok(true),
            Err(Failure::Refused { code, .. }) if NOT_EDITABLE.contains(&code) => Ok(false),
            Err(failure) if failure.delivery_error() == DeliveryError::Rejected => Ok(false),
            Err(failure) => Err(failure),
        }
    }

    /// An old board that stays is harmless: its buttons are stale.
    async fn delete_old_post(&self, channel_id: ChannelId, message_id: MessageId) {
        while let Err(failure) = self.delete(Route::ChannelMessage { channel_id, message_id }).await
            && let DeliveryError::Temporary(wait) = failure.delivery_error()
        {
            tokio::time::sleep(wait.max(DELETE_TIME_LIMIT / 4)).await;
        }
    }

    /// A thread takes the id of the message that it starts from. `None` if Discord will not make it.
    async fn open_thread(
        &self,
        channel_id: ChannelId,
        message_id: MessageId,
        title: &str,
    ) -> Result<Option<ChannelId>, Failure> {
        let body = CreateThread::new(cut(title, 100))
            .auto_archive_duration(AutoArchiveDuration::ThreeDays);
        match self
            .send::<Value>(
                LightMethod::Post,
                Route::ChannelMessageThreads { channel_id, message_id },
                &body,
                None,
            )
            .await
        {
            Ok(_) | Err(Failure::Refused { code: THREAD_EXISTS, .. }) => {
                Ok(Some(ChannelId::new(message_id.get())))
            }
            Err(failure) if matches!(failure.delivery_error(), DeliveryError::Temporary(_)) => {
                Err(failure)
            }
            Err(failure) => {
                tracing::warn!(channel = %channel_id, "cannot open a thread, so the game stays in the channel: {failure}");
                Ok(None)
            }
        }
    }
}

impl Failure {
    fn delivery_error(&self) -> DeliveryError {
        match *self {
            Self::Refused { code, .. } if NO_ACCESS.contains(&code) => DeliveryError::Unreachable,
            Self::Refused { status: 429 | 500.., retry_after, .. } => {
                DeliveryError::Temporary(retry_after)
            }
            Self::Refused { status: 401 | 403 | 404, code: ..200_000, .. } => {
                DeliveryError::Unreachable
            }
            Self::Refused { .. } => DeliveryError::Rejected,
            Self::NoAnswer(_) => DeliveryError::Temporary(Duration::ZERO),
        }
    }
}
