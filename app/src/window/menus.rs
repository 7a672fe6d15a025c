//! The top bar: menus and tabs.

use egui::{
    Align2, Button, Frame, Id, Margin, MenuBar, Panel, Rect, Role, Ui,
    containers::menu::{MenuConfig, SubMenuButton},
    pos2, vec2,
};
use enterprise_engine::{
    device::{Mover, Settings},
    game::Notation,
    runtime::{Language, Theme},
};
use enterprise_proto::Key;

use super::{
    action::{Action, Tab},
    files, link,
    scene::{Intent, Scene},
    theme::{self, Palette},
    widgets::{self, menu_choice, picked},
};

pub(super) const HEIGHT: f32 = 44.0;

type Menu = fn(&mut Ui, &mut Scene<'_>);

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, tab: Tab) {
    let frame = Frame::new().fill(Palette::of(ui).card).inner_margin(Margin::symmetric(14, 7));
    Panel::top("bar").exact_size(HEIGHT).frame(frame).show(ui, |ui| {
        let bar = ui.max_rect().expand2(vec2(14.0, 7.0));
        let menus: [(_, Menu); 5] = [
            ("menu-game", game),
            ("menu-position", position),
            ("menu-board", link::menu),
            ("menu-settings", settings),
            ("menu-help", help),
        ];
        let menus = MenuBar::new().style(widgets::menu_style).config(MenuConfig::new().style(widgets::menu_style)).ui(
            ui,
            |ui| {
                ui.spacing_mut().button_padding.x = 10.0;
                ui.spacing_mut().item_spacing.x = 2.0;
                for (title, menu) in menus {
                    ui.menu_button(scene.text.get(title), |ui| {
                        ui.set_min_width(230.0);
                        menu(ui, scene);
                    });
                }
                ui.cursor().left()
            },
        );
        tabs(ui, scene, bar, menus.inner, tab);
    });
}

fn game(ui: &mut Ui, scene: &mut Scene<'_>) {
    lines(ui, scene, [Action::Key(Key::NewGame), Action::NewGame]);
    ui.separator();
    lines(ui, scene, [Action::Open, Action::OpenByPath]);
    let recent = &scene.snapshot.preferences.recent_files;
    ui.add_enabled_ui(!recent.is_empty(), |ui| {
        SubMenuButton::new(scene.text.get("menu-recent")).ui(ui, |ui| {
            for path in recent {
                let whole = path.display().to_string();
                if picked(ui, |ui: &mut Ui| ui.button(files::name(path)).on_hover_text(whole)) {
                    scene.ask(Intent::Open(path.clone()));
                }
            }
        });
    });
    lines(ui, scene, [Action::Save, Action::SaveByPath, Action::SaveScoreSheet, Action::CopyPgn, Action::Review]);
    ui.separator();
    lines(ui, scene, [Action::Undo, Action::PlayFromHere, Action::OfferDraw, Action::ClaimDraw, Action::Resign]);
    ui.separator();
    line(ui, scene, Action::Quit);
}

fn position(ui: &mut Ui, scene: &mut Scene<'_>) {
    lines(ui, scene, [Action::Key(Key::EnterPos), Action::EnterFen, Action::CopyFen, Action::Pose]);
    ui.separator();
    line(ui, scene, Action::Flip);
}

fn settings(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (text, now) = (scene.text, scene.snapshot.view.settings);
    let by_player = now.mover == Mover::Player;
    let mover = if by_player { Mover::Window } else { Mover::Player };
    let switches = [
        ("setting-sound", now.sound, Settings { sound: !now.sound, ..now }),
        ("setting-reply-at-once", now.reply_at_once, Settings { reply_at_once: !now.reply_at_once, ..now }),
        ("setting-mover", by_player, Settings { mover, ..now }),
    ];
    for (name, on, toggled) in switches {
        if picked(ui, menu_choice(&text.get(name), on)) {
            scene.ask(Intent::Configure(toggled));
        }
    }
    ui.separator();
    widgets::menu_of_choices(ui, &text.get("setting-mate-depth"), |ui| {
        for mate_moves in Settings::MATE_MOVES {
            let name = text.format("setting-mate-in", &[("moves", mate_moves.into())]);
            if picked(ui, menu_choice(&name, mate_moves == now.mate_moves)) {
                scene.ask(Intent::Configure(Settings { mate_moves, ..now }));
            }
        }
    });
    let preferences = &scene.snapshot.preferences;
    let notations = [
        (None, "notation-by-game"),
        (Some(Notation::English), "notation-english"),
        (Some(Notation::German), "notation-german"),
        (Some(Notation::Zurich), "notation-zurich"),
    ];
    choice(ui, scene, "setting-notation", &notations, preferences.notation, Intent::Notation);
    let themes = [(Theme::System, "theme-system"), (Theme::Light, "theme-light"), (Theme::Dark, "theme-dark")];
    choice(ui, scene, "setting-theme", &themes, preferences.theme, Intent::Theme);
    let languages = [
        (None, "theme-system"),
        (Some(Language::English), "language-english"),
        (Some(Language::German), "language-german"),
    ];
    choice(ui, scene, "setting-language", &languages, preferences.language, Intent::Language);
}

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    title: &str,
    choices: &[(T, &str)],
    current: T,
    intent: fn(T) -> Intent,
) {
    widgets::menu_of_choices(ui, &scene.text.get(title), |ui| {
        for &(choice, name) in choices {
            if picked(ui, menu_choice(&scene.text.get(name), choice == current)) {
                scene.ask(intent(choice));
            }
        }
    });
}

fn help(ui: &mut Ui, scene: &mut Scene<'_>) {
    lines(ui, scene, [Action::Help, Action::About]);
}

fn lines(ui: &mut Ui, scene: &mut Scene<'_>, actions: impl IntoIterator<Item = Action>) {
    actions.into_iter().for_each(|action| line(ui, scene, action));
}

fn line(ui: &mut Ui, scene: &mut Scene<'_>, action: Action) {
    let name = action.name(scene.text);
    let button = Button::new(name.clone()).shortcut_text(action.shortcut(scene.text, ui.ctx()).unwrap_or_default());
    if picked(ui, |ui: &mut Ui| ui.add_enabled(scene.allows(action), button).accessible_name(name)) {
        scene.ask(action);
    }
}

/// In the middle of the bar, as far as the menus that end at `menus_end` allow.
fn tabs(ui: &Ui, scene: &mut Scene<'_>, bar: Rect, menus_end: f32, current: Tab) {
    const PADDING: f32 = 14.0;
    let palette = Palette::of(ui);
    let names = Tab::ALL.map(|tab| (tab, Action::Show(tab).name(scene.text)));
    let width = |name: &str| ui.painter().layout_no_wrap(name.into(), theme::semibold(14.0), palette.text).size().x;
    let all = names.iter().map(|(_, name)| width(name) + 2.0 * PADDING).sum::<f32>();
    let mut left = (bar.center().x - all / 2.0).max((menus_end + 4.0 * PADDING).min(bar.right() - 8.0 - all));
    for (tab, name) in names {
        let rect = Rect::from_x_y_ranges(left..=left + width(&name) + 2.0 * PADDING, bar.y_range().shrink(6.0));
        left = rect.right();
        let response = widgets::control(ui, rect, Id::unique(("tab", &name)), Role::Tab, Some(tab == current), &name);
        let color = if tab == current || response.hovered() { palette.text } else { palette.secondary };
        let font = if tab == current { theme::semibold(14.0) } else { theme::medium(14.0) };
        let label = ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, font, color);
        if tab == current {
            let underline = Rect::from_min_max(
                pos2(label.left() - 6.0, bar.bottom() - 2.0),
                pos2(label.right() + 6.0, bar.bottom()),
            );
            ui.painter().rect_filled(underline, 0, palette.accent);
        }
        if response.clicked() {
            scene.ask(Action::Show(tab));
        }
    }
}
