//! The threads that work on one question together.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use shakmaty::{Chess, Move};

use super::{
    claims::Claims,
    proofs::Proofs,
    prover::{Habits, Halt, Prover, SHARED_FROM, attackers},
    reach::{Breadth, Reach, Side, Verdict},
};
use crate::search::{Interrupted, Meter};

/// From one narrow search to the next, the lines of the proof grow fourfold.
const WIDENING: u8 = 8;

type Progress<'a> = &'a mut dyn FnMut(usize);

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
        self.run(moves, u64::MAX, meter, &mut |_| {}, |prover, _| prover.verdict(position, side, Reach::full(moves)))
    }

    /// Whether one of `tries` mates within `moves`. `progress` hears how many have been begun.
    pub(super) fn choose(
        &mut self,
        position: &Chess,
        tries: &[Move],
        moves: u8,
        meter: &Meter<'_>,
        progress: Progress<'_>,
    ) -> Result<Verdict, Interrupted> {
        self.run(moves, u64::MAX, meter, progress, |prover, progress| {
            let tries = tries.iter().enumerate().map(|(index, &m)| {
                progress(index);
                (m, Reach::full(moves - 1))
            });
            prover.first_to_succeed(position, Side::Attacker, tries).map(attackers)
        })
    }

    /// Spends about `nodes` on looking for a mate with a small proof, among ever less forcing moves.
    pub(super) fn scout(
        &mut self,
        position: &Chess,
        moves: u8,
        nodes: u64,
        meter: &Meter<'_>,
    ) -> Result<Verdict, Interrupted> {
        self.run(moves, nodes, meter, &mut |_| {}, |prover, _| {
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
        progress: Progress<'_>,
        work: impl Fn(&mut Prover<'_>, Progress<'_>) -> Result<Verdict, Halt> + Sync,
    ) -> Result<Verdict, Interrupted> {
        if meter.is_over() {
            return Err(Interrupted);
        }
        let threads = if moves > SHARED_FROM { self.habits.len() } else { 1 };
        let (proofs, claims) = (&self.proofs, Some(&self.claims).filter(|_| threads > 1));
        let node_limit = meter.nodes().saturating_add(nodes / threads as u64);
        let is_answered = &AtomicBool::new(false);
        let work = |habits, progress: Progress<'_>| {
            let mut prover =
                Prover { proofs, claims, is_answered, habits, meter: meter.clone(), node_limit, staked: Vec::new() };
            let outcome = work(&mut prover, progress);
            is_answered.fetch_or(outcome.is_ok(), Ordering::Relaxed);
            (outcome, prover.meter.nodes() - meter.nodes())
        };
        let (own, others) = self.habits[..threads].split_first_mut().expect("there is a thread");
        let outcomes = thread::scope(|scope| {
            let helpers: Vec<_> = others.iter_mut().map(|habits| scope.spawn(|| work(habits, &mut |_| {}))).collect();
            let mut outcomes = vec![work(own, progress)];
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
