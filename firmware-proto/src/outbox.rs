//! The events that the host has yet to acknowledge.

use core::mem;

use heapless::Deque;

use crate::{BoardMessage, Contact, Event, Millis};

/// How many contacts can wait behind the event in flight.
const CAPACITY: usize = 16;
const RESEND_MS: u32 = 100;
/// A press that took effect later than this would surprise the player.
const EXPIRY_MS: u32 = 2000;
/// Numbers restart at power-up, so `BOOT` waits until any `ACK` meant for the board's previous run has drained away.
const QUIET_MS: u32 = 250;

/// A stop-and-wait queue. In the order of sending: the `head`, a `GAP` if one is owed, then the `waiting` contacts.
#[derive(Clone, Debug)]
pub(crate) struct Outbox {
    head: Head,
    gap_owed: bool,
    waiting: Deque<(Contact, Millis), CAPACITY>,
    /// The number of the event most recently sent.
    number: u8,
}

#[derive(Clone, Copy, Debug)]
enum Head {
    /// `BOOT` is yet to be sent.
    Quiet {
        powered: Millis,
    },
    InFlight {
        event: Event,
        happened: Millis,
        sent: Millis,
    },
    Idle,
}

impl Outbox {
    pub(crate) const fn new(now: Millis) -> Self {
        Self { head: Head::Quiet { powered: now }, gap_owed: false, waiting: Deque::new(), number: 0 }
    }

    pub(crate) fn push(&mut self, contact: Contact, now: Millis) {
        self.expire(now);
        while self.waiting.push_back((contact, now)).is_err() {
            self.drop_contacts();
        }
    }

    pub(crate) fn acknowledge(&mut self, number: u8) {
        if matches!(self.head, Head::InFlight { .. }) && number == self.number {
            self.head = Head::Idle;
        }
    }

    /// The event to send now, if one is due.
    pub(crate) fn poll(&mut self, now: Millis) -> Option<BoardMessage<'static>> {
        self.expire(now);
        if self.send_in(now)? > 0 {
            return None;
        }
        let (event, happened) = match self.head {
            Head::Quiet { .. } => (Event::Boot, now),
            Head::InFlight { event, happened, .. } => (event, happened),
            Head::Idle => self.take_next(now)?,
        };
        self.head = Head::InFlight { event, happened, sent: now };
        Some(BoardMessage::Event { number: self.number, event })
    }

    /// The milliseconds until [`poll`](Self::poll) has work to do.
    pub(crate) fn next_poll_in(&self, now: Millis) -> Option<u32> {
        self.send_in(now).into_iter().chain(self.expiry_in(now)).min()
    }

    fn take_next(&mut self, now: Millis) -> Option<(Event, Millis)> {
        let next = if mem::take(&mut self.gap_owed) {
            (Event::Gap, now)
        } else {
            self.waiting.pop_front().map(|(contact, happened)| (Event::Contact(contact), happened))?
        };
        self.number = self.number.wrapping_add(1);
        Some(next)
    }

    fn send_in(&self, now: Millis) -> Option<u32> {
        match self.head {
            Head::Quiet { powered } => Some(now.left_of(QUIET_MS, powered)),
            Head::InFlight { sent, .. } => Some(now.left_of(RESEND_MS, sent)),
            Head::Idle => (self.gap_owed || !self.waiting.is_empty()).then_some(0),
        }
    }

    fn expiry_in(&self, now: Millis) -> Option<u32> {
        let oldest = match self.head {
            Head::InFlight { event: Event::Contact(_), happened, .. } => happened,
            _ => self.waiting.front()?.1,
        };
        Some(now.left_of(EXPIRY_MS, oldest))
    }

    fn expire(&mut self, now: Millis) {
        if self.expiry_in(now) == Some(0) {
            self.drop_contacts();
        }
    }

    /// A contact in flight takes its number with it, since the host may have seen it. For the same reason a `GAP` in
    /// flight cannot stand for these contacts too.
    fn drop_contacts(&mut self) {
        if let Head::InFlight { event: Event::Contact(_), .. } = self.head {
            self.head = Head::Idle;
        }
        self.waiting.clear();
        self.gap_owed = true;
    }
}
