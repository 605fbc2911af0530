//! Chases that the tables hold: perfect play in one, and positions to drill.

use std::iter::successors;

use super::{Problem, Task};
use crate::engine::transposition::mix;
use crate::engine::{Access, Tablebases};
use crate::rules::{Count, Game, Move, Piece, Position, Role, Side, Square, State, Variant};

/// The random positions from which a drill is chosen.
const SAMPLES: u64 = 2000;
/// How many of them are played out before giving up.
const TRIES: usize = 50;
/// A mate that is always shorter than this is only an accident, and nothing to practise.
const SHORTEST_DRILL: u8 = 3;
/// The chaser may waste this many moves. The runner has none to spare.
const SPARE_MOVES: u8 = 1;

/// Both sides' best moves until the game ends, or until nobody can mate.
pub fn perfect_line(mut game: Game, tablebases: &Tablebases) -> Vec<Move> {
    let mut line = Vec::new();
    while game.ending().is_none()
        && tablebases.solve(&game, Access::Solve).is_some_and(|solution| solution.mate.is_some())
        && let Some(&[best, ..]) = tablebases.best_moves(&game, Access::Solve).as_deref()
    {
        game.play_unchecked(best);
        line.push(best);
    }
    line
}

/// A chase that the side to move wins, or one that it can outlast but could also lose.
pub fn ending_problem(start: State, tablebases: &Tablebases) -> Option<Problem> {
    let game = Game::from_state(start);
    let mate = tablebases.solve(&game, Access::Solve)?.mate?;
    let ranked = tablebases.rank_moves(&game, &start.position.legal_moves(), Access::Solve)?;
    let can_lose = ranked.last()?.solution.winner() == Some(mate.side);
    let task = match (mate.side == start.position.turn(), mate.fits()) {
        (true, true) => Task::Chase,
        (false, false) if can_lose => Task::Escape,
        _ => return None,
    };
    Some(Problem { start, task, solution: perfect_line(game, tablebases) })
}

/// A position with White to move, in which `pieces` mate a lone khun in about `length` moves. Its
/// count is set so that White only just wins the chase, or only just outlasts it. `None` if those
/// pieces have no table, or no mate to practise.
pub fn drill(
    rules: Variant,
    pieces: &[Role],
    task: Task,
    length: u8,
    seed: u64,
    tablebases: &Tablebases,
) -> Option<Problem> {
    let chaser = if task == Task::Chase { Side::White } else { Side::Black };
    let seed = mix(mix(seed, 1), 1);
    let samples =
        (0..SAMPLES).filter_map(|sample| random_chase(rules, pieces, chaser, mix(seed, sample)));
    let mut won: Vec<_> =
        samples.filter_map(|it| Some((mate_length(&it, tablebases)?, it))).collect();
    let with_tight_count = |position: Position| {
        let moves = mate_length(&position, tablebases).filter(|&moves| moves >= SHORTEST_DRILL)?;
        let allowed = if task == Task::Chase { moves + SPARE_MOVES } else { moves - 1 };
        Some((moves, with_moves_left(State::new(position, None), allowed.into())?))
    };
    // Short mates are too rare to be drawn at random, so a longer one is played out until it is short.
    won.sort_by_key(|&(moves, _)| length.saturating_sub(moves));
    won.into_iter().take(TRIES).find_map(|(_, sample)| {
        let positions = successors(Some(sample), |it| after_best_moves(it, seed, tablebases));
        let mut timed: Vec<_> = positions.filter_map(with_tight_count).collect();
        timed.sort_by_key(|(moves, _)| moves.abs_diff(length));
        timed.into_iter().find_map(|(_, start)| ending_problem(start, tablebases))
    })
}

/// The moves of the forced mate, with no count.
fn mate_length(position: &Position, tablebases: &Tablebases) -> Option<u8> {
    Some(tablebases.probe(&State::new(*position, None), Access::Solve)?.mate?.moves)
}

/// The position after one of the best moves of each side. `None` if a side has no move.
fn after_best_moves(position: &Position, seed: u64, tablebases: &Tablebases) -> Option<Position> {
    Side::BOTH.into_iter().try_fold(*position, |position, _| {
        let best =
            tablebases.best_moves(&Game::from_state(State::new(position, None)), Access::Solve)?;
        let choice = (mix(seed, position.occupied().0) as usize).checked_rem(best.len())?;
        Some(position.after(best[choice]))
    })
}

/// The same position, with its count set so that the chaser has this many moves left. `None` if
/// even a fresh count leaves fewer.
pub fn with_moves_left(state: State, moves: u16) -> Option<State> {
    let fresh = State::new(state.position, None).count?;
    let spare = fresh.chaser_moves_left(&state.position).checked_sub(moves)?;
    Some(State { count: Some(Count { at: fresh.at + spare, ..fresh }), ..state })
}

/// `None` if the squares that the seed gives make no position.
fn random_chase(rules: Variant, pieces: &[Role], chaser: Side, seed: u64) -> Option<Position> {
    let chasing = pieces.iter().chain(&[Role::Khun]).map(|&role| Piece { side: chaser, role });
    let mut placed: Vec<(Square, Piece)> = Vec::new();
    for piece in chasing.chain([Piece { side: !chaser, role: Role::Khun }]) {
        let square = Square::from_index(mix(seed, placed.len() as u64 + 1) as u32);
        if placed.iter().any(|&(taken, _)| taken == square) {
            return None;
        }
        placed.push((square, piece));
    }
    Position::set_up(rules, Side::White, placed).ok()
}
