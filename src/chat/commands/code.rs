//! Commands that give out a code for a game, or use a code of any kind.

use super::verb::Declaration;
use super::{Command, TableNumber};
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, Field, GameOptions, ParseError};
use crate::domain::Code;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeCommand {
    /// A challenge for whoever is given its code.
    Invite(GameOptions),
    /// A code to watch a table, or to accept it while it is a challenge.
    Share(TableNumber),
    Join(Code),
    /// From the page: finds a code's table, so that its terms can be read before joining.
    Find(Code),
}

verbs! {
    INVITE = Declaration::new(&["invite", "เชิญ"], invite)
        .takes(&[Takes::Number, Takes::Rules, Takes::Pace, Takes::Side, Takes::Casual, Takes::Quiet, Takes::Fen, Takes::NewGame])
        .label("ชวนเพื่อนต่างแชต", "Invite by code")
        .example("มาตรฐาน ขาว 2นาที", "standard white 2min")
        .slash(
            &[Field::Rules, Field::Pace, Field::Side, Field::Fen, Field::Casual, Field::Table, Field::Quiet],
            "ขอรหัสให้เพื่อนในแชตอื่นมาเล่นด้วย หรือมาดู",
            "Get a code for a friend in another chat to play you, or to watch",
        );

    JOIN = Declaration::new(&["join", "เข้าร่วม"], join)
        .takes(&[Takes::Code])
        .example("K7M2-9QXA (ใส่รหัสที่ได้รับมา)", "K7M2-9QXA (with the code that you were given)")
        .slash(
            &[Field::Code],
            "ใช้รหัสเพื่อเล่นหรือดูเกมจากแชตอื่น",
            "Use a code to play or watch a game from another chat",
        );
}

/// Any option of a game shows that a new one is wanted.
fn invite(given: Arguments) -> Result<Command, ParseError> {
    // Between people the sides are random anyway, so asking for that is no option of its own.
    let options = GameOptions { is_side_random: false, ..given.game_options() };
    let is_new = given.is_new || options != GameOptions::default();
    Ok(if is_new { CodeCommand::Invite(options) } else { CodeCommand::Share(given.number) }.into())
}

fn join(given: Arguments) -> Result<Command, ParseError> {
    Ok(CodeCommand::Join(given.code.ok_or(ParseError::Options(given.verb))?).into())
}
