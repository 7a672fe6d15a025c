//! The optimiser: Adam with decoupled weight decay.

use fearless_simd::{Level, dispatch};

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
const EPSILON: f32 = 1e-7;

/// The size of one step.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub rate: f32,
    /// The share of each weight that a step of rate 1 takes away.
    pub decay: f32,
}

/// Weights at full precision, behind the integers that the engine uses.
pub(super) struct Parameters {
    values: Vec<f32>,
    pub gradients: Vec<f32>,
    means: Vec<f32>,
    variances: Vec<f32>,
    /// The integer that stands for 1.
    unit: f32,
    limit: f32,
}

impl Parameters {
    /// The integers will stay within `limit` of zero.
    pub(super) fn new<'a>(integers: impl IntoIterator<Item = &'a i16>, unit: i16, limit: i16) -> Self {
        let unit = f32::from(unit);
        let values: Vec<f32> = integers.into_iter().map(|&integer| f32::from(integer) / unit).collect();
        let zeros = || vec![0.0; values.len()];
        Self { gradients: zeros(), means: zeros(), variances: zeros(), values, unit, limit: f32::from(limit) / unit }
    }

    /// Follows the gradients and clears them, and writes the new weights to the rows of `integers`.
    pub(super) fn step<'a>(&mut self, level: Level, step: Step, integers: impl Iterator<Item = &'a mut [i16]>) {
        let mut start = 0;
        for row in integers {
            dispatch!(level, _ => self.step_row(step, start, row));
            start += row.len();
        }
    }

    #[inline(always)]
    fn step_row(&mut self, Step { rate, decay }: Step, start: usize, integers: &mut [i16]) {
        let (unit, limit) = (self.unit, self.limit);
        let range = start..start + integers.len();
        let (values, gradients) = (&mut self.values[range.clone()], &mut self.gradients[range.clone()]);
        let (means, variances) = (&mut self.means[range.clone()], &mut self.variances[range]);
        for (i, integer) in integers.iter_mut().enumerate() {
            let gradient = std::mem::take(&mut gradients[i]);
            means[i] += (gradient - means[i]) * (1.0 - MOMENTUM);
            variances[i] += (gradient * gradient - variances[i]) * (1.0 - VARIANCE_MEMORY);
            let direction = means[i] / (variances[i].sqrt() + EPSILON) + decay * values[i];
            values[i] = (values[i] - rate * direction).clamp(-limit, limit);
            *integer = round(values[i] * unit);
        }
    }
}

/// The nearest integer to a number that fits one. Unlike a cast, this compiles to vector code.
#[inline(always)]
pub(super) fn round(x: f32) -> i16 {
    /// Adding 1.5 × 2²³ leaves the rounded number in the lowest bits.
    const SHIFTER: f32 = 12_582_912.0;
    (x + SHIFTER).to_bits() as i16
}
