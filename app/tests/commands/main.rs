//! The subcommands, through the real binary.

#[cfg(unix)]
mod board;
mod drive;
