//! What has been proved, by any thread. It grows with the search, up to a cap.

use std::sync::{Mutex, MutexGuard};

use rustc_hash::FxHashMap;
use shakmaty::{Bitboard, Chess, Position, Square};

use super::reach::{Breadth, Reach, Side, Verdict};
use crate::search::{MoveId, scramble};

/// Each has a lock of its own, so threads seldom meet.
const SHARDS: usize = 256;

/// What a hash map of 2¹⁵ slots holds. At 49 bytes a slot, all shards together take 392 MiB.
pub(super) const SHARD_CAPACITY: usize = (1 << 15) / 8 * 7;

/// The whole position, so that no collision can pass off one position as another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key([u64; 5]);

impl Key {
    #[inline]
    pub(super) fn of(position: &Chess, side: Side) -> Self {
        let board = position.board();
        // Castling rights lie on the back ranks and en passant squares on the third and sixth, so the fourth is free.
        let mut state = position.castles().castling_rights();
        state.extend(position.pseudo_legal_ep_square());
        state.set(Square::A4, position.turn().is_white());
        state.set(Square::B4, side == Side::Attacker);
        let words = [
            board.white(),
            // The three bits of each piece's role.
            board.pawns() | board.bishops() | board.queens(),
            board.knights() | board.bishops() | board.kings(),
            board.rooks() | board.queens() | board.kings(),
            state,
        ];
        Self(words.map(|Bitboard(word)| word))
    }

    #[inline]
    pub(super) fn digest(self) -> u64 {
        scramble(self.0.into_iter().fold(0, |digest: u64, word| digest.rotate_left(13).wrapping_add(word)))
    }
}

/// The bounds on the length of the mate in one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Proof {
    pub no_mate_within: u8,
    /// Zero until a mate is found.
    mate_within: u8,
    /// The attacker's key for the upper bound, or the defender's move for the lower one.
    lead: Option<MoveId>,
    /// The moves and the breadth of the last narrow search that failed.
    searched: (u8, u8),
}

impl Proof {
    #[inline]
    pub(super) fn verdict(self, side: Side, Reach { moves, breadth }: Reach) -> Option<Verdict> {
        let is_mate = (1..=moves).contains(&self.mate_within);
        let lead = self.lead.filter(|_| is_mate == (side == Side::Attacker));
        let was_searched = moves <= self.searched.0 && breadth <= Breadth::Narrow(self.searched.1);
        (is_mate || moves <= self.no_mate_within || was_searched).then_some(Verdict { is_mate, lead })
    }

    fn learn(&mut self, side: Side, Reach { moves, breadth }: Reach, verdict: Verdict) {
        match (verdict.is_mate, breadth) {
            (true, _) if !(1..=moves).contains(&self.mate_within) => self.mate_within = moves,
            (false, Breadth::Full) if moves > self.no_mate_within => self.no_mate_within = moves,
            (false, Breadth::Narrow(lines)) => {
                // Even the narrowest attack starts with a full search for a mate in two.
                self.no_mate_within = self.no_mate_within.max(if side == Side::Attacker { 2 } else { 0 });
                self.searched = (moves, lines);
                return;
            }
            _ => return,
        }
        if verdict.is_mate == (side == Side::Attacker) {
            self.lead = verdict.lead;
        }
    }

    /// Grows with the work that it would take to prove this again.
    fn worth(self) -> u8 {
        self.no_mate_within.max(self.mate_within)
    }
}

/// A cache line to itself, so that threads do not contend for their neighbours' locks.
#[derive(Default)]
#[repr(align(64))]
struct Shard(Mutex<FxHashMap<Key, Proof>>);

pub(super) struct Proofs {
    shards: Vec<Shard>,
    shard_capacity: usize,
}

impl Proofs {
    pub(super) fn new(shard_capacity: usize) -> Self {
        Self { shards: (0..SHARDS).map(|_| Shard::default()).collect(), shard_capacity }
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Proof {
        self.shard(key).get(&key).copied().unwrap_or_default()
    }

    pub(super) fn record(&self, key: Key, side: Side, reach: Reach, verdict: Verdict) {
        let mut shard = self.shard(key);
        if shard.len() >= self.shard_capacity {
            // Refilling clears the marks of deleted entries, which would make the map grow.
            let mut entries: Vec<_> = shard.drain().collect();
            let half = entries.len() / 2;
            entries.select_nth_unstable_by_key(half, |(_, proof)| proof.worth());
            shard.extend(entries.drain(half..));
        }
        shard.entry(key).or_default().learn(side, reach, verdict);
    }

    #[inline]
    fn shard(&self, key: Key) -> MutexGuard<'_, FxHashMap<Key, Proof>> {
        self.shards[key.digest() as usize % SHARDS].0.lock().expect("the solver does not panic")
    }
}
