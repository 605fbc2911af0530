use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::json;

use crate::stand_in::discord::{ALL_PERMISSIONS, Cut, Discord, HALL, TOKEN};
use crate::stand_in::{eventually, real_time};
use crate::{Folder, Outcome};

/// A running `makruk serve`. Dropping it is `kill -9`.
pub struct Server {
    child: Child,
    output: Arc<Mutex<String>>,
}

impl Server {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let output = Arc::<Mutex<String>>::default();
        let pipes: [Box<dyn Read + Send>; 2] =
            [Box::new(child.stdout.take().unwrap()), Box::new(child.stderr.take().unwrap())];
        for pipe in pipes {
            let (lines, written) = (BufReader::new(pipe).lines(), Arc::clone(&output));
            std::thread::spawn(move || {
                lines
                    .map_while(Result::ok)
                    .for_each(|line| *written.lock().unwrap() += &(line + "\n"))
            });
        }
        Self { child, output }
    }

    /// The rest of the line after `words`, once they have been printed.
    pub async fn says(&self, words: &str) -> String {
        eventually(words, async || {
            Some(self.output.lock().unwrap().split_once(words)?.1.lines().next()?.to_owned())
        })
        .await
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends SIGTERM, and gives the exit code.
    pub async fn terminate(&mut self) -> Option<i32> {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill {}", self.id())])
                .status()
                .unwrap()
                .success()
        );
        eventually("the bot stopping", async || self.exit()).await.code()
    }

    pub fn exit(&mut self) -> Option<std::process::ExitStatus> {
        self.child.try_wait().unwrap()
    }

    pub async fn health(&self) -> u16 {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        client.get(self.says("Health check: ").await).send().await.unwrap().status().as_u16()
    }

    /// Its HTTP origin.
    pub async fn origin(&self) -> String {
        self.says("Health check: ").await.replace("/healthz", "")
    }

    pub fn output(&self) -> String {
        self.output.lock().unwrap().clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        // A thread or a task can panic and leave the rest running.
        if !std::thread::panicking() {
            assert!(!self.output().contains("panicked"), "{}", self.output());
        }
    }
}

pub fn with_discord(folder: &Folder, discord: &Discord, token: &str) -> Command {
    let mut command = folder.command(&[]);
    command.env("DISCORD_TOKEN", token).env("DISCORD_API_URL", discord.url());
    command
}

pub async fn finish(mut command: Command) -> Outcome {
    tokio::task::spawn_blocking(move || command.output().unwrap().into()).await.unwrap()
}

#[tokio::test]
async fn after_kill_9_a_game_goes_on_from_its_last_acknowledged_move() {
    let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
    let server = Server::start(with_discord(&folder, &discord, TOKEN));
    assert!(server.says("permissions=").await.starts_with(&ALL_PERMISSIONS.to_string()));
    discord.slash(HALL, "สมชาย", "challenge", json!({"opponent": "@มาลี", "side": "white"})).await;
    discord.slash(HALL, "มาลี", "accept", json!({})).await;
    discord.slash(HALL, "สมชาย", "move", json!({"move": "จ4"})).await;
    drop(server);
    assert_eq!(folder.games()[0]["moves"], json!(["e3e4"]));

    let server = Server::start(with_discord(&folder, &discord, TOKEN));
    server.says("Discord: connected").await;
    let board = async || {
        discord
            .visible(HALL, "nobody")
            .pop()
            .filter(|board| discord.seen(board).text.contains("ถึงตา @มาลี"))
    };
    let board = eventually("the board after the move", board).await;
    discord.click("มาลี", &board, "ขอเสมอ").await;
    discord.slash(HALL, "มาลี", "move", json!({"move": "ง5"})).await;
    assert_eq!(folder.games()[0]["moves"], json!(["e3e4", "d6d5"]));
    assert_eq!(discord.world().violations, [""; 0]);
}

#[tokio::test]
async fn health_follows_the_gateway() {
    let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
    discord.world().gateway_down = true;
    let server = Server::start(with_discord(&folder, &discord, TOKEN));
    assert_eq!(server.health().await, 503);
    discord.restore_gateway();
    eventually("good health", async || (server.health().await == 200).then_some(())).await;
}

#[tokio::test]
async fn a_silent_gateway_is_given_up_and_the_bot_logs_in_again() {
    let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
    let server = Server::start(with_discord(&folder, &discord, TOKEN));
    server.says("Discord: connected").await;
    discord.cut_gateway(Cut::Silence, Duration::ZERO).await;
    server.says("Discord's gateway fell silent").await;
    eventually("a second login", async || (discord.world().identifies == 2).then_some(())).await;
    eventually("good health", async || (server.health().await == 200).then_some(())).await;
}

#[tokio::test]
async fn a_second_serve_is_refused_and_the_console_is_not() {
    let folder = Folder::new();
    let server = Server::start(folder.command(&["serve"]));
    server.says("Discord: off. Set DISCORD_TOKEN").await;
    assert_eq!(server.health().await, 200);
    folder.run(&["serve"], "").fails_with("another `makruk serve` is already using");
    assert!(folder.output(&["console"], "ann: ท้าบอท\n").contains("เริ่มเกม"));
}

#[tokio::test]
async fn a_wrong_token_is_one_message_that_does_not_quote_it() {
    let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
    let outcome = finish(with_discord(&folder, &discord, "wrong-s3cret")).await;
    outcome.fails_with("Discord refused DISCORD_TOKEN");
    assert!(!format!("{outcome:?}").contains("s3cret") && discord.world().calls.len() == 1);

    let revoked = tokio::spawn(finish(with_discord(&folder, &discord, TOKEN)));
    eventually("a login", async || (discord.world().identifies == 1).then_some(())).await;
    discord.cut_gateway(Cut::Close(4004), Duration::ZERO).await;
    let revoked = revoked.await.unwrap();
    assert!(
        revoked.code == 1 && revoked.err.contains("Discord refused DISCORD_TOKEN"),
        "{revoked:?}"
    );
    assert_eq!(discord.world().identifies, 1);
}

#[tokio::test]
async fn logins_keep_to_discords_limits() {
    let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
    discord.world().identifies = 988;
    let server = Server::start(with_discord(&folder, &discord, TOKEN));
    for code in [4009, 4003, 4009] {
        discord.cut_gateway(Cut::Close(code), Duration::ZERO).await;
        server.says(&format!("Discord closed the gateway with code {code}")).await;
    }
    server.says("logins are nearly used up").await;
    let world = discord.world();
    let logins: Vec<_> = world.sessions.iter().filter(|(_, change)| *change == 1).collect();
    assert!(
        world.identifies == 991 && logins.is_sorted_by(|one, next| next.0 - one.0 >= 4900),
        "{logins:?}"
    );
}

#[tokio::test]
async fn a_close_code_that_forbids_reconnecting_stops_the_bot_and_is_named() {
    for code in 4010..=4014 {
        let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
        let server = tokio::spawn(finish(with_discord(&folder, &discord, TOKEN)));
        discord.cut_gateway(Cut::Close(code), Duration::ZERO).await;
        let outcome = server.await.unwrap();
        assert!(
            outcome.code == 1 && outcome.err.lines().last().unwrap().contains(&code.to_string()),
            "{outcome:?}"
        );
        assert_eq!(discord.world().identifies, 1);
    }
}

#[tokio::test]
async fn failed_look_ups_never_lead_past_the_stand_in() {
    let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
    discord.fail_next("GET /gateway/bot", 502, json!(null));
    finish(with_discord(&folder, &discord, TOKEN))
        .await
        .fails_with("cannot reach Discord at DISCORD_API_URL");

    discord.fail_next("GET /oauth2", 502, json!(null));
    let server = Server::start(with_discord(&folder, &discord, TOKEN));
    server.says("turn on the Message Content intent").await;
    assert_eq!(discord.world().intents & 1 << 15, 0);
}

#[test]
fn a_bad_setting_stops_start_up_by_name() {
    let folder = Folder::new();
    std::fs::write(
        folder.0.path().join("notes.txt"),
        "not a database, but long enough to be taken for one",
    )
    .unwrap();
    for (name, value) in [
        ("MOVE_SECONDS", "0"),
        ("DEFAULT_RULES", "chess"),
        ("DEFAULT_LANGUAGE", "fr"),
        ("LISTEN", "8080"),
        ("DISCORD_TOKEN", "s3cret with spaces"),
        ("DISCORD_API_URL", "http://127.0.0.1:1"),
        ("PUBLIC_URL", "http://s3cret.example"),
        ("PUBLIC_URL", "https://example.org/s3cret"),
        ("PUBLIC_URL", "https://me:s3cret@example.org"),
        ("LINE_CHANNEL_SECRET", "s3cret"),
        ("LINE_CHANNEL_ACCESS_TOKEN", "s3cret"),
        ("LINE_API_URL", "http://127.0.0.1:1"),
        ("LINE_PUSH_BUDGET", "-1"),
        ("WEB_GAMES", "maybe"),
        ("PROXIES", "all"),
        ("BACKUPS_KEPT", "all"),
        ("METRICS_LISTEN", "9090"),
        ("LOG_FORMAT", "xml"),
        ("LOG_LEVEL", "loud"),
        ("DATABASE_URL", "postgres://user:s3cret@127.0.0.1:1/makruk"),
        ("DATABASE_URL", "postgres://user:12/s3cret@127.0.0.1/makruk"),
        ("LINE_PUSH_PER_GAME", "many"),
        ("DATABASE_URL", "mysql://user:s3cret@127.0.0.1/db"),
        ("DATABASE_URL", "sqlite://missing/makruk.db"),
        ("DATABASE_URL", "sqlite://notes.txt"),
    ] {
        let outcome = Outcome::from(folder.command(&[]).env(name, value).output().unwrap());
        outcome.fails_with(name);
        assert!(!outcome.err.contains("s3cret"));
    }
    std::fs::write(folder.0.path().join(".env"), "DISCORD_TOKEN=s3cret \"oops\n").unwrap();
    let outcome = folder.run(&[], "");
    outcome.fails_with(".env");
    assert!(!outcome.err.contains("s3cret"));
}

#[tokio::test]
async fn an_env_file_works_as_powershell_and_a_beginner_save_it() {
    let (folder, discord) = (Folder::new(), Discord::start(real_time()).await);
    let text = format!(
        "\u{feff}{}DISCORD_TOKEN=Bot {TOKEN}\nDISCORD_API_URL={}\nDATABASE_URL=sqlite://my $club\\x.db\n",
        include_str!("../../.env.example"),
        discord.url()
    );
    let utf16: Vec<_> =
        text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(folder.0.path().join(".env"), utf16).unwrap();
    let mut command = folder.command(&[]);
    command.env("DISCORD_TOKEN", "");
    let server = Server::start(command);
    server.says("Discord: connected").await;
    assert!(folder.0.path().join("my $club\\x.db").exists());
}
