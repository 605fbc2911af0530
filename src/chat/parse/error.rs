//! Why words that were meant for the bot make no command.

use crate::chat::Verb;
use crate::rules::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    Unknown,
    /// The words after this verb are not its options.
    Options(Verb),
    Pace,
    /// A game clock that is too short or too long.
    GameClock,
    Level,
    Rounds,
    RoundDays,
    StartTime,
    TieBreaks,
    TimeOfDay,
    MateLength,
    Pieces,
    Lesson,
    /// A position in words.
    Position,
    SquareTwice(Square),
    VotePace,
    /// A mention that is of no player.
    Player,
    SeveralOpponents,
    OtherBot,
    HiddenOpponent,
    TooLong,
    RecordTooLarge,
    NoDownload,
    TooFast,
}
