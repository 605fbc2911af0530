//! Who is who, and erasing a person.

pub mod erase_by_name;
pub mod erasure;
pub mod members;
pub mod personal_data;
mod sessions;
