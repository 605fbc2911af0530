//! What a handler works with, before its transaction and inside it.

use tokio::sync::OwnedMutexGuard;

use super::{CommandError, CommandResult};
use crate::chat::{
    Audience, Card, CommonPhrase, Language, OrganiserPhrase, Phrase, Settings, views,
};
use crate::domain::table::{Location, Play, Refusal, Sender, Table};
use crate::domain::{Moment, Person, RoomId, Target};
use crate::host::runtime::limits::RATING_REBUILDS;
use crate::host::services::tables;
use crate::host::{Answer, Host, MissingPermissions, Request};
use crate::store::{self, Bucket, JobQueue, Room, Tx};

/// One try at a command.
pub struct Invocation<'a> {
    pub host: &'a Host,
    pub request: &'a Request,
    /// Taken with the transaction, so that a room's commands run in order and slow work holds up none.
    pub room_lock: &'a mut Option<OwnedMutexGuard<()>>,
    /// `None` until the transaction has begun.
    pub context: Option<CommandContext<'a>>,
}

/// A command inside its transaction.
pub struct CommandContext<'a> {
    pub host: &'a Host,
    pub request: &'a Request,
    pub tx: Tx,
    pub room: Room,
    pub settings: Settings,
    pub now: Moment,
    /// The queue that the command has added a job to.
    pub job_added: Option<JobQueue>,
}

impl<'a> Invocation<'a> {
    /// Opens the transaction. It refuses in a channel that an organiser has barred the bot from.
    pub async fn begin(&mut self) -> CommandResult<&mut CommandContext<'a>> {
        let cx = self.begin_even_if_barred().await?;
        if cx.room.is_barred { Err(cx.barred()) } else { Ok(cx) }
    }

    /// The same for a command about a table. A barred channel may finish the games that it has.
    pub async fn begin_at_table(&mut self) -> CommandResult<&mut CommandContext<'a>> {
        let cx = self.begin_even_if_barred().await?;
        if cx.room.is_barred && cx.tx.count_live_tables(cx.room_id(), Audience::Players).await? == 0
        {
            return Err(cx.barred());
        }
        Ok(cx)
    }

    /// Locks the room, and drops an event that has been seen before.
    pub async fn begin_even_if_barred(&mut self) -> CommandResult<&mut CommandContext<'a>> {
        let (host, request) = (self.host, self.request);
        if self.room_lock.is_none() {
            *self.room_lock = Some(host.command_locks.take(&request.place.id).await);
        }
        let (mut tx, now) = (host.store.begin().await?, host.clock.now());
        let room = tx.lock_room(&request.place).await?;
        if let Some(event) = &request.event
            && !tx.record_event(request.place.id.platform, event, now).await?
        {
            // The first copy may be in a shared commit that has yet to reach the disk.
            tx.commit().await?;
            return Err(CommandError::Repeated);
        }
        if request.place.is_one_to_one() {
            tables::follow_own_tables(&mut tx, &request.place, &request.person.id).await?;
        } else if request.place.id.platform.capabilities().has_plain_mentions {
            tx.note_member(&request.place.id, &request.person).await?;
        }
        let settings = request.settings(host.defaults.with(room.overrides));
        Ok(self.context.insert(CommandContext {
            host,
            request,
            tx,
            room,
            settings,
            now,
            job_added: None,
        }))
    }
}

impl<'a> CommandContext<'a> {
    pub fn sender(&self) -> &'a Person {
        &self.request.person
    }

    pub fn room_id(&self) -> &'a RoomId {
        &self.request.place.id
    }

    pub fn language(&self) -> Language {
        self.settings.language
    }

    /// Where the sender is, for a seat in `room`.
    pub fn location(&self, room: &RoomId) -> Location {
        if self.request.is_from_page() {
            Location::Page
        } else if self.request.place.is_one_to_one() && room != self.room_id() {
            Location::Chat(self.room_id().clone())
        } else {
            Location::Room
        }
    }

    /// The sender as a table knows them, with a seat in `room`. `target` is what their button was
    /// made for.
    pub fn table_sender(&self, room: &RoomId, target: Option<Target>) -> Sender {
        Sender {
            person: self.sender().clone(),
            room: room.clone(),
            is_room_quiet: room == self.room_id()
                && self.settings.quiet
                && self.room.place.is_shared(),
            location: self.location(room),
            sent: self.request.sent,
            thought: self.request.thought,
            is_redelivery: self.request.is_redelivery,
            revision: target.map(|target| target.revision),
        }
    }

    pub fn say(&self, phrase: impl Phrase) -> Card {
        Card::plain(self.language(), phrase)
    }

    pub fn reply(&self, phrase: impl Phrase) -> CommandResult {
        Ok(Answer::Reply(self.say(phrase)))
    }

    pub fn refuse(&self, phrase: impl Phrase) -> CommandError {
        self.say(phrase).into()
    }

    /// A table's own refusal.
    pub fn refuse_at(&self, table: &Table, refusal: &Refusal) -> CommandError {
        let view =
            if self.request.is_from_page() { views::page::refusal } else { views::game::refusal };
        let card = view(self.language(), table, refusal);
        if *refusal == Refusal::Unseen { CommandError::Unseen(Box::new(card)) } else { card.into() }
    }

    /// A barred channel gets no message: only a private answer says why.
    pub fn barred(&self) -> CommandError {
        if self.request.is_public() {
            CommandError::NotConcerned
        } else {
            self.refuse(OrganiserPhrase::Barred)
        }
    }

    /// The answer to a command that took effect. It warns if the room is not going to see the result.
    pub fn done(&self) -> Answer {
        match self.require_posting() {
            Err(CommandError::Refused(warning)) => Answer::Reply(*warning),
            _ => Answer::Done(self.say(CommonPhrase::Done)),
        }
    }

    /// A command can be answered in a channel where the board that follows it cannot be posted.
    pub fn require_posting(&self) -> CommandResult<()> {
        self.require_permissions(&self.request.missing_permissions.to_post)
    }

    pub fn require_threads(&self) -> CommandResult<()> {
        let MissingPermissions { to_post, for_threads } = &self.request.missing_permissions;
        self.require_permissions(&[&to_post[..], for_threads].concat())
    }

    fn require_permissions(&self, missing: &[&str]) -> CommandResult<()> {
        if missing.is_empty() {
            Ok(())
        } else {
            Err(self.refuse(CommonPhrase::MissingPermissions(&missing.join(", "))))
        }
    }

    /// Takes one from the sender's allowance of commands that have a whole ladder worked out again.
    pub async fn charge_rating_rebuild(&mut self) -> CommandResult<()> {
        let bucket = Bucket::RatingRebuilds.of(&self.sender().id);
        let is_allowed = self.tx.take_token(&bucket, RATING_REBUILDS, self.now).await?;
        if is_allowed { Ok(()) } else { Err(self.refuse(CommonPhrase::TooManyTries)) }
    }

    /// The table's game, or a refusal if it never began.
    pub fn play_of<'t>(&self, table: &'t Table) -> CommandResult<&'t Play> {
        let why = if table.is_live() { Refusal::NotStarted } else { Refusal::ChallengeClosed };
        table.play().ok_or_else(|| self.refuse_at(table, &why))
    }

    /// The table's game, if the sender is on move in it and has used no old button.
    pub fn own_turn<'t>(&self, table: &'t Table) -> CommandResult<&'t Play> {
        let play = self.play_of(table)?;
        let refusal = match play.side_of(&self.sender().id) {
            None => Refusal::NotYourTable,
            Some(_) if play.outcome.is_some() => Refusal::Over,
            Some(_) if self.request.target.is_some_and(|target| target != table.target()) => {
                Refusal::StaleButton
            }
            Some(side) if side != play.turn() => Refusal::NotYourTurn,
            Some(_) => return Ok(play),
        };
        Err(self.refuse_at(table, &refusal))
    }

    /// Posts a card in each of `rooms`, in its own language. The sender gets it too, if they are
    /// in none of them.
    pub async fn tell_rooms(
        &mut self,
        mut rooms: Vec<&RoomId>,
        card: impl Fn(Language, &RoomId) -> Card + Send,
    ) -> CommandResult {
        // Always in one order, so that two transactions cannot deadlock on them.
        rooms.sort_by_cached_key(|room| room.to_string());
        rooms.dedup();
        for &room in &rooms {
            let overrides = self.tx.room(room).await?.map(|room| room.overrides);
            let language = self.host.defaults.with(overrides.unwrap_or_default()).language;
            self.tx.enqueue_card(room, card(language, room), self.now).await?;
        }
        let is_told = rooms.contains(&self.room_id());
        Ok(if is_told { self.done() } else { Answer::Reply(card(self.language(), self.room_id())) })
    }

    pub async fn is_followed_here(&mut self, table: &Table) -> store::Result<bool> {
        Ok(self.tx.follower(table.id.into(), self.room_id()).await?.is_some())
    }
}

impl Host {
    /// A request's settings, for work that is done before its transaction.
    pub async fn settings_for(&self, request: &Request) -> store::Result<Settings> {
        let room = self.store.read().await?.room(&request.place.id).await?;
        Ok(request
            .settings(self.defaults.with(room.map(|room| room.overrides).unwrap_or_default())))
    }
}
