//! FEN and EPD, as they are found in the wild.

use shakmaty::{CastlingMode, Chess, EnPassantMode, Position, PositionError, PositionErrorKinds, Setup, fen::Fen};

use super::{Flaw, Notices};
use crate::{
    files::{FaultCause, WarningCause, escape::is_space, notation::is_dash},
    game::{FenError, validate},
};

/// A position's fields, and whatever follows them on the line.
pub(super) struct Record<'a> {
    /// Board, side, castling, en passant and the two counters; empty where left out.
    fields: [&'a str; 6],
    pub text: &'a str,
    pub rest: &'a str,
}

/// What stands between two semicolons of an EPD line.
pub(super) enum Operation<'a> {
    Named {
        name: &'a str,
        value: &'a str,
    },
    /// Free text, such as the solving times in Chest's collections.
    Remark(&'a str),
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_space);
    text.split_at(text.find(|c| is_space(c) || c == ';').unwrap_or(text.len()))
}

fn is_dashes(word: &str) -> bool {
    word.chars().all(is_dash)
}

impl<'a> Record<'a> {
    pub(super) fn new(line: &'a str) -> Self {
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let fits: [fn(&str) -> bool; 6] = [
            |_| true,
            |word| word.len() == 1,
            |word| is_dashes(word) || word.chars().all(|c| matches!(c.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h')),
            |word| is_dashes(word) || matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8']),
            is_number,
            is_number,
        ];
        let (mut fields, mut rest) = ([""; 6], line);
        for (field, fits) in fields.iter_mut().zip(fits) {
            let (word, after) = first_word(rest);
            if fits(word) {
                (*field, rest) = (word, after);
            }
        }
        Self { fields, text: &line[..line.len() - rest.len()], rest: rest.trim_matches(is_space) }
    }

    /// Takes the next operation off the line.
    pub(super) fn next_operation(&mut self) -> Result<Option<Operation<'a>>, Flaw<'a>> {
        loop {
            let is_set_off = self.rest.starts_with(';');
            let rest = self.rest.trim_start_matches(|c| is_space(c) || c == ';');
            if rest.is_empty() {
                return Ok(None);
            }
            let (mut is_quoted, mut previous) = (false, ' ');
            let end = rest.find(|c| {
                // After a digit it is the sign for seconds.
                is_quoted ^= c == '"' && (is_quoted || !previous.is_ascii_digit());
                previous = c;
                c == ';' && !is_quoted
            });
            let (operation, after) = rest.split_at(end.unwrap_or(rest.len()));
            self.rest = after;
            let name = first_word(operation).0;
            let (name, value) = operation.split_at(name.find('#').unwrap_or(name.len()));
            let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            let could_be_a_board = operation.matches('/').count() >= 7;
            if !is_name && is_set_off && !is_quoted && !could_be_a_board {
                return Ok(Some(Operation::Remark(operation.trim_matches(is_space))));
            }
            // UCI's `moves` would change the position, so it must not pass for a mere tag.
            if !is_name || name == "moves" || is_quoted {
                return Err(Flaw(operation, FaultCause::BrokenOperation));
            }
            let value = value.trim_matches(is_space);
            let unquoted = value.strip_prefix('"').and_then(|value| value.strip_suffix('"'));
            let value = unquoted.filter(|value| !value.contains('"')).unwrap_or(value);
            match name {
                "hmvc" => self.fields[4] = value,
                "fmvn" => self.fields[5] = value,
                _ => return Ok(Some(Operation::Named { name, value })),
            }
        }
    }

    /// The position, without the rights that it cannot have.
    pub(super) fn position(&self, is_chess960: bool, notices: &mut Notices<'a>) -> Result<Chess, Flaw<'a>> {
        let [_, side, castling, en_passant, ..] = self.fields;
        let fault = |error: FenError| Flaw(self.text, FaultCause::Fen(error));
        let mut fields = self.fields;
        for (field, usual) in fields.iter_mut().zip(["", "w", "-", "-", "0", "1"]) {
            if is_dashes(field) {
                *field = usual;
            }
        }
        let lowered = fields[1].to_ascii_lowercase();
        fields[1] = &lowered;
        let mut setup = fields.join(" ").parse::<Fen>().map_err(|error| fault(error.into()))?.into_setup();
        if is_dashes(side) {
            notices.push((self.text, WarningCause::NoSideToMove));
        }

        let faults = |setup: &Setup, mode| setup.clone().position::<Chess>(mode).err().map(|error| error.kinds());
        let Some(kinds) = faults(&setup, CastlingMode::Chess960) else {
            return validate(setup).map_err(|error| fault(error.into()));
        };
        if kinds.contains(PositionErrorKinds::INVALID_EP_SQUARE) {
            notices.push((en_passant, WarningCause::EnPassantDropped));
            setup.ep_square = None;
        }
        if kinds.contains(PositionErrorKinds::INVALID_CASTLING_RIGHTS) {
            notices.push((castling, WarningCause::CastlingRightsDropped));
            // A stale `KQkq` is no sign of Chess960, even if some rook could still castle there.
            let mode = CastlingMode::from_chess960(is_chess960 || castling.contains(|c| !"KQkq".contains(c)));
            let mended = setup.position::<Chess>(mode).or_else(PositionError::ignore_invalid_castling_rights);
            let mended = mended.map_err(|error| fault(FenError::Impossible(error.into())))?;
            setup = mended.to_setup(EnPassantMode::Legal);
        }
        validate(setup).map_err(|error| fault(error.into()))
    }
}
