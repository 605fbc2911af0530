//! Who is who, and erasing a person.

pub mod erasure;
pub mod members;
pub mod personal_data;
pub mod unowned;
