//! Why words that were meant for the bot make no command.

use super::{Language, Phrase};
use crate::chat::{ParseError, Verb};
use crate::domain::lesson;
use crate::notation::thai_square;

impl Phrase for ParseError {
    fn thai(self) -> String {
        match self {
            Self::Unknown => "ขออภัยครับ ยังไม่เข้าใจ เลือกจากปุ่มได้เลยครับ".into(),
            Self::Options(verb) if [Verb::STEP, Verb::PLAY_FROM].contains(&verb) => {
                "คำสั่งนี้ใช้ผ่านปุ่มของ /เปิดหมาก".into()
            }
            Self::Options(verb) => {
                format!(
                    "ขออภัยครับ ยังไม่เข้าใจคำที่ตามมา ลองแบบนี้ครับ: {}",
                    suggestion(verb, Language::Thai)
                )
            }
            Self::Pace => "เวลาต่อตาตั้งได้ตั้งแต่ 5 วินาที ถึง 14 วันครับ เช่น 5นาที วันละตา หรือ ไม่จับเวลา ส่วนเวลาทั้งเกมพิมพ์แบบ 10+5".into(),
            Self::GameClock => "เวลาทั้งเกมตั้งได้ฝ่ายละ 1 ถึง 180 นาที เพิ่มตาละไม่เกิน 180 วินาทีครับ เช่น 10+5".into(),
            Self::Level => "บอทมีระดับ 1 ถึง 8 ครับ".into(),
            Self::Rounds => {
                "ระบบสวิสแข่งได้ 1 ถึง 15 รอบครับ ส่วนแบบอื่น จำนวนรอบเป็นไปตามจำนวนผู้สมัคร".into()
            }
            Self::RoundDays => "ลีกให้เวลาได้รอบละ 1 ถึง 14 วันครับ เช่น รอบละ 3 วัน".into(),
            Self::StartTime => {
                "ใช้เวลาเริ่มนี้ไม่ได้ครับ ต้องเป็นวันและเวลาที่มีจริง ภายใน 90 วันข้างหน้า เช่น 19:00 หรือ เสาร์ บ่ายสอง".into()
            }
            Self::TieBreaks => "ไทเบรกเลือกได้จาก DE BH/C1 BH SB PS และ WIN ครับ".into(),
            Self::TimeOfDay => "บอกเป็นเวลาไทยได้เลยครับ เช่น หมากกลประจำวัน 8:00 หรือพิมพ์ หมากกลประจำวัน ปิด".into(),
            Self::MateLength => "หมากกลรุกจนมีตั้งแต่ 1 ถึง 5 ตาครับ".into(),
            Self::Pieces => "ฝึกได้ด้วยตัวไล่ไม่เกิน 3 ตัว ไม่นับขุนครับ เช่น ฝึกไล่ โคน เม็ด".into(),
            Self::Lesson => format!("บทเรียนมีบทที่ 1 ถึง {} ครับ", lesson::all().count()),
            Self::Position => format!(
                "อ่านรูปหมากนี้ไม่ออกครับ บอกฝ่ายก่อน แล้วตามด้วยตัวหมากกับช่อง ก1 ถึง ญ8 เช่น {}",
                suggestion(Verb::SET_PUZZLE, Language::Thai)
            ),
            Self::SquareTwice(square) => format!("ช่อง {} มีหมากซ้อนกันสองตัวครับ", thai_square(square)),
            Self::VotePace => "เกมโหวตต้องกำหนดเวลาต่อตาครับ เช่น ทั้งห้องสู้บอท 2นาที หรือ วันละตา".into(),
            Self::Player => "บอทยังไม่รู้จักคนนั้นครับ พิมพ์ @ แล้วเลือกชื่อสมาชิกจากรายการ".into(),
            Self::SeveralOpponents => "ท้าได้ทีละคนครับ".into(),
            Self::HiddenOpponent => {
                "บอทยังไม่รู้จักคนนั้นครับ พิมพ์ @ แล้วเลือกชื่อจากรายการ หรือกด หาคู่เล่น แล้วให้เขากดรับเอง".into()
            }
            Self::OtherBot => "บอทตัวนั้นเล่นหมากรุกด้วยไม่ได้ครับ".into(),
            Self::TooLong => "คำสั่งยาวได้ไม่เกิน 300 ตัวอักษรครับ".into(),
            Self::RecordTooLarge => "บันทึกหมากใหญ่ได้ไม่เกิน 256 KB ครับ".into(),
            Self::NoDownload => "โหลดไฟล์ไม่สำเร็จ ลองส่งใหม่นะครับ".into(),
            Self::TooFast => "ส่งถี่เกินไป รอสักครู่แล้วส่งใหม่นะครับ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Unknown => "Sorry, that was not understood. Choose from the buttons.".into(),
            Self::Options(verb) if [Verb::STEP, Verb::PLAY_FROM].contains(&verb) => {
                "That works through the buttons of /show.".into()
            }
            Self::Options(verb) => {
                format!("Those are not its options. Try: {}", suggestion(verb, Language::English))
            }
            Self::Pace => {
                "A move may take from 5 seconds to 14 days, such as 5min, 1day or untimed. A game clock is written 10+5.".into()
            }
            Self::GameClock => {
                "A game clock gives each side 1 to 180 minutes, and up to 180 seconds more a move, such as 10+5."
                    .into()
            }
            Self::Level => "The levels are 1 to 8.".into(),
            Self::Rounds => "A Swiss has 1 to 15 rounds. In any other format they follow from the number of players.".into(),
            Self::RoundDays => "A league's round has 1 to 14 days, such as: 3 days a round".into(),
            Self::StartTime => "A start needs a time of day within the next 90 days, such as 19:00 or sat 2pm.".into(),
            Self::TieBreaks => "The tie-breaks are DE, BH/C1, BH, SB, PS and WIN.".into(),
            Self::TimeOfDay => "Give a time of day in Thailand, such as /daily 8:00, or type /daily off.".into(),
            Self::MateLength => "The mates are in 1 to 5 moves.".into(),
            Self::Pieces => "A drill has at most three pieces beside the khun, such as: /drill khon met".into(),
            Self::Lesson => format!("The lessons are 1 to {}.", lesson::all().count()),
            Self::Position => format!(
                "That position cannot be read. Name a side, and then each piece with a square from a1 to h8: {}",
                suggestion(Verb::SET_PUZZLE, Language::English)
            ),
            Self::SquareTwice(square) => format!("There are two pieces on {square}."),
            Self::VotePace => "A game by vote needs a time for each move, such as 2min or 1day.".into(),
            Self::Player => "The bot does not know that person. Pick a member from the list after @.".into(),
            Self::SeveralOpponents => "Challenge one person at a time.".into(),
            Self::HiddenOpponent => {
                "The bot does not know that person. Pick the name from the list after @, or challenge anyone and let them accept.".into()
            }
            Self::OtherBot => "That bot cannot play.".into(),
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
