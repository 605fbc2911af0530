//! What the bot says about a game by vote.

use super::Phrase;
use crate::engine::Level;

#[derive(Clone, Copy, Debug)]
pub enum VotePhrase<'a> {
    /// The name of the room's seat.
    TheRoom,
    /// With the computer's level.
    Menu(Level),
    /// A button that starts the game at a pace.
    StartAt(&'a str),
    AgainstLevel(Level),
    HowToVote,
    /// The leading choices with their votes, and the votes for any others.
    Tally(&'a [(String, u32)], u32),
    Resign,
    Counted(&'a str),
    NoGame,
    NeedsRoom,
    OtherRoom,
    TooLate,
    VoteToResume,
    VoteOnThePage,
    SignInToVote,
}

impl Phrase for VotePhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::TheRoom => "ทั้งห้อง".into(),
            Self::Menu(level) => format!("ทั้งห้องสู้บอทระดับ {level}: ทุกคนโหวตตาเดิน หมดเวลาแล้วบอทจะเดินตาที่ได้เสียงมากที่สุดให้\nให้เวลาโหวตตาละเท่าไรดีครับ"),
            Self::StartAt(pace) => format!("โหวต{pace}"),
            Self::AgainstLevel(level) => format!("สู้ระดับ {level}"),
            Self::HowToVote => "วิธีโหวต: แตะตัวหมากแล้วแตะช่อง หรือพิมพ์ตาเดิน คนละ 1 เสียง เปลี่ยนใจได้จนหมดเวลา บอทจะไม่ตอบทีละคนครับ".into(),
            Self::Tally(leaders, 0) => format!("ผลโหวต: {}", counts(leaders, " เสียง")),
            Self::Tally(leaders, others) => format!("ผลโหวต: {} · ตาอื่น {others} เสียง", counts(leaders, " เสียง")),
            Self::Resign => "ยอมแพ้".into(),
            Self::Counted(vote) => format!("คุณโหวต {vote} เปลี่ยนใจได้จนหมดเวลาครับ"),
            Self::NoGame => "ตอนนี้ห้องนี้ไม่มีเกมให้โหวตครับ".into(),
            Self::NeedsRoom => "เกมโหวตเล่นได้ในกลุ่มครับ ที่นี่เล่นกับบอทตัวต่อตัวได้".into(),
            Self::OtherRoom => "เกมนี้โหวตได้เฉพาะในห้องที่เล่นครับ".into(),
            Self::TooLate => "ตานั้นปิดโหวตแล้วครับ โหวตใหม่ได้ที่กระดานล่าสุด".into(),
            Self::VoteToResume => "มีคนโหวตเมื่อไร เกมจะเล่นต่อครับ".into(),
            Self::VoteOnThePage => "เดินบนกระดานนี้เพื่อโหวต".into(),
            Self::SignInToVote => "ถ้าจะโหวตบนเว็บ ให้พิมพ์ เล่นบนเว็บ ถึงบอทในแชตส่วนตัวเพื่อเข้าสู่ระบบก่อนครับ".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::TheRoom => "The room".into(),
            Self::Menu(level) => format!("The room against level {level}: everyone votes for a move, and when the time is up the leading one is played.\nHow long should each vote last?"),
            Self::StartAt(pace) => format!("Vote, {pace}"),
            Self::AgainstLevel(level) => format!("Against level {level}"),
            Self::HowToVote => "To vote, tap a piece and then its square, or type a move. Everyone has one vote, and can change it until the time is up. Votes get no answer.".into(),
            Self::Tally(leaders, 0) => format!("Votes: {}", counts(leaders, "")),
            Self::Tally(leaders, others) => format!("Votes: {} · others {others}", counts(leaders, "")),
            Self::Resign => "resign".into(),
            Self::Counted(vote) => format!("Your vote: {vote}. You can change it until the time is up."),
            Self::NoGame => "This room has no game to vote in just now.".into(),
            Self::NeedsRoom => "A game by vote needs a group. Here you can play the computer yourself.".into(),
            Self::OtherRoom => "Only the room that is playing can vote.".into(),
            Self::TooLate => "That vote has closed. Vote again on the latest board.".into(),
            Self::VoteToResume => "Any vote resumes the game.".into(),
            Self::VoteOnThePage => "Move on this board to vote.".into(),
            Self::SignInToVote => "To vote here, sign in first: send /page to the bot in private.".into(),
        }
    }
}

fn counts(leaders: &[(String, u32)], unit: &str) -> String {
    let each = leaders.iter().map(|(vote, count)| format!("{vote} ({count}{unit})"));
    each.collect::<Vec<_>>().join(" · ")
}
