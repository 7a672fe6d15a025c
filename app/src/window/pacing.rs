//! Spreads input that arrives faster than frames over several frames.
//!
//! egui's widgets see at most one click a frame, and a text field reads all typing before its Enter is acted on.
//! So a frame ends at each event that can change what the next one means, and the rest waits for the next frame.

use egui::{Event, Key, RawInput, Ui};

#[derive(Default)]
pub(super) struct Pacing {
    waiting: Vec<Event>,
}

impl egui::plugin::Plugin for Pacing {
    fn debug_name(&self) -> &'static str {
        "pacing"
    }

    fn input_hook(&mut self, _: &egui::Context, input: &mut RawInput) {
        self.waiting.append(&mut input.events);
        let cut = self.waiting.windows(2).position(|pair| ends_a_frame(&pair[0]) || begins_a_frame(&pair[1]));
        let end = cut.map_or(self.waiting.len(), |last| last + 1);
        input.events.extend(self.waiting.drain(..end));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

/// egui moves the focus for these before any widget has seen the frame's other events.
fn begins_a_frame(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Tab | Key::Escape, pressed: true, .. })
}

fn ends_a_frame(event: &Event) -> bool {
    match event {
        Event::PointerButton { pressed, .. } => !pressed,
        Event::Key { key, pressed: true, repeat: false, modifiers, .. } => {
            modifiers.command || matches!(key, Key::Enter | Key::Tab | Key::Escape)
        }
        _ => false,
    }
}
