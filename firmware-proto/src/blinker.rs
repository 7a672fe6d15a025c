//! Which lamps are lit at a given instant.

use crate::{LampSet, Lamps, Millis};

/// Half a period at 2 Hz.
const PHASE_MS: u32 = 250;

/// The masks that the host last sent, and the phase of their blinking.
#[derive(Clone, Copy, Debug)]
pub struct Blinker {
    lamps: Lamps,
    changed: Millis,
}

impl Blinker {
    pub(crate) const OFF: Self = Self { lamps: Lamps::OFF, changed: Millis(0) };

    /// New masks start in the lit phase. The heartbeat repeats the old ones, which must not disturb the rhythm.
    pub(crate) fn show(&mut self, lamps: Lamps, now: Millis) {
        if lamps != self.lamps {
            *self = Self { lamps, changed: now };
        }
    }

    pub const fn lamps(&self) -> Lamps {
        self.lamps
    }

    /// The lamps lit at `now`. A lamp in both masks blinks.
    pub fn lit(&self, now: Millis) -> LampSet {
        let Lamps { steady, blinking } = self.lamps;
        if (now.since(self.changed) / PHASE_MS).is_multiple_of(2) {
            steady | blinking
        } else {
            LampSet::from_bits(steady.bits() & !blinking.bits())
        }
    }

    /// The milliseconds until [`lit`](Self::lit) changes, if anything blinks.
    pub fn next_change_in(&self, now: Millis) -> Option<u32> {
        (!self.lamps.blinking.is_empty()).then(|| PHASE_MS - now.since(self.changed) % PHASE_MS)
    }
}
