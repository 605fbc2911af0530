//! Commands that read ratings and past games.

use super::Command;
use super::verb::{Declaration, Unaddressed};
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, Field, Mention, ParseError};
use crate::domain::Person;
use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RatingsCommand {
    /// One rule set or all, and a page from 0.
    Leaderboard(Option<Variant>, Period, u32),
    /// Someone's, or the sender's own.
    Stats(Option<Person>),
    /// The sender's past games, or the page of someone's that starts at this result.
    History(Option<u32>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    AllTime,
    ThisMonth,
}

verbs! {
    LEADERBOARD = Declaration::new(&["leaderboard", "อันดับ", "ตารางอันดับ"], leaderboard)
        .takes(&[Takes::Rules, Takes::Period])
        .example("มาตรฐาน เดือนนี้", "standard month")
        .slash(&[Field::Rules, Field::Month], "ดูตารางอันดับของชมรม", "See the club's ratings")
        .unaddressed(Unaddressed::IfAlone);

    STATS = Declaration::new(&["stats", "สถิติ"], stats)
        .takes(&[Takes::Mention])
        .label("สถิติของฉัน", "My stats")
        .example("@ชื่อ", "@name")
        .slash(
            &[Field::Person],
            "ดูคะแนน ผลการแข่ง และเกมที่ผ่านมา",
            "See someone's rating, results and past games",
        );

    HISTORY = Declaration::new(&["history", "เกมที่ผ่านมา", "ประวัติ"], |given| {
        Ok(RatingsCommand::History(given.number).into())
    })
        .label("เกมก่อนหน้า", "Older games");
}

fn leaderboard(given: Arguments) -> Result<Command, ParseError> {
    let page = given.number.unwrap_or(1).saturating_sub(1);
    Ok(RatingsCommand::Leaderboard(given.rules, given.period, page).into())
}

fn stats(given: Arguments) -> Result<Command, ParseError> {
    match &given.mentions[..] {
        [] if given.number.is_none() => Ok(RatingsCommand::Stats(None).into()),
        [Mention::Person(person)] => Ok(RatingsCommand::Stats(Some(person.clone())).into()),
        _ => Err(ParseError::Options(given.verb)),
    }
}
