//! Small values that several formats hold.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::domain::{Code, Pace, Person, PersonId};

/// A value stored as the text that it displays and parses, such as `house` or `line:U1`.
pub struct AsText<T>(pub T);

impl<T: Display> Serialize for AsText<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for AsText<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredPerson {
    id: AsText<PersonId>,
    name: String,
}

impl From<&Person> for StoredPerson {
    fn from(person: &Person) -> Self {
        Self { id: AsText(person.id.clone()), name: person.name.clone() }
    }
}

impl From<StoredPerson> for Person {
    fn from(stored: StoredPerson) -> Self {
        Self { id: stored.id.0, name: stored.name }
    }
}

/// Inside JSON, a code has no dashes.
pub fn stored_code(code: &Code) -> String {
    code.to_string().replace('-', "")
}

/// In seconds, with 0 for a game that has no clock.
pub fn stored_pace(pace: Pace) -> u32 {
    match pace {
        Pace::Seconds(seconds) => seconds,
        Pace::Untimed => 0,
    }
}

pub fn restored_pace(seconds: u32) -> Pace {
    if seconds == 0 { Pace::Untimed } else { Pace::Seconds(seconds) }
}
