//! Builds the hierarchy from the top down, by the surface area heuristic over bins (Wald, 2007).

use std::array;

use fearless_simd::{Level, dispatch, f32x4, i32x4, prelude::*};
use glam::{Vec3, Vec3A};
use rayon::prelude::*;

use super::{Bounds, Bvh, Leaf, Link, Mesh, Node, SAH_DEPTH, Source, WIDTH};
use crate::math::corners;

const BINS: usize = 16;
/// Fewer triangles than this are not worth another thread.
const WORTH_A_THREAD: usize = 4096;

/// `Bounds` in SIMD registers.
#[derive(Clone, Copy)]
struct Extent {
    min: Vec3A,
    max: Vec3A,
}

impl Extent {
    const EMPTY: Self = Self { min: Vec3A::INFINITY, max: Vec3A::NEG_INFINITY };

    fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    fn center(self) -> Vec3A {
        0.5 * self.min + 0.5 * self.max
    }

    /// A ray that meets the parent meets this box as often as its area says, and then tests whole leaves.
    fn cost(self, triangles: usize) -> f32 {
        let size = self.max - self.min;
        size.dot(Vec3A::new(size.y, size.z, size.x)) * triangles.div_ceil(WIDTH) as f32
    }
}

/// A triangle's box, and its index.
#[derive(Clone, Copy)]
struct Item {
    bounds: Bounds,
    index: u32,
}

impl Item {
    fn extent(&self) -> Extent {
        Extent { min: self.bounds.min.into(), max: self.bounds.max.into() }
    }
}

/// Triangles, the box round them, and the box round their centres.
struct Group<'a> {
    items: &'a mut [Item],
    extent: Extent,
    centers: Extent,
}

impl<'a> Group<'a> {
    fn new(items: &'a mut [Item]) -> Self {
        let (mut extent, mut centers) = (Extent::EMPTY, Extent::EMPTY);
        for item in items.iter().map(Item::extent) {
            extent = extent.union(item);
            centers = centers.union(Extent { min: item.center(), max: item.center() });
        }
        Self { items, extent, centers }
    }

    /// Two groups, neither of them empty.
    fn split(mut self, by_area: bool) -> [Self; 2] {
        let count = by_area
            .then(|| dispatch!(Level::new(), simd => self.part_by_area(simd)))
            .flatten()
            .unwrap_or_else(|| {
                let (axis, half) =
                    ((self.centers.max - self.centers.min).max_position(), self.items.len() / 2);
                let along = |item: &Item| item.bounds.center()[axis];
                self.items.select_nth_unstable_by(half, |a, b| along(a).total_cmp(&along(b)));
                half
            });
        let (first, second) = self.items.split_at_mut(count);
        [Self::new(first), Self::new(second)]
    }

    /// Moves the triangles below the cheapest plane to the front, and counts them. There is no plane between
    /// centres that coincide.
    #[inline(always)]
    fn part_by_area<S: Simd>(&mut self, simd: S) -> Option<usize> {
        let (used, total) = ((2 + self.items.len() / 2).min(BINS), self.items.len());
        let (corner, last) = (self.centers.min, Vec3A::splat(used as f32 - 1.0));
        let per_length = used as f32 / (self.centers.max - corner).max(Vec3A::splat(1e-36));
        let places = |item: Extent| ((item.center() - corner) * per_length).min(last);

        let mut bins = [[(Extent::EMPTY, 0); BINS]; 3];
        for item in self.items.iter().map(Item::extent) {
            let places =
                f32x4::load_array(simd, places(item).extend(0.0).to_array()).to_int::<i32x4<S>>().to_array();
            for (bins, place) in bins.iter_mut().zip(places) {
                let (extent, count) = &mut bins[place as usize % BINS];
                (*extent, *count) = (extent.union(item), *count + 1);
            }
        }

        let (mut cheapest, mut least) = (None, f32::INFINITY);
        for (axis, bins) in bins.iter().enumerate() {
            let (mut above, mut extent, mut count) = ([0.0; BINS], Extent::EMPTY, 0);
            for plane in (1..used).rev() {
                (extent, count) = (extent.union(bins[plane].0), count + bins[plane].1);
                above[plane] = extent.cost(count);
            }
            (extent, count) = (Extent::EMPTY, 0);
            for plane in 1..used {
                (extent, count) = (extent.union(bins[plane - 1].0), count + bins[plane - 1].1);
                let cost = extent.cost(count) + above[plane];
                if cost < least && 0 < count && count < total {
                    (cheapest, least) = (Some((axis, plane as f32)), cost);
                }
            }
        }

        let ((axis, plane), mut below) = (cheapest?, 0);
        for index in 0..total {
            // Swapping every one is quicker than a branch that cannot be foreseen.
            let is_below =
                places(self.items[index].extent()).cmplt(Vec3A::splat(plane)).bitmask() >> axis & 1;
            self.items.swap(index, below);
            below += is_below as usize;
        }
        Some(below)
    }
}

/// The tree as it grows, before it is laid out in arrays.
struct Branch<'a> {
    bounds: Bounds,
    content: Content<'a>,
}

enum Content<'a> {
    Triangles(&'a [Item]),
    Children(Vec<Branch<'a>>),
}

fn grow(group: Group, depth: usize) -> Branch {
    let bounds = Bounds { min: group.extent.min.into(), max: group.extent.max.into() };
    let (total, by_area) = (group.items.len(), depth < SAH_DEPTH);
    if total <= WIDTH {
        return Branch { bounds, content: Content::Triangles(group.items) };
    }
    let mut groups = Vec::with_capacity(WIDTH);
    groups.push(group);
    let size = |group: &Group| if by_area { group.extent.cost(1) } else { group.items.len() as f32 };
    while groups.len() < WIDTH
        && let Some(largest) = (0..groups.len())
            .filter(|&index| groups[index].items.len() > WIDTH)
            .max_by(|&a, &b| size(&groups[a]).total_cmp(&size(&groups[b])))
    {
        let halves = groups.swap_remove(largest).split(by_area);
        groups.extend(halves);
    }
    let children = if total < WORTH_A_THREAD {
        groups.into_iter().map(|group| grow(group, depth + 1)).collect()
    } else {
        groups.into_par_iter().map(|group| grow(group, depth + 1)).collect()
    };
    Branch { bounds, content: Content::Children(children) }
}

/// Appends the branch's nodes, each before its children, and the triangles of its leaves.
fn lay_out<'a>(branch: Branch<'a>, nodes: &mut Vec<Node>, leaves: &mut Vec<&'a [Item]>) -> Link {
    match branch.content {
        Content::Triangles(items) => {
            leaves.push(items);
            Link(Link::LEAF | (leaves.len() - 1) as u32)
        }
        Content::Children(children) => {
            let boxes: [_; WIDTH] =
                array::from_fn(|lane| children.get(lane).map_or(Bounds::EMPTY, |it| it.bounds));
            let sides = array::from_fn(|axis| {
                [boxes.map(|bounds| bounds.min[axis]), boxes.map(|bounds| bounds.max[axis])]
            });
            let index = nodes.len();
            nodes.push(Node { sides, links: [Link(0); WIDTH] });
            for (lane, child) in children.into_iter().enumerate() {
                nodes[index].links[lane] = lay_out(child, nodes, leaves);
            }
            Link(index as u32)
        }
    }
}

pub fn build(mesh: &Mesh) -> Bvh {
    let positions = |source: Source| source.corners.map(|index| mesh.vertices[index as usize].position);
    let (mut sources, mut items) =
        (Vec::with_capacity(mesh.faces.len()), Vec::with_capacity(mesh.faces.len()));
    for (face, indices) in mesh.faces.iter().enumerate() {
        for corners in corners::fan(indices) {
            let source = Source { face: face as u32, corners: corners.map(|index| index as u32) };
            if positions(source).iter().all(|position| position.is_finite()) {
                items.push(Item { bounds: Bounds::of(positions(source)), index: sources.len() as u32 });
                sources.push(source);
            }
        }
    }

    let (trunk, mut nodes, mut leaves) = (grow(Group::new(&mut items), 0), Vec::new(), Vec::new());
    let bounds = trunk.bounds;
    let root = (!sources.is_empty()).then(|| lay_out(trunk, &mut nodes, &mut leaves));
    let leaf = |items: &[Item]| {
        let sources: [_; WIDTH] =
            array::from_fn(|lane| sources[items[lane.min(items.len() - 1)].index as usize]);
        let triangles: [[Vec3; 3]; WIDTH] = sources.map(positions);
        let coordinates = array::from_fn(|axis| array::from_fn(|k| triangles.map(|it| it[k][axis])));
        (Leaf { count: items.len(), coordinates }, sources)
    };
    let (leaves, sources) = leaves.into_par_iter().with_min_len(WORTH_A_THREAD).map(leaf).unzip();
    Bvh { bounds, root, nodes, leaves, sources, level: Level::new() }
}
