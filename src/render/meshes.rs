//! Meshes in the host's memory. Small ones share their buffers, so that a draw of one after another sets no array.

use std::sync::{Arc, Weak};

use bytemuck::cast_slice;
use glam::Vec4;

use super::{Device, Draw, batch::Mesh, queue::Extent};
use crate::{
    backend::{BufferId, Elements, Format, Input, Source},
    state::{Attribute, AttributeSet, Current},
    types::DataType,
};

/// How many vertices and indices shared buffers hold at most. One mesh can keep them all alive, so they are not large.
const CAPACITY: [usize; 2] = [1 << 13, 3 << 13];

/// The buffers of vertices and of indices.
type Buffers = [BufferId; 2];

#[derive(Debug)]
pub(crate) struct HostMesh {
    buffers: Arc<Buffers>,
    attributes: AttributeSet,
    /// Where each attribute starts in a vertex, in floats, and last where the vertex ends.
    starts: Box<[u8]>,
    /// Absent if the vertices, in their order, are the primitives.
    first_index: Option<usize>,
    /// Of its vertices and its indices.
    counts: [usize; 2],
}

/// The buffers that the next small meshes with these attributes go to. They are filled front to back, and only once.
pub(super) struct Arena {
    attributes: AttributeSet,
    buffers: Weak<Buffers>,
    used: [usize; 2],
    capacity: [usize; 2],
}

/// The [`HostMesh::starts`] without the last numbers of an attribute that the host would fill in by itself.
fn tight_starts(mesh: &Mesh) -> Box<[u8]> {
    let size = |(place, attribute)| {
        let values = mesh.values.iter().skip(place).step_by(mesh.attributes.len());
        let differing = values.fold(1, |bits, value| bits | value.cmpne(Vec4::W).bitmask());
        if attribute == Attribute::NORMAL { 3 } else { differing.ilog2() as u8 + 1 }
    };
    let ends = mesh.attributes.iter().enumerate().map(size).scan(0, |end, size| {
        *end += size;
        Some(*end)
    });
    [0].into_iter().chain(ends).collect()
}

impl Device {
    /// Gives nothing if the host has no memory for it.
    pub fn new_mesh(&mut self, mesh: &Mesh) -> Option<HostMesh> {
        let (attributes, counts) = (mesh.attributes, [mesh.len(), mesh.indices.len()]);
        let is_small = counts[0] <= CAPACITY[0] / 4 && counts[1] <= CAPACITY[1] / 4;
        let (buffers, starts, first_index) = if is_small {
            let (buffers, first_index) = self.add_to_arena(mesh, counts);
            (buffers, (0..=attributes.len() as u8).map(|place| 4 * place).collect(), Some(first_index))
        } else {
            let (starts, is_in_order) =
                (tight_starts(mesh), mesh.indices.iter().copied().eq(0..counts[1] as u32));
            let indices = if is_in_order { &[][..] } else { &mesh.indices };
            (self.own_buffers(mesh, &starts, indices)?, starts, (!is_in_order).then_some(0))
        };
        self.publish();
        Some(HostMesh { buffers, attributes, starts, first_index, counts })
    }

    fn own_buffers(&mut self, mesh: &Mesh, starts: &[u8], indices: &[u32]) -> Option<Arc<Buffers>> {
        // Vertices are packed so many at a time, which spares a third copy of them all.
        const AT_ONCE: usize = 1 << 14;
        let (stride, buffers) = (mesh.attributes.len(), [self.new_buffer(), self.new_buffer()]);
        let vertex_bytes = size_of::<f32>() * usize::from(starts[stride]);
        let written = self.allocating(mesh.bytes(), |device| {
            device.write_buffer(buffers[1], None, cast_slice(indices));
            device.reserve_buffer(buffers[0], vertex_bytes * mesh.len());
            let mut packed = Vec::new();
            for (number, values) in mesh.values.chunks(AT_ONCE * stride).enumerate() {
                packed.clear();
                for (value, ends) in values.iter().zip(starts.windows(2).cycle()) {
                    packed.extend_from_slice(&value.to_array());
                    packed.truncate(packed.len() - 4 + usize::from(ends[1] - ends[0]));
                }
                device.write_buffer(
                    buffers[0],
                    Some(number * AT_ONCE * vertex_bytes),
                    cast_slice::<f32, _>(&packed),
                );
            }
        });
        written
            .inspect_err(|_| buffers.into_iter().for_each(|it| self.free_buffer(it)))
            .ok()
            .map(|()| Arc::new(buffers))
    }

    /// Also gives the place of the first index.
    fn add_to_arena(&mut self, mesh: &Mesh, counts: [usize; 2]) -> (Arc<Buffers>, usize) {
        let (attributes, sizes) =
            (mesh.attributes, [size_of::<Vec4>() * mesh.attributes.len(), size_of::<u32>()]);
        let arena = self.arenas.extract_if(.., |arena| arena.attributes == attributes).next();
        let alive = arena.and_then(|arena| Some((arena.buffers.upgrade()?, arena.used, arena.capacity)));
        // They start small, since a list that is compiled anew for each frame takes them with it.
        let before = alive.as_ref().map_or([0; 2], |it| it.2);
        let found =
            alive.filter(|(_, used, capacity)| (0..2).all(|at| used[at] + counts[at] <= capacity[at]));
        let (buffers, used, capacity) = found.unwrap_or_else(|| {
            let capacity = [0, 1].map(|at| (4 * counts[at].max(before[at])).min(CAPACITY[at]));
            let buffers = [0, 1].map(|at| {
                let buffer = self.new_buffer();
                self.reserve_buffer(buffer, sizes[at] * capacity[at]);
                buffer
            });
            (Arc::new(buffers), [0; 2], capacity)
        });
        let indices = Vec::from_iter(mesh.indices.iter().map(|index| index + used[0] as u32));
        for (at, bytes) in [cast_slice(&mesh.values), cast_slice(&indices)].into_iter().enumerate() {
            self.write_buffer(buffers[at], Some(sizes[at] * used[at]), bytes);
        }
        self.arenas.push(Arena {
            attributes,
            buffers: Arc::downgrade(&buffers),
            used: [0, 1].map(|at| used[at] + counts[at]),
            capacity,
        });
        (buffers, used[1])
    }

    pub fn free_mesh(&mut self, mesh: HostMesh) {
        Arc::into_inner(mesh.buffers).into_iter().flatten().for_each(|buffer| self.free_buffer(buffer));
    }

    /// `current` supplies the attributes that the mesh lacks. On failure, gives the shader compiler's log.
    pub fn draw_mesh(&mut self, draw: &Draw, mesh: &HostMesh, current: &Current) -> Result<(), String> {
        let ([buffer, indices], bytes) =
            (*mesh.buffers, |place: usize| size_of::<f32>() * usize::from(mesh.starts[place]));
        let stride = bytes(mesh.starts.len() - 1) as u32;
        let input = |attribute| {
            let place = mesh.attributes.position(attribute)?;
            let size = mesh.starts[place + 1] - mesh.starts[place];
            let format =
                Format { size, kind: DataType::Float, normalized: false, stride, per_instance: false };
            Some(Input::Array(Source::Buffer { buffer, offset: bytes(place) }, format))
        };
        let elements = mesh.first_index.map_or(Elements::From(0), |first| {
            Elements::Indexed(
                DataType::UnsignedInt,
                Source::Buffer { buffer: indices, offset: size_of::<u32>() * first },
            )
        });
        self.draw_stored(
            draw,
            (input, current),
            Extent::of(draw.topology, elements, mesh.counts[1]),
            mesh.counts[0],
        )
    }
}
