//! The engine for any UCI program. `docs/uci.md` is its manual.

use std::{env, io, process::ExitCode};

use enterprise_engine::uci;

const USAGE: &str = "Usage: enterprise-uci [bench [DEPTH]]

Speaks the Universal Chess Interface on standard input and output.
With `bench`, searches a fixed set of positions and prints the node count and speed.";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => uci::serve(io::stdin().lock()),
        ["bench"] => uci::serve("bench".as_bytes()),
        ["bench", depth] if depth.parse::<u8>().is_ok() => uci::serve(format!("bench {depth}").as_bytes()),
        ["-h" | "--help"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    result.map_or_else(
        |error| {
            eprintln!("enterprise-uci: cannot read a command: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
