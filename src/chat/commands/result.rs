//! Commands that give the result of a game on a real board.

use super::Command;
use super::tournament::{from_one, is_statement, page};
use super::verb::{Declaration, Unaddressed};
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, Field, Named, ParseError};
use crate::domain::tournament::Verdict;
use crate::rules::{Side, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResultCommand {
    Record(ResultEntry),
    Correct(ResultEntry),
    /// To the report that its button names, or else to the one that waits for the sender.
    Answer {
        report: Option<u32>,
        agrees: bool,
    },
}

/// Rounds, boards and pages count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultEntry {
    pub tournament: Option<u32>,
    pub round: Option<usize>,
    pub board: Option<usize>,
    /// `None` is the sender, and then whoever they are paired with.
    pub players: [Option<Named>; 2],
    /// White is the first of `players`, or the board's own White. With none, the sender is asked.
    pub verdict: Option<Verdict>,
    pub rules: Option<Variant>,
    pub page: usize,
}

impl ResultCommand {
    pub fn is_unmistakable(&self) -> bool {
        match self {
            Self::Record(entry) => entry.verdict.is_some() || entry.players == [None, None],
            Self::Correct(entry) => entry.verdict.is_some(),
            Self::Answer { .. } => true,
        }
    }
}

const TAKES: &[Takes] =
    &[Takes::Tournament, Takes::Mention, Takes::Names, Takes::Verdict, Takes::Rules];
const FIELDS: &[Field] = &[
    Field::Verdict,
    Field::Player,
    Field::Against,
    Field::Board,
    Field::Round,
    Field::Tournament,
    Field::Rules,
];

verbs! {
    RESULT = Declaration::new(&["result", "บันทึกผล", "แจ้งผล"], |given| Ok(ResultCommand::Record(entry(given)?).into()))
        .takes(TAKES)
        .label("บันทึกผล", "Record a result")
        .example("@ก ชนะ @ข", "@ann beat @bob")
        .subcommand(FIELDS, "บันทึกผลเกมบนกระดานจริง ในหรือนอกรายการ", "Record a game on a real board, in a tournament or not")
        .unaddressed(Unaddressed::IfUnmistakable);

    CORRECT = Declaration::new(&["correct", "แก้ผล"], |given| Ok(ResultCommand::Correct(entry(given)?).into()))
        .takes(TAKES)
        .label("แก้ผล", "Correct a result")
        .example("@ก เสมอ @ข", "@ann drew @bob")
        .subcommand(FIELDS, "ผู้จัด: แก้ผลที่บันทึกไว้", "Directors: correct a result")
        .unaddressed(Unaddressed::IfUnmistakable);

    CONFIRM_RESULT = Declaration::new(&["attest", "ยืนยันผล", "confirm result", "confirm the result"], |given| answer(&given, true))
        .label("ยืนยันผล", "Confirm the result")
        .subcommand(&[], "ยืนยันผลที่คู่แข่งบันทึกไว้", "Confirm the result that your opponent gave")
        .unaddressed(Unaddressed::IfConcerned);

    DISPUTE = Declaration::new(&["dispute", "ผลไม่ถูกต้อง", "ผลไม่ถูก", "dispute the result"], |given| answer(&given, false))
        .label("ผลไม่ถูกต้อง", "Dispute the result")
        .unaddressed(Unaddressed::IfConcerned);
}

fn answer(given: &Arguments, agrees: bool) -> Result<Command, ParseError> {
    Ok(ResultCommand::Answer { report: given.number, agrees }.into())
}

/// A number by itself is the board's.
fn entry(given: Arguments) -> Result<ResultEntry, ParseError> {
    let (more, page) = (&given.tournament, page(&given));
    let board = from_one(more.board.or(given.number));
    let mut verdict = more.verdict;
    let players = match (&more.players[..], board) {
        ([], _) => [None, None],
        // It could not be read, as with `2-0`, so it is asked for.
        ([Named::Name(_)], Some(_)) if verdict.is_none() => [None, None],
        ([Named::Name(text)], None)
            if verdict.is_none()
                && let Some((names, found)) = unspaced(text) =>
        {
            verdict = Some(found);
            names.map(|name| Some(Named::Name(name.trim().to_owned())))
        }
        ([opponent], None) if more.is_verdict_first => [None, Some(opponent.clone())],
        ([player], None) => [Some(player.clone()), None],
        ([first, second], None) => [Some(first.clone()), Some(second.clone())],
        _ => return Err(ParseError::Options(given.verb)),
    };
    let (tournament, round) = (more.tournament, from_one(more.round));
    Ok(ResultEntry { tournament, round, board, players, verdict, rules: given.rules, page })
}

/// Two names with a verdict between them and no spaces, as in `สายชนะสมชาย`.
fn unspaced(text: &str) -> Option<([&str; 2], Verdict)> {
    let verdicts = [
        ("ชนะ", Verdict::win(Side::White)),
        ("แพ้", Verdict::win(Side::Black)),
        ("เสมอ", Verdict::DRAW),
    ];
    verdicts.into_iter().filter(|_| is_statement(text)).find_map(|(word, verdict)| {
        let names = <[&str; 2]>::from(text.split_once(word)?);
        (!names.contains(&"")).then_some((names, verdict))
    })
}
