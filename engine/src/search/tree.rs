//! The recursion: a fail-soft principal variation search that ends in a search of captures.

use shakmaty::{Move, MoveList, Position, Role};

use super::{
    Interrupted, MAX_PLY, Meter, Root, Score, Strength, Table,
    draws::Draws,
    eval, exchange,
    node::Node,
    ordering::{Ordering, Picker, is_quiet},
    pruning,
    table::{Bound, Entry, MoveId},
};

/// From this depth, a node that has no hash move to start with is searched a ply shallower.
const UNGUIDED_MIN_DEPTH: i32 = 4;

/// This many plies past the horizon only recaptures are searched, and only one move of a position unless it is mated.
/// Otherwise a board full of queens would never come to rest.
const FREE_CAPTURE_PLIES: i32 = 6;

pub(super) struct Tree<'a> {
    table: &'a mut Table,
    meter: Meter<'a>,
    strength: Strength,
    node_limit: u64,
    draws: Draws,
    ordering: Ordering,
}

impl<'a> Tree<'a> {
    pub(super) fn new(root: Root<'_>, strength: Strength, table: &'a mut Table, meter: Meter<'a>) -> Self {
        Self { table, meter, strength, node_limit: u64::MAX, draws: Draws::new(root), ordering: Ordering::new() }
    }

    pub(super) const fn meter(&self) -> &Meter<'a> {
        &self.meter
    }

    pub(super) const fn enforce_node_budget(&mut self) {
        self.node_limit = self.strength.nodes;
    }

    pub(super) fn evaluate(&self, node: &Node) -> Score {
        Score::centipawns(eval::evaluate(&node.position) + self.strength.error(node))
    }

    /// Those of `moves` that this player thinks of, the most promising first.
    pub(super) fn pick(&self, node: &Node, mut moves: MoveList, hash_move: Option<MoveId>) -> Picker {
        self.strength.narrow(node, &mut moves);
        self.ordering.rank(node, moves, hash_move)
    }

    /// The plies by which to shorten the first look at `child`. Checks and evasions keep their depth.
    pub(super) fn reduction(&self, node: &Node, child: &Node, depth: i32, moves_tried: i32, on_main_line: bool) -> i32 {
        child
            .last_move
            .filter(|&m| pruning::is_uneventful(node, m) && !node.in_check && !child.in_check)
            .map_or(0, |m| {
                pruning::reduction(depth, moves_tried, self.ordering.history(node.position.turn(), m), on_main_line)
            })
    }

    /// Scores `child` for its parent, whose depth and window these are. With `scout`, it first has to beat alpha in a
    /// null window, starting that many plies shallower.
    pub(super) fn search_child(
        &mut self,
        child: &Node,
        depth: i32,
        alpha: Score,
        beta: Score,
        scout: Option<i32>,
    ) -> Result<Score, Interrupted> {
        let check_extension = i32::from(child.in_check);
        let depth = depth - 1 + check_extension;
        if let Some(reduction) = scout {
            let mut score = -self.search(child, depth - reduction, -alpha - 1, -alpha)?;
            if score > alpha && reduction > 0 {
                score = -self.search(child, depth, -alpha - 1, -alpha)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.search(child, depth, -beta, -alpha)?)
    }

    fn search(&mut self, node: &Node, depth: i32, alpha: Score, beta: Score) -> Result<Score, Interrupted> {
        debug_assert!(alpha < beta && node.ply > 0);
        if depth <= 0 {
            return self.quiesce(node, 0, alpha, beta);
        }
        if let Some(score) = self.enter(node)? {
            return Ok(score);
        }
        let on_main_line = beta > alpha + 1;

        // Mate-distance pruning: nothing here can beat a mate nearer the root.
        let alpha = alpha.max(-Score::mate_in(node.ply));
        let beta = beta.min(Score::mate_in(node.ply + 1));
        if alpha >= beta {
            return Ok(alpha);
        }

        let key = self.draws.table_key(node);
        let known = self.table.probe(key, node.ply);
        if let Some(entry) = known
            && !on_main_line
            && i32::from(entry.depth) >= depth
            && entry.settles(alpha, beta)
        {
            return Ok(entry.score);
        }

        let moves = node.position.legal_moves();
        if moves.is_empty() {
            return Ok(without_moves(node));
        }

        // Guesses rest on the static evaluation, which says nothing in check or about mates.
        let eval = (!on_main_line && !node.in_check && !beta.is_mate()).then(|| self.evaluate(node));
        if let Some(eval) = eval
            && let Some(score) = self.cut_without_moving(node, depth, eval, beta)?
        {
            return Ok(score);
        }

        let hash_move = known.and_then(|entry| entry.best);
        let depth = depth - i32::from(hash_move.is_none() && depth >= UNGUIDED_MIN_DEPTH);
        let entry = self.search_moves(node, &mut self.pick(node, moves, hash_move), depth, alpha, beta, eval)?;
        self.table.store(key, node.ply, entry);
        Ok(entry.score)
    }

    /// Reverse futility and the null move: a score for a node so good that it needs no move to reach beta.
    fn cut_without_moving(
        &mut self,
        node: &Node,
        depth: i32,
        eval: Score,
        beta: Score,
    ) -> Result<Option<Score>, Interrupted> {
        if pruning::is_safely_above(eval, beta, depth) {
            return Ok(Some(eval));
        }
        if let Some(depth) = pruning::null_move_depth(node, eval, beta, depth)
            && let Some(passed) = node.after_pass()
        {
            let score = -self.search(&passed, depth, -beta, -beta + 1)?;
            if score >= beta {
                // A mate that needs a pass proves nothing.
                return Ok(Some(if score.is_win() { beta } else { score }));
            }
        }
        Ok(None)
    }

    /// Tries each move until one reaches beta. Futile moves are skipped only where there is an `eval`.
    fn search_moves(
        &mut self,
        node: &Node,
        moves: &mut Picker,
        depth: i32,
        mut alpha: Score,
        beta: Score,
        eval: Option<Score>,
    ) -> Result<Entry, Interrupted> {
        let on_main_line = beta > alpha + 1;
        let mut result = Entry { best: None, score: -Score::INFINITE, bound: Bound::AtMost, depth: depth as u8 };
        let mut quiets = MoveList::new();
        for (tried, m) in (0..).zip(moves) {
            let child = node.after(m);
            // Until some move escapes mate none is skipped, so every mate found is real.
            let may_skip = !result.score.is_loss() && !child.in_check;
            if may_skip && eval.is_some_and(|eval| pruning::is_futile(node, m, eval, alpha, depth, quiets.len())) {
                continue;
            }

            let scout = (tried > 0).then(|| self.reduction(node, &child, depth, tried, on_main_line));
            let score = self.search_child(&child, depth, alpha, beta, scout)?;
            result.score = result.score.max(score);
            if score >= beta {
                if is_quiet(m) {
                    self.ordering.learn(node, depth, m, &quiets);
                }
                return Ok(Entry { best: Some(MoveId::of(m)), bound: Bound::AtLeast, ..result });
            }
            if score > alpha {
                alpha = score;
                result = Entry { best: Some(MoveId::of(m)), bound: Bound::Exact, ..result };
            }
            if is_quiet(m) {
                quiets.push(m);
            }
        }
        Ok(result)
    }

    /// Quiescence: plays out captures, promotions and evasions, `overrun` plies past the horizon.
    fn quiesce(&mut self, node: &Node, overrun: i32, mut alpha: Score, beta: Score) -> Result<Score, Interrupted> {
        if let Some(score) = self.enter(node)? {
            return Ok(score);
        }
        let eval = (!node.in_check).then(|| self.evaluate(node));
        let mut best = eval.unwrap_or(-Score::INFINITE);
        // Standing pat presumes a legal move, which is in doubt mainly for a king and pawns.
        if best >= beta && node.has_pieces() {
            return Ok(best);
        }

        let mut moves = node.position.legal_moves();
        if moves.is_empty() {
            return Ok(without_moves(node));
        }
        if !node.in_check {
            let last_target = node.last_move.map(Move::to);
            moves.retain(|m| {
                m.promotion().map_or(m.is_capture(), |role| role == Role::Queen)
                    && (overrun < FREE_CAPTURE_PLIES || last_target == Some(m.to()))
            });
        }

        for m in self.pick(node, moves, None) {
            if best >= beta {
                break;
            }
            alpha = alpha.max(best);
            if let Some(eval) = eval {
                let ceiling = pruning::capture_ceiling(eval, m);
                if ceiling <= alpha {
                    best = best.max(ceiling);
                    continue;
                }
                if !exchange::wins_at_least(&node.position, m, 0) {
                    break;
                }
            }
            best = best.max(-self.quiesce(&node.after(m), overrun + 1, -beta, -alpha)?);
            if overrun >= FREE_CAPTURE_PLIES && !best.is_loss() {
                break;
            }
        }
        Ok(best)
    }

    /// Counts `node`, and gives its score if the line ends there.
    fn enter(&mut self, node: &Node) -> Result<Option<Score>, Interrupted> {
        if self.meter.nodes() >= self.node_limit {
            return Err(Interrupted);
        }
        self.meter.count_node()?;
        if self.draws.enter(node) {
            return Ok(Some(Score::DRAW));
        }
        Ok((node.ply == MAX_PLY).then(|| self.evaluate(node)))
    }
}

/// Mate or stalemate.
fn without_moves(node: &Node) -> Score {
    if node.in_check { -Score::mate_in(node.ply) } else { Score::DRAW }
}
