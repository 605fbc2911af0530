//! The tie-breaks that are sums over a player's rounds.

use super::Value;
use crate::domain::tournament::{Bye, Cell, Crosstable, Points, Seed};

pub struct Scores<'a> {
    table: &'a Crosstable,
    /// By seed: what each player's score counts as in their opponents' tie-breaks.
    adjusted: Vec<Points>,
}

impl<'a> Scores<'a> {
    pub fn new(table: &'a Crosstable) -> Self {
        let adjusted = (0..table.players.len()).map(|seed| adjusted_score(table, seed));
        Self { table, adjusted: adjusted.collect() }
    }

    fn cells(&self, seed: Seed) -> impl Iterator<Item = Cell> {
        self.table.players[seed].cells(self.table.rounds)
    }

    pub fn points(&self, seed: Seed) -> Points {
        self.table.players[seed].points_after(self.table.rounds)
    }

    /// 7.1: rounds that gave a win's points, with or without a game.
    pub fn wins(&self, seed: Seed) -> Value {
        Value::whole(self.cells(seed).filter(|cell| cell.points() == Points::WIN).count())
    }

    /// 7.5: the sum of the scores after each round.
    pub fn progressive(&self, seed: Seed) -> Value {
        let scores = self.cells(seed).scan(Points::ZERO, |score, cell| {
            *score = *score + cell.points();
            Some(Value::from(*score))
        });
        scores.sum()
    }

    /// 8.1.
    pub fn buchholz(&self, seed: Seed) -> Value {
        self.opponents(seed).map(|(_, score)| Value::from(score)).sum()
    }

    /// 14.1. A voluntary unplayed round is cut before any other (16.5).
    pub fn buchholz_cut_1(&self, seed: Seed) -> Value {
        let is_cut_first = |cell| !self.table.is_round_robin && is_voluntary_unplayed(cell);
        let mut opponents: Vec<_> = self.opponents(seed).collect();
        opponents.sort_by_key(|&(cell, score)| (!is_cut_first(cell), score));
        opponents.into_iter().skip(1).map(|(_, score)| Value::from(score)).sum()
    }

    /// 9.1.
    pub fn sonneborn_berger(&self, seed: Seed) -> Value {
        self.opponents(seed).map(|(cell, score)| Value::product(cell.points(), score)).sum()
    }

    /// Each round that counts, with the score of its opponent. In a Swiss, an unplayed round is
    /// against a dummy (16.4). In a round robin, a forfeit is a game like any other (15.2).
    fn opponents(&self, seed: Seed) -> impl Iterator<Item = (Cell, Points)> {
        let own = self.points(seed);
        self.cells(seed).filter(|cell| !cell.is_in_progress()).filter_map(move |cell| {
            let opponent = cell.opponent().and_then(|seed| self.adjusted.get(seed).copied());
            let score = match cell {
                _ if self.table.is_round_robin => opponent?,
                Cell::Game { .. } => opponent?,
                Cell::Forfeit { .. } => own.min(opponent?),
                Cell::Bye(_) => own.min(Points::for_draws(self.table.rounds)),
            };
            Some((cell, score))
        })
    }
}

/// 16.3: in a Swiss, the byes that a player asked for after they last came count as draws.
fn adjusted_score(table: &Crosstable, seed: Seed) -> Points {
    let cells: Vec<_> = table.players[seed].cells(table.rounds).collect();
    let mut has_left = !table.is_round_robin;
    let points = cells.into_iter().rev().map(|cell| {
        has_left &= is_voluntary_unplayed(cell);
        if has_left && matches!(cell, Cell::Bye(_)) { Points::DRAW } else { cell.points() }
    });
    points.sum()
}

/// 16.1.2.
fn is_voluntary_unplayed(cell: Cell) -> bool {
    matches!(cell, Cell::Bye(Bye::Half | Bye::Zero) | Cell::Forfeit { won: false, .. })
}
