//! A whole board, but for its pins, its port and its clock.

use crate::{
    Board, Contact, Line, Millis, Pins,
    debounce::{Debouncer, READINGS},
    matrix::{COLUMNS, lamp_lines},
};

/// A line that the port has refused for this long is dropped, so that no old press greets the next host.
const STALE_MS: u32 = 100;

/// The board's end of the link. Neither method may wait.
pub trait Port {
    /// Fills the start of `buffer` with bytes that have arrived, and returns how many.
    fn receive(&mut self, buffer: &mut [u8; Line::MAX_LEN]) -> usize;

    /// Takes the whole line and returns true, or takes none of it.
    fn send(&mut self, line: &Line) -> bool;
}

/// Scans the switches, multiplexes the lamps and talks to the host.
#[derive(Clone, Debug)]
pub struct Firmware {
    board: Board,
    debouncer: Debouncer,
    now: Millis,
    column: u8,
    /// The ticks left until each switch has had its first full set of readings.
    starting: u8,
    unsent: Option<(Line, Millis)>,
}

impl Firmware {
    /// A board at power-up, named as in [`Board::new`].
    pub const fn new(name: &'static str) -> Self {
        Self {
            board: Board::new(name, Millis(0)),
            debouncer: Debouncer::new(),
            now: Millis(0),
            column: 0,
            // The first tick finds no column selected.
            starting: READINGS as u8 * COLUMNS + 1,
            unsent: None,
        }
    }

    /// Does one millisecond's work, which is bounded whatever the host does. Call it every millisecond.
    pub fn tick(&mut self, pins: &mut impl Pins, port: &mut impl Port) {
        self.now.0 = self.now.0.wrapping_add(1);
        // The scan goes first, so that the traffic does not vary the lamps' brightness.
        self.scan(pins);
        self.listen(port);
        self.speak(port);
    }

    /// Reads the column that has had a millisecond to settle, and moves on to the next.
    fn scan(&mut self, pins: &mut impl Pins) {
        let (column, now) = (self.column, self.now);
        self.column = (column + 1) % COLUMNS;
        let lines = lamp_lines(self.board.lit(now), self.column);

        // Lamps left on would glow in the next column, and their current lifts this one's low level.
        pins.light(0);
        let rows = pins.low_rows();
        pins.select(self.column);
        pins.light(lines);

        self.debouncer.read(column, rows, |contact| match contact {
            Contact::Down(switch) if self.starting > 0 => self.board.found_closed(switch, now),
            _ => self.board.operate(contact, now),
        });
        self.starting = self.starting.saturating_sub(1);
    }

    fn listen(&mut self, port: &mut impl Port) {
        let mut buffer = [0; Line::MAX_LEN];
        let count = port.receive(&mut buffer);
        buffer.iter().take(count).for_each(|&byte| self.board.receive(byte, self.now));
    }

    fn speak(&mut self, port: &mut impl Port) {
        let now = self.now;
        if self.unsent.as_ref().is_none_or(|&(_, since)| now.since(since) >= STALE_MS) {
            self.unsent = self.board.poll(now).map(|line| (line, now));
        }
        if self.unsent.as_ref().is_some_and(|(line, _)| port.send(line)) {
            self.unsent = None;
        }
    }
}
