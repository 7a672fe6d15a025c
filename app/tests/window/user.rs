//! Someone in front of the window.

use std::{
    cell::RefCell,
    path::Path,
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Vec2, vec2};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};
use enterprise_chess::window::Window;
use enterprise_engine::{
    device::{Tone, View},
    game::fen,
    runtime::{Config, Language, Message, Timing},
};

pub(crate) const CASTLING: &str = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1";
pub(crate) const PROMOTING: &str = "8/P7/8/8/4k3/7p/8/4K3 w - - 0 1";

pub(crate) struct User {
    pub window: Harness<'static, Window>,
    pub heard: Rc<RefCell<Vec<Tone>>>,
}

impl User {
    pub(crate) fn new() -> Self {
        Self::start(None, vec2(1280.0, 800.0))
    }

    pub(crate) fn storing_in(folder: &Path) -> Self {
        Self::start(Some(folder), vec2(1280.0, 800.0))
    }

    pub(crate) fn start(data_dir: Option<&Path>, size: Vec2) -> Self {
        Self::speaking(Language::English, data_dir, size)
    }

    pub(crate) fn speaking(language: Language, data_dir: Option<&Path>, size: Vec2) -> Self {
        let config = Config {
            data_dir: data_dir.map(Path::to_owned),
            seed: Some(1),
            timing: Timing::Scripted,
            ..Config::default()
        };
        let heard = Rc::new(RefCell::new(Vec::new()));
        let ear = Rc::clone(&heard);
        let window = Harness::builder()
            .with_size(size)
            .with_os(egui::os::OperatingSystem::Nix)
            .with_step_dt(0.1)
            .with_max_steps(50)
            .build_eframe(|creation| {
                Window::new(&creation.egui_ctx, config, language, move |tone| ear.borrow_mut().push(tone))
            });
        Self { window, heard }
    }

    /// Plays both sides from the start, so that no reply comes.
    pub(crate) fn refereed() -> Self {
        let mut user = Self::new();
        user.click("MULTI MOVE");
        user
    }

    pub(crate) fn refereed_from(fen: &str) -> Self {
        let mut user = Self::new();
        user.paste(fen);
        user.click("MULTI MOVE");
        user
    }

    pub(crate) fn view(&mut self) -> View {
        self.window.state_mut().console().snapshot().view.clone()
    }

    pub(crate) fn fen(&mut self) -> String {
        fen(self.view().game.position()).to_string()
    }

    pub(crate) fn moves(&mut self) -> String {
        let game = self.view().game;
        game.moves().map(|played| played.ply.san(played.before).to_string()).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn sees(&self, words: &str) -> bool {
        self.window.query_all_by_label_contains(words).next().is_some()
    }

    pub(crate) fn can_use(&self, name: &str) -> bool {
        !self.find(name).accesskit_node().is_disabled()
    }

    /// The control with this name. Where a menu and the panel both have it, the one in the menu.
    pub(crate) fn find<'a>(&'a self, name: &'a str) -> Node<'a> {
        let mut controls = self.window.get_all_by_label(name);
        let is_control = |node: &Node<'_>| egui::accessibility::is_input(node.accesskit_node().role());
        controls.rfind(is_control).unwrap_or_else(|| panic!("no control is named {name}"))
    }

    pub(crate) fn square(&self, name: &str) -> Pos2 {
        self.window.get_by_label_contains(&format!("{name}, ")).rect().center()
    }

    /// Everything arrives before the next frame.
    pub(crate) fn does(&mut self, events: impl IntoIterator<Item = Event>) {
        let before = self.window.input().events.len();
        self.window.input_mut().events.extend(events);
        let frames = self.window.input().events.len() - before;
        self.window.run_steps(frames.min(40) + 1);
    }

    pub(crate) fn click(&mut self, name: &str) {
        let at = self.find(name).rect().center();
        self.does(drag(at, at));
    }

    pub(crate) fn menu(&mut self, path: &[&str]) {
        path.iter().for_each(|name| self.click(name));
    }

    pub(crate) fn click_squares(&mut self, squares: &str) {
        let places: Vec<_> = squares.split(' ').map(|name| self.square(name)).collect();
        self.does(places.into_iter().flat_map(|at| drag(at, at)));
    }

    pub(crate) fn drag(&mut self, from: &str, to: &str) {
        self.does(drag(self.square(from), self.square(to)));
    }

    pub(crate) fn keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        self.does(keys.into_iter().flat_map(|key| stroke(Modifiers::NONE, key)));
    }

    pub(crate) fn control(&mut self, key: Key) {
        self.does(stroke(Modifiers::CTRL | Modifiers::COMMAND, key));
    }

    /// Types each line and its Enter.
    pub(crate) fn types(&mut self, lines: &str) {
        self.does(lines.lines().flat_map(|line| {
            let characters = line.chars().flat_map(|character| {
                let key = Key::from_name(&character.to_string()).map(|key| stroke(Modifiers::NONE, key));
                key.into_iter().flatten().chain([Event::Text(character.to_string())])
            });
            characters.chain(stroke(Modifiers::NONE, Key::Enter))
        }));
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.does([Event::Paste(text.to_owned())]);
    }

    /// Answers a dialog of the Game menu that asks for a path.
    pub(crate) fn gives_path(&mut self, item: &str, path: &Path) {
        self.menu(&["Game", item]);
        self.types_path(path);
    }

    pub(crate) fn types_path(&mut self, path: &Path) {
        self.paste(path.to_str().unwrap());
        self.keys([Key::Enter]);
    }

    /// What the event puts on the clipboard.
    pub(crate) fn copies(&mut self, event: Event) -> String {
        self.window.input_mut().events.push(event);
        self.window.step();
        let copied = self.window.output().platform_output.commands.iter().find_map(|command| match command {
            egui::OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        });
        copied.expect("something is copied")
    }

    /// Lets the computer finish thinking, and the hand all that it has to carry out.
    pub(crate) fn waits(&mut self) {
        self.window.state_mut().console().send(Message::FinishThinking);
        self.window.run_steps(20);
    }

    /// For what comes from another thread.
    pub(crate) fn waits_to_see(&mut self, words: &str) {
        self.waits_until(words, |user| user.sees(words));
    }

    pub(crate) fn waits_until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while start.elapsed() < Duration::from_secs(30) {
            self.window.step();
            if holds(self) {
                return self.window.run_steps(2);
            }
            thread::sleep(Duration::from_millis(5));
        }
        panic!("never saw {what:?} in {:#?}", self.window.root());
    }
}

pub(crate) fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

pub(crate) fn drag(from: Pos2, to: Pos2) -> [Event; 4] {
    [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)]
}

pub(crate) fn stroke(modifiers: Modifiers, key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}
