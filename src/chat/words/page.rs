//! What the web page says about a game. It has three short lines to say it in, and no chat around it.

use std::time::Duration;

use super::common::thai_side;
use super::game::{english_proposed, thai_proposed};
use super::{GamePhrase, Phrase, TimePhrase};
use crate::domain::table::{Away, NoticeKind, Outcome, Proposal, Refusal};
use crate::rules::Side;

/// A player's name, or `None` for whoever is reading.
type Who<'a> = Option<&'a str>;

#[derive(Clone, Copy, Debug)]
pub enum PagePhrase<'a> {
    /// With the opponent, and the reader's side.
    Begins(&'a str, Side),
    ErasedPlayer,
    ChallengeDeclined,
    ChallengeLasts(Duration),
    Asks(&'a str, Proposal),
    AwaitsAnswer(Proposal),
    Notice(NoticeKind, Who<'a>),
    ClockPaused,
    ClockWaits(Who<'a>, Away),
    BoardOnItsWay(&'a str),
    MayClaim(Outcome),
    MayBeClaimed,
    OneMissFromClaim,
    IAmBack,
    ConfirmResignation,
    AsksForRematch(&'a str),
    AgreeToRematch,
    /// What to type follows.
    PassOnToWatch,
    Refusal(&'a Refusal),
    Erased {
        is_done: bool,
    },
    ClubDataStays,
    /// Of a challenge or an offer.
    AwaitsAcceptance {
        is_yours_to_answer: bool,
    },
    SeekIsGone,
    /// With the number of the mating side's moves.
    MateIn(Side, i32),
    BadStudyLink,
    NoRecord,
}

impl Phrase for PagePhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::Begins(name, which) => format!("เริ่มเกมกับ {name} คุณเล่น{}", thai_side(which)),
            Self::ErasedPlayer => "ผู้เล่นนิรนาม".into(),
            Self::ChallengeDeclined => "อีกฝ่ายขอไว้คราวหน้าครับ".into(),
            Self::ChallengeLasts(span) => {
                format!("รับได้ภายใน {}นับจากที่ชวน", TimePhrase::Left(span).thai())
            }
            Self::Asks(name, proposal) => {
                format!("{name} ขอ{} ตกลงไหมครับ", thai_proposed(proposal))
            }
            Self::AwaitsAnswer(proposal) => format!("ขอ{}แล้ว รอคำตอบครับ", thai_proposed(proposal)),
            Self::Notice(kind, who) => {
                thai_notice(kind, &who.map_or("คุณ".into(), |name| format!("{name} ")))
            }
            Self::ClockPaused => "เวลาหยุดไว้จนกว่าจะมีคนเดินหรือกด เล่นต่อ".into(),
            Self::ClockWaits(None, Away::SincePause) => {
                "เวลาจะเดินเมื่อคุณกด กลับมาแล้ว หรือครบ 1 วัน".into()
            }
            Self::ClockWaits(who, away) => format!(
                "ยังไม่จับเวลา รอ{}{} ไม่เกิน 1 วัน",
                who.map_or("คุณ".into(), |name| format!(" {name} ")),
                if away == Away::SincePause {
                    "กลับมา"
                } else {
                    "เปิดกระดาน"
                },
            ),
            Self::BoardOnItsWay(name) => format!("ยังไม่จับเวลา จนกว่า {name} จะได้รับกระดาน"),
            Self::MayClaim(Outcome::Forfeited { .. }) => "รออีกฝ่ายครบ 7 วันแล้ว คุณขอชนะได้ครับ".into(),
            Self::MayClaim(_) => "อีกฝ่ายไม่ได้เดินเอง 3 ตาติด คุณขอชนะได้ครับ".into(),
            Self::MayBeClaimed => "คุณหายไปนาน อีกฝ่ายขอชนะได้แล้วครับ".into(),
            Self::OneMissFromClaim => "ถ้าเดินไม่ทันอีกตา อีกฝ่ายจะขอชนะได้ครับ".into(),
            Self::IAmBack => "กลับมาแล้ว".into(),
            Self::ConfirmResignation => "จะยอมแพ้ใช่ไหมครับ".into(),
            Self::AsksForRematch(name) => format!("{name} ขอเล่นอีกเกม"),
            Self::AgreeToRematch => "ตกลงเล่นอีก".into(),
            Self::PassOnToWatch => "อยากดูเกมนี้จากแชต ให้ส่งข้อความนี้หาบอทในแชตนั้น ใช้ได้ 1 วัน\n".into(),
            Self::Refusal(Refusal::StaleButton) => {
                "เกมเพิ่งเปลี่ยนไป จึงยังไม่ได้ทำตามที่กด ลองอีกครั้งครับ".into()
            }
            Self::Refusal(Refusal::NotYourTable) => "เกมนี้เป็นของคนอื่น ดูได้อย่างเดียวนะครับ".into(),
            Self::Refusal(why) => GamePhrase::Refusal(why).thai(),
            Self::Erased { is_done: true } => "ลบข้อมูลของคุณแล้วครับ เครื่องนี้ไม่มีเกมของคุณแล้ว".into(),
            Self::Erased { is_done: false } => {
                "กำลังลบข้อมูลของคุณ จะเสร็จในไม่กี่นาทีครับ เครื่องนี้ไม่มีเกมของคุณแล้ว".into()
            }
            Self::ClubDataStays => "เกมและคะแนนจากแชตยังอยู่ ถ้าจะลบด้วย พิมพ์ /ลบข้อมูล ในแชตครับ".into(),
            Self::AwaitsAcceptance { is_yours_to_answer: true } => "รอคุณตอบ".into(),
            Self::AwaitsAcceptance { is_yours_to_answer: false } => "รอคนรับ".into(),
            Self::SeekIsGone => "เลิกหาคู่ไปแล้วครับ กด หาคู่เล่น อีกครั้งได้เลย".into(),
            Self::NoRecord => "ไม่พบบันทึกหมากหรือ FEN ในนี้ครับ".into(),
            Self::MateIn(which, moves) => format!("{}รุกจนใน {moves} ตา", thai_side(which)),
            Self::BadStudyLink => {
                "ลิงก์นี้มีตาเดินที่อ่านไม่ได้ หรือยาวเกิน 3,000 ครั้ง จึงเปิดให้ถึงก่อนตานั้นครับ".into()
            }
        }
    }

    fn english(self) -> String {
        match self {
            Self::Begins(name, side) => format!("You have {side} against {name}."),
            Self::ErasedPlayer => "Anonymous".into(),
            Self::ChallengeDeclined => "The challenge was declined".into(),
            Self::ChallengeLasts(span) => format!("Open for {} from when it was made", TimePhrase::Left(span).english()),
            Self::Asks(name, proposal) => format!("{name} asks for {}", english_proposed(proposal)),
            Self::AwaitsAnswer(proposal) => {
                format!("You have asked for {}.", english_proposed(proposal))
            }
            Self::Notice(kind, who) => english_notice(kind, who.unwrap_or("You")),
            Self::ClockPaused => "The clock is stopped. A move or Resume restarts it.".into(),
            Self::ClockWaits(who, away) => format!(
                "The clock waits up to a day for {} to {}.",
                who.unwrap_or("you"),
                if away == Away::SincePause { "return" } else { "look" },
            ),
            Self::BoardOnItsWay(name) => format!("The clock waits for the board to reach {name}."),
            Self::MayClaim(Outcome::Forfeited { .. }) => {
                "You have waited seven days, and may claim.".into()
            }
            Self::MayClaim(_) => "Your opponent has missed three moves in a row.".into(),
            Self::MayBeClaimed => "You were away: your opponent may claim the win.".into(),
            Self::OneMissFromClaim => "Miss one more move, and the win can be claimed.".into(),
            Self::IAmBack => "I am back".into(),
            Self::ConfirmResignation => "Resign this game?".into(),
            Self::AsksForRematch(name) => format!("{name} asks for a rematch"),
            Self::AgreeToRematch => "Agree to a rematch".into(),
            Self::PassOnToWatch => {
                "To watch this game from a chat, send this to the bot there. It lasts a day.\n"
                    .into()
            }
            Self::Refusal(Refusal::StaleButton) => {
                "The game had just changed. Please try again.".into()
            }
            Self::Refusal(Refusal::NotYourTable) => {
                "This is someone else's game, but you are welcome to watch.".into()
            }
            Self::Refusal(why) => GamePhrase::Refusal(why).english(),
            Self::Erased { is_done: true } => "Your data is erased, and this browser has no seat in any game.".into(),
            Self::Erased { is_done: false } => "Your data is being erased, which takes a few minutes. This browser has no seat in any game.".into(),
            Self::AwaitsAcceptance { is_yours_to_answer: true } => "Your answer".into(),
            Self::AwaitsAcceptance { is_yours_to_answer: false } => "Not yet taken".into(),
            Self::SeekIsGone => "The search has ended. Tap Find an opponent to start again.".into(),
            Self::NoRecord => "There is no record or FEN in that.".into(),
            Self::MateIn(side, moves) => format!("{side} mates in {moves}"),
            Self::BadStudyLink => "This link has a move that cannot be played, or more than 3,000. It is shown up to there.".into(),
            Self::ClubDataStays => "Games and ratings from a chat stay. To erase those too, send /forget there.".into(),
        }
    }
}

fn thai_notice(kind: NoticeKind, who: &str) -> String {
    match kind {
        NoticeKind::Declined(proposal) => format!("{who}ไม่ตกลง{}", thai_proposed(proposal)),
        NoticeKind::Ignored(proposal) => {
            format!("{who}เดินต่อ คำขอ{}จึงตกไป", thai_proposed(proposal))
        }
        NoticeKind::Crossed(proposal) => {
            format!("ขอสวนกัน ที่{who}ขอ{}จึงตกไป", thai_proposed(proposal))
        }
        NoticeKind::Withdrew(proposal) => format!("{who}ถอนคำขอ{}แล้ว", thai_proposed(proposal)),
        NoticeKind::Undone => format!("{who}ได้ย้อนหมากแล้ว"),
        NoticeKind::PausedAsIdle => "ไม่มีใครเดิน จึงพักเกมไว้ก่อน".into(),
        NoticeKind::Resumed => format!("{who}เล่นต่อจากที่พักไว้แล้ว"),
        NoticeKind::CountStarted => format!("เริ่มนับแล้ว {who}เป็นฝ่ายหนี นับครบถือว่าเสมอ"),
        NoticeKind::CountStopped => format!("{who}หยุดนับแล้ว"),
        NoticeKind::TimeGivenBack => "เมื่อครู่ระบบขัดข้อง จึงชดเชยเวลาให้แล้วครับ".into(),
        NoticeKind::Returned => format!("{who}กลับมาแล้ว"),
    }
}

fn english_notice(kind: NoticeKind, who: &str) -> String {
    match kind {
        NoticeKind::Declined(proposal) => format!("{who} declined {}.", english_proposed(proposal)),
        NoticeKind::Ignored(proposal) => {
            format!("{who} moved, which declines {}.", english_proposed(proposal))
        }
        NoticeKind::Crossed(proposal) => {
            format!("{who} had asked for {}, which now lapses.", english_proposed(proposal))
        }
        NoticeKind::Withdrew(proposal) => {
            format!("{who} withdrew the request for {}.", english_proposed(proposal))
        }
        NoticeKind::Undone => format!("{who} took back a move."),
        NoticeKind::PausedAsIdle => "Nobody was moving, so the game was paused.".into(),
        NoticeKind::Resumed => format!("{who} resumed the game."),
        NoticeKind::CountStarted => format!("{who} began the count. At its end it is a draw."),
        NoticeKind::CountStopped => format!("{who} stopped the count."),
        NoticeKind::TimeGivenBack => "The server was out of reach. That time is given back.".into(),
        NoticeKind::Returned => format!("{who} came back."),
    }
}
