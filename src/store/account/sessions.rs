//! Browsers that are signed in as a person from a chat, and the one-use links that sign them in.

use std::time::Duration;

use sha2::{Digest, Sha256};
use sqlx::{query, query_as};

use crate::domain::{Moment, Person, PersonId};
use crate::store::{Result, Tx, new_secret};

const LINK_LIFE: Duration = Duration::from_mins(10);
const SESSION_LIFE: Duration = Duration::from_hours(365 * 24);
/// Of each kind, for one person. The oldest makes way.
const MOST_KEPT: i64 = 20;

impl Tx {
    pub async fn new_sign_in_link(&mut self, person: &Person, now: Moment) -> Result<String> {
        self.add_session(person, true, now + LINK_LIFE).await
    }

    /// Spends a link, and gives the secret of a new session. `None` if it is spent or has expired.
    pub async fn sign_in(&mut self, link: &str, now: Moment) -> Result<Option<(Person, String)>> {
        let spend = query_as(
            "DELETE FROM sessions WHERE hash = $1 AND is_link = 1 AND expires > $2
             RETURNING person, name",
        );
        let spent = spend.bind(hash(link)).bind(now).fetch_all(&mut self.db).await?.pop();
        let Some((id, name)) = spent else { return Ok(None) };
        let person = Person { id, name };
        let secret = self.add_session(&person, false, now + SESSION_LIFE).await?;
        Ok(Some((person, secret)))
    }

    pub async fn signed_in(&mut self, secret: &str, now: Moment) -> Result<Option<Person>> {
        let select = query_as(
            "SELECT person, name FROM sessions WHERE hash = $1 AND is_link = 0 AND expires > $2",
        );
        let found = select.bind(hash(secret)).bind(now).fetch_optional(&mut self.db).await?;
        Ok(found.map(|(id, name)| Person { id, name }))
    }

    pub async fn sign_out(&mut self, secret: &str) -> Result<()> {
        query("DELETE FROM sessions WHERE hash = $1")
            .bind(hash(secret))
            .execute(&mut self.db)
            .await?;
        Ok(())
    }

    /// Their links to single seats end too, since a lost phone has those as well.
    pub async fn sign_out_everywhere(&mut self, person: &PersonId) -> Result<()> {
        for delete in [
            "DELETE FROM sessions WHERE person = $1",
            "DELETE FROM passes WHERE person = $1",
            "DELETE FROM held_seats WHERE person = $1",
        ] {
            query(delete).bind(person).execute(&mut self.db).await?;
        }
        Ok(())
    }

    async fn add_session(
        &mut self,
        person: &Person,
        is_link: bool,
        expires: Moment,
    ) -> Result<String> {
        query(
            "DELETE FROM sessions WHERE person = $1 AND is_link = $2 AND hash NOT IN (
                 SELECT hash FROM sessions WHERE person = $1 AND is_link = $2
                 ORDER BY expires DESC LIMIT $3)",
        )
        .bind(&person.id)
        .bind(i64::from(is_link))
        .bind(MOST_KEPT - 1)
        .execute(&mut self.db)
        .await?;
        let secret = new_secret();
        query("INSERT INTO sessions (hash, person, name, is_link, expires) VALUES ($1, $2, $3, $4, $5)")
            .bind(hash(&secret))
            .bind(&person.id)
            .bind(&person.name)
            .bind(i64::from(is_link))
            .bind(expires)
            .execute(&mut self.db)
            .await?;
        Ok(secret)
    }
}

fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
