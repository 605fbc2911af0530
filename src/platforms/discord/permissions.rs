//! What the bot needs in a channel, and who can see one.

use serde::Deserialize;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, GuildId, Message, Permissions, RoleId, UserId,
};
use serenity::http::Route;

use super::Api;
use super::api::Failure;
use crate::host::MissingPermissions;

/// What makes a member an organiser.
pub const OF_ORGANISERS: Permissions = Permissions::MANAGE_GUILD;

type Need = (Permissions, &'static str);

const VIEW: Need = (Permissions::VIEW_CHANNEL, "View Channel");
const SEND: Need = (Permissions::SEND_MESSAGES, "Send Messages");
const ATTACH: Need = (Permissions::ATTACH_FILES, "Attach Files");
const OPEN_THREADS: Need = (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads");
const SEND_IN_THREADS: Need = (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads");

pub fn invite_link(application: ApplicationId) -> String {
    let needs = [VIEW, SEND, ATTACH, OPEN_THREADS, SEND_IN_THREADS];
    let bits = needs.into_iter().map(|(permission, _)| permission).collect::<Permissions>().bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={bits}"
    )
}

pub fn missing_permissions(granted: Permissions, in_thread: bool) -> MissingPermissions {
    let missing = |needs: &[Need]| {
        let is_missing = |need: &&Need| !granted.administrator() && !granted.contains(need.0);
        needs.iter().filter(is_missing).map(|&(_, name)| name).collect()
    };
    MissingPermissions {
        to_post: missing(&[VIEW, if in_thread { SEND_IN_THREADS } else { SEND }, ATTACH]),
        for_threads: missing(&[OPEN_THREADS, SEND_IN_THREADS]),
    }
}

pub fn may_organise(held: Permissions) -> bool {
    held.contains(OF_ORGANISERS) || held.administrator()
}

pub fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: ChannelType,
    guild_id: GuildId,
    parent_id: Option<ChannelId>,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

/// A server's everyone role has the server's own id.
#[derive(Deserialize)]
struct Overwrite {
    id: GuildId,
    allow: Permissions,
    deny: Permissions,
}

#[derive(Deserialize)]
struct Role {
    id: GuildId,
    permissions: Permissions,
}

#[derive(Deserialize)]
struct Server {
    owner_id: UserId,
    roles: Vec<Role>,
}

impl Api {
    /// A typed message, unlike an interaction, comes with its sender's roles but not what they allow.
    pub(super) async fn is_from_organiser(&self, message: &Message) -> bool {
        let Some(guild_id) = message.guild_id else { return false };
        let Ok(server) = self.get::<Server>(Route::Guild { guild_id }).await else { return false };
        let own = message.member.as_ref().map_or(&[][..], |member| &member.roles);
        let is_held =
            |role: &&Role| role.id == guild_id || own.contains(&RoleId::new(role.id.get()));
        server.owner_id == message.author.id
            || server.roles.iter().filter(is_held).any(|role| may_organise(role.permissions))
    }
    /// Whether everyone in the server can view a channel: the everyone role may, and nobody is barred.
    pub(super) async fn is_public(&self, channel_id: ChannelId) -> Result<bool, Failure> {
        let mut channel: Channel = self.get(Route::Channel { channel_id }).await?;
        if channel.kind == ChannelType::PrivateThread {
            return Ok(false);
        } else if let Some(channel_id) = channel.parent_id.filter(|_| is_thread(channel.kind)) {
            channel = self.get(Route::Channel { channel_id }).await?;
        }
        let Channel { guild_id, permission_overwrites: overwrites, .. } = channel;
        if overwrites.iter().any(|overwrite| overwrite.deny.view_channel()) {
            return Ok(false);
        } else if overwrites
            .iter()
            .any(|overwrite| overwrite.id == guild_id && overwrite.allow.view_channel())
        {
            return Ok(true);
        }
        let roles: Vec<Role> = self.get(Route::GuildRoles { guild_id }).await?;
        Ok(roles.iter().any(|role| role.id == guild_id && role.permissions.view_channel()))
    }
}
