//! The board in the window.

use std::time::Duration;

use enterprise_bridge::VirtualBoard;
use enterprise_proto::{Lamp, LampSet, Lamps};

use crate::{down, steady, up};

#[test]
fn every_contact_comes_back_within_its_call() {
    let mut board = VirtualBoard::new();
    for contact in [down("e2"), down("hint"), up("e2"), up("hint")].into_iter().cycle().take(600) {
        assert_eq!(board.operate(contact), [contact]);
    }
}

#[test]
fn down_and_up_take_turns() {
    let mut board = VirtualBoard::new();
    assert_eq!(board.operate(up("e2")), []);
    assert_eq!(board.operate(down("e2")), [down("e2")]);
    assert_eq!(board.operate(down("e2")), [up("e2"), down("e2")]);
}

#[test]
fn months_of_idling_change_nothing() {
    let mut board = VirtualBoard::new();
    let later = Duration::from_hours(24 * 100);
    board.show(steady(Lamp::WHITE), Duration::ZERO);
    board.operate(down("hint"));
    assert_eq!(board.lit(later), Lamp::WHITE.into());
    assert_eq!(board.next_blink(later), None);

    board.show(steady(Lamp::BLACK), later);
    assert_eq!(board.lamps(), steady(Lamp::BLACK));
    assert_eq!(board.operate(up("hint")), [up("hint")]);
}

#[test]
fn blinking_starts_lit_and_changes_when_it_says() {
    let mut board = VirtualBoard::new();
    let lamps = Lamps { steady: Lamp::WHITE.into(), blinking: Lamp::CHECK.into() };
    let start = Duration::from_micros(1_337_500);
    board.show(lamps, start);
    assert_eq!(board.lit(start), LampSet::from(Lamp::WHITE) | Lamp::CHECK);

    let dark = Duration::from_millis(1587);
    board.show(lamps, start + Duration::from_millis(100));
    assert_eq!(board.next_blink(start), Some(dark));
    assert_eq!(board.lit(dark - Duration::from_nanos(1)), board.lit(start));
    assert_eq!(board.lit(dark), Lamp::WHITE.into());
    assert_eq!(board.next_blink(dark), Some(Duration::from_millis(1837)));
}
