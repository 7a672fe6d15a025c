//! Runs the real binary with no display.

use std::{
    io::Write,
    path::Path,
    process::{Child, Command, Stdio},
};

/// It speaks English, whatever the system's language.
pub(crate) fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_enterprise"));
    command.env("LANGUAGE", "en");
    command
}

pub(crate) fn spawn(folder: &Path, args: &[&str]) -> Child {
    let mut command = command();
    command.args(args).current_dir(folder).env_remove("DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The status, the output and the messages.
pub(crate) fn run(folder: impl AsRef<Path>, args: &[&str], input: &str) -> (i32, String, String) {
    let mut child = spawn(folder.as_ref(), args);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [printed, messages] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), printed, messages)
}
