//! `export`: every stored game as PGN.

use std::io::{self, BufWriter, Write};

use super::settings::Options;
use crate::chat::record_of;
use crate::domain::TableId;

pub async fn export(options: &Options) -> anyhow::Result<()> {
    let (database, language) = (options.database()?, options.language()?);
    if !database.exists() {
        eprintln!("makruk: no games, since there is no database at {}", database.name());
        return Ok(());
    }
    let store = database.open().await?;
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
