//! Hands each gateway event to poise. serenity's `Client` is not used, because it cannot be made
//! to restart a shard that has ended, or to keep to the limit on logins.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use async_trait::async_trait;
use poise::{FrameworkContext, FrameworkOptions};
use serde::Deserialize;
use serenity::all::{
    ApplicationId, Context, Event, Framework, FullEvent, GatewayIntents, GuildChannel, Http,
    Interaction, Message, MessageDeleteBulkEvent, MessageDeleteEvent, RawEventHandler, Ready,
    ShardId, ShardManager, ShardManagerOptions, UnknownEvent, UserId,
};
use tokio::sync::SetOnce;

use super::events::{self, Bot};
use super::roles::Roles;
use super::{Api, slash};
use crate::host::{Host, KeyedLocks, redact};

pub struct Dispatcher {
    pub http: Arc<Http>,
    /// The runner and poise each need one. It has no shards, and no address to connect to.
    pub manager: Arc<ShardManager>,
    /// From the first READY.
    pub identity: SetOnce<(UserId, ApplicationId)>,
    resume_addresses: Mutex<HashMap<ShardId, String>>,
    options: FrameworkOptions<Bot, events::Error>,
    bot: Bot,
}

impl Dispatcher {
    pub fn new(api: &Arc<Api>, host: &Arc<Host>) -> Self {
        let http = Arc::new(api.config.http(false));
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::new(OnceLock::new()),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url: Arc::default(),
            http: Arc::clone(&http),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        let options = FrameworkOptions {
            commands: slash::commands(),
            event_handler: |framework, event| Box::pin(events::handle(framework, event)),
            on_error: |error| Box::pin(events::failed(error)),
            prefix_options: poise::PrefixFrameworkOptions {
                mention_as_prefix: false,
                ..Default::default()
            },
            ..Default::default()
        };
        let bot = Bot {
            host: Arc::clone(host),
            callbacks: Arc::clone(&http),
            api: Arc::clone(api),
            roles: Roles::default(),
            channel_locks: KeyedLocks::default(),
        };
        Self {
            http,
            manager,
            identity: SetOnce::new(),
            resume_addresses: Mutex::default(),
            options,
            bot,
        }
    }

    /// Where Discord has asked a shard to resume, which serenity ignores.
    pub fn resume_address(&self, shard: ShardId) -> Option<String> {
        self.resume_addresses.lock().unwrap_or_else(PoisonError::into_inner).get(&shard).cloned()
    }
}

#[async_trait]
impl Framework for Dispatcher {
    async fn dispatch(&self, context: Context, event: FullEvent) {
        if let FullEvent::Ready { data_about_bot: ready } = &event {
            self.http.set_application_id(ready.application.id);
            self.identity.set((ready.user.id, ready.application.id)).ok();
            let mut addresses =
                self.resume_addresses.lock().unwrap_or_else(PoisonError::into_inner);
            addresses.insert(context.shard_id, ready.resume_gateway_url.clone());
        }
        let framework = FrameworkContext {
            serenity_context: &context,
            bot_id: self.identity.wait().await.0,
            options: &self.options,
            user_data: &self.bot,
            shard_manager: &self.manager,
        };
        poise::dispatch_event(framework, event).await;
    }
}

#[async_trait]
impl RawEventHandler for Dispatcher {
    /// serenity takes an event that it cannot decode for a new kind, and drops it.
    async fn raw_event(&self, _: Context, event: Event) {
        let Event::Unknown(UnknownEvent { kind, value, .. }) = event else { return };
        let error = match kind.as_str() {
            "READY" => Ready::deserialize(value).err(),
            "MESSAGE_CREATE" => Message::deserialize(value).err(),
            "INTERACTION_CREATE" => Interaction::deserialize(value).err(),
            "CHANNEL_UPDATE" | "THREAD_UPDATE" => GuildChannel::deserialize(value).err(),
            "MESSAGE_DELETE" => MessageDeleteEvent::deserialize(value).err(),
            "MESSAGE_DELETE_BULK" => MessageDeleteBulkEvent::deserialize(value).err(),
            _ => {
                return tracing::debug!(
                    "Discord sent a {kind} event, which the bot has no use for"
                );
            }
        };
        tracing::warn!(
            "cannot decode Discord's {kind} event: {}",
            error.map(redact).unwrap_or_default()
        );
    }
}
