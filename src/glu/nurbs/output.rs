//! Where a sampled NURBS goes: to GL's evaluators, or to a program's callbacks.

use glam::{Vec2, Vec3, Vec4};

use super::pieces::{Pieces, Value};
use crate::{gl::Gl, math::curve::project, state::Capability, types::*};

/// Takes the vertices of a NURBS in GL's place. A vertex's other values come before it, and a surface's
/// vertices always have a normal.
#[doc(alias = "gluNurbsCallback", alias = "GLU_NURBS_TESSELLATOR")]
#[allow(unused_variables, reason = "the names are for the docs")]
pub trait NurbsCallbacks {
    /// A primitive begins.
    fn begin(&mut self, mode: Primitive) {}
    /// The next vertex's normal.
    fn normal(&mut self, normal: Vec3) {}
    /// The next vertex's colour, if the NURBS has a map for it.
    fn color(&mut self, color: Vec4) {}
    /// The next vertex's texture coordinates, if the NURBS has a map for them.
    fn tex_coord(&mut self, at: Vec4) {}
    /// A vertex, already divided by its weight.
    fn vertex(&mut self, position: Vec3) {}
    /// The primitive ends.
    fn end(&mut self) {}
}

/// Takes primitives in the parameters of one piece at a time.
pub(super) trait Output {
    fn select(&mut self, piece: usize);
    fn primitive(&mut self, mode: Primitive, corners: &mut dyn Iterator<Item = Vec2>);
}

fn curve_target(target: Map2) -> Map1 {
    Map1::ALL[target.index()]
}

/// Hands pieces to GL as maps.
pub(super) struct Evaluators<'a> {
    pub gl: &'a mut Gl,
    pub pieces: &'a Pieces,
    pub is_curve: bool,
}

impl Evaluators<'_> {
    /// Turns on the NURBS's maps, and turns off those that would be used in their place.
    pub fn enable(&mut self) {
        for &(given, _) in &self.pieces.maps {
            for &target in Map2::ALL.iter().filter(|&&target| Value::of(target) == Value::of(given)) {
                let switch: Capability =
                    if self.is_curve { curve_target(target).into() } else { target.into() };
                if target == given { self.gl.enable(switch) } else { self.gl.disable(switch) }
            }
        }
    }

    /// Draws the whole of a piece with one call.
    pub fn mesh(&mut self, piece: usize, [columns, rows]: [i32; 2]) {
        let [from, to] = self.pieces.domain(piece);
        self.select(piece);
        if self.is_curve {
            self.gl.map_grid_1(columns, from.x, to.x);
            self.gl.eval_mesh_1(PolygonMode::Line, 0, columns);
        } else {
            // With v falling, the quads run anticlockwise about the normal.
            self.gl.map_grid_2(columns, from.x, to.x, rows, to.y, from.y);
            self.gl.eval_mesh_2(PolygonMode::Fill, 0, columns, 0, rows);
        }
    }
}

impl Output for Evaluators<'_> {
    fn select(&mut self, piece: usize) {
        let [from, to] = self.pieces.domain(piece);
        for (target, patches) in &self.pieces.maps {
            let (points, [columns, rows]) =
                (patches[piece].points(), patches[piece].order().map(|it| it as i32));
            let (u, v) = ((from.x, to.x, 4, columns), (from.y, to.y, 4 * columns, rows));
            match self.is_curve {
                true => self.gl.map_1(curve_target(*target), u, points),
                false => self.gl.map_2(*target, u, v, points),
            }
        }
    }

    fn primitive(&mut self, mode: Primitive, corners: &mut dyn Iterator<Item = Vec2>) {
        self.gl.primitive(mode, |gl| corners.for_each(|at| gl.eval_coord_2(at)));
    }
}

/// Evaluates pieces for a program's callbacks.
pub(super) struct Caller<'a> {
    pub callbacks: &'a mut dyn NurbsCallbacks,
    pub pieces: &'a Pieces,
    pub piece: usize,
    pub adds_normals: bool,
}

impl Output for Caller<'_> {
    fn select(&mut self, piece: usize) {
        self.piece = piece;
    }

    fn primitive(&mut self, mode: Primitive, corners: &mut dyn Iterator<Item = Vec2>) {
        self.callbacks.begin(mode);
        for at in corners.map(|at| self.pieces.local(self.piece, at)) {
            if self.adds_normals {
                self.callbacks.normal(self.pieces.positions()[self.piece].rational_normal(at));
            }
            for (target, patches) in self.pieces.maps.iter().rev() {
                let value = patches[self.piece].point(at);
                // The weights sum to 1 only up to rounding.
                let value = if target.size() == 4 { value } else { value.with_w(1.0) };
                match Value::of(*target) {
                    Value::Position => self.callbacks.vertex(project(value)),
                    Value::Normal => self.callbacks.normal(value.truncate()),
                    Value::Color => self.callbacks.color(value),
                    Value::TexCoord => self.callbacks.tex_coord(value),
                    Value::Index => {}
                }
            }
        }
        self.callbacks.end();
    }
}
