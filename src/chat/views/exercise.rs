//! An exercise as its person sees it: what has just happened, what to do next, and the board.

use super::board::{picture_of_game, shown};
use super::game::why_not;
use super::picker::MoveButtons;
use super::puzzle::drill_button;
use crate::chat::{
    Button, Card, ExercisePhrase, GamePhrase, Language, LessonPhrase, MakpongPhrase, PuzzlePhrase,
    Span, Tone, Verb,
};
use crate::domain::lesson::{self, Lesson};
use crate::domain::puzzle::{Difficulty, Drill, Event, Exercise, Hint, Solver, Source, catalogue};
use crate::engine::puzzle::{Refutation, Task};
use crate::notation::{MoveError, fen_of_state};
use crate::render::Picture;
use crate::rules::{CountKind, Game, Move, Position, State};

/// A chase's solution may be far longer than anyone reads.
const MOST_SOLUTION_PLIES: usize = 11;

pub struct Screen {
    pub exercise: Exercise,
    pub event: Event,
    /// Its person before and after, if the event has changed their puzzle rating.
    pub rated: Option<[Solver; 2]>,
    /// They may not know how to move yet.
    pub is_newcomer: bool,
    /// The event has put their name on a posted puzzle's list of solvers.
    pub is_listed: bool,
    pub language: Language,
}

impl Screen {
    pub fn new(exercise: Exercise, event: Event, language: Language) -> Self {
        Self { exercise, event, rated: None, is_newcomer: false, is_listed: false, language }
    }

    pub fn card(&self) -> Card {
        let (exercise, language, game) = (&self.exercise, self.language, self.exercise.game());
        let moves = MoveButtons { position: game.position(), target: exercise.target(), language };
        let plain = picture_of_game(&game, language);
        let picture = Picture {
            bottom: exercise.bottom(),
            picked: exercise.picked,
            advice: self.arrow().map(|best| (best, None)),
            heading: format!("{} · {}", self.kind(), plain.heading),
            is_over: !exercise.is_open(),
            ..plain
        };
        let mut card = Card {
            board: Some(shown(picture, language)),
            picker: exercise
                .is_open()
                .then(|| moves.picker(exercise.picked, exercise.bottom(), None)),
            ..Card::saying([vec![self.title()], self.lines()].concat().join("\n"))
        };
        if let Some(command) = self.command_to_share() {
            card.add_line(language.say(ExercisePhrase::HasSolution) + "\n");
            card.text.push(Span::Copyable(command));
        }
        card.with_buttons(exercise.picked.into_iter().flat_map(|from| moves.destinations(from)))
            .with_buttons(self.buttons())
    }

    pub fn title(&self) -> String {
        let (exercise, language) = (&self.exercise, self.language);
        let start = &exercise.start.position;
        match (&exercise.source, self.lesson()) {
            (_, Some((lesson, step, steps))) => {
                language.say(LessonPhrase::Heading(lesson, step + 1, steps))
            }
            (&Source::Puzzle(id, ..), _) if let Some(puzzle) = catalogue::find(id) => {
                language.say(ExercisePhrase::PuzzleNumber(id, puzzle.rating))
            }
            (&Source::Mistake(played), _) => {
                language.say(ExercisePhrase::FromGame(&language.notate(start, played)))
            }
            (Source::Drill(drill), _) => {
                format!("{}: {}", self.kind(), language.say(PuzzlePhrase::Pieces(&drill.pieces)))
            }
            (Source::Variation(_), _) if exercise.plies > 0 => {
                language.say(ExercisePhrase::Tried(&last_moves(exercise, language)))
            }
            _ => self.kind(),
        }
    }

    /// What has just happened, and then what to do.
    pub fn lines(&self) -> Vec<String> {
        let (exercise, language) = (&self.exercise, self.language);
        let mut lines = self.news();
        if exercise.is_open() {
            lines.push(self.instruction());
            lines
                .extend(MakpongPhrase::of(exercise.game().position()).map(|why| language.say(why)));
        } else {
            lines.extend(self.conclusion());
        }
        lines.extend(self.rated.map(|[before, after]| {
            let (from, to) = (before.rating.rounded(), after.rating.rounded());
            language.say(ExercisePhrase::Rated(from, to, after.streak))
        }));
        lines.extend(self.is_listed.then(|| language.say(ExercisePhrase::SolverIsNamed)));
        lines.extend(self.is_newcomer.then(|| language.say(ExercisePhrase::HowToMove)));
        lines
    }

    /// The move that a hint or the solution has given away.
    pub fn arrow(&self) -> Option<Move> {
        self.exercise.expected().filter(|_| self.exercise.hint == Hint::Move)
    }

    /// What would set a person's own position for a room.
    pub fn command_to_share(&self) -> Option<String> {
        let Exercise { source, start, .. } = &self.exercise;
        (*source == Source::Own && self.event == Event::Shown).then(|| {
            let verb = Verb::SET_PUZZLE.word(self.language);
            format!("/{verb} {} {}", fen_of_state(start, 1), start.position.variant())
        })
    }

    pub fn buttons(&self) -> Vec<Button> {
        let (exercise, language) = (&self.exercise, self.language);
        let rules = exercise.start.position.variant();
        let own = |verb: Verb| Button::of(verb, language).tied_to(exercise.target());
        let next = |label: String| Button { label, ..own(Verb::NEXT) }.with_tone(Tone::Main);
        let menu = |verb: Verb| Button::of(verb, language);
        let next_puzzle = next(language.say(ExercisePhrase::NextPuzzle));
        match (&exercise.source, exercise.is_open()) {
            (Source::Variation(from), _) => {
                let label = language.say(ExercisePhrase::BackToGame);
                let back = (exercise.plies > 0).then(|| own(Verb::TAKE_BACK));
                back.into_iter().chain([Button::new(label, Verb::STEP, from)]).collect()
            }
            (Source::Lesson(..), true) => vec![own(Verb::HINT), menu(Verb::LESSONS)],
            (Source::Lesson(..), false) => match self.lesson() {
                Some((_, step, steps)) if step + 1 < steps => {
                    vec![next(language.say(LessonPhrase::NextStep))]
                }
                Some((lesson, ..)) if lesson.next().is_some() => {
                    vec![next(language.say(LessonPhrase::NextLesson)), menu(Verb::LESSONS)]
                }
                _ => [Verb::PUZZLE, Verb::LEVELS, Verb::LESSONS].map(menu).into(),
            },
            (Source::Drill(_), true) => vec![own(Verb::HINT), menu(Verb::DRILL)],
            (Source::Drill(drill), false) => {
                let others = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].into_iter();
                let others = others.filter(|&other| other != drill.difficulty).map(|difficulty| {
                    let label = language.say(PuzzlePhrase::DrillLength(difficulty));
                    drill_button(label, &Drill { difficulty, ..drill.clone() }, rules)
                });
                let again = next(language.say(ExercisePhrase::DrillAgain));
                [again].into_iter().chain(others).chain([menu(Verb::DRILL)]).collect()
            }
            (_, true) => vec![own(Verb::HINT), own(Verb::SOLUTION), menu(Verb::PUZZLES)],
            (_, false) => vec![next_puzzle, menu(Verb::PUZZLES)],
        }
    }

    /// Its short name.
    pub fn kind(&self) -> String {
        let language = self.language;
        match (&self.exercise.source, self.lesson()) {
            (_, Some((lesson, ..))) => language.say(LessonPhrase::Number(lesson.number())),
            (&Source::Drill(Drill { runs, .. }), _) => language.say(ExercisePhrase::Drill { runs }),
            (Source::Variation(_), _) => language.say(ExercisePhrase::Variation),
            _ => language.say(ExercisePhrase::Puzzle),
        }
    }

    /// Its lesson, its step from 0, and how many steps that has.
    fn lesson(&self) -> Option<(&'static Lesson, usize, usize)> {
        let Source::Lesson(key, step) = &self.exercise.source else { return None };
        let lesson = lesson::find(key)?;
        Some((lesson, *step, lesson.steps(self.exercise.start.position.variant()).count()))
    }

    fn news(&self) -> Vec<String> {
        let (exercise, language) = (&self.exercise, self.language);
        let (game, say) = (exercise.game(), |phrase: ExercisePhrase<'_>| language.say(phrase));
        let notate = |played: Move| language.notate(game.position(), played);
        match &self.event {
            Event::Moved(_) if exercise.is_variation() => Vec::new(),
            &Event::Moved(from) => {
                let made = language.notate_line(
                    *game.until(from).position(),
                    &exercise.line[from..exercise.plies],
                );
                let (own, reply) = (&made[0], made.get(1).map(String::as_str));
                let is_puzzle = !matches!(exercise.source, Source::Lesson(..) | Source::Drill(_));
                vec![say(match reply {
                    None if is_puzzle => ExercisePhrase::Solved(own),
                    _ => ExercisePhrase::Right(own, reply),
                })]
            }
            &Event::Slower(played) => vec![say(ExercisePhrase::Slower(&notate(played)))],
            Event::Wrong(played, refutation) => {
                let verdict = match (exercise.task, refutation) {
                    (Some(Task::Chase | Task::Escape), _) => ExercisePhrase::Slipped,
                    (None, None) => ExercisePhrase::NotAskedFor,
                    _ => ExercisePhrase::Wrong,
                };
                let why = refutation.iter().map(|Refutation { line, failure }| {
                    let line = language.notate_line(game.position().after(*played), line);
                    say(ExercisePhrase::Refutation(&line, *failure))
                });
                let verdict = say(verdict(&notate(*played)));
                [verdict].into_iter().chain(why).chain([say(ExercisePhrase::TryAgain)]).collect()
            }
            Event::Hinted => self.hint().unwrap_or_default(),
            Event::Shown
                if exercise.rated.is_none() && matches!(exercise.source, Source::Puzzle(..)) =>
            {
                vec![say(ExercisePhrase::SeenBefore)]
            }
            Event::Picked => vec![language.say(GamePhrase::PickASquare)],
            Event::Shown | Event::Revealed => Vec::new(),
        }
    }

    fn hint(&self) -> Option<Vec<String>> {
        let (exercise, language, game) = (&self.exercise, self.language, self.exercise.game());
        let best = exercise.expected()?;
        if exercise.hint == Hint::Move {
            let best = language.notate(game.position(), best);
            return Some(vec![language.say(ExercisePhrase::FollowTheArrow(&best))]);
        }
        let piece = ExercisePhrase::MoveThisPiece(game.position().role_at(best.from)?, best.from);
        let is_at_stake = exercise.rated.is_some() && exercise.score.is_none();
        let warning = is_at_stake.then_some(ExercisePhrase::SecondHintFails);
        Some([piece].into_iter().chain(warning).map(|phrase| language.say(phrase)).collect())
    }

    fn instruction(&self) -> String {
        let (exercise, language, game) = (&self.exercise, self.language, self.exercise.game());
        match (exercise.lesson_step(), exercise.task) {
            (Some(_), Some(task)) if exercise.plies > 0 => task_line(&game, task, language),
            (Some(step), _) if self.event == Event::Shown => {
                language.say(&step.say) + "\n" + &language.say(LessonPhrase::Ask(&step.ask))
            }
            (Some(step), _) => language.say(LessonPhrase::Ask(&step.ask)),
            (None, Some(task)) => task_line(&game, task, language),
            (None, None) if exercise.plies == 0 => language.say(ExercisePhrase::MoveForEitherSide),
            (None, None) => language.say(ExercisePhrase::ToMove(game.position().turn())),
        }
    }

    fn conclusion(&self) -> Vec<String> {
        let (exercise, language, game) = (&self.exercise, self.language, self.exercise.game());
        let mut lines = Vec::new();
        if exercise.is_revealed {
            let solution = line_of(game.position(), &exercise.line[exercise.plies..], language);
            lines.push(language.say(ExercisePhrase::Solution(&solution)));
        } else if let Some((step, (lesson, number, steps))) =
            exercise.lesson_step().zip(self.lesson())
        {
            lines.push(language.say(&step.done));
            lines.extend((number + 1 == steps).then(|| match lesson.next() {
                Some(_) => language.say(LessonPhrase::Finished(lesson.number())),
                None => language.say(LessonPhrase::AllFinished),
            }));
        } else if exercise.task == Some(Task::Escape) {
            lines.push(language.say(ExercisePhrase::Outlasted));
        } else if matches!(exercise.source, Source::Drill(_)) {
            lines.push(language.say(ExercisePhrase::MatedInTime));
        } else if exercise.is_variation() {
            lines.extend(
                game.ending().map(|ending| language.say(GamePhrase::EndedByRules(ending, 0))),
            );
        } else if !matches!(self.event, Event::Moved(_)) {
            lines.push(language.say(ExercisePhrase::IsOver));
        }
        if exercise.lesson_step().is_none() {
            lines.extend(MakpongPhrase::of_mate(game.position()).map(|why| language.say(why)));
        }
        lines.extend(self.themes());
        lines
    }

    /// They would give a puzzle away, so they are told only at its end. Its task is not among them.
    fn themes(&self) -> Option<String> {
        let Source::Puzzle(id, ..) = self.exercise.source else { return None };
        let themes = catalogue::find(id)?.themes.get(1..).filter(|themes| !themes.is_empty())?;
        let names: Vec<_> =
            themes.iter().map(|&theme| self.language.say(PuzzlePhrase::Theme(theme))).collect();
        Some(self.language.say(ExercisePhrase::Themes(&names.join(", "))))
    }
}

/// Who is to move, and what is left to do after the moves of `game`.
pub fn task_line(game: &Game, task: Task, language: Language) -> String {
    let State { position, count } = game.state();
    let left = count.filter(|count| count.kind == CountKind::Pieces || task != Task::Save);
    let task = match task {
        Task::Mate(moves) => Task::Mate(moves.saturating_sub((game.plies() / 2) as u8)),
        other => other,
    };
    let task = ExercisePhrase::Task(task, left.map(|count| count.chaser_moves_left(position)));
    format!("{} {}", language.say(ExercisePhrase::ToMove(position.turn())), language.say(task))
}

/// The start of a solution.
pub fn line_of(position: &Position, line: &[Move], language: Language) -> String {
    let (shown, rest) = line.split_at(line.len().min(MOST_SOLUTION_PLIES));
    language.notate_line(*position, shown).join(" → ")
        + if rest.is_empty() { "" } else { " → …" }
}

/// The end of a variation.
fn last_moves(exercise: &Exercise, language: Language) -> String {
    let skipped = exercise.plies.saturating_sub(MOST_SOLUTION_PLIES);
    let line =
        line_of(exercise.game().until(skipped).position(), &exercise.line[skipped..], language);
    if skipped > 0 { format!("… → {line}") } else { line }
}

/// Why text is not one legal move, with a button for each move that it may have meant.
pub fn not_a_move(language: Language, exercise: &Exercise, error: &MoveError) -> Card {
    let game = exercise.game();
    let moves = MoveButtons { position: game.position(), target: exercise.target(), language };
    let (words, offered) = why_not(language, game.position(), error);
    let board =
        offered.is_empty().then(|| Button::of(Verb::BOARD, language).tied_to(exercise.target()));
    Card::saying(words)
        .with_buttons(offered.iter().map(|&legal| moves.for_move(legal)).chain(board))
}

/// For someone who has no exercise of their own.
pub fn start_one(language: Language, why: ExercisePhrase<'_>) -> Card {
    Card::plain(language, why)
        .with_buttons([Verb::PUZZLE, Verb::PUZZLES].map(|verb| Button::of(verb, language)))
}

/// For someone who has typed in the room what belongs in their private exercise.
pub fn go_on_in_private(language: Language, exercise: &Exercise) -> Card {
    let button = Button::new(language.say(ExercisePhrase::GoOnInPrivate), Verb::BOARD, "");
    Card::plain(language, ExercisePhrase::IsPrivate)
        .with_buttons([button.tied_to(exercise.target())])
}
