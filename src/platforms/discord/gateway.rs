//! Connecting to Discord.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use serenity::all::ApplicationId;
use serenity::http::{LightMethod, Route};
use tokio::sync::Mutex;

use super::dispatch::Dispatcher;
use super::login::{Logins, find_gateway};
use super::shards::Shards;
use super::{Api, permissions, slash};
use crate::domain::Platform;
use crate::host::{Host, OutageStart};

const RETRY: Duration = Duration::from_secs(30);

/// Runs the bot whenever the gateway is this instance's, until the host closes or there is an error
/// that trying again cannot mend.
pub async fn run(api: Arc<Api>, host: Arc<Host>, announce: impl Fn(String)) -> anyhow::Result<()> {
    let (dispatcher, logins) = (Arc::new(Dispatcher::new(&api, &host)), Mutex::new(Logins::new()));
    let mut has_gateway = host.has_gateway.subscribe();
    let mut is_start_up = *has_gateway.borrow();
    if !is_start_up {
        announce("Discord: another instance has the gateway. This one sends boards, and takes over if that one stops.".to_owned());
    }
    while host.shutdown.run_until_cancelled(has_gateway.wait_for(|&has| has)).await.is_some() {
        host.mark_down(Platform::Discord, OutageStart::AtLastHeartbeat);
        let connect = async {
            let Some(gateway) =
                host.shutdown.run_until_cancelled(find_gateway(&api, is_start_up)).await
            else {
                return Ok(());
            };
            Shards::new(&api, &host, &dispatcher, &logins, gateway?.shards.max(1)).run().await
        };
        let register_commands = async {
            let &(_, application) = dispatcher.identity.wait().await;
            let reads_chat = logins.lock().await.reads_chat;
            register_commands(&api, application, reads_chat, &announce).await;
            std::future::pending().await
        };
        let outcome = tokio::select! {
            outcome = connect => outcome,
            never = register_commands => never,
            _ = has_gateway.wait_for(|&has| !has) => Ok(()),
        };
        host.mark_down(Platform::Discord, OutageStart::AtLastHeartbeat);
        outcome?;
        is_start_up = false;
    }
    Ok(())
}

/// The invite link is printed whether or not the commands could be registered.
async fn register_commands(
    api: &Api,
    application_id: ApplicationId,
    reads_chat: bool,
    announce: &impl Fn(String),
) {
    let commands = poise::builtins::create_application_commands(&slash::commands());
    let register =
        || api.send::<Value>(LightMethod::Put, Route::Commands { application_id }, &commands, None);
    let mut registered = register().await;
    announce(format!(
        "Discord: connected. Invite the bot to a server with\n  {}",
        permissions::invite_link(application_id)
    ));
    if !reads_chat {
        announce("Discord: to read bare moves such as จ4, turn on the Message Content intent in the Developer Portal and restart.".to_owned());
    }
    while let Err(failure) = registered {
        if !failure.may_retry() {
            return tracing::error!(
                "Discord refused the slash commands, so any that it has stay as they were; typing and buttons still work: {failure}"
            );
        }
        tracing::warn!("cannot register the slash commands, and will try again: {failure}");
        tokio::time::sleep(RETRY).await;
        registered = register().await;
    }
}
