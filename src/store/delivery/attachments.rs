//! Pictures and files that have a public address.

use sqlx::{FromRow, query, query_as};

use crate::chat::Attachment;
use crate::domain::{Moment, PersonId};
use crate::store::format::Stored;
use crate::store::{Result, Tx};

pub struct PublishedAttachment {
    pub key: String,
    pub attachment: Attachment,
    pub owners: Vec<PersonId>,
    /// For a row that stands for all the boards of a game: what their addresses are signed with.
    pub secret: Option<String>,
}

impl PublishedAttachment {
    /// Its key is a hash of what it shows and whose it is, so namesakes never share a row.
    pub fn new(
        attachment: Attachment,
        owners: &[PersonId],
        hash: impl FnOnce(&str) -> String,
    ) -> Self {
        let ids: Vec<String> = owners.iter().map(PersonId::to_string).collect();
        Self {
            key: hash(&serde_json::json!([attachment.to_format(), ids]).to_string()),
            attachment,
            owners: owners.to_vec(),
            secret: None,
        }
    }
}

#[derive(FromRow)]
struct AttachmentRow {
    exhibit: String,
    secret: Option<String>,
}

impl Tx {
    /// What a key shows never changes.
    pub async fn publish(&mut self, published: &PublishedAttachment, now: Moment) -> Result<()> {
        query(
            "INSERT INTO exhibits (id, made, exhibit, first_person, second_person, secret)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        )
        .bind(&published.key)
        .bind(now)
        .bind(published.attachment.to_json()?)
        .bind(published.owners.first())
        .bind(published.owners.get(1))
        .bind(published.secret.clone())
        .execute(&mut self.db)
        .await?;
        for person in published.owners.iter().skip(2) {
            query("INSERT INTO pictured_people (exhibit, person) VALUES ($1, $2) ON CONFLICT DO NOTHING")
                .bind(&published.key)
                .bind(person)
                .execute(&mut self.db)
                .await?;
        }
        Ok(())
    }

    pub async fn is_published(&mut self, key: &str) -> Result<bool> {
        let found = query("SELECT 1 FROM exhibits WHERE id = $1");
        Ok(found.bind(key).fetch_optional(&mut self.db).await?.is_some())
    }

    /// With its secret, if it has one.
    pub async fn attachment(&mut self, key: &str) -> Result<Option<(Attachment, Option<String>)>> {
        let select = query_as("SELECT exhibit, secret FROM exhibits WHERE id = $1");
        let row: Option<AttachmentRow> = select.bind(key).fetch_optional(&mut self.db).await?;
        row.map(|row| Ok((Attachment::from_json(&row.exhibit)?, row.secret))).transpose()
    }
}
