//! What a pixel covers of a texture, and the filters that estimate the mean colour there.

use std::iter::successors;

use glam::{Mat3, UVec2, Vec2, Vec4};

use super::Texels;

/// The parallelogram that a pixel covers in texture space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    /// The texture coordinates at the pixel's centre.
    pub uv: Vec2,
    /// ∂(u, v)/∂x: how they change from one pixel to the next on its right.
    pub dx: Vec2,
    /// ∂(u, v)/∂y.
    pub dy: Vec2,
}

impl Footprint {
    /// The footprint on a plane in perspective, where `to_texture` takes (x, y, 1) to (u, v, 1)/w. There is
    /// none beyond the horizon.
    pub fn on_plane(to_texture: Mat3, pixel: Vec2) -> Option<Self> {
        let seen = to_texture * pixel.extend(1.0);
        let uv = seen.truncate() / seen.z;
        let [dx, dy] = [to_texture.x_axis, to_texture.y_axis].map(|it| (it.truncate() - uv * it.z) / seen.z);
        (seen.z > 0.0).then_some(Self { uv, dx, dy })
    }

    /// Its corners, in order round it.
    pub fn corners(&self) -> [Vec2; 4] {
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, y)| self.uv + x * self.dx + y * self.dy)
    }
}

/// A way to read a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filtering {
    /// One texel: `GL_NEAREST`.
    Nearest,
    /// 2 × 2 texels: `GL_LINEAR`.
    Bilinear,
    /// 4 × 4 texels.
    Bicubic,
    /// Bilinear, in the level nearest to log₂ L: `GL_LINEAR_MIPMAP_NEAREST`.
    Mipmap,
    /// Bilinear in the levels on both sides of log₂ L, mixed: `GL_LINEAR_MIPMAP_LINEAR`.
    Trilinear,
    /// The same with a level for each axis. It is sharp only where the footprint lies along one.
    Ripmap,
    /// The mean of up to so many trilinear probes along the footprint's longer side.
    Anisotropic(u32),
}

/// A texture with all its smaller copies, which reads them as GL does with `GL_REPEAT`.
#[derive(Clone, Debug)]
pub struct Sampler {
    /// `ripmap[j][i]` is halved i times across and j times up. The mipmap is its diagonal.
    ripmap: Vec<Vec<Texels>>,
}

/// The image and its halves along one axis, down to one texel.
fn halves(image: Texels, axis: usize) -> impl Iterator<Item = Texels> {
    successors(Some(image), move |image| {
        let mut size = image.size();
        size[axis] /= 2;
        (size[axis] > 0).then(|| Texels::from_fn(size, |uv| image.bilinear(uv)))
    })
}

/// Mixes what the whole levels on both sides of `level` give.
fn between_levels(level: f32, read: impl Fn(u32) -> Vec4) -> Vec4 {
    let (level, lower) = (level.max(0.0), read(level as u32));
    if level.fract() > 0.0 { lower.lerp(read(level as u32 + 1), level.fract()) } else { lower }
}

impl Sampler {
    /// Makes the smaller copies. Each texel of one is the mean of those it covers, if the sides are powers of 2.
    pub fn new(image: Texels) -> Self {
        Self { ripmap: halves(image, 1).map(|first| halves(first, 0).collect()).collect() }
    }

    /// Changes every texel of every copy. `change` also gets how often the copy was halved each way.
    pub fn recolored(mut self, change: impl Fn(UVec2, Vec4) -> Vec4 + Sync) -> Self {
        for (up, row) in (0..).zip(&mut self.ripmap) {
            for (across, copy) in (0..).zip(row) {
                *copy =
                    Texels::from_indices(copy.size(), |at| change(UVec2::new(across, up), copy.texel(at)));
            }
        }
        self
    }

    /// The copy that is halved so often across and up, or as often as it can be.
    pub fn level(&self, halved: impl Into<UVec2>) -> &Texels {
        let halved = halved.into().as_usizevec2();
        let row = &self.ripmap[halved.y.min(self.ripmap.len() - 1)];
        &row[halved.x.min(row.len() - 1)]
    }

    /// All copies in one image of twice the size: the whole at the lower left, and each half beside or above
    /// the one before. `glsl/textures/ripmap.frag` reads it, if the sides are powers of 2.
    pub fn ripmap(&self) -> Texels {
        let size = 2 * self.level([0, 0]).size();
        Texels::from_indices(size, |at| {
            let rest = size - at.as_uvec2();
            let halved = UVec2::new((size.x / rest.x).ilog2(), (size.y / rest.y).ilog2());
            // Each copy starts at a multiple of its own size, and repeats.
            self.level(halved).texel(at)
        })
    }

    /// The lengths of a footprint's two sides, in texels. L is the greater.
    pub fn sides(&self, footprint: &Footprint) -> Vec2 {
        let size = self.level([0, 0]).size().as_vec2();
        Vec2::new((footprint.dx * size).length(), (footprint.dy * size).length())
    }

    /// Where [`Filtering::Anisotropic`] reads, and at which level. With `most` = 1 that is the centre, at log₂ L.
    pub fn probes(&self, footprint: &Footprint, most: u32) -> (impl ExactSizeIterator<Item = Vec2>, f32) {
        let (sides, &Footprint { uv, dx, dy }) = (self.sides(footprint), footprint);
        let (long, short) = (sides.max_element(), sides.min_element().max(1.0));
        let count = ((long / short).ceil() as u32).clamp(1, most.max(1));
        let along = if sides.x > sides.y { dx } else { dy };
        let places = (0..count).map(move |probe| uv + along * ((probe as f32 + 0.5) / count as f32 - 0.5));
        (places, (long / count as f32).log2())
    }

    /// The colour of a pixel.
    pub fn sample(&self, filtering: Filtering, footprint: &Footprint) -> Vec4 {
        let (image, &Footprint { uv, dx, dy }) = (self.level([0, 0]), footprint);
        match filtering {
            Filtering::Nearest => image.nearest(uv),
            Filtering::Bilinear => image.bilinear(uv),
            Filtering::Bicubic => image.bicubic(uv),
            Filtering::Mipmap => self.level([self.probes(footprint, 1).1.round() as u32; 2]).bilinear(uv),
            Filtering::Trilinear => self.sample(Filtering::Anisotropic(1), footprint),
            Filtering::Ripmap => {
                let levels = (dx.abs().max(dy.abs()) * image.size().as_vec2()).map(f32::log2);
                between_levels(levels.y, |j| between_levels(levels.x, |i| self.level([i, j]).bilinear(uv)))
            }
            Filtering::Anisotropic(most) => {
                let (places, level) = self.probes(footprint, most);
                let count = places.len() as f32;
                places.map(|at| between_levels(level, |i| self.level([i, i]).bilinear(at))).sum::<Vec4>()
                    / count
            }
        }
    }
}
