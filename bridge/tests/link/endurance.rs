//! Long seeded runs.

use enterprise_bridge::Report;
use enterprise_proto::{CaseSquare, Contact, Key, Lamp, Switch};
use fastrand::Rng;

use crate::{rig::Rig, steady};

fn all_switches() -> Vec<Switch> {
    CaseSquare::all().map(Switch::from).chain(Key::ALL.map(Switch::from)).collect()
}

#[test]
fn a_hundred_thousand_presses_cross_a_lossy_link_exactly_once_and_in_order() {
    let switches = all_switches();
    let mut rng = Rng::with_seed(1984);
    let mut rig = Rig::connected(rng.u64(..));
    rig.set_mishap_rate(0.05);
    let (mut made, mut reported) = (Vec::new(), Vec::new());
    for _ in 0..100_000 {
        let switch = switches[rng.usize(..switches.len())];
        for contact in [Contact::Down(switch), Contact::Up(switch)] {
            rig.operate(contact);
            made.push(Report::Contact(contact));
            reported.extend(rig.run(rng.u64(20..250)));
        }
    }
    reported.extend(rig.run(2000));
    assert_eq!(made.iter().zip(&reported).enumerate().find(|(_, (made, reported))| made != reported), None);
    assert_eq!(made.len(), reported.len());
}

/// Presses each switch in turn, and checks every report against what really happened.
///
/// A round of the switches takes longer than any event lives, so a report is about the latest press of its switch.
struct Auditor {
    rig: Rig,
    switches: Vec<Switch>,
    made: usize,
    /// Presses before this one have arrived, or have been overtaken by one that did.
    next_expected: usize,
    /// Presses before this one were followed by a report that a press may have been missed.
    excused: usize,
    arrived: usize,
    held: Option<Switch>,
}

impl Auditor {
    fn new(rig: Rig) -> Self {
        Self { rig, switches: all_switches(), made: 0, next_expected: 0, excused: 0, arrived: 0, held: None }
    }

    /// Makes one press, during which `meanwhile` happens.
    fn press(&mut self, rng: &mut Rng, meanwhile: fn(&mut Rig, &mut Rng)) {
        let switch = self.switches[self.made % self.switches.len()];
        self.made += 1;
        for contact in [Contact::Down(switch), Contact::Up(switch)] {
            self.rig.operate(contact);
            self.run(rng.u64(0..10));
            meanwhile(&mut self.rig, rng);
            self.run(rng.u64(30..300));
        }
    }

    fn run(&mut self, span: u64) {
        for report in self.rig.run(span) {
            match report {
                Report::Contact(Contact::Down(switch)) => {
                    assert_eq!(self.held.replace(switch), None, "a key was left held");
                    let is_this = |&press: &usize| self.switches[press % self.switches.len()] == switch;
                    let press = (0..self.made).rfind(is_this).expect("nobody pressed that");
                    assert!(press >= self.next_expected, "press {press} came twice or out of order");
                    assert!(press == self.next_expected || press <= self.excused, "lost unreported before {press}");
                    self.next_expected = press + 1;
                    self.arrived += 1;
                }
                Report::Contact(Contact::Up(switch)) => assert_eq!(self.held.take(), Some(switch)),
                Report::Interrupted(_) => self.excused = self.made,
                Report::Connected { .. } | Report::Incompatible { .. } | Report::NoAnswer | Report::Stuck(_) => {}
            }
        }
    }

    /// Once the cable is whole again, everything must come right by itself.
    fn check_recovery(&mut self, rng: &mut Rng) {
        self.rig.to_board.cut = false;
        self.rig.to_host.cut = false;
        self.rig.set_mishap_rate(0.0);
        let lamp = Lamp::rank(rng.u8(..));
        self.rig.host.show(steady(lamp));
        self.run(5000);
        assert_eq!(self.held, None, "a key was left held");
        assert_eq!(self.next_expected.max(self.excused), self.made, "the last presses were lost unreported");
        assert_eq!(self.rig.lit(), lamp.into());
        self.press(rng, |_, _| {});
        self.run(500);
        assert_eq!(self.next_expected, self.made, "the link is wedged");
    }
}

fn maybe_a_fault(rig: &mut Rig, rng: &mut Rng) {
    match rng.u8(..60) {
        0 | 1 => rig.reboot(),
        2 => {
            rig.unplug();
            rig.plug_in();
        }
        3 => rig.to_board.cut = true,
        4 => rig.to_host.cut = true,
        5..8 => rig.to_board.cut = false,
        8..11 => rig.to_host.cut = false,
        11 => rig.to_board.delay = rng.u64(1..120),
        12 => rig.to_host.delay = rng.u64(1..120),
        _ => {}
    }
}

#[test]
fn reboots_replugs_and_cuts_never_double_a_press_or_lose_one_unreported() {
    let mut rng = Rng::with_seed(960);
    let mut auditor = Auditor::new(Rig::connected(rng.u64(..)));
    for _ in 0..1000 {
        auditor.rig.set_mishap_rate(0.05);
        for _ in 0..rng.u8(1..40) {
            auditor.press(&mut rng, maybe_a_fault);
        }
        if rng.u8(..4) == 0 {
            auditor.rig.unplug();
            for _ in 0..rng.u8(..20) {
                auditor.press(&mut rng, |_, _| {});
            }
            auditor.rig.plug_in();
        }
        auditor.check_recovery(&mut rng);
    }
    // The run proves little unless plenty of presses arrive and plenty are lost.
    let Auditor { made, arrived, .. } = auditor;
    assert!((made / 4..made * 9 / 10).contains(&arrived), "{arrived} of {made} arrived");
}
