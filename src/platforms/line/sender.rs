//! Delivers cards by the first way that works: a reply token, the oldest first, so that one spare
//! rolls forward from move to move; a push; or the token of whatever happens in the room next.

use std::time::Duration;

use async_trait::async_trait;
use serde_json::Value;

use super::api::Failure;
use super::flex::Taps;
use super::message::{Draft, Style};
use super::{Chat, Line};
use crate::chat::{Alert, ButtonKind, PostMode};
use crate::domain::{Moment, Platform, RoomId};
use crate::host::{DeliveryError, MessageSender, OutgoingMessage, Receipt};
use crate::store::{self, Tx};

const MOST_OBJECTS: usize = 5;
/// Inside the room's lease, however many calls a delivery takes.
const TIME_LIMIT: Duration = Duration::from_secs(25);
/// Thailand is reported to cap replies at 25,000 a month from February 2027.
const MANY_REPLIES: i64 = 20_000;

/// One call's messages.
pub(super) struct Batch {
    /// In each style, from the richest down.
    styles: Vec<Vec<Value>>,
    pub is_silent: bool,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum SendError {
    #[error(transparent)]
    Line(#[from] Failure),
    #[error(transparent)]
    Store(#[from] store::Error),
}

#[async_trait]
impl MessageSender for Line {
    fn platform(&self) -> Platform {
        Platform::Line
    }

    async fn deliver(
        &self,
        room: &RoomId,
        messages: &[OutgoingMessage],
        tokens: &[String],
    ) -> Result<Vec<Receipt>, DeliveryError> {
        let chat = Chat::of(room).ok_or(DeliveryError::Rejected)?;
        let timed_out = || Err(Failure::NoAnswer("timed out".to_owned()).into());
        let outcome = tokio::time::timeout(TIME_LIMIT, self.send(chat, messages, tokens)).await;
        outcome
            .unwrap_or_else(|_| timed_out())
            .map_err(|error| {
                tracing::warn!(%room, "a message was not delivered: {error}");
                match error {
                    SendError::Line(Failure::RateLimit) => {
                        DeliveryError::Temporary(Duration::from_secs(1))
                    }
                    SendError::Line(Failure::NoAnswer(_)) | SendError::Store(_) => {
                        DeliveryError::Temporary(Duration::ZERO)
                    }
                    SendError::Line(_) => DeliveryError::NeedsReplyToken,
                }
            })?
            .ok_or(DeliveryError::NeedsReplyToken)
    }

    async fn record_cost(&self, tx: &mut Tx, receipt: &Receipt) -> store::Result<()> {
        let Some(token) = &receipt.reply_token else { return Ok(()) };
        tx.delete_reply_token(token).await?;
        let replies = tx.count_replies(1, self.api.time.now()).await?;
        if replies >= MANY_REPLIES && replies % 1000 == 0 {
            tracing::warn!(
                "{replies} LINE replies have been sent this month; check your plan's cap on them"
            );
        }
        Ok(())
    }

    fn time_at(&self, moment: Moment) -> Moment {
        self.api.time.at(moment)
    }

    async fn club_name(&self, club: &RoomId) -> Option<String> {
        let group = Chat::of(club).filter(|chat| matches!(chat, Chat::Group(_)))?;
        self.api.group_name(group).await.ok()
    }

    async fn is_open_to_club(&self, room: &RoomId) -> bool {
        matches!(Chat::of(room), Some(Chat::Group(_) | Chat::Room(_)))
    }
}

impl Line {
    /// `None` if there is no way into the chat just now.
    async fn send(
        &self,
        chat: Chat<'_>,
        messages: &[OutgoingMessage],
        tokens: &[String],
    ) -> Result<Option<Vec<Receipt>>, SendError> {
        if says_nothing(&messages[0]) {
            return Ok(Some(vec![Receipt::default()]));
        }
        let (batch, taken) = self.prepare(chat, messages).await?;
        let (mut reply_token, arrived) = match self.send_by_reply(tokens, &batch).await? {
            Some((token, left)) => (Some(token), Some(left)),
            None => (None, self.send_by_push(chat, &messages[..taken], &batch).await?),
        };
        let receipt =
            |_| Receipt { arrived, reply_token: reply_token.take(), ..Receipt::default() };
        Ok(match arrived {
            Some(_) => Some((0..taken).map(receipt).collect()),
            // A clock that started again is not worth waiting to tell of.
            None => (messages[0].mode == PostMode::EditOnly).then(|| vec![Receipt::default()]),
        })
    }

    /// Writes as many messages as one call holds, and gives their pictures addresses. It also gives
    /// how many that is.
    async fn prepare(
        &self,
        chat: Chat<'_>,
        messages: &[OutgoingMessage],
    ) -> store::Result<(Batch, usize)> {
        let mut drafts: Vec<_> = messages
            .iter()
            .map(|outgoing| (!says_nothing(outgoing)).then(|| Draft::new(self, &outgoing.card)))
            .collect();
        // A game's boards share one row, so most moves have nothing to write.
        let (mut reader, mut unpublished) = (self.store.read().await?, Vec::new());
        for attachment in drafts.iter().flatten().flat_map(|draft| &draft.attachments) {
            if !reader.is_published(&attachment.key).await? {
                unpublished.push(attachment);
            }
        }
        let are_messages = reader.has_flag(&chat.nameless_flag()).await?;
        drop(reader);
        let mut buttons =
            messages.iter().flat_map(|outgoing| outgoing.card.buttons.iter().flatten());
        let mut taps = Taps { are_messages, private_chat: None };
        if !matches!(chat, Chat::User(_))
            && buttons.any(|button| button.kind == ButtonKind::Private)
        {
            taps.private_chat =
                self.api.account().await.ok().and_then(|account| account.basic_id.as_deref());
        }
        if !unpublished.is_empty() {
            let mut tx = self.store.begin().await?;
            for attachment in unpublished {
                tx.publish(attachment, self.clock.now()).await?;
            }
            tx.commit().await?;
        }

        let has_mentions =
            !matches!(chat, Chat::User(_)) && drafts.iter().flatten().any(Draft::can_ping);
        let styles =
            &[Style::WithMentions, Style::Rich, Style::Plain][usize::from(!has_mentions)..];
        loop {
            let write = |&style: &Style| {
                drafts.iter().flatten().flat_map(|draft| draft.messages(style, taps)).collect()
            };
            let mut written: Vec<Vec<Value>> = styles.iter().map(write).collect();
            if written[0].len() <= MOST_OBJECTS {
                written.dedup();
                let taken = &messages[..drafts.len()];
                let is_silent = taken.iter().all(|outgoing| outgoing.card.alert == Alert::Silent);
                return Ok((Batch { styles: written, is_silent }, taken.len()));
            }
            drafts.pop();
        }
    }

    /// The token that worked, and when the batch left by LINE's clock. `None` if every token was dead.
    /// A token is dropped only once LINE has answered, so a call that was cut off is made again with
    /// the same one.
    async fn send_by_reply(
        &self,
        tokens: &[String],
        batch: &Batch,
    ) -> Result<Option<(String, Moment)>, SendError> {
        for token in tokens {
            let left = self.api.time.now();
            match batch.send(|_, messages| self.api.reply(token, messages, batch.is_silent)).await {
                Ok(()) => return Ok(Some((token.clone(), left))),
                Err(Failure::DeadToken) => {}
                Err(failure @ Failure::Refused { status: 400, .. }) => {
                    tracing::warn!("a reply was refused even as plain text: {failure}");
                }
                Err(failure) => return Err(failure.into()),
            }
            let mut tx = self.store.begin().await?;
            tx.delete_reply_token(token).await?;
            tx.commit().await?;
        }
        Ok(None)
    }
}

/// Nothing can be edited here, so a challenge that lapses just stays as it is.
fn says_nothing(outgoing: &OutgoingMessage) -> bool {
    outgoing.mode == PostMode::EditOnly && outgoing.card.board.is_none()
}

impl Batch {
    /// Calls `send` with each style's number and messages, until LINE finds no fault in them.
    pub async fn send<'b, Call: Future<Output = Result<(), Failure>>>(
        &'b self,
        send: impl Fn(usize, &'b [Value]) -> Call,
    ) -> Result<(), Failure> {
        let mut outcome = Ok(());
        for (style, messages) in self.styles.iter().enumerate() {
            outcome = send(style, messages).await;
            let Err(failure @ Failure::Refused { status: 400, .. }) = &outcome else { break };
            tracing::warn!("a message was refused, so a plainer one is tried: {failure}");
        }
        outcome
    }
}
