//! One ray's search once more, step by step. A structure only counts its work, so this follows the ray down the
//! structure's outline, and hands each cell the triangles that the structure has given it. Rounding may
//! add or lose a few of them, most often in a BSP tree, whose outline lacks the planes that only graze a cell.

use glclassic::{
    cg::{Bounds, Ray, trace::intersect},
    glam::Vec3,
};

use super::acceleration::Kind;

/// A line of an outline, and its level. A node's own lines come first, and then those of each child in turn.
pub type Line = (usize, [Vec3; 2]);
type Triangle = [Vec3; 3];

const BOX_EDGES: usize = 12;
/// A triangle that only touches a cell counts too. This share of the coordinates allows for rounding.
const MARGIN: f32 = 1e-5;

pub struct Walk {
    kind: Kind,
    ray: Ray,
    /// The t of the nearest hit so far.
    pub nearest: f32,
    /// The edges of the boxes and planes on the way down, and those of the boxes whose triangles were tested.
    pub nodes: Vec<[Vec3; 2]>,
    pub leaves: Vec<[Vec3; 2]>,
    pub tested: Vec<Triangle>,
}

fn bounds(outline: &[Line]) -> Bounds {
    Bounds::of(outline[..BOX_EDGES].iter().flat_map(|line| line.1))
}

/// How many lines make the polygon that an outline starts with.
fn polygon_edges(outline: &[Line]) -> usize {
    let is_joined = |pair: &&[Line]| pair[0].0 == pair[1].0 && pair[0].1[1] == pair[1].1[0];
    1 + outline.windows(2).take_while(is_joined).count()
}

/// The outlines of a node's children. `own` says how many lines a node has itself.
fn children(outline: &[Line], own: fn(&[Line]) -> usize) -> Vec<&[Line]> {
    let (mut children, mut rest) = (Vec::new(), &outline[own(outline)..]);
    while let Some(&(level, _)) = rest.first() {
        let below = rest[own(rest)..].iter().take_while(|line| line.0 > level).count();
        children.extend(rest.split_off(..own(rest) + below));
    }
    children
}

fn overlaps(triangle: &Triangle, cell: Bounds) -> bool {
    let Bounds { min, max } = Bounds::of(*triangle);
    let margin = MARGIN * min.abs().max(max.abs()).max_element();
    (min - margin).cmple(cell.max).all() && (max + margin).cmpge(cell.min).all()
}

impl Walk {
    pub fn new(kind: Kind, outline: &[Line], triangles: Vec<Triangle>, ray: Ray) -> Self {
        let mut walk =
            Self { kind, ray, nearest: f32::INFINITY, nodes: vec![], leaves: vec![], tested: vec![] };
        match (kind, outline.get(..BOX_EDGES).and_then(|root| walk.stretch(root))) {
            (Kind::None, _) => walk.test(triangles),
            (_, None) => {}
            (Kind::Kd | Kind::Bsp, Some(stretch)) => {
                walk.nodes.extend(outline[..BOX_EDGES].iter().map(|line| line.1));
                let Bounds { min, max } = bounds(outline);
                walk.planes(
                    &outline[BOX_EDGES..],
                    triangles,
                    stretch,
                    MARGIN * min.abs().max(max.abs()).max_element(),
                );
            }
            _ => walk.boxes(outline, triangles),
        }
        walk
    }

    /// Where the ray enters and leaves a node's box.
    fn stretch(&self, outline: &[Line]) -> Option<[f32; 2]> {
        let [entry, exit] = intersect::cuboid(self.ray, bounds(outline))?;
        (exit >= 0.0).then_some([entry.max(0.0), exit])
    }

    fn test(&mut self, triangles: Vec<Triangle>) {
        let hits = triangles.iter().filter_map(|&triangle| Some(intersect::triangle(self.ray, triangle)?.0));
        self.nearest = hits.filter(|&t| t >= 0.0).fold(self.nearest, f32::min);
        self.tested.extend(triangles);
    }

    /// Sorts the triangles as a BVH does, and returns how many of them its first child has.
    fn share_out(&self, triangles: &mut [Triangle], [first, second]: [Bounds; 2]) -> usize {
        let center = |[a, b, c]: &Triangle| a + b + c;
        let axis = Bounds::of(triangles.iter().map(center)).size().max_position();
        triangles.sort_by(|a, b| center(a)[axis].total_cmp(&center(b)[axis]));
        let fits = |triangle: &Triangle, cell: Bounds| cell.union(Bounds::of(*triangle)) == cell;
        match self.kind {
            Kind::Median => triangles.len() / 2,
            // The heuristic gives the smaller box all that it can hold.
            _ if first.area() < second.area() => triangles.iter().take_while(|it| fits(it, first)).count(),
            _ => triangles.len() - triangles.iter().rev().take_while(|it| fits(it, second)).count(),
        }
    }

    /// Enters the children that the ray meets, the nearest first, unless a hit lies before them.
    fn boxes(&mut self, outline: &[Line], mut triangles: Vec<Triangle>) {
        let (edges, children) =
            (outline[..BOX_EDGES].iter().map(|line| line.1), children(outline, |_| BOX_EDGES));
        if children.is_empty() {
            self.leaves.extend(edges);
            return self.test(triangles);
        }
        self.nodes.extend(edges);
        let is_bvh = matches!(self.kind, Kind::Median | Kind::Sah);
        let count =
            is_bvh.then(|| self.share_out(&mut triangles, [bounds(children[0]), bounds(children[1])]));
        let met =
            children.iter().enumerate().filter_map(|(index, child)| Some((self.stretch(child)?[0], index)));
        let mut met = Vec::from_iter(met);
        met.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (entry, index) in met {
            if entry <= self.nearest {
                let cell = bounds(children[index]);
                let inside = match count {
                    Some(count) => [&triangles[..count], &triangles[count..]][index].to_vec(),
                    None => triangles.iter().filter(|it| overlaps(it, cell)).copied().collect(),
                };
                self.boxes(children[index], inside);
            }
        }
    }

    /// Enters the near side of a plane, and then the far side, unless a hit lies before the plane.
    fn planes(&mut self, outline: &[Line], triangles: Vec<Triangle>, [entry, exit]: [f32; 2], margin: f32) {
        let Some(&(_, [corner, _])) = outline.first() else { return self.test(triangles) };
        let edges = outline[..polygon_edges(outline)].iter().map(|line| line.1);
        self.nodes.extend(edges.clone());
        let normal = edges.map(|[a, b]| (a - corner).cross(b - corner)).sum::<Vec3>().normalize_or_zero();
        let ahead = normal.extend(-normal.dot(corner)) * normal.dot(self.ray.direction).signum();
        let t =
            intersect::plane(self.ray, ahead).unwrap_or(-ahead.dot(self.ray.origin.extend(1.0)) * f32::MAX);
        for (side, [from, to]) in [(-ahead, [entry, t.min(exit)]), (ahead, [t.max(entry), exit])] {
            if from <= to.min(self.nearest) {
                let height = |at: &Vec3| side.dot(at.extend(1.0));
                let is_here =
                    |child: &&[Line]| child.iter().map(|line| height(&line.1[0])).sum::<f32>() > 0.0;
                let child = children(outline, polygon_edges).into_iter().find(is_here).unwrap_or_default();
                let inside = triangles.iter().filter(|it| it.iter().any(|at| height(at) >= -margin));
                self.planes(child, inside.copied().collect(), [from, to], margin);
            }
        }
    }
}
