//! Splits any polygon into triangles. The sweep itself is that of `tess2-rust`.

use glam::{DVec3, Vec3};
use rustc_hash::FxHashMap;
use tess2_rust::{ElementType, tess::TESS_UNDEF};

use super::error::{Error, require};
use crate::{
    gl::Gl,
    math::{corners, curve::Point},
    types::Primitive,
};

/// The sweep takes no coordinate past 2⁵⁰.
const LARGEST_COORDINATE: f64 = 1e15;

glu_enum! {
    /// Which winding numbers are inside. A point's number is how often the contours go anticlockwise round it.
    WindingRule {
        Odd = TESS_WINDING_ODD(100130), NonZero = TESS_WINDING_NONZERO(100131),
        Positive = TESS_WINDING_POSITIVE(100132), Negative = TESS_WINDING_NEGATIVE(100133),
        AbsGeqTwo = TESS_WINDING_ABS_GEQ_TWO(100134),
    }
}

/// Turns contours, which may be concave, nested or crossed, into triangles.
///
/// ```
/// use glclassic::{glam::dvec3, glu::Tessellator};
///
/// let bow_tie = [dvec3(0.0, 0.0, 0.0), dvec3(2.0, 2.0, 0.0), dvec3(2.0, 0.0, 0.0), dvec3(0.0, 2.0, 0.0)];
/// let polygon = Tessellator::default().polygon([bow_tie])?;
/// assert_eq!((polygon.triangles.len(), polygon.vertices.len()), (2, 5));
/// # Ok::<(), glclassic::glu::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias = "gluNewTess", alias = "gluTessProperty")]
pub struct Tessellator {
    /// Odd at first.
    pub winding_rule: WindingRule,
    /// The side from which turns are counted, and from which the triangles run anticlockwise. If it is zero,
    /// as at first, it is the side from which the contours' areas sum to 0 or more.
    #[doc(alias = "gluTessNormal")]
    pub normal: Vec3,
}

impl Default for Tessellator {
    fn default() -> Self {
        Self { winding_rule: WindingRule::Odd, normal: Vec3::ZERO }
    }
}

/// A corner of a [`Tessellation`]: a given vertex, or a place where two edges cross.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TessVertex {
    /// Where it is.
    pub position: DVec3,
    /// The given vertices that it is made of, counted through all contours, with weights that sum to 1. A
    /// crossing has the ends of its two edges. A given vertex has itself, and first.
    pub sources: [(usize, f32); 4],
}

impl TessVertex {
    fn given(position: DVec3, index: usize) -> Self {
        Self { position, sources: [1.0, 0.0, 0.0, 0.0].map(|weight| (index, weight)) }
    }

    /// Its colour, normal or other value, from those of the given vertices.
    #[doc(alias = "GLU_TESS_COMBINE")]
    pub fn combine<P: Point>(&self, value: impl Fn(usize) -> P) -> P {
        self.sources.iter().fold(P::default(), |sum, &(index, weight)| sum + value(index) * weight)
    }
}

/// The inside of a polygon.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tessellation {
    /// The corners.
    pub vertices: Vec<TessVertex>,
    /// Each corner's index, and whether the edge that starts there has the outside to its right.
    pub triangles: Vec<[(usize, bool); 3]>,
}

impl Tessellation {
    /// The loops between inside and outside: anticlockwise round the polygon, and clockwise round its holes.
    #[doc(alias = "GLU_TESS_BOUNDARY_ONLY")]
    pub fn boundaries(&self) -> Vec<Vec<usize>> {
        let edges = || self.triangles.iter().flat_map(|&[a, b, c]| [(a, b, c), (b, c, a), (c, a, b)]);
        // For each edge, whether it is on the boundary, and the third corner of its triangle.
        let mut left =
            FxHashMap::from_iter(edges().map(|(from, to, third)| ((from.0, to.0), (from.1, third.0))));
        let mut loops = Vec::new();
        for (from, to, _) in edges().filter(|(from, ..)| from.1) {
            let (mut edge, mut corners) = ((from.0, to.0), Vec::new());
            while let Some((is_boundary, third)) = left.remove(&edge) {
                if is_boundary {
                    corners.push(edge.0);
                }
                // The walk turns about the edge's end through the inside, so regions that touch stay apart.
                let next = (edge.1, third);
                edge = if left.get(&next).is_some_and(|next| next.0) { next } else { (third, edge.1) };
            }
            loops.extend((!corners.is_empty()).then_some(corners));
        }
        loops
    }

    /// Draws the triangles, with edge flags. `attributes` may set a colour or a normal before each vertex.
    #[doc(alias = "gluTessCallback")]
    pub fn draw(&self, gl: &mut Gl, mut attributes: impl FnMut(&mut Gl, &TessVertex)) {
        gl.primitive(Primitive::Triangles, |gl| {
            for &(index, is_boundary) in self.triangles.iter().flatten() {
                attributes(gl, &self.vertices[index]);
                gl.edge_flag(is_boundary);
                gl.vertex(self.vertices[index].position.as_vec3());
            }
        });
        gl.edge_flag(true);
    }
}

impl Tessellator {
    /// Tessellates one polygon. Each contour is closed from its last vertex to its first.
    #[doc(alias = "gluTessBeginPolygon", alias = "gluTessBeginContour", alias = "gluTessVertex")]
    pub fn polygon(
        &self,
        contours: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<DVec3>>>,
    ) -> Result<Tessellation, Error> {
        let (mut sweep, mut points, mut edges) =
            (tess2_rust::Tessellator::new(), Vec::<DVec3>::new(), Vec::new());
        for (number, contour) in contours.into_iter().enumerate() {
            let first = points.len();
            for (index, point) in contour.into_iter().map(Into::into).enumerate() {
                require!(
                    point.abs().cmple(DVec3::splat(LARGEST_COORDINATE)).all(),
                    CoordTooLarge,
                    "vertex {index} of contour {number} is {point}",
                    "Pass finite coordinates of at most 1e15",
                );
                points.push(point);
            }
            edges.extend(corners::edges(&Vec::from_iter(first..points.len())));
            sweep.add_contour(3, bytemuck::cast_slice(&points[first..]));
        }
        if points.len() < 3 {
            return Ok(Tessellation::default());
        }
        let rule = match self.winding_rule {
            WindingRule::Odd => tess2_rust::WindingRule::Odd,
            WindingRule::NonZero => tess2_rust::WindingRule::NonZero,
            WindingRule::Positive => tess2_rust::WindingRule::Positive,
            WindingRule::Negative => tess2_rust::WindingRule::Negative,
            WindingRule::AbsGeqTwo => tess2_rust::WindingRule::AbsGeqTwo,
        };
        let (normal, count) = (self.normal, points.len());
        require!(normal.is_finite(), InvalidValue, "the normal is {normal}", "Pass a finite one, or zero");
        require!(
            sweep.tessellate(rule, ElementType::Polygons, 3, 3, Some(normal.as_dvec3().to_array())),
            OutOfMemory,
            "the sweep over {count} vertices failed",
            "Please report this",
        );

        let positions: &[DVec3] = bytemuck::cast_slice(sweep.vertices());
        let origins = positions.iter().zip(sweep.vertex_indices());
        let mut vertices = Vec::from_iter(origins.map(|(&at, &index)| TessVertex::given(at, index as usize)));
        weigh_crossings(&mut vertices, &points, &edges);
        let triangles = sweep.elements().as_chunks::<3>().0.iter().zip(sweep.edge_flags().as_chunks::<3>().0);
        let triangles =
            triangles.map(|(corners, flags)| [0, 1, 2].map(|at| (corners[at] as usize, flags[at] == 1)));
        Ok(Tessellation { vertices, triangles: triangles.collect() })
    }
}

/// The sweep does not say which edges made a crossing. They are the two nearest.
fn weigh_crossings(vertices: &mut [TessVertex], points: &[DVec3], edges: &[[usize; 2]]) {
    let is_crossing = |vertex: &&mut TessVertex| vertex.sources[0].0 == TESS_UNDEF as usize;
    let mut crossings =
        Vec::from_iter(vertices.iter_mut().filter(is_crossing).map(|it| (it, [f64::INFINITY; 2])));
    // In order along the polygon's longest side, each edge need only look at those beside it.
    let [min, max] =
        points.iter().fold([points[0]; 2], |[min, max], &point| [min.min(point), max.max(point)]);
    let (axis, margin) = ((max - min).max_position(), 1e-9 * min.abs().max(max.abs()).max_element());
    crossings.sort_by(|a, b| a.0.position[axis].total_cmp(&b.0.position[axis]));
    for &[from, to] in edges.iter().filter(|&&[from, to]| points[from] != points[to]) {
        let (start, end) = (points[from], points[to]);
        let [first, last] = [start[axis].min(end[axis]) - margin, start[axis].max(end[axis]) + margin]
            .map(|bound| crossings.partition_point(|(vertex, _)| vertex.position[axis] < bound));
        for (vertex, distances) in &mut crossings[first..last] {
            let share =
                ((vertex.position - start).dot(end - start) / start.distance_squared(end)).clamp(0.0, 1.0);
            let distance = start.lerp(end, share).distance(vertex.position);
            let ends = [(from, (1.0 - share as f32) / 2.0), (to, share as f32 / 2.0)];
            let [a, b, ..] = vertex.sources;
            if distance < distances[0] {
                let [a, b] = if distances[0].is_finite() { [a, b] } else { ends };
                (vertex.sources, *distances) = ([ends[0], ends[1], a, b], [distance, distances[0]]);
            } else if distance < distances[1] {
                (vertex.sources, distances[1]) = ([a, b, ends[0], ends[1]], distance);
            }
        }
    }
}
