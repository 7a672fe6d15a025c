//! Self-contained web pages, for the screen and for print. The templates escape all that people have typed.

mod score_sheet;

pub use score_sheet::score_sheet;
