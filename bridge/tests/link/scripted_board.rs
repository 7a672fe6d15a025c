//! The host against lines that our own firmware would not send.

use std::time::Duration;

use enterprise_bridge::{Host, Interruption, Output, Report};
use enterprise_proto::{BoardMessage, Contact, Event, HostMessage, Line};

use crate::{down, up};

const NOW: Duration = Duration::ZERO;

fn board(version: u8) -> Line {
    BoardMessage::Board { version, name: b"Oak" }.encode()
}

fn event(number: u8, contact: Contact) -> Line {
    BoardMessage::Event { number, event: Event::Contact(contact) }.encode()
}

fn outputs(host: &mut Host, now: Duration) -> Vec<Output> {
    std::iter::repeat_with(|| host.poll(now)).take_while(|output| !matches!(output, Output::Wait(_))).collect()
}

/// What the host does on hearing `line`, a byte at a time.
fn answer(host: &mut Host, line: &Line) -> Vec<Output> {
    line.as_bytes().chunks(1).for_each(|byte| host.receive(byte, NOW));
    outputs(host, NOW)
}

fn host_after(lines: &[Line]) -> Host {
    let mut host = Host::new();
    host.open(NOW);
    outputs(&mut host, NOW);
    for line in lines {
        answer(&mut host, line);
    }
    host
}

fn send(message: HostMessage) -> Output {
    Output::Send(message.encode())
}

fn contact(contact: Contact) -> Output {
    Output::Report(Report::Contact(contact))
}

#[test]
fn a_closed_port_has_no_deadline() {
    assert_eq!(Host::new().poll(NOW), Output::Wait(None));
}

#[test]
fn events_before_the_greeting_are_not_acknowledged() {
    assert_eq!(answer(&mut host_after(&[]), &event(1, down("e2"))), []);
}

#[test]
fn a_stuck_switch_is_reported_once_connected_and_needs_no_ack() {
    let switch = "d4".parse().unwrap();
    let stuck = BoardMessage::Stuck(switch).encode();
    assert_eq!(answer(&mut host_after(&[]), &stuck), []);
    assert_eq!(answer(&mut host_after(&[board(1)]), &stuck), [Output::Report(Report::Stuck(switch))]);
}

#[test]
fn a_port_that_echoes_is_no_board() {
    assert_eq!(answer(&mut host_after(&[]), &HostMessage::Hello.encode()), []);
}

#[test]
fn another_version_is_reported_once_and_then_only_greeted() {
    let mut host = host_after(&[]);
    assert_eq!(answer(&mut host, &board(2)), [Output::Report(Report::Incompatible { version: 2 })]);
    assert_eq!(answer(&mut host, &board(2)), []);
    assert_eq!(answer(&mut host, &event(1, down("e2"))), []);
    assert_eq!(outputs(&mut host, Duration::from_secs(60)), [send(HostMessage::Hello)]);
}

#[test]
fn a_change_of_version_releases_held_keys() {
    let mut host = host_after(&[board(1), event(1, down("hint"))]);
    assert_eq!(
        answer(&mut host, &board(2)),
        [
            contact(up("hint")),
            Output::Report(Report::Interrupted(Interruption::LinkLost)),
            Output::Report(Report::Incompatible { version: 2 })
        ]
    );
}

#[test]
fn a_number_out_of_sequence_counts_as_a_gap() {
    for number in [7, 9] {
        let mut host = host_after(&[board(1), event(7, down("hint"))]);
        assert_eq!(
            answer(&mut host, &event(number, down("e2"))),
            [
                contact(up("hint")),
                Output::Report(Report::Interrupted(Interruption::Gap)),
                contact(down("e2")),
                send(HostMessage::Ack(number))
            ]
        );
    }
}

#[test]
fn a_press_that_waited_out_the_computers_sleep_is_not_played() {
    let mut host = host_after(&[board(1)]);
    let morning = Duration::from_secs(8 * 3600);
    host.receive(event(1, down("e2")).as_bytes(), morning);
    assert_eq!(host.poll(morning), Output::Report(Report::Interrupted(Interruption::LinkLost)));
    assert_eq!(host.poll(morning), send(HostMessage::Hello));
}
