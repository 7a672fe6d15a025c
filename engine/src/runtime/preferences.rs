//! The window's settings, which are stored with the rest of the state and mean nothing to the device.

use std::{
    collections::BTreeSet,
    path::{self, Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::game::Notation;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    pub theme: Theme,
    /// Without a choice, the system's.
    pub language: Option<Language>,
    /// The view is upside down. This is not the device's turning of the board.
    pub flipped: bool,
    /// For the move list and the score sheet. Without a choice, a Zurich game has its own, and any other the language's.
    pub notation: Option<Notation>,
    /// The UCI engine that was last chosen as the opponent.
    pub outside_engine: Option<PathBuf>,
    /// The latest first.
    pub recent_files: Vec<PathBuf>,
    /// The files of tournaments, the open one first.
    pub recent_events: Vec<PathBuf>,
    /// The ids of the lessons that have been played to their end.
    pub finished_lessons: BTreeSet<String>,
}

impl Preferences {
    pub fn remember_file(&mut self, file: &Path) {
        remember(&mut self.recent_files, file);
    }

    pub fn remember_event(&mut self, file: &Path) {
        remember(&mut self.recent_events, file);
    }
}

/// Puts a file first among the recent ones, unless its path is not Unicode and so cannot be stored.
fn remember(recent: &mut Vec<PathBuf>, file: &Path) {
    const MOST: usize = 10;
    if let Some(file) = path::absolute(file).ok().filter(|file| file.to_str().is_some()) {
        recent.retain(|other| *other != file);
        recent.insert(0, file);
        recent.truncate(MOST);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    German,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_ten_files_are_remembered_once_each_by_their_whole_path() {
        let mut preferences = Preferences::default();
        for number in (0..12).chain([5]) {
            preferences.remember_file(Path::new(&number.to_string()));
        }
        let expected = [5, 11, 10, 9, 8, 7, 6, 4, 3, 2].map(|number| path::absolute(number.to_string()).unwrap());
        assert_eq!(preferences.recent_files, expected);
    }
}
