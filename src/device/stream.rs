//! The buffers and the texture through which each batch reaches the host.

use glam::Vec4;
use glow::{HasContext, PixelUnpackData};
use rustc_hash::FxHashMap;

use super::{HostTexture, Store, attributes::VertexState, named};
use crate::{
    shader::{IMAGE_UNIT, TABLE_UNIT, TABLE_WIDTH},
    types::{Primitive, TextureTarget},
};

/// One half of a [`Ring`].
struct Half {
    store: Store,
    capacity: usize,
    /// Follows the last draw from it, while it rests.
    fence: Option<glow::Fence>,
}

/// Two buffers that are written front to back in turn, so that no write waits for a draw. One that the host is not done
/// with when its turn comes gets new memory.
pub(super) struct Ring {
    /// The first is being written.
    halves: [Half; 2],
    target: u32,
    used: usize,
}

impl Ring {
    const LEAST: usize = 1 << 20;

    /// Says whether the host is done with the half whose turn it is now.
    fn turn(&mut self, gl: &glow::Context) -> bool {
        // SAFETY: see the module's note.
        unsafe {
            self.halves[0].fence = gl.fence_sync(glow::SYNC_GPU_COMMANDS_COMPLETE, 0).ok();
            self.halves.reverse();
            self.used = 0;
            self.halves[0].fence.take().is_some_and(|fence| {
                let is_done = gl.get_sync_status(fence) == glow::SIGNALED;
                gl.delete_sync(fence);
                is_done
            })
        }
    }

    /// Binds a buffer, and gives it with the offset at which the parts now lie, one after the other.
    pub fn write(&mut self, gl: &glow::Context, state: &mut VertexState, parts: &[&[u8]]) -> (Store, usize) {
        let len: usize = parts.iter().map(|part| part.len()).sum();
        let mut access = glow::MAP_WRITE_BIT | glow::MAP_UNSYNCHRONIZED_BIT | glow::MAP_INVALIDATE_RANGE_BIT;
        if self.used > 0 && self.used + len > self.halves[0].capacity && !self.turn(gl) {
            access = glow::MAP_WRITE_BIT | glow::MAP_INVALIDATE_BUFFER_BIT;
        }
        let Half { store, capacity, .. } = &mut self.halves[0];
        state.bind(gl, self.target, *store);
        // SAFETY: see the module's note. The mapping is `len` bytes long, which the parts fill exactly.
        unsafe {
            if len > *capacity {
                *capacity = len.next_multiple_of(Self::LEAST);
                gl.buffer_data_size(self.target, host_size(*capacity), glow::STREAM_DRAW);
            }
            let mut mapped = gl.map_buffer_range(self.target, host_size(self.used), host_size(len), access);
            assert!(!mapped.is_null(), "the host has no memory for {len} bytes of vertices");
            for part in parts {
                mapped.copy_from_nonoverlapping(part.as_ptr(), part.len());
                mapped = mapped.add(part.len());
            }
            gl.unmap_buffer(self.target);
        }
        let offset = self.used;
        self.used = (offset + len).next_multiple_of(64);
        (*store, offset)
    }

    fn delete(&self, gl: &glow::Context) {
        for half in &self.halves {
            // SAFETY: see the module's note.
            unsafe {
                gl.delete_buffer(half.store.handle);
                half.fence.into_iter().for_each(|fence| gl.delete_sync(fence));
            }
        }
    }
}

#[inline]
pub(super) fn host_size(bytes: usize) -> i32 {
    bytes.try_into().expect("a draw's data stays under 2 GiB")
}

/// `vec4`s that a vertex shader fetches by their number.
pub(super) struct Table {
    texture: HostTexture,
    unit: usize,
    rows: usize,
}

impl Table {
    pub fn write(&mut self, gl: &glow::Context, active_unit: &mut Option<usize>, entries: &[Vec4]) {
        let (whole_rows, width) = (entries.len() / TABLE_WIDTH, TABLE_WIDTH as i32);
        let (whole, rest) = entries.split_at(whole_rows * TABLE_WIDTH);
        self.texture.bind_on(gl, self.unit, active_unit);
        // SAFETY: see the module's note. Each rectangle has as many texels as its slice.
        unsafe {
            if whole_rows >= self.rows {
                self.rows = (whole_rows + 1).next_power_of_two();
                let (format, nothing) = (glow::RGBA32F as i32, PixelUnpackData::Slice(None));
                gl.tex_image_2d(
                    glow::TEXTURE_2D,
                    0,
                    format,
                    width,
                    self.rows as i32,
                    0,
                    glow::RGBA,
                    glow::FLOAT,
                    nothing,
                );
            }
            for (y, size, texels) in
                [(0, [width, whole_rows as i32], whole), (whole_rows as i32, [rest.len() as i32, 1], rest)]
            {
                if !texels.is_empty() {
                    let data = PixelUnpackData::Slice(Some(bytemuck::cast_slice(texels)));
                    gl.tex_sub_image_2d(
                        glow::TEXTURE_2D,
                        0,
                        0,
                        y,
                        size[0],
                        size[1],
                        glow::RGBA,
                        glow::FLOAT,
                        data,
                    );
                }
            }
        }
    }
}

pub(super) struct Streams {
    pub vertices: Ring,
    pub indices: Ring,
    /// The indices of vertices in their order, by mode and by whether they are flat, with how many vertices they name.
    pub patterns: FxHashMap<(Primitive, bool), (Store, usize)>,
    pub captured: glow::Buffer,
    pub objects: Table,
    pub control_points: Table,
}

impl Streams {
    pub fn new(gl: &glow::Context) -> Self {
        // SAFETY: see the module's note.
        let captured = named(unsafe { gl.create_buffer() });
        let table = |unit| Table { texture: HostTexture::new(gl, TextureTarget::Texture2D), unit, rows: 0 };
        let half = |()| Half { store: Store::new(gl), capacity: 0, fence: None };
        let ring = |target| Ring { halves: [(); 2].map(half), target, used: 0 };
        Self {
            vertices: ring(glow::ARRAY_BUFFER),
            indices: ring(glow::ELEMENT_ARRAY_BUFFER),
            patterns: FxHashMap::default(),
            captured,
            objects: table(TABLE_UNIT),
            control_points: table(IMAGE_UNIT),
        }
    }

    pub fn delete(&self, gl: &glow::Context) {
        self.vertices.delete(gl);
        self.indices.delete(gl);
        // SAFETY: see the module's note.
        unsafe {
            self.patterns
                .values()
                .map(|(store, _)| store.handle)
                .chain([self.captured])
                .for_each(|it| gl.delete_buffer(it));
            [&self.objects, &self.control_points]
                .into_iter()
                .for_each(|it| gl.delete_texture(it.texture.handle));
        }
    }
}
