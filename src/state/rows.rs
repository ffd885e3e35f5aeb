//! Declares state like the tables of the specification: `field: type = default => GL name`.
//!
//! Defaults, `glGet*`, `glEnable`, push and pop, and the panel's overrides all follow from the row.

use crate::types::{Value, Variable};

/// A struct whose fields can be found by their GL names.
pub(crate) trait Rows {
    fn get(&self, name: u32) -> Option<Value>;
    fn variable(&mut self, name: u32) -> Option<&mut dyn Variable>;
}

macro_rules! rows {
    ($($(#[$meta:meta])* $group:ident {
        $($(#[$field_meta:meta])* $field:ident: $ty:ty = $default:expr $(=> $($name:ident)|+)?,)+
    })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) struct $group {
            $($(#[$field_meta])* pub $field: $ty,)+
        }

        impl Default for $group {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        #[allow(dead_code, reason = "not every struct is listed")]
        impl $group {
            /// The GL names of the fields, without `GL_`.
            pub const NAMES: &[(&str, u32)] = &[$($($((stringify!($name), $crate::types::consts::$name),)+)?)+];
        }

        impl $crate::state::Rows for $group {
            fn get(&self, name: u32) -> Option<$crate::types::Value> {
                match name {
                    $($($($crate::types::consts::$name)|+ => Some($crate::types::Variable::get(&self.$field)),)?)+
                    _ => None,
                }
            }

            #[inline]
            fn variable(&mut self, name: u32) -> Option<&mut dyn $crate::types::Variable> {
                match name {
                    $($($($crate::types::consts::$name)|+ => Some(&mut self.$field),)?)+
                    _ => None,
                }
            }
        }
    )+};
}
