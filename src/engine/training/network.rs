//! Fits the network to samples, in floating point, by gradient descent with AdamW.

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::Sample;
use crate::engine::evaluation::nnue::{
    HIDDEN, HIDDEN_ONE, INPUTS, Network, OUTPUT_BUCKETS, OUTPUT_ONE, Perspective, output_bucket,
};
use crate::engine::evaluation::{FIXED_ONE, count_factor};
use crate::engine::transposition::mix;
use crate::engine::{LOGIT_CENTIPAWNS, expected_score};

const BATCH_SIZE: usize = 4096;
const WEIGHT_DECAY: f32 = 0.05;
/// Within this, an output weight times a hidden neuron fits in 16 bits, and so does the sum of 32
/// pieces' weights.
const MAX_WEIGHT: f32 = 0.99;

/// Where each part starts, in rows of `HIDDEN` numbers. The order is that of a network's file.
const HIDDEN_BIASES: usize = INPUTS;
const OUTPUT_WEIGHTS: usize = HIDDEN_BIASES + 1;
const OUTPUT_BIASES: usize = OUTPUT_WEIGHTS + 2 * OUTPUT_BUCKETS;
const PARAMETERS: usize = Network::FILE_BYTES / 2;

type Row = [f32; HIDDEN];

pub struct Trainer {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    /// Adam's running means of each weight's slope, and of its square.
    moments: [Vec<f32>; 2],
    batches: u64,
}

/// What a sample's forward pass leaves for the backward one.
struct Activations {
    /// For the side to move, and then the other.
    inputs: [ArrayVec<usize, 32>; 2],
    clipped: [Row; 2],
    bucket: usize,
    /// From the network's output to the search's score, in logits.
    scale: f32,
    prediction: f32,
}

impl Trainer {
    /// Starts from a network, or else from small random weights.
    pub fn new(start: Option<&Network>) -> Self {
        let zeros = vec![[0.0; HIDDEN]; OUTPUT_BIASES + 1];
        let mut weights = zeros.clone();
        let mut numbers = start.into_iter().flat_map(Network::numbers);
        for (index, weight) in weights.as_flattened_mut()[..PARAMETERS].iter_mut().enumerate() {
            let random = (mix(mix(0, index as u64), 1) % 2001) as f32 / 1000.0 - 1.0;
            *weight = numbers.next().map_or(0.08 * random, |fixed| f32::from(fixed) / one(index));
        }
        let moments = [(); 2].map(|()| vec![0.0; PARAMETERS]);
        Self { weights, gradient: zeros, moments, batches: 0 }
    }

    /// Shuffles the samples and learns from each once. Returns their mean squared error.
    pub fn train_epoch(&mut self, samples: &mut [Sample], learning_rate: f32) -> f32 {
        for index in 1..samples.len() {
            let random = mix(mix(self.batches, index as u64), 1);
            samples.swap(index, (random % (index as u64 + 1)) as usize);
        }
        let batches = samples.chunks(BATCH_SIZE);
        let total: f64 =
            batches.map(|batch| f64::from(train_batch(self, batch, learning_rate))).sum();
        (total / samples.len() as f64) as f32
    }

    /// The mean squared error, without learning from them.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let error = |sample: &Sample| f64::from(self.forward(sample).prediction - sample.target);
        (samples.iter().map(|sample| error(sample).powi(2)).sum::<f64>() / samples.len() as f64)
            as f32
    }

    /// The network's file, with each weight rounded to fixed point.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.weights.as_flattened()[..PARAMETERS].iter().enumerate();
        weights
            .flat_map(|(index, weight)| ((weight * one(index)).round() as i16).to_le_bytes())
            .collect()
    }

    #[inline(always)]
    fn forward(&self, Sample { state, .. }: &Sample) -> Activations {
        let position = &state.position;
        let bucket = output_bucket(position);
        let (mut inputs, mut clipped) = ([const { ArrayVec::new_const() }; 2], [[0.0; HIDDEN]; 2]);
        // Several partial sums, since the compiler may not reorder a single one to vectorise it.
        let mut partial_sums = [0.0; 16];
        for (half, side) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let (perspective, mut sums) =
                (Perspective::of(position, side), self.weights[HIDDEN_BIASES]);
            for square in position.occupied() {
                let input = perspective.input(position, square);
                inputs[half].push(input);
                add(&mut sums, &self.weights[input]);
            }
            let weights = &self.weights[OUTPUT_WEIGHTS + 2 * bucket + half];
            for neuron in 0..HIDDEN {
                clipped[half][neuron] = sums[neuron].clamp(0.0, 1.0);
                sums[neuron] = clipped[half][neuron].powi(2) * weights[neuron];
            }
            sums.as_chunks().0.iter().for_each(|products| add(&mut partial_sums, products));
        }
        let logit = partial_sums.iter().sum::<f32>() + self.weights[OUTPUT_BIASES][bucket];
        let scale = count_factor(state) as f32 / FIXED_ONE as f32;
        let prediction = expected_score(scale * logit * LOGIT_CENTIPAWNS as f32);
        Activations { inputs, clipped, bucket, scale, prediction }
    }

    /// Adds one sample's slopes to the gradient.
    #[inline(always)]
    fn backward(&mut self, activations: &Activations, error: f32) {
        let &Activations { ref inputs, ref clipped, bucket, scale, prediction } = activations;
        let slope = error * prediction * (1.0 - prediction) * scale;
        self.gradient[OUTPUT_BIASES][bucket] += slope;
        for (half, (inputs, clipped)) in inputs.iter().zip(clipped).enumerate() {
            let row = OUTPUT_WEIGHTS + 2 * bucket + half;
            let (weights, gradient) = (&self.weights[row], &mut self.gradient[row]);
            let mut hidden_slopes = [0.0; HIDDEN];
            for (neuron, &value) in clipped.iter().enumerate() {
                gradient[neuron] += slope * value * value;
                let derivative = if value < 1.0 { 2.0 * value } else { 0.0 };
                hidden_slopes[neuron] = slope * weights[neuron] * derivative;
            }
            add(&mut self.gradient[HIDDEN_BIASES], &hidden_slopes);
            for &input in inputs {
                add(&mut self.gradient[input], &hidden_slopes);
            }
        }
    }

    /// Moves the weights against the gradient, and clears it.
    #[inline(always)]
    fn step(&mut self, learning_rate: f32) {
        self.batches += 1;
        // The running means start from zero, which would make the first steps too large.
        let learning_rate = learning_rate * (1.0 - 0.999_f32.powf(self.batches as f32)).sqrt();
        let [means, squares] = &mut self.moments;
        let slopes = self.gradient.as_flattened_mut().iter_mut().map(std::mem::take);
        let weights = self.weights.as_flattened_mut().iter_mut().zip(slopes);
        for ((weight, slope), (mean, square)) in weights.zip(means.iter_mut().zip(squares)) {
            // The tiny term keeps an unused input's means from becoming subnormal, which is slow.
            let slope = slope + 1e-15;
            *mean += 0.1 * (slope - *mean);
            *square += 0.001 * (slope * slope - *square);
            let change = *mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *weight;
            *weight = (*weight - learning_rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}

/// Returns the sum of the squared errors.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn train_batch(trainer: &mut Trainer, batch: &[Sample], learning_rate: f32) -> f32 {
    let mut total = 0.0;
    for sample in batch {
        let activations = trainer.forward(sample);
        let error = activations.prediction - sample.target;
        trainer.backward(&activations, error);
        total += error * error;
    }
    trainer.step(learning_rate);
    total
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

/// 1.0 in the fixed point of the number at this place in a network's file.
fn one(index: usize) -> f32 {
    f32::from(if index < OUTPUT_WEIGHTS * HIDDEN { HIDDEN_ONE } else { OUTPUT_ONE })
}
