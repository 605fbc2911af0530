//! Clubs: their organisers, what those have ruled, and which clubs share a ladder.

use sqlx::{query, query_scalar};

use crate::domain::{PersonId, Place, RoomId};
use crate::store::db::error::unreadable;
use crate::store::{Result, Tx, new_secret};

/// Names a table of ratings: a lone club's id, or a random one for clubs that have joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder(pub String);

impl Ladder {
    pub fn alone(club: &RoomId) -> Self {
        Self(club.to_string())
    }

    pub fn new_shared() -> Self {
        Self(new_secret())
    }
}

impl Tx {
    /// A club that has opened no table may have no row yet, and a ladder is rebuilt from those rows.
    pub async fn ensure_club(&mut self, club: &RoomId) -> Result<()> {
        let make =
            query("INSERT INTO clubs (id, last_number) VALUES ($1, 0) ON CONFLICT DO NOTHING");
        make.bind(club).execute(&mut self.db).await?;
        Ok(())
    }

    pub async fn next_number(&mut self, club: &RoomId, at_least: u32) -> Result<u32> {
        let number: i64 = query_scalar(
            "INSERT INTO clubs (id, last_number) VALUES ($1, $2)
             ON CONFLICT (id) DO UPDATE SET last_number =
                 CASE WHEN clubs.last_number < $2 THEN $2 ELSE clubs.last_number + 1 END
             RETURNING last_number",
        )
        .bind(club)
        .bind(i64::from(at_least))
        .fetch_one(&mut self.db)
        .await?;
        number.try_into().map_err(unreadable)
    }

    pub async fn is_organiser(&mut self, club: &RoomId, person: &PersonId) -> Result<bool> {
        let found = query("SELECT 1 FROM organisers WHERE club = $1 AND person = $2");
        Ok(found.bind(club).bind(person).fetch_optional(&mut self.db).await?.is_some())
    }

    pub async fn appoint(
        &mut self,
        club: &RoomId,
        person: &PersonId,
        replaces_others: bool,
    ) -> Result<()> {
        if replaces_others {
            query("DELETE FROM organisers WHERE club = $1")
                .bind(club)
                .execute(&mut self.db)
                .await?;
        }
        let appoint =
            query("INSERT INTO organisers (club, person) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        appoint.bind(club).bind(person).execute(&mut self.db).await?;
        Ok(())
    }

    pub async fn lock_settings(&mut self, club: &RoomId, is_locked: bool) -> Result<()> {
        query(
            "INSERT INTO clubs (id, last_number, locked) VALUES ($1, 0, $2)
             ON CONFLICT (id) DO UPDATE SET locked = $2",
        )
        .bind(club)
        .bind(i64::from(is_locked))
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// Limits a club to its allowed rooms, and says whether this is one. `None` lifts the limit.
    pub async fn allow_room(&mut self, place: &Place, is_allowed: Option<bool>) -> Result<()> {
        let change = match is_allowed {
            Some(is_allowed) => query("UPDATE rooms SET allowed = $2 WHERE id = $1")
                .bind(place.parent.as_ref().unwrap_or(&place.id).to_string())
                .bind(i64::from(is_allowed)),
            None => query("UPDATE rooms SET allowed = 0 WHERE club = $1 AND allowed = 1")
                .bind(&place.club),
        };
        change.execute(&mut self.db).await?;
        query(
            "INSERT INTO clubs (id, last_number, limited) VALUES ($1, 0, $2)
             ON CONFLICT (id) DO UPDATE SET limited = $2",
        )
        .bind(&place.club)
        .bind(i64::from(is_allowed.is_some()))
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// How many rooms a club is limited to, if it is.
    pub async fn allowed_rooms(&mut self, club: &RoomId) -> Result<Option<usize>> {
        let count: Option<i64> = query_scalar(
            "SELECT (SELECT COUNT(*) FROM rooms WHERE club = $1 AND allowed = 1)
             FROM clubs WHERE id = $1 AND limited = 1",
        )
        .bind(club)
        .fetch_optional(&mut self.db)
        .await?;
        Ok(count.map(|count| count as usize))
    }

    pub async fn ladder_of(&mut self, club: &RoomId) -> Result<Ladder> {
        let joined = query_scalar("SELECT ladder FROM clubs WHERE id = $1 AND ladder IS NOT NULL");
        let joined = joined.bind(club).fetch_optional(&mut self.db).await?;
        Ok(joined.unwrap_or_else(|| Ladder::alone(club)))
    }

    pub async fn count_clubs(&mut self, ladder: &Ladder) -> Result<usize> {
        let count = query_scalar("SELECT COUNT(*) FROM clubs WHERE ladder = $1");
        let count: i64 = count.bind(ladder).fetch_one(&mut self.db).await?;
        Ok(count.max(1) as usize)
    }

    /// Moves a club, and any that share its ladder, to another ladder.
    pub async fn move_to_ladder(
        &mut self,
        club: &RoomId,
        from: &Ladder,
        to: &Ladder,
    ) -> Result<()> {
        self.ensure_club(club).await?;
        let join = query("UPDATE clubs SET ladder = $2 WHERE id = $1 OR ladder = $1");
        join.bind(from).bind(to).execute(&mut self.db).await?;
        Ok(())
    }

    /// Gives a club a ladder of its own again.
    pub async fn leave_ladder(&mut self, club: &RoomId) -> Result<()> {
        let leave = query("UPDATE clubs SET ladder = NULL WHERE id = $1");
        leave.bind(club).execute(&mut self.db).await?;
        Ok(())
    }
}
