//! Who is who: linked identities, and what each person has chosen for themselves.

use sqlx::{FromRow, query, query_as};

use crate::domain::PersonId;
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

    /// Both identities, or the only one twice, for a query with `IN ($1, $2)`.
    pub fn pair(&self) -> [&PersonId; 2] {
        [0, 1].map(|index| self.identities.get(index).unwrap_or(&self.id))
    }
}

#[derive(FromRow)]
struct PersonRow {
    id: PersonId,
    member: PersonId,
    #[sqlx(try_from = "i64")]
    refuses: bool,
}

impl Tx {
    pub async fn member(&mut self, person: &PersonId) -> Result<Member> {
        let rows: Vec<PersonRow> = query_as(
            "SELECT id, member, refuses FROM people
             WHERE member = (SELECT member FROM people WHERE id = $1) ORDER BY id",
        )
        .bind(person)
        .fetch_all(&mut self.db)
        .await?;
        // Only those who have linked, or refuse challenges, have a row.
        let Some(first) = rows.first() else {
            return Ok(Member {
                id: person.clone(),
                identities: vec![person.clone()],
                refuses_challenges: false,
            });
        };
        Ok(Member {
            id: first.member.clone(),
            identities: rows.iter().map(|row| row.id.clone()).collect(),
            refuses_challenges: rows.iter().any(|row| row.refuses),
        })
    }

    pub async fn refuse_challenges(&mut self, member: &Member, refuses: bool) -> Result<()> {
        for person in &member.identities {
            self.write_person(person, &member.id, refuses).await?;
        }
        Ok(())
    }

    /// Whether a person wants a shared board turned to their side when they have Black.
    pub async fn turns_board(&mut self, person: &PersonId) -> Result<bool> {
        let found = query("SELECT 1 FROM turned_boards WHERE person = $1");
        Ok(found.bind(person).fetch_optional(&mut self.db).await?.is_some())
    }

    pub async fn set_turns_board(&mut self, person: &PersonId, turns: bool) -> Result<()> {
        let set = query(if turns {
            "INSERT INTO turned_boards (person) VALUES ($1) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM turned_boards WHERE person = $1"
        });
        set.bind(person).execute(&mut self.db).await?;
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
        .bind(person)
        .bind(member)
        .bind(i64::from(refuses))
        .execute(&mut self.db)
        .await?;
        Ok(())
    }
}
