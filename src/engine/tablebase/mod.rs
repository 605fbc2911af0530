//! Endgame tables: perfect play in pawnless endings of a few men, and whether a mate fits the count.

mod cache;
mod corner;
mod layout;
mod material;
mod retrograde;
mod solution;
mod subsets;
mod table;
#[cfg(test)]
mod tests;
mod verify;

pub use cache::Access;
use layout::Layout;
pub use material::Material;
use material::Squares;
pub use solution::{Counting, ForcedMate, MoveRank, RankedMove, Solution};
pub use subsets::{Subsets, solve_basic_chases};
use table::Distance;
pub use table::{Goal, Table};

use crate::rules::{Role, Square, Variant};

/// A table of five men, which is solved beforehand and kept outside the engine.
pub trait StoredTable: Send + Sync {
    /// One of `Table::entries`, or `None` if it cannot be read.
    fn entry(&self, index: usize) -> Option<u8>;
}

/// Every table of up to four men, and any stored ones.
#[derive(Default)]
pub struct Tablebases {
    stored: Vec<(Material, Box<dyn StoredTable>)>,
}

impl Tablebases {
    /// Adds a chase that was solved under the standard rules. It serves the house rules too, since
    /// the two differ only in pawns and counts.
    pub fn add(&mut self, material: Material, table: impl StoredTable + 'static) {
        self.stored.push((material, Box::new(table)));
    }

    pub fn stored_materials(&self) -> impl Iterator<Item = &Material> {
        self.stored.iter().map(|(material, _)| material)
    }

    /// The chaser's pieces in each stored table that serves these rules.
    pub fn five_man_chasers(&self, rules: Variant) -> Vec<Vec<Role>> {
        let usable = self.stored_materials().filter(|material| self.covers(material, rules));
        usable.map(|material| material.attackers.to_vec()).collect()
    }

    /// The entry of a position with the attacker to move. `None` if its table is not to be had.
    fn look_up(
        &self,
        material: &Material,
        rules: Variant,
        goal: Goal,
        access: Access,
        squares: Squares,
        defending_khun: Square,
    ) -> Option<Distance> {
        let read = |table: &Table| table.distance(squares, defending_khun);
        if material.defender.is_some() {
            cache::read_recent(material, rules, goal, access, read)
        } else if material.attackers.len() <= 2 {
            cache::chase(&material.attackers, rules, access).map(read)
        } else {
            let index = Layout::of(material).entry(squares, defending_khun);
            self.stored(material, rules)?.entry(index).map(Distance::of_entry)
        }
    }

    fn stored(&self, material: &Material, rules: Variant) -> Option<&dyn StoredTable> {
        let (_, table) = self.stored.iter().find(|(each, _)| each == material)?;
        rules.khun_may_flee_check().then_some(table.as_ref())
    }

    /// Whether there is a table for this material, solved or not.
    fn covers(&self, material: &Material, rules: Variant) -> bool {
        material.attackers.len() <= 2 || self.stored(material, rules).is_some()
    }
}
