//! Tests of the rules against reference cases and a naive move generator, and shared test helpers.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::*;
use crate::notation::{fen, read_uci, read_variant_fen};

pub fn cases(lines: &str) -> Vec<Value> {
    let rows: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn game_of(case: &Value) -> Game {
    let rules = case["rules"].as_str().unwrap().parse().unwrap();
    read_variant_fen(case["fen"].as_str().unwrap(), rules).unwrap()
}

pub fn play(game: &mut Game, moves: &str) {
    for uci in moves.split_whitespace() {
        game.play(read_uci(game.position(), uci).expect(uci)).unwrap();
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2569);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Random games that prefer captures, so that most reach a count, and call the count at random.
pub fn random_game() -> impl Strategy<Value = Game> {
    let rules = prop::sample::select(Variant::ALL.to_vec());
    (rules, prop::collection::vec(any::<u16>(), 0..260)).prop_map(|(rules, picks)| {
        let mut game = Game::of_variant(rules);
        for pick in picks.into_iter().map(usize::from) {
            if game.ending().is_some() {
                break;
            }
            if pick % 7 == 0 && game.start_count().is_err() {
                game.stop_count().ok();
            }
            let position = game.position();
            let mut moves = position.moves_to(position.occupied()).to_vec();
            if moves.is_empty() || pick % 3 == 0 {
                moves = position.legal_moves();
            }
            game.play(moves[pick / 21 % moves.len()]).unwrap();
        }
        game
    })
}

#[test]
fn perft_agrees_with_the_reference_at_every_depth() {
    for case in cases(include_str!("../../tests/cases/perft.jsonl")) {
        for (depth, nodes) in (1..).zip(case["nodes"].as_array().unwrap()) {
            assert_eq!(game_of(&case).position().perft(depth), *nodes, "depth {depth} of {case}");
        }
    }
}

#[test]
fn legal_moves_and_check_agree_with_the_reference() {
    for case in cases(include_str!("../../tests/cases/legal.jsonl")) {
        let position = *game_of(&case).position();
        let mut moves: Vec<_> = position.legal_moves().iter().map(Move::to_string).collect();
        moves.sort();
        assert_eq!(moves.join(" "), case["moves"], "{case}");
        assert_eq!(position.is_check(), case["check"], "{case}");
    }
}

#[test]
fn the_answers_to_a_check_in_makpong_agree_with_the_reference() {
    for case in cases(include_str!("../../tests/cases/makpong.jsonl")) {
        let game = read_variant_fen(case["fen"].as_str().unwrap(), Variant::Makpong).unwrap();
        let mut moves: Vec<_> = game.position().legal_moves().iter().map(Move::to_string).collect();
        moves.sort();
        assert_eq!(json!(moves), case["legal"], "{case}");
        let is_mate = game.ending().is_some_and(|ending| ending.reason == Reason::Checkmate);
        assert_eq!(is_mate, moves.is_empty(), "{case}");
    }
}

#[test]
fn a_mate_that_only_makpong_has_is_told_from_an_ordinary_one() {
    for (fen, is_only_in_makpong) in [
        ("8/8/8/4k3/2N5/8/8/K7 b", true),
        // The khun could take the ruea, were that the only checker.
        ("8/8/8/4kR2/2N5/8/8/K7 b", true),
        ("1R5k/R7/8/8/8/8/8/K7 b", false),
    ] {
        let game = read_variant_fen(fen, Variant::Makpong).unwrap();
        assert_eq!(game.ending().unwrap().winner, Some(Side::White), "{fen}");
        assert_eq!(game.position().is_mate_of_held_khun(), is_only_in_makpong, "{fen}");
    }
}

#[test]
fn counts_and_endings_agree_with_the_reference() {
    for case in cases(include_str!("../../tests/cases/endings.jsonl")) {
        let mut game = game_of(&case);
        play(&mut game, case["moves"].as_str().unwrap());
        let report = crate::notation::report(&game);
        assert!(fen(&game).replace('~', "").starts_with(case["final"].as_str().unwrap()), "{case}");
        assert_eq!(
            json!([report["count"], report["ending"]]),
            json!([case["count"], case["ending"]])
        );
    }
}

#[test]
fn the_standard_board_count_is_asked_for_stopped_and_started_afresh() {
    let mut game = read_variant_fen("6nk/8/8/8/8/8/1R6/K7 w", Variant::Standard).unwrap();
    assert_eq!(game.start_count(), Err(CountError::Ahead));
    play(&mut game, "b2b3");
    game.start_count().unwrap();
    assert_eq!(game.start_count(), Err(CountError::Running));
    play(&mut game, "g8f6 b3b4");
    assert_eq!(
        game.count(),
        Some(Count { kind: CountKind::Board, side: Side::Black, at: 1, limit: 64 })
    );
    game.stop_count().unwrap();
    assert_eq!(game.stop_count(), Err(CountError::NotRunning));
    game.start_count().unwrap();
    assert_eq!(game.count().unwrap().at, 0);
    assert_eq!(Game::of_variant(Variant::Standard).start_count(), Err(CountError::PawnsRemain));
    assert_eq!(Game::of_variant(Variant::House).start_count(), Err(CountError::Automatic));
}

#[test]
fn the_standard_board_count_gives_the_chaser_a_last_reply() {
    let mut game =
        read_variant_fen("6nk/8/8/8/8/8/1R6/K7 b - 128 126 70", Variant::Standard).unwrap();
    play(&mut game, "g8f6");
    assert_eq!((game.count().unwrap().at, game.ending()), (64, None));
    play(&mut game, "b2b3");
    assert_eq!(game.ending().unwrap().reason, Reason::Count);
}

#[test]
fn the_counting_side_wins_by_mate() {
    let mut game = read_variant_fen("7k/8/6K1/8/8/r7/r7/1R6 w", Variant::Standard).unwrap();
    game.start_count().unwrap();
    play(&mut game, "b1b8");
    assert_eq!(game.ending().unwrap().winner, Some(Side::White));
}

/// Legal moves straight from the wording of the rules, with no masks or tables.
fn naive_moves(position: &Position) -> Vec<(Square, Square)> {
    let reaches = |position: &Position, from: Square, to: Square| {
        let Some(Piece { side, role }) = position.piece_at(from) else { return false };
        let across = from.file().abs_diff(to.file());
        let ahead = side.own_rank(to.rank()) as i8 - side.own_rank(from.rank()) as i8;
        let target = position.piece_at(to);
        let passed = |square: &Square| {
            let on_line =
                if across == 0 { square.file() == to.file() } else { square.rank() == to.rank() };
            on_line && from.min(to) < *square && *square < from.max(to)
        };
        target.is_none_or(|piece| piece.side != side)
            && match role {
                Role::Pawn => {
                    let diagonal = match position.variant() {
                        Variant::House => false,
                        Variant::Standard | Variant::Makpong => target.is_some(),
                    };
                    ahead == 1 && across == u8::from(diagonal)
                }
                Role::Met | Role::PromotedPawn => across == 1 && ahead.abs() == 1,
                Role::Khon => across == 1 && ahead.abs() == 1 || (across, ahead) == (0, 1),
                Role::Ma => across * ahead.unsigned_abs() == 2,
                Role::Khun => from.distance(to) == 1,
                Role::Ruea => {
                    (across == 0 || ahead == 0)
                        && Square::all()
                            .filter(passed)
                            .all(|square| position.piece_at(square).is_none())
                }
            }
    };
    let safe = |from, to| {
        let next = position.after(Move { from, to, flips: false });
        !Square::all().any(|enemy| reaches(&next, enemy, next.khun(position.turn())))
    };
    let khun = position.khun(position.turn());
    let checkers: Vec<_> = Square::all().filter(|&enemy| reaches(position, enemy, khun)).collect();
    let flees = |from, to| {
        position.variant() == Variant::Makpong
            && from == khun
            && !checkers.is_empty()
            && checkers != [to]
    };
    let pairs =
        position.side(position.turn()).flat_map(|from| Square::all().map(move |to| (from, to)));
    pairs
        .filter(|&(from, to)| reaches(position, from, to) && safe(from, to) && !flees(from, to))
        .collect()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_generator_agrees_with_a_plain_reading_of_the_rules(game in random_game()) {
        for (position, _) in game.history() {
            let moves: Vec<_> = position.legal_moves().iter().map(|m| (m.from, m.to)).collect();
            prop_assert_eq!(moves, naive_moves(position));
        }
    }

    #[test]
    fn every_move_could_have_been_a_premove(game in random_game()) {
        for ((before, _), (position, _)) in game.history().zip(game.history().skip(1)) {
            let premoves: Vec<_> = before.premoves(position.turn()).collect();
            prop_assert!(position.legal_moves().iter().all(|m| premoves.contains(&(m.from, m.to))));
        }
    }

    #[test]
    fn undo_restores_the_game(game in random_game()) {
        for legal in game.position().legal_moves() {
            let mut changed = game.clone();
            if changed.play(legal).is_ok() {
                prop_assert_eq!(changed.undo(), Some(legal));
            }
            prop_assert_eq!(&changed, &game);
        }
    }

    #[test]
    fn a_fen_keeps_the_position_and_the_count(game in random_game()) {
        prop_assume!(game.ending().is_none());
        let read = read_variant_fen(&fen(&game), game.variant()).unwrap();
        prop_assert_eq!(read.state(), game.state());
    }
}

#[test]
fn only_a_standard_position_in_which_no_moves_can_mate_is_dead() {
    let is_dead = |fen: &str, rules| read_variant_fen(fen, rules).unwrap().position().is_dead();
    for first_rank in ["KN6", "KM6", "KM1M4", "KM1m4", "Km~6"] {
        let fen = format!("7k/8/8/8/8/8/8/{first_rank} b");
        assert_eq!(Variant::ALL.map(|rules| is_dead(&fen, rules)), [false, true, false], "{fen}");
    }
    assert!(is_dead("7k/8/8/8/8/P7/8/K7 b", Variant::Standard));
    for ranks in [
        "8/8/KS6",
        "8/8/KR6",
        "8/8/KMM5",
        "8/8/KNN5",
        "8/8/KMm5",
        "8/8/KN1m4",
        "PP6/8/K7",
        "P7/8/KN6",
    ] {
        assert!(!is_dead(&format!("7k/8/8/8/8/{ranks} b"), Variant::Standard), "{ranks}");
    }
}
