//! What the Dutch system needs to know of a player's earlier rounds.

use std::cmp::Ordering;

use super::colour::{Colours, Strength};
use crate::domain::tournament::{Cell, Crosstable, Points, Seed};

pub struct Player {
    pub seed: Seed,
    pub score: Points,
    pub colours: Colours,
    /// In the previous round, and in the one before it.
    pub floats: [Option<Float>; 2],
    pub unplayed_rounds: usize,
    /// C2.
    pub may_get_bye: bool,
    /// 1.8.
    pub is_topscorer: bool,
    /// By seed: they have played each other (C1), or the pair is forbidden.
    must_avoid: Vec<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Float {
    Down,
    Up,
}

impl Player {
    pub fn new(table: &Crosstable, seed: Seed) -> Self {
        let line = &table.players[seed];
        let cells = || line.rounds.iter().take(table.rounds);
        let games = || cells().filter(|cell| matches!(cell, Cell::Game { .. }));
        let score = line.points_after(table.rounds);
        let is_final_round = table.planned_rounds.checked_sub(table.rounds) == Some(1);

        let mut must_avoid = vec![false; table.players.len()];
        let forbidden = table.forbidden.iter().filter(|pair| pair.contains(&seed)).flatten();
        for other in games().filter_map(|game| game.opponent()).chain(forbidden.copied()) {
            if let Some(is_avoided) = must_avoid.get_mut(other) {
                *is_avoided = true;
            }
        }
        Self {
            seed,
            score,
            colours: Colours::new(games().filter_map(|game| game.side())),
            floats: [1, 2].map(|ago| float(table, seed, table.rounds.checked_sub(ago)?)),
            unplayed_rounds: table.rounds - games().count(),
            may_get_bye: cells()
                .all(|cell| matches!(cell, Cell::Game { .. }) || cell.points() < Points::WIN),
            is_topscorer: is_final_round && score > Points::for_draws(table.rounds),
            must_avoid,
        }
    }

    /// C1 and C3.
    pub fn may_meet(&self, other: &Self) -> bool {
        let colours_allow = self.is_topscorer
            || other.is_topscorer
            || self.colours.clash(&other.colours) != Some(Strength::Absolute);
        colours_allow && !self.must_avoid[other.seed] && !other.must_avoid[self.seed]
    }
}

/// 1.4.2 to 1.4.4.
fn float(table: &Crosstable, seed: Seed, round: usize) -> Option<Float> {
    let line = &table.players[seed];
    match *line.rounds.get(round)? {
        Cell::Game { opponent, .. } => {
            match line.points_after(round).cmp(&table.players.get(opponent)?.points_after(round)) {
                Ordering::Greater => Some(Float::Down),
                Ordering::Less => Some(Float::Up),
                Ordering::Equal => None,
            }
        }
        unplayed => (unplayed.points() > Points::ZERO).then_some(Float::Down),
    }
}
