//! Exports, mostly self-contained web pages for the screen and for print. The templates escape all that people type.

mod event;
mod export;
mod game;
mod score_sheet;
mod table;

pub use event::agreement;
pub use export::Export;
pub use score_sheet::score_sheet;
