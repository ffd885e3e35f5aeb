//! The teapot of a scene, which a user's model can replace.

use glam::{Mat4, Vec3};

use super::{Glut, Knobs, ModelFile};
use crate::{Gl, cg::Mesh, scene::Model};

/// How far the teapot reaches from its middle, and where it stands.
const RADIUS: f32 = 1.5;
const FOOT: f32 = -0.75;

/// Draws the teapot, or in its place the model of the knob `file`, in the current colour or material.
#[derive(Default)]
pub struct Prop {
    file: ModelFile,
    /// The model, and the matrix that puts it where the teapot is.
    model: Option<(Model, Mat4)>,
}

impl Prop {
    /// Declares the knob `file`.
    pub fn knob(&mut self, knobs: &mut Knobs) {
        self.file.knob(knobs);
    }

    /// Reads the chosen file. Call it in each `display`, before [`draw`](Self::draw).
    pub fn update(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if !self.file.update(glut) && self.model.is_some() {
            return;
        }
        self.model.take().into_iter().for_each(|(old, _)| old.delete(gl));
        self.model = Some(match self.file.obj() {
            Some(obj) => {
                let fit = Mat4::from_scale(Vec3::splat(RADIUS)) * obj.fit();
                let lift = FOOT - fit.transform_point3(obj.bounds.min).y;
                (Model::new(gl, &obj.parts), Mat4::from_translation(lift * Vec3::Y) * fit)
            }
            None => (Model::new(gl, &[Mesh::teapot(10).triangulated().into()]), Mat4::IDENTITY),
        });
    }

    /// Draws it as [`solid_teapot`](crate::scene::shapes::solid_teapot) would: standing on y = −0.75 × `size`.
    /// Lighting needs [`Capability::Normalize`](crate::Capability::Normalize).
    #[track_caller]
    pub fn draw(&self, gl: &mut Gl, size: f32) {
        gl.note_caller();
        let Some((model, place)) = &self.model else { return };
        gl.with_matrix(|gl| {
            gl.mult_matrix(Mat4::from_scale(Vec3::splat(size)) * place);
            model.draw_geometry(gl);
        });
    }
}
