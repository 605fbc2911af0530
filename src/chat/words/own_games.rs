//! What the bot says about a person's own games, and the ways to their board.

use super::Phrase;

#[derive(Clone, Copy, Debug)]
pub enum OwnGamesPhrase<'a> {
    GamesOf(&'a str),
    Against(&'a str),
    OwnTurn,
    TheirTurn,
    NoGames,
    AskInPrivate,
    SignInLink,
    OpenBoard(u32),
    OpenSite,
    SeatLinks,
    SentToChat,
    WriteFirst,
    SignedOut,
}

impl Phrase for OwnGamesPhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::GamesOf(name) => format!("เกมของ {name}"),
            Self::Against(name) => format!("พบ {name}"),
            Self::OwnTurn => "ถึงตาคุณ".into(),
            Self::TheirTurn => "รออีกฝ่ายเดิน".into(),
            Self::NoGames => "ตอนนี้คุณไม่มีเกมที่เล่นอยู่ครับ".into(),
            Self::AskInPrivate => "เรื่องนี้ขอตอบเป็นการส่วนตัวครับ กดปุ่มข้างล่าง หรือพิมพ์คำเดียวกันในแชตส่วนตัวกับบอท".into(),
            Self::SignInLink => "กดลิงก์ข้างล่างเพื่อเปิดกระดานของคุณครับ ครั้งต่อไปกด ดูสดบนเว็บ ที่กระดานไหนก็เดินได้เลย\nลิงก์ใช้ได้ครั้งเดียวภายใน 10 นาที กรุณาอย่าส่งต่อครับ".into(),
            Self::OpenBoard(number) => format!("เปิดกระดานโต๊ะ {number}"),
            Self::OpenSite => "เข้าสู่ระบบบนเว็บ".into(),
            Self::SeatLinks => "ลิงก์สำหรับเดินหมากบนเว็บครับ กรุณาอย่าส่งต่อ เพราะใครมีลิงก์ก็เดินแทนคุณได้".into(),
            Self::SentToChat => "กำลังส่งกระดานไปที่แชตส่วนตัวครับ ถ้าไม่ได้รับ กรุณาเปิดรับข้อความส่วนตัวก่อน".into(),
            Self::WriteFirst => "กรุณาทักบอทในแชตส่วนตัวว่า กระดาน ครับ".into(),
            Self::SignedOut => "ออกจากระบบทุกเครื่องแล้วครับ ลิงก์ส่วนตัวที่เคยให้ไว้ก็ใช้ไม่ได้แล้ว".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::GamesOf(name) => format!("{name}'s games"),
            Self::Against(name) => format!("v {name}"),
            Self::OwnTurn => "Your move".into(),
            Self::TheirTurn => "Their move".into(),
            Self::NoGames => "You are not playing a game just now.".into(),
            Self::AskInPrivate => "That answer is private. Tap the button, or send the same words to the bot in private.".into(),
            Self::SignInLink => "Open the link for your board. From then on, Watch live under any of your boards lets you move.\nThe link works once, within ten minutes. Keep it to yourself.".into(),
            Self::OpenBoard(number) => format!("Open table {number}"),
            Self::OpenSite => "Sign in on the web".into(),
            Self::SeatLinks => "Your links to move from the web. Keep them to yourself: anyone with one can move for you.".into(),
            Self::SentToChat => "The board is on its way to your direct messages. If none comes, allow direct messages from this server.".into(),
            Self::WriteFirst => "Send board to the bot in a direct message.".into(),
            Self::SignedOut => "You are signed out everywhere, and the private links that you were given no longer work.".into(),
        }
    }
}
