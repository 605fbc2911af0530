//! The two columns that say whose a picture, a file or an opened record is.

use crate::domain::PersonId;

pub fn columns(owners: &[PersonId]) -> [Option<String>; 2] {
    [0, 1].map(|index| owners.get(index).map(PersonId::to_string))
}
