//! Why words that were meant for the bot make no command.

use super::{Language, Phrase};
use crate::chat::{ParseError, Verb};

impl Phrase for ParseError {
    fn thai(self) -> String {
        match self {
            Self::Unknown => "ไม่รู้จักคำสั่งนี้ พิมพ์ หมากรุก เพื่อเปิดเมนู".into(),
            Self::Options(verb) if [Verb::STEP, Verb::PLAY_FROM].contains(&verb) => {
                "คำสั่งนี้ใช้ผ่านปุ่มของ /เปิดหมาก".into()
            }
            Self::Options(verb) => {
                format!("อ่านคำที่ตามมาไม่ออก ลองแบบนี้: {}", suggestion(verb, Language::Thai))
            }
            Self::Pace => "เวลาต่อตาเลือกได้ 40วินาที 2นาที 10นาที หรือ 1วัน".into(),
            Self::Level => "บอทมีระดับ 1 ถึง 8".into(),
            Self::SeveralOpponents => "ท้าได้ทีละคน".into(),
            Self::HiddenOpponent => "บอทมองไม่เห็นคนนั้น ลอง /ท้า แล้วให้เขากดรับคำท้าเอง".into(),
            Self::OtherBot => "บอทตัวนั้นเล่นหมากรุกด้วยไม่ได้ ลอง /ท้าบอท ดูไหม".into(),
            Self::TooLong => "คำสั่งยาวได้ไม่เกิน 300 ตัวอักษร".into(),
            Self::RecordTooLarge => "บันทึกหมากใหญ่ได้ไม่เกิน 256 KB".into(),
            Self::NoDownload => "โหลดไฟล์ไม่สำเร็จ ลองส่งใหม่นะ".into(),
            Self::TooFast => "ส่งถี่เกินไป รอสักครู่แล้วส่งใหม่นะ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Unknown => "That is not a command. Type makruk for the menu.".into(),
            Self::Options(verb) if [Verb::STEP, Verb::PLAY_FROM].contains(&verb) => {
                "That works through the buttons of /show.".into()
            }
            Self::Options(verb) => {
                format!("Those are not its options. Try: {}", suggestion(verb, Language::English))
            }
            Self::Pace => "The paces are 40s, 2min, 10min and 1day.".into(),
            Self::Level => "The levels are 1 to 8.".into(),
            Self::SeveralOpponents => "Challenge one person at a time.".into(),
            Self::HiddenOpponent => {
                "The bot cannot see that person. Send /challenge, and let them accept it.".into()
            }
            Self::OtherBot => "That bot cannot play. Try /computer.".into(),
            Self::TooLong => "A command is at most 300 characters.".into(),
            Self::RecordTooLarge => "A record is at most 256 KB.".into(),
            Self::NoDownload => "The file could not be fetched. Please send it again.".into(),
            Self::TooFast => "That is too fast. Wait a moment and send it again.".into(),
        }
    }
}

fn suggestion(verb: Verb, language: Language) -> String {
    let options = verb.example().map(|example| format!(" {}", language.say(example)));
    format!("/{}{}", verb.word(language), options.unwrap_or_default())
}
