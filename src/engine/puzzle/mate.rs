//! Proves short mates by trying every move. The usual search prunes, so it can miss a shorter mate
//! or a second one.

use std::collections::HashMap;

use crate::rules::{Bitboard, Move, State};

/// The longest mate that is proved, in the winner's moves.
pub const LONGEST_MATE: u8 = 5;

/// The proof needed more positions than it was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooHard;

pub struct MateProver {
    /// Whether the side to move mates within that many moves.
    proved: HashMap<(State, u8), bool>,
    /// The last defence that held, for each number of moves left. It often holds again.
    last_defence: [Option<Move>; LONGEST_MATE as usize + 1],
    nodes_left: u64,
}

impl MateProver {
    pub fn new(nodes: u64) -> Self {
        Self { proved: HashMap::new(), last_defence: Default::default(), nodes_left: nodes }
    }

    /// The length of the shortest mate for the side to move, if it is at most `most`.
    pub fn shortest(&mut self, state: &State, most: u8) -> Result<Option<u8>, TooHard> {
        for moves in 1..=most.min(LONGEST_MATE) {
            if self.mates_within(state, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Every first move that mates within `moves`.
    pub fn mating_moves(&mut self, state: &State, moves: u8) -> Result<Vec<Move>, TooHard> {
        let mut mating = Vec::new();
        for candidate in state.position.legal_moves() {
            if self.is_mated_within(&state.after(candidate), moves - 1)? {
                mating.push(candidate);
            }
        }
        Ok(mating)
    }

    /// Whether the side to move is mated now, or will be within `moves` of its opponent's.
    pub fn is_mated_within(&mut self, state: &State, moves: u8) -> Result<bool, TooHard> {
        if moves == 0 || state.draw_reason().is_some() {
            return Ok(state.position.is_checkmate());
        }
        let mut defences = state.position.moves_to(Bitboard::FULL);
        let slot = usize::from(moves.min(LONGEST_MATE));
        if let Some(index) = defences.iter().position(|&it| Some(it) == self.last_defence[slot]) {
            defences.swap(0, index);
        }
        for &defence in &defences {
            if !self.mates_within(&state.after(defence), moves)? {
                self.last_defence[slot] = Some(defence);
                return Ok(false);
            }
        }
        Ok(!defences.is_empty() || state.position.is_check())
    }

    /// The reply that puts off a mate within `moves` longest. Of equal ones it is that which leaves
    /// the fewest ways to mate, and then a capture, which is what a person would try.
    pub fn best_defence(&mut self, state: &State, moves: u8) -> Result<Option<Move>, TooHard> {
        let mut best = None;
        for defence in state.position.legal_moves() {
            let next = state.after(defence);
            let Some(length) = self.shortest(&next, moves)? else { return Ok(Some(defence)) };
            let ways = std::cmp::Reverse(self.mating_moves(&next, length)?.len());
            best =
                best.max(Some((length, ways, state.position.occupied().has(defence.to), defence)));
        }
        Ok(best.map(|(.., defence)| defence))
    }

    /// The shortest mate against the best defence. It is empty if there is none within `most` moves.
    pub fn line(&mut self, start: &State, most: u8) -> Result<Vec<Move>, TooHard> {
        let (mut state, mut line) = (*start, Vec::new());
        while let Some(moves) = self.shortest(&state, most)? {
            let Some(&attack) = self.mating_moves(&state, moves)?.first() else { break };
            line.push(attack);
            state = state.after(attack);
            let Some(defence) = self.best_defence(&state, moves - 1)? else { break };
            line.push(defence);
            state = state.after(defence);
        }
        Ok(line)
    }

    fn mates_within(&mut self, state: &State, moves: u8) -> Result<bool, TooHard> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(TooHard)?;
        let position = &state.position;
        if state.draw_reason().is_some() {
            return Ok(false);
        }
        let mut attacks = position.moves_to(Bitboard::FULL);
        if moves == 1 {
            return Ok(attacks.iter().any(|&attack| position.after(attack).is_checkmate()));
        }
        if let Some(&known) = self.proved.get(&(*state, moves)) {
            return Ok(known);
        }
        attacks.sort_by_cached_key(|&attack| position.after(attack).count_moves());
        let mut mates = false;
        for &attack in &attacks {
            mates = mates || self.is_mated_within(&state.after(attack), moves - 1)?;
        }
        self.proved.insert((*state, moves), mates);
        Ok(mates)
    }
}
