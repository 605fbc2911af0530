//! Commands for the room itself.

use super::verb::{Declaration, Unaddressed};
use super::{Command, TableNumber};
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, Field, ParseError, SettingOverrides};
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomCommand {
    Tables,
    Watch(u32),
    Unwatch(TableNumber),
    Settings(SettingOverrides),
    Rules(Option<Rules>),
    Help,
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

    SETTINGS = Declaration::new(&["settings", "ตั้งค่า"], settings)
        .takes(&[Takes::Language, Takes::Rules, Takes::Pace, Takes::Look, Takes::Threads])
        .example("มาตรฐาน 2นาที อังกฤษ", "standard 2min thai")
        .slash(
            &[Field::Language, Field::Rules, Field::Pace, Field::Look, Field::Threads],
            "ดูหรือเปลี่ยนการตั้งค่าของห้องนี้",
            "See or change this room's settings",
        );

    RULES = Declaration::new(&["rules", "กติกา"], |given| {
        Ok(RoomCommand::Rules(given.rules).into())
    })
        .takes(&[Takes::Rules])
        .example("มาตรฐาน", "standard")
        .slash(&[Field::Rules], "อ่านกติกาและเคล็ดลับ", "Read the rules and some tips");

    HELP = Declaration::new(&["help", "วิธีเล่น"], help)
        .slash(&[], "วิธีเล่นและเมนู", "How to play, and a menu");

    MENU = Declaration::new(&["makruk", "หมากรุก", "หมากรุกไทย", "หมากฮอส"], help)
        .unaddressed(Unaddressed::Always);
}

fn settings(given: Arguments) -> Result<Command, ParseError> {
    let Arguments { language, rules, pace, look, threads, .. } = given;
    Ok(RoomCommand::Settings(SettingOverrides { language, rules, pace, look, threads }).into())
}

/// "หมากรุก 3" is somebody talking, and must not open the menu.
fn help(given: Arguments) -> Result<Command, ParseError> {
    if given.number.is_some() {
        Err(ParseError::Options(given.verb))
    } else {
        Ok(RoomCommand::Help.into())
    }
}
