//! The cameras of shadow maps. Each matrix takes the scene to a light's clip space, and is fitted so that no texel
//! and no step of depth is spent where there is nothing.
//!
//! `margin` is the share of a map's width that stays free on each side, for a filter to read.

use glam::{Mat3, Mat4, Vec3, Vec4};

use super::{Bounds, Spot, clip};

/// The most degrees from its axis that one map covers. Past them, its texels would be too uneven.
pub const WIDEST_SPOT: f32 = 60.0;
/// A light that lies within the scene's box has its near plane at this share of the far one.
const NEAREST: f32 = 1.0 / 400.0;

/// Looks down −z with the distance d in w. Its depth, −1/d, is fitted later.
const PINHOLE: Mat4 = Mat4::from_cols(Vec4::X, Vec4::Y, Vec4::NEG_W, Vec4::NEG_Z);
const PARALLEL: Mat4 = Mat4::from_cols(Vec4::X, Vec4::Y, Vec4::NEG_Z, Vec4::W);

/// Turns `back` onto +z, and `up` as near to +y as it can be.
fn facing(back: Vec3, up: Vec3) -> Mat4 {
    let back = back.normalize_or(Vec3::Y);
    let right = up.cross(back).try_normalize().unwrap_or_else(|| back.any_orthonormal_vector());
    Mat4::from_mat3(Mat3::from_cols(right, back.cross(right), back).transpose())
}

/// Stretches a box of normalised device coordinates over the whole map.
fn crop(part: Bounds, margin: f32) -> Mat4 {
    let filled = Vec3::new(1.0 - 2.0 * margin, 1.0 - 2.0 * margin, 0.98);
    Mat4::from_scale(2.0 * filled / part.size().max(Vec3::splat(1e-12)))
        * Mat4::from_translation(-part.center())
}

fn fitted(view: Mat4, points: impl IntoIterator<Item = Vec3>, margin: f32) -> Mat4 {
    crop(Bounds::of(points.into_iter().map(|point| view.project_point3(point))), margin) * view
}

/// The parallel projection of a light at infinity.
pub fn directional_view(towards_light: Vec3, scene: Bounds, margin: f32) -> Mat4 {
    fitted(PARALLEL * facing(towards_light, Vec3::Y), scene.corners(), margin)
}

/// The view along `axis` of all of the scene within `reach`, the tangent of an angle. Without a reach, there is one
/// only if the whole scene fits.
fn pinhole_view(light: Vec3, axis: Vec3, reach: Option<f32>, scene: Bounds, margin: f32) -> Option<Mat4> {
    let view = PINHOLE * facing(-axis, Vec3::Y) * Mat4::from_translation(-light);
    let distances = scene.corners().map(|corner| view.row(3).dot(corner.extend(1.0)));
    let far = distances.into_iter().fold(1e-6, f32::max);
    let near = distances.into_iter().fold(far, f32::min);
    let seen =
        (near > NEAREST * far).then(|| Bounds::of(scene.corners().map(|corner| view.project_point3(corner))));
    let part = match reach {
        Some(reach) => {
            let cone = Bounds {
                min: Vec3::new(-reach, -reach, -1.0 / (NEAREST * far)),
                max: Vec3::new(reach, reach, -1.0 / far),
            };
            seen.map_or(cone, |seen| Bounds {
                min: seen.min.clamp(cone.min, cone.max),
                max: seen.max.clamp(cone.min, cone.max),
            })
        }
        None => seen.filter(|seen| {
            seen.min.truncate().abs().max(seen.max.truncate().abs()).max_element()
                <= WIDEST_SPOT.to_radians().tan()
        })?,
    };
    Some(crop(part, margin) * view)
}

/// The views of a light at a point: one if that sees its cone or all of the scene, and otherwise the six of a cube.
/// Of those, a point belongs to the one that gives it the greatest w.
pub fn point_views(light: Vec3, spot: Option<Spot>, scene: Bounds, margin: f32) -> Vec<Mat4> {
    let narrow = spot.filter(|spot| spot.cutoff <= WIDEST_SPOT && spot.direction != Vec3::ZERO);
    let single = match narrow {
        Some(spot) => {
            pinhole_view(light, spot.direction, Some(spot.cutoff.to_radians().tan()), scene, margin)
        }
        None => pinhole_view(light, scene.center() - light, None, scene, margin),
    };
    let faces = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
    match single {
        Some(view) => vec![view],
        None => faces.filter_map(|axis| pinhole_view(light, axis, Some(1.0), scene, margin)).collect(),
    }
}

/// The parts of a box's twelve edges that lie within a convex solid, by their ends. A plane is positive inside.
fn edges_within(corners: [Vec3; 8], planes: [Vec4; 6]) -> impl Iterator<Item = Vec3> {
    let clipped = move |ends: [usize; 2]| clip::segment(ends.map(|end| corners[end].extend(1.0)), &planes);
    Bounds::edges().filter_map(clipped).flatten().map(Vec4::truncate)
}

/// The corners of the part of the scene's box that a camera sees.
fn seen_part(scene: Bounds, camera: Mat4) -> Vec<Vec3> {
    let cube = Bounds { min: Vec3::NEG_ONE, max: Vec3::ONE };
    let sides = |to_cube: Mat4| {
        std::array::from_fn(|side| to_cube.row(3) + to_cube.row(side / 2) * [1.0, -1.0][side % 2])
    };
    let box_to_cube = Mat4::from_scale(2.0 / scene.size()) * Mat4::from_translation(-scene.center());
    let inverse = camera.as_dmat4().inverse();
    let frustum = cube.corners().map(|corner| inverse.project_point3(corner.as_dvec3()).as_vec3());
    let all = edges_within(scene.corners(), sides(camera)).chain(edges_within(frustum, sides(box_to_cube)));
    all.filter(|corner| corner.is_finite()).collect()
}

/// A perspective shadow map for a light at infinity: it holds only what a camera sees, and gives most texels to what
/// is near that.
///
/// This is the light-space form of Wimmer, Scherzer and Purgathofer (2004). The perspective runs across the light's
/// rays, so these stay parallel. It weakens as the camera turns towards the light, where it would not help.
pub fn perspective_view(
    towards_light: Vec3,
    scene: Bounds,
    [view, projection]: [Mat4; 2],
    margin: f32,
) -> Mat4 {
    let seen = seen_part(scene, projection * view);
    if seen.is_empty() {
        return directional_view(towards_light, scene, margin);
    }
    let (eye, sight) = (view.inverse().w_axis.truncate(), -view.row(2).truncate().normalize_or_zero());
    let turn = facing(towards_light, sight);
    // What casts a shadow on the seen part lies anywhere along the rays through it.
    let reach = Bounds::of(scene.corners().map(|corner| turn.transform_point3(corner)));
    let body = seen.iter().map(|&corner| turn.transform_point3(corner));
    let body =
        Vec::from_iter(body.flat_map(|corner| [corner.with_z(reach.min.z), corner.with_z(reach.max.z)]));

    let depths = Bounds::of(seen.iter().map(|&corner| Vec3::splat((corner - eye).dot(sight))));
    let sine = sight.cross(towards_light.normalize_or_zero()).length();
    let is_perspective = projection.row(3) != Vec4::W;
    let (near, far, span) =
        (depths.min.x.max(1e-3 * depths.max.x), depths.max.x, Bounds::of(body.iter().copied()));
    // This distance makes the error as large at the far end as at the near one.
    let distance = (near + (near * far).sqrt()) / sine;
    if !is_perspective || distance > 50.0 * span.size().y {
        return fitted(PARALLEL, body, margin) * turn;
    }
    let center = Vec3::new(turn.transform_point3(eye).x, span.min.y - distance, span.center().z);
    let along_y = Mat4::from_cols(Vec4::X, Vec4::W, Vec4::NEG_Z, Vec4::NEG_Y);
    fitted(along_y * Mat4::from_translation(-center), body, margin) * turn
}
