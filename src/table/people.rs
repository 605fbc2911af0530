//! Who plays, and where. Nothing here ties a table to one platform.

use std::fmt;
use std::str::FromStr;

use crate::engine::Level;

/// Longer than any platform allows, and short enough for every message.
const LONGEST_NAME: usize = 64;
const ERASED: &str = "erased-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Platform {
    Console,
    Discord,
    Line,
    Web,
}

impl Platform {
    const ALL: [Self; 4] = [Self::Console, Self::Discord, Self::Line, Self::Web];

    pub fn key(self) -> &'static str {
        match self {
            Self::Console => "console",
            Self::Discord => "discord",
            Self::Line => "line",
            Self::Web => "web",
        }
    }

    /// As its operator knows it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Console => "the console",
            Self::Discord => "Discord",
            Self::Line => "LINE",
            Self::Web => "the web page",
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not of the form platform:id")]
pub struct BadAddress;

macro_rules! address {
    ($name:ident) => {
        /// Written `platform:id`.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct $name {
            pub platform: Platform,
            pub id: String,
        }

        impl $name {
            pub fn new(platform: Platform, id: impl ToString) -> Self {
                Self { platform, id: id.to_string() }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}:{}", self.platform.key(), self.id)
            }
        }

        impl FromStr for $name {
            type Err = BadAddress;

            fn from_str(text: &str) -> Result<Self, BadAddress> {
                let (key, id) = text.split_once(':').ok_or(BadAddress)?;
                let platform = Platform::ALL.into_iter().find(|platform| platform.key() == key);
                Ok(Self::new(platform.ok_or(BadAddress)?, id))
            }
        }
    };
}

address!(RoomId);
address!(PersonId);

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
        Self { id, name: one_short_line(name) }
    }

    /// Stands in for someone whose data is erased, so that their opponents' games stay whole.
    pub fn erased(random: &str) -> Self {
        Self::new(PersonId::new(Platform::Web, format!("{ERASED}{random}")), "—")
    }
}

impl PersonId {
    pub fn is_erased(&self) -> bool {
        self.platform == Platform::Web && self.id.starts_with(ERASED)
    }
}

/// A name that fits every message, and cannot reorder the text around it.
pub fn one_short_line(name: &str) -> String {
    let is_unruly = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String =
        name.chars().filter(|&letter| !is_unruly(letter)).take(LONGEST_NAME).collect();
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
