//! Games as programs write them and as people type them.

use std::{fs, ops::ControlFlow, time::Duration};

use enterprise_engine::{
    files::{Collection, FaultCause, Format, Limit, MoveError, ReadFault, WarningCause, write_pgn},
    game::{BackRankError, Game, Reason, Rules, Variant, fen},
};

use super::{converted, entries, movetexts, only_game};

const ENDGAME: &str = "4k3/8/8/8/8/8/4P3/4K2R w K - 0 1";

fn fixture(name: &str) -> Game {
    let path = format!("{}/../tests/fixtures/files/{name}", env!("CARGO_MANIFEST_DIR"));
    Collection::open(path.as_ref(), &mut |_| ControlFlow::Continue(())).unwrap().unwrap().entry(0).game
}

#[test]
fn the_sample_files_keep_their_names_clocks_and_rules() {
    for name in ["latin1.pgn", "utf16.pgn"] {
        assert_eq!(fixture(name).tags.get("Site"), Some("Zürich"), "{name}");
    }
    let clocks: Vec<_> = fixture("clock-comments.pgn").moves().map(|played| played.notes.clock).collect();
    assert_eq!(clocks, [1_808_000, 1_798_600, 1_811_000].map(|millis| Some(Duration::from_millis(millis))));
    assert_eq!(fixture("zurich-sheet.txt").rules(), Rules::usual(Variant::Zurich));
    assert_eq!(fixture("no-variant-tag.pgn").rules().variant, Variant::Chess960);
    assert_eq!(
        ["zeros.pgn", "blank-line.pgn", "score-sheet-style.pgn"].map(|name| fixture(name).result()),
        ["0-1", "*", "1/2-1/2"]
    );
}

#[test]
fn a_long_latin1_file_is_decoded_to_its_end() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, b"[White \"M\xFCller, J\xF6rg\"] *\n".repeat(10_000)).unwrap();
    let games = Collection::open(file.path(), &mut |_| ControlFlow::Continue(())).unwrap().unwrap();
    assert_eq!((0..games.len()).filter(|&index| games.summary(index).white == "Müller, Jörg").count(), 10_000);
}

#[test]
fn typed_movetext_comes_out_as_standard() {
    let cases = [
        ("1 e4, e5\n2\tSf3 1 – 0", "1. e4 e5 2. Nf3 1-0"),
        ("1.e4 1…e5 2.Nf3 2. ... Nc6 Ergebnis: ½:½", "1. e4 e5 2. Nf3 Nc6 1/2-1/2"),
        ("e4!?± e5 +/= N \\$7 *", "1. e4 $5 $16 e5 $14 $146 $7 *"),
        (
            "1. e4 {a {nested} one} e5 ; rest\n% skipped\n1-0 {late}",
            "1. e4 {a &#123;nested&#125; one} 1... e5 {rest late} 1-0",
        ),
        ("1. e4 ({Or} 1. d4 (1. c4) d5 1-0) ({so})e5 (=)", "1. e4 {so} ({Or} 1. d4 d5 {1-0}) (1. c4) 1... e5 {(=)} *"),
        ("[FEN \"4k3/P7/8/8/8/8/8/4K3 w\"] 7. a8(D) + *", "1. a8=Q+ *"),
    ];
    for (typed, standard) in cases {
        only_game(typed);
        assert_eq!(movetexts(typed), [standard]);
    }
}

#[test]
fn tags_are_read_however_they_are_quoted() {
    let game =
        only_game("[Event \"The \"Cup\"\"][Site \"C:\\\"]\n[white “Anna”]\n[Black Beat]\n[Round \"\\\"1\\\\\" ]\n*");
    let tags = [("Event", "The \"Cup\""), ("Site", "C:\\"), ("White", "Anna"), ("Black", "Beat"), ("Round", "\"1\\")];
    assert_eq!(game.tags.iter().collect::<Vec<_>>(), tags);
}

#[test]
fn games_are_told_apart_without_results_tags_or_moves() {
    assert_eq!(movetexts("1. e4 e5\n\n1. d4 d5\n2. c4\n1. c4"), ["1. e4 e5 *", "1. d4 d5 2. c4 *", "1. c4 *"]);
    assert_eq!(movetexts("[Event \"A\"]\n[Event \"B\"] 1. e4 [Event \"C\"] 1. d4"), ["*", "1. e4 *", "1. d4 *"]);
    assert_eq!(
        movetexts(&format!("{ENDGAME}\nFEN: {ENDGAME}\n1. O-O *\nLSSLTDKT\n1. g3")),
        ["*", "1. O-O *", "1. g3 *"]
    );
}

#[test]
fn a_fault_names_its_place_and_harms_no_other_game() {
    let cases = [
        ("1. e4 e5\n2. xyz Nc6 1-0", "xyz", FaultCause::Move(MoveError::NotAMove), 2),
        ("1. e4\nN f6", "N", FaultCause::Move(MoveError::NotAMove), 1),
        ("1. e4 e5 (1... c5\n2. Ke3) 2. Nf3", "Ke3", FaultCause::Move(MoveError::Illegal), 2),
        ("1. e4\n{never closed e5 *", "{never closed e5 *", FaultCause::UnclosedComment, 1),
        ("1. e4\n(1. d4 d5 *", "(", FaultCause::UnclosedVariation, 1),
        ("1. e4\n) e5", ")", FaultCause::Misplaced, 1),
        ("\n[White \"Anna\n1. e4", "[White \"Anna", FaultCause::BrokenTag, 0),
        ("\nLSSLTDKX\n1. g3", "LSSLTDKX", FaultCause::BackRank(BackRankError::Letter('X')), 0),
        ("[FEN \"4k3/8/8/8/8/8/8/4K3 w\"]\nLSSLTDKT 1. g3", "LSSLTDKT", FaultCause::TwoStarts, 0),
        ("\n4k3/8/8/8/8/8/8/4K3 w - - moves e1e2", "moves e1e2", FaultCause::BrokenOperation, 0),
    ];
    for line_end in ["\n", "\r\n", "\r"] {
        for (bad, word, cause, plies) in cases.clone() {
            let text = format!("1. d4 *\n{bad}\n\n[Event \"Next\"]\n\n1. c4 {{fine}} *").replace('\n', line_end);
            let [first, second, third] = &entries(&text)[..] else { panic!("{text}") };
            assert_eq!([&first.fault, &third.fault], [&None; 2], "{text}");
            let fault = second.fault.clone().unwrap();
            assert_eq!((fault.game, fault.line, &*fault.word, fault.cause), (2, 3, word, cause));
            assert_eq!([first, second, third].map(|entry| entry.game.plies()), [1, plies, 1]);
        }
    }
}

#[test]
fn nothing_is_mended_or_left_out_without_a_warning() {
    let cases = [
        ("1. Runde\n[Event \"A\"] *", "1. Runde", WarningCause::SkippedText),
        ("1. e4 1-0\nThe end", "The end", WarningCause::SkippedText),
        ("4k3/8/8/8/8/8/8/4K2R w KQ -", "KQ", WarningCause::CastlingRightsDropped),
        ("4k3/8/8/8/8/8/8/4K2R w K e6", "e6", WarningCause::EnPassantDropped),
        ("4k3/8/8/8/8/8/8/4K2R", "4k3/8/8/8/8/8/8/4K2R", WarningCause::NoSideToMove),
        ("[White \"A\"][White \"B\"] *", "White", WarningCause::RepeatedTag),
        ("1. e4 e5 3. Bc4 Bc5 4. d3", "3", WarningCause::MoveNumber { expected: 2 }),
        ("1. e4 e5; 2. Nf3", "; 2. Nf3", WarningCause::MovesInComment),
        ("[Result \"1-0\"] 1. e4 0-1", "0-1", WarningCause::TwoResults),
        ("1. f3 e5 2. g4 Qh4# 1-0", "1-0", WarningCause::ResultAgainstBoard),
        ("[Result \"0-0\"] 1. e4 0-0", "0-0", WarningCause::OtherResult),
    ];
    for (text, word, cause) in cases {
        let entry = &entries(text)[0];
        let warnings: Vec<_> = entry.warnings.iter().map(|warning| (&*warning.word, warning.cause)).collect();
        assert_eq!((warnings, &entry.fault), (vec![(word, cause)], &None), "{text}");
    }
}

#[test]
fn results_keep_their_reasons() {
    let cases = [
        ("[Result \"+--\"] +--", "1-0", Reason::Forfeit),
        ("[Result \"-/+\"] *", "0-1", Reason::Forfeit),
        ("[Event \"A\"] --+", "0-1", Reason::Forfeit),
        ("[Result \"½-½\"] ½-½", "1/2-1/2", Reason::Recorded),
        ("[Termination \"Time forfeit\"] 1. e4 1-0", "1-0", Reason::Time),
        ("1. f3 e5 2. g4 Qh4# 0-1", "0-1", Reason::Checkmate),
    ];
    for (text, result, reason) in cases {
        let game = only_game(text);
        assert_eq!((game.result(), game.ending().unwrap().reason), (result, reason), "{text}");
    }
    let void = converted("[Result \"0-0\"] 0-0", Format::Pgn);
    assert!(void.contains("[Result \"*\"]"), "{void}");
    assert_eq!(Collection::from_text(void).unwrap().summary(0).result, "0-0");
}

#[test]
fn epd_operations_become_tags() {
    let game = only_game("4k3/8/8/8/8/8/4P3/4K2R w K - bm #4; dm 4; id \"a; b\"; hmvc 7; fmvn 30;");
    assert_eq!(game.tags.iter().collect::<Vec<_>>(), [("bm", "#4"), ("dm", "4"), ("id", "a; b")]);
    assert_eq!(fen(game.position()).to_string(), "4k3/8/8/8/8/8/4P3/4K2R w K - 7 30");
}

#[test]
fn a_zurich_sheet_becomes_standard_pgn_and_a_sheet_again() {
    let pgn = converted("Weiss: Anna\nSchwarz: Beat\nlssltdkt\n1. g3 g6 2. Dg2 Dg7 3. 0-0h 0:1", Format::Pgn);
    let tags = "[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"bnnbrqkr/pppppppp/8/8/8/8/PPPPPPPP/BNNBRQKR w KQkq - 0 1\"]\n\
        [Ruleset \"Zurich\"]\n[TimeControl \"1800+10\"]\n[MoveLimit \"100\"]\n\n1. g3 g6 2. Qg2 Qg7 3. O-O 0-1\n\n";
    assert!(pgn.ends_with(tags), "{pgn}");
    let sheet = "White: Anna\nBlack: Beat\nLSSLTDKT\n\n  1. g3       g6\n  2. Dg2      Dg7\n  3. 0-0h\n0-1\n\n";
    assert_eq!(converted(&pgn, Format::ScoreSheet), sheet);
}

#[test]
fn moves_taken_back_are_kept_but_not_as_played() {
    let mut game = only_game("1. e4 e5 2. Nf3 {good} *");
    game.rewind(1);
    assert!(write_pgn(&game).ends_with("\n1. e4 {[%takenback 1... e5 2. Nf3 &#123;good&#125;]} *\n"));
}

#[test]
fn input_past_a_limit_is_refused() {
    let cases = [
        (format!("1. e4 {}", "(1. d4)".repeat(100_000)), Limit::Alternatives),
        (format!("1. e4 {}", "(1. d4 ".repeat(100_000)), Limit::Nesting),
        (format!("1. e4 {}", "-- ".repeat(100_000)), Limit::Moves),
        ((0..2000).map(|number| format!("[Tag{number} \"\"]\n")).collect(), Limit::Tags),
    ];
    for (text, limit) in cases {
        assert_eq!(entries(&text)[0].fault.as_ref().unwrap().cause, FaultCause::Beyond(limit));
    }
}

#[test]
fn text_without_a_game_is_refused() {
    for text in ["", " \n", "Dear Anna,\nsee you on 12.03.2025: bring a clock.", "https://example.org/a/b/c"] {
        assert!(matches!(Collection::from_text(text.to_owned()), Err(ReadFault::NoGame)), "{text}");
    }
}

#[test]
fn a_long_file_keeps_its_order_shows_progress_and_can_be_cancelled() {
    let game = |number| format!("[White \"{number}\"]\n\n1. e4 {{{}}} *", "x".repeat(200));
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, (0..5000).map(|number| game(number) + "\n\n").collect::<String>()).unwrap();

    let mut fractions = Vec::new();
    let opened = Collection::open(file.path(), &mut |done| {
        fractions.push(done);
        ControlFlow::Continue(())
    });
    let games = opened.unwrap().unwrap();
    assert!(fractions.len() > 5 && fractions.is_sorted() && fractions.last() == Some(&1.0), "{fractions:?}");
    assert_eq!(games.len(), 5000);
    assert!(
        (0..5000).all(|index| games.summary(index).white == index.to_string() && games.source(index) == game(index))
    );
    assert!(Collection::open(file.path(), &mut |_| ControlFlow::Break(())).unwrap().is_none());
}
