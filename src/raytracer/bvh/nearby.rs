//! What the hierarchy finds besides hits: the nearest point, and the faces in a region.

use glam::Vec3;

use super::{Bounds, Bvh, DEEPEST};

impl Bvh {
    /// The point of the mesh that is nearest to `point`. An empty mesh has none.
    pub fn nearest(&self, point: Vec3) -> Option<Vec3> {
        let (mut nearest, mut least) = (None, f32::INFINITY);
        let mut stack = Vec::with_capacity(DEEPEST);
        stack.push((self.root?, 0.0));
        while let Some((link, squared_gap)) = stack.pop() {
            match link.leaf().map(|leaf| &self.leaves[leaf]) {
                _ if squared_gap >= least => {}
                Some(leaf) => {
                    for lane in 0..leaf.count {
                        let found = nearest_on_triangle(leaf.triangle(lane), point);
                        if found.distance_squared(point) < least {
                            (nearest, least) = (Some(found), found.distance_squared(point));
                        }
                    }
                }
                None => {
                    let below = stack.len();
                    stack.extend(self.nodes[link.0 as usize].children().map(
                        |(child, Bounds { min, max })| {
                            (child, point.max(min).min(max).distance_squared(point))
                        },
                    ));
                    stack[below..].sort_by(|a, b| b.1.total_cmp(&a.1));
                }
            }
        }
        nearest
    }

    /// The face of each triangle whose box `meets` some region.
    pub(crate) fn faces_in(&self, meets: impl Fn(Bounds) -> bool) -> Vec<usize> {
        let (mut faces, mut stack) = (Vec::new(), Vec::from_iter(self.root.map(|root| (root, self.bounds))));
        while let Some((link, bounds)) = stack.pop() {
            match link.leaf().map(|leaf| (&self.leaves[leaf], &self.sources[leaf])) {
                _ if !meets(bounds) => {}
                Some((leaf, sources)) => {
                    let near = (0..leaf.count).filter(|&lane| meets(Bounds::of(leaf.triangle(lane))));
                    faces.extend(near.map(|lane| sources[lane].face as usize));
                }
                None => stack.extend(self.nodes[link.0 as usize].children()),
            }
        }
        faces
    }
}

fn nearest_on_triangle(corners: [Vec3; 3], point: Vec3) -> Vec3 {
    let ([a, b, c], point) = (corners.map(|corner| corner.as_dvec3()), point.as_dvec3());
    let (normal, sides) = ((b - a).cross(c - a), [(a, b), (b, c), (c, a)]);
    if sides.iter().all(|&(from, to)| (to - from).cross(point - from).dot(normal) > 0.0) {
        return (point - (point - a).project_onto(normal)).as_vec3();
    }
    let on_sides = sides.map(|(from, to)| {
        let along = (point - from).dot(to - from) / from.distance_squared(to).max(f64::MIN_POSITIVE);
        from.lerp(to, along.clamp(0.0, 1.0))
    });
    let nearer =
        |p: glam::DVec3, q| if point.distance_squared(p) < point.distance_squared(q) { p } else { q };
    nearer(nearer(on_sides[0], on_sides[1]), on_sides[2]).as_vec3()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Mesh;

    #[test]
    fn the_nearest_point_of_a_cube_has_its_closed_form() {
        let (bvh, mut random) = (Bvh::new(&Mesh::cube(2.0)), fastrand::Rng::with_seed(1));
        for _ in 0..500 {
            let point = Vec3::from([(); 3].map(|()| 4.0 * random.f32() - 2.0));
            let (mut expected, axis) = (point.clamp(-Vec3::ONE, Vec3::ONE), point.abs().max_position());
            expected[axis] = point[axis].signum();
            assert!(bvh.nearest(point).unwrap().abs_diff_eq(expected, 1e-5), "{point}");
        }
        assert_eq!(Bvh::new(&Mesh::default()).nearest(Vec3::ZERO), None);
    }
}
