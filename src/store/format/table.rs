//! `tables.state`: a table and its challenge. The game is in `play.rs`.

use serde::{Deserialize, Serialize};

use super::is_default;
use super::play::{StoredPlay, StoredSide};
use super::values::{AsText, StoredPerson, restored_pace, stored_code, stored_pace};
use crate::domain::rating::{RatingOutcome, Unrated};
use crate::domain::table::{Challenge, Closed, Location, Stage, Table, Terms};
use crate::domain::{Code, Moment, PersonId, RoomId, TableId};
use crate::rules::Variant;
use crate::store::Result;
use crate::store::db::error::unreadable;

#[derive(Serialize, Deserialize)]
#[serde(tag = "version")]
enum Versioned {
    #[serde(rename = "1")]
    V1(StoredTable),
}

#[derive(Serialize, Deserialize)]
struct StoredTable {
    #[serde(default)]
    key: String,
    room: AsText<RoomId>,
    opened: i64,
    #[serde(default)]
    date: Option<i64>,
    #[serde(rename = "turn")]
    revision: u32,
    rules: AsText<Variant>,
    pace: i64,
    casual: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    quiet: bool,
    fen: Option<String>,
    stage: StoredStage,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locations: Vec<(AsText<PersonId>, StoredLocation)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredLocation {
    Room,
    Chat(AsText<RoomId>),
    Page,
}

#[derive(Serialize, Deserialize)]
enum StoredStage {
    #[serde(rename = "challenge")]
    Challenge(Box<StoredChallenge>),
    #[serde(rename = "play")]
    Play(Box<StoredPlay>),
}

#[derive(Serialize, Deserialize)]
struct StoredChallenge {
    by: StoredPerson,
    to: Option<StoredPerson>,
    side: Option<StoredSide>,
    #[serde(rename = "toss")]
    random_side: StoredSide,
    closed: Option<StoredClosed>,
    #[serde(default)]
    code: Option<String>,
    #[serde(default)]
    guest_room: Option<AsText<RoomId>>,
    #[serde(default, skip_serializing_if = "is_default")]
    countered: bool,
}

stored_enum!(StoredClosed of Closed {
    Declined = "declined",
    Cancelled = "cancelled",
    Lapsed = "lapsed",
});

pub fn write(table: &Table) -> Result<String> {
    let stage = match &table.stage {
        Stage::Challenge(challenge) => {
            StoredStage::Challenge(Box::new(StoredChallenge::of(challenge)))
        }
        Stage::Play(play) => StoredStage::Play(Box::new(StoredPlay::of(play))),
    };
    let stored = StoredTable {
        key: table.key.clone(),
        room: AsText(table.room.clone()),
        opened: table.opened.0,
        date: Some(table.date.0),
        revision: table.revision,
        rules: AsText(table.terms.rules),
        pace: stored_pace(table.terms.pace),
        casual: table.terms.casual,
        quiet: table.terms.quiet,
        fen: table.terms.fen.clone(),
        stage,
        locations: (table.locations.iter())
            .map(|(person, location)| (AsText(person.clone()), StoredLocation::of(location)))
            .collect(),
    };
    serde_json::to_string(&Versioned::V1(stored)).map_err(unreadable)
}

pub fn read(id: TableId, number: u32, state: &str) -> Result<Table> {
    let Versioned::V1(stored) = serde_json::from_str(state)
        .map_err(|error| unreadable(format!("table row {}: {error}", id.0)))?;
    let StoredTable {
        key,
        room,
        opened,
        date,
        revision,
        rules,
        pace,
        casual,
        quiet,
        fen,
        stage,
        locations,
    } = stored;
    let locations =
        locations.into_iter().map(|(person, location)| (person.0, location.restore())).collect();
    let terms = Terms { rules: rules.0, pace: restored_pace(pace), casual, quiet, fen };
    let stage = match stage {
        StoredStage::Challenge(challenge) => Stage::Challenge(challenge.restore()),
        StoredStage::Play(play) => {
            let play = terms.game().ok().and_then(|start| play.restore(start));
            let failure = || unreadable(format!("table row {} does not replay", id.0));
            Stage::Play(Box::new(play.ok_or_else(failure)?))
        }
    };
    let (opened, date) = (Moment(opened), Moment(date.unwrap_or(opened)));
    let mut table =
        Table { id, number, key, room: room.0, opened, date, revision, terms, stage, locations };
    infer_why_unrated(&mut table);
    Ok(table)
}

/// An older row does not say why its game was not rated. Between two rooms, the only reason that
/// the game itself does not show is that their clubs were apart.
fn infer_why_unrated(table: &mut Table) {
    let Some(result) = table.result() else { return };
    if let Stage::Play(play) = &mut table.stage
        && play.rating.is_none()
    {
        let apart = play.is_across_rooms().then_some(Unrated::TwoClubs);
        play.rating = result.unrated.or(apart).map(RatingOutcome::Unrated);
    }
}

impl StoredLocation {
    fn of(location: &Location) -> Self {
        match location {
            Location::Room => Self::Room,
            Location::Chat(chat) => Self::Chat(AsText(chat.clone())),
            Location::Page => Self::Page,
        }
    }

    fn restore(self) -> Location {
        match self {
            Self::Room => Location::Room,
            Self::Chat(chat) => Location::Chat(chat.0),
            Self::Page => Location::Page,
        }
    }
}

impl StoredChallenge {
    fn of(challenge: &Challenge) -> Self {
        Self {
            by: (&challenge.by).into(),
            to: challenge.to.as_ref().map(Into::into),
            side: challenge.side.map(Into::into),
            random_side: challenge.random_side.into(),
            closed: challenge.closed.map(Into::into),
            code: challenge.code.as_ref().map(stored_code),
            guest_room: challenge.guest_room.clone().map(AsText),
            countered: challenge.is_countered,
        }
    }

    fn restore(self) -> Challenge {
        Challenge {
            by: self.by.into(),
            to: self.to.map(Into::into),
            side: self.side.map(Into::into),
            random_side: self.random_side.into(),
            closed: self.closed.map(Into::into),
            code: self.code.as_deref().and_then(Code::parse),
            guest_room: self.guest_room.map(|room| room.0),
            is_countered: self.countered,
        }
    }
}
