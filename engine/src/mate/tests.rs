use std::sync::atomic::AtomicBool;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use shakmaty::{Board, CastlingMode, Color, Role, Setup, Square};

use super::*;
use crate::search::fixtures::{position, san};

fn solve(solver: &mut Solver, position: &Chess, max_moves: u8) -> Option<Mate> {
    solver.shortest(position, max_moves, &mut Meter::new(&AtomicBool::new(false), None)).unwrap()
}

/// The definition of a forced mate, with no shortcut.
fn mates_within(position: &Chess, m: Move, moves: u8) -> bool {
    let defender = after(position, m);
    let loses = |&reply: &Move| {
        let attacker = after(&defender, reply);
        attacker.legal_moves().iter().any(|&m| mates_within(&attacker, m, moves - 1))
    };
    defender.is_checkmate() || (moves > 1 && !defender.is_stalemate() && defender.legal_moves().iter().all(loses))
}

/// A few pieces, most of them White's, with the black king on the top rank so that mates are common.
fn sparse_position() -> impl Strategy<Value = Chess> {
    let piece = (prop::bool::weighted(0.7), prop::sample::select(&Role::ALL[..5]), 0..64_u32);
    (prop::collection::vec(piece, 2..6), 32..64_u32, 56..64_u32).prop_filter_map("illegal", |(pieces, white, black)| {
        let mut board = Board::empty();
        for (is_white, role, square) in pieces {
            board.set_piece_at(Square::new(square), role.of(Color::from_white(is_white)));
        }
        board.set_piece_at(Square::new(white), Color::White.king());
        board.set_piece_at(Square::new(black), Color::Black.king());
        Setup { board, ..Setup::empty() }.position(CastlingMode::Chess960).ok()
    })
}

proptest! {
    #![proptest_config(Config { cases: 256, rng_seed: RngSeed::Fixed(1984), failure_persistence: None, ..Config::default() })]

    #[test]
    fn agrees_with_brute_force(position in sparse_position()) {
        let keys = position.legal_moves();
        let shortest = (1..=3).find(|&moves| keys.iter().any(|&m| mates_within(&position, m, moves)));
        // A table of four slots makes every position collide.
        for table_for in [0, 3] {
            let mate = solve(&mut Solver::new(table_for), &position, 3);
            prop_assert_eq!(mate.map(|mate| mate.moves), shortest);
            prop_assert!(mate.is_none_or(|mate| mates_within(&position, mate.key, mate.moves)));
        }
    }
}

#[test]
fn the_quick_tests_agree_with_the_rules() {
    let mut rng = fastrand::Rng::with_seed(960);
    for _ in 0..60 {
        let board = Board::chess960(rng.u32(..960));
        let setup = Setup { castling_rights: board.rooks(), board, ..Setup::empty() };
        let mut position: Chess = setup.position(CastlingMode::Chess960).unwrap();
        while !position.is_game_over() && position.fullmoves().get() < 100 {
            let checks = Checks::new(&position);
            for m in position.legal_moves() {
                let next = after(&position, m);
                assert!(checks.may_include(m) || !next.is_check(), "{m} in {position:?}");
                assert_eq!(is_mate(&next), next.is_checkmate(), "{m} in {position:?}");
            }
            position.play_unchecked(rng.choice(position.legal_moves()).unwrap());
        }
    }
}

#[test]
fn finds_the_shortest_mate_and_none_shorter() {
    for (idea, fen, key, moves) in [
        ("zugzwang", "8/5R2/2K1P3/4k3/8/b1PPpp1B/5p2/8 w", "Kd7", 2),
        ("underpromotion", "8/k1P5/2K5/8/8/8/8/8 w", "c8=R", 2),
        ("en passant", "7r/5K1k/7p/5Pp1/8/8/8/8 w - g6", "fxg6", 1),
        ("Chess960 castling", "4rkr1/4p1p1/8/8/8/8/8/6KR w H", "O-O", 1),
        ("past fifty moves", "8/k1P5/2K5/8/8/8/8/8 w - - 149 200", "c8=R", 2),
    ] {
        let position = position(fen);
        let mate = Mate { key: san(&position, key), moves };
        assert_eq!(solve(&mut Solver::new(4), &position, 4), Some(mate), "{idea}");
        assert_eq!(solve(&mut Solver::new(4), &position, moves - 1), None, "{idea}");
    }
}

#[test]
fn a_fortress_is_searched_to_the_greatest_depth() {
    let position = position("k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w");
    assert_eq!(solve(&mut Solver::new(u8::MAX), &position, u8::MAX), None);
}

#[test]
fn stops_when_asked() {
    let stop = AtomicBool::new(true);
    assert_eq!(Solver::new(9).shortest(&Chess::new(), 9, &mut Meter::new(&stop, None)), Err(Interrupted));
}
