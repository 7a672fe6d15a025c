//! Hands out a node's moves, the most promising first. It works in stages, because most nodes need only one move.

use arrayvec::ArrayVec;
use shakmaty::{ByRole, Move, MoveList, Position, Role};

use super::{
    Strength, exchange,
    history::{History, QuietEntries, is_quiet},
    node::Node,
    table::MoveId,
    threats::Threats,
};

/// What a [`MoveList`] holds.
const MAX_MOVES: usize = 270;
const INDEX_BITS: u32 = 9;
const INDEX_MASK: usize = (1 << INDEX_BITS) - 1;

const PER_CENTIPAWN_CAPTURED: i32 = 16;
/// A capture may lose a centipawn for this much history and still be tried before the quiet moves.
const HISTORY_PER_CENTIPAWN_RISKED: i32 = 64;
const HASH_MOVE_BONUS: i32 = 1 << 20;
const KILLER_BONUS: i32 = 1 << 17;
const CHECK_BONUS: i32 = 7_000;
/// For taking a piece away from a cheaper attacker, and against moving it towards one.
const ESCAPE_BONUS: ByRole<i32> =
    ByRole { pawn: 0, knight: 8_000, bishop: 8_000, rook: 12_000, queen: 16_000, king: 0 };

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    HashMove,
    Generate,
    SoundCaptures,
    Quiets,
    LosingCaptures,
}

/// What ranks a node's moves.
#[derive(Clone, Copy)]
pub(super) struct Advice<'a> {
    pub node: &'a Node,
    pub threats: &'a Threats,
    pub history: &'a History,
    pub strength: &'a Strength,
    /// The quiet move that last cut off a sibling.
    pub killer: Option<Move>,
}

pub(super) struct Picker {
    stage: Stage,
    hash_move: Option<Move>,
    skips_quiets: bool,
    moves: MoveList,
    queue: Queue,
    losing_captures: Queue,
}

impl Picker {
    /// `hash_move` must be legal.
    #[inline]
    pub(super) fn new(hash_move: Option<Move>) -> Self {
        Self {
            stage: Stage::HashMove,
            hash_move,
            skips_quiets: false,
            moves: MoveList::new(),
            queue: Queue::default(),
            losing_captures: Queue::default(),
        }
    }

    pub(super) const fn skip_quiets(&mut self) {
        self.skips_quiets = true;
    }

    pub(super) fn next(&mut self, advice: Advice<'_>) -> Option<Move> {
        let Advice { node, history, .. } = advice;
        if self.stage == Stage::HashMove {
            self.stage = Stage::Generate;
            if self.hash_move.is_some() {
                return self.hash_move;
            }
        }
        if self.stage == Stage::Generate {
            self.stage = Stage::SoundCaptures;
            self.moves = node.position.legal_moves();
            advice.strength.narrow(node, &mut self.moves);
            self.queue.fill(&self.moves, |m| (!is_quiet(m)).then(|| rank_noisy(node, history, m)));
        }
        if self.stage == Stage::SoundCaptures {
            while let Some((index, rank)) = self.pop() {
                let m = self.moves[index];
                let risk = history.noisy(node, m) / HISTORY_PER_CENTIPAWN_RISKED;
                if !is_underpromotion(m) && exchange::wins_at_least(&node.position, m, -risk) {
                    return Some(m);
                }
                self.losing_captures.push(index, rank);
            }
            self.stage = Stage::Quiets;
            if !self.skips_quiets {
                self.queue.fill(&self.moves, |m| is_quiet(m).then(|| rank_quiet(advice, m)));
            }
        }
        if self.stage == Stage::Quiets {
            if !self.skips_quiets
                && let Some((index, _)) = self.pop()
            {
                return Some(self.moves[index]);
            }
            self.stage = Stage::LosingCaptures;
        }
        self.losing_captures.pop().map(|(index, _)| self.moves[index])
    }

    /// The best of the queue, other than the hash move, which has had its turn.
    fn pop(&mut self) -> Option<(usize, i32)> {
        std::iter::from_fn(|| self.queue.pop()).find(|&(index, _)| Some(self.moves[index]) != self.hash_move)
    }
}

/// The moves for the quiescence search: captures and promotions to a queen, or every answer to a check.
pub(super) fn queue_tactics(queue: &mut Queue, node: &Node, moves: &[Move], history: &History, hash: Option<MoveId>) {
    queue.fill(moves, |m| {
        let tactical = !is_quiet(m) && !is_underpromotion(m);
        (tactical || node.in_check).then(|| {
            let rank = if tactical { rank_noisy(node, history, m) } else { -KILLER_BONUS + i32::from(m.role()) };
            rank + HASH_MOVE_BONUS * i32::from(Some(MoveId::of(m)) == hash)
        })
    });
}

fn is_underpromotion(m: Move) -> bool {
    m.promotion().is_some_and(|role| role != Role::Queen)
}

fn rank_noisy(node: &Node, history: &History, m: Move) -> i32 {
    PER_CENTIPAWN_CAPTURED * exchange::gain(m) + history.noisy(node, m) / 2 - i32::from(m.role())
}

#[inline]
fn rank_quiet(Advice { node, threats, history, killer, .. }: Advice<'_>, m: Move) -> i32 {
    let danger = threats.by_cheaper[m.role()];
    let escapes = i32::from(m.from().is_some_and(|from| danger.contains(from))) - i32::from(danger.contains(m.to()));
    history.quiet(QuietEntries::of(node, threats, m))
        + ESCAPE_BONUS[m.role()] * escapes
        + CHECK_BONUS * i32::from(threats.checks(m))
        + KILLER_BONUS * i32::from(Some(m) == killer)
}

/// Indices into a list of moves, each with its rank in the bits above. Selecting beats sorting, as few are ever taken.
#[derive(Default)]
pub(super) struct Queue(ArrayVec<i32, MAX_MOVES>);

impl Queue {
    #[inline]
    fn fill(&mut self, moves: &[Move], rank: impl Fn(Move) -> Option<i32>) {
        for (index, &m) in moves.iter().enumerate() {
            if let Some(rank) = rank(m) {
                self.push(index, rank);
            }
        }
    }

    fn push(&mut self, index: usize, rank: i32) {
        self.0.push(rank << INDEX_BITS | index as i32);
    }

    /// The index with the highest rank, and that rank.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<(usize, i32)> {
        let placed = self.0.iter().enumerate().map(|(place, &entry)| i64::from(entry) << INDEX_BITS | place as i64);
        let best = self.0.swap_remove(placed.max()? as usize & INDEX_MASK);
        Some((best as usize & INDEX_MASK, best >> INDEX_BITS))
    }
}
