//! Meshes in the host's memory. Small ones share their buffers, so that a draw of one after another sets no array.

use std::sync::{Arc, Weak};

use bytemuck::cast_slice;
use glam::Vec4;

use super::{
    Device, Draw,
    batch::Mesh,
    queue::{Extent, interleaved},
};
use crate::{
    backend::{BufferId, Elements, Source},
    state::{AttributeSet, Current},
    types::DataType,
};

/// How many vertices and indices shared buffers hold. One mesh can keep them all alive, so they are not large.
const CAPACITY: [usize; 2] = [1 << 13, 3 << 13];

/// The buffers of vertices and of indices.
type Buffers = [BufferId; 2];

#[derive(Debug)]
pub(crate) struct HostMesh {
    buffers: Arc<Buffers>,
    attributes: AttributeSet,
    first_index: usize,
    /// Of its vertices and its indices.
    counts: [usize; 2],
}

/// The buffers that the next small meshes with these attributes go to. They are filled front to back, and only once.
pub(super) struct Arena {
    attributes: AttributeSet,
    buffers: Weak<Buffers>,
    used: [usize; 2],
}

impl Device {
    /// Gives nothing if the host has no memory for it.
    pub fn new_mesh(&mut self, mesh: &Mesh) -> Option<HostMesh> {
        let (attributes, counts) = (mesh.attributes, [mesh.len(), mesh.indices.len()]);
        let is_small = counts[0] <= CAPACITY[0] / 4 && counts[1] <= CAPACITY[1] / 4;
        let (buffers, first_index) =
            if is_small { self.add_to_arena(mesh, counts) } else { (self.own_buffers(mesh)?, 0) };
        self.publish();
        Some(HostMesh { buffers, attributes, first_index, counts })
    }

    fn own_buffers(&mut self, mesh: &Mesh) -> Option<Arc<Buffers>> {
        let buffers =
            [cast_slice(&mesh.values), cast_slice(&mesh.indices)].map(|bytes| self.buffer_with(bytes));
        let [Some(vertices), Some(indices)] = buffers else {
            buffers.into_iter().flatten().for_each(|buffer| self.free_buffer(buffer));
            return None;
        };
        Some(Arc::new([vertices, indices]))
    }

    /// Also gives the place of the first index.
    fn add_to_arena(&mut self, mesh: &Mesh, counts: [usize; 2]) -> (Arc<Buffers>, usize) {
        let (attributes, sizes) =
            (mesh.attributes, [size_of::<Vec4>() * mesh.attributes.len(), size_of::<u32>()]);
        let arena = self.arenas.extract_if(.., |arena| arena.attributes == attributes).next();
        let has_room = |arena: &Arena| (0..2).all(|at| arena.used[at] + counts[at] <= CAPACITY[at]);
        let found = arena.filter(has_room).and_then(|arena| Some((arena.buffers.upgrade()?, arena.used)));
        let (buffers, used) = found.unwrap_or_else(|| {
            let buffers = [0, 1].map(|at| {
                let buffer = self.new_buffer();
                self.reserve_buffer(buffer, sizes[at] * CAPACITY[at]);
                buffer
            });
            (Arc::new(buffers), [0; 2])
        });
        let indices = Vec::from_iter(mesh.indices.iter().map(|index| index + used[0] as u32));
        for (at, bytes) in [cast_slice(&mesh.values), cast_slice(&indices)].into_iter().enumerate() {
            self.write_buffer(buffers[at], Some(sizes[at] * used[at]), bytes);
        }
        self.arenas.push(Arena {
            attributes,
            buffers: Arc::downgrade(&buffers),
            used: [0, 1].map(|at| used[at] + counts[at]),
        });
        (buffers, used[1])
    }

    pub fn free_mesh(&mut self, mesh: HostMesh) {
        Arc::into_inner(mesh.buffers).into_iter().flatten().for_each(|buffer| self.free_buffer(buffer));
    }

    /// `current` supplies the attributes that the mesh lacks. On failure, gives the shader compiler's log.
    pub fn draw_mesh(&mut self, draw: &Draw, mesh: &HostMesh, current: &Current) -> Result<(), String> {
        let ([buffer, indices], offset) = (*mesh.buffers, size_of::<u32>() * mesh.first_index);
        let input = |attribute| {
            interleaved(mesh.attributes, attribute, false, |offset| Source::Buffer { buffer, offset })
        };
        let elements = Elements::Indexed(DataType::UnsignedInt, Source::Buffer { buffer: indices, offset });
        self.draw_stored(
            draw,
            (input, current),
            Extent::of(draw.topology, elements, mesh.counts[1]),
            mesh.counts[0],
        )
    }
}
