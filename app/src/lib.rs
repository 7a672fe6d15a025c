//! The Enterprise program: wiring, window, sound, translations and subcommands.

mod boards;
pub mod cli;
pub mod console;
mod drawings;
pub mod drive;
mod hand;
pub mod pages;
mod sound;
pub mod text;
pub mod window;
