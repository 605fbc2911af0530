//! Runs another UCI engine as a child process, and asks it for moves.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};

use super::uci_command::variant_name;
use crate::rules::{Game, Move, Variant};

/// How long past its time an engine may be silent.
const REPLY_TIMEOUT: Duration = Duration::from_secs(30);

pub struct UciClient {
    command: String,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// Fairy-Stockfish, which marks a flip with `+` under the house rules.
    flips_with_plus: bool,
}

impl UciClient {
    /// Each option is `NAME=VALUE`. They are set before the variant, which one of them may define.
    pub fn start(command: &str, options: &[String], rules: Variant) -> anyhow::Result<Self> {
        // A path may have spaces in it.
        let words = if std::path::Path::new(command).is_file() {
            vec![command]
        } else {
            command.split_whitespace().collect()
        };
        let (program, arguments) = words.split_first().context("an engine's command is empty")?;
        let child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = child.with_context(|| format!("cannot start {command}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });

        let mut client =
            Self { command: command.to_owned(), child, input, lines, flips_with_plus: false };
        let handshake = client.send_and_wait("uci", "uciok", REPLY_TIMEOUT)?;
        client.flips_with_plus = match rules {
            Variant::House => handshake.iter().any(|line| line.contains("Fairy-Stockfish")),
            Variant::Standard | Variant::Makpong => false,
        };
        for option in options {
            let (name, value) = option
                .split_once('=')
                .with_context(|| format!("write the option {option} as NAME=VALUE"))?;
            let is_offered = |line: &String| {
                line.to_lowercase()
                    .starts_with(&format!("option name {} type", name.to_lowercase()))
            };
            ensure!(handshake.iter().any(is_offered), "{command} has no option {name}");
            client.send(&format!("setoption name {name} value {value}"))?;
        }
        client.send(&format!("setoption name UCI_Variant value {}", variant_name(rules)))?;
        Ok(client)
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        self.send_and_wait("ucinewgame\nisready", "readyok", REPLY_TIMEOUT).map(drop)
    }

    /// The move as the engine wrote it, which may not be legal.
    pub fn best_move(&mut self, game: &Game, time: Duration) -> anyhow::Result<String> {
        let written = |played: Move| {
            format!(" {played}").replace('m', if self.flips_with_plus { "+" } else { "m" })
        };
        let moves: String = game.moves().map(written).collect();
        let lines = self.send_and_wait(
            &format!("position startpos moves{moves}\ngo movetime {}", time.as_millis()),
            "bestmove",
            time + REPLY_TIMEOUT,
        )?;
        Ok(lines
            .last()
            .and_then(|line| line.split_whitespace().nth(1))
            .unwrap_or_default()
            .to_owned())
    }

    fn send(&mut self, line: &str) -> anyhow::Result<()> {
        // A `BrokenPipe` error would be taken for a closed stdout, and the program would exit 0.
        self.input
            .write_all(format!("{line}\n").as_bytes())
            .map_err(|_| anyhow!("{} has stopped", self.command))
    }

    /// Sends a message, and returns every line up to the one that starts with `reply`.
    fn send_and_wait(
        &mut self,
        message: &str,
        reply: &str,
        timeout: Duration,
    ) -> anyhow::Result<Vec<String>> {
        self.send(message)?;
        let (end, mut lines) = (Instant::now() + timeout, Vec::<String>::new());
        while !lines.last().is_some_and(|line| line.starts_with(reply)) {
            let line = self.lines.recv_timeout(end.saturating_duration_since(Instant::now()));
            lines.push(line.map_err(|_| anyhow!("{} did not answer with {reply}", self.command))?);
        }
        Ok(lines)
    }
}

impl Drop for UciClient {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
