//! `enterprise convert`: games from any format that we read to one that we write.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::ensure;
use clap::{Args, ValueEnum};
use enterprise_engine::files::Format;

use crate::text::Text;

#[derive(Args)]
pub(super) struct ConvertArgs {
    /// PGN, FEN, EPD, a typed score sheet or a saved game; - for standard input
    file: PathBuf,
    /// What to print
    #[arg(long, value_name = "FORMAT")]
    to: Target,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    /// Standard PGN, with all tags, comments and variations
    Pgn,
    /// Each game's final position, a line each
    Fen,
    /// The Zurich score sheet, as plain text
    Scoresheet,
}

pub(super) fn run(ConvertArgs { file, to }: ConvertArgs, text: &Text) -> anyhow::Result<()> {
    let document = super::read_document(&file, text)?;
    let format = match to {
        Target::Pgn => Format::Pgn,
        Target::Fen => Format::Fen,
        Target::Scoresheet => Format::ScoreSheet,
    };

    let mut output = io::stdout().lock();
    let (mut total, mut left_out) = (0, 0);
    document.convert(format, |converted| {
        total += converted.games;
        left_out += converted.faults.len();
        let warnings = converted.warnings.iter().map(|warning| (warning.game, text.game_warning(warning)));
        let faults = converted.faults.iter().map(|fault| (fault.game, text.game_fault(fault)));
        let mut remarks: Vec<_> = warnings.chain(faults).collect();
        remarks.sort_by_key(|&(game, _)| game);
        let remarks: String = remarks.into_iter().map(|(_, remark)| remark + "\n").collect();
        // The games are still wanted when nobody listens to the messages.
        io::stderr().write_all(remarks.as_bytes()).unwrap_or(());
        output.write_all(&converted.output)
    })?;
    output.flush()?;
    ensure!(left_out == 0, text.format("convert-left-out", &[("count", left_out.into()), ("total", total.into())]));
    Ok(())
}
