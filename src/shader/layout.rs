//! Where the shaders find their values: in a row of the table of objects, and among the varyings.

use super::Key;
use crate::types::limits::TEXTURE_UNITS;

/// The width of the texture that holds the table of objects. No row runs over its edge.
pub(crate) const TABLE_WIDTH: usize = 1024;

/// The parts of a row, counted in `vec4`s. It starts with the product of projection and modelview.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ObjectLayout {
    pub modelview_at: Option<usize>,
    pub normal_matrix_at: Option<usize>,
    pub material_at: usize,
    /// How many materials follow, each as emission, ambient, diffuse, and specular with shininess.
    pub sides: usize,
}

impl ObjectLayout {
    pub const LARGEST: usize = 4 + 4 + 3 + 2 * 4;

    pub fn new(key: &Key) -> Self {
        let mut next = 4;
        let mut take = |size| {
            next += size;
            next - size
        };
        let modelview_at = key.needs_eye().then(|| take(4));
        let normal_matrix_at = key.needs_normal().then(|| take(3));
        let sides = key.lighting.map_or(0, |lighting| 1 + usize::from(lighting.two_sided));
        Self { modelview_at, normal_matrix_at, material_at: next, sides }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.material_at + 4 * self.sides
    }
}

/// The `vec4`s that the vertex shader writes, by their place in a captured vertex. Place 0 is the position.
#[derive(Clone, Debug, Default)]
pub(crate) struct Varyings {
    declared: [(&'static str, bool); Self::LARGEST - 1],
    count: usize,
    /// Front, then back.
    pub color: [Option<usize>; 2],
    pub secondary_color: [Option<usize>; 2],
    /// Under per-pixel lighting: the object's row, and 1 or -1 for the side.
    pub surface: Option<usize>,
    pub tex_coords: [Option<usize>; TEXTURE_UNITS],
    pub extra: Option<usize>,
    /// The distances to four clip planes each.
    pub clip: [Option<usize>; 2],
}

impl Varyings {
    /// A position and fifteen varyings, which is all that ES 3.0 promises.
    pub const LARGEST: usize = 16;

    pub fn new(key: &Key) -> Self {
        const TEX_COORDS: [&str; TEXTURE_UNITS] = [
            "vTexCoord0",
            "vTexCoord1",
            "vTexCoord2",
            "vTexCoord3",
            "vTexCoord4",
            "vTexCoord5",
            "vTexCoord6",
            "vTexCoord7",
        ];
        let features = key.features;
        let per_pixel = key.lighting.is_some_and(|lighting| lighting.per_pixel);
        let two_sided = key.lighting.is_some_and(|lighting| lighting.two_sided) && !per_pixel;
        let secondary = features.color_sum && !per_pixel;

        let (mut declared, mut count) = ([("", false); Self::LARGEST - 1], 0);
        let mut declare = |wanted: bool, name, flat| {
            wanted.then(|| {
                declared[count] = (name, flat);
                count += 1;
                count
            })
        };
        declare(per_pixel, "vEye", false);
        declare(per_pixel, "vNormal", false);
        Self {
            color: [declare(true, "vColor", features.flat), declare(two_sided, "vBackColor", features.flat)],
            secondary_color: [
                declare(secondary, "vSecondaryColor", features.flat),
                declare(secondary && two_sided, "vBackSecondaryColor", features.flat),
            ],
            surface: declare(per_pixel, "vSurface", true),
            tex_coords: std::array::from_fn(|unit| {
                declare(key.coords[unit].is_some(), TEX_COORDS[unit], false)
            }),
            extra: declare(
                features.fog.is_some() || features.points || features.smooth_lines,
                "vExtra",
                false,
            ),
            clip: [
                declare(features.clip_planes > 0, "vClip0", false),
                declare(features.clip_planes > 4, "vClip1", false),
            ],
            declared,
            count,
        }
    }

    /// Each name, and whether it is flat.
    pub fn declared(&self) -> &[(&'static str, bool)] {
        &self.declared[..self.count]
    }

    /// The `vec4`s in one captured vertex.
    pub fn stride(&self) -> usize {
        1 + self.count
    }
}
