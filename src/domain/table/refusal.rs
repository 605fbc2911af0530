//! Why a table refuses an action.

use crate::notation::{FenError, MoveError};
use crate::rules::CountError;

/// Why a table did not do what was asked. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotYourTable,
    StaleButton,
    Over,
    NotStarted,
    AlreadyStarted,
    ChallengeClosed,
    AlreadyChallenged,
    NotInvited,
    OwnChallenge,
    NotChallenger,
    BadFen(FenError),
    FenIsOver,
    FenCannotMate,
    NotYourTurn,
    /// The assistant moved first.
    TooLate,
    /// The assistant moved, and the board that followed had not reached the player.
    Unseen,
    /// It was delivered late, and had been written for an earlier position.
    Delayed,
    Move(MoveError),
    NothingPicked,
    NothingToAnswer,
    AlreadyOffered,
    /// The opponent has asked for the same thing first.
    OfferIsWaiting,
    NothingToUndo,
    AlreadyPaused,
    /// It allows no undo or pause.
    TournamentGame,
    NotPaused,
    CannotClaim,
    OpponentIsBack,
    Count(CountError),
    NotYourCount,
}
