//! Faults that leave the process running: Discord's gateway is cut, and the machine's clock steps.

use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::{Setup, now, pause};
use crate::stand_in::discord::Cut;
use crate::stand_in::eventually;

/// Where the machine's clock is set, in seconds from the right time. It starts at the first.
const CLOCK_ERRORS: [i64; 6] = [7 * 3600, 0, 0, 90, -90, -7 * 3600];
/// In milliseconds. The bot's own time keeps the error that it started with.
pub const BOT_AHEAD: i64 = 1000 * CLOCK_ERRORS[0];
const SLOW_CHANNEL: u64 = 4000;
const SLOW_GAME: &str = "SELECT state FROM tables WHERE room = 'discord:4000'";
const NEWEST: &str = "SELECT state FROM tables ORDER BY id DESC LIMIT 1";
const LONGEST_AWAY: Duration = Duration::from_secs(30);
/// In milliseconds: the bot learns of a cut, and stores an outage, a moment after the stand-in.
const SLACK: i64 = 1500;

#[derive(Clone, Copy, Debug)]
enum Fault {
    /// With the seconds for which handshakes are then refused.
    Gateway(Cut, u64),
    ClockStep,
}

const FAULTS: [Fault; 8] = [
    Fault::ClockStep,
    Fault::Gateway(Cut::Reset, 6),
    Fault::Gateway(Cut::Close(4003), 0),
    Fault::Gateway(Cut::Reconnect, 0),
    Fault::ClockStep,
    Fault::Gateway(Cut::Reset, 0),
    Fault::Gateway(Cut::Close(4003), 6),
    Fault::Gateway(Cut::Reconnect, 3),
];

/// Lets a process be shown a wrong calendar, while elapsed time stays right.
pub const FAKETIME: [(&str, &str); 3] = [
    ("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1"),
    ("FAKETIME_NO_CACHE", "1"),
    ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
];

/// The environment in which a process sees the clock that [`set_clock`] sets.
pub fn fake_clock(scene: &Setup) -> Vec<(&'static str, String)> {
    set_clock(scene, CLOCK_ERRORS[0]);
    let file = scene.folder.0.path().join("clock").display().to_string();
    let fixed = FAKETIME.map(|(name, value)| (name, value.to_owned()));
    fixed.into_iter().chain([("FAKETIME_TIMESTAMP_FILE", file)]).collect()
}

fn set_clock(scene: &Setup, error: i64) {
    let draft = scene.folder.0.path().join("clock.new");
    std::fs::write(&draft, format!("{error:+}\n")).unwrap();
    std::fs::rename(&draft, draft.with_extension("")).unwrap();
}

pub struct Network<'a> {
    scene: &'a Setup,
    rng: StdRng,
    clock_error: i64,
    longest_away: Duration,
    /// In milliseconds, beyond the length of the outage.
    most_given: i64,
}

impl<'a> Network<'a> {
    /// Starts a game at a day a move, whose one deadline shows what every fault does to a turn.
    pub async fn new(scene: &'a Setup, rng: StdRng) -> Self {
        let options = json!({"opponent": "@ก้อย", "pace": "1day"});
        scene.discord.slash(SLOW_CHANNEL, "ต้น", "challenge", options).await;
        scene.discord.slash(SLOW_CHANNEL, "ก้อย", "accept", json!({})).await;
        Self {
            scene,
            rng,
            clock_error: CLOCK_ERRORS[0],
            longest_away: Duration::ZERO,
            most_given: 0,
        }
    }

    /// The first few faults are one of each kind, and the rest are drawn.
    pub async fn inject(&mut self, count: usize) {
        for index in 0..count {
            let fault = *FAULTS.get(index).unwrap_or_else(|| FAULTS.choose(&mut self.rng).unwrap());
            let (deadline, began) = (self.slow_deadline().await, Instant::now());
            let away = match fault {
                Fault::Gateway(cut, refusing) => self.cut(cut, refusing).await,
                Fault::ClockStep => self.step_clock().await,
            };
            self.scene.discord.slash(SLOW_CHANNEL, "ต้น", "tables", json!({})).await;
            self.longest_away = self.longest_away.max(began.elapsed());
            assert!(began.elapsed() < LONGEST_AWAY, "{fault:?} took {:?}", began.elapsed());

            pause(SLACK as u64).await;
            let given = self.slow_deadline().await - deadline;
            assert!(
                (given - away).abs() <= if away == 0 { 0 } else { SLACK },
                "{fault:?} lasted {away} ms and gave {given}"
            );
            self.most_given = self.most_given.max(given - away);
            // Deadlines are in the bot's own time, which must have kept pace with the real one.
            let drift = self.state(NEWEST).await["opened"].as_i64().unwrap() - now() - BOT_AHEAD;
            assert!(
                (-60_000..SLACK).contains(&drift),
                "after {fault:?} its time is {drift} ms off"
            );
        }
    }

    pub fn summary(&self) -> String {
        let world = self.scene.discord.world();
        format!(
            "{} logins and {} resumes, back within {:.1?}, at most {} ms given beyond an outage",
            world.identifies,
            world.resumes.len(),
            self.longest_away,
            self.most_given
        )
    }

    /// Gives the milliseconds for which Discord had no session.
    async fn cut(&self, cut: Cut, refusing: u64) -> i64 {
        let discord = &self.scene.discord;
        let before = discord.world().sessions.len();
        discord.cut_gateway(cut, Duration::from_secs(refusing)).await;
        let gap = async || {
            discord.world().sessions.get(before..before + 2).map(|ends| ends[1].0 - ends[0].0)
        };
        eventually("a new session", gap).await.max(1)
    }

    /// Waits for a new game whose date shows that the bot has seen the step. It is no outage.
    async fn step_clock(&mut self) -> i64 {
        let others: Vec<_> =
            CLOCK_ERRORS.into_iter().filter(|&error| error != self.clock_error).collect();
        self.clock_error = *others.choose(&mut self.rng).unwrap();
        set_clock(self.scene, self.clock_error);
        let is_stepped = async || {
            let date = self.state(NEWEST).await["date"].as_i64()?;
            ((date - now() - 1000 * self.clock_error).abs() < 30_000).then_some(0)
        };
        eventually("a game dated by the stepped clock (is libfaketime installed?)", is_stepped)
            .await
    }

    async fn slow_deadline(&self) -> i64 {
        let deadline = async || {
            self.state(SLOW_GAME).await["stage"]["play"]["clock"]["running"]["deadline"].as_i64()
        };
        eventually("the slow game's clock", deadline).await
    }

    async fn state(&self, select: &'static str) -> Value {
        let state = async || {
            sqlx::query_scalar::<_, String>(select).fetch_one(&self.scene.database).await.ok()
        };
        serde_json::from_str(&eventually("the database", state).await).unwrap()
    }
}

/// Loads the home page again and again until the test is over, and gives the slowest answer.
pub async fn slowest_page(scene: &Setup) -> Duration {
    let (client, mut slowest) =
        (reqwest::Client::builder().no_proxy().build().unwrap(), Duration::ZERO);
    while !scene.is_over.load(std::sync::atomic::Ordering::SeqCst) {
        let asked = Instant::now();
        let page = client.get(format!("http://{}/", scene.addresses[0])).send().await.unwrap();
        assert!(page.text().await.unwrap().contains("</html>"));
        slowest = slowest.max(asked.elapsed());
        pause(100).await;
    }
    slowest
}
