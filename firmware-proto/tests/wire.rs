//! The bytes on the wire. The CRCs here and in the specification come from Python's `binascii.crc_hqx`.

use enterprise_proto::{
    BoardMessage, CaseSquare, Contact, Decoder, Event, HostMessage, Key, Lamp, LampSet, Lamps, Line, Switch,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn bodies(stream: &[u8]) -> Vec<Vec<u8>> {
    let mut decoder = Decoder::new();
    stream.iter().filter_map(|&byte| decoder.push(byte).map(<[u8]>::to_vec)).collect()
}

/// The line for whichever message `body` is.
fn reencode(body: &[u8]) -> Option<Line> {
    HostMessage::parse(body).map(HostMessage::encode).or_else(|| BoardMessage::parse(body).map(BoardMessage::encode))
}

fn event(number: u8, event: Event) -> BoardMessage<'static> {
    BoardMessage::Event { number, event }
}

fn switches() -> Vec<Switch> {
    CaseSquare::all().map(Switch::from).chain(Key::ALL.map(Switch::from)).collect()
}

#[test]
fn the_hosts_lines_are_exactly_these() {
    let e2 = CaseSquare::new(4, 1).unwrap();
    let lamps = Lamps { steady: LampSet::from(e2) | Lamp::WHITE, blinking: Lamp::ENTER_POS.into() };
    for (message, line) in [
        (HostMessage::Hello, "HELLO*49D6\n"),
        (HostMessage::Lamps(lamps), "LAMPS 010210 100000*DEE3\n"),
        (HostMessage::Ack(0xAF), "ACK AF*3EA0\n"),
    ] {
        assert_eq!(message.encode().as_bytes(), line.as_bytes());
        assert_eq!(HostMessage::parse(&bodies(line.as_bytes())[0]), Some(message));
    }
}

#[test]
fn the_boards_lines_are_exactly_these() {
    let e2 = CaseSquare::new(4, 1).unwrap();
    for (message, line) in [
        (BoardMessage::Board { version: 1, name: b"My board" }, "BOARD 1 My board*5E10\n"),
        (BoardMessage::Board { version: 100, name: "*Zürich*".as_bytes() }, "BOARD 100 *Zürich**1467\n"),
        (event(0, Event::Boot), "BOOT 00*9D89\n"),
        (event(1, Event::Contact(Contact::Down(e2.into()))), "DOWN 01 e2*1D30\n"),
        (event(0xFF, Event::Contact(Contact::Up(Key::MultiMove.into()))), "UP FF multi-move*0C78\n"),
        (event(0x0A, Event::Gap), "GAP 0A*B9F5\n"),
        (BoardMessage::Stuck(e2.into()), "STUCK e2*C1DA\n"),
    ] {
        assert_eq!(message.encode().as_bytes(), line.as_bytes());
        assert_eq!(BoardMessage::parse(&bodies(line.as_bytes())[0]), Some(message));
    }
}

#[test]
fn the_specifications_examples_are_what_the_code_sends() {
    let specification = include_str!("../../docs/protocol.md");
    let examples: Vec<_> = specification
        .lines()
        .filter_map(|line| line.strip_prefix("host   ").or_else(|| line.strip_prefix("board  ")))
        .map(|line| format!("{}\n", line.split("  ").next().unwrap()))
        .collect();
    assert!(examples.len() > 10);
    for example in examples {
        let line = bodies(example.as_bytes()).first().and_then(|body| reencode(body));
        assert_eq!(line.as_ref().map(Line::as_bytes), Some(example.as_bytes()), "{example}");
    }
    for key in Key::ALL {
        assert!(specification.contains(&format!("`{}`", key.name())), "{key:?}");
    }
}

#[test]
fn carriage_returns_and_lower_case_hex_are_accepted() {
    let line = "ACK af*1C24\r\n".to_lowercase().replace("ack", "ACK");
    assert_eq!(HostMessage::parse(&bodies(line.as_bytes())[0]), Some(HostMessage::Ack(0xAF)));
}

#[test]
fn a_line_may_have_64_bytes_and_no_more() {
    let longest = "BOARD 1 nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn*56D0\n";
    let too_long = "BOARD 1 nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn*675B\n";
    assert_eq!((longest.len(), too_long.len()), (64, 65));
    assert_eq!(bodies(longest.as_bytes()).len(), 1);
    assert_eq!(bodies(too_long.as_bytes()).len(), 0);
    assert_eq!(bodies(longest.replace('\n', "n\n").as_bytes()).len(), 0);
    assert_eq!(BoardMessage::Board { version: 1, name: &[b'n'; 80] }.encode().as_bytes(), longest.as_bytes());
}

#[test]
fn a_name_is_optional_and_unknown_lamps_are_ignored() {
    assert_eq!(BoardMessage::parse(b"BOARD 2"), Some(BoardMessage::Board { version: 2, name: b"" }));
    assert_eq!(HostMessage::parse(b"LAMPS E00000 800000"), Some(HostMessage::Lamps(Lamps::OFF)));
}

#[test]
fn malformed_bodies_are_no_messages() {
    let malformed = "|hello|HELLO |ATZ|ACK|ACK 1|ACK 001|ACK +1|ACK 01 02|LAMPS 000000|LAMPS 00000G 000000|BOARD|\
                     BOARD one|BOOT|GAP 01 e2|DOWN 01|DOWN 01 i9|DOWN 01 E2|DOWN  01 e2|UP 01 e2 e4|PRESS 01 e2";
    for body in malformed.split('|') {
        assert_eq!(reencode(body.as_bytes()), None, "{body}");
    }
}

fn any_line() -> impl Strategy<Value = Line> {
    let mask = || any::<u32>().prop_map(LampSet::from_bits);
    let any_event = prop::sample::select(switches()).prop_flat_map(|switch| {
        let [down, up] = [Contact::Down(switch), Contact::Up(switch)].map(Event::Contact);
        prop::sample::select(vec![Event::Boot, Event::Gap, down, up])
    });
    prop_oneof![
        any::<u8>().prop_map(|number| HostMessage::Ack(number).encode()),
        (mask(), mask()).prop_map(|(steady, blinking)| HostMessage::Lamps(Lamps { steady, blinking }).encode()),
        any::<(u8, Vec<u8>)>().prop_map(|(version, name)| BoardMessage::Board { version, name: &name }.encode()),
        (any::<u8>(), any_event).prop_map(|(number, what)| event(number, what).encode()),
    ]
}

/// Arbitrary bytes, among pieces of real lines that get further into the decoder.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let piece = (any_line(), any::<[prop::sample::Index; 2]>()).prop_map(|(line, ends)| {
        let [a, b] = ends.map(|end| end.index(line.as_bytes().len() + 1));
        line.as_bytes()[a.min(b)..a.max(b)].to_vec()
    });
    prop::collection::vec(prop_oneof![any::<Vec<u8>>(), piece], 0..10).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1984),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_any_noise_and_a_line_feed_the_next_line_is_read(noise in noise(), line in any_line()) {
        let found = bodies(&[&noise, &b"\n"[..], line.as_bytes()].concat());
        prop_assert_eq!(found.len(), bodies(&[&noise, &b"\n"[..]].concat()).len() + 1);
        prop_assert_eq!(reencode(found.last().unwrap()), Some(line));
    }

    #[test]
    fn a_damaged_byte_never_changes_a_message(line in any_line(), at: prop::sample::Index, byte: u8) {
        let mut damaged = line.as_bytes().to_vec();
        *at.get_mut(&mut damaged) = byte;
        for body in bodies(&damaged) {
            prop_assert_eq!(reencode(&body), Some(line.clone()));
        }
    }

    #[test]
    fn whatever_parses_can_be_sent_again(
        body in "(HELLO|LAMPS|ACK|BOARD|BOOT|DOWN|UP|GAP)( ([0-9A-Fa-f]{2}|[0-9A-F]{6}|[a-i][0-9]|\\PC{0,3})){0,3}",
    ) {
        if let Some(line) = reencode(body.as_bytes()) {
            let sent = &bodies(line.as_bytes())[0];
            prop_assert_eq!(HostMessage::parse(sent), HostMessage::parse(body.as_bytes()));
            prop_assert_eq!(BoardMessage::parse(sent), BoardMessage::parse(body.as_bytes()));
        }
    }
}
