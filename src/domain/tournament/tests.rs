//! The tournament that tests run, here and in other modules.

mod formats;
mod league;
mod swiss;

use std::time::Duration;

use super::*;
use crate::domain::table::tests::person;
use crate::domain::{Outage, Pace, Platform, TableId};
use crate::rules::Variant;

pub const WHITE_WINS: Verdict = Verdict::win(Side::White);
const DAY: u64 = 86_400;

/// A tournament on real boards, whose time the test sets. Entrant `n` is named `pn`, and is seed `n`.
pub struct TestTournament {
    pub tournament: Tournament,
    now: Moment,
}

impl TestTournament {
    pub fn announced(format: Option<Format>, players: usize) -> Self {
        let regulations = Regulations {
            format,
            is_on_real_boards: true,
            ..Regulations::suggested(Variant::Standard)
        };
        let tournament = Tournament {
            id: TournamentId(1),
            key: "k".into(),
            room: RoomId::new(Platform::Console, "main"),
            director: person("director"),
            opened: Moment(0),
            date: Moment(0),
            changed: Moment(0),
            regulations,
            status: Status::TakingEntries,
            entrants: Vec::new(),
            forbidden: Vec::new(),
            first_side: Side::White,
            rounds: Vec::new(),
            next_game: GameNumber(0),
        };
        let mut fixture = Self { tournament, now: Moment(0) };
        for number in 0..players {
            fixture.enter(&format!("p{number}"), Some(2000 - number as u32)).unwrap();
        }
        fixture
    }

    pub fn started(format: Format, players: usize) -> Self {
        Self::announced(Some(format), players).start()
    }

    pub fn start(mut self) -> Self {
        self.act(Action::Start).unwrap();
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut Regulations)) -> Self {
        let mut regulations = self.tournament.regulations.clone();
        change(&mut regulations);
        self.act(Action::Amend(regulations)).unwrap();
        self
    }

    pub fn enter(&mut self, name: &str, rating: Option<u32>) -> Result<Vec<Event>, Refusal> {
        self.act(Action::Enter(Entrant::new(person(name), self.tournament.room.clone(), rating)))
    }

    /// Does what the timer would do afterwards too.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let mut events;
        (self.tournament, events) = self.tournament.decide(action, self.now)?;
        for _ in 0..100 {
            if self.tournament.next_wake().is_none_or(|due| due > self.now) {
                return Ok(events);
            }
            let unseated = self.tournament.games_to_seat().next().map(|game| game.number);
            let action = unseated.map_or(Action::Wake(Vec::new()), |game| {
                Action::Seat(game, TableId(game.0.into()))
            });
            let (next, more) = self.tournament.decide(action, self.now).unwrap();
            self.tournament = next;
            events.extend(more);
        }
        panic!("its timer stays due");
    }

    fn wait(&mut self, seconds: u64, outages: &[Outage]) -> Vec<Event> {
        self.now = self.now + Duration::from_secs(seconds);
        self.act(Action::Wake(outages.to_vec())).unwrap()
    }

    /// The current round's games that have no result, as White and Black.
    fn pairs(&self) -> Vec<[usize; 2]> {
        self.tournament
            .rounds
            .last()
            .unwrap()
            .unscored()
            .map(|game| game.players.0.map(|id| id.0))
            .collect()
    }

    /// Scores a player's current game, from their own side.
    pub fn score(&mut self, player: usize, verdict: Verdict) -> Vec<Event> {
        let (game, side) = self.tournament.unscored_game_of(EntrantId(player)).unwrap();
        let verdict = if side == Side::White { verdict } else { verdict.reversed() };
        self.act(Action::Score(game.number, verdict)).unwrap()
    }

    /// The lower number wins each game that is left in the round.
    pub fn play_round(&mut self) -> Vec<Event> {
        self.pairs()
            .into_iter()
            .flat_map(|[white, black]| self.score(white.min(black), WHITE_WINS))
            .collect()
    }

    pub fn play_out(&mut self) {
        while self.tournament.is_live() {
            self.play_round();
        }
    }

    /// Each player's rank, name and points.
    fn table(&self) -> String {
        let line = |place: &Place| {
            format!(
                "{} {} {}",
                place.rank, self.tournament[place.entrant].person.name, place.points
            )
        };
        Vec::from_iter(self.tournament.scores(usize::MAX).places.iter().map(line)).join(", ")
    }
}
