//! Codes, and what each is for.

use sqlx::{query, query_scalar};

use crate::domain::{Code, CodePurpose, Moment};
use crate::store::format::Stored;
use crate::store::{Result, Tx};

impl Tx {
    /// Asking again renews the same code, so that nobody can make guessing easier by making many.
    pub async fn code_for(&mut self, purpose: &CodePurpose, now: Moment) -> Result<Code> {
        let renewed: Option<String> = query_scalar(
            "UPDATE codes SET expires = $3 WHERE purpose = $1 AND expires > $2 RETURNING code",
        )
        .bind(purpose.to_json()?)
        .bind(now)
        .bind(now + purpose.lifetime())
        .fetch_optional(&mut self.db)
        .await?;
        match renewed.as_deref().and_then(Code::parse) {
            Some(code) => Ok(code),
            None => self.new_code(purpose, now).await,
        }
    }

    pub async fn new_code(&mut self, purpose: &CodePurpose, now: Moment) -> Result<Code> {
        loop {
            let code = Code::from_bits(rand::random(), purpose.letters());
            let made = query(
                "INSERT INTO codes (code, purpose, expires, person) VALUES ($1, $2, $3, $4)
                 ON CONFLICT DO NOTHING",
            )
            .bind(code.to_string())
            .bind(purpose.to_json()?)
            .bind(now + purpose.lifetime())
            .bind(purpose.owner())
            .execute(&mut self.db)
            .await?;
            if made.rows_affected() == 1 {
                return Ok(code);
            }
        }
    }

    /// What a code is for, unless it has expired. The code is locked, so that it is used only once.
    pub async fn lock_code(&mut self, code: &Code, now: Moment) -> Result<Option<CodePurpose>> {
        let stored: Option<String> = query_scalar(
            "UPDATE codes SET expires = expires WHERE code = $1 AND expires > $2 RETURNING purpose",
        )
        .bind(code.to_string())
        .bind(now)
        .fetch_optional(&mut self.db)
        .await?;
        stored.map(|stored| CodePurpose::from_json(&stored)).transpose()
    }

    pub async fn spend_code(&mut self, code: &Code) -> Result<()> {
        query("DELETE FROM codes WHERE code = $1")
            .bind(code.to_string())
            .execute(&mut self.db)
            .await?;
        Ok(())
    }

    pub async fn live_code(&mut self, purpose: &CodePurpose, now: Moment) -> Result<Option<Code>> {
        let found = query_scalar("SELECT code FROM codes WHERE purpose = $1 AND expires > $2");
        let code: Option<String> =
            found.bind(purpose.to_json()?).bind(now).fetch_optional(&mut self.db).await?;
        Ok(code.as_deref().and_then(Code::parse))
    }
}
