//! Lays a piece of a surface flat with the least change of angles: the least-squares conformal map of Lévy,
//! Petitjean, Ray and Maillot (2002).

use glam::{DVec2, Vec2, Vec3};
use rustc_hash::FxHashMap;

use super::{Chart, Surface, pack::align};
use crate::cg::Bounds;

const MOST_ITERATIONS: usize = 400;
/// A piece is halved if the scales of two triangles' areas differ by more than this factor.
const MOST_UNEVEN: f32 = 16.0;
/// A piece is also halved if it fills less of its box than this, as a ring does.
const LEAST_FILLED: f32 = 0.3;

/// A triangle in its own plane, anticlockwise, with its first corner at the origin and its second on the x axis.
pub(super) fn in_own_plane(corners: [Vec3; 3]) -> [DVec2; 3] {
    let [b, c] = [1, 2].map(|corner| corners[corner].as_dvec3() - corners[0].as_dvec3());
    [DVec2::ZERO, DVec2::X * b.length(), DVec2::new(b.dot(c), b.cross(c).length()) / b.length()]
}

/// A triangle keeps its angles if Σ Wⱼ Uⱼ = 0 in complex numbers, where Uⱼ is the place of corner j in the chart,
/// and Wⱼ is the edge opposite it, divided by the root of the area.
struct Equation {
    corners: [usize; 3],
    weights: [DVec2; 3],
}

/// Half the gradient of Σ |Σ Wⱼ Uⱼ|², with the pinned places held still.
fn gradient(equations: &[Equation], places: &[DVec2], pins: [usize; 2]) -> Vec<DVec2> {
    let mut slopes = vec![DVec2::ZERO; places.len()];
    for &Equation { corners: [a, b, c], weights: [p, q, r] } in equations {
        // `rotate` multiplies complex numbers.
        let error = p.rotate(places[a]) + q.rotate(places[b]) + r.rotate(places[c]);
        for (corner, weight) in [(a, p), (b, q), (c, r)] {
            slopes[corner] += DVec2::new(weight.x, -weight.y).rotate(error);
        }
    }
    pins.into_iter().for_each(|pin| slopes[pin] = DVec2::ZERO);
    slopes
}

/// Moves the places to the minimum, by conjugate gradients.
fn relax(equations: &[Equation], places: &mut [DVec2]) {
    // Two places far apart are pinned, or the chart would shrink to a point.
    let furthest = |from: usize| {
        let away = |index: &usize| places[*index].distance(places[from]).to_bits();
        (0..places.len()).max_by_key(away).expect("a piece has corners")
    };
    let pins = [furthest(0), furthest(furthest(0))];
    let dot = |a: &[DVec2], b: &[DVec2]| a.iter().zip(b).map(|(a, b)| a.dot(*b)).sum::<f64>();
    let mut slopes = gradient(equations, places, pins);
    let (mut way, mut steepness) = (slopes.clone(), dot(&slopes, &slopes));
    let enough = (1e-5 * steepness).max(1e-14 * places[pins[0]].distance_squared(places[pins[1]]));
    for _ in 0..MOST_ITERATIONS {
        if steepness <= enough {
            break;
        }
        let change = gradient(equations, &way, pins);
        let step = steepness / dot(&way, &change);
        places.iter_mut().zip(&way).for_each(|(place, way)| *place -= step * way);
        slopes.iter_mut().zip(&change).for_each(|(slope, change)| *slope -= step * change);
        let before = std::mem::replace(&mut steepness, dot(&slopes, &slopes));
        way.iter_mut().zip(&slopes).for_each(|(way, slope)| *way = slope + *way * (steepness / before));
    }
}

/// The corners of each triangle in the plane, at about their true size.
fn conformal_map(surface: &Surface, triangles: &[usize]) -> Vec<[Vec2; 3]> {
    // The first guess is the view along the piece's normal.
    let (right, up) = surface.mean_normal(triangles).as_dvec3().normalize().any_orthonormal_pair();
    let origin = surface.corners(triangles[0])[0].as_dvec3();
    let (mut places, mut index_of) = (Vec::new(), FxHashMap::default());
    let equation = |&triangle: &usize| {
        let corners = surface.triangles[triangle].map(|place| {
            *index_of.entry(place).or_insert_with(|| {
                let offset = surface.places[place].as_dvec3() - origin;
                places.push(DVec2::new(offset.dot(right), offset.dot(up)));
                places.len() - 1
            })
        });
        let [a, b, c] = in_own_plane(surface.corners(triangle));
        Equation { corners, weights: [c - b, a - c, b - a].map(|edge| edge / b.perp_dot(c).sqrt()) }
    };
    let equations = Vec::from_iter(triangles.iter().map(equation));
    relax(&equations, &mut places);
    equations.iter().map(|equation| equation.corners.map(|corner| places[corner].as_vec2())).collect()
}

fn area([a, b, c]: [Vec2; 3]) -> f32 {
    (b - a).perp_dot(c - a) / 2.0
}

/// Whether any two anticlockwise triangles have inner points in common. Two that do not are parted by an edge.
fn overlaps(triangles: &[[Vec2; 3]]) -> bool {
    let parts = |[a, b, c]: [Vec2; 3], other: [Vec2; 3]| {
        [(a, b), (b, c), (c, a)].iter().any(|&(from, to)| other.iter().all(|&it| area([from, to, it]) <= 0.0))
    };
    let mut boxes =
        Vec::from_iter(triangles.iter().map(|&[a, b, c]| (a.min(b).min(c), a.max(b).max(c), [a, b, c])));
    boxes.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
    boxes.iter().enumerate().any(|(index, &(low, high, this))| {
        let mut beside = boxes[index + 1..].iter().take_while(|other| other.0.x < high.x);
        beside.any(|&(from, to, other)| {
            from.y < high.y && to.y > low.y && !parts(this, other) && !parts(other, this)
        })
    })
}

/// The piece as one chart at its true area, unless it folds, overlaps, or would waste texels.
fn chart(surface: &Surface, triangles: &[usize]) -> Option<Chart> {
    if let [only] = *triangles {
        let mut corners = vec![in_own_plane(surface.corners(only)).map(|corner| corner.as_vec2())];
        return Some(Chart { triangles: vec![only], size: align(&mut corners), corners });
    }
    let mut corners = conformal_map(surface, triangles);
    let true_area: f32 = triangles.iter().map(|&it| surface.areas[it]).sum();
    let scale = (true_area / corners.iter().copied().map(area).sum::<f32>()).sqrt();
    corners.iter_mut().flatten().for_each(|corner| *corner *= scale);
    let size = align(&mut corners);
    let scales =
        || corners.iter().zip(triangles).map(|(&flat, &triangle)| area(flat) / surface.areas[triangle]);
    let largest = scales().fold(0.0, f32::max);
    let is_even = scales().all(|scale| scale * MOST_UNEVEN > largest);
    let is_compact = true_area > LEAST_FILLED * size.element_product();
    (is_even && is_compact && !overlaps(&corners)).then(|| Chart {
        triangles: triangles.into(),
        corners,
        size,
    })
}

/// The charts of a piece, which is halved until each part makes one. A single triangle always does.
pub(super) fn flatten(surface: &Surface, mut triangles: Vec<usize>) -> Vec<Chart> {
    if let Some(chart) = chart(surface, &triangles) {
        return vec![chart];
    }
    let longest = Bounds::of(triangles.iter().map(|&it| surface.center(it))).size().max_position();
    triangles.sort_by(|&a, &b| surface.center(a)[longest].total_cmp(&surface.center(b)[longest]));
    let halves = [triangles.split_off(triangles.len() / 2), triangles];
    halves.into_iter().flat_map(|half| flatten(surface, half)).collect()
}
