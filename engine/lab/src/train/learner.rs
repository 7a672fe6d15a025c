//! One step of gradient descent.
//!
//! The forward pass is the engine's own, in integers, so the network learns exactly what it will later compute. The
//! backward pass is in integers too: a feature's gradient is a sum of rows, one for each sum that it went into.

use enterprise_engine::network::{FEATURE_UNIT, FEATURES, Network, OUTPUT_UNIT, PHASES, Row, WIDTH};
use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use super::adam::{Parameters, Step, round};
use super::sample::{Features, Sample, sigmoid};

/// The rows of this many samples stay in the processor's cache between the two passes.
const CHUNK: usize = 256;
/// The integer that stands for 1 in the gradient of a sum.
const GRADIENT_UNIT: f32 = 131_072.0;
/// Keeps the sum over a full board within 16 bits.
const FEATURE_LIMIT: i16 = 960;

const INITIAL_FEATURE: i16 = 24;
const INITIAL_OUTPUT: i16 = 8;

pub(super) struct Learner {
    pub network: Network,
    level: Level,
    features: Parameters,
    outputs: Parameters,
    output_biases: Parameters,
    /// Two for each sample of the chunk: first the sums, and then their gradients.
    rows: Vec<Row>,
    /// For each feature, the rows that it went into.
    uses: Vec<Vec<u16>>,
}

pub(super) fn random_network(rng: &mut Rng) -> Network {
    let mut row = |bound: i16| Row(std::array::from_fn(|_| rng.i16(-bound..=bound)));
    let features = (0..FEATURES).map(|_| row(INITIAL_FEATURE)).collect();
    // What is good for one side is bad for the other, in every phase.
    let ours = row(INITIAL_OUTPUT);
    let theirs = Row(ours.0.map(|weight| -weight));
    let outputs = [ours, theirs].into_iter().cycle().take(2 * PHASES).collect();
    Network { features, outputs, output_biases: [0; PHASES] }
}

impl Learner {
    pub(super) fn new(network: Network) -> Self {
        Self {
            level: Level::new(),
            features: Parameters::new(network.features.iter().flat_map(|row| &row.0), FEATURE_UNIT, FEATURE_LIMIT),
            outputs: Parameters::new(network.outputs.iter().flat_map(|row| &row.0), OUTPUT_UNIT, OUTPUT_UNIT - 1),
            output_biases: Parameters::new(&network.output_biases, FEATURE_UNIT, i16::MAX),
            rows: vec![Row::ZERO; 2 * CHUNK],
            uses: vec![Vec::new(); FEATURES],
            network,
        }
    }

    /// The network's output for `sample`. The sums are left in the rows of the chunk's sample `index`.
    pub(super) fn predict(&mut self, sample: &Sample, index: usize) -> f32 {
        let sums = &mut self.rows[2 * index..][..2];
        for (side, sum) in sums.iter_mut().enumerate() {
            sum.set_to_sum(self.level, &self.network.features, sample.features(side, &mut Features::new()));
        }
        self.network.output(self.level, [&sums[0], &sums[1]], sample.phase()) as f32 / Network::OUTPUT_SCALE as f32
    }

    /// Learns from a batch, and returns its mean squared error beforehand.
    pub(super) fn learn(&mut self, batch: &[Sample], step: Step) -> f32 {
        let mut loss = 0.0;
        for chunk in batch.chunks(CHUNK) {
            for (index, sample) in chunk.iter().enumerate() {
                let expected = sigmoid(self.predict(sample, index));
                let error = expected - sample.target();
                loss += error * error;
                dispatch!(self.level, _ => self.blame_sums(sample, index, error * expected * (1.0 - expected)));
            }
            dispatch!(self.level, _ => self.blame_features());
        }
        let Network { features, outputs, output_biases } = &mut self.network;
        self.features.step(self.level, step, features.iter_mut().map(|row| row.0.as_mut_slice()));
        self.outputs.step(self.level, step, outputs.iter_mut().map(|row| row.0.as_mut_slice()));
        self.output_biases.step(self.level, step, [output_biases.as_mut_slice()].into_iter());
        loss / batch.len() as f32
    }

    /// Passes the output's gradient to the output weights, and replaces the sample's sums by their own gradients.
    #[inline(always)]
    fn blame_sums(&mut self, sample: &Sample, index: usize, gradient: f32) {
        let unit = f32::from(FEATURE_UNIT);
        let per_square = gradient / (unit * unit);
        let per_product = gradient * 2.0 * GRADIENT_UNIT / Network::OUTPUT_SCALE as f32;
        self.output_biases.gradients[sample.phase()] += gradient;
        for side in 0..2 {
            let (row, output) = (2 * index + side, 2 * sample.phase() + side);
            let gradients = &mut self.outputs.gradients[output * WIDTH..][..WIDTH];
            blame_row(&mut self.rows[row], &self.network.outputs[output], gradients, per_square, per_product);
            for &feature in sample.features(side, &mut Features::new()) {
                self.uses[usize::from(feature)].push(row as u16);
            }
        }
    }

    #[inline(always)]
    fn blame_features(&mut self) {
        let mut total = Row::ZERO;
        for (uses, gradients) in self.uses.iter_mut().zip(self.features.gradients.as_chunks_mut::<WIDTH>().0) {
            if !uses.is_empty() {
                total.set_to_sum(self.level, &self.rows, uses);
                uses.clear();
                for (gradient, &part) in gradients.iter_mut().zip(&total.0) {
                    *gradient += f32::from(part) * (1.0 / GRADIENT_UNIT);
                }
            }
        }
    }
}

#[inline(always)]
fn blame_row(sums: &mut Row, weights: &Row, weight_gradients: &mut [f32], per_square: f32, per_product: f32) {
    for ((sum, &weight), weight_gradient) in sums.0.iter_mut().zip(&weights.0).zip(weight_gradients) {
        let value = (*sum).clamp(0, FEATURE_UNIT);
        *weight_gradient += per_square * f32::from(value) * f32::from(value);
        let slope = if value < FEATURE_UNIT { value } else { 0 };
        *sum = round((per_product * f32::from(slope * weight)).clamp(-f32::from(i16::MAX), f32::from(i16::MAX)));
    }
}
