//! What the bot says about a room: its menu, rules, settings and tables.

use super::{Phrase, capitalised};
use crate::notation::thai_name;
use crate::render::{GuidePanel, Look};

#[derive(Clone, Copy, Debug)]
pub enum RoomPhrase {
    Threads(bool),
    Look(Look),
    GuidePanel(GuidePanel),
    LookAt(u32),
    Greeting,
    WhichRules,
    BoardsOrNot,
    SetUp,
    Quiet(bool),
    FindQuietGame,
    Help,
    More,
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
            Self::Greeting => "สวัสดีครับ มาเล่นหมากรุกไทยกัน พิมพ์ หมากรุก เพื่อเปิดเมนูได้ทุกเมื่อ".into(),
            Self::WhichRules => "กลุ่มนี้เล่นกติกาไหนครับ".into(),
            Self::BoardsOrNot => "ให้ลงกระดานในกลุ่มทุกตาไหมครับ ถ้าไม่ลง ผู้เล่นจะเดินในแชตส่วนตัวหรือบนเว็บ กลุ่มจะเห็นแค่คำท้า ตอนเริ่ม และผล".into(),
            Self::SetUp => "ตั้งค่าแล้วครับ".into(),
            Self::Quiet(true) => "ไม่ลงกระดาน (เงียบ)".into(),
            Self::Quiet(false) => "ลงกระดานทุกตา".into(),
            Self::FindQuietGame => "หาคู่เล่นแบบเงียบ".into(),
            Self::Help => include_str!("text/help.th.txt").trim_end().into(),
            Self::More => include_str!("text/more.th.txt").trim_end().into(),
            Self::SettingsHeading => "การตั้งค่าของห้องนี้".into(),
            Self::NoTables => "ตอนนี้ยังไม่มีโต๊ะที่เล่นอยู่ครับ".into(),
            Self::AndMore(more) => format!("และอีก {more} โต๊ะ"),
            Self::Unwatched(number) => format!("เลิกดูโต๊ะ {number} แล้วครับ"),
            Self::ConsoleHowTo => {
                "พิมพ์ทีละบรรทัดแบบ ชื่อ: ข้อความ เช่น\n  สมชาย: ท้าบอท\n  สมชาย: จ4\n  สมชาย: หมากรุก (เปิดเมนู)\n  สมชาย (ส่วนตัว): ตาใคร"
                    .into()
            }
            Self::NotWatching => "ห้องนี้ไม่ได้ดูโต๊ะนั้นอยู่ครับ".into(),
            Self::TapAgain => "บอทไม่รู้ว่าใครกด รบกวนกดอีกครั้งในข้อความใหม่นี้ครับ".into(),
            Self::UnknownSender => "บอทไม่รู้ว่าใครส่ง ลองส่งจากแอปในมือถือนะครับ".into(),
            Self::NoThreadsHere => "ห้องนี้แยกเธรดไม่ได้ครับ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Threads(true) => "A thread for each game".into(),
            Self::Threads(false) => "Play in this channel".into(),
            Self::Look(Look::Contrast) => "High-contrast board".into(),
            Self::LookAt(number) => format!("Watch table {number}"),
            Self::Greeting => "Hello! Let's play Makruk. Type makruk at any time for the menu.".into(),
            Self::WhichRules => "Which rules does this group play?".into(),
            Self::BoardsOrNot => "Should every board be posted here? If not, players move in private or on the web, and the group sees only the challenge, the start and the result.".into(),
            Self::SetUp => "That is set.".into(),
            Self::Quiet(true) => "No boards (quiet)".into(),
            Self::Quiet(false) => "Post every board".into(),
            Self::FindQuietGame => "Find a quiet game".into(),
            Self::Help => include_str!("text/help.en.txt").trim_end().into(),
            Self::More => include_str!("text/more.en.txt").trim_end().into(),
            Self::SettingsHeading => "This room's settings".into(),
            Self::NoTables => "No table is live just now.".into(),
            Self::AndMore(more) => format!("and {more} more"),
            Self::Unwatched(number) => format!("No longer watching table {number}."),
            Self::ConsoleHowTo => "Each line is name: text, such as\n  ann: computer\n  ann: e4\n  ann: makruk (for the menu)\n  ann (private): my games".into(),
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
