//! Faults in words, each with its cause and what to do.

use std::{io, path::Path};

use enterprise_engine::{
    files::{FaultCause, GameFault, GameWarning, Limit, MoveError, ReadError, ReadFault, Remark, WarningCause},
    game::{BackRankError, FenError, Impossible},
    opponent::uci_client,
    runtime::Notice,
};
use shakmaty::{
    fen::ParseFenError,
    san::{San, SanPlus},
};

use super::{FluentValue, Text};

impl Text {
    pub fn notice(&self, notice: &Notice) -> String {
        let cause = |error| ("cause", self.read_error(error).into());
        match notice {
            Notice::SetAside { error, moved_to } => self.format("notice-set-aside", &[cause(error), path(moved_to)]),
            Notice::StateLeftAlone { error } => self.format("notice-left-alone", &[cause(error)]),
            Notice::SecondCopy => self.get("notice-second-copy"),
            Notice::CannotWrite { path: file, cause } => {
                self.format("notice-cannot-write", &[path(file), ("cause", self.io_error(cause).into())])
            }
            Notice::OutsideEngine { program, error } => {
                let (id, detail) = match error {
                    uci_client::Error::Start(cause) => ("engine-not-started", self.io_error(cause)),
                    uci_client::Error::Exited => ("engine-exited", String::new()),
                    uci_client::Error::Silent => ("engine-silent", String::new()),
                    uci_client::Error::NoOption(_) => ("engine-no-chess960", String::new()),
                    uci_client::Error::IllegalMove(word) => ("engine-illegal-move", word.escape_debug().to_string()),
                };
                self.format(
                    "notice-engine",
                    &[("cause", self.format(id, &[path(program), ("detail", detail.into())]).into())],
                )
            }
            Notice::WritingAgain => self.get("notice-writing-again"),
            Notice::UnreadableBoards { error } => self.format("notice-unreadable-boards", &[cause(error)]),
            Notice::UnreadableGame { error } => self.format("notice-unreadable-game", &[cause(error)]),
        }
    }

    /// The system's own words are English, so the usual causes have messages.
    pub fn io_error(&self, error: &io::Error) -> String {
        self.get(match error.kind() {
            _ if error.raw_os_error().is_none() => return error.to_string(),
            io::ErrorKind::NotFound => "io-not-found",
            io::ErrorKind::PermissionDenied => "io-no-permission",
            io::ErrorKind::IsADirectory => "io-directory",
            io::ErrorKind::StorageFull => "io-full",
            io::ErrorKind::ReadOnlyFilesystem => "io-read-only",
            _ => return error.to_string(),
        })
    }

    pub fn read_error(&self, error: &ReadError) -> String {
        let (id, mut args) = match &error.fault {
            ReadFault::Io(cause) => ("read-failed", vec![("cause", self.io_error(cause).into())]),
            ReadFault::TooLarge { limit_mib } => ("read-too-large", vec![("limit", limit_mib.into())]),
            ReadFault::Damaged { line, column, cause } => {
                ("read-damaged", vec![("line", line.into()), ("column", column.into()), ("cause", cause.into())])
            }
            ReadFault::Inconsistent(cause) => ("read-inconsistent", vec![("cause", cause.into())]),
            ReadFault::OtherFormat { found, expected } => {
                ("read-other-format", vec![("found", found.into()), ("expected", (*expected).into())])
            }
            ReadFault::Newer { version } => ("read-newer", vec![("version", version.into())]),
            ReadFault::ForeignName => ("read-foreign-name", Vec::new()),
            ReadFault::NoGame => ("read-no-game", Vec::new()),
        };
        args.push(path(&error.path));
        self.format(id, &args)
    }

    pub fn game_fault(&self, fault: &GameFault) -> String {
        let (id, args) = match &fault.cause {
            FaultCause::Move(MoveError::NotAMove) => ("game-fault-not-a-move", Vec::new()),
            FaultCause::Move(MoveError::Illegal) => ("game-fault-illegal", Vec::new()),
            FaultCause::Move(MoveError::Ambiguous(first, second)) => {
                ("game-fault-ambiguous", self.rivals(*first, *second).to_vec())
            }
            FaultCause::Move(MoveError::MissingPromotion) => ("game-fault-missing-promotion", Vec::new()),
            FaultCause::Fen(error) => ("game-fault-start", vec![("cause", self.fen_error(error).into())]),
            FaultCause::BackRank(error) => ("game-fault-start", vec![("cause", self.back_rank_error(*error).into())]),
            FaultCause::TwoStarts => ("game-fault-two-starts", Vec::new()),
            FaultCause::OtherVariant => ("game-fault-other-variant", Vec::new()),
            FaultCause::BrokenTag => ("game-fault-broken-tag", Vec::new()),
            FaultCause::BrokenOperation => ("game-fault-broken-operation", Vec::new()),
            FaultCause::UnclosedComment => ("game-fault-unclosed-comment", Vec::new()),
            FaultCause::UnclosedVariation => ("game-fault-unclosed-variation", Vec::new()),
            FaultCause::Misplaced => ("game-fault-misplaced", Vec::new()),
            FaultCause::Beyond(limit) => {
                let id = match limit {
                    Limit::Tags => "game-fault-too-many-tags",
                    Limit::Moves => "game-fault-too-many-moves",
                    Limit::Nesting => "game-fault-too-deep",
                    Limit::Alternatives => "game-fault-too-many-alternatives",
                };
                (id, vec![("limit", limit.most().into())])
            }
        };
        self.game_remark(fault, id, args)
    }

    pub fn game_warning(&self, warning: &GameWarning) -> String {
        let mut args = Vec::new();
        let id = match warning.cause {
            WarningCause::SkippedText => "game-warning-skipped-text",
            WarningCause::CastlingRightsDropped => "game-warning-castling",
            WarningCause::EnPassantDropped => "game-warning-en-passant",
            WarningCause::NoSideToMove => "game-warning-no-side",
            WarningCause::RepeatedTag => "game-warning-repeated-tag",
            WarningCause::MoveNumber { expected } => {
                args.push(("expected", expected.into()));
                "game-warning-move-number"
            }
            WarningCause::MovesInComment => "game-warning-moves-in-comment",
            WarningCause::TwoResults => "game-warning-two-results",
            WarningCause::ResultAgainstBoard => "game-warning-result-against-board",
            WarningCause::OtherResult => "game-warning-other-result",
        };
        self.game_remark(warning, id, args)
    }

    fn game_remark<'a, C>(&self, remark: &'a Remark<C>, id: &str, mut args: Vec<(&str, FluentValue<'a>)>) -> String {
        args.push(("word", remark.word.as_str().into()));
        let cause = self.format(id, &args);
        self.format(
            "game-remark",
            &[("game", remark.game.into()), ("line", remark.line.into()), ("cause", cause.into())],
        )
    }

    pub fn move_error(&self, error: &MoveError) -> String {
        match error {
            MoveError::NotAMove => self.get("move-not-a-move"),
            MoveError::Illegal => self.get("move-illegal"),
            MoveError::Ambiguous(first, second) => self.format("move-ambiguous", &self.rivals(*first, *second)),
            MoveError::MissingPromotion => self.get("move-missing-promotion"),
        }
    }

    fn rivals(&self, first: San, second: San) -> [(&'static str, FluentValue<'static>); 2] {
        [("first", first), ("second", second)]
            .map(|(name, san)| (name, self.notation().write(SanPlus { san, suffix: None }).into()))
    }

    pub fn fen_error(&self, error: &FenError) -> String {
        match error {
            FenError::Syntax(cause) => self.format("fen-syntax", &[("part", fen_part(cause).into())]),
            FenError::Impossible(cause) => {
                self.format("refusal-impossible", &[("cause", self.impossible(*cause).into())])
            }
        }
    }

    pub fn back_rank_error(&self, error: BackRankError) -> String {
        match error {
            BackRankError::Number => self.get("rank-number"),
            BackRankError::Letter(letter) => self.format("rank-letter", &[("letter", letter.to_string().into())]),
            BackRankError::Pieces => self.get("rank-pieces"),
            BackRankError::Bishops => self.get("rank-bishops"),
            BackRankError::King => self.get("rank-king"),
        }
    }

    pub fn impossible(&self, cause: Impossible) -> String {
        self.get(match cause {
            Impossible::MissingKing => "impossible-missing-king",
            Impossible::TooManyKings => "impossible-too-many-kings",
            Impossible::PawnOnBackRank => "impossible-pawn-on-back-rank",
            Impossible::OppositeCheck => "impossible-opposite-check",
            Impossible::Check => "impossible-check",
            Impossible::TooMuchMaterial => "impossible-material",
            Impossible::CastlingRights => "impossible-castling",
            Impossible::EnPassant => "impossible-en-passant",
        })
    }
}

fn path(path: &Path) -> (&'static str, FluentValue<'static>) {
    ("path", path.display().to_string().into())
}

const fn fen_part(error: &ParseFenError) -> &'static str {
    match error {
        ParseFenError::InvalidBoard | ParseFenError::InvalidPocket => "board",
        ParseFenError::InvalidTurn => "turn",
        ParseFenError::InvalidCastling => "castling",
        ParseFenError::InvalidEpSquare => "en-passant",
        ParseFenError::InvalidHalfmoveClock | ParseFenError::InvalidFullmoves => "counters",
        ParseFenError::InvalidFen | ParseFenError::InvalidRemainingChecks => "whole",
    }
}
