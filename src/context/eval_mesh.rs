//! `glEvalMesh`: a range of a grid's nodes, as points, lines or strips.

use std::ops::RangeInclusive;

use super::Machine;
use crate::{
    shader::Origin,
    state::Shape,
    types::{limits::DRAW_VERTICES, *},
};

impl Machine {
    pub(super) fn eval_mesh_1(&mut self, mode: PolygonMode, i1: i32, i2: i32) -> Outcome {
        ensure!(
            mode != PolygonMode::Fill,
            InvalidEnum,
            "a curve cannot be filled",
            "Pass GL_LINE or GL_POINT"
        );
        self.eval_mesh(Shape::Curve, mode, i1..=i2, 0..=0)
    }

    pub(super) fn eval_mesh_2(&mut self, mode: PolygonMode, i1: i32, i2: i32, j1: i32, j2: i32) -> Outcome {
        self.eval_mesh(Shape::Surface, mode, i1..=i2, j1..=j2)
    }

    fn eval_mesh(
        &mut self,
        shape: Shape,
        mode: PolygonMode,
        columns: RangeInclusive<i32>,
        rows: RangeInclusive<i32>,
    ) -> Outcome {
        if columns.is_empty() || rows.is_empty() || self.evaluator(shape).is_none() {
            return Ok(());
        }
        let [width, height] =
            [&columns, &rows].map(|range| u64::from(range.end().abs_diff(*range.start())) + 1);
        ensure!(
            width.saturating_mul(height) <= DRAW_VERTICES as u64,
            OutOfMemory,
            "a mesh of {width}×{height} nodes has more than {DRAW_VERTICES}",
            "Use a coarser grid, or draw it in parts",
        );
        let row = |j| columns.clone().map(move |i| [i, j]);
        let column = |i| rows.clone().map(move |j| [i, j]);
        match (mode, shape) {
            (PolygonMode::Point, _) => {
                self.eval_primitive(shape, Primitive::Points, rows.clone().flat_map(row))
            }
            (PolygonMode::Line, Shape::Curve) => self.eval_primitive(shape, Primitive::LineStrip, row(0)),
            (PolygonMode::Line, Shape::Surface) => {
                rows.clone().try_for_each(|j| self.eval_primitive(shape, Primitive::LineStrip, row(j)))?;
                columns.clone().try_for_each(|i| self.eval_primitive(shape, Primitive::LineStrip, column(i)))
            }
            (PolygonMode::Fill, _) => {
                let strip = self.strip_of_mesh()?;
                (*rows.start()..*rows.end()).try_for_each(|j| {
                    self.eval_primitive(shape, strip, columns.clone().flat_map(|i| [[i, j], [i, j + 1]]))
                })
            }
        }
    }

    /// GL asks for quad strips. Where a quad shows only as its two triangles, they are those of a triangle
    /// strip, as drivers draw them.
    fn strip_of_mesh(&mut self) -> Outcome<Primitive> {
        self.prepare(Origin::Geometry, Topology::Triangles)?;
        let shows_quads = self.batch.flat || self.batch.keeps_runs;
        Ok(if shows_quads { Primitive::QuadStrip } else { Primitive::TriangleStrip })
    }

    fn eval_primitive(
        &mut self,
        shape: Shape,
        mode: Primitive,
        mut nodes: impl Iterator<Item = [i32; 2]>,
    ) -> Outcome {
        self.begin(mode)?;
        nodes.try_for_each(|node| self.evaluate_node(shape, node))?;
        self.end()
    }
}
