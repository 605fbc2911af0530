//! Rooms and their settings.

use sqlx::{query, query_as, query_scalar};

use crate::chat::SettingOverrides;
use crate::domain::{Pace, PersonId, Place, RoomId, RoomKind};
use crate::store::db::error::unreadable;
use crate::store::{Ladder, Result, Tx};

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
        let (ladder, place) = (Ladder::alone(&id), Place::alone(id, RoomKind::Group));
        Self {
            place,
            choices: SettingOverrides::default(),
            ladder,
            is_locked: false,
            is_barred: false,
        }
    }
}

impl Tx {
    /// Locks a room, and makes it if it is new. A new thread starts with its channel's settings.
    pub async fn lock_room(&mut self, place: &Place) -> Result<Room> {
        let (kind, person) = match &place.kind {
            RoomKind::Group => ("group", None),
            RoomKind::Channel => ("channel", None),
            RoomKind::OneToOne(person) => ("one_to_one", person.as_ref()),
            RoomKind::Page => ("page", None),
        };
        query(
            "INSERT INTO rooms (id, club, parent, kind, person, language, rules, pace, look)
             SELECT $1, $2, $3, $4, $5, parent.language, parent.rules, parent.pace, parent.look
             FROM (SELECT 1) AS one LEFT JOIN rooms AS parent ON parent.id = $3 WHERE true
             ON CONFLICT (id) DO UPDATE SET parent = COALESCE(excluded.parent, rooms.parent),
                 person = COALESCE(excluded.person, rooms.person)",
        )
        .bind(place.id.to_string())
        .bind(place.club.to_string())
        .bind(place.parent.as_ref().map(RoomId::to_string))
        .bind(kind)
        .bind(person.map(PersonId::to_string))
        .execute(&mut self.db)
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
            String,
            Option<String>,
        );
        let row: Option<Row> = query_as(
            "SELECT room.club, room.parent, room.language, room.rules, room.pace, room.threads, room.look,
                    COALESCE(ladder, room.club), COALESCE(locked, 0),
                    COALESCE(limited, 0) - room.allowed - COALESCE(parent.allowed, 0), room.kind, room.person
             FROM rooms AS room LEFT JOIN clubs ON clubs.id = room.club
                  LEFT JOIN rooms AS parent ON parent.id = room.parent
             WHERE room.id = $1",
        )
        .bind(id.to_string())
        .fetch_optional(&mut self.db)
        .await?;
        let Some((
            club,
            parent,
            language,
            rules,
            pace,
            threads,
            look,
            ladder,
            locked,
            barred,
            kind,
            person,
        )) = row
        else {
            return Ok(None);
        };
        let kind = match kind.as_str() {
            "channel" => RoomKind::Channel,
            "one_to_one" => RoomKind::OneToOne(person.and_then(|person| person.parse().ok())),
            "page" => RoomKind::Page,
            _ => RoomKind::Group,
        };
        let place = Place {
            id: id.clone(),
            kind,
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

    pub async fn one_to_one_rooms_of(&mut self, person: &PersonId) -> Result<Vec<RoomId>> {
        let select = query_scalar("SELECT id FROM rooms WHERE person = $1");
        let rooms: Vec<String> = select.bind(person.to_string()).fetch_all(&mut self.db).await?;
        rooms.iter().map(|room| room.parse().map_err(unreadable)).collect()
    }

    pub async fn drop_room_if_unused(&mut self, id: &RoomId) -> Result<()> {
        let drop = query(
            "DELETE FROM rooms WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM followers WHERE room = $1)",
        );
        drop.bind(id.to_string()).execute(&mut self.db).await?;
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
        .execute(&mut self.db)
        .await?;
        Ok(())
    }
}
