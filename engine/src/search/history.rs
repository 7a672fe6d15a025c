//! What the search has learnt about moves: which ones cut it off elsewhere, and which ones failed to.

use shakmaty::{Color, Move, Position};

use super::{node::Node, threats::Threats};

/// No entry grows beyond this.
const LIMIT: i32 = 16_384;

const BONUS_PER_PLY: i32 = 280;
const BONUS_BASE: i32 = -160;
const MAX_BONUS: i32 = 2_200;

/// A piece and the square that it moved to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Footprint(u16);

impl Footprint {
    const COUNT: usize = 2 * 6 * 64;
    /// For a pass, and for the moves before the root.
    pub(super) const NONE: Self = Self(Self::COUNT as u16);

    pub(super) fn of(side: Color, m: Move) -> Self {
        Self((side.fold_wb(0, 6) + u16::from(m.role()) - 1) * 64 + u16::from(m.to()))
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A quiet move's entries: by its squares and their threats, then as a sequel to the moves one, two and four plies ago.
#[derive(Clone, Copy)]
pub(super) struct QuietEntries {
    squares: u32,
    sequels: [u32; 3],
}

impl QuietEntries {
    #[inline]
    pub(super) fn of(node: &Node, threats: &Threats, m: Move) -> Self {
        let (us, to) = (node.position.turn(), m.to());
        let from = m.from().unwrap_or(to);
        let situation =
            us.fold_wb(0, 4) + 2 * u32::from(threats.all.contains(from)) + u32::from(threats.all.contains(to));
        let sequel = |back: usize| (node.trail[back].index() * Footprint::COUNT + Footprint::of(us, m).index()) as u32;
        Self {
            squares: (situation * 64 + from.to_u32()) * 64 + to.to_u32(),
            sequels: [sequel(0), sequel(1), sequel(3)],
        }
    }
}

pub(super) struct History {
    squares: Vec<i16>,
    sequels: Vec<i16>,
    captures: Vec<i16>,
}

impl History {
    pub(super) fn new() -> Self {
        Self {
            squares: vec![0; 8 * 64 * 64],
            sequels: vec![0; (Footprint::COUNT + 1) * Footprint::COUNT],
            captures: vec![0; Footprint::COUNT * 7],
        }
    }

    #[inline]
    pub(super) fn quiet(&self, entries: QuietEntries) -> i32 {
        let [one, two, four] = entries.sequels.map(|entry| i32::from(self.sequels[entry as usize]));
        i32::from(self.squares[entries.squares as usize]) + one + two + four / 2
    }

    pub(super) fn reward_quiet(&mut self, entries: QuietEntries, bonus: i32) {
        self.reward_squares(entries, bonus);
        for entry in entries.sequels {
            nudge(&mut self.sequels[entry as usize], bonus, LIMIT);
        }
    }

    pub(super) fn reward_squares(&mut self, entries: QuietEntries, bonus: i32) {
        nudge(&mut self.squares[entries.squares as usize], bonus, LIMIT);
    }

    pub(super) fn noisy(&self, node: &Node, m: Move) -> i32 {
        self.captures[capture_entry(node, m)].into()
    }

    pub(super) fn reward_noisy(&mut self, node: &Node, m: Move, bonus: i32) {
        nudge(&mut self.captures[capture_entry(node, m)], bonus, LIMIT);
    }
}

fn capture_entry(node: &Node, m: Move) -> usize {
    Footprint::of(node.position.turn(), m).index() * 7 + m.capture().map_or(0, usize::from)
}

/// What a cut-off at this depth is worth.
pub(super) fn bonus(depth: i32) -> i32 {
    (BONUS_BASE + BONUS_PER_PLY * depth).min(MAX_BONUS)
}

/// Adds less of `bonus` the nearer the entry is to `limit` on that side, so that old knowledge fades.
pub(super) fn nudge(entry: &mut i16, bonus: i32, limit: i32) {
    debug_assert!(bonus.abs() <= limit);
    *entry += (bonus - i32::from(*entry) * bonus.abs() / limit) as i16;
}

/// Whether `m` leaves the material as it is.
pub(super) fn is_quiet(m: Move) -> bool {
    !m.is_capture() && !m.is_promotion()
}
