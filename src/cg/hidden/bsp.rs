//! The binary space partition of Fuchs, Kedem and Naylor.

use std::collections::VecDeque;

use glam::DVec4;

use super::{
    Order,
    polygon::{Polygon, cut, height},
};

/// The tree depends only on the polygons. Another eye walks the same tree in another order.
pub(super) struct Tree {
    /// The root comes first. A convex solid makes a chain as long as its faces are many, so nothing recurses.
    nodes: Vec<Node>,
    tests: usize,
}

struct Node {
    plane: DVec4,
    within: Vec<Polygon>,
    /// What lies in front of the plane, and what lies behind.
    children: [Option<usize>; 2],
}

impl Tree {
    pub fn new(polygons: &[Polygon]) -> Self {
        let mut tree = Self { nodes: Vec::new(), tests: 0 };
        // The polygons of the nodes to come, in the order of their numbers.
        let mut waiting = VecDeque::from_iter((!polygons.is_empty()).then(|| polygons.to_vec()));
        while let Some(polygons) = waiting.pop_front() {
            let (plane, mut within, mut sides) = (polygons[0].plane, Vec::new(), [Vec::new(), Vec::new()]);
            tree.tests += polygons.len() - 1;
            for polygon in polygons {
                let reaches = |sign: f64| polygon.corners.iter().any(|&at| sign * height(plane, at) > 0.0);
                if polygon.plane == plane || !(reaches(1.0) || reaches(-1.0)) {
                    within.push(polygon);
                    continue;
                }
                for (side, sign) in sides.iter_mut().zip([1.0, -1.0]).filter(|&(_, sign)| reaches(sign)) {
                    side.push(Polygon {
                        corners: cut(&polygon.corners, |at| sign * height(plane, at)),
                        ..polygon
                    });
                }
            }
            let children = sides.map(|side| {
                (!side.is_empty()).then(|| {
                    waiting.push_back(side);
                    tree.nodes.len() + waiting.len()
                })
            });
            tree.nodes.push(Node { plane, within, children });
        }
        tree
    }

    /// At each node: all beyond its plane, what lies in the plane, and all on the eye's side.
    pub fn back_to_front(&self, eye: DVec4) -> Order {
        let (mut polygons, mut path) = (Vec::new(), Vec::new());
        let mut next = (!self.nodes.is_empty()).then_some(0);
        loop {
            while let Some(node) = next.map(|number| &self.nodes[number]) {
                let near = usize::from(node.plane.dot(eye) < 0.0);
                path.push((node, node.children[near]));
                next = node.children[1 - near];
            }
            let Some((node, near)) = path.pop() else { break };
            // The first of them is to be seen, and so is painted last.
            polygons.extend(node.within.iter().rev().cloned());
            next = near;
        }
        Order { polygons, tests: self.tests + self.nodes.len() }
    }
}
