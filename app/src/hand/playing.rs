//! Entering a move by click, drag or keyboard.

use enterprise_engine::device::{Instruction, Offer, View, key_piece, piece_key};
use enterprise_proto::Key;
use shakmaty::{Position, Rank, Role, Square};

use super::{Act, Gesture, Grip, Hand};

/// A pawn's move that waits for the choice of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Promotion {
    pub from: Square,
    pub to: Square,
}

impl Promotion {
    /// The picker's pieces, on the squares from the pawn's target inwards.
    pub(crate) fn choices(self) -> impl Iterator<Item = (Square, Role)> {
        let inwards = if self.to.rank() == Rank::First { 8 } else { -8 };
        let squares = std::iter::successors(Some(self.to), move |square| square.offset(inwards));
        squares.zip([Role::Queen, Role::Knight, Role::Rook, Role::Bishop])
    }

    pub(crate) fn choice_on(self, square: Square) -> Option<Role> {
        self.choices().find_map(|(place, role)| (place == square).then_some(role))
    }
}

impl Hand {
    pub(super) fn play(&mut self, gesture: &Gesture, view: &View, selected: Option<Square>, offers: &[Offer]) {
        let offer = |to| offers.iter().find(|offer| Some(offer.from) == selected && offer.to == to);
        match *gesture {
            Gesture::Touch(square) => {
                if let Some(promotion) = self.promotion.take() {
                    match promotion.choice_on(square) {
                        Some(role) => self.finish_move(promotion.to, Some(role), view),
                        None => self.deselect(selected, view),
                    }
                } else if let Some(offer) = offer(square) {
                    self.take_offer(*offer, view);
                } else if view.board().color_at(square) == Some(view.game.position().turn()) {
                    self.grip = Some(Grip::Square { from: square, was_selected: selected == Some(square) });
                    self.select(square, selected, view);
                } else {
                    // The device refuses it, and says why.
                    self.press(square, view);
                }
            }
            Gesture::Release(over) => match (self.grip.take(), over) {
                (Some(Grip::Square { from, was_selected: false }), Some(to)) if to == from => {}
                (_, Some(to)) => match offer(to) {
                    Some(offer) => self.take_offer(*offer, view),
                    None => self.press(to, view),
                },
                (_, None) => self.deselect(selected, view),
            },
            Gesture::Play { from, to, promotion } => {
                self.select(from, selected, view);
                self.finish_move(to, promotion, view);
            }
            Gesture::Cancel => self.deselect(selected, view),
            _ => {}
        }
    }

    /// While the picker is open, a piece key chooses as a click would. Returns whether this one did.
    pub(super) fn promote_by_key(&mut self, key: Key, view: &View) -> bool {
        let role = key_piece(key);
        let promotion = self.promotion.take_if(|promotion| promotion.choices().any(|(_, choice)| Some(choice) == role));
        promotion.inspect(|promotion| self.finish_move(promotion.to, role, view)).is_some()
    }

    fn take_offer(&mut self, offer: Offer, view: &View) {
        let chosen = matches!(view.prompt.instruction, Instruction::Promoting { to, .. } if to.role != Role::Queen);
        if offer.promotes && !chosen {
            self.promotion = Some(Promotion { from: offer.from, to: offer.to });
        } else {
            self.press(offer.to, view);
        }
    }

    fn finish_move(&mut self, to: Square, promotion: Option<Role>, view: &View) {
        self.acts.extend(promotion.map(|role| Act::Press(piece_key(role).into())));
        self.press(to, view);
    }

    fn select(&mut self, square: Square, selected: Option<Square>, view: &View) {
        if selected != Some(square) {
            self.deselect(selected, view);
            self.press(square, view);
        }
    }

    fn deselect(&mut self, selected: Option<Square>, view: &View) {
        if let Some(square) = selected {
            self.press(square, view);
        }
    }
}
