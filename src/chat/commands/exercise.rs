//! Commands for a person's own exercise. Its board takes a game's commands for moving too.

use super::Command;
use super::verb::{Declaration, Unaddressed};
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, ParseError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExerciseCommand {
    /// A move that is for the exercise, whatever else its sender has open.
    Answer(String),
    Solution,
    /// Another of the same kind, or a lesson's next step.
    Next,
    TakeBack,
    Close,
}

verbs! {
    ANSWER = Declaration::new(&["answer", "ตอบ"], answer)
        .takes(&[Takes::Move])
        .example("ม้า ง2", "Nd2")
        .unaddressed(Unaddressed::IfConcerned);

    SOLUTION = Declaration::new(&["solution", "เฉลย"], |_| Ok(ExerciseCommand::Solution.into()))
        .unaddressed(Unaddressed::IfConcerned);

    NEXT = Declaration::new(
        &["next", "ต่อไป", "ข้อต่อไป", "บทต่อไป", "ฝึกอีกรอบ", "next puzzle", "next lesson", "drill again"],
        |_| Ok(ExerciseCommand::Next.into()),
    )
        .unaddressed(Unaddressed::IfConcerned);

    TAKE_BACK = Declaration::new(&["moveback", "ถอยหนึ่งตา", "one move back"], |_| {
        Ok(ExerciseCommand::TakeBack.into())
    })
        .label("ถอยหนึ่งตา", "One move back")
        .unaddressed(Unaddressed::IfConcerned);

    STOP_PRACTISING = Declaration::new(
        &["stoppractice", "เลิกฝึก", "ปิดหมากกล", "เลิกหมากกล", "เลิกเรียน", "stop practising"],
        |_| Ok(ExerciseCommand::Close.into()),
    )
        .label("เลิกฝึก", "Stop practising")
        .unaddressed(Unaddressed::IfConcerned);
}

fn answer(given: Arguments) -> Result<Command, ParseError> {
    Ok(ExerciseCommand::Answer(given.into_move()?).into())
}
