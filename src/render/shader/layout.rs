//! Where the shaders find their values: in a row of the table of objects, and among the varyings.

use super::{Key, Needs, Origin, PerObject};
use crate::types::limits::{TEXTURE_UNITS, VARYING_FLOATS};

/// The parts of a row, counted in `vec4`s. It starts with the product of projection and modelview, and the rest
/// follow in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ObjectLayout {
    pub modelview_at: Option<usize>,
    pub projection_at: Option<usize>,
    /// The w of its columns is the factor of `GL_RESCALE_NORMAL`.
    pub normal_matrix_at: Option<usize>,
    pub material_at: usize,
    /// How many materials follow, each as emission, ambient, diffuse, and specular with shininess.
    pub sides: usize,
    /// Whether the alphas of both specular colours follow. Only programs can read them.
    pub specular_alphas: bool,
    /// How many entries come last, with the [`PerObject`] state.
    pub tail: usize,
    /// Whether nothing reads the product, since the vertices are on the screen already.
    pub on_screen: bool,
}

impl ObjectLayout {
    pub fn new(key: &Key) -> Self {
        let mut next = 4;
        let mut take = |size| {
            next += size;
            next - size
        };
        let needs = key.program.map_or(Needs::empty(), |program| program.needs());
        let modelview_at = (key.needs_eye() || needs.contains(Needs::MODELVIEW)).then(|| take(4));
        let projection_at = needs.contains(Needs::PROJECTION).then(|| take(4));
        let normal_matrix_at = (key.needs_normal() || needs.contains(Needs::NORMAL_MATRIX)).then(|| take(3));
        let lit_sides = key.lighting.map_or(0, |lighting| 1 + usize::from(lighting.two_sided));
        let specular_alphas = needs.contains(Needs::MATERIALS);
        Self {
            modelview_at,
            projection_at,
            normal_matrix_at,
            material_at: next,
            sides: if specular_alphas { 2 } else { lit_sides },
            specular_alphas,
            tail: match key.program.filter(|_| key.per_object.contains(PerObject::UNIFORMS)) {
                Some(program) => program.row_entries.into(),
                None => usize::from(!key.per_object.is_empty()),
            },
            on_screen: key.features.origin != Origin::Geometry && !needs.contains(Needs::OBJECT),
        }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.material_at + 4 * self.sides + usize::from(self.specular_alphas) + self.tail
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Interpolation {
    #[default]
    Smooth,
    Flat,
    Centroid,
}

impl Interpolation {
    pub(super) fn qualifier(self) -> &'static str {
        match self {
            Self::Smooth => "",
            Self::Flat => "flat ",
            Self::Centroid => "centroid ",
        }
    }
}

macro_rules! numbered_names {
    ($stem:literal: $($number:literal)+) => { [$(concat!($stem, $number)),+] };
}

pub(super) const USER_VARYINGS: [&str; VARYING_FLOATS / 4 + 1] =
    numbered_names!("vUser": 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14);

/// The `vec4`s that the vertex shader writes, by their place in a captured vertex. Place 0 is the position.
#[derive(Clone, Debug, Default)]
pub(crate) struct Varyings {
    declared: [(&'static str, Interpolation); Self::MOST_DECLARED],
    count: usize,
    /// Front, then back.
    pub color: [Option<usize>; 2],
    pub secondary_color: [Option<usize>; 2],
    /// The object's row, 1 or -1 for the side, and the last two of its switches.
    pub surface: Option<usize>,
    /// The colour that materials follow.
    pub tracked: Option<usize>,
    pub tex_coords: [Option<usize>; TEXTURE_UNITS],
    /// The distance of the fog, and the size and the fade of a point.
    pub extra: Option<usize>,
    /// The distances to four clip planes each.
    pub clip: [Option<usize>; 2],
}

impl Varyings {
    /// A position and fifteen varyings, which is all that ES 3.0 promises.
    pub const LARGEST: usize = crate::backend::VERTEX_INPUTS;

    /// A program can ask for more, which most hosts have.
    const MOST_DECLARED: usize = 32;

    pub fn new(key: &Key) -> Self {
        use Interpolation::*;
        const TEX_COORDS: [&str; TEXTURE_UNITS] = numbered_names!("vTexCoord": 0 1 2 3 4 5 6 7);
        let (features, program, reads) = (key.features, key.program.as_ref(), key.user_fragment());
        let per_pixel = key.lighting.is_some_and(|lighting| lighting.per_pixel);
        let two_sided = (key.lighting.is_some_and(|lighting| lighting.two_sided) && !per_pixel)
            || program.is_some_and(|program| program.two_sided);
        let primary = reads.is_none_or(|needs| needs.contains(Needs::COLOR));
        let secondary = features.color_sum && !per_pixel;
        let reads_any = |wanted| reads.is_some_and(|needs| needs.intersects(wanted));
        let shading = if features.flat { Flat } else { Smooth };

        let (mut declared, mut count) = ([("", Smooth); Self::MOST_DECLARED], 0);
        let mut declare = |wanted: bool, name, interpolation| {
            wanted.then(|| {
                declared[count] = (name, interpolation);
                count += 1;
                count
            })
        };
        declare(per_pixel, "vEye", shading);
        declare(per_pixel, "vNormal", shading);
        // A flat face is lit at one corner, but shadows fall on each of its pixels.
        declare(per_pixel && features.flat, "vPlace", Smooth);
        if let Some(program) = program.filter(|it| it.vertex.is_some() && it.fragment.is_some()) {
            for (place, name) in (0..program.varyings).zip(USER_VARYINGS) {
                declare(true, name, if place < program.centroid_varyings { Centroid } else { Smooth });
            }
        }
        declare(key.per_object.contains(PerObject::SHADE_MODEL), "vFlatColor", Flat);
        let reads_row = !(key.per_object - PerObject::LIGHTING).is_empty();
        let tracks = program.is_some_and(|program| program.tracked.is_some());
        Self {
            color: [
                declare(primary, "vColor", shading),
                declare(primary && two_sided, "vBackColor", shading),
            ],
            secondary_color: [
                declare(secondary, "vSecondaryColor", shading),
                declare(secondary && two_sided, "vBackSecondaryColor", shading),
            ],
            surface: declare(
                per_pixel || reads_row || reads_any(Needs::OBJECT | Needs::FACING),
                "vSurface",
                Flat,
            ),
            tracked: declare(tracks && reads_any(Needs::MATERIALS), "vTracked", Flat),
            tex_coords: std::array::from_fn(|unit| {
                declare(key.coords[unit].is_some(), TEX_COORDS[unit], Smooth)
            }),
            extra: declare(
                features.fog.is_some() || features.points || features.smooth_lines,
                "vExtra",
                Smooth,
            ),
            clip: [
                declare(features.clip_planes > 0, "vClip0", Smooth),
                declare(features.clip_planes > 4, "vClip1", Smooth),
            ],
            declared,
            count,
        }
    }

    pub fn declared(&self) -> &[(&'static str, Interpolation)] {
        &self.declared[..self.count]
    }

    /// The `vec4`s in one captured vertex.
    pub fn stride(&self) -> usize {
        1 + self.count
    }
}
