//! The data folder: what is stored opens whole, and nothing in it is ever lost.

use std::{fs, path::Path};

use enterprise_engine::{
    files::Versioned,
    game::Game,
    runtime::{Language, SavedState},
};
use enterprise_tests::Player;
use tempfile::tempdir;

const STATE_V1: &str = include_str!("../../fixtures/state-v1.ron");
const GAME_V1: &str = include_str!("../../fixtures/game-v1.ron");
const AFTER_E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";

fn start(folder: &Path) -> Player {
    Player::new(Some(folder), 1)
}

#[test]
fn a_state_of_version_1_opens_whole() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("state.ron"), STATE_V1).unwrap();
    let mut player = start(folder.path());
    let answer = player.act("state");
    assert_eq!((answer.steady, answer.level), (vec!["g", "1", "white"], '3'));
    assert_eq!(answer.clocks, Some([295.5, 301.0]));
    assert_eq!(player.act("press f3").fen, "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    assert_eq!(player.quit(), [""; 0]);
    let state = SavedState::from_ron(STATE_V1).unwrap();
    assert!(
        state.preferences.language == Some(Language::German) && state.preferences.finished_lessons.contains("rook")
    );
    assert_eq!(SavedState::from_ron(&state.to_ron()).unwrap(), state);
}

#[test]
fn a_game_of_version_1_opens_whole() {
    let folder = tempdir().unwrap();
    let (original, copy) = (folder.path().join("original.ron"), folder.path().join("copy.ron"));
    fs::write(&original, GAME_V1).unwrap();
    let answer = Player::new(None, 1).act(&format!("load {}, save {}", original.display(), copy.display()));
    assert_eq!((answer.fen.as_str(), answer.result), ("bnnbrrkq/pppppppp/8/8/8/8/PPPPPPPP/BNNBRRKQ w - - 2 2", "0-1"));
    assert_eq!(fs::read_to_string(copy).unwrap(), GAME_V1);
}

#[test]
fn a_game_file_may_come_back_from_a_windows_editor() {
    let folder = tempdir().unwrap();
    let read = |bytes: Vec<u8>| {
        fs::write(folder.path().join("game.ron"), bytes).unwrap();
        Game::read_from(&folder.path().join("game.ron")).unwrap()
    };
    let edited = format!("\u{FEFF}{}", GAME_V1.replace('\n', "\r\n"));
    assert_eq!(read(edited.encode_utf16().flat_map(u16::to_le_bytes).collect()), read(GAME_V1.into()));
    assert_eq!(read(edited.into()), read(GAME_V1.into()));
}

#[test]
fn an_unreadable_state_is_set_aside_and_the_user_told() {
    let faults = [
        (STATE_V1[..STATE_V1.len() / 2].to_owned(), "at line"),
        (String::new(), "at line 1"),
        (STATE_V1.replace("version: 1", "version: 2").replace("multi_move", "later"), "newer Enterprise"),
        (STATE_V1.replace("version: 1", "version: 2"), "newer Enterprise"),
        (STATE_V1.replace("c7c5", "c7c4"), "c7c4 at ply 2 is illegal"),
        (STATE_V1.replace("\"g1\"", "\"g4\""), "does not fit the game"),
        (GAME_V1.to_owned(), "not an enterprise-state file"),
    ];
    let folder = tempdir().unwrap();
    for (number, (content, cause)) in (1..).zip(faults) {
        fs::write(folder.path().join("state.ron"), &content).unwrap();
        let mut player = start(folder.path());
        assert_eq!(player.act("key multi-move, play e2e4").fen, AFTER_E4);
        let (notices, name) = (player.quit(), format!("state-set-aside-{number}.ron"));
        assert!(matches!(&notices[..], [notice] if notice.contains(cause) && notice.contains(&name)), "{notices:?}");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), content);
    }
}

#[test]
fn a_second_copy_keeps_its_game_and_leaves_the_first_alone() {
    let folder = tempdir().unwrap();
    let mut first = start(folder.path());
    let mut second = start(folder.path());
    first.act("key multi-move, play e2e4");
    assert_eq!(first.quit(), [""; 0]);
    let seconds_game = second.act("key multi-move, play d2d4 d7d5").fen;
    assert!(matches!(&second.quit()[..], [notice] if notice.contains("already running")));

    let mut third = start(folder.path());
    assert_eq!((third.act("state").fen.as_str(), third.snapshot().kept.len()), (AFTER_E4, 1));
    assert_eq!(third.act("resume 1").fen, seconds_game);
}

#[test]
fn play_goes_on_while_writing_fails_and_nothing_is_lost() {
    let folder = tempdir().unwrap();
    let in_the_way = folder.path().join("games");
    fs::write(&in_the_way, "").unwrap();
    let mut player = start(folder.path());
    player.act("key multi-move, play e2e4, key new-game");
    assert_eq!(player.act("resume 1").fen, AFTER_E4);
    assert!(matches!(&player.quit()[..], [notice] if notice.starts_with("Cannot write")));

    let mut player = start(folder.path());
    player.act("key new-game, key multi-move, play d2d4, key new-game");
    fs::remove_file(&in_the_way).unwrap();
    player.quit();
    assert!(start(folder.path()).act("resume 1").fen.contains("/3P4/"));
}

#[test]
fn a_data_folder_that_cannot_be_made_gives_a_message() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let mut player = start(&folder.path().join("file/data"));
    assert_eq!(player.act("key multi-move, play e2e4").fen, AFTER_E4);
    assert!(player.quit()[0].starts_with("Cannot write"));
}

#[test]
fn a_damaged_kept_game_is_reported_and_the_others_are_listed() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(folder.path().join("games/1.ron"), GAME_V1).unwrap();
    fs::write(folder.path().join("games/2.ron"), "(").unwrap();
    let player = start(folder.path());
    assert_eq!(player.snapshot().kept.len(), 1);
    assert!(matches!(&player.quit()[..], [notice] if notice.contains("2.ron")));
}
