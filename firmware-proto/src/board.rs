//! The board's half of the protocol.

use core::mem;

use crate::{
    Blinker, BoardMessage, Contact, Decoder, HostMessage, Lamp, LampSet, Line, Millis, Switch, VERSION, held::Held,
    line::MAX_BODY, outbox::Outbox,
};

const HOST_TIMEOUT_MS: u32 = 2000;
/// How long the "no host" pattern rests on each file lamp.
const PATTERN_STEP_MS: u32 = 250;

/// Everything a board does between its debounced switches, its port and its lamps.
///
/// ```
/// use enterprise_proto::{Board, Contact, Key, Millis};
///
/// let mut board = Board::new("My board", Millis(0));
/// board.operate(Contact::Down(Key::Hint.into()), Millis(300));
/// assert!(board.poll(Millis(300)).unwrap().as_bytes().starts_with(b"BOOT 00*"));
///
/// // The press waits until the host has acknowledged `BOOT`, which is repeated meanwhile.
/// assert_eq!(board.poll(Millis(300)), None);
/// assert_eq!(board.next_poll_in(Millis(300)), Some(100));
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    name: &'static str,
    decoder: Decoder,
    outbox: Outbox,
    blinker: Blinker,
    held: Held,
    answer_owed: bool,
    stuck_owed: Option<Switch>,
    /// When the host last spoke. It is forgotten on timeout, or the wrapping clock would make it recent again.
    heard: Option<Millis>,
}

impl Board {
    /// The most bytes in a board's name.
    pub const MAX_NAME_LEN: usize = MAX_BODY - "BOARD 1 ".len();

    /// A board that powers up at `now`.
    ///
    /// # Panics
    ///
    /// If `name` is longer than [`MAX_NAME_LEN`](Self::MAX_NAME_LEN).
    pub const fn new(name: &'static str, now: Millis) -> Self {
        assert!(name.len() <= Self::MAX_NAME_LEN, "the board's name is too long");
        Self {
            name,
            decoder: Decoder::new(),
            outbox: Outbox::new(now),
            blinker: Blinker::OFF,
            held: Held::new(),
            answer_owed: false,
            stuck_owed: None,
            heard: None,
        }
    }

    /// Queues a debounced contact for the host.
    pub fn operate(&mut self, contact: Contact, now: Millis) {
        match contact {
            Contact::Down(switch) => self.held.close(switch, now),
            Contact::Up(switch) => self.held.open(switch),
        }
        self.outbox.push(contact, now);
    }

    /// Notes a switch that was closed at power-up. It is no press, or a jammed NEW GAME would end the game on plugging in.
    pub fn found_closed(&mut self, switch: Switch, now: Millis) {
        self.held.close(switch, now);
    }

    /// Takes a byte from the port.
    pub fn receive(&mut self, byte: u8, now: Millis) {
        let Some(message) = self.decoder.push(byte).and_then(HostMessage::parse) else { return };
        self.heard = Some(now);
        match message {
            HostMessage::Hello => self.answer_owed = true,
            HostMessage::Lamps(lamps) => self.blinker.show(lamps, now),
            HostMessage::Ack(number) => self.outbox.acknowledge(number),
        }
    }

    /// The next line to send, if one is due. Nothing piles up while a busy port keeps the caller from asking.
    pub fn poll(&mut self, now: Millis) -> Option<Line> {
        if !self.has_host(now) {
            self.heard = None;
        }
        // The answer goes first, because the host ignores events until it has one.
        let message = if mem::take(&mut self.answer_owed) {
            self.stuck_owed = self.held.next_stuck(now);
            BoardMessage::Board { version: VERSION, name: self.name.as_bytes() }
        } else if let Some(switch) = self.stuck_owed.take() {
            BoardMessage::Stuck(switch)
        } else {
            self.outbox.poll(now)?
        };
        Some(message.encode())
    }

    /// The milliseconds until [`poll`](Self::poll) has work to do, unless a byte or a contact comes first.
    pub fn next_poll_in(&self, now: Millis) -> Option<u32> {
        if self.answer_owed || self.stuck_owed.is_some() {
            return Some(0);
        }
        let timeout = self.heard.map(|heard| now.left_of(HOST_TIMEOUT_MS, heard));
        timeout.into_iter().chain(self.outbox.next_poll_in(now)).min()
    }

    /// Whether the host has acknowledged every event.
    pub fn is_heard(&self, now: Millis) -> bool {
        self.outbox.next_poll_in(now).is_none()
    }

    /// The lamps to light at `now`: the host's, or without a host one light that runs along the files.
    pub fn lit(&self, now: Millis) -> LampSet {
        if self.has_host(now) { self.blinker.lit(now) } else { Lamp::file((now.0 / PATTERN_STEP_MS) as u8).into() }
    }

    /// The host's lamps, whether or not the host is still there.
    pub const fn blinker(&self) -> &Blinker {
        &self.blinker
    }

    fn has_host(&self, now: Millis) -> bool {
        self.heard.is_some_and(|heard| now.since(heard) < HOST_TIMEOUT_MS)
    }
}
