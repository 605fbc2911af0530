//! The table that tests play at, here and in other modules.

mod challenge;
mod claim;
mod clock;
mod fair_play;
mod moves;
mod notice;
mod offer;
mod paired;
mod play;
mod timer;
mod vote;

use std::time::Duration;

use super::*;
use crate::domain::Outage;
use crate::engine::Level;

const DAY: u64 = 86_400;

pub fn person(name: &str) -> Person {
    Person::named(Platform::Console, name)
}

/// A table whose time the test sets. Ann has White.
pub struct TestTable {
    pub table: Table,
    /// What the engine says of each position in which it moves.
    pub score: i32,
    now: Moment,
}

impl TestTable {
    pub fn challenge(to: Option<&str>, rules: Variant, fen: Option<&str>) -> Self {
        let (by, to) = (person("ann"), to.map(person));
        let table = Table {
            id: TableId(1),
            number: 1,
            key: String::new(),
            room: RoomId::new(Platform::Console, "main"),
            opened: Moment(0),
            date: Moment(0),
            revision: 0,
            terms: Terms {
                rules,
                pace: Pace::Seconds(40),
                casual: false,
                quiet: false,
                fen: fen.map(Into::into),
            },
            stage: Stage::Challenge(Challenge {
                by,
                to,
                side: None,
                random_side: Side::White,
                closed: None,
                code: None,
                guest_room: None,
                is_countered: false,
            }),
            locations: Vec::new(),
        };
        Self { table, score: 0, now: Moment(0) }
    }

    pub fn accepted(mut self) -> Self {
        self.asks("bob", PlayerAction::Accept(None)).unwrap();
        self.show();
        self
    }

    pub fn game() -> Self {
        Self::challenge(Some("bob"), Variant::House, None).accepted()
    }

    pub fn against_computer(rules: Variant, fen: Option<&str>) -> Self {
        let mut fixture = Self::challenge(None, rules, fen);
        let players = [Player::Person(person("ann")), Player::Computer(Level::default())];
        let seats = players.map(|player| Seat::new(player, fixture.table.room.clone()));
        let play = Play::new(
            fixture.table.terms.game().unwrap(),
            fixture.table.terms.pace,
            Side::White,
            seats,
            fixture.now,
        );
        fixture.table.stage = Stage::Play(Box::new(play));
        fixture.show();
        fixture
    }

    fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let (table, events) = self.table.decide(action, self.now)?;
        assert!(table.revision >= self.table.revision);
        self.table = table;
        Ok(events)
    }

    fn send(
        &mut self,
        name: &str,
        action: PlayerAction,
        sent: Moment,
        revision: Option<u32>,
    ) -> Result<Vec<Event>, Refusal> {
        self.act(Action::Player(Sender { sent, revision, ..self.sender(name) }, action))
    }

    fn sender(&self, name: &str) -> Sender {
        Sender {
            person: person(name),
            room: self.table.room.clone(),
            is_room_quiet: false,
            location: Location::Room,
            sent: self.now,
            thought: None,
            is_redelivery: false,
            revision: None,
        }
    }

    pub fn asks(&mut self, name: &str, action: PlayerAction) -> Result<Vec<Event>, Refusal> {
        self.send(name, action, self.now, None)
    }

    pub fn moves(&mut self, name: &str, text: &str) {
        self.asks(name, PlayerAction::Move(text.into())).unwrap();
        self.show();
    }

    fn show(&mut self) {
        let (room, revision) = (Some(self.table.room.clone()), self.table.revision);
        self.act(Action::Shown { room, revision, at: self.now }).unwrap();
    }

    fn wake(&mut self, outages: &[Outage]) -> Vec<Event> {
        let level = self.table.play().and_then(|play| play.engine_level_due(outages, self.now));
        // Any move will do, and this one does not change with the engine.
        let best = level.and_then(|_| self.play().game.position().legal_moves().pop());
        let found = best.map(|best| EngineMove {
            revision: self.table.revision,
            best,
            score: self.score,
            took: Duration::ZERO,
        });
        self.act(Action::Wake { outages: outages.to_vec(), found }).unwrap()
    }

    /// Lets time pass, wakes the table and shows the board.
    pub fn wait(&mut self, seconds: u64) -> Vec<Event> {
        self.now = self.now + Duration::from_secs(seconds);
        let events = self.wake(&[]);
        self.show();
        events
    }

    fn play(&self) -> &Play {
        self.table.play().unwrap()
    }
}
