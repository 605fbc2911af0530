//! Round robins, by FIDE's Berger tables (C.05, Annex 1).

use super::Round;
use crate::rules::BySide;

/// How many rounds it takes for everyone to meet once.
pub fn berger_rounds(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// `round` counts from 0. Each cycle repeats the one before it with the sides reversed.
pub fn berger(players: usize, round: usize) -> Round {
    // The last seed stays on the first board, and the others rotate. In an odd field nobody has
    // that seed, so its opponent sits out.
    let last = berger_rounds(players);
    if last == 0 {
        return Round::default();
    }
    let (cycle, round) = (round / last, round % last);
    let boards = players.div_ceil(2);
    let first = round * boards % last;

    let has_bye = last == players;
    let top_board = if round.is_multiple_of(2) { [first, last] } else { [last, first] };
    let others = (1..boards).map(|board| [(first + board) % last, (first + last - board) % last]);
    let games = (!has_bye).then_some(top_board).into_iter().chain(others).map(|[white, black]| {
        BySide(if cycle.is_multiple_of(2) { [white, black] } else { [black, white] })
    });
    Round { games: games.collect(), bye: has_bye.then_some(first) }
}
