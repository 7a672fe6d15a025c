use std::sync::atomic::AtomicBool;

use shakmaty::{Chess, Position, Role};

use super::{
    fixtures::{position, san},
    *,
};

const NODES: u64 = 30_000;

fn search_root(root: Root<'_>) -> Option<Report> {
    let (plan, stop) = (Plan::best_move(Strength { nodes: NODES, ..Strength::FULL }), AtomicBool::new(false));
    Some(Searcher::for_nodes(NODES).search(root, &plan, Meter::new(&stop, None), &mut |_| {}, &mut |_| false)?.report())
}

fn search(position: &Chess) -> Report {
    search_root(Root { position, history: &[], plies_to_draw: None }).unwrap()
}

#[test]
fn finds_the_one_good_move() {
    for (idea, fen, best) in [
        ("fork", "2q3k1/5ppp/8/3N4/8/8/5PPP/6K1 w", "Ne7"),
        ("skewer", "R7/P4k2/8/8/8/8/r7/6K1 w", "Rh8"),
        ("smothered mate", "r6k/6pp/7N/8/2Q5/8/r4PPP/6K1 w", "Qg8"),
        ("breakthrough", "8/ppp3k1/8/PPP5/8/8/8/7K w", "b6"),
        ("knight promotion", "8/2q1P1k1/8/8/8/8/P7/7K w", "e8=N"),
        ("en passant", "k7/8/6p1/5pP1/8/8/8/K7 w - f6", "gxf6"),
        ("Chess960 castling", "4rkr1/4p1p1/8/8/8/8/8/6KR w H", "O-O"),
    ] {
        let position = position(fen);
        assert_eq!(search(&position).best, san(&position, best), "{idea}");
    }
}

#[test]
fn scores_a_mate_by_its_distance() {
    assert_eq!(search(&position("k7/8/2K5/8/8/8/8/7R w")).score, Score::mate_in(3));
    assert_eq!(search(&position("k7/7p/1K6/8/8/8/8/5R2 b")).score, -Score::mate_in(2));
}

#[test]
fn has_nothing_to_say_once_the_game_is_over() {
    for fen in ["k7/1Q6/1K6/8/8/8/8/8 b", "k7/2Q5/1K6/8/8/8/8/8 b"] {
        assert_eq!(search_root(Root { position: &position(fen), history: &[], plies_to_draw: None }), None);
    }
}

#[test]
fn promotes_to_a_rook_where_a_queen_would_stalemate() {
    assert_eq!(search(&position("8/k1P5/2K5/8/8/8/8/8 w")).best.promotion(), Some(Role::Rook));
}

#[test]
fn a_minor_piece_alone_is_a_draw() {
    assert_eq!(search(&position("8/8/4k3/8/8/3BK3/8/8 w")).score, Score::DRAW);
}

#[test]
fn saves_a_lost_game_by_perpetual_check() {
    assert_eq!(search(&position("6k1/6p1/8/7Q/8/rr6/q5PP/7K w")).score, Score::DRAW);
}

#[test]
fn the_third_occurrence_draws_and_the_second_does_not() {
    let mut current = position("6nk/8/8/8/8/8/8/RQ2K3 w");
    let mut history = Vec::new();
    let mut scores = Vec::new();
    for m in ["Kd1", "Nf6", "Ke1", "Ng8", "Kd1", "Nf6", "Ke1"] {
        history.push(current.clone());
        current.play_unchecked(san(&current, m));
        if m == "Ke1" {
            scores
                .push(search_root(Root { position: &current, history: &history, plies_to_draw: None }).unwrap().score);
        }
    }
    assert!(scores[0] < Score::centipawns(-500));
    assert_eq!(scores[1], Score::DRAW);
}

#[test]
fn fifty_moves_draw_unless_the_last_one_mates() {
    assert_eq!(search(&position("8/8/4k3/8/8/8/8/R3K3 w - - 96 90")).score, Score::DRAW);
    assert_eq!(search(&position("k7/8/1K6/8/8/8/8/7R w - - 99 90")).score, Score::mate_in(1));
}

#[test]
fn plays_on_when_fifty_moves_go_unclaimed() {
    assert_eq!(search(&position("k7/8/2K5/8/8/8/8/7R w - - 110 90")).score, Score::mate_in(3));
}

#[test]
fn a_move_limit_draws_unless_its_last_ply_mates() {
    let position = &position("k7/8/2K5/8/8/8/8/7R w");
    let score = |plies| search_root(Root { position, history: &[], plies_to_draw: Some(plies) }).unwrap().score;
    assert_eq!(score(3), Score::mate_in(3));
    assert_eq!(score(2), Score::DRAW);
}
