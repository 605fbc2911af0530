//! A random tournament and its TRF file, made without any of the program's own code.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub struct Event {
    pub planned_rounds: usize,
    pub is_round_robin: bool,
    pub rng: StdRng,
    /// The records besides the players'.
    header: String,
    players: Vec<Player>,
    /// How likely a requested bye is, and a forfeit.
    unplayed_rate: f64,
    draw_rate: f64,
}

struct Player {
    /// The rounds between their entry and their withdrawal.
    present: std::ops::Range<usize>,
    /// Opponent, colour and result.
    cells: Vec<(usize, char, char)>,
}

impl Event {
    pub fn swiss(seed: u64, players: usize, planned_rounds: usize) -> Self {
        let mut event = Self::new(seed, players, planned_rounds, "FIDE_DUTCH");
        let rng = &mut event.rng;
        for player in &mut event.players {
            if rng.random_bool(event.unplayed_rate) {
                player.present.start = rng.random_range(1..=2);
            }
            if rng.random_bool(event.unplayed_rate) {
                player.present.end = rng.random_range(1..planned_rounds);
            }
        }
        let forbidden_pairs = if rng.random_ratio(1, 4) { players / 3 } else { 0 };
        for _ in 0..forbidden_pairs {
            let one = rng.random_range(1..players);
            let other = rng.random_range(one + 1..=players);
            let last = rng.random_range(1..=planned_rounds);
            event.header += &format!("260 001 {last:03} {one:4} {other:4}\n");
        }
        event
    }

    pub fn round_robin(seed: u64, players: usize, cycles: usize) -> Self {
        let rounds = cycles * (players.next_multiple_of(2) - 1);
        let system = if cycles == 1 { "BERGER_ROUNDROBIN" } else { "BERGER_DOUBLEROUNDROBIN" };
        Self { is_round_robin: true, ..Self::new(seed, players, rounds, system) }
    }

    fn new(seed: u64, players: usize, planned_rounds: usize, system: &str) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let colour = if system == "FIDE_DUTCH" && rng.random() { 'B' } else { 'W' };
        let player = |_| Player { present: 0..planned_rounds, cells: Vec::new() };
        Self {
            planned_rounds,
            is_round_robin: false,
            header: format!("012 Seed {seed}\n142 {planned_rounds}\n152 {colour}\n192 {system}\n"),
            players: (0..players).map(player).collect(),
            unplayed_rate: rng.random_range(0.01..0.15),
            draw_rate: rng.random_range(0.0..0.6),
            rng,
        }
    }

    /// Enters the byes that are known before a round is paired. `round` counts from 0.
    pub fn settle_byes(&mut self, round: usize) {
        for player in self.players.iter_mut().filter(|_| !self.is_round_robin) {
            if !player.present.contains(&round) {
                player.cells.push((0, '-', 'Z'));
            } else if self.rng.random_bool(self.unplayed_rate) {
                let kind = ['H', 'H', 'H', 'Z', 'Z', 'F'].choose(&mut self.rng).unwrap();
                player.cells.push((0, '-', *kind));
            }
        }
    }

    /// Takes back the byes of a round that will not be played, and ends the event before it.
    pub fn end_before(&mut self, round: usize) {
        self.players.iter_mut().for_each(|player| player.cells.truncate(round));
        self.header += &format!("142 {round}\n");
    }

    /// Gives results to a round, as `makruk pair` prints it.
    pub fn play(&mut self, pairing: &str) {
        for pair in pairing.lines().skip(1) {
            let (white, black) = pair.split_once(' ').unwrap();
            let [white, black]: [usize; 2] = [white, black].map(|number| number.parse().unwrap());
            if black == 0 {
                let kind = if self.is_round_robin { 'Z' } else { 'U' };
                self.players[white - 1].cells.push((0, '-', kind));
                continue;
            }
            let results = if self.rng.random_bool(self.unplayed_rate) {
                *[['+', '-'], ['-', '+'], ['-', '-']].choose(&mut self.rng).unwrap()
            } else if self.rng.random_bool(self.draw_rate) {
                ['=', '=']
            } else if self.rng.random_bool(if white < black { 0.7 } else { 0.3 }) {
                ['1', '0']
            } else {
                ['0', '1']
            };
            self.players[white - 1].cells.push((black, 'w', results[0]));
            self.players[black - 1].cells.push((white, 'b', results[1]));
        }
    }

    pub fn trf(&self) -> String {
        let lines = self.players.iter().zip(1..).map(|(player, number)| player.line(number));
        self.header.clone() + &lines.collect::<String>()
    }
}

impl Player {
    fn line(&self, number: usize) -> String {
        let (mut points, mut cells) = (0.0, String::new());
        for (opponent, colour, result) in &self.cells {
            points += match result {
                '1' | '+' | 'U' | 'F' => 1.0,
                '=' | 'H' => 0.5,
                _ => 0.0,
            };
            cells += &format!("  {opponent:04} {colour} {result}");
        }
        let (name, rating) = (format!("Player {number}"), 2500 - number);
        format!("001 {number:4}      {name:33} {rating}{:28}{points:4.1} {number:4}{cells}\n", "")
    }
}
