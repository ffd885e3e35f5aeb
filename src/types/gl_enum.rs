//! What all of GL's enums have in common.

use std::fmt;

/// Other crates cannot name it, so the traits that build on it can grow.
pub trait Sealed {}

/// A Rust enum whose variants are GL constants.
pub trait GlEnum: Copy + PartialEq + Sealed + 'static {
    /// Every variant, in order of declaration.
    const ALL: &'static [Self];
    /// The number that C knows this variant by.
    fn raw(self) -> u32;
    /// The variant with this number, if there is one.
    fn from_raw(raw: u32) -> Option<Self>;
    /// The C name, such as `GL_TRIANGLES`.
    fn name(self) -> &'static str;
}

macro_rules! gl_enum {
    ($($(#[$meta:meta])* $name:ident { $($variant:ident = $constant:ident),+ $(,)? })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[repr(u32)]
        pub enum $name {$(
            #[doc = concat!("`GL_", stringify!($constant), "`")]
            $variant = $crate::types::consts::$constant,
        )+}

        impl $crate::types::Sealed for $name {}

        impl $crate::types::GlEnum for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            #[inline]
            fn raw(self) -> u32 {
                self as u32
            }

            #[inline]
            fn from_raw(raw: u32) -> Option<Self> {
                match raw {
                    $($crate::types::consts::$constant => Some(Self::$variant),)+
                    _ => None,
                }
            }

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => match stringify!($constant).as_bytes() {
                        [b'_', ..] => concat!("GL", stringify!($constant)),
                        _ => concat!("GL_", stringify!($constant)),
                    },)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad($crate::types::GlEnum::name(*self))
            }
        }
    )+};
}

/// Gives an enum of consecutive constants, such as the lights, its position among them.
macro_rules! numbered {
    ($($name:ident),+) => {$(
        impl $name {
            /// The position among its kind, from 0.
            #[inline]
            pub fn index(self) -> usize {
                self as usize - <Self as $crate::types::GlEnum>::ALL[0] as usize
            }
        }
    )+};
}

/// Prints any constant by its name in the registry, or in hexadecimal if it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnumName(pub u32);

impl fmt::Display for EnumName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const NAMES: &[(u32, &str)] = include!(concat!(env!("OUT_DIR"), "/names.rs"));
        match NAMES.binary_search_by_key(&self.0, |&(raw, _)| raw) {
            Ok(found) => f.pad(NAMES[found].1),
            Err(_) => write!(f, "{:#06x}", self.0),
        }
    }
}
