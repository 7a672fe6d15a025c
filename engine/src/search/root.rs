//! One thread's iterative deepening, and its choice among the root's moves.

use std::cmp::Reverse;

use shakmaty::{Chess, Move};

use super::{
    Interrupted, MAX_DEPTH, Plan, Score,
    history::{QuietEntries, is_quiet},
    node::Node,
    picker::Picker,
    pruning,
    score::Window,
    threats::Threats,
    tree::Tree,
};

/// Shallower scores jump about too much for a narrow window to pay.
const ASPIRATION_MIN_DEPTH: u8 = 4;
const ASPIRATION_MARGIN: i32 = 9;
/// The margin grows by a centipawn for this many of the score.
const ASPIRATION_SCORE_DIVISOR: i32 = 24;
/// Past this margin the window opens fully.
const MAX_ASPIRATION_MARGIN: i32 = 600;
/// Each score above the window takes a ply off the next try, up to this many.
const MAX_ASPIRATION_REDUCTION: i32 = 3;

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

impl Report {
    /// Of a key that is proved to mate in so many moves.
    pub(crate) fn of_mate(key: Move, moves: u8) -> Self {
        let plies = 2 * usize::from(moves) - 1;
        Self { best: key, score: Score::mate_in(plies), depth: plies.try_into().unwrap_or(u8::MAX) }
    }
}

/// A move of the root, and what is expected to follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub report: Report,
    pub sequel: Vec<Move>,
    /// The nodes that the first thread has spent on it.
    pub nodes: u64,
}

/// The state of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// As many as the plan asks for and the position has, the best first. Never empty.
    pub lines: Vec<Line>,
    /// The furthest ply that a main line has reached.
    pub reach: usize,
    /// Of all threads.
    pub nodes: u64,
    /// The share of the first thread's nodes that went to the best move, in percent.
    pub focus: u64,
    /// The share of the hash table that this search has filled, in thousandths.
    pub fullness: usize,
}

impl Findings {
    pub fn report(&self) -> Report {
        self.lines[0].report
    }
}

pub(super) struct Deepening<'a> {
    tree: Tree<'a>,
    root: Node,
    threats: Threats,
    /// One for each move, the best first.
    lines: Vec<Line>,
    /// How many of them need an exact score.
    wanted: usize,
}

impl<'a> Deepening<'a> {
    /// `None` if there is no move to choose.
    pub(super) fn new(root: Root<'_>, plan: &Plan<'_>, mut tree: Tree<'a>) -> Option<Self> {
        let root = Node::root(root.position, root.history.len());
        let (threats, score) = (Threats::of(&root.position), tree.plant(&root));
        let mut picker = Picker::new(None);
        let lines: Vec<Line> = std::iter::from_fn(|| picker.next(tree.advice(&root, &threats)))
            .filter(|m| plan.only.is_empty() || plan.only.contains(m))
            .map(|best| Line { report: Report { best, score, depth: 0 }, sequel: Vec::new(), nodes: 0 })
            .collect();
        let wanted = plan.lines.get().min(lines.len());
        (wanted > 0).then_some(Self { tree, root, threats, lines, wanted })
    }

    /// Deepens until the search is interrupted, can go no deeper, or `is_settled` accepts an iteration's result.
    pub(super) fn run(
        &mut self,
        progress: &mut dyn FnMut(Report),
        is_settled: &mut dyn FnMut(&Findings) -> bool,
    ) -> Findings {
        if self.survey(progress).is_ok() {
            self.tree.enforce_node_budget();
            for depth in 2.. {
                progress(self.lines[0].report);
                let ends = is_settled(&self.findings()) || depth > MAX_DEPTH || self.tree.meter.is_over();
                if ends || self.iterate(depth, progress).is_err() {
                    break;
                }
            }
        }
        progress(self.lines[0].report);
        self.findings()
    }

    fn findings(&self) -> Findings {
        Findings {
            lines: self.lines[..self.wanted].to_vec(),
            reach: self.tree.reach,
            nodes: self.tree.total_nodes(),
            focus: 100 * self.lines[0].nodes / self.tree.meter.nodes().max(1),
            fullness: self.tree.table_fullness(),
        }
    }

    /// The first iteration. It gives every move an exact score, so that even the smallest budget is spent on the most
    /// promising moves.
    fn survey(&mut self, progress: &mut dyn FnMut(Report)) -> Result<(), Interrupted> {
        for index in 0..self.lines.len() {
            let score = self.search_line(index, 1, Window::FULL, None)?;
            self.adopt(index, score, 1);
            let place = self.lines[..index].partition_point(|line| line.report.score >= score);
            self.lines[place..=index].rotate_right(1);
            if place == 0 {
                progress(self.lines[0].report);
            }
        }
        Ok(())
    }

    fn iterate(&mut self, depth: u8, progress: &mut dyn FnMut(Report)) -> Result<(), Interrupted> {
        self.tree.root_depth = depth.into();
        for rank in 0..self.wanted {
            self.aspire(rank, depth, progress)?;
            self.lines[..=rank].sort_by_key(|line| Reverse(line.report.score));
        }
        // The moves that were hardest to refute are the likeliest to become best. Early on, the survey knows more.
        if depth >= ASPIRATION_MIN_DEPTH {
            self.lines[self.wanted..].sort_by_key(|line| Reverse(line.nodes));
        }
        Ok(())
    }

    /// Finds the line for `rank`, in a window around its last score that widens until the new score falls inside it.
    fn aspire(&mut self, rank: usize, depth: u8, progress: &mut dyn FnMut(Report)) -> Result<(), Interrupted> {
        let guess = self.lines[rank].report.score;
        let mut margin = ASPIRATION_MARGIN + guess.above(Score::DRAW).abs() / ASPIRATION_SCORE_DIVISOR;
        let mut window = Window { alpha: guess - margin, beta: guess + margin };
        let mut reduction = 0;
        loop {
            if depth < ASPIRATION_MIN_DEPTH
                || margin > MAX_ASPIRATION_MARGIN
                || window.alpha.is_mate()
                || window.beta.is_mate()
            {
                window = Window::FULL;
            }
            let score = self.compare_lines(rank, depth, reduction, window, progress)?;
            if score <= window.alpha {
                window = Window { alpha: score - margin, beta: window.beta.towards(window.alpha) };
                reduction = 0;
            } else if score >= window.beta {
                window.beta = score + margin;
                reduction = if score.is_mate() { 0 } else { (reduction + 1).min(MAX_ASPIRATION_REDUCTION) };
            } else {
                return Ok(());
            }
            margin += margin / 2;
        }
    }

    /// Searches the lines from `rank` on. One that raises alpha is adopted at once, so an iteration that is cut short
    /// still counts.
    fn compare_lines(
        &mut self,
        rank: usize,
        depth: u8,
        reduction: i32,
        mut window: Window,
        progress: &mut dyn FnMut(Report),
    ) -> Result<Score, Interrupted> {
        let mut best = None;
        for index in rank..self.lines.len() {
            let score = self.search_line(index, (i32::from(depth) - reduction).max(1), window, best)?;
            best = best.max(Some(score));
            if score > window.alpha {
                self.adopt(index, score, depth);
                self.lines[rank..=index].rotate_right(1);
                progress(self.lines[0].report);
                if score >= window.beta {
                    break;
                }
                window.alpha = score;
            }
        }
        Ok(best.expect("there is a line for each rank"))
    }

    /// `best` is the score to beat, unless this is the first move.
    fn search_line(
        &mut self,
        index: usize,
        depth: i32,
        window: Window,
        best: Option<Score>,
    ) -> Result<Score, Interrupted> {
        let m = self.lines[index].report.best;
        let nodes_before = self.tree.meter.nodes();
        let child =
            self.tree.descend(&self.root, m, is_quiet(m).then(|| QuietEntries::of(&self.root, &self.threats, m)));
        let score = match best {
            None => -self.tree.search::<true>(&child, depth - 1, -window, false)?,
            Some(best) => {
                let uneventful = is_quiet(m) && !child.in_check;
                let reduction = pruning::root_reduction(depth, index as i32 + 1) - i32::from(!uneventful);
                self.tree.search_later_move::<true>(&child, depth - 1, reduction, window, best, false)?
            }
        };
        self.lines[index].nodes += self.tree.meter.nodes() - nodes_before;
        Ok(score)
    }

    /// Records the result of the line that has just been searched.
    fn adopt(&mut self, index: usize, score: Score, depth: u8) {
        let line = &mut self.lines[index];
        line.report = Report { score, depth, ..line.report };
        self.tree.line(1).clone_into(&mut line.sequel);
    }
}
