//! Which positions some thread is searching just now, so that the others can take different ones first.
//!
//! This only steers the threads. A collision costs time and never changes an answer.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::proofs::Key;

const SLOTS: usize = 1 << 12;
const FREE: u64 = 0;

pub(super) struct Claims(Box<[AtomicU64]>);

/// A position and the moves left in it.
#[derive(Clone, Copy)]
pub(super) struct Claim(u64);

impl Claim {
    pub(super) fn new(key: Key, moves: u8) -> Self {
        Self(key.digest().wrapping_add(moves.into()) | 1 << 63)
    }
}

impl Claims {
    pub(super) fn new() -> Self {
        Self(bytemuck::zeroed_slice_box(SLOTS))
    }

    pub(super) fn stake(&self, claim: Claim) {
        self.slot(claim).store(claim.0, Relaxed);
    }

    pub(super) fn release(&self, claim: Claim) {
        if self.is_staked(claim) {
            self.slot(claim).store(FREE, Relaxed);
        }
    }

    pub(super) fn is_staked(&self, claim: Claim) -> bool {
        self.slot(claim).load(Relaxed) == claim.0
    }

    /// For a claim of one's own: another thread has been there too, and has probably left the answer.
    pub(super) fn is_released(&self, claim: Claim) -> bool {
        self.slot(claim).load(Relaxed) == FREE
    }

    fn slot(&self, claim: Claim) -> &AtomicU64 {
        &self.0[claim.0 as usize % SLOTS]
    }
}
