//! One thread's search: the attacker needs one move that wins, and the defender one that holds.

use std::sync::atomic::{AtomicBool, Ordering};

use shakmaty::{Chess, Move, Position};

use super::{
    after,
    claims::{Claim, Claims},
    net::mate_in_one,
    order::{self, Record},
    proofs::{Key, Proofs},
    reach::{Reach, Side, Verdict},
    two_mover::TwoMover,
};
use crate::search::{Interrupted, Meter, MoveId};

/// With fewer moves left, a search is too small to be worth sharing between threads.
pub(super) const SHARED_FROM: u8 = 4;
/// With fewer, a defence is found again more quickly than it is looked up.
const DEFENCES_KEPT_FROM: u8 = 3;

/// Why a search ended without a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Interrupted,
    OutOfNodes,
    /// Another thread has finished with a position on the way here.
    Overtaken,
}

impl From<Interrupted> for Halt {
    fn from(Interrupted: Interrupted) -> Self {
        Self::Interrupted
    }
}

/// What a thread has learnt about ordering moves.
pub(super) struct Habits {
    record: Record,
    two_mover: TwoMover,
}

impl Habits {
    pub(super) fn new() -> Self {
        Self { record: Record::new(), two_mover: TwoMover::new() }
    }
}

pub(super) struct Prover<'a> {
    pub proofs: &'a Proofs,
    /// `None` for a thread that works alone.
    pub claims: Option<&'a Claims>,
    /// Set once some thread has answered the whole question.
    pub is_answered: &'a AtomicBool,
    pub habits: &'a mut Habits,
    pub meter: Meter<'a>,
    pub node_limit: u64,
    /// The claims on the way to the present position.
    pub staked: Vec<Claim>,
}

impl<'a> Prover<'a> {
    pub(super) fn verdict(&mut self, position: &Chess, side: Side, reach: Reach) -> Result<Verdict, Halt> {
        self.meter.count_node()?;
        match (side, reach.moves) {
            // These are quicker than a trip to memory.
            (Side::Attacker, 1) => return Ok(attackers(mate_in_one(position))),
            (Side::Defender, 0) => return Ok(Verdict { is_mate: position.is_checkmate(), lead: None }),
            (Side::Defender, ..DEFENCES_KEPT_FROM) => return self.defend(position, reach),
            _ => {}
        }
        let key = Key::of(position, side);
        loop {
            let proof = self.proofs.get(key);
            if let Some(verdict) = proof.verdict(side, reach) {
                return Ok(verdict);
            }
            let claim = self.claims_for(reach).map(|claims| (claims, Claim::new(key, reach.moves)));
            if let Some((claims, claim)) = claim {
                claims.stake(claim);
                self.staked.push(claim);
            }
            let found = match side {
                Side::Attacker => self.attack(position, reach, proof.no_mate_within),
                Side::Defender => self.defend(position, reach).map(|verdict| (verdict, reach)),
            };
            if let Ok((verdict, reach)) = found {
                self.proofs.record(key, side, reach, verdict);
            }
            if let Some((claims, claim)) = claim {
                self.staked.pop();
                claims.release(claim);
                if found == Err(Halt::Overtaken) && !self.is_overtaken() {
                    continue;
                }
            }
            return found.map(|(verdict, _)| verdict);
        }
    }

    /// The verdict and the reach that it holds for, which is less than was asked where a short mate turns up.
    fn attack(&mut self, position: &Chess, reach: Reach, no_mate_within: u8) -> Result<(Verdict, Reach), Halt> {
        if position.has_insufficient_material(position.turn()) {
            return Ok((Verdict::NO_MATE, Reach::full(u8::MAX)));
        }
        // Most defences that fail do so at once, and short mates cost next to nothing to look for.
        if no_mate_within < 1
            && let key @ Some(_) = mate_in_one(position)
        {
            return Ok((attackers(key), Reach::full(1)));
        }
        if no_mate_within < 2 {
            let key = self.habits.two_mover.key(position, &self.habits.record);
            if key.is_some() || reach.moves == 2 {
                return Ok((attackers(key), Reach::full(2)));
            }
        }
        if self.meter.nodes() > self.node_limit {
            return Err(Halt::OutOfNodes);
        }
        if self.is_overtaken() {
            return Err(Halt::Overtaken);
        }
        let tries = order::tries(position).into_iter().map_while(|(m, replies)| Some((m, reach.after_try(replies)?)));
        Ok((attackers(self.first_to_succeed(position, Side::Attacker, tries)?), reach))
    }

    fn defend(&mut self, position: &Chess, reach: Reach) -> Result<Verdict, Halt> {
        let mut defences = self.habits.record.defences(position);
        if defences.is_empty() {
            return Ok(Verdict { is_mate: position.is_check(), lead: None });
        }
        // One defence is enough, so a thread that comes late helps with the one under way.
        if self.claims_for(reach).is_some() {
            defences.prefer(|m| self.is_taken(position, m, Side::Attacker, reach));
        }
        let held = self.first_to_succeed(position, Side::Defender, defences.map(|m| (m, reach)))?;
        if let Some(defence) = held {
            self.habits.record.credit(defence);
        }
        Ok(Verdict { is_mate: held.is_none(), lead: held.map(MoveId::of) })
    }

    /// The first move with which `side` gets its way. Those that another thread is searching are left until last.
    pub(super) fn first_to_succeed(
        &mut self,
        position: &Chess,
        side: Side,
        moves: impl Iterator<Item = (Move, Reach)>,
    ) -> Result<Option<Move>, Halt> {
        let (other, wants_mate) = match side {
            Side::Attacker => (Side::Defender, true),
            Side::Defender => (Side::Attacker, false),
        };
        let mut postponed = Vec::new();
        for (index, (m, reach)) in moves.enumerate() {
            if (index > 0 || wants_mate) && self.is_taken(position, m, other, reach) {
                postponed.push((m, reach));
            } else if self.verdict(&after(position, m), other, reach)?.is_mate == wants_mate {
                return Ok(Some(m));
            }
        }
        for (m, reach) in postponed {
            if self.verdict(&after(position, m), other, reach)?.is_mate == wants_mate {
                return Ok(Some(m));
            }
        }
        Ok(None)
    }

    /// Whether another thread is searching what `m` leads to, with `side` to move.
    fn is_taken(&self, position: &Chess, m: Move, side: Side, reach: Reach) -> bool {
        let claim = || Claim::new(Key::of(&after(position, m), side), reach.moves);
        self.claims_for(reach).is_some_and(|claims| claims.is_staked(claim()))
    }

    fn is_overtaken(&self) -> bool {
        self.is_answered.load(Ordering::Relaxed)
            || self.claims.is_some_and(|claims| self.staked.iter().any(|&claim| claims.is_released(claim)))
    }

    fn claims_for(&self, reach: Reach) -> Option<&'a Claims> {
        self.claims.filter(|_| reach.moves >= SHARED_FROM)
    }
}

pub(super) fn attackers(key: Option<Move>) -> Verdict {
    Verdict { is_mate: key.is_some(), lead: key.map(MoveId::of) }
}
