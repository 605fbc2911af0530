//! Commands for the lessons.

use super::Command;
use super::verb::Declaration;
use crate::chat::parse::arguments::Takes;
use crate::chat::{Arguments, Field, ParseError};
use crate::domain::lesson;
use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonCommand {
    /// With no lesson's key, it goes on from where the learner was.
    Learn(Option<&'static str>, Option<Variant>),
    /// The lessons of a chapter, from 0, or else the chapters.
    List(Option<usize>, Option<Variant>),
}

verbs! {
    LEARN = Declaration::new(&["learn", "เรียน", "เรียนหมากรุก", "บทเรียน", "บทที่", "lesson"], learn)
        .takes(&[Takes::Practice, Takes::Lesson, Takes::Rules])
        .label("เรียนหมากรุก", "Learn")
        .example("บทที่ 3", "3")
        .slash(&[Field::Number, Field::Rules], "เรียนหมากรุกไทยตั้งแต่ต้น", "Learn Makruk from the start");

    LESSONS = Declaration::new(&["lessons", "สารบัญบทเรียน"], list)
        .takes(&[Takes::Rules])
        .label("สารบัญบทเรียน", "All lessons");
}

fn learn(given: Arguments) -> Result<Command, ParseError> {
    let numbered = |number: u32| lesson::all().nth(number.checked_sub(1)? as usize);
    let lesson = match given.number {
        Some(number) => Some(numbered(number).ok_or(ParseError::Lesson)?),
        None => given.practice.lesson,
    };
    Ok(LessonCommand::Learn(lesson.map(|lesson| lesson.key.as_str()), given.rules).into())
}

fn list(given: Arguments) -> Result<Command, ParseError> {
    let chapter = given.number.and_then(|number| (number as usize).checked_sub(1));
    let chapter = chapter.filter(|&chapter| chapter < lesson::chapters().len());
    Ok(LessonCommand::List(chapter, given.rules).into())
}
