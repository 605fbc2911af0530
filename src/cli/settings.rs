//! The operator's settings: a flag, else the environment, else `.env`. An error names the variable
//! and never quotes its value, which may be a secret.

use std::fmt::Display;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{anyhow, bail, ensure};
use clap::Args;
use reqwest::Url;

use super::logs::Logs;
use crate::chat::{Language, Settings};
use crate::domain::Pace;
use crate::engine::Tablebases;
use crate::host::TimeSource;
use crate::platforms::{discord, line, web};
use crate::render::Look;
use crate::rules::Variant;
use crate::store::{BackupFolder, Database};
use crate::tools::open_tablebases;

const LONGEST_MOVE_SECONDS: u32 = *Pace::RANGE.end();

#[derive(Args)]
#[command(next_help_heading = "Settings")]
pub struct Options {
    /// A SQLite file or a postgres:// database, which is migrated [default: sqlite://makruk.db]
    #[arg(long, env, global = true, hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,
    /// How many days' automatic backups of SQLite are kept; 0 makes none [default: 7]
    #[arg(long, env, global = true, value_name = "NUMBER")]
    backups_kept: Option<String>,
    /// The folder of those backups [default: backups, beside the database]
    #[arg(long, env, global = true, value_name = "FOLDER")]
    backup_dir: Option<String>,
    /// The address of the HTTP server [default: 127.0.0.1:8080]
    #[arg(long, env, global = true, value_name = "ADDRESS")]
    pub listen: Option<String>,
    /// The HTTPS address in front of LISTEN, which LINE needs
    #[arg(long, env, global = true, value_name = "URL")]
    pub public_url: Option<String>,
    /// Whether games may be started from the web page: on or off [default: on]
    #[arg(long, env, global = true, value_name = "on|off")]
    web_games: Option<String>,
    /// How many proxies in front of LISTEN add to X-Forwarded-For [default: 1]
    #[arg(long, env, global = true, value_name = "NUMBER")]
    proxies: Option<String>,
    /// An address of its own for Prometheus's /metrics [default: none]
    #[arg(long, env, global = true, value_name = "ADDRESS")]
    metrics_listen: Option<String>,
    /// text or json [default: text]
    #[arg(long, env, global = true, value_name = "FORMAT")]
    log_format: Option<String>,
    /// error, warn, info or debug [default: info]
    #[arg(long, env, global = true, value_name = "LEVEL")]
    log_level: Option<String>,
    /// The Discord bot's token
    #[arg(long, env, global = true, hide_env_values = true, value_name = "TOKEN")]
    pub discord_token: Option<String>,
    /// The origin of a rate-limit proxy to use in place of Discord's
    #[arg(long, env, global = true, hide_env_values = true, value_name = "URL")]
    discord_api_url: Option<String>,
    /// The LINE channel's secret
    #[arg(long, env, global = true, hide_env_values = true, value_name = "SECRET")]
    pub line_channel_secret: Option<String>,
    /// The LINE channel's long-lived access token
    #[arg(long, env, global = true, hide_env_values = true, value_name = "TOKEN")]
    pub line_channel_access_token: Option<String>,
    /// The origin of a stand-in to use in place of LINE's
    #[arg(long, env, global = true, hide_env_values = true, value_name = "URL")]
    line_api_url: Option<String>,
    /// LINE push units a month; 0 never pushes [default: 250]
    #[arg(long, env, global = true, value_name = "UNITS")]
    line_push_budget: Option<String>,
    /// The push units after which one game gets no more [default: 50]
    #[arg(long, env, global = true, value_name = "UNITS")]
    line_push_per_game: Option<String>,
    /// The folder of the five-man endgame tables [default: tablebases]
    #[arg(long, env, global = true, value_name = "FOLDER")]
    tablebase_dir: Option<String>,
    /// The default time for a move [default: 40]
    #[arg(long, env, global = true, value_name = "SECONDS")]
    move_seconds: Option<String>,
    /// house, standard or makpong [default: house]
    #[arg(long, env, global = true, value_name = "RULES")]
    default_rules: Option<String>,
    /// th or en [default: th]
    #[arg(long, env, global = true, value_name = "LANGUAGE")]
    pub default_language: Option<String>,
}

impl Options {
    /// Fails on a wrong setting, other than the platforms' own.
    pub fn check(&self) -> anyhow::Result<()> {
        self.backup_folder()?;
        self.room_defaults()?;
        self.web()?;
        self.logs()?;
        self.metrics_listen().map(drop)
    }

    pub fn database(&self) -> anyhow::Result<Database> {
        parse("DATABASE_URL", given(&self.database_url).unwrap_or("sqlite://makruk.db"))
    }

    pub fn backup_folder(&self) -> anyhow::Result<Option<BackupFolder>> {
        let (path, kept) =
            (given(&self.backup_dir), number("BACKUPS_KEPT", &self.backups_kept, 7)?);
        Ok(BackupFolder::of(&self.database()?, path.map(PathBuf::from), kept as usize))
    }

    pub fn listen(&self) -> anyhow::Result<SocketAddr> {
        address("LISTEN", given(&self.listen).unwrap_or("127.0.0.1:8080"))
    }

    pub fn metrics_listen(&self) -> anyhow::Result<Option<SocketAddr>> {
        given(&self.metrics_listen).map(|value| address("METRICS_LISTEN", value)).transpose()
    }

    pub fn logs(&self) -> anyhow::Result<Logs> {
        let is_json = match given(&self.log_format).map(str::to_lowercase).as_deref() {
            None | Some("text") => false,
            Some("json") => true,
            Some(_) => bail!("LOG_FORMAT is wrong: it must be text or json"),
        };
        let level = given(&self.log_level).unwrap_or("info").parse();
        Ok(Logs {
            is_json,
            level: level.map_err(|_| {
                anyhow!("LOG_LEVEL is wrong: it must be error, warn, info or debug")
            })?,
        })
    }

    pub fn tablebase_folder(&self) -> PathBuf {
        given(&self.tablebase_dir).unwrap_or("tablebases").into()
    }

    /// The endgame tables. A damaged file is named and left out, since everything works without it.
    pub fn tablebases(&self) -> Tablebases {
        let (tablebases, refused) = open_tablebases(&self.tablebase_folder());
        refused.iter().for_each(|error| eprintln!("makruk: {error:#}"));
        tablebases
    }

    pub fn rules(&self) -> anyhow::Result<Variant> {
        parse("DEFAULT_RULES", given(&self.default_rules).unwrap_or("house"))
    }

    pub fn language(&self) -> anyhow::Result<Language> {
        parse("DEFAULT_LANGUAGE", given(&self.default_language).unwrap_or("th"))
    }

    pub fn room_defaults(&self) -> anyhow::Result<Settings> {
        let Ok(seconds @ 1..=LONGEST_MOVE_SECONDS) =
            given(&self.move_seconds).unwrap_or("40").parse()
        else {
            bail!(
                "MOVE_SECONDS is wrong: it must be a whole number from 1 to {LONGEST_MOVE_SECONDS}"
            );
        };
        Ok(Settings {
            language: self.language()?,
            rules: self.rules()?,
            pace: Pace::Seconds(seconds),
            look: Look::default(),
            threads: false,
            quiet: false,
        })
    }

    pub fn public_url(&self) -> anyhow::Result<Option<String>> {
        given(&self.public_url).map(public_origin).transpose()
    }

    pub fn web(&self) -> anyhow::Result<web::Config> {
        let new_games = match given(&self.web_games).map(str::to_lowercase).as_deref() {
            None | Some("on" | "true" | "1") => true,
            Some("off" | "false" | "0") => false,
            Some(_) => bail!("WEB_GAMES is wrong: it must be on or off"),
        };
        Ok(web::Config { new_games, proxies: number("PROXIES", &self.proxies, 1)? as usize })
    }

    pub fn line(&self) -> anyhow::Result<Option<line::Config>> {
        const SECRET: &str = "LINE_CHANNEL_SECRET";
        const TOKEN: &str = "LINE_CHANNEL_ACCESS_TOKEN";
        let (api_url, public_url) =
            (origin("LINE_API_URL", &self.line_api_url)?, self.public_url()?);
        let push_budget = number("LINE_PUSH_BUDGET", &self.line_push_budget, 250)?;
        let push_per_game = number("LINE_PUSH_PER_GAME", &self.line_push_per_game, 50)?;
        match (given(&self.line_channel_secret), given(&self.line_channel_access_token), public_url)
        {
            (None, None, _) if api_url.is_some() => {
                bail!("LINE_API_URL is set, but {SECRET} and {TOKEN} are not")
            }
            (None, None, _) => Ok(None),
            (Some(_), None, _) => bail!("{SECRET} is set, but {TOKEN} is not"),
            (None, Some(_), _) => bail!("{TOKEN} is set, but {SECRET} is not"),
            (_, _, None) => bail!(
                "LINE needs PUBLIC_URL, the HTTPS address of this bot; `makruk setup` shows how to get one"
            ),
            (Some(channel_secret), Some(token), Some(public_url)) => Ok(Some(line::Config {
                secret: secret(SECRET, channel_secret)?,
                token: secret(TOKEN, token)?,
                api_url,
                public_url,
                push_budget,
                push_per_game,
                client: reqwest::Client::builder().build()?,
            })),
        }
    }

    /// LINE's API alone, which needs no other setting.
    pub fn line_api(&self, token: String) -> anyhow::Result<line::Api> {
        let (api_url, client) =
            (origin("LINE_API_URL", &self.line_api_url)?, reqwest::Client::builder());
        Ok(line::Api::new(token, api_url, client.build()?, TimeSource::system()))
    }

    pub fn discord(&self) -> anyhow::Result<Option<discord::Config>> {
        match given(&self.discord_token) {
            Some(token) => self.discord_with(secret("DISCORD_TOKEN", token)?).map(Some),
            None if given(&self.discord_api_url).is_some() => {
                bail!("DISCORD_API_URL is set, but DISCORD_TOKEN is not")
            }
            None => Ok(None),
        }
    }

    pub fn discord_with(&self, token: String) -> anyhow::Result<discord::Config> {
        Ok(discord::Config {
            token,
            api_url: origin("DISCORD_API_URL", &self.discord_api_url)?,
            client: discord::Config::client_builder().build()?,
        })
    }
}

/// An empty value, as `.env.example` has, is no value.
pub fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(str::trim).filter(|value| !value.is_empty())
}

fn parse<T: FromStr<Err: Display>>(name: &str, value: &str) -> anyhow::Result<T> {
    value.parse().map_err(|why| anyhow!("{name} is wrong: {why}"))
}

fn address(name: &str, value: &str) -> anyhow::Result<SocketAddr> {
    let address = value.to_socket_addrs().ok().and_then(|mut all| all.next());
    address.ok_or_else(|| {
        anyhow!("{name} is wrong: it must be an address and a port, such as 127.0.0.1:8080")
    })
}

fn number(name: &str, value: &Option<String>, default: u32) -> anyhow::Result<u32> {
    given(value)
        .map_or(Ok(default), str::parse)
        .map_err(|_| anyhow!("{name} is wrong: it must be a whole number, 0 or more"))
}

/// A token is often copied with the word that goes before it in a header.
pub fn secret(name: &str, value: &str) -> anyhow::Result<String> {
    let value = match value.split_once(' ') {
        Some((word, token)) if ["bot", "bearer"].contains(&&*word.to_lowercase()) => token.trim(),
        _ => value,
    };
    if !value.bytes().all(|byte| byte.is_ascii_graphic()) {
        bail!("{name} is wrong: it has a space or a stray character, so copy it again");
    }
    Ok(value.to_owned())
}

/// Plain HTTP is good only for trying things on this machine.
pub fn public_origin(value: &str) -> anyhow::Result<String> {
    let written = web_address("PUBLIC_URL", value)?;
    // The webhook's own address is an easy thing to paste here.
    let url = Url::parse(written.trim_end_matches(line::WEBHOOK_PATH))?;
    let is_local = matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    ensure!(
        url.scheme() == "https" || is_local,
        "PUBLIC_URL is wrong: it must start with https://"
    );
    ensure!(
        url.path() == "/",
        "PUBLIC_URL is wrong: it has a path, and the page works only at the root of an address, such as https://makruk.example.org"
    );
    ensure!(
        url.username().is_empty() && url.password().is_none(),
        "PUBLIC_URL is wrong: it has a user name or a password, which every player would see"
    );
    Ok(url.origin().ascii_serialization())
}

fn origin(name: &str, value: &Option<String>) -> anyhow::Result<Option<String>> {
    given(value).map(|value| web_address(name, value)).transpose()
}

fn web_address(name: &str, value: &str) -> anyhow::Result<String> {
    match Url::parse(value) {
        Ok(url)
            if matches!(url.scheme(), "http" | "https")
                && url.query().is_none()
                && url.fragment().is_none() =>
        {
            Ok(url.as_str().trim_end_matches('/').to_owned())
        }
        _ => bail!("{name} is wrong: it must be an address that starts with http:// or https://"),
    }
}
