use anyhow::Result;
use clap::Parser;
use enterprise_lab::generate;

/// Developer tools for the Enterprise engine.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Append self-play positions, labelled by an outside UCI engine, to a training file.
    Generate(generate::Options),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Generate(options) => generate::run(&options),
    }
}
