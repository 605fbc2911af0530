//! Opening the database, its connections, and backups.

mod backfill;
pub mod backup;
pub mod backup_folder;
mod columns;
pub mod connection;
pub mod database;
pub mod error;
pub mod files;
pub mod open;
pub mod writer;
