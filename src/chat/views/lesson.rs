//! The list of lessons, and the way to them from a group.

use std::collections::HashSet;

use crate::chat::{Button, ButtonKind, Card, Language, LessonPhrase, Tone, Verb};
use crate::domain::lesson::{self, Chapter, Lesson};
use crate::rules::Variant;

/// The chapters, or the lessons of one. `finished` are the keys of the learner's.
pub fn contents(
    language: Language,
    chapter: Option<usize>,
    finished: &HashSet<String>,
    rules: Variant,
) -> Card {
    let is_finished = |lesson: &&Lesson| finished.contains(&lesson.key);
    let (done, all) = (lesson::all().filter(is_finished).count(), lesson::all().count());
    let mut card = Card::plain(language, LessonPhrase::Contents(done, all));
    let Some(Chapter { title, lessons }) = chapter.and_then(|index| lesson::chapters().get(index))
    else {
        let button = |(number, Chapter { title, lessons }): (usize, &Chapter)| {
            let done = lessons.iter().filter(is_finished).count();
            let label = format!("{} ({done}/{})", language.say(title), lessons.len());
            Button::new(label, Verb::LESSONS, format!("{number} {rules}"))
        };
        let go_on =
            Button::new(Verb::LEARN.label(language), Verb::LEARN, rules).with_tone(Tone::Main);
        return card.with_buttons([go_on]).with_buttons((1..).zip(lesson::chapters()).map(button));
    };
    let button = |lesson: &Lesson| {
        let mark = if is_finished(&lesson) { "✓ " } else { "" };
        let label = format!("{mark}{}. {}", lesson.number(), language.say(&lesson.title));
        Button::new(label, Verb::LEARN, format!("{} {rules}", lesson.key))
    };
    card.add_line(language.say(title));
    card.with_buttons(lessons.iter().map(button)).with_buttons([Button::new(
        language.say(LessonPhrase::AllChapters),
        Verb::LESSONS,
        rules,
    )])
}

/// A lesson takes many messages, so a group gets only its first words and the way to the rest.
pub fn learn_in_private(language: Language, lesson: Option<&Lesson>, rules: Variant) -> Card {
    let summary =
        lesson.and_then(|lesson| lesson.summary(rules)).map(|words| language.say(words) + "\n");
    Card::saying(summary.unwrap_or_default() + &language.say(LessonPhrase::LearnInPrivate))
        .with_buttons([learn_button(language, lesson, rules).with_tone(Tone::Main)])
}

/// It takes a group's rules to the learner's own chat.
pub fn learn_button(language: Language, lesson: Option<&Lesson>, rules: Variant) -> Button {
    let key = lesson.map_or("", |lesson| &lesson.key);
    Button::new(Verb::LEARN.label(language), Verb::LEARN, format!("{key} {rules}").trim())
        .with_kind(ButtonKind::Private)
}
