//! The order in which moves are tried. It decides the speed, and nothing else.

use shakmaty::{Board, ByRole, Chess, Color, Move, Position, Role, attacks};

use super::{
    after,
    net::{Net, reach},
    sieve::Step,
};

/// The replies that each flight square of the king counts as.
const FLIGHT: f32 = 1.5;
/// The share of the defender's moves that is taken to meet a threat of mate.
const MEET_A_THREAT: f32 = 0.3;

/// A check leaves the attacker so few moves that it is the cheapest defence to verify, even when it is a bad one.
const CHECK: u32 = 50;
const CAPTURE: ByRole<u32> = ByRole { pawn: 4, knight: 12, bishop: 12, rook: 20, queen: 36, king: 0 };
const QUEENING: u32 = 12;

/// The attacker's moves with the replies that each is reckoned to leave, the fewest first.
#[inline(never)]
pub(super) fn tries(position: &Chess) -> Vec<(Move, f32)> {
    let net = Net::new(position.board(), position.turn());
    let mut tries: Vec<_> = position.legal_moves().iter().map(|&m| (m, replies(position, &net, m))).collect();
    tries.sort_unstable_by(|(_, a), (_, b)| a.total_cmp(b));
    tries
}

fn replies(position: &Chess, net: &Net<'_>, m: Move) -> f32 {
    let Some(step) = Step::of(m).filter(|_| !net.may_check(m)) else {
        return after(position, m).legal_moves().len() as f32;
    };
    let mut board = position.board().clone();
    step.make(&mut board, net.us);
    let replies = mobility(&board, !net.us);
    if Net::new(&board, net.us).may_mate() { 1.0 + replies * MEET_A_THREAT } else { replies }
}

/// About the number of moves that `color` has.
fn mobility(board: &Board, color: Color) -> f32 {
    let (own, occupied) = (board.by_color(color), board.occupied());
    let mut moves = ((own & board.pawns()).shift(color.fold_wb(8, -8)) & !occupied).count();
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        for from in own & board.by_role(role) {
            moves += (reach(role, color, from, occupied) & !own).count();
        }
    }
    let around = board.king_of(color).map(attacks::king_attacks).unwrap_or_default() & !own;
    let flights = around.into_iter().filter(|&square| board.attacks_to(square, !color, occupied).is_empty()).count();
    moves as f32 + FLIGHT * flights as f32
}

/// How often each defence has worked, by role and target.
pub(super) struct Record(ByRole<[u32; 64]>);

impl Record {
    pub(super) fn new() -> Self {
        Self(ByRole::new_with(|_| [1; 64]))
    }

    pub(super) fn credit(&mut self, defence: Move) {
        let count = &mut self.0[defence.role()][defence.to() as usize];
        *count = count.saturating_add(1);
    }

    /// The defender's moves, the most promising first.
    #[inline(never)]
    pub(super) fn defences(&self, position: &Chess) -> Defences {
        let net = Net::new(position.board(), position.turn());
        let promise = |m: Move| {
            CHECK * u32::from(net.may_check(m))
                + m.capture().map_or(0, |role| CAPTURE[role])
                + QUEENING * u32::from(m.promotion() == Some(Role::Queen))
                + self.0[m.role()][m.to() as usize].ilog2() * 3 / 2
        };
        Defences(position.legal_moves().iter().map(|&m| (m, promise(m))).collect())
    }
}

/// Picks one move at a time, since the first mostly holds.
pub(super) struct Defences(Vec<(Move, u32)>);

impl Defences {
    /// Puts first the most promising move that passes `test`.
    pub(super) fn prefer(&mut self, test: impl Fn(Move) -> bool) {
        if let Some((_, promise)) = self.0.iter_mut().filter(|(m, _)| test(*m)).max_by_key(|(_, promise)| *promise) {
            *promise = u32::MAX;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Iterator for Defences {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let best = (0..self.0.len()).max_by_key(|&index| self.0[index].1)?;
        Some(self.0.swap_remove(best).0)
    }
}
