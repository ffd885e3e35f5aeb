//! Gathers samples into pixels, in tiles on all cores.

use std::{
    f32::consts::TAU,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use glam::{UVec2, Vec2, Vec3};
use image::{Rgb32FImage, RgbImage};
use rayon::prelude::*;

use super::{Camera, Sampler, Sequence, sampling::mix};
use crate::raytracer::{Progress, Ray};

/// The pixels along a tile's side.
const TILE: u32 = 16;

/// A way to find the light that a ray brings.
pub trait Tracer: Send + Sync {
    /// One estimate of the light that arrives against a ray with a unit direction. What lies beyond `far` is
    /// not seen.
    fn radiance(&self, ray: Ray, far: f32, sampler: &mut Sampler) -> Vec3;
}

/// Where a pixel's samples fall. They are spread as the filter's weight is, so all count the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PixelFilter {
    /// At its centre, as GL's are. Edges stay jagged.
    Center,
    /// Evenly over its square.
    Box,
    /// Ever fewer towards its neighbours' centres.
    Tent,
    /// In a bell with σ = ½ pixel.
    Gaussian,
}

impl PixelFilter {
    /// Turns a point of [0, 1)² into an offset from the pixel's centre.
    pub fn offset(self, u: Vec2) -> Vec2 {
        match self {
            Self::Center => Vec2::ZERO,
            Self::Box => u - 0.5,
            Self::Tent => (2.0 * u - 1.0).map(|x| (1.0 - (1.0 - x.abs()).sqrt()).copysign(x)),
            Self::Gaussian => 0.5 * (-2.0 * (1.0 - u.x).ln()).sqrt() * Vec2::from_angle(TAU * u.y),
        }
    }
}

/// All that decides a picture, but for the number of samples. The number of threads is no part of it.
#[derive(Clone)]
#[non_exhaustive]
pub struct Shot {
    /// What is seen, and how.
    pub tracer: Arc<dyn Tracer>,
    /// From where.
    pub camera: Camera,
    /// The width and height in pixels.
    pub size: [u32; 2],
    /// A tent by default.
    pub filter: PixelFilter,
    /// Sobol's by default.
    pub sequence: Sequence,
    /// Another seed gives other noise.
    pub seed: u64,
    /// The screen is sent light^(1/γ). It is 2.2 by default, and 1 for colours that are meant for the screen
    /// already, as GL's are.
    pub gamma: f32,
}

impl Shot {
    /// A shot with the defaults.
    pub fn new(tracer: Arc<dyn Tracer>, camera: Camera, size: [u32; 2]) -> Self {
        Self {
            tracer,
            camera,
            size,
            filter: PixelFilter::Tent,
            sequence: Sequence::Sobol,
            seed: 0,
            gamma: 2.2,
        }
    }

    /// The shot at another size. It shows all that it did, and more where the shape differs.
    pub(crate) fn resized(self, size: [u32; 2]) -> Self {
        let growth = UVec2::from(size).as_vec2() / UVec2::from(self.size).as_vec2();
        Self { camera: self.camera.widened(growth / growth.min_element()), size, ..self }
    }

    /// One sample of a pixel, counted from the upper left.
    pub(super) fn sample(&self, pixel: UVec2, index: u32) -> Vec3 {
        let stream = mix(self.seed) ^ (u64::from(pixel.y) << 32 | u64::from(pixel.x));
        let mut sampler = Sampler::new(self.sequence, stream, index);
        let place =
            (pixel.as_vec2() + 0.5 + self.filter.offset(sampler.pair())) / UVec2::from(self.size).as_vec2();
        let (ray, far) = self.camera.ray(place.with_y(1.0 - place.y));
        self.tracer.radiance(ray, far, &mut sampler)
    }
}

struct Tile {
    corner: UVec2,
    width: u32,
    samples: u32,
    sums: Vec<Vec3>,
}

impl Tile {
    fn pixel(&self, index: usize) -> UVec2 {
        self.corner + UVec2::new(index as u32 % self.width, index as u32 / self.width)
    }

    fn add_sample(&mut self, shot: &Shot) {
        for index in 0..self.sums.len() {
            let light = shot.sample(self.pixel(index), self.samples);
            // A world may hold numbers that are not finite, and one such sample would spoil its pixel for good.
            if light.is_finite() {
                self.sums[index] += light;
            }
        }
        self.samples += 1;
    }
}

/// The sums of a shot's samples so far.
pub struct Film {
    shot: Shot,
    tiles: Vec<Tile>,
}

impl Film {
    /// A film without samples.
    pub fn new(shot: Shot) -> Self {
        let size = UVec2::from(shot.size);
        let steps = |length| (0..length).step_by(TILE as usize);
        let tile = |corner: UVec2| {
            let extent = (size - corner).min(UVec2::splat(TILE));
            Tile {
                corner,
                width: extent.x,
                samples: 0,
                sums: vec![Vec3::ZERO; extent.element_product() as usize],
            }
        };
        Self {
            tiles: steps(size.y).flat_map(|y| steps(size.x).map(move |x| tile(UVec2::new(x, y)))).collect(),
            shot,
        }
    }

    /// Goes on until each pixel has this many samples in all. If it is told to stop, what it has stays good.
    pub fn expose(&mut self, samples: u32, progress: &Progress) {
        let (done, all) = (AtomicUsize::new(0), self.tiles.len());
        self.tiles.par_iter_mut().with_max_len(1).for_each(|tile| {
            while tile.samples < samples && !progress.should_stop() {
                tile.add_sample(&self.shot);
            }
            progress.report((done.fetch_add(1, Relaxed) + 1) as f32 / all as f32);
        });
    }

    /// How many samples every pixel has.
    pub fn samples(&self) -> u32 {
        self.tiles.iter().map(|tile| tile.samples).min().unwrap_or(0)
    }

    /// The mean of each pixel's samples.
    pub fn picture(&self) -> Picture {
        let mut light = Rgb32FImage::new(self.shot.size[0], self.shot.size[1]);
        for tile in &self.tiles {
            for (index, sum) in tile.sums.iter().enumerate() {
                light[tile.pixel(index).into()].0 = (sum / tile.samples.max(1) as f32).into();
            }
        }
        Picture { light, samples: self.samples() }
    }
}

/// What a film has gathered.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picture {
    /// The light in each pixel, top row first.
    pub light: Rgb32FImage,
    /// How many samples every pixel has had.
    pub samples: u32,
}

impl Picture {
    /// The bytes for a screen: light^(1/γ), cut off at 1.
    pub fn developed(&self, gamma: f32) -> RgbImage {
        let mut image = RgbImage::new(self.light.width(), self.light.height());
        for (byte, light) in image.iter_mut().zip(self.light.iter()) {
            *byte = (255.0 * light.powf(gamma.recip()) + 0.5) as u8;
        }
        image
    }
}
