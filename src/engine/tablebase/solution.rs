//! What the tables say of a position once the count is taken into account, and its best moves.

use std::cmp::Reverse;

use super::material::Material;
use super::table::Goal;
use super::{Access, Tablebases};
use crate::rules::{Game, Move, Position, Reason, Side, State};

/// The outcome of a position with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// `None` if neither side could force one, even with no count.
    pub mate: Option<ForcedMate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForcedMate {
    pub side: Side,
    /// That side's moves, with no count.
    pub moves: u8,
    /// Its moves to end the running count: by the mate, or by a capture after which the mate fits in
    /// the fresh count. `None` if there is no such way.
    pub moves_needed: Option<u8>,
    /// The moves that the count leaves it. `None` if nobody can count against it.
    pub moves_left: Option<u16>,
    pub counting: Counting,
}

/// Who is counting. Under the standard rules a player starts and stops the board count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// A count is running that the mating side cannot stop.
    Running,
    /// The defender has yet to ask for it.
    NotStarted,
    /// The mating side is counting. It has this many moves unless it stops.
    Own(u16),
}

/// Orders the solutions after each of one side's moves. The greater is better for that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveRank {
    Loses(u8),
    SavedByCount(u8),
    Draws,
    TooSlow(Reverse<u8>),
    Wins(Reverse<u8>),
}

#[derive(Clone, Copy, Debug)]
pub struct RankedMove {
    pub candidate: Move,
    pub rank: MoveRank,
    /// Of the position after it.
    pub solution: Solution,
}

impl ForcedMate {
    pub fn fits(self) -> bool {
        let is_in_time = |needed: u8| self.moves_left.is_none_or(|left| u16::from(needed) <= left);
        self.moves_needed.is_some_and(is_in_time)
    }
}

impl Solution {
    const NO_MATE: Self = Self { mate: None };

    pub fn winner(self) -> Option<Side> {
        self.winning_mate().map(|mate| mate.side)
    }

    /// The mate, if it fits in the count.
    pub fn winning_mate(self) -> Option<ForcedMate> {
        self.mate.filter(|mate| mate.fits())
    }

    fn rank(self, mover: Side) -> MoveRank {
        let Some(mate) = self.mate else { return MoveRank::Draws };
        match (mate.side == mover, mate.fits()) {
            (true, true) => MoveRank::Wins(Reverse(mate.moves)),
            (true, false) => MoveRank::TooSlow(Reverse(mate.moves)),
            (false, false) => MoveRank::SavedByCount(mate.moves),
            (false, true) => MoveRank::Loses(mate.moves),
        }
    }

    /// The move limit ends a game as a count does.
    pub(super) fn within(mut self, plies_left: usize, turn: Side) -> Self {
        if let Some(mate) = &mut self.mate {
            let left = (plies_left + usize::from(mate.side == turn)) / 2;
            if left < usize::from(mate.moves) {
                mate.moves_needed = Some(mate.moves);
                mate.counting = Counting::Running;
                mate.moves_left = Some((left as u16).min(mate.moves_left.unwrap_or(u16::MAX)));
            }
        }
        self
    }
}

impl Tablebases {
    /// `None` outside the tables. Repetition and the move limit are ignored.
    pub fn probe(&self, state: &State, access: Access) -> Option<Solution> {
        let position = &state.position;
        // The side with more pieces is tried first, since only its material shows a chase of five men.
        let mut sides = Side::BOTH;
        sides.sort_by_key(|&side| Reverse((position.side(side).len(), position.material(side))));
        let (material, _) = Material::of(position, sides[0])?;
        if !self.covers(&material, position.variant()) {
            return None;
        }
        for side in sides.into_iter().filter(|&side| !position.is_lone_khun(side)) {
            let Some(moves) = self.distance(position, side, Goal::Mate, access)?.moves() else {
                continue;
            };
            let moves_needed = if position.is_lone_khun(!side) {
                Some(moves)
            } else {
                self.distance(position, side, Goal::Conversion, access)?.moves()
            };
            let (moves_left, counting) = count_against(state, side);
            let mate = ForcedMate { side, moves, moves_needed, moves_left, counting };
            return Some(Solution { mate: Some(mate) });
        }
        Some(Solution::NO_MATE)
    }

    /// The same for a game's latest position, with its move limit.
    pub fn solve(&self, game: &Game, access: Access) -> Option<Solution> {
        let solution = self.probe(game.state(), access)?;
        // A record may go on past the move limit, which then no longer holds.
        Some(match game.variant().move_limit().checked_sub(game.plies()) {
            Some(left) => solution.within(left, game.position().turn()),
            None => solution,
        })
    }

    /// The best of `moves` comes first.
    pub fn rank_moves(
        &self,
        game: &Game,
        moves: &[Move],
        access: Access,
    ) -> Option<Vec<RankedMove>> {
        self.probe(game.state(), access)?;
        // The shortest mate may need a capture that comes too early for the fresh count. Heading
        // for it and turning away can go round in a circle. So after a repetition, wins are ranked
        // by their moves to a capture or a mate that fits.
        let has_repeated = game.has_repeated_since_capture();
        let (mover, mut game) = (game.position().turn(), game.clone());
        let mut ranked = Vec::new();
        for &candidate in moves {
            game.play_unchecked(candidate);
            let repeats = game.ending().is_some_and(|ending| {
                ending.reason == Reason::Repetition && ending.ply == game.plies()
            });
            let solution = if repeats { Solution::NO_MATE } else { self.solve(&game, access)? };
            game.undo();
            let rank = match solution.rank(mover) {
                MoveRank::Wins(_) if has_repeated => {
                    let is_capture = game.position().occupied().has(candidate.to);
                    let needed =
                        solution.mate.and_then(|mate| mate.moves_needed).filter(|_| !is_capture);
                    MoveRank::Wins(Reverse(needed.unwrap_or(0)))
                }
                rank => rank,
            };
            ranked.push(RankedMove { candidate, rank, solution });
        }
        ranked.sort_by_key(|each| Reverse(each.rank));
        Some(ranked)
    }

    /// The moves that keep the result, and of those the ones that mate soonest or put it off longest.
    pub fn best_moves(&self, game: &Game, access: Access) -> Option<Vec<Move>> {
        let ranked = self.rank_moves(game, &game.position().legal_moves(), access)?;
        let best = ranked.chunk_by(|one, other| one.rank == other.rank).next().unwrap_or_default();
        Some(best.iter().map(|each| each.candidate).collect())
    }
}

/// The moves that the count leaves to `attacker`, and who is counting. Where a player must ask for
/// the board count, the attacker is taken to stop its own, and the defender to ask at once.
fn count_against(state: &State, attacker: Side) -> (Option<u16>, Counting) {
    let position = &state.position;
    let Some(count) = state.count else {
        return (moves_left_once_asked(position, attacker), Counting::NotStarted);
    };
    let own_moves = count.limit.saturating_sub(count.at);
    if count.side != attacker {
        (Some(count.chaser_moves_left(position)), Counting::Running)
    } else if position.variant().board_count_is_automatic() || own_moves == 0 {
        (Some(own_moves), Counting::Running)
    } else {
        (moves_left_once_asked(position, attacker), Counting::Own(own_moves))
    }
}

/// `None` if the defender may not ask for the board count.
fn moves_left_once_asked(position: &Position, attacker: Side) -> Option<u16> {
    let is_attackers_turn = position.turn() == attacker;
    let position = if is_attackers_turn { position.after_null_move() } else { *position };
    let asked = State { position, count: None }.with_board_count().count?;
    Some(asked.chaser_moves_left(&position) + u16::from(is_attackers_turn))
}
