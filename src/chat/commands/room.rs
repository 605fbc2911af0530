//! Commands for the room itself.

use super::verb::{Declaration, Unaddressed};
use super::{Command, TableNumber};
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, Field, ParseError, RulesTopic, SettingOverrides};
use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomCommand {
    Tables,
    Watch(u32),
    Unwatch(TableNumber),
    Settings(SettingOverrides),
    /// The same, in answer to the greeting.
    Setup(SettingOverrides),
    Rules(Option<Variant>, RulesTopic),
    Help,
    /// What the menu has no room for.
    More,
}

verbs! {
    TABLES = Declaration::new(&["tables", "โต๊ะ"], |_| Ok(RoomCommand::Tables.into()))
        .label("โต๊ะที่เล่นอยู่", "Tables")
        .slash(&[], "ดูรายชื่อโต๊ะที่เล่นอยู่", "List the live tables");

    WATCH = Declaration::new(&["watch", "ดู"], |given| {
        Ok(given.join_or(given.number.map_or(RoomCommand::Tables, RoomCommand::Watch)))
    })
        .takes(&[Takes::Code])
        .slash(
            &[Field::Table],
            "ดูโต๊ะของช่องอื่นในช่องนี้",
            "Follow another channel's table here",
        );

    UNWATCH = Declaration::new(&["unwatch", "เลิกดู"], |given| {
        Ok(RoomCommand::Unwatch(given.number).into())
    })
        .label("เลิกดู", "Stop watching")
        .slash(&[Field::Table], "เลิกดูโต๊ะ", "Stop following a table");

    SETTINGS = Declaration::new(&["settings", "ตั้งค่า"], |given| Ok(RoomCommand::Settings(changes(&given)).into()))
        .takes(&[Takes::Language, Takes::Rules, Takes::Pace, Takes::Look, Takes::Threads, Takes::Quiet])
        .example("มาตรฐาน 2นาที อังกฤษ", "standard 2min thai")
        .slash(
            &[Field::Language, Field::Rules, Field::Pace, Field::Look, Field::Threads, Field::Quiet],
            "ดูหรือเปลี่ยนการตั้งค่าของห้องนี้",
            "See or change this room's settings",
        );

    SETUP = Declaration::new(&["setup", "กลุ่มนี้ใช้"], |given| Ok(RoomCommand::Setup(changes(&given)).into()))
        .takes(&[Takes::Rules, Takes::Quiet])
        .example("มาตรฐาน", "standard");

    RULES = Declaration::new(&["rules", "กติกา"], |given| {
        Ok(RoomCommand::Rules(given.rules, RulesTopic::Moves).into())
    })
        .takes(&[Takes::Rules])
        .example("มาตรฐาน", "standard")
        .slash(&[Field::Rules], "อ่านกติกาและเคล็ดลับ", "Read the rules and some tips")
        .unaddressed(Unaddressed::IfAlone);

    COUNTING = Declaration::new(&["counting", "วิธีนับศักดิ์"], |given| {
        Ok(RoomCommand::Rules(given.rules, RulesTopic::Counting).into())
    })
        .takes(&[Takes::Rules]);

    TIPS = Declaration::new(&["tips", "เคล็ดลับ"], |given| {
        Ok(RoomCommand::Rules(given.rules, RulesTopic::Tips).into())
    })
        .takes(&[Takes::Rules]);

    HELP = Declaration::new(&["help", "วิธีเล่น"], help)
        .slash(&[], "วิธีเล่นและเมนู", "How to play, and a menu")
        .label("วิธีเล่น", "How to play")
        .unaddressed(Unaddressed::IfAlone);

    MENU = Declaration::new(&["makruk", "หมากรุก", "หมากรุกไทย", "หมากฮอส"], help)
        .label("เมนู", "Menu")
        .unaddressed(Unaddressed::Always);

    MORE = Declaration::new(&["more", "เมนูเพิ่มเติม", "more commands"], |_| Ok(RoomCommand::More.into()))
        .label("เมนูเพิ่มเติม", "More commands");
}

fn changes(given: &Arguments) -> SettingOverrides {
    let Arguments { language, rules, pace, look, threads, quiet, .. } = *given;
    SettingOverrides { language, rules, pace, look, threads, quiet }
}

/// "หมากรุก 3" is somebody talking, and must not open the menu.
fn help(given: Arguments) -> Result<Command, ParseError> {
    if given.number.is_some() {
        Err(ParseError::Options(given.verb))
    } else {
        Ok(RoomCommand::Help.into())
    }
}
