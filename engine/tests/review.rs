//! Reviewing games whose faults are known.

use std::sync::{Mutex, atomic::AtomicBool};

use enterprise_engine::{
    files::{Collection, write_pgn},
    game::{Game, Notation, Ply},
    review::{self, Evaluation, Review, Slip},
};
use shakmaty::Color;

const SCHOLARS_MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {Develops.} 4. Qxf7# 1-0";

fn game(pgn: &str) -> Game {
    Collection::from_text(pgn.to_owned()).unwrap().entry(0).game
}

fn reviewed(game: &Game, stop: bool) -> Review {
    let review = Mutex::new(Review::new(game));
    review::appraise(game, &AtomicBool::new(stop), &|finding| review.lock().unwrap().take_in(finding));
    review.into_inner().unwrap()
}

#[test]
fn the_blunder_is_found_and_annotated_once_however_often_the_game_is_reviewed() {
    let mut played = game(SCHOLARS_MATE);
    let review = reviewed(&played, false);
    assert_eq!(review.progress(), 1.0);
    assert_eq!(
        [6, 7].map(|plies| review.evaluation(plies)),
        [1, 0].map(|moves| Some(Evaluation::Mate(Color::White, moves)))
    );
    let blunders: Vec<_> = review.faults(&played).filter(|fault| fault.slip == Slip::Blunder).collect();
    let [blunder] = blunders[..] else { panic!("{blunders:?}") };
    assert_eq!((blunder.plies, blunder.side, blunder.chances[1]), (5, Color::Black, 0.0));
    let better = Ply::from(blunder.better).san(played.position_at(5).unwrap()).to_string();
    assert!(["g6", "Qe7", "Qf6"].contains(&better.as_str()), "{better}");

    let annotate =
        |game: &mut Game| review.annotate(game, Notation::English, |slip, best| format!("{slip:?}, not {best}."));
    annotate(&mut played);
    let pgn = write_pgn(&played);
    let words = pgn.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains(&format!("Nf6 $4 {{[%eval #1] Develops. Blunder, not {better}.}} (3... {better}")), "{pgn}");
    let mut again = game(&pgn);
    annotate(&mut again);
    assert_eq!((write_pgn(&again), again.plies(), again.result()), (pgn, 7, "1-0"));
}

#[test]
fn throwing_away_a_win_by_stalemate_is_a_blunder() {
    let played = game("[FEN \"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1\"]\n\n1. Qf7 1/2-1/2");
    let fault = reviewed(&played, false).fault(&played, 0).unwrap();
    assert_eq!((fault.slip, fault.chances), (Slip::Blunder, [1.0, 0.5]));
}

#[test]
fn a_stopped_search_gives_no_appraisal() {
    let played = game(SCHOLARS_MATE);
    assert_eq!(reviewed(&played, true), Review::new(&played));
}

#[test]
fn analysis_gives_three_lines_with_blacks_mate_first() {
    let (played, stop, last) = (game("1. f3 e5 2. g4 *"), AtomicBool::new(false), Mutex::new(None));
    review::analyse(&played, &stop, &|analysis| {
        stop.store(analysis.depth >= 4, std::sync::atomic::Ordering::Relaxed);
        *last.lock().unwrap() = Some(analysis);
    });
    let lines = last.into_inner().unwrap().unwrap().lines;
    assert_eq!((lines.len(), lines[0].evaluation), (3, Evaluation::Mate(Color::Black, 1)));
}
