//! Finds a place for each move and comment.

use egui::{Color32, FontId, Rect, Ui, Vec2, pos2, vec2};
use enterprise_engine::game::{Game, NodeId, Notation, Notes};
use shakmaty::{Chess, Color, Position};

use crate::{
    text::{Text, move_number},
    window::{clock, theme},
};

const ROW_HEIGHT: f32 = 26.0;
const LINE_HEIGHT: f32 = 21.0;
const NUMBER_WIDTH: f32 = 26.0;
const WIDEST_CELL: f32 = 124.0;
/// After a clock time, so that it is not read with the next move.
pub(super) const CLOCK_MARGIN: f32 = 13.0;
const INDENT: f32 = 10.0;
/// Deeper side lines are indented no further, so that room is left for their moves.
const DEEPEST_INDENT: usize = 6;

/// Its items go from top to bottom.
pub(super) struct Layout {
    pub items: Vec<Item>,
    pub height: f32,
}

pub(super) struct Item {
    pub rect: Rect,
    pub text: String,
    pub font: FontId,
    /// From the left edge to the text.
    pub inset: f32,
    pub wrap_width: f32,
    pub kind: Kind,
}

pub(super) enum Kind {
    Move {
        node: NodeId,
        name: String,
        clock: Option<String>,
    },
    Comment,
    /// A move's number, or the dots in place of a move.
    Filler,
    /// The stroke beside a side line.
    Rule,
}

impl Item {
    pub(super) const fn node(&self) -> Option<NodeId> {
        match self.kind {
            Kind::Move { node, .. } => Some(node),
            _ => None,
        }
    }
}

/// A move that is yet to be written.
struct Waiting {
    node: NodeId,
    before: Chess,
    /// How many side lines it is in.
    depth: usize,
    /// How many moves come before it.
    plies: usize,
}

impl Layout {
    /// Does not recurse, however deep the side lines are.
    pub(super) fn of(ui: &Ui, text: &Text, game: &Game, notation: Notation, width: f32) -> Self {
        let mut pen = Pen { ui, text, width, items: Vec::new(), top: 0.0, open: Open::Nothing };
        let tree = game.tree();
        // What follows the moves played was taken back, and is shown as a side line.
        let next = |node, before, depth: usize, plies| {
            let depth = depth.max((plies >= game.plies()).into());
            tree.children(node).next().map(|node| Waiting { node, before, depth, plies })
        };
        pen.comment(&tree.notes(NodeId::ROOT).comment, 0);
        let mut stack: Vec<_> = next(NodeId::ROOT, game.start().clone(), 0, 0).into_iter().collect();
        while let Some(Waiting { node, before, depth, plies }) = stack.pop() {
            let (ply, notes) = (tree.ply(node), tree.notes(node));
            let mut rivals = tree.parent(node).into_iter().flat_map(|parent| tree.children(parent));
            let is_first = rivals.next() == Some(node);
            if !is_first {
                pen.close();
            }
            pen.comment(&notes.lead_in, depth);
            pen.ply(node, &before, &notation.write(ply.san(&before)), notes, depth);
            pen.comment(&notes.comment, depth);

            let mut after = before.clone();
            ply.apply(&mut after);
            stack.extend(next(node, after, depth, plies + 1));
            if is_first {
                let start = stack.len();
                stack.extend(rivals.map(|node| Waiting { node, before: before.clone(), depth: depth + 1, plies }));
                stack[start..].reverse();
            }
        }
        pen.close();
        Self { items: pen.items, height: pen.top }
    }
}

/// The line that can take more.
#[derive(Clone, Copy)]
enum Open {
    Nothing,
    /// A row of the table, with room for Black's move.
    Row,
    /// A line of a side line, filled up to `x`.
    Line {
        depth: usize,
        x: f32,
    },
}

struct Pen<'a> {
    ui: &'a Ui,
    text: &'a Text,
    width: f32,
    items: Vec<Item>,
    /// Of the open line.
    top: f32,
    open: Open,
}

impl Pen<'_> {
    fn close(&mut self) {
        self.top += match self.open {
            Open::Nothing => 0.0,
            Open::Row => ROW_HEIGHT,
            Open::Line { .. } => LINE_HEIGHT,
        };
        self.open = Open::Nothing;
    }

    fn ply(&mut self, node: NodeId, before: &Chess, san: &str, notes: &Notes, depth: usize) {
        let mut written = san.to_owned();
        for &glyph in &notes.glyphs {
            // The first six judge the move and cling to it. The others judge the position.
            written += if (1..=6).contains(&glyph) { "" } else { " " };
            written += &self.text.format("glyph", &[("number", glyph.into())]);
        }
        let (number, side) = (before.fullmoves().to_string(), before.turn());
        let numbered = format!("{} {written}", move_number(&number, side));
        let clock = notes.clock.map(|left| clock::reading(left).trim_end_matches(".0").to_owned());
        let name = clock.as_ref().map_or_else(|| numbered.clone(), |clock| format!("{numbered}, {clock}"));
        if depth == 0 {
            self.table_move(node, name, number, side, written, clock);
        } else {
            let follows = matches!(self.open, Open::Line { depth: open, .. } if open == depth);
            let label = if follows && side.is_black() { written } else { numbered };
            let label = clock.map_or_else(|| label.clone(), |clock| format!("{label} ({clock})"));
            self.line_move(Kind::Move { node, name, clock: None }, label, depth);
        }
    }

    fn table_move(
        &mut self,
        node: NodeId,
        name: String,
        number: String,
        side: Color,
        label: String,
        clock: Option<String>,
    ) {
        let width = ((self.width - NUMBER_WIDTH) / 2.0).min(WIDEST_CELL);
        if side.is_white() || !matches!(self.open, Open::Row) {
            self.close();
            self.open = Open::Row;
            let inset = NUMBER_WIDTH - 3.0 - self.measure(&number, theme::regular(12.0), f32::INFINITY).x;
            self.put(0.0, vec2(NUMBER_WIDTH, ROW_HEIGHT), inset, number, theme::regular(12.0), Kind::Filler);
            if side.is_black() {
                self.put(NUMBER_WIDTH, vec2(width, ROW_HEIGHT), 6.0, "…".into(), theme::regular(14.0), Kind::Filler);
            }
        }
        // A label too long for its cell gets smaller type, so that it stays clear of its clock and its neighbour.
        let room = width
            - 8.0
            - clock.as_ref().map_or(0.0, |it| self.measure(it, theme::regular(10.5), width).x + CLOCK_MARGIN);
        let needed = self.measure(&label, theme::medium(14.0), f32::INFINITY).x;
        let font = theme::medium((14.0 * room / needed).floor().clamp(9.0, 14.0));
        let x = NUMBER_WIDTH + side.fold_wb(0.0, width);
        self.put(x, vec2(width, ROW_HEIGHT), 6.0, label, font, Kind::Move { node, name, clock });
        self.wrap_last(room);
        if side.is_black() {
            self.close();
        }
    }

    fn line_move(&mut self, kind: Kind, label: String, depth: usize) {
        let width = self.measure(&label, theme::regular(13.0), f32::INFINITY).x + 6.0;
        let x = match self.open {
            Open::Line { depth: open, x } if open == depth && x + width <= self.width => x,
            _ => self.begin(depth, LINE_HEIGHT),
        };
        self.put(x, vec2(width, LINE_HEIGHT), 3.0, label, theme::regular(13.0), kind);
        self.open = Open::Line { depth, x: x + width };
    }

    fn comment(&mut self, comment: &str, depth: usize) {
        if comment.trim().is_empty() {
            return;
        }
        // Files break their lines anywhere.
        let comment = comment.split_whitespace().collect::<Vec<_>>().join(" ");
        let (font, width) = (theme::regular(13.0), self.width - indent(depth) - 6.0);
        let size = vec2(width, self.measure(&comment, font.clone(), width).y + 6.0);
        let x = self.begin(depth, size.y);
        self.put(x, size, 3.0, comment, font, Kind::Comment);
        self.wrap_last(width);
        self.top += size.y;
    }

    /// Starts a line of this height, and returns where its text begins.
    fn begin(&mut self, depth: usize, height: f32) -> f32 {
        self.close();
        for level in 1..=depth.min(DEEPEST_INDENT) {
            self.put(indent(level) - 4.5, vec2(1.0, height), 0.0, String::new(), theme::regular(13.0), Kind::Rule);
        }
        indent(depth)
    }

    fn put(&mut self, x: f32, size: Vec2, inset: f32, text: String, font: FontId, kind: Kind) {
        let rect = Rect::from_min_size(pos2(x, self.top), size);
        self.items.push(Item { rect, text, font, inset, wrap_width: f32::INFINITY, kind });
    }

    fn wrap_last(&mut self, width: f32) {
        if let Some(item) = self.items.last_mut() {
            item.wrap_width = width;
        }
    }

    fn measure(&self, text: &str, font: FontId, wrap_width: f32) -> Vec2 {
        self.ui.painter().layout(text.to_owned(), font, Color32::PLACEHOLDER, wrap_width).size()
    }
}

fn indent(depth: usize) -> f32 {
    4.0 + INDENT * depth.min(DEEPEST_INDENT) as f32
}
