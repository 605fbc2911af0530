//! The role that Discord makes for the bot in each server. It has the bot's name, so people who
//! mean to mention the bot often pick it instead.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Deserialize;
use serenity::all::{Message, RoleId, UserId};
use serenity::http::Route;

use super::Api;

const MOST_KNOWN: usize = 50_000;

/// Whether each role that has been mentioned is the bot's own. That never changes.
#[derive(Default)]
pub struct Roles(Mutex<HashMap<RoleId, bool>>);

#[derive(Deserialize)]
struct Role {
    id: RoleId,
    tags: Option<Tags>,
}

#[derive(Deserialize)]
struct Tags {
    bot_id: Option<UserId>,
}

impl Roles {
    /// The bot's role, if a message mentions it.
    pub async fn own_in(&self, message: &Message, api: &Api, me: UserId) -> Option<RoleId> {
        let (guild_id, mentioned) = (message.guild_id?, &message.mention_roles);
        if !mentioned.iter().all(|role| self.known().contains_key(role)) {
            let roles: Vec<Role> = api.get(Route::GuildRoles { guild_id }).await.ok()?;
            let own = roles
                .iter()
                .find(|role| role.tags.as_ref().is_some_and(|tags| tags.bot_id == Some(me)));
            let mut known = self.known();
            if known.len() >= MOST_KNOWN {
                known.clear();
            }
            known.extend(
                mentioned.iter().map(|&role| (role, own.is_some_and(|own| own.id == role))),
            );
        }
        mentioned.iter().copied().find(|role| self.known().get(role) == Some(&true))
    }

    fn known(&self) -> MutexGuard<'_, HashMap<RoleId, bool>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
