//! What people can ask of the bot.

pub mod verb;

use super::{Bookmark, LARGEST_RECORD, SettingOverrides, Verb};
use crate::domain::table::PlayerAction;
use crate::domain::{Code, Pace, Person};
use crate::engine::Level;
use crate::rules::{Rules, Side, Square};

/// What a person asks of the bot, however they asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A challenge to one person, or to anyone.
    Challenge(Option<Person>, GameOptions),
    Computer(Level, GameOptions),
    /// A challenge for whoever is given its code.
    Invite(GameOptions),
    /// Uses a code of any kind.
    Join(Code),
    /// For the table with this number, or else the one that the sender must mean.
    At(Option<u32>, TableCommand),
    /// A record or a position, in any encoding.
    Show(Vec<u8>),
    Step(Bookmark),
    PlayFrom(Bookmark),
    Review(Bookmark),
    /// Private links to move from the web page.
    Page,
    Tables,
    Watch(Option<u32>),
    Unwatch(Option<u32>),
    /// One rule set or both, and a page from 0.
    Leaderboard(Option<Rules>, u32),
    /// Someone's, or the sender's own.
    Stats(Option<Person>),
    /// The sender's past games, or the page of someone's that starts at this result.
    History(Option<u32>),
    Account(AccountCommand),
    Organiser(OrganiserCommand),
    Settings(SettingOverrides),
    Rules(Option<Rules>),
    Help,
    /// Meant for the bot, but not a command that it can carry out.
    Invalid(ParseError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableCommand {
    Player(PlayerAction),
    /// The first tap of a move, and the side at the bottom if the board was turned.
    Pick(Square, Option<Side>),
    /// A tap on the picture of the board, likewise.
    Touch(Square, Option<Side>),
    /// The shared board again, or a look from one side.
    Board(Option<Side>),
    Rematch,
    Record,
    Hint,
    Review,
    /// Steps through its game.
    Show,
    /// A code to watch it, or to accept it while it is a challenge.
    Invite,
}

/// What anyone may decide about themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccountCommand {
    Link,
    Unlink,
    RefuseChallenges(bool),
    Forget(Option<Confirmation>),
}

/// A button in a group is there for all to tap, so it holds a code that is good only for whoever asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Typed,
    Button(Code),
}

/// What an organiser may decide about a club.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrganiserCommand {
    Menu,
    Lock(bool),
    End(Option<u32>),
    Void {
        number: Option<u32>,
        is_confirmed: bool,
    },
    /// Whether the bot plays in this channel. `None` is in all of them.
    Allow(Option<bool>),
    Unite,
    Separate {
        is_confirmed: bool,
    },
}

/// The options of a new game. The room's settings fill the gaps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub rules: Option<Rules>,
    pub pace: Option<Pace>,
    pub side: Option<Side>,
    pub casual: bool,
    pub fen: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    Unknown,
    /// The words after this verb are not its options.
    Options(Verb),
    Pace,
    Level,
    SeveralOpponents,
    OtherBot,
    HiddenOpponent,
    TooLong,
    RecordTooLarge,
    NoDownload,
    TooFast,
}

/// Someone named in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mention {
    Person(Person),
    ThisBot,
    OtherBot,
    Everyone,
    /// Someone whose identity the platform withholds.
    Hidden,
}

impl Command {
    /// Whether it matters if the sender is an organiser, which can take a call to find out.
    pub fn may_need_organiser(&self) -> bool {
        match self {
            Self::Settings(choices) => *choices != SettingOverrides::default(),
            _ => matches!(self, Self::Organiser(_) | Self::Join(_)),
        }
    }
    pub fn show(record: Vec<u8>) -> Self {
        if record.len() > LARGEST_RECORD {
            Self::Invalid(ParseError::RecordTooLarge)
        } else {
            Self::Show(record)
        }
    }

    /// A challenge to whoever is mentioned. Challenging the bot is playing the computer.
    pub fn challenge(opponent: Option<Mention>, options: GameOptions) -> Self {
        match opponent {
            None | Some(Mention::Everyone) => Self::Challenge(None, options),
            Some(Mention::Hidden) => Self::Invalid(ParseError::HiddenOpponent),
            Some(Mention::Person(person)) => Self::Challenge(Some(person), options),
            Some(Mention::ThisBot) => Self::Computer(Level::default(), options),
            Some(Mention::OtherBot) => Self::Invalid(ParseError::OtherBot),
        }
    }
}
