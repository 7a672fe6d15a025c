//! The subcommands, through the real binary.

#[cfg(unix)]
mod board;
mod convert;
mod drive;
#[cfg(unix)]
mod outside_engine;
mod program;
mod solve;
mod tournament;
