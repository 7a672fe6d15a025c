//! Colours, type and the style of egui's own widgets, in a light and a dark theme.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Rect, Shadow, Stroke, Style,
    TextStyle, ThemePreference, Ui, Vec2, style::WidgetVisuals, vec2,
};
use enterprise_engine::runtime::Theme;

/// The size that the layout is drawn for. A smaller window packs it tighter, and a much larger one zooms it.
pub(super) const WINDOW_SIZE: Vec2 = vec2(1280.0, 800.0);
pub(super) const CONTROL_HEIGHT: f32 = 32.0;

pub(super) const ACCENT: Color32 = rgb(0xB93A1A);
/// Text on the case and on other dark surfaces, which are the same in both themes.
pub(super) const LEGEND: Color32 = rgb(0xECE9E2);
pub(super) const UNLIT_LEGEND: Color32 = rgb(0xABABA8);

pub(super) const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// The colours that depend on the theme.
pub(super) struct Palette {
    pub window: Color32,
    pub card: Color32,
    pub field: Color32,
    pub stripe: Color32,
    pub hover: Color32,
    /// A dark surface under white text.
    pub active: Color32,
    pub divider: Color32,
    pub border: Color32,
    pub text: Color32,
    pub secondary: Color32,
    /// The accent for lines and text, where [`ACCENT`] is for surfaces.
    pub accent: Color32,
    pub success: Color32,
    pub current: Color32,
    pub warning: Color32,
    pub warning_border: Color32,
}

const LIGHT: Palette = Palette {
    window: rgb(0xECE9E2),
    card: rgb(0xF9F8F4),
    field: rgb(0xFFFFFF),
    stripe: rgb(0xF2F0EA),
    hover: rgb(0xE9E6DE),
    active: rgb(0x28292C),
    divider: rgb(0xD9D5CB),
    border: rgb(0xC4BFB3),
    text: rgb(0x1F2023),
    secondary: rgb(0x625F58),
    accent: ACCENT,
    success: rgb(0x2B7A4B),
    current: rgb(0xF5E4B3),
    warning: rgb(0xFDF6E0),
    warning_border: rgb(0xB08A24),
};

const DARK: Palette = Palette {
    window: rgb(0x151618),
    card: rgb(0x212226),
    field: rgb(0x2C2D32),
    stripe: rgb(0x27282C),
    hover: rgb(0x393A40),
    active: rgb(0x3C3D43),
    divider: rgb(0x36373C),
    border: rgb(0x4E4F56),
    text: rgb(0xECE9E2),
    secondary: rgb(0xA9A7A1),
    accent: rgb(0xF2805F),
    success: rgb(0x6CC590),
    current: rgb(0x584A22),
    warning: rgb(0x37301B),
    warning_border: rgb(0xB08A24),
};

impl Palette {
    pub(super) fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }
}

const MEDIUM: &str = "medium";
const SEMIBOLD: &str = "semibold";

pub(super) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(super) fn medium(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(MEDIUM.into()))
}

pub(super) fn semibold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SEMIBOLD.into()))
}

/// Gives egui the fonts and both styles. They take effect in the next frame.
pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, &LIGHT));
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, &DARK));
    ctx.options_mut(|options| {
        options.fallback_theme = egui::Theme::Light;
        options.zoom_with_keyboard = false;
    });
}

pub(super) fn choose(ctx: &Context, theme: Theme) {
    ctx.set_theme(match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}

/// How much room a tab has: 0 in the smallest window, and 1 from the full size up.
#[derive(Clone, Copy)]
pub(super) struct Room(f32);

impl Room {
    pub(super) fn of(space: Rect) -> Self {
        Self(((space.size() - vec2(900.0, 556.0)) / vec2(380.0, 200.0)).min_elem().clamp(0.0, 1.0))
    }

    pub(super) fn between(self, tight: f32, full: f32) -> f32 {
        egui::lerp(tight..=full, self.0).round()
    }

    /// The part of a card's row that its contents take.
    pub(super) fn inside(self, row: Rect) -> Rect {
        row.shrink2(vec2(self.between(12.0, 20.0), 0.0))
    }
}

/// Zooms to suit the size of the window.
pub(super) fn fit(ctx: &Context) {
    ctx.set_zoom_factor(zoom(ctx.content_rect().size() * ctx.zoom_factor()));
}

/// Text grows in quarter steps, and more slowly than the board.
fn zoom(window: Vec2) -> f32 {
    let room = (window / WINDOW_SIZE).min_elem();
    ((room * 0.87 * 4.0).floor() / 4.0).max(1.0)
}

fn fonts() -> FontDefinitions {
    let weights: [(FontFamily, &[u8]); 3] = [
        (FontFamily::Proportional, include_bytes!("../../../assets/fonts/Inter-Regular.otf")),
        (FontFamily::Name(MEDIUM.into()), include_bytes!("../../../assets/fonts/Inter-Medium.otf")),
        (FontFamily::Name(SEMIBOLD.into()), include_bytes!("../../../assets/fonts/Inter-SemiBold.otf")),
    ];
    let mut fonts = FontDefinitions::default();
    for (family, bytes) in weights {
        let name = format!("Inter {family}");
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(bytes)));
        fonts.families.entry(family).or_default().insert(0, name);
    }
    fonts
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Heading, semibold(17.0)),
        (TextStyle::Body, regular(14.0)),
        (TextStyle::Button, medium(13.0)),
        (TextStyle::Small, medium(12.0)),
    ]);
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(12.0, 6.0);
    spacing.interact_size.y = CONTROL_HEIGHT;
    spacing.menu_margin = Margin::same(6);
    spacing.icon_width = 16.0;
    spacing.icon_width_inner = 9.0;
    spacing.icon_spacing = 6.0;
    // Drop-down lists scroll beyond this height, and all 16 levels must fit.
    spacing.default_area_size.y = 520.0;
    spacing.tooltip_width = 320.0;

    let visuals = &mut style.visuals;
    let widget = |fill, border| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, border),
        corner_radius: CornerRadius::same(6),
        fg_stroke: Stroke::new(1.5, palette.text),
        expansion: 0.0,
    };
    visuals.widgets.noninteractive = widget(palette.card, palette.divider);
    visuals.widgets.inactive = widget(palette.field, palette.border);
    visuals.widgets.hovered = widget(palette.hover, palette.border);
    visuals.widgets.active = widget(palette.hover, palette.secondary);
    visuals.widgets.open = widget(palette.hover, palette.secondary);
    visuals.selection.bg_fill = palette.current;
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    visuals.weak_text_color = Some(palette.secondary);
    visuals.error_fg_color = palette.accent;
    visuals.text_edit_bg_color = Some(palette.field);
    visuals.panel_fill = palette.window;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.divider);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 18, spread: 0, color: Color32::from_black_alpha(50) };
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.text);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |color| {
            let linear = egui::Rgba::from(color);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn text_stands_out_from_its_surfaces_in_both_themes() {
        for theme in [LIGHT, DARK] {
            let plain = [theme.window, theme.card, theme.field, theme.stripe, theme.hover, theme.warning];
            let pairs = plain.into_iter().flat_map(|surface| [(theme.text, surface), (theme.secondary, surface)]);
            let special = [
                (theme.text, theme.current),
                (theme.accent, theme.card),
                (theme.success, theme.card),
                (UNLIT_LEGEND, theme.active),
            ];
            for (text, surface) in pairs.chain(special) {
                assert!(contrast(text, surface) >= 4.5, "{text:?} on {surface:?}");
            }
        }
    }

    #[test]
    fn only_large_windows_are_zoomed() {
        let sizes = [vec2(900.0, 600.0), vec2(1920.0, 1080.0), vec2(2560.0, 1440.0), vec2(3840.0, 2160.0)];
        assert_eq!(sizes.map(zoom), [1.0, 1.0, 1.5, 2.25]);
    }
}
