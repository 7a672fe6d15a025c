//! The board's half by itself. The tests of `enterprise-bridge` run it against the host's.

use enterprise_proto::{Board, Contact, HostMessage, Key, Lamp, LampSet, Lamps, Millis, Switch};

const HINT: Contact = Contact::Down(Switch::Key(Key::Hint));

/// The bodies of the lines due at `now`.
fn sent(board: &mut Board, now: u32) -> Vec<String> {
    std::iter::from_fn(|| board.poll(Millis(now)))
        .map(|line| str::from_utf8(line.as_bytes()).unwrap().rsplit_once('*').unwrap().0.to_owned())
        .collect()
}

fn tell(board: &mut Board, message: HostMessage, now: u32) {
    message.encode().as_bytes().iter().for_each(|&byte| board.receive(byte, Millis(now)));
}

/// A board whose `BOOT` was acknowledged at 1000 ms.
fn booted() -> Board {
    let mut board = Board::new("Oak", Millis(0));
    assert_eq!(sent(&mut board, 1000), ["BOOT 00"]);
    tell(&mut board, HostMessage::Ack(0), 1000);
    board
}

#[test]
fn boot_waits_out_old_acks_and_is_then_repeated_for_ever() {
    let mut board = Board::new("Oak", Millis(0));
    tell(&mut board, HostMessage::Ack(0), 10);
    tell(&mut board, HostMessage::Hello, 10);
    assert_eq!(sent(&mut board, 249), ["BOARD 1 Oak"]);
    assert_eq!(sent(&mut board, 250), ["BOOT 00"]);
    assert_eq!(board.poll(Millis(349)), None);
    assert_eq!(sent(&mut board, 350), ["BOOT 00"]);
    assert_eq!(sent(&mut board, 3_600_000), ["BOOT 00"]);
}

#[test]
fn only_its_own_ack_ends_an_event() {
    let mut board = booted();
    board.operate(HINT, Millis(1000));
    tell(&mut board, HostMessage::Ack(1), 1000);
    assert_eq!(sent(&mut board, 1000), ["DOWN 01 hint"]);
    tell(&mut board, HostMessage::Ack(0), 1010);
    assert_eq!(sent(&mut board, 1100), ["DOWN 01 hint"]);
    tell(&mut board, HostMessage::Ack(1), 1110);
    assert_eq!(board.poll(Millis(1200)), None);
}

#[test]
fn after_two_seconds_a_gap_with_a_new_number_replaces_the_presses() {
    let mut board = booted();
    board.operate(HINT, Millis(1000));
    board.operate(HINT, Millis(2500));
    assert_eq!(sent(&mut board, 2999), ["DOWN 01 hint"]);
    assert_eq!(board.next_poll_in(Millis(2999)), Some(1));
    assert_eq!(sent(&mut board, 3000), ["GAP 02"]);
    tell(&mut board, HostMessage::Ack(1), 3010);
    assert_eq!(sent(&mut board, 9000), ["GAP 02"]);
    tell(&mut board, HostMessage::Ack(2), 9000);
    assert_eq!(board.poll(Millis(9000)), None);
}

#[test]
fn bursts_of_sixteen_are_queued_and_numbers_wrap() {
    let mut board = booted();
    for number in (1..=u8::MAX).chain(0..=16) {
        if number % 16 == 1 {
            (0..16).for_each(|_| board.operate(HINT, Millis(1000)));
        }
        assert_eq!(sent(&mut board, 1000), [format!("DOWN {number:02X} hint")]);
        tell(&mut board, HostMessage::Ack(number), 1000);
    }
}

#[test]
fn a_lamp_in_both_masks_blinks() {
    let mut board = booted();
    let both = LampSet::from(Lamp::WHITE) | Lamp::CHECK;
    tell(&mut board, HostMessage::Lamps(Lamps { steady: both, blinking: Lamp::CHECK.into() }), 1100);
    assert_eq!([1349, 1350, 1600].map(|now| board.lit(Millis(now))), [both, Lamp::WHITE.into(), both]);
}

#[test]
fn without_a_host_a_light_runs_along_the_files() {
    let mut board = booted();
    assert_eq!(board.lit(Millis(2999)), LampSet::EMPTY);
    assert_eq!([3000, 3250, 4000].map(|now| board.lit(Millis(now))), [4, 5, 0].map(|file| Lamp::file(file).into()));

    // The counter comes round to the time of the last line again after 49 days.
    assert_eq!(board.poll(Millis(4000)), None);
    assert_eq!(board.lit(Millis(1000)), Lamp::file(4).into());
}
