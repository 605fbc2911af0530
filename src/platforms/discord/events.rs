//! What arrives from the gateway, slash commands aside.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use poise::{FrameworkContext, FrameworkError};
use serenity::all::{
    Attachment, ChannelId, ComponentInteraction, ComponentInteractionDataKind, FullEvent, Http,
    Message, MessageType, RoleId, UserId,
};

use super::interaction::Interaction;
use super::roles::Roles;
use super::{Api, attachment, made_at, mention, person, place, room};
use crate::chat::{ButtonData, Command, MENTION, Mention, ParseError, RoomCommand, StudyCommand};
use crate::host::{Host, KeyedLocks, MissingPermissions, Reading, ReplyVisibility, Request};
use crate::store;

/// How long a slow message, such as one with a file, holds up the next in its channel.
const LONGEST_HOLD: Duration = Duration::from_secs(1);

pub type Error = store::Error;

pub struct Bot {
    pub host: Arc<Host>,
    /// Interactions are exempt from the rate limit, and serenity's limiter would keep a bucket for
    /// each of them for ever.
    pub callbacks: Arc<Http>,
    pub api: Arc<Api>,
    pub roles: Roles,
    /// serenity gives each event a task, so a message could otherwise pass the one that it answers.
    pub channel_locks: KeyedLocks,
}

pub async fn handle(
    framework: FrameworkContext<'_, Bot, Error>,
    event: &FullEvent,
) -> Result<(), Error> {
    let bot = framework.user_data;
    let _in_flight = bot.host.in_flight.token();
    match event {
        FullEvent::Message { new_message: message } => {
            in_channel_order(bot, message.channel_id, typed(bot, message, framework.bot_id())).await
        }
        FullEvent::InteractionCreate { interaction } => {
            if let Some(click) = interaction.as_message_component() {
                clicked(bot, click).await;
            }
        }
        FullEvent::MessageDelete { channel_id, deleted_message_id, .. } => {
            bot.host.post_deleted(&room(*channel_id), &deleted_message_id.to_string()).await?;
        }
        FullEvent::MessageDeleteBulk {
            channel_id, multiple_deleted_messages_ids: deleted, ..
        } => {
            for post in deleted {
                bot.host.post_deleted(&room(*channel_id), &post.to_string()).await?;
            }
        }
        FullEvent::ChannelUpdate { new, .. } | FullEvent::ThreadUpdate { new, .. } => {
            bot.host.room_changed(&room(new.id)).await?;
        }
        _ => {}
    }
    Ok(())
}

/// poise's own hook would show users the raw error.
pub async fn failed(error: FrameworkError<'_, Bot, Error>) {
    match error {
        FrameworkError::UnknownInteraction { framework, interaction, .. } => {
            Interaction::slash(interaction)
                .serve(framework.user_data, async { Command::Invalid(ParseError::Unknown) }, None)
                .await;
        }
        // The options are those of a command as it was once registered.
        FrameworkError::CommandStructureMismatch { ctx, .. } => {
            let unknown = async { Command::Invalid(ParseError::Unknown) };
            Interaction::slash(ctx.interaction).serve(ctx.data(), unknown, None).await;
        }
        FrameworkError::EventHandler { error, framework, .. } => {
            framework.user_data.host.report_db_error(&error, "an event failed")
        }
        other => tracing::error!("a command failed: {other}"),
    }
}

/// A click needs nothing but its own id, so buttons outlive the process.
async fn clicked(bot: &Bot, click: &ComponentInteraction) {
    let data = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first(),
        _ => Some(&click.data.custom_id),
    };
    let tap = data.and_then(|data| ButtonData::parse(data));
    let command =
        tap.as_ref().and_then(ButtonData::command).unwrap_or(Command::Invalid(ParseError::Unknown));
    Interaction::click(click).serve(bot, async { command }, tap.and_then(|tap| tap.target)).await;
}

/// Runs `work` after that of the channel's earlier messages.
async fn in_channel_order(bot: &Bot, channel: ChannelId, work: impl Future<Output = ()>) {
    let (lock, mut work) = (bot.channel_locks.take(&room(channel)).await, pin!(work));
    if tokio::time::timeout(LONGEST_HOLD, &mut work).await.is_err() {
        drop(lock);
        work.await;
    }
}

async fn typed(bot: &Bot, message: &Message, me: UserId) {
    let is_chat = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
    if message.author.bot || !is_chat {
        return;
    }
    let own_role = bot.roles.own_in(message, &bot.api, me).await;
    let (text, mentions) = match own_role {
        // Without the Message Content intent, only a mention of the bot itself comes with its words.
        Some(_) if message.content.is_empty() => (MENTION.to_string(), vec![Mention::ThisBot]),
        _ => extract_mentions(message, me, own_role),
    };
    let place = place(message.channel_id, message.guild_id, None, &message.author);
    let person =
        person(&message.author, message.member.as_ref().and_then(|member| member.nick.as_deref()));
    let Some(Reading { mut parsed, target }) =
        bot.host.read(&place, Some(&person.id), &text, &mentions).await
    else {
        return;
    };
    // A file is read when it comes with `show`, or is a record that is handed to the bot.
    let is_wanted = |file: &&Attachment| match parsed.command {
        Command::Study(StudyCommand::ShowTable(None)) => !parsed.is_unaddressed,
        Command::Room(RoomCommand::Help) => attachment::is_record(file),
        _ => false,
    };
    match message.attachments.iter().find(is_wanted) {
        Some(file) => parsed.command = attachment::show(&bot.api.config.client, file).await,
        None if text.is_empty() => return,
        None => {}
    }
    let is_organiser =
        parsed.command.may_need_organiser() && bot.api.is_from_organiser(message).await;
    let request = Request {
        event: Some(message.id.to_string()),
        place,
        person,
        sent: made_at(message.id.get()),
        thought: None,
        is_redelivery: false,
        parsed,
        target,
        visibility: ReplyVisibility::Room,
        reply_token: None,
        missing_permissions: MissingPermissions::default(),
        is_organiser,
    };
    bot.host.handle(request).await;
}

/// The text with a placeholder for each `<@id>` of a person and `<@&id>` of the bot's role, and who
/// those are.
fn extract_mentions(
    message: &Message,
    me: UserId,
    own_role: Option<RoleId>,
) -> (String, Vec<Mention>) {
    let content = message.content.replace(MENTION, "");
    let mut pieces = content.split("<@");
    let (mut text, mut mentions) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
    for piece in pieces {
        let found = piece.trim_start_matches('!').split_once('>').and_then(|(id, rest)| {
            if own_role.is_some_and(|role| id == format!("&{role}")) {
                return Some((Mention::ThisBot, rest));
            }
            let user = message.mentions.iter().find(|user| user.id.to_string() == id)?;
            Some((mention(user, user.member.as_deref(), me), rest))
        });
        match found {
            Some((mention, rest)) => {
                mentions.push(mention);
                text += &format!("{MENTION}{rest}");
            }
            None => text += &format!("<@{piece}"),
        }
    }
    (text, mentions)
}
