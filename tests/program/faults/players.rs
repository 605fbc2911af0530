//! Two people in one room, who play game after game and try again when nothing happens.

use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use makruk::notation::read_move;
use makruk::rules::{Game, Rules};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::observed::{Answer, Sent, Stored};
use super::webhooks::Webhooks;
use super::{PACE, Setup, now, pause};
use crate::stand_in::Seen;
use crate::stand_in::discord::Message;

const PLIES_A_GAME: usize = 12;
/// In milliseconds, before someone sends their words again.
const PATIENCE: i64 = 500;
pub const LONGEST_WAIT: i64 = 150_000;

pub struct Room<'a> {
    scene: &'a Setup,
    index: usize,
}

struct Players<'a> {
    room: Room<'a>,
    rng: StdRng,
    webhooks: Webhooks,
    /// Messages that the bot has dealt with, which Discord may yet send again.
    old_messages: Vec<u64>,
}

impl<'a> Room<'a> {
    pub fn new(scene: &'a Setup, index: usize) -> Self {
        Self { scene, index }
    }

    pub fn table(&self) -> Option<Stored> {
        self.scene.observed.lock().unwrap().latest(&self.id()).next().cloned()
    }

    pub fn history(&self) -> Vec<Stored> {
        self.scene.observed.lock().unwrap().latest(&self.id()).take(3).cloned().collect()
    }

    /// Whether the last card in the room, refusals aside, is of the table as it is now.
    pub fn shows(&self, table: &Stored) -> bool {
        let is_card = |seen: &Seen| seen.has_board || seen.text.contains("ขอท้า");
        let last = match self.channel() {
            Some(channel) => {
                let discord = &self.scene.discord;
                let is_here = |message: &&Message| {
                    message.channel == channel && !message.deleted && message.only_for.is_none()
                };
                let latest: Vec<_> = discord
                    .world()
                    .messages
                    .iter()
                    .rev()
                    .filter(is_here)
                    .take(20)
                    .cloned()
                    .collect();
                latest.iter().map(|message| discord.seen(message)).find(is_card)
            }
            None => {
                let world = self.scene.line.world();
                let posts = world.posts.iter().rev().filter(|post| post.chat == self.group());
                posts.flat_map(|post| post.cards.iter().rev()).find(|seen| is_card(seen)).cloned()
            }
        };
        let target = format!("1|{}|{}|", table.id, table.turn);
        last.is_some_and(|seen| seen.buttons.iter().any(|(_, sends)| sends.contains(&target)))
    }

    fn id(&self) -> String {
        self.channel()
            .map_or(format!("line:group/{}", self.group()), |channel| format!("discord:{channel}"))
    }

    fn channel(&self) -> Option<u64> {
        self.index.is_multiple_of(2).then_some(5000 + self.index as u64)
    }

    fn group(&self) -> String {
        format!("C{:032}", self.index)
    }

    fn name(&self, side: usize) -> String {
        format!("{}{}", ["สมชาย", "มาลี"][side], self.index)
    }
}

pub async fn play(scene: &Setup, index: usize, rng: StdRng) {
    let mut players = Players {
        room: Room::new(scene, index),
        rng,
        webhooks: Webhooks::default(),
        old_messages: Vec::new(),
    };
    let mut acted = now();
    while !scene.is_over.load(SeqCst) {
        let table = players.room.table();
        match &table {
            Some(table) if !players.room.shows(table) => {
                assert!(now() < acted + LONGEST_WAIT, "never shown: {:?}", players.room.history());
                pause(20).await;
                continue;
            }
            Some(table) if table.status == "challenge" => players.say(1, "รับคำท้า").await,
            Some(table) if table.status == "playing" && table.moves.len() >= PLIES_A_GAME => {
                players.say(0, "ยอมแพ้").await;
                players.say(0, "ยืนยัน").await;
            }
            Some(table) if table.status == "playing" => players.take_turn(table).await,
            _ => players.say(0, &format!("ท้า @{} ขาว", players.room.name(1))).await,
        }
        players.wait_for_change(table.as_ref(), PATIENCE).await;
        acted = now();
    }
}

impl Players<'_> {
    async fn take_turn(&mut self, table: &Stored) {
        if self.rng.random_ratio(1, 8) && self.wait_for_change(Some(table), 3 * PACE).await {
            return;
        }
        pause(self.rng.random_range(0..300)).await;
        let mut game = Game::new(Rules::House);
        for uci in &table.moves {
            game.play(read_move(game.position(), uci).unwrap()).unwrap();
        }
        let (observed, key, began) =
            (&self.room.scene.observed, (table.id, table.moves.len()), now());
        let uci = game.position().legal_moves().choose(&mut self.rng).unwrap().to_string();
        let uci = observed
            .lock()
            .unwrap()
            .sent
            .entry(key)
            .or_insert(Sent { uci, answer: Answer::None })
            .uci
            .clone();
        while self.room.table().is_some_and(|now| now.moves == table.moves)
            && !self.room.scene.is_over.load(SeqCst)
        {
            let answer = self.send_move(table, &uci).await;
            if answer != Answer::None {
                observed.lock().unwrap().sent.get_mut(&key).unwrap().answer = answer;
            }
            self.wait_for_change(Some(table), PATIENCE).await;
        }
        while !self.room.table().is_some_and(|now| self.room.shows(&now))
            && !self.room.scene.is_over.load(SeqCst)
        {
            pause(20).await;
        }
        let mut observed = observed.lock().unwrap();
        observed.longest_wait = observed.longest_wait.max(now() - began);
    }

    async fn send_move(&mut self, table: &Stored, uci: &str) -> Answer {
        let (Setup { discord, line, .. }, side) = (self.room.scene, table.moves.len() % 2);
        let (name, is_typed) = (self.room.name(side), self.rng.random());
        match self.room.channel() {
            Some(_) if is_typed => {
                self.say(side, uci).await;
                Answer::None
            }
            Some(channel) => {
                let slash = discord.slash(channel, &name, "move", json!({"move": uci}));
                let answer =
                    tokio::time::timeout(Duration::from_secs(1), slash).await.unwrap_or_default();
                if answer["data"]["content"] == "เรียบร้อย" {
                    Answer::Played
                } else {
                    Answer::None
                }
            }
            // Typed, it may be refused as sent before a board that a crash made the bot post again.
            None if is_typed => {
                self.say(side, uci).await;
                Answer::None
            }
            None => {
                let tap = |square: &str| {
                    let action =
                        json!({"data": format!("1|{}|{}|tap {square}", table.id, table.turn)});
                    line.tap(&self.room.group(), &name, &action.to_string())
                };
                let first = tap(&uci[..2]);
                pause(2).await;
                let second = tap(&uci[2..4]);
                self.deliver(vec![first, second]).await;
                // A pause or a resumption in between makes the buttons old.
                pause(40).await;
                let is_same_turn = |now: Stored| {
                    now.turn - table.turn <= (now.moves.len() - table.moves.len()) as u64
                };
                if self.room.table().is_some_and(is_same_turn) {
                    Answer::Stored
                } else {
                    Answer::None
                }
            }
        }
    }

    async fn say(&mut self, side: usize, text: &str) {
        let (Setup { discord, line, .. }, name) = (self.room.scene, self.room.name(side));
        let Some(channel) = self.room.channel() else {
            return self.deliver(vec![line.text(&self.room.group(), &name, text)]).await;
        };
        let id = discord.say(channel, &name, text);
        if self.rng.random_ratio(1, 4) {
            discord.repeat(id);
        }
        let seen =
            sqlx::query("SELECT 1 FROM seen_events WHERE id = $1").bind(format!("discord:{id}"));
        pause(50).await;
        if let Ok(Some(_)) = seen.fetch_optional(&self.room.scene.database).await {
            self.old_messages.push(id);
            discord.repeat(*self.old_messages.choose(&mut self.rng).unwrap());
        }
    }

    async fn deliver(&mut self, events: Vec<Value>) {
        self.webhooks.deliver(self.room.scene, &mut self.rng, events).await;
    }

    async fn wait_for_change(&self, table: Option<&Stored>, milliseconds: i64) -> bool {
        let (until, turn) = (now() + milliseconds, |table: &Stored| (table.id, table.turn));
        while self.room.table().as_ref().map(turn) == table.map(turn) {
            if now() > until {
                return false;
            }
            pause(20).await;
        }
        true
    }
}
