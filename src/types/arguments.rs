//! The argument types into which C's suffixes (`3f`, `4ubv`, `2i`) fold.

use std::{ops::Deref, sync::Arc};

use glam::{Vec2, Vec3, Vec4};

use super::GlEnum;

/// A position or texture coordinate of one to four numbers. Missing ones are taken from (0, 0, 0, 1).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coords(pub Vec4);

/// A colour of three or four channels: floats from 0 to 1, or bytes. A missing alpha is 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color(pub Vec4);

/// The values of a call that takes a parameter name: a number, a switch, an enum or a vector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Params {
    pub(crate) values: Vec4,
    pub(crate) len: usize,
}

#[inline]
fn padded<T: Copy, const N: usize>(items: [T; N], convert: impl Fn(T) -> f32) -> Vec4 {
    const { assert!(1 <= N && N <= 4, "GL's vectors have one to four numbers") };
    let at = |index: usize, missing| items.get(index).map_or(missing, |&item| convert(item));
    Vec4::new(at(0, 0.0), at(1, 0.0), at(2, 0.0), at(3, 1.0))
}

macro_rules! conversions {
    ($($target:ident from $(<$n:ident>)? $value:ident: $source:ty => $body:expr;)+) => {$(
        impl$(<const $n: usize>)? From<$source> for $target {
            #[inline]
            fn from($value: $source) -> Self {
                $body
            }
        }
    )+};
}

conversions! {
    Coords from <N> items: [f32; N] => Self(padded(items, |item| item));
    Coords from <N> items: [f64; N] => Self(padded(items, |item| item as f32));
    Coords from <N> items: [i32; N] => Self(padded(items, |item| item as f32));
    Coords from vector: Vec2 => vector.to_array().into();
    Coords from vector: Vec3 => Self(vector.extend(1.0));
    Coords from vector: Vec4 => Self(vector);

    Color from rgb: [f32; 3] => Self(padded(rgb, |channel| channel));
    Color from rgba: [f32; 4] => Self(rgba.into());
    Color from rgb: [u8; 3] => [rgb[0], rgb[1], rgb[2], 255].into();
    Color from rgba: [u8; 4] => Self(padded(rgba, f32::from) / 255.0);
    Color from rgb: Vec3 => Self(rgb.extend(1.0));
    Color from rgba: Vec4 => Self(rgba);

    Params from <N> items: [f32; N] => Self { values: padded(items, |item| item), len: N };
    Params from number: f32 => [number].into();
    Params from number: i32 => [number as f32].into();
    Params from switch: bool => [f32::from(switch)].into();
    Params from vector: Vec3 => vector.to_array().into();
    Params from vector: Vec4 => Self { values: vector, len: 4 };
    Params from color: Color => color.0.into();
}

impl<E: GlEnum> From<E> for Params {
    /// Every GL constant that is passed this way fits a float exactly.
    fn from(value: E) -> Self {
        [value.raw() as f32].into()
    }
}

/// A slice that a call borrows, and that a display list keeps a copy of.
#[derive(Clone, Debug)]
pub struct Data<'a, T>(Storage<'a, T>);

#[derive(Clone, Debug)]
enum Storage<'a, T> {
    Borrowed(&'a [T]),
    Shared(Arc<[T]>),
}

impl<T: Clone> Data<'_, T> {
    pub(crate) fn to_static(&self) -> Data<'static, T> {
        Data(Storage::Shared(match &self.0 {
            Storage::Borrowed(items) => (*items).into(),
            Storage::Shared(items) => items.clone(),
        }))
    }
}

impl<T> Deref for Data<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        match &self.0 {
            Storage::Borrowed(items) => items,
            Storage::Shared(items) => items,
        }
    }
}

impl<'a, T> From<&'a [T]> for Data<'a, T> {
    fn from(items: &'a [T]) -> Self {
        Self(Storage::Borrowed(items))
    }
}

impl<'a, T, const N: usize> From<&'a [T; N]> for Data<'a, T> {
    fn from(items: &'a [T; N]) -> Self {
        Self(Storage::Borrowed(items))
    }
}

impl<'a> From<&'a str> for Data<'a, u8> {
    fn from(text: &'a str) -> Self {
        text.as_bytes().into()
    }
}

impl<'a, T> From<&'a Vec<T>> for Data<'a, T> {
    fn from(items: &'a Vec<T>) -> Self {
        Self(Storage::Borrowed(items))
    }
}

impl Color {
    pub(crate) fn clamped(self) -> Self {
        Self(self.0.clamp(Vec4::ZERO, Vec4::ONE))
    }
}
