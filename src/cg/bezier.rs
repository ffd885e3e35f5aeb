//! Bicubic Bézier patches, evaluated as a curve of curves.

use glam::{Vec2, Vec3};

/// A surface over the unit square, shaped by 4×4 control points. Each row runs along u.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BezierPatch(pub [[Vec3; 4]; 4]);

/// A cubic curve at `t`: its points, weighted by the Bernstein polynomials.
fn cubic([a, b, c, d]: [Vec3; 4], t: f32) -> Vec3 {
    let s = 1.0 - t;
    s * s * s * a + 3.0 * s * s * t * b + 3.0 * s * t * t * c + t * t * t * d
}

/// That curve's derivative: a quadratic curve on the differences of its points.
fn cubic_slope([a, b, c, d]: [Vec3; 4], t: f32) -> Vec3 {
    let s = 1.0 - t;
    3.0 * (s * s * (b - a) + 2.0 * s * t * (c - b) + t * t * (d - c))
}

impl BezierPatch {
    /// The point at (u, v).
    pub fn point(&self, at: Vec2) -> Vec3 {
        cubic(self.0.map(|row| cubic(row, at.x)), at.y)
    }

    /// The derivatives along u and along v.
    pub fn partials(&self, at: Vec2) -> [Vec3; 2] {
        [
            cubic(self.0.map(|row| cubic_slope(row, at.x)), at.y),
            cubic_slope(self.0.map(|row| cubic(row, at.x)), at.y),
        ]
    }

    /// The unit normal, ∂/∂u × ∂/∂v. Where an edge has shrunk to a point, that product vanishes, and the
    /// normal is taken a small step inside. It is zero only if the patch has no area there either.
    pub fn normal(&self, at: Vec2) -> Vec3 {
        let exactly = |at| {
            let [along_u, along_v] = self.partials(at);
            along_u.cross(along_v).try_normalize()
        };
        exactly(at).or_else(|| exactly(at.lerp(Vec2::splat(0.5), 1e-3))).unwrap_or(Vec3::ZERO)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_reproduces_a_saddle_and_its_normal() {
        // z = xy is bilinear, so evenly spaced samples of it are its control points.
        let saddle = |x: f32, y: f32| Vec3::new(x, y, x * y);
        let thirds = [0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0];
        let patch = BezierPatch(thirds.map(|y| thirds.map(|x| saddle(x, y))));
        let at = Vec2::new(0.2, 0.7);
        assert!(patch.point(at).abs_diff_eq(saddle(0.2, 0.7), 1e-6));
        assert!(patch.normal(at).abs_diff_eq(Vec3::new(-0.7, -0.2, 1.0).normalize(), 1e-6));
    }
}
