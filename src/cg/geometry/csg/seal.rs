//! Makes one closed surface of pieces that fit only within a tolerance.

use glam::{DVec3, Vec3};
use rustc_hash::FxHashMap;

use super::{Combined, Triangle, meets_box};
use crate::cg::{
    Bvh, Mesh,
    geometry::weld::{Places, open_edges},
};

/// A triangle, and the places of its corners.
type Placed = (Triangle, [usize; 3]);

/// The triangles as a mesh, with equal vertices shared.
pub fn indexed(triangles: &[Triangle]) -> Combined {
    let (mut mesh, mut index_of) = (Mesh::default(), FxHashMap::default());
    for triangle in triangles {
        let face = triangle.corners.map(|vertex| {
            let numbers = [vertex.position, vertex.normal, vertex.uv.extend(0.0)];
            *index_of.entry(numbers.map(|three| three.to_array().map(f32::to_bits))).or_insert_with(|| {
                mesh.vertices.push(vertex);
                mesh.vertices.len() - 1
            })
        });
        mesh.faces.push(face.into());
    }
    Combined { mesh, sources: triangles.iter().map(|triangle| triangle.solid).collect() }
}

pub fn sealed(triangles: Vec<Triangle>, tolerance: f64) -> Combined {
    let mut places = Places::new(2.0 * tolerance);
    let place = |triangle: Triangle| (triangle, triangle.corners.map(|corner| places.of(corner.position)));
    let mut placed: Vec<Placed> = triangles.into_iter().map(place).collect();
    let (places, open_in) = (places.all, |placed: &[Placed]| open_edges(placed.iter().map(|it| it.1)));
    let mut open = open_in(&placed);
    for widening in [2.0, 2.0, 4.0, 8.0] {
        if !open.is_empty() {
            placed = split_at_junctions(placed, &open, &places, widening * tolerance);
            open = open_in(&placed);
        }
    }
    patch(&mut placed, open);

    placed.retain(|(_, [a, b, c])| a != b && b != c && c != a);
    remove_opposed(&mut placed);
    let snapped = |(mut triangle, corners): Placed| {
        triangle.corners.iter_mut().zip(corners).for_each(|(corner, place)| corner.position = places[place]);
        triangle
    };
    indexed(&Vec::from_iter(placed.into_iter().map(snapped)))
}

/// Removes pairs of triangles that lie back to back, which slivers leave behind.
fn remove_opposed(placed: &mut Vec<Placed>) {
    let from_least = |mut corners: [usize; 3]| {
        let least = (0..3).min_by_key(|&corner| corners[corner]).unwrap_or(0);
        corners.rotate_left(least);
        corners
    };
    let mut counts = FxHashMap::<_, usize>::default();
    placed.iter().for_each(|&(_, [a, b, c])| *counts.entry(from_least([c, b, a])).or_default() += 1);
    // Each triangle that is reversed in `counts` takes away one that equals its reverse.
    placed.retain(|&(_, corners)| {
        counts.get_mut(&from_least(corners)).filter(|left| **left > 0).map(|left| *left -= 1).is_none()
    });
}

/// Removes T-junctions: where an open edge passes the end of another, its triangle is split there.
fn split_at_junctions(placed: Vec<Placed>, open: &[[usize; 2]], places: &[Vec3], reach: f64) -> Vec<Placed> {
    let mut ends = open.concat();
    ends.sort_unstable();
    ends.dedup();
    let dots = Bvh::of_segments(ends.iter().map(|&end| [places[end]; 2]));

    let junctions_on = |edge: [usize; 2]| {
        let [from, to] = edge.map(|end| places[end].as_dvec3());
        let near = dots.faces_in(|it| {
            meets_box(from, to - from, 1.0, it.min.as_dvec3() - reach, it.max.as_dvec3() + reach)
        });
        let on_edge = |place: usize| {
            let point = places[place].as_dvec3();
            let along = (point - from).dot(to - from) / from.distance_squared(to);
            let is_between = !edge.contains(&place) && along > 0.0 && along < 1.0;
            (is_between && from.lerp(to, along).distance(point) <= reach).then_some((along, place))
        };
        let mut junctions: Vec<_> = near.into_iter().filter_map(|dot| on_edge(ends[dot])).collect();
        junctions.sort_by(|a, b| a.0.total_cmp(&b.0));
        junctions
    };
    let mut junctions: FxHashMap<_, _> = open.iter().map(|&edge| (edge, junctions_on(edge))).collect();

    let mut done = Vec::new();
    for (triangle, corners) in placed {
        // The outline, as barycentric weights and places.
        let mut outline = Vec::new();
        let mut starts = [0; 3];
        for (side, next) in [(0, 1), (1, 2), (2, 0)] {
            starts[side] = outline.len();
            let on_side = junctions.remove(&[corners[side], corners[next]]).unwrap_or_default();
            let points = [(0.0, corners[side])].into_iter().chain(on_side);
            outline.extend(
                points.map(|(along, place)| (DVec3::AXES[side].lerp(DVec3::AXES[next], along), place)),
            );
        }
        if outline.len() == 3 {
            done.push((triangle, corners));
            continue;
        }
        for part in parts(starts, outline.len()) {
            let part = part.map(|point| outline[point]);
            let corners = part.map(|(weights, _)| triangle.at(weights));
            done.push((Triangle { corners, ..triangle }, part.map(|(_, place)| place)));
        }
    }
    done
}

/// Covers a triangle that has further points on its sides, by joining such a point to the opposite corner
/// until there is none. The points are numbered round the outline.
fn parts(corners: [usize; 3], points: usize) -> Vec<[usize; 3]> {
    // Each corner says whether the side that starts there lies on the outline.
    let (mut parts, mut open) = (Vec::new(), vec![corners.map(|corner| (corner, true))]);
    while let Some(mut part) = open.pop() {
        let steps = |side: usize| {
            if part[side].1 { (part[(side + 1) % 3].0 + points - part[side].0) % points } else { 1 }
        };
        let (count, side) = (0..3).map(|side| (steps(side), side)).fold((1, 0), Ord::max);
        if count == 1 {
            parts.push(part.map(|(point, _)| point));
            continue;
        }
        part.rotate_left(side);
        let ([a, b, c], middle) = (part, (part[0].0 + count / 2) % points);
        open.extend([[a, (middle, false), c], [(middle, true), b, (c.0, false)]]);
    }
    parts
}

/// Closes what is still open with fans. These are hairline cracks, where surfaces cross at a very small angle.
fn patch(placed: &mut Vec<Placed>, open: Vec<[usize; 2]>) {
    let mut leaving = FxHashMap::<usize, Vec<usize>>::default();
    open.iter().for_each(|&[from, to]| leaving.entry(from).or_default().push(to));
    let mut neighbor_at = FxHashMap::default();
    for (triangle, corners) in placed.iter() {
        let on_crack = corners.iter().zip(triangle.corners).filter(|(place, _)| leaving.contains_key(place));
        neighbor_at.extend(on_crack.map(|(&place, vertex)| (place, (vertex, triangle.solid))));
    }
    for [start, _] in open {
        // As many edges leave each place as arrive there, so a walk ends where it began.
        let mut here = start;
        while let Some(next) = leaving.get_mut(&here).and_then(Vec::pop) {
            let (corners, solid) = ([start, next, here], neighbor_at[&start].1);
            placed.push((Triangle { corners: corners.map(|place| neighbor_at[&place].0), solid }, corners));
            here = next;
            if here == start {
                break;
            }
        }
    }
}
