//! A mesh that is computed now and then, and drawn in every frame.

use glam::Vec3;

use super::{Model, obj::Part};
use crate::{AttribMask, Capability, Gl, LightModelParam, cg::Mesh};

/// Beyond so many faces, the edges would hide them.
const MOST_OUTLINED: usize = 100_000;

/// A mesh's faces and edges, as two [`Model`]s. It draws nothing until it is [set](Self::set).
#[derive(Debug, Default)]
pub struct Exhibit {
    faces: Model,
    edges: Model,
}

impl Exhibit {
    /// Compiles a mesh in place of the last one. One of over 100,000 faces gets no edges.
    pub fn set(&mut self, gl: &mut Gl, mesh: &Mesh) {
        let mut part = Part::from(mesh.clone());
        self.faces.replace(gl, std::slice::from_ref(&part));
        if mesh.faces.len() <= MOST_OUTLINED {
            part.lines = mesh.edges();
        }
        part.mesh.faces.clear();
        self.edges.replace(gl, &[part]);
    }

    /// Draws the faces in a colour, lit on both sides, and if asked the edges in a darker one.
    #[track_caller]
    pub fn draw(&self, gl: &mut Gl, color: Vec3, edges: bool) {
        gl.note_caller();
        let changed =
            AttribMask::CURRENT | AttribMask::DEPTH_BUFFER | AttribMask::LIGHTING | AttribMask::POLYGON;
        gl.with_attribs(changed, |gl| {
            gl.light_model(LightModelParam::TwoSide, true);
            gl.enable(Capability::PolygonOffsetFill);
            gl.polygon_offset(1.0, 1.0);
            gl.color(color);
            self.faces.draw_geometry(gl);
            if edges {
                // Without depth of their own, they do not fight with a scene's lines along the same edges.
                gl.depth_mask(false);
                gl.disable(Capability::Lighting);
                gl.color(0.25 * color);
                self.edges.draw_geometry(gl);
            }
        });
    }
}
