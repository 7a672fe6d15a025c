//! An organiser at the Tournament tab.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use enterprise_engine::{
    game::{BackRank, TimeControl},
    runtime::Message,
    tournament::{
        Change, Details, Entry, Event, EventFile, Format, GameResult, PlayerId, Record, Round, System, Title,
    },
};
use jiff::civil::{date, time};

use crate::{
    files::Dropped,
    layout::assert_controls_fit,
    user::{User, drag, stroke},
};

/// High enough for five boards.
fn organiser(folder: &Path) -> User {
    let mut user = User::start(Some(folder), vec2(1280.0, 1250.0));
    user.control(Key::Num6);
    user
}

fn stored(path: &Path) -> Event {
    EventFile::open(path).unwrap().event().clone()
}

fn drops(user: &mut User, path: &Path, then_sees: &str) {
    user.window.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
    user.waits_to_see(then_sees);
}

fn fills(user: &mut User, field: &str, words: &str) {
    user.click(field);
    user.control(Key::A);
    user.paste(words);
}

/// As another program would make it.
fn made_elsewhere(folder: &Path, players: u16, format: Format) -> (PathBuf, EventFile) {
    let entries = (0..players).map(|index| Entry { name: format!("Player {}", index + 1), rating: Some(2400 - index) });
    let details = Details { name: "Club night".into(), ..Details::default() };
    let first = vec![Change::Describe(details), Change::SetFormat(format), Change::Enter(entries.collect())];
    let path = folder.join("night.ron");
    let file = EventFile::create(&path, Change::Together(first)).unwrap();
    (path, file)
}

fn pair_elsewhere(file: &mut EventFile) {
    file.change(Change::Pair { round: file.event().rounds().len(), draw: file.event().propose().unwrap() }).unwrap();
}

/// Gives each game of the round in sight that has no result the one that `result` has for its White and Black.
fn enters_results(user: &mut User, round: &Round, result: impl Fn([PlayerId; 2]) -> &'static str) {
    for (board, pairing) in (1..).zip(&round.pairings) {
        let [one, other] = pairing.players;
        for (&leg, sides) in pairing.legs().iter().zip([[one, other], [other, one]]) {
            if pairing.record(leg).result.is_none() {
                // A frame for each click is enough, since nothing moves.
                let at = user.find(&format!("Board {board}, game {}: {}", leg.number(), result(sides))).rect().center();
                user.window.input_mut().events.extend(drag(at, at));
                user.window.step();
            }
        }
    }
    user.window.step();
}

fn white_wins_the_rest(user: &mut User, path: &Path) {
    enters_results(user, stored(path).stages().last().unwrap().1, |_| "1–0");
}

/// Drafts a position, makes a move for each side, and has Black resign.
fn plays_a_short_game(user: &mut User) {
    user.click_squares("a1 d1 h1 b1 c1 e2 e4");
    // Finer than a file stores it.
    user.window.state_mut().console().send(Message::Advance(Duration::from_micros(1_234_567)));
    user.click_squares("e7 e5");
    user.menu(&["Resign", "Black resigns"]);
}

#[test]
fn six_players_play_all_against_all_from_entry_to_cup() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut user) = (folder.path().join("events/zürich-cup-27.ron"), organiser(folder.path()));
    user.click("New event…");
    user.paste("Zürich Cup '27");
    let fields = [("Venue", "Rössli"), ("Start time", "19.30"), ("Entry deadline", "2020-01-01")];
    fields.into_iter().for_each(|(field, words)| fills(&mut user, field, words));
    fills(&mut user, "Date of round 1", "8/1/2027");
    user.click("Create the event");
    assert!(user.sees("Date of round 1: \"8/1/2027\" cannot be read"));
    fills(&mut user, "Date of round 1", "8.1.2027");
    user.keys([Key::Enter]);
    let details = stored(&path).details().clone();
    assert_eq!((details.dates[0], details.start_time), (Some(date(2027, 1, 8)), Some(time(19, 30, 0, 0))));
    assert!(user.sees("zürich-cup-27.ron") && user.sees("Entries closed on 1 January 2020"));

    user.click("New player");
    user.types("Ana 2100");
    user.types("Nemo");
    user.paste("Beat\t2000\nCarla\t1900\n");
    user.click("Enter them");
    let list = folder.path().join("more.csv");
    fs::write(&list, b"Name;Elo;Club\r\nDora;1800;A\r\nEmil;1700;B\r\nZo\xEB M\xFCller;1600;C\r\n").unwrap();
    drops(&mut user, &list, "The column \"Club\" is not used");
    user.menu(&["Enter them", "More for Nemo", "Remove", "More for Ana", "Edit…"]);
    fills(&mut user, "Name", "Beat");
    user.click("Save");
    assert!(user.sees("Beat is already entered"));
    fills(&mut user, "Name", "Anna");
    user.click("Save");
    assert!(user.sees("6 players · round robin · 5 rounds"));

    for round in 0..5 {
        user.click(&format!("Pair round {}", round + 1));
        assert_eq!(user.sees("8 January 2027 · 19:30 · Rössli"), round == 0);
        let event = stored(&path);
        let rating = |id| event.player(id).unwrap().entry.rating;
        enters_results(&mut user, &event.rounds()[round], |[w, b]| if rating(w) > rating(b) { "1–0" } else { "0–1" });
    }
    drop(user);
    let mut user = organiser(folder.path());
    assert!(user.sees("Anna wins the cup.") && user.sees("1. Anna: 10;") && user.sees("6. Zoë Müller: 0;"));
    user.click("Tie-breaks");
    assert!(user.sees("2. Beat: 8; Direct encounter 0; Sonneborn-Berger 24; Wins 8"));
}

#[test]
fn nine_players_go_through_all_that_club_evenings_bring() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut user) = (folder.path().join("events/winter.ron"), organiser(folder.path()));
    user.menu(&["New event…", "White"]);
    fills(&mut user, "Name of the event", "Winter");
    user.click("Create the event");
    user.paste("Anna 2090\nBeat 2080\nCarla 2070\nDora 2060\nEmil 2050\nFritz 2040\nGina 2030\nHugo 2020\nIda 2010");
    user.menu(&["Enter them", "More for Ida", "Excuse from round 1", "Pair round 1"]);
    assert!(user.sees("9 players · Double-Swiss") && user.sees("Anna – Emil") && user.sees("Fritz – Beat"));

    user.menu(&["Pair by hand…", "Board 1, Black: Emil", "Beat", "Board 2: swap colours", "Use these pairings"]);
    assert!(user.sees("Anna – Beat") && user.sees("Emil – Fritz"));
    user.click("Board 1, game 1: Play on this board");
    assert!(user.sees("White's clock: 30:00") && user.view().game.tags.get("Black") == Some("Beat"));
    plays_a_short_game(&mut user);
    user.menu(&[
        "Record 1–0",
        "Undo: record the game Anna – Beat",
        "Redo: record the game Anna – Beat",
        "Board 3, game 1: ½–½",
    ]);
    user.control(Key::Z);
    assert!(user.can_use("Redo: Carla – Gina ½–½") && user.can_use("Undo: record the game Anna – Beat"));
    assert_eq!(user.moves(), "e4 e5");
    user.menu(&["More for Board 2, game 2", "Fritz forfeits (−:+)", "Pair round 2"]);
    assert!(user.sees("Round 1: Carla – Gina has no result yet."));
    user.click("Cancel");
    white_wins_the_rest(&mut user, &path);

    user.menu(&["Players", "New player"]);
    user.types("Jon 1500");
    user.click("Pair round 2");
    white_wins_the_rest(&mut user, &path);
    user.menu(&["Players", "More for Hugo", "Withdraw"]);
    for round in 3..=5 {
        user.click(&format!("Pair round {round}"));
        assert!(user.sees("Sits out this round and scores 1½") && !user.sees("– Hugo") && !user.sees("Hugo –"));
        white_wins_the_rest(&mut user, &path);
    }
    assert!(user.sees("Emil wins the cup."));
    user.menu(&["Round 1", "Board 1, game 2: 0–1"]);
    assert!(user.sees("Tied for first place: Anna · Emil"));

    user.menu(&["Settle first place", "Pair the play-off"]);
    white_wins_the_rest(&mut user, &path);
    user.menu(&["Cup", "Record a decision", "Emil wins"]);
    assert!(user.sees("Emil wins the cup."));
    user.menu(&["Undo: decide first place", "Repeat the play-off", "Board 1, game 1: 1–0", "Board 1, game 2: ½–½"]);
    user.menu(&["Cup", "Round 1, game 1: Anna – Beat: Award the prize", "Round 1, game 1: Anna – Beat: View"]);
    user.waits_to_see("1. e4");

    let event = stored(&path);
    assert!(matches!(event.title(), Title::Won(winner) if event.name(winner) == "Anna"));
    assert_eq!(event.published(event.prize_game().unwrap()).unwrap().plies(), 2);
}

#[test]
fn a_game_on_the_board_is_taken_up_again_and_recorded_whenever_the_organiser_likes() {
    let folder = tempfile::tempdir().unwrap();
    let ((path, mut file), mut user) = (made_elsewhere(folder.path(), 4, Format::default()), organiser(folder.path()));
    pair_elsewhere(&mut file);
    drops(&mut user, &path, "Player 1 – Player 4");
    user.click("Board 1, game 1: Play on this board");
    user.click_squares("a1 d1 h1 b1 c1 d2 d4");
    user.menu(&["Tournament", "Board 2, game 1: Play on this board", "Leave the game"]);
    plays_a_short_game(&mut user);
    user.menu(&["Not now", "Tournament", "Board 1, game 1: Go on playing", "Leave the game"]);
    assert_eq!(user.moves(), "d4");
    user.menu(&["Resign", "White resigns"]);
    drop(user);

    let mut user = organiser(folder.path());
    user.menu(&["Not now", "Tournament", "Board 1, game 1: ½–½", "More for Board 1, game 1"]);
    user.click("Record the game from this board…");
    assert!(user.sees("resignation"));
    assert!(user.sees("This replaces the result ½–½"));
    user.menu(&["Record 0–1", "Board 2, game 1: Record the result", "Record 1–0"]);
    let recorded = |(_, record): (_, &Record)| Some((record.result?, record.moves.as_ref()?.plies()));
    let games: Vec<_> = stored(&path).games().filter_map(recorded).collect();
    assert_eq!(games, [(GameResult::BlackWins, 1), (GameResult::WhiteWins, 2)]);

    user.click("Board 1, game 2: Play on this board");
    assert_eq!(user.view().game.tags.get("White"), Some("Player 4"));
    user.menu(&["Tournament", "Event", "New event…"]);
    user.types("Other");
    user.click("Play");
    plays_a_short_game(&mut user);
    assert!(user.sees("the open event has no such pairing"));
}

#[test]
fn agreed_exceptions_reach_the_board_and_a_game_is_attached_from_among_several() {
    let folder = tempfile::tempdir().unwrap();
    let ((path, mut file), mut user) = (made_elsewhere(folder.path(), 4, Format::default()), organiser(folder.path()));
    pair_elsewhere(&mut file);
    drops(&mut user, &path, "Player 1 – Player 4");
    user.menu(&["More for Board 2", "Agreed exceptions…", "One game, scored 0, 1 or 2"]);
    fills(&mut user, "Another date", "2027-01-09");
    user.menu(&[
        "Save",
        "Pair by hand…",
        "Board 2: swap colours",
        "Use these pairings",
        "More for Board 2, game 1",
        "Attach the moves…",
    ]);
    user.paste("1. e4 Ke7 *");
    assert!(!user.can_use("Attach"));
    let pgn = folder.path().join("night.pgn");
    let game = |white, black, result| format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n1. e4 e5 {result}\n\n");
    fs::write(&pgn, game("Player 2", "Player 3", "0-1") + &game("Player 3", "Player 2", "1-0")).unwrap();
    drops(&mut user, &pgn, "Player 3 – Player 2, 1 move · 1–0");
    user.click("Player 2 – Player 3, 1 move · 0–1");
    assert!(user.sees("the other colours"));
    user.menu(&["Player 3 – Player 2, 1 move · 1–0", "Attach"]);
    assert!(user.sees("one game, counted twice · 9 January 2027") && user.sees("1. Player 3: 2;"));

    user.menu(&["More for Board 1", "Agreed exceptions…", "The same position twice"]);
    user.menu(&["45 minutes each, with nothing added", "Save", "Board 1, game 2: Play on this board"]);
    user.types("LSSLTDKT");
    let game = user.view().game;
    assert_eq!(BackRank::of(game.start()).map(BackRank::number), Some(49));
    assert_eq!(game.rules().time_control, Some(TimeControl::ZURICH_ANALOGUE));
}

#[test]
fn a_full_round_robin_goes_on_as_a_swiss_and_a_rematch_needs_consent() {
    let folder = tempfile::tempdir().unwrap();
    let ((path, _), mut user) = (made_elsewhere(folder.path(), 2, Format::default()), organiser(folder.path()));
    drops(&mut user, &path, "2 players · round robin");
    user.menu(&["Pair round 1", "Players", "New player"]);
    user.types("Late");
    user.menu(&["Go on as a Swiss", "More for Late", "Excuse from round 2", "Pair round 2", "Pair anyway"]);
    assert_eq!(stored(&path).system(), System::Swiss);
    assert!(user.sees("cannot be paired by the rules") && user.sees("have met before"));
    user.click("Pair by hand…");
    assert!(!user.can_use("Use these pairings"));
    user.menu(&["Allow this all the same", "Use these pairings", "Pair round 3", "Pair anyway"]);
    assert_eq!(stored(&path).rounds().len(), 3);

    user.menu(&[
        "Undo: pair round 3",
        "Undo: pair round 2",
        "Pair round 2",
        "Pair anyway",
        "Take the fewest rematches",
    ]);
    assert_eq!(stored(&path).rounds()[1].pairings.len(), 1);
}

#[test]
fn another_programs_steps_show_up_and_are_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let ((path, mut file), mut user) = (made_elsewhere(folder.path(), 4, Format::default()), organiser(folder.path()));
    drops(&mut user, &path, "No round is paired yet");
    pair_elsewhere(&mut file);
    user.does([egui::Event::PointerGone]);
    assert!(user.sees("0 of 4 results entered"));
    user.waits();
    assert_eq!(user.window.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay, Duration::MAX);

    user.menu(&["Event", "Details and format…"]);
    file.change(Change::Describe(Details { name: "Renamed".into(), ..Details::default() })).unwrap();
    user.click("Save");
    assert!(user.sees("Another program has just changed this event"));
    user.menu(&["Cancel", "Event", "New event…"]);
    user.types("Other");
    user.menu(&["Event", "night.ron"]);
    assert!(user.sees("Renamed"));

    fs::remove_file(&path).unwrap();
    drop(user);
    let mut user = organiser(folder.path());
    assert!(user.sees("night.ron"));
    user.menu(&["Earlier events", "other.ron"]);
    assert!(user.sees("No players yet"));
}

#[test]
fn the_smallest_window_holds_every_page_and_the_keyboard_walks_a_field_of_400() {
    let (folder, size) = (tempfile::tempdir().unwrap(), vec2(900.0, 600.0));
    let (path, mut file) = made_elsewhere(folder.path(), 3, Format::default());
    pair_elsewhere(&mut file);
    let mut user = User::start(Some(folder.path()), size);
    drops(&mut user, &path, "Sits out this round");
    for page in ["Round 1", "Players", "Cup"] {
        user.click(page);
        assert_controls_fit(&user, size, 12);
    }

    let large = tempfile::tempdir().unwrap();
    let (path, mut file) = made_elsewhere(large.path(), 400, Format::default());
    pair_elsewhere(&mut file);
    drops(&mut user, &path, "400 players");
    assert!(!user.sees("Board 6") && !user.sees("Player 30:"));
    user.find("Board 1, game 1: 1–0").focus();
    user.window.run_steps(2);
    let target = "Board 6, game 1: 1–0";
    // Each of the five boards before it has a menu, and five controls for each game.
    (0..5 * 11).for_each(|_| user.keys([Key::Tab]));
    assert!(user.find(target).is_focused());
    user.window.run_steps(5);
    assert!(user.find(target).rect().bottom() < size.y);
    // Past the other two results and the button to the menu, and into its first line.
    [Key::Tab, Key::Tab, Key::Tab, Key::Tab, Key::Space, Key::Tab, Key::Enter]
        .into_iter()
        .for_each(|key| user.keys([key]));
    assert_eq!(
        stored(&path).games().position(|(_, record)| record.result.is_some_and(GameResult::is_forfeit)),
        Some(10)
    );
    user.control(Key::Z);
    user.does(stroke(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z));
    assert!(user.sees("1 of 400 results entered"));

    user.window.get_by(|node| node.role() == egui::Role::Table).focus();
    user.window.run_steps(2);
    user.keys([Key::PageDown, Key::PageDown, Key::PageDown]);
    user.waits();
    assert!(user.sees("Player 30:"));
}
