//! Commands that open a table.

use super::verb::{Declaration, Unaddressed};
use super::{Command, TableNumber};
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, Field, Mention, ParseError};
use crate::domain::table::Odds;
use crate::domain::{Pace, Person};
use crate::engine::Level;
use crate::rules::{Role, Side, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChallengeCommand {
    /// To one person, or to anyone.
    Challenge(Option<Person>, GameOptions),
    Computer(Level, GameOptions),
    /// Asks which level of the computer to play.
    Levels,
    Rematch(TableNumber),
    /// Only the page sends these.
    Seek(SeekCommand),
}

/// Waiting for any opponent who wants the same rules and pace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeekCommand {
    Start(GameOptions),
    /// Says that the sender is still waiting.
    Renew,
    Cancel,
}

/// The options of a new game. The room's settings fill the gaps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub rules: Option<Variant>,
    pub pace: Option<Pace>,
    pub side: Option<Side>,
    /// Chance was asked for. Against a person that is the default, and against the computer White is.
    pub is_side_random: bool,
    pub casual: bool,
    pub quiet: Option<bool>,
    pub fen: Option<String>,
    pub odds: Option<AskedOdds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AskedOdds {
    pub role: Role,
    /// By whoever is asking for the game, and not by their opponent.
    pub is_given: bool,
}

impl GameOptions {
    /// The side of whoever is asking. With odds it cannot be left to chance, and the giver has White.
    pub fn own_side(&self) -> Option<Side> {
        self.side.or(self.odds.map(|odds| if odds.is_given { Side::White } else { Side::Black }))
    }

    pub fn starting_fen(&self) -> Option<String> {
        let odds = self.odds.zip(self.own_side()).map(|(AskedOdds { role, is_given }, own)| Odds {
            giver: if is_given { own } else { !own },
            role,
        });
        self.fen.clone().or(odds.map(Odds::fen))
    }
}

const AGAINST_COMPUTER: &[Takes] = &[
    Takes::Number,
    Takes::Level,
    Takes::Rules,
    Takes::Pace,
    Takes::Side,
    Takes::Casual,
    Takes::Quiet,
    Takes::Fen,
    Takes::NewGame,
];

verbs! {
    CHALLENGE = Declaration::new(&["challenge", "ท้า", "ขอท้า"], challenge)
        .takes(&[Takes::Mention, Takes::SmallTalk, Takes::Rules, Takes::Pace, Takes::Side, Takes::Casual, Takes::Quiet, Takes::Fen, Takes::NewGame])
        .label("หาคู่เล่น", "Find an opponent")
        .example("@ชื่อ มาตรฐาน ขาว 2นาที (เลือกชื่อจากรายการที่ขึ้นมา)", "@name standard white 2min (pick the name from the list that pops up)")
        .slash(
            &[Field::Opponent, Field::Rules, Field::Pace, Field::Side, Field::Fen, Field::Casual, Field::Quiet, Field::Odds],
            "ท้าเพื่อนเล่นหมากรุกไทย หรือเปิดโต๊ะให้ใครก็ได้",
            "Challenge a friend, or anyone, to Makruk",
        )
        .unaddressed(Unaddressed::IfMentioning);

    COMPUTER = Declaration::new(&["computer", "ท้าบอท", "ท้าบอต", "ขอท้าบอท", "บอทระดับ"], computer)
        .takes(AGAINST_COMPUTER)
        .example("3 ดำ", "3 black")
        .slash(
            &[Field::Level, Field::Rules, Field::Pace, Field::Side, Field::Fen, Field::Quiet, Field::Odds],
            "เล่นกับบอท",
            "Play the computer",
        )
        .unaddressed(Unaddressed::Always);

    LEVELS = Declaration::new(&["levels", "เล่นกับบอท", "play the computer"], levels)
        .takes(AGAINST_COMPUTER)
        .label("เล่นกับบอท", "Play the computer")
        .example("3 ดำ", "3 black")
        .unaddressed(Unaddressed::Always);

    REMATCH = Declaration::new(&["rematch", "ขอเล่นอีก"], |given| {
        Ok(ChallengeCommand::Rematch(given.number).into())
    })
        .slash(
            &[Field::Table],
            "ขอเล่นอีกเกมโดยสลับฝ่าย",
            "Offer another game with sides swapped",
        )
        .unaddressed(Unaddressed::IfConcerned);
}

/// A challenge to whoever is mentioned. Challenging the bot is playing the computer.
fn challenge(given: Arguments) -> Result<Command, ParseError> {
    let options = given.game_options();
    if given.mentions.len() > 1 {
        return Err(ParseError::SeveralOpponents);
    }
    let command = match given.mentions.into_iter().next() {
        None | Some(Mention::Everyone) => ChallengeCommand::Challenge(None, options),
        Some(Mention::Person(person)) => ChallengeCommand::Challenge(Some(person), options),
        Some(Mention::ThisBot) => ChallengeCommand::Computer(Level::default(), options),
        Some(Mention::Hidden | Mention::Unknown(_)) => return Err(ParseError::HiddenOpponent),
        Some(Mention::OtherBot) => return Err(ParseError::OtherBot),
    };
    Ok(command.into())
}

/// Someone who says how they want to play is not asked.
fn levels(given: Arguments) -> Result<Command, ParseError> {
    let is_bare = given.number.is_none() && given.game_options() == GameOptions::default();
    if is_bare { Ok(ChallengeCommand::Levels.into()) } else { computer(given) }
}

fn computer(given: Arguments) -> Result<Command, ParseError> {
    let level = match given.number {
        Some(number) => number.try_into().ok().and_then(Level::new).ok_or(ParseError::Level)?,
        None => Level::default(),
    };
    Ok(ChallengeCommand::Computer(level, given.game_options()).into())
}
