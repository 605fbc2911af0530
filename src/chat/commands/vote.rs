//! Commands for a game in which the room plays the computer by vote.

use super::Command;
use super::verb::{Declaration, Unaddressed};
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, Field, GameOptions, ParseError};
use crate::engine::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VoteCommand {
    /// The room's game, or else the ways to start one. It may have been given a level already.
    Menu(Option<Level>),
    Start(Level, GameOptions),
    /// A move that is a vote, whatever else its sender has open.
    Move(String),
    Resign,
}

verbs! {
    VOTE_GAME = Declaration::new(&["votegame", "ทั้งห้องสู้บอท", "หมากรุกโหวต", "เล่นแบบโหวต"], start)
        .takes(&[Takes::Number, Takes::Level, Takes::Rules, Takes::Pace, Takes::Side])
        .label("ทั้งห้องสู้บอท", "Room v computer")
        .example("ระดับ 4 2นาที", "level 4 2min")
        .slash(
            &[Field::Level, Field::Pace, Field::Rules, Field::Side],
            "ทั้งห้องโหวตตาเดินสู้กับบอท",
            "The whole room plays the computer, by vote",
        )
        .unaddressed(Unaddressed::Always);

    VOTE = Declaration::new(&["vote", "โหวต"], |given| match given.move_text {
        Some(_) => Ok(VoteCommand::Move(given.into_move()?).into()),
        None => Ok(VoteCommand::Menu(None).into()),
    })
        .takes(&[Takes::Move])
        .example("ม้า ง2", "Nd2")
        .slash(&[Field::Move], "โหวตตาเดินของห้อง", "Vote for the room's move")
        .unaddressed(Unaddressed::IfConcerned);

    VOTE_RESIGN = Declaration::new(&["voteresign", "โหวตยอมแพ้", "vote to resign"], |_| {
        Ok(VoteCommand::Resign.into())
    })
        .label("โหวตยอมแพ้", "Vote to resign")
        .unaddressed(Unaddressed::IfConcerned);
}

/// It starts once it has a pace, since the room's usual one may be too quick for a vote.
fn start(given: Arguments) -> Result<Command, ParseError> {
    let level = |number: u32| number.try_into().ok().and_then(Level::new).ok_or(ParseError::Level);
    let (level, options) = (given.number.map(level).transpose()?, given.game_options());
    Ok(match options.pace {
        Some(pace) if pace.turn_length().is_none() => return Err(ParseError::VotePace),
        None if options == GameOptions::default() => VoteCommand::Menu(level),
        _ => VoteCommand::Start(level.unwrap_or_default(), options),
    }
    .into())
}
