use enterprise_engine::network::{BIAS, CENTIPAWNS, Network, View};

use crate::record::Record;

const MAX_PIECES: usize = 32;

/// A record in the form that a training step reads fastest.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// The pieces' features in the default view.
    pieces: [u16; MAX_PIECES],
    count: u8,
    /// Of the side to move, then of the other side.
    views: [View; 2],
    pub score: i16,
}

impl Sample {
    pub(super) fn of(record: &Record) -> Self {
        let mut pieces = [0; MAX_PIECES];
        for (feature, (square, piece)) in pieces.iter_mut().zip(record.board.iter()) {
            *feature = View::default().feature(piece, square);
        }
        let views = [record.turn, !record.turn].map(|side| View::of(&record.board, side));
        Self { pieces, count: record.board.occupied().count() as u8, views, score: record.score }
    }

    pub(super) fn phase(&self) -> usize {
        Network::phase(self.count.into())
    }

    /// The features that one side sees, written to `buffer`. Side 0 is to move.
    #[inline(always)]
    pub(super) fn features<'a>(&self, side: usize, buffer: &'a mut Features) -> &'a [u16] {
        buffer.0[1..].copy_from_slice(&self.pieces.map(|feature| self.views[side].turn(feature)));
        &buffer.0[..=usize::from(self.count)]
    }

    /// The label as an expected result, between 0 and 1.
    pub(super) fn target(&self) -> f32 {
        sigmoid(f32::from(self.score) / CENTIPAWNS as f32)
    }
}

/// Room for the bias and a board's pieces.
pub(super) struct Features([u16; MAX_PIECES + 1]);

impl Features {
    pub(super) const fn new() -> Self {
        Self([BIAS; MAX_PIECES + 1])
    }
}

pub(super) fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}
