//! What the bot says around the lessons. Their own words are in `assets/lessons`.

use super::Phrase;
use crate::domain::lesson::{Lesson, Words};

#[derive(Clone, Copy, Debug)]
pub enum LessonPhrase<'a> {
    Number(usize),
    /// With its step from 1, and how many it has.
    Heading(&'a Lesson, usize, usize),
    /// The lessons that are finished, and all of them.
    Contents(usize, usize),
    /// What a step asks the learner to do.
    Ask(&'a Words),
    Finished(usize),
    AllFinished,
    NextStep,
    NextLesson,
    LearnInPrivate,
    AllChapters,
}

impl Phrase for &Words {
    fn thai(self) -> String {
        self.th.clone()
    }

    fn english(self) -> String {
        self.en.clone()
    }
}

impl Phrase for LessonPhrase<'_> {
    fn thai(self) -> String {
        match self {
            Self::Number(number) => format!("บทที่ {number}"),
            Self::Heading(lesson, step, steps) => {
                format!("บทที่ {} {} ({step}/{steps})", lesson.number(), lesson.title.th)
            }
            Self::Contents(finished, all) => {
                format!("บทเรียนหมากรุกไทย เรียนแล้ว {finished} จาก {all} บท")
            }
            Self::Ask(words) => format!("ลองทำ: {}", words.th),
            Self::Finished(number) => format!("จบบทที่ {number} แล้วครับ"),
            Self::AllFinished => "ถึงบทสุดท้ายแล้วครับ ต่อไปลองเล่นกับบอทหรือแก้หมากกลได้เลย".into(),
            Self::NextStep => "ต่อไป".into(),
            Self::NextLesson => "บทต่อไป".into(),
            Self::LearnInPrivate => "บอทสอนให้ทีละขั้นแบบส่วนตัวได้ครับ กดปุ่มได้เลย".into(),
            Self::AllChapters => "หมวดอื่น".into(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Number(number) => format!("Lesson {number}"),
            Self::Heading(lesson, step, steps) => {
                format!("Lesson {}: {} ({step}/{steps})", lesson.number(), lesson.title.en)
            }
            Self::Contents(finished, all) => {
                format!("Makruk lessons: you have finished {finished} of {all}.")
            }
            Self::Ask(words) => format!("Your turn: {}", words.en),
            Self::Finished(number) => format!("That ends lesson {number}."),
            Self::AllFinished => {
                "That was the last lesson. Now play the computer, or try some puzzles.".into()
            }
            Self::NextStep => "Next".into(),
            Self::NextLesson => "Next lesson".into(),
            Self::LearnInPrivate => {
                "The bot can teach you step by step, in private. Tap the button.".into()
            }
            Self::AllChapters => "Other chapters".into(),
        }
    }
}
