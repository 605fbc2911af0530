//! Commands about a tournament: announcing it, entering it, following it and directing it.

use super::Command;
use super::verb::{Declaration, Unaddressed};
use crate::chat::parse::arguments::Takes;
use crate::chat::parse::start_time::StartTime;
use crate::chat::{Arguments, Field, Mention, ParseError, Verb};
use crate::domain::tournament::Format;
use crate::domain::tournament::tiebreak::TieBreak;
use crate::domain::{Pace, Person};
use crate::rules::Variant;

/// Free text that ends in one of these is a question to the group.
const QUESTIONS: &str = "? ไหม มั้ย มั๊ย หรอ เหรอ ยัง ไง ไร ไหร่ ไหน ดี กัน เปล่า เถอะ บ้าง";
/// Free text with one of these is a tournament's name.
const TITLES: [&str; 7] = ["ถ้วย", "ศึก", "ชิง", "โอเพ่น", "cup", "open", "championship"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentCommand {
    /// For the buttons that ask which tournament is meant.
    pub verb: Verb,
    pub number: Option<u32>,
    pub request: TournamentRequest,
}

/// Rounds and pages count from 0. With no player named, a request is for its sender, or a director
/// is asked who is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentRequest {
    /// Announces one, or changes the sender's own.
    Announce(TournamentOptions),
    List,
    View(TournamentView, usize),
    Files,
    Enter(Vec<Named>),
    AddGuests(Vec<Named>),
    Withdraw {
        is_confirmed: bool,
    },
    Bye {
        player: Option<Named>,
        round: Option<usize>,
        is_wanted: bool,
    },
    Ready,
    Start,
    DirectorsMenu,
    Remove {
        player: Option<Named>,
        is_confirmed: bool,
        page: usize,
    },
    Forbid {
        players: Vec<Named>,
        is_forbidden: bool,
        page: usize,
    },
    EraseGuest {
        player: Option<Named>,
        is_confirmed: bool,
        page: usize,
    },
    Close {
        is_confirmed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentView {
    /// Its announcement, its current round or its champion.
    Current,
    Pairings(Option<usize>),
    Standings,
    Crosstable,
}

/// A player, as a command names them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Named {
    Person(Person),
    Name(String),
    /// Their place in the list of entrants, from 1.
    Number(u32),
}

/// What is left out stays as it is, or is suggested.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TournamentOptions {
    pub name: Option<String>,
    pub format: Option<Format>,
    pub rounds: Option<usize>,
    pub rules: Option<Variant>,
    pub pace: Option<Pace>,
    pub is_on_real_boards: Option<bool>,
    /// `Some(None)` is no league.
    pub round_days: Option<Option<u32>>,
    pub starts: Option<StartTime>,
    pub tiebreaks: Vec<TieBreak>,
}

impl Named {
    pub fn of(mention: Option<&Mention>) -> Result<Self, ParseError> {
        match mention {
            Some(Mention::Person(person)) => Ok(Self::Person(person.clone())),
            _ => Err(ParseError::Player),
        }
    }
}

impl TournamentCommand {
    pub fn may_need_director(&self) -> bool {
        use TournamentRequest::{Bye, Enter, Files, List, Ready, View, Withdraw};
        match &self.request {
            List | View(..) | Files | Ready | Withdraw { .. } | Bye { player: None, .. } => false,
            Enter(others) => !others.is_empty(),
            _ => true,
        }
    }

    /// `จัดแข่งเมื่อไหร่ดี` and `จัดแข่งสวิสกันไหม` are talk, and name no tournament.
    pub fn is_unmistakable(&self) -> bool {
        match &self.request {
            TournamentRequest::Announce(options) => options.name.as_ref().is_none_or(|name| {
                let is_only_name = TournamentOptions { name: None, ..options.clone() }
                    == TournamentOptions::default();
                let is_title = TITLES.iter().any(|word| name.to_lowercase().contains(word));
                (is_title || !is_only_name) && is_statement(name)
            }),
            TournamentRequest::AddGuests(guests) => match guests.last() {
                Some(Named::Name(name)) => guests.len() > 1 || is_statement(name),
                other => other.is_none(),
            },
            _ => true,
        }
    }
}

use TournamentRequest as Request;

const ONE: &[Takes] = &[Takes::Tournament];
const WITH_MENTIONS: &[Takes] = &[Takes::Tournament, Takes::Mention, Takes::Confirmation];
const WITH_NAMES: &[Takes] =
    &[Takes::Tournament, Takes::Mention, Takes::Names, Takes::Confirmation];
const WHICH: &[Field] = &[Field::Tournament];
const TWO_PLAYERS: &[Field] = &[Field::Player, Field::Against, Field::Guests, Field::Tournament];

verbs! {
    TOURNAMENT = Declaration::new(&["tournament", "จัดแข่ง", "จัดการแข่งขัน"], |given| {
        let request = Request::Announce(given.tournament_options()?);
        Ok(with_number(&given, given.tournament.tournament, request))
    })
        .takes(&[Takes::Tournament, Takes::Regulations, Takes::Number, Takes::Rules, Takes::Pace])
        .label("จัดแข่ง", "New tournament")
        .example("สวิส 5 รอบ 10+5 เสาร์ 19:00 ถ้วยปีใหม่", "swiss 5 rounds 10+5 sat 19:00 New Year Cup")
        .subcommand(
            &[Field::Format, Field::Rounds, Field::RealBoards, Field::Rules, Field::Pace, Field::Start, Field::RoundDays, Field::TieBreaks, Field::Name, Field::Tournament],
            "ประกาศรายการแข่ง หรือแก้รายการที่ยังไม่เริ่ม",
            "Announce a tournament, or change yours before it starts",
        )
        .unaddressed(Unaddressed::IfUnmistakable);

    TOURNAMENTS = Declaration::new(&["events", "รายการ", "รายการแข่ง", "tournaments", "event"], |given| {
        let is_named = given.tournament.tournament.or(given.number).is_some();
        command(&given, if is_named { Request::View(TournamentView::Current, 0) } else { Request::List })
    })
        .takes(ONE)
        .label("รายการแข่ง", "Tournaments")
        .example("2", "2")
        .subcommand(WHICH, "ดูรายการแข่งของชมรม", "See the club's tournaments");

    ENTER = Declaration::new(&["enter", "สมัคร", "สมัครแข่ง", "สมัครด้วยคน", "ลงแข่ง", "ลงชื่อแข่ง", "สมัค"], |given| {
        command(&given, Request::Enter(given.tournament.players.clone()))
    })
        .takes(WITH_MENTIONS)
        .example("รายการ 2", "event 2")
        .subcommand(&[Field::Tournament, Field::Player], "สมัครแข่ง", "Enter a tournament")
        .unaddressed(Unaddressed::IfConcerned);

    GUEST = Declaration::new(&["guest", "เพิ่มแขก", "เพิ่มผู้เล่น", "guests"], |given| {
        command(&given, Request::AddGuests(given.tournament.players.clone()))
    })
        .takes(WITH_NAMES)
        .label("เพิ่มแขก", "Add guests")
        .example("ลุงหมาย, ป้าแดง", "Ann, Bob")
        .subcommand(&[Field::Guests, Field::Tournament], "ผู้จัด: เพิ่มแขกที่ไม่มีบัญชี", "Directors: enter guests who have no account")
        .unaddressed(Unaddressed::IfUnmistakable);

    WITHDRAW = Declaration::new(&["withdraw", "ถอนตัว"], |given| match given.tournament.players[..] {
        [] => command(&given, Request::Withdraw { is_confirmed: given.is_confirmed }),
        _ => remove(given),
    })
        .takes(WITH_MENTIONS)
        .example("รายการ 2", "event 2")
        .subcommand(WHICH, "ถอนตัวจากรายการแข่ง", "Withdraw from a tournament")
        .unaddressed(Unaddressed::IfConcerned);

    BYE = Declaration::new(&["skip", "ขอบาย", "ask for a bye"], |given| bye(&given, true))
        .takes(WITH_NAMES)
        .label("ขอบาย", "Ask for a bye")
        .example("รอบ 3", "round 3")
        .subcommand(&[Field::Round, Field::Player, Field::Guests, Field::Tournament], "ขอบาย คือเว้นไม่แข่งหนึ่งรอบ", "Ask for a bye, to miss one round")
        .unaddressed(Unaddressed::IfConcerned);

    CANCEL_BYE = Declaration::new(&["unskip", "ยกเลิกบาย", "cancel the bye"], |given| bye(&given, false))
        .takes(WITH_NAMES)
        .label("ยกเลิกบาย", "Cancel the bye")
        .example("รอบ 3", "round 3")
        .subcommand(&[Field::Round, Field::Player, Field::Guests, Field::Tournament], "ยกเลิกบายที่ขอไว้", "Cancel a bye that was asked for")
        .unaddressed(Unaddressed::IfConcerned);

    READY = Declaration::new(&["ready", "พร้อมแข่ง"], |given| command(&given, Request::Ready))
        .takes(ONE)
        .label("พร้อมแข่ง", "Ready to play")
        .example("รายการ 2", "event 2")
        .subcommand(WHICH, "ลีก: บอกคู่แข่งว่าพร้อมแข่งแล้ว", "In a league, say that you can play now")
        .unaddressed(Unaddressed::IfConcerned);

    START = Declaration::new(&["start", "เริ่มแข่ง", "เริ่มการแข่งขัน", "เริ่มแข่งได้เลย"], |given| command(&given, Request::Start))
        .takes(ONE)
        .label("เริ่มแข่ง", "Start")
        .example("รายการ 2", "event 2")
        .subcommand(WHICH, "ผู้จัด: ปิดรับสมัครและเริ่มรอบแรก", "Directors: pair the first round")
        .unaddressed(Unaddressed::IfConcerned);

    PAIRINGS = Declaration::new(&["pairings", "ผลประกบคู่", "ประกบคู่", "คู่แข่งขัน"], |given| {
        let view = TournamentView::Pairings(from_one(given.tournament.round.or(given.number)));
        Ok(with_number(&given, given.tournament.tournament, Request::View(view, page(&given))))
    })
        .takes(ONE)
        .example("รอบ 2", "round 2")
        .subcommand(&[Field::Round, Field::Tournament], "ดูคู่แข่งและผลของแต่ละรอบ", "See a round's pairings and results")
        .unaddressed(Unaddressed::IfConcerned);

    SCORES = Declaration::new(&["scores", "ผลการแข่ง", "ผลการแข่งขัน", "ผลแข่ง"], |given| {
        command(&given, Request::View(TournamentView::Standings, page(&given)))
    })
        .takes(ONE)
        .example("รายการ 2", "event 2")
        .subcommand(WHICH, "ดูคะแนนและอันดับในรายการ", "See a tournament's standings")
        .unaddressed(Unaddressed::IfConcerned);

    CROSSTABLE = Declaration::new(&["crosstable", "ตารางไขว้", "สายการแข่ง", "สายแข่ง", "bracket"], |given| {
        command(&given, Request::View(TournamentView::Crosstable, page(&given)))
    })
        .takes(ONE)
        .example("รายการ 2", "event 2")
        .subcommand(WHICH, "ดูตารางไขว้ หรือสายการแข่ง", "See the crosstable or the bracket")
        .unaddressed(Unaddressed::IfConcerned);

    FILES = Declaration::new(&["files", "ไฟล์ผลแข่ง"], |given| command(&given, Request::Files))
        .takes(ONE)
        .example("รายการ 2", "event 2")
        .subcommand(WHICH, "ขอไฟล์ TRF PGN และ CSV", "Get the TRF, the PGN and a CSV")
        .unaddressed(Unaddressed::IfConcerned);

    DIRECT = Declaration::new(&["direct", "เมนูผู้จัด"], |given| command(&given, Request::DirectorsMenu))
        .takes(ONE)
        .label("เมนูผู้จัด", "For the director")
        .example("รายการ 2", "event 2")
        .subcommand(WHICH, "เมนูสำหรับผู้จัด", "The director's menu")
        .unaddressed(Unaddressed::IfConcerned);

    REMOVE = Declaration::new(&["remove", "ถอนชื่อ"], remove)
        .takes(WITH_NAMES)
        .label("ถอนชื่อผู้เล่น", "Remove a player")
        .example("@ชื่อ", "@name")
        .subcommand(&[Field::Player, Field::Guests, Field::Tournament], "ผู้จัด: ถอนชื่อผู้เล่น", "Directors: withdraw a player")
        .unaddressed(Unaddressed::IfConcerned);

    FORBID = Declaration::new(&["forbid", "ห้ามพบกัน"], |given| forbid(&given, true))
        .takes(WITH_NAMES)
        .label("ห้ามพบกัน", "Forbid a pair")
        .example("@ก @ข", "@ann @bob")
        .subcommand(TWO_PLAYERS, "ผู้จัด: ไม่ให้สองคนนี้ถูกจับคู่กัน", "Directors: keep two players from being paired")
        .unaddressed(Unaddressed::IfConcerned);

    PERMIT = Declaration::new(&["permit", "ให้พบกันได้"], |given| forbid(&given, false))
        .takes(WITH_NAMES)
        .label("ให้พบกันได้", "Permit the pair")
        .example("@ก @ข", "@ann @bob")
        .subcommand(TWO_PLAYERS, "ผู้จัด: ยกเลิกการห้ามพบกัน", "Directors: let two players be paired again");

    ERASE_GUEST = Declaration::new(&["eraseguest", "ลบชื่อแขก"], |given| {
        let (player, is_confirmed, page) = (one_player(&given)?, given.is_confirmed, page(&given));
        command(&given, Request::EraseGuest { player, is_confirmed, page })
    })
        .takes(WITH_NAMES)
        .label("ลบชื่อแขก", "Erase a guest")
        .example("ลุงหมาย", "Ann")
        .subcommand(&[Field::Guests, Field::Tournament], "ผู้จัด: ลบชื่อแขกออกจากข้อมูล", "Directors: erase a guest's name");

    CLOSE = Declaration::new(&["close", "ยุติรายการ", "ยกเลิกรายการ"], |given| {
        command(&given, Request::Close { is_confirmed: given.is_confirmed })
    })
        .takes(&[Takes::Tournament, Takes::Confirmation])
        .label("ยุติรายการ", "Close the tournament")
        .example("2", "2")
        .subcommand(WHICH, "ผู้จัด: ยุติรายการตามผลที่มีอยู่", "Directors: end a tournament as it stands")
        .unaddressed(Unaddressed::IfConcerned);
}

pub(super) fn is_statement(text: &str) -> bool {
    !QUESTIONS.split(' ').any(|end| text.ends_with(end))
}

/// A number by itself is the tournament's.
fn command(given: &Arguments, request: Request) -> Result<Command, ParseError> {
    Ok(with_number(given, given.tournament.tournament.or(given.number), request))
}

fn with_number(given: &Arguments, number: Option<u32>, request: Request) -> Command {
    TournamentCommand { verb: given.verb, number, request }.into()
}

fn bye(given: &Arguments, is_wanted: bool) -> Result<Command, ParseError> {
    let (player, round) = (one_player(given)?, from_one(given.tournament.round.or(given.number)));
    Ok(with_number(given, given.tournament.tournament, Request::Bye { player, round, is_wanted }))
}

fn remove(given: Arguments) -> Result<Command, ParseError> {
    let (player, is_confirmed, page) = (one_player(&given)?, given.is_confirmed, page(&given));
    command(&given, Request::Remove { player, is_confirmed, page })
}

fn forbid(given: &Arguments, is_forbidden: bool) -> Result<Command, ParseError> {
    match given.tournament.players.clone() {
        players if players.len() > 2 => Err(ParseError::Options(given.verb)),
        players => command(given, Request::Forbid { players, is_forbidden, page: page(given) }),
    }
}

fn one_player(given: &Arguments) -> Result<Option<Named>, ParseError> {
    match &given.tournament.players[..] {
        [_, _, ..] => Err(ParseError::Options(given.verb)),
        one => Ok(one.first().cloned()),
    }
}

pub(super) fn page(given: &Arguments) -> usize {
    from_one(given.tournament.page).unwrap_or(0)
}

/// A number that people count from 1, counted from 0.
pub(super) fn from_one(number: Option<u32>) -> Option<usize> {
    number.map(|number| number.saturating_sub(1) as usize)
}
