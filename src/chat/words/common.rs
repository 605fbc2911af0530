//! The names of things, and what any command may be answered with.

use super::{Language, Names, Phrase};
use crate::chat::Verb;
use crate::engine::Level;
use crate::notation::{thai_name, thai_rules};
use crate::rules::{Role, Side, Variant};

#[derive(Clone, Copy, Debug)]
pub enum CommonPhrase<'a> {
    OwnName,
    Side(Side),
    RandomSide,
    Rules(Variant),
    Table(u32),
    Computer(Level),
    MoveNumber(usize),
    Pairing(&'a Names),
    RulesInBrief(Variant),
    /// What sets a rule set apart.
    KeyRule(Variant),
    Piece(Side, Role),
    Done,
    WhichTable(u32),
    NoSuchTable,
    NotAtATable,
    NothingFinished,
    NotFinished,
    MissingPermissions(&'a str),
    Trouble,
    TooManyTries,
    TapOrType(&'a str),
    Confirm(Verb),
}

impl Phrase for CommonPhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::OwnName => "ภาษาไทย".into(),
            Self::Side(which) => thai_side(which).into(),
            Self::RandomSide => "สุ่มฝ่าย".into(),
            Self::Rules(rules) => thai_rules(rules).into(),
            Self::Table(number) => format!("โต๊ะ {number}"),
            Self::Computer(level) => format!("บอทระดับ {level}"),
            Self::MoveNumber(number) => format!("ตาที่ {number}"),
            Self::Pairing(names) => format!("{} พบ {}", names[Side::White], names[Side::Black]),
            Self::KeyRule(rules @ (Variant::House | Variant::Standard)) => {
                thai_capture(rules).into()
            }
            Self::KeyRule(Variant::Makpong) => "เบี้ยกินทแยง และขุนหนีรุกไม่ได้".into(),
            Self::RulesInBrief(rules) => {
                format!("{}: {}", thai_rules(rules), Self::KeyRule(rules).thai())
            }
            Self::Done => "เรียบร้อยครับ".into(),
            Self::WhichTable(example) => format!("โต๊ะไหนดีครับ กดเลือก หรือพิมพ์ โต๊ะ {example} ต่อท้าย"),
            Self::Piece(which, role) => format!("{}{}", thai_name(role), thai_side(which)),
            Self::NoSuchTable => "ไม่พบโต๊ะนั้นครับ พิมพ์ /โต๊ะ เพื่อดูโต๊ะที่เล่นอยู่".into(),
            Self::NotAtATable => "คุณยังไม่มีเกมที่นี่ครับ เริ่มได้จากเมนู".into(),
            Self::NothingFinished => "คุณยังไม่มีเกมที่จบแล้วที่นี่ครับ".into(),
            Self::NotFinished => "เกมนี้ยังไม่จบครับ".into(),
            Self::MissingPermissions(names) => {
                format!("บอทส่งกระดานในช่องนี้ไม่ได้ รบกวนผู้ดูแลเปิดสิทธิ์ให้บอท: {names}")
            }
            Self::Trouble => "ขออภัยครับ บอทขัดข้อง คำสั่งนี้ยังไม่มีผล ลองใหม่อีกครั้งนะครับ".into(),
            Self::TooManyTries => "ลองหลายครั้งเกินไป รอสักนาทีแล้วลองใหม่นะครับ".into(),
            Self::TapOrType(command) => format!("ถ้าใช่ กดปุ่มหรือพิมพ์ {command}"),
            Self::Confirm(verb) => format!("ยืนยัน{}", verb.word(Language::Thai)),
        }
    }

    fn english(self) -> String {
        match self {
            Self::OwnName => "English".into(),
            Self::Side(side) => side.to_string(),
            Self::RandomSide => "Random".into(),
            Self::Rules(rules) => capitalised(&format!("{rules} rules")),
            Self::Table(number) => format!("Table {number}"),
            Self::Computer(level) => format!("Computer {level}"),
            Self::Pairing(names) => format!("{} v {}", names[Side::White], names[Side::Black]),
            Self::RulesInBrief(rules) => {
                format!("{}: {}", Self::Rules(rules).english(), Self::KeyRule(rules).english())
            }
            Self::KeyRule(Variant::House) => "pawns capture straight ahead".into(),
            Self::KeyRule(Variant::Standard) => "pawns capture diagonally".into(),
            Self::KeyRule(Variant::Makpong) => {
                "pawns capture diagonally, and the khun may not run from check".into()
            }
            Self::WhichTable(example) => format!("Which table? Tap one, or add: table {example}"),
            Self::Piece(side, role) => format!("{side} {role}"),
            Self::NoSuchTable => "There is no such table. /tables lists the live ones.".into(),
            Self::NotAtATable => {
                "You have no table in this room. Start with /challenge or /computer.".into()
            }
            Self::NothingFinished => "You have no finished game in this room.".into(),
            Self::NotFinished => "That game is still going.".into(),
            Self::MissingPermissions(names) => {
                format!("The bot cannot post a board here. Ask an admin to give it: {names}")
            }
            Self::Trouble => {
                "Sorry, the bot hit a fault and that did not take effect. Please try again.".into()
            }
            Self::TooManyTries => "That is too many tries. Wait a minute and try again.".into(),
            Self::TapOrType(command) => format!("If so, tap the button or type: {command}"),
            Self::Confirm(verb) if verb == Verb::FORGET => "Yes, erase my data".into(),
            Self::Confirm(verb) => format!("Yes, {}", verb.word(Language::English)),
            Self::MoveNumber(number) => format!("move {number}"),
            Self::Done => "Done".into(),
        }
    }
}

pub fn thai_side(side: Side) -> &'static str {
    match side {
        Side::White => "ฝ่ายขาว",
        Side::Black => "ฝ่ายดำ",
    }
}

pub fn thai_capture(rules: Variant) -> &'static str {
    match rules {
        Variant::House => "เบี้ยกินช่องตรงหน้า",
        Variant::Standard | Variant::Makpong => "เบี้ยกินทแยงไปข้างหน้า",
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
