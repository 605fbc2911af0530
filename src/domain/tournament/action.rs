//! What can happen to a tournament, the events that follow, and why it may refuse.

use super::{Entrant, EntrantId, GameNumber, Regulations, Verdict};
use crate::domain::{Outage, Person, PersonId, TableId};

/// Whoever asks for one has checked that its sender may. Rounds count from 0.
#[derive(Clone, Debug)]
pub enum Action {
    Amend(Regulations),
    Enter(Entrant),
    Withdraw(EntrantId),
    AskForBye {
        entrant: EntrantId,
        round: usize,
        is_wanted: bool,
    },
    Forbid {
        pair: [EntrantId; 2],
        is_forbidden: bool,
    },
    Start,
    /// A player in a league could begin their game now.
    Ready(EntrantId),
    /// A game has been given its table.
    Seat(GameNumber, TableId),
    /// Gives a game its result, or corrects it.
    Score(GameNumber, Verdict),
    /// Its timer is due. This may pair a round, which is too slow for a transaction.
    Wake(Vec<Outage>),
    /// Ends it as it stands.
    Close,
    Erase {
        person: PersonId,
        placeholder: Person,
    },
}

/// What its rooms must be told. The details are read from the tournament when they are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Announced,
    Amended,
    EntriesChanged,
    /// It could not start at its time.
    Postponed,
    Paired(usize),
    /// One player in a league is ready, and waits for the other.
    Ready(GameNumber),
    /// A game begins later than its round: in a league, or to break a tie.
    Called(GameNumber),
    DeadlineNear(usize),
    Corrected(GameNumber),
    RoundEnded(usize),
    /// It ends early, since no further round can be paired.
    OutOfPairings,
    Finished,
    Cancelled,
    /// These two answer someone in one room.
    ShowAgain,
    FilesAsked,
}

/// Why a tournament did not do what was asked. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NotStarted,
    AlreadyStarted,
    NeedsClock,
    /// With the most players that the format takes.
    Full(usize),
    TooFewPlayers,
    AlreadyEntered,
    NameTaken,
    NotEntered,
    GuestsNeedRealBoards,
    NoLateEntry,
    /// Byes and forbidden pairs.
    SwissOnly,
    NoSuchRound,
    SamePlayer,
    NotLeague,
    NoGame,
    AlreadyReady,
    AlreadyScored,
    /// A knockout has gone on from the result.
    TooLateToCorrect,
}
