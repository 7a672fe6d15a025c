//! The matrix: rows on D2 to D11, lamp lines on A0 to A2, and columns behind a 74HC595 on A3 to A5.

use avr_device::atmega328p::{PORTB, PORTC, PORTD};
use enterprise_proto::{COLUMNS, Pins};

/// Rows 0 to 5 are PD2 to PD7, and rows 6 to 9 are PB0 to PB3.
const ROWS_ON_D: u8 = 0b1111_1100;
const ROWS_ON_B: u8 = 0b0000_1111;

// All of port C is output.
const LAMP_LINES: u8 = 0b111;
const DATA: u8 = 1 << 3;
const SHIFT: u8 = 1 << 4;
const LATCH: u8 = 1 << 5;

pub struct Matrix {
    b: PORTB,
    c: PORTC,
    d: PORTD,
}

#[expect(unsafe_code, reason = "avr-device has no safe way to write a whole port")]
impl Matrix {
    pub fn new(b: PORTB, c: PORTC, d: PORTD) -> Self {
        // SAFETY: every value is valid in a port's registers. A one in an input's PORT bit turns its pull-up on.
        unsafe {
            b.portb().write(|w| w.bits(ROWS_ON_B));
            d.portd().write(|w| w.bits(ROWS_ON_D));
            c.ddrc().write(|w| w.bits(LAMP_LINES | DATA | SHIFT | LATCH));
        }
        Self { b, c, d }
    }

    /// Sets those outputs that are in `mask`.
    fn write(&self, mask: u8, levels: u8) {
        // SAFETY: every value is valid in a port's registers.
        self.c.portc().modify(|r, w| unsafe { w.bits(r.bits() & !mask | levels & mask) });
    }

    fn pulse(&self, pin: u8) {
        self.write(pin, pin);
        self.write(pin, 0);
    }
}

impl Pins for Matrix {
    fn select(&mut self, column: u8) {
        // The first bit shifted in ends up at QH.
        for output in (0..COLUMNS).rev() {
            self.write(DATA, if output == column { 0 } else { DATA });
            self.pulse(SHIFT);
        }
        self.pulse(LATCH);
    }

    fn light(&mut self, lines: u8) {
        self.write(LAMP_LINES, lines);
    }

    fn low_rows(&mut self) -> u16 {
        !u16::from_le_bytes([self.d.pind().read().bits(), self.b.pinb().read().bits()]) >> ROWS_ON_D.trailing_zeros()
    }
}
