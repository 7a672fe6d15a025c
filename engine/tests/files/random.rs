//! Random games must come back as they were written, and random text must do no harm.

use std::time::Duration;

use enterprise_engine::{
    files::{Collection, Format, write_pgn},
    game::{BackRank, Claim, Ending, Game, MoveTree, NodeId, Outcome, Ply, Reason, Rules, TimeControl, Variant, fen},
};
use fastrand::Rng;
use proptest::{prelude::*, test_runner::RngSeed};
use shakmaty::{Chess, Position};

use super::{converted, only_game};

/// Whatever means something to a reader of PGN, with `|` between the pieces.
const PIECES: &str = "{|}|\"|\"]|\\|[|]|(|)|;|%|\n|\n\n|\r|\r\n|\t| | |\0|&|&#125;|&#|*|$1|1-0|1. |2...|e4|e5|Nf3|--|0-0|\
    Müller|♘|½|\u{A0}|\u{FEFF}|[%clk 0:01:00]|[%takenback e4]|[%before]|\n[Event \"A\"]|[FEN \"|[Result \"0-0\"]|\
    4k3/8/8/8/8/8/4P3/4K2R| w KQ e6 |bm #2;|\nLSSLTDKT\n|White: |!?|+-|=|N|…";

fn awkward_text(rng: &mut Rng, most: usize) -> String {
    let pieces: Vec<_> = PIECES.split('|').collect();
    (0..rng.usize(..=most)).map(|_| pieces[rng.usize(..pieces.len())]).collect()
}

fn random_ply(rng: &mut Rng, position: &Chess) -> Option<Ply> {
    let chess_move = rng.choice(position.legal_moves())?;
    Some(if rng.u8(..40) == 0 && !position.is_check() { Ply::Pass } else { chess_move.into() })
}

fn random_tree(rng: &mut Rng, start: &Chess) -> MoveTree {
    let mut tree = MoveTree::default();
    tree.notes_mut(NodeId::ROOT).comment = awkward_text(rng, 2);
    let mut reached = vec![(NodeId::ROOT, start.clone())];
    for _ in 0..rng.usize(..120) {
        let from = if rng.u8(..8) == 0 { rng.usize(..reached.len()) } else { reached.len() - 1 };
        let (parent, mut position) = reached[from].clone();
        let Some(ply) = random_ply(rng, &position) else { continue };
        ply.apply(&mut position);
        let node = tree.append(parent, ply);
        if rng.u8(..4) == 0 {
            let notes = tree.notes_mut(node);
            (notes.lead_in, notes.comment) = (awkward_text(rng, 2), awkward_text(rng, 6));
            notes.glyphs = (0..rng.u8(..3)).map(|_| rng.u8(..)).collect();
            notes.clock = rng.bool().then(|| Duration::from_millis(rng.u64(..400_000_000)));
        }
        reached.push((node, position));
    }
    tree
}

fn random_game(seed: u64) -> Game {
    let rng = &mut Rng::with_seed(seed);
    let variant = rng.choice(Variant::ALL).unwrap();
    let mut start = if variant.is_chess960() { BackRank::random(rng).position() } else { Chess::default() };
    for _ in 0..rng.choice([0, 0, 3, 30]).unwrap() {
        random_ply(rng, &start).into_iter().for_each(|ply| ply.apply(&mut start));
    }
    let unusual = Rules {
        variant,
        time_control: rng.bool().then(|| TimeControl::minutes(rng.u32(1..100), rng.u32(..3))),
        move_limit: rng.bool().then(|| rng.u32(1..100)),
        tournament: rng.bool(),
    };
    let tree = random_tree(rng, &start);
    let mut game = Game::from_tree(if rng.bool() { unusual } else { Rules::usual(variant) }, start, tree);
    if rng.u8(..3) == 0 {
        game.rewind(rng.usize(..=game.plies()));
    }
    for name in ["Annotator", "Black", "White", "Event", "bm"] {
        if rng.bool() {
            game.tags.set(name, awkward_text(rng, 5));
        }
    }
    let reasons =
        [Reason::Resignation, Reason::Time, Reason::Forfeit, Reason::Recorded, Reason::Claimed(Claim::Repetition)];
    let outcome = rng.choice([Outcome::WhiteWins, Outcome::BlackWins, Outcome::Draw]).unwrap();
    if rng.bool() && !game.is_over() {
        game.declare(Ending { outcome, reason: rng.choice(reasons).unwrap() });
    }
    game
}

/// Reads all of a text. Whatever is read whole must then survive being written.
fn read_anything(text: &str) {
    let Ok(games) = Collection::from_text(text.to_owned()) else { return };
    for entry in (0..games.len()).map(|index| games.entry(index)).filter(|entry| entry.fault.is_none()) {
        let again = only_game(&write_pgn(&entry.game));
        assert_eq!(
            (fen(again.position()), again.result()),
            (fen(entry.game.position()), entry.game.result()),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1984), failure_persistence: None, ..Default::default() })]

    #[test]
    fn pgn_reads_back_as_the_same_game(seed: u64) {
        let game = random_game(seed);
        let text = write_pgn(&game);
        prop_assert!(only_game(&text) == game, "{text}");
        prop_assert!(only_game(&text.replace('\n', "\r\n")) == game, "{text}");
    }

    #[test]
    fn a_score_sheet_reads_back_with_the_same_moves_rules_and_end(seed: u64) {
        let game = random_game(seed);
        let sheet = converted(&write_pgn(&game), Format::ScoreSheet);
        let essence = |game: &Game| (game.positions().map(fen).collect::<Vec<_>>(), game.rules(), game.ending());
        let again = super::entries(&sheet.repeat(2));
        prop_assert_eq!(again.len(), 2, "{}", sheet);
        for entry in again {
            prop_assert!(essence(&entry.game) == essence(&game) && entry.game.tags == game.tags, "{sheet}");
        }
    }

    #[test]
    fn random_text_does_no_harm(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        (0..20).for_each(|_| read_anything(&awkward_text(rng, 30)));
    }

    #[test]
    fn a_damaged_game_does_no_harm(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let format = rng.choice([Format::Pgn, Format::Pgn, Format::ScoreSheet, Format::Fen]).unwrap();
        let mut text = converted(&write_pgn(&random_game(seed)), format);
        for _ in 0..6 {
            let start = text.floor_char_boundary(rng.usize(..=text.len()));
            let end = text.floor_char_boundary(start + rng.usize(..8));
            text.replace_range(start..end, &awkward_text(rng, 2));
            read_anything(&text);
        }
    }
}
