//! The loop over a node's moves.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use shakmaty::Move;

use super::{Tree, Visit, without_moves};
use crate::search::{
    Interrupted, Score,
    history::{self, QuietEntries, is_quiet},
    node::Node,
    picker::{Advice, Picker},
    pruning::{self, Candidate, Signs, Verdict},
    score::Window,
    table::Bound,
    threats::Threats,
};

const SINGULAR_MIN_DEPTH: i32 = 6;
/// The table's entry may be this much shallower than the node.
const SINGULAR_DEPTH_SLACK: i32 = 3;
/// The other moves must fall short of the hash move by a centipawn for this many plies.
const SINGULAR_PLIES_PER_CENTIPAWN: i32 = 2;
/// Falling short by this much more earns a second ply.
const DOUBLE_EXTENSION_MARGIN: i32 = 8;

/// A reduced move that beats the best so far by this much is searched again a ply deeper than usual.
const DEEPER_MARGIN: i32 = 25;
/// One that beats it by less than this is searched again a ply shallower.
const SHALLOWER_MARGIN: i32 = 4;

/// After this many cut-offs among a node's children, its remaining moves are reduced further.
const MANY_CUT_OFFS: u32 = 3;
/// Failed moves beyond this many go unpunished.
const REMEMBERED_FAILURES: usize = 32;

impl Tree<'_> {
    /// Tries each move but `excluded` until one reaches beta. Gives the best score, and its move if that beat alpha.
    pub(super) fn search_moves<const MAIN: bool>(
        &mut self,
        visit: &Visit<'_>,
        excluded: Option<Move>,
    ) -> Result<(Score, Option<Move>), Interrupted> {
        let mut visit = *visit;
        let node = visit.node;
        let hash_move = excluded.or_else(|| visit.known?.best?.find(&node.position));
        let threats = Threats::of(&node.position);
        let mut picker = Picker::new(hash_move);
        let mut failures = ArrayVec::<Move, REMEMBERED_FAILURES>::new();
        let (mut best_score, mut best, mut number) = (-Score::INFINITE, None, 0);

        while let Some(m) = picker.next(self.advice(node, &threats)) {
            if Some(m) == excluded {
                continue;
            }
            number += 1;
            let quiet = is_quiet(m).then(|| QuietEntries::of(node, &threats, m));
            let history = quiet.map_or_else(|| self.history.noisy(node, m), |entries| self.history.quiet(entries));
            let candidate = Candidate { m, number, history };

            // Until some move escapes mate none is skipped, so every mate found is real.
            if !best_score.is_loss() && node.has_pieces() {
                match pruning::judge(&visit, threats.checks(m), candidate) {
                    Verdict::Search => {}
                    Verdict::Skip => continue,
                    Verdict::SkipQuiets => {
                        picker.skip_quiets();
                        continue;
                    }
                }
            }

            let mut depth = visit.depth - 1;
            if Some(m) == hash_move {
                match self.test_singularity::<MAIN>(&visit, m)? {
                    ControlFlow::Continue(extension) => depth += extension,
                    ControlFlow::Break(score) => return Ok((score, None)),
                }
            }

            let child = self.descend(node, m, quiet);
            let score = if number == 1 {
                -self.search::<MAIN>(&child, depth, -visit.window, !MAIN && !visit.expects_cut)?
            } else {
                let signs = Signs {
                    on_main_line: MAIN,
                    gives_check: child.in_check,
                    hash_move_captures: hash_move.is_some_and(Move::is_capture),
                    siblings_failed: self.frames[child.ply].cut_offs > MANY_CUT_OFFS,
                };
                let reduction = pruning::reduction(&visit, candidate, signs);
                self.search_later_move::<MAIN>(&child, depth, reduction, visit.window, best_score, visit.expects_cut)?
            };

            best_score = best_score.max(score);
            if score > visit.window.alpha {
                best = Some(m);
                if MAIN {
                    self.extend_line(node.ply, m);
                }
                if score >= visit.window.beta {
                    self.learn_from_cut_off(&visit, &threats, m, &failures);
                    break;
                }
                visit.window.alpha = score;
            } else if !failures.is_full() {
                failures.push(m);
            }
        }
        Ok(match number {
            0 if excluded.is_some() => (visit.window.alpha, None),
            0 => (without_moves(node), None),
            _ => (best_score, best),
        })
    }

    pub(in crate::search) fn advice<'s>(&'s self, node: &'s Node, threats: &'s Threats) -> Advice<'s> {
        let (history, strength) = (&*self.history, &self.shared.strength);
        Advice { node, threats, history, strength, killer: self.frames[node.ply].killer }
    }

    /// Scores a move other than the first, for the parent of `child`, whose window this is. The move has to beat alpha
    /// in a reduced search and then in a full one before the window opens for it.
    #[inline]
    pub(in crate::search) fn search_later_move<const MAIN: bool>(
        &mut self,
        child: &Node,
        mut depth: i32,
        reduction: i32,
        window: Window,
        best_score: Score,
        expects_cut: bool,
    ) -> Result<Score, Interrupted> {
        let scout = -Window::above(window.alpha);
        let reduced = (depth - reduction).max(1).min(depth);
        self.frames[child.ply - 1].reduction = depth - reduced;
        let scouted = self.search::<false>(child, reduced, scout, reduced < depth || !expects_cut);
        self.frames[child.ply - 1].reduction = 0;
        let mut score = -scouted?;
        if score > window.alpha && reduced < depth {
            let lead = score.above(best_score);
            depth += i32::from(lead > DEEPER_MARGIN + depth) - i32::from(lead < SHALLOWER_MARGIN);
            if reduced < depth {
                score = -self.search::<false>(child, depth, scout, !expects_cut)?;
            }
        }
        if MAIN && score > window.alpha {
            score = -self.search::<true>(child, depth, -window, false)?;
        }
        Ok(score)
    }

    /// Singular extension: searches the other moves to see whether the hash move is the only good one. Gives the plies
    /// to add to it, or ends the node if another move reaches beta too.
    #[inline]
    fn test_singularity<const MAIN: bool>(
        &mut self,
        visit: &Visit<'_>,
        hash_move: Move,
    ) -> Result<ControlFlow<Score, i32>, Interrupted> {
        let Visit { node, depth, window, expects_cut, .. } = *visit;
        let Some(entry) = visit.known.filter(|entry| {
            depth >= SINGULAR_MIN_DEPTH
                && i32::from(entry.depth) + SINGULAR_DEPTH_SLACK >= depth
                && matches!(entry.bound, Bound::AtLeast | Bound::Exact)
                && !entry.score.is_mate()
                && (node.ply as i32) < 2 * self.root_depth
        }) else {
            return Ok(ControlFlow::Continue(0));
        };
        let bar = entry.score - depth / SINGULAR_PLIES_PER_CENTIPAWN;
        let others = Visit { depth: (depth - 1) / 2, window: Window::above(bar - 1), ..*visit };
        let (score, _) = self.search_moves::<false>(&others, Some(hash_move))?;
        Ok(if score < bar {
            ControlFlow::Continue(1 + i32::from(!MAIN && score < bar - DOUBLE_EXTENSION_MARGIN))
        } else if !MAIN && score >= window.beta && !score.is_mate() {
            ControlFlow::Break(score)
        } else {
            ControlFlow::Continue(-2 * i32::from(entry.score >= window.beta || expects_cut))
        })
    }

    /// Rewards the move that reached beta, at the cost of those tried before it.
    fn learn_from_cut_off(&mut self, visit: &Visit<'_>, threats: &Threats, best: Move, failures: &[Move]) {
        let (node, bonus) = (visit.node, history::bonus(visit.depth));
        self.frames[node.ply].cut_offs += 1;
        if is_quiet(best) {
            self.frames[node.ply].killer = Some(best);
        }
        for (m, bonus) in failures.iter().map(|&m| (m, -bonus)).chain([(best, bonus)]) {
            if !is_quiet(m) {
                self.history.reward_noisy(node, m, bonus);
            } else if is_quiet(best) {
                self.history.reward_quiet(QuietEntries::of(node, threats, m), bonus);
            }
        }
    }
}
