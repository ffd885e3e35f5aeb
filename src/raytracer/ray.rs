//! Rays and boxes, and where a ray meets a triangle.

use glam::{DVec3, Vec3};

/// The points `origin` + t·`direction`. The direction need not have length 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where t = 0.
    pub origin: Vec3,
    /// The way from there to t = 1.
    pub direction: Vec3,
}

impl Ray {
    /// A ray from `origin` along `direction`.
    pub fn new(origin: impl Into<Vec3>, direction: impl Into<Vec3>) -> Self {
        Self { origin: origin.into(), direction: direction.into() }
    }

    /// The point at `t`.
    pub fn at(self, t: f32) -> Vec3 {
        self.origin + t * self.direction
    }
}

/// A box with its sides along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The corner with the least coordinates.
    pub min: Vec3,
    /// The opposite one.
    pub max: Vec3,
}

impl Bounds {
    /// The box round nothing.
    pub const EMPTY: Self = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };

    /// The least box round these points.
    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |all, point| all.union(Self { min: point, max: point }))
    }

    /// The least box round both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// A corner's index has a bit set for each axis on which it is the greater.
    pub(crate) fn corners(self) -> [Vec3; 8] {
        let greater = |index: usize| glam::BVec3::new(index & 1 > 0, index & 2 > 0, index & 4 > 0);
        std::array::from_fn(|index| Vec3::select(greater(index), self.max, self.min))
    }

    /// The twelve edges of any box, by the indices of its [`corners`](Self::corners).
    pub(crate) fn edges() -> impl Iterator<Item = [usize; 2]> {
        (0..8).flat_map(|from| [1, 2, 4].map(|bit| [from, from | bit])).filter(|[from, to]| from != to)
    }

    /// Its middle.
    pub fn center(self) -> Vec3 {
        self.min / 2.0 + self.max / 2.0
    }

    /// Its width, height and depth.
    pub fn size(self) -> Vec3 {
        (self.max - self.min).max(Vec3::ZERO)
    }

    /// The area of its six sides.
    pub fn area(self) -> f32 {
        let Vec3 { x, y, z } = self.size();
        2.0 * (x * y + y * z + z * x)
    }
}

/// A ray, with what its tests against many triangles have in common.
pub(super) struct Probe {
    /// In the order of `axes`.
    pub origin: Vec3,
    /// The axes in an order that puts the ray's longest component last.
    pub axes: [usize; 3],
    /// The shear and scale that turn the ray into the last of those axes.
    pub shear: Vec3,
}

#[inline(always)]
fn turned(vector: Vec3, [x, y, z]: [usize; 3]) -> Vec3 {
    let numbers = vector.to_array();
    Vec3::new(numbers[x], numbers[y], numbers[z])
}

impl Probe {
    #[inline(always)]
    pub fn new(Ray { origin, direction }: Ray) -> Self {
        let axes = [[1, 2, 0], [2, 0, 1], [0, 1, 2]][direction.abs().max_position()];
        let direction = turned(direction, axes);
        Self { origin: turned(origin, axes), axes, shear: direction.with_z(1.0) / direction.z }
    }

    /// The t at which the ray meets a triangle from either side, and the weights of the corners there.
    ///
    /// This is the watertight test of Woop, Benthin and Wald (2013). Each corner is moved into the ray's
    /// frame on its own, and the products there are exact, so two triangles agree on the side of their common
    /// edge that the ray passes, and none slips between them.
    ///
    /// The coordinates of the corners are in the order of its axes.
    #[inline(always)]
    pub fn turned_triangle(&self, corners: [Vec3; 3]) -> Option<(f32, Vec3)> {
        let in_frame = |corner: Vec3| {
            let Vec3 { x, y, z } = corner - self.origin;
            Vec3::new(x - self.shear.x * z, y - self.shear.y * z, self.shear.z * z).as_dvec3()
        };
        let (a, b, c) = (in_frame(corners[0]), in_frame(corners[1]), in_frame(corners[2]));
        let area = |p: DVec3, q: DVec3| p.x * q.y - p.y * q.x;
        let areas = DVec3::new(area(b, c), area(c, a), area(a, b));
        let whole = areas.element_sum();
        if whole == 0.0 || (areas.min_element() < 0.0 && areas.max_element() > 0.0) {
            return None;
        }
        let weights = areas / whole;
        Some((weights.dot([a.z, b.z, c.z].into()) as f32, weights.as_vec3()))
    }

    #[cfg(test)]
    pub fn triangle(&self, corners: [Vec3; 3]) -> Option<(f32, Vec3)> {
        self.turned_triangle(corners.map(|corner| turned(corner, self.axes)))
    }
}
