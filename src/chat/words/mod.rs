//! Everything that the bot says. Each language matches on every phrase, so none can be missing.

mod club;
mod english;
mod thai;

use std::fmt;
use std::str::FromStr;

pub use club::ClubPhrase;

use super::{Field, ParseError, Verb};
use crate::domain::table::{Closed, Outcome, Proposal, Refusal};
use crate::domain::{Pace, Player, PrivateAnswers};
use crate::engine::{Level, Mistake};
use crate::notation::{self, RecordError};
use crate::render::{Look, PrimerPanel};
use crate::rules::{BySide, Count, Ending, Move, Position, Role, Rules, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Thai,
    English,
}

type Names = BySide<String>;

#[derive(Clone, Copy, Debug)]
pub enum Phrase<'a> {
    // Names of things.
    OwnName,
    Side(Side),
    RandomSide,
    Rules(Rules),
    Table(u32),
    Computer(Level),
    Duration(Pace),
    PerMove(Pace),
    Threads(bool),
    Look(Look),
    MoveNumber(usize),
    Pairing(&'a Names),

    // A challenge. `Challenges` is followed by the invited person.
    Challenges(&'a str),
    ChallengesAnyone(&'a str),
    RulesInBrief(Rules),
    PaceInBrief(Pace),
    TakesSide(&'a str, Option<Side>),
    Casual,
    FromSetPosition,
    ChallengeClosed(Closed, &'a str),

    // A game. `TurnOf` and `Offers` are followed by the player who must answer.
    Begins(&'a Names),
    InThread,
    Moved(&'a str, &'a str),
    Assisted(&'a str, &'a str),
    TurnOf,
    Offers(&'a str, Proposal),
    OfferDeclined,
    OfferWithdrawn,
    UndoWouldUnrate,
    Undone,
    Paused,
    PausedAsIdle,
    Resumed,
    TimeGivenBack,
    ClockWaits(&'a str),
    ClockStarts(&'a str),
    MayClaim(&'a str),
    MayClaimOverdue(&'a str),
    CountExplained(Count),
    CountStopped,
    Result(Outcome, &'a Names),
    AssistedTally(&'a [(&'a str, usize)]),

    // On the picture.
    Counting(Count),
    IsPaused,
    IsAssisted,
    PrimerPanel(PrimerPanel),
    Score(Outcome),

    // Buttons and slash commands.
    Label(Verb),
    Purpose(Verb),
    FieldName(Field),
    FieldPurpose(Field),
    SwitchTo(Rules),
    Agree(Proposal),
    Disagree,
    PlayOn,
    SeenBy(Side),
    LookAt(u32),
    PickAPiece(Side),
    PickASquare,
    Destination(Square, Option<Role>),

    // Answers.
    Done,
    Greeting,
    Help,
    RulesInFull(Rules),
    SettingsHeading,
    NoTables,
    AndMore(usize),
    RecordOf(u32),
    ConfirmResignation(u32),
    NotResigned,
    WhichTable(u32),
    Unwatched(u32),

    // Stepping through a record.
    GameOf(usize, usize),
    ToMove(Side),
    ToStart,
    Back(usize),
    Forward(usize),
    ToEnd,
    NextGame,
    /// With its place in a file of several games.
    BadRecord(Option<usize>, &'a RecordError),
    MoreBadRecords(usize),
    OnlyFirstGames(usize),
    NoRecord,

    // Hints and reviews.
    Thinking,
    Hint(&'a str),
    ReviewOf(&'a Names),
    ChancesOf(Side),
    MoveAxis,
    TurningPoints(usize),
    Mistake(Mistake),
    Better(&'a str),

    // The web page. `Page` is the rest of its words, a `name = words` to a line.
    WatchLive,
    PrivateLinks,
    AskInPrivate(PrivateAnswers),
    NoPage,
    NoLiveGame,
    Invites(&'a str),
    Piece(Side, Role),
    Page,

    // In a terminal.
    ConsoleHowTo,
    /// With the number of plies that the record goes on for.
    EndedByRules(Ending, usize),

    // Refusals.
    Refusal(&'a Refusal),
    Either(&'a str),
    Instead(&'a str),
    HowToGetRules(Rules),
    ParseError(ParseError),
    NoSuchTable,
    NotAtATable,
    NothingFinished,
    NotFinished,
    NotWatching,
    SelfChallenge,
    TooManyOwnTables(usize),
    TooManyInRoom(usize),
    NoThreadsHere,
    NobodyHere,
    NoHintsBetweenPeople,
    LikeALiveGame,
    EngineBusy,
    CannotMove(Role, Square),
    TapAgain,
    UnknownSender,
    MissingPermissions(&'a str),
    Trouble,

    Club(ClubPhrase<'a>),
}

impl Language {
    pub const BOTH: [Self; 2] = [Self::Thai, Self::English];

    pub fn say<'a>(self, phrase: impl Into<Phrase<'a>>) -> String {
        let phrase = phrase.into();
        match self {
            Self::Thai => thai::say(phrase),
            Self::English => english::say(phrase),
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Thai => "th",
            Self::English => "en",
        }
    }

    pub fn notate(self, position: &Position, played: Move) -> String {
        match self {
            Self::Thai => notation::thai(position, played),
            Self::English => notation::san(position, played),
        }
    }

    /// One of the web page's own words.
    pub fn page_word(self, name: &str) -> String {
        let words = self.say(Phrase::Page);
        let found = words.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(" = "));
        found.unwrap_or(name).to_owned()
    }

    pub fn other(self) -> Self {
        if self == Self::Thai { Self::English } else { Self::Thai }
    }

    pub fn name(self, player: &Player) -> String {
        match player {
            Player::Person(person) => person.name.clone(),
            Player::Computer(level) => self.say(Phrase::Computer(*level)),
        }
    }

    pub fn role(self, role: Role) -> String {
        match self {
            Self::Thai => notation::thai_name(role).to_owned(),
            Self::English => role.to_string(),
        }
    }

    pub fn square(self, square: Square) -> String {
        match self {
            Self::Thai => notation::thai_square(square),
            Self::English => square.to_string(),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the languages are `th` and `en`")]
pub struct UnknownLanguage;

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        Self::BOTH
            .into_iter()
            .find(|language| language.key().eq_ignore_ascii_case(text))
            .ok_or(UnknownLanguage)
    }
}

/// A time in the largest of days, hours, minutes and seconds that says it nearly enough.
fn largest_unit(Pace(seconds): Pace) -> (u32, usize) {
    let units = [86_400, 3600, 60, 1];
    let fits =
        |&unit: &u32| seconds >= unit && (seconds.is_multiple_of(unit) || seconds >= 3 * unit);
    let index = units.iter().position(fits).unwrap_or(3);
    (seconds / units[index], index)
}
