//! From the tokens after the tags to a tree of moves.

use std::mem;

use shakmaty::{Chess, Position, uci::UciMove};

use super::{
    Flaw, Notices,
    lexer::{Lexer, Token},
    lines::holds_moves,
    notes::{add_comment, glyph, split_clock, split_command, split_signs},
    result::{Verdict, spelt_verdict},
};
use crate::{
    files::{
        FaultCause, Limit, MoveError, WarningCause,
        escape::unescape,
        read_move,
        vocabulary::{LEAD_IN, TAKEN_BACK},
    },
    game::{Game, MoveTree, NodeId, Notes, Ply, Reached, Rules},
};

/// Room for this many saves most games from growing their vectors.
const USUAL_MOVES: usize = 160;

pub(super) struct MoveReader {
    tree: MoveTree,
    moves: usize,
    /// The main line so far, and after it each open variation from the position in which it starts.
    path: Vec<Reached>,
    /// Where each open variation starts in `path`, outermost first.
    variations: Vec<usize>,
    /// What was written in front of a move that has yet to come.
    ahead: Notes,
    numbering: Numbering,
    /// The result is `0-0`, so those signs at the very end are no castling.
    is_void: bool,
}

/// How the main line's written move numbers relate to the true ones.
#[derive(Clone, Copy)]
enum Numbering {
    /// After a set-up position, people count from wherever they like.
    Free,
    Offset(u32),
    Reported,
}

/// What the moves end with.
#[derive(Default)]
pub(super) struct Closing<'a> {
    pub result: Option<(&'a str, Verdict)>,
    /// The command with the moves that were taken back, and the move that it follows.
    taken_back: Option<(NodeId, &'a str)>,
}

impl MoveReader {
    pub(super) fn new(start: Chess, is_set_up: bool, is_void: bool) -> Self {
        let mut path = Vec::with_capacity(USUAL_MOVES);
        path.push(Reached { node: NodeId::ROOT, position: start });
        Self {
            tree: MoveTree::with_capacity(USUAL_MOVES),
            moves: 0,
            path,
            variations: Vec::new(),
            ahead: Notes::default(),
            numbering: if is_set_up { Numbering::Free } else { Numbering::Offset(0) },
            is_void,
        }
    }

    /// The length of the main line, as far as reading has come.
    pub(super) fn plies(&self) -> usize {
        self.variations.first().unwrap_or(&self.path.len()) - 1
    }

    /// The game in which the first `plies` moves are played.
    pub(super) fn into_game(mut self, rules: Rules, plies: usize) -> Game {
        self.path.truncate(plies + 1);
        Game::from_line(rules, self.tree, self.path)
    }

    fn here(&self) -> &Reached {
        &self.path[self.path.len() - 1]
    }

    /// Whether the present line has a move yet.
    fn has_move(&self) -> bool {
        self.path.len() > self.variations.last().unwrap_or(&0) + 1
    }

    pub(super) fn read<'a>(
        &mut self,
        tokens: &mut Lexer<'a>,
        closing: &mut Closing<'a>,
        notices: &mut Notices<'a>,
    ) -> Result<(), Flaw<'a>> {
        let mut outermost_bracket = "";
        while let Some(token) = tokens.next() {
            let flaw = |cause| Flaw(tokens.slice(), cause);
            match token {
                Token::Word(word) => self.word(word, tokens, closing).map_err(flaw)?,
                Token::Number { number, .. } => {
                    notices.extend(self.check_number(number).map(|cause| (tokens.slice(), cause)));
                }
                Token::Comment(comment) => self.comment(comment, closing),
                Token::LineComment(comment) => {
                    let is_new = !notices.iter().any(|&(_, cause)| cause == WarningCause::MovesInComment);
                    if is_new && closing.result.is_none() && holds_moves(comment) {
                        notices.push((tokens.slice(), WarningCause::MovesInComment));
                    }
                    self.comment(comment, closing);
                }
                Token::Open => {
                    if self.variations.is_empty() {
                        outermost_bracket = tokens.slice();
                    }
                    self.open().map_err(flaw)?;
                }
                Token::Close => self.close().map_err(flaw)?,
                Token::Result(outcome) if self.variations.is_empty() => {
                    closing.result = Some((tokens.slice(), outcome.map_or(Verdict::Unknown, Verdict::Played)));
                }
                // A game that is quoted in a variation may bring its result.
                Token::Result(_) => self.comment(tokens.slice(), closing),
                Token::UnclosedComment => return Err(flaw(FaultCause::UnclosedComment)),
                Token::Tag { .. } | Token::BrokenTag => return Err(flaw(FaultCause::BrokenTag)),
            }
        }
        if !self.variations.is_empty() {
            return Err(Flaw(outermost_bracket, FaultCause::UnclosedVariation));
        }
        self.settle_ahead();
        Ok(())
    }

    /// Continues the main line with the moves that were taken back at its end.
    pub(super) fn read_taken_back<'a>(&mut self, closing: &Closing<'a>) -> Result<(), Flaw<'a>> {
        let Some((node, written)) = closing.taken_back else { return Ok(()) };
        if node != self.here().node {
            // Another program has played on from there.
            add_comment(&mut self.tree.notes_mut(node).comment, &format!("({written})"));
            return Ok(());
        }
        let moves = unescape(written);
        let outcome = self.read(&mut Lexer::new(&moves), &mut Closing::default(), &mut Vec::new());
        outcome.map_err(|Flaw(_, cause)| Flaw(written, cause))
    }

    #[inline]
    fn word<'a>(&mut self, word: &'a str, rest: &Lexer<'a>, closing: &mut Closing<'a>) -> Result<(), FaultCause> {
        if self.is_void && word == "0-0" && rest.peek().is_none() {
            return Ok(());
        }
        let (bare, mut glyphs) = split_signs(word);
        let ply = match read_move(&self.here().position, bare) {
            Ok(chess_move) => Ply::Move(chess_move),
            Err(MoveError::NotAMove) if matches!(bare, "--" | "Z0" | "0000" | "@@@@") => {
                Ply::from_uci(UciMove::Null, &self.here().position).ok_or(FaultCause::Move(MoveError::Illegal))?
            }
            Err(MoveError::NotAMove) => return self.other_word(word, rest, closing),
            Err(error) => return Err(FaultCause::Move(error)),
        };
        if closing.result.is_some() {
            return Err(FaultCause::Misplaced);
        }
        self.moves += 1;
        if self.moves > Limit::Moves.most() {
            return Err(FaultCause::Beyond(Limit::Moves));
        }
        let last = self.path.len() - 1;
        self.path.extend_from_within(last..);
        let reached = &mut self.path[last + 1];
        reached.node = self.tree.append(reached.node, ply);
        ply.apply(&mut reached.position);
        if !(glyphs.is_empty() && self.ahead.glyphs.is_empty() && self.ahead.lead_in.is_empty()) {
            self.ahead.glyphs.append(&mut glyphs);
            *self.tree.notes_mut(self.here().node) = mem::take(&mut self.ahead);
        }
        Ok(())
    }

    fn other_word<'a>(&mut self, word: &'a str, rest: &Lexer<'a>, closing: &mut Closing<'a>) -> Result<(), FaultCause> {
        let has_move = self.has_move();
        // `N f3` may be a knight's move with a space in it, rather than a novelty and then a pawn's move.
        let may_be_piece = word == "N"
            && matches!(rest.peek(), Some(Token::Word(next)) if next.starts_with(|c: char| c.is_ascii_lowercase()));
        let is_mark = || {
            let mark = word.trim_end_matches(['+', '#', '!', '?']);
            matches!(mark, "e.p." | "e.p" | "ep" | "mate" | "matt") || matches!(word, "+" | "++" | "#")
        };
        let is_result_label =
            || matches!(word, "Result:" | "Ergebnis:" | "Resultat:") && matches!(rest.peek(), Some(Token::Result(_)));
        if let Some(glyph) = glyph(word).filter(|_| !may_be_piece) {
            let notes = if has_move { self.tree.notes_mut(self.here().node) } else { &mut self.ahead };
            notes.glyphs.push(glyph);
        } else if let Some(verdict) = spelt_verdict(word).filter(|_| self.variations.is_empty()) {
            closing.result = Some((word, verdict));
        } else if !(has_move && is_mark() || is_result_label()) {
            return Err(FaultCause::Move(MoveError::NotAMove));
        }
        Ok(())
    }

    #[inline]
    fn check_number(&mut self, written: u32) -> Option<WarningCause> {
        let actual = self.here().position.fullmoves().get();
        match self.numbering {
            _ if !self.variations.is_empty() => {}
            Numbering::Free => self.numbering = Numbering::Offset(written.wrapping_sub(actual)),
            Numbering::Offset(offset) if actual.wrapping_add(offset) != written => {
                self.numbering = Numbering::Reported;
                return Some(WarningCause::MoveNumber { expected: actual.wrapping_add(offset) });
            }
            Numbering::Offset(_) | Numbering::Reported => {}
        }
        None
    }

    pub(super) fn comment<'a>(&mut self, comment: &'a str, closing: &mut Closing<'a>) {
        let has_move = self.has_move();
        if let Some(lead_in) = comment.trim_ascii_start().strip_prefix(LEAD_IN) {
            return add_comment(&mut self.ahead.lead_in, lead_in);
        } else if !has_move && !self.variations.is_empty() {
            return add_comment(&mut self.ahead.lead_in, comment);
        }
        let node = self.here().node;
        let notes = self.tree.notes_mut(node);
        let mut pieces = [comment, ""];
        if let Some((before, time, after)) = split_clock(comment).filter(|_| has_move && notes.clock.is_none()) {
            notes.clock = Some(time);
            pieces = [before, after];
        }
        for piece in pieces.into_iter().filter(|piece| !piece.trim_ascii().is_empty()) {
            match split_command(piece, TAKEN_BACK)
                .filter(|_| self.variations.is_empty() && closing.taken_back.is_none())
            {
                Some((before, moves, after)) => {
                    closing.taken_back = Some((node, moves));
                    [before, after].into_iter().for_each(|text| add_comment(&mut notes.comment, text));
                }
                None => add_comment(&mut notes.comment, piece),
            }
        }
    }

    fn open(&mut self) -> Result<(), FaultCause> {
        if !self.has_move() {
            return Err(FaultCause::Misplaced);
        }
        let before = self.path[self.path.len() - 2].clone();
        if self.variations.len() >= Limit::Nesting.most() {
            return Err(FaultCause::Beyond(Limit::Nesting));
        } else if self.tree.children(before.node).count() > Limit::Alternatives.most() {
            return Err(FaultCause::Beyond(Limit::Alternatives));
        }
        self.settle_ahead();
        self.variations.push(self.path.len());
        self.path.push(before);
        Ok(())
    }

    fn close(&mut self) -> Result<(), FaultCause> {
        self.path.truncate(self.variations.pop().ok_or(FaultCause::Misplaced)?);
        self.settle_ahead();
        Ok(())
    }

    /// Notes for a move that never came, as in `({just a remark})`, go to the last move.
    fn settle_ahead(&mut self) {
        let Notes { lead_in, mut glyphs, .. } = mem::take(&mut self.ahead);
        let notes = self.tree.notes_mut(self.here().node);
        if !notes.comment.is_empty() && !lead_in.is_empty() {
            notes.comment.push(' ');
        }
        notes.comment.push_str(&lead_in);
        notes.glyphs.append(&mut glyphs);
    }
}
