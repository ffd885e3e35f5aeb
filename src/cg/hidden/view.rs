//! Polygons before a camera, and their shapes in its picture.

use glam::{DMat4, DVec2, DVec3, DVec4, IVec2, Mat4, UVec2, Vec3, dvec3, ivec2};

use super::{
    Subject,
    polygon::{Polygon, cut},
};
use crate::cg::corners::edges;

/// Shapes reach so many pixels past their edges, so that rounding opens no crack between two.
const OVERLAP: f64 = 1e-7;

/// What the methods work on: polygons, a camera, and the size of its picture.
#[derive(Clone, Debug)]
pub struct View {
    pub(super) polygons: Vec<Polygon>,
    size: UVec2,
    /// The six sides of the view volume, positive inside. The near plane is the last.
    sides: [DVec4; 6],
    /// Between the world and pixels, with depths from −1 to 1.
    to_picture: DMat4,
    to_world: DMat4,
}

/// A polygon in the picture.
pub(super) struct Shape {
    pub index: usize,
    outline: Vec<DVec2>,
    /// The distances from its edges, positive inside, and its depth, each as ax + by + c.
    edges: Vec<DVec3>,
    depth: DVec3,
    center_depth: f64,
}

impl View {
    /// Each polygon must be flat and convex, and is seen from both sides. `to_clip` is GL's projection matrix
    /// times its modelview matrix.
    ///
    /// It compares each polygon with each other, to find those in one plane.
    pub fn new(polygons: &[Vec<Vec3>], to_clip: Mat4, size: UVec2) -> Self {
        let (to_clip, half) = (to_clip.as_dmat4(), size.as_dvec2() / 2.0);
        let viewport =
            DMat4::from_translation((half - 0.5).extend(0.0)) * DMat4::from_scale(half.extend(1.0));
        let sides =
            std::array::from_fn(|side| to_clip.row(3) + to_clip.row(side / 2) * [-1.0, 1.0][side % 2]);
        let to_picture = viewport * to_clip;
        Self { polygons: Polygon::all(polygons), size, sides, to_picture, to_world: to_picture.inverse() }
    }

    /// The picture's width and height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub(super) fn last_pixel(&self) -> IVec2 {
        self.size.as_ivec2() - 1
    }

    /// The point where all rays start. For parallel ones its w is 0.
    pub(super) fn eye(&self) -> DVec4 {
        self.to_world * DVec4::NEG_Z
    }

    /// The way through a pixel's centre, from the near plane to the far one.
    pub(super) fn ray(&self, pixel: IVec2) -> [DVec3; 2] {
        [-1.0, 1.0].map(|depth| self.to_world.project_point3(pixel.as_dvec2().extend(depth)))
    }

    /// How far a polygon's centre lies beyond the near plane.
    pub(super) fn depth_of(&self, polygon: &Polygon) -> f64 {
        let (center, near) =
            (polygon.corners.iter().sum::<DVec3>() / polygon.corners.len() as f64, self.sides[5]);
        near.dot(center.extend(1.0)) / near.truncate().length()
    }

    pub(super) fn project(&self, polygon: &Polygon) -> Shape {
        let inside = |corners: Vec<_>, side: &DVec4| cut(&corners, |corner| side.dot(corner.extend(1.0)));
        let corners = self.sides.iter().fold(polygon.corners.clone(), inside);
        let mut outline = Vec::from_iter(
            corners.into_iter().map(|corner| self.to_picture.project_point3(corner).truncate()),
        );
        let area: f64 = edges(&outline).map(|[from, to]| from.perp_dot(to)).sum();
        if area.abs() < OVERLAP {
            outline.clear();
        }
        // A very short edge has no direction to speak of.
        let edges = edges(&outline).filter(|[from, to]| from.distance(*to) > OVERLAP).map(|[from, to]| {
            let inwards = (to - from).perp().normalize() * area.signum();
            inwards.extend(OVERLAP - inwards.dot(from))
        });
        // Perspective keeps planes flat, so this depth is linear in the picture, though the distance is not.
        let plane = self.to_world.transpose() * polygon.plane;
        let depth = -dvec3(plane.x, plane.y, plane.w) / plane.z;
        Shape {
            index: polygon.index,
            edges: edges.collect(),
            outline,
            depth,
            center_depth: self.depth_of(polygon),
        }
    }
}

fn at(linear: DVec3, pixel: IVec2) -> f64 {
    linear.dot(pixel.as_dvec2().extend(1.0))
}

impl Shape {
    pub fn subject(&self) -> Subject {
        let outline = self.outline.iter().map(|corner| corner.as_vec2()).collect();
        Subject::Polygon { index: self.index, outline, depth: self.center_depth as f32 }
    }

    pub fn depth(&self, pixel: IVec2) -> f64 {
        at(self.depth, pixel)
    }

    pub fn covers(&self, pixel: IVec2) -> bool {
        self.edges.iter().all(|&edge| at(edge, pixel) >= 0.0)
    }

    /// The first and last pixel of the part of a box that its own box reaches.
    fn bounds(&self, min: IVec2, max: IVec2) -> [IVec2; 2] {
        let low = self.outline.iter().copied().fold(DVec2::INFINITY, DVec2::min) - OVERLAP;
        let high = self.outline.iter().copied().fold(DVec2::NEG_INFINITY, DVec2::max) + OVERLAP;
        [min.max(low.ceil().as_ivec2()), max.min(high.floor().as_ivec2())]
    }

    /// The pixels that it covers in a box.
    pub fn pixels(&self, min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> {
        let [min, max] = self.bounds(min, max);
        let all = (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| ivec2(x, y)));
        all.filter(|&pixel| self.covers(pixel))
    }

    /// Whether an axis or one of its edges parts it from a box, whose corners run anticlockwise from the least.
    pub fn misses(&self, corners: [IVec2; 4]) -> bool {
        let [min, max] = self.bounds(corners[0], corners[2]);
        min.cmpgt(max).any()
            || self.edges.iter().any(|&edge| corners.iter().all(|&corner| at(edge, corner) < 0.0))
    }
}
