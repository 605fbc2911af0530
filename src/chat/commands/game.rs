//! Commands for playing at a table.

use super::TableNumber;
use crate::chat::Verb;
use crate::domain::table::{PlayerAction, Proposal};
use crate::rules::{Side, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameCommand {
    Act(TableNumber, PlayerAction),
    /// Chooses a piece from a list, and gets a button for each of its moves.
    Pick(TableNumber, SquareTap),
    /// A tap on the picture of the board.
    Touch(TableNumber, SquareTap),
    /// The shared board again, or a look from one side.
    Board(TableNumber, Option<Side>),
    /// Private links to move from the web page.
    Page,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareTap {
    pub square: Square,
    /// The side at the bottom, if the board was turned.
    pub bottom: Option<Side>,
}

/// The verb that asks for an action.
pub fn verb_of(action: &PlayerAction) -> Verb {
    match action {
        PlayerAction::Accept(_) => Verb::Accept,
        PlayerAction::Decline(_) => Verb::Decline,
        PlayerAction::Cancel => Verb::Cancel,
        PlayerAction::Join => Verb::Join,
        PlayerAction::SwitchRules => Verb::Switch,
        PlayerAction::Repeat(..) => Verb::Challenge,
        PlayerAction::Move(_) => Verb::Move,
        PlayerAction::Touch(_) => Verb::Touch,
        PlayerAction::Resign => Verb::Resign,
        PlayerAction::Confirm => Verb::Confirm,
        PlayerAction::Propose(Proposal::Draw) => Verb::Draw,
        PlayerAction::Propose(Proposal::Undo) => Verb::Undo,
        PlayerAction::Propose(Proposal::Pause) => Verb::Pause,
        PlayerAction::Resume => Verb::Resume,
        PlayerAction::Claim => Verb::Claim,
        PlayerAction::Count => Verb::Count,
        PlayerAction::Uncount => Verb::Uncount,
    }
}
