//! Hands the batch to the host.

use glam::{Vec2, Vec3Swizzles, Vec4};

use crate::{
    backend::{RasterState, Rect, TABLE_WIDTH},
    gl::Machine,
    render::{
        Draw, HostMesh, Pipeline,
        batch::{Assembler, COMMON, CpuState, Expanded, Expander, FULL, Mesh, ShadedVertex, disjoint_groups},
        shader::{Varyings, VertexPath},
    },
    types::{Outcome, Topology, check_memory, ensure},
};

/// The most `vec4`s in one draw: 1.5 GiB, well within the 32-bit sizes of the host's calls.
pub(crate) const HOST_VALUES: usize = 3 << 25;

/// A primitive that has this many vertices at the end of a frame lacks its `glEnd`, and would grow with every frame.
const MOST_UNFINISHED: usize = 2 * FULL;

/// Where captured vertices are worked on.
#[derive(Default)]
pub(crate) struct CaptureBuffers {
    pub captured: Vec<Vec4>,
    polygons: [Vec<ShadedVertex>; 2],
    expanded: Expanded,
}

/// The batch's draw by a `VertexPath`. It borrows only the fields that it needs, which leaves the device free.
macro_rules! draw {
    ($machine:expr, $path:expr) => {
        $crate::render::Draw {
            pipeline: &$machine.pipeline,
            inputs: &$machine.inputs,
            objects: &$machine.batch.objects,
            path: $path,
            shape: $machine.pipeline.topology,
        }
    };
}
pub(crate) use draw;

fn box_round(places: impl Iterator<Item = Vec2>, margin: f32) -> [Vec2; 2] {
    places.fold([Vec2::INFINITY, Vec2::NEG_INFINITY], |[min, max], it| {
        [min.min(it - margin), max.max(it + margin)]
    })
}

impl Machine {
    /// Must come before anything that could see, or change, what the batch draws or draws with.
    pub(crate) fn draw_batch(&mut self) {
        self.end_batch();
        self.device.submit();
    }

    /// Leaves the batch to the device, which may queue it.
    #[inline]
    pub(crate) fn end_batch(&mut self) {
        if let Some((_, first)) = &mut self.open {
            // Only calls that are not GL's own, such as a swap, get here. The open primitive must stay whole.
            let first = std::mem::take(first);
            if self.batch.len() - first > MOST_UNFINISHED {
                self.batch.truncate(first);
            }
            if first > 0 {
                let unfinished = self.batch.split_off(first);
                self.send_batch();
                self.batch.restart_with(unfinished);
            }
            return;
        }
        self.send_batch();
        self.batch.clear();
        self.object_stale = true;
    }

    /// Only a single enormous primitive or array draw can outgrow the host.
    #[inline]
    fn check_batch_fits(&self) -> Outcome {
        let batch = &self.batch;
        let is_captured = batch.stores_runs || !batch.flat_copies.is_empty();
        let values =
            if is_captured { Varyings::LARGEST } else { COMMON.len() + batch.extra_attributes.len() };
        let vertices = batch.len();
        ensure!(
            vertices * values <= HOST_VALUES,
            OutOfMemory,
            "{vertices} vertices are more than the host takes at once, so they are not drawn",
            "Split the primitive"
        );
        let varyings = if is_captured { self.pipeline.varyings().stride() } else { 0 };
        ensure!(
            varyings <= Varyings::LARGEST,
            OutOfMemory,
            "outlines, stipples, wide lines and selection have no room for the program's varyings, so nothing is drawn",
            "Use fewer varyings or clip planes"
        );
        if is_captured {
            // Each captured vertex can become several.
            check_memory(8 * vertices * varyings * size_of::<Vec4>())?;
        }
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

    #[inline]
    pub(crate) fn send_batch(&mut self) {
        if self.batch.len() == 0 {
            return;
        }
        if let Err(fault) = self.check_batch_fits() {
            return self.refuse(&"a draw", fault);
        }
        let variation = &mut self.batch.objects.variation;
        if self.pipeline.layout.sides > 0 && variation.needs_table() && self.batch.vertices.len() < FULL / 4 {
            // One program for all such batches costs less than compiling three.
            (variation.many_matrices, variation.many_materials) = (true, true);
        }
        let outcome = match (&self.pipeline.cpu_state, &self.pipeline.patches) {
            (&Some(cpu_state), _) => {
                self.draw_outlines(&cpu_state).unwrap_or_else(|| self.draw_by_way_of_cpu(&cpu_state))
            }
            (None, Some(patches)) => {
                self.batch.index_patches(patches);
                let nodes = (patches.size[0] * patches.size[1]) as usize;
                self.device.draw_batch_at_once(&draw!(self, VertexPath::Direct), &self.batch, Some(nodes))
            }
            (None, None) if !self.batch.flat_copies.is_empty() => self.draw_captured_quads(),
            (None, None) => {
                if self.pipeline.key.copies_destination() {
                    self.copy_behind_rectangles();
                }
                self.device.draw_batch(&draw!(self, VertexPath::Direct), &self.batch)
            }
        };
        self.diagnostics.host_failed(outcome);
    }

    /// The batch holds one bitmap or image, whose rectangles do not overlap.
    #[cold]
    fn copy_behind_rectangles(&mut self) {
        let half = glam::IVec2::from(self.pipeline.target_size).as_vec2() / 2.0;
        let places = self.batch.vertices.iter().map(|[position, ..]| (position.truncate().xy() + 1.0) * half);
        self.device.copy_destination(&self.pipeline, Rect::around(box_round(places, 1.0)));
    }

    #[inline(never)]
    fn draw_captured_quads(&mut self) -> Result<(), String> {
        self.capture()?;
        let varyings = self.pipeline.varyings();
        let CaptureBuffers { captured, expanded, .. } = &mut self.own.capture_buffers;
        self.batch.flat_corners(captured, varyings, &mut expanded.values);
        let (draw, stride) = (draw!(self, VertexPath::PassThrough), varyings.stride());
        let mut parts = expanded.values.chunks(HOST_VALUES / (3 * stride) * (3 * stride));
        parts.try_for_each(|values| {
            self.device.draw_shaded(&draw, &self.pipeline.raster, draw.shape, (values, stride))
        })
    }

    /// Comes before a draw that does not pass through the batch, which is left with just that draw's row.
    #[inline]
    pub(crate) fn begin_unbatched_draw(&mut self) {
        if self.batch.len() > 0 || self.batch.objects.variation.needs_table() {
            self.end_batch();
            self.push_object();
        }
    }

    pub(crate) fn draw_resident(&mut self, mesh: &Mesh, host: HostMesh) {
        self.begin_unbatched_draw();
        let outcome = self.device.draw_mesh(
            &draw!(self, VertexPath::Direct),
            mesh,
            host,
            &self.state.attributes.current,
        );
        self.diagnostics.host_failed(outcome);
    }

    /// Puts what the vertex stage makes of the batch in the capture buffers.
    pub(crate) fn capture(&mut self) -> Result<(), String> {
        let captured = &mut self.own.capture_buffers.captured;
        self.device.capture(&draw!(self, VertexPath::Capture), &self.batch, captured)
    }

    /// Draws polygons as lines between their own vertices, if nothing else about their outlines shows.
    #[inline(never)]
    fn draw_outlines(&mut self, cpu_state: &CpuState) -> Option<Result<(), String>> {
        let Pipeline { key, topology, .. } = &*self.pipeline;
        let has_sides = key.lighting.is_some_and(|lighting| lighting.two_sided) || key.program.is_some();
        let is_plain =
            *topology == Topology::Triangles && !key.features.flat && !has_sides && !cpu_state.is_feedback;
        if !is_plain
            || key.copies_destination()
            || self.observers.see_draws
            || !self.batch.index_outlines(cpu_state, &mut self.own.capture_buffers.captured)
        {
            return None;
        }
        let draw = Draw { shape: Topology::Lines, ..draw!(self, VertexPath::Direct) };
        Some(if self.batch.indices.is_empty() { Ok(()) } else { self.device.draw_batch(&draw, &self.batch) })
    }

    #[inline(never)]
    fn draw_by_way_of_cpu(&mut self, cpu_state: &CpuState) -> Result<(), String> {
        self.capture()?;
        let varyings = self.pipeline.varyings();
        let CaptureBuffers { captured, polygons, expanded } = &mut self.own.capture_buffers;
        let assembler = Assembler::new(&self.batch, captured, varyings, cpu_state);
        if cpu_state.is_feedback {
            assembler.cut(polygons, |piece| self.own.selection.add(piece, varyings, cpu_state.volume));
            return Ok(());
        }

        let mut expander = Expander::new(cpu_state, varyings, expanded);
        assembler.cut(polygons, |piece| expander.add(piece));
        let stride = varyings.stride();
        for (shape, back, vertices) in expanded.spans.iter().cloned() {
            let (draw, raster) = (Draw { shape, ..draw!(self, VertexPath::Replay) }, self.pipeline.raster);
            let polygon_offset = raster.polygon_offset.filter(|_| shape == Topology::Triangles);
            let stencil = raster.stencil.map(|sides| [sides[usize::from(back)]; 2]);
            let raster = RasterState { cull: None, clip_planes: 0, polygon_offset, stencil, ..raster };
            let topology =
                if shape == Topology::Lines && cpu_state.widens_lines { Topology::Triangles } else { shape };
            let values = &expanded.values[vertices.start * stride..vertices.end * stride];
            if self.pipeline.key.copies_destination() {
                let step = stride * (topology as usize + 1);
                let box_of = |primitive: &[Vec4]| {
                    let size = varyings
                        .extra
                        .filter(|_| shape == Topology::Points)
                        .map_or(0.0, |at| primitive[at].y);
                    let corners = primitive
                        .iter()
                        .step_by(stride)
                        .map(|&clip| cpu_state.volume.viewport.to_window(clip).xy());
                    box_round(corners, size.max(raster.line_width) / 2.0 + 1.0)
                };
                for (group, around) in disjoint_groups(values.chunks(step).map(box_of)) {
                    self.device.copy_destination(&self.pipeline, Rect::around(around));
                    let values = &values[group.start * step..group.end * step];
                    self.device.draw_shaded(&draw, &raster, topology, (values, stride))?;
                }
                continue;
            }
            // Six vertices are whole points, lines and triangles alike.
            for values in values.chunks(HOST_VALUES / (6 * stride) * (6 * stride)) {
                self.device.draw_shaded(&draw, &raster, topology, (values, stride))?;
            }
        }
        Ok(())
    }
}
