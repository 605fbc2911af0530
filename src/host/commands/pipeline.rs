//! What every command goes through: rate limits, retries, its handler, and the commit of its answer.

use std::time::{Duration, Instant};

use tokio::sync::OwnedMutexGuard;

use super::context::{CommandContext, Invocation};
use super::{CommandError, dispatch};
use crate::chat::{Card, Command, CommonPhrase, ParseError, views};
use crate::domain::RoomKind;
use crate::domain::table::{Action, Away};
use crate::host::runtime::limits::{Admission, Refusing};
use crate::host::services::tables;
use crate::host::{Answer, Host, ReplyVisibility, Request};
use crate::store;

/// A board can be on a player's screen before its platform has confirmed it. A move that seems to
/// come too early waits for the confirmation this many times, and this long each time.
const DELIVERY_WAITS: u32 = 20;
const DELIVERY_WAIT: Duration = Duration::from_millis(50);
/// When a failed command is tried again, in milliseconds. They count from its arrival, so that
/// those queueing behind it do not each wait as long.
const RETRIES: [u64; 4] = [0, 100, 500, 1500];
/// Older messages wait this long for a hint or a review, rather than spend the reply token that it
/// needs.
const TOKEN_SAVED_FOR: Duration = Duration::from_secs(20);
/// And this long for a tournament's next round.
const TOKEN_SAVED_FOR_ROUND: Duration = Duration::from_secs(5);

impl Host {
    /// Carries out a command. Whatever the answer acknowledges has been committed.
    pub async fn handle(&self, mut request: Request) -> Answer {
        let (platform, arrived) = (request.place.id.platform, Instant::now());
        let language = request.settings(self.defaults).language;
        let _in_flight = self.in_flight.token();
        match self.command_limiter.admit(&request.person.id, &request.place.id) {
            Admission::Admitted => {}
            Admission::Warned => request.parsed.command = Command::Invalid(ParseError::TooFast),
            Admission::Ignored => {
                self.metrics.count_command(platform, "too_fast");
                return Answer::Reply(Card::plain(language, ParseError::TooFast));
            }
        }

        let answer = self.with_retries(&request, arrived).await;
        let outcome = if answer.is_some() { "served" } else { "failed" };
        self.metrics.count_command(platform, outcome);
        self.metrics.command_times.note(platform, arrived.elapsed());
        let milliseconds = arrived.elapsed().as_millis() as u64;
        tracing::debug!(room = %request.place.id, outcome, milliseconds, "a command");
        answer.unwrap_or_else(|| Answer::Failed(Card::plain(language, CommonPhrase::Trouble)))
    }

    /// A commit whose answer was lost may have taken effect, so after an outage only a command with
    /// an event id is tried again. It keeps its room's lock meanwhile, or later ones would pass it.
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

    /// Runs the command, and runs it again if it was refused only for a board that is on its way.
    async fn after_pending_delivery(
        &self,
        request: &Request,
        room_lock: &mut Option<OwnedMutexGuard<()>>,
    ) -> store::Result<Answer> {
        let mut waits_left = DELIVERY_WAITS;
        loop {
            let mut call = Invocation { host: self, request, room_lock, context: None };
            let result = dispatch(&mut call).await;
            let (mut cx, answer, is_refusal) = match (call.context, result) {
                (_, Err(CommandError::Store(error))) => return Err(error),
                (_, Err(CommandError::Repeated)) => return Ok(Answer::Silence),
                (Some(cx), Ok(answer)) => (cx, answer, false),
                (Some(cx), Err(CommandError::Refused(card))) => (cx, Answer::Reply(*card), true),
                (Some(mut cx), Err(CommandError::Unseen(card))) => {
                    if waits_left > 0 && cx.tx.is_leased(&request.place.id).await? {
                        drop(cx);
                        (waits_left, *room_lock) = (waits_left - 1, None);
                        tokio::time::sleep(DELIVERY_WAIT).await;
                        continue;
                    }
                    (cx, Answer::Reply(*card), true)
                }
                // Ordinary chat, of which nothing is stored but its reply token.
                (context, _) => {
                    drop(context);
                    self.keep_reply_token(&request.place.id, request.reply_token.as_deref())
                        .await?;
                    return Ok(Answer::Silence);
                }
            };
            cx.note_return().await?;
            if !matches!(answer, Answer::Done(_) | Answer::Admitted(_)) {
                cx.allow_repeat_from_page().await?;
            }
            let answer = cx.route(answer, is_refusal).await?;
            return cx.commit().await.map(|()| answer);
        }
    }
}

impl CommandContext<'_> {
    /// Any command in a club shows that its sender is back from a pause there.
    async fn note_return(&mut self) -> store::Result<()> {
        let sender = &self.sender().id;
        let place = &self.request.place;
        for id in self.tx.games_awaiting_return(sender, &place.club).await? {
            let table = self.tx.lock_table(id).await?;
            // Their one-to-one chat follows all their games, and is not in those games' clubs.
            if !place.is_one_to_one() || table.plays_in(sender, &place.id) {
                let action = Action::Return(sender.clone(), Away::SincePause);
                tables::apply_to_locked(&mut self.tx, table, action, self.now).await?;
            }
        }
        Ok(())
    }

    /// A page sends a command again when its answer is lost. Silence tells it that the command took
    /// effect, so any other answer must be worked out again.
    async fn allow_repeat_from_page(&mut self) -> store::Result<()> {
        match &self.request.event {
            Some(event) if self.request.is_from_page() => {
                self.tx.forget_event(self.room_id().platform, event).await
            }
            _ => Ok(()),
        }
    }

    /// Gives a private answer back to the adapter, and puts any other in the room's outbox.
    async fn route(&mut self, answer: Answer, is_refusal: bool) -> store::Result<Answer> {
        let (host, room, sender) = (self.host, self.room_id(), self.sender());
        let language = self.language();
        let answer = match answer {
            Answer::Reply(card) if is_refusal => {
                Answer::Reply(views::room::with_menu_if_no_button(card, language))
            }
            other => other,
        };
        if let (ReplyVisibility::Sender, Answer::Reply(card) | Answer::Replaced(card)) =
            (self.request.visibility, &answer)
        {
            self.tx.note_buttons(room, &card.buttons.concat(), self.now).await?;
        }
        if self.request.visibility != ReplyVisibility::Room {
            let for_room =
                |card: Card| host.apply_room_settings(card, room.platform, self.settings);
            return Ok(match answer {
                Answer::Reply(card) => Answer::Reply(for_room(card)),
                Answer::InPlace(card) => Answer::InPlace(for_room(card)),
                Answer::Replaced(card) => Answer::Replaced(for_room(card)),
                other => other,
            });
        }
        match answer {
            Answer::Reply(card) if is_refusal && self.request.is_public() => {
                let card = match host.refusals.admit(&sender.id, card.plain_text(), self.now) {
                    Refusing::Post => card,
                    Refusing::PostWithHelp => views::room::with_help(card, language),
                    Refusing::Drop => return Ok(Answer::Silence),
                };
                self.tx.enqueue_card(room, card.addressed_to(sender), self.now).await?;
            }
            Answer::Reply(card) | Answer::InPlace(card) | Answer::Replaced(card) => {
                self.tx.enqueue_card(room, card, self.now).await?
            }
            _ => host.refusals.reset(&sender.id),
        }
        Ok(Answer::Silence)
    }

    async fn commit(self) -> store::Result<()> {
        let Self { host, request, mut tx, now, job_added, .. } = self;
        let room = &request.place.id;
        if let Some(token) = &request.reply_token {
            tx.keep_reply_token(room, token, now).await?;
            if job_added.is_some() {
                tx.deliver_at(room, now + TOKEN_SAVED_FOR, now).await?;
            } else if tx.is_round_due() && request.place.is_shared() {
                tx.deliver_at(room, now + TOKEN_SAVED_FOR_ROUND, now).await?;
            }
        }
        // A page makes up a room for each thing that it tries to start, and for its exercises.
        if request.place.kind == RoomKind::Page && request.target_table().is_none() {
            tx.drop_room_if_unused(room).await?;
        }
        tx.retry_delivery(room, now).await?;
        host.commit(tx).await?;

        if let (Some(queue), Some(state)) = (job_added, host.platforms.get(&room.platform)) {
            state.jobs[queue as usize].notify_one();
        }
        Ok(())
    }
}
