//! Loopback stand-ins for the platforms' servers. They know nothing of the bot's insides, so the
//! conversations inside the crate and the tests of the built program share them.

#![allow(dead_code, reason = "each of the two test binaries uses a part")]

pub mod discord;
pub mod line;

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde_json::Value;

/// Milliseconds since 1970.
pub type Now = Arc<dyn Fn() -> i64 + Send + Sync>;

pub fn real_time() -> Now {
    Arc::new(|| SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64)
}

/// Waits for something that must happen. The limit only keeps a failure from hanging.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = check().await {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "never happened: {what}");
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}

/// Every answer is dated by the platform's own clock.
pub async fn serve(router: axum::Router, now: Now) -> std::net::SocketAddr {
    use axum::serve::ListenerExt;
    let router =
        router.layer(axum::middleware::map_response(move |response: axum::response::Response| {
            let date = httpdate::fmt_http_date(UNIX_EPOCH + Duration::from_millis(now() as u64));
            async move { ([("date", date)], response) }
        }));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
    tokio::spawn(async { axum::serve(listener, router).await });
    address
}

/// A message from the bot, as a person sees it.
#[derive(Clone, Default)]
pub struct Seen {
    pub text: String,
    /// The names of those who were notified.
    pub pings: Vec<String>,
    /// It was sent so that no phone would sound.
    pub is_silent: bool,
    /// Each label, with what a tap on it sends.
    pub buttons: Vec<(String, String)>,
    /// Each label, with its address.
    pub links: Vec<(String, String)>,
    pub has_board: bool,
    /// On LINE: the picture's address, what a tap on each of its squares sends, and the `altText`.
    pub picture: String,
    pub squares: Vec<String>,
    pub notification: String,
}

/// The derived form would escape every Thai vowel, and list all 64 squares.
impl std::fmt::Debug for Seen {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.text)?;
        self.buttons.iter().try_for_each(|(label, _)| write!(f, " [{label}]"))
    }
}

impl Seen {
    pub fn button(&self, label: &str) -> String {
        let found = self.buttons.iter().find(|(shown, _)| shown == label);
        found.unwrap_or_else(|| panic!("no button {label} in {self:?}")).1.clone()
    }
}

#[derive(Clone, Debug)]
pub struct Call {
    pub method: String,
    pub path: String,
    pub body: Value,
    pub status: u16,
    pub at: i64,
}

/// The next call whose method and path start so gets this answer.
pub struct Fault {
    pub call: String,
    pub status: u16,
    pub body: Value,
    /// The call takes effect even so, as when only the answer is lost.
    pub takes_effect: bool,
}

impl Fault {
    const HANG: u16 = 504;

    /// The call is not answered until long after the bot has given up.
    pub fn hang(call: &str, takes_effect: bool) -> Self {
        Self { call: call.to_owned(), status: Self::HANG, body: Value::Null, takes_effect }
    }

    async fn stall(status: u16) {
        if status == Self::HANG {
            tokio::time::sleep(Duration::from_secs(90)).await;
        }
    }
}
