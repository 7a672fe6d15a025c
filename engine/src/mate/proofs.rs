//! What has been proved about positions with the attacker to move.

use shakmaty::{Bitboard, Chess, Position, Square};

use crate::search::scramble;

/// The table has `2^(MIN_BITS + BITS_PER_MOVE × moves)` slots, up to `2^MAX_BITS`.
const MIN_BITS: u32 = 2;
const BITS_PER_MOVE: u32 = 3;
const MAX_BITS: u32 = 20;

/// The whole position, so that no collision can pass off one position as another. Never all zero.
type Key = [u64; 5];

/// A key, then its packed bounds. Plain words let the allocator hand over untouched zero pages.
type Slot = [u64; 6];

#[derive(Clone, Copy, Default)]
struct Bounds {
    no_mate_within: u8,
    mate_within: Option<u8>,
}

impl Bounds {
    fn pack(self) -> u64 {
        u16::from_le_bytes([self.no_mate_within, self.mate_within.unwrap_or(0)]).into()
    }

    fn unpack(word: u64) -> Self {
        let [no_mate_within, mate_within, ..] = word.to_le_bytes();
        Self { no_mate_within, mate_within: (mate_within > 0).then_some(mate_within) }
    }
}

pub(super) struct Proofs {
    slots: Vec<Slot>,
}

impl Proofs {
    pub(super) fn for_mates_in(moves: u8) -> Self {
        Self { slots: vec![[0; 6]; 1 << (MIN_BITS + BITS_PER_MOVE * u32::from(moves)).min(MAX_BITS)] }
    }

    /// Whether the side to move mates within `moves`, if that is known.
    pub(super) fn verdict(&self, position: &Chess, moves: u8) -> Option<bool> {
        let (_, bounds) = self.find(key_of(position));
        let won = bounds.mate_within.is_some_and(|within| within <= moves);
        (won || moves <= bounds.no_mate_within).then_some(won)
    }

    pub(super) fn record(&mut self, position: &Chess, moves: u8, won: bool) {
        let key = key_of(position);
        let (index, mut bounds) = self.find(key);
        if won {
            bounds.mate_within = Some(moves);
        } else {
            bounds.no_mate_within = moves;
        }
        let [stored_key @ .., stored_bounds] = &mut self.slots[index];
        (*stored_key, *stored_bounds) = (key, bounds.pack());
    }

    /// The slot for `key`, and its bounds: empty ones if the slot holds another position.
    fn find(&self, key: Key) -> (usize, Bounds) {
        let index = key.into_iter().fold(0, |hash, word| scramble(hash ^ word)) as usize & (self.slots.len() - 1);
        let [stored_key @ .., bounds] = self.slots[index];
        (index, if stored_key == key { Bounds::unpack(bounds) } else { Bounds::default() })
    }
}

fn key_of(position: &Chess) -> Key {
    let board = position.board();
    // Castling rights lie on the back ranks and en passant squares on the third and sixth, so the fourth is free.
    let mut state = position.castles().castling_rights();
    state.extend(position.pseudo_legal_ep_square());
    state.set(Square::A4, position.turn().is_white());
    [
        board.white(),
        // The three bits of each piece's role.
        board.pawns() | board.bishops() | board.queens(),
        board.knights() | board.bishops() | board.kings(),
        board.rooks() | board.queens() | board.kings(),
        state,
    ]
    .map(|Bitboard(word)| word)
}
