//! Constructive solid geometry on meshes. Every triangle is cut where others cross it or overlap it. A piece
//! belongs to the result if the set formula holds on one side of it and not on the other. All solids are cut
//! at once, so a deep tree gathers no rounding.

mod cut;
mod seal;

use cut::{Contact, Frame};
use glam::{DVec2, DVec3};

use super::{
    MeshError,
    weld::{Welded, open_edges},
    within_cap,
};
use crate::cg::{Bounds, Bvh, Mesh, Progress, Vertex, corners};

/// Faces count as coplanar, and points as equal, within this share of the largest coordinate. It is some
/// twenty roundings, so solids that were flush before they were turned and moved still are.
const TOLERANCE: f64 = 2e-6;
/// The most comparisons of two triangles, at first and for each triangle of the solids. Only long, thin
/// triangles in great heaps come near it; they would take quadratic time.
const COMPARISONS: [usize; 2] = [10_000_000, 200];

/// A set operation on two solids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operation {
    /// A ∪ B.
    Union,
    /// A ∩ B.
    Intersection,
    /// A − B.
    Difference,
}

impl Operation {
    /// Whether a point is in the result, given whether it is in A and in B.
    pub fn holds(self, in_a: bool, in_b: bool) -> bool {
        match self {
            Self::Union => in_a || in_b,
            Self::Intersection => in_a && in_b,
            Self::Difference => in_a && !in_b,
        }
    }

    /// The operation on two closed meshes. See [`combine`].
    pub fn apply(self, a: &Mesh, b: &Mesh) -> Result<Mesh, MeshError> {
        Ok(combine(&[a, b], |inside| self.holds(inside[0], inside[1]), &Progress::default())?.mesh)
    }
}

/// What [`combine`] makes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Combined {
    /// Closed triangles, with the normals and texture coordinates of the solids.
    pub mesh: Mesh,
    /// The index of the solid that each face comes from.
    pub sources: Vec<usize>,
}

/// A triangle of one of the solids.
#[derive(Clone, Copy)]
struct Triangle {
    corners: [Vertex; 3],
    solid: usize,
}

impl Triangle {
    fn positions(&self) -> [DVec3; 3] {
        self.corners.map(|corner| corner.position.as_dvec3())
    }

    /// The vertex with these barycentric weights.
    fn at(&self, weights: DVec3) -> Vertex {
        let ([a, b, c], [x, y, z]) = (self.corners, weights.as_vec3().to_array());
        let [p, q, r] = self.positions();
        Vertex {
            position: (weights.x * p + weights.y * q + weights.z * r).as_vec3(),
            normal: (x * a.normal + y * b.normal + z * c.normal).normalize_or(a.normal),
            uv: x * a.uv + y * b.uv + z * c.uv,
        }
    }

    fn turned_over(self) -> Self {
        let [a, b, c] = self.corners.map(|corner| Vertex { normal: -corner.normal, ..corner });
        Self { corners: [a, c, b], ..self }
    }
}

/// The surface of the set where `formula` holds, which is told whether a point is inside each of the solids.
///
/// The solids must be closed. They may touch, have faces in one plane, pass through themselves and be
/// inside out. The result is closed, and has no faces if the set is empty.
///
/// ```
/// use glclassic::cg::{Mesh, Progress, geometry::combine};
///
/// let solids = [&Mesh::cube(2.0), &Mesh::sphere(1.3, 32, 16), &Mesh::cylinder(0.5, 2.0, 24, 1)];
/// let die = combine(&solids, |inside| inside[0] && inside[1] && !inside[2], &Progress::default())?;
/// assert!(die.mesh.volume() < 7.0);
/// # Ok::<(), glclassic::cg::geometry::MeshError>(())
/// ```
pub fn combine(
    solids: &[&Mesh],
    formula: impl Fn(&[bool]) -> bool,
    progress: &Progress,
) -> Result<Combined, MeshError> {
    let mut triangles = Vec::new();
    for (solid, mesh) in solids.iter().enumerate() {
        triangles.extend(closed_triangles(mesh, solid)?);
        within_cap(triangles.len())?;
    }
    let whole = seal::indexed(&triangles).mesh;
    let reach =
        whole.vertices.iter().map(|it| it.position.abs().max_element()).fold(f32::MIN_POSITIVE, f32::max);

    let mut cutter = Cutter {
        bvh: Bvh::new(&whole),
        triangles: &triangles,
        solids: solids.len(),
        tolerance: TOLERANCE * f64::from(reach),
        comparisons: 0,
    };

    let mut retained = Vec::new();
    for index in (0..triangles.len()).take_while(|_| !progress.should_stop()) {
        progress.report(index as f32 / triangles.len() as f32);
        retained.extend(cutter.retained_parts(index, &formula)?);
        within_cap(retained.len())?;
    }
    Ok(if progress.should_stop() { Combined::default() } else { seal::sealed(retained, cutter.tolerance) })
}

fn closed_triangles(mesh: &Mesh, solid: usize) -> Result<Vec<Triangle>, MeshError> {
    let Welded { places, place_of } = Welded::new(mesh)?;
    let fans = mesh.faces.iter().flat_map(|face| corners::fan(face));
    let open_edges = open_edges(fans.clone().map(|fan| fan.map(|index| place_of[index])));
    if let Some(&[from, _]) = open_edges.first() {
        return Err(MeshError::NotClosed { solid, near: places[from] });
    }
    let corner = |index: usize| Vertex { position: places[place_of[index]], ..mesh.vertices[index] };
    Ok(fans.map(|fan| Triangle { corners: fan.map(corner), solid }).collect())
}

/// What becomes of a piece of a triangle.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Dropped,
    Retained,
    TurnedOver,
}

struct Cutter<'a> {
    triangles: &'a [Triangle],
    bvh: Bvh,
    solids: usize,
    tolerance: f64,
    comparisons: usize,
}

impl Cutter<'_> {
    /// The triangles whose boxes, grown by the tolerance, meet a region.
    fn near(&mut self, meets: impl Fn(DVec3, DVec3) -> bool) -> Result<Vec<usize>, MeshError> {
        let grown =
            |it: Bounds| meets(it.min.as_dvec3() - self.tolerance, it.max.as_dvec3() + self.tolerance);
        let found = self.bvh.faces_in(grown);
        self.comparisons += found.len();
        let most = COMPARISONS[0] + COMPARISONS[1] * self.triangles.len();
        if self.comparisons > most {
            return Err(MeshError::TooMany { what: "comparisons of triangles", most });
        }
        Ok(found)
    }

    /// What the result has of one triangle.
    fn retained_parts(
        &mut self,
        index: usize,
        formula: impl Fn(&[bool]) -> bool,
    ) -> Result<Vec<Triangle>, MeshError> {
        let triangle = self.triangles[index];
        // One that is thinner than the tolerance leaves a crack that sealing closes.
        let Some(frame) = Frame::new(triangle.positions(), self.tolerance) else { return Ok(Vec::new()) };
        let [a, b, c] = triangle.positions();
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        let (mut cuts, mut coplanar) = (Vec::new(), Vec::new());
        for other in self.near(|min, max| min.cmple(high).all() && max.cmpge(low).all())? {
            match frame.contact(self.triangles[other].positions()) {
                Contact::None => {}
                Contact::Across(line) => cuts.push(line),
                Contact::Coplanar(sides) => {
                    cuts.extend(sides);
                    coplanar.push(other);
                }
            }
        }
        coplanar.sort_unstable();

        let mut pieces = Vec::new();
        for piece in frame.pieces(cuts) {
            pieces.push((self.fate(index, &frame, cut::inner_point(&piece), &coplanar, &formula)?, piece));
        }
        if pieces.iter().all(|(fate, _)| *fate == pieces[0].0) {
            pieces = vec![(pieces[0].0, frame.corners.to_vec())];
        }
        let mut retained = Vec::new();
        for (fate, piece) in pieces.into_iter().filter(|(fate, _)| *fate != Fate::Dropped) {
            for flat in corners::fan(&piece) {
                let part = Triangle { corners: flat.map(|at| triangle.at(frame.weights(at))), ..triangle };
                retained.push(if fate == Fate::Retained { part } else { part.turned_over() });
            }
        }
        Ok(retained)
    }

    /// Counts how often each solid winds round the points just in front of a point of a triangle, by the signed
    /// hits of a ray along its normal. Just behind it, the coplanar triangles there count too.
    fn fate(
        &mut self,
        index: usize,
        frame: &Frame,
        point: DVec2,
        coplanar: &[usize],
        formula: impl Fn(&[bool]) -> bool,
    ) -> Result<Fate, MeshError> {
        let (mut in_front, mut behind) = (vec![0; self.solids], vec![0; self.solids]);
        let origin = frame.in_space(point);
        for other in self.near(|min, max| meets_box(origin, frame.normal, f64::INFINITY, min, max))? {
            let triangle = &self.triangles[other];
            let Some((height, sign)) = frame.over(point, triangle.positions()) else { continue };
            if coplanar.binary_search(&other).is_ok() {
                // Of faces that lie on each other, the first stands for all.
                if other < index {
                    return Ok(Fate::Dropped);
                }
                behind[triangle.solid] += sign;
            } else if height > 0.0 {
                in_front[triangle.solid] += sign;
                behind[triangle.solid] += sign;
            }
        }
        let holds =
            |windings: Vec<i32>| formula(&Vec::from_iter(windings.iter().map(|&winding| winding != 0)));
        Ok(match (holds(behind), holds(in_front)) {
            (true, false) => Fate::Retained,
            (false, true) => Fate::TurnedOver,
            _ => Fate::Dropped,
        })
    }
}

/// Whether origin + t·direction is in a box for some t from 0 to `far`.
fn meets_box(origin: DVec3, direction: DVec3, far: f64, min: DVec3, max: DVec3) -> bool {
    let [a, b] = [min, max].map(|corner| (corner - origin) / direction);
    a.min(b).max_element().max(0.0) <= a.max(b).min_element().min(far)
}
