//! The scanning firmware on a modelled matrix, whose contacts bounce and have no diodes of their own.

use std::collections::{HashSet, VecDeque};

use enterprise_proto::{
    BoardMessage, COLUMNS, CaseSquare, Contact, Decoder, Event, Firmware, HostMessage, Key, Lamp, LampSet, Lamps, Line,
    Pins, Port, Switch,
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

/// Ample for a change to be debounced and acknowledged.
const SETTLE_MS: u32 = 50;
/// Less than two rounds of the scan.
const MAX_BOUNCE_MS: usize = 15;

#[derive(Default)]
struct Matrix {
    closed: HashSet<Switch>,
    column: Option<u8>,
    lamp_lines: u8,
}

impl Matrix {
    fn lit(&self) -> LampSet {
        let lines = (0..3).filter(|line| self.lamp_lines >> line & 1 != 0);
        LampSet::from_bits(lines.filter_map(|line| Some(1 << (8 * line + self.column?))).sum())
    }
}

impl Pins for Matrix {
    fn select(&mut self, column: u8) {
        assert_eq!(self.lamp_lines, 0, "the old column's lamps would glow in the new one");
        self.column = Some(column);
    }

    fn light(&mut self, lines: u8) {
        self.lamp_lines = lines;
    }

    fn low_rows(&mut self) -> u16 {
        let (mut columns, mut rows) = (self.column.map_or(0, |column| 1_u8 << column), 0);
        // No path is longer than the number of closed switches.
        for &switch in self.closed.iter().cycle().take(self.closed.len().pow(2)) {
            let (column, row) = match switch {
                Switch::Square(square) => (1 << square.file(), 1 << square.rank()),
                Switch::Key(key) => (1 << (key as u8 % COLUMNS), 1 << (8 + key as u8 / COLUMNS)),
            };
            if columns & column != 0 || rows & row != 0 {
                columns |= column;
                rows |= row;
            }
        }
        rows
    }
}

/// A host that acknowledges every event at once, unless it has stalled.
#[derive(Default)]
struct Host {
    stalled: bool,
    to_board: VecDeque<u8>,
    events: Vec<Event>,
    stuck: Vec<Switch>,
}

impl Host {
    fn say(&mut self, message: HostMessage) {
        self.to_board.extend(message.encode().as_bytes());
    }
}

impl Port for Host {
    fn receive(&mut self, buffer: &mut [u8; Line::MAX_LEN]) -> usize {
        buffer.iter_mut().map_while(|slot| self.to_board.pop_front().map(|byte| *slot = byte)).count()
    }

    fn send(&mut self, line: &Line) -> bool {
        if self.stalled {
            return false;
        }
        let mut decoder = Decoder::new();
        for &byte in line.as_bytes() {
            match decoder.push(byte).and_then(BoardMessage::parse) {
                Some(BoardMessage::Event { number, event }) => {
                    self.events.push(event);
                    self.say(HostMessage::Ack(number));
                }
                Some(BoardMessage::Stuck(switch)) => self.stuck.push(switch),
                Some(BoardMessage::Board { .. }) | None => {}
            }
        }
        true
    }
}

struct Bench {
    firmware: Firmware,
    matrix: Matrix,
    host: Host,
}

impl Bench {
    /// A board that was powered up with these switches closed, and whose `BOOT` has arrived.
    fn new(closed: &[Switch]) -> Self {
        let matrix = Matrix { closed: closed.iter().copied().collect(), ..Matrix::default() };
        let mut bench = Self { firmware: Firmware::new("Oak"), matrix, host: Host::default() };
        bench.run(300);
        assert_eq!(bench.events(), [Event::Boot]);
        bench
    }

    /// Returns the lamps that were lit in each millisecond.
    fn run(&mut self, millis: u32) -> Vec<LampSet> {
        let tick = |_| {
            self.firmware.tick(&mut self.matrix, &mut self.host);
            self.matrix.lit()
        };
        (0..millis).map(tick).collect()
    }

    /// Takes the switch through one state each millisecond.
    fn flutter(&mut self, switch: Switch, states: &[bool]) {
        for &closed in states {
            self.matrix.closed.remove(&switch);
            self.matrix.closed.extend(closed.then_some(switch));
            self.run(1);
        }
    }

    fn set(&mut self, switch: Switch, closed: bool, bounce: &[bool]) {
        self.flutter(switch, bounce);
        self.flutter(switch, &[closed; SETTLE_MS as usize]);
    }

    /// The lamps lit during one round of the scan, after the host has asked for `steady`.
    fn show(&mut self, steady: LampSet) -> LampSet {
        self.host.say(HostMessage::Lamps(Lamps { steady, blinking: LampSet::EMPTY }));
        self.run(1);
        self.run(COLUMNS.into()).into_iter().fold(LampSet::EMPTY, |all, lit| all | lit)
    }

    fn events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.host.events)
    }

    fn stuck_after_hello(&mut self) -> Vec<Switch> {
        self.host.say(HostMessage::Hello);
        self.run(5);
        std::mem::take(&mut self.host.stuck)
    }
}

fn switch(name: &str) -> Switch {
    name.parse().unwrap()
}

fn down(switch: Switch) -> Event {
    Event::Contact(Contact::Down(switch))
}

fn up(switch: Switch) -> Event {
    Event::Contact(Contact::Up(switch))
}

fn bounce() -> impl Strategy<Value = Vec<bool>> {
    prop::collection::vec(any::<bool>(), 0..=MAX_BOUNCE_MS)
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1984), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_switch_counts_once_however_it_bounces(closing in bounce(), opening in bounce()) {
        let mut bench = Bench::new(&[]);
        for switch in CaseSquare::all().map(Switch::from).chain(Key::ALL.map(Switch::from)) {
            bench.set(switch, true, &closing);
            bench.set(switch, false, &opening);
            prop_assert_eq!(bench.events(), [down(switch), up(switch)]);
        }
    }

    #[test]
    fn the_fourth_corner_of_a_rectangle_is_never_reported(
        corners in Just(["b2", "g2", "take-back", "level"].map(switch)).prop_shuffle(),
        closing in bounce(),
        opening in bounce(),
    ) {
        let [first, second, third, _ghost] = corners;
        let mut bench = Bench::new(&[]);
        for corner in [first, second, third] {
            bench.set(corner, true, &closing);
        }
        prop_assert_eq!(bench.events(), [down(first), down(second)]);

        // Without the first corner there is no doubt about the third.
        bench.set(first, false, &opening);
        bench.run(SETTLE_MS);
        let events = bench.events();
        prop_assert!(events.len() == 2 && events.contains(&up(first)) && events.contains(&down(third)), "{events:?}");
    }
}

#[test]
fn a_glitch_neither_presses_nor_releases() {
    let e2 = switch("e2");
    for held in [false, true] {
        let mut bench = Bench::new(&[]);
        bench.set(e2, held, &[]);
        bench.events();
        // Each glitch starts at another point of the scan.
        for _ in 0..COLUMNS {
            bench.set(e2, held, &[!held; MAX_BOUNCE_MS]);
        }
        assert_eq!(bench.events(), []);
    }
}

#[test]
fn a_whole_rank_or_file_can_be_held() {
    for names in ["a3 b3 c3 d3 e3 f3 g3 h3", "c1 c2 c3 c4 c5 c6 c7 c8 enter-pos rook"] {
        let mut bench = Bench::new(&[]);
        bench.matrix.closed = names.split(' ').map(switch).collect();
        bench.run(2 * SETTLE_MS);
        let events = bench.events();
        assert_eq!(events.len(), bench.matrix.closed.len());
        assert!(bench.matrix.closed.iter().all(|&switch| events.contains(&down(switch))), "{events:?}");
    }
}

#[test]
fn each_lamp_lights_by_itself() {
    let mut bench = Bench::new(&[]);
    for lamp in Lamp::all() {
        assert_eq!(bench.show(lamp.into()), lamp.into());
    }
}

#[test]
fn all_lamps_get_an_equal_share_of_the_time() {
    let mut bench = Bench::new(&[]);
    bench.show(LampSet::from_bits(u32::MAX));
    let history = bench.run(800);
    for lamp in Lamp::all() {
        assert_eq!(history.iter().filter(|lit| lit.contains(lamp)).count(), 100, "{lamp:?}");
    }
}

#[test]
fn a_host_that_stops_reading_stops_neither_switches_nor_lamps() {
    let mut bench = Bench::new(&[]);
    bench.host.stalled = true;
    bench.host.say(HostMessage::Hello);
    bench.set(switch("e2"), true, &[]);
    bench.set(switch("e2"), false, &[]);
    assert_eq!(bench.show(Lamp::CHECK.into()), Lamp::CHECK.into());

    bench.host.stalled = false;
    bench.run(200);
    assert_eq!(bench.events(), [down(switch("e2")), up(switch("e2"))]);
}

#[test]
fn a_press_that_the_port_refused_does_not_reach_a_later_host() {
    let mut bench = Bench::new(&[]);
    bench.host.stalled = true;
    bench.set(switch("new-game"), true, &[]);
    bench.run(3000);
    bench.host.stalled = false;
    bench.run(200);
    assert_eq!(bench.events(), [Event::Gap]);
}

#[test]
fn a_flood_from_the_host_does_not_hold_up_the_scan() {
    let mut bench = Bench::new(&[]);
    bench.host.to_board.extend([b'A'; 100_000]);
    bench.set(switch("e2"), true, &[]);
    assert_eq!(bench.events(), [down(switch("e2"))]);
    assert!(!bench.host.to_board.is_empty());
}

#[test]
fn switches_closed_at_power_up_are_no_presses_and_are_named_in_turn() {
    let jammed = ["move", "a1"].map(switch);
    let mut bench = Bench::new(&jammed);
    bench.run(4600);
    assert_eq!(bench.stuck_after_hello(), []);
    bench.run(200);
    for switch in jammed.repeat(2) {
        assert_eq!(bench.stuck_after_hello(), [switch]);
    }
    assert_eq!(bench.events(), []);
}

#[test]
fn a_switch_is_stuck_from_five_seconds_until_it_opens() {
    let mut bench = Bench::new(&[]);
    bench.set(switch("d4"), true, &[]);
    bench.run(4900);
    assert_eq!(bench.stuck_after_hello(), []);
    bench.run(100);
    assert_eq!(bench.stuck_after_hello(), [switch("d4")]);
    bench.set(switch("d4"), false, &[]);
    assert_eq!(bench.stuck_after_hello(), []);
}
