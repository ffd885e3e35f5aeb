//! The buffers and the texture through which each batch reaches the host.

use glam::Vec4;
use glow::{HasContext, PixelUnpackData};
use rustc_hash::FxHashMap;

use super::{HostTexture, Store, attributes::VertexState, named};
use crate::{
    render::shader::{IMAGE_UNIT, TABLE_UNIT, TABLE_WIDTH},
    types::{Primitive, TextureTarget},
};

/// Two of a kind that are written in turn, so that no write waits for a draw that reads the other.
struct Halves<T> {
    /// The first is being written.
    both: [T; 2],
    /// Follows the last draw from the second.
    fence: Option<glow::Fence>,
}

impl<T> Halves<T> {
    fn new(half: impl Fn() -> T) -> Self {
        Self { both: [half(), half()], fence: None }
    }

    /// Says whether the host is done with the half whose turn it is now. If not, that needs new memory.
    fn turn(&mut self, gl: &glow::Context) -> bool {
        self.both.reverse();
        // SAFETY: see the module's note.
        unsafe {
            let latest = gl.fence_sync(glow::SYNC_GPU_COMMANDS_COMPLETE, 0).ok();
            std::mem::replace(&mut self.fence, latest).is_some_and(|fence| {
                let is_done = gl.get_sync_status(fence) == glow::SIGNALED;
                gl.delete_sync(fence);
                is_done
            })
        }
    }

    fn delete(&self, gl: &glow::Context, delete_half: impl Fn(&T)) {
        self.both.iter().for_each(delete_half);
        // SAFETY: see the module's note.
        self.fence.into_iter().for_each(|fence| unsafe { gl.delete_sync(fence) });
    }
}

/// Buffers that are written front to back, each with its capacity.
pub(super) struct Ring {
    halves: Halves<(Store, usize)>,
    target: u32,
    used: usize,
}

impl Ring {
    const LEAST: usize = 1 << 20;

    /// Binds a buffer, and gives it with the offset at which the parts now lie, one after the other.
    pub fn write(
        &mut self,
        gl: &glow::Context,
        state: &mut VertexState,
        parts: &[&[u8]],
    ) -> Result<(Store, usize), String> {
        let len: usize = parts.iter().map(|part| part.len()).sum();
        let mut access = glow::MAP_WRITE_BIT | glow::MAP_UNSYNCHRONIZED_BIT | glow::MAP_INVALIDATE_RANGE_BIT;
        if self.used > 0 && self.used + len > self.halves.both[0].1 {
            self.used = 0;
            if !self.halves.turn(gl) {
                access = glow::MAP_WRITE_BIT | glow::MAP_INVALIDATE_BUFFER_BIT;
            }
        }
        let (store, capacity) = &mut self.halves.both[0];
        state.bind(gl, self.target, *store);
        // SAFETY: see the module's note. The mapping is `len` bytes long, which the parts fill exactly.
        unsafe {
            if len > *capacity {
                *capacity = len.next_multiple_of(Self::LEAST);
                gl.buffer_data_size(self.target, host_size(*capacity), glow::STREAM_DRAW);
            }
            let mut mapped = gl.map_buffer_range(self.target, host_size(self.used), host_size(len), access);
            if mapped.is_null() {
                (*capacity, self.used) = (0, 0);
                return Err("it has no memory for the vertices".into());
            }
            for part in parts {
                mapped.copy_from_nonoverlapping(part.as_ptr(), part.len());
                mapped = mapped.add(part.len());
            }
            gl.unmap_buffer(self.target);
        }
        let offset = self.used;
        self.used = (offset + len).next_multiple_of(64);
        Ok((*store, offset))
    }
}

#[inline]
pub(super) fn host_size(bytes: usize) -> i32 {
    bytes.try_into().expect("a draw's data stays under 2 GiB")
}

/// `vec4`s that a vertex shader fetches by their number. A host waits before it changes any part of a texture that a
/// draw has yet to read, or copies it whole, so each write takes another.
pub(super) struct Table {
    /// Each texture has its number of rows. They are made as they are needed.
    halves: Halves<Vec<(HostTexture, usize)>>,
    used: usize,
    unit: usize,
}

impl Table {
    const TEXTURES_IN_HALF: usize = 16;

    pub fn write(&mut self, gl: &glow::Context, active_unit: &mut Option<usize>, entries: &[Vec4]) {
        let (whole_rows, width) = (entries.len() / TABLE_WIDTH, TABLE_WIDTH as i32);
        let (whole, rest) = entries.split_at(whole_rows * TABLE_WIDTH);
        if self.used == Self::TEXTURES_IN_HALF {
            self.used = 0;
            if !self.halves.turn(gl) {
                self.halves.both[0].iter_mut().for_each(|(_, rows)| *rows = 0);
            }
        }
        let textures = &mut self.halves.both[0];
        if self.used == textures.len() {
            textures.push((HostTexture::new(gl, TextureTarget::Texture2D), 0));
            *active_unit = None;
        }
        let (texture, rows) = &mut textures[self.used];
        self.used += 1;
        texture.bind_on(gl, self.unit, active_unit);
        // SAFETY: see the module's note. Each rectangle has as many texels as its slice.
        unsafe {
            if whole_rows >= *rows {
                *rows = (whole_rows + 1).next_power_of_two();
                let (format, nothing) = (glow::RGBA32F as i32, PixelUnpackData::Slice(None));
                gl.tex_image_2d(
                    glow::TEXTURE_2D,
                    0,
                    format,
                    width,
                    *rows as i32,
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
    /// The indices of vertices in their order, by mode, with how many vertices they name.
    pub patterns: FxHashMap<Primitive, (Store, usize)>,
    pub captured: glow::Buffer,
    pub objects: Table,
    pub control_points: Table,
}

impl Streams {
    pub fn new(gl: &glow::Context) -> Self {
        // SAFETY: see the module's note.
        let captured = named(unsafe { gl.create_buffer() });
        let table = |unit| Table { halves: Halves::new(Vec::new), used: 0, unit };
        let ring = |target| Ring { halves: Halves::new(|| (Store::new(gl), 0)), target, used: 0 };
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
        // SAFETY: see the module's note.
        unsafe {
            for ring in [&self.vertices, &self.indices] {
                ring.halves.delete(gl, |(store, _)| gl.delete_buffer(store.handle));
            }
            for table in [&self.objects, &self.control_points] {
                table.halves.delete(gl, |half| half.iter().for_each(|(it, _)| gl.delete_texture(it.handle)));
            }
            self.patterns
                .values()
                .map(|(store, _)| store.handle)
                .chain([self.captured])
                .for_each(|it| gl.delete_buffer(it));
        }
    }
}
