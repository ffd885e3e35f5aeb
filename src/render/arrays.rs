//! Draws a program's vertex arrays in their own layout, from its memory or from copies of its buffers.

use super::{Device, Draw, batch::Run, draw::PAYLOAD, queue::Extent};
use crate::{
    backend::{BufferId, Elements, Format, Geometry, Input, Source, VERTEX_INPUTS},
    state::{Attribute, Current},
    types::{DataType, Primitive},
};

#[derive(Clone, Copy)]
pub(crate) enum ArraySource<'a> {
    /// Just the bytes that the draw reads.
    Memory(&'a [u8]),
    Stored {
        buffer: BufferId,
        offset: usize,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct HostArray<'a> {
    pub attribute: Attribute,
    pub format: Format,
    pub source: ArraySource<'a>,
}

pub(crate) enum Order<'a> {
    From(usize),
    Indexed(DataType, ArraySource<'a>),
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

const MOST: usize = VERTEX_INPUTS;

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
        let arrays = given.arrays;
        let (indices, elements): (&[u8], _) = match given.order {
            Order::From(first) => (&[], Elements::From(first)),
            Order::Indexed(kind, ArraySource::Memory(bytes)) => (bytes, Elements::Indexed(kind, PAYLOAD)),
            Order::Indexed(kind, ArraySource::Stored { buffer, offset }) => {
                (&[], Elements::Indexed(kind, Source::Buffer { buffer, offset }))
            }
        };
        let packed = arrays.iter().any(|array| matches!(array.source, ArraySource::Memory(_))).then(|| {
            pack(std::array::from_fn(|at| match arrays.get(at) {
                Some(&HostArray { source: ArraySource::Memory(bytes), .. }) => bytes,
                _ => &[],
            }))
        });
        let input = |attribute| {
            let at = arrays.iter().rposition(|array| array.attribute == attribute)?;
            let source = match arrays[at].source {
                ArraySource::Memory(_) => {
                    Source::Payload { part: 0, offset: packed.as_ref().map_or(0, |it| it.1[at]) }
                }
                ArraySource::Stored { buffer, offset } => Source::Buffer { buffer, offset },
            };
            Some(Input::Array(source, arrays[at].format))
        };
        let extent = Extent { mode: given.mode, elements, count: given.count, instances: 0..0 };
        if packed.is_none() && indices.is_empty() {
            return self.draw_stored(draw, (input, given.current), extent, given.vertices);
        }
        let program = self.program_for(draw)?;
        self.submit();
        let inputs =
            draw.pipeline.attributes.iter().map(|it| input(it).unwrap_or(Input::Constant(given.current[it])));
        let (inputs, state) = (self.queue.add_inputs(inputs), self.queue.state_of(draw.pipeline));
        self.add_call((draw, program, state), inputs, extent);
        let vertices = packed.as_ref().map_or(&[][..], |(parts, _)| parts.as_flattened());
        self.submit_with(&Geometry { vertices, indices, ..Geometry::default() });
        self.count_vertices(given.vertices);
        Ok(())
    }

    /// The indices that split up to `count` consecutive vertices, from 0 on. A longer draw only adds to them.
    pub fn pattern(&mut self, mode: Primitive, count: usize) -> BufferId {
        let known = self.patterns.get(&mode).copied();
        if let Some((buffer, _)) = known.filter(|&(_, named)| named >= count) {
            return buffer;
        }
        let (mut indices, named) = (Vec::new(), count.next_power_of_two());
        Run::new(mode, 0, named).append_indices(&mut indices);
        let buffer = known.map_or_else(BufferId::unique, |(buffer, _)| buffer);
        if self.patterns.insert(mode, (buffer, named)).is_none() {
            self.create_buffer(buffer);
        }
        self.write_buffer(buffer, None, bytemuck::cast_slice(&indices));
        buffer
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
