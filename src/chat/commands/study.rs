//! Commands for records, hints and reviews.

use super::verb::{Declaration, Unaddressed};
use super::{Command, TableNumber};
use crate::chat::parse::arguments::Takes;
use crate::chat::parse::pasted::clean_pasted_text;
use crate::chat::{Arguments, Field, ParseError};
use crate::domain::Bookmark;
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyCommand {
    /// A table's score sheet and PGN.
    Record(TableNumber),
    /// Steps through a table's game.
    ShowTable(TableNumber),
    /// Steps through a record or a position, given in any encoding.
    Show(Vec<u8>),
    /// Goes to a move of a table's game, or else of the record that the room is looking at.
    GoTo(TableNumber, MoveNumber),
    Step(Bookmark),
    /// Tries moves from a position, or else from the one that the room is looking at.
    Try(Option<Bookmark>, String),
    PlayFrom(Bookmark),
    ReviewTable(TableNumber),
    Review(Bookmark),
    Hint(TableNumber),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub number: u32,
    pub side: Side,
}

verbs! {
    RECORD = Declaration::new(&["record", "บันทึก"], |given| {
        Ok(StudyCommand::Record(given.number).into())
    })
        .slash(&[Field::Table], "ขอบันทึกหมากและไฟล์ PGN", "Get a game's score sheet and PGN")
        .unaddressed(Unaddressed::IfConcerned);

    SHOW = Declaration::new(&["show", "เปิดหมาก"], show)
        .takes(&[Takes::MoveNumber, Takes::Side])
        .label("ดูทีละตา", "Step through")
        .slash(
            &[Field::Record, Field::File, Field::Table, Field::MoveNumber],
            "เปิดบันทึกหมากหรือ FEN ดูทีละตา",
            "Step through a record, or look at a FEN",
        )
        .unaddressed(Unaddressed::IfConcerned);

    STEP = Declaration::new(&["step", "เลื่อนหมาก"], |given| at_bookmark(given, StudyCommand::Step))
        .takes(&[Takes::Bookmark]);

    GO_TO = Declaration::new(&["goto", "ไปตาที่", "ตาที่"], |given| {
        let number = given.number.or(given.move_number).ok_or(ParseError::Options(given.verb))?;
        Ok(StudyCommand::GoTo(None, MoveNumber { number, side: given.side.unwrap_or(Side::White) }).into())
    })
        .takes(&[Takes::MoveNumber, Takes::Side])
        .example("20", "20");

    TRY = Declaration::new(&["try", "ลองเดิน", "try moves"], |given| {
        Ok(StudyCommand::Try(given.bookmark, given.move_text.unwrap_or_default()).into())
    })
        .takes(&[Takes::Bookmark, Takes::Line])
        .label("ลองเดิน", "Try moves")
        .unaddressed(Unaddressed::IfConcerned);

    PLAY_FROM = Declaration::new(&["playfrom", "เล่นจากตรงนี้"], |given| {
        at_bookmark(given, StudyCommand::PlayFrom)
    })
        .takes(&[Takes::Bookmark])
        .label("เล่นจากตรงนี้", "Play from here");

    HINT = Declaration::new(&["hint", "คำใบ้", "ขอคำใบ้"], |given| {
        Ok(StudyCommand::Hint(given.number).into())
    })
        .slash(
            &[Field::Table],
            "ขอคำใบ้ในเกมที่เล่นกับบอท",
            "Get a hint in a game against the computer",
        )
        .unaddressed(Unaddressed::IfConcerned);

    REVIEW = Declaration::new(&["review", "ถอดหมาก"], |given| {
        Ok(given.bookmark.map_or(StudyCommand::ReviewTable(given.number), StudyCommand::Review).into())
    })
        .takes(&[Takes::Bookmark])
        .slash(
            &[Field::Table],
            "ดูจุดเปลี่ยนของเกมที่จบแล้ว",
            "See where a finished game turned",
        )
        .unaddressed(Unaddressed::IfConcerned);
}

fn show(given: Arguments) -> Result<Command, ParseError> {
    let side = given.side.unwrap_or(Side::White);
    Ok(match (given.record, given.move_number) {
        (Some(record), _) => Command::show(clean_pasted_text(&record)),
        (None, Some(number)) => {
            StudyCommand::GoTo(given.number, MoveNumber { number, side }).into()
        }
        (None, None) => StudyCommand::ShowTable(given.number).into(),
    })
}

fn at_bookmark(
    given: Arguments,
    command: fn(Bookmark) -> StudyCommand,
) -> Result<Command, ParseError> {
    Ok(command(given.bookmark.ok_or(ParseError::Options(given.verb))?).into())
}
