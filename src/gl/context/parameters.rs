//! Checks the values of calls such as `glLight` and `glTexParameter`.

use std::ops::RangeInclusive;

use glam::Vec4;

use crate::types::*;

pub(crate) fn within(name: impl GlEnum, value: Params, range: RangeInclusive<f32>) -> Outcome<f32> {
    let (name, number, (least, most)) = (name.name(), value.number(), range.into_inner());
    ensure!(
        !(number < least || number > most),
        InvalidValue,
        "{name} is {number}, outside {least} to {most}",
        "Pass a value in that range"
    );
    Ok(number)
}

pub(crate) fn not_negative(name: impl GlEnum, value: Params) -> Outcome<f32> {
    within(name, value, 0.0..=f32::INFINITY)
}

impl Params {
    /// The values of a parameter that takes `count` of them.
    #[inline]
    pub(crate) fn expect(self, name: impl GlEnum, count: usize) -> Outcome<Vec4> {
        if self.len < count {
            let reason = format!("{} takes {count} values, but got {}", name.name(), self.len);
            return Err(Fault::new(GlError::InvalidEnum, reason, "Pass them all, as an array"));
        }
        Ok(self.values)
    }

    pub(crate) fn number(self) -> f32 {
        self.values.x
    }

    /// The value as one of `allowed`.
    pub(crate) fn one_of<E: GlEnum>(self, name: impl GlEnum, allowed: &[E]) -> Outcome<E> {
        // A plain cast would make 0, which is `GL_NONE`, of negative numbers and NaN.
        let raw = if self.number() >= 0.0 { self.number() as u32 } else { u32::MAX };
        E::from_raw(raw).filter(|value| allowed.contains(value)).ok_or_else(|| {
            let names = allowed.iter().map(|value| value.name()).collect::<Vec<_>>().join(", ");
            let reason = format!("{} is one of {names}, and not {}", name.name(), EnumName(raw));
            Fault::new(GlError::InvalidEnum, reason, "Pass one of those")
        })
    }

    /// The value as any of its enum.
    pub(crate) fn choice<E: GlEnum>(self, name: impl GlEnum) -> Outcome<E> {
        self.one_of(name, E::ALL)
    }

    /// A colour, clamped to the range that a buffer holds.
    pub(crate) fn clamped_color(self, name: impl GlEnum) -> Outcome<Color> {
        Ok(Color(self.expect(name, 4)?).clamped())
    }
}
