//! The search for a mate in two, where nearly all the time goes.

use shakmaty::{Bitboard, ByRole, Chess, Move, Position, Role};

use super::{
    after,
    net::{Net, mate_in_one},
    order::Record,
    sieve::{Sieve, Step},
};

/// The defences that have lately refuted tries for a mate in two.
pub(super) struct TwoMover {
    against_quiet: Refutations,
    against_checks: Refutations,
}

#[derive(Clone)]
struct Refutations {
    /// The latest first.
    recent: [Option<Step>; 2],
    /// By the role and target of the try.
    specific: ByRole<[Option<Step>; 64]>,
}

impl TwoMover {
    pub(super) fn new() -> Self {
        let none = Refutations { recent: [None; 2], specific: ByRole::new_with(|_| [None; 64]) };
        Self { against_quiet: none.clone(), against_checks: none }
    }

    /// A move that mates within two.
    #[inline(never)]
    pub(super) fn key(&mut self, position: &Chess, record: &Record) -> Option<Move> {
        let net = Net::new(position.board(), position.turn());
        let tries = position.legal_moves();
        let mut checks = tries.iter().copied().filter(|&m| net.may_check(m));
        if let Some(key) = checks.find(|&m| !self.against_checks.refute(position, m, record)) {
            return Some(key);
        }
        // A piece's moves come one after the other.
        let (mut sifted, mut vain) = (None, Bitboard::EMPTY);
        tries.iter().copied().filter(|&m| !net.may_check(m)).find(|&m| {
            if let Move::Normal { role, from, capture: None, to, .. } = m
                && role != Role::Pawn
            {
                if sifted.replace(from) != Some(from) {
                    let sieve = self.against_quiet.recent[0].and_then(|defence| Sieve::new(position, defence));
                    vain = sieve.map_or(Bitboard::EMPTY, |sieve| sieve.vain_squares(role, from));
                }
                if vain.contains(to) {
                    return false;
                }
            }
            !self.against_quiet.refute(position, m, record)
        })
    }
}

impl Refutations {
    /// Whether the defender can answer `attack` so that no mate in one follows.
    fn refute(&mut self, position: &Chess, attack: Move, record: &Record) -> bool {
        let specific = &mut self.specific[attack.role()][attack.to() as usize];
        let [latest, earlier] = self.recent;
        let known = [latest, earlier, specific.filter(|&step| !self.recent.contains(&Some(step)))];
        let holds = |&defence: &Step| {
            Step::of(attack).is_some_and(|attack| Sieve::new(position, defence).is_some_and(|it| it.refutes(attack)))
        };
        let mut refutation = known.into_iter().flatten().find(holds);
        if refutation.is_none() {
            let defender = after(position, attack);
            let mut defences = record.defences(&defender);
            if defences.is_empty() {
                return !defender.is_check();
            }
            let Some(defence) = defences.find(|&m| mate_in_one(&after(&defender, m)).is_none()) else { return false };
            *specific = Step::of(defence);
            // Taking the piece that has just moved is no answer to the next try.
            refutation = specific.filter(|_| defence.to() != attack.to());
        }
        if refutation.is_some() && refutation != latest {
            self.recent = [refutation, latest];
        }
        true
    }
}
