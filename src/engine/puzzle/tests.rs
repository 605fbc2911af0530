use super::mate::MateProver;
use super::*;
use crate::engine::{Access, Tablebases};
use crate::notation::{read_uci, read_uci_line, read_variant_fen};
use crate::rules::{Reason, Role, Variant};

fn state(fen: &str) -> State {
    *read_variant_fen(fen, Variant::Standard).unwrap().state()
}

/// Its length, if it is at most `most`.
pub fn shortest_mate(state: &State, most: u8) -> Option<u8> {
    MateProver::new(u64::MAX).shortest(state, most).unwrap()
}

fn composed(fen: &str) -> Result<Problem, NoSolution> {
    compose(state(fen), &Tablebases::default())
}

fn judged(problem: &Problem, uci: &str) -> Judgement {
    let played = read_uci(&problem.start.position, uci).unwrap();
    judge(problem, 0, played, &Tablebases::default())
}

fn refuted(problem: &Problem, uci: &str) -> (String, Failure) {
    match judged(problem, uci) {
        Judgement::Wrong(Refutation { line, failure }) => {
            (line.first().map(Move::to_string).unwrap_or_default(), failure)
        }
        other => panic!("{uci} is {other:?}"),
    }
}

#[test]
fn the_prover_agrees_with_the_reference_solver_on_short_mates() {
    let mut short = 0;
    for line in include_str!("../../../tests/cases/mates.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        // The reference has no count.
        let start = State { count: None, ..state(case["fen"].as_str().unwrap()) };
        let expected = case["mate"].as_u64().filter(|&moves| moves <= 4).map(|moves| moves as u8);
        assert_eq!(shortest_mate(&start, 4), expected, "{line}");
        short += usize::from(expected.is_some());
    }
    assert!(short > 10, "only {short} of the cases are short mates");
}

#[test]
fn a_mate_must_fit_in_the_count_and_a_proof_in_its_budget() {
    let shortest = |fen: &str, nodes| MateProver::new(nodes).shortest(&state(fen), 5);
    assert_eq!(shortest("8/M7/6R1/8/8/k2K4/8/8 w - 32 27 1", u64::MAX), Ok(Some(3)));
    assert_eq!(shortest("8/M7/6R1/8/8/k2K4/8/8 w - 32 29 1", u64::MAX), Ok(None));
    assert_eq!(shortest("8/M7/6R1/8/8/k2K4/8/8 w - 32 27 1", 10), Err(mate::TooHard));
}

#[test]
fn every_mate_that_is_as_short_is_right_and_a_longer_one_is_only_slower() {
    let problem = composed("7k/8/8/p7/P7/8/1R6/2R1K3 w").unwrap();
    assert_eq!(problem.task, Task::Mate(2));
    for first in ["b2b7", "c1c7"] {
        let Judgement::Right(line) = judged(&problem, first) else { panic!("{first}") };
        assert_eq!((line[0].to_string(), line.len()), (first.to_owned(), 3));
        assert!(problem.after(&line).position().is_checkmate());
    }
    assert_eq!(judged(&problem, "e1e2"), Judgement::Slower);
}

#[test]
fn a_wrong_move_is_answered_by_what_it_allows() {
    let mate = composed("k7/2K5/8/8/8/8/8/1R6 w").unwrap();
    assert_eq!(refuted(&mate, "b1b7"), (String::new(), Failure::Draws(Reason::Stalemate)));

    let fork = composed("4k3/8/r3p1pp/3N4/8/4P1PP/8/4K3 w").unwrap();
    assert_eq!((fork.task, fork.solution[0].to_string()), (Task::Win, "d5c7".to_owned()));
    assert_eq!(Theme::of(&fork), [Theme::Material, Theme::Fork]);
    assert_eq!(refuted(&fork, "h3h4"), ("e6d5".to_owned(), Failure::Loses(Role::Ma)));
}

#[test]
fn either_capture_of_a_loose_ruea_is_right() {
    let problem = composed("4k3/8/5ppp/3r4/2S1S3/5PPP/8/4K3 w").unwrap();
    for capture in ["c4d5", "e4d5"] {
        assert!(matches!(judged(&problem, capture), Judgement::Right(_)), "{capture}");
    }
}

#[test]
fn a_skewer_is_no_fork_though_its_ruea_attacks_a_pawn_too() {
    let start = state("4k2r/1r2s3/R3p1p1/ppn2p2/4Pm1p/PPP2SPP/3RKM2/6N1 w");
    let solution = read_uci_line(start.position, "a6a8 e8f7 a8h8").unwrap();
    let skewer = Problem { start, task: Task::Win, solution };
    assert_eq!(Theme::of(&skewer), [Theme::Material, Theme::Skewer]);
}

#[test]
fn moving_an_attacked_piece_is_a_puzzle_only_if_it_threatens_something() {
    let start = state("r1r1k3/8/ppS5/8/8/PP6/8/4K3 w");
    let is_plain = |uci: &str| {
        let solution = Vec::from_iter(read_uci(&start.position, uci));
        mining::is_plain_save(&Problem { start, task: Task::Save, solution })
    };
    assert_eq!(["c6d5", "c6b7"].map(is_plain), [true, false]);
}

#[test]
fn a_position_with_no_solution_says_why() {
    let why = |fen: &str| composed(fen).unwrap_err();
    assert_eq!(why("k7/1RK5/8/8/8/8/8/8 b"), NoSolution::GameIsOver);
    assert_eq!(why("7k/8/5K2/8/8/8/8/R7 b"), NoSolution::Lost);
    assert_eq!(why("rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w"), NoSolution::NothingToFind);
    assert_eq!(why("1nsmksn1/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w"), NoSolution::ManyMovesWin);
    assert!(matches!(why("4k3/8/8/8/8/8/8/R2K4 w - 32 25 1"), NoSolution::TooSlow(_)));
    assert_eq!(composed("4k3/8/8/8/8/8/8/R2K4 w").unwrap().task, Task::Chase);
}

#[test]
fn a_drill_can_only_just_be_won_or_saved_and_a_slip_is_caught_at_once() {
    let tablebases = Tablebases::default();
    for rules in [Variant::House, Variant::Standard] {
        for (seed, task) in [(1, Task::Chase), (2, Task::Escape), (3, Task::Chase)] {
            let problem = drill(rules, &[Role::Ruea], task, 6, seed, &tablebases).unwrap();
            let mate = tablebases.probe(&problem.start, Access::Solve).unwrap().mate.unwrap();
            let spare = i32::from(mate.moves_left.unwrap()) - i32::from(mate.moves);
            assert_eq!((problem.task, spare), (task, if task == Task::Chase { 1 } else { -1 }));
            let winner = problem.after(&problem.solution).ending().unwrap().winner;
            assert_eq!(winner, (task == Task::Chase).then_some(Side::White));

            for played in problem.start.position.legal_moves() {
                let after = tablebases.probe(&problem.start.after(played), Access::Solve);
                let keeps_result = after.is_some_and(|after| after.winner() == winner);
                let judgement = judge(&problem, 0, played, &tablebases);
                assert_eq!(matches!(judgement, Judgement::Right(_)), keeps_result, "{played}");
            }
        }
    }
    assert_eq!(drill(Variant::Standard, &[Role::Met], Task::Chase, 6, 1, &tablebases), None);
}
