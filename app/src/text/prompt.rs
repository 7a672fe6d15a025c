//! The device's prompt in words.

use std::fmt;

use enterprise_engine::{
    device::{Instruction, Prompt, Refusal, Remark},
    game::{Attacker, Claim, Illegal},
};
use shakmaty::{Color, Piece, Role, Square};

use super::{FluentValue, Text, names::role_key};

/// A prompt in two parts, of which the first is stressed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub lead: String,
    pub rest: String,
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.lead, self.rest)
    }
}

/// A message's id and its arguments.
struct Phrase(&'static str, Vec<(&'static str, FluentValue<'static>)>);

fn phrase(id: &'static str) -> Phrase {
    Phrase(id, Vec::new())
}

impl Phrase {
    fn with(mut self, name: &'static str, value: impl Into<FluentValue<'static>>) -> Self {
        self.1.push((name, value.into()));
        self
    }

    fn square(self, name: &'static str, square: Square) -> Self {
        self.with(name, square.to_string())
    }

    fn role(self, role: Role) -> Self {
        self.with("role", role_key(role))
    }

    fn color(self, color: Color) -> Self {
        self.with("color", color.to_string())
    }

    fn by(self, attacker: Attacker) -> Self {
        self.with("attacker", role_key(attacker.role)).square("from", attacker.square)
    }

    fn piece_on(self, piece: Piece, square: Square) -> Self {
        self.role(piece.role).color(piece.color).square("square", square)
    }
}

impl Text {
    /// A remark takes the stress, and the whole instruction follows it.
    pub fn prompt(&self, prompt: &Prompt) -> Sentence {
        let Phrase(id, args) = self.instruction(prompt.instruction);
        let instruction = Sentence {
            lead: self.format(id, &args),
            rest: self.try_format(id, Some("rest"), &args).unwrap_or_default(),
        };
        match prompt.remark.map(|remark| self.remark(remark)) {
            Some(Phrase(id, args)) => Sentence { lead: self.format(id, &args), rest: instruction.to_string() },
            None => instruction,
        }
    }

    /// Why a move is illegal.
    pub fn illegal(&self, reason: Illegal) -> String {
        let Phrase(id, args) = objection(reason);
        self.format(id, &args)
    }

    fn instruction(&self, instruction: Instruction) -> Phrase {
        use Instruction as I;
        match instruction {
            I::SwitchedOff => phrase("prompt-off"),
            I::Saved => phrase("prompt-saved"),
            I::Move { side, claim: Some(Claim::Repetition), .. } => phrase("prompt-claim-repetition").color(side),
            I::Move { side, claim: Some(Claim::FiftyMoves), .. } => phrase("prompt-claim-fifty-moves").color(side),
            I::Move { side, in_check: true, .. } => phrase("prompt-in-check").color(side),
            I::Move { side, .. } => phrase("prompt-move").color(side),
            I::TakeBackOrMove => phrase("prompt-take-back-or-move"),
            I::Selected(piece, square) => phrase("prompt-selected").piece_on(piece, square),
            I::Promoting { pawn, to } => phrase("prompt-promoting").piece_on(to, pawn),
            I::Thinking => phrase("prompt-thinking"),
            I::Solving { max_moves } => phrase("prompt-solving").with("moves", max_moves),
            I::NoMate { max_moves } => phrase("prompt-no-mate").with("moves", max_moves),
            I::SolvingStopped => phrase("prompt-solving-stopped"),
            I::Lift(piece, square) => phrase("prompt-lift").piece_on(piece, square),
            I::Place(piece, square) => phrase("prompt-place").piece_on(piece, square),
            I::PlaceCastling { press, king, rook } => {
                phrase("prompt-place-castling").square("square", press).square("king", king).square("rook", rook)
            }
            I::PlacePromoted(piece, square) => phrase("prompt-place-promoted").piece_on(piece, square),
            I::RemovePawn(piece, square) => phrase("prompt-remove-pawn").piece_on(piece, square),
            I::LiftBack(piece, square) => phrase("prompt-lift-back").piece_on(piece, square),
            I::PlaceBack(piece, square) => phrase("prompt-place-back").piece_on(piece, square),
            I::RestorePawn(piece, square) => phrase("prompt-restore-pawn").piece_on(piece, square),
            I::GameOver(ending) => phrase("prompt-game-over").with("ending", self.ending(ending)),
            I::Level(level) => phrase("prompt-level").with("level", self.level(level)),
            I::Pieces(role, rank) => phrase("prompt-pieces").role(role).with("rank", rank.to_string()),
            I::LookingForHint => phrase("prompt-looking-for-hint"),
            I::Hint { piece, from, to } => phrase("prompt-hint").piece_on(piece, from).square("to", to),
            I::ChooseKind { to_move } => phrase("prompt-choose-kind").color(to_move),
            I::PlaceKind(piece) => phrase("prompt-place-kind").role(piece.role).color(piece.color),
            I::Arrange { piece, square, number, of } => {
                phrase("prompt-arrange").piece_on(piece, square).with("number", number).with("of", of)
            }
            I::Draft { chooser, role, step } => phrase("prompt-draft").color(chooser).role(role).with("step", step),
            I::LampTest => phrase("prompt-lamp-test"),
            I::SwitchTest => phrase("prompt-switch-test"),
            I::Find(square) => phrase("prompt-find").square("square", square),
            I::Spot(role) => phrase("prompt-spot").role(role),
            I::PressKey(key) => phrase("prompt-press-key").with("key", self.get(&format!("key-{}-legend", key.name()))),
            I::StepDone => phrase("prompt-step-done"),
        }
    }

    fn remark(&self, remark: Remark) -> Phrase {
        match remark {
            Remark::Refused(refusal) => self.refusal(refusal),
            Remark::Castled { king, rook } => phrase("remark-castled").square("king", king).square("rook", rook),
            Remark::Promoted(role, square) => phrase("remark-promoted").role(role).square("square", square),
            Remark::PutBack(piece, square) => phrase("remark-put-back").piece_on(piece, square),
            Remark::StartPosition(rank) => phrase("remark-start-position").with("number", rank.number()),
            Remark::BoardTurned => phrase("remark-board-turned"),
            Remark::Sound(true) => phrase("remark-sound-on"),
            Remark::Sound(false) => phrase("remark-sound-off"),
            Remark::PressMayBeLost => phrase("remark-press-may-be-lost"),
            Remark::PawnsAsUsual => phrase("remark-pawns-as-usual"),
            Remark::OutsideEngineFailed => phrase("remark-engine-failed"),
            Remark::DrawDeclined => phrase("remark-draw-declined"),
        }
    }

    fn refusal(&self, refusal: Refusal) -> Phrase {
        use Refusal as R;
        match refusal {
            R::EmptySquare(square) => phrase("refusal-empty-square").square("square", square),
            R::OtherSidesPiece(square) => phrase("refusal-other-side").square("square", square),
            R::IllegalMove(reason) => objection(reason),
            R::WrongSquare(square) => phrase("refusal-wrong-square").square("square", square),
            R::Unfinished => phrase("refusal-unfinished"),
            R::Thinking => phrase("refusal-thinking"),
            R::GameOver => phrase("refusal-game-over"),
            R::NothingToTakeBack => phrase("refusal-nothing-to-take-back"),
            R::NoMorePieces(role) => phrase("refusal-no-more-pieces").role(role),
            R::NoHint => phrase("refusal-no-hint"),
            R::NoClock => phrase("refusal-no-clock"),
            R::Drafting => phrase("refusal-drafting"),
            R::Tournament => phrase("refusal-tournament"),
            R::NoClaim => phrase("refusal-no-claim"),
            R::NoKindChosen => phrase("refusal-no-kind"),
            R::CannotPromoteTo(role) => phrase("refusal-promotion").role(role),
            R::EnteringPosition => phrase("refusal-entering-position"),
            R::NotEnteringPosition => phrase("refusal-not-entering-position"),
            R::Impossible(cause) => phrase("refusal-impossible").with("cause", self.impossible(cause)),
            R::NotInLesson => phrase("refusal-not-in-lesson"),
            R::NotTheTask => phrase("refusal-not-the-task"),
            R::ThatIsSquare(square) => phrase("refusal-that-square").square("square", square),
            R::ThatIsPiece(role) => phrase("refusal-that-piece").role(role),
            R::CourseEnded => phrase("refusal-course-ended"),
        }
    }
}

fn objection(reason: Illegal) -> Phrase {
    match reason {
        Illegal::OutOfReach(role, square) => phrase("illegal-out-of-reach").role(role).square("square", square),
        Illegal::OwnPiece(square) => phrase("illegal-own-piece").square("square", square),
        Illegal::Blocked(square) => phrase("illegal-blocked").square("square", square),
        Illegal::PawnBlocked(square) => phrase("illegal-pawn-blocked").square("square", square),
        Illegal::NothingToCapture(square) => phrase("illegal-nothing-to-capture").square("square", square),
        Illegal::DoubleStepLater => phrase("illegal-double-step"),
        Illegal::EnPassantTooLate => phrase("illegal-en-passant"),
        Illegal::Pinned(role, attacker) => phrase("illegal-pinned").role(role).by(attacker),
        Illegal::StillInCheck(attacker) => phrase("illegal-still-in-check").by(attacker),
        Illegal::KingAttackedOn(square, attacker) => phrase("illegal-attacked").square("square", square).by(attacker),
        Illegal::KingHasMoved => phrase("illegal-king-has-moved"),
        Illegal::RookHasMoved(square) => phrase("illegal-rook-has-moved").square("square", square),
        Illegal::NoCastlingRight => phrase("illegal-no-right"),
        Illegal::CastlingBlocked(square) => phrase("illegal-castling-blocked").square("square", square),
        Illegal::CastlingInCheck => phrase("illegal-castling-in-check"),
        Illegal::CastlingCrosses(square, attacker) => phrase("illegal-crosses").square("square", square).by(attacker),
    }
}
