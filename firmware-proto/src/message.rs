//! What the bodies of the lines say.

use crate::{
    Contact, LampSet, Lamps, Line, Switch,
    line::{from_hex, to_hex},
};

/// The version of the protocol that this crate speaks.
pub const VERSION: u8 = 1;

/// A line from the host to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostMessage {
    Hello,
    Lamps(Lamps),
    /// The event with this number has arrived.
    Ack(u8),
}

impl HostMessage {
    /// Reads a body that a [`Decoder`](crate::Decoder) found, if it is a message of the host.
    pub fn parse(body: &[u8]) -> Option<Self> {
        let mask = |digits| from_hex::<6>(digits).map(LampSet::from_bits);
        match first_word(body) {
            (b"HELLO", None) => Some(Self::Hello),
            (b"LAMPS", Some(masks)) => {
                let (steady, blinking) = first_word(masks);
                Some(Self::Lamps(Lamps { steady: mask(steady)?, blinking: mask(blinking?)? }))
            }
            (b"ACK", Some(number)) => event_number(number).map(Self::Ack),
            _ => None,
        }
    }

    pub fn encode(self) -> Line {
        match self {
            Self::Hello => Line::frame(&[b"HELLO"]),
            Self::Lamps(Lamps { steady, blinking }) => {
                Line::frame(&[b"LAMPS ", &to_hex::<6>(steady.bits()), b" ", &to_hex::<6>(blinking.bits())])
            }
            Self::Ack(number) => Line::frame(&[b"ACK ", &to_hex::<2>(number.into())]),
        }
    }
}

/// Something that happened on the board, and that the host must hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The board has started, and numbers its events afresh.
    Boot,
    Contact(Contact),
    /// Contacts were dropped here.
    Gap,
}

/// A line from the board to the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardMessage<'a> {
    /// The answer to [`HostMessage::Hello`].
    Board {
        version: u8,
        name: &'a [u8],
    },
    Event {
        number: u8,
        event: Event,
    },
    /// Follows an answer: this switch has been closed for 5 s or more.
    Stuck(Switch),
}

impl<'a> BoardMessage<'a> {
    /// Reads a body that a [`Decoder`](crate::Decoder) found, if it is a message of the board.
    pub fn parse(body: &'a [u8]) -> Option<Self> {
        let (word, rest) = first_word(body);
        if word == b"STUCK" {
            return text(rest?).map(Self::Stuck);
        }
        let (number, rest) = first_word(rest?);
        let event = match (word, rest) {
            (b"BOARD", name) => return Some(Self::Board { version: text(number)?, name: name.unwrap_or_default() }),
            (b"BOOT", None) => Event::Boot,
            (b"GAP", None) => Event::Gap,
            (b"DOWN", Some(switch)) => Event::Contact(Contact::Down(text(switch)?)),
            (b"UP", Some(switch)) => Event::Contact(Contact::Up(text(switch)?)),
            _ => return None,
        };
        Some(Self::Event { number: event_number(number)?, event })
    }

    /// The line for this message. A name loses its line breaks, and whatever does not fit.
    pub fn encode(self) -> Line {
        match self {
            Self::Board { version, name } => {
                let digits = [version / 100, version / 10 % 10, version % 10].map(|digit| b'0' + digit);
                let ([b'0', b'0', digits @ ..] | [b'0', digits @ ..] | digits) = digits.as_slice();
                Line::frame(&[b"BOARD ", digits, b" ", name])
            }
            Self::Event { number, event } => {
                let number = &to_hex::<2>(number.into());
                match event {
                    Event::Boot => Line::frame(&[b"BOOT ", number]),
                    Event::Gap => Line::frame(&[b"GAP ", number]),
                    Event::Contact(Contact::Down(switch)) => switch_line(b"DOWN ", number, switch),
                    Event::Contact(Contact::Up(switch)) => switch_line(b"UP ", number, switch),
                }
            }
            Self::Stuck(switch) => switch_line(b"STUCK", b"", switch),
        }
    }
}

fn switch_line(word: &[u8], number: &[u8], switch: Switch) -> Line {
    let name = match switch {
        Switch::Square(square) => &[b'a' + square.file(), b'1' + square.rank()],
        Switch::Key(key) => key.name().as_bytes(),
    };
    Line::frame(&[word, number, b" ", name])
}

/// What comes before the first space, and what comes after it if there is one.
fn first_word(text: &[u8]) -> (&[u8], Option<&[u8]>) {
    let mut parts = text.splitn(2, |&byte| byte == b' ');
    (parts.next().unwrap_or_default(), parts.next())
}

fn event_number(digits: &[u8]) -> Option<u8> {
    from_hex::<2>(digits)?.try_into().ok()
}

fn text<T: core::str::FromStr>(word: &[u8]) -> Option<T> {
    str::from_utf8(word).ok()?.parse().ok()
}
