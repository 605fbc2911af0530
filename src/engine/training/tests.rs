//! Tests of self-play and of both trainers.

use super::*;
use crate::engine::tablebase::Subsets;
use crate::engine::{Evaluator, Knowledge, Network, Weights, expected_score};
use crate::rules::Variant;

fn games(count: u64) -> Vec<ScoredGame> {
    let knowledge = Knowledge::basic(Variant::House);
    (0..count).map(|seed| self_play(Variant::House, &knowledge, 60, seed)).collect()
}

fn samples(games: &[ScoredGame]) -> Vec<Sample> {
    games.iter().flat_map(ScoredGame::samples).collect()
}

#[test]
fn a_game_reads_back_and_a_bad_line_names_its_word() {
    for game in games(3) {
        assert_eq!(ScoredGame::read(&game.to_string()), Ok(game));
    }
    for (line, word) in [
        ("chess 0", "chess"),
        ("house", ""),
        ("house 0 e3e5:1", "e3e5:1"),
        ("house 0 e3e4:x", "e3e4:x"),
    ] {
        assert_eq!(ScoredGame::read(line), Err(word));
    }
}

#[test]
fn a_target_follows_later_scores_but_not_past_a_random_move() {
    let targets = |line| -> Vec<_> {
        let samples = ScoredGame::read(line).unwrap().samples();
        samples.iter().rev().map(|sample| (1000.0 * sample.target).round()).collect()
    };
    assert_eq!(targets("house 30000 e3e4:0 d6d5:0"), [861.0, 75.0]);
    assert_eq!(targets("house 30000 e3e4:0 d6d5 a3a4:0"), [500.0, 925.0]);
}

#[test]
fn tuning_lowers_the_error_and_its_weights_read_back() {
    let start = Weights::read("Material 100,100 100,100 100,100 100,100 100,100").unwrap();
    let (fitted, [before, after]) = fit_weights(&start, &samples(&games(4)));
    assert!(after < before / 2.0, "{before} to {after}");
    assert!(Weights::read(&fitted.to_string()) == Some(fitted));
}

#[test]
fn a_network_learns_and_the_engine_scores_as_the_trainer_did() {
    let (mut trainer, mut samples) = (Trainer::new(None), samples(&games(3)));
    let before = trainer.error(&samples);
    for _ in 0..40 {
        trainer.train_epoch(&mut samples, 0.01);
    }
    let after = trainer.error(&samples);
    assert!(after < before / 5.0, "{before} to {after}");

    let network = Network::read(&trainer.to_bytes()).unwrap();
    let mut evaluator = Evaluator::neural(&network);
    let errors = samples.iter().map(|sample| {
        let score = evaluator.evaluate(&sample.state, Subsets::Basic);
        (expected_score(score as f32) - sample.target).powi(2)
    });
    let rounded = errors.sum::<f32>() / samples.len() as f32;
    assert!((rounded - after).abs() < 0.1 * after, "{after} became {rounded}");
    assert_eq!(Trainer::new(Some(&network)).to_bytes(), trainer.to_bytes());
}
