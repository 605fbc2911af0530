//! What happens in a room that is nobody's command: the bot joins or leaves, a board is deleted.

use super::Host;
use super::services::tables;
use crate::chat::{Audience, Card, RoomPhrase, views};
use crate::domain::table::{Action, Location};
use crate::domain::{Place, RoomId, RoomKind, Subject};
use crate::store::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomEvent {
    Joined,
    Left,
    /// The platform did not say who tapped a button, which was tied to this subject if to any.
    NamelessTap(Option<Subject>),
    /// The platform did not say who typed a command.
    NamelessCommand,
}

impl Host {
    /// Ordinary chat. All that is kept of it is its token, and only if the room may need one.
    pub async fn keep_reply_token(&self, room: &RoomId, reply_token: Option<&str>) -> Result<()> {
        let Some(token) = reply_token else { return Ok(()) };
        if !self.store.read().await?.expects_messages(room).await? {
            return Ok(());
        }
        let mut tx = self.store.begin().await?;
        tx.keep_reply_token(room, token, self.clock.now()).await?;
        self.commit(tx).await
    }

    pub async fn handle_room_event(
        &self,
        place: &Place,
        event: &str,
        reply_token: Option<&str>,
        room_event: RoomEvent,
    ) -> Result<()> {
        let (id, now) = (&place.id, self.clock.now());
        let mut tx = self.store.begin().await?;
        let overrides = tx.lock_room(place).await?.overrides;
        let language = self.defaults.with(overrides).language;
        if !tx.record_event(id.platform, event, now).await? {
            return self.commit(tx).await;
        }
        match room_event {
            RoomEvent::Joined => {
                tx.set_has_left(id, false).await?;
                tx.enqueue_card(id, views::room::greeting(language, place, overrides), now).await?
            }
            RoomEvent::Left => {
                tx.set_has_left(id, true).await?;
                for table in tx.live_tables(id).await? {
                    if let RoomKind::OneToOne(Some(person)) = &place.kind
                        && !table.is_played_in(id)
                    {
                        // Blocking the bot must not pause a game that belongs to a group.
                        let locate = Action::Locate(person.clone(), Location::Page);
                        tables::apply(&mut tx, table.id, locate, now).await?;
                    } else {
                        tables::apply(&mut tx, table.id, Action::Suspend, now).await?;
                    }
                }
                for table in tx.watched_tables(id).await? {
                    tx.unfollow(table.id.into(), id).await?;
                }
                tx.forget_room_members(id).await?;
                tx.end_daily(id).await?;
                tx.empty_outbox(id).await?;
            }
            RoomEvent::NamelessTap(subject) => {
                tx.enqueue_card(id, Card::plain(language, RoomPhrase::TapAgain), now).await?;
                // Without knowing who tapped, there is no exercise to show.
                match subject.filter(|subject| subject.exercise().is_none()) {
                    Some(subject) => tx.enqueue_show_again(subject, id, now).await?,
                    None => tx.enqueue_card(id, views::room::help(language, place), now).await?,
                }
            }
            RoomEvent::NamelessCommand => {
                tx.enqueue_card(id, Card::plain(language, RoomPhrase::UnknownSender), now).await?;
            }
        }
        if let Some(token) = reply_token {
            tx.keep_reply_token(id, token, now).await?;
        }
        tx.retry_delivery(id, now).await?;
        self.commit(tx).await
    }

    /// Shows a live board again if someone else has deleted it.
    pub async fn post_deleted(&self, room: &RoomId, post: &str) -> Result<()> {
        let mut tx = self.store.read().await?;
        // During a delivery, it is the bot that deletes the board it has just replaced.
        let table =
            if tx.is_leased(room).await? { None } else { tx.game_shown_by(room, post).await? };
        let Some(table) = table else { return Ok(()) };
        let is_watched = tx
            .follower(table.into(), room)
            .await?
            .is_some_and(|follower| follower.audience == Audience::Watchers);
        drop(tx);
        // Deleting a board that a room only watches is a fair way to be rid of it.
        let mut tx = self.store.begin().await?;
        if is_watched {
            tx.unfollow(table.into(), room).await?
        } else {
            tx.enqueue_show_again(table.into(), room, self.clock.now()).await?
        }
        self.commit(tx).await
    }

    /// A room's permissions have changed: it may be reachable again, or private now.
    pub async fn room_changed(&self, room: &RoomId) -> Result<()> {
        if self.store.read().await?.has_live_table(room).await? {
            let is_open = self.platforms[&room.platform].sender.is_open_to_club(room).await;
            let mut tx = self.store.begin().await?;
            if !is_open {
                tx.end_watching_of(room).await?;
            }
            tx.retry_delivery(room, self.clock.now()).await?;
            self.commit(tx).await?;
        }
        Ok(())
    }
}
