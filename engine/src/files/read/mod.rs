//! Games from text: PGN, FEN, EPD and typed score sheets. One text may mix them.

mod head;
mod lexer;
mod lines;
mod moves;
mod notes;
mod position;
mod result;
mod split;

pub(super) use split::{Span, Splitter};

pub(crate) use self::notes::split_command;
use self::{
    head::Head,
    lexer::{Lexer, Token, line_length},
    moves::{Closing, MoveReader},
};
use super::{FaultCause, GameFault, GameWarning, Remark, WarningCause, escape::is_space};
use crate::game::Game;

/// One game of a file.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The game up to its fault, if it has one.
    pub game: Game,
    pub fault: Option<GameFault>,
    pub warnings: Vec<GameWarning>,
}

/// A fault, with the piece of the text that has it.
struct Flaw<'a>(&'a str, FaultCause);

/// Warnings, each with the piece of the text that it is about.
type Notices<'a> = Vec<(&'a str, WarningCause)>;

impl Span {
    pub(super) fn read(&self, text: &str) -> Entry {
        let skipped = |outside: std::ops::Range<usize>| {
            let start = Lexer::starting_at(&text[..outside.end], outside.start).skip_space();
            (start < outside.end).then(|| (&text[start..outside.end], WarningCause::SkippedText))
        };
        let mut notices = Notices::from_iter(skipped(self.around.start..self.game.start));
        let mut head = Head::default();
        let (mut game, flaw) = match self.read_game(text, &mut head, &mut notices) {
            Ok(read) => read,
            Err(flaw) => (Game::default(), Some(flaw)),
        };
        game.tags = head.tags;
        notices.extend(skipped(self.game.end..self.around.end));
        Entry {
            game,
            fault: flaw.map(|Flaw(word, cause)| self.remark(text, word, cause)),
            warnings: notices.into_iter().map(|(word, cause)| self.remark(text, word, cause)).collect(),
        }
    }

    /// Whether the game is tags and moves, rather than a position or a score sheet.
    pub(super) fn is_pgn(&self) -> bool {
        self.game.start == self.pgn
    }

    /// Whether the game is only tags, so that any tags after it would join it.
    pub(super) fn lacks_moves(&self, text: &str) -> bool {
        let is_in_head =
            |token| matches!(token, Token::Tag { .. } | Token::BrokenTag | Token::Comment(_) | Token::LineComment(_));
        Lexer::starting_at(&text[..self.game.end], self.pgn).all(is_in_head)
    }

    /// Fails if there is no position to start from.
    fn read_game<'a>(
        &self,
        text: &'a str,
        head: &mut Head<'a>,
        notices: &mut Notices<'a>,
    ) -> Result<(Game, Option<Flaw<'a>>), Flaw<'a>> {
        head.read_lines(&text[self.game.start..self.pgn], notices)?;
        let mut tokens = Lexer::starting_at(&text[..self.game.end], self.pgn);
        let mut comments = Vec::new();
        loop {
            let mut ahead = tokens.clone();
            match ahead.next() {
                Some(Token::Tag { name, value }) => head.add_tag(name, value, notices)?,
                Some(Token::BrokenTag) => return Err(Flaw(ahead.slice(), FaultCause::BrokenTag)),
                Some(Token::Comment(comment) | Token::LineComment(comment)) => comments.push(comment),
                Some(Token::Word(word)) if lines::is_rank(word) => head.add_rank(word),
                _ => break,
            }
            tokens = ahead;
        }
        let (rules, start) = head.setting(notices)?;

        let mut reader = MoveReader::new(start, head.has_position(), head.is_void());
        let mut closing = Closing::default();
        comments.into_iter().for_each(|comment| reader.comment(comment, &mut closing));
        let outcome = reader.read(&mut tokens, &mut closing, notices);
        let played = reader.plies();
        let flaw = outcome.and_then(|()| reader.read_taken_back(&closing)).err();
        let mut game = reader.into_game(rules, played);
        if flaw.is_none() {
            head.conclude(&mut game, closing.result, notices);
        }
        Ok((game, flaw))
    }

    /// `word` is a piece of `text`, which gives its line.
    fn remark<Cause>(&self, text: &str, word: &str, cause: Cause) -> Remark<Cause> {
        const SHOWN: usize = 90;
        let offset = word.as_ptr().addr() - text.as_ptr().addr();
        let before = &text[self.around.start..offset];
        let line = self.line + memchr::memchr_iter(split::line_end(before), before.as_bytes()).count();
        let word = word.trim_matches(is_space);
        let mut chars = word[..line_length(word)].chars().map(|c| if c.is_control() { '\u{FFFD}' } else { c });
        let mut word: String = chars.by_ref().take(SHOWN).collect();
        word.extend(chars.next().map(|_| '…'));
        Remark { game: self.number, line, word, cause }
    }
}
