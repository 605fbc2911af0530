//! Fits the classical evaluation's weights to samples (Texel tuning). The evaluation is linear in
//! its weights, so gradient descent finds them.

use super::Sample;
use crate::engine::evaluation::FIXED_ONE;
use crate::engine::evaluation::classical::{
    MAX_FEATURES, Weights, for_each_feature, phase, scale_factor,
};
use crate::engine::expected_score;
use crate::rules::Side;

const EPOCHS: usize = 24;
const BATCH_SIZE: usize = 4096;
/// Pulls weights towards zero, which keeps a rare feature from fitting noise.
const WEIGHT_DECAY: f32 = 2e-8;

/// One position, from White's side.
struct Features {
    /// Each feature's index, with how many more times White has it than Black.
    features: Vec<(u16, i8)>,
    /// The factors of the opening's weights and of the endgame's.
    phase_weights: [f32; 2],
    target: f32,
}

impl Features {
    fn of(&Sample { ref state, target }: &Sample) -> Self {
        let mut counts = [0_i8; MAX_FEATURES];
        let material = for_each_feature(&state.position, |side, feature| {
            counts[feature] += if side == Side::White { 1 } else { -1 }
        });
        let fraction = |part: i32| part as f32 / FIXED_ONE as f32;
        let (opening, scale) = (fraction(phase(material)), fraction(scale_factor(state, material)));
        Self {
            features: (0..).zip(counts).filter(|&(_, count)| count != 0).collect(),
            phase_weights: [scale * opening, scale * (1.0 - opening)],
            target: if state.position.turn() == Side::White { target } else { 1.0 - target },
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
pub fn fit_weights(start: &Weights, samples: &[Sample]) -> (Weights, [f32; 2]) {
    let samples: Vec<_> = samples.iter().map(Features::of).collect();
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
