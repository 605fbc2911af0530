//! Small values that several formats hold.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::domain::table::Vote;
use crate::domain::{Code, Pace, Person, PersonId};
use crate::rules::{Move, Square};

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

/// A move in UCI form, whose position is not at hand.
pub fn read_move(uci: &str) -> Option<Move> {
    let (from, to) = (Square::from_latin(uci.get(..2)?)?, Square::from_latin(uci.get(2..4)?)?);
    Some(Move { from, to, flips: uci.ends_with('m') })
}

const RESIGN: &str = "resign";

pub fn stored_vote(vote: Vote) -> String {
    match vote {
        Vote::Move(chosen) => chosen.to_string(),
        Vote::Resign => RESIGN.to_owned(),
    }
}

pub fn read_vote(stored: &str) -> Option<Vote> {
    if stored == RESIGN { Some(Vote::Resign) } else { read_move(stored).map(Vote::Move) }
}

/// A game clock's increment takes the last three digits of its stored number.
const INCREMENT_DIGITS: i64 = 1000;

/// The seconds for each move, or 0 for an untimed game. A game clock is negative: `10+5`, which is
/// 600 seconds and 5, is `-600005`.
pub fn stored_pace(pace: Pace) -> i64 {
    match pace {
        Pace::Seconds(seconds) => seconds.into(),
        Pace::Clock { base, increment } => {
            -(i64::from(base) * INCREMENT_DIGITS + i64::from(increment))
        }
        Pace::Untimed => 0,
    }
}

pub fn restored_pace(stored: i64) -> Pace {
    let seconds = |part: i64| part.unsigned_abs().try_into().unwrap_or(u32::MAX);
    match stored {
        1.. => Pace::Seconds(seconds(stored)),
        ..0 => Pace::Clock {
            base: seconds(stored / INCREMENT_DIGITS),
            increment: seconds(stored % INCREMENT_DIGITS),
        },
        0 => Pace::Untimed,
    }
}
