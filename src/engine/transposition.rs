//! The transposition table, and the hash of a position that indexes it.

use crate::rules::{Move, Position, Role, Side};

/// Whether a stored score is the true one, or a lower or an upper bound on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub best: Option<Move>,
    pub score: i16,
    pub static_eval: i16,
    pub depth: i8,
    pub bound: Bound,
}

#[derive(Clone, Copy)]
struct Slot {
    /// The key's low bits, which tell apart the positions that share a slot.
    verification: u32,
    generation: u8,
    entry: Entry,
}

pub(super) struct TranspositionTable {
    slots: Vec<Option<Slot>>,
    generation: u8,
}

impl Entry {
    /// Whether `score`, with this entry's bound, decides a search between `alpha` and `beta`.
    pub fn allows_cutoff(&self, score: i32, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => score >= beta,
            Bound::Upper => score <= alpha,
        }
    }
}

impl TranspositionTable {
    pub fn with_bytes(bytes: usize) -> Self {
        Self { slots: vec![None; (bytes / size_of::<Option<Slot>>()).max(1)], generation: 0 }
    }

    /// Lets any new entry replace those of earlier searches.
    pub fn new_search(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    pub fn probe(&self, key: u64) -> Option<Entry> {
        self.slots[self.index(key)]
            .filter(|slot| slot.verification == key as u32)
            .map(|slot| slot.entry)
    }

    pub fn store(&mut self, key: u64, mut entry: Entry) {
        let index = self.index(key);
        if let Some(old) = self.slots[index] {
            // Keep a much deeper entry of the same search.
            if old.generation == self.generation
                && entry.bound != Bound::Exact
                && entry.depth + 4 <= old.entry.depth
            {
                return;
            }
            entry.best = entry.best.or(old.entry.best.filter(|_| old.verification == key as u32));
        }
        self.slots[index] =
            Some(Slot { verification: key as u32, generation: self.generation, entry });
    }

    /// Scales the key to the number of slots, which need not be a power of two.
    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.slots.len() as u128) >> 64) as usize
    }
}

/// A hash of the pieces and the side to move. As in the repetition rule, a promoted pawn is a met.
pub(super) fn key(position: &Position) -> u64 {
    let [pawns, khon, ma, ruea] =
        [Role::Pawn, Role::Khon, Role::Ma, Role::Ruea].map(|role| position.role(role).0);
    let mets = position.mets().0;
    // Each role is in a different combination of these three bitboards, and the khun is in none.
    // The roles and the sides are hashed apart so that the processor can do both at once.
    let kinds = mix(mix(mix(0, pawns | mets | khon), ma | mets), ruea | khon);
    let sides = mix(
        mix(position.turn() as u64, position.side(Side::White).0),
        position.side(Side::Black).0,
    );
    mix(kinds, sides)
}

/// Adds a value to a hash. It is also the source of seeded random numbers.
pub(super) fn mix(hash: u64, value: u64) -> u64 {
    let wide =
        u128::from(hash.rotate_left(23) ^ value ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    wide as u64 ^ (wide >> 64) as u64
}
