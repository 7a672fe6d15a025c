//! The 21 lamps.

use core::ops::{BitOr, BitOrAssign};

use crate::CaseSquare;

/// One lamp, identified by its bit in a [`LampSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lamp(u8);

impl Lamp {
    pub const COUNT: u8 = 21;

    pub const WHITE: Self = Self(16);
    pub const BLACK: Self = Self(17);
    pub const CHECK: Self = Self(18);
    pub const DRAW_MATE: Self = Self(19);
    pub const ENTER_POS: Self = Self(20);

    /// The lamp of the case's file, counted from 0. Higher bits are ignored.
    pub const fn file(file: u8) -> Self {
        Self(file % 8)
    }

    /// The lamp of the case's rank, counted from 0. Higher bits are ignored.
    pub const fn rank(rank: u8) -> Self {
        Self(8 + rank % 8)
    }

    /// Every lamp, in the order of the bits.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    pub const fn name(self) -> &'static str {
        const NAMES: [&str; Lamp::COUNT as usize] = [
            "a",
            "b",
            "c",
            "d",
            "e",
            "f",
            "g",
            "h",
            "1",
            "2",
            "3",
            "4",
            "5",
            "6",
            "7",
            "8",
            "white",
            "black",
            "check",
            "draw-mate",
            "enter-pos",
        ];
        NAMES[self.0 as usize]
    }
}

/// A set of lamps: the mask that goes over the wire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LampSet(u32);

impl LampSet {
    pub const EMPTY: Self = Self(0);

    /// The set with these bits. Bits that stand for no lamp are dropped.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << Lamp::COUNT) - 1))
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, lamp: Lamp) -> bool {
        self.0 & (1 << lamp.0) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Lamp> {
        Lamp::all().filter(move |&lamp| self.contains(lamp))
    }
}

impl From<Lamp> for LampSet {
    fn from(lamp: Lamp) -> Self {
        Self(1 << lamp.0)
    }
}

/// The file lamp and the rank lamp that point at a square.
impl From<CaseSquare> for LampSet {
    fn from(square: CaseSquare) -> Self {
        Self::from(Lamp::file(square.file())) | Lamp::rank(square.rank())
    }
}

impl<T: Into<Self>> BitOr<T> for LampSet {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for LampSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

/// What all lamps show. A lamp in neither set is off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lamps {
    pub steady: LampSet,
    pub blinking: LampSet,
}

impl Lamps {
    pub const OFF: Self = Self { steady: LampSet::EMPTY, blinking: LampSet::EMPTY };
}
