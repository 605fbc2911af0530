//! What the test knows: what people sent and were told, when the bot was down, and each state that
//! the database has been seen in.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde_json::Value;

use super::{Setup, now, pause};

#[derive(Default)]
pub struct Observed {
    pub tables: BTreeMap<i64, Stored>,
    /// Each move that a person sent, by table and ply.
    pub sent: HashMap<(i64, usize), Sent>,
    pub assists: Vec<Assist>,
    pub outages: Vec<Outage>,
    /// In milliseconds, from a move's first sending until the room saw the game go on.
    pub longest_wait: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub id: i64,
    pub room: String,
    pub status: String,
    pub turn: u64,
    pub moves: Vec<String>,
    pub assisted: Vec<usize>,
    pub is_clock_stopped: bool,
    deadline: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Sent {
    pub uci: String,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    None,
    /// LINE's 200. The move stands, unless the assistant's came first.
    Stored,
    /// Discord's receipt.
    Played,
}

/// The assistant's move was decided at some time between these two.
#[derive(Debug)]
pub struct Assist {
    pub table: i64,
    pub between: (i64, i64),
}

#[derive(Debug)]
pub struct Outage {
    pub from: i64,
    pub to: i64,
    pub is_discords: bool,
}

impl Observed {
    /// A room's tables, the newest first.
    pub fn latest(&self, room: &str) -> impl Iterator<Item = &Stored> {
        self.tables.values().rev().filter(move |table| table.room == room)
    }

    pub fn summary(&self) -> String {
        let moves: usize = self.tables.values().map(|table| table.moves.len()).sum();
        let acknowledged = self.sent.values().filter(|sent| sent.answer != Answer::None).count();
        format!(
            "{} tables, {moves} moves, {acknowledged} acknowledged, {} by the assistant; longest wait {} ms",
            self.tables.len(),
            self.assists.len(),
            self.longest_wait
        )
    }

    /// What was once committed never changes, and a turn has one move.
    fn note(&mut self, new: Stored, (unchanged_at, seen_at): (i64, i64)) {
        let old = self.tables.insert(new.id, new.clone());
        // A slow commit shows a move long after it was decided, even after its process is killed.
        let deadline = old.as_ref().and_then(|old| old.deadline);
        let between = (deadline.map_or(unchanged_at, |it| it.min(unchanged_at)), seen_at);
        let (turn, moves, assisted) =
            old.map_or_else(Default::default, |old| (old.turn, old.moves, old.assisted));
        assert!(
            new.turn >= turn
                && new.moves.starts_with(&moves)
                && new.assisted.starts_with(&assisted),
            "{moves:?} became {new:?}"
        );
        assert!(new.assisted.is_sorted_by(|earlier, later| earlier < later), "{new:?}");
        self.assists.extend(
            new.assisted[assisted.len()..].iter().map(|_| Assist { table: new.id, between }),
        );
    }
}

/// The bot's own time is `bot_ahead` milliseconds ahead of the test's.
pub async fn observe(scene: Arc<Setup>, bot_ahead: i64) {
    let mut last = now();
    loop {
        let asked = now();
        let select = {
            let observed = scene.observed.lock().unwrap();
            let is_live =
                |table: &&Stored| ["challenge", "playing"].contains(&table.status.as_str());
            let live: String = observed
                .tables
                .values()
                .filter(is_live)
                .map(|table| format!(", {}", table.id))
                .collect();
            let recent = observed.tables.keys().rev().nth(50).unwrap_or(&0);
            format!(
                "SELECT id, room, status, state FROM tables WHERE id >= {recent} OR id IN (0{live})"
            )
        };
        if let Ok(rows) =
            sqlx::query_as(sqlx::AssertSqlSafe(select)).fetch_all(&scene.database).await
        {
            let (mut observed, between) = (scene.observed.lock().unwrap(), (last, now()));
            rows.into_iter().for_each(|row| observed.note(read(row, bot_ahead), between));
            last = asked;
        }
        pause(20).await;
    }
}

fn read((id, room, status, state): (i64, String, String, String), bot_ahead: i64) -> Stored {
    let state: Value = serde_json::from_str(&state).unwrap();
    let play = &state["stage"]["play"];
    Stored {
        id,
        room,
        is_clock_stopped: status != "playing"
            || play["clock"] == "paused"
            || play["clock"] == "off",
        deadline: play["clock"]["running"]["deadline"].as_i64().map(|it| it - bot_ahead),
        status,
        turn: state["turn"].as_u64().unwrap(),
        moves: play["moves"]
            .as_str()
            .unwrap_or_default()
            .split_whitespace()
            .map(Into::into)
            .collect(),
        assisted: serde_json::from_value(play["assisted"].clone()).unwrap_or_default(),
    }
}
