//! `exercises.state` and `posted_puzzles.problem`.

use serde::{Deserialize, Serialize};

use super::Stored;
use super::play::StoredSide;
use super::values::{AsText, read_move};
use crate::domain::puzzle::{Difficulty, Drill, Exercise, Filter, Hint, PuzzleId, Source};
use crate::domain::rating::Score;
use crate::domain::{Bookmark, ExerciseId, Moment, PersonId, PostId, RoomId};
use crate::engine::puzzle::{Problem, Task, Theme};
use crate::notation::{fen_of_state, read_uci_line, read_variant_fen};
use crate::rules::{Move, Role, Square, State, Variant};
use crate::store::Result;
use crate::store::db::error::unreadable;

#[derive(Serialize, Deserialize)]
pub struct StoredProblem {
    rules: AsText<Variant>,
    fen: String,
    task: Option<StoredTask>,
    /// In UCI form.
    moves: String,
}

#[derive(Serialize, Deserialize)]
pub struct StoredExercise {
    revision: u32,
    source: StoredSource,
    problem: StoredProblem,
    plies: usize,
    picked: Option<String>,
    hint: StoredHint,
    had_hint: bool,
    revealed: bool,
    score: Option<StoredScore>,
    rated: Option<u32>,
}

#[derive(Serialize, Deserialize)]
enum StoredSource {
    #[serde(rename = "puzzle.1")]
    Puzzle { id: u32, theme: Option<String>, mate: Option<u8>, difficulty: StoredDifficulty },
    #[serde(rename = "posted.1")]
    Posted(i64),
    #[serde(rename = "own.1")]
    Own,
    #[serde(rename = "mistake.1")]
    Mistake(String),
    #[serde(rename = "drill.1")]
    Drill { pieces: Vec<StoredRole>, runs: bool, difficulty: StoredDifficulty },
    #[serde(rename = "lesson.1")]
    Lesson { key: String, step: usize },
    #[serde(rename = "variation.1")]
    Variation { study: String, game: usize, ply: usize, bottom: StoredSide },
}

stored_enum!(StoredTask of Task {
    Mate(moves: u8) = "mate",
    Win = "win",
    Save = "save",
    Improve = "improve",
    Chase = "chase",
    Escape = "escape",
});

stored_enum!(StoredHint of Hint {
    None = "none",
    Piece = "piece",
    Move = "move",
});

stored_enum!(StoredScore of Score {
    Loss = "failed",
    Draw = "hinted",
    Win = "solved",
});

stored_enum!(StoredDifficulty of Difficulty {
    Easy = "easy",
    Medium = "medium",
    Hard = "hard",
});

stored_enum!(StoredRole of Role {
    Pawn = "pawn",
    PromotedPawn = "promoted_pawn",
    Met = "met",
    Khon = "khon",
    Ma = "ma",
    Ruea = "ruea",
    Khun = "khun",
});

impl Stored for Problem {
    type Format = StoredProblem;

    fn to_format(&self) -> StoredProblem {
        StoredProblem::of(&self.start, Some(self.task), &self.solution)
    }

    fn from_format(stored: StoredProblem) -> Result<Self> {
        let (start, task, solution) = stored.restore()?;
        Ok(Self { start, task: task.ok_or_else(|| unreadable("a puzzle with no task"))?, solution })
    }
}

impl StoredProblem {
    fn of(start: &State, task: Option<Task>, moves: &[Move]) -> Self {
        Self {
            rules: AsText(start.position.variant()),
            fen: fen_of_state(start, 1),
            task: task.map(Into::into),
            moves: moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
        }
    }

    fn restore(self) -> Result<(State, Option<Task>, Vec<Move>)> {
        let start = *read_variant_fen(&self.fen, self.rules.0).map_err(unreadable)?.state();
        let moves = read_uci_line(start.position, &self.moves);
        Ok((start, self.task.map(Into::into), moves.ok_or_else(|| unreadable("an illegal move"))?))
    }
}

impl StoredExercise {
    pub fn of(exercise: &Exercise) -> Self {
        Self {
            revision: exercise.revision,
            source: StoredSource::of(exercise.source.clone()),
            problem: StoredProblem::of(&exercise.start, exercise.task, &exercise.line),
            plies: exercise.plies,
            picked: exercise.picked.map(|square| square.to_string()),
            hint: exercise.hint.into(),
            had_hint: exercise.had_hint,
            revealed: exercise.is_revealed,
            score: exercise.score.map(Into::into),
            rated: exercise.rated.map(|id| id.0),
        }
    }

    /// The rest of it is in columns of its own.
    pub fn restore(
        self,
        id: ExerciseId,
        person: PersonId,
        room: RoomId,
        touched: Moment,
    ) -> Result<Exercise> {
        let (start, task, line) = self.problem.restore()?;
        Ok(Exercise {
            id,
            revision: self.revision,
            person,
            room,
            touched,
            source: self.source.restore().ok_or_else(|| unreadable("an unknown move"))?,
            start,
            task,
            plies: self.plies.min(line.len()),
            line,
            picked: self.picked.as_deref().and_then(Square::from_latin),
            hint: self.hint.into(),
            had_hint: self.had_hint,
            is_revealed: self.revealed,
            score: self.score.map(Into::into),
            rated: self.rated.map(PuzzleId),
        })
    }
}

impl StoredSource {
    fn of(source: Source) -> Self {
        match source {
            Source::Puzzle(PuzzleId(id), Filter { theme, mate }, difficulty) => {
                let theme = theme.map(|theme| theme.key().to_owned());
                Self::Puzzle { id, theme, mate, difficulty: difficulty.into() }
            }
            Source::Posted(post) => Self::Posted(post.0),
            Source::Own => Self::Own,
            Source::Mistake(played) => Self::Mistake(played.to_string()),
            Source::Drill(Drill { pieces, runs, difficulty }) => {
                let pieces = pieces.into_iter().map(Into::into).collect();
                Self::Drill { pieces, runs, difficulty: difficulty.into() }
            }
            Source::Lesson(key, step) => Self::Lesson { key, step },
            Source::Variation(Bookmark { key, game, ply, bottom }) => {
                Self::Variation { study: key, game, ply, bottom: bottom.into() }
            }
        }
    }

    fn restore(self) -> Option<Source> {
        Some(match self {
            Self::Puzzle { id, theme, mate, difficulty } => {
                let theme = theme.as_deref().and_then(Theme::of_key);
                Source::Puzzle(PuzzleId(id), Filter { theme, mate }, difficulty.into())
            }
            Self::Posted(post) => Source::Posted(PostId(post)),
            Self::Own => Source::Own,
            Self::Mistake(played) => Source::Mistake(read_move(&played)?),
            Self::Drill { pieces, runs, difficulty } => {
                let pieces = pieces.into_iter().map(Into::into).collect();
                Source::Drill(Drill { pieces, runs, difficulty: difficulty.into() })
            }
            Self::Lesson { key, step } => Source::Lesson(key, step),
            Self::Variation { study, game, ply, bottom } => {
                Source::Variation(Bookmark { key: study, game, ply, bottom: bottom.into() })
            }
        })
    }
}
