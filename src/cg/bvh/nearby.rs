//! What the hierarchy finds besides hits: the nearest point, and the faces in a region.

use glam::Vec3;

use super::{Bounds, Bvh, Content, DEEPEST};

impl Bvh {
    /// The point of the mesh that is nearest to `point`. An empty mesh has none.
    pub fn nearest(&self, point: Vec3) -> Option<Vec3> {
        let (mut nearest, mut least) = (None, f32::INFINITY);
        let mut stack = Vec::with_capacity(DEEPEST);
        stack.push((self.nodes.len() - 1, 0.0));
        while let Some((node, squared_gap)) = stack.pop() {
            match &self.nodes[node].content {
                _ if squared_gap >= least => {}
                Content::Triangles(range) => {
                    for triangle in &self.triangles[range.clone()] {
                        let found = nearest_on_triangle(triangle.positions, point);
                        if found.distance_squared(point) < least {
                            (nearest, least) = (Some(found), found.distance_squared(point));
                        }
                    }
                }
                Content::Children(children) => {
                    let [a, b] = children.map(|child| {
                        let Bounds { min, max } = self.nodes[child].bounds;
                        (child, point.max(min).min(max).distance_squared(point))
                    });
                    stack.extend(if a.1 < b.1 { [b, a] } else { [a, b] });
                }
            }
        }
        nearest
    }

    /// The face of each triangle whose box `meets` some region.
    pub(crate) fn faces_in(&self, meets: impl Fn(Bounds) -> bool) -> Vec<usize> {
        let (mut faces, mut stack) = (Vec::new(), vec![&self.nodes[self.nodes.len() - 1]]);
        while let Some(node) = stack.pop() {
            match &node.content {
                _ if !meets(node.bounds) => {}
                Content::Triangles(range) => {
                    let near = self.triangles[range.clone()].iter().filter(|it| meets(it.bounds()));
                    faces.extend(near.map(|triangle| triangle.face));
                }
                Content::Children(children) => stack.extend(children.map(|child| &self.nodes[child])),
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
    use crate::cg::Mesh;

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
