//! The neural network that evaluates positions, shared by the search and the trainer.
//!
//! Each side sums one [`Row`] of weights for every piece that it sees. The two sums are clipped, squared and weighed
//! into a score. A move changes at most four rows, so the search updates the sums and seldom builds them afresh.

mod file;
mod row;
mod view;

use std::sync::LazyLock;

use fearless_simd::Level;

pub use self::{
    file::NotANetwork,
    row::{Row, WIDTH},
    view::{BIAS, FEATURES, View},
};

/// The sets of output weights; the number of pieces chooses one.
pub const PHASES: usize = 8;

/// The integer that stands for 1 in a feature's weight and in a sum.
pub const FEATURE_UNIT: i16 = 255;
/// The integer that stands for 1 in an output weight. Weights stay below it, so a weight times a sum fits 16 bits.
pub const OUTPUT_UNIT: i16 = 128;
/// The centipawns for which the network's output is 1.
pub const CENTIPAWNS: i32 = 180;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// A row for each of the [`FEATURES`].
    pub features: Vec<Row>,
    /// For each of the [`PHASES`], the weights of the sum of the side to move, then those of the other side's.
    pub outputs: Vec<Row>,
    /// In units of [`FEATURE_UNIT`].
    pub output_biases: [i16; PHASES],
}

impl Network {
    /// The network that is compiled in.
    pub fn embedded() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../assets/network.bin")).expect("the asset is a network")
        });
        &NETWORK
    }

    /// The set of output weights for a board with this many pieces.
    pub fn phase(pieces: usize) -> usize {
        (pieces.saturating_sub(1) / 4).min(PHASES - 1)
    }

    /// The score from the sums of the side to move and of the other side, in units of [`Self::OUTPUT_SCALE`].
    pub fn output(&self, level: Level, sums: [&Row; 2], phase: usize) -> i32 {
        let weighed = Row::weigh_squares(level, sums, [&self.outputs[2 * phase], &self.outputs[2 * phase + 1]]);
        weighed / i32::from(FEATURE_UNIT) + i32::from(self.output_biases[phase]) * i32::from(OUTPUT_UNIT)
    }

    /// The integer that stands for 1 in [`Self::output`].
    pub const OUTPUT_SCALE: i32 = FEATURE_UNIT as i32 * OUTPUT_UNIT as i32;
}
