//! A person's command, from its arrival to its answer.

use std::time::{Duration, Instant};

use tokio::sync::OwnedMutexGuard;

use super::commands::prepare::Prepared;
use super::commands::{CommandContext, CommandError};
use super::runtime::limits::Admission;
use super::services::tables;
use super::{Host, Requester};
use crate::chat::{
    Card, Command, CommonPhrase, Language, ParseError, ParsedMessage, SettingOverrides,
};
use crate::domain::table::Action;
use crate::domain::{Moment, Person, Place, RoomKind, TableId, Target};
use crate::store::{self, Job};

/// A board can be on a player's screen before its platform has confirmed it. A move that seems to
/// come too early waits this often, and this long, for the confirmation.
const DELIVERY_WAIT: (u32, Duration) = (20, Duration::from_millis(50));

/// A deadlock or a dead connection is over by the next try, and a restart soon after. These are
/// milliseconds from a command's arrival, so that those queueing behind it do not each wait as long.
const RETRIES: [u64; 4] = [0, 100, 500, 1500];
/// Older mail waits this long for a hint or a review, rather than spend the token that it needs.
const TOKEN_SAVED_FOR: Duration = Duration::from_secs(20);

pub struct Request {
    /// The platform's id for the event, by which a repeat is dropped.
    pub event: Option<String>,
    pub place: Place,
    pub person: Person,
    /// By the platform's clock.
    pub sent: Moment,
    /// The platform is sending it again, perhaps long after it was written.
    pub is_redelivery: bool,
    pub parsed: ParsedMessage,
    /// The table and turn of the button that was tapped.
    pub target: Option<Target>,
    pub visibility: ReplyVisibility,
    /// One free message to the room, on a platform that charges for the others.
    pub reply_token: Option<String>,
    pub missing_permissions: MissingPermissions,
    /// By the platform's own roles.
    pub is_organiser: bool,
}

/// Who will see the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyVisibility {
    /// The adapter shows it to the sender alone.
    Sender,
    /// The same, on a web page, which has a language of its own and can wait for a search.
    Page(Language),
    /// It is posted in the room.
    Room,
}

/// The permissions that the bot is known to lack in a room, by the platform's names for them.
#[derive(Default)]
pub struct MissingPermissions {
    pub to_post: Vec<&'static str>,
    pub for_threads: Vec<&'static str>,
}

pub enum Answer {
    Silence,
    /// It took effect, and the room will hear of it. The card is a receipt for the sender.
    Done(Card),
    Reply(Card),
    /// To be shown in place of the board that was tapped, under the same words.
    InPlace(Card),
    /// To be shown in place of the whole message that was tapped.
    Replaced(Card),
    /// A page may have this search, and must run it itself.
    Allowed(Job),
    /// A page's code was good, for the table with this key.
    Admitted(String),
    /// The database failed, and nothing was kept.
    Failed(Card),
}

impl Request {
    /// Whether people other than the sender will see the answer.
    pub(super) fn is_public(&self) -> bool {
        self.visibility == ReplyVisibility::Room && !self.place.is_one_to_one()
    }

    /// The table of the button that was tapped.
    pub(super) fn target_table(&self) -> Option<TableId> {
        self.target?.subject.table()
    }

    pub(super) fn requester(&self) -> Requester {
        Requester::in_room(&self.place.id, Some(&self.person.id))
    }

    fn language(&self) -> Option<Language> {
        if let ReplyVisibility::Page(language) = self.visibility { Some(language) } else { None }
    }
}

impl Answer {
    fn map(self, change: impl FnOnce(Card) -> Card) -> Self {
        match self {
            Self::Reply(card) => Self::Reply(change(card)),
            Self::InPlace(card) => Self::InPlace(change(card)),
            Self::Replaced(card) => Self::Replaced(change(card)),
            Self::Silence
            | Self::Done(_)
            | Self::Allowed(_)
            | Self::Admitted(_)
            | Self::Failed(_) => self,
        }
    }
}

impl Host {
    /// Carries out a command. Whatever the answer acknowledges has been committed.
    pub async fn handle(&self, mut request: Request) -> Answer {
        let language = request.language().unwrap_or(self.defaults.language);
        let (platform, began, _in_flight) =
            (request.place.id.platform, Instant::now(), self.in_flight.token());
        match self.command_limiter.admit(&request.person.id, &request.place.id) {
            Admission::Admitted => {}
            Admission::Warned => request.parsed.command = Command::Invalid(ParseError::TooFast),
            Admission::Ignored => {
                self.metrics.count_command(platform, "too_fast");
                return Answer::Reply(Card::plain(
                    language,
                    CommonPhrase::ParseError(ParseError::TooFast),
                ));
            }
        }
        let answer = self.with_retries(&request, began).await;
        let outcome = if answer.is_some() { "served" } else { "failed" };
        self.metrics.count_command(platform, outcome);
        self.metrics.command_times.note(platform, began.elapsed());
        tracing::debug!(room = %request.place.id, outcome, milliseconds = began.elapsed().as_millis() as u64, "a command");
        answer.unwrap_or_else(|| Answer::Failed(Card::plain(language, CommonPhrase::Trouble)))
    }

    /// A commit whose answer was lost may have taken effect, so only an event that would be known
    /// again is tried after an outage. It keeps its room's turn meanwhile, or later ones would pass it.
    async fn with_retries(&self, request: &Request, arrived: Instant) -> Option<Answer> {
        let (mut retries, mut room_lock) = (RETRIES.into_iter(), None);
        loop {
            let error = match self
                .unless_db_stalls(self.after_pending_delivery(request, &mut room_lock))
                .await
            {
                Ok(answer) => return Some(answer),
                Err(error) => error,
            };
            self.report_db_error(&error, "a command failed");
            let may_retry = error.is_deadlock() || error.is_outage() && request.event.is_some();
            let retry = Duration::from_millis(retries.next().filter(|_| may_retry)?);
            tokio::time::sleep_until((arrived + retry).into()).await;
        }
    }

    async fn after_pending_delivery(
        &self,
        request: &Request,
        room_lock: &mut Option<OwnedMutexGuard<()>>,
    ) -> store::Result<Answer> {
        let prepared = self.prepared(request).await?;
        let (mut waits, pause) = DELIVERY_WAIT;
        loop {
            if room_lock.is_none() {
                *room_lock = Some(self.command_locks.take(&request.place.id).await);
            }
            if let Some(answer) = self.attempt(request, &prepared, waits > 0).await? {
                return Ok(answer);
            }
            (waits, *room_lock) = (waits - 1, None);
            tokio::time::sleep(pause).await;
        }
    }

    /// One transaction. `None` means that it changed nothing and is worth trying again.
    async fn attempt(
        &self,
        request: &Request,
        prepared: &Prepared,
        can_wait: bool,
    ) -> store::Result<Option<Answer>> {
        let id = &request.place.id;
        let (mut tx, now) = (self.store.begin().await?, self.clock.now());
        let room = tx.lock_room(&request.place).await?;
        if let Some(event) = &request.event
            && !tx.record_event(id.platform, event, now).await?
        {
            // Its first sighting may be in a commit that has yet to reach the disk.
            return tx.commit().await.map(|_| Some(Answer::Silence));
        }
        let settings = self
            .defaults
            .with(room.choices)
            .with(SettingOverrides { language: request.language(), ..SettingOverrides::default() });
        let mut permit = CommandContext {
            tx: &mut tx,
            request,
            room,
            defaults: self.defaults,
            settings,
            prepared,
            public_url: self.public_url.as_deref(),
            job: None,
            now,
            date: self.clock.calendar(),
        };
        let (served, settings, job) = (permit.serve().await, permit.settings, permit.job);
        let (answer, is_refusal) = match served {
            Ok(answer) => (answer, false),
            Err(CommandError::Refused(card)) => (Answer::Reply(*card), true),
            Err(CommandError::Unseen(_)) if can_wait && tx.is_leased(id).await? => return Ok(None),
            Err(CommandError::Unseen(card)) => (Answer::Reply(*card), true),
            Err(CommandError::NotConcerned) => {
                drop(tx);
                self.keep_reply_token(id, request.reply_token.as_deref()).await?;
                return Ok(Some(Answer::Silence));
            }
            Err(CommandError::Store(error)) => return Err(error),
        };
        for table in tx.games_awaiting_return(&request.person.id, &request.place.club).await? {
            tables::apply(&mut tx, table, Action::Return(request.person.id.clone()), now).await?;
        }
        let answer = match (answer, request.visibility) {
            (answer, ReplyVisibility::Sender | ReplyVisibility::Page(_)) => {
                answer.map(|card| self.apply_room_settings(card, id.platform, settings))
            }
            (Answer::Reply(card), ReplyVisibility::Room) if is_refusal && request.is_public() => {
                if self.refusals.allow(&request.person.id, now) {
                    tx.enqueue_card(id, card.addressed_to(&request.person), now).await?;
                }
                Answer::Silence
            }
            (Answer::Reply(card) | Answer::InPlace(card) | Answer::Replaced(card), _) => {
                tx.enqueue_card(id, card, now).await?;
                Answer::Silence
            }
            _ => {
                self.refusals.forgive(&request.person.id);
                Answer::Silence
            }
        };
        if let Some(token) = &request.reply_token {
            tx.keep_reply_token(id, token, now).await?;
            if job.is_some() {
                tx.deliver_at(id, now + TOKEN_SAVED_FOR).await?;
            }
        }
        // A page makes up a room for each thing that it tries to start.
        if request.place.kind == RoomKind::Page && request.target.is_none() {
            tx.drop_room_if_unused(id).await?;
        }
        tx.retry_delivery(id, now).await?;
        self.commit(tx).await?;
        if let (Some(queue), Some(state)) = (job, self.platforms.get(&id.platform)) {
            state.jobs[queue as usize].notify_one();
        }
        Ok(Some(answer))
    }
}
