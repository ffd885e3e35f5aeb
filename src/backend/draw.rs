//! Draws vertices in our own layout, or runs only their vertex stage and brings back the result.

use bytemuck::cast_slice;
use glam::Vec4;
use glow::HasContext;

use super::{Device, Draw, Entered, RasterState, Store, attributes::Interleaved, stream::host_size};
use crate::{
    render::batch::{Batch, COMMON, FULL, Mesh},
    state::{AttributeSet, Current},
    types::Topology,
};

/// The vertices and the indices of a mesh in the host's memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HostMesh {
    stores: [Store; 2],
    attributes: AttributeSet,
}

#[inline]
pub(super) fn host_mode(topology: Topology) -> u32 {
    [glow::POINTS, glow::LINES, glow::TRIANGLES][topology as usize]
}

// On failure, each draw gives the shader compiler's log.
impl Device {
    /// Readies the host for a draw, and gives the attributes that it reads.
    #[inline]
    pub(super) fn prepare(&mut self, draw: &Draw) -> Result<(Entered, AttributeSet), String> {
        let program = self.program_for(draw)?;
        let gl = self.enter_to_draw();
        if draw.objects.variation.needs_table() {
            self.streams.objects.write(&gl, &mut self.known.unit, &draw.objects.entries);
        }
        self.apply(
            &gl,
            (draw.pipeline, &program),
            (&draw.inputs.textures, &draw.inputs.values),
            draw.first_object(),
        );
        Ok((gl, draw.pipeline.attributes))
    }

    /// Ends every draw.
    #[inline]
    pub(super) fn count_draw(&mut self, vertices: usize) {
        self.stats.draws += 1;
        self.stats.vertices += vertices as u64;
        self.unflushed += vertices;
        if self.unflushed >= FULL {
            self.unflushed = 0;
            self.hand_over();
        }
    }

    fn send_vertices(&mut self, gl: &glow::Context, batch: &Batch, read: AttributeSet) -> Result<(), String> {
        let (state, ring, common): (_, _, &[u8]) =
            (&mut self.known.vertices, &mut self.streams.vertices, cast_slice(&batch.vertices));
        let (store, offset) = ring.write(gl, state, &[common, cast_slice(&batch.extras)])?;
        let extras = Interleaved { store, offset: offset + common.len(), attributes: batch.extra_attributes };
        let locations = [Interleaved { store, offset, attributes: COMMON }, extras]
            .map(|stored| state.point_at(gl, stored, read));
        state.enable(gl, locations[0].union(locations[1]));
        Ok(())
    }

    pub(super) fn send_indices(&mut self, gl: &glow::Context, indices: &[u8]) -> Result<i32, String> {
        Ok(host_size(self.streams.indices.write(gl, &mut self.known.vertices, &[indices])?.1))
    }

    pub(super) fn draw_batch_at_once(&mut self, draw: &Draw, batch: &Batch) -> Result<(), String> {
        let ((gl, read), mode) = (self.prepare(draw)?, host_mode(draw.shape));
        self.send_vertices(&gl, batch, read)?;
        // SAFETY: see the module's note. Every index names one of the vertices that were just sent.
        unsafe {
            if batch.indices.is_empty() {
                gl.draw_arrays(mode, 0, host_size(batch.len()));
            } else {
                let offset = self.send_indices(&gl, cast_slice(&batch.indices))?;
                gl.draw_elements(mode, host_size(batch.indices.len()), glow::UNSIGNED_INT, offset);
            }
        }
        self.count_draw(batch.len());
        Ok(())
    }

    /// Each vertex is an instance of the batch's indices, which name this many `nodes`.
    pub fn draw_patches(&mut self, draw: &Draw, batch: &Batch, nodes: usize) -> Result<(), String> {
        let (gl, read) = self.prepare(draw)?;
        self.send_vertices(&gl, batch, read)?;
        self.streams.control_points.write(&gl, &mut self.known.unit, &batch.control_points);
        let offset = self.send_indices(&gl, cast_slice(&batch.indices))?;
        let (count, instances) = (host_size(batch.indices.len()), host_size(batch.len()));
        // SAFETY: see the module's note. The indices only number the nodes, and fetch no attribute.
        unsafe {
            let divide =
                |divisor| (0..read.len() as u32).for_each(|at| gl.vertex_attrib_divisor(at, divisor));
            divide(1);
            gl.draw_elements_instanced(host_mode(draw.shape), count, glow::UNSIGNED_INT, offset, instances);
            divide(0);
        }
        self.count_draw(nodes * batch.len());
        Ok(())
    }

    /// `current` supplies the attributes that the mesh lacks.
    pub fn draw_mesh(
        &mut self,
        draw: &Draw,
        mesh: &Mesh,
        host: HostMesh,
        current: &Current,
    ) -> Result<(), String> {
        let ((gl, read), HostMesh { stores: [store, indices], attributes }) = (self.prepare(draw)?, host);
        let state = &mut self.known.vertices;
        let locations = state.point_at(&gl, Interleaved { store, offset: 0, attributes }, read);
        state.enable(&gl, locations);
        for (location, attribute) in read.iter().enumerate() {
            if !attributes.contains(attribute) {
                state.set_constant(&gl, location, current[attribute]);
            }
        }
        state.bind(&gl, glow::ELEMENT_ARRAY_BUFFER, indices);
        // SAFETY: see the module's note. Every index names one of the mesh's vertices.
        unsafe {
            gl.draw_elements(host_mode(draw.shape), host_size(mesh.indices.len()), glow::UNSIGNED_INT, 0)
        };
        self.count_draw(mesh.len());
        Ok(())
    }

    /// Draws vertices of `stride` values each, which have been through the vertex stage.
    pub fn draw_shaded(
        &mut self,
        draw: &Draw,
        raster: &RasterState,
        topology: Topology,
        (values, stride): (&[Vec4], usize),
    ) -> Result<(), String> {
        let (gl, _) = self.prepare(draw)?;
        self.set_raster(&gl, raster);
        let (state, ring, all) =
            (&mut self.known.vertices, &mut self.streams.vertices, AttributeSet::first(stride));
        let (store, offset) = ring.write(&gl, state, &[cast_slice(values)])?;
        state.point_at(&gl, Interleaved { store, offset, attributes: all }, all);
        state.enable(&gl, all);
        // SAFETY: see the module's note.
        unsafe { gl.draw_arrays(host_mode(topology), 0, host_size(values.len() / stride)) };
        self.count_draw(values.len() / stride);
        Ok(())
    }

    /// Fills `captured` with what the vertex stage makes of the batch: `stride` values for each vertex.
    pub fn capture(
        &mut self,
        draw: &Draw,
        batch: &Batch,
        stride: usize,
        captured: &mut Vec<Vec4>,
    ) -> Result<(), String> {
        const TARGET: u32 = glow::TRANSFORM_FEEDBACK_BUFFER;
        let (gl, read) = self.prepare(draw)?;
        self.set_raster(&gl, &RasterState { clip_planes: 0, ..draw.pipeline.raster });
        self.send_vertices(&gl, batch, read)?;
        self.stats.draws += 1;
        captured.resize(batch.len() * stride, Vec4::ZERO);
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(captured);
        // SAFETY: see the module's note. The mapping is as long as `bytes`.
        unsafe {
            gl.bind_buffer_base(TARGET, 0, Some(self.streams.captured));
            gl.buffer_data_size(TARGET, host_size(bytes.len()), glow::STREAM_READ);
            gl.enable(glow::RASTERIZER_DISCARD);
            gl.begin_transform_feedback(glow::POINTS);
            gl.draw_arrays(glow::POINTS, 0, host_size(batch.len()));
            gl.end_transform_feedback();
            gl.disable(glow::RASTERIZER_DISCARD);
            let mapped = gl.map_buffer_range(TARGET, 0, host_size(bytes.len()), glow::MAP_READ_BIT);
            if mapped.is_null() {
                return Err("transform feedback cannot be read back".into());
            }
            mapped.copy_to_nonoverlapping(bytes.as_mut_ptr(), bytes.len());
            gl.unmap_buffer(TARGET);
        }
        Ok(())
    }

    /// Gives nothing if the host has no memory for it.
    pub fn create_mesh(&mut self, mesh: &Mesh) -> Option<HostMesh> {
        let stores =
            [cast_slice(&mesh.values), cast_slice(&mesh.indices)].map(|bytes| self.create_store(bytes));
        let [Some(vertices), Some(indices)] = stores else {
            stores.into_iter().flatten().for_each(|store| self.delete_store(store));
            return None;
        };
        self.publish();
        Some(HostMesh { stores: [vertices, indices], attributes: mesh.attributes })
    }

    pub fn delete_mesh(&mut self, mesh: HostMesh) {
        mesh.stores.into_iter().for_each(|store| self.delete_store(store));
    }
}
