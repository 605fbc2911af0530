//! The fields that a slash command can have.

use crate::chat::words::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Opponent,
    Rules,
    Pace,
    Side,
    Fen,
    Level,
    Move,
    Table,
    Language,
    Look,
    Threads,
    Record,
    File,
    Casual,
    Quiet,
    Odds,
    Month,
    Code,
    Person,
    Channel,
    Tournament,
    Format,
    Rounds,
    RealBoards,
    RoundDays,
    Start,
    Name,
    TieBreaks,
    Round,
    Board,
    Player,
    Verdict,
    Against,
    Guests,
    Theme,
    /// Of a puzzle or a lesson.
    Number,
    Hour,
    Position,
    MoveNumber,
}

impl Field {
    pub fn name(self) -> Text {
        match self {
            Self::Opponent => Text { thai: "คู่แข่ง", english: "opponent" },
            Self::Rules => Text { thai: "กติกา", english: "rules" },
            Self::Pace => Text { thai: "เวลา", english: "pace" },
            Self::Side => Text { thai: "ฝ่าย", english: "side" },
            Self::Fen => Text { thai: "ตั้งหมาก", english: "fen" },
            Self::Level => Text { thai: "ระดับ", english: "level" },
            Self::Move => Text { thai: "ตาเดิน", english: "move" },
            Self::Table => Text { thai: "โต๊ะ", english: "table" },
            Self::Language => Text { thai: "ภาษา", english: "language" },
            Self::Look => Text { thai: "กระดาน", english: "look" },
            Self::Threads => Text { thai: "เธรด", english: "threads" },
            Self::Record => Text { thai: "บันทึก", english: "record" },
            Self::File => Text { thai: "ไฟล์", english: "file" },
            Self::Casual => Text { thai: "ไม่คิดคะแนน", english: "casual" },
            Self::Quiet => Text { thai: "เงียบ", english: "quiet" },
            Self::Odds => Text { thai: "ต่อ", english: "odds" },
            Self::Month => Text { thai: "เดือนนี้", english: "month" },
            Self::Code => Text { thai: "รหัส", english: "code" },
            Self::Person => Text { thai: "ผู้เล่น", english: "person" },
            Self::Channel => Text { thai: "ช่อง", english: "channel" },
            Self::Tournament => Text { thai: "รายการ", english: "event" },
            Self::Format => Text { thai: "รูปแบบ", english: "format" },
            Self::Rounds => Text { thai: "จำนวนรอบ", english: "rounds" },
            Self::RealBoards => {
                Text { thai: "กระดานจริง", english: "real_boards" }
            }
            Self::RoundDays => Text { thai: "วันต่อรอบ", english: "days" },
            Self::Start => Text { thai: "เริ่ม", english: "start" },
            Self::Name => Text { thai: "ชื่อ", english: "name" },
            Self::TieBreaks => Text { thai: "ไทเบรก", english: "tiebreaks" },
            Self::Round => Text { thai: "รอบ", english: "round" },
            Self::Board => Text { thai: "กระดาน", english: "board" },
            Self::Player => Text { thai: "ผู้เล่น", english: "player" },
            Self::Verdict => Text { thai: "ผล", english: "result" },
            Self::Against => Text { thai: "คู่แข่ง", english: "opponent" },
            Self::Guests => Text { thai: "ชื่อแขก", english: "guests" },
            Self::Theme => Text { thai: "แบบ", english: "theme" },
            Self::Number => Text { thai: "หมายเลข", english: "number" },
            Self::Hour => Text { thai: "เวลา", english: "time" },
            Self::Position => Text { thai: "รูปหมาก", english: "position" },
            Self::MoveNumber => Text { thai: "ตาที่", english: "at_move" },
        }
    }

    pub fn description(self) -> Text {
        match self {
            Self::Opponent => Text {
                thai: "ถ้าไม่ระบุ ใครก็รับได้",
                english: "Leave it out to challenge anyone",
            },
            Self::Rules => Text {
                thai: "เบี้ยกินตรง มาตรฐาน หรือหมากป้อง",
                english: "House, standard or Makpong",
            },
            Self::Pace => Text {
                thai: "เวลาต่อตา เช่น 5นาที วันละตา, เวลาทั้งเกม เช่น 10+5 หรือ ไม่จับเวลา",
                english: "For each move, such as 5min or 1day; for the game, such as 10+5; or untimed",
            },
            Self::Side => Text { thai: "ฝ่ายของคุณ", english: "Your side" },
            Self::Fen => Text {
                thai: "เริ่มจากรูปหมากที่กำหนด (FEN)",
                english: "Start from this position",
            },
            Self::Level => Text {
                thai: "1 อ่อนสุด ถึง 8 เก่งสุด",
                english: "From 1, the weakest, to 8",
            },
            Self::Move => Text {
                thai: "เช่น จ4 หรือ ม้า ง2", english: "Such as e4, Nd2 or ม้า ง2"
            },
            Self::Table => {
                Text { thai: "หมายเลขโต๊ะ", english: "The table's number" }
            }
            Self::Language => Text {
                thai: "ภาษาที่บอทใช้ในห้องนี้",
                english: "The bot's language in this room",
            },
            Self::Look => Text {
                thai: "แบบของกระดาน", english: "How the board is drawn"
            },
            Self::Threads => Text {
                thai: "แยกเธรดให้แต่ละเกมหรือไม่",
                english: "Whether each game gets its own thread",
            },
            Self::Record => Text {
                thai: "บันทึกหมาก PGN หรือ FEN",
                english: "PGN, a list of moves, or a FEN",
            },
            Self::File => Text {
                thai: "ไฟล์ PGN หรือไฟล์ข้อความ", english: "A PGN or text file"
            },
            Self::Casual => Text {
                thai: "เล่นโดยไม่คิดคะแนน",
                english: "Leave the ratings as they are",
            },
            Self::Quiet => Text {
                thai: "ลงในห้องแค่คำท้า ตอนเริ่ม และผลการแข่ง",
                english: "Post only the challenge, the start and the result",
            },
            Self::Odds => Text {
                thai: "ตัวหมากที่คุณจะต่อให้",
                english: "The piece that you will play without",
            },
            Self::Month => Text {
                thai: "นับเฉพาะเกมของเดือนนี้",
                english: "Count only this month's games",
            },
            Self::Code => Text { thai: "เช่น K7M2-9QXA", english: "Such as K7M2-9QXA" },
            Self::Person => Text {
                thai: "ถ้าไม่ระบุ จะดูของคุณเอง",
                english: "Leave it out to see your own",
            },
            Self::Channel => Text {
                thai: "เลือกช่องนี้ เอาช่องนี้ออก หรือเล่นได้ทุกช่อง",
                english: "Choose this channel, drop it, or lift the limit",
            },
            Self::Tournament => Text {
                thai: "หมายเลขรายการ ถ้ามีหลายรายการ",
                english: "The tournament's number, if there are several",
            },
            Self::Format => Text {
                thai: "ถ้าไม่ระบุ จะเลือกให้ตามจำนวนผู้สมัคร",
                english: "Leave it out to suit the number of entrants",
            },
            Self::Rounds => Text {
                thai: "จำนวนรอบของระบบสวิส", english: "The rounds of a Swiss"
            },
            Self::RealBoards => Text {
                thai: "แข่งบนกระดานจริง แล้วบันทึกผลที่นี่",
                english: "Play on real boards, and record the results here",
            },
            Self::RoundDays => Text {
                thai: "แข่งแบบลีก รอบละกี่วัน",
                english: "Makes it a league, with this many days a round",
            },
            Self::Start => Text {
                thai: "เวลาไทย เช่น เสาร์ 19:00",
                english: "In Thai time, such as sat 19:00",
            },
            Self::Name => {
                Text { thai: "ชื่อรายการ", english: "The tournament's name" }
            }
            Self::TieBreaks => Text {
                thai: "เรียงตามลำดับ จาก DE BH/C1 BH SB PS WIN",
                english: "In order, from DE BH/C1 BH SB PS WIN",
            },
            Self::Round => {
                Text { thai: "รอบที่เท่าไร", english: "The round's number" }
            }
            Self::Board => Text {
                thai: "หมายเลขกระดานในรอบนั้น ใช้แทนชื่อผู้เล่น",
                english: "The board's number, in place of its players",
            },
            Self::Player => Text {
                thai: "ถ้าไม่ระบุ คือตัวคุณเอง",
                english: "Leave it out for yourself",
            },
            Self::Verdict => Text {
                thai: "ผลของผู้เล่นคนแรก หรือของฝ่ายขาวถ้าระบุกระดาน",
                english: "For the first player, or for White on a board",
            },
            Self::Against => {
                Text { thai: "ผู้เล่นอีกคน", english: "The other player" }
            }
            Self::Guests => Text {
                thai: "ชื่อแขกที่ไม่มีบัญชี คั่นด้วยจุลภาค",
                english: "Guests with no account, with commas between",
            },
            Self::Theme => Text {
                thai: "ถ้าไม่ระบุ จะคละแบบ", english: "Leave it out for any kind"
            },
            Self::Number => Text {
                thai: "ถ้าไม่ระบุ บอทจะเลือกให้",
                english: "Leave it out to have one chosen for you",
            },
            Self::Hour => Text {
                thai: "เวลาไทย เช่น 8:00 หรือ ปิด",
                english: "In Thai time, such as 8:00, or off",
            },
            Self::Position => Text {
                thai: "เช่น ขาว ขุน ง1 เรือ ก1 ดำ ขุน จ8 หรือ FEN",
                english: "Such as white Kd1 Ra1 black Ke8, or a FEN",
            },
            Self::MoveNumber => Text {
                thai: "ไปที่ตานี้ของเกม",
                english: "Go to this move of the game",
            },
        }
    }
}
