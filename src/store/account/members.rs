//! Who is who: linked identities, and those who take no challenges.

use crate::domain::PersonId;
use crate::store::db::error::unreadable;
use crate::store::db::sql::{query, query_as};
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
        .fetch_all(&mut self.0)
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

    /// Makes one member of two, neither of whom is linked. The caller has locked the ratings.
    pub async fn link(&mut self, first: &Member, second: &Member) -> Result<()> {
        let refuses = first.refuses_challenges || second.refuses_challenges;
        self.write_person(&first.id, &first.id, refuses).await?;
        self.write_person(&second.id, &first.id, refuses).await?;
        self.regroup(&first.id, &second.id, &first.id).await
    }

    pub async fn unlink(&mut self, member: &Member) -> Result<()> {
        self.lock_ratings().await?;
        for other in member.identities.iter().filter(|&other| *other != member.id) {
            self.write_person(other, other, member.refuses_challenges).await?;
            self.regroup(&member.id, other, other).await?;
        }
        Ok(())
    }

    /// Puts the ladders right once `second` belongs to `owner`. Only one on which both identities
    /// have played needs playing through again, unless a batch job may be reading it.
    async fn regroup(
        &mut self,
        first: &PersonId,
        second: &PersonId,
        owner: &PersonId,
    ) -> Result<()> {
        let shared = self.ladders_of(first).await?;
        for ladder in self.ladders_of(second).await? {
            if shared.contains(&ladder) || self.has_batch_jobs().await? {
                self.rebuild(&ladder).await?;
            } else {
                query("UPDATE standings SET member = $4 WHERE ladder = $1 AND member IN ($2, $3)")
                    .bind(&ladder.0)
                    .bind(first.to_string())
                    .bind(second.to_string())
                    .bind(owner.to_string())
                    .execute(&mut self.0)
                    .await?;
            }
        }
        Ok(())
    }

    async fn write_person(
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
        .execute(&mut self.0)
        .await?;
        Ok(())
    }
}
