//! Chooses the steps that keep a NURBS within its tolerance.
//!
//! In n steps, a curve's edges are at most |P′|/n long, and at most |P″|/8n² from it. The derivatives are
//! measured by differences on a coarse grid, in the space that the tolerance is meant in.

use glam::{BVec3, Mat4, Vec2, Vec3, Vec4};

use super::{NurbsProperties, SamplingMatrices, SamplingMethod, pieces::Pieces};
use crate::math::{curve::project, surface::BezierPatch};

/// Past these limits the sampling is coarser than asked.
const MOST_STEPS: f32 = 1024.0;
const MOST_CELLS: f32 = (1 << 20) as f32;
/// The most places in one piece at which derivatives are measured.
const MOST_PROBES: f32 = 16_384.0;
/// Differences miss the peak of a derivative by a little.
const MARGIN: f32 = 1.25;
/// A piece passes the eye if its furthest point is so many times as deep as its nearest.
const DEEP: f32 = 4.0;

pub(super) struct Sampler {
    properties: NurbsProperties,
    to_clip: Mat4,
    /// Takes a point to the space in which the tolerance is measured, before the division by w.
    to_measured: Mat4,
    /// The viewport's width and height.
    viewport: Vec2,
}

/// The greatest length of a weighted sum of samples that lie so far apart. One out of sight is NaN, which
/// `max` passes over.
fn largest(samples: &[Vec<Vec3>], stencil: &[([usize; 2], f32)]) -> f32 {
    let sum_at = |column: usize, row: usize| -> Option<Vec3> {
        stencil.iter().map(|&([u, v], weight)| Some(*samples.get(row + v)?.get(column + u)? * weight)).sum()
    };
    let places = (0..samples.len()).flat_map(|row| (0..samples[0].len()).map(move |column| (column, row)));
    places.filter_map(|(column, row)| sum_at(column, row)).map(Vec3::length).fold(0.0, f32::max)
}

fn whole(steps: f32) -> f32 {
    // Rounding in a knot must not add a step.
    if steps.is_nan() { 1.0 } else { (steps * 0.9999).ceil().clamp(1.0, MOST_STEPS) }
}

impl Sampler {
    pub fn new(properties: NurbsProperties, view: SamplingMatrices) -> Self {
        let to_clip = view.projection * view.modelview;
        let viewport = Vec2::new(view.viewport[2] as f32, view.viewport[3] as f32);
        let to_measured = match properties.sampling_method {
            SamplingMethod::PathLength | SamplingMethod::ParametricError => {
                Mat4::from_scale(viewport.extend(0.0) / 2.0) * to_clip
            }
            _ => Mat4::IDENTITY,
        };
        Self { properties, to_clip, to_measured, viewport }
    }

    /// Whether all control points lie beyond one side of the view, if that is asked for.
    pub fn culls(&self, patch: &BezierPatch<Vec4>) -> bool {
        let beyond = |sign: f32| {
            let points = patch.points().iter().map(|&point| self.to_clip * point);
            points
                .fold(BVec3::TRUE, |all, clip| all & (clip.truncate() * sign).cmpgt(Vec3::splat(clip.w)))
                .any()
        };
        self.properties.culling && (beyond(1.0) || beyond(-1.0))
    }

    /// The steps along u and v for a function of the unit square. A curve has no probes along v.
    fn measure(&self, probes: Vec2, position: impl Fn(Vec2) -> Vec4) -> Vec2 {
        let sample = |column: usize, row: usize| {
            let point = position(Vec2::new(column as f32, row as f32) / probes.max(Vec2::ONE));
            self.to_measured * point / point.w
        };
        let row = |row| Vec::from_iter((0..=probes.x as usize).map(|column| sample(column, row)));
        let samples = Vec::from_iter((0..=probes.y as usize).map(row));
        let depths = samples.iter().flatten().map(|sample| sample.w);
        let passes_eye = depths.clone().fold(f32::MAX, f32::min) < depths.fold(0.0, f32::max) / DEEP;

        // What passes the eye is endless on the screen, so only its part near the viewport counts.
        let place = |&sample: &Vec4| {
            let is_near = project(sample).truncate().abs().cmple(self.viewport).all();
            if sample.w > 0.0 && (is_near || !passes_eye) { project(sample) } else { Vec3::NAN }
        };
        let samples = Vec::from_iter(samples.iter().map(|row| Vec::from_iter(row.iter().map(place))));
        self.steps_for(&samples, probes).max(if passes_eye { probes / 8.0 } else { Vec2::ZERO })
    }

    fn steps_for(&self, samples: &[Vec<Vec3>], probes: Vec2) -> Vec2 {
        let both = |stencil: &dyn Fn([usize; 2]) -> f32| Vec2::new(stencil([1, 0]), stencil([0, 1]));
        if matches!(
            self.properties.sampling_method,
            SamplingMethod::PathLength | SamplingMethod::ObjectPathLength
        ) {
            // A cell's diagonal is an edge too, and may be as long as both its sides.
            let sides = if probes.y > 0.0 { 2.0 } else { 1.0 };
            let speed = both(&|step| largest(samples, &[([0, 0], -1.0), (step, 1.0)])) * probes;
            return MARGIN * sides * speed / self.properties.sampling_tolerance;
        }
        // A triangle is at most (|Puu|/m² + 2|Puv|/mn + |Pvv|/n²)/8 away, and 2/mn ≤ 1/m² + 1/n².
        let bend = both(&|[u, v]| largest(samples, &[([0, 0], 1.0), ([u, v], -2.0), ([2 * u, 2 * v], 1.0)]));
        let twist = largest(samples, &[([0, 0], 1.0), ([1, 0], -1.0), ([0, 1], -1.0), ([1, 1], 1.0)]);
        let second = bend * probes * probes + twist * probes.element_product();
        (MARGIN * second / (4.0 * self.properties.parametric_tolerance)).map(f32::sqrt)
    }

    /// Uneven weights, and perspective, crowd a piece's speed into narrow places.
    fn probes(&self, patch: &BezierPatch<Vec4>) -> Vec2 {
        let weights = patch.points().iter().map(|&point| (self.to_measured * point).w.abs());
        let unevenness = weights.clone().fold(0.0, f32::max) / weights.fold(f32::MAX, f32::min);
        let most = if patch.order()[1] > 1 { MOST_PROBES.sqrt() } else { MOST_PROBES };
        let along = |order: usize| match order {
            1 => 0.0,
            _ => (order as f32 * (4.0 * unevenness - 2.0)).max(2.0).min(most).ceil(),
        };
        Vec2::from(patch.order().map(along))
    }

    /// The steps of each column of pieces, and of each row. Neighbours so have the same nodes on the edge
    /// that they share, and meet without a crack.
    pub fn steps(&self, pieces: &Pieces) -> [Vec<usize>; 2] {
        let mut steps = pieces.breaks.each_ref().map(|breaks| vec![1.0_f32; breaks.len() - 1]);
        for (piece, patch) in pieces.positions().iter().enumerate().filter(|(_, patch)| !self.culls(patch)) {
            let [from, to] = pieces.domain(piece);
            let wanted = match self.properties.sampling_method {
                SamplingMethod::DomainDistance => (to - from) * Vec2::from(self.properties.steps),
                _ => self.measure(self.probes(patch), |at| patch.point(at)),
            };
            for (axis, index) in pieces.place(piece).into_iter().enumerate() {
                if patch.order()[axis] > 1 {
                    steps[axis][index] = steps[axis][index].max(whole(wanted[axis]));
                }
            }
        }
        let cells: f32 = steps.iter().map(|steps| steps.iter().sum::<f32>()).product();
        let share = (MOST_CELLS / cells).sqrt().min(1.0);
        steps.map(|steps| steps.iter().map(|steps| ((steps * share) as usize).max(1)).collect())
    }

    /// The steps along a piece of a trim curve, which gives parameters of the surface.
    pub fn trim_steps(&self, pieces: &Pieces, curve: impl Fn(f32) -> Vec2) -> usize {
        const PROBES: f32 = 24.0;
        let steps = match self.properties.sampling_method {
            SamplingMethod::DomainDistance => {
                let edge = |index: usize| curve((index + 1) as f32 / PROBES) - curve(index as f32 / PROBES);
                (0..PROBES as usize)
                    .map(|index| (edge(index) * Vec2::from(self.properties.steps)).length())
                    .sum()
            }
            _ => self.measure(Vec2::X * PROBES, |at| pieces.position(curve(at.x))).x,
        };
        whole(steps) as usize
    }
}
