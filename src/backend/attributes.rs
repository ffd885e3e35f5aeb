//! Where the host finds each attribute of a vertex. What it has been told already is not said again.

use std::sync::atomic::{AtomicU64, Ordering};

use glam::Vec4;
use glow::HasContext;

use super::{named, stream::host_size};
use crate::{
    render::shader::Varyings,
    state::{Attribute, AttributeSet},
    types::{DataType, GlEnum},
};

/// A buffer of the host's, with vertices or indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Store {
    pub(super) handle: glow::Buffer,
    /// Tells apart buffers that got the names of deleted ones.
    serial: u64,
}

impl Store {
    pub(super) fn new(gl: &glow::Context) -> Self {
        // SAFETY: see the module's note.
        Self { handle: named(unsafe { gl.create_buffer() }), serial: 0 }.renewed()
    }

    /// The same buffer, to be bound anew. That is when a context sees what another one wrote into it.
    pub(super) fn renewed(self) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self { serial: MADE.fetch_add(1, Ordering::Relaxed), ..self }
    }
}

/// The numbers of one attribute, and the bytes from each vertex to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Format {
    pub size: u8,
    pub kind: DataType,
    pub normalized: bool,
    pub stride: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pointer {
    pub store: Store,
    pub offset: usize,
    pub format: Format,
}

/// `vec4`s, interleaved from `offset` on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Interleaved {
    pub store: Store,
    pub offset: usize,
    pub attributes: AttributeSet,
}

/// The state of our vertex array object. Locations count the attributes that a draw reads.
#[derive(Default)]
pub(super) struct VertexState {
    vertices: Option<Store>,
    indices: Option<Store>,
    enabled: AttributeSet,
    pointers: [Option<Pointer>; Varyings::LARGEST],
    constants: [Option<Vec4>; Varyings::LARGEST],
}

impl VertexState {
    #[inline]
    pub fn bind(&mut self, gl: &glow::Context, target: u32, store: Store) {
        let known = if target == glow::ARRAY_BUFFER { &mut self.vertices } else { &mut self.indices };
        if known.replace(store) != Some(store) {
            // SAFETY: see the module's note.
            unsafe { gl.bind_buffer(target, Some(store.handle)) };
        }
    }

    #[inline]
    pub fn point(&mut self, gl: &glow::Context, location: usize, pointer: Pointer) {
        if self.pointers[location] == Some(pointer) {
            return;
        }
        self.pointers[location] = Some(pointer);
        self.bind(gl, glow::ARRAY_BUFFER, pointer.store);
        let (Format { size, kind, normalized, stride }, at) = (pointer.format, host_size(pointer.offset));
        // SAFETY: see the module's note. A buffer is bound, so `at` is no address.
        unsafe {
            gl.vertex_attrib_pointer_f32(
                location as u32,
                size.into(),
                kind.raw(),
                normalized,
                stride as i32,
                at,
            )
        };
    }

    /// Points at those of the `stored` attributes that are `read`, and gives their locations.
    pub fn point_at(&mut self, gl: &glow::Context, stored: Interleaved, read: AttributeSet) -> AttributeSet {
        const SIZE: usize = size_of::<Vec4>();
        let stride = (SIZE * stored.attributes.len()) as u32;
        let format = Format { size: 4, kind: DataType::Float, normalized: false, stride };
        let point = |(place, attribute): (usize, Attribute)| {
            let location = read.position(attribute)?;
            self.point(
                gl,
                location,
                Pointer { store: stored.store, offset: stored.offset + SIZE * place, format },
            );
            Some(Attribute(location))
        };
        stored.attributes.iter().enumerate().filter_map(point).collect()
    }

    /// For a location without an array.
    #[inline]
    pub fn set_constant(&mut self, gl: &glow::Context, location: usize, value: Vec4) {
        if self.constants[location].replace(value) != Some(value) {
            // SAFETY: see the module's note.
            unsafe { gl.vertex_attrib_4_f32_slice(location as u32, value.as_ref()) };
        }
    }

    #[inline]
    pub fn enable(&mut self, gl: &glow::Context, wanted: AttributeSet) {
        let known = std::mem::replace(&mut self.enabled, wanted);
        // SAFETY: see the module's note.
        unsafe {
            for Attribute(location) in wanted.without(known).iter() {
                gl.enable_vertex_attrib_array(location as u32);
                // A draw from an array may leave any value behind.
                self.constants[location] = None;
            }
            known.without(wanted).iter().for_each(|it| gl.disable_vertex_attrib_array(it.0 as u32));
        }
    }
}
