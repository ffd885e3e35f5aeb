//! Light as power against wavelength, and the eye's three responses to it.

use std::{array, f64::consts::TAU};

use glam::Vec3;

use super::matching;

const BANDS: usize = 81;

/// A spectrum of light.
#[derive(Clone, Debug, PartialEq)]
pub struct Spectrum {
    /// The power at each of the [wavelengths](Self::wavelengths).
    pub power: [f32; BANDS],
}

impl Spectrum {
    /// From 380 to 780 nm, in steps of 5.
    pub fn wavelengths() -> [f32; BANDS] {
        array::from_fn(|band| 380.0 + 5.0 * band as f32)
    }

    /// The light whose power is a function of the wavelength.
    pub fn from_fn(power: impl FnMut(f32) -> f32) -> Self {
        Self { power: Self::wavelengths().map(power) }
    }

    /// The glow of a body at a temperature above 100 K, by Planck's law, scaled to a greatest power of 1.
    pub fn black_body(kelvin: f32) -> Self {
        /// hc/k, in nanometre kelvins.
        const SECOND_CONSTANT: f64 = 1.438_777e7;
        let planck = |nm: f64| nm.powi(-5) / (SECOND_CONSTANT / (nm * f64::from(kelvin))).exp_m1();
        let power = Self::wavelengths().map(|wavelength| planck(wavelength.into()));
        let greatest = power.into_iter().fold(0.0, f64::max);
        Self { power: power.map(|power| (power / greatest) as f32) }
    }

    /// The integrals of its power times each [`matching`] function, scaled so that a power of 1 gives Y = 1.
    pub fn xyz(&self) -> Vec3 {
        let responses = Self::wavelengths().map(matching);
        let sum: Vec3 = responses.iter().zip(self.power).map(|(response, power)| response * power).sum();
        sum / responses.iter().map(|response| response.y).sum::<f32>()
    }

    /// Another light of the same XYZ: this one with a ripple that the eye cannot see, of a `period` in nanometres.
    /// No power changes by more than the share `depth`, so up to 1 none turns negative.
    ///
    /// A light of three wavelengths or fewer has no room for a ripple, and comes back as it is.
    pub fn metamer(&self, period: f32, depth: f32) -> Self {
        type Curve = [f64; BANDS];
        let dot = |a: &Curve, b: &Curve| -> f64 {
            (0..BANDS).map(|at| f64::from(self.power[at]) * a[at] * b[at]).sum()
        };
        // Gram–Schmidt: each curve loses its parts along those before it, and the ripple comes last.
        let mut seen: Vec<Curve> = Vec::new();
        let mut orthogonal = |mut curve: Curve| {
            let whole = dot(&curve, &curve);
            for other in &seen {
                let part = dot(&curve, other) / dot(other, other);
                curve = array::from_fn(|at| curve[at] - part * other[at]);
            }
            (dot(&curve, &curve) > 1e-12 * whole).then_some(curve).inspect(|&curve| seen.push(curve))
        };
        for axis in 0..3 {
            orthogonal(Self::wavelengths().map(|wavelength| matching(wavelength)[axis].into()));
        }
        let ripple = Self::wavelengths().map(|wavelength| (TAU * f64::from(wavelength / period)).cos());
        let Some(ripple) = orthogonal(ripple) else { return self.clone() };
        let highest =
            (0..BANDS).filter(|&at| self.power[at] > 0.0).map(|at| ripple[at].abs()).fold(0.0, f64::max);
        Self { power: array::from_fn(|at| self.power[at] * (1.0 + depth * (ripple[at] / highest) as f32)) }
    }
}
