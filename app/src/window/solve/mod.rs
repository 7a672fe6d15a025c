//! The Solve tab: a mate problem, the solver at work on it, and its solution as a tree.

mod commands;
mod panel;
mod rows;
mod tree;

use std::sync::{Arc, Mutex};

use egui::{Context, Ui};
use enterprise_engine::{
    files::{Posed, Stated},
    game::{Game, fen, position_from_fen},
    mate::{Branch, MAX_MOVES, Problem, Solution, Solver},
    search::Meter,
};
use shakmaty::{Chess, Color};

pub(super) use self::commands::Request;
use self::tree::{Place, Tree};
use super::{
    background::Background,
    diagram::{self, Diagram},
    scene::Scene,
    scroll::Scroll,
    sight::Stepping,
};

/// Paul Morphy's mate in two, so that there is something to try.
const EXAMPLE: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w";

pub(super) struct Solve {
    /// The text of the FEN field, and why it is refused.
    typed: String,
    fault: Option<String>,
    max_moves: u32,
    attempt: Option<Attempt>,
    tree: Tree,
    chosen: Place,
    /// The choice is to move on as soon as the next moves are known.
    heading: Option<Heading>,
    /// The list is yet to scroll to the chosen row.
    reveal: bool,
    scroll: Scroll,
    flipped: bool,
    /// While a problem is set up in the Play tab: the game that was there before.
    setting_up_over: Option<Arc<Game>>,
}

/// The solver's work on one problem.
struct Attempt {
    /// One search at a time has it, and each gains from what the others proved.
    solver: Arc<Mutex<Solver>>,
    solution: Solution,
    solving: Option<Background<Solution>>,
    branching: Option<(Place, Background<Vec<Branch>>)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    NextMove,
    Mate,
}

impl Solve {
    pub(super) fn new() -> Self {
        Self::of(position_from_fen(EXAMPLE).expect("the example is a position"), 4)
    }

    fn of(position: Chess, max_moves: u32) -> Self {
        Self {
            typed: fen(&position).to_string(),
            fault: None,
            max_moves,
            attempt: None,
            tree: Tree::new(position),
            chosen: Place::ROOT,
            heading: None,
            reveal: false,
            scroll: Scroll::default(),
            flipped: false,
            setting_up_over: None,
        }
    }

    pub(super) fn pose(&mut self, Posed { position, stated }: Posed) {
        let stated = if let Some(Stated::Mates(moves)) = stated { moves.min(MAX_MOVES.into()).into() } else { 0 };
        *self = Self { flipped: self.flipped, ..Self::of(position, self.max_moves.max(stated)) };
    }

    fn problem(&self) -> &Chess {
        &self.tree.node(Place::ROOT).position
    }

    pub(super) fn position_in_sight(&self) -> &Chess {
        &self.tree.node(self.chosen).position
    }

    pub(super) fn stepping(&self) -> Stepping {
        let forward = !self.tree.node(self.chosen).is_leaf();
        Stepping { back: self.chosen != Place::ROOT, forward, to_last: forward }
    }

    fn start(&mut self, ctx: &Context) {
        self.pose(Posed { position: self.problem().clone(), stated: None });
        let solver = Arc::new(Mutex::new(Solver::on_all_cores()));
        let (shared, position, max_moves) = (Arc::clone(&solver), self.problem().clone(), self.max_moves as u8);
        let solving = Background::start(ctx, move |stop, report| {
            let problem = Problem { all_keys: true, ..Problem::new(&position, max_moves) };
            let mut solver = shared.lock().expect("the solver does not panic");
            report(solver.solve(problem, &Meter::new(stop, None), |so_far| report(so_far.clone())));
        });
        self.attempt = Some(Attempt { solver, solution: Solution::default(), solving: Some(solving), branching: None });
    }

    /// Takes in what the solver has found, and has it work out what follows the chosen move.
    pub(super) fn refresh(&mut self, ctx: &Context) {
        let Some(attempt) = &mut self.attempt else { return };
        if let Some(solution) = attempt.solving.as_mut().and_then(|solving| solving.take_reports().pop()) {
            self.tree.add_new_keys(&solution);
            attempt.solution = solution;
        }
        attempt.solving.take_if(|solving| solving.has_ended());
        if let Some((place, branching)) = &mut attempt.branching
            && let Some(branches) = branching.take_reports().pop()
        {
            self.tree.add(*place, branches);
        }
        while let Some(heading) = self.heading
            && self.tree.node(self.chosen).children.is_some()
        {
            let next = self.tree.children(self.chosen).first().copied();
            next.into_iter().for_each(|next| self.choose(next));
            self.heading = next.and(Some(heading)).filter(|&heading| heading == Heading::Mate);
        }
        self.branch(ctx);
    }

    fn branch(&mut self, ctx: &Context) {
        let (Some(attempt), node) = (&mut self.attempt, self.tree.node(self.chosen)) else { return };
        attempt.branching.take_if(|(place, _)| *place != self.chosen || node.children.is_some());
        let (None, None, Some((_, Branch { moves_left, .. }))) = (&attempt.branching, &node.children, node.origin)
        else {
            return;
        };
        let (solver, position) = (Arc::clone(&attempt.solver), node.position.clone());
        let question = if node.is_defenders_turn() { Solver::defences } else { Solver::attacks };
        let branching = Background::start(ctx, move |stop, report| {
            let mut solver = solver.lock().expect("the solver does not panic");
            question(&mut solver, &position, moves_left, &Meter::new(stop, None)).into_iter().for_each(report);
        });
        attempt.branching = Some((self.chosen, branching));
    }

    fn choose(&mut self, place: Place) {
        if let Some(parent) = self.tree.parent(place) {
            self.tree.set_open(parent, true);
        }
        (self.chosen, self.heading, self.reveal) = (place, None, true);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (board, card, padding) = diagram::beside_a_card(ui.max_rect());
        let node = self.tree.node(self.chosen);
        let last_move = node.origin.map(|(_, branch)| branch.chess_move);
        Diagram { position: &node.position, last_move, bottom: Color::from_white(!self.flipped) }
            .show(ui, scene, board);
        panel::show(ui, scene, self, card, padding);
    }
}
