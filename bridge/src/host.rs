//! The host's half of the protocol.

use std::{mem, time::Duration};

use enterprise_proto::{BoardMessage, Decoder, Event, HostMessage, Lamps, Line, VERSION};

use crate::report::{Interruption, Report, Reports};

const HEARTBEAT: Duration = Duration::from_millis(500);
/// After this much silence the heartbeat quickens, so that a few lost lines do not pass for a lost link.
const DOUBT: Duration = Duration::from_secs(1);
const QUICK_HEARTBEAT: Duration = Duration::from_millis(100);
const LINK_TIMEOUT: Duration = Duration::from_secs(2);
/// Opening a port may start the board's boot loader.
const OPENING_TIMEOUT: Duration = Duration::from_secs(5);

/// What the caller of [`Host::poll`] is to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Write this line to the port, and poll again.
    Send(Line),
    /// Act on this, and poll again.
    Report(Report),
    /// Poll again at this time, or after any other call. There is no deadline while the port is closed.
    Wait(Option<Duration>),
}

/// Talks to one board, across any number of openings of its port.
///
/// It has no port and no clock of its own. Every `now` is the time since some fixed moment, and never goes back.
///
/// ```
/// use std::time::Duration;
///
/// use enterprise_bridge::{Host, Output, Report};
/// use enterprise_proto::BoardMessage;
///
/// let now = Duration::ZERO;
/// let mut host = Host::new();
/// host.open(now);
/// while let Output::Send(_line) = host.poll(now) {}
///
/// host.receive(BoardMessage::Board { version: 1, name: b"Oak" }.encode().as_bytes(), now);
/// assert_eq!(host.poll(now), Output::Report(Report::Connected { name: "Oak".into() }));
/// ```
#[derive(Debug, Default)]
pub struct Host {
    port: Option<Port>,
    lamps: Lamps,
    /// The event last acted on. It outlives the port, because its `ACK` may have been lost with the link.
    last_event: Option<(u8, Event)>,
    reports: Reports,
}

impl Host {
    /// A host whose port is closed.
    pub fn new() -> Self {
        Self::default()
    }

    /// The port has been opened.
    pub fn open(&mut self, now: Duration) {
        self.close();
        self.port = Some(Port::new(now));
    }

    /// The port has been closed, or has failed.
    pub fn close(&mut self) {
        if let Some(mut port) = self.port.take() {
            port.leave_for(Link::Lost, &mut self.reports);
        }
    }

    /// Sets the lamps, which the board is then kept showing.
    pub fn show(&mut self, lamps: Lamps) {
        let changed = mem::replace(&mut self.lamps, lamps) != lamps;
        if let Some(port) = &mut self.port {
            port.lamps_owed |= changed;
        }
    }

    /// Takes bytes from the port, in pieces of any size.
    pub fn receive(&mut self, bytes: &[u8], now: Duration) {
        let Some(port) = &mut self.port else { return };
        // Bytes that piled up while the computer slept must not hide the silence.
        port.check_timeout(now, &mut self.reports);
        for &byte in bytes {
            match port.decoder.push(byte).and_then(BoardMessage::parse) {
                Some(BoardMessage::Board { version: VERSION, name }) => {
                    if !port.link.is_up() {
                        self.reports.push(Report::Connected { name: String::from_utf8_lossy(name).into_owned() });
                        port.lamps_owed = true;
                    }
                    port.link = Link::Up { heard: now };
                }
                Some(BoardMessage::Board { version, .. }) if port.link != Link::Incompatible { version } => {
                    port.leave_for(Link::Incompatible { version }, &mut self.reports);
                    self.reports.push(Report::Incompatible { version });
                }
                Some(BoardMessage::Event { number, event }) if port.link.is_up() => {
                    port.ack_owed = Some(number);
                    port.lamps_owed |= event == Event::Boot;
                    let before = self.last_event.replace((number, event));
                    let repeated = before == self.last_event;
                    // A board that only repeats itself may be deaf, so that is no sign of a working link.
                    if !repeated {
                        port.link = Link::Up { heard: now };
                    }
                    // A repeated `BOOT` looks just like a second start, which may have cost a press.
                    if !repeated || event == Event::Boot {
                        let in_sequence = before.is_none_or(|(before, _)| number == before.wrapping_add(1));
                        report_event(event, in_sequence, &mut self.reports);
                    }
                }
                Some(BoardMessage::Stuck(switch)) if port.link.is_up() => self.reports.push(Report::Stuck(switch)),
                _ => {}
            }
        }
    }

    /// The next thing to do. Call it until it says [`Output::Wait`].
    pub fn poll(&mut self, now: Duration) -> Output {
        if let Some(port) = &mut self.port {
            port.check_timeout(now, &mut self.reports);
        }
        if let Some(report) = self.reports.pop() {
            return Output::Report(report);
        }
        let Some(port) = &mut self.port else { return Output::Wait(None) };
        match port.next_message(self.lamps, now) {
            Some(message) => Output::Send(message.encode()),
            None => Output::Wait(port.link.timeout().into_iter().chain([port.next_heartbeat()]).min()),
        }
    }
}

fn report_event(event: Event, in_sequence: bool, reports: &mut Reports) {
    match event {
        Event::Boot => reports.push(Report::Interrupted(Interruption::Boot)),
        Event::Gap => reports.push(Report::Interrupted(Interruption::Gap)),
        Event::Contact(contact) => {
            if !in_sequence {
                reports.push(Report::Interrupted(Interruption::Gap));
            }
            reports.push(Report::Contact(contact));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Link {
    Opening { since: Duration },
    Up { heard: Duration },
    Incompatible { version: u8 },
    Lost,
}

impl Link {
    fn is_up(self) -> bool {
        matches!(self, Self::Up { .. })
    }

    fn timeout(self) -> Option<Duration> {
        match self {
            Self::Opening { since } => Some(since + OPENING_TIMEOUT),
            Self::Up { heard } => Some(heard + LINK_TIMEOUT),
            Self::Incompatible { .. } | Self::Lost => None,
        }
    }
}

/// The state that lasts for one opening of the port. What is owed is kept as flags, so it cannot pile up.
#[derive(Debug)]
struct Port {
    link: Link,
    decoder: Decoder,
    last_heartbeat: Option<Duration>,
    lamps_owed: bool,
    ack_owed: Option<u8>,
}

impl Port {
    fn new(now: Duration) -> Self {
        Self {
            link: Link::Opening { since: now },
            decoder: Decoder::new(),
            last_heartbeat: None,
            lamps_owed: false,
            ack_owed: None,
        }
    }

    fn check_timeout(&mut self, now: Duration, reports: &mut Reports) {
        if self.link.timeout().is_some_and(|timeout| now >= timeout) {
            if !self.link.is_up() {
                reports.push(Report::NoAnswer);
            }
            self.leave_for(Link::Lost, reports);
        }
    }

    fn leave_for(&mut self, link: Link, reports: &mut Reports) {
        self.ack_owed = None;
        if mem::replace(&mut self.link, link).is_up() {
            reports.push(Report::Interrupted(Interruption::LinkLost));
        }
    }

    fn next_heartbeat(&self) -> Duration {
        let Some(last) = self.last_heartbeat else { return Duration::ZERO };
        match self.link {
            Link::Up { heard } => (heard + DOUBT).clamp(last + QUICK_HEARTBEAT, last + HEARTBEAT),
            _ => last + HEARTBEAT,
        }
    }

    fn next_message(&mut self, lamps: Lamps, now: Duration) -> Option<HostMessage> {
        if let Some(number) = self.ack_owed.take() {
            return Some(HostMessage::Ack(number));
        }
        if now >= self.next_heartbeat() {
            self.last_heartbeat = Some(now);
            self.lamps_owed = true;
            return Some(HostMessage::Hello);
        }
        let understood = !matches!(self.link, Link::Incompatible { .. });
        (mem::take(&mut self.lamps_owed) && understood).then_some(HostMessage::Lamps(lamps))
    }
}
