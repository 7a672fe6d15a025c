//! Entering a position by dragging pieces about, and from the palette.

use enterprise_engine::{
    device::{Command, Edit, View},
    runtime::Message,
};
use shakmaty::{Piece, Square};

use super::{Act, Gesture, Grip, Hand};

impl Hand {
    /// Only the pointer's release tells a click from a drag, so nothing happens before it.
    pub(super) fn set_up(&mut self, gesture: &Gesture, view: &View) {
        match *gesture {
            Gesture::Touch(from) => self.grip = Some(Grip::Square { from, was_selected: false }),
            Gesture::Pick(piece) => {
                self.grip = Some(Grip::Palette(piece));
                self.brush = Some(piece);
            }
            Gesture::Release(over) => match (self.grip.take(), over) {
                (Some(Grip::Palette(piece)), Some(to)) => self.put(to, Some(piece)),
                (Some(Grip::Square { from, .. }), Some(to)) if from == to => self.click(to, view),
                (Some(Grip::Square { from, .. }), _) => self.shift(from, over, view),
                _ => {}
            },
            Gesture::Clear(square) => self.put(square, None),
            Gesture::Cancel => (self.grip, self.brush) = (None, None),
            _ => {}
        }
    }

    fn click(&mut self, square: Square, view: &View) {
        match self.brush {
            Some(piece) if view.board().piece_at(square) == Some(piece) => self.put(square, None),
            Some(piece) => self.put(square, Some(piece)),
            None => self.press(square, view),
        }
    }

    fn shift(&mut self, from: Square, to: Option<Square>, view: &View) {
        if let Some(piece) = view.board().piece_at(from) {
            self.put(from, None);
            if let Some(to) = to {
                self.put(to, Some(piece));
            }
        }
    }

    fn put(&mut self, square: Square, piece: Option<Piece>) {
        self.acts.push_back(Act::Send(Message::Command(Command::Edit(Edit::Put(square, piece)))));
    }
}
