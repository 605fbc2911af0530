//! `organiser`: the code that makes someone the organiser of a LINE group.

use anyhow::ensure;

use super::backups::open_database;
use super::settings::Options;
use crate::chat::Verb;
use crate::domain::CodePurpose;
use crate::host::TimeSource;

pub async fn print_code(options: &Options, replaces_others: bool) -> anyhow::Result<()> {
    let message = message_with_code(options, replaces_others).await?;
    eprintln!("Whoever first sends this in a LINE group, within a day, becomes its organiser:");
    println!("{message}");
    Ok(())
}

pub async fn message_with_code(options: &Options, replaces_others: bool) -> anyhow::Result<String> {
    let (database, language) = (options.database()?, options.language()?);
    ensure!(
        database.exists(),
        "there is no database at {} (DATABASE_URL); run this where the bot runs",
        database.name()
    );
    let store = open_database(options).await?;
    let clock = TimeSource::system();
    clock.catch_up(&store).await?;
    let mut tx = store.begin().await?;
    let code = tx.new_code(&CodePurpose::Organise { replaces_others }, clock.now()).await?;
    tx.commit().await?;
    store.close().await;
    Ok(format!("/{} {code}", Verb::ORGANISER.word(language)))
}
