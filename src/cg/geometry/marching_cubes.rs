//! Marching cubes without its table: marching squares on a cell's six walls, joined into loops.

use glam::{USizeVec3, Vec2, Vec3};
use rustc_hash::FxHashMap;

use super::{MOST_CELLS, MeshError, subdivision::mean, within_cap};
use crate::cg::{Bounds, Mesh, Progress, Vertex};

/// A cell's walls, anticlockwise from outside. Bits 0, 1 and 2 of a corner are its x, y and z.
const WALLS: [[usize; 4]; 6] =
    [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
/// A vertex keeps this share of an edge from its ends, so that no two coincide where a sample is zero.
const MARGIN: f32 = 0.002;

/// An edge of a cell, as two corners: the one inside the shape and the one outside.
type Crossing = [usize; 2];

/// The contour on a cell's walls, as lines that have the inside on their right.
fn contour(values: [f32; 8]) -> Vec<[Crossing; 2]> {
    let mut lines = Vec::new();
    for wall in WALLS {
        let is_inside = |corner: usize| values[corner] < 0.0;
        let sides = || (0..4).map(|side| [wall[side], wall[(side + 1) % 4]]);
        // With two corners inside on a diagonal, the saddle of the bilinear field says whether they are joined.
        // Both cells at the wall get the same answer, so the surface has no crack.
        let product = |inside: bool| -> f64 {
            let corners = wall.into_iter().filter(|&corner| is_inside(corner) == inside);
            corners.map(|corner| f64::from(values[corner])).product()
        };
        for (side, [outside, inside]) in
            sides().enumerate().filter(|(_, [a, b])| !is_inside(*a) && is_inside(*b))
        {
            let mut exits =
                sides().cycle().skip(side).take(4).filter(|&[a, b]| is_inside(a) && !is_inside(b));
            let exit = if product(true) > product(false) { exits.last() } else { exits.next() };
            lines.extend(exit.map(|exit| [[inside, outside], exit]));
        }
    }
    lines
}

fn loops(mut lines: Vec<[Crossing; 2]>) -> Vec<Vec<Crossing>> {
    let mut loops = Vec::new();
    while let Some([start, mut end]) = lines.pop() {
        let mut crossings = vec![start];
        while let Some(next) = lines.iter().position(|line| line[0] == end) {
            crossings.push(end);
            end = lines.swap_remove(next)[1];
        }
        loops.push(crossings);
    }
    loops
}

/// The surface where `field` is 0, sampled on a grid over `bounds` with `cells` cells along its longest side.
/// The inside is negative. The mesh is closed and manifold: where the inside meets the box, it is capped.
/// Normals follow the field's gradient.
pub fn marching_cubes(
    field: impl Fn(Vec3) -> f32,
    bounds: Bounds,
    cells: usize,
    progress: &Progress,
) -> Result<Mesh, MeshError> {
    let size = bounds.size();
    if !(size.is_finite() && size.min_element() > 0.0) {
        return Err(MeshError::NotPositive { what: "sides of the box" });
    } else if cells == 0 {
        return Err(MeshError::NotPositive { what: "number of cells" });
    } else if cells > MOST_CELLS {
        return Err(MeshError::TooMany { what: "cells a side", most: MOST_CELLS });
    }
    let cells = (size / size.max_element() * cells as f32).round().max(Vec3::splat(2.0)).as_usizevec3();
    let step = size / cells.as_vec3();
    let place = |node: USizeVec3| bounds.min + node.as_vec3() * step;
    let is_on_box = |node: USizeVec3| node.min_element() == 0 || node.cmpeq(cells).any();
    let layer = |z: usize| -> Result<Vec<f32>, MeshError> {
        let nodes = (0..=cells.y).flat_map(|y| (0..=cells.x).map(move |x| USizeVec3::new(x, y, z)));
        let sample = |node| match field(place(node)) {
            value if value.is_nan() => Err(MeshError::BadField { at: place(node) }),
            value => Ok(value.clamp(if is_on_box(node) { 0.0 } else { -1e30 }, 1e30)),
        };
        nodes.map(sample).collect()
    };
    let vertex_between = |[inside, outside]: [USizeVec3; 2], [below, above]: [f32; 2]| {
        let position =
            place(inside).lerp(place(outside), (below / (below - above)).clamp(MARGIN, 1.0 - MARGIN));
        let outwards = outside.as_vec3() - inside.as_vec3();
        let slope = |axis: Vec3| field(position + 0.1 * step * axis) - field(position - 0.1 * step * axis);
        let is_cap = is_on_box(outside) && above == 0.0;
        let normal =
            if is_cap { outwards } else { (Vec3::from(Vec3::AXES.map(slope)) / step).normalize_or(outwards) };
        Vertex { position, normal, uv: Vec2::ZERO }
    };

    let (mut mesh, mut vertex_on) = (Mesh::default(), FxHashMap::default());
    let mut layers = [Vec::new(), layer(0)?];
    for z in (0..cells.z).take_while(|_| !progress.should_stop()) {
        progress.report(z as f32 / cells.z as f32);
        layers = [std::mem::take(&mut layers[1]), layer(z + 1)?];
        for (x, y) in (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| (x, y))) {
            let node = |corner: usize| USizeVec3::new(x + corner % 2, y + corner / 2 % 2, z + corner / 4);
            let values: [f32; 8] = std::array::from_fn(|corner| {
                layers[corner / 4][node(corner).y * (cells.x + 1) + node(corner).x]
            });
            if values.iter().all(|&value| (value < 0.0) == (values[0] < 0.0)) {
                continue;
            }
            for crossings in loops(contour(values)) {
                let index = |crossing: Crossing| {
                    *vertex_on.entry(crossing.map(node)).or_insert_with(|| {
                        mesh.vertices.push(vertex_between(crossing.map(node), crossing.map(|at| values[at])));
                        mesh.vertices.len() - 1
                    })
                };
                let corners = crossings.into_iter().map(index).collect();
                fill(&mut mesh, corners);
            }
        }
        within_cap(mesh.faces.len())?;
    }
    Ok(mesh)
}

/// Covers a loop with a fan. A long one may touch a wall twice, and a diagonal there could be the next cell's
/// too, so its fan starts from a new vertex.
fn fill(mesh: &mut Mesh, mut corners: Vec<usize>) {
    let hub = if corners.len() < 6 {
        corners.remove(0)
    } else {
        let normal = mean(corners.iter().map(|&index| mesh.vertices[index].normal)).normalize_or(Vec3::Z);
        mesh.vertices.push(Vertex { position: mesh.face_center(&corners), normal, uv: Vec2::ZERO });
        corners.push(corners[0]);
        mesh.vertices.len() - 1
    };
    mesh.faces.extend(corners.windows(2).map(|ends| vec![hub, ends[0], ends[1]]));
}
