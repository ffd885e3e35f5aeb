//! What is seen, and how well: facing, order, the depth buffer's precision, and fog.

use glam::Vec3;

use super::Mesh;

impl Mesh {
    /// Whether the eye is on the outer side of a face: n·(eye − p) > 0. The face then runs anticlockwise
    /// on the screen, which is what GL tests.
    pub fn faces_eye(&self, face: &[usize], eye: Vec3) -> bool {
        self.area_vector(face).dot(eye - self.face_center(face)) > 0.0
    }
}

/// Puts the item furthest from the eye first, as blending needs. An order by centres can be wrong for
/// things that are large beside the gaps between them, and no order is right for those that cross.
pub fn sort_back_to_front<T>(items: &mut [T], eye: Vec3, center: impl Fn(&T) -> Vec3) {
    items.sort_by(|a, b| center(b).distance_squared(eye).total_cmp(&center(a).distance_squared(eye)));
}

/// How far apart two surfaces at the distance `z` must be for a depth buffer of so many bits to tell them
/// apart under perspective.
///
/// The buffer holds d = (1/near − 1/z) / (1/near − 1/far), so one step of it spans
/// z²·(1/near − 1/far) / 2ᵇⁱᵗˢ. The near plane decides nearly all of that.
pub fn depth_resolution(z: f32, near: f32, far: f32, bits: i32) -> f32 {
    z * z * (1.0 / near - 1.0 / far) / 2.0_f32.powi(bits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cube_shows_up_to_three_faces() {
        let cube = Mesh::cube(2.0);
        let seen = |eye: [f32; 3]| cube.faces.iter().filter(|face| cube.faces_eye(face, eye.into())).count();
        assert_eq!([[0.0; 3], [0.9, 0.9, 5.0], [0.0, 1.1, 5.0], [-2.0; 3]].map(seen), [0, 1, 2, 3]);
    }

    #[test]
    fn the_furthest_comes_first() {
        let mut places = [1.0, -4.0, 6.0];
        sort_back_to_front(&mut places, 2.0 * Vec3::X, |&x| x * Vec3::X);
        assert_eq!(places, [-4.0, 6.0, 1.0]);
    }

    #[test]
    fn the_resolution_is_one_step_of_the_projected_depth() {
        let (z, near, far) = (9.0, 0.5, 40.0);
        // From the third and fourth rows of glFrustum's matrix.
        let depth = |z: f64| (((far + near) * z - 2.0 * far * near) / (far - near) / z + 1.0) / 2.0;
        let step = f64::from(depth_resolution(z as f32, near as f32, far as f32, 24));
        assert!(((depth(z + step) - depth(z)) * f64::from(1 << 24) - 1.0).abs() < 1e-4);
    }
}
