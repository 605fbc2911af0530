//! What the bot says about a room: its menu, rules, settings and tables.

use super::{Phrase, capitalised};
use crate::notation::thai_name;
use crate::render::{GuidePanel, Look};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug)]
pub enum RoomPhrase {
    Threads(bool),
    Look(Look),
    GuidePanel(GuidePanel),
    LookAt(u32),
    Greeting,
    Help,
    RulesInFull(Rules),
    SettingsHeading,
    NoTables,
    AndMore(usize),
    Unwatched(u32),
    ConsoleHowTo,
    NotWatching,
    NoThreadsHere,
    TapAgain,
    UnknownSender,
}

impl Phrase for RoomPhrase {
    fn thai(self) -> String {
        match self {
            Self::Threads(true) => "แยกเธรดให้แต่ละเกม".into(),
            Self::Threads(false) => "เล่นในช่องนี้".into(),
            Self::Look(Look::Wood) => "กระดานลายไม้".into(),
            Self::Look(Look::Traditional) => "กระดานดั้งเดิม".into(),
            Self::Look(Look::Contrast) => "กระดานคมชัด".into(),
            Self::GuidePanel(GuidePanel::Moves(role)) => thai_name(role).into(),
            Self::GuidePanel(GuidePanel::PawnTakes) => "เบี้ยกิน".into(),
            Self::GuidePanel(GuidePanel::PawnFlips) => "หงายที่แถวหก".into(),
            Self::LookAt(number) => format!("ดูโต๊ะ {number}"),
            Self::Greeting => "สวัสดี มาเล่นหมากรุกไทยกัน พิมพ์ หมากรุก เพื่อเปิดเมนูได้ทุกเมื่อ".into(),
            Self::Help => include_str!("text/help.th.txt").trim_end().into(),
            Self::RulesInFull(rules) => {
                let own = match rules {
                    Rules::House => include_str!("text/house.th.txt"),
                    Rules::Standard => include_str!("text/standard.th.txt"),
                };
                format!("{own}\n{}", include_str!("text/rules.th.txt").trim_end())
            }
            Self::SettingsHeading => "การตั้งค่าของห้องนี้".into(),
            Self::NoTables => "ตอนนี้ยังไม่มีโต๊ะที่เล่นอยู่".into(),
            Self::AndMore(more) => format!("และอีก {more} โต๊ะ"),
            Self::Unwatched(number) => format!("เลิกดูโต๊ะ {number} แล้ว"),
            Self::ConsoleHowTo => {
                "พิมพ์ทีละบรรทัดแบบ ชื่อ: ข้อความ เช่น\n  สมชาย: ท้าบอท\n  สมชาย: จ4\n  สมชาย: หมากรุก (เปิดเมนู)"
                    .into()
            }
            Self::NotWatching => "ห้องนี้ไม่ได้ดูโต๊ะนั้นอยู่".into(),
            Self::TapAgain => "บอทไม่รู้ว่าใครกด รบกวนกดอีกครั้งในข้อความใหม่นี้".into(),
            Self::UnknownSender => "บอทไม่รู้ว่าใครส่ง ลองส่งจากแอปในมือถือนะ".into(),
            Self::NoThreadsHere => "ห้องนี้แยกเธรดไม่ได้".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Threads(true) => "A thread for each game".into(),
            Self::Threads(false) => "Play in this channel".into(),
            Self::Look(Look::Contrast) => "High-contrast board".into(),
            Self::LookAt(number) => format!("Watch table {number}"),
            Self::Greeting => "Hello! Let's play Makruk. Type makruk at any time for the menu.".into(),
            Self::Help => include_str!("text/help.en.txt").trim_end().into(),
            Self::RulesInFull(rules) => {
                let own = match rules {
                    Rules::House => include_str!("text/house.en.txt"),
                    Rules::Standard => include_str!("text/standard.en.txt"),
                };
                format!("{own}\n{}", include_str!("text/rules.en.txt").trim_end())
            }
            Self::SettingsHeading => "This room's settings".into(),
            Self::NoTables => "No table is live just now.".into(),
            Self::AndMore(more) => format!("and {more} more"),
            Self::Unwatched(number) => format!("No longer watching table {number}."),
            Self::ConsoleHowTo => "Each line is name: text, such as\n  ann: computer\n  ann: e4\n  ann: makruk (for the menu)".into(),
            Self::NotWatching => "This room is not watching that table.".into(),
            Self::TapAgain => {
                "The bot could not tell who tapped. Please tap again, in this new message.".into()
            }
            Self::UnknownSender => {
                "The bot could not tell who sent that. Try the phone app.".into()
            }
            Self::NoThreadsHere => "This room cannot have threads.".into(),
            Self::GuidePanel(GuidePanel::Moves(role)) => capitalised(&role.to_string()),
            Self::GuidePanel(GuidePanel::PawnTakes) => "Pawn captures".into(),
            Self::GuidePanel(GuidePanel::PawnFlips) => "Flips on rank 6".into(),
            Self::Look(look) => capitalised(&format!("{look} board")),
        }
    }
}
