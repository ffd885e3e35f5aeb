//! Reads vertex arrays and indices in any type and stride, never past the end of their memory.

use glam::Vec4;

use super::buffer_object::Buffer;
use crate::{
    gl::{command::Command, objects::share_group::Objects},
    pixel::{read_normalized, read_number},
    render::batch::Batch,
    state::{Array, Attribute, Client},
    types::{limits::DRAW_VERTICES, *},
};

#[derive(Clone, Copy)]
pub(crate) struct ArrayReader<'a> {
    pub attribute: Attribute,
    pub bytes: &'a [u8],
    /// The one that holds the bytes, if any does.
    pub buffer: Option<&'a Buffer>,
    pub stride: usize,
    pub size: usize,
    pub kind: DataType,
    pub normalized: bool,
}

/// The readers of the enabled arrays, by attribute.
pub(crate) type Readers<'a> = [Option<ArrayReader<'a>>; Attribute::COUNT];

#[inline]
fn unmapped_buffer(objects: &Objects, name: u32) -> Outcome<Option<&Buffer>> {
    objects.buffers.get(name).map(|buffer| buffer.check_unmapped().map(|()| buffer)).transpose()
}

/// Masks take the place of shifts, which SSE2 cannot do lane by lane. The divisors make up for them exactly.
#[inline(always)]
fn byte_color(bytes: &[u8]) -> Vec4 {
    let word = u32::from_le_bytes(*bytes.first_chunk().expect("it is there"));
    let lanes =
        glam::UVec4::new(word, word, word, word >> 8) & glam::UVec4::new(0xFF, 0xFF00, 0xFF_0000, 0xFF_0000);
    lanes.as_ivec4().as_vec4() / (Vec4::new(1.0, 256.0, 65536.0, 65536.0) * 255.0)
}

pub(crate) fn check_first(first: i32) -> Outcome<usize> {
    ensure!(first >= 0, InvalidValue, "no array has an element {first}", "Pass 0 or more");
    Ok(first as usize)
}

#[inline]
pub(crate) fn check_count(count: i32) -> Outcome<usize> {
    ensure!(count >= 0, InvalidValue, "{count} is negative", "Pass 0 or more");
    ensure!(
        count as usize <= DRAW_VERTICES,
        OutOfMemory,
        "{count} vertices are past a draw's limit of {DRAW_VERTICES}",
        "Split the draw"
    );
    Ok(count as usize)
}

impl<'a> ArrayReader<'a> {
    /// Opens every enabled array, for elements up to `last`.
    #[inline]
    pub fn open_all(client: &'a Client, objects: &'a Objects, last: usize) -> Outcome<Readers<'a>> {
        let mut readers = Readers::default();
        for (attribute, array) in client.arrays.enabled() {
            readers[attribute.0] = Some(Self::open(attribute, array, objects, last)?);
        }
        Ok(readers)
    }

    #[inline(always)]
    pub fn open(attribute: Attribute, array: &'a Array, objects: &'a Objects, last: usize) -> Outcome<Self> {
        let mut buffer = None;
        let (size, kind, data) = (array.size as usize, array.kind, &array.data);
        let stride = if array.stride == 0 { size * kind.size() } else { array.stride as usize };
        let needed = last.saturating_mul(stride).saturating_add(size * kind.size());
        let bytes = match &data.owned {
            Some(owned) => owned.get(data.offset..),
            // In the first page lies no memory, only an offset into a buffer that was not bound.
            None if data.is_address && data.offset >= 4096 => {
                // SAFETY: whoever made this address promised that the elements which a draw names are there.
                Some(unsafe {
                    std::slice::from_raw_parts(std::ptr::with_exposed_provenance(data.offset), needed)
                })
            }
            None => {
                buffer = unmapped_buffer(objects, array.buffer)?;
                buffer.and_then(|buffer| buffer.bytes().get(data.offset..))
            }
        };
        let bytes = bytes.unwrap_or_default();
        let known = bytes.len();
        ensure!(
            known >= needed,
            InvalidOperation,
            "element {last} ends {needed} bytes into an enabled array that holds {known}",
            "Check the count, the indices and the stride, and disable the arrays that are not used"
        );
        Ok(Self { attribute, bytes, buffer, stride, size, kind, normalized: array.normalized })
    }

    /// The types that nearly all arrays hold get paths of their own.
    #[inline(always)]
    pub fn get(&self, element: usize) -> Vec4 {
        let bytes = &self.bytes[element * self.stride..];
        match (self.kind, self.size) {
            (DataType::Float, 2) => Coords::from(bytemuck::pod_read_unaligned::<[f32; 2]>(&bytes[..8])).0,
            (DataType::Float, 3) => Coords::from(bytemuck::pod_read_unaligned::<[f32; 3]>(&bytes[..12])).0,
            (DataType::Float, 4) => Coords::from(bytemuck::pod_read_unaligned::<[f32; 4]>(&bytes[..16])).0,
            (DataType::UnsignedByte, 4) if self.normalized => byte_color(bytes),
            (DataType::Double, _) => self.widen(bytes, |number| f64::from_ne_bytes(number) as f32),
            (DataType::Short, _) if !self.normalized => {
                self.widen(bytes, |number| i16::from_ne_bytes(number).into())
            }
            (DataType::Int, _) if !self.normalized => {
                self.widen(bytes, |number| i32::from_ne_bytes(number) as f32)
            }
            _ => self.convert(bytes),
        }
    }

    /// An element as the call for its attribute would store it.
    #[inline(always)]
    pub fn current_value(&self, element: usize) -> Vec4 {
        let value = self.get(element);
        match self.attribute {
            Attribute::NORMAL => value.with_w(0.0),
            Attribute::FOG_COORD | Attribute::INDEX => Vec4::splat(value.x),
            Attribute::EDGE_FLAG => Vec4::splat((value.x != 0.0).into()),
            _ => value,
        }
    }

    /// The bytes from the start of one element to the end of another.
    #[inline]
    pub fn elements(&self, first: usize, last: usize) -> &'a [u8] {
        &self.bytes[first * self.stride..last * self.stride + self.size * self.kind.size()]
    }

    /// Gives the batch's vertices from `first` on the values of a range of elements.
    #[inline]
    pub fn fill(&self, batch: &mut Batch, first: usize, least: usize, most: usize) {
        const SIZE: usize = size_of::<Vec4>();
        let mut done = 0;
        if self.kind == DataType::Float {
            // Reading four floats and masking the rest is fastest, but near the end there may not be four.
            let (bytes, mask) = (
                self.elements(least, most),
                Vec4::new(0.0, 1.0, 2.0, 3.0).cmplt(Vec4::splat(self.size as f32)),
            );
            let stride = self.stride;
            done = (bytes.len() + stride).saturating_sub(SIZE) / stride;
            let read = move |at: usize| {
                bytemuck::cast(*bytes[at * stride..].first_chunk::<SIZE>().expect("it is there"))
            };
            batch.fill(self.attribute, first, (0..done).map(move |at| Vec4::select(mask, read(at), Vec4::W)));
        } else if (self.kind, self.size, self.normalized) == (DataType::UnsignedByte, 4, true) {
            let (bytes, stride) = (self.elements(least, most), self.stride);
            let read = move |at: usize| byte_color(&bytes[at * stride..]);
            return batch.fill(self.attribute, first, (0..most - least + 1).map(read));
        }
        batch.fill(self.attribute, first + done, (least + done..most + 1).map(|element| self.get(element)));
    }

    #[inline(always)]
    fn widen<const N: usize>(&self, bytes: &[u8], read: impl Fn([u8; N]) -> f32) -> Vec4 {
        let numbers = bytes[..N * self.size].as_chunks().0;
        let number = |at: usize, missing| numbers.get(at).map_or(missing, |&number| read(number));
        Vec4::new(number(0, 0.0), number(1, 0.0), number(2, 0.0), number(3, 1.0))
    }

    fn convert(&self, bytes: &[u8]) -> Vec4 {
        let number = |at: usize, missing| match self.normalized {
            _ if at >= self.size => missing,
            true => read_normalized(self.kind, &bytes[at * self.kind.size()..]),
            false => read_number(self.kind, &bytes[at * self.kind.size()..]) as f32,
        };
        Vec4::new(number(0, 0.0), number(1, 0.0), number(2, 0.0), number(3, 1.0))
    }
}

/// The calls that one element of the arrays stands for. The position comes last, and makes the vertex.
pub(crate) fn element_calls<'a>(
    readers: &'a Readers,
    element: usize,
) -> impl Iterator<Item = Command<'static>> + 'a {
    readers.iter().rev().flatten().map(move |reader| Command::setting(reader.attribute, reader.get(element)))
}

#[derive(Clone, Copy)]
pub(crate) struct IndexReader<'a> {
    pub kind: DataType,
    pub bytes: &'a [u8],
    /// The buffer that holds the bytes, if any does, and where.
    pub stored: Option<(&'a Buffer, usize)>,
}

impl<'a> IndexReader<'a> {
    #[inline(always)]
    pub fn open(indices: &'a Indices, client: &Client, objects: &'a Objects) -> Outcome<Self> {
        let (count, kind, mut stored) = (check_count(indices.count)?, indices.kind, None);
        let unsigned =
            matches!(kind, DataType::UnsignedByte | DataType::UnsignedShort | DataType::UnsignedInt);
        ensure!(unsigned, InvalidEnum, "indices cannot be {kind}", "Use unsigned bytes, shorts or ints");
        let bytes = match indices.source {
            IndexSource::Memory(ref bytes) => bytes,
            IndexSource::Buffer { offset } => {
                stored =
                    unmapped_buffer(objects, client.arrays.element_buffer)?.map(|buffer| (buffer, offset));
                stored.and_then(|(buffer, _)| buffer.bytes().get(offset..)).unwrap_or_default()
            }
        };
        let known = bytes.len() / kind.size();
        ensure!(
            known >= count,
            InvalidOperation,
            "the draw takes {count} indices, but only {known} are there",
            "Check the count, and the buffer bound to GL_ELEMENT_ARRAY_BUFFER"
        );
        Ok(Self { kind, bytes: &bytes[..count * kind.size()], stored })
    }

    #[inline]
    pub fn get(&self, at: usize) -> u32 {
        match self.kind {
            DataType::UnsignedByte => self.bytes[at].into(),
            DataType::UnsignedShort => u16::from_ne_bytes(self.bytes.as_chunks().0[at]).into(),
            _ => u32::from_ne_bytes(self.bytes.as_chunks().0[at]),
        }
    }

    /// The least and the greatest, of at least one.
    #[inline]
    pub fn span(&self) -> [u32; 2] {
        fn ends<T: Ord + Copy>(numbers: impl Iterator<Item = T>, widest: [T; 2]) -> [T; 2] {
            let (least, most) =
                numbers.fold((widest[1], widest[0]), |(least, most), it| (least.min(it), most.max(it)));
            [least, most]
        }
        let find = || match self.kind {
            DataType::UnsignedByte => ends(self.bytes.iter().copied(), [0, u8::MAX]).map(u32::from),
            DataType::UnsignedShort => {
                ends(self.bytes.as_chunks().0.iter().map(|&it| u16::from_ne_bytes(it)), [0, u16::MAX])
                    .map(u32::from)
            }
            _ => ends(self.bytes.as_chunks().0.iter().map(|&it| u32::from_ne_bytes(it)), [0, u32::MAX]),
        };
        self.stored
            .map_or_else(find, |(buffer, offset)| buffer.span((offset, self.bytes.len(), self.kind), find))
    }
}

/// Widens the indices of a draw into `elements`.
pub(crate) fn read_indices(
    indices: &Indices,
    client: &Client,
    objects: &Objects,
    elements: &mut Vec<u32>,
) -> Outcome {
    let reader = IndexReader::open(indices, client, objects)?;
    elements.clear();
    let bytes = reader.bytes;
    match reader.kind {
        DataType::UnsignedByte => elements.extend(bytes.iter().map(|&it| u32::from(it))),
        DataType::UnsignedShort => {
            elements.extend(bytes.as_chunks().0.iter().map(|&it| u32::from(u16::from_ne_bytes(it))))
        }
        _ => elements.extend(bytes.as_chunks().0.iter().map(|&it| u32::from_ne_bytes(it))),
    }
    Ok(())
}
