//! What the bot says about a tournament. Rounds, boards and pages count from 0.

use std::time::Duration;

use super::{Phrase, TimePhrase};
use crate::domain::tournament::tiebreak::TieBreak;
use crate::domain::tournament::{Bye, Cell, Format, Points, Regulations};
use crate::domain::{Moment, TournamentId};

const SMALL_FIELD: usize = Regulations::SMALL_FIELD;

#[derive(Clone, Copy, Debug)]
pub enum TournamentPhrase<'a> {
    Number(TournamentId),
    Format(Format),
    SwissOf(usize),
    FormatBySize,
    MakpongBreaksTies,
    League(u32),
    TieBreak(TieBreak),
    TieBreaks(&'a str),
    TieBreakFirst(TieBreak),
    /// By the calendar.
    At(Moment),
    StartsAt(Moment),
    StartsWhenTold(&'a str),
    EntriesOpen,
    Postponed,
    Entrants(usize),
    /// With the number of rounds.
    MayRunOut(usize),
    Forbidden(&'a str, &'a str),
    Permitted(&'a str, &'a str),
    /// With how many there are now.
    Entered(&'a str, usize),
    EnteredLate {
        has_bye: bool,
    },
    Withdrew(&'a str),
    WinsByWithdrawal(&'a str),
    ConfirmWithdrawal(&'a str),
    ConfirmErasure(&'a str),
    GuestErased,
    HowToAddGuests,
    ByeGranted(&'a str, usize, Bye),
    ByeCancelled(&'a str, usize),
    Round(usize),
    RoundOf(usize, usize),
    /// With how many rounds follow it.
    KnockoutRound(usize),
    AfterRound(usize),
    Board(usize),
    Player(usize),
    WhiteIsFirst,
    /// What stands between two players.
    Versus,
    HasBye(&'a str, Bye),
    OpenOwnBoard,
    FirstMoveWithin(Duration),
    NotCalled(&'a str),
    HowToBeReady,
    HowToReport,
    PlayBy(Moment),
    DeadlineNear,
    IsReady(&'a str, Duration),
    TieBreakBegins,
    Dropped(&'a str),
    GoThrough(&'a str),
    WinsBySeed(&'a str),
    WonOnTieBreak(&'a str),
    OutOfPairings,
    Rank(usize),
    Congratulations,
    ConfirmClose,
    Files,
    HowToAmend,
    WhichPlayer,
    WhichOpponent(&'a str),
    WhichTournament(TournamentId),
    NoTournaments,
}

impl Phrase for TournamentPhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::Number(TournamentId(id)) => format!("รายการ {id}"),
            Self::Format(Format::RoundRobin) => "พบกันหมด".into(),
            Self::Format(Format::DoubleRoundRobin) => "พบกันหมดสองเที่ยว".into(),
            Self::Format(Format::Swiss) => "ระบบสวิส".into(),
            Self::Format(Format::Knockout) => "แพ้คัดออก".into(),
            Self::SwissOf(rounds) => format!("สวิส {rounds} รอบ"),
            Self::FormatBySize => {
                format!("ถ้ามีไม่เกิน {SMALL_FIELD} คนจะแข่งแบบพบกันหมด มากกว่านั้นใช้ระบบสวิส")
            }
            Self::MakpongBreaksTies => {
                "ถ้าเสมอ ตัดสินด้วยหมากป้อง ไม่เกิน 2 กระดาน ถ้ายังเสมอ มือวางสูงกว่าเข้ารอบ".into()
            }
            Self::League(days) => format!("ลีก รอบละ {days} วัน"),
            Self::TieBreak(TieBreak::DirectEncounter) => "ผลที่พบกัน".into(),
            Self::TieBreak(TieBreak::BuchholzCut1) => "บุคโฮลซ์ตัด 1".into(),
            Self::TieBreak(TieBreak::Buchholz) => "บุคโฮลซ์".into(),
            Self::TieBreak(TieBreak::SonnebornBerger) => "ซอนเนบอร์น".into(),
            Self::TieBreak(TieBreak::Progressive) => "คะแนนสะสม".into(),
            Self::TieBreak(TieBreak::Wins) => "จำนวนชนะ".into(),
            Self::TieBreaks(list) => format!("แต้มเท่ากัน ดูที่ {list}"),
            Self::TieBreakFirst(which) => format!("ดู {} ก่อน", Self::TieBreak(which).thai()),
            Self::At(at) => {
                format!("{} {} น.", TimePhrase::Date(at).thai(), at.in_thailand().strftime("%H:%M"))
            }
            Self::StartsAt(at) => format!("เริ่ม {}", Self::At(at).thai()),
            Self::StartsWhenTold(director) => format!("เริ่มเมื่อ {director} กด เริ่มแข่ง"),
            Self::EntriesOpen => "เปิดรับสมัครแล้วครับ กด สมัคร ได้เลย".into(),
            Self::Postponed => "ถึงเวลาเริ่มแล้ว แต่ผู้สมัครยังไม่ถึง 2 คน จึงเปิดรับสมัครต่อครับ".into(),
            Self::Entrants(count) => format!("ผู้สมัคร {count} คน"),
            Self::MayRunOut(rounds) => format!(
                "สวิส {rounds} รอบ ควรมีอย่างน้อย {} คน ถ้าน้อยกว่านั้นอาจจับคู่ได้ไม่ครบทุกรอบ คนน้อยเหมาะกับแบบพบกันหมดครับ",
                2 * rounds - 1
            ),
            Self::Forbidden(one, other) => format!("{one} กับ {other} จะไม่ถูกจับคู่กัน"),
            Self::Permitted(one, other) => format!("{one} กับ {other} พบกันได้แล้วครับ"),
            Self::Entered(names, count) => format!("รับสมัคร {names} แล้วครับ ตอนนี้มี {count} คน"),
            Self::EnteredLate { has_bye: false } => "จะได้แข่งตั้งแต่รอบหน้าครับ".into(),
            Self::EnteredLate { has_bye: true } => "รอบนี้ได้บาย ½ แต้ม และจะได้แข่งตั้งแต่รอบหน้าครับ".into(),
            Self::Withdrew(name) => format!("{name} ถอนตัวแล้วครับ"),
            Self::WinsByWithdrawal(name) => format!("{name} จึงชนะในรอบนี้"),
            Self::ConfirmWithdrawal(name) => {
                format!("{name} จะถอนตัวใช่ไหมครับ ผลที่แข่งแล้วยังอยู่ แต่เกมที่ยังไม่จบจะเป็นแพ้")
            }
            Self::ConfirmErasure(name) => {
                format!("จะลบชื่อ {name} ใช่ไหมครับ ผลการแข่งยังอยู่โดยไม่มีชื่อ ทำแล้วย้อนกลับไม่ได้")
            }
            Self::GuestErased => "ลบชื่อแขกแล้วครับ".into(),
            Self::HowToAddGuests => "พิมพ์ชื่อแขกต่อท้าย คั่นด้วยจุลภาคครับ เช่น /เพิ่มแขก ลุงหมาย, ป้าแดง".into(),
            Self::ByeGranted(name, round, bye) => {
                format!("{name} บายรอบ {} ได้ {} แต้มครับ", round + 1, bye_points(bye))
            }
            Self::ByeCancelled(name, round) => format!("{name} จะลงแข่งรอบ {} ตามปกติครับ", round + 1),
            Self::Round(round) => format!("รอบ {}", round + 1),
            Self::RoundOf(round, rounds) => format!("รอบ {} จาก {rounds}", round + 1),
            Self::KnockoutRound(0) => "รอบชิงชนะเลิศ".into(),
            Self::KnockoutRound(1) => "รอบรองชนะเลิศ".into(),
            Self::KnockoutRound(later) => format!("รอบ {} คน", 2 << later),
            Self::AfterRound(round) => format!("หลังรอบ {}", round + 1),
            Self::Board(board) => format!("กระดาน {}", board + 1),
            Self::Player(index) => format!("คนที่ {}", index + 1),
            Self::WhiteIsFirst => "ชื่อแรกเล่นฝ่ายขาว".into(),
            Self::Versus => " พบ ".into(),
            Self::HasBye(name, Bye::Zero) => format!("{name} พักรอบนี้"),
            Self::HasBye(name, bye) => format!("{name} ได้บาย ({} แต้ม)", bye_points(bye)),
            Self::OpenOwnBoard => "กด กระดานของฉัน เพื่อเข้าเล่นครับ".into(),
            Self::FirstMoveWithin(limit) => {
                format!("ต้องเดินตาแรกภายใน {} ไม่เช่นนั้นจะแพ้บาย", TimePhrase::Left(limit).thai())
            }
            Self::NotCalled(name) => {
                format!("กลุ่มของ {name} ยังไม่ได้รับผลประกบคู่ พิมพ์อะไรก็ได้ในกลุ่ม แล้วบอทจะแจ้งให้ครับ")
            }
            Self::HowToBeReady => "นัดเวลากับคู่ของคุณ แล้วกด พร้อมแข่ง ทั้งสองคนครับ".into(),
            Self::HowToReport => "เล่นจบแล้ว กดผลของคุณให้คู่แข่งยืนยัน หรือให้ผู้จัดกด บันทึกผล ครับ".into(),
            Self::PlayBy(at) => format!("แข่งภายใน {} ใครไม่มาจะแพ้บาย", Self::At(at).thai()),
            Self::DeadlineNear => "ใกล้หมดเวลาของรอบนี้แล้วครับ คู่ที่ยังไม่ได้แข่ง:".into(),
            Self::IsReady(name, lasts) => format!(
                "{name} พร้อมแข่งแล้ว กด พร้อมแข่ง ภายใน {} เพื่อเริ่มเกมครับ",
                TimePhrase::Left(lasts).thai()
            ),
            Self::TieBreakBegins => "เสมอกัน จึงตัดสินด้วยหมากป้อง โดยสลับฝ่าย ขุนที่ถูกรุกเดินหนีไม่ได้ครับ".into(),
            Self::Dropped(names) => format!("{names} ไม่มาแข่ง 2 รอบติด จึงถอนชื่อออกครับ"),
            Self::GoThrough(names) => format!("เข้ารอบ: {names}"),
            Self::WinsBySeed(name) => format!("{name} ชนะเพราะเป็นมือวางสูงกว่า"),
            Self::WonOnTieBreak(which) => format!("อันดับ 1 และ 2 แต้มเท่ากัน จึงตัดสินด้วย{which}"),
            Self::OutOfPairings => "จับคู่รอบต่อไปตามกติกาไม่ได้แล้ว จึงจบรายการตามผลที่มีครับ".into(),
            Self::Rank(rank) => format!("อันดับ {rank}"),
            Self::Congratulations => "ขอแสดงความยินดี และขอบคุณผู้แข่งขันทุกท่านครับ".into(),
            Self::ConfirmClose => {
                "จะยุติรายการนี้ใช่ไหมครับ เกมที่เล่นอยู่จะหยุด และจัดอันดับตามผลที่มี ถ้ายังไม่มีผลเลยจะถือว่ายกเลิก".into()
            }
            Self::Files => {
                "ไฟล์ TRF ใช้กับโปรแกรมจับคู่ CSV เปิดในสเปรดชีต และ PGN คือบันทึกหมากของเกมออนไลน์ครับ".into()
            }
            Self::HowToAmend => {
                "กดปุ่มเพื่อเปลี่ยน ส่วนชื่อและเวลาเริ่มให้พิมพ์ เช่น /จัดแข่ง เสาร์ 19:00 ถ้วยปีใหม่".into()
            }
            Self::WhichPlayer => "คนไหนครับ".into(),
            Self::WhichOpponent(name) => format!("{name} กับใครครับ"),
            Self::WhichTournament(TournamentId(id)) => {
                format!("รายการไหนครับ กดเลือก หรือพิมพ์ รายการ {id} ต่อท้าย")
            }
            Self::NoTournaments => "ยังไม่มีรายการแข่งครับ สมาชิกจัดได้จากในกลุ่ม".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Number(TournamentId(id)) => format!("Event {id}"),
            Self::Format(Format::RoundRobin) => "Round robin".into(),
            Self::Format(Format::DoubleRoundRobin) => "Double round robin".into(),
            Self::Format(Format::Swiss) => "Swiss".into(),
            Self::Format(Format::Knockout) => "Knockout".into(),
            Self::SwissOf(rounds) => format!("Swiss, {rounds} rounds"),
            Self::FormatBySize => format!("A round robin for up to {SMALL_FIELD} players, and a Swiss for more"),
            Self::MakpongBreaksTies => "A draw is followed by up to two games of Makpong, and then the higher seed goes through".into(),
            Self::League(days) => format!("League, {days} days a round"),
            Self::TieBreak(TieBreak::DirectEncounter) => "direct encounter".into(),
            Self::TieBreak(TieBreak::BuchholzCut1) => "Buchholz cut 1".into(),
            Self::TieBreak(TieBreak::Buchholz) => "Buchholz".into(),
            Self::TieBreak(TieBreak::SonnebornBerger) => "Sonneborn-Berger".into(),
            Self::TieBreak(TieBreak::Progressive) => "progressive score".into(),
            Self::TieBreak(TieBreak::Wins) => "wins".into(),
            Self::TieBreaks(list) => format!("Ties are broken by {list}"),
            Self::TieBreakFirst(which) => format!("First by {}", Self::TieBreak(which).english()),
            Self::At(at) => format!("{} on {}, Thai time", at.in_thailand().strftime("%H:%M"), TimePhrase::Date(at).english()),
            Self::StartsAt(at) => format!("Starts at {}", Self::At(at).english()),
            Self::StartsWhenTold(director) => format!("Starts when {director} taps Start"),
            Self::EntriesOpen => "Entries are open. Tap Enter to play.".into(),
            Self::Postponed => "It is time to start, but there are fewer than two players, so entries stay open.".into(),
            Self::Entrants(count) => format!("Entrants: {count}"),
            Self::MayRunOut(rounds) => format!("With fewer than {} players, a Swiss of {rounds} rounds may run out of pairings. A round robin suits a small field.", 2 * rounds - 1),
            Self::Forbidden(one, other) => format!("{one} and {other} will not be paired"),
            Self::Permitted(one, other) => format!("{one} and {other} may be paired"),
            Self::Entered(names, count) => format!("Entered: {names}. That makes {count}."),
            Self::EnteredLate { has_bye: false } => "They play from the next round.".into(),
            Self::EnteredLate { has_bye: true } => "This round is a bye for ½ point, and play begins with the next.".into(),
            Self::Withdrew(name) => format!("{name} has withdrawn."),
            Self::WinsByWithdrawal(name) => format!("So {name} wins this round."),
            Self::ConfirmWithdrawal(name) => format!("Withdraw {name}? Their results stay, and an unfinished game is lost."),
            Self::ConfirmErasure(name) => format!("Erase the name {name}? Their results stay without it. This cannot be undone."),
            Self::GuestErased => "The guest's name is erased.".into(),
            Self::HowToAddGuests => "Type their names with commas between, such as: /guest Ann, Bob".into(),
            Self::ByeGranted(name, round, bye) => format!("{name} has a bye in round {}, for {} points.", round + 1, bye_points(bye)),
            Self::ByeCancelled(name, round) => format!("{name} will play round {}.", round + 1),
            Self::Round(round) => format!("Round {}", round + 1),
            Self::RoundOf(round, rounds) => format!("Round {} of {rounds}", round + 1),
            Self::KnockoutRound(0) => "Final".into(),
            Self::KnockoutRound(1) => "Semi-finals".into(),
            Self::KnockoutRound(later) => format!("Round of {}", 2 << later),
            Self::AfterRound(round) => format!("After round {}", round + 1),
            Self::Board(board) => format!("Board {}", board + 1),
            Self::Player(index) => format!("Player {}", index + 1),
            Self::WhiteIsFirst => "White is named first".into(),
            Self::Versus => " v ".into(),
            Self::HasBye(name, Bye::Zero) => format!("{name} sits this round out"),
            Self::HasBye(name, bye) => format!("{name} has a bye ({})", bye_points(bye)),
            Self::OpenOwnBoard => "Tap My board to play.".into(),
            Self::FirstMoveWithin(limit) => format!("Make your first move within {}, or you forfeit.", TimePhrase::Left(limit).english()),
            Self::NotCalled(name) => format!("The pairings have not reached {name}'s group. Write anything there, and the bot posts them."),
            Self::HowToBeReady => "Agree on a time with your opponent, and then both tap Ready to play.".into(),
            Self::HowToReport => "After the game, tap your result for your opponent to confirm, or have the director record it.".into(),
            Self::PlayBy(at) => format!("Play by {}. Whoever does not come forfeits.", Self::At(at).english()),
            Self::DeadlineNear => "The round is nearly over. Still to play:".into(),
            Self::IsReady(name, lasts) => format!("{name} is ready. Tap Ready to play within {} to begin.", TimePhrase::Left(lasts).english()),
            Self::TieBreakBegins => "That was a draw, so Makpong decides, with the sides swapped. A khun in check may not run.".into(),
            Self::Dropped(names) => format!("Withdrawn for missing two games in a row: {names}"),
            Self::GoThrough(names) => format!("Through: {names}"),
            Self::WinsBySeed(name) => format!("{name} wins as the higher seed"),
            Self::WonOnTieBreak(which) => format!("The first two are level on points, and the tie-break was {which}."),
            Self::OutOfPairings => "No further round can be paired by the rules, so the results so far decide.".into(),
            Self::Rank(rank) => format!("Place {rank}"),
            Self::Congratulations => "Congratulations, and thanks to all who played.".into(),
            Self::ConfirmClose => "Close the tournament? Its live games stop, and the results so far decide. With no results it is cancelled.".into(),
            Self::Files => "The TRF is for pairing programs, the CSV for a spreadsheet, and the PGN has any online games.".into(),
            Self::HowToAmend => "Tap to change it. Type a name or a start, such as: /tournament sat 19:00 New Year Cup".into(),
            Self::WhichPlayer => "Which player?".into(),
            Self::WhichOpponent(name) => format!("{name} and who?"),
            Self::WhichTournament(TournamentId(id)) => format!("Which tournament? Tap one, or add: event {id}"),
            Self::NoTournaments => "There is no tournament yet. A member can announce one in the group.".into(),
        }
    }
}

fn bye_points(bye: Bye) -> Points {
    Cell::Bye(bye).points()
}
