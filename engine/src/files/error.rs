//! Why a file could not be read.

use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct ReadError {
    pub path: PathBuf,
    pub fault: ReadFault,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadFault {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is larger than {limit_mib} MiB")]
    TooLarge { limit_mib: u64 },
    #[error("line {line}, column {column}: {cause}")]
    Damaged { line: usize, column: usize, cause: String },
    #[error("{0}")]
    Inconsistent(String),
    #[error("this is an {found} file, not an {expected} file")]
    OtherFormat { found: String, expected: &'static str },
    #[error("a newer Enterprise wrote this file (format version {version})")]
    Newer { version: u32 },
    #[error("a kept game's file is named by a number")]
    ForeignName,
    #[error("there is no game in it")]
    NoGame,
}

impl ReadFault {
    pub fn in_file(self, path: &Path) -> ReadError {
        ReadError { path: path.to_owned(), fault: self }
    }
}
