//! The state file, and which copy of the program may write it.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Notice, Preferences};
use crate::{
    device::{Device, Moment, StoredDevice},
    files::{ReadError, ReadFault, Versioned},
};

/// Everything that SAVE keeps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedState {
    pub preferences: Preferences,
    pub device: StoredDevice,
}

impl Versioned for SavedState {
    const FORMAT: &str = "enterprise-state";
    const VERSION: u32 = 1;
    const LINE_DEPTH: usize = 5;
}

/// The right to write the state file, for as long as this lives.
pub(super) struct Ownership {
    pub path: PathBuf,
    _lock: File,
}

/// What was found in the data folder at the start.
#[derive(Default)]
pub(super) struct Opened {
    pub restored: Option<(Device, Preferences)>,
    pub ownership: Option<Ownership>,
    pub notices: Vec<Notice>,
}

impl Opened {
    pub(super) fn from_folder(folder: &Path, seed: u64) -> Self {
        let path = folder.join("state.ron");
        let mut opened = Self::default();
        match lock(folder) {
            Ok(lock) => opened.ownership = Some(Ownership { path: path.clone(), _lock: lock }),
            Err(TryLockError::WouldBlock) => return Self { notices: vec![Notice::SecondCopy], ..opened },
            Err(TryLockError::Error(cause)) => opened.notices.push(Notice::CannotWrite { path: folder.into(), cause }),
        }
        if path.exists() {
            match restore(&path, seed) {
                Ok(restored) => opened.restored = Some(restored),
                Err(error) => opened.set_aside(error),
            }
        }
        opened
    }

    /// Moves an unreadable state out of the way, or else gives up the right to overwrite it.
    fn set_aside(&mut self, error: ReadError) {
        let mut names = (1..).map(|number| error.path.with_file_name(format!("state-set-aside-{number}.ron")));
        let moved_to = names.find(|name| !name.exists()).expect("the numbers do not end");
        if self.ownership.is_some() && fs::rename(&error.path, &moved_to).is_ok() {
            self.notices.push(Notice::SetAside { error, moved_to });
        } else {
            self.ownership = None;
            self.notices.push(Notice::StateLeftAlone { error });
        }
    }
}

/// The system releases the lock when the program ends, however it ends.
fn lock(folder: &Path) -> Result<File, TryLockError> {
    let open = || -> io::Result<File> {
        fs::create_dir_all(folder)?;
        File::options().create(true).write(true).truncate(false).open(folder.join("lock"))
    };
    let file = open().map_err(TryLockError::Error)?;
    file.try_lock()?;
    Ok(file)
}

fn restore(path: &Path, seed: u64) -> Result<(Device, Preferences), ReadError> {
    let SavedState { preferences, device } = SavedState::read_from(path)?;
    let device = Device::restore(device, seed, Moment::default());
    Ok((device.map_err(|misfit| ReadFault::Inconsistent(misfit.to_string()).in_file(path))?, preferences))
}
