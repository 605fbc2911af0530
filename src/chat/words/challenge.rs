//! What the bot says about a challenge, and about opening a table.

use super::Phrase;
use super::common::thai_side;
use crate::domain::table::Closed;
use crate::notation::thai_rules;
use crate::rules::{Rules, Side};

#[derive(Clone, Copy, Debug)]
pub enum ChallengePhrase<'a> {
    /// The invited person follows.
    Challenges(&'a str),
    ChallengesAnyone(&'a str),
    Invites(&'a str),
    TakesSide(&'a str, Option<Side>),
    Casual,
    FromSetPosition,
    ChallengeClosed(Closed, &'a str),
    SwitchTo(Rules),
    SelfChallenge,
    TooManyOwnTables(usize),
    TooManyInRoom(usize),
    NobodyHere,
    TakesNoChallenges(&'a str),
    OpponentIsGone,
}

impl Phrase for ChallengePhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::Challenges(by) => format!("{by} ขอท้าหมากรุกไทยกับ "),
            Self::ChallengesAnyone(by) => format!("{by} หาคู่เล่นหมากรุกไทย ใครก็รับได้"),
            Self::TakesSide(by, Some(which)) => format!("{by} เล่น{}", thai_side(which)),
            Self::TakesSide(_, None) => "สุ่มฝ่าย".into(),
            Self::Casual => "ไม่คิดคะแนน".into(),
            Self::FromSetPosition => "เริ่มจากหมากที่ตั้งไว้".into(),
            Self::ChallengeClosed(Closed::Declined, by) => format!("คำท้าของ {by} ขอไว้คราวหน้า"),
            Self::ChallengeClosed(Closed::Cancelled, by) => format!("{by} ยกเลิกคำท้าแล้ว"),
            Self::ChallengeClosed(Closed::Lapsed, by) => format!("คำท้าของ {by} หมดเวลาแล้ว"),
            Self::SwitchTo(rules) => format!("ใช้{}", thai_rules(rules)),
            Self::Invites(by) => format!("{by} ชวนเล่นหมากรุกไทย"),
            Self::SelfChallenge => "ท้าตัวเองไม่ได้ ลอง /ท้าบอท ดูไหม".into(),
            Self::TooManyOwnTables(most) => format!("เล่นพร้อมกันได้ไม่เกิน {most} โต๊ะ จบสักโต๊ะก่อนนะ"),
            Self::TooManyInRoom(most) => format!("ห้องนี้มีครบ {most} โต๊ะแล้ว รอให้จบสักโต๊ะก่อนนะ"),
            Self::NobodyHere => "แชตนี้มีแค่คุณกับบอท ลอง ท้าบอท หรือชวนบอทเข้ากลุ่มเพื่อท้าเพื่อน".into(),
            Self::TakesNoChallenges(name) => format!("{name} งดรับคำท้าอยู่"),
            Self::OpponentIsGone => "คู่แข่งลบข้อมูลไปแล้ว".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Challenges(by) => format!("{by} offers a game of Makruk to "),
            Self::ChallengesAnyone(by) => format!("{by} offers a game of Makruk to anyone"),
            Self::TakesSide(by, Some(side)) => format!("{by} plays {side}"),
            Self::TakesSide(_, None) => "Sides are drawn at random".into(),
            Self::Casual => "Casual".into(),
            Self::FromSetPosition => "From a set position".into(),
            Self::ChallengeClosed(Closed::Declined, by) => format!("{by}'s challenge was declined"),
            Self::ChallengeClosed(Closed::Cancelled, by) => format!("{by} withdrew the challenge"),
            Self::ChallengeClosed(Closed::Lapsed, by) => format!("{by}'s challenge has lapsed"),
            Self::SwitchTo(rules) => format!("Use {rules} rules"),
            Self::Invites(by) => format!("{by} offers a game of Makruk"),
            Self::SelfChallenge => "You cannot challenge yourself. Try /computer.".into(),
            Self::TooManyOwnTables(most) => {
                format!("You can sit at {most} tables at once. Finish one first.")
            }
            Self::TooManyInRoom(most) => {
                format!("This room is full at {most} tables. Wait for one to finish.")
            }
            Self::NobodyHere => {
                "Only you and the bot are here. Try computer, or invite the bot to a group.".into()
            }
            Self::TakesNoChallenges(name) => format!("{name} is not taking challenges."),
            Self::OpponentIsGone => "Your opponent has erased their data.".into(),
        }
    }
}
