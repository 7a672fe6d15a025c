use shakmaty::{Board, CastlingMode, Chess, Color, EnPassantMode, Setup};

use super::*;
use crate::{
    network::{BIAS, FEATURE_UNIT, OUTPUT_UNIT, View, WIDTH},
    search::{fixtures::position, node::key_of},
};

/// Calls `visit` for each node of some random Chess960 games, with the change that led to it. Some plies are passes.
fn random_lines(mut visit: impl FnMut(&Node, Option<Change>)) {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..12 {
        let board = Board::chess960(rng.u32(..960));
        let setup = Setup { castling_rights: board.rooks(), board, ..Setup::initial() };
        let mut node = Node::root(&setup.position(CastlingMode::Chess960).unwrap(), 0);
        visit(&node, None);
        while node.ply < 150 && !node.position.is_game_over() {
            let moves = node.position.legal_moves();
            let rare = moves.iter().find(|m| m.is_castle() || m.is_en_passant());
            let m = *rare.or_else(|| rng.choice(&moves)).unwrap();
            let change = Change::of(m, node.position.turn());
            let (next, change) = match node.after_pass().filter(|_| rng.u8(..20) == 0) {
                Some(passed) => (passed, None),
                None => (node.after(m, change, |_| {}), Some(change)),
            };
            node = next;
            visit(&node, change);
        }
    }
}

fn evaluate(position: &Chess) -> i16 {
    let (mut evaluator, root) = (Evaluator::new(), Node::root(position, 0));
    evaluator.enter(&root, None);
    evaluator.evaluate(&root)
}

/// The network's output from scratch, one number at a time.
fn scalar_output(network: &Network, board: &Board, us: Color) -> i64 {
    let phase = Network::phase(board.occupied().count());
    let mut total = 0;
    for (side, weights) in [us, !us].into_iter().zip(&network.outputs[2 * phase..]) {
        let view = View::of(board, side);
        let features: Vec<u16> =
            board.iter().map(|(square, piece)| view.feature(piece, square)).chain([BIAS]).collect();
        for neuron in 0..WIDTH {
            let sum: i64 = features.iter().map(|&row| i64::from(network.features[usize::from(row)].0[neuron])).sum();
            total += sum.clamp(0, FEATURE_UNIT.into()).pow(2) * i64::from(weights.0[neuron]);
        }
    }
    total / i64::from(FEATURE_UNIT) + i64::from(network.output_biases[phase]) * i64::from(OUTPUT_UNIT)
}

#[test]
fn updated_vector_sums_agree_exactly_with_scalar_code() {
    let network = Network::embedded();
    let mut levels = [Level::new(), Level::baseline()].map(|level| (level, Sums::default()));
    let mut rng = fastrand::Rng::with_seed(2);
    random_lines(|node, change| {
        let (board, us) = (node.position.board(), node.position.turn());
        let expected = rng.bool().then(|| scalar_output(network, board, us));
        for (level, sums) in &mut levels {
            sums.enter(node, change);
            if let Some(expected) = expected {
                let sums = sums.at(node, network, *level);
                let output = network.output(*level, [&sums[us], &sums[!us]], Network::phase(board.occupied().count()));
                assert_eq!(i64::from(output), expected, "{level:?} in {board}");
            }
        }
    });
}

#[test]
fn updated_keys_agree_with_fresh_ones() {
    random_lines(|node, _| assert_eq!(node.key, key_of(&node.position), "{:?}", node.position));
}

#[test]
fn colours_are_judged_alike() {
    random_lines(|Node { position, .. }, _| {
        let setup = position.to_setup(EnPassantMode::Legal).into_mirrored();
        assert_eq!(evaluate(position), evaluate(&setup.position(CastlingMode::Chess960).unwrap()), "{position:?}");
    });
}

#[test]
fn each_further_piece_counts() {
    let back_ranks = ["rnbqkbnr", "r1bqkbnr", "r3kbnr", "4kbnr", "4k3"]
        .map(|black| evaluate(&position(&format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"))));
    assert!(back_ranks[0].abs() < 80);
    assert!(back_ranks.array_windows().all(|[less, more]| less + 100 < *more), "{back_ranks:?}");
}
