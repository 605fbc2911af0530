//! What the bot says during a game, and at its end.

use super::common::thai_side;
use super::outcome::{english_reason, english_result, thai_reason, thai_result};
use super::refusal::english::english_refusal;
use super::refusal::thai::thai_refusal;
use super::{Names, Phrase};
use crate::domain::table::{Away, Outcome, Proposal, Refusal};
use crate::notation::{thai_name, thai_rules, thai_square};
use crate::rules::{Count, CountKind, Ending, Role, Side, Square, Variant};

#[derive(Clone, Copy, Debug)]
pub enum GamePhrase<'a> {
    Begins(&'a Names),
    InThread,
    /// With the side that its example is for.
    HowToMove(Side),
    OldButton,
    Thanks,
    Moved(&'a str, &'a str),
    Assisted(&'a str, &'a str),
    /// The player on move follows.
    TurnOf,
    /// The player who must answer follows.
    Offers(&'a str, Proposal),
    OfferDeclined,
    OfferWithdrawn,
    UndoWouldUnrate,
    Undone,
    Paused,
    PausedAsIdle,
    Resumed,
    TimeGivenBack,
    Reminder,
    ClockReminder,
    FastClock,
    ClockWaits(&'a str, Away),
    ClockStarts(&'a str),
    MayClaim(&'a str),
    MayClaimOverdue(&'a str),
    CountExplained(Count, Variant),
    CountStopped,
    Result(Outcome, &'a Names),
    AssistedTally(&'a [(&'a str, usize)]),
    Counting(Count),
    IsPaused,
    IsAssisted,
    Score(Outcome),
    Agree(Proposal),
    Disagree,
    PlayOn,
    SeenBy(Side),
    StaysTurned(Side),
    PickAPiece(Side),
    PickASquare,
    Destination(Square, Option<Role>),
    ConfirmResignation(u32),
    NotResigned,
    WatchLive,
    WatchAgain,
    NoPage,
    /// With the number of plies that the record goes on for.
    EndedByRules(Ending, usize),
    Refusal(&'a Refusal),
    Either(&'a str),
    Instead(&'a str),
    HowToGetRules(Variant),
    CannotMove(Role, Square),
    /// With the player who is somewhere else.
    MovesMayWait(&'a str),
    BoardLate(&'a str),
    MoveHere,
    PlayedQuietly,
}

impl Phrase for GamePhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::Begins(names) => {
                format!("เริ่มเกม {} (ขาว) พบ {} (ดำ)", names[Side::White], names[Side::Black])
            }
            Self::HowToMove(which) => format!(
                "วิธีเดิน: แตะเลือกตัวหมาก แล้วแตะช่องที่จะไป หรือพิมพ์ เช่น {} ก็ได้ครับ",
                ["จ4", "ง5"][which as usize]
            ),
            Self::OldButton => "ปุ่มที่กดเป็นของเก่าครับ อันนี้คือล่าสุด".into(),
            Self::Thanks => "ขอบคุณที่ร่วมเล่นครับ".into(),
            Self::WatchAgain => "ดูย้อนหลัง".into(),
            Self::MovesMayWait(name) => {
                format!("ถ้าตาเดินของ {name} ยังไม่ขึ้น กด กระดานล่าสุด หรือกด กระดานของฉัน จะเห็นทันทีทุกตาครับ")
            }
            Self::BoardLate(name) => format!(
                "กระดานยังไปไม่ถึง {name} จึงยังไม่จับเวลา รบกวนบอกให้ {name} กด กระดานของฉัน หรือ กระดานล่าสุด ในแชตครับ"
            ),
            Self::MoveHere => "เดินในแชตนี้ได้เลยครับ".into(),
            Self::PlayedQuietly => "กด กระดานของฉัน เพื่อเดินครับ เกมนี้เล่นแบบเงียบ จบแล้วจะแจ้งผลที่นี่".into(),
            Self::StaysTurned(which) => {
                format!("ต่อไปเมื่อถึงตาคุณ กระดานจะมองจาก{}ครับ", thai_side(which))
            }
            Self::InThread => "ตามไปดูได้ในเธรด".into(),
            Self::Moved(name, played) => format!("{name} เดิน {played}"),
            Self::Assisted(name, played) => format!("ผู้ช่วยอัตโนมัติเดินแทน {name}: {played}"),
            Self::TurnOf => "ถึงตา ".into(),
            Self::Offers(name, proposal) => {
                format!("{name} ขอ{} ตกลงไหมครับ ", thai_proposed(proposal))
            }
            Self::OfferDeclined => "ยังไม่ตกลงตามที่ขอ".into(),
            Self::OfferWithdrawn => "ถอนคำขอแล้ว".into(),
            Self::UndoWouldUnrate => "ถ้าตกลงให้ย้อนหมาก เกมนี้จะไม่คิดคะแนนครับ".into(),
            Self::Undone => "ย้อนหมากแล้ว".into(),
            Self::Paused => "พักเกมอยู่ พร้อมแล้วเดินหรือกด เล่นต่อ ได้เลยครับ".into(),
            Self::PausedAsIdle => "ไม่มีใครเดิน จึงพักเกมไว้ก่อน เดินเมื่อไรก็เล่นต่อได้ครับ".into(),
            Self::Resumed => "เล่นต่อ".into(),
            Self::TimeGivenBack => "เมื่อครู่บอทขาดการติดต่อ จึงชดเชยเวลาให้แล้วครับ".into(),
            Self::Reminder => "ใกล้หมดเวลาแล้วครับ ถ้าเดินไม่ทัน ผู้ช่วยอัตโนมัติจะเดินแทน".into(),
            Self::ClockReminder => "ใกล้หมดเวลาแล้วครับ ถ้าหมดเวลาจะแพ้".into(),
            Self::FastClock => "เกมนี้เวลาน้อย เดินบนเว็บจะทันกว่า กด กระดานของฉัน ได้เลยครับ".into(),
            Self::ClockWaits(name, Away::BeforeFirstBoard) => {
                format!("จะเริ่มจับเวลาเมื่อ {name} เปิดดูกระดาน หรือเมื่อครบ 1 วันครับ")
            }
            Self::ClockWaits(name, Away::SincePause) => {
                format!("จะเริ่มจับเวลาเมื่อ {name} กลับมา หรือเมื่อครบ 1 วันครับ")
            }
            Self::ClockStarts(name) => format!("เริ่มจับเวลาของ {name} แล้วครับ"),
            Self::MayClaimOverdue(name) => {
                format!("รออีกฝ่ายมาครบ 7 วันแล้ว {name} จะขอชนะหรือรอต่อก็ได้ครับ")
            }
            Self::MayClaim(name) => format!("อีกฝ่ายไม่ได้เดินเอง 3 ตาติด {name} จะขอชนะหรือเล่นต่อก็ได้ครับ"),
            Self::CountExplained(count, rules) => format!(
                "เริ่ม{}: {}เป็นฝ่ายหนี เดินหนึ่งตานับหนึ่ง ตอนนี้ {} ถ้าครบ {} {}",
                thai_count_name(count.kind),
                thai_side(count.side),
                count.at,
                count.limit,
                if rules.chaser_gets_last_reply() {
                    "ฝ่ายไล่เดินได้อีกตาเดียว ไม่จนถือว่าเสมอ"
                } else {
                    "แล้วฝ่ายไล่ยังรุกจนไม่ได้ ถือว่าเสมอ"
                },
            ),
            Self::CountStopped => "หยุดนับแล้ว".into(),
            Self::Result(outcome, names) => thai_result(outcome, names),
            Self::AssistedTally(people) => {
                let tally: Vec<_> =
                    people.iter().map(|(name, moves)| format!("{name} {moves} ตา")).collect();
                format!("ผู้ช่วยอัตโนมัติเดินแทน: {}", tally.join(", "))
            }
            Self::Counting(count) => {
                format!("{} {}/{}", thai_count_name(count.kind), count.at, count.limit)
            }
            Self::IsAssisted => "ผู้ช่วยเดินแทน".into(),
            Self::IsPaused => "พักเกม".into(),
            Self::Score(Outcome::Voided) => "โมฆะ".into(),
            Self::Score(Outcome::Abandoned | Outcome::Stopped | Outcome::Copied) => {
                "ไม่มีผลแพ้ชนะ".into()
            }
            Self::Score(outcome) => outcome
                .winner()
                .map_or("เสมอ".into(), |winner| format!("{}ชนะ", thai_side(winner))),
            Self::Agree(proposal) => format!("ตกลง{}", thai_proposed(proposal)),
            Self::Disagree => "ไม่ตกลง".into(),
            Self::PlayOn => "สู้ต่อ".into(),
            Self::SeenBy(which) => format!("มองจาก{}", thai_side(which)),
            Self::PickAPiece(which) => format!("{} เลือกตัวที่จะเดิน", thai_side(which)),
            Self::PickASquare => "เลือกช่องที่จะไปครับ".into(),
            Self::Destination(to, None) => thai_square(to),
            Self::Destination(to, Some(victim)) => {
                format!("กิน{} {}", thai_name(victim), thai_square(to))
            }
            Self::ConfirmResignation(number) => {
                format!("จะยอมแพ้ที่โต๊ะ {number} ใช่ไหมครับ ถ้าใช่ กดหรือพิมพ์ ยืนยันยอมแพ้")
            }
            Self::NotResigned => "ยังไม่ยอมแพ้ เล่นต่อได้เลยครับ".into(),
            Self::WatchLive => "ดูสดบนเว็บ".into(),
            Self::NoPage => "เจ้าของบอทยังไม่ได้เปิดหน้าเว็บครับ (PUBLIC_URL)".into(),
            Self::EndedByRules(ending, 0) => format!("จบเกม: {}", thai_reason(ending.reason)),
            Self::EndedByRules(ending, more) => {
                format!("ตามกติกา เกมจบเพราะ{} แต่บันทึกเดินต่ออีก {more} ครั้ง", thai_reason(ending.reason))
            }
            Self::Refusal(why) => thai_refusal(why),
            Self::Either(moves) => format!("เลือกได้: {moves}"),
            Self::Instead(moves) => format!("เดินได้: {moves}"),
            Self::HowToGetRules(rules) => {
                let word = thai_rules(rules).trim_start_matches("กติกา");
                format!("ถ้าอยากเล่น{} เกมหน้าให้เติมคำว่า {word} ตอนท้าครับ", thai_rules(rules))
            }
            Self::CannotMove(role, on) => {
                format!("{} {} ยังเดินไม่ได้ครับ ลองแตะตัวอื่น", thai_name(role), thai_square(on))
            }
        }
    }

    fn english(self) -> String {
        match self {
            Self::Begins(names) => {
                format!("{} (White) plays {} (Black)", names[Side::White], names[Side::Black])
            }
            Self::HowToMove(side) => format!(
                "To move, tap a piece and then its square, or type a move such as {}.",
                ["e4", "d5"][side as usize]
            ),
            Self::OldButton => "That button was an old one. This is the latest.".into(),
            Self::Thanks => "Thank you for the game.".into(),
            Self::WatchAgain => "Play through".into(),
            Self::MovesMayWait(name) => format!(
                "If {name}'s move is slow to appear, tap Refresh. My board shows every move at once."
            ),
            Self::BoardLate(name) => format!(
                "The board has not reached {name}, so the clock has not started. Ask them to tap My board or Refresh in the chat."
            ),
            Self::MoveHere => "You can move right here.".into(),
            Self::PlayedQuietly => {
                "Tap My board to move. This is a quiet game, and its result will be posted here."
                    .into()
            }
            Self::StaysTurned(side) => {
                format!("From now on, your turns are shown from {side}'s side.")
            }
            Self::InThread => "Follow it in the thread".into(),
            Self::Moved(name, played) => format!("{name} played {played}"),
            Self::Assisted(name, played) => format!("The assistant played {played} for {name}"),
            Self::TurnOf => "To move: ".into(),
            Self::Offers(name, proposal) => {
                format!("{name} asks for {}. Over to you, ", english_proposed(proposal))
            }
            Self::OfferDeclined => "The offer was declined".into(),
            Self::OfferWithdrawn => "The offer was withdrawn".into(),
            Self::UndoWouldUnrate => {
                "If you agree to the undo, this game will not be rated.".into()
            }
            Self::Undone => "The move was taken back".into(),
            Self::Paused => "Paused: move or resume when you are ready".into(),
            Self::PausedAsIdle => {
                "Nobody is moving, so the game is paused; any move resumes it".into()
            }
            Self::Resumed => "The game goes on".into(),
            Self::TimeGivenBack => {
                "The bot was out of touch, so that time has been given back.".into()
            }
            Self::Reminder => "Time is nearly up, and then the assistant will move for you.".into(),
            Self::ClockReminder => "Time is nearly up, and then you lose the game.".into(),
            Self::FastClock => {
                "This clock is fast, and moving on the web page is quicker. Tap My board.".into()
            }
            Self::ClockWaits(name, Away::BeforeFirstBoard) => {
                format!("The clock starts when {name} has seen the board, or after a day.")
            }
            Self::ClockWaits(name, Away::SincePause) => {
                format!("The clock starts when {name} is back, or after a day.")
            }
            Self::ClockStarts(name) => format!("{name}'s clock has started."),
            Self::MayClaimOverdue(name) => {
                format!("{name}, you have waited seven days: claim the win, or wait on")
            }
            Self::MayClaim(name) => {
                format!("{name}, your opponent has missed three moves: claim the win, or play on")
            }
            Self::CountExplained(count, rules) => format!(
                "{} begins. It stands at {} and goes up with each of {}'s moves. If it reaches {}{}, the game is drawn.",
                english_count_name(count.kind),
                count.at,
                count.side,
                count.limit,
                if rules.chaser_gets_last_reply() {
                    " and the reply is not mate"
                } else {
                    " with no mate"
                },
            ),
            Self::CountStopped => "The count was stopped".into(),
            Self::Result(outcome, names) => english_result(outcome, names),
            Self::AssistedTally(people) => {
                let tally: Vec<_> =
                    people.iter().map(|(name, moves)| format!("{moves} for {name}")).collect();
                format!("Moves by the assistant: {}", tally.join(", "))
            }
            Self::Counting(count) => {
                format!("{} {}/{}", english_count_name(count.kind), count.at, count.limit)
            }
            Self::IsAssisted => "Assistant's move".into(),
            Self::Score(Outcome::Voided) => "Void".into(),
            Self::Score(Outcome::Abandoned | Outcome::Stopped | Outcome::Copied) => {
                "No result".into()
            }
            Self::Score(outcome) => {
                outcome.winner().map_or("Draw".into(), |winner| format!("{winner} wins"))
            }
            Self::Agree(proposal) => format!("Agree to {}", english_proposed(proposal)),
            Self::Disagree => "Decline".into(),
            Self::PlayOn => "Play on".into(),
            Self::SeenBy(side) => format!("From {side}'s side"),
            Self::PickAPiece(side) => format!("{side}, pick a piece"),
            Self::PickASquare => "Pick a square".into(),
            Self::Destination(to, None) => to.to_string(),
            Self::Destination(to, Some(victim)) => format!("Take {victim} {to}"),
            Self::ConfirmResignation(number) => {
                format!("Resign at table {number}? If so, tap or type: Yes, resign")
            }
            Self::NotResigned => "You have not resigned. Play on.".into(),
            Self::WatchLive => "Watch live".into(),
            Self::NoPage => "The bot's operator has not set up its web page (PUBLIC_URL).".into(),
            Self::EndedByRules(ending, more) => {
                let rest = if more > 0 {
                    format!(" The record goes on for {more} more.")
                } else {
                    String::new()
                };
                format!(
                    "By the rules it ends at ply {}: {}.{rest}",
                    ending.ply,
                    english_reason(ending.reason)
                )
            }
            Self::Refusal(why) => english_refusal(why),
            Self::Either(moves) => format!("Choose from: {moves}"),
            Self::Instead(moves) => format!("You can play: {moves}"),
            Self::HowToGetRules(rules) => {
                format!("For the {rules} rules, add \"{rules}\" to your next challenge.")
            }
            Self::CannotMove(role, on) => {
                format!("The {role} on {on} cannot move. Tap another piece.")
            }
            Self::IsPaused => "Paused".into(),
        }
    }
}

fn thai_count_name(kind: CountKind) -> &'static str {
    match kind {
        CountKind::Board => "นับศักดิ์กระดาน",
        CountKind::Pieces => "นับศักดิ์หมาก",
    }
}

pub fn thai_proposed(proposal: Proposal) -> &'static str {
    match proposal {
        Proposal::Draw => "เสมอ",
        Proposal::Undo => "ย้อนหมาก",
        Proposal::Pause => "พักเกม",
    }
}

fn english_count_name(kind: CountKind) -> &'static str {
    match kind {
        CountKind::Board => "Board count",
        CountKind::Pieces => "Piece count",
    }
}

pub fn english_proposed(proposal: Proposal) -> &'static str {
    match proposal {
        Proposal::Draw => "a draw",
        Proposal::Undo => "an undo",
        Proposal::Pause => "a pause",
    }
}
