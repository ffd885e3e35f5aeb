//! One image, and the filters that magnify it.

use glam::{IVec2, U8Vec4, UVec2, Vec2, Vec4};
use image::{RgbaImage, imageops};
use rayon::prelude::*;

/// An image as GL sees it: it covers the unit square from the lower left corner, and repeats beyond.
/// The centre of texel (i, j) lies at ((i, j) + ½) / size.
#[derive(Clone, Debug, PartialEq)]
pub struct Texels {
    size: UVec2,
    colors: Vec<Vec4>,
}

/// The weights of four samples in a row, at `t` between the middle two: Keys' kernel with a = −½ (1981).
fn catmull_rom(t: f32) -> [f32; 4] {
    [
        t * (t * (1.0 - 0.5 * t) - 0.5),
        t * t * (1.5 * t - 2.5) + 1.0,
        t * (t * (2.0 - 1.5 * t) + 0.5),
        t * t * (0.5 * t - 0.5),
    ]
}

impl Texels {
    /// Asks for the colour at the centre of each texel, on all cores. There is at least one texel each way.
    pub fn from_fn(size: impl Into<UVec2>, color: impl Fn(Vec2) -> Vec4 + Sync) -> Self {
        let size = size.into().max(UVec2::ONE);
        Self::from_indices(size, |at| color((at.as_vec2() + 0.5) / size.as_vec2()))
    }

    pub(crate) fn from_indices(size: UVec2, color: impl Fn(IVec2) -> Vec4 + Sync) -> Self {
        let mut colors = vec![Vec4::ZERO; size.as_usizevec2().element_product()];
        colors.par_chunks_mut(size.x as usize).enumerate().for_each(|(y, row)| {
            (0..).zip(row).for_each(|(x, texel)| *texel = color(IVec2::new(x, y as i32)));
        });
        Self { size, colors }
    }

    /// The texels across and up.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The texel in this column and row.
    pub fn texel(&self, at: IVec2) -> Vec4 {
        let (x, y) = (at.x.rem_euclid(self.size.x as i32), at.y.rem_euclid(self.size.y as i32));
        self.colors[y as usize * self.size.x as usize + x as usize]
    }

    /// The texel whose centre lies left of and below `uv`, and how far `uv` is on the way to the next.
    fn cell(&self, uv: Vec2) -> (IVec2, Vec2) {
        let at = uv.fract_gl() * self.size.as_vec2() - 0.5;
        (at.floor().as_ivec2(), at.fract_gl())
    }

    /// The texel that `uv` lies in.
    pub fn nearest(&self, uv: Vec2) -> Vec4 {
        self.texel((uv.fract_gl() * self.size.as_vec2()).as_ivec2())
    }

    /// The 2 × 2 nearest texels, mixed linearly each way.
    pub fn bilinear(&self, uv: Vec2) -> Vec4 {
        let (first, part) = self.cell(uv);
        let row = |at: IVec2| self.texel(at).lerp(self.texel(at + IVec2::X), part.x);
        row(first).lerp(row(first + IVec2::Y), part.y)
    }

    /// The 4 × 4 nearest texels, mixed by Catmull–Rom splines. It may overshoot beside an edge.
    pub fn bicubic(&self, uv: Vec2) -> Vec4 {
        let (first, part) = self.cell(uv);
        let (across, up) = (catmull_rom(part.x), catmull_rom(part.y));
        let row = |y| (-1..).zip(across).map(|(x, w)| w * self.texel(first + IVec2::new(x, y))).sum::<Vec4>();
        (-1..).zip(up).map(|(y, weight)| weight * row(y)).sum()
    }

    /// Four bytes for each texel, from the bottom row up, as `glTexImage2D` takes them.
    pub fn to_bytes(&self) -> Vec<u8> {
        Vec::from_iter(self.colors.iter().map(|&color| (color * 255.0).round().as_u8vec4().to_array()))
            .into_flattened()
    }

    /// The same picture with 8 bits a channel, and its top row first.
    pub fn to_image(&self) -> RgbaImage {
        let rows = RgbaImage::from_raw(self.size.x, self.size.y, self.to_bytes());
        imageops::flip_vertical(&rows.expect("there is a colour for each texel"))
    }
}

impl From<&RgbaImage> for Texels {
    /// An image without pixels becomes one transparent texel.
    fn from(image: &RgbaImage) -> Self {
        let size = UVec2::from(image.dimensions()).max(UVec2::ONE);
        Self::from_indices(size, |at| {
            let pixel = image.get_pixel_checked(at.x as u32, size.y - 1 - at.y as u32);
            pixel.map_or(Vec4::ZERO, |pixel| U8Vec4::from(pixel.0).as_vec4() / 255.0)
        })
    }
}
