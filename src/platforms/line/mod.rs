//! LINE. Webhook events become commands and cards become Flex messages, which go out by the
//! cheapest way that is open.

mod api;
mod channel;
mod doctor;
mod event;
mod flex;
mod message;
mod names;
mod push;
mod reachability;
mod rich_menu;
mod sender;
mod webhook;

use std::convert::Infallible;
use std::sync::Arc;

use anyhow::bail;
pub use api::{Api, Failure};
pub use channel::{WEBHOOK_PATH, test_routes, webhook_url};
use hmac::{Hmac, KeyInit, Mac};
pub use rich_menu::DefaultMenu;
use sha2::Sha256;
pub use webhook::routes;

use crate::domain::{PersonId, Place, Platform, RoomId, RoomKind};
use crate::host::{Host, TimeSource};
use crate::store::Store;

#[derive(Clone)]
pub struct Config {
    pub secret: String,
    pub token: String,
    /// The origin of a stand-in.
    pub api_url: Option<String>,
    pub public_url: String,
    /// In push units: for a month, and for one game.
    pub push_budget: u32,
    pub push_per_game: u32,
    pub client: reqwest::Client,
}

pub struct Line {
    config: Config,
    store: Store,
    clock: TimeSource,
    api: Api,
    names: names::Names,
    reachability: reachability::Reachability,
}

/// Where a message comes from or goes to, with LINE's id for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Chat<'a> {
    Group(&'a str),
    /// A multi-person chat.
    Room(&'a str),
    User(&'a str),
}

impl Line {
    pub fn new(config: Config, store: Store, clock: TimeSource) -> Arc<Self> {
        let Config { token, api_url, client, .. } = config.clone();
        Arc::new(Self {
            api: Api::new(token, api_url, client, clock.clone()),
            config,
            store,
            clock,
            names: names::Names::default(),
            reachability: reachability::Reachability::default(),
        })
    }

    /// Says how things stand, then keeps watch on `PUBLIC_URL`. It returns only with an error that
    /// trying again cannot mend.
    pub async fn run(&self, host: &Host, announce: impl Fn(String)) -> anyhow::Result<Infallible> {
        match self.api.account().await {
            Err(Failure::Unauthorised) => bail!(
                "LINE refused LINE_CHANNEL_ACCESS_TOKEN. Issue a new one under Messaging API in the LINE Developers Console, and paste all of it"
            ),
            Err(failure) => tracing::warn!("cannot check the LINE token: {failure}"),
            Ok(_) => {}
        }
        let spent = self.store.read().await?.spent_this_month(self.api.time.now()).await?;
        announce(format!("LINE: on. Its webhook URL is {}", webhook_url(&self.config.public_url)));
        announce(format!(
            "LINE: this month {} of {} push units are spent, and {} replies sent.",
            spent.push_units, self.config.push_budget, spent.replies
        ));
        self.warn_of_budget(spent.push_units);
        let install_menu = async {
            if let Err(failure) = self.api.install_rich_menu(host.defaults.language).await {
                tracing::warn!(
                    "cannot set LINE's rich menu; the next start will try again: {failure}"
                );
            }
        };
        Ok(tokio::join!(self.watch_reachability(host), install_menu).0)
    }

    /// A hash of `bytes` that only LINE and this bot can make.
    fn mac(&self, bytes: &[u8]) -> Hmac<Sha256> {
        Hmac::new_from_slice(self.config.secret.as_bytes())
            .expect("HMAC takes a key of any length")
            .chain_update(bytes)
    }

    /// An unguessable number that is always the same for the same `content`. The purpose keeps it
    /// from ever being the signature of a webhook.
    fn key_for(&self, purpose: &str, content: &str) -> u128 {
        let hash = self.mac(format!("{purpose}\n{content}").as_bytes()).finalize().into_bytes();
        hash.iter().take(16).fold(0, |key, &byte| key << 8 | u128::from(byte))
    }
}

impl<'a> Chat<'a> {
    fn of(room: &'a RoomId) -> Option<Self> {
        match room.id.split_once('/')? {
            ("group", id) => Some(Self::Group(id)),
            ("room", id) => Some(Self::Room(id)),
            ("user", id) => Some(Self::User(id)),
            _ => None,
        }
    }

    fn room(self) -> RoomId {
        RoomId::new(Platform::Line, self.path())
    }

    fn place(self) -> Place {
        let kind = match self {
            Self::Group(_) | Self::Room(_) => RoomKind::Group,
            Self::User(id) => RoomKind::OneToOne(Some(PersonId::new(Platform::Line, id))),
        };
        Place::alone(self.room(), kind)
    }

    fn id(self) -> &'a str {
        let (Self::Group(id) | Self::Room(id) | Self::User(id)) = self;
        id
    }

    /// As it stands in the API's addresses.
    fn path(self) -> String {
        match self {
            Self::Group(id) => format!("group/{id}"),
            Self::Room(id) => format!("room/{id}"),
            Self::User(id) => format!("user/{id}"),
        }
    }

    /// The stored flag which says that taps in this chat arrive without their sender.
    fn nameless_flag(self) -> String {
        format!("line-nameless-taps:{}", self.id())
    }
}
