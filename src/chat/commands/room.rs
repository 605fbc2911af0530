//! Commands for the room itself.

use super::TableNumber;
use crate::chat::SettingOverrides;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomCommand {
    Tables,
    Watch(u32),
    Unwatch(TableNumber),
    Settings(SettingOverrides),
    Rules(Option<Rules>),
    Help,
}
