//! Evaluators: maps and grids, and single vertices from them, worked out on the CPU.

use glam::{Vec2, Vec4};

use crate::{
    gl::{Gl, Machine},
    math::surface::BezierPatch,
    state::{Attribute, Evaluator, Grid, Map, Shape},
    types::{limits::EVAL_ORDER, *},
};

/// A curve's second direction.
const ONE_ROW: MapAxis = MapAxis { from: 0.0, to: 1.0, stride: 4, order: 1 };

fn check_axis(name: char, MapAxis { from, to, stride, order }: MapAxis, size: usize) -> Outcome {
    ensure!(from != to, InvalidValue, "{name}1 and {name}2 are both {from}", "Pass two different ends");
    ensure!(
        (1..=EVAL_ORDER as i32).contains(&order),
        InvalidValue,
        "the order along {name} is {order}, and not from 1 to {EVAL_ORDER}",
        "Pass the number of control points, and split a longer curve",
    );
    ensure!(
        stride >= size as i32,
        InvalidValue,
        "the stride along {name} is {stride}, but each point has {size} numbers",
        "Count the stride in numbers, from the start of one point to that of the next",
    );
    Ok(())
}

impl Machine {
    fn set_map(&mut self, shape: Shape, target: usize, [u, v]: [MapAxis; 2], numbers: &[f32]) -> Outcome {
        let size = MAP_SIZES[target];
        check_axis('u', u, size)?;
        check_axis('v', v, size)?;
        let unit = self.state.attributes.texturing.active;
        ensure!(
            unit == TextureUnit::T0,
            InvalidOperation,
            "maps belong to the first texture unit, but {unit} is active",
            "Call glActiveTexture(GL_TEXTURE0) first",
        );
        let (columns, count) = (u.order as u64, (u.order * v.order) as u64);
        let start = |index: u64| index % columns * u.stride as u64 + index / columns * v.stride as u64;
        let (needed, given) = (start(count - 1) + size as u64, numbers.len() as u64);
        ensure!(
            needed <= given,
            InvalidOperation,
            "the control points take {needed} numbers, but the slice holds {given}",
            "Check the orders and the strides",
        );
        let point = |index: usize| {
            let mut point = Vec4::W;
            point.as_mut()[..size].copy_from_slice(&numbers[start(index as u64) as usize..][..size]);
            point
        };
        self.state.maps.0[shape as usize][target] = Map {
            domain: [Vec2::new(u.from, v.from), Vec2::new(u.to, v.to)],
            patch: BezierPatch::new(columns as usize, (0..count as usize).map(point)),
        };
        Ok(())
    }

    pub(crate) fn map_1(&mut self, target: Map1, u: MapAxis, points: Data<f32>) -> Outcome {
        self.set_map(Shape::Curve, target.index(), [u, ONE_ROW], &points)
    }

    pub(crate) fn map_2(&mut self, target: Map2, u: MapAxis, v: MapAxis, points: Data<f32>) -> Outcome {
        self.set_map(Shape::Surface, target.index(), [u, v], &points)
    }

    fn set_grid(&mut self, shape: Shape, segments: [i32; 2], domain: [Vec2; 2]) -> Outcome {
        let least = segments[0].min(segments[1]);
        ensure!(least > 0, InvalidValue, "a grid cannot have {least} segments", "Pass 1 or more");
        self.state.attributes.eval.grids[shape as usize] = Grid { segments, domain };
        Ok(())
    }

    pub(crate) fn map_grid_1(&mut self, un: i32, u1: f32, u2: f32) -> Outcome {
        self.set_grid(Shape::Curve, [un, 1], [Vec2::new(u1, 0.0), Vec2::new(u2, 1.0)])
    }

    pub(crate) fn map_grid_2(&mut self, un: i32, u1: f32, u2: f32, vn: i32, v1: f32, v2: f32) -> Outcome {
        self.set_grid(Shape::Surface, [un, vn], [Vec2::new(u1, v1), Vec2::new(u2, v2)])
    }

    pub(crate) fn evaluator(&self, shape: Shape) -> Option<Evaluator<'_>> {
        Evaluator::new(&self.state.attributes.eval, &self.state.maps, shape)
    }

    /// Adds a vertex with the maps' values, which do not become the current ones.
    fn evaluate(&mut self, shape: Shape, at: Vec2) -> Outcome {
        let Some(maps) = self.evaluator(shape) else { return Ok(()) };
        let position = Coords(maps.position.value(at));
        let mut values = [
            (Attribute::NORMAL, maps.normal(at).map(|normal| normal.extend(0.0))),
            (Attribute::COLOR, maps.color.map(|map| map.value(at))),
            (Attribute::TEX_COORD, maps.tex_coord.map(|map| map.value(at))),
        ];
        self.swap_current(&mut values);
        let outcome = self.vertex(position);
        self.swap_current(&mut values);
        outcome
    }

    fn swap_current(&mut self, values: &mut [(Attribute, Option<Vec4>)]) {
        for (attribute, value) in values {
            if let Some(value) = value {
                std::mem::swap(&mut self.state.attributes.current[*attribute], value);
            }
        }
    }

    pub(crate) fn evaluate_node(&mut self, shape: Shape, node: [i32; 2]) -> Outcome {
        self.evaluate(shape, self.state.attributes.eval.grids[shape as usize].node(node))
    }

    pub(crate) fn eval_coord_1(&mut self, u: f32) -> Outcome {
        self.evaluate(Shape::Curve, Vec2::new(u, 0.0))
    }

    pub(crate) fn eval_coord_2(&mut self, at: Vec2) -> Outcome {
        self.evaluate(Shape::Surface, at)
    }

    pub(crate) fn eval_point_1(&mut self, i: i32) -> Outcome {
        self.evaluate_node(Shape::Curve, [i, 0])
    }

    pub(crate) fn eval_point_2(&mut self, i: i32, j: i32) -> Outcome {
        self.evaluate_node(Shape::Surface, [i, j])
    }

    fn get_map(&self, shape: Shape, target: usize, query: MapQuery) -> Vec<f32> {
        let Map { domain, patch } = &self.state.maps.0[shape as usize][target];
        let (axes, [columns, rows]) = (0..=shape as usize, patch.order());
        match query {
            MapQuery::Order => axes.map(|axis| patch.order()[axis] as f32).collect(),
            MapQuery::Domain => axes.flat_map(|axis| domain.map(|end| end[axis])).collect(),
            MapQuery::Coeff => {
                let points = (0..columns).flat_map(|u| (0..rows).map(move |v| patch.row(v)[u]));
                points.flat_map(|point| point.to_array().into_iter().take(MAP_SIZES[target])).collect()
            }
        }
    }
}

impl Gl {
    /// A curve's control points without gaps, its order, or its `u1` and `u2`.
    #[doc(alias = "glGetMapfv")]
    #[track_caller]
    pub fn get_map_1(&mut self, target: Map1, query: MapQuery) -> Vec<f32> {
        self.ask("glGetMap", |machine| Ok(machine.get_map(Shape::Curve, target.index(), query)))
            .unwrap_or_default()
    }

    /// A patch's control points with v changing fastest, its two orders, or its `u1`, `u2`, `v1` and `v2`.
    #[doc(alias = "glGetMapfv")]
    #[track_caller]
    pub fn get_map_2(&mut self, target: Map2, query: MapQuery) -> Vec<f32> {
        self.ask("glGetMap", |machine| Ok(machine.get_map(Shape::Surface, target.index(), query)))
            .unwrap_or_default()
    }
}
