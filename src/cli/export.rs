//! `export`: every stored game as PGN, or one tournament as TRF.

use std::io::{self, BufWriter, Write};

use anyhow::Context;

use super::backups::open_database;
use super::settings::Options;
use crate::chat::{record_of, views};
use crate::domain::{TableId, TournamentId};

pub async fn export(options: &Options) -> anyhow::Result<()> {
    let (database, language) = (options.database()?, options.language()?);
    if !database.exists() {
        eprintln!("makruk: no games, since there is no database at {}", database.name());
        return Ok(());
    }
    let store = open_database(options).await?;
    let mut output = BufWriter::new(io::stdout());
    let (mut last, mut unread) = (TableId(0), 0);
    // Each page is its own short read, so a slow pipe holds nothing open beside a running host.
    loop {
        let page = store.read().await?.games_after(last).await?;
        let Some(&(end, _)) = page.last() else { break };
        last = end;
        for (_, table) in page {
            match table {
                Ok(table) => {
                    if let Some(play) = table.play() {
                        writeln!(output, "{}", record_of(&table, play, language).pgn())?;
                    }
                }
                Err(error) => {
                    eprintln!("makruk: {error}");
                    unread += 1;
                }
            }
        }
    }
    output.flush()?;
    anyhow::ensure!(unread == 0, "games that could not be read, and are left out: {unread}");
    Ok(())
}

pub async fn tournament(options: &Options, number: u32) -> anyhow::Result<()> {
    let (database, language) = (options.database()?, options.language()?);
    anyhow::ensure!(database.exists(), "there is no database at {}", database.name());
    let found =
        open_database(options).await?.read().await?.tournament(TournamentId(number.into())).await?;
    let tournament =
        found.with_context(|| format!("{} has no tournament {number}", database.name()))?;
    Ok(io::stdout().write_all(views::tournament::trf(&tournament, language).as_bytes())?)
}
