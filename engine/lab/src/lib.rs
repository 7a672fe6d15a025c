//! Developer tools for the engine. `docs/lab.md` is their manual.

pub mod dataset;
pub mod generate;
pub mod matches;
mod quiet;
pub mod record;
pub mod train;
pub mod vary;
