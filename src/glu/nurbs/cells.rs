//! Cuts a sampling grid by trim loops.
//!
//! The grid is halved again and again, and the loops with it. A block that no loop runs through is kept or
//! dropped whole, so the work follows the loops' length. Both halves get the very same crossings, and so
//! their polygons meet without a crack.

use std::ops::Range;

use glam::{DVec2, Vec2, Vec3};

use super::trim::area;
use crate::{
    glu::{Tessellator, WindingRule, error::Outcome},
    math::{clip, corners},
};

/// Cells along u and along v.
pub(super) type Block = [Range<usize>; 2];
type Polygons = Vec<Vec<DVec2>>;

/// What is kept of one Bézier piece.
#[derive(Default)]
pub(super) struct Untrimmed {
    pub blocks: Vec<Block>,
    /// The anticlockwise triangles of the cells that a loop cuts.
    pub triangles: Vec<[Vec2; 3]>,
    /// The edges of those triangles that lie on a trim loop or on the piece's rim.
    pub outline: Vec<[Vec2; 2]>,
}

/// The grid of a whole surface.
pub(super) struct Grid {
    /// The parameters of the nodes along u and along v.
    pub nodes: [Vec<f32>; 2],
    /// The nodes at which pieces meet, with both ends.
    joints: [Vec<usize>; 2],
}

/// The parts of polygons below and above a line, as Sutherland and Hodgman clip them.
fn split(polygons: &Polygons, axis: usize, line: f64) -> [Polygons; 2] {
    let crossing = |[from, to]: [DVec2; 2], [start, end]: [f64; 2]| {
        let mut crossing = from + (to - from) * (start / (start - end));
        crossing[axis] = line;
        crossing
    };
    [-1.0, 1.0].map(|side| {
        let parts = polygons.iter().map(|it| clip::polygon(it, |at| side * (at[axis] - line), crossing));
        parts.filter(|part| part.len() > 2).collect()
    })
}

/// Whether an edge lies along a side of the rectangle.
fn on_rim([min, max]: [DVec2; 2], from: DVec2, to: DVec2) -> bool {
    (from.cmpeq(to) & (from.cmpeq(min) | from.cmpeq(max))).any()
}

impl Grid {
    pub fn new(breaks: &[Vec<f32>; 2], steps: &[Vec<usize>; 2]) -> Self {
        let mut grid = Self { nodes: [0, 1].map(|axis| vec![breaks[axis][0]]), joints: [vec![0], vec![0]] };
        for axis in 0..2 {
            for (ends, &steps) in breaks[axis].windows(2).zip(&steps[axis]) {
                let inner =
                    (1..steps).map(|step| ends[0] + (ends[1] - ends[0]) * (step as f32 / steps as f32));
                grid.nodes[axis].extend(inner.chain([ends[1]]));
                grid.joints[axis].push(grid.nodes[axis].len() - 1);
            }
        }
        grid
    }

    pub fn node(&self, u: usize, v: usize) -> Vec2 {
        Vec2::new(self.nodes[0][u], self.nodes[1][v])
    }

    /// The cells of the piece in this column and row.
    pub fn block(&self, place: [usize; 2]) -> Block {
        [0, 1].map(|axis| self.joints[axis][place[axis]]..self.joints[axis][place[axis] + 1])
    }

    fn bounds(&self, [u, v]: &Block) -> [DVec2; 2] {
        [self.node(u.start, v.start).as_dvec2(), self.node(u.end, v.end).as_dvec2()]
    }

    /// What is kept of each piece, in rows along u.
    pub fn cut(&self, mut polygons: Polygons) -> Outcome<Vec<Untrimmed>> {
        for (axis, nodes) in self.nodes.iter().enumerate() {
            let [first, last] = [nodes[0], nodes[nodes.len() - 1]].map(f64::from);
            // A corner right on a line of the grid would belong to the cell on only one side of it.
            for corner in polygons.iter_mut().flatten() {
                if nodes[1..nodes.len() - 1]
                    .binary_search_by(|&node| f64::from(node + 0.0).total_cmp(&(corner[axis] + 0.0)))
                    .is_ok()
                {
                    corner[axis] += 1e-9 * (last - first);
                }
            }
            [_, polygons] = split(&polygons, axis, first);
            [polygons, _] = split(&polygons, axis, last);
        }
        let [columns, rows] = self.joints.each_ref().map(|joints| joints.len() - 1);
        let mut untrimmed = Vec::from_iter((0..columns * rows).map(|_| Untrimmed::default()));
        let mut unfinished = vec![([0..columns, 0..rows], polygons)];
        while let Some((pieces, polygons)) = unfinished.pop() {
            match halves(&pieces, &polygons, |axis, joint| self.nodes[axis][self.joints[axis][joint]]) {
                Some(halves) => unfinished.extend(halves),
                None => {
                    let [column, row] = pieces.map(|range| range.start);
                    untrimmed[row * columns + column] =
                        self.cut_piece(self.block([column, row]), polygons)?;
                }
            }
        }
        Ok(untrimmed)
    }

    fn cut_piece(&self, piece: Block, polygons: Polygons) -> Outcome<Untrimmed> {
        let (mut untrimmed, rim) = (Untrimmed::default(), self.bounds(&piece));
        let mut unfinished = vec![(piece, polygons)];
        while let Some((block, polygons)) = unfinished.pop() {
            let bounds = self.bounds(&block);
            let skirts =
                |polygon: &Vec<DVec2>| corners::edges(polygon).all(|[from, to]| on_rim(bounds, from, to));
            if polygons.iter().all(skirts) {
                let inside: f64 = polygons.iter().map(|polygon| area(polygon)).sum();
                untrimmed
                    .blocks
                    .extend((inside > (bounds[1] - bounds[0]).element_product() / 2.0).then_some(block));
            } else if let Some(halves) = halves(&block, &polygons, |axis, node| self.nodes[axis][node]) {
                unfinished.extend(halves);
            } else {
                let tessellator = Tessellator { winding_rule: WindingRule::Positive, normal: Vec3::Z };
                let cell =
                    tessellator.polygon(polygons.iter().map(|it| it.iter().map(|at| at.extend(0.0))))?;
                for triangle in &cell.triangles {
                    let corners = triangle.map(|(index, _)| cell.vertices[index].position.truncate());
                    untrimmed.triangles.push(corners.map(|corner| corner.as_vec2()));
                    let edges =
                        (0..3).filter(|&at| triangle[at].1).map(|at| [corners[at], corners[(at + 1) % 3]]);
                    let edges =
                        edges.filter(|&[from, to]| on_rim(rim, from, to) || !on_rim(bounds, from, to));
                    untrimmed.outline.extend(edges.map(|edge| edge.map(|end| end.as_vec2())));
                }
            }
        }
        Ok(untrimmed)
    }
}

/// Splits a block, and the polygons in it, across its longer side. One cell has no halves.
fn halves(
    block: &Block,
    polygons: &Polygons,
    line: impl Fn(usize, usize) -> f32,
) -> Option<[(Block, Polygons); 2]> {
    let axis = usize::from(block[1].len() > block[0].len());
    let middle = (block[axis].len() > 1).then(|| block[axis].start.midpoint(block[axis].end))?;
    let [mut low, mut high] =
        split(polygons, axis, line(axis, middle).into()).map(|side| (block.clone(), side));
    (low.0[axis].end, high.0[axis].start) = (middle, middle);
    Some([low, high])
}
