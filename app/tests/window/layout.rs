//! Everything fits, and an idle window rests.

use egui::{Key, Pos2, Rect, Vec2, accessibility::is_input, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::{files::opens_club, user::User};

pub(crate) fn assert_controls_fit(user: &User, size: Vec2, at_least: usize) {
    let controls: Vec<_> = user
        .window
        .query_all_by(|node| is_input(node.role()))
        .map(|node| (node.accesskit_node().label().expect("every control has a name"), node.rect().shrink(0.6)))
        .collect();
    assert!(controls.len() > at_least);
    for (index, (name, rect)) in controls.iter().enumerate() {
        assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(*rect), "{name} is cut off at {size}");
        for (other, other_rect) in &controls[..index] {
            assert!(!rect.intersects(*other_rect), "{name} overlaps {other} at {size}");
        }
    }
}

#[test]
fn every_control_is_named_inside_the_window_and_clear_of_the_others() {
    for size in [vec2(900.0, 600.0), vec2(900.0, 1200.0), vec2(1280.0, 800.0), vec2(1920.0, 600.0)] {
        let mut user = User::start(None, size);
        user.drag("e2", "e4");
        user.waits();
        assert_controls_fit(&user, size, 64 + 14);
        user.click("ENTER POS");
        assert_controls_fit(&user, size, 64 + 14);
        user.click("Cancel");
        user.click("Games");
        user.waits_to_see("On the board");
        assert_controls_fit(&user, size, 20);
        opens_club(&mut user, tempfile::tempdir().unwrap().path());
        user.keys([Key::ArrowDown]);
        assert_controls_fit(&user, size, 24);
    }
}

#[test]
fn an_idle_window_asks_for_no_frame_even_with_the_cursor_in_a_field() {
    let mut user = User::refereed();
    user.keys([Key::Enter]);
    user.types("e4");
    user.does([egui::Event::PointerGone]);
    user.waits();
    let delay = user.window.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    assert_eq!(delay, std::time::Duration::MAX, "{:?}", user.window.ctx.repaint_causes());
}
