//! The file of remembered boards.

use std::path::{Path, PathBuf};

use enterprise_bridge::KnownBoards;
use enterprise_engine::{files::Versioned, runtime::Notice};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Stored(KnownBoards);

impl Versioned for Stored {
    const FORMAT: &str = "enterprise-boards";
    const VERSION: u32 = 1;
    const LINE_DEPTH: usize = 4;
}

/// The default has no file, and remembers nothing beyond the run.
#[derive(Default)]
pub(crate) struct BoardsFile {
    path: Option<PathBuf>,
    stored: Stored,
}

impl BoardsFile {
    /// A file that cannot be read is never written either.
    pub(crate) fn open(data_dir: Option<&Path>) -> (Self, Option<Notice>) {
        let path = data_dir.map(|folder| folder.join("boards.ron"));
        match path.as_deref().filter(|path| path.exists()).map(Stored::read_from).transpose() {
            Ok(stored) => (Self { path, stored: stored.unwrap_or_default() }, None),
            Err(error) => (Self::default(), Some(Notice::UnreadableBoards { error })),
        }
    }

    pub(crate) fn known(&self) -> KnownBoards {
        self.stored.0.clone()
    }

    /// Writes the file if anything is new.
    pub(crate) fn update(&mut self, known: KnownBoards) -> Option<Notice> {
        let path = self.path.as_ref().filter(|_| known != self.stored.0)?;
        self.stored = Stored(known);
        let written = path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| self.stored.write_to(path));
        written.err().map(|cause| Notice::CannotWrite { path: path.clone(), cause })
    }
}

#[cfg(test)]
mod tests {
    use enterprise_bridge::Wiring;

    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let fixture = include_str!("../../tests/fixtures/boards-v1.ron");
        let stored = Stored::from_ron(fixture).unwrap();
        let profile = stored.0.profiles[stored.0.last.as_ref().unwrap()];
        assert_ne!(profile.squares, Wiring::default());
        assert_eq!(profile.fitted.unwrap().keys().count(), 2);
        assert_eq!(stored.to_ron(), fixture);
    }

    #[test]
    fn a_damaged_file_is_reported_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("boards.ron");
        std::fs::write(&path, "(").unwrap();
        let (mut file, notice) = BoardsFile::open(Some(folder.path()));
        assert!(matches!(notice, Some(Notice::UnreadableBoards { .. })));
        file.update(KnownBoards { last: Some(enterprise_bridge::BoardId::Path("port".into())), ..file.known() });
        assert_eq!(std::fs::read_to_string(path).unwrap(), "(");
    }
}
