//! Why a table refused an action, or a move or a record could not be read. The library explains its
//! errors in English already, so the Thai file is the longer.

pub mod english;
pub mod thai;
