use std::collections::HashSet;
use std::time::Duration;

use jiff::civil::time;

use super::*;
use crate::domain::rating::Score;
use crate::domain::{Moment, PersonId, Platform, RoomId};
use crate::engine::puzzle::{Judgement, Task, Theme, shortest_mate};
use crate::rules::{Reason, Variant};

fn of_rules(rules: Variant) -> impl Iterator<Item = &'static Puzzle> {
    catalogue::of_kind(rules, Filter::default())
}

/// Reading a puzzle has already found each move of its solution legal.
#[test]
fn every_shipped_puzzle_replays_and_does_its_task() {
    for rules in Variant::ALL {
        assert_eq!(of_rules(rules).count(), catalogue::file(rules).lines().count());
        let positions: HashSet<_> = of_rules(rules).map(|it| it.problem.start.position).collect();
        assert!(positions.len() >= 2000 && positions.len() == of_rules(rules).count(), "{rules}");
    }
    let mut ids = HashSet::new();
    for Puzzle { id, problem, themes, .. } in catalogue::all() {
        let (game, solver) = (problem.after(&problem.solution), problem.solver());
        assert!(ids.insert(id) && problem.solution.len() % 2 == 1, "{id:?}");
        assert_eq!(*themes, Theme::of(problem), "{id:?}");
        assert!(game.ending().is_none_or(|ending| ending.ply == game.plies()), "{id:?}");
        let lead = |position: &crate::rules::Position| {
            i64::from(position.material(solver)) - i64::from(position.material(!solver))
        };
        let is_done = match problem.task {
            Task::Mate(_) => game.ending().is_some_and(|it| it.reason == Reason::Checkmate),
            Task::Win => lead(game.position()) > lead(&problem.start.position),
            _ => game.ending().is_none_or(|ending| ending.winner.is_none()),
        };
        assert!(is_done, "{id:?}");
    }
}

#[test]
fn each_mate_is_forced_and_none_is_shorter() {
    for (puzzle, moves) in catalogue::all().iter().filter_map(|it| Some((it, it.mate()?))) {
        assert_eq!(shortest_mate(&puzzle.problem.start, moves), Some(moves), "{:?}", puzzle.id);
    }
}

#[test]
fn each_rule_set_has_every_task_and_ratings_from_a_childs_to_a_masters() {
    for rules in Variant::ALL {
        let has = |filter| catalogue::of_kind(rules, filter).next().is_some();
        for moves in 1..=5 {
            assert!(has(Filter { theme: None, mate: Some(moves) }), "{rules} {moves}");
        }
        for theme in Theme::ALL {
            // Makpong's khun may not step out of a check, so it is never skewered.
            let is_possible = (rules, theme) != (Variant::Makpong, Theme::Skewer);
            assert_eq!(
                has(Filter { theme: Some(theme), mate: None }),
                is_possible,
                "{rules} {theme:?}"
            );
        }
        let ratings = || of_rules(rules).map(|puzzle| puzzle.rating);
        assert!(ratings().min() <= Some(500) && ratings().max() >= Some(2200), "{rules}");
    }
}

#[test]
fn a_puzzle_is_near_the_wanted_rating_and_never_comes_twice() {
    let (mut seen, filter) = (HashSet::new(), Filter { theme: Some(Theme::Skewer), mate: None });
    let first = catalogue::choose(Variant::House, Filter::default(), 1200, &seen, 7).unwrap();
    assert!(first.rating.abs_diff(1200) <= 50, "{first:?}");
    while let Some(puzzle) = catalogue::choose(Variant::House, filter, 900, &seen, seen.len()) {
        assert!(seen.insert(puzzle.id));
    }
    let skewers = of_rules(Variant::House).filter(|it| it.themes.contains(&Theme::Skewer));
    assert_eq!(seen.len(), skewers.count());
}

#[test]
fn only_the_first_outcome_of_a_puzzle_is_scored() {
    let problem = &catalogue::all().iter().find(|it| it.mate() == Some(1)).unwrap().problem;
    let (person, room) = (PersonId::new(Platform::Web, "a"), RoomId::new(Platform::Web, "b"));
    let blank = Exercise::new(person, room, Source::Own, problem.start, Moment(0));
    let best = problem.solution[0];
    let score_after = |first: fn(&mut Exercise) -> Event| {
        let mut exercise = Exercise { line: problem.solution.clone(), ..blank.clone() };
        first(&mut exercise);
        exercise.play(best, Some(Judgement::Right(vec![best])));
        exercise.score
    };
    assert_eq!(score_after(|it| it.play(it.line[0], Some(Judgement::Slower))), Some(Score::Win));
    assert_eq!(score_after(Exercise::give_hint), Some(Score::Draw));
    assert_eq!(score_after(|it| [it.give_hint(), it.give_hint()][1].clone()), Some(Score::Loss));
    assert_eq!(score_after(Exercise::reveal), Some(Score::Loss));
}

#[test]
fn a_hint_keeps_a_streak_and_a_failure_ends_it() {
    let after =
        |scores: &[Score]| scores.iter().fold(Solver::default(), |it, &score| it.after(900, score));
    let streaks = |solver: Solver| (solver.streak, solver.best_streak, solver.solved);
    assert_eq!(streaks(after(&[Score::Win, Score::Draw, Score::Win])), (2, 2, 3));
    assert_eq!(streaks(after(&[Score::Win, Score::Win, Score::Loss])), (0, 2, 2));
    assert!(
        after(&[Score::Win]).rating.points > 900.0 && after(&[Score::Loss]).rating.points < 900.0
    );
}

#[test]
fn a_daily_puzzle_is_due_at_its_next_hour_in_thailand_and_once_a_day() {
    // Sunday 27 December 2026, 14:15 in Thailand.
    let now = Moment(1_798_355_700_000);
    let due =
        |hour, last| Daily::next_due(time(hour, 0, 0, 0), last, now).in_thailand().to_string();
    let has_come = |hour| Daily::has_just_come(time(hour, 0, 0, 0), now);
    assert_eq!([2, 3, 14, 15].map(has_come), [false, true, true, false]);
    assert_eq!(due(19, None), "2026-12-27T19:00:00");
    assert_eq!(due(0, None), "2026-12-28T00:00:00");
    assert_eq!(due(19, Some(now - Duration::from_hours(14))), "2026-12-28T19:00:00");
    assert_eq!(due(19, Some(now - Duration::from_hours(15))), "2026-12-27T19:00:00");
}
