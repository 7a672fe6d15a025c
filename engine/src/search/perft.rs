use shakmaty::{Chess, Position};

use super::{
    Strength,
    change::Change,
    history::History,
    node::{Node, key_of},
    picker::{Advice, Picker},
    table::MoveId,
    threats::Threats,
};

/// Counts the lines of `depth` plies, with moves picked and played as the search does it.
///
/// ```
/// assert_eq!(enterprise_engine::search::perft(&shakmaty::Chess::new(), 3), 8_902);
/// ```
pub fn perft(position: &Chess, depth: u8) -> u64 {
    count(&Node::root(position, 0), &History::new(), &mut vec![None; depth.into()])
}

/// Each ply's hash move comes from the node before at that ply, so it is often illegal.
fn count(node: &Node, history: &History, hash_moves: &mut [Option<MoveId>]) -> u64 {
    debug_assert_eq!(node.key, key_of(&node.position));
    let Some((hash_move, deeper)) = hash_moves.split_first_mut() else { return 1 };
    let threats = Threats::of(&node.position);
    let advice = Advice { node, threats: &threats, history, strength: &Strength::FULL, killer: None };
    let mut picker = Picker::new(hash_move.and_then(|id| id.find(&node.position)));
    let mut lines = 0;
    for (number, m) in (1..).zip(std::iter::from_fn(|| picker.next(advice))) {
        if node.key.is_multiple_of(number) {
            *hash_move = Some(MoveId::of(m));
        }
        lines += count(&node.after(m, Change::of(m, node.position.turn()), |_| {}), history, deeper);
    }
    lines
}
