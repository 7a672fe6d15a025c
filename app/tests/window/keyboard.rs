//! Playing without a mouse.

use egui::Key::*;
use egui_kittest::kittest::NodeT;

use crate::user::{PROMOTING, User};

fn tab_to(user: &mut User, name: &str) {
    for _ in 0..60 {
        user.keys([Tab]);
        if user.find(name).is_focused() {
            return;
        }
    }
    panic!("Tab never reaches {name}");
}

#[test]
fn typed_moves_are_played_even_when_they_come_faster_than_frames() {
    let mut user = User::refereed();
    user.keys([Enter]);
    user.types("f4\ne7e6\nSf3\nQh4+");
    assert_eq!(user.moves(), "f4 e6 Nf3 Qh4+");
    assert!(user.square("a1").y > user.square("a8").y, "the f of f4 flipped the view");
}

#[test]
fn a_wrong_typed_move_stays_to_be_corrected() {
    let mut user = User::new();
    user.keys([Enter]);
    user.types("Nf4");
    assert!(user.sees("That move is illegal here."));
    user.keys([Backspace]);
    assert!(!user.sees("That move is illegal here."));
    user.types("3");
    assert!(user.moves().starts_with("Nf3"));
}

#[test]
fn keys_just_before_escape_still_reach_the_field() {
    let mut user = User::new();
    user.keys([Enter]);
    user.types("xy");
    user.keys([Backspace, Escape]);
    assert_eq!(user.find("Type a move").value().as_deref(), Some("x"));
}

#[test]
fn the_board_is_walked_with_the_arrow_keys_and_pressed_with_space() {
    let mut user = User::refereed();
    tab_to(&mut user, "e2, white pawn");
    user.keys([ArrowLeft, Space, ArrowUp, ArrowUp, Enter]);
    assert_eq!(user.moves(), "d4");
    assert!(user.find("d4, white pawn").is_focused());
}

#[test]
fn a_piece_is_chosen_for_a_promotion_by_its_letter() {
    let mut user = User::refereed_from(PROMOTING);
    user.click_squares("a7 a8");
    user.keys([R]);
    assert_eq!(user.moves(), "a8=R");
}

#[test]
fn keys_are_reached_by_tab_and_by_shortcut() {
    let mut user = User::new();
    tab_to(&mut user, "MULTI MOVE");
    user.keys([Space]);
    assert_eq!(user.find("MULTI MOVE").accesskit_node().toggled(), Some(true.into()));
    user.keys([L, L, L]);
    assert_eq!(char::from(user.view().settings.level), '4');
}

#[test]
fn a_menu_is_worked_with_tab_and_enter() {
    let mut user = User::new();
    tab_to(&mut user, "Settings");
    user.keys([Enter]);
    tab_to(&mut user, "Reply at once");
    user.keys([Enter]);
    assert!(user.view().settings.reply_at_once && !user.sees("Reply at once"));
}

#[test]
fn a_screen_reader_can_press_squares() {
    let mut user = User::refereed();
    for name in ["c2, white pawn", "c4, empty, legal target"] {
        user.find(name).click_accesskit();
        user.window.run_steps(3);
    }
    assert_eq!(user.moves(), "c4");
}

#[test]
fn f_flips_the_view_and_leaves_the_device_alone() {
    let mut user = User::new();
    let before = user.view();
    user.keys([F]);
    assert!(user.square("a1").y < user.square("a8").y);
    assert_eq!(user.view(), before);
    user.drag("e2", "e4");
    assert!(user.moves().starts_with("e4"));
}

#[test]
fn a_dialog_keeps_the_keys_from_the_device() {
    let mut user = User::new();
    user.keys([F1, M]);
    assert!(user.sees("Keys of the device"));
    user.keys([Escape]);
    user.waits();
    assert!(!user.sees("Keys of the device"));
    assert_eq!(user.moves(), "");
}
