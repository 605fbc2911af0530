//! Tuning the evaluation's weights on the engine's own games (Texel tuning).
//!
//! Each quiet position's target is a blend of a short search's score and the game's result.
//! The evaluation is linear in its weights, so gradient descent finds them.

use super::evaluation::FIXED_ONE;
use super::evaluation::classical::{MAX_FEATURES, Weights, for_each_feature, phase, scale_factor};
use super::ordering::is_quiet;
use super::transposition::mix;
use super::{Evaluator, Knowledge, MATE_THRESHOLD, SearchLimits, Searcher, expected_score};
use crate::rules::{CountKind, Game, Side, State, Variant};

/// How much of a sample's target is the game's result.
const OUTCOME_WEIGHT: f32 = 0.3;
const EPOCHS: usize = 24;
const BATCH_SIZE: usize = 4096;
/// Pulls weights towards zero, which keeps a rare feature from fitting noise.
const WEIGHT_DECAY: f32 = 2e-8;

/// One position, from White's side.
pub struct Sample {
    /// Each feature's index, with how many more times White has it than Black.
    features: Vec<(u16, i8)>,
    /// The factors of the opening's weights and of the endgame's.
    phase_weights: [f32; 2],
    target: f32,
}

/// Eight plies of noisy play, repeated with new seeds until the position is about equal.
pub fn balanced_opening(rules: Variant, seed: u64) -> Game {
    let (knowledge, mut searcher) = (Knowledge::basic(rules), Searcher::for_nodes(4000));
    let mut seed = mix(seed, 1);
    loop {
        let mut game = Game::of_variant(rules);
        let mut search = |game: &Game, limits| {
            searcher.search(game, game.position().legal_moves(), limits, &knowledge, &mut ())
        };
        while game.plies() < 8
            && let Some(result) = search(
                &game,
                SearchLimits { depth: 1, nodes: 4000, root_noise: 90, seed, lines: 1 },
            )
        {
            game.play_unchecked(result.best);
        }
        if search(&game, SearchLimits::of_nodes(4000))
            .is_some_and(|result| result.score.abs() <= 45)
        {
            return game;
        }
        seed = mix(seed, 1);
    }
}

/// Plays one game, and gives its quiet positions.
pub fn self_play(rules: Variant, weights: &Weights, nodes: u64, seed: u64) -> Vec<Sample> {
    let (mut game, mut searcher, mut samples) =
        (Game::of_variant(rules), Searcher::for_nodes(16 * nodes), Vec::new());
    let knowledge = Knowledge { evaluator: Evaluator::Classical(weights), tablebases: None };
    let mut last_score = 0;
    while game.ending().is_none() {
        game.start_count().ok();
        // Weak moves, early and now and then, lead to the unequal positions that teach the most.
        let random = mix(mix(seed, 2), game.plies() as u64);
        let is_noisy = game.plies() < 10 || game.plies() < 90 && random.is_multiple_of(28);
        let limits = if is_noisy {
            SearchLimits { depth: 1, nodes, root_noise: 220, seed, lines: 1 }
        } else {
            SearchLimits::of_nodes(nodes)
        };
        let position = *game.position();
        let Some(result) =
            searcher.search(&game, position.legal_moves(), limits, &knowledge, &mut ())
        else {
            break;
        };
        last_score = if position.turn() == Side::White { result.score } else { -result.score };
        // From the piece count or a forced mate onwards the weights are not used, so stop there.
        if game.count().is_some_and(|count| count.kind == CountKind::Pieces)
            || result.score.abs() > MATE_THRESHOLD
        {
            break;
        } else if !is_noisy && !position.is_check() && is_quiet(&position, result.best) {
            samples.push(Sample::of(game.state(), expected_score(last_score as f32)));
        }
        game.play_unchecked(result.best);
    }
    let outcome = match game.ending() {
        Some(ending) => ending.winner.map_or(0.5, |winner| f32::from(winner == Side::White)),
        None => expected_score(last_score as f32),
    };
    samples
        .iter_mut()
        .for_each(|sample| sample.target += OUTCOME_WEIGHT * (outcome - sample.target));
    samples
}

impl Sample {
    fn of(state: &State, target: f32) -> Self {
        let mut counts = [0_i8; MAX_FEATURES];
        let material = for_each_feature(&state.position, |side, feature| {
            counts[feature] += if side == Side::White { 1 } else { -1 }
        });
        let fraction = |part: i32| part as f32 / FIXED_ONE as f32;
        let (opening, scale) = (fraction(phase(material)), fraction(scale_factor(state, material)));
        Self {
            features: (0..).zip(counts).filter(|&(_, count)| count != 0).collect(),
            phase_weights: [scale * opening, scale * (1.0 - opening)],
            target,
        }
    }

    fn prediction(&self, weights: &[[f32; 2]; MAX_FEATURES]) -> f32 {
        let contribution = |&(feature, count): &(u16, i8)| {
            let [opening, endgame] = weights[usize::from(feature) % MAX_FEATURES];
            f32::from(count) * (opening * self.phase_weights[0] + endgame * self.phase_weights[1])
        };
        expected_score(self.features.iter().map(contribution).sum())
    }
}

/// Better weights for `samples`, by Adam, with the mean squared error before and after.
pub fn fit(start: &Weights, samples: &[Sample]) -> (Weights, [f32; 2]) {
    let mut weights = start.pairs().map(|pair| pair.map(|weight| weight as f32));
    let error = |weights: &[[f32; 2]; MAX_FEATURES]| {
        let total: f64 = samples
            .iter()
            .map(|sample| f64::from(sample.prediction(weights) - sample.target).powi(2))
            .sum();
        (total / samples.len() as f64) as f32
    };
    let before = error(&weights);
    let mut moments = [(0.0_f32, 0.0_f32); 2 * MAX_FEATURES];
    let batches = samples.len().div_ceil(BATCH_SIZE);
    for epoch in 0..EPOCHS {
        let learning_rate = 0.6 * (1.0 - epoch as f32 / EPOCHS as f32);
        for batch in 0..batches {
            let mut gradient = [[0.0; 2]; MAX_FEATURES];
            // A stride takes each batch from many games.
            for sample in samples.iter().skip(batch).step_by(batches) {
                let predicted = sample.prediction(&weights);
                let slope =
                    (predicted - sample.target) * predicted * (1.0 - predicted) / BATCH_SIZE as f32;
                for &(feature, count) in &sample.features {
                    let sums = &mut gradient[usize::from(feature) % MAX_FEATURES];
                    *sums = [0, 1].map(|end| {
                        sums[end] + slope * f32::from(count) * sample.phase_weights[end]
                    });
                }
            }
            let steps = weights
                .as_flattened_mut()
                .iter_mut()
                .zip(gradient.as_flattened())
                .zip(&mut moments);
            for (index, ((weight, slope), (mean, square))) in steps.enumerate() {
                // The first ten weights are the material values, which must not decay.
                let slope = slope + if index < 10 { 0.0 } else { WEIGHT_DECAY * *weight };
                (*mean, *square) =
                    (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
                *weight -= learning_rate * *mean / (square.sqrt() + 1e-9);
            }
        }
    }
    (
        Weights::new(weights.map(|pair| pair.map(|weight| weight.round() as i16))),
        [before, error(&weights)],
    )
}
