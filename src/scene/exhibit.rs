//! A mesh that is computed now and then, and drawn in every frame.

use glam::Vec3;

use super::shapes;
use crate::{AttribMask, Capability, Gl, LightModelParam, ListMode, cg::Mesh};

/// Beyond so many faces, the edges would hide them.
const MOST_OUTLINED: usize = 100_000;

/// A mesh's faces and edges, in two display lists. It draws nothing until it is [set](Self::set).
#[derive(Debug, Default)]
pub struct Exhibit {
    /// The first of the lists.
    lists: Option<u32>,
}

impl Exhibit {
    /// Compiles a mesh in place of the last one. One of over 100,000 faces gets no edges.
    pub fn set(&mut self, gl: &mut Gl, mesh: &Mesh) {
        let first = *self.lists.get_or_insert_with(|| gl.gen_lists(2));
        gl.new_list(first, ListMode::Compile);
        shapes::solid(gl, mesh);
        gl.end_list();
        gl.new_list(first + 1, ListMode::Compile);
        if mesh.faces.len() <= MOST_OUTLINED {
            shapes::wire(gl, mesh);
        }
        gl.end_list();
    }

    /// Draws the faces in a colour, lit on both sides, and if asked the edges in a darker one.
    pub fn draw(&self, gl: &mut Gl, color: Vec3, edges: bool) {
        let Some(first) = self.lists else { return };
        let changed =
            AttribMask::CURRENT | AttribMask::DEPTH_BUFFER | AttribMask::LIGHTING | AttribMask::POLYGON;
        gl.with_attribs(changed, |gl| {
            gl.light_model(LightModelParam::TwoSide, true);
            gl.enable(Capability::PolygonOffsetFill);
            gl.polygon_offset(1.0, 1.0);
            gl.color(color);
            gl.call_list(first);
            if edges {
                // Without depth of their own, they do not fight with a scene's lines along the same edges.
                gl.depth_mask(false);
                gl.disable(Capability::Lighting);
                gl.color(0.25 * color);
                gl.call_list(first + 1);
            }
        });
    }
}
