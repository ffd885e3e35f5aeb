//! Evaluators: the maps, which of them are on, and the grids.

use glam::{Vec2, Vec3, Vec4};

use super::Rows;
use crate::{
    math::surface::BezierPatch,
    types::{GlEnum, MAP_SIZES, Map1, Map2, Value, Variable, consts},
};

const TARGETS: usize = MAP_SIZES.len();

/// Which maps, switches and grid a call means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Curve,
    Surface,
}

/// What `glMap1` or `glMap2` gave one target. A curve is a patch of one row.
#[derive(Clone, Debug)]
pub(crate) struct Map {
    /// The parameters (u, v) at the first control point and at the last.
    pub domain: [Vec2; 2],
    /// The numbers that a target lacks are those of (0, 0, 0, 1). The points lie behind an `Arc` and never
    /// change: while a clone is held, the same address means the same points.
    pub patch: BezierPatch<Vec4>,
}

impl Map {
    /// Where (u, v) lies in the patch's unit square.
    pub fn local(&self, at: Vec2) -> Vec2 {
        (at - self.domain[0]) / (self.domain[1] - self.domain[0])
    }
}

/// The maps by [`Shape`], and then by the target's index. No attribute stack saves them.
#[derive(Clone, Debug)]
pub(crate) struct Maps(pub [[Map; TARGETS]; 2]);

impl Default for Maps {
    fn default() -> Self {
        let constant = |index: usize| {
            let value = match Map1::ALL[index] {
                Map1::Color4 => Vec4::ONE,
                Map1::Index => Vec3::X.extend(1.0),
                Map1::Normal => Vec3::Z.extend(1.0),
                _ => Vec4::W,
            };
            Map { domain: [Vec2::ZERO, Vec2::ONE], patch: BezierPatch::new(1, [value]) }
        };
        Self([(); 2].map(|()| std::array::from_fn(constant)))
    }
}

/// Evenly spaced parameters. A curve's grid uses only u.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    pub segments: [i32; 2],
    pub domain: [Vec2; 2],
}

impl Default for Grid {
    fn default() -> Self {
        Self { segments: [1; 2], domain: [Vec2::ZERO, Vec2::ONE] }
    }
}

impl Grid {
    /// The parameters of a node. The last is exactly the domain's end, so that neighbours meet.
    pub fn node(&self, node: [i32; 2]) -> Vec2 {
        let [from, to] = self.domain;
        let along = |axis: usize| match self.segments[axis] {
            last if node[axis] == last => to[axis],
            segments => node[axis] as f32 * ((to[axis] - from[axis]) / segments as f32) + from[axis],
        };
        Vec2::new(along(0), along(1))
    }
}

/// What `GL_EVAL_BIT` saves. The arrays go by [`Shape`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Eval {
    pub enabled: [[bool; TARGETS]; 2],
    pub auto_normal: bool,
    pub grids: [Grid; 2],
}

/// The shape and the index of a target, by its GL name.
fn target(name: u32) -> Option<(usize, usize)> {
    let curve = Map1::from_raw(name).map(|target| (Shape::Curve as usize, target.index()));
    curve.or_else(|| Map2::from_raw(name).map(|target| (Shape::Surface as usize, target.index())))
}

impl Rows for Eval {
    fn get(&self, name: u32) -> Option<Value> {
        let [curve, surface] = &self.grids;
        let [from, to] = surface.domain;
        Some(match name {
            consts::AUTO_NORMAL => self.auto_normal.get(),
            consts::MAP1_GRID_SEGMENTS => curve.segments[0].get(),
            consts::MAP1_GRID_DOMAIN => curve.domain.map(|end| end.x).get(),
            consts::MAP2_GRID_SEGMENTS => surface.segments.get(),
            consts::MAP2_GRID_DOMAIN => [from.x, to.x, from.y, to.y].get(),
            _ => return target(name).map(|(shape, index)| self.enabled[shape][index].get()),
        })
    }

    fn variable(&mut self, name: u32) -> Option<&mut dyn Variable> {
        Some(self.switch(name)?)
    }
}

impl Eval {
    pub(super) fn switch(&mut self, name: u32) -> Option<&mut bool> {
        match target(name) {
            Some((shape, index)) => Some(&mut self.enabled[shape][index]),
            None => (name == consts::AUTO_NORMAL).then_some(&mut self.auto_normal),
        }
    }
}

/// A map that is in use, and how many numbers its points were given with.
#[derive(Clone, Copy)]
pub(crate) struct ActiveMap<'a> {
    pub map: &'a Map,
    pub size: usize,
}

impl ActiveMap<'_> {
    pub fn value(self, at: Vec2) -> Vec4 {
        let value = self.map.patch.point(self.map.local(at));
        // The weights sum to 1 only up to rounding.
        if self.size == 4 { value } else { value.with_w(1.0) }
    }
}

/// The maps that a vertex takes its values from. A colour index draws nothing, so its map is not among them.
#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    pub position: ActiveMap<'a>,
    /// Whether the normal is the position map's own. `normal` is then `None`.
    pub auto_normal: bool,
    pub normal: Option<ActiveMap<'a>>,
    pub color: Option<ActiveMap<'a>>,
    pub tex_coord: Option<ActiveMap<'a>>,
}

impl<'a> Evaluator<'a> {
    /// Of the enabled maps for one value, that with the most numbers wins. Without one for the position,
    /// nothing is evaluated.
    pub fn new(eval: &Eval, maps: &'a Maps, shape: Shape) -> Option<Self> {
        use Map1::*;
        let (enabled, maps) = (&eval.enabled[shape as usize], &maps.0[shape as usize]);
        let first_of = |targets: &[Map1]| {
            let target = targets.iter().find(|target| enabled[target.index()])?;
            Some(ActiveMap { map: &maps[target.index()], size: target.size() })
        };
        let auto_normal = eval.auto_normal && shape == Shape::Surface;
        Some(Self {
            position: first_of(&[Vertex4, Vertex3])?,
            auto_normal,
            normal: first_of(&[Normal]).filter(|_| !auto_normal),
            color: first_of(&[Color4]),
            tex_coord: first_of(&[TextureCoord4, TextureCoord3, TextureCoord2, TextureCoord1]),
        })
    }

    pub fn normal(&self, at: Vec2) -> Option<Vec3> {
        let position = self.position.map;
        match self.auto_normal {
            true => Some(position.patch.rational_normal(position.local(at))),
            false => self.normal.map(|map| map.value(at).truncate()),
        }
    }
}
