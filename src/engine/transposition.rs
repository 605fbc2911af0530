//! The transposition table, and the hash of a position that indexes it.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::rules::{Move, Position, Role, Side, Square};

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

/// Threads share slots without a lock. If two write one at once, its words no longer agree, and it
/// matches no key.
#[derive(Default)]
struct Slot {
    key_xor_data: AtomicU64,
    data: AtomicU64,
}

pub(super) struct TranspositionTable {
    slots: Vec<Slot>,
    /// Counts searches, so that their entries can be told apart.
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

    /// From the lowest bits: the score, the static evaluation, the move, the bound, the depth and the
    /// generation. No move goes from a square to itself, so 0 is no move.
    fn pack(self, generation: u8) -> u64 {
        let best = self.best.map_or(0, |Move { from, to, flips }| {
            from.index() | to.index() << 6 | usize::from(flips) << 12
        });
        u64::from(self.score as u16)
            | u64::from(self.static_eval as u16) << 16
            | (best as u64) << 32
            | (self.bound as u64) << 45
            | u64::from(self.depth as u8) << 48
            | u64::from(generation) << 56
    }

    fn unpack(data: u64) -> Self {
        let [from, to] = [32, 38].map(|shift| Square::from_index((data >> shift) as u32));
        Self {
            best: (from != to).then_some(Move { from, to, flips: data >> 44 & 1 == 1 }),
            score: data as i16,
            static_eval: (data >> 16) as i16,
            depth: (data >> 48) as i8,
            bound: match data >> 45 & 3 {
                0 => Bound::Exact,
                1 => Bound::Lower,
                _ => Bound::Upper,
            },
        }
    }
}

impl TranspositionTable {
    pub fn with_bytes(bytes: usize) -> Self {
        let slots = std::iter::repeat_with(Slot::default).take((bytes / size_of::<Slot>()).max(1));
        Self { slots: slots.collect(), generation: 0 }
    }

    /// Lets any new entry replace those of earlier searches.
    pub fn new_search(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    pub fn probe(&self, key: u64) -> Option<Entry> {
        let (stored_key, data) = self.slot(key).load();
        (stored_key == key).then(|| Entry::unpack(data))
    }

    pub fn store(&self, key: u64, mut entry: Entry) {
        let slot = self.slot(key);
        let (old_key, old_data) = slot.load();
        let (old, old_generation) = (Entry::unpack(old_data), (old_data >> 56) as u8);
        // Keep a much deeper entry of the same search.
        if old_generation == self.generation
            && entry.bound != Bound::Exact
            && entry.depth + 4 <= old.depth
        {
            return;
        }
        entry.best = entry.best.or(old.best.filter(|_| old_key == key));
        let data = entry.pack(self.generation);
        slot.key_xor_data.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }

    /// Scales the key to the number of slots, which need not be a power of two.
    fn slot(&self, key: u64) -> &Slot {
        &self.slots[((u128::from(key) * self.slots.len() as u128) >> 64) as usize]
    }
}

impl Slot {
    /// Its key and its data.
    fn load(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.key_xor_data.load(Relaxed) ^ data, data)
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
