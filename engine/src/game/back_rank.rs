//! The 960 start positions.

use std::str::FromStr;

use shakmaty::{Board, Chess, Color, File, Position, Role, Setup, Square};

use super::{Draft, Notation, read_piece, validate};

/// The knights' two places among the five files that bishops and queen leave, in Scharnagl's order.
const KNIGHTS: [[usize; 2]; 10] = [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]];

/// White's first rank in a Chess960 start position, which Black mirrors.
///
/// ```
/// use enterprise_engine::game::{BackRank, Notation};
///
/// let rank: BackRank = "LSSLTDKT".parse()?;
/// assert_eq!((rank.number(), rank.letters(Notation::English)), (49, "BNNBRQKR".to_owned()));
/// # Ok::<(), enterprise_engine::game::BackRankError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BackRank(pub(super) [Role; 8]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackRankError {
    #[error("the positions are numbered 0 to 959")]
    Number,
    #[error("{0} is not a piece's letter")]
    Letter(char),
    #[error("a first rank has a king, a queen, and two each of rook, bishop and knight")]
    Pieces,
    #[error("the bishops must stand on squares of different colours")]
    Bishops,
    #[error("the king must stand between the rooks")]
    King,
}

impl BackRank {
    pub const COUNT: u16 = 960;

    /// By Scharnagl's number, in which 518 is the usual position.
    pub fn from_number(number: u16) -> Option<Self> {
        let n = usize::from(number);
        let (light, dark, queen, &[one, other]) = (n % 4, n / 4 % 4, n / 16 % 6, KNIGHTS.get(n / 96)?);
        let mut draft = Draft::default();
        // The first knight takes a place in front of the second.
        for place in [dark, light, queen, one, other - 1] {
            let file = draft.choices().nth(place)?;
            draft.choose(file);
        }
        draft.result()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).filter_map(Self::from_number)
    }

    pub fn random(rng: &mut fastrand::Rng) -> Self {
        Self::from_number(rng.u16(..Self::COUNT)).expect("every number below the count has a position")
    }

    /// The rank of a position in which nothing has moved yet.
    pub fn of(position: &Chess) -> Option<Self> {
        let roles: Vec<_> =
            File::ALL.into_iter().filter_map(|file| position.board().role_at(home(file, Color::White))).collect();
        Self::from_roles(&roles).ok().filter(|rank| rank.position() == *position)
    }

    pub fn number(self) -> u16 {
        let places = |role: Role, among: &[Role]| -> Vec<usize> {
            let left = self.0.into_iter().filter(|other| !among.contains(other));
            left.enumerate().filter_map(|(place, other)| (other == role).then_some(place)).collect()
        };
        let bishops: usize =
            places(Role::Bishop, &[]).iter().map(|file| if file % 2 == 1 { file / 2 } else { file * 2 }).sum();
        let queen = places(Role::Queen, &[Role::Bishop])[0];
        let knights = places(Role::Knight, &[Role::Bishop, Role::Queen]);
        let knights = KNIGHTS.iter().take_while(|pair| pair[..] != knights).count();
        (bishops + 16 * queen + 96 * knights) as u16
    }

    pub fn roles(self) -> [Role; 8] {
        self.0
    }

    pub fn letters(self, notation: Notation) -> String {
        self.0.into_iter().map(|role| notation.letter(role)).collect()
    }

    pub fn position(self) -> Chess {
        let board = board_with(File::ALL.into_iter().zip(self.0));
        validate(Setup { castling_rights: board.rooks(), board, ..Setup::empty() })
            .expect("every start position is legal")
    }

    fn from_roles(roles: &[Role]) -> Result<Self, BackRankError> {
        let files = |role| {
            roles.iter().enumerate().filter(|&(_, &other)| other == role).map(|(file, _)| file).collect::<Vec<_>>()
        };
        let [kings, queens, rooks, bishops, knights] =
            [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight].map(files);
        match (roles.try_into(), &kings[..], &queens[..], &rooks[..], &bishops[..], &knights[..]) {
            (Ok(_), _, _, _, [one, other], _) if one % 2 == other % 2 => Err(BackRankError::Bishops),
            (Ok(_), [king], _, &[left, right], ..) if !(left..right).contains(king) => Err(BackRankError::King),
            (Ok(roles), [_], [_], [_, _], [_, _], [_, _]) => Ok(Self(roles)),
            _ => Err(BackRankError::Pieces),
        }
    }
}

/// A number, or eight letters in English or German.
impl FromStr for BackRank {
    type Err = BackRankError;

    fn from_str(text: &str) -> Result<Self, BackRankError> {
        let text = text.trim();
        if text.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            return text.parse().ok().and_then(Self::from_number).ok_or(BackRankError::Number);
        }
        let letters = text.chars().filter(|c| !c.is_whitespace());
        let roles: Result<Vec<_>, _> = letters.map(|c| read_piece(c).ok_or(BackRankError::Letter(c))).collect();
        Self::from_roles(&roles?)
    }
}

fn home(file: File, color: Color) -> Square {
    Square::from_coords(file, color.backrank())
}

/// All the pawns, and behind them these pieces for both sides.
pub(super) fn board_with(pieces: impl Iterator<Item = (File, Role)>) -> Board {
    let mut board: Board = Board::new().into_iter().filter(|(_, piece)| piece.role == Role::Pawn).collect();
    board.extend(pieces.flat_map(|(file, role)| Color::ALL.map(|color| (home(file, color), role.of(color)))));
    board
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_960_numbers_round_trip_through_letters_and_positions() {
        assert_eq!(BackRank::all().count(), 960);
        for (number, rank) in (0..).zip(BackRank::all()) {
            for notation in [Notation::English, Notation::Zurich] {
                assert_eq!(rank.letters(notation).parse().map(BackRank::number), Ok(number));
            }
            assert_eq!(BackRank::of(&rank.position()), Some(rank));
        }
    }

    #[test]
    fn the_numbers_are_scharnagls() {
        for (number, letters) in [("0", "BBQNNRKR"), ("518", "rnbqkbnr"), ("959", "R K R N N Q B B")] {
            assert_eq!(number.parse::<BackRank>().unwrap(), letters.parse().unwrap());
        }
        assert_eq!(BackRank::from_number(518).unwrap().position(), Chess::default());
    }

    #[test]
    fn a_wrong_rank_is_refused_with_its_fault() {
        use BackRankError::{Bishops, King, Letter, Number, Pieces};
        let wrong = [
            ("960", Number),
            ("RNBQKBNX", Letter('X')),
            ("RNBQKBN", Pieces),
            ("RNBQQBNR", Pieces),
            ("RBNBKQNR", Bishops),
            ("KNBQRBNR", King),
        ];
        for (text, fault) in wrong {
            assert_eq!(text.parse::<BackRank>(), Err(fault), "{text}");
        }
    }
}
