//! What the bot says about a challenge, and about opening a table.

use super::Phrase;
use super::common::thai_side;
use crate::domain::table::{Closed, Odds};
use crate::notation::{thai_name, thai_rules};
use crate::rules::{Side, Variant};

#[derive(Clone, Copy, Debug)]
pub enum ChallengePhrase<'a> {
    /// The invited person follows.
    Challenges(&'a str),
    ChallengesAnyone(&'a str),
    /// The challenger follows.
    AsksForRules(&'a str, Variant),
    Invites(&'a str),
    TakesSide(&'a str, Option<Side>),
    Casual,
    Quiet,
    FromSetPosition,
    Odds(Odds),
    ChallengeClosed(Closed, &'a str),
    SwitchTo(Variant),
    WhichLevel,
    Beginner,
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
            Self::Quiet => "เล่นแบบเงียบ ไม่ลงกระดานที่นี่".into(),
            Self::AsksForRules(by, rules) => {
                format!("{by} ขอเล่น{}แทน ตกลงไหมครับ ", thai_rules(rules))
            }
            Self::Odds(Odds { giver, role }) => {
                format!("{}ต่อ{}", thai_side(giver), thai_name(role))
            }
            Self::WhichLevel => "จะเล่นกับบอทระดับไหนดีครับ ระดับ 8 เก่งที่สุด".into(),
            Self::Beginner => "มือใหม่ ไม่จับเวลา".into(),
            Self::Casual => "ไม่คิดคะแนน".into(),
            Self::FromSetPosition => "เริ่มจากหมากที่ตั้งไว้".into(),
            Self::ChallengeClosed(Closed::Declined, by) => format!("อีกฝ่ายขอไว้คราวหน้าครับ {by}"),
            Self::ChallengeClosed(Closed::Cancelled, by) => format!("{by} ยกเลิกคำท้าแล้ว"),
            Self::ChallengeClosed(Closed::Lapsed, by) => format!("คำท้าของ {by} หมดเวลาแล้ว"),
            Self::SwitchTo(rules) => format!("ใช้{}", thai_rules(rules)),
            Self::Invites(by) => format!("{by} ชวนเล่นหมากรุกไทย"),
            Self::SelfChallenge => "ท้าตัวเองไม่ได้ครับ ลองพิมพ์ เล่นกับบอท ดูไหมครับ".into(),
            Self::TooManyOwnTables(most) => format!("เล่นพร้อมกันได้ไม่เกิน {most} โต๊ะ จบสักโต๊ะก่อนนะครับ"),
            Self::TooManyInRoom(most) => format!("ห้องนี้มีครบ {most} โต๊ะแล้ว รอให้จบสักโต๊ะก่อนนะครับ"),
            Self::NobodyHere => "แชตนี้มีแค่คุณกับบอทครับ ลองพิมพ์ เล่นกับบอท หรือชวนบอทเข้ากลุ่มเพื่อท้าเพื่อน".into(),
            Self::TakesNoChallenges(name) => format!("{name} งดรับคำท้าอยู่ครับ"),
            Self::OpponentIsGone => "คู่แข่งลบข้อมูลไปแล้วครับ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Challenges(by) => format!("{by} offers a game of Makruk to "),
            Self::ChallengesAnyone(by) => format!("{by} offers a game of Makruk to anyone"),
            Self::TakesSide(by, Some(side)) => format!("{by} plays {side}"),
            Self::TakesSide(_, None) => "Sides are drawn at random".into(),
            Self::Quiet => "Quiet: no boards are posted here".into(),
            Self::AsksForRules(by, rules) => {
                format!("{by} asks for the {rules} rules instead. Over to you, ")
            }
            Self::Odds(Odds { giver, role }) => format!("{giver} gives odds of a {role}"),
            Self::WhichLevel => "Which level? 8 is the strongest.".into(),
            Self::Beginner => "Beginner, no clock".into(),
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
