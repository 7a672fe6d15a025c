//! Play that a scenario file cannot spell out.

use std::collections::HashSet;

use enterprise_tests::Player;

#[test]
fn rule_11_the_book_varies_between_games() {
    let mut player = Player::new(None, 1);
    let replies: HashSet<_> = (0..20).map(|_| player.act("key new-game, play e2e4, follow").fen).collect();
    assert!(replies.len() >= 3, "{replies:?}");
}

#[test]
fn a_seed_repeats_a_whole_game() {
    let play = |seed| {
        let mut player = Player::new(None, seed);
        let answers = (0..40).map(|_| player.act("key move, wait, follow"));
        answers.take_while(|answer| answer.result == "*").map(|answer| answer.fen).collect::<Vec<_>>()
    };
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
}

#[test]
fn the_computer_plays_chess960_against_itself_on_a_fast_clock() {
    let mut player = Player::new(None, 960);
    for _ in 0..5 {
        let mut answer = player.act("new zurich random clock 10");
        while answer.result == "*" {
            answer = player.act("key move, wait, follow");
        }
        assert!(answer.clocks.unwrap().iter().all(|&left| left > 0.0 && left < 10.0), "{answer:?}");
    }
}
