//! The hash table: what earlier visits learnt about a position.

use std::num::NonZeroU16;

use shakmaty::Move;

use super::Score;

/// A move in 16 bits. It is only ever compared with legal moves, so a key collision cannot make one illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct MoveId(NonZeroU16);

impl MoveId {
    pub(super) fn of(m: Move) -> Self {
        let from = m.from().map_or(0, u16::from);
        let promotion = m.promotion().map_or(0, u16::from);
        Self(NonZeroU16::MIN | from << 1 | u16::from(m.to()) << 7 | promotion << 13)
    }

    pub(super) fn bits(self) -> u64 {
        self.0.get().into()
    }
}

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Option<MoveId>,
    pub score: Score,
    pub bound: Bound,
    pub depth: u8,
}

impl Entry {
    /// Whether the score settles a search with this window.
    pub(super) fn settles(self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtMost => self.score <= alpha,
            Bound::AtLeast => self.score >= beta,
            Bound::Exact => true,
        }
    }

    fn pack(self, ply: usize, generation: u8) -> u64 {
        let [best_low, best_high] = self.best.map_or(0, |id| id.0.get()).to_le_bytes();
        let [score_low, score_high] = self.score.to_stored(ply).to_le_bytes();
        u64::from_le_bytes([best_low, best_high, score_low, score_high, self.bound as u8, self.depth, generation, 0])
    }

    /// The entry, and the generation that stored it.
    fn unpack(data: u64, ply: usize) -> (Self, u8) {
        let [best_low, best_high, score_low, score_high, bound, depth, generation, _] = data.to_le_bytes();
        let entry = Self {
            best: NonZeroU16::new(u16::from_le_bytes([best_low, best_high])).map(MoveId),
            score: Score::from_stored(i16::from_le_bytes([score_low, score_high]), ply),
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][usize::from(bound)],
            depth,
        };
        (entry, generation)
    }
}

/// A key and a packed entry. Plain words let the allocator hand over untouched zero pages, however large the table.
type Slot = [u64; 2];

/// An entry of the present search gives way only to one at most this much shallower.
const DEPTH_PREFERENCE: u8 = 3;

pub struct Table {
    slots: Vec<Slot>,
    generation: u8,
}

impl Table {
    /// An empty table of 16 bytes an entry, rounded up to a power of two.
    pub fn new(entries: usize) -> Self {
        Self { slots: vec![[0; 2]; entries.next_power_of_two()], generation: 0 }
    }

    /// Lets the next search overwrite whatever is stored now.
    pub(super) fn age(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let [stored_key, data] = self.slots[self.index(key)];
        (stored_key == key).then(|| Entry::unpack(data, ply).0)
    }

    pub(super) fn store(&mut self, key: u64, ply: usize, mut entry: Entry) {
        let index = self.index(key);
        let [old_key, data] = self.slots[index];
        let (old, generation) = Entry::unpack(data, ply);
        let same_position = old_key == key;
        let outranked = generation == self.generation && old.depth > entry.depth + DEPTH_PREFERENCE;
        if outranked && !(same_position && entry.bound == Bound::Exact) {
            return;
        }
        if same_position {
            entry.best = entry.best.or(old.best);
        }
        self.slots[index] = [key, entry.pack(ply, self.generation)];
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEEP: Entry = Entry { best: None, score: Score::mate_in(9), bound: Bound::AtLeast, depth: 12 };

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let mut table = Table::new(16);
        table.store(5, 6, DEEP);
        assert_eq!(table.probe(5, 2), Some(Entry { score: Score::mate_in(5), ..DEEP }));
        assert_eq!(table.probe(5 + 16, 2), None);
    }

    #[test]
    fn a_deep_entry_lasts_until_the_next_search() {
        let shallow = Entry { depth: 1, ..DEEP };
        let mut table = Table::new(1);
        table.store(1, 0, DEEP);
        table.store(2, 0, shallow);
        assert_eq!(table.probe(1, 0), Some(DEEP));
        table.age();
        table.store(2, 0, shallow);
        assert_eq!(table.probe(2, 0), Some(shallow));
    }
}
