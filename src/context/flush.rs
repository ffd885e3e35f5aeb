//! Hands the batch to the host.

use glam::Vec4;

use super::{Machine, pipeline::Pipeline};
use crate::{
    batch::{COMMON, Corner, Cutter, Expanded, Expander, Mesh, ObjectTable, Rules},
    device::{Draw, Geometry, HostMesh, RasterState},
    shader::{Patches, Route, TABLE_WIDTH, Variant, Varyings},
    types::{Outcome, RenderMode, Topology, ensure},
};

/// The most `vec4`s in one draw: 1.5 GiB, well within the 32-bit sizes of the host's calls.
pub(super) const HOST_VALUES: usize = 3 << 25;

/// Where captured vertices are worked on.
#[derive(Default)]
pub(super) struct Workbench {
    pub captured: Vec<Vec4>,
    polygons: [Vec<Corner>; 2],
    expanded: Expanded,
}

impl Pipeline {
    pub(super) fn draw<'a>(&'a self, objects: &'a ObjectTable, route: Route, shape: Topology) -> Draw<'a> {
        Draw {
            variant: Variant { key: self.key, shape, route, variation: objects.variation },
            uniforms: &self.uniforms,
            program: self.key.program.and(self.program.as_ref()).map(|program| (program, &self.values[..])),
            objects: &objects.entries,
            layout: &self.layout,
            textures: &self.textures,
            raster: self.raster,
            target: self.target,
        }
    }
}

impl Machine {
    /// Must come before anything that could see, or change, what the batch draws or draws with.
    pub(super) fn draw_batch(&mut self) {
        if let Some((_, first)) = &mut self.open {
            // Only calls that are not GL's own, such as a swap, get here. The open primitive must stay whole.
            let unfinished = self.batch.split_off(std::mem::take(first));
            self.send_batch();
            return self.batch.restart_with(unfinished);
        }
        self.send_batch();
        self.batch.clear();
        self.object_stale = true;
    }

    /// Only a single enormous primitive or array draw can outgrow the host.
    fn check_batch_fits(&self) -> Outcome {
        let batch = &self.batch;
        let values =
            if batch.keeps_runs { Varyings::LARGEST } else { COMMON.len() + batch.extra_attributes.len() };
        let vertices = batch.len();
        ensure!(
            vertices * values <= HOST_VALUES,
            OutOfMemory,
            "{vertices} vertices are more than the host takes at once, so they are not drawn",
            "Split the primitive"
        );
        let varyings = if batch.keeps_runs { Varyings::new(&self.pipeline.key).stride() } else { 0 };
        ensure!(
            varyings <= Varyings::LARGEST,
            OutOfMemory,
            "outlines, stipples, wide lines and selection have no room for the program's varyings, so nothing is drawn",
            "Use fewer varyings or clip planes"
        );
        // Vertices hold their row's number as a float.
        let room = (self.device.caps.texture_size as usize * TABLE_WIDTH).min(1 << f32::MANTISSA_DIGITS);
        ensure!(
            batch.objects.entries.len() < room,
            OutOfMemory,
            "the material changes too often within one primitive, so it is not drawn",
            "Split the primitive, or use glColorMaterial"
        );
        Ok(())
    }

    pub(super) fn send_batch(&mut self) {
        if let Err(fault) = self.check_batch_fits() {
            self.refuse(&"a draw", fault);
        } else if self.batch.len() > 0 {
            let outcome = match self.pipeline.rules {
                Some(rules) => self.draw_by_way_of_cpu(&rules),
                None => {
                    self.pipeline.patches.iter().for_each(|patches| self.batch.index_patches(patches));
                    let draw = self.pipeline.draw(&self.batch.objects, Route::Direct, self.pipeline.topology);
                    let geometry = match self.pipeline.patches {
                        Some(Patches { size: [width, height], .. }) => {
                            Geometry::Patches(&self.batch, (width * height) as usize)
                        }
                        None => Geometry::Batch(&self.batch),
                    };
                    self.device.draw(&draw, geometry)
                }
            };
            self.diagnostics.host_failed(outcome);
        }
    }

    pub(super) fn draw_resident(&mut self, mesh: &Mesh, host: HostMesh) {
        self.draw_batch();
        self.push_object();
        let draw = self.pipeline.draw(&self.batch.objects, Route::Direct, mesh.topology);
        let outcome = self
            .device
            .draw(&draw, Geometry::Resident { mesh, host, current: &self.state.attributes.current });
        self.diagnostics.host_failed(outcome);
    }

    /// Puts what the vertex stage makes of the batch on the workbench.
    pub(super) fn capture(&mut self, varyings: &Varyings) -> Result<(), String> {
        let mut draw = self.pipeline.draw(&self.batch.objects, Route::Capture, self.pipeline.topology);
        draw.raster.clip_planes = 0;
        self.device.capture(&draw, &self.batch, varyings.stride(), &mut self.own.workbench.captured)
    }

    fn draw_by_way_of_cpu(&mut self, rules: &Rules) -> Result<(), String> {
        let varyings = Varyings::new(&self.pipeline.key);
        self.capture(&varyings)?;
        let Workbench { captured, polygons, expanded } = &mut self.own.workbench;
        let cutter = Cutter::new(&self.batch, captured, &varyings, rules);
        if self.own.selection.mode != RenderMode::Render {
            cutter.cut(polygons, |piece| self.own.selection.add(piece, &varyings, rules.viewport));
            return Ok(());
        }

        let mut expander = Expander::new(rules, &varyings, expanded);
        cutter.cut(polygons, |piece| expander.add(piece));
        let stride = varyings.stride();
        for (shape, back, vertices) in expanded.stretches.iter().cloned() {
            let mut draw = self.pipeline.draw(&self.batch.objects, Route::Replay, shape);
            let polygon_offset = draw.raster.polygon_offset.filter(|_| shape == Topology::Triangles);
            let stencil = draw.raster.stencil.map(|sides| [sides[usize::from(back)]; 2]);
            draw.raster = RasterState { cull: None, clip_planes: 0, polygon_offset, stencil, ..draw.raster };
            let topology =
                if shape == Topology::Lines && rules.widens_lines { Topology::Triangles } else { shape };
            let values = &expanded.values[vertices.start * stride..vertices.end * stride];
            // Six vertices are whole points, lines and triangles alike.
            for values in values.chunks(HOST_VALUES / (6 * stride) * (6 * stride)) {
                self.device.draw(&draw, Geometry::Shaded { values, stride, topology })?;
            }
        }
        Ok(())
    }
}
