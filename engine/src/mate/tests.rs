use std::{num::NonZeroUsize, sync::atomic::AtomicBool};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use shakmaty::{Board, CastlingMode, Color, Role, Setup, Square};

use super::{
    net::{Net, mate_in_one},
    sieve::{Sieve, Step},
    *,
};
use crate::search::{
    Meter,
    fixtures::{position, san},
};

static GO_ON: AtomicBool = AtomicBool::new(false);
static ENDLESS: Meter<'_> = Meter::new(&GO_ON, None);

fn solver(threads: usize) -> Solver {
    Solver::new(NonZeroUsize::new(threads).unwrap())
}

fn all_keys(solver: &mut Solver, position: &Chess, max_moves: u8) -> (Option<u8>, Vec<Move>) {
    let solution = solver.solve(Problem { all_keys: true, ..Problem::new(position, max_moves) }, &ENDLESS, |_| {});
    assert!(solution.is_complete);
    let keys = position.legal_moves().into_iter().filter(|m| solution.keys.contains(m)).collect();
    (solution.moves(), keys)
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

fn brute_force(position: &Chess, max_moves: u8) -> (Option<u8>, Vec<Move>) {
    let keys = |moves| position.legal_moves().into_iter().filter(|&m| mates_within(position, m, moves)).collect();
    let mut lengths = (1..=max_moves).map(|moves| (Some(moves), keys(moves)));
    lengths.find(|(_, keys): &(_, Vec<_>)| !keys.is_empty()).unwrap_or_default()
}

/// The positions of random Chess960 games, which are full of exposed kings, castling rights and promotions.
fn random_play(games: usize) -> Vec<Chess> {
    let (mut rng, mut positions) = (fastrand::Rng::with_seed(960), Vec::new());
    for _ in 0..games {
        let board = Board::chess960(rng.u32(..960));
        let setup = Setup { castling_rights: board.rooks(), board, ..Setup::empty() };
        let mut position: Chess = setup.position(CastlingMode::Chess960).unwrap();
        while !position.is_game_over() && position.fullmoves().get() < 70 {
            positions.push(position.clone());
            position.play_unchecked(rng.choice(position.legal_moves()).unwrap());
        }
    }
    positions
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1984), failure_persistence: None, ..Config::default() })]

    #[test]
    fn lengths_and_keys_agree_with_brute_force(position in sparse_position()) {
        let expected = brute_force(&position, 3);
        prop_assert_eq!(&all_keys(&mut solver(1), &position, 3), &expected);
        // This table forgets nearly everything.
        prop_assert_eq!(&all_keys(&mut Solver::with_capacity(NonZeroUsize::MIN, 2), &position, 3), &expected);
    }

    /// Scouting and helper threads start at lengths that brute force is too slow for.
    #[test]
    fn threads_and_scouts_agree_with_the_plain_search(position in sparse_position()) {
        let (mut plain, legal) = (solver(1), position.legal_moves());
        let expected = plain.solve(Problem { all_keys: true, only: &legal, ..Problem::new(&position, 5) }, &ENDLESS, |_| {});
        let (moves, keys) = all_keys(&mut solver(3), &position, 5);
        prop_assert_eq!((moves, keys.len()), (expected.moves(), expected.keys.len()));
        prop_assert!(keys.iter().all(|key| expected.keys.contains(key)));
    }
}

#[test]
fn no_check_or_mate_in_one_is_overlooked() {
    let mut mates = 0;
    for position in random_play(300) {
        let net = Net::new(position.board(), position.turn());
        let legal = position.legal_moves();
        assert!(legal.iter().all(|&m| net.may_check(m) || !after(&position, m).is_check()), "{position:?}");
        let found = mate_in_one(&position);
        assert_eq!(found.is_some(), legal.iter().any(|&m| mates_within(&position, m, 1)), "{position:?}");
        assert!(found.is_none_or(|m| legal.contains(&m) && mates_within(&position, m, 1)), "{position:?}");
        mates += usize::from(found.is_some());
    }
    assert!(mates > 300, "only {mates} mates");
}

#[test]
fn whatever_the_sieve_refutes_is_refuted() {
    let (mut rng, mut refuted) = (fastrand::Rng::with_seed(2), 0);
    for position in random_play(100) {
        let tries = position.legal_moves();
        let defences = after(&position, *rng.choice(&tries).unwrap()).legal_moves();
        for defence in rng.choose_multiple(defences.into_iter().filter_map(Step::of), 3) {
            let Some(sieve) = Sieve::new(&position, defence) else { continue };
            for (m, attack) in tries.iter().filter_map(|&m| Some((m, Step::of(m)?))) {
                let is_sifted =
                    m.role() != Role::Pawn && sieve.vain_squares(m.role(), m.from().unwrap()).contains(m.to());
                if is_sifted || sieve.refutes(attack) {
                    let defender = after(&position, m);
                    let reply = defender.legal_moves().into_iter().find(|&m| Step::of(m) == Some(defence));
                    let holds = reply.is_some_and(|reply| mate_in_one(&after(&defender, reply)).is_none());
                    assert!(holds, "{m} {defence:?} in {position:?}");
                    refuted += 1;
                }
            }
        }
    }
    assert!(refuted > 100_000, "only {refuted} refutations");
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
        assert_eq!(all_keys(&mut solver(1), &position, 4), (Some(moves), vec![san(&position, key)]), "{idea}");
        assert_eq!(all_keys(&mut solver(1), &position, moves - 1).0, None, "{idea}");
    }
}

#[test]
fn a_solution_has_every_defence_and_every_dual() {
    let (start, mut solver) = (position("8/8/8/8/8/2K5/7R/k7 w"), solver(2));
    let (Some(moves), keys) = all_keys(&mut solver, &start, 6) else { panic!("a rook mates") };
    let defender = after(&start, keys[0]);
    let defences = solver.defences(&defender, moves - 1, &ENDLESS).unwrap();
    assert_eq!(defences.len(), defender.legal_moves().len());
    for Branch { chess_move, moves_left } in defences {
        let attacker = after(&defender, chess_move);
        let attacks = solver.attacks(&attacker, moves_left, &ENDLESS).unwrap();
        let (length, keys) = brute_force(&attacker, moves_left);
        assert_eq!((length, keys.len()), (Some(moves_left), attacks.len()));
    }
}

#[test]
fn the_main_line_is_as_long_as_the_mate() {
    let (start, mut solver) = (position("8/8/8/8/2k5/8/2K5/7Q w"), solver(2));
    let (Some(moves @ 5..), keys) = all_keys(&mut solver, &start, 9) else { panic!("a queen mates, but slowly") };
    let sequel = solver.sequel(&start, keys[0], moves, &ENDLESS).unwrap();
    assert_eq!(sequel.len(), 2 * usize::from(moves - 1));
    let end = sequel.into_iter().try_fold(after(&start, keys[0]), |position, m| position.play(m).ok());
    assert!(end.unwrap().is_checkmate());
}

#[test]
fn the_defence_refutes_a_wrong_key() {
    let start = position("kbK5/pp6/1P6/8/8/8/8/R7 w");
    let defend = |key| solver(1).defend(&after(&start, san(&start, key)), 1, &ENDLESS).unwrap().unwrap();
    assert_eq!(defend("Ra6").mated_in, Some(1));
    let refutation = defend("Ra5");
    assert_eq!(refutation.mated_in, None);
    assert_eq!(mate_in_one(&after(&after(&start, san(&start, "Ra5")), refutation.chess_move)), None);
}

#[test]
fn a_fortress_is_searched_to_the_greatest_depth() {
    let position = position("k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w");
    let solution = solver(2).solve(Problem::new(&position, u8::MAX), &ENDLESS, |_| {});
    assert_eq!((solution.ruled_out, solution.moves()), (MAX_MOVES, None));
}

#[test]
fn stops_when_asked_and_keeps_what_it_has_proved() {
    let (stop, start) = (AtomicBool::new(false), Chess::new());
    let solution = solver(2).solve(Problem::new(&start, 9), &Meter::new(&stop, None), |so_far| {
        stop.store(so_far.ruled_out == 3, std::sync::atomic::Ordering::Relaxed);
    });
    assert_eq!((solution.ruled_out, solution.is_complete), (3, false));
}
