//! `doctor`: checks the set-up, and says how to fix what is wrong.

use std::process::ExitCode;
use std::time::Duration;

use super::serve::reachable;
use super::settings::Options;
use crate::domain::Platform;
use crate::host::{Finding, TimeSource, Verdict};
use crate::platforms::discord;
use crate::platforms::line::Line;
use crate::store::{Database, Store};
use crate::tools::open_tablebases;

pub async fn doctor(options: &Options) -> anyhow::Result<ExitCode> {
    let (database, defaults) = (options.database()?, options.room_defaults()?);
    let (discord, line) = (options.discord()?, options.line()?);
    options.web()?;
    options.logs()?;
    options.metrics_listen()?;

    let (finding, store) = check_database(&database).await;
    let mut findings = vec![finding, check_host(options).await?];
    findings.extend(check_tablebases(options));
    match discord {
        Some(config) => {
            findings.extend(discord::Api::new(config, TimeSource::system()).diagnose().await);
            if let Some(store) = &store {
                findings.extend(check_channels(store).await?);
            }
        }
        None => findings.push(Finding::fine("Discord", "off, since DISCORD_TOKEN is not set")),
    }
    match line {
        Some(config) => {
            let ledger = match &store {
                Some(store) => store.clone(),
                None => {
                    "sqlite::memory:"
                        .parse::<Database>()
                        .map_err(anyhow::Error::msg)?
                        .open()
                        .await?
                }
            };
            findings.extend(
                Line::new(config, ledger, TimeSource::system())
                    .diagnose(defaults, store.is_some())
                    .await?,
            );
        }
        None => findings.push(Finding::fine("LINE", "off, since its secret and token are not set")),
    }

    for Finding { subject, fact, verdict } in &findings {
        match verdict {
            Verdict::Fine => println!("ok    {subject}: {fact}"),
            Verdict::Advice(fix) => println!("note  {subject}: {fact}\n      {fix}"),
            Verdict::Fault(fix) => println!("FAIL  {subject}: {fact}\n      {fix}"),
        }
    }
    let has_fault = findings.iter().any(|finding| matches!(finding.verdict, Verdict::Fault(_)));
    Ok(if has_fault { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// It is neither made nor migrated here.
async fn check_database(database: &Database) -> (Finding, Option<Store>) {
    const SUBJECT: &str = "Database";
    let name = database.name();
    let check_health = async {
        database.ensure_no_rescued_copy()?;
        if database.exists() && database.is_up_to_date().await? {
            let store = database.open().await?;
            store.check_health().await?;
            let row_counts = store.read().await?.row_counts().await?;
            let fact = format!(
                "{name}; live tables: {}, letters waiting: {}",
                row_counts.live_tables, row_counts.outbox_rows
            );
            return Ok((Finding::fine(SUBJECT, fact), Some(store)));
        }
        database.could_be_set_up().await?;
        let fix =
            "`makruk serve` makes or migrates it. If it has games, take a `makruk backup` first.";
        anyhow::Ok((
            Finding::advice(SUBJECT, format!("{name} is not yet set up for this version"), fix),
            None,
        ))
    };
    check_health.await.unwrap_or_else(|error| {
        let fix = if database.is_postgres() {
            "Check that the server is running, that DATABASE_URL is right, and that its user owns the database."
        } else {
            "Check that this user may write there, and that the disk has room. If the file is damaged, move it aside with its -wal and -shm files, and `makruk restore` a backup."
        };
        (Finding::fault(SUBJECT, format!("{error:#}"), fix), None)
    })
}

fn check_tablebases(options: &Options) -> Vec<Finding> {
    const SUBJECT: &str = "Endgame tables";
    let folder = options.tablebase_folder();
    let (tablebases, refused) = open_tablebases(&folder);
    if !refused.is_empty() {
        let fix = "Until then the bot plays without it.";
        let fault = |error| Finding::fault(SUBJECT, format!("{error:#}"), fix);
        return refused.iter().map(fault).collect();
    }
    let stored: Vec<_> = tablebases.stored_materials().map(ToString::to_string).collect();
    let fact = match &stored[..] {
        [] => format!(
            "up to four men. The folder {} has none of five, which `makruk tablebase build` makes",
            folder.display()
        ),
        _ => format!("up to four men, and {}", stored.join(", ")),
    };
    vec![Finding::fine(SUBJECT, fact)]
}

async fn check_host(options: &Options) -> anyhow::Result<Finding> {
    let address = reachable(options.listen()?);
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(5)).build()?;
    let health =
        async { client.get(format!("http://{address}/healthz")).send().await?.text().await };
    Ok(match health.await.as_deref().map(str::trim) {
        Ok("ok") => Finding::fine("Host", format!("running at {address}")),
        Ok(down) if down.starts_with("down: ") => Finding::fault("Host", down, "Its log says why."),
        Ok(_) => Finding::fault(
            "Host",
            format!("another program has {address}"),
            "Give LISTEN another port.",
        ),
        Err(_) => {
            Finding::advice("Host", format!("not running at {address}"), "Start `makruk serve`.")
        }
    })
}

async fn check_channels(store: &Store) -> anyhow::Result<Option<Finding>> {
    let rooms = store.read().await?.parked_rooms(Platform::Discord).await?;
    let ids: Vec<_> = rooms.into_iter().map(|room| room.id).collect();
    Ok((!ids.is_empty()).then(|| {
        let fix =
            "Give the bot View Channel, Send Messages and Attach Files there, then use /board.";
        Finding::advice(
            "Discord channels",
            format!("the bot could not post in {}", ids.join(", ")),
            fix,
        )
    }))
}
