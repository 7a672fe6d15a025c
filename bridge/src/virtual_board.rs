//! The board in the window.

use std::time::Duration;

use enterprise_proto::{Board, Contact, LampSet, Lamps, Millis};

use crate::{Host, Output, Report};

/// The link loses nothing, so the host's clock can stand still: no heartbeat falls due, and nothing times out.
const HOST_TIME: Duration = Duration::ZERO;

/// The firmware's half of the protocol and the host's, joined in memory.
///
/// Each call carries encoded lines to and fro until both are done, so nothing is ever left on the way.
///
/// ```
/// use enterprise_bridge::VirtualBoard;
/// use enterprise_proto::{Contact, Key};
///
/// let press = Contact::Down(Key::Hint.into());
/// assert_eq!(VirtualBoard::new().operate(press), [press]);
/// ```
#[derive(Debug)]
pub struct VirtualBoard {
    board: Board,
    board_time: Millis,
    host: Host,
}

impl VirtualBoard {
    /// A connected board with its lamps off.
    pub fn new() -> Self {
        // A second after power-up, the board is past its initial silence.
        let mut this = Self { board: Board::new("Window", Millis(0)), board_time: Millis(1000), host: Host::new() };
        this.host.open(HOST_TIME);
        this.exchange();
        this
    }

    /// A contact closes or opens; returns what the host decoded from the wire.
    ///
    /// As with any board, an `Up` of a switch that is not held yields nothing, and a second `Down` yields an `Up` first.
    pub fn operate(&mut self, contact: Contact) -> Vec<Contact> {
        self.board.operate(contact, self.board_time);
        self.exchange()
    }

    /// Sends lamps from host to board. `now` is any monotonic time; it only sets the blink phase.
    pub fn show(&mut self, lamps: Lamps, now: Duration) {
        self.board_time = now.into();
        self.host.show(lamps);
        self.exchange();
    }

    /// The masks as the board decoded them.
    pub fn lamps(&self) -> Lamps {
        self.board.blinker().lamps()
    }

    /// The lamps lit at this instant, by the board's own blink code.
    pub fn lit(&self, now: Duration) -> LampSet {
        self.board.blinker().lit(now.into())
    }

    /// The time, on the clock of `now`, at which [`lit`](Self::lit) next changes by itself, if anything blinks.
    pub fn next_blink(&self, now: Duration) -> Option<Duration> {
        let wait = self.board.blinker().next_change_in(now.into())?;
        // The board counts whole milliseconds.
        let into_millisecond = Duration::from_nanos((now.subsec_nanos() % 1_000_000).into());
        Some(now - into_millisecond + Duration::from_millis(wait.into()))
    }

    fn exchange(&mut self) -> Vec<Contact> {
        let mut contacts = Vec::new();
        loop {
            match self.host.poll(HOST_TIME) {
                Output::Send(line) => {
                    line.as_bytes().iter().for_each(|&byte| self.board.receive(byte, self.board_time));
                }
                Output::Report(Report::Contact(contact)) => contacts.push(contact),
                // Only the greeting and `BOOT`: this link is never interrupted.
                Output::Report(_) => {}
                Output::Wait(_) => match self.board.poll(self.board_time) {
                    Some(line) => self.host.receive(line.as_bytes(), HOST_TIME),
                    None => return contacts,
                },
            }
        }
    }
}

impl Default for VirtualBoard {
    fn default() -> Self {
        Self::new()
    }
}
