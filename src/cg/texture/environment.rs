//! Which direction each texel of an environment map looks in: OpenGL 2.1, sections 2.11.4 and 3.8.6.

use glam::{IVec2, Vec2, Vec3, Vec4};
use rustc_hash::FxHashMap;

use super::{Projection, Texels};

/// A sphere map is a photograph of a mirror ball. This is the direction, in eye space, that the ball reflects
/// at `uv`. Outside the ball it is that of the rim: straight away from the eye.
pub fn sphere_direction(uv: Vec2) -> Vec3 {
    let flat = 2.0 * uv - 1.0;
    let normal = flat.extend((1.0 - flat.length_squared()).max(0.0).sqrt());
    2.0 * normal.z * normal - Vec3::Z
}

/// The direction at `uv` on a face of a cube map. The faces count from 0 as GL's do: +x, −x, +y, −y, +z, −z.
///
/// # Panics
/// If there is no such face.
pub fn cube_direction(face: usize, uv: Vec2) -> Vec3 {
    let Vec2 { x: s, y: t } = 2.0 * uv - 1.0;
    let faces = [[1.0, -t, -s], [-1.0, -t, s], [s, 1.0, t], [s, -1.0, -t], [s, -t, 1.0], [-s, -t, -1.0]];
    Vec3::from(faces[face]).normalize()
}

/// Gives the texels that meet at an edge or a corner of the cube their mean colour.
fn sewn(faces: &[Texels; 6]) -> [Texels; 6] {
    let side = faces[0].size().x as i32;
    // The texels that meet have the same key. When a face has only one, all six meet.
    let key = |face: usize, at: IVec2| {
        let on_cube = cube_direction(face, at.as_vec2() / (side - 1).max(1) as f32);
        (on_cube / on_cube.abs().max_element() * (side - 1) as f32).round().as_ivec3()
    };
    let is_rim = |at: &IVec2| at.min_element() == 0 || at.max_element() == side - 1;
    let mut sums = FxHashMap::<_, (Vec4, f32)>::default();
    for at in (0..side).flat_map(|y| (0..side).map(move |x| IVec2::new(x, y))).filter(is_rim) {
        for (face, texels) in faces.iter().enumerate() {
            let (sum, count) = sums.entry(key(face, at)).or_default();
            (*sum, *count) = (*sum + texels.texel(at), *count + 1.0);
        }
    }
    std::array::from_fn(|face| {
        Texels::from_indices(faces[face].size(), |at| match is_rim(&at).then(|| sums[&key(face, at)]) {
            Some((sum, count)) => sum / count,
            None => faces[face].texel(at),
        })
    })
}

/// The six faces of each level of a cube map's mipmap, from the colour in each direction. Legacy GL filters each
/// face on its own, so the rims are made alike, or the cube's edges would show.
pub fn cube_map(side: u32, look: impl Fn(Vec3) -> Vec4 + Sync) -> Vec<[Texels; 6]> {
    let first = std::array::from_fn(|face| Texels::from_fn([side; 2], |uv| look(cube_direction(face, uv))));
    let halved = |faces: &[Texels; 6]| {
        let size = faces[0].size() / 2;
        (size.x > 0).then(|| faces.each_ref().map(|face| Texels::from_fn(size, |uv| face.bilinear(uv))))
    };
    std::iter::successors(Some(first), halved).map(|faces| sewn(&faces)).collect()
}

/// What a panorama of longitudes and latitudes shows in a direction. Its middle lies towards −z.
pub fn panorama(image: &Texels, direction: Vec3) -> Vec4 {
    let uv = Projection::Spherical.uv(direction.with_z(-direction.z));
    // It repeats sideways, but not from pole to pole.
    let margin = 0.5 / image.size().y as f32;
    image.bilinear(uv.with_y(uv.y.clamp(margin, 1.0 - margin)))
}
