//! Commands about a person's own games, wherever they are played.

use super::TableNumber;
use super::verb::{Declaration, Unaddressed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnGamesCommand {
    /// Their games, and whose turn it is in each.
    Turns,
    /// A link that signs a browser in as them.
    OwnBoard,
    /// Has a game's boards sent to their one-to-one chat.
    MoveInPrivate(TableNumber),
    /// A link to each of their seats, which signs nobody in.
    SeatLinks,
}

verbs! {
    TURNS = Declaration::new(&["turns", "ตาใคร", "เกมของฉัน", "my games"], |_| Ok(OwnGamesCommand::Turns.into()))
        .label("ตาใคร", "My games")
        .slash(&[], "ดูเกมของคุณ และดูว่าถึงตาใคร", "List your games, and whose turn it is")
        .unaddressed(Unaddressed::IfConcerned);

    OWN_BOARD = Declaration::new(&["myboard", "กระดานของฉัน", "my board"], |_| Ok(OwnGamesCommand::OwnBoard.into()))
        .label("กระดานของฉัน", "My board")
        .slash(&[], "เปิดกระดานของคุณบนเว็บ หรือในแชตส่วนตัว", "Open your board on the web, or in a direct message")
        .unaddressed(Unaddressed::Always);

    MOVE_IN_PRIVATE = Declaration::new(&["private", "เดินในแชตส่วนตัว"], |given| {
        Ok(OwnGamesCommand::MoveInPrivate(given.number).into())
    })
        .label("เดินในแชตส่วนตัว", "Move in private chat");

    PAGE = Declaration::new(&["page", "เล่นบนเว็บ", "หน้าเว็บ", "web"], |_| Ok(OwnGamesCommand::SeatLinks.into()))
        .label("เล่นบนเว็บ", "Play on the web")
        .slash(
            &[],
            "ขอลิงก์ส่วนตัวเพื่อเดินหมากบนเว็บ",
            "Get your private link to move from the web page",
        );
}
