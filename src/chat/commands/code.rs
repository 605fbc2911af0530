//! Commands that give out a code for a game, or use a code of any kind.

use super::TableNumber;
use crate::chat::GameOptions;
use crate::domain::Code;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeCommand {
    /// A challenge for whoever is given its code.
    Invite(GameOptions),
    /// A code to watch a table, or to accept it while it is a challenge.
    Share(TableNumber),
    Join(Code),
}
