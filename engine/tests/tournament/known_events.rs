//! Events whose pairings and tables are known.

use enterprise_engine::tournament::{
    Agreement, CannotPair, Change, DeskError, Draw, GameRef, GameResult, Leg, Objection, PairingRef, Refusal, Stage,
    System, Title,
};

use crate::desk::{Desk, entry, results};

fn seven_players() -> Desk {
    let mut desk = Desk::with_players(7);
    for (draw, points) in [
        ("1-4 5-2 3-6 (7)", "½1 01 10"),
        ("7-1 2-6 5-3 (4)", "1½ 01 01"),
        ("2-7 1-5 4-3 (6)", "11 00 11"),
        ("4-2 7-5 6-1 (3)", "10 01 01"),
        ("5-4 3-2 6-7 (1)", "10 10 00"),
    ] {
        assert_eq!(desk.play_round(points), draw);
    }
    desk
}

/// Points and tie-breaks, by start number.
fn figures(desk: &Desk, column: Option<usize>) -> Vec<f64> {
    let mut table = desk.event().standings();
    table.sort_by_key(|row| row.start_number);
    table.iter().map(|row| column.map_or(row.points.as_f64(), |column| row.tie_breaks[column])).collect()
}

fn ranks(desk: &Desk) -> Vec<(usize, usize)> {
    desk.event().standings().iter().map(|row| (row.rank, row.start_number)).collect()
}

#[test]
fn the_swiss_test_vector() {
    let desk = seven_players();
    assert_eq!(figures(&desk, None), [4.5, 6.0, 4.5, 6.0, 6.0, 4.5, 6.0]);
    assert_eq!(figures(&desk, Some(0)), [22.5, 22.5, 22.5, 21.5, 22.5, 21.0, 21.5]);
    assert_eq!(figures(&desk, Some(1)), [27.0, 27.0, 27.0, 26.0, 27.0, 25.5, 26.0]);
    assert_eq!(figures(&desk, Some(2)), [23.25, 33.0, 23.25, 30.75, 31.5, 21.75, 29.25]);
    assert_eq!(ranks(&desk), [(1, 2), (1, 5), (1, 4), (1, 7), (5, 1), (5, 3), (7, 6)]);
    assert_eq!(desk.event().propose(), Err(CannotPair::AllRoundsPaired));
}

#[test]
fn four_play_off_twice_and_a_corrected_result_makes_it_void() {
    let mut desk = seven_players();
    for (index, (pairings, points)) in
        [("2-7 4-5 7-5 2-4 4-7 5-2", "00 11 11 00 ½½ ½½"), ("4-7", "0½")].into_iter().enumerate()
    {
        let draw = desk.event().propose_play_off().unwrap();
        assert_eq!(desk.spell(&draw), pairings);
        desk.change(Change::PlayOff(draw.clone()));
        assert_eq!(desk.event().title(), Title::InPlayOff);
        for (pair, points) in draw.pairs.into_iter().zip(points.split(' ')) {
            desk.change(results(Stage::PlayOff(index), pair, points));
        }
    }
    assert_eq!(desk.event().title(), Title::Won(desk.id(7)));
    assert_eq!(ranks(&desk)[..4], [(1, 7), (2, 2), (3, 5), (4, 4)]);

    desk.change(results(Stage::Round(0), [desk.id(5), desk.id(2)], "11"));
    assert_eq!(desk.event().title(), Title::Won(desk.id(5)));
    desk.file.undo().unwrap();
    desk.change(Change::Decide(Some(desk.id(2))));
    assert_eq!(desk.event().title(), Title::Won(desk.id(2)));
}

#[test]
fn the_berger_table_for_six_with_its_tie_breaks() {
    let mut desk = Desk::with_players(6);
    let rounds = ["11 11 ½½", "00 ½½ 0½", "11 00 ½½", "½½ 11 00", "½½ ½½ 00"].map(|points| desk.play_round(points));
    assert_eq!(rounds, ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]);
    assert_eq!(figures(&desk, None), [8.5, 6.5, 5.0, 5.0, 3.0, 2.0]);
    // Players 3 and 4 drew with each other, so Sonneborn-Berger parts them.
    assert_eq!(figures(&desk, Some(0))[2..4], [1.0, 1.0]);
    assert_eq!(figures(&desk, Some(1))[2..4], [23.0, 18.5]);
    assert_eq!(figures(&desk, Some(2)), [8.0, 5.0, 2.0, 2.0, 0.0, 0.0]);
}

#[test]
fn a_late_entry_takes_a_round_robins_rest_or_turns_it_into_a_swiss() {
    let mut desk = Desk::with_players(3);
    assert_eq!((desk.play_round("11"), desk.event().planned_rounds()), ("2-3 (1)".to_owned(), 3));
    desk.change(Change::Enter(vec![entry(4)]));
    assert_eq!(desk.play_round("11 11"), "4-3 1-2");
    assert!(matches!(desk.file.change(Change::Enter(vec![entry(5)])), Err(DeskError::Refused(Refusal::NoSeat))));
    desk.change(Change::Together(vec![Change::GoOnAsSwiss, Change::Enter(vec![entry(5)])]));
    assert_eq!((desk.event().system(), desk.event().planned_rounds()), (System::Swiss, 5));
}

#[test]
fn a_round_robin_gives_a_withdrawn_players_games_to_the_others() {
    let mut desk = Desk::with_players(4);
    desk.play_round("11 11");
    desk.change(Change::SetWithdrawn { player: desk.id(2), withdrawn: true });
    assert_eq!(desk.play_round(""), "4-3 1-2");
    assert_eq!((figures(&desk, None), desk.event().missing_results().len()), (vec![4.0, 2.0, 0.0, 0.0], 1));
}

#[test]
fn unplayed_rounds_count_as_dummies_and_draws() {
    let mut desk = Desk::with_players(8);
    assert_eq!(desk.play_round("11 11 11"), "1-5 6-2 3-7 8-4");
    let forfeit = |leg, result| {
        Change::SetResult(
            GameRef { pairing: PairingRef { stage: Stage::Round(0), players: [desk.id(8), desk.id(4)] }, leg },
            Some(result),
        )
    };
    desk.change(Change::Together(vec![
        forfeit(Leg::First, GameResult::WhiteForfeits),
        forfeit(Leg::Second, GameResult::BlackForfeits),
    ]));
    desk.change(Change::SetWithdrawn { player: desk.id(5), withdrawn: true });
    desk.change(Change::SetAbsent { player: desk.id(7), round: 1, absent: true });
    assert_eq!(desk.play_round("11 00 11"), "4-1 6-3 2-8");
    assert_eq!(figures(&desk, None), [2.0, 2.0, 4.0, 4.0, 0.0, 2.0, 0.0, 0.0]);
    // Player 1 met 5, whose absence counts 1. Player 4's forfeit counts as 8's score, and 8 cuts the own forfeit.
    assert_eq!(figures(&desk, Some(1)), [5.0, 2.0, 3.0, 2.0, 2.0, 6.0, 4.0, 2.0]);
    assert_eq!(figures(&desk, Some(0)), [4.0, 2.0, 2.0, 2.0, 2.0, 4.0, 4.0, 2.0]);
}

#[test]
fn a_single_game_counts_twice_and_no_result_is_lost_to_a_change() {
    let mut desk = Desk::with_players(4);
    desk.play_round("1 11");
    let [single, played] =
        [[1, 4], [2, 3]].map(|pair| PairingRef { stage: Stage::Round(0), players: pair.map(|it| desk.id(it)) });
    let agreement = Agreement { single_game: true, ..Agreement::default() };
    desk.change(Change::Agree(single, agreement.clone()));
    assert_eq!(figures(&desk, None), [2.0, 2.0, 0.0, 0.0]);
    assert!(desk.event().to_trf().contains("   4 w 1     4 w W\r\n"));

    let swapped = Draw { pairs: vec![[desk.id(1), desk.id(3)], [desk.id(2), desk.id(4)]], sit_out: None };
    for change in [Change::Agree(played, agreement), Change::Pair { round: 0, draw: swapped }] {
        assert!(matches!(desk.file.change(change), Err(DeskError::Refused(Refusal::WouldLoseResult(..)))));
    }
}

#[test]
fn a_round_that_cannot_be_paired_is_offered_with_its_rematch_named() {
    let mut desk = Desk::with_players(8);
    desk.play_round("11 11 11 11");
    for number in [2, 3, 4, 6, 7, 8] {
        desk.change(Change::SetAbsent { player: desk.id(number), round: 1, absent: true });
    }
    let draw = desk.event().propose().unwrap();
    assert_eq!(desk.event().objections(1, &draw), [Objection::Rematch([desk.id(5), desk.id(1)])]);
}
