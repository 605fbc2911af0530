//! Rooms and their settings.

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::chat::SettingOverrides;
use crate::domain::{PersonId, Place, RoomId, RoomKind};
use crate::store::db::error::unreadable;
use crate::store::format::values::{restored_pace, stored_pace};
use crate::store::{Ladder, Result, Tx};

#[derive(Clone, Debug)]
pub struct Room {
    pub place: Place,
    pub overrides: SettingOverrides,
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
            overrides: SettingOverrides::default(),
            ladder,
            is_locked: false,
            is_barred: false,
        }
    }
}

#[derive(FromRow)]
struct RoomRow {
    kind: String,
    person: Option<PersonId>,
    club: RoomId,
    parent: Option<RoomId>,
    language: Option<String>,
    rules: Option<String>,
    pace: Option<i64>,
    threads: Option<i64>,
    quiet: Option<i64>,
    look: Option<String>,
    ladder: Ladder,
    #[sqlx(try_from = "i64")]
    locked: bool,
    #[sqlx(try_from = "i64")]
    barred: bool,
}

impl RoomRow {
    /// A setting that cannot be read follows the operator's default.
    fn into_room(self, id: &RoomId) -> Room {
        let kind = match self.kind.as_str() {
            "channel" => RoomKind::Channel,
            "one_to_one" => RoomKind::OneToOne(self.person),
            "page" => RoomKind::Page,
            _ => RoomKind::Group,
        };
        Room {
            place: Place { id: id.clone(), kind, club: self.club, parent: self.parent },
            overrides: SettingOverrides {
                language: self.language.and_then(|language| language.parse().ok()),
                rules: self.rules.and_then(|rules| rules.parse().ok()),
                pace: self.pace.map(restored_pace),
                threads: self.threads.map(|threads| threads != 0),
                quiet: self.quiet.map(|quiet| quiet != 0),
                look: self.look.and_then(|look| look.parse().ok()),
            },
            ladder: self.ladder,
            is_locked: self.locked,
            is_barred: self.barred,
        }
    }
}

/// A thread is allowed if its channel is.
macro_rules! select_room {
    () => {
        "SELECT room.kind, room.person, room.club, room.parent, room.language, room.rules,
             room.pace, room.threads, room.quiet, room.look,
             COALESCE(ladder, room.club) AS ladder, COALESCE(locked, 0) AS locked,
             CAST(CASE WHEN limited = 1 AND room.allowed = 0 AND COALESCE(parent.allowed, 0) = 0
                 THEN 1 ELSE 0 END AS BIGINT) AS barred
         FROM rooms AS room LEFT JOIN clubs ON clubs.id = room.club
             LEFT JOIN rooms AS parent ON parent.id = room.parent
         WHERE room.id = $1"
    };
}

impl Tx {
    /// Locks a room, and makes it if it is new. A new thread starts with its channel's settings.
    pub async fn lock_room(&mut self, place: &Place) -> Result<Room> {
        let select = with_lock!(self, select_room!(), "FOR UPDATE OF room");
        let row: Option<RoomRow> =
            query_as(select).bind(&place.id).fetch_optional(&mut self.db).await?;
        // A typed message does not say which channel its thread is in, so a later one may add that.
        let is_up_to_date = |room: &Room| {
            room.place.kind == place.kind
                && (place.parent.is_none() || room.place.parent == place.parent)
        };
        match row.map(|row| row.into_room(&place.id)).filter(is_up_to_date) {
            Some(room) => Ok(room),
            None => self.write_room(place).await,
        }
    }

    async fn write_room(&mut self, place: &Place) -> Result<Room> {
        let (kind, person) = match &place.kind {
            RoomKind::Group => ("group", None),
            RoomKind::Channel => ("channel", None),
            RoomKind::OneToOne(person) => ("one_to_one", person.as_ref()),
            RoomKind::Page => ("page", None),
        };
        query(
            "INSERT INTO rooms (id, club, parent, kind, person, language, rules, pace, look, quiet)
             SELECT $1, $2, $3, $4, $5,
                 parent.language, parent.rules, parent.pace, parent.look, parent.quiet
             FROM (SELECT 1) AS one LEFT JOIN rooms AS parent ON parent.id = $3 WHERE true
             ON CONFLICT (id) DO UPDATE SET parent = COALESCE(excluded.parent, rooms.parent),
                 person = COALESCE(excluded.person, rooms.person)",
        )
        .bind(&place.id)
        .bind(&place.club)
        .bind(place.parent.as_ref())
        .bind(kind)
        .bind(person)
        .execute(&mut self.db)
        .await?;
        self.room(&place.id).await?.ok_or_else(|| unreadable("a room that was just made"))
    }

    pub async fn room(&mut self, id: &RoomId) -> Result<Option<Room>> {
        let row: Option<RoomRow> =
            query_as(select_room!()).bind(id).fetch_optional(&mut self.db).await?;
        Ok(row.map(|row| row.into_room(id)))
    }

    pub async fn one_to_one_rooms_of(&mut self, person: &PersonId) -> Result<Vec<RoomId>> {
        let select = query_scalar("SELECT id FROM rooms WHERE person = $1");
        Ok(select.bind(person).fetch_all(&mut self.db).await?)
    }

    /// A person's one-to-one chat, if they have used it and have not blocked the bot since.
    pub async fn private_chat_of(&mut self, person: &PersonId) -> Result<Option<Place>> {
        let select = query_scalar("SELECT id FROM rooms WHERE person = $1 AND has_left = 0");
        let id: Option<RoomId> = select.bind(person).fetch_optional(&mut self.db).await?;
        Ok(id.map(|id| Place::alone(id, RoomKind::OneToOne(Some(person.clone())))))
    }

    pub async fn set_has_left(&mut self, room: &RoomId, has_left: bool) -> Result<()> {
        let set = query("UPDATE rooms SET has_left = $2 WHERE id = $1");
        set.bind(room).bind(i64::from(has_left)).execute(&mut self.db).await?;
        Ok(())
    }

    pub async fn drop_room_if_unused(&mut self, id: &RoomId) -> Result<()> {
        let drop = query(
            "DELETE FROM rooms WHERE id = $1
             AND NOT EXISTS (SELECT 1 FROM followers WHERE room = $1)",
        );
        drop.bind(id).execute(&mut self.db).await?;
        Ok(())
    }

    /// Changes the settings that `overrides` gives, and leaves the rest.
    pub async fn change_settings(
        &mut self,
        room: &RoomId,
        overrides: SettingOverrides,
    ) -> Result<()> {
        query(
            "UPDATE rooms SET language = COALESCE($2, language), rules = COALESCE($3, rules),
                 pace = COALESCE($4, pace), threads = COALESCE($5, threads),
                 look = COALESCE($6, look), quiet = COALESCE($7, quiet)
             WHERE id = $1",
        )
        .bind(room)
        .bind(overrides.language.map(|language| language.key().to_owned()))
        .bind(overrides.rules.map(|rules| rules.to_string()))
        .bind(overrides.pace.map(stored_pace))
        .bind(overrides.threads.map(i64::from))
        .bind(overrides.look.map(|look| look.to_string()))
        .bind(overrides.quiet.map(i64::from))
        .execute(&mut self.db)
        .await?;
        Ok(())
    }
}
