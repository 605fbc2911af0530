//! Discord, with poise on serenity. It only translates: events into commands, cards into messages.

mod api;
mod application;
mod attachment;
mod connection;
mod dispatch;
mod doctor;
mod events;
mod gateway;
mod interaction;
mod login;
mod markdown;
mod message;
mod permissions;
mod roles;
mod sender;
mod shards;
mod slash;
mod slash_options;
mod slash_tournament;
mod spans;

pub use api::{Api, Config};
pub use application::Application;
pub use gateway::run;
use serenity::all::{ChannelId, GuildId, PartialMember, User, UserId};

use crate::chat::Mention;
use crate::domain::{Moment, Person, PersonId, Place, Platform, RoomId, RoomKind};

/// Begins the id of a club, since an old server shares its own id with its first channel.
const SERVER_PREFIX: &str = "server-";

fn room(channel: ChannelId) -> RoomId {
    RoomId::new(Platform::Discord, channel)
}

fn place(
    channel: ChannelId,
    guild: Option<GuildId>,
    parent: Option<ChannelId>,
    user: &User,
) -> Place {
    match guild {
        Some(guild) => Place {
            id: room(channel),
            kind: RoomKind::Channel,
            club: RoomId::new(Platform::Discord, format!("{SERVER_PREFIX}{guild}")),
            parent: parent.map(room),
        },
        None => Place::alone(room(channel), RoomKind::OneToOne(Some(person(user, None).id))),
    }
}

fn person(user: &User, nick: Option<&str>) -> Person {
    Person::new(PersonId::new(Platform::Discord, user.id), nick.unwrap_or(user.display_name()))
}

fn mention(user: &User, member: Option<&PartialMember>, bot: UserId) -> Mention {
    match user.id {
        id if id == bot => Mention::ThisBot,
        _ if user.bot => Mention::OtherBot,
        _ => Mention::Person(person(user, member.and_then(|member| member.nick.as_deref()))),
    }
}

/// When Discord made an id. Boards and moves are both timed so, and this machine's clock plays no part.
fn made_at(snowflake: u64) -> Moment {
    const DISCORD_EPOCH: i64 = 1_420_070_400_000;
    Moment(DISCORD_EPOCH + (snowflake >> 22) as i64)
}
