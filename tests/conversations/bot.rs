//! The bot under test, put together as `serve` does but on a clock that tests advance by hand.

use std::net::SocketAddr;
use std::sync::Arc;

use async_trait::async_trait;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::{ServerConfig, pki_types::PrivateKeyDer};

use crate::chat::{Language, Settings};
use crate::domain::{Moment, Pace, PersonId, Place, Platform, RoomId};
use crate::host::{DeliveryError, Host, MessageSender, OutgoingMessage, Receipt, TimeSource};
use crate::platforms::{discord, line, web};
use crate::rules::Variant;
use crate::store::{self, Database, Tx};

/// A platform that is `None` is off.
pub struct Setup {
    pub discord: Option<discord::Config>,
    pub line: Option<line::Config>,
    pub public_url: Option<String>,
    pub language: Language,
    pub database: Database,
    pub listener: std::net::TcpListener,
    pub time: watch::Sender<Moment>,
    /// While it is true, what has been packed for LINE waits, as one of its receivers.
    pub holds_line: watch::Sender<bool>,
}

struct Held(Arc<dyn MessageSender>, watch::Sender<bool>);

#[async_trait]
#[deny(clippy::missing_trait_methods, reason = "a default method would not be passed on")]
impl MessageSender for Held {
    fn platform(&self) -> Platform {
        self.0.platform()
    }

    async fn deliver(
        &self,
        room: &RoomId,
        messages: &[OutgoingMessage],
        tokens: &[String],
    ) -> Result<Vec<Receipt>, DeliveryError> {
        self.1.subscribe().wait_for(|is_held| !is_held).await.unwrap();
        self.0.deliver(room, messages, tokens).await
    }

    async fn record_cost(&self, tx: &mut Tx, receipt: &Receipt) -> store::Result<()> {
        self.0.record_cost(tx, receipt).await
    }

    fn time_at(&self, moment: Moment) -> Moment {
        self.0.time_at(moment)
    }

    async fn open_private_chat(&self, person: &PersonId) -> Option<Place> {
        self.0.open_private_chat(person).await
    }

    async fn club_name(&self, club: &RoomId) -> Option<String> {
        self.0.club_name(club).await
    }

    async fn is_open_to_club(&self, room: &RoomId) -> bool {
        self.0.is_open_to_club(room).await
    }
}

impl Setup {
    pub async fn boot(&self) -> (Arc<Host>, JoinSet<()>) {
        let (store, clock) =
            (self.database.open().await.unwrap(), TimeSource::Manual(self.time.clone()));
        let discord =
            self.discord.clone().map(|config| Arc::new(discord::Api::new(config, clock.clone())));
        let line =
            self.line.clone().map(|config| line::Line::new(config, store.clone(), clock.clone()));
        let mut senders: Vec<Arc<dyn MessageSender>> =
            vec![Arc::new(web::PageSender(clock.clone()))];
        senders.extend(discord.clone().map(|api| api as _));
        senders.extend(line.clone().map(|line| Arc::new(Held(line, self.holds_line.clone())) as _));

        let defaults = Settings {
            language: self.language,
            rules: Variant::House,
            pace: Pace::Seconds(40),
            look: Default::default(),
            threads: false,
            quiet: false,
        };
        let host =
            Host::new(store, clock, defaults, self.public_url.clone(), Default::default(), senders);
        let (mut workers, mut tasks) = (host.start().await.unwrap(), JoinSet::new());
        tasks.spawn(async move { panic!("{}", workers.crash().await) });
        let mut routes = web::routes(host.clone(), web::Config { new_games: true, proxies: 1 });
        if let Some(api) = discord {
            let bot = discord::run(api, host.clone(), drop);
            tasks.spawn(async { panic!("{:#}", bot.await.unwrap_err()) });
        }
        if let Some(line) = line {
            routes = routes.merge(line::routes(line.clone(), host.clone()));
            let host = host.clone();
            tasks.spawn(async move { panic!("{:#}", line.run(&host, drop).await.unwrap_err()) });
        }
        self.listener.set_nonblocking(true).unwrap();
        let listener = TcpListener::from_std(self.listener.try_clone().unwrap()).unwrap();
        let shutdown = host.shutdown.clone();
        tasks.spawn(web::serve(listener, routes, shutdown));
        (host, tasks)
    }
}

/// Serves a loopback address under `name`, with a certificate made for the occasion. Gives a
/// client that goes there for that name, and the task, whose end closes the port.
#[expect(deprecated, reason = "ring is the provider that serenity brings")]
pub async fn in_tls(
    name: &str,
    plain: SocketAddr,
) -> (reqwest::ClientBuilder, tokio::task::JoinHandle<()>) {
    let made = rcgen::generate_simple_self_signed([name.to_owned()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    let config = ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(vec![made.cert.der().clone()], key);
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let client = (discord::Config::client_builder().no_proxy())
        .resolve(name, listener.local_addr().unwrap())
        .tls_built_in_root_certs(false)
        .add_root_certificate(reqwest::Certificate::from_der(made.cert.der()).unwrap());
    let listener_task = tokio::spawn(async move {
        let mut connections = JoinSet::new();
        while let Ok((stream, _)) = listener.accept().await {
            let mut outer = acceptor.accept(stream).await.unwrap();
            let mut inner = TcpStream::connect(plain).await.unwrap();
            connections
                .spawn(async move { tokio::io::copy_bidirectional(&mut outer, &mut inner).await });
        }
    });
    (client, listener_task)
}
