//! The `.env` file of the current folder.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use tempfile::NamedTempFile;

use super::env_file::{self, Entry};

const NAME: &str = ".env";
const LARGEST: u64 = 64 * 1024;

/// Adds what the file has to the environment, where libraries look too, as for `HTTPS_PROXY`.
pub fn load() -> anyhow::Result<()> {
    for Entry { name, value, .. } in env_file::parse(&read()?, variable)? {
        if variable(&name).is_none() {
            // `set_var` is unsafe, so dotenvy sets it, from a line that it cannot misread.
            let line = format!("{name}=\"{}\"", env_file::escaped(&value));
            dotenvy::from_read_override(line.as_bytes())
                .map_err(|_| anyhow!("cannot read {name} in .env"))?;
        }
    }
    Ok(())
}

pub fn value_of(name: &str) -> anyhow::Result<Option<String>> {
    let mut entries = env_file::parse(&read()?, variable)?.into_iter();
    Ok(entries.find(|entry| entry.name == name).map(|entry| entry.value))
}

/// Sets names to values, all or none, in a file that only its owner can then read.
pub fn save(values: &[(&str, &str)]) -> anyhow::Result<()> {
    let set =
        |bytes: Vec<u8>, &(name, value): &(&str, &str)| env_file::with_value(&bytes, name, value);
    let bytes = values.iter().fold(read()?, set);
    let write = || -> io::Result<()> {
        let mut draft = new_draft()?;
        draft.write_all(&bytes)?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(path()?).map(drop)?)
    };
    write().context("cannot write .env")
}

pub fn is_writable() -> bool {
    new_draft().is_ok()
}

/// A temporary file is private from the moment that it is made.
fn new_draft() -> io::Result<NamedTempFile> {
    let path = path()?;
    NamedTempFile::with_prefix_in(NAME, path.parent().unwrap_or(&path))
}

/// If the file is a link, this is where it leads.
pub fn path() -> io::Result<PathBuf> {
    let path = std::path::absolute(NAME)?;
    if path.is_symlink() { path.canonicalize() } else { Ok(path) }
}

/// A missing file is an empty one.
fn read() -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match File::open(NAME).and_then(|file| file.take(LARGEST + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => bail!("cannot read .env: {error}"),
        Ok(length) => ensure!(length as u64 <= LARGEST, ".env is larger than 64 KB"),
    }
    Ok(bytes)
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}
