use anyhow::Result;
use clap::Parser;
use enterprise_lab::{generate, matches, train, vary};

/// Developer tools for the Enterprise engine.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Append self-play positions, labelled by an outside UCI engine, to a training file.
    Generate(generate::Options),
    /// Make many more positions by playing random sound moves from those of a training file.
    Vary(vary::Options),
    /// Fit a network to training files.
    Train(train::Options),
    /// Play a match between two engines or opponents.
    Match(matches::Options),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Generate(options) => generate::run(&options),
        Command::Vary(options) => vary::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Match(options) => matches::run(&options),
    }
}
