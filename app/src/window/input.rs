//! Reads the pointer, shortcuts, pasted text and dropped files, in the order in which they came.
//!
//! Squares and keys are pressed from the raw events: egui sees no click in a slow press, and no drag within one frame.

use egui::{Event, FocusDirection, Key, Modifiers, Order, PointerButton, Popup, Pos2, Vec2};
use shakmaty::Square;

use super::{
    Window,
    action::{Action, Browse, Tab},
    learn,
    play::TypedMove,
    scene::Intent,
};
use crate::hand::Gesture;

/// Who gets the keyboard.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    /// A dialog or a menu is open.
    Covered,
    /// A text field is being edited.
    Text,
    /// The move field is waiting, and needs no key but those of a move.
    EmptyMoveField,
    Square(Square),
    Widget,
    Nothing,
}

impl Window {
    pub(super) fn read_input(&mut self) {
        let mut events = self.ctx.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| !self.take(event));
        self.ctx.input_mut(|input| input.events = events);

        let dropped: Vec<_> = self.ctx.input(|input| input.raw.dropped_files.iter().map(|f| f.path().into()).collect());
        dropped.into_iter().for_each(|path| self.follow(Intent::Open(path)));
    }

    /// Acts on an event. Returns whether egui's widgets must not see it.
    fn take(&mut self, event: &Event) -> bool {
        let focus = self.focus();
        match (event, focus) {
            (&Event::PointerButton { pos, button, pressed, .. }, _) => self.pointer(pos, button, pressed, focus),
            (_, Focus::Covered) => return false,
            (&Event::Key { key, pressed: true, repeat, modifiers, .. }, _) => {
                return self.navigate(key, modifiers, repeat, focus) || self.shortcut(key, modifiers, repeat, focus);
            }
            // A field of one line would run a list of players together.
            (Event::Paste(text), Focus::Text) if self.tab == Tab::Tournament && text.trim().contains(['\n', '\r']) => {
                self.follow(Intent::Paste(text.clone()));
            }
            (_, Focus::Text) => return false,
            (Event::Paste(text), Focus::EmptyMoveField) if could_be_a_move(text) => return false,
            (Event::Paste(text), _) => self.follow(Intent::Paste(text.clone())),
            (Event::Copy, _) => self.follow(Action::CopyFen),
            _ => return false,
        }
        !matches!(event, Event::PointerButton { .. })
    }

    fn focus(&self) -> Focus {
        if self.dialog.is_some() || self.tournament.has_form() || Popup::is_any_open(&self.ctx) {
            return Focus::Covered;
        }
        match self.ctx.memory(egui::Memory::focused) {
            None => Focus::Nothing,
            Some(id) if id == TypedMove::id() && self.play.typed.text.is_empty() => Focus::EmptyMoveField,
            Some(_) if self.ctx.text_edit_focused() => Focus::Text,
            Some(id) => self.play.surface.square_with(id).map_or(Focus::Widget, Focus::Square),
        }
    }

    fn pointer(&mut self, at: Pos2, button: PointerButton, pressed: bool, focus: Focus) {
        let square = self.play.surface.square_at(at);
        let reachable = self.shows_device()
            && focus != Focus::Covered
            && self.ctx.layer_id_at(at).is_none_or(|layer| matches!(layer.order, Order::Background | Order::Tooltip));
        match (button, pressed, square) {
            (PointerButton::Primary, false, _) => self.follow(Gesture::Release(square)),
            _ if !pressed || !reachable => {}
            (PointerButton::Primary, _, Some(square)) => self.follow(Intent::Touch(square)),
            (PointerButton::Primary, _, None) => self.play.gesture_at(at).into_iter().for_each(|it| self.follow(it)),
            (PointerButton::Secondary, _, Some(square)) => self.follow(Gesture::Clear(square)),
            _ => {}
        }
    }

    /// The keys that play on the board. Returns whether this was one.
    fn navigate(&mut self, key: Key, modifiers: Modifiers, repeat: bool, focus: Focus) -> bool {
        if !self.shows_device() || modifiers.any() {
            return false;
        }
        match (key, direction(key), focus) {
            (_, Some(direction), Focus::Square(square)) => {
                self.hold_focus();
                self.play.surface.move_cursor(&self.ctx, square, direction);
            }
            (Key::Enter | Key::Space, _, Focus::Square(_)) if repeat => {}
            (Key::Enter | Key::Space, _, Focus::Square(square)) => {
                self.follow(Intent::Touch(square));
                self.follow(Gesture::Release(Some(square)));
            }
            (Key::Delete | Key::Backspace, _, Focus::Square(square)) => self.follow(Gesture::Clear(square)),
            (Key::Enter, _, Focus::Nothing) => match &self.console.snapshot().lesson {
                Some(lesson) if lesson.is_step_done => self.follow(learn::onwards(lesson.place)),
                Some(_) => self.play.surface.take_focus(&self.ctx),
                None => self.ctx.memory_mut(|memory| memory.request_focus(TypedMove::id())),
            },
            (Key::Escape, ..) => self.follow(Gesture::Cancel),
            _ => return false,
        }
        true
    }

    fn shortcut(&mut self, key: Key, modifiers: Modifiers, repeat: bool, focus: Focus) -> bool {
        let Some(action) = Action::for_shortcut(key, modifiers) else { return false };
        let looks = matches!(action, Action::Look(_));
        let walks_the_list =
            matches!(action, Action::Browse(Browse::Previous | Browse::Next | Browse::PageUp | Browse::PageDown));
        let never_typed = modifiers.command || action == Action::Help;
        let applies = match focus {
            _ if self.tab == Tab::Games => match action {
                Action::Browse(Browse::Resume) => focus == Focus::Nothing,
                _ if focus == Focus::Text => walks_the_list || never_typed && action != Action::Undo,
                _ => never_typed || looks || matches!(action, Action::Flip | Action::Browse(_)),
            },
            _ if matches!(self.tab, Tab::Review | Tab::Solve) => {
                never_typed && action != Action::Undo
                    || focus != Focus::Text
                        && (looks
                            || walks_the_list
                            || matches!(action, Action::Flip | Action::Browse(Browse::Alternative)))
            }
            _ if matches!(action, Action::Browse(_)) => false,
            _ if self.tab == Tab::Learn && !self.shows_device() => never_typed,
            _ if self.tab == Tab::Tournament => {
                let edits = focus == Focus::Text && self.tournament.is_typing();
                never_typed && !(edits && matches!(action, Action::Undo | Action::Redo))
            }
            Focus::Text => never_typed && action != Action::Undo,
            Focus::EmptyMoveField => never_typed || looks,
            _ => true,
        };
        if applies && (looks || walks_the_list || !repeat) {
            self.hold_focus();
            self.follow(action);
        }
        applies
    }

    /// Keeps egui from moving the focus for an arrow key that has another job.
    fn hold_focus(&self) {
        self.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

/// One word that is no path. Anything else is a game, a position or a file.
fn could_be_a_move(pasted: &str) -> bool {
    !pasted.trim().contains(['/', '\\', '.', ' ', '\n'])
}

fn direction(key: Key) -> Option<Vec2> {
    match key {
        Key::ArrowLeft => Some(Vec2::LEFT),
        Key::ArrowRight => Some(Vec2::RIGHT),
        Key::ArrowUp => Some(Vec2::UP),
        Key::ArrowDown => Some(Vec2::DOWN),
        _ => None,
    }
}
