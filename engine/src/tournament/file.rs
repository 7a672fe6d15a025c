//! An event's file: the steps that made it, so that each can be undone, also after a restart.

use std::{
    ffi::OsString,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Change, Event, Refusal};
use crate::files::{ReadError, ReadFault, Versioned};

#[derive(Debug, thiserror::Error)]
pub enum DeskError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} exists already", .0.display())]
    Exists(PathBuf),
    /// Another program has changed the file, so the step may no longer be what was meant. It is now read afresh.
    #[error("the event has been changed elsewhere")]
    Outdated,
    #[error("there is no such step")]
    NoStep,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Log {
    id: u64,
    /// How many of the steps are done. The rest can be redone.
    done: usize,
    /// The first makes the event, and is never undone.
    steps: Vec<Change>,
}

impl Versioned for Log {
    const FORMAT: &str = "enterprise-event";
    const VERSION: u32 = 1;
    const LINE_DEPTH: usize = 3;
}

impl Log {
    fn replay(&self) -> Result<Event, (usize, Refusal)> {
        let mut event = Event { id: self.id, ..Event::default() };
        for (index, step) in self.steps.iter().take(self.done).enumerate() {
            event.apply(step.clone()).map_err(|refusal| (index, refusal))?;
        }
        Ok(event)
    }
}

/// Every change locks the file, reads it, and writes it whole, so two programs never overwrite each other.
#[derive(Clone, Debug)]
pub struct EventFile {
    path: PathBuf,
    log: Log,
    event: Event,
}

impl EventFile {
    /// As the file names it.
    pub const FORMAT: &str = Log::FORMAT;

    /// Never replaces a file.
    pub fn create(path: &Path, first: Change) -> Result<Self, DeskError> {
        let log = Log { id: fastrand::u64(..), done: 1, steps: vec![first] };
        let event = log.replay().map_err(|(_, refusal)| refusal)?;
        let _lock = lock(path)?;
        if path.exists() {
            return Err(DeskError::Exists(path.to_owned()));
        }
        log.write_to(path).map_err(cannot_write(path))?;
        Ok(Self { path: path.to_owned(), log, event })
    }

    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let mut log = Log::read_from(path)?;
        log.done = log.done.min(log.steps.len());
        let misfit = |(index, refusal)| ReadFault::Inconsistent(format!("step {}: {refusal}", index + 1)).in_file(path);
        Ok(Self { path: path.to_owned(), event: log.replay().map_err(misfit)?, log })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn event(&self) -> &Event {
        &self.event
    }

    /// Reads what other programs have done. Returns whether there was anything.
    pub fn refresh(&mut self) -> Result<bool, ReadError> {
        let before = std::mem::replace(self, Self::open(&self.path)?);
        // The file rounds the clock times of a game, which is no change.
        Ok(before.log != self.log && before.log.to_ron() != self.log.to_ron())
    }

    /// Makes and stores a step. A result or an absence means the same whatever else has happened meanwhile, but
    /// a pairing or a whole form does not, and is refused if the file has changed.
    pub fn change(&mut self, change: Change) -> Result<(), DeskError> {
        self.rewrite(!stands_alone(&change), |log| {
            log.steps.truncate(log.done);
            log.steps.push(change);
            Some(log.done + 1)
        })
    }

    /// The step that [`Self::undo`] would undo.
    pub fn last_step(&self) -> Option<&Change> {
        self.log.steps.get(1..self.log.done)?.last()
    }

    /// The step that [`Self::redo`] would make again.
    pub fn next_step(&self) -> Option<&Change> {
        self.log.steps.get(self.log.done)
    }

    pub fn undo(&mut self) -> Result<(), DeskError> {
        self.rewrite(true, |log| (log.done > 1).then(|| log.done - 1))
    }

    pub fn redo(&mut self) -> Result<(), DeskError> {
        self.rewrite(true, |log| (log.done < log.steps.len()).then(|| log.done + 1))
    }

    /// `edit` returns how many steps are then done.
    fn rewrite(
        &mut self,
        must_be_current: bool,
        edit: impl FnOnce(&mut Log) -> Option<usize>,
    ) -> Result<(), DeskError> {
        let _lock = lock(&self.path)?;
        if self.refresh()? && must_be_current {
            return Err(DeskError::Outdated);
        }
        let mut log = self.log.clone();
        log.done = edit(&mut log).ok_or(DeskError::NoStep)?;
        let event = log.replay().map_err(|(_, refusal)| refusal)?;
        log.write_to(&real(&self.path)).map_err(cannot_write(&self.path))?;
        (self.log, self.event) = (log, event);
        Ok(())
    }
}

fn stands_alone(change: &Change) -> bool {
    match change {
        Change::Enter(_)
        | Change::SetAbsent { .. }
        | Change::SetWithdrawn { .. }
        | Change::SetResult(..)
        | Change::Attach(..) => true,
        Change::Together(changes) => changes.iter().all(stands_alone),
        _ => false,
    }
}

/// The event's own file is replaced by each write, so the lock is a hidden file beside it.
fn lock(path: &Path) -> Result<File, DeskError> {
    let target = real(path);
    let name: OsString = [".".as_ref(), target.file_name().unwrap_or_default(), ".lock".as_ref()].into_iter().collect();
    let file = File::options().create(true).write(true).truncate(false).open(target.with_file_name(name));
    file.and_then(|file| file.lock().map(|()| file)).map_err(cannot_write(path))
}

/// So that a link and its target share a lock, and the link survives a write.
fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> DeskError {
    move |cause| DeskError::Write { path: path.to_owned(), cause }
}
