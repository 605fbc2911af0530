//! What the bot says about codes to play and to watch.

use std::time::Duration;

use super::{Phrase, TimePhrase};

#[derive(Clone, Copy, Debug)]
pub enum CodePhrase {
    /// With the time that is left.
    PassOnToPlay(Duration),
    /// With the table's number. What to type follows.
    PassOnToWatch(u32),
    /// An address follows.
    OrOnTheWeb,
    CodeToPlay,
    CodeToWatch,
    InviteToNewGame,
    BadCode,
    TooManyWatchers(usize),
    NotForThePage,
}

impl Phrase for CodePhrase {
    fn thai(self) -> String {
        match self {
            Self::PassOnToPlay(left) => {
                format!(
                    "ให้เพื่อนส่งข้อความนี้หาบอทในแชตของเขา ภายใน {}ครับ\n",
                    TimePhrase::Left(left).thai()
                )
            }
            Self::PassOnToWatch(number) => {
                format!("อยากดูโต๊ะ {number} จากแชตอื่น ให้ส่งข้อความนี้หาบอทในแชตนั้น ใช้ได้ 1 วัน\n")
            }
            Self::OrOnTheWeb => "หรือเปิดบนเว็บ ".into(),
            Self::CodeToPlay => "ชวนเพื่อนในแชต".into(),
            Self::CodeToWatch => "ชวนดูในแชต".into(),
            Self::InviteToNewGame => "ชวนเล่นเกมใหม่".into(),
            Self::BadCode => "รหัสนี้ไม่ถูกต้อง ถูกใช้ไปแล้ว หรือหมดอายุ ลองขอรหัสใหม่นะครับ".into(),
            Self::TooManyWatchers(most) => format!("โต๊ะนี้มีห้องดูอยู่ครบ {most} ห้องแล้ว ดูบนเว็บแทนได้ครับ"),
            Self::NotForThePage => "รหัสนี้ใช้ได้ในแชตเท่านั้นครับ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::PassOnToPlay(left) => format!(
                "Within {}, have a friend send this to the bot from their own chat:\n",
                TimePhrase::Left(left).english()
            ),
            Self::PassOnToWatch(number) => format!(
                "To watch table {number} from any other chat, send this to the bot there. It lasts a day.\n"
            ),
            Self::OrOnTheWeb => "Or on the web: ".into(),
            Self::CodeToPlay => "Invite from a chat".into(),
            Self::CodeToWatch => "Show in a chat".into(),
            Self::InviteToNewGame => "Invite to a new game".into(),
            Self::BadCode => "That code is wrong, used or too old. Ask for a new one.".into(),
            Self::TooManyWatchers(most) => {
                format!("That table is shown in {most} rooms already. Watch it on the web.")
            }
            Self::NotForThePage => "That code is for a chat, and not for this page.".into(),
        }
    }
}
