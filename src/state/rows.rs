//! Declares state like the tables of the specification: `field: type = default => GL name`.
//!
//! The default, `glGet*`, push and pop, and the panel's overrides all follow from the row. So does a setter with the
//! field's name, which gives the [`Dirty`] bit of the section that the row stands in. The rows of a `KEY` section are
//! packed into a [`StateBits`], by which pipelines are looked up.

use crate::types::{GlEnum, Value, Variable};

bitflags::bitflags! {
    /// What has changed since the last draw.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[must_use]
    pub(crate) struct Dirty: u16 {
        /// State that no draw reads, or that each draw reads anew.
        const NONE = 0;

        // These drop no pipeline.
        /// State that is part of the pipeline key. Programs change it between one object and the next.
        const KEY = 1;
        /// The rest of the key: the textures and the program that are bound, and the kind of primitive.
        const BINDINGS = 1 << 1;
        /// The values of the program's uniforms, other than samplers.
        const UNIFORMS = 1 << 2;
        const SCISSOR = 1 << 3;
        /// It becomes `TEXTURING` if the matrix is another by the next draw. Programs often load the same one again.
        const TEXTURE_MATRIX = 1 << 14;

        // Each of these drops the pipelines that read its group.
        const VIEWPORT = 1 << 4;
        const LIGHTING = 1 << 5;
        const FOG = 1 << 6;
        const CLIP_PLANES = 1 << 7;
        const TEXTURING = 1 << 8;
        const POINTS = 1 << 9;
        const STIPPLE = 1 << 10;
        const STENCIL = 1 << 11;
        const BLENDING = 1 << 12;
        /// Every pipeline reads this.
        const FRAMEBUFFER = 1 << 13;
    }
}

impl Dirty {
    /// The state that a pipeline can depend on without having it in its key.
    pub const GROUPS: Self = Self::KEY
        .union(Self::BINDINGS)
        .union(Self::UNIFORMS)
        .union(Self::SCISSOR)
        .union(Self::TEXTURE_MATRIX)
        .complement();
}

/// A struct whose fields can be found by their GL names.
pub(crate) trait Rows {
    fn get(&self, name: u32) -> Option<Value>;
    fn variable(&mut self, name: u32) -> Option<&mut dyn Variable>;
}

/// The values of `KEY` rows, packed for hashing.
#[derive(Clone, Copy, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct StateBits {
    pub switches: u64,
    pub enums: [u16; 16],
    pub numbers: [u32; 10],
}

/// Fills [`StateBits`]. All of it is inlined, so that the counts become constants.
pub(crate) struct Packer<'a> {
    bits: &'a mut StateBits,
    switches: u32,
    enums: usize,
    numbers: usize,
}

pub(crate) trait Pack {
    fn pack(&self, packer: &mut Packer);

    #[inline(always)]
    fn packed(&self) -> StateBits {
        let mut bits = StateBits::default();
        self.pack(&mut Packer { bits: &mut bits, switches: 0, enums: 0, numbers: 0 });
        bits
    }
}

impl Pack for bool {
    #[inline(always)]
    fn pack(&self, packer: &mut Packer) {
        assert!(packer.switches < u64::BITS);
        packer.bits.switches |= u64::from(*self) << packer.switches;
        packer.switches += 1;
    }
}

impl Pack for f32 {
    #[inline(always)]
    fn pack(&self, packer: &mut Packer) {
        packer.bits.numbers[packer.numbers] = self.to_bits();
        packer.numbers += 1;
    }
}

impl<E: GlEnum> Pack for E {
    #[inline(always)]
    fn pack(&self, packer: &mut Packer) {
        packer.bits.enums[packer.enums] = self.raw() as u16;
        packer.enums += 1;
    }
}

impl<T: Pack, const N: usize> Pack for [T; N] {
    #[inline(always)]
    fn pack(&self, packer: &mut Packer) {
        for item in self {
            item.pack(packer);
        }
    }
}

macro_rules! pack_row {
    (KEY, $value:expr, $packer:ident) => {
        $crate::state::Pack::pack(&$value, $packer)
    };
    ($other:ident, $value:expr, $packer:ident) => {};
}

macro_rules! rows {
    ($($(#[$meta:meta])* $group:ident {$(
        $dirty:ident { $($(#[$field_meta:meta])* $field:ident: $ty:ty = $default:expr $(=> $($name:ident)|+)?,)+ }
    )+})+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) struct $group {
            $($($(#[$field_meta])* pub $field: $ty,)+)+
        }

        impl Default for $group {
            fn default() -> Self {
                Self { $($($field: $default,)+)+ }
            }
        }

        #[allow(dead_code, reason = "not every struct is listed, and not every row is set by itself")]
        impl $group {
            /// The GL names of the fields, without `GL_`.
            pub const NAMES: &[(&str, u32)] = &[$($($($((stringify!($name), $crate::types::consts::$name),)+)?)+)+];

            /// Sets the row with this GL name.
            pub fn set(&mut self, name: u32, value: &$crate::types::Value) -> $crate::state::Dirty {
                match name {
                    $($($($($crate::types::consts::$name)|+ => {
                        let mut new = self.$field;
                        $crate::types::Variable::set(&mut new, value);
                        self.$field(new)
                    })?)+)+
                    _ => $crate::state::Dirty::NONE,
                }
            }

            $($(#[inline]
            pub fn $field(&mut self, value: $ty) -> $crate::state::Dirty {
                let is_same = std::mem::replace(&mut self.$field, value) == value;
                if is_same { $crate::state::Dirty::NONE } else { $crate::state::Dirty::$dirty }
            })+)+
        }

        impl $crate::state::Pack for $group {
            #[inline(always)]
            fn pack(&self, _packer: &mut $crate::state::Packer) {
                $($(pack_row!($dirty, self.$field, _packer);)+)+
            }
        }

        impl $crate::state::Rows for $group {
            fn get(&self, name: u32) -> Option<$crate::types::Value> {
                match name {
                    $($($($($crate::types::consts::$name)|+ => Some($crate::types::Variable::get(&self.$field)),)?)+)+
                    _ => None,
                }
            }

            fn variable(&mut self, name: u32) -> Option<&mut dyn $crate::types::Variable> {
                match name {
                    $($($($($crate::types::consts::$name)|+ => Some(&mut self.$field),)?)+)+
                    _ => None,
                }
            }
        }
    )+};
}

/// The same for the groups of [`Attributes`](super::Attributes), each with its place there. A row that ends in
/// `as Name` is also that variant of `Capability`.
macro_rules! attribute_rows {
    (
        $(#[$enum_meta:meta])* Capability of $it:ident { $($listed:ident = $constant:ident,)+ }
        $($(#[$meta:meta])* $group:ident($place:expr) {$($dirty:ident {$(
            $(#[$field_meta:meta])* $field:ident: $ty:ty = $default:expr
                $(=> $name:ident $(| $alias:ident)* $(as $variant:ident)?)?,
        )+})+})+
    ) => {
        rows! {$($(#[$meta])* $group {$(
            $dirty { $($(#[$field_meta])* $field: $ty = $default $(=> $name $(| $alias)*)?,)+ }
        )+})+}

        gl_enum! {
            $(#[$enum_meta])*
            Capability { $($($($($($variant = $name,)?)?)+)+)+ $($listed = $constant,)+ }
        }

        impl $crate::state::Attributes {
            #[inline]
            pub fn is_enabled(&self, capability: Capability) -> bool {
                let $it = self;
                match capability {
                    $($($($($(Capability::$variant => $place.$field,)?)?)+)+)+
                    _ => $it.is_numbered_switch_on(capability),
                }
            }

            #[inline]
            pub fn set_enabled(&mut self, capability: Capability, on: bool) -> $crate::state::Dirty {
                let $it = self;
                match capability {
                    $($($($($(Capability::$variant => $place.$field(on),)?)?)+)+)+
                    _ => $it.set_numbered_switch(capability, on),
                }
            }
        }

        /// It leaves out the texture units, which count only while they are in use.
        impl $crate::state::Pack for $crate::state::Attributes {
            #[inline(always)]
            fn pack(&self, packer: &mut $crate::state::Packer) {
                let $it = self;
                $(if stringify!($group) != "Unit" {
                    $crate::state::Pack::pack(&$place, packer);
                })+
            }
        }
    };
}
