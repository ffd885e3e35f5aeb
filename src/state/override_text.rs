//! Overrides as text, for set-ups. Those are stored, so a name must never change.

use std::{fmt, ops::RangeInclusive};

use super::{Attributes, Capability, StateKey, listing};
use crate::types::{consts::*, *};

impl fmt::Display for StateKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Capability(capability) => write!(f, "{capability}"),
            Self::Variable(name) => write!(f, "{}", EnumName(name)),
            Self::Light(light, name) => write!(f, "{light}.{name}"),
            Self::Material(face, name) => write!(f, "{face}.{name}"),
            Self::Unit(unit, name) => write!(f, "GL_TEXTURE{unit}.{}", EnumName(name)),
            Self::TexGen(unit, coord, name) => {
                write!(f, "GL_TEXTURE{unit}.GL_{}.{}", &"STRQ"[coord..=coord], EnumName(name))
            }
            Self::ClipPlane(plane) => write!(f, "{plane}.equation"),
        }
    }
}

impl StateKey {
    /// All that can be overridden.
    fn all() -> impl Iterator<Item = Self> {
        let listed = listing().iter().filter(|group| group.acts_on_draws).flat_map(|group| &group.variables);
        let both_sides = |key| match key {
            Self::Material(Face::Front, name) => Some(Self::Material(Face::FrontAndBack, name)),
            _ => None,
        };
        let keys = listed.flat_map(move |&(_, key)| [Some(key), both_sides(key)]).flatten();
        keys.chain(Capability::ALL.iter().copied().map(Self::Capability)).filter(|key| key.acts_on_draws())
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|key| key.to_string() == name)
    }

    /// The values that GL takes for a number.
    pub fn range(self, kind: Kind) -> RangeInclusive<f64> {
        match self.name() {
            LINE_WIDTH | POINT_SIZE | POINT_SIZE_MAX => 0.1..=64.0,
            LINE_STIPPLE_REPEAT => 1.0..=256.0,
            SHININESS | SPOT_EXPONENT => 0.0..=128.0,
            SPOT_CUTOFF => 0.0..=180.0,
            RGB_SCALE | ALPHA_SCALE => 1.0..=4.0,
            VIEWPORT | SCISSOR_BOX => 0.0..=4096.0,
            CONSTANT_ATTENUATION..=QUADRATIC_ATTENUATION | FOG_DENSITY | POINT_SIZE_MIN => 0.0..=1e3,
            POINT_FADE_THRESHOLD_SIZE | POINT_DISTANCE_ATTENUATION => 0.0..=1e3,
            SAMPLE_COVERAGE_VALUE => 0.0..=1.0,
            _ if kind == Kind::Normalized => 0.0..=1.0,
            _ if kind == Kind::Int => 0.0..=u32::MAX.into(),
            _ => -1e6..=1e6,
        }
    }

    /// The value as numbers, `on` and `off`, or GL's names, with commas between them.
    pub fn print(self, value: Value) -> String {
        let names = self.enum_values(Attributes::default());
        let word = |&number: &f64| match (value.kind, names.iter().find(|it| f64::from(it.1) == number)) {
            (Kind::Enum, Some((name, _))) => name.to_string(),
            (Kind::Bool, _) => if number == 0.0 { "off" } else { "on" }.into(),
            (Kind::Int | Kind::Enum, _) => number.to_string(),
            (Kind::Float | Kind::Normalized, _) => (number as f32).to_string(),
        };
        Vec::from_iter(value.doubles().iter().map(word)).join(",")
    }

    /// Reads what [`print`](Self::print) gives. One word may stand for all the numbers.
    pub fn parse(self, text: &str) -> Option<Value> {
        let (default, names) = (self.read(&Attributes::default())?, self.enum_values(Attributes::default()));
        let range = self.range(default.kind);
        let number = |word: &str| match default.kind {
            Kind::Enum => names.iter().find(|it| it.0 == word).map(|it| it.1.into()),
            Kind::Bool => ["off", "on"].iter().position(|it| *it == word).map(|at| at as f64),
            _ => word
                .parse()
                .ok()
                .filter(|it: &f64| it.is_finite())
                .map(|it| it.clamp(*range.start(), *range.end())),
        };
        let numbers = text.split(',').map(|word| number(word.trim())).collect::<Option<Vec<f64>>>()?;
        let is_taken = self.name() != SPOT_CUTOFF || numbers[0] <= 90.0 || numbers[0] == 180.0;
        let count = default.doubles().len();
        (is_taken && [1, count].contains(&numbers.len()))
            .then(|| Value::new(default.kind, numbers.into_iter().cycle().take(count)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variable_has_a_name_of_its_own_and_a_value_that_reads_back() {
        let mut keys = std::collections::HashMap::new();
        for key in StateKey::all() {
            assert_eq!(*keys.entry(key.to_string()).or_insert(key), key);
            let text = key.print(key.read(&Attributes::default()).unwrap());
            assert_eq!(key.parse(&text).map(|value| key.print(value)), Some(text), "{key}");
        }
        assert!(keys.keys().all(|name| !name.contains("0x")), "{keys:?}");
    }
}
