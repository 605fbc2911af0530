//! The lessons. They are data, in `assets/lessons`, where `README.md` describes their form.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

use crate::engine::puzzle::Task;
use crate::notation::{read_uci_line, read_variant_fen};
use crate::rules::{Move, State, Variant};

const FILES: [&str; 5] = [
    include_str!("../../../assets/lessons/1-pieces.toml"),
    include_str!("../../../assets/lessons/2-check.toml"),
    include_str!("../../../assets/lessons/3-protecting.toml"),
    include_str!("../../../assets/lessons/4-tactics.toml"),
    include_str!("../../../assets/lessons/5-endings.toml"),
];

static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    FILES.map(|file| toml::from_str(file).expect("a test reads every lesson file")).into()
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: Words,
    #[serde(rename = "lesson")]
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Learners' progress and posted buttons hold it, so it never changes.
    pub key: String,
    pub title: Words,
    /// It is played under the rules of Makpong, whatever the learner's are.
    #[serde(default)]
    makpong: bool,
    step: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The one rule set that it is for, if it is not for both.
    only: Option<String>,
    fen: String,
    /// What it teaches, and what it then asks for.
    pub say: Words,
    pub ask: Words,
    task: Option<StepTask>,
    moves: String,
    #[serde(default)]
    also: String,
    pub done: Words,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StepTask {
    Mate,
    Win,
    Save,
    Chase,
    Escape,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub th: String,
    pub en: String,
}

impl Lesson {
    /// The rules that it is played under, for someone who is learning these. Makpong is a tie-break,
    /// so its players learn the standard game first.
    pub fn rules_for(&self, learners: Variant) -> Variant {
        if self.makpong { Variant::Makpong } else { learners.base().into() }
    }

    pub fn steps(&self, rules: Variant) -> impl Iterator<Item = &Step> {
        let rules = rules.to_string();
        self.step.iter().filter(move |step| step.only.as_ref().is_none_or(|only| *only == rules))
    }

    pub fn is_makpong(&self) -> bool {
        self.makpong
    }

    /// What it teaches first.
    pub fn summary(&self, learners: Variant) -> Option<&Words> {
        self.steps(self.rules_for(learners)).next().map(|step| &step.say)
    }

    /// From 1.
    pub fn number(&self) -> usize {
        all().take_while(|earlier| earlier.key != self.key).count() + 1
    }

    pub fn next(&self) -> Option<&'static Self> {
        all().nth(self.number())
    }
}

impl Step {
    /// Its position, the task that the engine is to judge if any, and the moves that answer it.
    pub fn board(&self, rules: Variant) -> Option<(State, Option<Task>, Vec<Move>)> {
        let start = *read_variant_fen(&self.fen, rules).ok()?.state();
        let line = read_uci_line(start.position, &self.moves)?;
        let task = self.task.map(|task| match task {
            StepTask::Mate => Task::Mate(line.len().div_ceil(2) as u8),
            StepTask::Win => Task::Win,
            StepTask::Save => Task::Save,
            StepTask::Chase => Task::Chase,
            StepTask::Escape => Task::Escape,
        });
        Some((start, task, line))
    }

    /// Whether a move will do in place of the learner's last.
    pub fn also_accepts(&self, played: Move) -> bool {
        self.also.split(' ').any(|uci| uci == played.to_string())
    }
}

pub fn chapters() -> &'static [Chapter] {
    &CHAPTERS
}

pub fn all() -> impl Iterator<Item = &'static Lesson> {
    chapters().iter().flat_map(|chapter| &chapter.lessons)
}

pub fn find(key: &str) -> Option<&'static Lesson> {
    all().find(|lesson| lesson.key == key)
}
