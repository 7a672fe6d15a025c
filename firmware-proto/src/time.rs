//! The board's clock.

use core::time::Duration;

/// A reading of a millisecond counter that starts anywhere and wraps.
///
/// Readings have no order; only the distance from one to a later one means something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Millis(pub u32);

impl Millis {
    /// The milliseconds that have passed since `earlier`.
    pub const fn since(self, earlier: Self) -> u32 {
        self.0.wrapping_sub(earlier.0)
    }

    /// The milliseconds left of a `span` that began at `start`; 0 once it is over.
    pub(crate) const fn left_of(self, span: u32, start: Self) -> u32 {
        span.saturating_sub(self.since(start))
    }
}

/// What a counter shows after running this long.
impl From<Duration> for Millis {
    fn from(uptime: Duration) -> Self {
        Self(uptime.as_millis() as u32)
    }
}
