//! Reads vertex arrays and indices in any type and stride, never past the end of their memory.

use glam::Vec4;

use super::objects::Objects;
use crate::{
    command::Command,
    pixel::{read_normalized, read_number},
    state::{Array, Attribute, Client},
    types::{limits::DRAW_VERTICES, *},
};

#[derive(Clone, Copy)]
pub(super) struct ArrayReader<'a> {
    pub attribute: Attribute,
    bytes: &'a [u8],
    stride: usize,
    size: usize,
    kind: DataType,
    normalized: bool,
}

/// The readers of the enabled arrays, by attribute.
pub(super) type Readers<'a> = [Option<ArrayReader<'a>>; Attribute::COUNT];

fn buffer_bytes(objects: &Objects, name: u32) -> Outcome<&[u8]> {
    objects.buffers.get(name).map_or(Ok(&[]), |buffer| buffer.check_unmapped().map(|()| &buffer.bytes[..]))
}

pub(super) fn check_count(count: i32) -> Outcome<usize> {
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
        for (index, array) in client.arrays.all.iter().enumerate().filter(|(_, array)| array.enabled) {
            // Generic attribute 0 comes later, and so takes the position's place.
            let attribute =
                if index == Attribute::GENERIC.0 { Attribute::POSITION } else { Attribute(index) };
            readers[attribute.0] = Some(Self::open(attribute, array, objects, last)?);
        }
        Ok(readers)
    }

    fn open(attribute: Attribute, array: &'a Array, objects: &'a Objects, last: usize) -> Outcome<Self> {
        let (size, kind, data) = (array.size as usize, array.kind, &array.data);
        let stride = if array.stride == 0 { size * kind.size() } else { array.stride as usize };
        let needed = last.saturating_mul(stride).saturating_add(size * kind.size());
        let bytes = match &data.owned {
            Some(owned) => owned.get(data.offset..),
            None if data.is_address && data.offset != 0 => {
                // SAFETY: whoever made this address promised that the elements which a draw names are there.
                Some(unsafe {
                    std::slice::from_raw_parts(std::ptr::with_exposed_provenance(data.offset), needed)
                })
            }
            None => buffer_bytes(objects, array.buffer)?.get(data.offset..),
        };
        let bytes = bytes.unwrap_or_default();
        let held = bytes.len();
        ensure!(
            held >= needed,
            InvalidOperation,
            "element {last} ends {needed} bytes into an enabled array that holds {held}",
            "Check the count, the indices and the stride, and disable the arrays that are not used"
        );
        Ok(Self { attribute, bytes, stride, size, kind, normalized: array.normalized })
    }

    /// Floats get paths of their own, because nearly all arrays hold them.
    #[inline(always)]
    pub fn get(&self, element: usize) -> Vec4 {
        let bytes = &self.bytes[element * self.stride..];
        match (self.kind, self.size) {
            (DataType::Float, 2) => Coords::from(bytemuck::pod_read_unaligned::<[f32; 2]>(&bytes[..8])).0,
            (DataType::Float, 3) => Coords::from(bytemuck::pod_read_unaligned::<[f32; 3]>(&bytes[..12])).0,
            (DataType::Float, 4) => Coords::from(bytemuck::pod_read_unaligned::<[f32; 4]>(&bytes[..16])).0,
            _ => self.convert(bytes),
        }
    }

    fn convert(&self, bytes: &[u8]) -> Vec4 {
        let mut value = Vec4::W;
        for index in 0..self.size {
            let number = &bytes[index * self.kind.size()..];
            value[index] = if self.normalized {
                read_normalized(self.kind, number)
            } else {
                read_number(self.kind, number) as f32
            };
        }
        value
    }
}

/// The calls that one element of the arrays stands for. The position comes last, and makes the vertex.
pub(super) fn element_calls<'a>(
    readers: &'a Readers,
    element: usize,
) -> impl Iterator<Item = Command<'static>> + 'a {
    readers.iter().rev().flatten().map(move |reader| {
        let value = reader.get(element);
        match reader.attribute {
            Attribute::POSITION => Command::Vertex { position: Coords(value) },
            Attribute::NORMAL => Command::Normal { normal: value.truncate() },
            Attribute::COLOR => Command::Color { color: Color(value) },
            Attribute::SECONDARY_COLOR => Command::SecondaryColor { color: Color(value) },
            Attribute::FOG_COORD => Command::FogCoord { distance: value.x },
            Attribute::EDGE_FLAG => Command::EdgeFlag { boundary: value.x != 0.0 },
            Attribute::INDEX => Command::Index { index: value.x },
            Attribute(other) if other > Attribute::GENERIC.0 => {
                Command::VertexAttrib { index: (other - Attribute::GENERIC.0) as u32, value: Coords(value) }
            }
            Attribute(other) => Command::MultiTexCoord {
                unit: TextureUnit::ALL[other - Attribute::TEX_COORD.0],
                at: Coords(value),
            },
        }
    })
}

/// Widens the indices of a draw into `elements`.
pub(super) fn read_indices(
    indices: &Indices,
    client: &Client,
    objects: &Objects,
    elements: &mut Vec<u32>,
) -> Outcome {
    let (count, kind) = (check_count(indices.count)?, indices.kind);
    let unsigned = matches!(kind, DataType::UnsignedByte | DataType::UnsignedShort | DataType::UnsignedInt);
    ensure!(unsigned, InvalidEnum, "indices cannot be {kind}", "Use unsigned bytes, shorts or ints");
    let bytes = match &indices.source {
        IndexSource::Memory(bytes) => bytes,
        IndexSource::Buffer { offset } => {
            buffer_bytes(objects, client.arrays.element_buffer)?.get(*offset..).unwrap_or_default()
        }
    };
    let held = bytes.len() / kind.size();
    ensure!(
        held >= count,
        InvalidOperation,
        "the draw takes {count} indices, but only {held} are there",
        "Check the count, and the buffer bound to GL_ELEMENT_ARRAY_BUFFER"
    );
    let bytes = &bytes[..count * kind.size()];
    elements.clear();
    match kind {
        DataType::UnsignedByte => elements.extend(bytes.iter().map(|&index| u32::from(index))),
        DataType::UnsignedShort => {
            elements.extend(bytes.as_chunks().0.iter().map(|&index| u32::from(u16::from_ne_bytes(index))))
        }
        _ => elements.extend(bytes.as_chunks().0.iter().map(|&index| u32::from_ne_bytes(index))),
    }
    Ok(())
}
