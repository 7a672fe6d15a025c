//! The board check, against boards built with one fault each.

use enterprise_bridge::{Check, Finding, Fitted, Profile, Question, Reply, Wiring};
use enterprise_proto::{CaseSquare, Contact, Key, Lamp, Switch};

fn switch(name: &str) -> Switch {
    name.parse().unwrap()
}

fn tap(check: &mut Check, wired: Switch) {
    check.contact(Contact::Down(wired));
    check.contact(Contact::Up(wired));
}

/// `squares` gives the file and rank that a printed square is reported as, and `lamps` the printed lamp that lights.
fn run(squares: impl Fn(u8, u8) -> Option<(u8, u8)>, lamps: impl Fn(Lamp) -> Option<Lamp>) -> Check {
    let mut check = Check::new(Profile::default());
    loop {
        match check.question() {
            Question::Fitted => check.reply(Reply::Fitted(Fitted::everything())),
            Question::Press { switch: Switch::Square(square), .. } => match squares(square.file(), square.rank()) {
                Some((file, rank)) => tap(&mut check, CaseSquare::new(file, rank).unwrap().into()),
                None => check.reply(Reply::Nothing),
            },
            Question::Press { switch: key, .. } => tap(&mut check, key),
            Question::Lit(_) => {
                check.reply(check.lamps().steady.iter().find_map(&lamps).map_or(Reply::Nothing, Reply::Lit));
            }
            Question::Done => return check,
        }
    }
}

fn swap(line: u8, one: u8, other: u8) -> u8 {
    if line == one || line == other { one + other - line } else { line }
}

#[test]
fn a_sound_board_has_no_findings() {
    let check = run(|file, rank| Some((file, rank)), Some);
    assert_eq!((check.findings(), check.progress()), (vec![], (99, 99)));
    assert_eq!(check.profile().squares, Wiring::default());
}

#[test]
fn two_corners_put_any_mirrored_or_rotated_board_right() {
    for wiring in Wiring::all() {
        let mut check = Check::new(Profile { fitted: Some(Fitted::everything()), ..Profile::default() });
        for corner in ["a1", "h1"] {
            let wired = CaseSquare::all().map(Switch::Square).find(|&wired| wiring.switch(wired) == switch(corner));
            tap(&mut check, wired.unwrap());
        }
        assert_eq!((check.profile().squares, check.profile().lamps), (wiring, wiring));
    }
}

#[test]
fn lamps_that_are_wired_differently_from_the_squares_are_put_right_too() {
    let check = run(|file, rank| Some((7 - file, rank)), Some);
    assert_eq!((check.findings(), check.profile().lamps), (vec![], Wiring::default()));
    assert_eq!(check.profile().squares.switch(switch("b2")), switch("g2"));
}

#[test]
fn dead_lines_and_switches_are_named() {
    let check = run(|file, rank| (rank != 0 && file != 2 && (file, rank) != (5, 5)).then_some((file, rank)), Some);
    assert_eq!(check.findings(), [Finding::DeadRank(0), Finding::DeadFile(2), Finding::DeadSwitch(switch("f6"))]);
}

#[test]
fn swapped_wires_are_named_also_at_the_corners() {
    for (one, other) in [(2, 3), (0, 1), (0, 7)] {
        let ranks = run(|file, rank| Some((file, swap(rank, one, other))), Some);
        assert_eq!(ranks.findings(), [Finding::SwappedRanks(one, other)]);
        let files = run(|file, rank| Some((swap(file, one, other), rank)), Some);
        assert_eq!(files.findings(), [Finding::SwappedFiles(one, other)]);
    }
}

#[test]
fn dark_and_wrong_lamps_are_named() {
    let lamps = |lamp| if lamp == Lamp::WHITE { Some(Lamp::BLACK) } else { (lamp != Lamp::file(3)).then_some(lamp) };
    let expected = [Finding::DarkLamp(Lamp::file(3)), Finding::WrongLamp { wanted: Lamp::WHITE, lit: Lamp::BLACK }];
    assert_eq!(run(|file, rank| Some((file, rank)), lamps).findings(), expected);
}

#[test]
fn a_stuck_switch_is_named_as_stuck_and_not_as_dead() {
    let mut check = run(|file, rank| ((file, rank) != (4, 3)).then_some((file, rank)), Some);
    check.stuck(switch("e4"));
    assert_eq!(check.findings(), [Finding::Stuck(switch("e4"))]);
}

#[test]
fn a_slip_of_the_finger_is_no_fault_and_only_fitted_parts_are_asked_for() {
    let mut check = Check::new(Profile { fitted: Some(Fitted::new([Key::Move], [])), ..Profile::default() });
    tap(&mut check, switch("d4"));
    assert_eq!(check.question(), Question::Press { switch: switch("a1"), came_as: Some(switch("d4")) });
    while let Question::Press { switch, .. } = check.question() {
        tap(&mut check, switch);
    }
    assert_eq!((check.question(), check.findings(), check.progress()), (Question::Done, vec![], (65, 65)));
}
