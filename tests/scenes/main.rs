//! The course's scenes: each against the driver, and each against its own check.

mod animation;
mod color;
mod curves;
mod dragged;
mod glsl;
mod hidden_surfaces;
mod inspection;
mod knobs;
mod materials;
mod measure;
mod meshes;
mod picking;
mod procedural;
mod raster;
mod sampling;
mod session;
mod teaching;
mod shading;
mod shadows;
mod stepping;
mod surfaces;
mod textures;
mod tracing;
mod transfer;
mod transforms;
mod viewing;
mod visibility;

use std::time::Duration;

use glclassic::{
    Visual,
    app::{Catalog, Runner},
    testing::{Api, Oracle, Tolerance},
};

#[test]
fn every_scene_is_drawn_as_the_driver_draws_it() {
    for entry in Catalog::new(glclassic::chapters::CHAPTERS).entries() {
        for api in Api::ALL {
            // SAFETY: scenes draw only whole images and arrays.
            let mut gl = unsafe { Oracle::new(&entry.name, api, [640, 480], Visual::default()) };
            gl.light_only_vertices();
            let mut runner = Runner::start(entry.scene.program(), &mut gl);
            runner.advance(&mut gl, Duration::from_millis(700));
            assert_eq!(gl.take_diagnostics(), [], "{}", entry.name);
            gl.assert_matches_driver(Tolerance::default());
        }
    }
}
