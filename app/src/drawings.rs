//! The piece set, for the window and for web pages.

use shakmaty::{ByColor, ByRole};

macro_rules! drawings {
    ($color:literal: $($role:ident)*) => {
        ByRole {$(
            $role: include_str!(concat!("../../assets/pieces/", $color, "-", stringify!($role), ".svg")),
        )*}
    };
}

/// Each piece as an SVG document of 100 by 100 units.
pub(crate) const DRAWINGS: ByColor<ByRole<&str>> = ByColor {
    white: drawings!("white": king queen rook bishop knight pawn),
    black: drawings!("black": king queen rook bishop knight pawn),
};
