//! Rooms and their settings.

use crate::chat::SettingOverrides;
use crate::domain::{Pace, PersonId, Platform, RoomId};
use crate::store::db::error::unreadable;
use crate::store::db::sql::{query, query_as};
use crate::store::{Ladder, Result, Tx};

/// Where a room is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub id: RoomId,
    /// The server or group whose tables share one series of numbers.
    pub club: RoomId,
    /// The channel of a thread.
    pub parent: Option<RoomId>,
}

#[derive(Clone, Debug)]
pub struct Room {
    pub place: Place,
    pub choices: SettingOverrides,
    pub ladder: Ladder,
    /// Only an organiser may change the settings.
    pub is_locked: bool,
    /// The organiser has limited the bot to other rooms.
    pub is_barred: bool,
}

impl Room {
    /// A room of which nothing is stored.
    pub fn unknown(id: RoomId) -> Self {
        let (ladder, place) = (Ladder::alone(&id), Place::alone(id));
        Self {
            place,
            choices: SettingOverrides::default(),
            ladder,
            is_locked: false,
            is_barred: false,
        }
    }
}

impl Place {
    /// A room that is its own club.
    pub fn alone(id: RoomId) -> Self {
        Self { club: id.clone(), id, parent: None }
    }

    /// Only LINE's is known by its person's id. Discord's has an id of its own.
    pub fn one_to_one_with(person: &PersonId) -> Option<RoomId> {
        (person.platform == Platform::Line)
            .then(|| RoomId::new(Platform::Line, format!("user/{}", person.id)))
    }

    pub fn is_one_to_one(&self) -> bool {
        match self.id.platform {
            Platform::Discord => self.club == self.id,
            Platform::Line => self.id.id.starts_with("user/"),
            Platform::Console | Platform::Web => false,
        }
    }

    pub fn can_have_threads(&self) -> bool {
        self.parent.is_none() && self.club != self.id
    }
}

impl Tx {
    /// Locks a room, and makes it if it is new. A new thread starts with its channel's settings.
    pub async fn lock_room(&mut self, place: &Place) -> Result<Room> {
        query(
            "INSERT INTO rooms (id, club, parent, language, rules, pace, look)
             SELECT $1, $2, $3, parent.language, parent.rules, parent.pace, parent.look
             FROM (SELECT 1) AS one LEFT JOIN rooms AS parent ON parent.id = $3 WHERE true
             ON CONFLICT (id) DO UPDATE SET parent = COALESCE(excluded.parent, rooms.parent)",
        )
        .bind(place.id.to_string())
        .bind(place.club.to_string())
        .bind(place.parent.as_ref().map(RoomId::to_string))
        .execute(&mut self.0)
        .await?;
        self.room(&place.id).await?.ok_or_else(|| unreadable("a room that was just made"))
    }

    pub async fn room(&mut self, id: &RoomId) -> Result<Option<Room>> {
        type Row = (
            String,
            Option<String>,
            Option<String>,
            Option<String>,
            Option<i64>,
            Option<i64>,
            Option<String>,
            String,
            i64,
            i64,
        );
        let row: Option<Row> = query_as(
            "SELECT room.club, room.parent, room.language, room.rules, room.pace, room.threads, room.look,
                    COALESCE(ladder, room.club), COALESCE(locked, 0),
                    COALESCE(limited, 0) - room.allowed - COALESCE(parent.allowed, 0)
             FROM rooms AS room LEFT JOIN clubs ON clubs.id = room.club
                  LEFT JOIN rooms AS parent ON parent.id = room.parent
             WHERE room.id = $1",
        )
        .bind(id.to_string())
        .fetch_optional(&mut self.0)
        .await?;
        let Some((club, parent, language, rules, pace, threads, look, ladder, locked, barred)) =
            row
        else {
            return Ok(None);
        };
        let place = Place {
            id: id.clone(),
            club: club.parse().map_err(unreadable)?,
            parent: parent.and_then(|parent| parent.parse().ok()),
        };
        let choices = SettingOverrides {
            language: language.and_then(|language| language.parse().ok()),
            rules: rules.and_then(|rules| rules.parse().ok()),
            pace: pace.and_then(|seconds| seconds.try_into().ok()).map(Pace),
            threads: threads.map(|threads| threads != 0),
            look: look.and_then(|look| look.parse().ok()),
        };
        Ok(Some(Room {
            place,
            choices,
            ladder: Ladder(ladder),
            is_locked: locked != 0,
            is_barred: barred > 0,
        }))
    }

    pub async fn drop_room_if_unused(&mut self, id: &RoomId) -> Result<()> {
        let drop = query(
            "DELETE FROM rooms WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM followers WHERE room = $1)",
        );
        drop.bind(id.to_string()).execute(&mut self.0).await?;
        Ok(())
    }

    /// Changes the settings that `choices` gives, and leaves the rest.
    pub async fn change_settings(
        &mut self,
        room: &RoomId,
        choices: SettingOverrides,
    ) -> Result<()> {
        query(
            "UPDATE rooms SET language = COALESCE($2, language), rules = COALESCE($3, rules),
                              pace = COALESCE($4, pace), threads = COALESCE($5, threads), look = COALESCE($6, look)
             WHERE id = $1",
        )
        .bind(room.to_string())
        .bind(choices.language.map(|language| language.key().to_owned()))
        .bind(choices.rules.map(|rules| rules.to_string()))
        .bind(choices.pace.map(|pace| i64::from(pace.0)))
        .bind(choices.threads.map(i64::from)).bind(choices.look.map(|look| look.to_string()))
        .execute(&mut self.0)
        .await?;
        Ok(())
    }
}
