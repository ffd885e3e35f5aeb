//! A user's model in the place of a scene's own.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Glut, Job, Knobs};
use crate::{
    cg::Mesh,
    scene::obj::{Obj, ObjError},
};

/// An OBJ file that the user has dropped on the window, chosen in a dialog or named with `--set file=…`.
///
/// It is read as a [`Job`]. A file that cannot be read is [reported](Glut::report_error), and the model before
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
pub struct ModelFile {
    /// What the knob shows.
    path: Option<PathBuf>,
    /// How often the knob has been set, so that a file that is chosen again is read again, and which of those
    /// choices was dealt with last.
    choices: u64,
    settled: u64,
    job: Job<u64, Result<Arc<Obj>, ObjError>>,
    loaded: Option<(PathBuf, Arc<Obj>)>,
    version: u64,
}

impl ModelFile {
    /// Starts with this file chosen.
    pub fn open(path: impl Into<PathBuf>) -> Self {
        Self { path: Some(path.into()), choices: 1, ..Self::default() }
    }

    pub(super) fn holding(path: &Path, obj: Obj) -> Self {
        let mut file = Self { path: Some(path.into()), ..Self::default() };
        file.replace(Some((path.into(), obj.into())));
        file
    }

    /// Declares the knob `file`, with the model's warnings below it.
    pub fn knob(&mut self, knobs: &mut Knobs) {
        self.choices += u64::from(knobs.file("file", &mut self.path, &["obj"]));
        self.obj().iter().flat_map(|obj| &obj.warnings).for_each(|warning| knobs.note(warning));
    }

    /// Goes back to the scene's own model at the next [`update`](Self::update).
    pub fn close(&mut self) {
        self.choices += u64::from(self.path.take().is_some());
    }

    /// Reads the chosen file. Call it in each `display`. It returns whether the model is another now.
    pub fn update(&mut self, glut: &mut Glut) -> bool {
        if self.settled == self.choices {
            return false;
        }
        let mut outcome = Ok(None);
        if let Some(path) = self.path.clone() {
            let (label, file) =
                (format!("Reading {}", path.file_name().unwrap_or_default().display()), path.clone());
            self.job.update(glut, &label, self.choices, |_, progress| {
                Obj::read_reporting(file, progress).map(Arc::new)
            });
            let Some(read) = self.job.result().filter(|_| self.job.key() == Some(&self.choices)) else {
                return false;
            };
            outcome = read.clone().map(|obj| Some((path, obj)));
        }
        (self.settled, self.job) = (self.choices, Job::default());
        glut.error = None;
        match outcome {
            Ok(loaded) => self.replace(loaded),
            Err(error) => {
                glut.report_error(error);
                self.path = self.loaded.as_ref().map(|(path, _)| path.clone());
                return false;
            }
        }
        true
    }

    fn replace(&mut self, loaded: Option<(PathBuf, Arc<Obj>)>) {
        (self.loaded, self.version) = (loaded, self.version + 1);
        self.obj().iter().flat_map(|obj| &obj.warnings).for_each(|warning| log::warn!("{warning}"));
    }

    pub(super) fn path(&self) -> Option<&PathBuf> {
        self.path.as_ref()
    }

    /// A number that changes with the model, for the key of a [`Job`].
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The user's model, if there is one.
    pub fn obj(&self) -> Option<&Arc<Obj>> {
        self.loaded.as_ref().map(|(_, obj)| obj)
    }

    /// A copy of its faces, moved and scaled to fit into a ball of this radius about the origin.
    pub fn mesh(&self, radius: f32) -> Option<Mesh> {
        let obj = self.obj()?;
        let (mut mesh, fit) = (obj.mesh(), obj.fit());
        mesh.vertices
            .iter_mut()
            .for_each(|vertex| vertex.position = radius * fit.transform_point3(vertex.position));
        Some(mesh)
    }
}
