//! The players. Each room has one game, and waits its turn in one queue to act.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use makruk::notation::{read_move, thai};
use makruk::rules::{Game, Rules};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use tokio::sync::mpsc;

use crate::{discord, line};

pub const PACE: Duration = Duration::from_secs(40);
/// One turn in this many is left to the assistant.
const SILENT_TURNS: u32 = 50;

/// A room's index is even on Discord and odd on LINE. Its players are 0 and 1, by side.
pub struct Players {
    pub bot: OnceLock<String>,
    pub gateway: OnceLock<mpsc::UnboundedSender<String>>,
    pub client: reqwest::Client,
    state: Mutex<State>,
}

pub enum Words {
    Challenge,
    Accept,
    Move(String),
}

#[derive(Default)]
pub struct Figures {
    pub boards: [Vec<Duration>; 2],
    pub pictures: Vec<Duration>,
    pub answers: Vec<Duration>,
    pub deadlines: Vec<Duration>,
    pub faults: Vec<String>,
}

struct State {
    rooms: Vec<Room>,
    ready: VecDeque<usize>,
    figures: Figures,
}

struct Room {
    is_challenged: bool,
    game: Option<Game>,
    /// When the event was due to be sent, while its board is awaited.
    sent: Option<Instant>,
    deadline: Instant,
}

pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

impl Players {
    pub fn new(games: usize) -> anyhow::Result<Self> {
        let room =
            |_| Room { is_challenged: false, game: None, sent: None, deadline: Instant::now() };
        let state = State {
            rooms: (0..games).map(room).collect(),
            ready: (0..games).collect(),
            figures: Figures::default(),
        };
        let client = reqwest::Client::builder().no_proxy().build()?;
        Ok(Self {
            bot: OnceLock::new(),
            gateway: OnceLock::new(),
            client,
            state: Mutex::new(state),
        })
    }

    pub fn act(self: &Arc<Self>, rng: &mut StdRng, due: Instant) {
        let mut state = self.state();
        while let Some(index) = state.ready.pop_front() {
            let room = &mut state.rooms[index];
            // A room is queued twice if the assistant moved while it waited.
            if room.sent.is_some() {
                continue;
            }
            let (player, words) = match &mut room.game {
                None if room.is_challenged => (1, Words::Accept),
                None => (0, Words::Challenge),
                // A move this late would race the assistant's.
                Some(_) if rng.random_ratio(1, SILENT_TURNS) || room.deadline < due + PACE / 10 => {
                    continue;
                }
                Some(game) => {
                    let position = *game.position();
                    let Some(&legal) = position.legal_moves().choose(rng) else { continue };
                    game.play(legal).ok();
                    (position.turn() as usize, Words::Move(thai(&position, legal)))
                }
            };
            room.sent = Some(due);
            return match index % 2 {
                0 => discord::send(self, index, player, &words, rng.random()),
                _ => line::send(self, index, player, &words),
            };
        }
    }

    /// The bot has posted in a room.
    pub fn on_post(&self, index: usize, text: &str) {
        let State { rooms, ready, figures } = &mut *self.state();
        let room = &mut rooms[index];
        match (room.sent.take(), &mut room.game) {
            (Some(_), None) if text.contains("ขอท้า") => room.is_challenged = true,
            (Some(_), None) if text.contains("เริ่มเกม") => {
                room.game = Some(Game::new(Rules::House))
            }
            (Some(sent), Some(_)) if text.contains(" เดิน ") => {
                figures.boards[index % 2].push(sent.elapsed())
            }
            (None, Some(game))
                if let Some(played) =
                    assisted(text).and_then(|played| read_move(game.position(), played).ok()) =>
            {
                game.play(played).ok();
                figures.deadlines.push(room.deadline.elapsed());
            }
            _ => return figures.faults.push(format!("room {index} heard: {text}")),
        }
        if text.contains("จบเกม") {
            (room.game, room.is_challenged) = (None, false);
        }
        // A paused game has no clock, and its players take none up until they move.
        room.deadline = Instant::now() + if text.contains('⏱') { PACE } else { 1000 * PACE };
        ready.push_back(index);
    }

    /// Gives the bot's names for rooms whose players now do nothing until `deadline`.
    pub fn fall_silent(&self, count: usize, deadline: Instant) -> Vec<String> {
        let State { rooms, ready, .. } = &mut *self.state();
        let mut silent = Vec::new();
        ready.retain(|&index| {
            let room = &mut rooms[index];
            let is_chosen = silent.len() < count
                && room.game.is_some()
                && (deadline..deadline + PACE).contains(&room.deadline);
            if is_chosen {
                room.deadline = deadline;
                silent.push(if index % 2 == 0 { discord::room(index) } else { line::room(index) });
            }
            !is_chosen
        });
        silent
    }

    pub fn note(&self, change: impl FnOnce(&mut Figures)) {
        change(&mut self.state().figures);
    }

    pub fn take_figures(&self) -> Figures {
        std::mem::take(&mut self.state().figures)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The last move that a card gives to the assistant.
fn assisted(text: &str) -> Option<&str> {
    text.lines().next()?.rsplit_once("เดินแทน")?.1.split_once(": ")?.1.split(" · ").next()
}
