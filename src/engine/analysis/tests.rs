//! Tests of hints, reviews and the coach.

use super::exchange::Exchange;
use super::*;
use crate::engine::Tablebases;
use crate::notation::read_variant_fen;
use crate::rules::Role::{Khun, Ma, Ruea};
use crate::rules::tests::play;
use crate::rules::{Game, Move, Position, Side, Variant};

fn game(fen: &str, moves: &str) -> Game {
    let mut game = read_variant_fen(fen, Variant::Standard).unwrap();
    play(&mut game, moves);
    game
}

fn line(fen: &str, moves: &str) -> (Position, Vec<Move>) {
    let game = game(fen, moves);
    (game.start().position, game.history().map(|(_, played)| played).collect())
}

fn reviewed(fen: &str, moves: &str) -> Review {
    review(&game(fen, moves), &Tablebases::default(), 1)
}

fn mistakes(review: &Review) -> Vec<(usize, Mistake)> {
    review.turning_points.iter().map(|point| (point.ply, point.mistake)).collect()
}

#[test]
fn an_exchange_that_has_begun_is_followed_to_its_last_capture() {
    let (start, moves) = line("3rk3/8/2p5/3n4/8/8/8/3RK3 w", "e1f2 e8f7 f2f3 f7f6 d1d5 c6d5 f3f4");
    let exchange = Exchange::along(start, &moves);
    assert_eq!(exchange, Exchange { gain: -260, prize: Some(Ruea), plies: 6 });
    assert_eq!(Exchange::plies_to_show(start, &moves), 6);
}

#[test]
fn an_even_trade_after_a_loss_is_not_shown() {
    let (start, moves) = line("r3k3/8/5p2/6p1/7P/8/8/1R2K3 w", "b1a1 a8a1 e1f2 e8f7 h4g5 f6g5");
    assert_eq!(Exchange::plies_to_show(start, &moves), 2);
}

#[test]
fn a_review_names_the_move_that_lost_a_ruea_and_the_mate_that_was_missed() {
    let level = "r3k3/8/1p4pp/8/8/1P4PP/8/1R2K3 w";
    let review = reviewed(level, "e1f2 e8f7 b1a1 a8a1");
    assert_eq!(mistakes(&review), [(2, Mistake::Loses(Ruea))]);
    assert_eq!(format!("{:?}", review.turning_points[0].punishment), "[a8a1]");
    assert_eq!(mistakes(&reviewed(level, "e1f2 e8f7")), []);
    assert_eq!(
        mistakes(&reviewed("7k/8/6K1/7P/8/8/r7/1R6 w", "b1c1 a2g2"))[..1],
        [(0, Mistake::MissesMate)]
    );
}

#[test]
fn a_blunder_halves_the_accuracy_of_two_moves_unless_it_is_left_out() {
    let review = reviewed("r3k3/8/1p4pp/8/8/1P4PP/8/1R2K3 w", "e1f2 e8f7 b1a1 a8a1");
    let accuracy = |side, left_out| review.accuracy(side, left_out);
    assert!((40..=50).contains(&accuracy(Side::White, &[]).unwrap()));
    assert!(
        accuracy(Side::White, &[2]).unwrap() >= 80 && accuracy(Side::Black, &[]).unwrap() >= 80
    );
    assert_eq!(accuracy(Side::White, &[0, 2]), None);
}

#[test]
fn a_lead_lasts_until_a_position_can_stand_for_the_third_time() {
    let (fen, there_and_back) = ("r3k3/8/1p4pp/8/8/1P4PP/8/1R2K2R w", "e1f2 e8f7 f2e1 f7e8");
    let review = reviewed(fen, &format!("{there_and_back} {there_and_back}"));
    assert_eq!(mistakes(&review), [(6, Mistake::GivesUpLead)]);
    assert_eq!(review.chances[7..], [50, 50]);
    let lines = best_lines(&game(fen, "e1f2 e8f7 f2e1"), &Tablebases::default());
    assert!(matches!(lines[0].verdict, Verdict::Lead(200..)), "{:?}", lines[0].verdict);
}

#[test]
fn a_review_shows_the_fork_that_punishes_a_move() {
    let review = reviewed("r3k3/8/p1pn2pp/3N4/8/P1P3PP/8/4K2R b", "h6h5");
    let point = &review.turning_points[0];
    assert_eq!((point.mistake, point.fork), (Mistake::Loses(Ruea), Some((Khun, Ruea))));
    assert_eq!(point.punishment[0].to_string(), "d5c7");
}

#[test]
fn the_review_and_the_coach_name_the_move_that_was_too_slow_for_the_count() {
    let (fen, moves) = ("7k/8/5K2/8/8/8/8/R7 w - 32 29 1", "f6e6 h8g7");
    assert_eq!(mistakes(&reviewed(fen, moves)), [(0, Mistake::MissesCount)]);
    let advice = advise(&game(fen, moves), &Tablebases::default()).unwrap();
    assert_eq!(advice.slip, Some(Slip { ply: 0, side: Side::White, had_win: true }));
    assert_eq!(advise(&game(fen, "f6g6 h8g8"), &Tablebases::default()).unwrap().slip, None);
}

#[test]
fn a_hint_gives_its_reason() {
    for (fen, purpose) in [
        ("7k/8/5K2/8/8/8/8/R7 w", Purpose::Mates(2)),
        ("4k3/p7/8/2n5/3P4/8/P7/K7 w", Purpose::Takes(Ma)),
        ("r3k3/8/p1pn2pp/3N4/8/P1P3PP/8/4K2R w", Purpose::Forks(Khun, Ruea)),
        ("r3k3/8/p3p3/2pp4/3R4/P1P1P3/8/4K3 w", Purpose::Saves(Ruea)),
        ("4k2r/8/pp4pp/4p3/3R4/PP4PP/8/3K4 w", Purpose::Saves(Ruea)),
        ("7k/8/6p1/8/8/8/6P1/r6K w", Purpose::OnlyMove),
        ("8/8/8/8/3k4/8/8/K1MN4 b", Purpose::HoldsDraw),
    ] {
        assert_eq!(hint(&game(fen, ""), &Tablebases::default()).unwrap().purpose, purpose, "{fen}");
    }
}

#[test]
fn a_quiet_move_is_told_by_what_it_does_for_its_piece() {
    for (played, purpose) in [
        ("b1d2", Purpose::Develops(Ma)),
        ("h1f1", Purpose::TakesOpenFile),
        ("h1g1", Purpose::Improves(Ruea)),
        ("e1e2", Purpose::Improves(Khun)),
    ] {
        let (start, moves) = line("4k3/8/pp4pp/8/8/PP4PP/8/1N2K2R w", played);
        assert_eq!(Purpose::of(&start, &moves, 0), Some(purpose), "{played}");
    }
}
