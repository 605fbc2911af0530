//! The words for puzzles, drills and positions.

use jiff::civil::time;

use crate::chat::{Command, DailyChange, ParseError, PuzzleCommand, Verb, parse_message};
use crate::domain::puzzle::{Difficulty, Filter, PuzzleId};
use crate::engine::puzzle::Theme;
use crate::notation::fen_of_state;
use crate::rules::{Role, Square, Variant};

fn read(text: &str) -> Result<PuzzleCommand, ParseError> {
    match parse_message(text, &[], true).unwrap().command {
        Command::Puzzle(command) => Ok(command),
        Command::Invalid(why) => Err(why),
        other => panic!("{text} is {other:?}"),
    }
}

#[test]
fn a_position_is_read_as_people_write_it() {
    let placed = |words: &str| {
        let Ok(PuzzleCommand::Set(Some(setup), _)) = read(&format!("ตั้งหมาก {words}"))
        else {
            panic!("{words}")
        };
        let fen = fen_of_state(&setup.state(Variant::House).unwrap(), 1);
        fen.split(' ').take(2).collect::<Vec<_>>().join(" ")
    };
    for words in [
        "ขาว ขุน ง1 เรือ ก1 ดำ ขุน จ8",
        "ขาวขุนง1เรือก1ดำขุนจ8",
        "ขาว: ขุน ง๑, เรือ ก๑\nดำ: ขุน จ๘ ครับ",
        "ขุนขาว ง1 เรือขาว ก1 ขุนดำ จ8 ขาวเดิน",
        "white Kd1 Ra1 black Ke8",
        "White king on d1 and rook on a1, Black king on e8",
        "4k3/8/8/8/8/8/8/R2K4 w",
    ] {
        assert_eq!(placed(words), "4k3/8/8/8/8/8/8/R2K4 w", "{words}");
    }
    assert_eq!(placed("ขาว ขุน ง1 เบี้ย ก3 ข3 ดำ ขุน จ8 ดำเดิน"), "4k3/8/8/8/8/PP6/8/3K4 b");
    assert_eq!(placed("white Kd1 Ma4 ma b4 black Ke8"), "4k3/8/8/8/MN6/8/8/3K4 w");
}

#[test]
fn a_puzzle_is_asked_for_by_theme_length_difficulty_or_number() {
    let wanted = |text: &str| match read(text) {
        Ok(PuzzleCommand::Deal(wanted)) => (wanted.id, wanted.filter, wanted.difficulty),
        other => panic!("{text} is {other:?}"),
    };
    let mate_in_two = Filter { theme: Some(Theme::Mate), mate: Some(2) };
    for text in ["หมากกล รุกจน 2 ตา", "หมากกลรุกจนใน๒ที", "puzzle mate in 2"]
    {
        assert_eq!(wanted(text), (None, mate_in_two, Difficulty::Medium));
    }
    let forks = Filter { theme: Some(Theme::Fork), mate: None };
    assert_eq!(wanted("หมากกล คร่อม ง่ายๆ"), (None, forks, Difficulty::Easy));
    assert_eq!(wanted("หมากกลข้อ 12").0, Some(PuzzleId(12)));
}

#[test]
fn a_drills_pieces_may_be_counted_before_or_after() {
    use Role::{Khon, Met, Ruea};
    for (text, pieces) in [
        ("ฝึกไล่ เรือคู่", &[Ruea, Ruea][..]),
        ("ฝึกไล่ด้วยโคนกับเม็ด", &[Khon, Met]),
        ("ฝึกไล่ โคน เม็ด 2 ตัว", &[Khon, Met, Met]),
        ("drill khon 2 met", &[Khon, Met, Met]),
        ("escape king and rook", &[Ruea]),
    ] {
        let Ok(PuzzleCommand::Drill(drill, _)) = read(text) else { panic!("{text}") };
        assert_eq!(drill.pieces, pieces, "{text}");
    }
}

#[test]
fn the_daily_puzzles_hour_is_read_as_it_is_spoken() {
    for (words, hour, minute) in [("6:30", 6, 30), ("7", 7, 0), ("สองทุ่ม", 20, 0), ("7pm", 19, 0)]
    {
        let change = DailyChange::On(time(hour, minute, 0, 0));
        assert_eq!(read(&format!("daily {words}")), Ok(PuzzleCommand::Daily(change)), "{words}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    for (text, why) in [
        ("ตั้งหมาก ขุน ง1", ParseError::Position),
        ("ตั้งหมาก ขาว ขุน ง9", ParseError::Position),
        ("ตั้งหมาก ขาว ขุน ง1 เรือ", ParseError::Position),
        ("setpuzzle white Kd1 black Kd1", ParseError::SquareTwice(Square::new(3, 0).unwrap())),
        ("หมากกล รุกจน 6 ตา", ParseError::MateLength),
        ("ฝึกไล่ เรือคู่ ม้าคู่", ParseError::Pieces),
        ("daily 25", ParseError::TimeOfDay),
        ("เรียน บทที่ 99", ParseError::Lesson),
        ("votegame 10+5", ParseError::VotePace),
        ("/หมากกล กล้วย", ParseError::Options(Verb::PUZZLE)),
    ] {
        assert_eq!(read(text), Err(why), "{text}");
    }
}

#[test]
fn talk_of_puzzles_and_lessons_in_a_group_is_chat() {
    for text in [
        "หมากกลยาก",
        "หมากกลข้อนี้ยากจัง",
        "ตั้งหมาก",
        "ตั้งหมากผิดแล้ว",
        "เรียน",
        "เรียน ท่านสมาชิก",
        "เล่นไม่เป็นครับ",
        "สอนการบ้านหน่อย",
        "daily",
        "drill",
        "solve",
    ] {
        assert_eq!(parse_message(text, &[], false), None, "{text}");
    }
}
