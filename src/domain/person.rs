//! Who plays: a person, or the computer.

use super::{PersonId, Platform, RoomId};
use crate::engine::Level;

/// Longer than any platform allows, and short enough for every message.
const LONGEST_NAME: usize = 64;
const ERASED: &str = "erased-";
const GUEST: &str = "guest-";
const ROOM: &str = "room";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
}

impl Person {
    /// For a platform where a name is a person.
    pub fn named(platform: Platform, name: &str) -> Self {
        let person = Self::new(PersonId::new(platform, ""), name);
        Self { id: PersonId::new(platform, &person.name), ..person }
    }

    pub fn new(id: PersonId, name: &str) -> Self {
        Self { id, name: clean_name(name) }
    }

    /// Someone with no account, who plays on a real board.
    pub fn guest(random: &str, name: &str) -> Self {
        Self::new(PersonId::new(Platform::Web, format!("{GUEST}{random}")), name)
    }

    /// A whole room, in the seat from which it plays by vote.
    pub fn room(name: &str) -> Self {
        Self::new(PersonId::room(), name)
    }

    /// Stands in for someone whose data is erased, so that their opponents' games stay whole.
    pub fn erased(random: &str) -> Self {
        Self::new(PersonId::new(Platform::Web, format!("{ERASED}{random}")), "—")
    }
}

impl RoomId {
    /// Replaces an erased person's one-to-one chat, whose id would name them.
    pub fn erased(random: &str) -> Self {
        Self::new(Platform::Web, random)
    }
}

impl PersonId {
    /// The same for every room. A table's own room says which it is.
    pub fn room() -> Self {
        Self::new(Platform::Web, ROOM)
    }

    pub fn is_room(&self) -> bool {
        self.platform == Platform::Web && self.id == ROOM
    }

    pub fn is_guest(&self) -> bool {
        self.platform == Platform::Web && self.id.starts_with(GUEST)
    }

    pub fn is_erased(&self) -> bool {
        self.platform == Platform::Web && self.id.starts_with(ERASED)
    }
}

/// A name that fits every message, and cannot reorder the text around it.
pub fn clean_name(name: &str) -> String {
    let is_unsafe = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String =
        name.chars().filter(|&letter| !is_unsafe(letter)).take(LONGEST_NAME).collect();
    if name.trim().is_empty() { "?" } else { name.trim() }.to_owned()
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    Person(Person),
    Computer(Level),
}

impl Player {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) => None,
        }
    }
}
