//! The order in which defences are tried.

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position};

use super::checks::Checks;

/// The defences that have worked before.
pub(super) struct Refutations {
    /// The latest, by the number of moves that the attacker had left.
    killers: Vec<Option<Move>>,
    /// How often each has worked, by role and target.
    counts: [[u32; 64]; 6],
}

impl Refutations {
    pub(super) fn new() -> Self {
        Self { killers: vec![None; u8::MAX.into()], counts: [[0; 64]; 6] }
    }

    pub(super) fn killer(&self, moves: u8) -> Option<Move> {
        self.killers[usize::from(moves)]
    }

    /// All legal moves: checks first, then captures of the biggest pieces, then by their record.
    pub(super) fn defences(&self, position: &Chess) -> Vec<Move> {
        let checks = Checks::new(position);
        let mut defences = position.legal_moves().to_vec();
        defences.sort_by_cached_key(|&m| {
            let (role, to) = index(m);
            Reverse((checks.may_include(m), m.capture(), self.counts[role][to]))
        });
        defences
    }

    pub(super) fn learn(&mut self, refutation: Move, moves: u8) {
        self.killers[usize::from(moves)] = Some(refutation);
        let (role, to) = index(refutation);
        self.counts[role][to] = self.counts[role][to].saturating_add(1);
    }
}

fn index(m: Move) -> (usize, usize) {
    (usize::from(m.role()) - 1, m.to().into())
}
