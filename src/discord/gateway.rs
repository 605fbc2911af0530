//! Connecting to Discord.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, anyhow, bail};
use serde_json::Value;
use serenity::all::{
    ApplicationFlags, ApplicationId, BotGateway, ClientBuilder, GatewayError, GatewayIntents,
    ShardManager,
};
use serenity::http::{LightMethod, Route};
use tokio::sync::{mpsc, oneshot};

use super::api::{Api, Failure};
use super::events::{self, Bot};
use super::shards::{Shards, Stages};
use super::{permissions, slash};
use crate::host::{Began, Host};
use crate::table::Platform;

pub(super) const WRONG_TOKEN: &str = "Discord refused DISCORD_TOKEN. Make a new token under Bot in the Developer Portal, and paste all of it";
const RETRY: Duration = Duration::from_secs(30);
/// Runs the bot whenever the gateway is this instance's, until the host closes or there is an error
/// that trying again cannot mend.
pub async fn run(api: Arc<Api>, host: Arc<Host>, announce: impl Fn(String)) -> anyhow::Result<()> {
    let mut has_gateway = host.has_gateway.subscribe();
    let mut is_first = *has_gateway.borrow();
    if !is_first {
        announce("Discord: another instance has the gateway. This one sends boards, and takes over if that one stops.".to_owned());
    }
    while host.closing.run_until_cancelled(has_gateway.wait_for(|&has| has)).await.is_some() {
        host.mark_down(Platform::Discord, Began::AtLastHeartbeat);
        let mut shards = None;
        let outcome = tokio::select! {
            failure = connect(&api, &host, &announce, is_first, &mut shards) => failure.map(|never| match never {}),
            _ = has_gateway.wait_for(|&has| !has) => Ok(()),
            () = host.closing.cancelled() => Ok(()),
        };
        host.mark_down(Platform::Discord, Began::AtLastHeartbeat);
        outcome?;
        if let Some(shards) = shards {
            shards.shutdown_all().await;
        }
        is_first = false;
    }
    Ok(())
}

/// serenity's shards outlive this future, so it leaves their manager in `running`.
async fn connect(
    api: &Arc<Api>,
    host: &Arc<Host>,
    announce: &impl Fn(String),
    is_first: bool,
    running: &mut Option<Arc<ShardManager>>,
) -> anyhow::Result<Infallible> {
    let gateway = find_gateway(api, is_first).await?;
    let reads_chat = may_read_chat(api).await;
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, reads_chat);

    let (ready, application) = oneshot::channel();
    let (stage_changes, changed_stages) = mpsc::unbounded_channel();
    let bot = Bot {
        host: Arc::clone(host),
        callbacks: Arc::new(api.config.http(false)),
        api: Arc::clone(api),
    };
    let mut client = ClientBuilder::new_with_http(api.config.http(false), intents)
        .framework(framework(bot, ready))
        .event_handler(Stages(stage_changes))
        .await
        .map_err(Failure::from)?;
    // If its own look-up fails, serenity falls back to the real gateway, even behind a stand-in.
    *client.ws_url.lock().await = gateway.url;

    *running = Some(Arc::clone(&client.shard_manager));
    let total = gateway.shards.max(1);
    let shards = Shards::of(&client, total);
    let introduce = async {
        if let Ok(application) = application.await {
            register_commands(api, application).await;
            announce(format!(
                "Discord: connected. Invite the bot to a server with\n  {}",
                permissions::invite_link(application)
            ));
            if !reads_chat {
                announce("Discord: to read bare moves such as จ4, turn on the Message Content intent in the Developer Portal and restart.".to_owned());
            }
        }
        std::future::pending().await
    };
    let stopped = tokio::select! {
        stopped = client.start_shards(total) => stopped,
        never = shards.watch(host, changed_stages) => return Ok(never),
        never = introduce => return Ok(never),
    };
    Err(match stopped {
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => anyhow!(WRONG_TOKEN),
        Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => {
            anyhow!(
                "Discord refused the Message Content intent, which has just been turned off. Start the bot again"
            )
        }
        Err(error) => anyhow!("Discord closed the connection: {}", Failure::from(error)),
        Ok(()) => anyhow!("Discord closed the connection"),
    })
}

fn framework(
    bot: Bot,
    ready: oneshot::Sender<ApplicationId>,
) -> poise::Framework<Bot, events::Error> {
    let options = poise::FrameworkOptions {
        commands: slash::commands(),
        event_handler: |framework, event| Box::pin(events::handle(framework, event)),
        on_error: |error| Box::pin(events::failed(error)),
        prefix_options: poise::PrefixFrameworkOptions {
            mention_as_prefix: false,
            ..Default::default()
        },
        ..Default::default()
    };
    // Nothing here may fail or wait: until it returns, poise answers nobody.
    let builder = poise::Framework::builder().options(options).initialize_owners(false);
    builder
        .setup(move |_, session, _| {
            bot.callbacks.set_application_id(session.application.id);
            ready.send(session.application.id).ok();
            Box::pin(async { Ok(bot) })
        })
        .build()
}

/// Waits out a Discord that cannot be reached, but not a proxy at start-up: that is more likely a
/// wrong address.
async fn find_gateway(api: &Api, is_first: bool) -> anyhow::Result<BotGateway> {
    let mut pause = Duration::from_millis(250);
    loop {
        let wait = match api.get::<BotGateway>(Route::GatewayBot).await {
            Ok(gateway) if gateway.session_start_limit.remaining >= 10 => return Ok(gateway),
            Ok(gateway) => {
                tracing::warn!(
                    "today's Discord logins are nearly used up; waiting so that the token is not reset"
                );
                Duration::from_millis(gateway.session_start_limit.reset_after).max(RETRY)
            }
            Err(Failure::Refused { status: 401, .. }) => bail!(WRONG_TOKEN),
            Err(failure) if is_first && api.config.api_url.is_some() => {
                return Err(failure).context("cannot reach Discord at DISCORD_API_URL");
            }
            Err(failure) => {
                tracing::warn!("cannot reach Discord, and will try again: {failure}");
                pause = RETRY.min(2 * pause);
                pause
            }
        };
        tokio::time::sleep(wait).await;
    }
}

/// Asking for Message Content when it is not enabled closes the gateway, so in doubt go without.
pub(super) async fn may_read_chat(api: &Api) -> bool {
    let application: Value = api.get(Route::Oauth2ApplicationCurrent).await.unwrap_or_default();
    let enabled = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
        | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
    application["flags"].as_u64().is_some_and(|flags| flags & enabled.bits() != 0)
}

async fn register_commands(api: &Api, application_id: ApplicationId) {
    let commands = poise::builtins::create_application_commands(&slash::commands());
    while let Err(failure) = api
        .send::<Value>(LightMethod::Put, Route::Commands { application_id }, &commands, None)
        .await
    {
        tracing::warn!("cannot register the slash commands, and will try again: {failure}");
        tokio::time::sleep(RETRY).await;
    }
}
