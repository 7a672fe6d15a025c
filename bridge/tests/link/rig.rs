//! A real board and a real host, joined by a simulated cable. Times are in milliseconds.

use std::{collections::VecDeque, mem, time::Duration};

use enterprise_bridge::{Host, Output, Report};
use enterprise_proto::{Board, Contact, LampSet, Line, Millis};
use fastrand::Rng;

/// One direction of the cable. It keeps the order of the lines.
pub(crate) struct Wire {
    pub(crate) cut: bool,
    /// The chance of each of three mishaps to a line: dropped, repeated, garbled.
    pub(crate) mishap_rate: f64,
    pub(crate) delay: u64,
    in_transit: VecDeque<(u64, Vec<u8>)>,
    rng: Rng,
}

impl Wire {
    fn new(rng: Rng) -> Self {
        Self { cut: false, mishap_rate: 0.0, delay: 3, in_transit: VecDeque::new(), rng }
    }

    fn send(&mut self, line: &Line, now: u64) {
        if self.cut || self.mishap() {
            return;
        }
        for _ in 0..=u8::from(self.mishap()) {
            let mut bytes = line.as_bytes().to_vec();
            if self.mishap() {
                let at = self.rng.usize(..bytes.len());
                match self.rng.u8(..4) {
                    0 => bytes[at] ^= self.rng.u8(1..),
                    1 => bytes.insert(at, self.rng.u8(..)),
                    2 => bytes.truncate(at),
                    _ => _ = bytes.remove(at),
                }
            }
            self.in_transit.push_back((now + self.delay, bytes));
        }
    }

    fn mishap(&mut self) -> bool {
        self.rng.f64() < self.mishap_rate
    }

    fn next_arrival(&self) -> Option<u64> {
        self.in_transit.front().map(|&(arrival, _)| arrival)
    }

    fn arrived(&mut self, now: u64) -> Option<Vec<u8>> {
        self.in_transit.pop_front_if(|(arrival, _)| *arrival <= now).map(|(_, bytes)| bytes)
    }
}

pub(crate) struct Rig {
    pub(crate) host: Host,
    pub(crate) to_board: Wire,
    pub(crate) to_host: Wire,
    board: Board,
    booted: u64,
    now: u64,
    reports: Vec<Report>,
}

/// The board's counter wraps three seconds after each start, in the thick of most scenarios.
const POWER_UP: Millis = Millis(u32::MAX - 3000);

impl Rig {
    /// A board that has just powered up, and a host whose port is closed.
    pub(crate) fn unplugged(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            host: Host::new(),
            to_board: Wire::new(rng.fork()),
            to_host: Wire::new(rng.fork()),
            board: Board::new("Rig", POWER_UP),
            booted: 0,
            now: 0,
            reports: Vec::new(),
        }
    }

    /// A rig that is past its greeting and `BOOT`.
    pub(crate) fn connected(seed: u64) -> Self {
        let mut rig = Self::unplugged(seed);
        rig.plug_in();
        rig.run(1000);
        rig
    }

    pub(crate) fn plug_in(&mut self) {
        self.host.open(Duration::from_millis(self.now));
    }

    pub(crate) fn unplug(&mut self) {
        self.host.close();
        self.to_board.in_transit.clear();
        self.to_host.in_transit.clear();
    }

    /// Restarts the board. Lines on their way still arrive.
    pub(crate) fn reboot(&mut self) {
        self.board = Board::new("Rig", POWER_UP);
        self.booted = self.now;
    }

    pub(crate) fn set_mishap_rate(&mut self, rate: f64) {
        self.to_board.mishap_rate = rate;
        self.to_host.mishap_rate = rate;
    }

    pub(crate) fn operate(&mut self, contact: Contact) {
        self.board.operate(contact, self.board_time());
    }

    pub(crate) fn lit(&self) -> LampSet {
        self.board.lit(self.board_time())
    }

    /// Lets time pass, and returns what the host reported. Each side wakes only for bytes or at the deadline it named.
    pub(crate) fn run(&mut self, span: u64) -> Vec<Report> {
        let end = self.now + span;
        let (mut host_wakes, mut board_wakes) = (Some(self.now), Some(self.now));
        loop {
            if self.to_host.next_arrival().into_iter().chain(host_wakes).any(|time| time <= self.now) {
                host_wakes = self.wake_host();
            }
            if self.to_board.next_arrival().into_iter().chain(board_wakes).any(|time| time <= self.now) {
                board_wakes = self.wake_board();
            }
            if self.now == end {
                return mem::take(&mut self.reports);
            }
            let times = [host_wakes, board_wakes, self.to_host.next_arrival(), self.to_board.next_arrival()];
            let next = times.into_iter().flatten().fold(end, u64::min);
            assert!(next > self.now, "a deadline that has passed would make its caller spin");
            self.now = next;
        }
    }

    fn wake_host(&mut self) -> Option<u64> {
        let now = Duration::from_millis(self.now);
        while let Some(bytes) = self.to_host.arrived(self.now) {
            self.host.receive(&bytes, now);
        }
        loop {
            match self.host.poll(now) {
                Output::Send(line) => self.to_board.send(&line, self.now),
                Output::Report(report) => self.reports.push(report),
                Output::Wait(deadline) => return deadline.map(|deadline| deadline.as_millis() as u64),
            }
        }
    }

    fn wake_board(&mut self) -> Option<u64> {
        let now = self.board_time();
        while let Some(bytes) = self.to_board.arrived(self.now) {
            bytes.into_iter().for_each(|byte| self.board.receive(byte, now));
        }
        while let Some(line) = self.board.poll(now) {
            self.to_host.send(&line, self.now);
        }
        self.board.next_poll_in(now).map(|wait| self.now + u64::from(wait))
    }

    fn board_time(&self) -> Millis {
        Millis(POWER_UP.0.wrapping_add((self.now - self.booted) as u32))
    }
}
