//! The state of the stencil test, which may differ between front and back faces.

use super::{
    Rows,
    table::{StencilCommon, StencilSide},
};
use crate::types::{Face, Value, Variable, consts::*};

pub(super) const BACK_NAMES: [(u32, u32); 7] = [
    (STENCIL_BACK_FUNC, STENCIL_FUNC),
    (STENCIL_BACK_REF, STENCIL_REF),
    (STENCIL_BACK_VALUE_MASK, STENCIL_VALUE_MASK),
    (STENCIL_BACK_FAIL, STENCIL_FAIL),
    (STENCIL_BACK_PASS_DEPTH_FAIL, STENCIL_PASS_DEPTH_FAIL),
    (STENCIL_BACK_PASS_DEPTH_PASS, STENCIL_PASS_DEPTH_PASS),
    (STENCIL_BACK_WRITEMASK, STENCIL_WRITEMASK),
];

/// `EXT_stencil_two_side` has a back side of its own, apart from that of OpenGL 2.0.
const EXT_BACK: usize = 2;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stencil {
    pub common: StencilCommon,
    /// The front, the back, and the extension's back.
    pub sides: [StencilSide; 3],
}

impl Stencil {
    /// The sides that a call sets, which names this face or none.
    pub fn named(&mut self, face: Option<Face>) -> &mut [StencilSide] {
        match face {
            Some(face) => &mut self.sides[face.sides()],
            None if self.common.active_face == Face::Back => &mut self.sides[EXT_BACK..],
            None => &mut self.sides[..EXT_BACK],
        }
    }

    /// The tests of front and of back faces.
    pub fn in_use(&self) -> [StencilSide; 2] {
        [self.sides[0], self.sides[if self.common.two_sided { EXT_BACK } else { 1 }]]
    }

    /// The side that a name asks about, and the name of the row there.
    fn locate(&self, name: u32) -> (usize, u32) {
        match BACK_NAMES.iter().find(|names| names.0 == name) {
            Some(&(_, row)) => (1, row),
            None => (if self.common.active_face == Face::Back { EXT_BACK } else { 0 }, name),
        }
    }
}

impl Rows for Stencil {
    fn get(&self, name: u32) -> Option<Value> {
        let (side, row) = self.locate(name);
        self.common.get(name).or_else(|| self.sides[side].get(row))
    }

    fn variable(&mut self, name: u32) -> Option<&mut dyn Variable> {
        let (side, row) = self.locate(name);
        self.common.variable(name).or_else(|| self.sides[side].variable(row))
    }
}
