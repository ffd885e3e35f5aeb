//! Puts triangles, lines and points in order from back to front, for any eye, with a BSP tree.
//!
//! The largest triangle splits first, since it is the one that the depth of its centre says least about. The tree
//! of a large model would take too long, so it stops growing at a budget, and its leaves are sorted by their centres.

use std::collections::BinaryHeap;

use glam::{DMat4, DVec3, DVec4, Vec3};
use rustc_hash::FxHashMap;

use crate::cg::{clip, corners};

/// A vertex in the layout of `GL_T2F_C4F_N3F_V3F`.
pub(super) type Corner = [f32; 12];

/// How many elements are tested against a plane while the tree grows, and how many more for each that it starts with.
const TESTS: (usize, usize) = (3_000_000, 4);
/// How many pieces the cuts may add, beyond one for each element.
const CUTS: usize = 20_000;
/// Leaves are drawn in about so many slices of depth. Within one, a part is drawn in one go.
const SLICES: usize = 2048;

#[derive(Clone, Copy, Debug)]
pub(super) struct Element {
    /// The first `count` are its corners.
    corners: [u32; 3],
    count: u8,
    pub part: u32,
}

impl Element {
    pub fn new(corners: &[u32], part: u32) -> Self {
        Self {
            corners: std::array::from_fn(|at| corners[at % corners.len()]),
            count: corners.len() as u8,
            part,
        }
    }

    pub fn corners(&self) -> &[u32] {
        &self.corners[..self.count.into()]
    }
}

#[derive(Debug, Default)]
struct Node {
    /// The elements that lie in the node's plane, or all elements of a leaf.
    elements: Vec<Element>,
    /// The plane, and the number of the node behind it. The node in front is the next.
    split: Option<(DVec4, usize)>,
}

#[derive(Debug, Default)]
pub(super) struct Bsp {
    pub vertices: Vec<Corner>,
    nodes: Vec<Node>,
    len: usize,
}

impl Bsp {
    pub fn new(vertices: Vec<Corner>, elements: Vec<Element>) -> Self {
        let (mut tests, most) = (TESTS.0 + TESTS.1 * elements.len(), 2 * elements.len() + CUTS);
        let mut tree = Self { vertices, len: elements.len(), nodes: vec![Node { elements, split: None }] };
        // Rounding moves a vertex off its plane by less than this.
        let reach = (0..tree.vertices.len() as u32).map(|it| tree.position(it).abs().max_element());
        let thickness = 1e-6 * reach.fold(0.0, f64::max);
        let mut waiting = BinaryHeap::from_iter(tree.largest(0));
        while let Some((_, node, splitter)) = waiting.pop().filter(|_| tree.len < most) {
            let Some(left) = tests.checked_sub(tree.nodes[node].elements.len()) else { continue };
            tests = left;
            let behind = tree.split(node, splitter, thickness);
            waiting.extend([behind, behind + 1].into_iter().filter_map(|side| tree.largest(side)));
        }
        tree
    }

    fn position(&self, vertex: u32) -> DVec3 {
        Vec3::from_slice(&self.vertices[vertex as usize][9..]).as_dvec3()
    }

    /// The element's normal, whose length is twice its area. It is zero for a line or a point.
    fn normal(&self, element: &Element) -> DVec3 {
        let [a, b, c] = element.corners.map(|corner| self.position(corner));
        (b - a).cross(c - a)
    }

    /// The size of a leaf's largest triangle, as bits that sort like it, then the leaf and the triangle's place in it.
    fn largest(&self, node: usize) -> Option<(u64, usize, usize)> {
        let elements = Some(&self.nodes[node].elements).filter(|it| it.len() > 1)?;
        let sizes = elements.iter().map(|element| self.normal(element).length_squared()).enumerate();
        sizes.filter(|(_, size)| size.is_normal()).map(|(at, size)| (size.to_bits(), node, at)).max()
    }

    /// Splits a leaf along one of its triangles, and gives the number of the new leaf behind that.
    fn split(&mut self, node: usize, splitter: usize, thickness: f64) -> usize {
        let elements = std::mem::take(&mut self.nodes[node].elements);
        let normal = self.normal(&elements[splitter]).normalize();
        let plane = normal.extend(-normal.dot(self.position(elements[splitter].corners[0])));
        let (mut within, mut sides, mut cuts) = (Vec::new(), [Vec::new(), Vec::new()], FxHashMap::default());
        self.len -= elements.len();
        for element in elements {
            let heights = element.corners.map(|corner| plane.dot(self.position(corner).extend(1.0)));
            let heights = heights.map(|height| if height.abs() <= thickness { 0.0 } else { height });
            match (heights.iter().any(|&it| it < 0.0), heights.iter().any(|&it| it > 0.0)) {
                (false, false) => within.push(element),
                (true, true) => self.cut(element, heights, &mut cuts, &mut sides),
                (_, in_front) => sides[usize::from(in_front)].push(element),
            }
        }
        self.len += within.len() + sides[0].len() + sides[1].len();
        self.nodes[node] = Node { elements: within, split: Some((plane, self.nodes.len())) };
        self.nodes.extend(sides.map(|elements| Node { elements, split: None }));
        self.nodes.len() - 2
    }

    /// Adds the pieces of an element to both sides. Neighbours share the vertex that `cuts` has for their edge.
    fn cut(
        &mut self,
        element: Element,
        heights: [f64; 3],
        cuts: &mut FxHashMap<[u32; 2], u32>,
        sides: &mut [Vec<Element>; 2],
    ) {
        let outline = Vec::from_iter(element.corners().iter().copied().zip(heights));
        let mut crossing = |[(a, _), (b, _)]: [(u32, f64); 2], [start, end]: [f64; 2]| {
            let middle = *cuts.entry([a.min(b), a.max(b)]).or_insert_with(|| {
                let share = start / (start - end);
                let [a, b] = [a, b].map(|end| self.vertices[end as usize].map(f64::from));
                self.vertices.push(std::array::from_fn(|at| (a[at] + share * (b[at] - a[at])) as f32));
                self.vertices.len() as u32 - 1
            });
            (middle, 0.0)
        };
        for (side, sign) in sides.iter_mut().zip([-1.0, 1.0]) {
            let piece = clip::polygon(&outline, |(_, height)| sign * height, &mut crossing);
            let piece = Vec::from_iter(piece.into_iter().map(|(vertex, _)| vertex));
            match element.count {
                // As a polygon, a line runs there and back, so its crossing comes twice.
                2 => side.push(Element::new(&piece[..2], element.part)),
                _ => side.extend(corners::fan(&piece).map(|it| Element::new(&it, element.part))),
            }
        }
    }

    /// All elements, the furthest first, under the matrix that takes them to clip space.
    pub fn back_to_front(&self, to_clip: DMat4) -> Vec<Element> {
        // A parallel projection has its eye at infinity, with a w of 0.
        let (eye, depth) = (to_clip.inverse() * DVec4::NEG_Z, to_clip.row(2).truncate());
        let mut order = Vec::with_capacity(self.len);
        let mut stack = Vec::from_iter(self.nodes.first().map(|root| (root, false)));
        while let Some((node, is_due)) = stack.pop() {
            match node.split {
                Some(_) if is_due => order.extend(&node.elements),
                Some((plane, behind)) => {
                    let near = usize::from(plane.dot(eye) > 0.0);
                    let [near, far] = [near, 1 - near].map(|side| (&self.nodes[behind + side], false));
                    stack.extend([near, (node, true), far]);
                }
                None => {
                    let start = order.len();
                    order.extend(&node.elements);
                    let leaf: &mut [Element] = &mut order[start..];
                    leaf.sort_by_cached_key(|element| {
                        let sum: DVec3 = element.corners().iter().map(|&corner| self.position(corner)).sum();
                        falling(depth.dot(sum) / f64::from(element.count))
                    });
                    leaf.chunks_mut(self.len.div_ceil(SLICES).max(1))
                        .for_each(|it| it.sort_by_key(|it| it.part));
                }
            }
        }
        order
    }
}

/// An integer that is less for a greater number.
fn falling(number: f64) -> i64 {
    let bits = number.to_bits() as i64;
    if bits < 0 { bits & i64::MAX } else { -bits }
}
