//! One mishap at a time.

use enterprise_bridge::{
    Interruption::{Boot, Gap, LinkLost},
    Report::{self, Contact, Interrupted},
};
use enterprise_proto::{Lamp, LampSet, Lamps};

use crate::{down, rig::Rig, steady, up};

fn connected() -> Report {
    Report::Connected { name: "Rig".into() }
}

/// A rig whose host has acted on HINT going down, while the board still waits for the `ACK`.
fn hint_unacknowledged() -> Rig {
    let mut rig = Rig::connected(0);
    rig.to_board.cut = true;
    rig.operate(down("hint"));
    assert_eq!(rig.run(50), [Contact(down("hint"))]);
    rig
}

#[test]
fn a_board_is_greeted_and_its_presses_arrive() {
    let mut rig = Rig::unplugged(0);
    rig.plug_in();
    rig.operate(down("e2"));
    rig.operate(up("e2"));
    assert_eq!(rig.run(300), [connected(), Interrupted(Boot), Contact(down("e2")), Contact(up("e2"))]);
}

#[test]
fn an_idle_link_stays_up_even_when_it_is_lossy() {
    let mut rig = Rig::connected(1);
    rig.set_mishap_rate(0.05);
    assert_eq!(rig.run(3_600_000), []);
}

#[test]
fn a_resent_press_counts_once() {
    let mut rig = hint_unacknowledged();
    assert_eq!(rig.run(500), []);
    rig.to_board.cut = false;
    rig.operate(up("hint"));
    assert_eq!(rig.run(200), [Contact(up("hint"))]);
}

#[test]
fn a_press_resent_after_a_replug_counts_once() {
    let mut rig = hint_unacknowledged();
    rig.unplug();
    assert_eq!(rig.run(100), [Contact(up("hint")), Interrupted(LinkLost)]);
    rig.to_board.cut = false;
    rig.plug_in();
    rig.operate(up("hint"));
    rig.operate(down("e2"));
    assert_eq!(rig.run(500), [connected(), Contact(down("e2"))]);
}

#[test]
fn a_gap_is_not_mistaken_for_the_press_it_replaces() {
    let mut rig = hint_unacknowledged();
    (0..17).for_each(|_| rig.operate(down("a1")));
    assert_eq!(rig.run(50), [Contact(up("hint")), Interrupted(Gap)]);
}

#[test]
fn presses_dropped_behind_a_reported_gap_are_reported_too() {
    let mut rig = hint_unacknowledged();
    (0..17).for_each(|_| rig.operate(down("a1")));
    rig.run(50);
    (0..16).for_each(|_| rig.operate(down("b1")));
    rig.to_board.cut = false;
    assert_eq!(rig.run(200), [Interrupted(Gap), Contact(down("b1"))]);
}

#[test]
fn a_reboot_releases_a_held_key_and_restores_the_lamps() {
    let mut rig = Rig::connected(0);
    rig.host.show(steady(Lamp::CHECK));
    rig.operate(down("hint"));
    rig.run(10);
    rig.reboot();
    assert_eq!(rig.run(260), [Contact(up("hint")), Interrupted(Boot)]);
    assert_eq!(rig.lit(), Lamp::CHECK.into());
}

#[test]
fn the_same_press_with_the_same_number_counts_again_after_a_reboot() {
    let mut rig = hint_unacknowledged();
    rig.to_board.cut = false;
    rig.reboot();
    rig.operate(down("hint"));
    assert_eq!(rig.run(300), [Contact(up("hint")), Interrupted(Boot), Contact(down("hint"))]);
}

#[test]
fn a_press_lost_between_two_boots_is_reported() {
    let mut rig = Rig::connected(0);
    rig.operate(down("e2"));
    rig.reboot();
    assert_eq!(rig.run(300), [Interrupted(Boot)]);
}

#[test]
fn an_ack_from_before_a_reboot_does_not_swallow_the_boot() {
    let mut rig = Rig::connected(0);
    rig.to_board.delay = 100;
    rig.reboot();
    assert_eq!(rig.run(260), [Interrupted(Boot)]);
    rig.to_host.cut = true;
    rig.reboot();
    rig.run(400);
    rig.to_host.cut = false;
    assert_eq!(rig.run(90), [Interrupted(Boot)]);
}

#[test]
fn a_deaf_board_counts_as_lost_although_it_keeps_talking() {
    let mut rig = Rig::connected(0);
    rig.to_board.cut = true;
    rig.reboot();
    assert_eq!(rig.run(2500).last(), Some(&Interrupted(LinkLost)));
}

#[test]
fn a_press_on_a_mute_board_is_reported_missed_and_never_arrives_late() {
    let mut rig = Rig::connected(0);
    rig.to_host.cut = true;
    rig.operate(down("e2"));
    assert_eq!(rig.run(3000), [Interrupted(LinkLost)]);
    rig.to_host.cut = false;
    assert_eq!(rig.run(1000), [connected(), Interrupted(Gap)]);
}

#[test]
fn a_slow_boot_loader_gets_five_seconds_and_the_host_keeps_trying() {
    let mut rig = Rig::unplugged(0);
    rig.to_host.cut = true;
    rig.plug_in();
    assert_eq!(rig.run(4999), []);
    assert_eq!(rig.run(1), [Report::NoAnswer]);
    assert_eq!(rig.run(60_000), []);
    rig.to_host.cut = false;
    assert_eq!(rig.run(600), [connected(), Interrupted(Boot)]);
}

#[test]
fn the_heartbeat_does_not_disturb_the_blinking() {
    let mut rig = Rig::connected(0);
    rig.run(130);
    rig.host.show(Lamps { steady: LampSet::EMPTY, blinking: Lamp::CHECK.into() });
    rig.run(10);
    for phase in 0..20 {
        assert_eq!(rig.lit().contains(Lamp::CHECK), phase % 2 == 0, "phase {phase}");
        rig.run(250);
    }
}

#[test]
fn lamps_set_while_unplugged_appear_on_replugging() {
    let mut rig = Rig::connected(0);
    rig.unplug();
    rig.host.show(steady(Lamp::BLACK));
    rig.run(5000);
    rig.plug_in();
    rig.run(10);
    assert_eq!(rig.lit(), Lamp::BLACK.into());
}
