//! The clocks' faces, and the dialog that corrects them.

use std::time::Duration;

use egui::{Align2, Color32, Painter, Pos2, Ui, vec2};
use enterprise_engine::device::{Clock, ClockCommand, Command};
use shakmaty::{ByColor, Color};

use super::{scene::Scene, theme, widgets};

/// Rounded up, so that 0:00.0 is the flag's fall.
pub(super) fn reading(left: Duration) -> String {
    let unit = Clock::resolution(left);
    let millis = left.as_nanos().div_ceil(unit.as_nanos()) * unit.as_millis();
    let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
    match hours {
        _ if unit < Duration::from_secs(1) => format!("{minutes}:{seconds:02}.{}", millis / 100 % 10),
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Paints leftwards from `right`, each digit in a cell of one width so that nothing jitters. Returns the left edge.
pub(super) fn paint(painter: &Painter, reading: &str, mut right: Pos2, size: f32, color: Color32) -> f32 {
    for character in reading.chars().rev() {
        let width = size * if character.is_ascii_digit() { 0.62 } else { 0.28 };
        painter.text(right - vec2(width / 2.0, 0.0), Align2::CENTER_CENTER, character, theme::medium(size), color);
        right.x -= width;
    }
    right.x
}

/// Minutes and seconds as first shown, and as edited.
pub(super) struct Correction(ByColor<[[u32; 2]; 2]>);

impl Correction {
    pub(super) fn of(clock: Clock) -> Self {
        Self(clock.left.map(|left| {
            let seconds = left.as_secs_f64().ceil() as u32;
            [[seconds / 60, seconds % 60]; 2]
        }))
    }

    /// Returns whether the dialog stays open.
    pub(super) fn show(&mut self, ui: &Ui, scene: &mut Scene<'_>) -> bool {
        let text = scene.text;
        widgets::modal(ui, &text.get("clock-title"), 380.0, |ui| {
            for side in [Color::White, Color::Black] {
                let [_, [minutes, seconds]] = &mut self.0[side];
                widgets::caption(ui, &text.side(side));
                ui.horizontal(|ui| {
                    widgets::number(ui, minutes, 0..=9999, &text.get("unit-minutes"));
                    widgets::number(ui, seconds, 0..=59, &text.get("unit-seconds"));
                });
            }
            widgets::button_bar(ui, |ui| {
                if widgets::picked(ui, widgets::primary_button(&text.get("clock-set"))) {
                    // A side that was left alone keeps its fraction of a second.
                    for (side, [_, [minutes, seconds]]) in
                        self.0.zip_color().into_iter().filter(|(_, [was, is])| was != is)
                    {
                        let left = Duration::from_secs((minutes * 60 + seconds).into());
                        scene.ask(Command::Clock(ClockCommand::Correct(side, left)));
                    }
                }
                widgets::picked(ui, widgets::button(&text.get("dialog-cancel")));
            });
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readings_round_up_and_show_tenths_in_time_trouble() {
        for (millis, shown) in [
            (5_400_000, "1:30:00"),
            (1_799_001, "30:00"),
            (10_001, "0:11"),
            (9_901, "0:10.0"),
            (1, "0:00.1"),
            (0, "0:00.0"),
        ] {
            assert_eq!(reading(Duration::from_millis(millis)), shown);
        }
    }
}
