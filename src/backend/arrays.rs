//! Draws a program's vertex arrays in their own layout, from its memory or from copies of its buffers.

use glow::HasContext;

use super::{Device, Draw, Format, Store, attributes::Pointer, stream::host_size};
use crate::{
    render::{batch::Run, shader::Varyings},
    state::{Attribute, AttributeSet, Current},
    types::{DataType, GlEnum, Primitive},
};

#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    /// Just the bytes that the draw reads.
    Memory(&'a [u8]),
    Stored {
        store: Store,
        offset: usize,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct HostArray<'a> {
    pub attribute: Attribute,
    pub format: Format,
    pub source: Source<'a>,
}

pub(crate) enum Order<'a> {
    From(usize),
    Indexed(DataType, Source<'a>),
}

/// Every vertex that `order` and `count` name must lie in all the arrays.
pub(crate) struct ArrayDraw<'a> {
    /// Only those that the shaders read.
    pub arrays: &'a [HostArray<'a>],
    /// For the attributes without an array.
    pub current: &'a Current,
    /// One that hosts have.
    pub mode: Primitive,
    pub order: Order<'a>,
    pub count: usize,
    /// How many lie between the least and the greatest that are named.
    pub vertices: usize,
}

const MOST: usize = Varyings::LARGEST;

/// Lays out pieces of memory one after the other, but keeps those that overlap together. So interleaved arrays are
/// copied once. Gives the parts to copy, and the offset of each piece.
fn pack(pieces: [&[u8]; MOST]) -> ([[&[u8]; 2]; MOST], [usize; MOST]) {
    const ALIGNMENT: usize = 4;
    let address = |piece: &[u8]| piece.as_ptr().addr();
    let mut order: [usize; MOST] = std::array::from_fn(|at| at);
    order.sort_unstable_by_key(|&at| address(pieces[at]));
    let (mut parts, mut offsets): ([[&[u8]; 2]; MOST], _) = (Default::default(), [0; MOST]);
    let (mut len, mut end): (usize, usize) = (0, 0);
    for (at, [padding, rest]) in order.into_iter().filter(|&at| !pieces[at].is_empty()).zip(&mut parts) {
        let (piece, start) = (pieces[at], address(pieces[at]));
        if start > end {
            *padding = &[0; ALIGNMENT][..start.wrapping_sub(len) % ALIGNMENT];
            (len, end) = (len + padding.len(), start);
        }
        offsets[at] = len - (end - start);
        *rest = piece.get(end - start..).unwrap_or_default();
        (len, end) = (len + rest.len(), end + rest.len());
    }
    (parts, offsets)
}

impl Device {
    /// On failure, gives the shader compiler's log.
    pub fn draw_arrays(&mut self, draw: &Draw, given: ArrayDraw) -> Result<(), String> {
        let (gl, read) = self.prepare(draw)?;
        let (state, ring) = (&mut self.known.vertices, &mut self.streams.vertices);
        let in_memory = |array: &HostArray<'_>| matches!(array.source, Source::Memory(_));
        let (mut start, mut offsets) = (None, [0; MOST]);
        if given.arrays.iter().any(in_memory) {
            let parts;
            (parts, offsets) = pack(std::array::from_fn(|at| match given.arrays.get(at) {
                Some(&HostArray { source: Source::Memory(bytes), .. }) => bytes,
                _ => &[],
            }));
            start = Some(ring.write(&gl, state, parts.as_flattened())?);
        }
        let (mut locations, mut supplied) = (AttributeSet::default(), AttributeSet::default());
        for (&HostArray { attribute, format, source }, packed_at) in given.arrays.iter().zip(offsets) {
            let (store, offset) = match source {
                Source::Memory(_) => start.map(|(store, at)| (store, at + packed_at)).expect("it was sent"),
                Source::Stored { store, offset } => (store, offset),
            };
            let location = read.position(attribute).expect("it is read");
            state.point(&gl, location, Pointer { store, offset, format });
            (locations, supplied) = (locations.with(Attribute(location)), supplied.with(attribute));
        }
        state.enable(&gl, locations);
        for (location, attribute) in read.iter().enumerate().filter(|(_, it)| !supplied.contains(*it)) {
            state.set_constant(&gl, location, given.current[attribute]);
        }

        let (mode, count) = (given.mode.raw(), host_size(given.count));
        // SAFETY: see the module's note, and the condition on `ArrayDraw`.
        unsafe {
            match given.order {
                Order::From(first) => gl.draw_arrays(mode, host_size(first), count),
                Order::Indexed(kind, Source::Memory(indices)) => {
                    gl.draw_elements(mode, count, kind.raw(), self.send_indices(&gl, indices)?)
                }
                Order::Indexed(kind, Source::Stored { store, offset }) => {
                    state.bind(&gl, glow::ELEMENT_ARRAY_BUFFER, store);
                    gl.draw_elements(mode, count, kind.raw(), host_size(offset));
                }
            }
        }
        self.count_draw(given.vertices);
        Ok(())
    }

    /// The indices that split up to `count` vertices in their order, from 0 on. A longer draw only adds to them.
    pub fn pattern(&mut self, mode: Primitive, count: usize) -> Store {
        let known = self.streams.patterns.get(&mode).copied();
        if let Some((store, _)) = known.filter(|&(_, named)| named >= count) {
            return store;
        }
        let (mut indices, named) = (Vec::new(), count.next_power_of_two());
        Run::new(mode, 0, named).append_indices(&mut indices);
        let store = known.map_or_else(|| Store::new(&self.enter()), |(store, _)| store);
        let store = self.write_store(store, None, bytemuck::cast_slice(&indices));
        self.streams.patterns.insert(mode, (store, named));
        store
    }

    /// Gives nothing if the host has no memory for it.
    pub fn create_store(&mut self, bytes: &[u8]) -> Option<Store> {
        self.stats.objects += 1;
        let store = Store::new(&self.enter());
        let written = self.allocating(bytes.len(), |device| device.write_store(store, None, bytes));
        written.inspect_err(|_| self.delete_store(store)).ok()
    }

    /// Without an `offset`, the bytes are all that it holds from now on. Gives the name to draw with.
    pub fn write_store(&mut self, store: Store, offset: Option<usize>, bytes: &[u8]) -> Store {
        const TARGET: u32 = glow::COPY_WRITE_BUFFER;
        let gl = self.enter();
        // SAFETY: see the module's note.
        unsafe {
            gl.bind_buffer(TARGET, Some(store.handle));
            match offset {
                Some(offset) => gl.buffer_sub_data_u8_slice(TARGET, host_size(offset), bytes),
                None => gl.buffer_data_u8_slice(TARGET, bytes, glow::STATIC_DRAW),
            }
            gl.bind_buffer(TARGET, None);
        }
        store.renewed()
    }

    pub fn delete_store(&mut self, store: Store) {
        self.stats.objects -= 1;
        // SAFETY: see the module's note.
        unsafe { self.enter().delete_buffer(store.handle) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_pieces_keep_their_bytes_and_their_alignment_and_overlap() {
        let memory = Vec::from_iter(0..=255);
        let pieces =
            [&memory[112..150], &memory[3..10], &memory[100..138], &memory[104..108], &memory[10..21]];
        let (parts, offsets) = pack(std::array::from_fn(|at| pieces.get(at).copied().unwrap_or_default()));
        let packed = parts.as_flattened().concat();
        for (piece, offset) in pieces.into_iter().zip(offsets) {
            assert_eq!(&packed[offset..][..piece.len()], piece);
            assert_eq!(offset % 4, piece.as_ptr().addr() % 4);
        }
        assert!(packed.len() <= 18 + 50 + 2 * 3, "{} bytes", packed.len());
    }
}
