//! Direct encounter (Article 6): ranks tied players by their games with each other.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::domain::tournament::{Cell, Crosstable, Points, Seed};

/// Each player's place among these, from 1. All are 0 if their games do not separate them.
pub fn places(table: &Crosstable, tied: &[Seed]) -> Vec<usize> {
    let mut places = BTreeMap::new();
    let mut groups = vec![(1, tied.to_vec())];
    while let Some((mut place, group)) = groups.pop() {
        let parts = split(table, &group);
        if parts.len() < 2 {
            places.extend(group.into_iter().map(|seed| (seed, place)));
            continue;
        }
        // The article applies again to each part.
        for part in parts {
            let size = part.len();
            groups.push((place, part));
            place += size;
        }
    }
    let is_separated = places.values().any(|&place| place > 1);
    tied.iter().map(|seed| if is_separated { places[seed] } else { 0 }).collect()
}

/// A player's line in the separate standings of a group.
struct Tally {
    seed: Seed,
    score: u64,
    /// How many of the group they have not met.
    missing: usize,
}

/// A win, in a unit that makes the average of up to ten games whole.
const WIN: u64 = 2 * 2520;

impl Tally {
    /// `group` is in order of seed.
    fn new(table: &Crosstable, seed: Seed, group: &[Seed]) -> Self {
        let counts = |cell: &Cell| match cell {
            Cell::Game { score, .. } => score.is_some(),
            // 6.1.1.
            Cell::Forfeit { .. } => table.is_round_robin,
            Cell::Bye(_) => false,
        };
        let mut results: BTreeMap<Seed, Vec<Points>> = BTreeMap::new();
        for cell in table.players[seed].cells(table.rounds).filter(counts) {
            let is_rival = |other: &Seed| *other != seed && group.binary_search(other).is_ok();
            if let Some(rival) = cell.opponent().filter(is_rival) {
                results.entry(rival).or_default().push(cell.points());
            }
        }
        // 6.1.2.
        let average = |games: &Vec<Points>| {
            let total: Points = games.iter().copied().sum();
            u64::from(total.halves()) * (WIN / 2) / games.len() as u64
        };
        let score = results.values().map(average).sum();
        Self { seed, score, missing: group.len() - 1 - results.len() }
    }

    fn best_case(&self) -> u64 {
        self.score + WIN * self.missing as u64
    }
}

/// Applies the article once. The parts are in order of rank, and each is in order of seed.
fn split(table: &Crosstable, group: &[Seed]) -> Vec<Vec<Seed>> {
    let mut tallies: Vec<_> = group.iter().map(|&seed| Tally::new(table, seed, group)).collect();
    tallies.sort_by_key(|tally| Reverse(tally.score));
    let seeds = |part: &[Tally]| {
        let mut seeds: Vec<_> = part.iter().map(|tally| tally.seed).collect();
        seeds.sort_unstable();
        seeds
    };
    // 6.2. The rule for missing games is only for a Swiss.
    if table.is_round_robin || tallies.iter().all(|tally| tally.missing == 0) {
        return tallies.chunk_by(|one, other| one.score == other.score).map(seeds).collect();
    }
    // 6.3: a player is ranked who stays ahead of the rest whatever the missing games would give.
    let is_clear = |&index: &usize| {
        tallies[index + 1..].iter().all(|rival| rival.best_case() < tallies[index].score)
    };
    let ranked = (0..tallies.len() - 1).take_while(is_clear).count();
    let (ranked, rest) = tallies.split_at(ranked);
    ranked.chunks(1).chain([rest]).map(seeds).collect()
}
