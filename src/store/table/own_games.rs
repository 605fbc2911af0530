//! The games and clubs of whoever is at a browser.

use sqlx::{FromRow, query_as, query_scalar};

use crate::domain::{PersonId, RoomId, TableId};
use crate::store::{Result, Tx};

#[derive(FromRow, PartialEq, Eq)]
pub struct OwnResult {
    /// It goes up in the order in which games ended.
    pub id: i64,
    pub table_id: TableId,
    pub person: PersonId,
}

impl Tx {
    /// The live tables of a person, and those at which they hold someone's seat. Each comes with
    /// who they are there.
    pub async fn own_live_seats(&mut self, person: &PersonId) -> Result<Vec<(TableId, PersonId)>> {
        let select = query_as(
            "SELECT id, first_person FROM tables
             WHERE first_person = $1 AND status IN ('challenge', 'playing')
             UNION ALL SELECT id, second_person FROM tables
             WHERE second_person = $1 AND status IN ('challenge', 'playing')
             UNION ALL SELECT id, person FROM held_seats JOIN tables ON id = table_id
             WHERE browser = $1 AND status IN ('challenge', 'playing')",
        );
        Ok(select.bind(person).fetch_all(&mut self.db).await?)
    }

    /// The same for finished games: the latest few of each kind, up to the result `from`.
    pub async fn own_results(
        &mut self,
        person: &PersonId,
        from: i64,
        most: usize,
    ) -> Result<Vec<OwnResult>> {
        // `|| ''` makes SQLite look a held seat up by its game, and not among all its player's.
        let select = query_as(
            "SELECT * FROM (
                 SELECT id, table_id, person FROM results
                 WHERE person = $1 AND table_id IS NOT NULL AND id <= $2 ORDER BY id DESC LIMIT $3
             ) AS played UNION ALL SELECT * FROM (
                 SELECT id, held.table_id, held.person FROM held_seats AS held
                 JOIN results ON game = held.table_id AND results.person || '' = held.person
                 WHERE browser = $1 AND id <= $2 ORDER BY id DESC LIMIT $3
             ) AS held",
        );
        Ok(select.bind(person).bind(from).bind(most as i64).fetch_all(&mut self.db).await?)
    }

    /// The clubs in which a person has finished a game, the latest first. A one-to-one chat is one.
    pub async fn clubs_played_in(&mut self, person: &PersonId, most: usize) -> Result<Vec<RoomId>> {
        let select = query_scalar(
            "SELECT club FROM results WHERE person = $1 GROUP BY club ORDER BY MAX(id) DESC LIMIT $2",
        );
        Ok(select.bind(person).bind(most as i64).fetch_all(&mut self.db).await?)
    }
}
