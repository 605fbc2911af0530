//! A record that comes as a file.

use serenity::all::Attachment;

use super::api::Failure;
use crate::chat::{Command, LARGEST_RECORD, ParseError};

pub fn is_record(file: &Attachment) -> bool {
    let name = file.filename.to_lowercase();
    [".pgn", ".txt", ".fen"].iter().any(|ending| name.ends_with(ending))
}

pub async fn show(client: &reqwest::Client, file: &Attachment) -> Command {
    if file.size as usize > LARGEST_RECORD {
        return Command::Invalid(ParseError::RecordTooLarge);
    }
    download(client, &file.url).await.map(Command::show).unwrap_or_else(|failure| {
        tracing::warn!("cannot fetch an attachment: {failure}");
        Command::Invalid(ParseError::NoDownload)
    })
}

/// It stops just past the limit, whatever size was promised.
async fn download(client: &reqwest::Client, address: &str) -> Result<Vec<u8>, Failure> {
    let mut response = client.get(address).send().await?.error_for_status()?;
    let mut bytes = Vec::new();
    while bytes.len() <= LARGEST_RECORD
        && let Some(chunk) = response.chunk().await?
    {
        bytes.extend(chunk);
    }
    Ok(bytes)
}
