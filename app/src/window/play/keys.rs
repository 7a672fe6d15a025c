//! The 14 keys and the slide switch.

use egui::{Align2, Color32, Id, Rect, Role, Stroke, Ui, vec2};
use enterprise_engine::{
    device::{Power, key_piece},
    runtime::Message,
};
use enterprise_proto::{Key, Lamp};

use super::{
    HotSpots, activated_without_pointer,
    case::{Case, RECESS, legend_color, raised},
};
use crate::{
    hand::Gesture,
    window::{
        action::Action,
        pieces,
        scene::Scene,
        theme::{self, LEGEND, rgb},
        widgets,
    },
};

const LEFT: f32 = 692.0;

pub(super) fn show(ui: &Ui, scene: &mut Scene<'_>, case: Case, hot_spots: &mut HotSpots) {
    let (piece_keys, slim_keys): (Vec<_>, Vec<_>) = Key::ALL.into_iter().partition(|&key| key_piece(key).is_some());
    let slim_places = (0_u8..).map(|row| case.part(LEFT, 151.0 + 37.0 * f32::from(row), 164.0, 28.0));
    let piece_places = (0_u8..)
        .map(|index| case.part(LEFT + 57.0 * f32::from(index % 3), 459.0 + 53.0 * f32::from(index / 3), 50.0, 44.0));
    for (key, rect) in slim_keys.into_iter().zip(slim_places).chain(piece_keys.into_iter().zip(piece_places)) {
        hot_spots.push((rect, Gesture::Hold(key)));
        show_key(ui, scene, case, key, rect);
    }
    show_switch(ui, scene, case);
}

fn show_key(ui: &Ui, scene: &mut Scene<'_>, case: Case, key: Key, rect: Rect) {
    let (action, painter) = (Action::Key(key), ui.painter());
    let legend = scene.text.get(&format!("key-{}-legend", key.name()));
    let multi_move = (key == Key::MultiMove).then_some(scene.view.computer.is_none());
    let response = widgets::control(ui, rect, Id::unique(("key", key)), Role::Button, multi_move, &legend)
        .on_hover_ui(|ui| _ = ui.label(action.tooltip(scene.text, ui.ctx())));
    if activated_without_pointer(&response) {
        scene.ask(action);
    }

    let down = response.is_pointer_button_down_on() || key == Key::Hint && scene.hand.holds_hint();
    let (travel, radius) = (vec2(0.0, 2.0 * case.scale), 5.0 * case.scale);
    let face = if down { rect.translate(travel) } else { rect };
    let colors = if key == Key::Move { [0xC4431F, 0xB0361A] } else { [0x4A4B50, 0x3D3E42] };
    let lighten = |color: Color32, amount| color.lerp_to_gamma(Color32::WHITE, amount);
    let colors = colors.map(|color| lighten(rgb(color), if response.hovered() { 0.05 } else { 0.0 }));
    painter.rect_filled(rect.union(rect.translate(travel)).expand(1.0), radius + 1.0, RECESS);
    raised(painter, face, radius, colors, (!down).then(|| lighten(colors[0], 0.16)));

    if let Some(role) = key_piece(key) {
        return pieces::paint(painter, role.of(shakmaty::Color::White), face.center(), 36.0 * case.scale);
    }
    let inset = vec2(14.0 * case.scale, 0.0);
    let color = if key == Key::Move { Color32::WHITE } else { LEGEND };
    case.legend(painter, face.left_center() + inset, Align2::LEFT_CENTER, &legend, color);
    let corner = face.right_center() - vec2(18.0 * case.scale, 0.0);
    if key == Key::EnterPos {
        case.lamp(ui, scene, Lamp::ENTER_POS, corner, &legend);
    } else if multi_move == Some(true) {
        let chip = Rect::from_center_size(corner - vec2(3.0, 0.0), vec2(28.0, 16.0) * case.scale.max(0.8));
        painter.rect_filled(chip, radius, LEGEND);
        let font = theme::semibold(10.0 * case.scale.max(0.85));
        painter.text(chip.center(), Align2::CENTER_CENTER, scene.text.get("multi-move-on"), font, RECESS);
    }
}

fn show_switch(ui: &Ui, scene: &mut Scene<'_>, case: Case) {
    let painter = ui.painter();
    painter.rect_filled(case.part(704.0, 600.0, 140.0, 24.0), 12.0 * case.scale, RECESS);
    for (power, name, x) in [(Power::Off, "off", 726.0), (Power::On, "on", 774.0), (Power::Save, "save", 822.0)] {
        let (chosen, legend) = (scene.view.power == power, scene.text.get(&format!("switch-{name}")));
        case.legend(painter, case.at(x, 581.0), Align2::CENTER_CENTER, &legend, legend_color(chosen));
        painter.line_segment([case.at(x, 591.0), case.at(x, 596.0)], Stroke::new(1.0, rgb(0x77787D)));
        painter.circle_filled(case.at(x, 612.0), 1.5 * case.scale, rgb(0x4A4B50));
        if chosen {
            let knob = case.part(x - 20.0, 602.0, 40.0, 20.0);
            raised(painter, knob, knob.height() / 2.0, [rgb(0xD6D2C8); 2], Some(rgb(0xF2F0EA)));
            for grip in [x - 5.0, x, x + 5.0] {
                painter.line_segment([case.at(grip, 607.0), case.at(grip, 617.0)], Stroke::new(1.0, rgb(0x98948A)));
            }
        }
        let rect = case.part(x - 24.0, 572.0, 48.0, 54.0);
        let response =
            widgets::control(ui, rect, Id::unique(("switch", name)), Role::RadioButton, Some(chosen), &legend)
                .on_hover_text(scene.text.get(&format!("switch-{name}-purpose")));
        if response.clicked() && !chosen {
            scene.ask(Message::Power(power));
        }
    }
}
