//! A program in a pseudo-terminal, as a person reads and types at it.

use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pty_process::blocking::Pty;

use crate::stand_in::eventually;

pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";

pub struct Terminal {
    child: Child,
    pty: Arc<Pty>,
    printed: Arc<Mutex<Vec<u8>>>,
    /// How much of the screen has been read.
    read: usize,
}

impl Terminal {
    pub fn open(command: &Command) -> Self {
        let (pty, program_side) = pty_process::blocking::open().unwrap();
        let child = pty_process::blocking::Command::new(command.get_program())
            .args(command.get_args())
            .current_dir(command.get_current_dir().unwrap())
            .env_clear()
            .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .spawn(program_side)
            .unwrap();
        let (pty, printed) = (Arc::new(pty), Arc::<Mutex<Vec<u8>>>::default());
        let (source, sink) = (Arc::clone(&pty), Arc::clone(&printed));
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = (&*source).read(&mut chunk) {
                sink.lock().unwrap().extend(&chunk[..length]);
            }
        });
        Self { child, pty, printed, read: 0 }
    }

    pub fn screen(&self) -> String {
        String::from_utf8_lossy(&self.printed.lock().unwrap()).replace('\r', "")
    }

    /// Reads on until `words`, and gives what came before them.
    pub async fn reads(&mut self, words: &str) -> String {
        let start = Instant::now();
        loop {
            let screen = self.screen();
            if let Some((before, _)) = screen[self.read..].split_once(words) {
                self.read += before.len() + words.len();
                return before.to_owned();
            }
            assert!(start.elapsed() < Duration::from_mins(1), "no {words} in\n{screen}");
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }

    /// Gives what came before the question.
    pub async fn answers(&mut self, question: &str, answer: &str) -> String {
        let before = self.reads(question).await;
        self.types(&format!("{answer}\r"));
        before
    }

    /// A person takes longer to paste than the program takes to turn the echo off.
    pub async fn pastes(&mut self, question: &str, keys: &str) {
        self.reads(question).await;
        eventually("the echo going off", async || (!self.is_echoing()).then_some(())).await;
        self.types(keys);
    }

    pub fn types(&self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    pub fn is_echoing(&self) -> bool {
        let modes = rustix::termios::tcgetattr(&*self.pty).unwrap().local_modes;
        modes.contains(rustix::termios::LocalModes::ECHO)
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the program ending", async || self.child.try_wait().unwrap()).await
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// What a phone reads from the QR code in some text, where each character is two squares high.
pub fn scan(text: &str) -> String {
    let rows: Vec<Vec<char>> = text
        .lines()
        .filter(|row| row.contains(['▀', '▄', '█']))
        .map(|row| row.chars().collect())
        .collect();
    let is_dark = |x: usize, y: usize| {
        let cell = y.checked_sub(4).and_then(|y| rows.get(y / 2)?.get(x));
        cell.is_some_and(|&cell| cell == '█' || cell == ['▀', '▄'][y % 2])
    };
    let (side, scale) = (rows[0].len(), 4);
    let mut picture =
        rqrr::PreparedImage::prepare_from_bitmap(side * scale, side * scale, |x, y| {
            is_dark(x / scale, y / scale)
        });
    picture.detect_grids()[0].decode().unwrap().1
}
