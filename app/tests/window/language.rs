//! The window in German.

use egui::{Key, vec2};
use enterprise_engine::runtime::Language;

use crate::{layout::assert_controls_fit, review::SCHOLARS_MATE, user::User};

#[test]
fn a_german_system_gets_german_words_and_piece_letters_that_fit_the_smallest_window() {
    let size = vec2(900.0, 600.0);
    let mut user = User::speaking(Language::German, None, size);
    assert!(user.sees("Weiß am Zug"));
    user.drag("g1", "g3");
    assert!(user.sees("Der Springer kann nicht nach g3"));
    user.paste(SCHOLARS_MATE);
    user.waits_to_see("Dxf7#");
    for tab in [Key::Num1, Key::Num3, Key::Num4, Key::Num5, Key::Num6] {
        user.control(tab);
        assert_controls_fit(&user, size, 11);
    }
}

#[test]
fn a_chosen_language_applies_at_once_and_outlasts_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::storing_in(folder.path());
    user.click("Settings");
    let language = egui_kittest::kittest::Queryable::get_by_label_contains(&user.window, "Language").rect().center();
    user.does(crate::user::drag(language, language));
    user.click("Deutsch");
    assert!(user.sees("Weiß am Zug"));
    drop(user);
    assert!(User::storing_in(folder.path()).sees("Weiß am Zug"));
}
