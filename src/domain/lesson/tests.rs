use std::collections::HashSet;

use super::*;
use crate::domain::puzzle::{Event, Exercise, Source};
use crate::domain::{Moment, PersonId, Platform, RoomId};
use crate::engine::Tablebases;
use crate::engine::puzzle::{Problem, compose, judge};
use crate::notation::read_uci;

/// Every step under every rule set that it is for, as an exercise.
fn exercises() -> Vec<(&'static Step, Exercise)> {
    let (person, room) = (PersonId::new(Platform::Web, "a"), RoomId::new(Platform::Web, "b"));
    let mut found = Vec::new();
    for (lesson, learners) in all().flat_map(|it| [(it, Variant::House), (it, Variant::Standard)]) {
        let rules = lesson.rules_for(learners);
        assert!(lesson.steps(rules).count() > 0, "{} has no step under {rules}", lesson.key);
        for (index, step) in lesson.steps(rules).enumerate() {
            let (start, task, line) = step.board(rules).expect(&step.fen);
            let source = Source::Lesson(lesson.key.clone(), index);
            let blank = Exercise::new(person.clone(), room.clone(), source, start, Moment(0));
            found.push((step, Exercise { task, line, ..blank }));
        }
    }
    found
}

fn play(exercise: &mut Exercise, played: Move) -> Event {
    let judged = |problem: Problem| judge(&problem, exercise.plies, played, &Tablebases::default());
    exercise.play(played, exercise.problem().map(judged))
}

#[test]
fn there_are_thirty_or_more_with_keys_of_their_own_and_words_in_both_languages() {
    let keys: HashSet<_> = all().map(|lesson| &lesson.key).collect();
    assert!(keys.len() >= 30 && keys.len() == all().count());
    for (lesson, step) in all().flat_map(|lesson| lesson.step.iter().map(move |it| (lesson, it))) {
        assert!(step.only.as_ref().is_none_or(|only| ["house", "standard"].contains(&&**only)));
        for Words { th, en } in [&lesson.title, &step.say, &step.ask, &step.done] {
            assert!(!th.is_ascii() && en.is_ascii() && !en.is_empty(), "{th} | {en}");
        }
    }
}

#[test]
fn every_step_can_be_played_through_by_its_hints() {
    for (step, mut exercise) in exercises() {
        assert!(exercise.is_open(), "{}", step.fen);
        while exercise.is_open() {
            exercise.give_hint();
            let best = exercise.expected().unwrap();
            assert!(matches!(play(&mut exercise, best), Event::Moved(_)));
        }
        assert!(exercise.is_solved(), "{}", step.fen);
    }
}

#[test]
fn a_step_with_no_task_takes_its_listed_moves_and_no_others() {
    for (step, exercise) in exercises().into_iter().filter(|(_, it)| it.task.is_none()) {
        let position = exercise.start.position;
        let others = step.also.split_whitespace().map(|uci| read_uci(&position, uci).expect(uci));
        let listed: Vec<_> = others.chain(exercise.expected()).collect();
        for played in position.legal_moves() {
            let is_right = matches!(play(&mut exercise.clone(), played), Event::Moved(_));
            assert_eq!(is_right, listed.contains(&played), "{} {played}", step.fen);
        }
    }
}

#[test]
fn each_mate_is_the_shortest_and_each_chase_ends_as_its_task_says() {
    for (step, exercise) in exercises() {
        let Some(problem) = exercise.problem().filter(|it| it.task != Task::Win) else { continue };
        let winner = problem.after(&problem.solution).ending().expect(&step.fen).winner;
        assert_eq!(winner, (problem.task != Task::Escape).then_some(problem.solver()));
        if problem.task != Task::Chase {
            let found = compose(problem.start, &Tablebases::default()).map(|found| found.task);
            assert_eq!(found, Ok(problem.task), "{}", step.fen);
        }
    }
}
