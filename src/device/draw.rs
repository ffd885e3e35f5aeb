//! Draws a batch, or runs only its vertex stage and brings back the result.

use std::sync::Arc;

use bytemuck::cast_slice;
use glam::Vec4;
use glow::HasContext;

use super::{Device, HostTexture, RasterState, Target, named, stream::host_size};
use crate::{
    batch::{Batch, COMMON, Mesh},
    shader::{IMAGE_UNIT, ObjectLayout, Origin, Uniforms, UserProgram, Variant},
    state::{Attribute, AttributeSet, Current},
    types::{Topology, limits::TEXTURE_UNITS},
};

/// A mesh in the host's memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HostMesh([glow::Buffer; 2]);

pub(crate) enum Geometry<'a> {
    Batch(&'a Batch),
    /// Each vertex is an instance of the batch's indices, which name this many nodes.
    Patches(&'a Batch, usize),
    /// `current` supplies the attributes that the mesh lacks.
    Resident {
        mesh: &'a Mesh,
        host: HostMesh,
        current: &'a Current,
    },
    /// Vertices of `stride` values each, which have been through the vertex stage.
    Shaded {
        values: &'a [Vec4],
        stride: usize,
        topology: Topology,
    },
}

pub(crate) struct Draw<'a> {
    pub variant: Variant,
    pub uniforms: &'a Uniforms,
    /// With the values of its uniforms.
    pub program: Option<(&'a Arc<UserProgram>, &'a [u32])>,
    pub objects: &'a [Vec4],
    pub layout: &'a ObjectLayout,
    pub textures: &'a [Option<HostTexture>; TEXTURE_UNITS],
    pub raster: RasterState,
    pub target: Target,
}

fn host_mode(topology: Topology) -> u32 {
    [glow::POINTS, glow::LINES, glow::TRIANGLES][topology as usize]
}

/// Points those attributes that are `read` at their places among the `stored` ones, which are interleaved from
/// `offset` on. Gives their locations.
fn point_at(gl: &glow::Context, stored: AttributeSet, read: AttributeSet, offset: usize) -> AttributeSet {
    const SIZE: usize = size_of::<Vec4>();
    let point = |(place, attribute): (usize, Attribute)| {
        let location = read.position(attribute)?;
        let (stride, at) = (host_size(SIZE * stored.len()), host_size(offset + SIZE * place));
        // SAFETY: see the module's note. A buffer is bound, so `at` is no address.
        unsafe { gl.vertex_attrib_pointer_f32(location as u32, 4, glow::FLOAT, false, stride, at) };
        Some(Attribute(location))
    };
    stored.iter().enumerate().filter_map(point).collect()
}

impl Device {
    /// On failure, gives the shader compiler's log.
    pub fn draw(&mut self, draw: &Draw, geometry: Geometry) -> Result<(), String> {
        let gl = &*self.enter();
        self.prepare(gl, draw)?;
        let (mode, read) = (host_mode(draw.variant.shape), draw.variant.key.attributes());
        // SAFETY: see the module's note. Every index names one of the vertices that were just sent.
        let vertices = unsafe {
            match geometry {
                Geometry::Batch(batch) => {
                    self.send_vertices(gl, batch, read);
                    if batch.indices.is_empty() {
                        gl.draw_arrays(mode, 0, host_size(batch.len()));
                    } else {
                        let offset = self.streams.indices.write(gl, &[cast_slice(&batch.indices)]);
                        gl.draw_elements(
                            mode,
                            host_size(batch.indices.len()),
                            glow::UNSIGNED_INT,
                            host_size(offset),
                        );
                    }
                    batch.len()
                }
                Geometry::Patches(batch, nodes) => {
                    self.send_vertices(gl, batch, read);
                    self.streams.control_points.write(gl, &batch.control_points);
                    let offset = host_size(self.streams.indices.write(gl, &[cast_slice(&batch.indices)]));
                    let divide =
                        |divisor| (0..read.len() as u32).for_each(|at| gl.vertex_attrib_divisor(at, divisor));
                    divide(1);
                    let (count, instances) = (host_size(batch.indices.len()), host_size(batch.len()));
                    gl.draw_elements_instanced(mode, count, glow::UNSIGNED_INT, offset, instances);
                    divide(0);
                    nodes * batch.len()
                }
                Geometry::Resident { mesh, host: HostMesh([vertices, indices]), current } => {
                    gl.bind_buffer(glow::ARRAY_BUFFER, Some(vertices));
                    gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(indices));
                    self.enable_arrays(gl, point_at(gl, mesh.attributes, read, 0));
                    for (location, attribute) in read.iter().enumerate() {
                        if mesh.attributes.position(attribute).is_none() {
                            gl.vertex_attrib_4_f32_slice(location as u32, current[attribute].as_ref());
                        }
                    }
                    let indices = &mesh.indices[0][..];
                    let offset = if draw.variant.key.features.flat { size_of_val(indices) } else { 0 };
                    gl.draw_elements(mode, host_size(indices.len()), glow::UNSIGNED_INT, host_size(offset));
                    mesh.len()
                }
                Geometry::Shaded { values, stride, topology } => {
                    let offset = self.streams.vertices.write(gl, &[cast_slice(values)]);
                    let all = AttributeSet::first(stride);
                    self.enable_arrays(gl, point_at(gl, all, all, offset));
                    gl.draw_arrays(host_mode(topology), 0, host_size(values.len() / stride));
                    values.len() / stride
                }
            }
        };
        self.stats.vertices += vertices as u64;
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
        let gl = &*self.enter();
        self.prepare(gl, draw)?;
        self.send_vertices(gl, batch, draw.variant.key.attributes());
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

    fn prepare(&mut self, gl: &glow::Context, draw: &Draw) -> Result<(), String> {
        let Variant { variation, key, .. } = &draw.variant;
        self.use_variant(gl, draw)?;
        if variation.many_matrices || variation.many_materials {
            self.streams.objects.write(gl, draw.objects);
        }
        if !matches!(key.features.origin, Origin::Geometry | Origin::Bitmap) {
            self.image.bind(gl, IMAGE_UNIT);
        }
        for (unit, (known, wanted)) in self.known.textures.iter_mut().zip(draw.textures).enumerate() {
            if let Some(texture) = wanted.filter(|_| known != wanted) {
                known.insert(texture).bind(gl, unit);
            }
        }
        self.draw_to(gl, draw.target);
        self.set_raster(gl, &draw.raster);
        self.stats.draws += 1;
        Ok(())
    }

    fn send_vertices(&mut self, gl: &glow::Context, batch: &Batch, read: AttributeSet) {
        let common: &[u8] = cast_slice(&batch.vertices);
        let offset = self.streams.vertices.write(gl, &[common, cast_slice(&batch.extras)]);
        let extras = point_at(gl, batch.extra_attributes, read, offset + common.len());
        self.enable_arrays(gl, point_at(gl, COMMON, read, offset).union(extras));
    }

    pub(super) fn enable_arrays(&mut self, gl: &glow::Context, wanted: AttributeSet) {
        let known = std::mem::replace(&mut self.known.arrays, wanted);
        // SAFETY: see the module's note.
        unsafe {
            wanted.without(known).iter().for_each(|it| gl.enable_vertex_attrib_array(it.0 as u32));
            known.without(wanted).iter().for_each(|it| gl.disable_vertex_attrib_array(it.0 as u32));
        }
    }

    pub fn create_mesh(&mut self, mesh: &Mesh) -> HostMesh {
        let gl = self.enter();
        self.stats.objects += 1;
        let indices = mesh.indices.concat();
        let contents = [
            (glow::ARRAY_BUFFER, cast_slice(&mesh.values)),
            (glow::ELEMENT_ARRAY_BUFFER, cast_slice(&indices)),
        ];
        // SAFETY: see the module's note.
        HostMesh(contents.map(|(target, bytes)| unsafe {
            let buffer = named(gl.create_buffer());
            gl.bind_buffer(target, Some(buffer));
            gl.buffer_data_u8_slice(target, bytes, glow::STATIC_DRAW);
            buffer
        }))
    }

    pub fn delete_mesh(&mut self, mesh: HostMesh) {
        let gl = self.enter();
        self.stats.objects -= 1;
        // SAFETY: see the module's note.
        mesh.0.into_iter().for_each(|buffer| unsafe { gl.delete_buffer(buffer) });
    }
}
