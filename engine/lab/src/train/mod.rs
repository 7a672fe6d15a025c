//! Fits a network to training files.

mod adam;
mod learner;
mod sample;

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use enterprise_engine::network::{CENTIPAWNS, Network};
use fastrand::Rng;

use crate::dataset;
use adam::Step;
use learner::{Learner, random_network};
use sample::{Sample, sigmoid};

/// One game in this many is held out. It is odd, so that standard and Chess960 games take turns.
const HELD_OUT: u32 = 101;
/// Positions with a larger score are common and teach little, so only one in a few is kept.
const LOPSIDED: u16 = 420;
const LOPSIDED_KEPT: usize = 3;
const WARM_UP_STEPS: f32 = 200.0;
const REPORTS: usize = 10;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The training files.
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the network, after each tenth of the run.
    #[arg(long, value_name = "NETWORK")]
    output: PathBuf,
    /// Go on from this network instead of random weights.
    #[arg(long, value_name = "NETWORK")]
    from: Option<PathBuf>,
    /// The positions to learn from, counting repeats.
    #[arg(long, default_value_t = 200_000_000)]
    positions: usize,
    /// The positions in one step.
    #[arg(long, default_value = "4096")]
    batch: NonZeroUsize,
    /// The first learning rate. It falls in a straight line to zero.
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// The weight decay.
    #[arg(long, default_value_t = 0.03)]
    decay: f32,
    /// Chooses the random weights and the order of the positions.
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut rng = Rng::with_seed(options.seed);
    let mut learner = Learner::new(match &options.from {
        Some(path) => read_network(path).with_context(|| format!("cannot read {}", path.display()))?,
        None => random_network(&mut rng),
    });
    let mut data = Data::default();
    for path in &options.files {
        data.add(path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    let Data { training, held_out } = data;
    let batch_size = options.batch.get();
    ensure!(training.len() >= batch_size && !held_out.is_empty(), "the files hold too few games");
    eprintln!("{} positions to learn from, {} held out", training.len(), held_out.len());

    let steps = options.positions.div_ceil(batch_size);
    let (mut order, mut batch) = (Vec::new(), Vec::new());
    let (start, mut losses) = (Instant::now(), Vec::new());
    for step in 1..=steps {
        if order.len() < batch_size {
            order = (0..training.len()).collect();
            rng.shuffle(&mut order);
        }
        batch.clear();
        batch.extend(order.drain(order.len() - batch_size..).map(|index| training[index]));
        let schedule = (step as f32 / WARM_UP_STEPS).min(1.0) * (1.0 - (step - 1) as f32 / steps as f32);
        losses.push(learner.learn(&batch, Step { rate: options.rate * schedule, decay: options.decay }));

        if step.is_multiple_of(steps.div_ceil(REPORTS)) || step == steps {
            let loss = losses.iter().sum::<f32>() / losses.len() as f32;
            losses.clear();
            let (held_out_loss, error) = validate(&mut learner, &held_out);
            let (seen, seconds) = (step * batch_size, start.elapsed().as_secs());
            eprintln!(
                "{seen} positions, {seconds} s: loss {loss:.6}, held out {held_out_loss:.6}, median error {error:.1} cp"
            );
            let output = &options.output;
            fs::write(output, learner.network.to_bytes())
                .with_context(|| format!("cannot write {}", output.display()))?;
        }
    }
    Ok(())
}

fn read_network(path: &Path) -> Result<Network> {
    Ok(Network::from_bytes(&fs::read(path)?)?)
}

#[derive(Default)]
struct Data {
    training: Vec<Sample>,
    held_out: Vec<Sample>,
}

impl Data {
    fn add(&mut self, path: &Path) -> Result<()> {
        for (index, record) in dataset::read(path)?.enumerate() {
            let record = record?;
            if record.score.unsigned_abs() > LOPSIDED && !index.is_multiple_of(LOPSIDED_KEPT) {
                continue;
            }
            let samples = if record.game.is_multiple_of(HELD_OUT) { &mut self.held_out } else { &mut self.training };
            samples.push(Sample::of(&record));
        }
        Ok(())
    }
}

/// The mean squared error of the expected result, and the median error in centipawns.
fn validate(learner: &mut Learner, samples: &[Sample]) -> (f64, f32) {
    let (mut loss, mut errors) = (0.0, Vec::with_capacity(samples.len()));
    for sample in samples {
        let output = learner.predict(sample, 0);
        loss += f64::from(sigmoid(output) - sample.target()).powi(2);
        errors.push((output * CENTIPAWNS as f32 - f32::from(sample.score)).abs());
    }
    (loss / samples.len() as f64, *errors.select_nth_unstable_by(samples.len() / 2, f32::total_cmp).1)
}
