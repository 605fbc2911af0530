//! The private keys that let a browser take a seat, and the seats that browsers have taken.

use sqlx::{query, query_scalar};

use crate::domain::{PersonId, TableId};
use crate::store::db::error::unreadable;
use crate::store::{Result, Tx};

/// Whom a seat token is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatTokenOwner {
    /// Whoever accepts the challenge.
    Invited,
    Player(PersonId),
}

/// 128 random bits, fit for an address.
pub fn new_secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}

impl Tx {
    /// The same token every time that it is asked for.
    pub async fn seat_token(&mut self, table: TableId, owner: &SeatTokenOwner) -> Result<String> {
        let token = query_scalar(
            "INSERT INTO passes (secret, table_id, person) VALUES ($1, $2, $3)
             ON CONFLICT (table_id, person) DO UPDATE SET person = $3 RETURNING secret",
        );
        let person = if let SeatTokenOwner::Player(person) = owner {
            person.to_string()
        } else {
            String::new()
        };
        Ok(token.bind(new_secret()).bind(table).bind(person).fetch_one(&mut self.db).await?)
    }

    pub async fn seat_token_owner(
        &mut self,
        table: TableId,
        secret: &str,
    ) -> Result<Option<SeatTokenOwner>> {
        let person: Option<String> =
            query_scalar("SELECT person FROM passes WHERE secret = $1 AND table_id = $2")
                .bind(secret)
                .bind(table)
                .fetch_optional(&mut self.db)
                .await?;
        let owner = |person: String| {
            if person.is_empty() {
                Ok(SeatTokenOwner::Invited)
            } else {
                person.parse().map(SeatTokenOwner::Player)
            }
        };
        person.map(owner).transpose().map_err(unreadable)
    }

    pub async fn hold_seat(
        &mut self,
        browser: &PersonId,
        table: TableId,
        person: &PersonId,
    ) -> Result<()> {
        let hold = query(
            "INSERT INTO held_seats (browser, table_id, person) VALUES ($1, $2, $3)
             ON CONFLICT (browser, table_id) DO UPDATE SET person = $3",
        );
        hold.bind(browser).bind(table).bind(person).execute(&mut self.db).await?;
        Ok(())
    }

    /// The player whose seat at a table a browser holds.
    pub async fn held_seat(
        &mut self,
        browser: &PersonId,
        table: TableId,
    ) -> Result<Option<PersonId>> {
        let select =
            query_scalar("SELECT person FROM held_seats WHERE browser = $1 AND table_id = $2");
        Ok(select.bind(browser).bind(table).fetch_optional(&mut self.db).await?)
    }
}
