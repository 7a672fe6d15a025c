//! The test of lamps and squares that HINT starts while a position is entered (rule 22).

use std::time::Duration;

use enterprise_proto::{CaseSquare, Lamp, LampSet, Lamps};

use super::{Instruction, display::phases};

const TIME_A_LAMP: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug)]
pub(super) enum FactoryTest {
    /// Each lamp in turn, then none.
    Sweep {
        since: Duration,
    },
    Pressed(CaseSquare),
}

impl FactoryTest {
    pub(super) fn lamps(self, now: Duration) -> Lamps {
        let steady = match self {
            Self::Sweep { .. } => self.swept_lamp(now).map_or(LampSet::EMPTY, LampSet::from),
            Self::Pressed(square) => square.into(),
        };
        Lamps { steady, ..Lamps::OFF }
    }

    pub(super) fn instruction(self, now: Duration) -> Instruction {
        if self.swept_lamp(now).is_some() { Instruction::LampTest } else { Instruction::SwitchTest }
    }

    pub(super) fn deadline(self, now: Duration) -> Option<Duration> {
        let Self::Sweep { since } = self else { return None };
        self.swept_lamp(now).map(|_| since + TIME_A_LAMP * (phases(since, now, TIME_A_LAMP) + 1))
    }

    fn swept_lamp(self, now: Duration) -> Option<Lamp> {
        let Self::Sweep { since } = self else { return None };
        Lamp::all().nth(phases(since, now, TIME_A_LAMP) as usize)
    }
}
