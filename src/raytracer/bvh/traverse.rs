//! Takes a ray through the hierarchy.

use std::ops::Range;

use arrayvec::ArrayVec;
use fearless_simd::{dispatch, f32x8, prelude::*};
use glam::Vec3A;

use super::{Bounds, Bvh, DEEPEST, Lanes, Leaf, LeafHit, Link, Node, Ray, WIDTH};
use crate::raytracer::ray::Probe;

/// What a ray's slab tests along one axis have in common.
struct Slab<S: Simd> {
    /// 1 if the ray enters boxes by their upper side.
    entry_side: usize,
    /// The origin, moved so that boxes are entered a little early and left a little late.
    early: f32x8<S>,
    late: f32x8<S>,
    reciprocal: f32x8<S>,
}

impl<S: Simd> Slab<S> {
    #[inline(always)]
    fn all(simd: S, ray: Ray, world: Bounds) -> [Self; 3] {
        let (origin, direction) = (Vec3A::from(ray.origin), Vec3A::from(ray.direction));
        // Covers the rounding here and in `Probe::triangle`, which both grow with the distance from the origin.
        let farthest = (Vec3A::from(world.min) - origin)
            .abs()
            .max((Vec3A::from(world.max) - origin).abs())
            .max_element();
        let slack = (f32::EPSILON * (8.0 * farthest + origin.abs())).copysign(direction);
        // A ray along a side would give 0·∞.
        let reciprocal = direction.recip().clamp(Vec3A::MIN, Vec3A::MAX);
        let [early, late, reciprocal] =
            [(origin + slack).to_array(), (origin - slack).to_array(), reciprocal.to_array()];
        [
            Self::new(simd, early[0], late[0], reciprocal[0]),
            Self::new(simd, early[1], late[1], reciprocal[1]),
            Self::new(simd, early[2], late[2], reciprocal[2]),
        ]
    }

    #[inline(always)]
    fn new(simd: S, early: f32, late: f32, reciprocal: f32) -> Self {
        Self {
            entry_side: usize::from(reciprocal < 0.0),
            early: f32x8::splat(simd, early),
            late: f32x8::splat(simd, late),
            reciprocal: f32x8::splat(simd, reciprocal),
        }
    }

    #[inline(always)]
    fn span(&self, simd: S, sides: &[Lanes; 2]) -> (f32x8<S>, f32x8<S>) {
        let entry = f32x8::load_array_ref(simd, &sides[self.entry_side & 1]);
        let exit = f32x8::load_array_ref(simd, &sides[!self.entry_side & 1]);
        ((entry - self.early) * self.reciprocal, (exit - self.late) * self.reciprocal)
    }
}

/// A set of lanes, as bits.
struct LaneSet(u64);

impl Iterator for LaneSet {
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
    fn met<S: Simd>(&self, simd: S, slabs: &[Slab<S>; 3], reach: &Range<f32>) -> (LaneSet, Lanes) {
        let [x, y, z] = &self.sides;
        let (x, y, z) = (slabs[0].span(simd, x), slabs[1].span(simd, y), slabs[2].span(simd, z));
        let entry = x.0.max(y.0).max(z.0.max(reach.start));
        let exit = x.1.min(y.1).min(z.1.min(reach.end));
        (LaneSet(entry.simd_le(exit).to_bitmask()), entry.to_array())
    }
}

impl Leaf {
    /// The triangles that `Probe::triangle` may find hit. These are its steps with rounded products, which can
    /// turn an area into zero but cannot change its sign.
    #[inline(always)]
    fn candidates<S: Simd>(&self, simd: S, probe: &Probe) -> LaneSet {
        let (a, b, c) =
            (self.in_frame(simd, probe, 0), self.in_frame(simd, probe, 1), self.in_frame(simd, probe, 2));
        let (u, v, w) = (b.0 * c.1 - b.1 * c.0, c.0 * a.1 - c.1 * a.0, a.0 * b.1 - a.1 * b.0);
        let outside = u.min(v).min(w).simd_lt(0.0) & u.max(v).max(w).simd_gt(0.0);
        LaneSet(!outside.to_bitmask() & ((1 << self.count) - 1))
    }

    #[inline(always)]
    fn in_frame<S: Simd>(&self, simd: S, probe: &Probe, corner: usize) -> (f32x8<S>, f32x8<S>) {
        let [x, y, z] = self.seen_by(probe);
        let x = f32x8::load_array_ref(simd, &x[corner]) - probe.origin.x;
        let y = f32x8::load_array_ref(simd, &y[corner]) - probe.origin.y;
        let z = f32x8::load_array_ref(simd, &z[corner]) - probe.origin.z;
        (x - z * probe.shear.x, y - z * probe.shear.y)
    }

    /// Its coordinates in the order of the probe's axes.
    #[inline(always)]
    fn seen_by(&self, probe: &Probe) -> [&[Lanes; 3]; 3] {
        [&self.coordinates[probe.axes[0]], &self.coordinates[probe.axes[1]], &self.coordinates[probe.axes[2]]]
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
    pub(super) fn search(&self, ray: Ray, reach: Range<f32>, found: impl FnMut(LeafHit) -> f32) {
        if let Some(root) = self.root.filter(|_| ray.origin.is_finite() && ray.direction.is_finite()) {
            dispatch!(self.level, simd => self.search_from(simd, root, ray, reach, found));
        }
    }

    #[inline(always)]
    fn search_from<S: Simd>(
        &self,
        simd: S,
        mut link: Link,
        ray: Ray,
        mut reach: Range<f32>,
        mut found: impl FnMut(LeafHit) -> f32,
    ) {
        let (slabs, probe) = (Slab::all(simd, ray, self.bounds), Probe::new(ray));
        let mut stack = ArrayVec::<Visit, { (WIDTH - 1) * DEEPEST }>::new();
        loop {
            if let Some(index) = link.leaf() {
                let leaf = &self.leaves[index];
                for lane in leaf.candidates(simd, &probe) {
                    let [x, y, z] = leaf.seen_by(&probe);
                    let corner = |at: usize| glam::Vec3::new(x[at][lane], y[at][lane], z[at][lane]);
                    if let Some((t, weights)) = probe.turned_triangle([corner(0), corner(1), corner(2)])
                        && reach.contains(&t)
                    {
                        reach.end = found(LeafHit { t, weights, leaf: index, lane });
                    }
                }
            } else {
                let node = &self.nodes[link.0 as usize];
                let (mut lanes, entries) = node.met(simd, &slabs, &reach);
                if let Some(first) = lanes.next() {
                    // The nearest goes first, since a hit in it may spare the others. They wait in order.
                    let (mut next, below) = (Visit::new(node.links[first], entries[first]), stack.len());
                    for lane in lanes {
                        let other = Visit::new(node.links[lane], entries[lane]);
                        let mut waiting = other.max(next);
                        next = other.min(next);
                        for earlier in &mut stack[below..] {
                            (*earlier, waiting) = (waiting.max(*earlier), waiting.min(*earlier));
                        }
                        stack.push(waiting);
                    }
                    link = next.link();
                    continue;
                }
            }
            link = loop {
                let Some(top) = stack.pop() else { return };
                if top.entry() <= reach.end {
                    break top.link();
                }
            };
        }
    }
}
