//! From places in the picture to rays.

use glam::{DMat4, DVec3, Mat4, Vec2, Vec4Swizzles};

use crate::raytracer::Ray;

/// Any of GL's cameras: it runs the matrices backwards, from the near plane to the far one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    from_clip: DMat4,
}

impl Camera {
    /// The camera that GL has with these matrices.
    pub fn new(projection: Mat4, modelview: Mat4) -> Self {
        Self { from_clip: (projection.as_dmat4() * modelview.as_dmat4()).inverse() }
    }

    /// The camera that sees so many times as far to the sides and up and down.
    pub(super) fn widened(self, times: Vec2) -> Self {
        Self { from_clip: self.from_clip * DMat4::from_scale(times.extend(1.0).as_dvec3()) }
    }

    /// The ray through a place in the picture, which runs from (0, 0) at the lower left to (1, 1). Its direction
    /// has length 1. The number is the distance to the far plane.
    pub fn ray(&self, place: Vec2) -> (Ray, f32) {
        let across = 2.0 * place.as_dvec2() - 1.0;
        let [near, far] = [-1.0, 1.0].map(|depth| self.from_clip * across.extend(depth).extend(1.0));
        let origin = near.xyz() / near.w;
        // The far plane may lie at infinity, where w is 0.
        let way: DVec3 = (far.xyz() - origin * far.w) * near.w.signum();
        let reach = if far.w * near.w > 0.0 { way.length() / far.w.abs() } else { f64::INFINITY };
        (Ray::new(origin.as_vec3(), way.normalize().as_vec3()), reach as f32)
    }
}
