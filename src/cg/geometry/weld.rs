//! Checks a mesh from outside, and finds the vertices that are one point of its surface.

use glam::{DVec3, I64Vec3, Vec3, Vec3A};
use rustc_hash::FxHashMap;

use super::{LARGEST_COORDINATE, MeshError, within_cap};
use crate::cg::{Mesh, corners};

/// The distinct places of a mesh's corners.
pub struct Welded {
    pub places: Vec<Vec3>,
    /// The place of each vertex that a face uses.
    pub place_of: Vec<usize>,
}

pub fn check(mesh: &Mesh) -> Result<(), MeshError> {
    within_cap(mesh.faces.iter().map(|face| face.len().saturating_sub(2)).sum())?;
    for (face, indices) in mesh.faces.iter().enumerate() {
        for &vertex in indices {
            let position =
                mesh.vertices.get(vertex).ok_or(MeshError::NoSuchVertex { face, vertex })?.position;
            if !position.abs().cmple(Vec3::splat(LARGEST_COORDINATE)).all() {
                return Err(MeshError::BadPosition { vertex, position });
            }
        }
    }
    Ok(())
}

/// The edges that no edge in the other direction makes up for. A closed surface has none.
pub fn open_edges(faces: impl Iterator<Item = impl AsRef<[usize]>>) -> Vec<[usize; 2]> {
    let mut sides = Vec::new();
    for face in faces {
        let proper = corners::edges(face.as_ref()).filter(|[from, to]| from != to);
        sides.extend(proper.map(|[from, to]| ([from.min(to), from.max(to)], from < to)));
    }
    sides.sort_unstable();
    let mut open = Vec::new();
    for sides in sides.chunk_by(|a, b| a.0 == b.0) {
        let ([low, high], rising) = (sides[0].0, sides.iter().filter(|side| side.1).count());
        let falling = sides.len() - rising;
        let edge = if rising > falling { [low, high] } else { [high, low] };
        open.extend(std::iter::repeat_n(edge, rising.abs_diff(falling)));
    }
    open
}

/// How far rounding may have parted the two sides of a seam: a millionth of the mesh's size, but much less
/// than a typical edge, in case a floor or a stray face makes that size.
fn tolerance(mesh: &Mesh) -> f64 {
    let position = |&index: &usize| mesh.vertices[index].position.as_dvec3();
    let corners = mesh.faces.iter().flatten().map(|&index| Vec3A::from(mesh.vertices[index].position));
    let [min, max] =
        corners.fold([Vec3A::INFINITY, Vec3A::NEG_INFINITY], |[min, max], it| [min.min(it), max.max(it)]);
    let size = min.as_dvec3().distance(max.as_dvec3());
    // So many faces tell what is typical as well as all do.
    let edges = mesh.faces.iter().step_by((mesh.faces.len() / 4096) | 1).flat_map(|face| face.windows(2));
    let mut lengths: Vec<_> = edges.map(|ends| position(&ends[0]).distance(position(&ends[1]))).collect();
    lengths.retain(|&length| length > 0.0);
    if lengths.is_empty() {
        return if size > 0.0 && size.is_finite() { 1e-6 * size } else { 1.0 };
    }
    let middle = lengths.len() / 2;
    (1e-6 * size).min(1e-3 * *lengths.select_nth_unstable_by(middle, f64::total_cmp).1).max(1e-15 * size)
}

impl Welded {
    pub fn new(mesh: &Mesh) -> Result<Self, MeshError> {
        check(mesh)?;
        let (mut places, mut place_of) = (Places::new(tolerance(mesh)), vec![None; mesh.vertices.len()]);
        places.in_cell.reserve(mesh.vertices.len());
        for &index in mesh.faces.iter().flatten() {
            place_of[index].get_or_insert_with(|| places.of(mesh.vertices[index].position));
        }
        Ok(Self {
            places: places.all,
            place_of: place_of.into_iter().map(Option::unwrap_or_default).collect(),
        })
    }
}

/// Points that lie further apart than a tolerance.
pub struct Places {
    pub all: Vec<Vec3>,
    tolerance: f64,
    /// The latest place in each cell, and for each place the one before it there.
    in_cell: FxHashMap<I64Vec3, usize>,
    before: Vec<Option<usize>>,
}

impl Places {
    pub fn new(tolerance: f64) -> Self {
        Self { all: Vec::new(), tolerance, in_cell: FxHashMap::default(), before: Vec::new() }
    }

    /// The index of a place near the point. If there is none, the point becomes one.
    pub fn of(&mut self, position: Vec3) -> usize {
        let (point, tolerance) = (position.as_dvec3(), self.tolerance);
        // Cells are so wide that a search seldom needs a second one, and their walls avoid round numbers.
        // Truncating is quicker than flooring, and only doubles the cells round 0.
        let cell_of = |point: DVec3| (point / (16.0 * tolerance) + 0.37).as_i64vec3();
        let (low, high) = (cell_of(point - tolerance), cell_of(point + tolerance));
        let columns = (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| (x, y)));
        let cells = columns.flat_map(|(x, y)| (low.z..=high.z).map(move |z| I64Vec3::new(x, y, z)));
        let is_near = |&place: &usize| self.all[place].as_dvec3().distance(point) <= tolerance;
        let first_near = |cell| {
            std::iter::successors(self.in_cell.get(&cell).copied(), |&place| self.before[place])
                .filter(is_near)
                .last()
        };
        let found = if low == high { first_near(low) } else { { cells }.find_map(first_near) };
        found.unwrap_or_else(|| {
            self.before.push(self.in_cell.insert(cell_of(point), self.all.len()));
            self.all.push(position);
            self.all.len() - 1
        })
    }
}
