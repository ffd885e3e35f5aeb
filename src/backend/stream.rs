//! Buffer objects, and the buffers and textures through which each batch is streamed to the host.

use glam::Vec4;
use glow::{HasContext, PixelUnpackData};

use super::{
    Backend, BufferId, Glow, IMAGE_UNIT, TABLE_UNIT, TextureId, attributes::VertexState, handles::named,
    texture::TextureUnits,
};
use crate::types::TextureTarget;

/// The width of the texture that holds the table of objects. No row runs over its edge.
pub(crate) const TABLE_WIDTH: usize = 1024;

fn create_buffer(gl: &Glow, buffer: BufferId) -> BufferId {
    // SAFETY: see the module's note.
    buffer.register(named(unsafe { gl.create_buffer() }))
}

/// Two of a kind that are written in turn, so that no write waits for a draw that reads the other.
struct DoubleBuffered<T> {
    /// The first is being written.
    both: [T; 2],
    /// Follows the last draw from the second.
    fence: Option<glow::Fence>,
}

impl<T> DoubleBuffered<T> {
    fn new(half: impl Fn() -> T) -> Self {
        Self { both: [half(), half()], fence: None }
    }

    /// Says whether the host is done with the half whose turn it is now. If not, that needs new memory.
    fn turn(&mut self, gl: &Glow) -> bool {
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

    fn delete(&self, gl: &Glow, delete_half: impl Fn(&T)) {
        self.both.iter().for_each(delete_half);
        // SAFETY: see the module's note.
        self.fence.into_iter().for_each(|fence| unsafe { gl.delete_sync(fence) });
    }
}

/// Buffers that are written front to back, each with its capacity.
pub(super) struct Ring {
    halves: DoubleBuffered<(BufferId, usize)>,
    target: u32,
    used: usize,
}

impl Ring {
    const LEAST: usize = 1 << 20;

    /// Gives the buffer and the offset at which the parts now lie, one after the other, unless the host has no memory.
    pub fn write(
        &mut self,
        gl: &Glow,
        state: &mut VertexState,
        parts: &[&[u8]],
    ) -> Option<(BufferId, usize)> {
        let len: usize = parts.iter().map(|part| part.len()).sum();
        if len == 0 {
            return Some((self.halves.both[0].0, 0));
        }
        let mut access = glow::MAP_WRITE_BIT | glow::MAP_UNSYNCHRONIZED_BIT | glow::MAP_INVALIDATE_RANGE_BIT;
        if self.used > 0 && self.used + len > self.halves.both[0].1 {
            self.used = 0;
            if !self.halves.turn(gl) {
                access = glow::MAP_WRITE_BIT | glow::MAP_INVALIDATE_BUFFER_BIT;
            }
        }
        let (buffer, capacity) = &mut self.halves.both[0];
        state.bind(gl, self.target, *buffer);
        // SAFETY: see the module's note. The mapping is `len` bytes long, which the parts fill exactly.
        unsafe {
            if len > *capacity {
                *capacity = len.next_multiple_of(Self::LEAST);
                gl.buffer_data_size(self.target, host_size(*capacity), glow::STREAM_DRAW);
            }
            let mut mapped = gl.map_buffer_range(self.target, host_size(self.used), host_size(len), access);
            if mapped.is_null() {
                (*capacity, self.used) = (0, 0);
                return None;
            }
            for part in parts.iter().filter(|part| !part.is_empty()) {
                mapped.copy_from_nonoverlapping(part.as_ptr(), part.len());
                mapped = mapped.add(part.len());
            }
            gl.uploading(len).unmap_buffer(self.target);
        }
        let offset = self.used;
        self.used = (offset + len).next_multiple_of(64);
        Some((*buffer, offset))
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
    halves: DoubleBuffered<Vec<(TextureId, usize)>>,
    used: usize,
    unit: usize,
}

impl Table {
    const TEXTURES_IN_HALF: usize = 16;

    pub fn write(&mut self, gl: &Glow, units: &mut TextureUnits, entries: &[Vec4]) {
        if entries.is_empty() {
            return;
        }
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
            textures.push((units.create(gl, TextureId::unique(), TextureTarget::Texture2D), 0));
        }
        let (texture, rows) = &mut textures[self.used];
        self.used += 1;
        units.select(gl, self.unit, *texture);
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
                    gl.uploading(size_of_val(texels)).tex_sub_image_2d(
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
    pub captured: glow::Buffer,
    pub objects: Table,
    pub control_points: Table,
}

impl Streams {
    pub fn new(gl: &Glow) -> Self {
        // SAFETY: see the module's note.
        let captured = named(unsafe { gl.create_buffer() });
        let table = |unit| Table { halves: DoubleBuffered::new(Vec::new), used: 0, unit };
        let ring = |target| Ring {
            halves: DoubleBuffered::new(|| (create_buffer(gl, BufferId::unique()), 0)),
            target,
            used: 0,
        };
        Self {
            vertices: ring(glow::ARRAY_BUFFER),
            indices: ring(glow::ELEMENT_ARRAY_BUFFER),
            captured,
            objects: table(TABLE_UNIT),
            control_points: table(IMAGE_UNIT),
        }
    }

    pub fn delete(&self, gl: &Glow) {
        // SAFETY: see the module's note.
        unsafe {
            for ring in [&self.vertices, &self.indices] {
                ring.halves.delete(gl, |(buffer, _)| gl.delete_buffer(buffer.unregister()));
            }
            for table in [&self.objects, &self.control_points] {
                table.halves.delete(gl, |half| {
                    half.iter().for_each(|(it, _)| gl.delete_texture(it.unregister().name))
                });
            }
            gl.delete_buffer(self.captured);
        }
    }
}

impl Backend {
    pub(super) fn create_buffer(&mut self, buffer: BufferId) {
        create_buffer(&self.enter(), buffer);
    }

    pub(super) fn reserve_buffer(&mut self, buffer: BufferId, len: usize) {
        const TARGET: u32 = glow::COPY_WRITE_BUFFER;
        let gl = self.enter();
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_buffer(TARGET, Some(buffer.resolve()));
            gl.buffer_data_size(TARGET, host_size(len), glow::STATIC_DRAW);
            gl.bind_buffer(TARGET, None);
        }
    }

    pub(super) fn write_buffer(&mut self, buffer: BufferId, offset: Option<usize>, bytes: &[u8]) {
        const TARGET: u32 = glow::COPY_WRITE_BUFFER;
        let gl = self.enter();
        // SAFETY: see the module's note.
        unsafe {
            gl.uploading(bytes.len()).bind_buffer(TARGET, Some(buffer.resolve()));
            match offset {
                Some(offset) => gl.buffer_sub_data_u8_slice(TARGET, host_size(offset), bytes),
                None => gl.buffer_data_u8_slice(TARGET, bytes, glow::STATIC_DRAW),
            }
            gl.bind_buffer(TARGET, None);
        }
    }

    pub(super) fn delete_buffer(&mut self, buffer: BufferId) {
        // SAFETY: see the module's note.
        unsafe { self.enter().delete_buffer(buffer.unregister()) };
    }
}
