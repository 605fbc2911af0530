//! The counting coach: what a player should know of an ending that is in the tables.

use crate::engine::{Access, ForcedMate, Tablebases};
use crate::rules::{Game, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// `None` if neither side could force one, even with no count.
    pub mate: Option<ForcedMate>,
    /// Where a lone khun that can still draw should run to.
    pub corner: Option<Square>,
    /// The latest move that changed the result.
    pub slip: Option<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// From 0.
    pub ply: usize,
    pub side: Side,
    /// What that side threw away: a win, or else a draw.
    pub had_win: bool,
}

/// `None` outside the tables.
pub fn advise(game: &Game, tablebases: &Tablebases) -> Option<Advice> {
    let solution = tablebases.solve(game, Access::Solve)?;
    let corner = solution.winner().is_none().then(|| tablebases.safest_corner(game.position()));
    Some(Advice {
        mate: solution.mate,
        corner: corner.flatten(),
        slip: last_slip(game, tablebases),
    })
}

fn last_slip(game: &Game, tablebases: &Tablebases) -> Option<Slip> {
    let winner = |game: &Game| Some(tablebases.solve(game, Access::Solve)?.winner());
    let (now, mut earlier) = (winner(game)?, game.clone());
    loop {
        earlier.undo()?;
        let (then, side) = (winner(&earlier)?, earlier.position().turn());
        if then != now {
            return Some(Slip { ply: earlier.plies(), side, had_win: then == Some(side) });
        }
    }
}
