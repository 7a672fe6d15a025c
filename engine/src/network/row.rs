//! The vector code. Each routine is written once, and compiled for every instruction set that [`Level`] can choose.

use fearless_simd::{Level, dispatch, prelude::*};

use super::FEATURE_UNIT;

/// The neurons that each side has.
pub const WIDTH: usize = 512;

/// The vectors that a long sum keeps in registers.
const REGISTERS: usize = 8;

/// A number for each neuron.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);

    /// Becomes the saturating sum of the rows that `picks` names.
    pub fn set_to_sum(&mut self, level: Level, rows: &[Self], picks: &[u16]) {
        dispatch!(level, simd => sum(simd, self, rows, picks));
    }

    /// Becomes `base`, plus some rows and minus others.
    pub fn set_to_update<const P: usize, const M: usize>(
        &mut self,
        level: Level,
        base: &Self,
        plus: [&Self; P],
        minus: [&Self; M],
    ) {
        dispatch!(level, simd => update(simd, self, base, &plus, &minus));
    }

    /// The sum of `weight × value²`, with each value clipped to between 0 and [`FEATURE_UNIT`].
    pub(super) fn weigh_squares(level: Level, values: [&Self; 2], weights: [&Self; 2]) -> i32 {
        dispatch!(level, simd => weigh_squares(simd, values, weights))
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, vector: usize) -> S::i16s {
        S::i16s::from_slice(simd, &self.0[vector * S::i16s::LEN..][..S::i16s::LEN])
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, vector: usize, values: S::i16s) {
        values.store_slice(&mut self.0[vector * S::i16s::LEN..][..S::i16s::LEN]);
    }
}

#[inline(always)]
fn sum<S: Simd>(simd: S, result: &mut Row, rows: &[Row], picks: &[u16]) {
    for tile in 0..WIDTH / S::i16s::LEN / REGISTERS {
        let mut totals = [S::i16s::splat(simd, 0); REGISTERS];
        for &pick in picks {
            let row = &rows[usize::from(pick)];
            for (register, total) in totals.iter_mut().enumerate() {
                *total = total.saturating_add(row.load(simd, tile * REGISTERS + register));
            }
        }
        for (register, &total) in totals.iter().enumerate() {
            result.store::<S>(tile * REGISTERS + register, total);
        }
    }
}

#[inline(always)]
fn update<S: Simd>(simd: S, result: &mut Row, base: &Row, plus: &[&Row], minus: &[&Row]) {
    for vector in 0..WIDTH / S::i16s::LEN {
        let mut total = base.load(simd, vector);
        for row in plus {
            total += row.load(simd, vector);
        }
        for row in minus {
            total -= row.load(simd, vector);
        }
        result.store::<S>(vector, total);
    }
}

#[inline(always)]
fn weigh_squares<S: Simd>(simd: S, values: [&Row; 2], weights: [&Row; 2]) -> i32 {
    let (floor, ceiling) = (S::i16s::splat(simd, 0), S::i16s::splat(simd, FEATURE_UNIT));
    let mut total = S::i32s::splat(simd, 0);
    for vector in 0..WIDTH / S::i16s::LEN {
        for side in 0..2 {
            let value = values[side].load(simd, vector).max(floor).min(ceiling);
            // The square would overflow 16 bits; the value times its weight does not.
            total += (value * weights[side].load(simd, vector)).pairwise_dot_product(value);
        }
    }
    total.reduce_sum()
}
