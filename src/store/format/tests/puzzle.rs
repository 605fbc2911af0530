use super::super::puzzle::StoredExercise;
use super::*;
use crate::domain::puzzle::{Difficulty, Drill, Exercise, Filter, Hint, PuzzleId, Source};
use crate::domain::rating::Score;
use crate::domain::table::{Tally, Vote};
use crate::domain::{Bookmark, ExerciseId, PostId};
use crate::engine::puzzle::{Problem, Task, Theme};
use crate::notation::{read_uci_line, read_variant_fen};
use crate::rules::Role;

fn problem(task: Task) -> Problem {
    let start = *read_variant_fen("7k/8/5K2/8/8/8/8/R7 w", Variant::Standard).unwrap().state();
    Problem { start, task, solution: read_uci_line(start.position, "f6g6 h8g8 a1a8").unwrap() }
}

#[test]
fn problems() {
    let tasks = [Task::Mate(2), Task::Win, Task::Save, Task::Improve, Task::Chase, Task::Escape];
    assert_stored("problems", &tasks.map(problem));
}

#[test]
fn exercises() {
    let Problem { start, task, solution } = problem(Task::Mate(2));
    let sources = [
        Source::Puzzle(
            PuzzleId(9),
            Filter { theme: Some(Theme::Mate), mate: Some(2) },
            Difficulty::Easy,
        ),
        Source::Posted(PostId(7)),
        Source::Own,
        Source::Mistake(solution[0]),
        Source::Drill(Drill { pieces: vec![Role::Ruea], runs: true, difficulty: Difficulty::Hard }),
        Source::Lesson("ma".into(), 1),
        Source::Variation(Bookmark { key: "key".into(), game: 1, ply: 2, bottom: Side::Black }),
    ];
    let states = [(Hint::None, Score::Win), (Hint::Piece, Score::Draw), (Hint::Move, Score::Loss)];
    let written =
        sources.into_iter().zip(states.into_iter().cycle()).map(|(source, (hint, score))| {
            let exercise = Exercise {
                task: Some(task),
                line: solution.clone(),
                plies: 2,
                picked: Square::from_latin("a1"),
                hint,
                score: Some(score),
                rated: Some(PuzzleId(9)),
                ..Exercise::new(person("ann").id, room(), source, start, Moment(1))
            };
            let line = serde_json::to_string(&StoredExercise::of(&exercise)).unwrap();
            let stored: StoredExercise = serde_json::from_str(&line).unwrap();
            assert_eq!(
                stored.restore(ExerciseId(0), person("ann").id, room(), Moment(1)).unwrap(),
                exercise
            );
            line
        });
    assert_lines("exercises", &written.collect::<Vec<_>>());
}

#[test]
fn a_daily_puzzle_and_a_tally() {
    let mut game = TestTable::against_computer(Variant::House, None);
    game.moves("ann", "e4");
    if let Stage::Play(play) = &mut game.table.stage {
        play.tally = Some(Tally::of(0, play.game.moves().map(Vote::Move).chain([Vote::Resign])));
    }
    let stored = super::super::table::write(&game.table).unwrap();
    assert_eq!(super::super::table::read(TableId(1), 1, &stored).unwrap(), game.table);
    assert_lines("daily_and_tally", &[OutboxPayload::DailyPuzzle.to_json().unwrap(), stored]);
}
