//! Who is who: linked identities, and those who take no challenges.

use sqlx::{query, query_as};

use crate::domain::PersonId;
use crate::store::db::error::unreadable;
use crate::store::{Result, Tx};

/// One human being.
#[derive(Clone, Debug)]
pub struct Member {
    /// The identity that their standings are kept under.
    pub id: PersonId,
    /// That one, and the one that is linked to it if there is one.
    pub identities: Vec<PersonId>,
    pub refuses_challenges: bool,
}

impl Member {
    pub fn is_linked(&self) -> bool {
        self.identities.len() > 1
    }

    /// For `IN ($1, $2)`.
    pub fn pair(&self) -> [String; 2] {
        [0, 1].map(|index| self.identities.get(index).unwrap_or(&self.id).to_string())
    }
}

impl Tx {
    pub async fn member(&mut self, person: &PersonId) -> Result<Member> {
        let rows: Vec<(String, String, i64)> = query_as(
            "SELECT id, member, refuses FROM people
             WHERE member = (SELECT member FROM people WHERE id = $1) ORDER BY id",
        )
        .bind(person.to_string())
        .fetch_all(&mut self.db)
        .await?;
        let Some((_, id, _)) = rows.first() else {
            return Ok(Member {
                id: person.clone(),
                identities: vec![person.clone()],
                refuses_challenges: false,
            });
        };
        Ok(Member {
            id: id.parse().map_err(unreadable)?,
            identities: rows
                .iter()
                .map(|(id, ..)| id.parse().map_err(unreadable))
                .collect::<Result<_>>()?,
            refuses_challenges: rows.iter().any(|&(.., refuses)| refuses != 0),
        })
    }

    pub async fn refuse_challenges(&mut self, member: &Member, refuses: bool) -> Result<()> {
        for person in &member.identities {
            self.write_person(person, &member.id, refuses).await?;
        }
        Ok(())
    }

    pub async fn write_person(
        &mut self,
        person: &PersonId,
        member: &PersonId,
        refuses: bool,
    ) -> Result<()> {
        query(
            "INSERT INTO people (id, member, refuses) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET member = $2, refuses = $3",
        )
        .bind(person.to_string())
        .bind(member.to_string())
        .bind(i64::from(refuses))
        .execute(&mut self.db)
        .await?;
        Ok(())
    }
}
