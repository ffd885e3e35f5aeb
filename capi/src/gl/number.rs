//! The types that a call's suffix names, and the specification's conversions between them.

/// A number that a call takes or gives.
pub trait Number: Copy {
    /// The number as it stands: a coordinate, an index or an enum.
    fn plain(self) -> f32;
    /// The number as a colour or a normal, by table 2.9: an integer's range becomes 0 to 1, or -1 to 1.
    fn normalized(self) -> f32;
    /// The result of a query, which is `double` as a float and `int` as an integer.
    fn answer(double: f64, int: i32) -> Self;
}

macro_rules! integers {
    ($($ty:ty: $wide:ty),+) => {$(
        impl Number for $ty {
            #[inline(always)]
            fn plain(self) -> f32 {
                self as f32
            }

            #[inline(always)]
            fn normalized(self) -> f32 {
                let steps = Self::MAX as $wide - Self::MIN as $wide;
                (if Self::MIN == 0 { self as $wide } else { 2.0 * self as $wide + 1.0 } / steps) as f32
            }

            fn answer(_: f64, int: i32) -> Self {
                int as Self
            }
        }
    )+};
}

macro_rules! floats {
    ($($ty:ty),+) => {$(
        impl Number for $ty {
            #[inline(always)]
            fn plain(self) -> f32 {
                self as f32
            }

            #[inline(always)]
            fn normalized(self) -> f32 {
                self as f32
            }

            fn answer(double: f64, _: i32) -> Self {
                double as Self
            }
        }
    )+};
}

integers!(i8: f32, u8: f32, i16: f32, u16: f32, i32: f64, u32: f64);
floats!(f32, f64);
