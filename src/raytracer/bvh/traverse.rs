//! Takes a ray through the hierarchy.

use std::ops::Range;

use glam::Vec3;
use wide::f32x4;

use super::{Bounds, Bvh, DEEPEST, Leaf, Link, Node, Ray, RayHit, Source, WIDTH};
use crate::raytracer::ray::Probe;

/// What a ray's slab tests along one axis have in common.
struct Slab {
    /// Whether the ray enters boxes by their upper side.
    descends: bool,
    /// The origin, moved so that boxes are entered a little early and left a little late.
    early: f32x4,
    late: f32x4,
    reciprocal: f32x4,
}

impl Slab {
    #[inline]
    fn all(Ray { origin, direction }: Ray, world: Bounds) -> [Self; 3] {
        // Covers the rounding here and in `Probe::triangle`, which both grow with the distance from the origin.
        let farthest = (world.min - origin).abs().max((world.max - origin).abs()).max_element();
        let slack = (f32::EPSILON * (8.0 * farthest + origin.abs())).copysign(direction);
        // A ray along a side would give 0·∞.
        let reciprocal = direction.recip().clamp(Vec3::MIN, Vec3::MAX);
        let slab = |origin: f32, slack: f32, reciprocal: f32| Self {
            descends: reciprocal < 0.0,
            early: f32x4::splat(origin + slack),
            late: f32x4::splat(origin - slack),
            reciprocal: f32x4::splat(reciprocal),
        };
        [
            slab(origin.x, slack.x, reciprocal.x),
            slab(origin.y, slack.y, reciprocal.y),
            slab(origin.z, slack.z, reciprocal.z),
        ]
    }

    #[inline(always)]
    fn span(&self, sides: &[f32x4; 2]) -> (f32x4, f32x4) {
        let (entry, exit) = (sides[usize::from(self.descends)], sides[usize::from(!self.descends)]);
        ((entry - self.early) * self.reciprocal, (exit - self.late) * self.reciprocal)
    }
}

/// A set of lanes, as bits.
struct Lanes(u32);

impl Iterator for Lanes {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % WIDTH)?;
        self.0 &= self.0 - 1;
        Some(lane)
    }
}

impl Node {
    /// The children whose boxes the ray meets within reach, and the t at which it enters each.
    #[inline(always)]
    fn met(&self, slabs: &[Slab; 3], reach: &Range<f32>) -> (Lanes, [f32; WIDTH]) {
        let (x, y, z) =
            (slabs[0].span(&self.sides[0]), slabs[1].span(&self.sides[1]), slabs[2].span(&self.sides[2]));
        let entry = x.0.fast_max(y.0).fast_max(z.0.fast_max(f32x4::splat(reach.start)));
        let exit = x.1.fast_min(y.1).fast_min(z.1.fast_min(f32x4::splat(reach.end)));
        (Lanes(entry.simd_le(exit).to_bitmask()), entry.to_array())
    }
}

impl Leaf {
    /// The triangles that `Probe::triangle` may find hit. These are its steps with rounded products, which can
    /// turn an area into zero but cannot change its sign.
    #[inline(always)]
    fn candidates(&self, probe: &Probe, origin: &[f32x4; 3]) -> Lanes {
        let [x, y, z] = [0, 1, 2].map(|k| &self.coordinates[probe.axes[k]]);
        let in_frame = |corner: usize| {
            let z = z[corner] - origin[2];
            (x[corner] - origin[0] - probe.shear.x * z, y[corner] - origin[1] - probe.shear.y * z)
        };
        let (a, b, c) = (in_frame(0), in_frame(1), in_frame(2));
        let (u, v, w) = (b.0 * c.1 - b.1 * c.0, c.0 * a.1 - c.1 * a.0, a.0 * b.1 - a.1 * b.0);
        let (least, most) = (u.fast_min(v).fast_min(w), u.fast_max(v).fast_max(w));
        let outside = least.simd_lt(f32x4::ZERO) & most.simd_gt(f32x4::ZERO);
        Lanes(!outside.to_bitmask() & ((1 << self.count) - 1))
    }
}

/// A link in the low bits, and the t at which the ray enters its box in the high ones. Positive t sort rightly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Visit(u64);

impl Visit {
    #[inline(always)]
    fn new(link: Link, entry: f32) -> Self {
        Self(u64::from(entry.to_bits()) << 32 | u64::from(link.0))
    }

    #[inline(always)]
    fn link(self) -> Link {
        Link(self.0 as u32)
    }

    #[inline(always)]
    fn entry(self) -> f32 {
        f32::from_bits((self.0 >> 32) as u32)
    }
}

impl Bvh {
    /// Hands each hit within reach to `found`, roughly the nearest first. That answers with the t from which
    /// on no more are wanted.
    #[inline]
    pub(super) fn search(&self, ray: Ray, mut reach: Range<f32>, mut found: impl FnMut(RayHit) -> f32) {
        let Some(mut link) = self.root.filter(|_| ray.origin.is_finite() && ray.direction.is_finite()) else {
            return;
        };
        let (slabs, probe) = (Slab::all(ray, self.bounds), Probe::new(ray));
        let origin = probe.axes.map(|axis| f32x4::splat(ray.origin.to_array()[axis]));
        let (mut stack, mut height) = ([Visit(0); (WIDTH - 1) * DEEPEST], 0);
        loop {
            if let Some(leaf) = link.leaf().map(|leaf| &self.leaves[leaf]) {
                for lane in leaf.candidates(&probe, &origin) {
                    if let Some((t, weights)) = probe.triangle(leaf.triangle(lane))
                        && reach.contains(&t)
                    {
                        let Source { face, corners: [a, b, c] } = leaf.sources[lane];
                        let corners = [a as usize, b as usize, c as usize];
                        reach.end = found(RayHit { t, face: face as usize, corners, weights });
                    }
                }
            } else {
                let node = &self.nodes[link.0 as usize];
                let (mut lanes, entries) = node.met(&slabs, &reach);
                if let Some(first) = lanes.next() {
                    // The nearest goes first, since a hit in it may spare the others. They wait in order.
                    let (mut next, below) = (Visit::new(node.links[first], entries[first]), height);
                    for lane in lanes {
                        let other = Visit::new(node.links[lane], entries[lane]);
                        let mut waiting = other.max(next);
                        next = other.min(next);
                        for earlier in &mut stack[below..height] {
                            (*earlier, waiting) = (waiting.max(*earlier), waiting.min(*earlier));
                        }
                        stack[height] = waiting;
                        height += 1;
                    }
                    link = next.link();
                    continue;
                }
            }
            link = loop {
                let Some(top) = height.checked_sub(1) else { return };
                height = top;
                if stack[top].entry() <= reach.end {
                    break stack[top].link();
                }
            };
        }
    }
}
