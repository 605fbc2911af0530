//! Commands for a club's organisers.

use super::verb::Declaration;
use crate::chat::Field;
use crate::chat::parse::arguments::Takes;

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

verbs! {
    ORGANISER = Declaration::new(&["organiser", "ผู้ดูแล", "organizer"], |given| {
        Ok(given.join_or(OrganiserCommand::Menu))
    })
        .takes(&[Takes::Code])
        .label("เมนูผู้ดูแล", "For organisers")
        .example("เฉย ๆ หรือตามด้วยรหัส 12 ตัว", "alone, or with the twelve letters of a code")
        .for_organisers()
        .slash(&[], "เมนูสำหรับผู้ดูแล", "The organisers' menu");

    LOCK = Declaration::new(&["lock", "ล็อกตั้งค่า", "ล็อคตั้งค่า"], |_| Ok(OrganiserCommand::Lock(true).into()))
        .label("ล็อกตั้งค่า", "Lock settings")
        .for_organisers()
        .slash(
            &[],
            "ผู้ดูแล: ให้เฉพาะผู้ดูแลเปลี่ยนการตั้งค่าได้",
            "Organisers: let only organisers change the settings",
        );

    UNLOCK = Declaration::new(&["unlock", "ปลดล็อก", "ปลดล็อค"], |_| Ok(OrganiserCommand::Lock(false).into()))
        .label("ปลดล็อก", "Unlock settings")
        .for_organisers()
        .slash(
            &[],
            "ผู้ดูแล: ให้ทุกคนเปลี่ยนการตั้งค่าได้",
            "Organisers: let anyone change the settings",
        );

    END = Declaration::new(&["end", "ยุติเกม"], |given| {
        Ok(OrganiserCommand::End(given.number).into())
    })
        .label("ยุติเกม", "End a game")
        .for_organisers()
        .slash(
            &[Field::Table],
            "ผู้ดูแล: ยุติเกมโดยไม่มีผลแพ้ชนะ",
            "Organisers: end a game with no result",
        );

    VOID = Declaration::new(&["void", "โมฆะ"], |given| {
        Ok(OrganiserCommand::Void { number: given.number, is_confirmed: given.is_confirmed }.into())
    })
        .takes(&[Takes::Confirmation])
        .label("ให้เป็นโมฆะ", "Void a game")
        .for_organisers()
        .slash(
            &[Field::Table],
            "ผู้ดูแล: ให้เกมเป็นโมฆะและคิดคะแนนใหม่",
            "Organisers: strike a game from the ratings",
        );

    CHANNELS = Declaration::new(&["channels", "จำกัดช่อง"], |given| {
        Ok(given.switch.map_or(OrganiserCommand::Menu, OrganiserCommand::Allow).into())
    })
        .takes(&[Takes::Switch])
        .example("เปิด", "on")
        .for_organisers()
        .slash(
            &[Field::Channel],
            "ผู้ดูแล: ให้เล่นได้เฉพาะบางช่อง",
            "Organisers: limit the bot to some channels",
        );

    UNITE = Declaration::new(&["unite", "รวมชมรม"], |given| {
        Ok(given.join_or(OrganiserCommand::Unite))
    })
        .takes(&[Takes::Code])
        .label("รวมชมรม", "Join another club")
        .example("เฉย ๆ หรือตามด้วยรหัส 12 ตัว", "alone, or with the twelve letters of a code")
        .for_organisers()
        .slash(
            &[Field::Code],
            "ผู้ดูแล: ใช้ตารางอันดับร่วมกับเซิร์ฟเวอร์หรือกลุ่มอื่น",
            "Organisers: share a leaderboard with another server or group",
        );

    SEPARATE = Declaration::new(&["separate", "แยกชมรม"], |given| {
        Ok(OrganiserCommand::Separate { is_confirmed: given.is_confirmed }.into())
    })
        .takes(&[Takes::Confirmation])
        .for_organisers()
        .slash(&[], "ผู้ดูแล: แยกออกจากตารางอันดับรวม", "Organisers: leave a shared leaderboard");
}
