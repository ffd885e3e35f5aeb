//! The mesh that a scene works on: one of a few, or a user's.

use std::sync::Arc;

use glclassic::{app::prelude::*, scene::assets};

/// Every model reaches about so far from the origin.
const RADIUS: f32 = 1.75;

#[derive(Clone, Copy, PartialEq)]
pub enum Sample {
    Teapot,
    Knot,
    StretchedSphere,
    Cylinder,
}

/// Tells the meshes apart, in the key of a job.
pub type Version = (Sample, u64);

pub struct Subject {
    sample: Sample,
    file: ModelFile,
    mesh: Option<Arc<Mesh>>,
}

impl Subject {
    pub fn new(sample: Sample) -> Self {
        Self { sample, file: ModelFile::default(), mesh: None }
    }

    pub fn knobs(&mut self, knobs: &mut Knobs) {
        let samples = [
            ("teapot", Sample::Teapot),
            ("knot", Sample::Knot),
            ("stretched sphere", Sample::StretchedSphere),
            ("cylinder", Sample::Cylinder),
        ];
        if knobs.choice("model", &mut self.sample, &samples) {
            self.file.close();
            self.mesh = None;
        }
        self.file.knob(knobs);
    }

    pub fn current(&mut self, glut: &mut Glut) -> (Version, Arc<Mesh>) {
        if self.file.update(glut) {
            self.mesh = None;
        }
        let own = || match self.sample {
            Sample::Teapot => Mesh::teapot(12),
            Sample::Knot => {
                let knot = assets::knot();
                knot.mesh().transformed(Mat4::from_scale(Vec3::splat(RADIUS)) * knot.fit())
            }
            Sample::StretchedSphere => {
                Mesh::sphere(1.0, 48, 20).transformed(Mat4::from_scale(vec3(0.75, 0.75, RADIUS)))
            }
            Sample::Cylinder => {
                Mesh::cylinder(0.9, 2.4, 64, 1).transformed(Mat4::from_translation(-1.2 * Vec3::Z))
            }
        };
        let mesh = self.mesh.get_or_insert_with(|| self.file.mesh(RADIUS).unwrap_or_else(own).into());
        ((self.sample, self.file.version()), mesh.clone())
    }
}
