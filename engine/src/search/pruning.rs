//! The guesses that let the search skip a branch, or look at it less deeply. Margins are in centipawns.

use std::sync::LazyLock;

use shakmaty::Move;

use super::{Score, exchange, history::is_quiet, tree::Visit};

const RAZORING_MAX_DEPTH: i32 = 4;
const RAZORING_BASE: i32 = 90;
const RAZORING_PER_PLY_SQUARED: i32 = 80;

const REVERSE_FUTILITY_MAX_DEPTH: i32 = 9;
const REVERSE_FUTILITY_PER_PLY: i32 = 44;
const REVERSE_FUTILITY_MIN_MARGIN: i32 = 12;

const NULL_MOVE_MIN_DEPTH: i32 = 3;
const NULL_MOVE_REDUCTION: i32 = 4;
const NULL_MOVE_PLIES_PER_EXTRA_REDUCTION: i32 = 3;
const NULL_MOVE_LEAD_PER_EXTRA_REDUCTION: i32 = 100;
const NULL_MOVE_MAX_EXTRA_FOR_LEAD: i32 = 3;

/// At depth `d`, this many moves and `d²` more are searched, or half as many unless the position is improving.
const LATE_MOVE_BASE: i32 = 3;
const FUTILITY_MAX_DEPTH: i32 = 8;
const FUTILITY_BASE: i32 = 70;
const FUTILITY_PER_PLY: i32 = 50;
const FUTILITY_HISTORY_PER_CENTIPAWN: i32 = 400;
const HISTORY_PRUNING_MAX_DEPTH: i32 = 4;
const HISTORY_PRUNING_PER_PLY: i32 = -3_500;
const QUIET_LOSS_PER_PLY_SQUARED: i32 = 22;
const CAPTURE_LOSS_PER_PLY: i32 = 95;
const CAPTURE_HISTORY_PER_CENTIPAWN: i32 = 64;

/// Reductions are reckoned in fractions of a ply.
const PLY: i32 = 1_024;
/// The reduction is this, plus `ln depth × ln moves` over the divisor.
const REDUCTION_BASE: f64 = 0.8;
const REDUCTION_DIVISOR: f64 = 2.3;
const QUIET_HISTORY_PER_PLY: i32 = 10_000;
const CAPTURE_HISTORY_PER_PLY: i32 = 8_000;

const DELTA_MARGIN: i32 = 70;

/// Razoring: so far below alpha near the leaves, only a capture could help.
pub(super) fn is_hopeless(visit: &Visit<'_>, estimate: Score) -> bool {
    let Visit { depth, window, .. } = *visit;
    depth <= RAZORING_MAX_DEPTH
        && !window.alpha.is_mate()
        && estimate + RAZORING_BASE + RAZORING_PER_PLY_SQUARED * depth * depth < window.alpha
}

/// Reverse futility: near the leaves, a position this far above beta is taken to stay there.
pub(super) fn is_safely_above(visit: &Visit<'_>, estimate: Score) -> bool {
    let margin = REVERSE_FUTILITY_PER_PLY * (visit.depth - i32::from(visit.improving));
    visit.depth <= REVERSE_FUTILITY_MAX_DEPTH
        && !visit.was_main
        && estimate - margin.max(REVERSE_FUTILITY_MIN_MARGIN) >= visit.window.beta
}

/// The depth at which to try a null move. Not twice running, nor with pawns alone, where zugzwang is common.
pub(super) fn null_move_depth(visit: &Visit<'_>, estimate: Score) -> Option<i32> {
    let Visit { node, depth, window, expects_cut, .. } = *visit;
    let lead = estimate.above(window.beta);
    (expects_cut && depth >= NULL_MOVE_MIN_DEPTH && lead >= 0 && node.last_move.is_some() && node.has_pieces()).then(
        || {
            let for_lead = (lead / NULL_MOVE_LEAD_PER_EXTRA_REDUCTION).min(NULL_MOVE_MAX_EXTRA_FOR_LEAD);
            depth - NULL_MOVE_REDUCTION - depth / NULL_MOVE_PLIES_PER_EXTRA_REDUCTION - for_lead
        },
    )
}

/// A move that is about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub m: Move,
    /// 1 for the node's first move.
    pub number: i32,
    pub history: i32,
}

pub(super) enum Verdict {
    Search,
    Skip,
    /// Skip this move and all later quiet ones.
    SkipQuiets,
}

/// Late-move, futility, history and exchange pruning.
#[inline]
pub(super) fn judge(visit: &Visit<'_>, gives_check: bool, Candidate { m, number, history }: Candidate) -> Verdict {
    let Visit { node, depth, window, improving, .. } = *visit;
    let tolerated_loss = if is_quiet(m) {
        if number > (LATE_MOVE_BASE + depth * depth) / (2 - i32::from(improving)) + 1 {
            return Verdict::SkipQuiets;
        }
        let reduced = (depth - lateness(depth, number) / PLY + history / QUIET_HISTORY_PER_PLY).max(0);
        let margin = FUTILITY_BASE + FUTILITY_PER_PLY * reduced + history / FUTILITY_HISTORY_PER_CENTIPAWN;
        let futile = reduced <= FUTILITY_MAX_DEPTH && visit.eval.is_some_and(|eval| eval + margin <= window.alpha);
        if futile && !gives_check {
            return Verdict::SkipQuiets;
        }
        if depth <= HISTORY_PRUNING_MAX_DEPTH && history < HISTORY_PRUNING_PER_PLY * depth {
            return Verdict::Skip;
        }
        QUIET_LOSS_PER_PLY_SQUARED * reduced * reduced
    } else {
        CAPTURE_LOSS_PER_PLY * depth + history / CAPTURE_HISTORY_PER_CENTIPAWN
    };
    if exchange::wins_at_least(&node.position, m, -tolerated_loss) { Verdict::Search } else { Verdict::Skip }
}

/// What a move's place in the tree says about it, beyond its node.
#[derive(Clone, Copy)]
pub(super) struct Signs {
    pub on_main_line: bool,
    pub gives_check: bool,
    pub hash_move_captures: bool,
    /// Whether the moves before it were mostly refuted at once.
    pub siblings_failed: bool,
}

/// Late-move reduction: the plies to take from the first look at a move.
#[inline]
pub(super) fn reduction(visit: &Visit<'_>, Candidate { m, number, history }: Candidate, signs: Signs) -> i32 {
    let by_history =
        if is_quiet(m) { history * PLY / QUIET_HISTORY_PER_PLY } else { PLY + history * PLY / CAPTURE_HISTORY_PER_PLY };
    let plies = i32::from(!signs.on_main_line) - i32::from(visit.was_main) - i32::from(visit.improving)
        + i32::from(signs.hash_move_captures)
        - i32::from(signs.gives_check)
        + i32::from(signs.siblings_failed);
    (lateness(visit.depth, number) - by_history + PLY * plies + 3 * PLY / 2 * i32::from(visit.expects_cut)) / PLY
}

/// The plies to take from the first look at a quiet move of the root.
pub(super) fn root_reduction(depth: i32, number: i32) -> i32 {
    lateness(depth, number) / PLY - 1
}

fn lateness(depth: i32, number: i32) -> i32 {
    static LOGARITHMS: LazyLock<[i32; 64]> = LazyLock::new(|| {
        std::array::from_fn(|n| ((n.max(1) as f64).ln() * (f64::from(PLY) / REDUCTION_DIVISOR).sqrt() * 16.0) as i32)
    });
    let logarithms = &*LOGARITHMS;
    (REDUCTION_BASE * f64::from(PLY)) as i32
        + logarithms[depth.min(63) as usize] * logarithms[number.min(63) as usize] / 256
}

/// Delta pruning: what the position is worth at most, if a capture wins nothing.
pub(super) fn even_capture_ceiling(eval: Score) -> Score {
    eval + DELTA_MARGIN
}
