//! How coarsely a frame's curves and round surfaces are tessellated, and so how far another tessellation may lie from them.

use std::ops::Range;

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3};
use rustc_hash::FxHashMap;

/// The angles between two facets that stand for a curve, in radians. A sharper one is a corner that is meant.
const CURVED: Range<f32> = 0.005..0.87;
/// A circle of 12 sides bends by this much. What is coarser gets no more slack for it.
const COARSEST: f32 = 0.53;

/// A vertex. Vertices of one place have one number.
#[derive(Clone, Copy)]
pub struct Corner {
    pub place: u32,
    pub eye: Vec3,
    pub window: Vec2,
}

/// The edge at a corner: its direction in eye space, and its length in pixels.
type Spoke = (Vec3, f32);

#[derive(Default)]
pub struct Facets {
    /// The edges that have had one triangle so far, each with its normal and its height in pixels.
    open_edges: FxHashMap<[u32; 2], ([Corner; 2], Vec3, f32)>,
    spokes: FxHashMap<u32, ArrayVec<Spoke, 6>>,
    /// For each place on a curve, how many pixels the true curve may be away.
    pub slack: FxHashMap<u32, f32>,
}

/// The distance between an arc and a chord of this length, if the next chord turns by `angle`.
fn sagitta(length: f32, angle: f32) -> Option<f32> {
    CURVED.contains(&angle).then(|| length * angle.min(COARSEST) / 8.0)
}

impl Facets {
    pub fn add_line(&mut self, [a, b]: [Corner; 2]) {
        for (from, to) in [(a, b), (b, a)].into_iter().filter(|_| a.place != b.place) {
            let (spokes, direction) =
                (self.spokes.entry(from.place).or_default(), (to.eye - from.eye).normalize_or_zero());
            if spokes.iter().all(|it| it.0.distance(direction) > CURVED.start) {
                spokes.try_push((direction, a.window.distance(b.window))).ok();
            }
        }
    }

    pub fn add_triangle(&mut self, [a, b, c]: [Corner; 3]) {
        let (cross, edges) = ((b.eye - a.eye).cross(c.eye - a.eye), [[a, b], [b, c], [c, a]]);
        let Some(normal) = cross.try_normalize().filter(|_| edges.iter().all(|[a, b]| a.place != b.place))
        else {
            return;
        };
        let scale = edges
            .map(|[a, b]| a.window.distance(b.window) / a.eye.distance(b.eye))
            .into_iter()
            .fold(0.0, f32::max);
        for edge @ [from, to] in edges {
            let (key, height) = (
                [from.place.min(to.place), from.place.max(to.place)],
                cross.length() / from.eye.distance(to.eye) * scale,
            );
            let Some((_, other, other_height)) = self.open_edges.remove(&key) else {
                self.open_edges.insert(key, (edge, normal, height));
                continue;
            };
            let angle = normal.cross(other).length().min(1.0).asin();
            // A sphere's facets cut off as much again in the other direction.
            sagitta(2.0 * height.min(other_height), angle)
                .into_iter()
                .for_each(|slack| self.widen(from.place, slack));
        }
    }

    fn widen(&mut self, place: u32, slack: f32) {
        self.slack.entry(place).and_modify(|it| *it = it.max(slack)).or_insert(slack);
    }

    /// Comes after the last primitive. It measures the lines, and the rims of surfaces.
    pub fn finish(&mut self) {
        std::mem::take(&mut self.open_edges).into_values().for_each(|(edge, ..)| self.add_line(edge));
        let mut bends = Vec::new();
        for (&place, spokes) in &self.spokes {
            let pairs =
                spokes.iter().enumerate().flat_map(|(at, a)| spokes[..at].iter().map(move |b| (a, b)));
            let turn = |a: Vec3, b: Vec3| 2.0 * ((a + b).length() / 2.0).min(1.0).asin();
            bends.extend(pairs.filter_map(|(a, b)| Some((place, sagitta(a.1.min(b.1), turn(a.0, b.0))?))));
        }
        bends.into_iter().for_each(|(place, slack)| self.widen(place, slack));
    }

    /// Whether a line or a rim ends, forks or turns sharply there.
    pub fn is_corner(&self, place: u32) -> bool {
        self.spokes
            .get(&place)
            .is_some_and(|it| !matches!(it[..], [a, b] if a.0.dot(b.0) < -CURVED.end.cos()))
    }

    /// Whether three or more lines meet there.
    pub fn is_junction(&self, place: u32) -> bool {
        self.spokes.get(&place).is_some_and(|it| it.len() > 2)
    }
}
