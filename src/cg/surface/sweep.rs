//! Sweeps: a flat profile carried through space by a row of frames.

use glam::{Affine3A, Quat, Vec2, Vec3};

use crate::cg::{Mesh, Vertex};

/// A profile has a crease where the cosine of its turn is less than this: at about 40°.
const CREASE: f32 = 0.76;

/// Each point of a profile with its normal, which is to the right of its way. A crease comes twice.
fn with_normals(profile: &[Vec2]) -> Vec<(Vec2, Vec2)> {
    let edges = Vec::from_iter(
        profile.windows(2).filter_map(|ends| Some((ends, (ends[0] - ends[1]).perp().try_normalize()?))),
    );
    let (closed, count) = (profile.first() == profile.last(), edges.len());
    let mut corners = Vec::new();
    for (index, &(ends, normal)) in edges.iter().enumerate() {
        let neighbours = [(index > 0, index + count - 1), (index + 1 < count, index + 1)];
        for (&point, (exists, other)) in ends.iter().zip(neighbours) {
            let other = edges[other % count].1;
            let smooth = (exists || closed) && normal.dot(other) >= CREASE;
            corners.push((point, if smooth { (normal + other).normalize() } else { normal }));
        }
    }
    corners.dedup();
    corners
}

/// The surface that a profile leaves in the xy planes of frames which travel along their z. It faces to the
/// right of the profile's way, which is outwards for an anticlockwise one. A closed profile ends on its
/// first point. The two ends of the sweep stay open.
pub fn sweep(profile: &[Vec2], frames: &[Affine3A]) -> Mesh {
    let (corners, mut mesh) = (with_normals(profile), Mesh::default());
    let last = Vec2::new(corners.len() as f32, frames.len() as f32).max(Vec2::splat(2.0)) - 1.0;
    for (row, frame) in frames.iter().enumerate() {
        for (column, &(point, normal)) in corners.iter().enumerate() {
            let here = mesh.vertices.len();
            mesh.vertices.push(Vertex {
                position: frame.transform_point3(point.extend(0.0)),
                normal: frame.transform_vector3(normal.extend(0.0)).normalize_or_zero(),
                uv: Vec2::new(column as f32, row as f32) / last,
            });
            if row > 0 && column > 0 && corners[column - 1].0 != point {
                let behind = here - corners.len();
                mesh.faces.push(vec![behind - 1, behind, here, here - 1]);
            }
        }
    }
    mesh
}

/// The frames of a revolution about y, in which a profile's x is the radius.
pub fn revolution_frames(degrees: f32, steps: usize) -> Vec<Affine3A> {
    // The remainder makes a whole turn end on the very frame that it began with.
    let angle = |step: usize| (step as f32 / steps.max(1) as f32 * degrees % 360.0).to_radians();
    (0..=steps).map(|step| Affine3A::from_rotation_y(-angle(step))).collect()
}

/// The frames of an extrusion along z, with its middle at the origin.
pub fn extrusion_frames(depth: f32) -> Vec<Affine3A> {
    [-0.5, 0.5].map(|side| Affine3A::from_translation(Vec3::Z * side * depth)).into()
}

/// The differences between each point's neighbours. A closed path ends on its first point.
fn directions(points: &[Vec3], closed: bool) -> Vec<Vec3> {
    let last = points.len().saturating_sub(1);
    let direction = |at: usize| match closed {
        true => points[at % last + 1] - points[(at + last - 1) % last],
        false => points[(at + 1).min(last)] - points[at.saturating_sub(1)],
    };
    (0..points.len()).map(|at| direction(at).normalize_or_zero()).collect()
}

fn is_closed(path: &[Vec3]) -> bool {
    path.len() > 2 && path.first() == path.last()
}

/// Frames along a path that do not twist: each is the one before, turned the shortest way onto the new
/// tangent. Round a closed path, which ends on its first point, what twist is left is spread evenly.
pub fn parallel_frames(path: &[Vec3]) -> Vec<Affine3A> {
    let carry = |turn: &mut Quat, tangent: Vec3| {
        let before = *turn * Vec3::Z;
        *turn =
            (Quat::from_rotation_arc(before.normalize(), tangent.normalize_or(before)) * *turn).normalize();
        Some(*turn)
    };
    let mut turns = Vec::from_iter(directions(path, is_closed(path)).into_iter().scan(Quat::IDENTITY, carry));
    if is_closed(path) {
        let last = turns.len() - 1;
        let twist = (turns[last].inverse() * turns[0] * Vec3::X).truncate().to_angle();
        (0..last).for_each(|at| turns[at] *= Quat::from_rotation_z(twist * at as f32 / last as f32));
        turns[last] = turns[0];
    }
    turns.iter().zip(path).map(|(&turn, &at)| Affine3A::from_rotation_translation(turn, at)).collect()
}

/// Frenet's frames, whose x points where the path bends. They spin where its bend changes sides.
pub fn frenet_frames(path: &[Vec3]) -> Vec<Affine3A> {
    let tangents = directions(path, is_closed(path));
    let frame = |((tangent, bend), at): ((&Vec3, Vec3), &Vec3)| {
        let z = tangent.normalize_or(Vec3::Z);
        let y = z.cross(bend).normalize_or(z.any_orthonormal_vector());
        Affine3A::from_cols(y.cross(z).into(), y.into(), z.into(), (*at).into())
    };
    tangents.iter().zip(directions(&tangents, is_closed(path))).zip(path).map(frame).collect()
}

#[cfg(test)]
mod tests {
    use std::f32::consts::{PI, TAU};

    use glam::{vec2, vec3};

    use super::*;

    fn turn(steps: usize) -> impl Iterator<Item = f32> {
        (0..=steps).map(move |step| TAU * (step % steps) as f32 / steps as f32)
    }

    fn area_and_volume(mesh: &Mesh) -> Vec2 {
        let measure = |face: &Vec<usize>| {
            let area = mesh.area_vector(face);
            vec2(area.length(), (mesh.face_center(face) + 1.0).dot(area) / 3.0)
        };
        mesh.faces.iter().map(measure).sum()
    }

    #[test]
    fn a_revolved_circle_and_one_swept_round_a_ring_have_a_toruss_area_and_volume() {
        let circle =
            |x: f32| Vec::from_iter(turn(128).map(|angle| Vec2::from_angle(angle) * 0.5 + Vec2::X * x));
        let ring = Vec::from_iter(turn(128).map(|angle| 2.0 * Vec2::from_angle(angle).extend(0.0)));
        for torus in [
            sweep(&circle(2.0), &revolution_frames(360.0, 128)),
            sweep(&circle(0.0), &parallel_frames(&ring)),
            sweep(&circle(0.0), &frenet_frames(&ring)),
        ] {
            let shares = area_and_volume(&torus) / vec2(4.0 * PI * PI, PI * PI);
            assert!(shares.abs_diff_eq(Vec2::ONE, 2e-3), "{shares}");
            let agrees =
                |face: &Vec<usize>| torus.area_vector(face).normalize().dot(torus.vertices[face[0]].normal);
            assert!(torus.faces.iter().all(|face| agrees(face) > 0.99));
        }
    }

    #[test]
    fn an_extruded_square_keeps_its_creases() {
        let tube = sweep(&[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO], &extrusion_frames(3.0));
        assert_eq!((tube.faces.len(), area_and_volume(&tube).x), (4, 12.0));
        for face in &tube.faces {
            assert!(face.iter().all(|&at| tube.vertices[at].normal == tube.area_vector(face) / 3.0));
        }
    }

    #[test]
    fn along_a_flat_s_parallel_frames_keep_their_side_and_frenets_flip() {
        let path =
            Vec::from_iter((0..60).map(|step| vec3((step as f32 * 0.1).sin(), 0.0, step as f32 * 0.1)));
        assert!(parallel_frames(&path).iter().all(|frame| frame.y_axis.y > 0.9999));
        let frenet = frenet_frames(&path);
        assert!(frenet[15].y_axis.dot(frenet[45].y_axis) < -0.9999);
    }

    #[test]
    fn frames_round_a_knot_close_without_a_jump() {
        let knot = |t: f32| (Vec2::from_angle(2.0 * t) * (2.0 + (3.0 * t).cos())).extend((3.0 * t).sin());
        let frames = parallel_frames(&Vec::from_iter(turn(400).map(knot)));
        assert_eq!(frames[0], frames[400]);
        assert!(frames.windows(2).all(|pair| pair[0].x_axis.dot(pair[1].x_axis) > 0.998));
    }
}
