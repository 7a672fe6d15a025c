//! The threads that work on one question together.

use std::{num::NonZeroUsize, thread};

use shakmaty::Chess;

use super::{
    claims::Claims,
    proofs::Proofs,
    prover::{Habits, Halt, Prover},
    reach::{Breadth, Reach, Side, Verdict},
};
use crate::search::{Interrupted, Meter};

/// With fewer moves left, a search is over before another thread has started.
const HELPERS_FROM: u8 = 4;

/// From one narrow search to the next, the lines of the proof grow fourfold.
const WIDENING: u8 = 8;

pub(super) struct Crew {
    proofs: Proofs,
    claims: Claims,
    /// One for each thread.
    habits: Vec<Habits>,
    nodes: u64,
}

impl Crew {
    pub(super) fn new(threads: NonZeroUsize, proofs: Proofs) -> Self {
        Self { proofs, claims: Claims::new(), habits: (0..threads.get()).map(|_| Habits::new()).collect(), nodes: 0 }
    }

    pub(super) const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the attacker mates within `moves`.
    pub(super) fn decide(
        &mut self,
        position: &Chess,
        side: Side,
        moves: u8,
        meter: &Meter<'_>,
    ) -> Result<Verdict, Interrupted> {
        self.run(moves, u64::MAX, meter, |prover| prover.verdict(position, side, Reach::full(moves)))
    }

    /// Spends about `nodes` on looking for a mate with a small proof, among ever less forcing moves.
    pub(super) fn scout(
        &mut self,
        position: &Chess,
        moves: u8,
        nodes: u64,
        meter: &Meter<'_>,
    ) -> Result<Verdict, Interrupted> {
        self.run(moves, nodes, meter, |prover| {
            for lines in (WIDENING..=u8::MAX).step_by(WIDENING.into()) {
                let reach = Reach { moves, breadth: Breadth::Narrow(lines) };
                let verdict = prover.verdict(position, Side::Attacker, reach)?;
                if verdict.is_mate {
                    return Ok(verdict);
                }
            }
            Ok(Verdict::NO_MATE)
        })
    }

    /// Every thread does the same `work`, and they share it out by their claims as they go.
    fn run(
        &mut self,
        moves: u8,
        nodes: u64,
        meter: &Meter<'_>,
        work: impl Fn(&mut Prover<'_>) -> Result<Verdict, Halt> + Sync,
    ) -> Result<Verdict, Interrupted> {
        if meter.is_over() {
            return Err(Interrupted);
        }
        let threads = if moves < HELPERS_FROM { 1 } else { self.habits.len() };
        let (proofs, claims) = (&self.proofs, Some(&self.claims).filter(|_| threads > 1));
        let node_limit = meter.nodes().saturating_add(nodes / threads as u64);
        let work = |habits| {
            let mut prover = Prover { proofs, claims, habits, meter: meter.clone(), node_limit, staked: Vec::new() };
            (work(&mut prover), prover.meter.nodes() - meter.nodes())
        };
        let (own, others) = self.habits[..threads].split_first_mut().expect("there is a thread");
        let outcomes = thread::scope(|scope| {
            let helpers: Vec<_> = others.iter_mut().map(|habits| scope.spawn(|| work(habits))).collect();
            let mut outcomes = vec![work(own)];
            outcomes.extend(helpers.into_iter().map(|helper| helper.join().expect("the solver does not panic")));
            outcomes
        });
        self.nodes += outcomes.iter().map(|(_, nodes)| nodes).sum::<u64>();
        match outcomes.iter().filter_map(|(outcome, _)| outcome.ok()).max_by_key(|verdict| verdict.is_mate) {
            Some(verdict) => Ok(verdict),
            None if outcomes[0].0 == Err(Halt::OutOfNodes) => Ok(Verdict::NO_MATE),
            None => Err(Interrupted),
        }
    }
}
