//! Both halves of the protocol together, on virtual time.

mod endurance;
mod rig;
mod scenarios;
mod scripted_board;
mod virtual_board;

use enterprise_proto::{Contact, Lamp, LampSet, Lamps, Switch};

fn switch(name: &str) -> Switch {
    name.parse().unwrap()
}

fn down(name: &str) -> Contact {
    Contact::Down(switch(name))
}

fn up(name: &str) -> Contact {
    Contact::Up(switch(name))
}

fn steady(lamp: Lamp) -> Lamps {
    Lamps { steady: lamp.into(), blinking: LampSet::EMPTY }
}
