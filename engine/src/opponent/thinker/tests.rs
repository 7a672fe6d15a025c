use std::sync::atomic::Ordering;

use shakmaty::Role;

use super::*;
use crate::search::fixtures::position;

const SECOND: Duration = Duration::from_secs(1);
const WEAK: [Opponent; 2] = [Opponent::Beginner, Opponent::Original];
const MIDDLEGAME: &str = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w";

fn request(fen: &str, task: Task, seed: u64) -> Request {
    Request { position: position(fen), history: Vec::new(), plies_to_draw: None, task, seed }
}

fn think(request: &Request) -> Report {
    Thinker::new().think(request, &AtomicBool::new(false), &mut |_| {}).unwrap()
}

fn play(fen: &str, opponent: Opponent, time: Duration, seed: u64) -> Report {
    think(&request(fen, Task::Play { opponent, time }, seed))
}

#[test]
fn a_weak_opponent_mates_a_bare_king_within_fifty_moves() {
    let defence = Task::Play { opponent: Opponent::Original, time: 100 * SECOND };
    for opponent in WEAK {
        for fen in ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w", "7k/8/8/8/3K4/8/8/r7 b"] {
            let mut game = request(fen, defence, 7);
            let attacker = game.position.turn();
            while !game.position.is_game_over() && game.position.halfmoves() < 100 {
                game.task =
                    if game.position.turn() == attacker { Task::Play { opponent, time: SECOND } } else { defence };
                let best = think(&game).best;
                game.history.push(game.position.clone());
                game.position.play_unchecked(best);
            }
            assert!(game.position.is_checkmate(), "{opponent} from {fen}");
        }
    }
}

#[test]
fn a_weak_opponent_that_is_losing_still_resists() {
    for (opponent, seed) in WEAK.into_iter().flat_map(|opponent| (0..20).map(move |seed| (opponent, seed))) {
        let best = |fen| play(fen, opponent, SECOND, seed).best;
        assert_eq!(best("6k1/2n2pp1/7p/3B4/8/8/PP3PPP/4QRK1 b").capture(), Some(Role::Bishop), "{opponent}");
        assert_eq!(best("6k1/5ppp/2n5/3P4/8/8/P4PPP/5RK1 b").role(), Role::Knight, "{opponent}");
    }
}

#[test]
fn every_opponent_takes_a_mate_in_one_at_once() {
    for opponent in Opponent::ALL {
        assert_eq!(play("6k1/5ppp/8/8/8/8/8/R3K3 w", opponent, Duration::MAX, 0).score, Score::mate_in(1));
    }
}

#[test]
fn a_distant_attacker_is_overlooked_less_by_the_stronger_and_with_more_time() {
    let leaves_knight = |opponent, time| {
        let moved = |seed| play("1b6/6pk/7p/4N3/p7/8/6PP/R6K w", opponent, time, seed).best.role();
        (0..40).filter(|&seed| moved(seed) != Role::Knight).count()
    };
    assert!(leaves_knight(Opponent::Beginner, SECOND) > leaves_knight(Opponent::Original, SECOND));
    assert_eq!(leaves_knight(Opponent::Original, 600 * SECOND), 0);
}

#[test]
fn more_time_buys_more_depth() {
    for opponent in WEAK {
        assert!(play(MIDDLEGAME, opponent, 600 * SECOND, 0).depth > play(MIDDLEGAME, opponent, SECOND, 0).depth);
    }
}

#[test]
fn only_the_original_always_takes_a_queen() {
    let fen = "8/2q1P1k1/8/8/8/8/P7/7K w";
    assert_eq!(play(fen, Opponent::Beginner, 600 * SECOND, 0).best.promotion(), Some(Role::Knight));
    assert_eq!(play(fen, Opponent::Original, 600 * SECOND, 0).best.promotion(), Some(Role::Queen));
}

#[test]
fn answers_do_not_depend_on_earlier_searches() {
    let stop = AtomicBool::new(false);
    let mut thinker = Thinker::new();
    thinker.think(
        &request(MIDDLEGAME, Task::Play { opponent: Opponent::Full, time: SECOND / 20 }, 0),
        &stop,
        &mut |_| {},
    );
    for task in WEAK.map(|opponent| Task::Play { opponent, time: 30 * SECOND }).into_iter().chain([Task::Hint]) {
        let request = request(MIDDLEGAME, task, 3);
        assert_eq!(thinker.think(&request, &stop, &mut |_| {}), Some(think(&request)));
    }
}

#[test]
fn seeds_vary_the_play() {
    for opponent in WEAK {
        let best = |seed| play("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", opponent, SECOND, seed).best;
        assert!((1..20).any(|seed| best(seed) != best(0)), "{opponent}");
    }
}

#[test]
fn a_stopped_search_answers_with_the_last_move_it_reported() {
    let request = request(MIDDLEGAME, Task::Play { opponent: Opponent::Full, time: Duration::MAX }, 0);
    for stop_at_depth in 0..6 {
        let stop = AtomicBool::new(stop_at_depth == 0);
        let mut last = None;
        let answer = Thinker::new().think(&request, &stop, &mut |report| {
            last = Some(report);
            stop.fetch_or(report.depth >= stop_at_depth, Ordering::Relaxed);
        });
        assert!(request.position.is_legal(answer.unwrap().best));
        assert_eq!(answer, last);
    }
}

#[test]
fn full_answers_early_with_one_legal_move_or_the_shortest_mate() {
    assert_eq!(play("k7/8/1K6/8/8/8/8/7R b", Opponent::Full, Duration::MAX, 0).depth, 1);
    let zugzwang = "8/5R2/2K1P3/4k3/8/b1PPpp1B/5p2/8 w";
    assert_eq!(play(zugzwang, Opponent::Full, Duration::MAX, 0).score, Score::mate_in(3));
}

#[test]
fn full_takes_its_time_in_a_dead_position() {
    let (start, time) = (Instant::now(), SECOND / 10);
    play("k7/8/8/8/8/8/8/K7 w", Opponent::Full, time, 0);
    assert!(start.elapsed() >= time - ANSWER_MARGIN);
}

#[test]
fn the_mate_task_answers_only_with_a_mate() {
    let task = |max_moves| request("k7/8/2K5/8/8/8/8/7R w", Task::Mate { max_moves }, 0);
    assert_eq!(think(&task(4)).score, Score::mate_in(3));
    assert_eq!(Thinker::new().think(&task(1), &AtomicBool::new(false), &mut |_| {}), None);
}
