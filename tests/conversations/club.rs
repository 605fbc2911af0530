//! A running bot, with one room of people.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::bot::Setup;
use super::stand_in::discord::{self, DIRECT, Discord, HALL, Message};
use super::stand_in::line::{self, GROUP, Line};
use super::stand_in::{Now, Seen, eventually};
use crate::chat::{Language, parse_message};
use crate::domain::table::{Play, Table};
use crate::domain::{CodePurpose, Moment, Platform, TableId};
use crate::host::Host;
use crate::notation;
use crate::rules::{Side, Square};
use crate::store::tests::scratch;

/// Every act takes a moment, so that stamps differ and Discord's 50 calls a second are not passed.
const MOMENT: Duration = Duration::from_millis(200);

pub struct Club {
    pub platform: Platform,
    pub discord: Discord,
    pub line: Line,
    pub host: Arc<Host>,
    pub setup: Setup,
    skew: i64,
    tasks: JoinSet<()>,
    _folder: TempDir,
}

/// A message of the bot's, kept so that it can be tapped when it is old.
pub struct Post {
    pub seen: Seen,
    on_discord: Option<Message>,
}

impl Club {
    pub async fn on(platform: Platform) -> Self {
        Self::with(platform, async |_, _| {}).await
    }

    /// `prepare` may change Discord's stand-in, or the bot's set-up, before the bot starts.
    pub async fn with(platform: Platform, prepare: impl AsyncFnOnce(&Discord, &mut Setup)) -> Self {
        Self::skewed(platform, 0, prepare).await
    }

    /// The bot's clock is `skew` milliseconds ahead of the platforms'.
    pub async fn skewed(
        platform: Platform,
        skew: i64,
        prepare: impl AsyncFnOnce(&Discord, &mut Setup),
    ) -> Self {
        let time = watch::Sender::new(Moment(1_798_000_000_000));
        let reader = time.subscribe();
        let now: Now = Arc::new(move || reader.borrow().0 - skew);
        let (discord, line) = (Discord::start(now.clone()).await, Line::start(now).await);
        let ((database, folder), listener) =
            (scratch().await, std::net::TcpListener::bind("127.0.0.1:0").unwrap());
        line.world().bot = format!("http://{}", listener.local_addr().unwrap());
        let client =
            crate::platforms::discord::Config::client_builder().no_proxy().build().unwrap();
        let mut setup = Setup {
            discord: (platform == Platform::Discord).then(|| crate::platforms::discord::Config {
                token: discord::TOKEN.into(),
                api_url: Some(discord.url()),
                client: client.clone(),
            }),
            line: Some(crate::platforms::line::Config {
                secret: line::SECRET.into(),
                token: line::TOKEN.into(),
                api_url: Some(line.world().url.clone()),
                public_url: "https://127.0.0.1:1".into(),
                push_budget: 250,
                push_per_game: 50,
                client,
            }),
            public_url: Some("https://127.0.0.1:1".into()),
            language: Language::Thai,
            database,
            listener,
            time,
            holds_line: watch::Sender::new(false),
        };
        prepare(&discord, &mut setup).await;
        let (host, tasks) = setup.boot().await;
        let club = Self { platform, discord, line, host, setup, skew, tasks, _folder: folder };
        club.connected().await;
        club
    }

    /// A game in which สมชาย has White against มาลี.
    pub async fn playing(platform: Platform, options: &str) -> Self {
        Self::on(platform).await.begins(options).await
    }

    pub async fn begins(self, options: &str) -> Self {
        self.says("สมชาย", &format!("ท้า @มาลี ขาว {options}")).await;
        self.says("มาลี", "รับคำท้า").await;
        self
    }

    /// Stops the bot dead, and starts another on the same database after `seconds`.
    pub async fn restarts(&mut self, seconds: u64) {
        self.tasks.shutdown().await;
        let store = &self.host.store;
        let is_gone = async || {
            (!store.is_shared() || !store.is_served(Platform::Web).await.unwrap()).then_some(())
        };
        eventually("the old bot giving up its locks", is_gone).await;
        self.host.shutdown.cancel();
        store.close().await;
        eventually("the old gateway closing", async || {
            (self.discord.open_sessions() == 0).then_some(())
        })
        .await;
        self.setup.time.send_modify(|now| *now = *now + Duration::from_secs(seconds));
        (self.host, self.tasks) = self.setup.boot().await;
        self.connected().await;
    }

    pub async fn connected(&self) {
        let has_commands =
            || self.setup.discord.is_none() || !self.discord.world().commands.is_null();
        eventually("the bot connecting", async || {
            (self.host.platforms_down().is_empty() && has_commands()).then_some(())
        })
        .await;
        self.settle().await;
    }

    pub fn now(&self) -> Moment {
        *self.setup.time.borrow()
    }

    fn platforms(&self) -> impl Iterator<Item = Platform> {
        let discord = self.setup.discord.as_ref().map(|_| Platform::Discord);
        discord
            .into_iter()
            .chain(self.setup.line.as_ref().map(|_| Platform::Line))
            .chain([Platform::Web])
    }

    /// Twice over, since a deadline on one platform can make a message for another.
    pub async fn settle(&self) {
        for platform in self.platforms().chain(self.platforms()) {
            tokio::time::timeout(Duration::from_secs(60), self.host.wait_until_idle(platform))
                .await
                .unwrap()
                .unwrap();
        }
        assert_eq!(self.discord.world().violations, [""; 0]);
        assert_eq!(self.line.world().violations, [""; 0]);
    }

    /// Time passes with the bot running.
    pub async fn waits(&self, seconds: u64) {
        self.advance_clock(Duration::from_secs(seconds)).await;
        self.settle().await;
    }

    /// Time passes with the whole machine asleep.
    pub async fn sleeps(&self, seconds: u64) {
        self.setup.time.send_modify(|now| *now = *now + Duration::from_secs(seconds));
        self.settle().await;
    }

    /// Moves the clock on without waiting for what follows. The skipped heartbeats are written first.
    pub async fn advance_clock(&self, span: Duration) {
        let later = self.now() + span;
        for platform in
            self.platforms().filter(|platform| !self.host.platforms_down().contains(platform))
        {
            let mut tx = self.host.store.begin().await.unwrap();
            tx.write_heartbeat(platform, later).await.unwrap();
            tx.commit().await.unwrap();
        }
        self.setup.time.send_replace(later);
    }

    /// Someone types in the room. Gives everything new that the bot says there.
    pub async fn says(&self, name: &str, text: &str) -> Vec<Seen> {
        self.advance_clock(MOMENT).await;
        self.said(name, text, self.now()).await
    }

    pub async fn says_in(&self, channel: u64, name: &str, text: &str) -> Vec<Seen> {
        self.advance_clock(MOMENT).await;
        self.sends(channel, name, text, self.now()).await
    }

    /// Someone types in a LINE chat, whichever platform the club is on.
    pub async fn says_on_line(&self, chat: &str, name: &str, text: &str) -> Vec<Seen> {
        self.advance_clock(MOMENT).await;
        self.happens(chat, &[self.line.text(chat, name, text)]).await
    }

    /// Someone types in their one-to-one chat with the bot.
    pub async fn says_alone(&self, name: &str, text: &str) -> Vec<Seen> {
        match self.platform {
            Platform::Discord => self.says_in(DIRECT, name, text).await,
            _ => self.says_on_line(&self.line.user(name), name, text).await,
        }
    }

    /// Someone taps the newest button to their own board. Gives the private answer.
    pub async fn asks_for_own_board(&self, name: &str) -> Seen {
        const LABEL: &str = "กระดานของฉัน";
        if self.platform == Platform::Discord {
            return one(self.taps(name, LABEL).await, "ใช้ได้ครั้งเดียว");
        }
        let mut links = self.line.visible(GROUP).into_iter().flat_map(|seen| seen.links);
        let (_, link) = links.rfind(|(label, _)| label == LABEL).unwrap();
        self.advance_clock(MOMENT).await;
        let sent = self.line.sends_filled_in(name, &link);
        one(self.happens(&self.line.user(name), &[sent]).await, "ใช้ได้ครั้งเดียว")
    }

    /// A whole game of four plies, which Black resigns. Gives the result card.
    pub async fn beats(&self, white: &str, black: &str, options: &str) -> Seen {
        self.says(white, &format!("ท้า @{black} ขาว {options}")).await;
        self.says(black, "รับคำท้า").await;
        for (name, text) in
            [(white, "e4"), (black, "d5"), (white, "Nd2"), (black, "Ne7"), (black, "ยอมแพ้")]
        {
            self.says(name, text).await;
        }
        one(self.says(black, "ยืนยัน").await, "จบเกม")
    }

    /// Someone who may rule on the club's room.
    pub async fn organiser(&self) -> &'static str {
        if self.platform == Platform::Line {
            self.appoints(GROUP).await;
        }
        discord::ORGANISER
    }

    pub async fn appoints(&self, chat: &str) {
        let mut tx = self.host.store.begin().await.unwrap();
        let code = tx
            .new_code(&CodePurpose::Organise { replaces_others: false }, self.now())
            .await
            .unwrap();
        tx.commit().await.unwrap();
        one(
            self.says_on_line(chat, discord::ORGANISER, &format!("/ผู้ดูแล {code}")).await,
            "คุณเป็นผู้ดูแล",
        );
    }

    /// A message that was sent at `sent` arrives only now.
    pub async fn said(&self, name: &str, text: &str, sent: Moment) -> Vec<Seen> {
        if self.platform == Platform::Discord {
            return self.sends(HALL, name, text, sent).await;
        }
        let mut event = self.line.text(GROUP, name, text);
        event["timestamp"] = (sent.0 - self.skew).into();
        self.happens(GROUP, &[event]).await
    }

    /// LINE sends a webhook. Gives everything new that the bot says in `chat`.
    pub async fn happens(&self, chat: &str, events: &[Value]) -> Vec<Seen> {
        let before = self.line.visible(chat).len();
        self.line.deliver(events).await;
        self.settle().await;
        self.line.visible(chat).split_off(before)
    }

    /// Someone taps the newest button with this label. Gives everything new that they see.
    pub async fn taps(&self, name: &str, label: &str) -> Vec<Seen> {
        let has_it = |post: &Post| post.seen.buttons.iter().any(|(shown, _)| shown == label);
        self.taps_on(name, &self.posts(name).into_iter().rfind(has_it).expect(label), label).await
    }

    pub async fn taps_on(&self, name: &str, post: &Post, label: &str) -> Vec<Seen> {
        self.advance_clock(MOMENT).await;
        let Some(message) = &post.on_discord else {
            return self
                .happens(GROUP, &[self.line.tap(GROUP, name, &post.seen.button(label))])
                .await;
        };
        let before = self.discord.visible(message.channel, name);
        self.discord.click(name, message, label).await;
        self.events_finished().await;
        self.news_since(&before, message.channel, name).await
    }

    /// Someone taps where a square is drawn on the newest board in a LINE chat.
    pub async fn touches(&self, chat: &str, name: &str, square: &str, bottom: Side) -> Vec<Seen> {
        self.advance_clock(MOMENT).await;
        let board =
            self.line.visible(chat).into_iter().rfind(|seen| !seen.squares.is_empty()).unwrap();
        let square = Square::from_latin(square).unwrap();
        let place = usize::from(8 * (7 - square.rank()) + square.file());
        let action = &board.squares[if bottom == Side::White { place } else { 63 - place }];
        self.happens(chat, &[self.line.tap(chat, name, action)]).await
    }

    /// A move by two taps: the piece, then the square.
    pub async fn taps_move(&self, name: &str, uci: &str) -> Vec<Seen> {
        if self.platform == Platform::Line {
            silence(self.touches(GROUP, name, &uci[..2], Side::White).await);
            return self.touches(GROUP, name, &uci[2..4], Side::White).await;
        }
        let position = *self.play().await.game.position();
        self.picks_move(name, &position, notation::read_move(&position, uci).unwrap()).await
    }

    pub async fn slash(
        &self,
        channel: u64,
        name: &str,
        command: &str,
        options: Value,
    ) -> Vec<Seen> {
        self.advance_clock(MOMENT).await;
        let before = self.discord.visible(channel, name);
        self.discord.slash(channel, name, command, options).await;
        self.events_finished().await;
        self.news_since(&before, channel, name).await
    }

    /// What `name` sees of the bot in the room, oldest first.
    pub fn posts(&self, name: &str) -> Vec<Post> {
        if self.platform == Platform::Line {
            return self
                .line
                .visible(GROUP)
                .into_iter()
                .map(|seen| Post { seen, on_discord: None })
                .collect();
        }
        let post = |message| Post { seen: self.discord.seen(&message), on_discord: Some(message) };
        self.discord.visible(HALL, name).into_iter().map(post).collect()
    }

    /// Every message that the bot has posted for the whole room, even if it has since deleted it.
    pub fn ever_posted(&self) -> Vec<Seen> {
        if self.platform == Platform::Line {
            return self.line.visible(GROUP);
        }
        let messages = self.discord.world().messages.clone();
        let public = messages.iter().filter(|it| it.channel == HALL && it.only_for.is_none());
        public.map(|message| self.discord.seen(message)).collect()
    }

    /// The bot's newest message that everyone sees.
    pub fn last(&self) -> Post {
        self.posts("nobody").pop().unwrap()
    }

    /// The picture, or the last file, of the newest message.
    pub async fn last_file(&self) -> Vec<u8> {
        let Post { seen, on_discord } = self.last();
        match on_discord {
            Some(mut message) => message.files.pop().unwrap().1,
            None => {
                let address =
                    if seen.has_board { &seen.picture } else { seen.text.lines().last().unwrap() };
                self.line.fetch(address).await.bytes().await.unwrap().into()
            }
        }
    }

    /// Discord's newest, as it was sent.
    pub fn latest(&self) -> Message {
        self.discord.visible(HALL, "nobody").pop().unwrap()
    }

    pub async fn table(&self, id: i64) -> Option<Table> {
        self.host.store.begin().await.unwrap().table(TableId(id)).await.unwrap()
    }

    /// The first table's game.
    pub async fn play(&self) -> Play {
        self.table(1).await.unwrap().play().unwrap().clone()
    }

    pub async fn moves(&self) -> String {
        self.play()
            .await
            .game
            .moves()
            .map(|played| played.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Events are taken in order, so once a later one is answered the earlier ones are under way.
    pub async fn catch_up(&self) {
        self.discord.autocomplete(HALL, "nobody", "").await;
        self.events_finished().await;
        self.settle().await;
    }

    /// On a busy machine, an interaction is acknowledged well before it is answered.
    async fn events_finished(&self) {
        eventually("the events under way", async || self.host.in_flight.is_empty().then_some(()))
            .await;
    }

    async fn sends(&self, channel: u64, name: &str, text: &str, sent: Moment) -> Vec<Seen> {
        let before = self.discord.visible(channel, name);
        let id = self.discord.say_at(channel, name, text, sent.0 - self.skew).to_string();
        // Listing tables asks Discord first, so a later event can overtake it.
        if parse_message(text, &[], false).is_some_and(|parsed| !parsed.is_unaddressed)
            && self.discord.world().message_content
        {
            let is_seen = async || {
                let mut tx = self.host.store.begin().await.unwrap();
                (!tx.record_event(Platform::Discord, &id, sent).await.unwrap()).then_some(())
            };
            eventually("the command being read", is_seen).await;
        }
        self.catch_up().await;
        self.news_since(&before, channel, name).await
    }

    pub async fn news_since(&self, before: &[Message], channel: u64, name: &str) -> Vec<Seen> {
        self.settle().await;
        let is_new = |message: &&Message| {
            !before.iter().any(|old| old.id == message.id && old.body == message.body)
        };
        self.discord
            .visible(channel, name)
            .iter()
            .filter(is_new)
            .map(|message| self.discord.seen(message))
            .collect()
    }
}

/// The one message in `news`, which must say `words`.
#[track_caller]
pub fn one(news: Vec<Seen>, words: &str) -> Seen {
    match &news[..] {
        [only] if only.text.contains(words) => only.clone(),
        _ => panic!("expected one message with {words:?}, and saw {news:#?}"),
    }
}

#[track_caller]
pub fn silence(news: Vec<Seen>) {
    assert!(news.is_empty(), "expected silence, and saw {news:#?}");
}

/// The command with a code that a message tells people to pass on.
#[track_caller]
pub fn passed_on(seen: &Seen) -> String {
    let line =
        seen.text.lines().map(|line| line.trim_matches('`')).find(|line| line.starts_with('/'));
    line.unwrap_or_else(|| panic!("no code in {seen:?}")).to_owned()
}
