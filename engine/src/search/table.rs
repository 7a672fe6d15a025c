//! The hash table: what earlier visits, by any thread, learnt about a position.
//!
//! Threads share it without locks. A race, like a collision of keys, can at worst hand over another position's entry,
//! and a move from the table is played only if it is legal.

use std::{
    num::NonZeroU16,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use shakmaty::{Chess, Move, Position, Square};

use super::{Score, memory, score::Window};

/// A move in 16 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveId(NonZeroU16);

impl MoveId {
    pub(crate) fn of(m: Move) -> Self {
        let from = m.from().map_or(0, u16::from);
        let promotion = m.promotion().map_or(0, u16::from);
        Self(NonZeroU16::MIN | from << 1 | u16::from(m.to()) << 7 | promotion << 13)
    }

    pub(super) fn bits(self) -> u64 {
        self.0.get().into()
    }

    /// The legal move with this id, found without generating all the others.
    pub(crate) fn find(self, position: &Chess) -> Option<Move> {
        let [from, to] = [1, 7].map(|shift| Square::new(u32::from(self.0.get() >> shift & 63)));
        let role = position.board().role_at(from)?;
        // Only castling ends on a piece of the mover's own.
        let moves = if position.us().contains(to) { position.legal_moves() } else { position.san_candidates(role, to) };
        moves.iter().copied().find(|&m| Self::of(m) == self)
    }
}

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// The entry only saves evaluating the position again.
    Unsearched,
    AtMost,
    AtLeast,
    Exact,
}

impl Bound {
    /// Of a score that was found in `window`.
    pub(super) fn of(score: Score, window: Window) -> Self {
        if score >= window.beta {
            Self::AtLeast
        } else if score > window.alpha {
            Self::Exact
        } else {
            Self::AtMost
        }
    }

    /// Whether `score`, with this bound, is nearer the truth than `guess`.
    pub(super) fn improves(self, score: Score, guess: Score) -> bool {
        self == Self::Exact || self == if score > guess { Self::AtLeast } else { Self::AtMost }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Option<MoveId>,
    pub score: Score,
    pub bound: Bound,
    pub depth: u8,
    /// The uncorrected evaluation. It means nothing in check.
    pub eval: i16,
    /// Whether the position has been on a main line.
    pub was_main: bool,
}

impl Entry {
    /// Whether the score settles a search with this window.
    pub(super) fn settles(self, window: Window) -> bool {
        match self.bound {
            Bound::Unsearched => false,
            Bound::AtMost => self.score <= window.alpha,
            Bound::AtLeast => self.score >= window.beta,
            Bound::Exact => true,
        }
    }

    fn pack(self, ply: usize, generation: u8) -> u64 {
        let flags = self.bound as u8 | u8::from(self.was_main) << 2 | generation << 3;
        self.best.map_or(0, MoveId::bits)
            | u64::from(self.score.to_stored(ply) as u16) << 16
            | u64::from(self.eval as u16) << 32
            | u64::from(self.depth) << 48
            | u64::from(flags) << 56
    }

    /// The entry, and the generation that stored it.
    fn unpack(data: u64, ply: usize) -> (Self, u8) {
        let flags = (data >> 56) as u8;
        let entry = Self {
            best: NonZeroU16::new(data as u16).map(MoveId),
            score: Score::from_stored((data >> 16) as i16, ply),
            eval: (data >> 32) as i16,
            depth: (data >> 48) as u8,
            bound: [Bound::Unsearched, Bound::AtMost, Bound::AtLeast, Bound::Exact][usize::from(flags & 3)],
            was_main: flags & 4 != 0,
        };
        (entry, flags >> 3)
    }
}

const WAYS: usize = 3;
const TAG_BITS: usize = 21;
const TAG_MASK: u64 = (1 << TAG_BITS) - 1;
const GENERATIONS: u8 = 32;

/// A position's entry of the present search gives way only to one at most this much shallower.
const DEPTH_PREFERENCE: u8 = 3;
/// The plies by which an entry loses worth with each later search.
const AGEING: i32 = 4;

/// Half a cache line: three entries, then a word with a part of each one's key.
type Cluster = [AtomicU64; WAYS + 1];

pub(super) struct Table {
    /// Plain words let the allocator hand over untouched zero pages, however large the table.
    words: Box<[AtomicU64]>,
    /// The words before the first aligned cluster.
    skipped: usize,
    clusters: usize,
    generation: u8,
}

impl Table {
    /// An empty table of about this size, unless the memory is not to be had.
    pub(super) fn new(bytes: usize) -> Option<Self> {
        let clusters = (bytes / size_of::<Cluster>()).max(1);
        let words: Box<[AtomicU64]> = bytemuck::try_zeroed_slice_box((clusters + 1) * (WAYS + 1)).ok()?;
        memory::prefer_huge_pages(&words);
        Some(Self { skipped: words.as_ptr().align_offset(size_of::<Cluster>()), words, clusters, generation: 0 })
    }

    pub(super) fn clear(&mut self) {
        self.words.fill_with(AtomicU64::default);
        self.generation = 0;
    }

    /// Lets the next search overwrite whatever is stored now.
    pub(super) const fn age(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    /// Starts to fetch the entries for `key` from memory.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        memory::prefetch(&self.cluster(key)[0]);
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let cluster = self.cluster(key);
        let way = way_of(key, cluster[WAYS].load(Relaxed))?;
        Some(Entry::unpack(cluster[way].load(Relaxed), ply).0)
    }

    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let cluster = self.cluster(key);
        let tags = cluster[WAYS].load(Relaxed);
        let stored = |way: usize| Entry::unpack(cluster[way].load(Relaxed), ply);
        if let Some(way) = way_of(key, tags) {
            let (old, generation) = stored(way);
            entry.best = entry.best.or(old.best);
            let outranked = old.depth > entry.depth + DEPTH_PREFERENCE + 2 * u8::from(entry.was_main);
            if outranked && generation == self.generation && entry.bound != Bound::Exact {
                entry = Entry { best: entry.best, ..old };
            }
            cluster[way].store(entry.pack(ply, self.generation), Relaxed);
        } else {
            let worth = |&way: &usize| {
                let (old, generation) = stored(way);
                let age = self.generation.wrapping_sub(generation) % GENERATIONS;
                (tags >> (way * TAG_BITS) & TAG_MASK != 0).then_some(i32::from(old.depth) - AGEING * i32::from(age))
            };
            let way = (0..WAYS).min_by_key(worth).unwrap_or(0);
            cluster[way].store(entry.pack(ply, self.generation), Relaxed);
            cluster[WAYS].store(tags & !(TAG_MASK << (way * TAG_BITS)) | tag(key) << (way * TAG_BITS), Relaxed);
        }
    }

    /// The share of the entries that the present search has written, in thousandths.
    pub(super) fn fullness(&self) -> usize {
        let clusters = &self.words[self.skipped..].as_chunks::<{ WAYS + 1 }>().0[..self.clusters.min(333)];
        let entries = clusters.iter().flat_map(|cluster| &cluster[..WAYS]).map(|data| data.load(Relaxed));
        let fresh = entries.filter(|&data| data != 0 && Entry::unpack(data, 0).1 == self.generation).count();
        1000 * fresh / (WAYS * clusters.len())
    }

    #[inline]
    fn cluster(&self, key: u64) -> &Cluster {
        let index = ((u128::from(key) * self.clusters as u128) >> 64) as usize;
        self.words[self.skipped + index * (WAYS + 1)..].first_chunk().expect("the table has a cluster to spare")
    }
}

/// Never 0, which marks an empty entry. The cluster is chosen by the key's other end.
fn tag(key: u64) -> u64 {
    (key & TAG_MASK).max(1)
}

fn way_of(key: u64, tags: u64) -> Option<usize> {
    (0..WAYS).find(|way| tags >> (way * TAG_BITS) & TAG_MASK == tag(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEEP: Entry =
        Entry { best: None, score: Score::mate_in(9), bound: Bound::AtLeast, depth: 12, eval: -40, was_main: true };
    const SHALLOW: Entry = Entry { depth: 1, ..DEEP };

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let table = Table::new(0).unwrap();
        table.store(5, 6, DEEP);
        assert_eq!(table.probe(5, 2), Some(Entry { score: Score::mate_in(5), ..DEEP }));
        assert_eq!(table.probe(6, 2), None);
    }

    #[test]
    fn a_deep_entry_lasts_until_the_next_search() {
        let mut table = Table::new(0).unwrap();
        table.store(1, 0, DEEP);
        for key in 1..10 {
            table.store(key, 0, SHALLOW);
        }
        assert_eq!(table.probe(1, 0), Some(DEEP));
        assert_eq!(table.fullness(), 1000);
        table.age();
        table.store(1, 0, SHALLOW);
        assert_eq!(table.probe(1, 0), Some(SHALLOW));
    }
}
