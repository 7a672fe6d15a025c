//! A board that is wired mirrored or rotated.

use enterprise_proto::{CaseSquare, Contact, Lamp, LampSet, Lamps, Switch};
use serde::{Deserialize, Serialize};

/// One of the eight ways in which a board's wires can lie under its print. The default is the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wiring {
    /// Files and ranks have changed places. This applies before the reversals.
    transposed: bool,
    files_reversed: bool,
    ranks_reversed: bool,
}

impl Wiring {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            transposed: bits & 4 != 0,
            files_reversed: bits & 1 != 0,
            ranks_reversed: bits & 2 != 0,
        })
    }

    /// The switch as it is printed, for the one that the board reports.
    pub fn switch(self, wired: Switch) -> Switch {
        let Switch::Square(square) = wired else { return wired };
        let (file, rank) =
            if self.transposed { (square.rank(), square.file()) } else { (square.file(), square.rank()) };
        CaseSquare::from_index(reverse_if(self.ranks_reversed, rank) * 8 + reverse_if(self.files_reversed, file)).into()
    }

    pub fn contact(self, wired: Contact) -> Contact {
        match wired {
            Contact::Down(switch) => Contact::Down(self.switch(switch)),
            Contact::Up(switch) => Contact::Up(self.switch(switch)),
        }
    }

    /// The lamp as it is printed, for the one that the board is told to light.
    pub fn lamp(self, wired: Lamp) -> Lamp {
        let bit = LampSet::from(wired).bits().trailing_zeros() as u8;
        match (bit / 8, self.transposed) {
            (0, false) | (1, true) => Lamp::file(reverse_if(self.files_reversed, bit % 8)),
            (1, false) | (0, true) => Lamp::rank(reverse_if(self.ranks_reversed, bit % 8)),
            _ => wired,
        }
    }

    /// What to send, so that these printed lamps light.
    pub fn to_wire(self, printed: Lamps) -> Lamps {
        let wired = |printed: LampSet| {
            Lamp::all().filter(|&lamp| printed.contains(self.lamp(lamp))).fold(LampSet::EMPTY, |set, lamp| set | lamp)
        };
        Lamps { steady: wired(printed.steady), blinking: wired(printed.blinking) }
    }
}

fn reverse_if(reversed: bool, line: u8) -> u8 {
    if reversed { 7 - line } else { line }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lamps_point_at_the_square_that_was_pressed() {
        for (wiring, wired) in Wiring::all().flat_map(|wiring| CaseSquare::all().map(move |square| (wiring, square))) {
            let Switch::Square(printed) = wiring.switch(wired.into()) else { panic!("a square became a key") };
            let lamps = |square: CaseSquare| Lamps { steady: square.into(), blinking: Lamp::CHECK.into() };
            assert_eq!(wiring.to_wire(lamps(printed)), lamps(wired));
        }
    }
}
