//! The whole program, run in this process.

mod play;
#[cfg(unix)]
mod serial;
mod storage;
