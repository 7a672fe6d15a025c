//! Whole events, through their files.

mod desk;
mod known_events;
mod random_events;
mod rules;
mod storage;
