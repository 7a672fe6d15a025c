//! A tree of moves as PGN's movetext.

use std::time::Duration;

use shakmaty::{Chess, Position};

use crate::{
    files::{
        escape::{is_edge_space, push_escaped},
        vocabulary::{CLOCK, LEAD_IN, TAKEN_BACK},
    },
    game::{Game, MoveTree, NodeId},
};

const LINE_WIDTH: usize = 79;

/// Appends the moves and the result.
pub(super) fn push_moves(out: &mut Vec<u8>, game: &Game, result: &str) {
    let (tree, head) = (game.tree(), game.node());
    let mut writer = Writer::new(out, LINE_WIDTH);
    let introduction = &tree.notes(NodeId::ROOT).comment;
    if !introduction.is_empty() {
        writer.comment("", introduction, None, false);
    }
    if head != NodeId::ROOT {
        writer.lines(tree, NodeId::ROOT, game.start(), Some(head));
    }
    // A variation cannot continue a game, only replace a move. So what was taken back at the end goes in a comment.
    if tree.children(head).next().is_some() {
        let mut moves = Vec::new();
        Writer::new(&mut moves, usize::MAX).lines(tree, head, game.position(), None);
        writer.word(|out| {
            out.extend_from_slice(format!("{{{TAKEN_BACK} ").as_bytes());
            push_escaped(out, &String::from_utf8_lossy(&moves), |_, c| matches!(c, '{' | '}' | '[' | ']' | '\n'));
            out.extend_from_slice(b"]}");
        });
    }
    writer.word(|out| out.extend_from_slice(result.as_bytes()));
}

struct Writer<'a> {
    out: &'a mut Vec<u8>,
    width: usize,
    line_start: usize,
    /// A bracket opens with the next word.
    opens: bool,
    /// Black's move needs its number after anything but White's move.
    is_interrupted: bool,
}

enum Step {
    /// A move and the line after it.
    Line {
        node: NodeId,
        before: Chess,
        is_variation: bool,
    },
    Close,
}

impl<'a> Writer<'a> {
    fn new(out: &'a mut Vec<u8>, width: usize) -> Self {
        Self { line_start: out.len(), out, width, opens: false, is_interrupted: true }
    }

    /// Everything after `root`, but nothing after `last`.
    fn lines(&mut self, tree: &MoveTree, root: NodeId, start: &Chess, last: Option<NodeId>) {
        let first = tree.children(root).next();
        let mut steps =
            Vec::from_iter(first.map(|node| Step::Line { node, before: start.clone(), is_variation: false }));
        while let Some(step) = steps.pop() {
            let Step::Line { mut node, before: mut position, mut is_variation } = step else {
                self.close();
                continue;
            };
            self.opens = is_variation;
            self.is_interrupted = true;
            loop {
                let has_variations = !is_variation && tree.alternatives(node).next().is_some();
                let before = has_variations.then(|| position.clone());
                self.ply(tree, node, &mut position, is_variation);
                let next = tree.children(node).next().filter(|_| Some(node) != last);
                if let Some(before) = before {
                    steps.extend(next.map(|node| Step::Line { node, before: position, is_variation: false }));
                    let others: Vec<_> = tree.alternatives(node).collect();
                    for node in others.into_iter().rev() {
                        steps.extend([Step::Close, Step::Line { node, before: before.clone(), is_variation: true }]);
                    }
                    break;
                }
                let Some(next) = next else { break };
                (node, is_variation) = (next, false);
            }
        }
    }

    /// Writes a move with its notes, and makes it.
    #[inline]
    fn ply(&mut self, tree: &MoveTree, node: NodeId, position: &mut Chess, opens_variation: bool) {
        let notes = tree.notes(node);
        if !notes.lead_in.is_empty() {
            self.comment(if opens_variation { "" } else { LEAD_IN }, &notes.lead_in, None, false);
        }
        let (is_white, number) = (position.turn().is_white(), position.fullmoves().get());
        let is_numbered = is_white || self.is_interrupted;
        let san = tree.ply(node).apply_with_san(position);
        self.word(|out| {
            if is_numbered {
                push_number(out, number.into());
                if !is_white {
                    out.extend_from_slice(b"..");
                }
                out.extend_from_slice(b". ");
            }
            san.append_ascii_to(out);
        });
        self.is_interrupted = false;
        for &glyph in &notes.glyphs {
            self.word(|out| {
                out.push(b'$');
                push_number(out, glyph.into());
            });
        }
        if !notes.comment.is_empty() || notes.clock.is_some() {
            self.comment("", &notes.comment, notes.clock, true);
        }
    }

    /// A comment keeps its own line breaks and gets no others, so that it reads back unchanged.
    fn comment(&mut self, opening: &str, text: &str, clock: Option<Duration>, follows_move: bool) {
        let start = self.out.len();
        self.word(|out| {
            out.push(b'{');
            if !opening.is_empty() {
                out.extend_from_slice(opening.as_bytes());
                out.push(b' ');
            }
            push_escaped(out, text, |at, c| must_escape(text, at, c, follows_move));
            if let Some(clock) = clock {
                out.extend((!text.is_empty()).then_some(b' '));
                push_clock(out, clock);
            }
            out.push(b'}');
        });
        if text.contains('\n') {
            self.line_start = memchr::memrchr(b'\n', &self.out[start..]).map_or(self.line_start, |at| start + at + 1);
        }
        self.is_interrupted = true;
    }

    fn close(&mut self) {
        if self.out.len() - self.line_start >= self.width {
            self.out.push(b'\n');
            self.line_start = self.out.len();
        }
        self.out.push(b')');
    }

    /// Writes something that is not to be broken, on a new line if it does not fit this one.
    #[inline]
    fn word(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        let gap = self.out.len();
        let is_first = gap == self.line_start;
        if !is_first {
            self.out.push(b' ');
        }
        if std::mem::take(&mut self.opens) {
            self.out.push(b'(');
        }
        write(self.out);
        if !is_first && self.out.len() - self.line_start > self.width {
            self.out[gap] = b'\n';
            self.line_start = gap + 1;
        }
    }
}

/// Whether a character of a comment would be lost, or be taken for something else by us or by another program.
fn must_escape(text: &str, at: usize, c: char, follows_move: bool) -> bool {
    let (before, from) = text.split_at(at);
    match c {
        '{' | '}' => true,
        '%' => before.ends_with('\n'),
        '[' => {
            before.ends_with('\n') && from[1..].starts_with(|c: char| c.is_ascii_alphabetic())
                || follows_move && from.starts_with(CLOCK)
                || from.starts_with(TAKEN_BACK)
                || from.starts_with(LEAD_IN)
        }
        _ => is_edge_space(text, at, c) || c.is_control() && !matches!(c, '\n' | '\t'),
    }
}

#[inline]
fn push_number(out: &mut Vec<u8>, number: u64) {
    let digit = |number: u64| b'0' + (number % 10) as u8;
    match number {
        ..10 => out.push(digit(number)),
        10..100 => out.extend_from_slice(&[digit(number / 10), digit(number)]),
        _ => out.extend_from_slice(number.to_string().as_bytes()),
    }
}

fn push_clock(out: &mut Vec<u8>, clock: Duration) {
    let (seconds, millis) = (clock.as_secs(), clock.subsec_millis());
    out.extend_from_slice(CLOCK.as_bytes());
    out.push(b' ');
    push_number(out, seconds / 3600);
    for part in [seconds / 60 % 60, seconds % 60] {
        out.extend_from_slice(&[b':', b'0' + (part / 10) as u8, b'0' + (part % 10) as u8]);
    }
    if millis > 0 {
        out.extend_from_slice(format!(".{millis:03}").trim_end_matches('0').as_bytes());
    }
    out.push(b']');
}
