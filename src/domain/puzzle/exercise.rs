//! An exercise: one person's board outside a game. It is a puzzle, a drill, a step of a lesson, or a
//! variation that they are trying. A person has at most one in each room.

use std::time::Duration;

use super::{Difficulty, Filter, PuzzleId};
use crate::domain::lesson::{self, Step};
use crate::domain::rating::Score;
use crate::domain::{Bookmark, ExerciseId, Moment, PersonId, PostId, RoomId, Target};
use crate::engine::puzzle::{Judgement, Problem, Refutation, Task, refute_by_capture};
use crate::rules::{Game, Move, Role, Side, Square, State};

/// For this long after a person has used a board, what they type may well be meant for it.
pub const IN_USE: Duration = Duration::from_mins(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub id: ExerciseId,
    /// Goes up whenever old buttons must stop counting.
    pub revision: u32,
    pub person: PersonId,
    pub room: RoomId,
    pub touched: Moment,
    pub source: Source,
    pub start: State,
    /// `None` where the engine is not the judge.
    pub task: Option<Task>,
    /// The moves that have been played, and then the rest of a solution.
    pub line: Vec<Move>,
    pub plies: usize,
    pub picked: Option<Square>,
    /// What has been given away of the next move.
    pub hint: Hint,
    pub had_hint: bool,
    pub is_revealed: bool,
    /// Settled by the first wrong move, by a look at the solution, or else by solving it.
    pub score: Option<Score>,
    /// The puzzle that the score is rated against, if its solver has not seen it before.
    pub rated: Option<PuzzleId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// With what was asked for, which the next one will be too.
    Puzzle(PuzzleId, Filter, Difficulty),
    Posted(PostId),
    /// A position that its solver has set up.
    Own,
    /// With the move that was played in the game.
    Mistake(Move),
    Drill(Drill),
    /// The lesson's key, and the step from 0.
    Lesson(String, usize),
    /// Its person moves for both sides, from this position.
    Variation(Bookmark),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The chaser's, without the khun.
    pub pieces: Vec<Role>,
    /// The person has the lone khun.
    pub runs: bool,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    None,
    Piece,
    Move,
}

/// What has just happened in an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Shown,
    Picked,
    /// A move has been played from this ply, with the opponent's reply if there is one.
    Moved(usize),
    Slower(Move),
    /// It may have no refutation, if it is only not what a lesson asked for.
    Wrong(Move, Option<Refutation>),
    Hinted,
    Revealed,
}

impl Drill {
    /// The moves of the mate to aim for. No count allows the last.
    pub fn length(&self) -> u8 {
        match self.difficulty {
            Difficulty::Easy => 4,
            Difficulty::Medium => 8,
            Difficulty::Hard => 64,
        }
    }

    pub fn task(&self) -> Task {
        if self.runs { Task::Escape } else { Task::Chase }
    }
}

impl Exercise {
    /// It gets its id when it is stored.
    pub fn new(person: PersonId, room: RoomId, source: Source, start: State, now: Moment) -> Self {
        Self {
            id: ExerciseId(0),
            revision: 0,
            person,
            room,
            touched: now,
            source,
            start,
            task: None,
            line: Vec::new(),
            plies: 0,
            picked: None,
            hint: Hint::None,
            had_hint: false,
            is_revealed: false,
            score: None,
            rated: None,
        }
    }

    pub fn target(&self) -> Target {
        Target { subject: self.id.into(), revision: self.revision }
    }

    /// The game as far as it has been played.
    pub fn game(&self) -> Game {
        let mut game = Game::from_state(self.start);
        self.line.iter().take(self.plies).for_each(|&played| game.play_unchecked(played));
        game
    }

    /// The side at the bottom of its board.
    pub fn bottom(&self) -> Side {
        match &self.source {
            Source::Variation(from) => from.bottom,
            _ => self.start.position.turn(),
        }
    }

    pub fn problem(&self) -> Option<Problem> {
        Some(Problem { start: self.start, task: self.task?, solution: self.line.clone() })
    }

    pub fn lesson_step(&self) -> Option<&'static Step> {
        let Source::Lesson(key, step) = &self.source else { return None };
        lesson::find(key)?.steps(self.start.position.variant()).nth(*step)
    }

    pub fn is_last_step(&self) -> bool {
        let Source::Lesson(key, step) = &self.source else { return false };
        lesson::find(key)
            .is_some_and(|it| it.steps(self.start.position.variant()).nth(step + 1).is_none())
    }

    /// Whether its next move has been shown, as a second hint or as the solution.
    pub fn has_given_move_away(&self) -> bool {
        self.hint == Hint::Move
    }

    pub fn is_variation(&self) -> bool {
        matches!(self.source, Source::Variation(_))
    }

    /// Whether nobody else in its room may see it.
    pub fn is_private(&self) -> bool {
        matches!(self.source, Source::Posted(_) | Source::Lesson(..))
    }

    pub fn is_solved(&self) -> bool {
        !self.is_variation() && self.plies >= self.line.len()
    }

    /// Whether it takes a move.
    pub fn is_open(&self) -> bool {
        !self.is_solved() && !self.is_revealed && self.game().ending().is_none()
    }

    pub fn is_in_use(&self, now: Moment) -> bool {
        now < self.touched + IN_USE
    }

    /// The solution's next move.
    pub fn expected(&self) -> Option<Move> {
        self.line.get(self.plies).copied()
    }

    pub fn pick(&mut self, square: Square) -> Event {
        self.picked = Some(square);
        Event::Picked
    }

    /// Plays a legal move. `judgement` is the engine's, if the exercise has a task.
    pub fn play(&mut self, played: Move, judgement: Option<Judgement>) -> Event {
        self.next_revision();
        let rest = match judgement {
            // A quick search may think better of a mistake than the review did.
            Some(Judgement::Right(_))
                if self.plies == 0 && self.source == Source::Mistake(played) =>
            {
                return self.fail(played, None);
            }
            Some(Judgement::Right(rest)) => rest,
            Some(Judgement::Slower) => return Event::Slower(played),
            Some(Judgement::Wrong(refutation)) => return self.fail(played, Some(refutation)),
            None if self.expected() == Some(played) => self.line[self.plies..].to_vec(),
            None if self.is_variation() || self.is_other_answer(played) => vec![played],
            None => return self.fail(played, refute_by_capture(self.game().position(), played)),
        };
        let from = self.plies;
        self.line.splice(from.., rest);
        (self.plies, self.hint) = (self.line.len().min(from + 2), Hint::None);
        if self.is_solved() {
            self.score.get_or_insert(if self.had_hint { Score::Draw } else { Score::Win });
        }
        Event::Moved(from)
    }

    /// A puzzle's first hint is only the piece. Where nothing is at stake, it is the move at once.
    pub fn give_hint(&mut self) -> Event {
        // Or a double tap on its button would take the second hint too.
        self.next_revision();
        let is_teaching = matches!(self.source, Source::Drill(_) | Source::Lesson(..));
        let is_first = self.hint == Hint::None && !is_teaching;
        (self.hint, self.had_hint) = (if is_first { Hint::Piece } else { Hint::Move }, true);
        self.picked = self.expected().map(|next| next.from).filter(|_| is_first);
        if !is_first {
            self.score.get_or_insert(Score::Loss);
        }
        Event::Hinted
    }

    /// A lesson or a drill goes on, with its next move shown.
    pub fn reveal(&mut self) -> Event {
        if matches!(self.source, Source::Drill(_) | Source::Lesson(..)) {
            return self.give_hint();
        }
        self.next_revision();
        (self.is_revealed, self.hint) = (true, Hint::Move);
        self.score.get_or_insert(Score::Loss);
        Event::Revealed
    }

    /// Takes back a variation's last move.
    pub fn take_back(&mut self) -> Event {
        self.next_revision();
        self.line.pop();
        self.plies = self.line.len();
        Event::Shown
    }

    fn is_other_answer(&self, played: Move) -> bool {
        self.plies + 2 >= self.line.len()
            && self.lesson_step().is_some_and(|step| step.also_accepts(played))
    }

    fn fail(&mut self, played: Move, refutation: Option<Refutation>) -> Event {
        self.score.get_or_insert(Score::Loss);
        Event::Wrong(played, refutation)
    }

    fn next_revision(&mut self) {
        (self.revision, self.picked) = (self.revision + 1, None);
    }
}
