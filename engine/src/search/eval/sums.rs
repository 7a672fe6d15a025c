//! The network's sums along the line being searched. They are brought up to date only when a node is evaluated.

use arrayvec::ArrayVec;
use fearless_simd::Level;
use shakmaty::{Board, ByColor, Color, Position};

use crate::{
    network::{BIAS, Network, Row, View},
    search::{
        change::{Besides, Change, Placed},
        node::Node,
    },
};

/// The way from the ply before.
#[derive(Clone, Copy)]
struct Step {
    /// None for a pass, and at the root.
    change: Option<Change>,
    views: ByColor<View>,
    is_current: ByColor<bool>,
}

/// An entry for each ply reached so far.
#[derive(Default)]
pub(super) struct Sums {
    steps: Vec<Step>,
    rows: Vec<ByColor<Row>>,
}

impl Sums {
    #[inline]
    pub(super) fn enter(&mut self, node: &Node, change: Option<Change>) {
        let views = ByColor::new_with(|side| View::of(node.position.board(), side));
        let step = Step { change, views, is_current: ByColor::default() };
        match self.steps.get_mut(node.ply) {
            Some(old) => *old = step,
            None => self.lengthen(step),
        }
    }

    #[cold]
    fn lengthen(&mut self, step: Step) {
        self.steps.push(step);
        self.rows.push(ByColor::new_with(|_| Row::ZERO));
    }

    pub(super) fn at(&mut self, node: &Node, network: &Network, level: Level) -> &ByColor<Row> {
        for side in Color::ALL {
            let view = self.steps[node.ply].views[side];
            let mut same_view = (0..=node.ply).rev().take_while(|&ply| self.steps[ply].views[side] == view);
            if let Some(current) = same_view.find(|&ply| self.steps[ply].is_current[side]) {
                for ply in current + 1..=node.ply {
                    self.update(ply, side, network, level);
                }
            } else {
                rebuild(&mut self.rows[node.ply][side], node.position.board(), view, network, level);
                self.steps[node.ply].is_current[side] = true;
            }
        }
        &self.rows[node.ply]
    }

    fn update(&mut self, ply: usize, side: Color, network: &Network, level: Level) {
        let step = &mut self.steps[ply];
        step.is_current[side] = true;
        let [before, after] = self.rows.get_disjoint_mut([ply - 1, ply]).expect("the line reaches this ply");
        let (before, after) = (&before[side], &mut after[side]);
        let Some(Change { lifted, placed, besides }) = step.change else {
            return after.clone_from(before);
        };
        let row = |(piece, square): Placed| &network.features[usize::from(step.views[side].feature(piece, square))];
        match besides {
            Besides::Nothing => after.set_to_update(level, before, [row(placed)], [row(lifted)]),
            Besides::Captured(victim) => after.set_to_update(level, before, [row(placed)], [row(lifted), row(victim)]),
            Besides::CastledRook { lifted: rook_lifted, placed: rook_placed } => {
                after.set_to_update(level, before, [row(placed), row(rook_placed)], [row(lifted), row(rook_lifted)]);
            }
        }
    }
}

fn rebuild(sum: &mut Row, board: &Board, view: View, network: &Network, level: Level) {
    let pieces = board.iter().map(|(square, piece)| view.feature(piece, square));
    let features: ArrayVec<u16, 65> = pieces.chain([BIAS]).collect();
    sum.set_to_sum(level, &network.features, &features);
}
