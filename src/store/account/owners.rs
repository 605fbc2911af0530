//! The two columns that say whose a picture, a file or an opened record is.

use crate::domain::PersonId;
use crate::store::db::sql::query;
use crate::store::{Result, Tx};

pub fn columns(owners: &[PersonId]) -> [Option<String>; 2] {
    [0, 1].map(|index| owners.get(index).map(PersonId::to_string))
}

impl Tx {
    /// Deletes a few hundred of a person's, and says whether there were any.
    pub async fn delete_some_owned_by(&mut self, person: &PersonId) -> Result<bool> {
        let mut deleted = 0;
        for delete in [
            "DELETE FROM exhibits WHERE id IN (SELECT id FROM exhibits WHERE first_person = $1 OR second_person = $1 LIMIT 250)",
            "DELETE FROM studies WHERE id IN (SELECT id FROM studies WHERE first_person = $1 OR second_person = $1 LIMIT 50)",
        ] {
            deleted += query(delete).bind(person.to_string()).execute(&mut self.0).await?;
        }
        Ok(deleted > 0)
    }
}
