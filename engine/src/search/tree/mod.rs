//! The recursion: a fail-soft principal variation search.
//!
//! This file has what happens at a node before and after its moves, `moves` searches them, and `quiescence` plays out
//! the captures at the end of a line. `MAIN` is true on the main line, where the window is open.

mod moves;
mod quiescence;

use std::sync::atomic::{AtomicU64, Ordering};

use shakmaty::{Move, Position};

use super::{
    Interrupted, MAX_PLY, Meter, Root, Score, Strength,
    change::Change,
    correction::Corrections,
    draws::Draws,
    eval::Evaluator,
    history::{self, History, QuietEntries, is_quiet},
    node::Node,
    pruning,
    score::Window,
    table::{Bound, Entry, MoveId, Table},
};

/// From this depth, a node that should have a hash move and has none is searched a ply shallower.
const UNGUIDED_MIN_DEPTH: i32 = 4;
/// From this depth a null move's result is checked by a search without one, in case of zugzwang.
const VERIFICATION_MIN_DEPTH: i32 = 12;
/// A reduction of this many plies is eased by one if the move turns out to have improved the position.
const HINDSIGHT_MIN_REDUCTION: i32 = 3;
/// A quiet move earns this much history for each centipawn by which it raises the evaluation.
const HISTORY_PER_CENTIPAWN: i32 = 16;
const MAX_HISTORY_FOR_EVALUATION: i32 = 1_000;
/// The evaluation would fade to a draw after this many plies without progress.
const FADING_PLIES: i32 = 200;
/// A thread adds its nodes to the common count this many at a time.
const TALLY_INTERVAL: u64 = 1_024;

/// What one thread learns, and keeps for its next search.
pub(super) struct Experience {
    history: History,
    corrections: Corrections,
}

impl Experience {
    pub(super) fn new() -> Self {
        Self { history: History::new(), corrections: Corrections::new() }
    }
}

/// What all threads of a search share.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub table: &'a Table,
    pub nodes: &'a AtomicU64,
    pub strength: Strength,
}

/// What is known about a node before its moves are searched.
#[derive(Clone, Copy)]
pub(super) struct Visit<'a> {
    pub node: &'a Node,
    pub depth: i32,
    pub window: Window,
    /// Whether the parent expects some move here to reach beta.
    pub expects_cut: bool,
    pub known: Option<Entry>,
    /// Whether the position is on the main line, or has been.
    pub was_main: bool,
    /// The corrected evaluation, unless in check.
    pub eval: Option<Score>,
    /// Whether the evaluation is higher than at this side's last turn.
    pub improving: bool,
}

/// What a ply of the line being searched tells the plies next to it.
#[derive(Clone, Default)]
struct Frame {
    eval: Option<Score>,
    /// The history entries of the move being searched, if it is quiet.
    quiet: Option<QuietEntries>,
    /// The plies by which that move is reduced.
    reduction: i32,
    killer: Option<Move>,
    /// How often this ply has cut off since its grandparent began.
    cut_offs: u32,
    /// The best line from here.
    line: Vec<Move>,
}

pub(super) struct Tree<'a> {
    shared: Shared<'a>,
    history: &'a mut History,
    corrections: &'a mut Corrections,
    evaluator: Evaluator,
    draws: Draws,
    frames: Vec<Frame>,
    pub meter: Meter<'a>,
    node_limit: u64,
    /// The depth of the present iteration.
    pub root_depth: i32,
    /// The furthest ply that the main line has reached.
    pub reach: usize,
    /// No null move is tried before this ply.
    first_passing_ply: usize,
}

impl<'a> Tree<'a> {
    pub(super) fn new(root: Root<'_>, shared: Shared<'a>, experience: &'a mut Experience, meter: Meter<'a>) -> Self {
        Self {
            shared,
            history: &mut experience.history,
            corrections: &mut experience.corrections,
            evaluator: Evaluator::new(),
            draws: Draws::new(root),
            frames: vec![Frame::default(); MAX_PLY + 3],
            meter,
            node_limit: u64::MAX,
            root_depth: 0,
            reach: 0,
            first_passing_ply: 0,
        }
    }

    /// Starts the line at `root`, and gives its evaluation.
    pub(super) fn plant(&mut self, root: &Node) -> Score {
        self.evaluator.enter(root, None);
        let raw = self.evaluator.evaluate(root);
        let eval = self.correct(root, raw);
        self.frames[0].eval = (!root.in_check).then_some(eval);
        eval
    }

    pub(super) const fn enforce_node_budget(&mut self) {
        self.node_limit = self.shared.strength.nodes;
    }

    /// The nodes of all threads.
    pub(super) fn total_nodes(&self) -> u64 {
        self.shared.nodes.load(Ordering::Relaxed) + self.meter.nodes() % TALLY_INTERVAL
    }

    pub(super) fn table_fullness(&self) -> usize {
        self.shared.table.fullness()
    }

    /// The best line from the node at `ply` that was last searched on the main line.
    pub(super) fn line(&self, ply: usize) -> &[Move] {
        &self.frames[ply].line
    }

    /// Extends the line by `m`.
    #[inline]
    pub(super) fn descend(&mut self, node: &Node, m: Move, quiet: Option<QuietEntries>) -> Node {
        let change = Change::of(m, node.position.turn());
        let child = node.after(m, change, |key| self.shared.table.prefetch(key));
        self.evaluator.enter(&child, Some(change));
        self.frames[node.ply].quiet = quiet;
        child
    }

    pub(super) fn search<const MAIN: bool>(
        &mut self,
        node: &Node,
        depth: i32,
        window: Window,
        expects_cut: bool,
    ) -> Result<Score, Interrupted> {
        debug_assert!(window.alpha < window.beta && node.ply > 0);
        if depth <= 0 {
            return self.quiesce::<MAIN>(node, 0, window);
        }
        if let Some(score) = self.enter::<MAIN>(node)? {
            return Ok(score);
        }

        // Mate-distance pruning: nothing here can beat a mate nearer the root.
        let window = Window {
            alpha: window.alpha.max(-Score::mate_in(node.ply)),
            beta: window.beta.min(Score::mate_in(node.ply + 1)),
        };
        if window.alpha >= window.beta {
            return Ok(window.alpha);
        }

        let key = self.draws.table_key(node);
        let known = self.shared.table.probe(key, node.ply);
        if !MAIN && let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth && entry.settles(window)) {
            return Ok(entry.score);
        }

        let was_main = MAIN || known.is_some_and(|entry| entry.was_main);
        let raw_eval = self.raw_eval(node, key, known, was_main);
        let eval = raw_eval.map(|raw| self.correct(node, raw));
        let mut visit = Visit { node, depth, window, expects_cut, known, was_main, eval, improving: false };
        self.look_back(&mut visit);

        if !MAIN && let Some(score) = self.cut_without_moving(&visit)? {
            return Ok(score);
        }

        // Internal iterative reduction.
        let unguided = known.is_none_or(|entry| entry.best.is_none());
        visit.depth -= i32::from((MAIN || expects_cut) && unguided && visit.depth >= UNGUIDED_MIN_DEPTH);

        let (score, best) = self.search_moves::<MAIN>(&visit, None)?;
        let bound = Bound::of(score, window);
        self.learn_from_result(&visit, score, bound, best);
        let (best, depth, eval) = (best.map(MoveId::of), visit.depth.min(MAX_PLY as i32) as u8, raw_eval.unwrap_or(0));
        self.shared.table.store(key, node.ply, Entry { best, score, bound, depth, eval, was_main });
        Ok(score)
    }

    /// Counts `node`, and gives its score if the line ends there.
    #[inline]
    fn enter<const MAIN: bool>(&mut self, node: &Node) -> Result<Option<Score>, Interrupted> {
        if self.meter.nodes() >= self.node_limit {
            return Err(Interrupted);
        }
        let counted = self.meter.count_node();
        if self.meter.nodes().is_multiple_of(TALLY_INTERVAL) {
            self.shared.nodes.fetch_add(TALLY_INTERVAL, Ordering::Relaxed);
        }
        counted?;
        if MAIN {
            self.frames[node.ply].line.clear();
            self.reach = self.reach.max(node.ply);
        }
        if self.draws.enter(node) {
            return Ok(Some(Score::DRAW));
        }
        Ok((node.ply == MAX_PLY).then(|| Score::centipawns(self.evaluator.evaluate(node).into())))
    }

    /// The uncorrected evaluation, unless in check. A new one goes into the table.
    #[inline]
    fn raw_eval(&mut self, node: &Node, key: u64, known: Option<Entry>, was_main: bool) -> Option<i16> {
        if node.in_check {
            return None;
        }
        Some(known.map_or_else(
            || {
                let eval = self.evaluator.evaluate(node);
                let entry =
                    Entry { best: None, score: Score::DRAW, bound: Bound::Unsearched, depth: 0, eval, was_main };
                self.shared.table.store(key, node.ply, entry);
                eval
            },
            |entry| entry.eval,
        ))
    }

    #[inline]
    fn correct(&self, node: &Node, raw_eval: i16) -> Score {
        let idle_plies = node.position.halfmoves().min(FADING_PLIES as u32 / 2) as i32;
        let faded = i32::from(raw_eval) * (FADING_PLIES - idle_plies) / FADING_PLIES;
        Score::centipawns(self.shared.strength.judge(node, faded) + self.corrections.of(node))
    }

    /// Compares the evaluation with those before it on the line, and readies the frames for this node.
    #[inline]
    fn look_back(&mut self, visit: &mut Visit<'_>) {
        let ply = visit.node.ply;
        self.frames[ply].eval = visit.eval;
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cut_offs = 0;
        let Some(eval) = visit.eval else { return };
        let earlier = [2, 4].into_iter().find_map(|back| self.frames[ply.checked_sub(back)?].eval);
        visit.improving = earlier.is_none_or(|earlier| eval > earlier);

        let parent = &self.frames[ply - 1];
        if let Some(before) = parent.eval {
            let their_gain = (-eval).above(before);
            visit.depth += i32::from(parent.reduction >= HINDSIGHT_MIN_REDUCTION && their_gain > 0);
            if let Some(entries) = parent.quiet {
                let bonus = HISTORY_PER_CENTIPAWN * their_gain;
                self.history
                    .reward_squares(entries, bonus.clamp(-MAX_HISTORY_FOR_EVALUATION, MAX_HISTORY_FOR_EVALUATION));
            }
        }
    }

    /// Razoring, reverse futility and the null move: a score for a node so clear that it needs no search of its moves.
    #[inline]
    fn cut_without_moving(&mut self, visit: &Visit<'_>) -> Result<Option<Score>, Interrupted> {
        let Visit { node, window, .. } = *visit;
        // These guesses rest on the evaluation, which says nothing in check or about mates.
        let Some(estimate) = visit.eval.map(|eval| estimate(eval, visit.known)).filter(|_| !window.beta.is_mate())
        else {
            return Ok(None);
        };
        if pruning::is_hopeless(visit, estimate) {
            let score = self.quiesce::<false>(node, 0, window)?;
            if score <= window.alpha {
                return Ok(Some(score));
            }
        }
        if pruning::is_safely_above(visit, estimate) {
            return Ok(Some(estimate.towards(window.beta)));
        }
        match pruning::null_move_depth(visit, estimate) {
            Some(depth) if node.ply >= self.first_passing_ply => self.try_passing(visit, depth),
            _ => Ok(None),
        }
    }

    /// A score of at least beta, if the side to move would have one even without moving.
    #[inline(never)]
    fn try_passing(&mut self, visit: &Visit<'_>, depth: i32) -> Result<Option<Score>, Interrupted> {
        let Visit { node, window, .. } = *visit;
        let Some(passed) = node.after_pass() else { return Ok(None) };
        self.evaluator.enter(&passed, None);
        self.frames[node.ply].quiet = None;
        let score = -self.search::<false>(&passed, depth, -window, false)?;
        if score < window.beta {
            return Ok(None);
        }
        if visit.depth >= VERIFICATION_MIN_DEPTH && self.first_passing_ply == 0 {
            self.first_passing_ply = node.ply + 1 + depth.max(0) as usize;
            let verified = self.search::<false>(node, depth, window, false);
            self.first_passing_ply = 0;
            if verified? < window.beta {
                return Ok(None);
            }
        }
        // A mate that needs a pass proves nothing.
        Ok(Some(if score.is_win() { window.beta } else { score }))
    }

    /// Credits the move that led to a node without a good answer, and notes how far off the evaluation was.
    #[inline]
    fn learn_from_result(&mut self, visit: &Visit<'_>, score: Score, bound: Bound, best: Option<Move>) {
        let Visit { node, depth, .. } = *visit;
        if bound == Bound::AtMost
            && let Some(entries) = self.frames[node.ply - 1].quiet
        {
            self.history.reward_quiet(entries, history::bonus(depth) / if visit.expects_cut { 1 } else { 3 });
        }
        if let Some(eval) = visit.eval
            && best.is_none_or(is_quiet)
            && !score.is_mate()
            && bound.improves(score, eval)
        {
            self.corrections.learn(node, depth, score.above(eval));
        }
    }

    /// Makes `m`, and the line after it, the best line from `ply`.
    fn extend_line(&mut self, ply: usize, m: Move) {
        let [here, next] = self.frames.get_disjoint_mut([ply, ply + 1]).expect("there is a frame to spare");
        here.line.clear();
        here.line.push(m);
        here.line.extend_from_slice(&next.line);
    }
}

/// The evaluation, or an earlier search's score where that says more.
fn estimate(eval: Score, known: Option<Entry>) -> Score {
    known
        .filter(|entry| !entry.score.is_mate() && entry.bound.improves(entry.score, eval))
        .map_or(eval, |entry| entry.score)
}

/// Mate or stalemate.
fn without_moves(node: &Node) -> Score {
    if node.in_check { -Score::mate_in(node.ply) } else { Score::DRAW }
}
