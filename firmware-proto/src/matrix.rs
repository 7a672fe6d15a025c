//! Where the switches and lamps sit in the circuit of `docs/build-a-board.md`.

use crate::{CaseSquare, Key, LampSet, Switch};

/// The lines that are pulled low in turn. Switches and lamps share them.
pub const COLUMNS: u8 = 8;
/// The lines that sense switches: ranks 1 to 8, then two for the keys.
pub const ROWS: u8 = 10;

/// The pins of the matrix.
pub trait Pins {
    /// Drives this column low and all others high.
    fn select(&mut self, column: u8);

    /// Drives the three lamp lines: high for the file lamp if bit 0 is set, the rank lamp (1) and the status lamp (2).
    fn light(&mut self, lines: u8);

    /// The rows that are low, with row 0 in bit 0. Bits from [`ROWS`] up are ignored.
    fn low_rows(&mut self) -> u16;
}

/// The switch at a crossing. The last two crossings have none.
pub(crate) fn switch_at(column: u8, row: u8) -> Option<Switch> {
    match row.checked_sub(8) {
        None => CaseSquare::new(column, row).map(Switch::Square),
        Some(key_row) => Key::ALL.get(usize::from(key_row * COLUMNS + column)).copied().map(Switch::Key),
    }
}

/// The argument of [`Pins::light`] that shows this column's share of `lit`.
pub(crate) fn lamp_lines(lit: LampSet, column: u8) -> u8 {
    let [files, ranks, status, _] = (lit.bits() >> column).to_le_bytes();
    files & 1 | (ranks & 1) << 1 | (status & 1) << 2
}
