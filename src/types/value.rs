//! The result of a query, with GL's rules for reading it as another type.

use std::fmt;

use glam::{Mat4, Vec3, Vec4};

use super::{Color, EnumName, GlEnum};

/// What a state variable holds, which decides how `glGetIntegerv` and its kin convert it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Bool,
    Int,
    Enum,
    Float,
    /// Colours, normals and depths, whose range of -1 to 1 maps to the whole range of an integer.
    Normalized,
}

/// The value of a state variable: up to sixteen numbers, readable as any type, like `glGet*`'s.
#[derive(Clone, Copy, PartialEq)]
pub struct Value {
    pub(crate) kind: Kind,
    len: usize,
    numbers: [f64; 16],
}

impl Value {
    pub(crate) fn new(kind: Kind, items: impl IntoIterator<Item: Into<f64>>) -> Self {
        let mut value = Self { kind, len: 0, numbers: [0.0; 16] };
        for (slot, item) in value.numbers.iter_mut().zip(items) {
            *slot = item.into();
            value.len += 1;
        }
        value
    }

    pub(crate) fn count(count: usize) -> Self {
        Self::new(Kind::Int, [count as f64])
    }

    pub(crate) fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// The numbers, as `glGetDoublev` gives them.
    pub fn doubles(&self) -> &[f64] {
        &self.numbers[..self.len]
    }

    /// The numbers, as `glGetIntegerv` gives them: rounded, and with colours and depths scaled.
    pub fn ints(&self) -> impl Iterator<Item = i32> {
        self.doubles().iter().map(|&number| match self.kind {
            Kind::Normalized => (number * f64::from(i32::MAX)) as i32,
            // Masks are unsigned, and keep their bits.
            Kind::Int | Kind::Enum => number as i64 as i32,
            Kind::Bool | Kind::Float => number.round() as i32,
        })
    }

    /// The first number as an integer.
    pub fn int(&self) -> i32 {
        self.ints().next().unwrap_or(0)
    }

    /// The first number.
    pub fn float(&self) -> f32 {
        self.numbers[0] as f32
    }

    /// Whether the first number is other than zero.
    pub fn bool(&self) -> bool {
        self.numbers[0] != 0.0
    }

    /// The first four numbers; missing ones are 0.
    pub fn vec4(&self) -> Vec4 {
        Vec4::from_array(std::array::from_fn(|index| self.numbers[index] as f32))
    }

    /// The numbers as a matrix, column by column.
    pub fn mat4(&self) -> Mat4 {
        Mat4::from_cols_array(&self.numbers.map(|number| number as f32))
    }

    /// The first number as an enum, if it is one of that kind.
    pub fn to_enum<E: GlEnum>(&self) -> Option<E> {
        E::from_raw(*self.doubles().first()? as u32)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, &number) in self.doubles().iter().enumerate() {
            f.write_str(if index == 0 { "" } else { ", " })?;
            match self.kind {
                Kind::Bool => write!(f, "{}", number != 0.0),
                Kind::Enum if number > 255.0 => write!(f, "{}", EnumName(number as u32)),
                Kind::Enum | Kind::Int => write!(f, "{number}"),
                Kind::Float | Kind::Normalized => write!(f, "{}", number as f32),
            }?;
        }
        Ok(())
    }
}

/// A type that state variables have.
pub(crate) trait Variable {
    fn get(&self) -> Value;
    /// Takes a value of the shape that `get` gives. An enum of the wrong kind changes nothing.
    fn set(&mut self, value: &Value);

    /// The name and the number of each value, if it is an enum.
    fn enum_values(&self) -> Vec<(&'static str, u32)> {
        Vec::new()
    }
}

impl Variable for bool {
    fn get(&self) -> Value {
        Value::new(Kind::Bool, [u8::from(*self)])
    }

    fn set(&mut self, value: &Value) {
        *self = value.bool();
    }
}

macro_rules! variables {
    ($($ty:ty: $kind:ident, $get:expr, $set:expr;)+) => {$(
        impl Variable for $ty {
            fn get(&self) -> Value {
                Value::new(Kind::$kind, $get(*self))
            }

            fn set(&mut self, value: &Value) {
                *self = $set(value);
            }
        }
    )+};
}

variables! {
    i32: Int, |number| [number], Value::int;
    u32: Int, |number| [number], |value: &Value| value.int() as u32;
    f32: Float, |number| [number], Value::float;
    Vec3: Float, <[f32; 3]>::from, |value: &Value| value.vec4().truncate();
    Vec4: Float, <[f32; 4]>::from, Value::vec4;
    Mat4: Float, |matrix: Mat4| matrix.to_cols_array(), Value::mat4;
    Color: Normalized, |color: Color| color.0.to_array(), |value: &Value| Color(value.vec4());
}

impl<E: GlEnum> Variable for E {
    fn get(&self) -> Value {
        Value::new(Kind::Enum, [self.raw()])
    }

    fn set(&mut self, value: &Value) {
        *self = value.to_enum().unwrap_or(*self);
    }

    fn enum_values(&self) -> Vec<(&'static str, u32)> {
        E::ALL.iter().map(|value| (value.name(), value.raw())).collect()
    }
}

impl<T: Variable, const N: usize> Variable for [T; N] {
    fn get(&self) -> Value {
        Value::new(self[0].get().kind, self.iter().map(|item| item.get().numbers[0]))
    }

    fn set(&mut self, value: &Value) {
        for (item, &number) in self.iter_mut().zip(value.doubles()) {
            item.set(&Value::new(value.kind, [number]));
        }
    }

    fn enum_values(&self) -> Vec<(&'static str, u32)> {
        self[0].enum_values()
    }
}
