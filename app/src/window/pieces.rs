//! The pieces, rasterised at the exact size at which they are shown.

use std::sync::LazyLock;

use egui::{
    Color32, ColorImage, Context, IconData, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2,
    cache::FramePublisher, emath::GuiRounding, pos2,
};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};
use shakmaty::{ByColor, ByRole, Color, Piece};

/// From the most valuable down, as on the keys.
pub(super) fn roles() -> impl Iterator<Item = shakmaty::Role> {
    shakmaty::Role::ALL.into_iter().rev()
}

static DRAWINGS: LazyLock<ByColor<ByRole<Tree>>> =
    LazyLock::new(|| crate::drawings::DRAWINGS.map(|side| side.map(parse)));

/// Holds each texture for as long as every frame uses it.
type Textures = FramePublisher<(Piece, u32), TextureHandle>;

/// Paints a piece into a square of `size` points around `center`.
pub(super) fn paint(painter: &Painter, piece: Piece, center: Pos2, size: f32) {
    let density = painter.pixels_per_point();
    let pixels = (size * density).round().max(1.0);
    let size = Vec2::splat(pixels / density);
    let rect = Rect::from_min_size((center - size / 2.0).round_to_pixels(density), size);
    let texture = texture(painter.ctx(), piece, pixels as u32);
    painter.image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
}

/// The window's icon: a white knight.
pub(super) fn icon() -> IconData {
    const PIXELS: u32 = 64;
    IconData { rgba: rasterise(Color::White.knight(), PIXELS).take_demultiplied(), width: PIXELS, height: PIXELS }
}

fn texture(ctx: &Context, piece: Piece, pixels: u32) -> TextureHandle {
    let key = (piece, pixels);
    let cached = ctx.memory_mut(|memory| memory.caches.cache::<Textures>().get(&key).cloned());
    let texture = cached.unwrap_or_else(|| {
        let image = ColorImage::from_rgba_premultiplied([pixels as usize; 2], rasterise(piece, pixels).data());
        ctx.load_texture("piece", image, TextureOptions::LINEAR)
    });
    ctx.memory_mut(|memory| memory.caches.cache::<Textures>().set(key, texture.clone()));
    texture
}

fn rasterise(piece: Piece, pixels: u32) -> Pixmap {
    let drawing = &DRAWINGS[piece.color][piece.role];
    let scale = pixels as f32 / drawing.size().width();
    let mut pixmap = Pixmap::new(pixels, pixels).expect("a piece has at least one pixel and fits on a screen");
    resvg::render(drawing, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

fn parse(svg: &str) -> Tree {
    Tree::from_str(svg, &Options::default(), &Resolvers::default())
        .expect("every test of the window draws these pieces")
}
