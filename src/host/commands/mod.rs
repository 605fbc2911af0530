//! One command, inside its transaction. Every check comes before the first write, so that a
//! refusal can be committed with nothing but the event's id and what it has cost in a rate limit.

mod account;
mod analysis;
mod codes;
mod game;
mod open;
mod organiser;
pub mod prepare;
mod ratings;
mod room;
mod select_table;
mod study;

use super::runtime::limits::RATING_REBUILDS;
use super::{Answer, Request};
use crate::chat::{
    Card, Command, CommonPhrase, OrganiserPhrase, Phrase, Settings, TableCommand, views,
};
use crate::domain::Moment;
use crate::store::{self, Bucket, JobQueue, Room, Tx};
use prepare::Prepared;

pub struct CommandContext<'a> {
    pub tx: &'a mut Tx,
    pub request: &'a Request,
    pub room: Room,
    pub defaults: Settings,
    pub settings: Settings,
    pub prepared: &'a Prepared,
    pub public_url: Option<&'a str>,
    /// The lane that has been given work.
    pub job: Option<JobQueue>,
    pub now: Moment,
    /// Now, by the calendar.
    pub date: Moment,
}

pub enum CommandError {
    Refused(Box<Card>),
    /// Refused because a board has not arrived, which it may be doing just now.
    Unseen(Box<Card>),
    /// A bare word from someone whom it does not concern: ordinary chat after all.
    NotConcerned,
    Store(store::Error),
}

impl From<store::Error> for CommandError {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

type CommandResult<T = Answer> = Result<T, CommandError>;

impl CommandContext<'_> {
    pub async fn serve(&mut self) -> CommandResult {
        let language = self.settings.language;
        if self.room.is_barred {
            self.need_leave().await?;
        }
        match &self.request.parsed.command {
            Command::Challenge(opponent, options) => {
                self.challenge(opponent.as_ref(), options).await
            }
            Command::Computer(level, options) => self.play_computer(*level, options).await,
            Command::Invite(options) => self.invite(options).await,
            Command::Join(code) => self.join(code).await,
            Command::At(None, TableCommand::Invite) if self.request.target.is_none() => {
                self.invite_as_fits().await
            }
            Command::At(number, command) => self.at_table(*number, command).await,
            Command::Show(_) => self.open_study(self.study()?).await,
            Command::Review(at) => self.review_study(at).await,
            Command::Step(at) => self.step(at),
            Command::PlayFrom(at) => self.play_from(at).await,
            Command::Tables | Command::Watch(None) => self.list_tables().await,
            Command::Watch(Some(number)) => self.watch(*number).await,
            Command::Unwatch(number) => self.unwatch(*number).await,
            Command::Leaderboard(..) | Command::Stats(_) | Command::History(_) => self
                .prepared
                .report
                .clone()
                .map(Answer::Reply)
                .ok_or_else(|| self.refuse(CommonPhrase::Trouble)),
            Command::Account(wish) => self.grant(wish).await,
            Command::Organiser(ruling) => self.rule(*ruling).await,
            Command::Settings(choices) => self.change_settings(*choices).await,
            Command::Rules(rules) => Ok(Answer::Reply(views::room::rules(
                language,
                rules.unwrap_or(self.settings.rules),
            ))),
            Command::Page => self.private_links().await,
            Command::Help if self.public_url.is_some() => {
                Ok(Answer::Reply(views::room::help_with_page(language)))
            }
            Command::Help => Ok(Answer::Reply(views::room::help(language))),
            Command::Invalid(_) if self.request.parsed.is_unaddressed => {
                Err(CommandError::NotConcerned)
            }
            Command::Invalid(why) => Err(self.refuse(CommonPhrase::ParseError(*why))),
        }
    }

    /// In a channel that the bot is barred from, games under way are finished and nothing new begins.
    async fn need_leave(&mut self) -> CommandResult<()> {
        let has_leave = match &self.request.parsed.command {
            Command::Organiser(_)
            | Command::Account(_)
            | Command::Join(_)
            | Command::Unwatch(_) => true,
            Command::At(_, TableCommand::Rematch | TableCommand::Invite) => false,
            Command::At(..) => !self.tx.live_tables(&self.room.place.id).await?.is_empty(),
            _ => false,
        };
        if has_leave { Ok(()) } else { Err(self.barred()) }
    }

    fn barred(&self) -> CommandError {
        if self.request.is_public() {
            CommandError::NotConcerned
        } else {
            self.refuse(OrganiserPhrase::Barred)
        }
    }

    async fn charge_rating_rebuild(&mut self) -> CommandResult<()> {
        let bucket = Bucket::RatingRebuilds.of(&self.request.person.id);
        let is_allowed = self.tx.take_token(&bucket, RATING_REBUILDS, self.now).await?;
        if is_allowed { Ok(()) } else { Err(self.refuse(CommonPhrase::TooManyTries)) }
    }

    fn reply(&self, phrase: impl Phrase) -> CommandResult {
        Ok(Answer::Reply(self.say(phrase)))
    }

    fn say(&self, phrase: impl Phrase) -> Card {
        Card::plain(self.settings.language, phrase)
    }

    fn refuse(&self, phrase: impl Phrase) -> CommandError {
        CommandError::Refused(Box::new(self.say(phrase)))
    }

    /// The receipt says so if the room is not going to see the result.
    fn done(&self) -> Answer {
        match self.need_permissions(false) {
            Err(CommandError::Refused(warning)) => Answer::Reply(*warning),
            _ => Answer::Done(self.say(CommonPhrase::Done)),
        }
    }

    /// A command can be answerable where the board that follows it is not.
    fn need_permissions(&self, for_threads: bool) -> CommandResult<()> {
        let missing_permissions = &self.request.missing_permissions;
        let names = [
            &missing_permissions.to_post[..],
            if for_threads { &missing_permissions.for_threads } else { &[] },
        ]
        .concat();
        if names.is_empty() {
            Ok(())
        } else {
            Err(self.refuse(CommonPhrase::MissingPermissions(&names.join(", "))))
        }
    }
}
