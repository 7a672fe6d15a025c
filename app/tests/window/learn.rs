//! The Learn tab.

use egui::{Key, vec2};
use enterprise_engine::{
    device::{Activity, ClockState, Command, Plan, Start},
    game::{BackRank, Rules, Variant},
    runtime::Message,
};

use crate::{layout::assert_controls_fit, user::User};

#[test]
fn a_lesson_is_played_by_mouse_and_remembered_and_the_game_waits_in_mid_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::storing_in(folder.path());
    user.click("MULTI MOVE");
    user.drag("e2", "e4");
    user.click_squares("g8");
    let before = user.view();

    user.click("Learn");
    user.click("The rook, 2 steps");
    user.drag("d4", "g4");
    assert!(user.sees("a rook always has 14 squares"));
    user.click("Next");
    user.drag("d4", "d8");
    assert!(user.sees("The piece on d6 is in the way. Well done."));
    user.click("Play");
    assert_eq!(user.view(), before);
    assert!(user.window.state_mut().console().snapshot().kept.is_empty());

    drop(user);
    let mut user = User::storing_in(folder.path());
    user.click("Learn");
    assert!(user.sees("The rook, Finished") && user.sees("1 of 21 lessons"));
}

#[test]
fn a_wrong_move_is_taken_back_and_the_keyboard_alone_finishes_the_step() {
    let mut user = User::start(None, vec2(900.0, 600.0));
    user.control(Key::Num2);
    user.click("Castling, 2 steps");
    assert_controls_fit(&user, vec2(900.0, 600.0), 64 + 14);
    user.drag("a2", "a3");
    user.waits();
    assert!(user.sees("not the one asked for") && user.sees("a2, white pawn"));
    user.keys([Key::Enter, Key::ArrowDown, Key::Space, Key::ArrowRight, Key::ArrowRight, Key::Space]);
    assert!(user.sees("f1, white rook") && user.sees("Well done"));
    user.keys([Key::M]);
    assert!(user.sees("Step 2 of 2"));
}

#[test]
fn a_clock_stands_still_and_a_thinking_computer_goes_on_afterwards() {
    let mut user = User::new();
    let plan = Plan::casual(Rules::usual(Variant::Zurich), Start::Given("49".parse::<BackRank>().unwrap()));
    user.window.state_mut().console().send(Message::Command(Command::Start(plan)));
    user.window.step();
    user.drag("e2", "e4");
    let before = user.view();
    assert_eq!(before.activity, Activity::Thinking);

    user.click("Learn");
    user.click("Begin");
    user.window.state_mut().console().send(Message::Advance(std::time::Duration::from_secs(3600)));
    user.click("Play");
    let clock = user.view().clock.unwrap();
    assert_eq!((clock.left, clock.state), (before.clock.unwrap().left, ClockState::Started));
    user.waits();
    assert_eq!(user.view().game.plies(), 2);
}

#[test]
fn a_pasted_game_ends_the_lesson() {
    let mut user = User::new();
    user.click("Learn");
    user.click("Begin");
    user.paste("1. d4 d5 *");
    user.waits_until("the game", |user| user.moves() == "d4 d5");
    assert!(user.sees("d4, white pawn") && !user.sees("Step 1"));
}

#[test]
fn an_illegal_move_is_explained_whether_dragged_or_typed() {
    let mut user = User::refereed_from("4k3/8/8/1b6/1b6/8/3N4/4K2R w K - 0 1");
    user.drag("e1", "g1");
    assert!(user.sees("the king would cross f1, which the bishop on b5 attacks"));
    user.keys([Key::Escape, Key::Enter]);
    user.types("Nf3");
    assert!(user.sees("The knight is pinned: the bishop on b4 would attack your king."));
}

#[test]
fn a_level_chosen_in_a_lesson_does_not_reach_the_game_through_the_settings() {
    let mut user = User::new();
    let before = user.view().settings.level;
    user.click("Learn");
    user.click("Keys for playing, 4 steps");
    ["Skip", "Skip", "Skip", "LEVEL", "LEVEL"].into_iter().for_each(|name| user.click(name));
    assert!(user.sees("Level 3"));
    user.menu(&["Settings", "Reply at once"]);
    let settings = user.view().settings;
    assert_eq!((settings.level, settings.reply_at_once), (before, true));
}
