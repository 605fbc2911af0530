//! What a search knows beside the rules: its evaluation, and the endgame tables.

use super::evaluation::Evaluator;
use super::tablebase::{Access, RankedMove, Solution, Subsets, Tablebases};
use crate::rules::{Game, Move, State, Variant};

#[derive(Clone)]
pub struct Knowledge<'a> {
    pub evaluator: Evaluator<'a>,
    /// With them, the endings that they cover are played perfectly.
    pub tablebases: Option<(&'a Tablebases, Access)>,
}

impl<'a> Knowledge<'a> {
    /// That of the lower levels, which are meant to be beaten.
    pub fn basic(rules: Variant) -> Self {
        Self { evaluator: Evaluator::classical(rules), tablebases: None }
    }

    pub fn full(rules: Variant, tablebases: &'a Tablebases, access: Access) -> Self {
        Self { evaluator: Evaluator::strongest(rules), tablebases: Some((tablebases, access)) }
    }

    pub(super) fn subsets(&self) -> Subsets {
        self.tablebases.map_or(Subsets::Basic, |(_, access)| Subsets::All(access))
    }

    /// The solution of a chase of up to four men. No other table is quick enough to read at every node.
    pub(super) fn probe_chase(&self, state: &State) -> Option<Solution> {
        let (tablebases, access) = self.tablebases?;
        let position = &state.position;
        let is_chase = position.is_lone_khun(state.count?.side) && position.occupied().len() <= 4;
        is_chase.then(|| tablebases.probe(state, access))?
    }

    pub(super) fn rank_moves(&self, game: &Game, moves: &[Move]) -> Option<Vec<RankedMove>> {
        let (tablebases, access) = self.tablebases?;
        tablebases.rank_moves(game, moves, access)
    }
}
