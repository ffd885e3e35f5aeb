//! A user's model in the place of a scene's own.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Glut, Knobs, chosen_file::ChosenFile};
use crate::{cg::Mesh, scene::obj::Obj};

/// An OBJ file that the user has dropped on the window, chosen in a dialog or named with `--set file=…`.
///
/// It is read as a [`Job`](super::Job). A file that cannot be read is [reported](Glut::report_error), and the model before
/// it stays.
///
/// ```
/// # use glclassic::app::prelude::*;
/// # struct Shown { file: ModelFile, mesh: Mesh }
/// impl Program for Shown {
///     fn knobs(&mut self, knobs: &mut Knobs) {
///         self.file.knob(knobs);
///     }
///
///     fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
///         if self.file.update(glut) {
///             self.mesh = self.file.mesh(1.0).unwrap_or_else(Mesh::icosahedron);
///         }
///         shapes::solid(gl, &self.mesh);
///     }
/// }
/// ```
#[derive(Default)]
pub struct ModelFile(ChosenFile<Obj>);

impl ModelFile {
    /// Starts with this file chosen.
    pub(crate) fn open(path: impl Into<PathBuf>) -> Self {
        Self(ChosenFile::open(path.into()))
    }

    pub(crate) fn already_loaded(path: &Path, obj: Obj) -> Self {
        let file = Self(ChosenFile::already_loaded(path, obj));
        file.log_warnings();
        file
    }

    /// Declares the knob `file`, with the model's warnings below it.
    pub fn knob(&mut self, knobs: &mut Knobs) {
        self.0.knob(knobs, "file", &["obj"]);
        self.obj().iter().flat_map(|obj| &obj.warnings).for_each(|warning| knobs.note(warning));
        if self.obj().is_some_and(|obj| obj.parts.iter().all(|part| part.mesh.faces.is_empty())) {
            knobs.note("The file has no faces, only points or lines.");
        }
    }

    /// Goes back to the scene's own model at the next [`update`](Self::update).
    pub fn close(&mut self) {
        self.0.close();
    }

    /// Reads the chosen file. Call it in each `display`. It returns whether the model has changed.
    pub fn update(&mut self, glut: &mut Glut) -> bool {
        let changed = self.0.update(glut, |path, progress| Obj::read_reporting(path, progress));
        if changed {
            self.log_warnings();
        }
        changed
    }

    fn log_warnings(&self) {
        self.obj().iter().flat_map(|obj| &obj.warnings).for_each(|warning| log::warn!("{warning}"));
    }

    pub(super) fn path(&self) -> Option<&PathBuf> {
        self.0.path.as_ref()
    }

    /// A number that changes with the model, for the key of a [`Job`](super::Job).
    pub fn version(&self) -> u64 {
        self.0.version
    }

    /// The user's model, if there is one.
    pub fn obj(&self) -> Option<&Arc<Obj>> {
        self.0.contents()
    }

    /// A copy of its faces, moved and scaled to fit into a ball of this radius about the origin.
    pub fn mesh(&self, radius: f32) -> Option<Mesh> {
        self.fitted(radius, Obj::mesh)
    }

    /// The same [with concave faces whole](Obj::polygons).
    pub fn polygons(&self, radius: f32) -> Option<Mesh> {
        self.fitted(radius, Obj::polygons)
    }

    fn fitted(&self, radius: f32, faces: fn(&Obj) -> Mesh) -> Option<Mesh> {
        let obj = self.obj()?;
        let (mut mesh, fit) = (faces(obj), obj.fit());
        mesh.vertices
            .iter_mut()
            .for_each(|vertex| vertex.position = radius * fit.transform_point3(vertex.position));
        Some(mesh)
    }
}
