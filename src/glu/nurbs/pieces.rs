//! Splits all the maps of one NURBS into Bézier pieces, at the same parameters.

use glam::{Vec2, Vec4};

use crate::{
    glu::error::{Outcome, require},
    math::surface::{BezierPatch, SplineSurface},
    types::Map2,
};

/// What a target gives to a vertex. Of the maps for one of these, only one is used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    Position,
    Normal,
    Color,
    Index,
    TexCoord,
}

impl Value {
    pub fn of(target: Map2) -> Self {
        match target {
            Map2::Vertex3 | Map2::Vertex4 => Self::Position,
            Map2::Normal => Self::Normal,
            Map2::Color4 => Self::Color,
            Map2::Index => Self::Index,
            _ => Self::TexCoord,
        }
    }
}

/// A map and its target. A curve is stored as a surface of one row, under the matching `Map2` target.
pub(super) type Map = (Map2, SplineSurface<Vec4>);

pub(super) struct Pieces {
    /// Where pieces meet, along u and along v, with both ends.
    pub breaks: [Vec<f32>; 2],
    /// Each map's pieces, in rows along u. The positions come first.
    pub maps: Vec<(Map2, Vec<BezierPatch<Vec4>>)>,
}

/// The knots of all maps, within the domain that they share.
fn common_breaks(maps: &[Map], axis: usize) -> Outcome<Vec<f32>> {
    let domains = || maps.iter().map(|(_, map)| map.knots()[axis].domain());
    let [start, end] =
        domains().fold([f32::MIN, f32::MAX], |all, one| [all[0].max(one[0]), all[1].min(one[1])]);
    let name = ["u", "v"][axis];
    require!(
        start < end,
        NoCommonDomain,
        "along {name}, one map ends at {end}, but another starts at {start}",
        "Give all maps the same first and last knot",
    );
    let mut breaks = Vec::from_iter(maps.iter().flat_map(|(_, map)| map.knots()[axis].breaks()));
    breaks.retain(|knot| (start..=end).contains(knot));
    breaks.sort_by(f32::total_cmp);
    breaks.dedup();
    Ok(breaks)
}

impl Pieces {
    pub fn new(mut maps: Vec<Map>) -> Outcome<Self> {
        maps.sort_by_key(|&(target, _)| Value::of(target) != Value::Position);
        require!(
            maps.first().is_some_and(|&(target, _)| Value::of(target) == Value::Position),
            WrongPointCount,
            "no map gives positions",
            "Give one to a target of VERTEX_3 or VERTEX_4",
        );
        let breaks = [common_breaks(&maps, 0)?, common_breaks(&maps, 1)?];
        let split = |(target, map): &Map| (*target, map.bezier_patches([&breaks[0], &breaks[1]]));
        Ok(Self { maps: maps.iter().map(split).collect(), breaks })
    }

    pub fn positions(&self) -> &[BezierPatch<Vec4>] {
        &self.maps[0].1
    }

    pub fn columns(&self) -> usize {
        self.breaks[0].len() - 1
    }

    /// A piece's column and row.
    pub fn place(&self, piece: usize) -> [usize; 2] {
        [piece % self.columns(), piece / self.columns()]
    }

    /// A piece's least and greatest parameters.
    pub fn domain(&self, piece: usize) -> [Vec2; 2] {
        let [column, row] = self.place(piece);
        [0, 1].map(|end| Vec2::new(self.breaks[0][column + end], self.breaks[1][row + end]))
    }

    /// Where parameters lie in a piece's unit square.
    pub fn local(&self, piece: usize, at: Vec2) -> Vec2 {
        let [from, to] = self.domain(piece);
        (at - from) / (to - from)
    }

    /// The position at any parameters. Outside the domain it is that of the nearest edge.
    pub fn position(&self, at: Vec2) -> Vec4 {
        let [column, row] = [0, 1].map(|axis| {
            let breaks = &self.breaks[axis];
            breaks[1..breaks.len() - 1].partition_point(|&knot| knot <= at[axis])
        });
        let piece = row * self.columns() + column;
        self.positions()[piece].point(self.local(piece, at).clamp(Vec2::ZERO, Vec2::ONE))
    }
}
