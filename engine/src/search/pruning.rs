//! The guesses that let the search skip a branch, or look at it less deeply. Margins are in centipawns.

use shakmaty::{Move, Position, Rank, Role};

use super::{Score, exchange, node::Node, ordering::is_quiet};

const REVERSE_FUTILITY_MAX_DEPTH: i32 = 6;
const REVERSE_FUTILITY_PER_PLY: i32 = 85;

const NULL_MOVE_MIN_DEPTH: i32 = 3;
const NULL_MOVE_REDUCTION: i32 = 3;
const NULL_MOVE_PLIES_PER_EXTRA_REDUCTION: i32 = 4;

const FUTILITY_MAX_DEPTH: i32 = 6;
const FUTILITY_BASE: i32 = 70;
const FUTILITY_PER_PLY: i32 = 95;
/// At depth `d`, this many quiet moves and `d²` more are searched.
const LATE_MOVE_BASE: i32 = 4;
const TOLERATED_LOSS_PER_PLY: i32 = 90;

const REDUCTION_MIN_DEPTH: i32 = 3;
const UNREDUCED_MOVES: i32 = 2;
/// The reduction is about `log₂ depth × log₂ moves` over this.
const REDUCTION_DIVISOR: i32 = 4;
const HISTORY_PER_PLY: i32 = 8_000;

const DELTA_MARGIN: i32 = 180;

/// Whether `m` neither changes the material nor brings a pawn close to promoting.
pub(super) fn is_uneventful(node: &Node, m: Move) -> bool {
    is_quiet(m) && (m.role() != Role::Pawn || node.position.turn().relative_rank(m.to().rank()) < Rank::Sixth)
}

/// Reverse futility: near the leaves, a position this far above beta is taken to stay there.
pub(super) fn is_safely_above(eval: Score, beta: Score, depth: i32) -> bool {
    depth <= REVERSE_FUTILITY_MAX_DEPTH && eval - REVERSE_FUTILITY_PER_PLY * depth >= beta
}

/// The depth at which to try a null move. Not twice running, nor with pawns alone, where zugzwang is common.
pub(super) fn null_move_depth(node: &Node, eval: Score, beta: Score, depth: i32) -> Option<i32> {
    (depth >= NULL_MOVE_MIN_DEPTH && eval >= beta && node.last_move.is_some() && node.has_pieces())
        .then(|| depth - 1 - NULL_MOVE_REDUCTION - depth / NULL_MOVE_PLIES_PER_EXTRA_REDUCTION)
}

/// Futility, late-move and exchange pruning: whether `m`, which gives no check, is too unlikely to reach alpha.
pub(super) fn is_futile(node: &Node, m: Move, eval: Score, alpha: Score, depth: i32, quiets_tried: usize) -> bool {
    if depth > FUTILITY_MAX_DEPTH {
        return false;
    }
    let too_late = quiets_tried as i32 >= LATE_MOVE_BASE + depth * depth;
    let too_far_behind = eval + FUTILITY_BASE + FUTILITY_PER_PLY * depth <= alpha;
    (is_uneventful(node, m) && (too_late || too_far_behind))
        || !exchange::wins_at_least(&node.position, m, -TOLERATED_LOSS_PER_PLY * depth)
}

/// Late-move reduction: the plies to take from a quiet move, after `moves_tried` others.
pub(super) fn reduction(depth: i32, moves_tried: i32, history: i32, on_main_line: bool) -> i32 {
    if depth < REDUCTION_MIN_DEPTH || moves_tried < UNREDUCED_MOVES {
        return 0;
    }
    let lateness = (depth.ilog2() * moves_tried.ilog2()) as i32 / REDUCTION_DIVISOR;
    (lateness + i32::from(!on_main_line) - history / HISTORY_PER_PLY).clamp(0, depth - 2)
}

/// Delta pruning: the most that a capture can plausibly make of `eval`.
pub(super) fn capture_ceiling(eval: Score, m: Move) -> Score {
    eval + exchange::gain(m) + DELTA_MARGIN
}
