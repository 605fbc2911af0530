//! Commands for playing at a table.

use super::verb::{Declaration, Unaddressed};
use super::{Command, TableNumber};
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, Field, ParseError, Verb};
use crate::domain::table::{PlayerAction, Proposal};
use crate::rules::{Side, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameCommand {
    Act(TableNumber, PlayerAction),
    /// A general yes or no, to whatever the person has been asked.
    Answer(TableNumber, Reply),
    /// Chooses a piece from a list, and gets a button for each of its moves.
    Pick(TableNumber, SquareTap),
    /// A tap on the picture of the board.
    Touch(TableNumber, SquareTap),
    /// The shared board again, or a look from one side.
    Board(TableNumber, Option<Side>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareTap {
    pub square: Square,
    /// The side at the bottom, if the board was turned.
    pub bottom: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Yes,
    /// A yes to a challenge only: มาเลย does not mean "I resign".
    Gladly,
    No,
}

impl Verb {
    /// Whether it is one of the short everyday words that only answer a question.
    pub fn is_answer(self) -> bool {
        [Self::YES, Self::GLADLY, Self::NO].contains(&self)
    }
}

/// The verb that asks for an action.
pub fn verb_of(action: &PlayerAction) -> Verb {
    match action {
        PlayerAction::Accept(_) => Verb::ACCEPT,
        PlayerAction::Decline(_) => Verb::DECLINE,
        PlayerAction::Cancel => Verb::CANCEL,
        PlayerAction::Join => Verb::JOIN,
        PlayerAction::SwitchRules => Verb::SWITCH,
        PlayerAction::PlayQuietly => Verb::QUIET,
        PlayerAction::Repeat(..) => Verb::CHALLENGE,
        PlayerAction::Move(_) => Verb::MOVE,
        PlayerAction::Touch(_) => Verb::TOUCH,
        PlayerAction::Resign => Verb::RESIGN,
        PlayerAction::Confirm => Verb::CONFIRM,
        PlayerAction::Propose(Proposal::Draw) => Verb::DRAW,
        PlayerAction::Propose(Proposal::Undo) => Verb::UNDO,
        PlayerAction::Propose(Proposal::Pause) => Verb::PAUSE,
        PlayerAction::Resume => Verb::RESUME,
        PlayerAction::Claim => Verb::CLAIM,
        PlayerAction::Count => Verb::COUNT,
        PlayerAction::Uncount => Verb::UNCOUNT,
    }
}

verbs! {
    MOVE = Declaration::new(&["move", "เดิน"], play_move)
        .takes(&[Takes::Move])
        .example("ม้า ง2", "Nd2")
        .slash(&[Field::Move, Field::Table], "เดินหมาก", "Play a move");

    PICK = Declaration::new(&["pick", "จับ"], |given| tap(&given, GameCommand::Pick))
        .takes(&[Takes::Square])
        .example("b1", "b1");

    TOUCH = Declaration::new(&["tap", "แตะ"], |given| tap(&given, GameCommand::Touch))
        .takes(&[Takes::Square])
        .example("b1", "b1");

    BOARD = Declaration::new(&["board", "กระดาน", "show board"], |given| {
        Ok(GameCommand::Board(given.number, given.side).into())
    })
        .takes(&[Takes::Side])
        .label("กระดานล่าสุด", "Refresh")
        .example("ดำ", "black")
        .slash(&[Field::Side, Field::Table], "แสดงกระดานอีกครั้ง", "Show the board again")
        .unaddressed(Unaddressed::IfConcerned);

    ACCEPT = Declaration::new(&["accept", "รับคำท้า"], |given| {
        act(&given, PlayerAction::Accept(given.proposal))
    })
        .takes(&[Takes::Proposal])
        .slash(&[Field::Table], "รับคำท้า หรือตกลงตามคำขอ", "Accept a challenge or an offer")
        .unaddressed(Unaddressed::IfConcerned);

    DECLINE = Declaration::new(&["decline", "ไว้คราวหน้า", "ไม่ตกลง"], |given| {
        act(&given, PlayerAction::Decline(given.proposal))
    })
        .takes(&[Takes::Proposal])
        .slash(
            &[Field::Table],
            "ไม่รับคำท้า หรือไม่ตกลงตามคำขอ",
            "Decline a challenge or an offer",
        )
        .unaddressed(Unaddressed::IfConcerned);

    YES = Declaration::new(&["yes", "ใช่", "ตกลง"], |given| Ok(GameCommand::Answer(given.number, Reply::Yes).into()))
        .unaddressed(Unaddressed::IfConcerned);

    GLADLY = Declaration::new(&["gladly", "ยินดี"], |given| Ok(GameCommand::Answer(given.number, Reply::Gladly).into()))
        .unaddressed(Unaddressed::IfConcerned);

    NO = Declaration::new(&["no", "ไม่"], |given| Ok(GameCommand::Answer(given.number, Reply::No).into()))
        .unaddressed(Unaddressed::IfConcerned);

    CANCEL = Declaration::new(&["cancel", "ยกเลิก"], |given| act(&given, PlayerAction::Cancel))
        .slash(&[Field::Table], "ถอนคำท้าหรือคำขอของคุณ", "Withdraw your challenge or offer")
        .unaddressed(Unaddressed::IfConcerned);

    SWITCH = Declaration::new(&["switch", "สลับกติกา"], |given| act(&given, PlayerAction::SwitchRules))
        .unaddressed(Unaddressed::IfConcerned);

    QUIET = Declaration::new(&["quiet", "เล่นแบบเงียบ", "play quietly"], |given| act(&given, PlayerAction::PlayQuietly))
        .label("เล่นแบบเงียบ", "Play quietly")
        .unaddressed(Unaddressed::IfConcerned);

    RESIGN = Declaration::new(&["resign", "ยอมแพ้"], |given| act(&given, PlayerAction::Resign))
        .slash(&[Field::Table], "ยอมแพ้", "Resign the game")
        .unaddressed(Unaddressed::IfConcerned);

    CONFIRM = Declaration::new(&["confirm", "ยืนยัน"], |given| act(&given, PlayerAction::Confirm))
        .label("ยืนยันยอมแพ้", "Yes, resign")
        .unaddressed(Unaddressed::IfConcerned);

    DRAW = Declaration::new(&["draw", "ขอเสมอ"], |given| {
        act(&given, PlayerAction::Propose(Proposal::Draw))
    })
        .slash(&[Field::Table], "ขอเสมอ หรือตกลงเสมอ", "Offer a draw, or agree to one")
        .unaddressed(Unaddressed::IfConcerned);

    UNDO = Declaration::new(&["undo", "ขอย้อน"], |given| {
        act(&given, PlayerAction::Propose(Proposal::Undo))
    })
        .slash(
            &[Field::Table],
            "ขอย้อนตาที่เพิ่งเดิน หรือตกลงให้ย้อน",
            "Ask to take back your move, or agree to it",
        )
        .unaddressed(Unaddressed::IfConcerned);

    PAUSE = Declaration::new(&["pause", "พัก", "ขอพัก"], |given| {
        act(&given, PlayerAction::Propose(Proposal::Pause))
    })
        .slash(&[Field::Table], "ขอพักเกม หรือตกลงให้พัก", "Ask for a pause, or agree to one")
        .unaddressed(Unaddressed::IfConcerned);

    RESUME = Declaration::new(&["resume", "เล่นต่อ"], |given| act(&given, PlayerAction::Resume))
        .slash(&[Field::Table], "เล่นต่อจากที่พักไว้", "Resume a paused game")
        .unaddressed(Unaddressed::IfConcerned);

    CLAIM = Declaration::new(&["claim", "ขอชนะ"], |given| act(&given, PlayerAction::Claim))
        .label("ขอชนะ", "Claim the win")
        .slash(
            &[Field::Table],
            "ขอชนะเมื่ออีกฝ่ายไม่ได้เดินเอง 3 ตาติด หรือหายไป 7 วัน",
            "Claim the win from an opponent who missed three moves, or seven days",
        )
        .unaddressed(Unaddressed::IfConcerned);

    COUNT = Declaration::new(&["count", "นับ", "ขอนับ"], |given| act(&given, PlayerAction::Count))
        .slash(
            &[Field::Table],
            "เริ่มนับศักดิ์กระดาน (กติกามาตรฐาน)",
            "Start the board count (standard rules)",
        )
        .unaddressed(Unaddressed::IfConcerned);

    UNCOUNT = Declaration::new(&["uncount", "หยุดนับ"], |given| act(&given, PlayerAction::Uncount))
        .label("หยุดนับ", "Stop counting")
        .slash(&[Field::Table], "หยุดนับศักดิ์กระดาน", "Stop your board count")
        .unaddressed(Unaddressed::IfConcerned);
}

fn act(given: &Arguments, action: PlayerAction) -> Result<Command, ParseError> {
    Ok(GameCommand::Act(given.number, action).into())
}

fn play_move(given: Arguments) -> Result<Command, ParseError> {
    let text = given.move_text.ok_or(ParseError::Options(given.verb))?;
    Ok(GameCommand::Act(given.number, PlayerAction::Move(text)).into())
}

fn tap(
    given: &Arguments,
    command: fn(TableNumber, SquareTap) -> GameCommand,
) -> Result<Command, ParseError> {
    let square = given.square.ok_or(ParseError::Options(given.verb))?;
    Ok(command(given.number, SquareTap { square, bottom: given.side }).into())
}
