//! Framing: `BODY*CCCC` and a line feed.

use crc::{CRC_16_IBM_3740, Crc, NoTable};
use heapless::Vec;

// A table would take a quarter of an ATmega328P's RAM.
const CRC: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_3740);

/// The longest body that leaves room for the trailer.
pub(crate) const MAX_BODY: usize = Line::MAX_LEN - "*CCCC\n".len();

/// One line as it goes over the wire, with its CRC and line feed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line(Vec<u8, { Self::MAX_LEN }>);

impl Line {
    /// The most bytes in a line, counting the line feed.
    pub const MAX_LEN: usize = 64;

    /// Frames the body made of `parts`. So that the result is always one valid line, line breaks are left out and the
    /// body is cut to fit.
    pub(crate) fn frame(parts: &[&[u8]]) -> Self {
        let body = parts.iter().copied().flatten().copied().filter(|byte| !matches!(byte, b'\r' | b'\n'));
        let mut line = Self(Vec::new());
        body.take(MAX_BODY).for_each(|byte| line.push(byte));
        let [a, b, c, d] = to_hex(CRC.checksum(&line.0).into());
        for byte in [b'*', a, b, c, d, b'\n'] {
            line.push(byte);
        }
        line
    }

    // `Vec::extend` would bring a panic, and with it the formatting code, into the firmware.
    fn push(&mut self, byte: u8) {
        let pushed = self.0.push(byte);
        debug_assert!(pushed.is_ok());
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

/// Finds the intact lines in a stream of bytes, in constant memory.
#[derive(Clone, Debug, Default)]
pub struct Decoder {
    line: Vec<u8, { Line::MAX_LEN - 1 }>,
    state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Reading,
    TooLong,
    /// The buffer still holds the line before, because the caller was lent its body.
    Ended,
}

impl Decoder {
    pub const fn new() -> Self {
        Self { line: Vec::new(), state: State::Reading }
    }

    /// Takes the next byte. Returns the body of the line that it ends, unless that is too long or fails its CRC.
    pub fn push(&mut self, byte: u8) -> Option<&[u8]> {
        if self.state == State::Ended {
            self.line.clear();
            self.state = State::Reading;
        }
        match byte {
            b'\r' => {}
            b'\n' => {
                if core::mem::replace(&mut self.state, State::Ended) == State::Reading {
                    return checked_body(&self.line);
                }
            }
            _ => {
                if self.line.push(byte).is_err() {
                    self.state = State::TooLong;
                }
            }
        }
        None
    }
}

fn checked_body(line: &[u8]) -> Option<&[u8]> {
    let (body, [b'*', crc @ ..]) = line.split_last_chunk::<5>()? else { return None };
    (from_hex::<4>(crc)? == CRC.checksum(body).into()).then_some(body)
}

/// The lowest `N` hex digits of `value`, in upper case.
pub(crate) fn to_hex<const N: usize>(mut value: u32) -> [u8; N] {
    let mut digits = [0; N];
    for digit in digits.iter_mut().rev() {
        let nibble = (value % 16) as u8;
        *digit = if nibble < 10 { b'0' + nibble } else { b'A' + nibble - 10 };
        value /= 16;
    }
    digits
}

/// The value of exactly `N` hex digits, in either case.
pub(crate) fn from_hex<const N: usize>(digits: &[u8]) -> Option<u32> {
    let digits: &[u8; N] = digits.try_into().ok()?;
    digits.iter().try_fold(0, |value, &digit| Some(value << 4 | char::from(digit).to_digit(16)?))
}
