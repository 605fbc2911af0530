//! The tables of up to four men, each solved when it is first needed and shared by the process.
//!
//! Chases are kept for good, since a search reads them at every node: all of them take 59 MB, and
//! as much again in Makpong. Other tables take at most 9 MB each, and only the latest are kept.

use std::sync::{Arc, Mutex, Once, OnceLock, PoisonError};
use std::thread;

use super::material::{Material, ROLES};
use super::table::{Goal, Table};
use crate::rules::{Role, Variant};

const RECENT_TABLES: usize = 8;

/// What to do about a table that is not solved yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Wait for it, so that an answer never depends on what was asked before.
    Solve,
    /// Go without, and have it solved on another thread. This is for a search against the clock.
    Ready,
}

struct Slot {
    table: OnceLock<Table>,
    is_requested: Once,
}

#[derive(Clone, PartialEq, Eq)]
struct Key {
    material: Material,
    rules: Variant,
    goal: Goal,
}

/// By whether the khun may flee, and by the first and the second piece, if there is one.
static CHASES: [[[Slot; 5]; 4]; 2] = [const { [const { [const { Slot::new() }; _] }; _] }; _];
/// The most recently used is last.
static RECENT: Mutex<Vec<(Key, Arc<Slot>)>> = Mutex::new(Vec::new());

/// The table of one or two pieces against a lone khun. They are in the order of `ROLES`.
pub fn chase(roles: &[Role], rules: Variant, access: Access) -> Option<&'static Table> {
    let index = |piece: usize| ROLES.iter().position(|role| Some(role) == roles.get(piece));
    let slot = &CHASES[usize::from(rules.khun_may_flee_check())][index(0)?][index(1).unwrap_or(4)];
    slot.table.get().or_else(|| {
        request(slot, Key { material: Material::chase(roles), rules, goal: Goal::Mate }, access);
        slot.table.get()
    })
}

/// Reads the table of one piece against another.
pub fn read_recent<T>(
    material: &Material,
    rules: Variant,
    goal: Goal,
    access: Access,
    read: impl FnOnce(&Table) -> T,
) -> Option<T> {
    // With no pawns and no count, the house rules are the standard ones, so they share a table.
    let is_shared = goal == Goal::Mate && rules.khun_may_flee_check();
    let rules = if is_shared { Variant::Standard } else { rules };
    let key = Key { material: material.clone(), rules, goal };
    let slot = {
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let found = recent.iter().position(|(each, _)| *each == key);
        let slot = found.map_or_else(|| Arc::new(Slot::new()), |index| recent.remove(index).1);
        if recent.len() == RECENT_TABLES {
            recent.remove(0);
        }
        recent.push((key.clone(), slot.clone()));
        slot
    };
    request(slot.clone(), key, access);
    slot.table.get().map(read)
}

fn request(
    slot: impl std::ops::Deref<Target = Slot> + Clone + Send + 'static,
    key: Key,
    access: Access,
) {
    let shared = slot.clone();
    let solve = move || {
        shared.table.get_or_init(|| Table::solve(&key.material, key.rules, key.goal, &mut || ()));
    };
    match access {
        Access::Solve => solve(),
        // If no thread can be had, searches go on without this table.
        Access::Ready => slot.is_requested.call_once(|| drop(thread::Builder::new().spawn(solve))),
    }
}

impl Slot {
    const fn new() -> Self {
        Self { table: OnceLock::new(), is_requested: Once::new() }
    }
}
