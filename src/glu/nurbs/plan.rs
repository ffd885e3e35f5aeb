//! A NURBS that is checked, split, sampled and trimmed, and the primitives that show it.

use glam::Vec2;

use super::{
    DisplayMode, NurbsCallbacks, NurbsProperties, SamplingMatrices,
    cells::{Block, Grid, Untrimmed},
    output::{Caller, Evaluators, Output},
    pieces::{Map, Pieces, Value},
    sampling::Sampler,
    trim,
};
use crate::{gl::Gl, glu::error::Outcome, types::*};

/// What a program gives between a begin and its end.
#[derive(Clone, Debug, Default)]
pub(super) struct Description {
    pub is_curve: bool,
    pub maps: Vec<Map>,
    pub loops: Vec<trim::Loop>,
}

pub(super) struct Plan {
    is_curve: bool,
    is_trimmed: bool,
    mode: DisplayMode,
    pieces: Pieces,
    grid: Grid,
    /// The pieces that show, by their index.
    untrimmed: Vec<(usize, Untrimmed)>,
}

impl Plan {
    pub fn new(shape: Description, properties: NurbsProperties, view: SamplingMatrices) -> Outcome<Self> {
        properties.check()?;
        let Description { is_curve, maps, loops } = shape;
        let (pieces, sampler) = (Pieces::new(maps)?, Sampler::new(properties, view));
        let (grid, count) = (Grid::new(&pieces.breaks, &sampler.steps(&pieces)), pieces.positions().len());
        let untrimmed = if loops.is_empty() {
            let whole =
                |piece| Untrimmed { blocks: vec![grid.block(pieces.place(piece))], ..Untrimmed::default() };
            (0..count).map(whole).collect()
        } else {
            trim::check(&loops, pieces.domain(count - 1)[1] - pieces.domain(0)[0])?;
            grid.cut(trim::flatten(&loops, |piece| sampler.trim_steps(&pieces, |t| trim::point(piece, t))))?
        };
        let shows = |(piece, untrimmed): &(usize, Untrimmed)| {
            (!untrimmed.blocks.is_empty() || !untrimmed.triangles.is_empty())
                && !sampler.culls(&pieces.positions()[*piece])
        };
        let untrimmed = untrimmed.into_iter().enumerate().filter(shows).collect();
        let mode = if is_curve { DisplayMode::Fill } else { properties.display_mode };
        Ok(Self { is_curve, is_trimmed: !loops.is_empty(), mode, pieces, grid, untrimmed })
    }

    pub fn draw(&self, gl: &mut Gl) {
        gl.with_attribs(AttribMask::EVAL | AttribMask::POLYGON, |gl| {
            if self.mode == DisplayMode::OutlinePolygon {
                gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
            }
            let mut output = Evaluators { gl, pieces: &self.pieces, is_curve: self.is_curve };
            output.enable();
            match self.mode {
                DisplayMode::OutlinePatch => self.outline(&mut output),
                // Meshes may be evaluated with other rounding than single vertices, so the two never meet.
                _ if self.is_trimmed => self.fill(&mut output),
                _ => {
                    for &(piece, _) in &self.untrimmed {
                        output
                            .mesh(piece, self.grid.block(self.pieces.place(piece)).map(|it| it.len() as i32));
                    }
                }
            }
        });
    }

    pub fn call(&self, callbacks: &mut dyn NurbsCallbacks) {
        let has_normals = self.pieces.maps.iter().any(|&(target, _)| Value::of(target) == Value::Normal);
        let adds_normals = !self.is_curve && !has_normals;
        let output = &mut Caller { callbacks, pieces: &self.pieces, piece: 0, adds_normals };
        match self.mode {
            DisplayMode::OutlinePatch => self.outline(output),
            DisplayMode::OutlinePolygon => self.polygons(output),
            DisplayMode::Fill => self.fill(output),
        }
    }

    fn fill(&self, output: &mut dyn Output) {
        for (piece, Untrimmed { blocks, triangles, .. }) in &self.untrimmed {
            output.select(*piece);
            for (columns, v) in blocks.iter().flat_map(|[u, v]| v.clone().map(move |v| (u.start..=u.end, v)))
            {
                if self.is_curve {
                    output.primitive(Primitive::LineStrip, &mut columns.map(|u| self.grid.node(u, v)));
                } else {
                    let mut corners = columns.flat_map(|u| [v + 1, v].map(|v| self.grid.node(u, v)));
                    output.primitive(Primitive::QuadStrip, &mut corners);
                }
            }
            if !triangles.is_empty() {
                output.primitive(Primitive::Triangles, &mut triangles.iter().flatten().copied());
            }
        }
    }

    fn polygons(&self, output: &mut dyn Output) {
        for (piece, Untrimmed { blocks, triangles, .. }) in &self.untrimmed {
            output.select(*piece);
            for [columns, rows] in blocks {
                for (u, v) in rows.clone().flat_map(|v| columns.clone().map(move |u| (u, v))) {
                    let corners =
                        [(u, v), (u + 1, v), (u + 1, v + 1), (u, v + 1)].map(|(u, v)| self.grid.node(u, v));
                    output.primitive(Primitive::LineLoop, &mut corners.into_iter());
                }
            }
            triangles
                .iter()
                .for_each(|corners| output.primitive(Primitive::LineLoop, &mut corners.iter().copied()));
        }
    }

    fn outline(&self, output: &mut dyn Output) {
        for (piece, Untrimmed { blocks, outline, .. }) in &self.untrimmed {
            output.select(*piece);
            let whole = self.grid.block(self.pieces.place(*piece));
            let rims = blocks.iter().flat_map(|block| self.rim(block, &whole));
            output.primitive(Primitive::Lines, &mut rims.chain(outline.iter().copied()).flatten());
        }
    }

    /// The edges of a block that lie on the rim of its piece.
    fn rim(&self, block: &Block, piece: &Block) -> Vec<[Vec2; 2]> {
        let mut edges = Vec::new();
        for (along, across) in [(0, 1), (1, 0)] {
            let node =
                |step, side| if along == 0 { self.grid.node(step, side) } else { self.grid.node(side, step) };
            for side in [block[across].start, block[across].end] {
                if side == piece[across].start || side == piece[across].end {
                    edges.extend(block[along].clone().map(|step| [node(step, side), node(step + 1, side)]));
                }
            }
        }
        edges
    }
}
