//! Why a move is good, as a player would put it, from the line that the search expects.

use super::exchange::{Exchange, LEAST_GAIN};
use crate::engine::evaluation::piece_value;
use crate::engine::moves_to_mate;
use crate::engine::see::gains_at_least;
use crate::rules::{Bitboard, Move, Piece, Position, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    OnlyMove,
    /// In this many moves.
    Mates(i32),
    /// The mate cannot be stopped, and this puts it off longest.
    DelaysMate,
    Takes(Role),
    /// It attacks both of these, and wins one.
    Forks(Role, Role),
    /// The piece falls a few moves later.
    Wins(Role),
    LeavesCheck,
    StopsMate,
    Saves(Role),
    Trades(Role),
    Flips,
    Threatens(Role),
    /// In an ending that is solved as a draw.
    HoldsDraw,
    /// It heads for the shortest mate, though the count is shorter still.
    ShortestMate,
    NearsKhun(Role),
    /// A ruea goes to a file with none of its own pawns.
    TakesOpenFile,
    /// A khon, ma or met leaves its first rank.
    Develops(Role),
    Improves(Role),
}

impl Purpose {
    /// Of the first move of `line`, which has this score. `None` if the line is empty.
    pub fn of(position: &Position, line: &[Move], score: i32) -> Option<Self> {
        let &played = line.first()?;
        Some(match moves_to_mate(score) {
            Some(moves) if score > 0 => Self::Mates(moves),
            _ if position.count_moves() == 1 => Self::OnlyMove,
            Some(_) => Self::DelaysMate,
            None => match (Self::winning(position, line), Self::defending(position, played)) {
                // A piece that is saved matters more than a pawn that is won on the way.
                (Some(Self::Wins(Role::Pawn) | Self::Forks(Role::Pawn, _)), Some(defence)) => {
                    defence
                }
                (gain, defence) => {
                    gain.or(defence).unwrap_or_else(|| Self::quiet(position, played))
                }
            },
        })
    }

    /// How a line wins material, if it does.
    pub fn winning(position: &Position, line: &[Move]) -> Option<Self> {
        let (&played, exchange) = (line.first()?, Exchange::along(*position, line));
        let prize = exchange.prize.filter(|_| exchange.gain >= LEAST_GAIN)?;
        let collects =
            line.get(2).is_some_and(|later| later.from == played.to && exchange.plies >= 3);
        Some(match targets(position, played)[..] {
            _ if position.role_at(played.to) == Some(prize) => Self::Takes(prize),
            [one, other, ..] if collects => Self::Forks(one, other),
            _ => Self::Wins(prize),
        })
    }

    fn defending(position: &Position, played: Move) -> Option<Self> {
        if position.is_check() {
            return Some(Self::LeavesCheck);
        }
        let (passed, next) = (position.after_null_move(), position.after(played));
        if has_mate_in_one(&passed) {
            return Some(Self::StopsMate);
        }
        let threatened = best_victim(&passed)?;
        let is_saved =
            best_victim(&next).is_none_or(|still| piece_value(still) < piece_value(threatened));
        (is_saved && !next.is_check()).then_some(Self::Saves(threatened))
    }

    fn quiet(position: &Position, played: Move) -> Self {
        let role = position.role_at(played.from).unwrap_or(Role::Pawn);
        let enemy_khun = position.khun(!position.turn());
        let distance = played.to.distance(enemy_khun);
        let threat = targets(position, played).into_iter().find(|&target| target != Role::Khun);
        let has_own_pawn =
            |file: u8| position.pieces(position.turn(), Role::Pawn).any(|pawn| pawn.file() == file);
        let first_rank = position.turn().own_rank(0);
        let leaves_first_rank = played.from.rank() == first_rank && played.to.rank() != first_rank;
        match (position.role_at(played.to), threat) {
            (Some(victim), _) => Self::Trades(victim),
            _ if played.flips => Self::Flips,
            (_, Some(target)) => Self::Threatens(target),
            _ if distance <= 3 && distance < played.from.distance(enemy_khun) => {
                Self::NearsKhun(role)
            }
            _ => match role {
                Role::Ruea
                    if has_own_pawn(played.from.file()) && !has_own_pawn(played.to.file()) =>
                {
                    Self::TakesOpenFile
                }
                Role::Khon | Role::Ma | Role::Met if leaves_first_rank => Self::Develops(role),
                _ => Self::Improves(role),
            },
        }
    }
}

/// What the piece attacks after its move that is the khun, or loose, or worth more. The best is first.
fn targets(position: &Position, played: Move) -> Vec<Role> {
    let (side, next) = (position.turn(), position.after(played));
    let role = next.role_at(played.to).unwrap_or(Role::Pawn);
    let reach = next.attacks(Piece { side, role }, played.to, next.occupied());
    let victims = Role::ALL.into_iter().rev().flat_map(|victim| {
        (reach & next.pieces(!side, victim)).map(move |square| (victim, square))
    });
    let is_at_risk = |&(victim, square): &(Role, _)| {
        victim == Role::Khun
            || next.attackers(square, !side, next.occupied()).is_empty()
            || role != Role::Khun && piece_value(victim) >= piece_value(role) + LEAST_GAIN
    };
    victims.filter(is_at_risk).map(|(victim, _)| victim).collect()
}

/// The best piece that the side to move could take at a profit.
fn best_victim(position: &Position) -> Option<Role> {
    let captures = position.moves_to(position.occupied());
    let gainful = captures.iter().filter(|&&capture| gains_at_least(position, capture, LEAST_GAIN));
    gainful.filter_map(|capture| position.role_at(capture.to)).max_by_key(|&role| piece_value(role))
}

fn has_mate_in_one(position: &Position) -> bool {
    position.moves_to(Bitboard::FULL).iter().any(|&each| position.after(each).is_checkmate())
}
