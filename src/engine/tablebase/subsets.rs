//! Estimates a chase that has no table, from the tables for one or two of its pieces.

use arrayvec::ArrayVec;

use super::cache::{self, Access};
use super::material::{ROLES, as_white, pieces};
use crate::rules::{Bitboard, Position, Role, Side, Square, Variant};

/// Which of a chaser's pieces are looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subsets {
    /// Each piece alone, and a khon with a met. These take little time and memory to solve.
    Basic,
    /// Every piece and pair.
    All(Access),
}

/// Solves the basic tables now, which otherwise delays the first search that needs them.
pub fn solve_basic_chases(rules: Variant) {
    for roles in ROLES.chunks(1).chain([[Role::Khon, Role::Met].as_slice()]) {
        Subsets::Basic.table(roles, rules);
    }
}

impl Subsets {
    /// The moves to mate with the chaser's best subset, and that subset's material. The other pieces
    /// are taken to keep out of the way.
    pub fn moves_to_mate(self, position: &Position, chaser: Side) -> Option<(i32, i32)> {
        if position.turn() == chaser {
            return self.shortest(position, chaser);
        }
        let moves = position.moves_to(Bitboard::FULL);
        let mut mates = moves.iter().map(|&flight| self.shortest(&position.after(flight), chaser));
        let first = mates.next()??;
        mates.try_fold(first, |longest, mate| Some(longest.max(mate?)))
    }

    fn shortest(self, position: &Position, chaser: Side) -> Option<(i32, i32)> {
        let [khun, lone] = [chaser, !chaser].map(|side| as_white(chaser, position.khun(side)));
        let own: ArrayVec<(Role, Square), 15> = pieces(position, chaser)
            .map(|(role, square)| (role, as_white(chaser, square)))
            .collect();
        let look_up = |roles: &[Role], [first, second]: [Square; 2]| {
            let table = self.table(roles, position.variant())?;
            let moves = table.distance([khun, first, second, khun], lone).moves()?;
            Some((i32::from(moves), roles.iter().map(|role| role.material() as i32).sum()))
        };
        // A subset without the best kind of piece is seldom the fastest.
        let leaders = own.iter().enumerate().take_while(|(_, (role, _))| {
            *role == own[0].0 || !position.variant().khun_may_flee_check()
        });
        let mates = leaders.flat_map(|(index, &(role, square))| {
            let helpers = own[index + 1..].iter();
            let pairs = helpers.map(move |&(helper, at)| look_up(&[role, helper], [square, at]));
            pairs.chain([look_up(&[role], [square; 2])])
        });
        mates.flatten().min()
    }

    fn table(self, roles: &[Role], rules: Variant) -> Option<&'static super::Table> {
        match (self, roles) {
            (Self::All(access), _) => cache::chase(roles, rules, access),
            (Self::Basic, [_] | [Role::Khon, Role::Met]) => {
                cache::chase(roles, rules, Access::Solve)
            }
            (Self::Basic, _) => None,
        }
    }
}
