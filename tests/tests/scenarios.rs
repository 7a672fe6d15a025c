//! Runs each scenario of the files in `scenarios` as a test of its own.

use std::process::ExitCode;

use enterprise_tests::scenario::Scenario;
use libtest_mimic::{Arguments, Trial};

const FILES: &[&str] = &[
    include_str!("../scenarios/playing.txt"),
    include_str!("../scenarios/keys.txt"),
    include_str!("../scenarios/positions.txt"),
    include_str!("../scenarios/switch.txt"),
    include_str!("../scenarios/chess960.txt"),
    include_str!("../scenarios/clock.txt"),
];

fn main() -> ExitCode {
    let scenarios = FILES.iter().copied().flat_map(Scenario::parse_all);
    let trials =
        scenarios.map(|scenario| Trial::test(scenario.title, move || Ok(scenario.run(tempfile::tempdir()?.path())?)));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
