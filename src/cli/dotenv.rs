//! The `.env` file of the current folder.

use std::fs::File;
use std::io::{ErrorKind, Read};

use anyhow::{anyhow, bail, ensure};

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
