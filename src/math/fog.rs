//! GL's three fog equations.

/// How fog thickens with the distance z.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fog {
    /// f = (end − z) / (end − start)
    Linear {
        /// Where it begins.
        start: f32,
        /// Where it hides everything.
        end: f32,
    },
    /// f = exp(−density·z), as in an even mist.
    Exp(f32),
    /// f = exp(−(density·z)²)
    Exp2(f32),
}

impl Fog {
    /// The share f of a surface's colour that is left at the distance `z`. The rest is the fog's colour.
    pub fn factor(self, z: f32) -> f32 {
        match self {
            Self::Linear { start, end } if start == end => f32::from(z < end),
            Self::Linear { start, end } => (end - z) / (end - start),
            Self::Exp(density) => (-density * z).exp(),
            Self::Exp2(density) => (-(density * z).powi(2)).exp(),
        }
        .clamp(0.0, 1.0)
    }
}
