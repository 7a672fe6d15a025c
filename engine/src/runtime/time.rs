//! The device's time. It is monotonic, so a changed system time means nothing to it.

use std::time::{Duration, Instant};

/// Waking later than this after a deadline means that the computer was suspended.
const OVERSLEPT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(super) enum Time {
    Real { origin: Instant },
    Scripted { elapsed: Duration },
}

impl Time {
    pub(super) fn elapsed(self) -> Duration {
        match self {
            Self::Real { origin } => origin.elapsed(),
            Self::Scripted { elapsed } => elapsed,
        }
    }

    /// Leaves out the time slept past `deadline`. A running clock has one each second, so it loses less than that.
    pub(super) fn discount_suspension(&mut self, deadline: Duration) {
        let late = self.elapsed().saturating_sub(deadline);
        if let Self::Real { origin } = self
            && late > OVERSLEPT
        {
            *origin += late;
        }
    }
}
