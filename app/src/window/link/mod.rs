//! A real board in the window: its menu, its state at the foot of the panel, and its check.

mod check;

use egui::{Align, Color32, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, Vec2};
use enterprise_bridge::{Choice, Port, Reply, Status};
use enterprise_engine::device::{Activity, Command, Mover, Settings};

pub(super) use self::check::CheckDialog;
use super::{
    Window,
    dialogs::Dialog,
    scene::{Intent, Scene},
    theme::{self, Palette, rgb},
    widgets::{self, menu_choice, picked},
};

const CONNECTED: Color32 = rgb(0x2B7A4B);

pub(super) enum LinkIntent {
    Choose(Choice),
    BeginCheck { ask_again: bool },
    Reply(Reply),
    EndCheck,
}

impl From<LinkIntent> for Intent {
    fn from(intent: LinkIntent) -> Self {
        Self::Link(intent)
    }
}

impl Window {
    pub(super) fn follow_link(&mut self, intent: LinkIntent) {
        let link = self.console.link();
        match intent {
            LinkIntent::Choose(choice) => link.choose(choice),
            LinkIntent::BeginCheck { ask_again } => {
                link.begin_check(ask_again);
                self.dialog = Some(Dialog::Check(CheckDialog::default()));
            }
            LinkIntent::Reply(reply) => link.reply(reply),
            LinkIntent::EndCheck => link.end_check(),
        }
    }

    /// A fault's remedy stands in the banner for as long as the fault lasts.
    pub(super) fn watch_link(&mut self) {
        let status = self.console.link().status();
        if status != self.link_status {
            self.messages.withdraw(&self.text.link_remedy(&self.link_status));
            if matches!(status, Status::Fault { .. }) {
                self.messages.warn(self.text.link_remedy(&status));
            }
            self.link_status = status;
        }
    }
}

pub(super) fn menu(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (text, chosen) = (scene.text, scene.link.choice());
    let mut ports = Port::list();
    if let Choice::Port(port) = &chosen
        && !ports.contains(port)
    {
        ports.insert(0, port.clone());
    }
    let name =
        |port: &Port| port.product().map_or_else(|| port.name.clone(), |product| format!("{} · {product}", port.name));
    let choices = [(text.get("link-automatic"), Choice::Automatic), (text.get("link-none"), Choice::None)];
    let choices = choices.into_iter().chain(ports.into_iter().map(|port| (name(&port), Choice::Port(port))));
    egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
        for (name, choice) in choices {
            if picked(ui, menu_choice(&name, choice == chosen)) {
                scene.ask(LinkIntent::Choose(choice));
            }
        }
    });
    ui.separator();
    let is_connected = matches!(scene.link.status(), Status::Connected { .. });
    let is_settled = matches!(scene.view.activity, Activity::Entering { .. });
    for (name, is_possible, intent) in [
        ("link-arrange", is_settled, Intent::from(Command::Arrange)),
        ("link-check", is_connected, LinkIntent::BeginCheck { ask_again: false }.into()),
    ] {
        if picked(ui, |ui: &mut Ui| ui.add_enabled(is_possible, egui::Button::new(text.get(name)))) {
            scene.ask(intent);
        }
    }
}

/// The way out of waiting for a board, if the game is doing that.
fn offer(scene: &Scene<'_>) -> Option<(&'static str, Intent)> {
    let settings = scene.snapshot.view.settings;
    if matches!(scene.view.activity, Activity::Arranging { .. }) {
        Some(("link-skip", Command::SkipArranging.into()))
    } else if settings.mover == Mover::Player && !matches!(scene.link.status(), Status::Connected { .. }) {
        Some(("link-continue", Intent::Configure(Settings { mover: Mover::Window, ..settings })))
    } else {
        None
    }
}

pub(super) fn has_status(scene: &Scene<'_>) -> bool {
    scene.link.status() != Status::NoBoard || offer(scene).is_some()
}

pub(super) fn status(ui: &mut Ui, scene: &mut Scene<'_>, rect: Rect) {
    let (palette, status) = (Palette::of(ui), scene.link.status());
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    ui.spacing_mut().item_spacing.x = 6.0;
    if let Some((name, intent)) = offer(scene)
        && ui.add(widgets::button(&scene.text.get(name))).clicked()
    {
        scene.ask(intent);
    }
    let color = match status {
        Status::NoBoard => return,
        Status::Opening { .. } => palette.warning_border,
        Status::Connected { .. } => CONNECTED,
        Status::Fault { .. } => palette.accent,
    };
    let words = RichText::new(scene.text.link_status(&status)).font(theme::medium(12.0)).color(palette.secondary);
    let room = egui::vec2((ui.available_width() - 16.0).max(0.0), rect.height());
    ui.allocate_ui(room, |ui| widgets::announce(&ui.add(Label::new(words).truncate())));
    let (dot, _) = ui.allocate_exact_size(Vec2::splat(10.0), Sense::hover());
    ui.painter().circle_filled(dot.center(), 4.0, color);
}
