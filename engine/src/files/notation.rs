//! The one reader of moves, for files and for typed input.

use itertools::Itertools;
use shakmaty::{CastlingSide, Chess, File, Move, Position, Rank, Role, Square, san::San, uci::UciMove};

use crate::game::{Game, Illegal, read_piece};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("is not a move")]
    NotAMove,
    #[error("is illegal in this position")]
    Illegal,
    #[error("could be {0} or {1}")]
    Ambiguous(San, San),
    #[error("does not say what the pawn becomes")]
    MissingPromotion,
}

/// The one legal move that `word` stands for.
///
/// Piece letters may be English, German or figurines, and the notation short, long or by coordinates.
/// Castling is written with letters O or zeros, or as `0-0a` and `0-0h`.
///
/// ```
/// use enterprise_engine::files::{MoveError, read_move};
///
/// let start = shakmaty::Chess::default();
/// for word in ["Sf3", "♘f3", "Ng1-f3", "g1f3"] {
///     assert_eq!(read_move(&start, word), read_move(&start, "Nf3"));
/// }
/// assert_eq!(read_move(&start, "Nf4"), Err(MoveError::Illegal));
/// ```
pub fn read_move(position: &Chess, word: &str) -> Result<Move, MoveError> {
    let word = without_marks(word.trim());
    match castling_side(word) {
        Some(side) => only(position, position.castling_moves(side).iter()),
        None => Pattern::read(word).ok_or(MoveError::NotAMove)?.find(position),
    }
}

/// Why `word`, which [`read_move`] finds illegal, is so. Nothing, if it is unclear which piece is meant.
pub fn objection_to(game: &Game, word: &str) -> Option<Illegal> {
    let (word, position) = (without_marks(word.trim()), game.position());
    if let Some(side) = castling_side(word) {
        return Some(game.objection_to_castling(side));
    }
    let pattern = Pattern::read(word)?;
    let (role, to) = (pattern.role_in(position), pattern.to()?);
    let meant = position.our(role).into_iter().filter(|&from| from != to && pattern.starts_on(from, role));
    let mut objections: Vec<_> = meant.map(|from| game.objection(from, to)).collect();
    if objections.len() > 1 {
        objections.retain(|objection| !matches!(objection, Illegal::OutOfReach(..)));
    }
    objections.into_iter().all_equal_value().ok()
}

fn only<'a>(position: &Chess, mut candidates: impl Iterator<Item = &'a Move>) -> Result<Move, MoveError> {
    let &first = candidates.next().ok_or(MoveError::Illegal)?;
    match candidates.next() {
        None => Ok(first),
        Some(second) if (first.from(), first.to()) == (second.from(), second.to()) => Err(MoveError::MissingPromotion),
        Some(&second) => Err(MoveError::Ambiguous(San::from_move(position, first), San::from_move(position, second))),
    }
}

/// Whether `word` has the form of a move, in whatever position.
pub(super) fn looks_like_move(word: &str) -> bool {
    let word = without_marks(word);
    // Two files alone, as in `de`, are more often a word.
    castling_side(word).is_some() || Pattern::read(word).is_some_and(|pattern| pattern.to_rank.is_some())
}

/// Drops what may follow a move without changing which it is.
fn without_marks(word: &str) -> &str {
    if word.as_bytes().last().is_some_and(u8::is_ascii_digit) {
        return word;
    }
    let is_mark = |c| matches!(c, '+' | '#' | '!' | '?' | ':' | '†' | '‡' | ' ');
    let word = word.trim_end_matches(is_mark);
    word.strip_suffix("e.p.").or_else(|| word.strip_suffix("ep")).map_or(word, |word| word.trim_end_matches(is_mark))
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐'..='―' | '−')
}

fn castling_side(word: &str) -> Option<CastlingSide> {
    let is_ring = |c| matches!(c, 'O' | '0' | 'o');
    let rest = word.strip_prefix(is_ring)?.trim_start_matches(is_dash).strip_prefix(is_ring)?;
    match rest.trim_start_matches(is_dash) {
        "" if rest.is_empty() => Some(CastlingSide::KingSide),
        "h" => Some(CastlingSide::KingSide),
        "a" | "O" | "0" | "o" => Some(CastlingSide::QueenSide),
        _ => None,
    }
}

/// What a word says about a move.
struct Pattern {
    role: Option<Role>,
    from_file: Option<File>,
    from_rank: Option<Rank>,
    to_file: File,
    /// Score sheets shorten a pawn's capture to its two files.
    to_rank: Option<Rank>,
    promotion: Option<Role>,
}

impl Pattern {
    fn read(word: &str) -> Option<Self> {
        Self::parse(word).or_else(|| Self::parse_capitals(word))
    }

    /// Reads from the end, where a move's parts are not optional.
    fn parse(word: &str) -> Option<Self> {
        let mut rest = word;
        let mut unpromoted = word.strip_suffix(')').unwrap_or(word);
        let promotion = take_last(&mut unpromoted, read_piece).filter(|_| {
            unpromoted = unpromoted.strip_suffix(['=', '(', '/']).unwrap_or(unpromoted);
            unpromoted.ends_with(['1', '8'])
        });
        if promotion.is_some() {
            rest = unpromoted;
        }
        let to_rank = take_last(&mut rest, Rank::from_char);
        let to_file = take_last(&mut rest, File::from_char)?;
        rest = rest.strip_suffix(|c| matches!(c, 'x' | ':' | '×') || is_dash(c)).unwrap_or(rest);
        let from_rank = take_last(&mut rest, Rank::from_char);
        let from_file = take_last(&mut rest, File::from_char);
        // A figurine may carry a selector that asks for its plain form.
        rest = rest.trim_end_matches(['\u{FE0E}', '\u{FE0F}']);
        let role = take_last(&mut rest, read_piece);

        let is_complete = to_rank.is_some() || role.is_none() && from_file.is_some() && from_rank.is_none();
        let has_origin = role.is_some() || from_file.is_some() || from_rank.is_none();
        (rest.is_empty() && is_complete && has_origin).then_some(Self {
            role,
            from_file,
            from_rank,
            to_file,
            to_rank,
            promotion,
        })
    }

    /// A word in capitals, such as `E4` or `NF3`, unless its first letter could be a piece or a file.
    fn parse_capitals(word: &str) -> Option<Self> {
        let is_ambiguous = matches!(word.as_bytes(), [b'B' | b'D', second, ..] if !second.is_ascii_digit());
        if is_ambiguous || word.contains(char::is_lowercase) { None } else { Self::parse(&word.to_ascii_lowercase()) }
    }

    fn from(&self) -> Option<Square> {
        Some(Square::from_coords(self.from_file?, self.from_rank?))
    }

    fn to(&self) -> Option<Square> {
        Some(Square::from_coords(self.to_file, self.to_rank?))
    }

    fn role_in(&self, position: &Chess) -> Role {
        self.role.or_else(|| position.board().role_at(self.from()?)).unwrap_or(Role::Pawn)
    }

    fn starts_on(&self, from: Square, role: Role) -> bool {
        // A pawn that changes its file is written with the one that it leaves.
        let file = self.from_file.or((role == Role::Pawn).then_some(self.to_file));
        file.is_none_or(|file| from.file() == file) && self.from_rank.is_none_or(|rank| from.rank() == rank)
    }

    fn find(&self, position: &Chess) -> Result<Move, MoveError> {
        let (role, from, to) = (self.role_in(position), self.from(), self.to());
        let moves = match to {
            Some(to) => position.san_candidates(role, to),
            None => position.capture_moves(),
        };
        let fitting = moves.iter().filter(|m| {
            m.role() == role
                && m.to().file() == self.to_file
                && m.from().is_some_and(|from| self.starts_on(from, role))
                && self.promotion.is_none_or(|role| m.promotion() == Some(role))
        });
        match (only(position, fitting), role, from, to) {
            (Err(MoveError::Illegal), Role::King, Some(from), Some(to)) => {
                UciMove::Normal { from, to, promotion: self.promotion }.to_move(position).or(Err(MoveError::Illegal))
            }
            (found, ..) => found,
        }
    }
}

/// Takes the last character off `text` if `read` makes something of it.
#[inline(always)]
fn take_last<T>(text: &mut &str, read: impl Fn(char) -> Option<T>) -> Option<T> {
    let mut chars = text.chars();
    let value = read(chars.next_back()?)?;
    *text = chars.as_str();
    Some(value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::position_from_fen;

    /// White can castle both ways, promote, capture en passant, and reach d4 with either knight.
    const BUSY: &str = "1n2k3/P7/8/3pP3/8/1N3N2/8/R3K2R w KQ d6 0 1";

    fn read(word: &str) -> Result<String, MoveError> {
        let position = position_from_fen(BUSY).unwrap();
        read_move(&position, word).map(|m| San::from_move(&position, m).to_string())
    }

    #[test]
    fn spellings_of_one_move_agree() {
        let spellings = [
            ("Nbd4", &["Sbd4", "♘bd4", "♞\u{FE0E}bd4", "nbd4", "Nb3-d4", "Sb3–d4", "b3d4", "B3D4", "Nbd4!?"][..]),
            ("exd6", &["ed6", "e:d6", "ed6:", "exd6 e.p.", "exd6ep", "e5xd6", "ed", "e×d"]),
            ("e6", &["E6", "Pe6", "e5-e6", " e6 "]),
            ("axb8=R", &["ab8T", "axb8(R)", "a7b8r", "axb8/T+"]),
            ("a8=Q", &["a8D", "a8=♕", "a7a8q"]),
            ("O-O", &["0-0", "o-o", "0-0h", "0–0+", "OO", "e1g1", "e1h1", "Ke1-g1"]),
            ("O-O-O", &["0-0-0", "0-0a", "O-Oa", "e1c1"]),
        ];
        for (san, words) in spellings {
            for word in words.iter().chain([&san]) {
                assert_eq!(read(word).as_deref(), Ok(san), "{word}");
            }
        }
    }

    #[test]
    fn never_guesses() {
        assert_eq!(read("Nd4").unwrap_err().to_string(), "could be Nbd4 or Nfd4");
        assert_eq!(read("a8"), Err(MoveError::MissingPromotion));
        for word in ["d6", "Kg1", "a8=K", "e6=Q", "Nb3d5"] {
            assert!(read(word).is_err(), "{word}");
        }
        for word in ["", "xyz", "e9", "Zf3", "BC4", "0-0-", "0-0b", "5e6", "Nd", "e"] {
            assert_eq!(read(word), Err(MoveError::NotAMove), "{word}");
        }
    }
}
