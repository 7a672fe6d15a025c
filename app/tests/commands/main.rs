//! The subcommands, through the real binary.

#[cfg(unix)]
mod board;
mod convert;
mod drive;
mod tournament;
