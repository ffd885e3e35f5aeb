//! Signals and images as sums of waves. An image's frequencies are in cycles per pixel, up to ½.

use std::f32::consts::{LN_2, PI, TAU};

use glam::{IVec2, UVec2, Vec2};
use rustfft::{FftDirection, FftPlanner, num_complex::Complex32};

use super::raster::Canvas;

/// The wave `amplitude` · sin(2π · `frequency` · t).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sine {
    /// Its cycles in a unit of t.
    pub frequency: f32,
    /// Its height, which may be negative.
    pub amplitude: f32,
}

impl Sine {
    /// Its value at `t`.
    pub fn at(self, t: f32) -> f32 {
        self.amplitude * (TAU * self.frequency * t).sin()
    }

    /// The slowest sine that has the same samples at the multiples of 1/`rate`. Below half that rate, the
    /// Nyquist frequency, it is this one.
    pub fn alias(self, rate: f32) -> Self {
        let folded = self.frequency - rate * (self.frequency / rate).round();
        Self { frequency: folded.abs(), amplitude: self.amplitude * folded.signum() }
    }
}

/// The endless Fourier series of the wave that is 1 for t from 0 to ½, and −1 from there to 1.
pub fn square_wave() -> impl Iterator<Item = Sine> {
    (1_u64..).step_by(2).map(|k| Sine { frequency: k as f32, amplitude: 4.0 / (PI * k as f32) })
}

/// A filter that keeps low frequencies. What it takes away is the high pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LowPass {
    /// All up to the cutoff, and nothing beyond. It makes edges ring.
    Ideal,
    /// A bell that has fallen to half at the cutoff.
    Gaussian,
}

impl LowPass {
    /// The share of a frequency that it keeps. The cutoff must be positive.
    pub fn gain(self, frequency: Vec2, cutoff: f32) -> f32 {
        match self {
            Self::Ideal => f32::from(frequency.length() <= cutoff),
            Self::Gaussian => (-LN_2 * (frequency / cutoff).length_squared()).exp(),
        }
    }
}

/// An image's discrete Fourier transform. It takes the image to repeat for ever, like tiles.
#[derive(Clone, Debug)]
pub struct Spectrum(Canvas<Complex32>);

/// The shortest way from the origin to a pixel of a tiled image, or to any of its copies.
fn wrapped(pixel: IVec2, size: UVec2) -> Vec2 {
    let size = size.as_ivec2();
    ((pixel + size / 2) % size - size / 2).as_vec2()
}

/// Transforms the rows, and then the columns.
fn transform(mut canvas: Canvas<Complex32>, direction: FftDirection) -> Canvas<Complex32> {
    let mut planner = FftPlanner::new();
    for _ in 0..2 {
        let UVec2 { x: width, y: height } = canvas.size();
        if width > 0 && height > 0 {
            planner.plan_fft(width as usize, direction).process(canvas.values_mut());
        }
        canvas = Canvas::from_fn(UVec2::new(height, width), |IVec2 { x, y }| canvas[IVec2::new(y, x)]);
    }
    canvas
}

impl Spectrum {
    /// That of an image of any size.
    pub fn of(image: &Canvas<f32>) -> Self {
        Self(transform(image.map(|&value| value.into()), FftDirection::Forward))
    }

    /// The image that has this spectrum.
    pub fn image(&self) -> Canvas<f32> {
        let count = self.0.values().len() as f32;
        transform(self.0.clone(), FftDirection::Inverse).map(|value| value.re / count)
    }

    /// The strength of each frequency, with 0 in the middle. That one is the image's mean.
    pub fn amplitudes(&self) -> Canvas<f32> {
        let (size, count) = (self.0.size().as_ivec2(), self.0.values().len() as f32);
        Canvas::from_fn(self.0.size(), |pixel| self.0[(pixel - size / 2).rem_euclid(size)].norm() / count)
    }

    /// This one, with each frequency scaled by a function of it.
    pub fn filtered(&self, gain: impl Fn(Vec2) -> f32) -> Self {
        let size = self.0.size();
        Self(Canvas::from_fn(size, |pixel| self.0[pixel] * gain(wrapped(pixel, size) / size.as_vec2())))
    }

    /// The product of two spectra, which is the spectrum of their images' circular convolution.
    ///
    /// # Panics
    /// If their sizes differ.
    pub fn times(&self, other: &Self) -> Self {
        assert_eq!(self.0.size(), other.0.size(), "only spectra of one size have a product");
        Self(Canvas::from_fn(self.0.size(), |pixel| self.0[pixel] * other.0[pixel]))
    }
}

/// The kernel of a blur: a bell about the origin of a tiled image, whose values sum to 1. With a standard
/// deviation of 0 it changes nothing.
pub fn gaussian_kernel(size: UVec2, deviation: f32) -> Canvas<f32> {
    let spread = (2.0 * deviation * deviation).max(f32::MIN_POSITIVE);
    let bell = Canvas::from_fn(size, |pixel| (-wrapped(pixel, size).length_squared() / spread).exp());
    let sum: f32 = bell.values().iter().sum();
    bell.map(|value| value / sum)
}

/// Every `step`-th pixel each way. What is finer than two steps turns into false, coarse patterns.
///
/// # Panics
/// If `step` is 0.
pub fn decimated(image: &Canvas<f32>, step: u32) -> Canvas<f32> {
    Canvas::from_fn(image.size().map(|side| side.div_ceil(step)), |pixel| image[pixel * step as i32])
}
