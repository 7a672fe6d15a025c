//! The end of a line: captures, promotions and evasions are played out until the position can be evaluated.

use shakmaty::{Move, Position};

use super::{Tree, estimate, without_moves};
use crate::search::{
    Interrupted, Score, exchange,
    history::is_quiet,
    node::Node,
    picker::{Queue, queue_tactics},
    pruning,
    score::Window,
    table::{Bound, Entry, MoveId},
};

/// After this many moves of a position, only recaptures are searched.
const FREE_CAPTURES: u32 = 2;

/// This many plies past the horizon only recaptures are searched, and only one move of a position unless it is mated.
/// Otherwise a board full of queens would never come to rest.
const FREE_CAPTURE_PLIES: i32 = 6;

impl Tree<'_> {
    /// Searches `node`, which lies `overrun` plies past the horizon.
    pub(super) fn quiesce<const MAIN: bool>(
        &mut self,
        node: &Node,
        overrun: i32,
        window: Window,
    ) -> Result<Score, Interrupted> {
        if let Some(score) = self.enter::<MAIN>(node)? {
            return Ok(score);
        }
        let key = self.draws.table_key(node);
        let known = self.shared.table.probe(key, node.ply);
        if !MAIN && let Some(entry) = known.filter(|entry| entry.settles(window)) {
            return Ok(entry.score);
        }

        let was_main = known.is_some_and(|entry| entry.was_main);
        let raw_eval = self.raw_eval(node, key, known, was_main);
        let stand_pat = raw_eval.map(|raw| estimate(self.correct(node, raw), known));
        // Standing pat presumes a legal move, which is in doubt mainly for a king and pawns.
        if let Some(score) = stand_pat.filter(|&score| score >= window.beta && node.has_pieces()) {
            return Ok(score);
        }

        let hash_move = known.and_then(|entry| entry.best);
        let (score, best) = self.search_tactics::<MAIN>(node, overrun, window, stand_pat, hash_move)?;
        let bound = if score >= window.beta { Bound::AtLeast } else { Bound::AtMost };
        let entry = Entry { best: best.map(MoveId::of), score, bound, depth: 0, eval: raw_eval.unwrap_or(0), was_main };
        self.shared.table.store(key, node.ply, entry);
        Ok(score)
    }

    #[inline(never)]
    fn search_tactics<const MAIN: bool>(
        &mut self,
        node: &Node,
        overrun: i32,
        mut window: Window,
        stand_pat: Option<Score>,
        hash_move: Option<MoveId>,
    ) -> Result<(Score, Option<Move>), Interrupted> {
        let mut moves = node.position.legal_moves();
        if moves.is_empty() {
            return Ok((without_moves(node), None));
        }
        self.shared.strength.narrow(node, &mut moves);
        let mut queue = Queue::default();
        queue_tactics(&mut queue, node, &moves, self.history, hash_move);

        let (mut best_score, mut best, mut searched) = (stand_pat.unwrap_or(-Score::INFINITE), None, 0);
        while best_score < window.beta
            && let Some((index, _)) = queue.pop()
        {
            let m = moves[index];
            window.alpha = window.alpha.max(best_score);
            if !best_score.is_loss() {
                let recaptures = node.last_move.is_some_and(|last| last.to() == m.to());
                let too_late = searched >= FREE_CAPTURES || overrun >= FREE_CAPTURE_PLIES;
                if is_quiet(m) || (overrun >= FREE_CAPTURE_PLIES && searched > 0) {
                    break;
                }
                if too_late && !recaptures {
                    continue;
                }
                let ceiling = stand_pat.map(pruning::even_capture_ceiling).filter(|&ceiling| ceiling <= window.alpha);
                if !exchange::wins_at_least(&node.position, m, ceiling.is_some().into()) {
                    best_score = best_score.max(ceiling.unwrap_or(best_score));
                    continue;
                }
            }

            searched += 1;
            let child = self.descend(node, m, None);
            let score = -self.quiesce::<MAIN>(&child, overrun + 1, -window)?;
            best_score = best_score.max(score);
            if score > window.alpha {
                best = Some(m);
                if MAIN {
                    self.extend_line(node.ply, m);
                }
            }
        }
        Ok((best_score, best))
    }
}
