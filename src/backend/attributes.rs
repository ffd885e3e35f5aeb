//! Where the host finds each input of the vertex shader. What it has been told already is not said again.

use glam::Vec4;
use glow::HasContext;

use super::{BufferId, Glow, handles::Name, stream::host_size};
use crate::types::{DataType, GlEnum};

/// How many inputs a vertex shader can have on every host.
pub(crate) const VERTEX_INPUTS: usize = 16;

/// The numbers of one attribute, and the bytes from each vertex to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Format {
    pub size: u8,
    pub kind: DataType,
    pub normalized: bool,
    pub stride: u32,
    /// Whether the array has an element for each instance, and not for each vertex.
    pub per_instance: bool,
}

/// Where vertices or indices lie, from an offset in bytes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    /// In the packet's [`Geometry`](super::Geometry), counted from the start of the part with this number.
    Payload {
        part: usize,
        offset: usize,
    },
    Buffer {
        buffer: BufferId,
        offset: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Array(Source, Format),
    Constant(Vec4),
}

/// The state of our vertex array object.
#[derive(Default)]
pub(super) struct VertexState {
    vertices: Option<BufferId>,
    indices: Option<BufferId>,
    /// Whether a buffer was to be bound that another context has deleted since its draw was queued.
    pub lacks_buffer: bool,
    /// A bit for each location that reads an array.
    enabled: u32,
    /// The same for those whose arrays step with the instance.
    per_instance: u32,
    pointers: [Option<(BufferId, usize, Format)>; VERTEX_INPUTS],
    constants: [Option<Vec4>; VERTEX_INPUTS],
}

impl VertexState {
    /// What is still known when other code has used the host. That does not touch our vertex array object.
    pub fn after_other_code(&self) -> Self {
        Self { per_instance: self.per_instance, ..Self::default() }
    }

    pub fn forget_buffers(&mut self) {
        (self.vertices, self.indices, self.pointers, self.lacks_buffer) = Default::default();
    }

    #[inline]
    pub fn bind(&mut self, gl: &Glow, target: u32, buffer: BufferId) {
        let known = if target == glow::ARRAY_BUFFER { &mut self.vertices } else { &mut self.indices };
        if known.replace(buffer) != Some(buffer) {
            match buffer.resolve() {
                glow::Buffer::LOST => self.lacks_buffer = true,
                // SAFETY: see the module's note.
                name => unsafe { gl.bind_buffer(target, Some(name)) },
            }
        }
    }

    /// Sets the locations from 0 on, and disables the rest. `locate` finds a source in the host's memory.
    #[inline]
    pub fn set_inputs(
        &mut self,
        gl: &Glow,
        inputs: &[Input],
        locate: impl Fn(Source, Format) -> (BufferId, usize),
    ) {
        let mut wanted = 0;
        for (location, input) in inputs.iter().enumerate() {
            // SAFETY: see the module's note. A buffer is bound, so the offset is no address.
            unsafe {
                match *input {
                    Input::Array(
                        source,
                        format @ Format { size, kind, normalized, stride, per_instance },
                    ) => {
                        let (buffer, offset) = locate(source, format);
                        // A draw from an array may leave any constant behind.
                        (wanted, self.constants[location]) = (wanted | 1 << location, None);
                        if self.pointers[location] != Some((buffer, offset, format)) {
                            self.pointers[location] = Some((buffer, offset, format));
                            self.bind(gl, glow::ARRAY_BUFFER, buffer);
                            let (at, offset) = (location as u32, host_size(offset));
                            gl.vertex_attrib_pointer_f32(
                                at,
                                size.into(),
                                kind.raw(),
                                normalized,
                                stride as i32,
                                offset,
                            );
                            if per_instance != (self.per_instance >> at & 1 == 1) {
                                self.per_instance ^= 1 << at;
                                gl.vertex_attrib_divisor(at, per_instance.into());
                            }
                        }
                    }
                    Input::Constant(value) => {
                        if self.constants[location].replace(value) != Some(value) {
                            gl.vertex_attrib_4_f32_slice(location as u32, value.as_ref());
                        }
                    }
                }
            }
        }
        self.enable(gl, wanted);
    }

    #[inline]
    pub fn enable(&mut self, gl: &Glow, wanted: u32) {
        let mut changed = std::mem::replace(&mut self.enabled, wanted) ^ wanted;
        while changed != 0 {
            let location = changed.trailing_zeros();
            changed &= changed - 1;
            // SAFETY: see the module's note.
            unsafe {
                match wanted >> location & 1 {
                    1 => gl.enable_vertex_attrib_array(location),
                    _ => gl.disable_vertex_attrib_array(location),
                }
            }
        }
    }
}
