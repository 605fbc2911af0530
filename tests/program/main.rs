//! The built `makruk` program, as an operator runs it.

mod backups;
mod browser;
#[cfg(target_os = "linux")]
mod cluster;
mod commands;
mod console;
mod engine;
#[cfg(target_os = "linux")]
mod faults;
mod first_contact;
mod gacrux;
#[cfg(target_os = "linux")]
mod instances;
mod layers;
mod line;
mod operating;
#[cfg(unix)]
mod pseudo_terminal;
mod public_api;
mod released;
mod serve;
#[cfg(unix)]
mod setup;
#[path = "../stand_in/mod.rs"]
mod stand_in;
mod tablebase;
mod tournament_file;
mod upgrade;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// An empty folder to run in, with none of this machine's settings.
struct Folder(TempDir);

#[derive(Debug)]
struct Outcome {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_makruk"));
        command.args(arguments).current_dir(&self.0).env_clear().env("LISTEN", "127.0.0.1:0");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &[&str], input: &str) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut pipe, input) = (child.stdin.take().unwrap(), input.to_owned());
        // A long answer would fill its pipe before a long input was written.
        std::thread::spawn(move || pipe.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap().into()
    }

    fn database(&self) -> PathBuf {
        self.0.path().join("makruk.db")
    }

    /// From now on its commands use this database.
    fn use_database(&self, url: &str) {
        std::fs::write(self.0.path().join(".env"), format!("DATABASE_URL={url}\n")).unwrap();
    }

    /// The standard output of a command that must succeed.
    fn output(&self, arguments: &[&str], input: &str) -> String {
        let outcome = self.run(arguments, input);
        assert_eq!(outcome.code, 0, "{outcome:?}");
        outcome.out
    }

    /// Every stored game, by way of `export` and `replay`.
    fn games(&self) -> Vec<serde_json::Value> {
        let lines = self.output(&["replay", "-", "--json"], &self.output(&["export"], ""));
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// On Linux any address in 127/8 is this machine, so one of its own keeps a port free across restarts.
#[cfg(unix)]
fn own_loopback() -> String {
    let [first, second, third] = rand::random::<[u8; 3]>().map(|part| 1 + part % 250);
    format!("127.{first}.{second}.{third}")
}

impl From<std::process::Output> for Outcome {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Outcome {
    /// It must have failed with one line that names the cause.
    #[track_caller]
    fn fails_with(&self, cause: &str) {
        assert!(
            self.code == 1 && self.err.contains(cause) && self.err.lines().count() == 1,
            "{cause}: {self:?}"
        );
    }
}
