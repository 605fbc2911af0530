//! Answers a slash command or a click. Boards are never sent this way, since an interaction's
//! token lasts only 15 minutes.

use std::pin::pin;
use std::time::Duration;

use serenity::all::{
    ChannelId, CommandInteraction, ComponentInteraction, CreateAllowedMentions,
    CreateInteractionResponse as Response, CreateInteractionResponseFollowup,
    CreateInteractionResponseMessage, EditAttachments, EditInteractionResponse, GuildId,
    InteractionId, Member, MessageFlags, PartialChannel, Permissions, User,
};
use serenity::builder::Builder;

use super::api::Failure;
use super::events::Bot;
use super::message::Message;
use super::{made_at, permissions, person, place, room};
use crate::chat::{Command, ParsedMessage};
use crate::domain::Target;
use crate::host::{Answer, ReplyVisibility, Request, Requester};

/// Discord allows three seconds. Work that takes longer than this is acknowledged first.
const DEFER_AFTER: Duration = Duration::from_millis(1200);

pub struct Interaction<'a> {
    id: InteractionId,
    token: &'a str,
    origin: Origin,
    channel_id: ChannelId,
    channel: Option<&'a PartialChannel>,
    guild: Option<GuildId>,
    user: &'a User,
    member: Option<&'a Member>,
    granted: Option<Permissions>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Slash,
    /// A button on a message that everyone sees.
    Shared,
    /// A button on a message that only this person sees.
    Private,
}

enum Reaction {
    Nothing,
    /// A new message, for this person alone.
    Ephemeral(Message),
    /// The clicked message changes: all of it, or all but its words.
    Replace {
        message: Message,
        keep_words: bool,
    },
}

impl<'a> Interaction<'a> {
    pub fn slash(command: &'a CommandInteraction) -> Self {
        Self {
            id: command.id,
            token: &command.token,
            origin: Origin::Slash,
            channel_id: command.channel_id,
            channel: command.channel.as_ref(),
            guild: command.guild_id,
            user: &command.user,
            member: command.member.as_deref(),
            granted: command.app_permissions,
        }
    }

    pub fn click(click: &'a ComponentInteraction) -> Self {
        let is_private =
            click.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        Self {
            id: click.id,
            token: &click.token,
            origin: if is_private { Origin::Private } else { Origin::Shared },
            channel_id: click.channel_id,
            channel: click.channel.as_ref(),
            guild: click.guild_id,
            user: &click.user,
            member: click.member.as_ref(),
            granted: click.app_permissions,
        }
    }

    /// A failure to answer is only logged: the command is committed, and the room is told anyway.
    pub async fn serve(
        &self,
        bot: &Bot,
        command: impl Future<Output = Command>,
        target: Option<Target>,
    ) {
        let _in_flight = bot.host.in_flight.token();
        let mut work = pin!(async {
            self.reaction(bot.host.handle(self.request(command.await, target)).await).await
        });
        let answered = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
            Ok(None) => Ok(()),
            Ok(Some(reaction)) => self.respond(bot, reaction).await,
            Err(_) => match tokio::join!(self.defer(bot), work) {
                (Ok(()), Some(reaction)) => self.follow_up(bot, reaction).await,
                (deferred, _) => deferred,
            },
        };
        if let Err(error) = answered {
            tracing::warn!("cannot answer an interaction: {}", Failure::from(error));
        }
    }

    fn request(&self, command: Command, target: Option<Target>) -> Request {
        let thread = self.channel.filter(|channel| permissions::is_thread(channel.kind));
        let granted = self.granted.filter(|_| self.guild.is_some());
        Request {
            event: Some(self.id.to_string()),
            place: place(
                self.channel_id,
                self.guild,
                thread.and_then(|thread| thread.parent_id),
                self.user,
            ),
            person: person(self.user, self.member.and_then(|member| member.nick.as_deref())),
            sent: made_at(self.id.get()),
            thought: None,
            is_redelivery: false,
            parsed: ParsedMessage::addressed(command),
            target,
            visibility: ReplyVisibility::Sender,
            reply_token: None,
            missing_permissions: granted
                .map(|granted| permissions::missing_permissions(granted, thread.is_some()))
                .unwrap_or_default(),
            is_organiser: self
                .member
                .and_then(|member| member.permissions)
                .is_some_and(permissions::may_organise),
        }
    }

    /// `None` for a repeated event, which its first delivery has answered.
    async fn reaction(&self, answer: Answer) -> Option<Reaction> {
        let requester =
            Requester::in_room(&room(self.channel_id), Some(&person(self.user, None).id));
        Some(match (answer, self.origin) {
            (
                Answer::Silence | Answer::Allowed(_) | Answer::Exercise(_) | Answer::Admitted(_),
                _,
            ) => return None,
            (Answer::Done(_), Origin::Shared) => Reaction::Nothing,
            (Answer::InPlace(card), Origin::Shared) => Reaction::Replace {
                message: Message::of(&card, &requester).await,
                keep_words: true,
            },
            (Answer::Replaced(card), Origin::Shared) => Reaction::Replace {
                message: Message::of(&card, &requester).await,
                keep_words: false,
            },
            (
                Answer::Done(card)
                | Answer::Reply(card)
                | Answer::Replaced(card)
                | Answer::InPlace(card)
                | Answer::Failed(card),
                origin,
            ) => {
                let message = Message::of(&card, &requester).await;
                if origin == Origin::Private {
                    Reaction::Replace { message, keep_words: false }
                } else {
                    Reaction::Ephemeral(message)
                }
            }
        })
    }

    async fn defer(&self, bot: &Bot) -> serenity::Result<()> {
        let response = match self.origin {
            Origin::Slash => {
                Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true))
            }
            Origin::Shared | Origin::Private => Response::Acknowledge,
        };
        response.execute(&bot.callbacks, (self.id, self.token)).await
    }

    async fn respond(&self, bot: &Bot, reaction: Reaction) -> serenity::Result<()> {
        let body = |message: Message| {
            let body = CreateInteractionResponseMessage::new()
                .allowed_mentions(CreateAllowedMentions::new());
            body.components(message.components).add_files(message.files)
        };
        let response = match reaction {
            Reaction::Nothing => Response::Acknowledge,
            Reaction::Ephemeral(message) => {
                Response::Message(body(message.clone()).content(message.content).ephemeral(true))
            }
            Reaction::Replace { message, keep_words: true } => {
                Response::UpdateMessage(body(message))
            }
            Reaction::Replace { message, .. } => {
                Response::UpdateMessage(body(message.clone()).content(message.content))
            }
        };
        response.execute(&bot.callbacks, (self.id, self.token)).await
    }

    async fn follow_up(&self, bot: &Bot, reaction: Reaction) -> serenity::Result<()> {
        let (message, keep_words) = match reaction {
            Reaction::Nothing => return Ok(()),
            Reaction::Ephemeral(Message { content, components, files, .. })
                if self.origin != Origin::Slash =>
            {
                let body = CreateInteractionResponseFollowup::new()
                    .content(content)
                    .components(components)
                    .add_files(files);
                let body = body.ephemeral(true).allowed_mentions(CreateAllowedMentions::new());
                return body.execute(&bot.callbacks, (None, self.token)).await.map(drop);
            }
            Reaction::Ephemeral(message) => (message, false),
            Reaction::Replace { message, keep_words } => (message, keep_words),
        };
        let files = message.files.into_iter().fold(EditAttachments::new(), EditAttachments::add);
        let body = EditInteractionResponse::new().components(message.components).attachments(files);
        let body = if keep_words { body } else { body.content(message.content) };
        body.allowed_mentions(CreateAllowedMentions::new())
            .execute(&bot.callbacks, self.token)
            .await
            .map(drop)
    }
}
