//! Space cut in two by a plane, again and again.

use glam::{Vec3, Vec4};

use super::{
    Accelerator, Bounds, LEAF_TRIANGLES, Mesh, Ray, Search, Triangle, Walk, bounds_of, center, edges,
    intersect, stretch,
};
use crate::math::corners;

const DEEPEST: usize = 24;
/// The BSP tree tries the planes of so many triangles in each cell.
const TRIED_TRIANGLES: usize = 4;
/// A cut has to leave a ray less than this share of its tests.
const WORTHWHILE: f32 = 0.95;

/// Proposes planes for a cell's triangles.
type Planes = fn(&[Triangle]) -> Vec<Vec4>;

/// A kd-tree or a BSP tree. A triangle that a plane cuts is listed on both sides.
pub struct PlaneTree {
    bounds: Bounds,
    root: Node,
}

enum Node {
    Leaf(Vec<Triangle>),
    /// The plane, its part in the cell, and what lies below and above it.
    Cut(Vec4, Vec<Vec3>, Box<[Node; 2]>),
}

/// A convex part of space: what lies above all its walls. Each has its plane and its corners.
struct Cell(Vec<(Vec4, Vec<Vec3>)>);

impl Cell {
    fn of(bounds: Bounds) -> Self {
        let walls = (0..3).flat_map(|axis| {
            let (along, [u, v]) = (1 << axis, [1, 2].map(|next| 1 << ((axis + next) % 3)));
            [(0, 1.0), (along, -1.0)].map(|(first, sign)| {
                let corners = [0, u, u | v, v].map(|index| bounds.corners()[first | index]);
                (plane_through(corners[0], sign * Vec3::AXES[axis]), corners.to_vec())
            })
        });
        Self(walls.collect())
    }

    /// The polygon in which a plane cuts it.
    fn section(&self, plane: Vec4) -> Vec<Vec3> {
        let bounds = Bounds::of(self.0.iter().flat_map(|(_, corners)| corners).copied());
        let middle = bounds.center() - plane.dot(bounds.center().extend(1.0)) * plane.truncate();
        let (u, v) = plane.truncate().any_orthonormal_pair();
        let square = [u, v, -u, -v].map(|corner| middle + bounds.size().length() * corner);
        self.0.iter().fold(square.to_vec(), |section, (wall, _)| intersect::clip(&section, *wall))
    }

    fn above(&self, plane: Vec4, section: &[Vec3]) -> Self {
        let walls = self.0.iter().map(|(wall, corners)| (*wall, intersect::clip(corners, plane)));
        Self(walls.filter(|(_, corners)| !corners.is_empty()).chain([(plane, section.to_vec())]).collect())
    }

    fn area(&self) -> f32 {
        let fan = |corners: &[Vec3]| -> f32 {
            corners.windows(2).map(|edge| (edge[0] - corners[0]).cross(edge[1] - corners[0]).length()).sum()
        };
        self.0.iter().map(|(_, corners)| fan(corners)).sum::<f32>() / 2.0
    }
}

fn plane_through(point: Vec3, normal: Vec3) -> Vec4 {
    normal.extend(-normal.dot(point))
}

/// Across each axis, the plane that halves the triangles and the two that cut off the space beside them.
fn axis_planes(triangles: &[Triangle]) -> Vec<Vec4> {
    let (mut centers, bounds) = (Vec::from_iter(triangles.iter().map(center)), bounds_of(triangles));
    let across = |axis: usize| {
        let median =
            centers.select_nth_unstable_by(triangles.len() / 2, |a, b| a[axis].total_cmp(&b[axis])).1;
        let clearance = 0.01 * bounds.size();
        [*median / 3.0, bounds.min - clearance, bounds.max + clearance]
            .map(|at| plane_through(at, Vec3::AXES[axis]))
    };
    (0..3).flat_map(across).collect()
}

/// The planes of a few triangles, and those that stand upright on their edges. The first kind alone would
/// never divide a convex shape.
fn triangle_planes(triangles: &[Triangle]) -> Vec<Vec4> {
    let planes = |&[a, b, c]: &Triangle| {
        let normal = (b - a).cross(c - a).normalize_or_zero();
        [(a, normal), (a, normal.cross(b - a)), (b, normal.cross(c - b)), (c, normal.cross(a - c))]
    };
    let step = triangles.len() / TRIED_TRIANGLES;
    let tried = triangles.iter().skip(step / 2).step_by(step).flat_map(planes);
    tried.filter_map(|(point, normal)| Some(plane_through(point, normal.try_normalize()?))).collect()
}

impl PlaneTree {
    /// A kd-tree, whose planes lie across the axes (Bentley 1975).
    pub fn kd(mesh: &Mesh) -> Self {
        Self::new(mesh, axis_planes)
    }

    /// A BSP tree, whose planes follow the triangles (Fuchs, Kedem and Naylor 1980).
    pub fn bsp(mesh: &Mesh) -> Self {
        Self::new(mesh, triangle_planes)
    }

    fn new(mesh: &Mesh, planes: Planes) -> Self {
        let triangles: Vec<_> = mesh.triangles().collect();
        let bounds = bounds_of(&triangles);
        let margin = 1e-5 * bounds.min.abs().max(bounds.max.abs()).max_element();
        Self { bounds, root: Node::grow(Cell::of(bounds), triangles, planes, margin, 0) }
    }
}

impl Node {
    fn grow(cell: Cell, triangles: Vec<Triangle>, planes: Planes, margin: f32, level: usize) -> Self {
        if triangles.len() <= LEAF_TRIANGLES || level == DEEPEST {
            return Self::Leaf(triangles);
        }
        let cut = |plane: Vec4| {
            let section = cell.section(plane);
            let sides = [-plane, plane].map(|plane| {
                let reaches =
                    |triangle: &&Triangle| triangle.iter().any(|at| plane.dot(at.extend(1.0)) >= -margin);
                (cell.above(plane, &section), Vec::from_iter(triangles.iter().filter(reaches).copied()))
            });
            // The surface area heuristic: a ray that meets the cell meets a side as often as their areas say.
            let tests = sides.iter().map(|(side, inside)| side.area() * inside.len() as f32).sum::<f32>()
                / cell.area();
            (tests, plane, section, sides)
        };
        let worthwhile =
            planes(&triangles).into_iter().map(cut).filter(|cut| cut.0 < WORTHWHILE * triangles.len() as f32);
        let Some((_, plane, section, sides)) = worthwhile.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return Self::Leaf(triangles);
        };
        let sides = sides.map(|(side, inside)| Self::grow(side, inside, planes, margin, level + 1));
        Self::Cut(plane, section, Box::new(sides))
    }

    fn visit(&self, ray: Ray, [entry, exit]: [f32; 2], walk: &mut Walk) {
        walk.search.steps += 1;
        match self {
            Self::Leaf(triangles) => walk.test(ray, triangles),
            Self::Cut(plane, section, sides) => {
                if walk.is_recorded {
                    walk.nodes.extend(corners::edges(section));
                }
                let side = |is_above: bool| &sides[usize::from(is_above)];
                let rises = plane.truncate().dot(ray.direction) > 0.0;
                match intersect::plane(ray, *plane) {
                    None => side(plane.dot(ray.origin.extend(1.0)) > 0.0).visit(ray, [entry, exit], walk),
                    Some(t) => {
                        if t >= entry {
                            side(!rises).visit(ray, [entry, t.min(exit)], walk);
                        }
                        if t <= exit && !walk.ends_before(t) {
                            side(rises).visit(ray, [t.max(entry), exit], walk);
                        }
                    }
                }
            }
        }
    }

    fn outline(&self, level: usize, lines: &mut Vec<(usize, [Vec3; 2])>) {
        let Self::Cut(_, section, sides) = self else { return };
        lines.extend(corners::edges(section).map(|ends| (level, ends)));
        sides.iter().for_each(|side| side.outline(level + 1, lines));
    }
}

impl Accelerator for PlaneTree {
    fn cast(&self, ray: Ray) -> Search {
        Walk::unrecorded(self, ray)
    }

    fn follow(&self, ray: Ray, walk: &mut Walk) {
        if let Some(stretch) = stretch(ray, self.bounds) {
            self.root.visit(ray, stretch, walk);
        }
    }

    fn outline(&self) -> Vec<(usize, [Vec3; 2])> {
        let mut lines = edges(self.bounds, 0).collect();
        self.root.outline(1, &mut lines);
        lines
    }
}
