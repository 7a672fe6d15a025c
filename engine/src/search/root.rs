//! Iterative deepening, and the choice among the root's moves.

use std::cmp::Reverse;

use shakmaty::{Chess, Move, Position};

use super::{Interrupted, MAX_DEPTH, Meter, Score, Strength, Table, node::Node, tree::Tree};

/// Shallower scores jump about too much for a narrow window to pay.
const ASPIRATION_MIN_DEPTH: u8 = 5;
const ASPIRATION_MARGIN: i32 = 25;
/// Past this margin the window opens fully.
const MAX_ASPIRATION_MARGIN: i32 = 800;

/// A position to search, with what the drawing rules need to know of its game.
#[derive(Clone, Copy, Debug)]
pub struct Root<'a> {
    pub position: &'a Chess,
    /// The earlier positions since the last capture or pawn move, oldest first.
    pub history: &'a [Chess],
    /// The plies left until a move limit draws the game. Mate on the last of them still wins.
    pub plies_to_draw: Option<u32>,
}

/// The best move found so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub best: Move,
    /// For the side to move.
    pub score: Score,
    /// In plies.
    pub depth: u8,
}

/// One search of one position.
pub struct Search<'a> {
    tree: Tree<'a>,
    root: Node,
    /// The best first.
    moves: Vec<Move>,
    report: Report,
}

impl<'a> Search<'a> {
    /// `None` if there is no legal move.
    pub fn new(root: Root<'_>, strength: Strength, table: &'a mut Table, meter: Meter<'a>) -> Option<Self> {
        table.age();
        let tree = Tree::new(root, strength, table, meter);
        let root = Node::root(root.position, root.history.len());
        let moves: Vec<Move> = tree.pick(&root, root.position.legal_moves(), None).collect();
        let report = Report { best: *moves.first()?, score: tree.evaluate(&root), depth: 0 };
        Some(Self { tree, root, moves, report })
    }

    pub const fn meter(&self) -> &Meter<'a> {
        self.tree.meter()
    }

    /// Deepens until the search is interrupted, can go no deeper, has only one move to choose from, or `is_settled`
    /// accepts an iteration's result. `progress` hears of each new best move and each finished iteration, and its last
    /// call carries the report returned.
    pub fn run(&mut self, progress: &mut dyn FnMut(Report), mut is_settled: impl FnMut(Report) -> bool) -> Report {
        let surveyed = self.survey(progress);
        progress(self.report);
        if surveyed.is_ok() && self.moves.len() > 1 {
            self.tree.enforce_node_budget();
            for depth in 2..=MAX_DEPTH {
                if is_settled(self.report) || self.meter().is_over() || self.aspire(depth, progress).is_err() {
                    break;
                }
                progress(self.report);
            }
        }
        self.report
    }

    /// The first iteration. It gives every move an exact score, so that even the smallest budget is spent on the most
    /// promising moves.
    fn survey(&mut self, progress: &mut dyn FnMut(Report)) -> Result<(), Interrupted> {
        let mut scored = Vec::with_capacity(self.moves.len());
        for &m in &self.moves {
            let score = self.tree.search_child(&self.root.after(m), 1, -Score::INFINITE, Score::INFINITE, None)?;
            if scored.is_empty() || score > self.report.score {
                self.report = Report { best: m, score, depth: 1 };
                progress(self.report);
            }
            scored.push((score, m));
        }
        scored.sort_by_key(|&(score, _)| Reverse(score));
        self.moves = scored.into_iter().map(|(_, m)| m).collect();
        Ok(())
    }

    /// One iteration, in a window around the last score that widens until the new score falls inside it.
    fn aspire(&mut self, depth: u8, progress: &mut dyn FnMut(Report)) -> Result<(), Interrupted> {
        let mut guess = self.report.score;
        let mut margin = ASPIRATION_MARGIN;
        loop {
            let narrow = depth >= ASPIRATION_MIN_DEPTH && margin <= MAX_ASPIRATION_MARGIN && !guess.is_mate();
            let (alpha, beta) =
                if narrow { (guess - margin, guess + margin) } else { (-Score::INFINITE, Score::INFINITE) };
            guess = self.compare_moves(depth, alpha, beta, progress)?;
            if alpha < guess && guess < beta {
                return Ok(());
            }
            margin *= 2;
        }
    }

    /// A move that raises alpha is adopted at once, so an iteration that is cut short still counts.
    fn compare_moves(
        &mut self,
        depth: u8,
        mut alpha: Score,
        beta: Score,
        progress: &mut dyn FnMut(Report),
    ) -> Result<Score, Interrupted> {
        let mut best = -Score::INFINITE;
        for index in 0..self.moves.len() {
            let m = self.moves[index];
            let child = self.root.after(m);
            let scout = (index > 0).then(|| self.tree.reduction(&self.root, &child, depth.into(), index as i32, true));
            let score = self.tree.search_child(&child, depth.into(), alpha, beta, scout)?;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.moves[..=index].rotate_right(1);
                self.report = Report { best: m, score, depth };
                progress(self.report);
                if score >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }
}
