//! Split grammars: rules that cut a named box into smaller named boxes, until a building is left.
//!
//! | rule | cuts the shape into |
//! |---|---|
//! | `A -> B` | one piece |
//! | `A -> split y 1 B, ~2 C, ~1 D` | slices along its x, y or z. `~` shares out what the fixed sizes leave |
//! | `A -> repeat x 1.5 B` | as many equal slices as come nearest to that size |
//! | `A -> sides 0.2 B, C, D` | four walls `B` of that thickness, their corners `C`, and the core `D` |
//!
//! A wall has its x to the right, its y up and its z outwards. Of several rules for one name, each shape takes
//! one at random. A name without a rule is final.

mod parse;

use std::{collections::BTreeMap, sync::Arc};

use glam::Vec3;
pub use parse::GrammarError;

use super::{Bounds, Mesh};

/// A derivation stops before it has more shapes than this.
pub const MOST_SHAPES: usize = 50_000;
/// Rules that never end stop after this many steps.
pub const MOST_STEPS: usize = 64;

/// A box with a name.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// The symbol that rules know it by.
    pub name: Arc<str>,
    /// Where it is.
    pub bounds: Bounds,
    /// Its own z: one of the four level directions.
    front: Vec3,
    /// Decides among rules, so that editing one rule leaves the choices elsewhere alone.
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Size {
    Fixed(f32),
    Share(f32),
}

#[derive(Clone, Debug, PartialEq)]
enum Rule {
    Rename(Arc<str>),
    Split { axis: usize, slices: Vec<(Size, Arc<str>)> },
    Repeat { axis: usize, size: f32, name: Arc<str> },
    Sides { thickness: f32, wall: Arc<str>, corner: Arc<str>, core: Arc<str> },
}

/// Rules by the name that they apply to.
#[derive(Clone, Debug, PartialEq)]
pub struct Grammar {
    start: Arc<str>,
    rules: BTreeMap<Arc<str>, Vec<Rule>>,
}

/// The shapes after some steps. They fill the first one, and do not overlap.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Derivation {
    /// All of them, final or not.
    pub shapes: Vec<Shape>,
    /// How many steps changed something.
    pub steps: usize,
    /// Whether [`MOST_SHAPES`] or [`MOST_STEPS`] ended it early.
    pub capped: bool,
}

impl Shape {
    /// Its six faces.
    pub fn mesh(&self) -> Mesh {
        static CUBE: std::sync::LazyLock<Mesh> = std::sync::LazyLock::new(|| Mesh::cube(1.0));
        let (mut mesh, Bounds { min, max }) = (CUBE.clone(), self.bounds);
        mesh.vertices
            .iter_mut()
            .for_each(|it| it.position = Vec3::select(it.position.cmplt(Vec3::ZERO), min, max));
        mesh
    }

    /// The world's axis along one of its own, and whether the two point the same way.
    fn world_axis(&self, axis: usize) -> (usize, bool) {
        let direction = [Vec3::Y.cross(self.front), Vec3::Y, self.front][axis];
        (direction.abs().max_position(), direction.element_sum() > 0.0)
    }

    fn length(&self, axis: usize) -> f32 {
        self.bounds.size()[self.world_axis(axis).0]
    }

    /// Slices in these proportions. Neighbours get the very same number for the plane between them.
    fn slices<'a>(&self, axis: usize, parts: impl Iterator<Item = (f32, &'a Arc<str>)> + Clone) -> Vec<Self> {
        let ((axis, forwards), Bounds { min, max }) = (self.world_axis(axis), self.bounds);
        let (start, end) = if forwards { (min[axis], max[axis]) } else { (max[axis], min[axis]) };
        let (total, mut sum) = (parts.clone().map(|part| f64::from(part.0)).sum::<f64>(), 0.0);
        let plane =
            |sum: f64| (f64::from(start) * (1.0 - sum / total) + f64::from(end) * (sum / total)) as f32;
        let slice = |(size, name): (f32, &Arc<str>)| {
            let (from, mut bounds) = (plane(sum), self.bounds);
            sum += f64::from(size);
            (bounds.min[axis], bounds.max[axis]) = (from.min(plane(sum)), from.max(plane(sum)));
            Self { name: name.clone(), bounds, ..*self }
        };
        parts.map(slice).collect()
    }

    /// Fixed sizes shrink together if they do not fit, and stretch if no share takes the rest.
    fn split(&self, axis: usize, slices: &[(Size, Arc<str>)]) -> Vec<Self> {
        let (fixed, shares) = slices.iter().fold((0.0, 0.0), |(fixed, shares), slice| match slice.0 {
            Size::Fixed(size) => (fixed + size, shares),
            Size::Share(share) => (fixed, shares + share),
        });
        let rest = (self.length(axis) - fixed).max(0.0);
        let size = |size| match size {
            Size::Fixed(size) => size,
            Size::Share(share) => rest * (share / shares),
        };
        self.slices(axis, slices.iter().map(|(wanted, name)| (size(*wanted), name)))
    }
}

impl Rule {
    /// The children, or nothing if they are more than `room`.
    fn apply(&self, shape: &Shape, room: usize) -> Option<Vec<Shape>> {
        let children = match self {
            Self::Rename(name) => vec![Shape { name: name.clone(), ..*shape }],
            Self::Split { axis, slices } => shape.split(*axis, slices),
            Self::Repeat { axis, size, name } => {
                let count =
                    Some((shape.length(*axis) / size).round().max(1.0) as usize).filter(|&it| it <= room)?;
                shape.slices(*axis, std::iter::repeat_n((1.0, name), count))
            }
            Self::Sides { thickness, wall, corner, core } => {
                let thirds = |axis| {
                    let edge = thickness.min(shape.length(axis) / 2.0);
                    [edge, shape.length(axis) - 2.0 * edge, edge].into_iter().map(|size| (size, core))
                };
                let mut cells: Vec<_> =
                    shape.slices(2, thirds(2)).iter().flat_map(|row| row.slices(0, thirds(0))).collect();
                let right = Vec3::Y.cross(shape.front);
                for (at, front) in [(1, -shape.front), (3, -right), (5, right), (7, shape.front)] {
                    (cells[at].name, cells[at].front) = (wall.clone(), front);
                }
                [0, 2, 6, 8].into_iter().for_each(|at| cells[at].name = corner.clone());
                cells
            }
        };
        Some(children).filter(|children| children.len() <= room)
    }
}

impl Grammar {
    /// The shape that the first rule applies to. The seed decides where a name has several rules.
    pub fn start(&self, bounds: Bounds, seed: u64) -> Shape {
        Shape { name: self.start.clone(), bounds, front: Vec3::Z, seed }
    }

    /// Whether no rule applies to a shape.
    pub fn is_final(&self, shape: &Shape) -> bool {
        !self.rules.contains_key(&shape.name)
    }

    /// Applies a rule to every shape that has one, `steps` times or until all are final.
    pub fn derive(&self, start: Shape, steps: usize) -> Derivation {
        let mut done = Derivation { shapes: vec![start], steps: 0, capped: false };
        while done.steps < steps && !done.shapes.iter().all(|shape| self.is_final(shape)) {
            match (done.steps < MOST_STEPS).then(|| self.step(&done.shapes)).flatten() {
                Some(shapes) => (done.shapes, done.steps) = (shapes, done.steps + 1),
                None => return Derivation { capped: true, ..done },
            }
        }
        done
    }

    fn step(&self, shapes: &[Shape]) -> Option<Vec<Shape>> {
        let mut next = Vec::new();
        for shape in shapes {
            let Some(rules) = self.rules.get(&shape.name) else {
                next.push(shape.clone());
                continue;
            };
            let mut random = fastrand::Rng::with_seed(shape.seed);
            let rule = &rules[random.u32(..rules.len() as u32) as usize];
            let children = rule.apply(shape, MOST_SHAPES.saturating_sub(next.len()))?.into_iter();
            let children = children.map(|child| Shape { seed: random.u64(..), ..child });
            next.extend(children.filter(|child| child.bounds.size().min_element() > 0.0));
        }
        Some(next).filter(|next| next.len() <= MOST_SHAPES)
    }
}
