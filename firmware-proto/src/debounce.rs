//! Which switches are really closed, given readings that bounce and show ghosts.

use crate::{
    Contact,
    matrix::{COLUMNS, ROWS, switch_at},
};

/// How many readings in a row must agree. They are 8 ms apart, so the last comes a whole round after a bounce of 16 ms:
/// by then the switch that causes a ghost has been seen.
pub(crate) const READINGS: usize = 4;

/// One column's switches, with a bit for each row.
#[derive(Clone, Copy, Debug)]
struct Column {
    readings: [u16; READINGS],
    closed: u16,
}

impl Column {
    fn always(&self) -> u16 {
        self.readings.iter().fold(u16::MAX, |rows, reading| rows & reading)
    }

    fn ever(&self) -> u16 {
        self.readings.iter().fold(0, |rows, reading| rows | reading)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Debouncer([Column; COLUMNS as usize]);

impl Debouncer {
    pub(crate) const fn new() -> Self {
        Self([Column { readings: [0; READINGS], closed: 0 }; COLUMNS as usize])
    }

    /// Takes a reading of one column, and passes on the contacts that it settles.
    pub(crate) fn read(&mut self, column: u8, rows: u16, mut settle: impl FnMut(Contact)) {
        let index = usize::from(column % COLUMNS);
        let [_, oldest, older, old] = self.0[index].readings;
        self.0[index].readings = [oldest, older, old, rows & ((1 << ROWS) - 1)];

        let opened = self.0[index].closed & !self.0[index].ever();
        let mut closed = self.0[index].always() & !self.0[index].closed;
        if opened | closed == 0 {
            return;
        }
        closed &= !self.doubtful_rows(index);
        self.0[index].closed ^= opened | closed;

        let switches =
            |rows: u16| (0..ROWS).filter(move |row| rows >> row & 1 != 0).filter_map(|row| switch_at(column, row));
        switches(opened).map(Contact::Up).for_each(&mut settle);
        switches(closed).map(Contact::Down).for_each(settle);
    }

    /// Three closed corners of a rectangle make the fourth read as closed, and nothing tells which one is the ghost.
    ///
    /// A single reading is enough to raise the doubt, because a ghost may settle before the switch that causes it.
    fn doubtful_rows(&self, index: usize) -> u16 {
        let own = self.0[index].ever();
        let others = self.0.iter().enumerate().filter(|&(other, _)| other != index);
        let shared = others.map(|(_, other)| own & other.ever());
        shared.filter(|rows| rows.count_ones() > 1).fold(0, |all, rows| all | rows)
    }
}
