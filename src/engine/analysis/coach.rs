//! The counting coach: what a player should know of an ending that is in the tables.

use crate::engine::{Access, Solution, Tablebases};
use crate::rules::{Game, Side, Square};

/// How an ending stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub solution: Solution,
    /// Where a lone khun that can still draw should run to.
    pub corner: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub outlook: Outlook,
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
pub fn outlook(game: &Game, tablebases: &Tablebases) -> Option<Outlook> {
    let solution = tablebases.solve(game, Access::Solve)?;
    let corner = solution.winner().is_none().then(|| tablebases.safest_corner(game.position()));
    Some(Outlook { solution, corner: corner.flatten() })
}

/// `None` outside the tables.
pub fn advise(game: &Game, tablebases: &Tablebases) -> Option<Advice> {
    let outlook = outlook(game, tablebases)?;
    Some(Advice { outlook, slip: last_slip(game.clone(), outlook.solution.winner(), tablebases) })
}

/// Takes moves back until somebody other than `winner` was winning.
fn last_slip(mut game: Game, winner: Option<Side>, tablebases: &Tablebases) -> Option<Slip> {
    loop {
        game.undo()?;
        let (earlier, side) =
            (tablebases.solve(&game, Access::Solve)?.winner(), game.position().turn());
        if earlier != winner {
            return Some(Slip { ply: game.plies(), side, had_win: earlier == Some(side) });
        }
    }
}
