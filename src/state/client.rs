//! The state that `glPushClientAttrib` saves: vertex arrays and the pixel store.

use super::{Attribute, AttributeSet};
use crate::types::{
    ArrayData, ClientArray, DataType, GlEnum, PixelStore, TextureUnit, Value, Variable, consts,
};

#[derive(Clone, Debug)]
pub(crate) struct Array {
    pub size: i32,
    pub kind: DataType,
    /// Whether the range of an integer stands for 0 to 1, or for -1 to 1.
    pub normalized: bool,
    pub stride: i32,
    pub data: ArrayData,
    /// The buffer object that `data` counts into, or 0.
    pub buffer: u32,
}

impl Array {
    fn initial(attribute: Attribute) -> Self {
        let size = match attribute {
            Attribute::NORMAL | Attribute::SECONDARY_COLOR => 3,
            Attribute::FOG_COORD | Attribute::EDGE_FLAG | Attribute::INDEX => 1,
            _ => 4,
        };
        let kind = if attribute == Attribute::EDGE_FLAG { DataType::UnsignedByte } else { DataType::Float };
        let normalized =
            matches!(attribute, Attribute::NORMAL | Attribute::COLOR | Attribute::SECONDARY_COLOR);
        Self { size, kind, normalized, stride: 0, data: ArrayData::in_buffer(), buffer: 0 }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Arrays {
    /// By attribute.
    pub all: [Array; Attribute::COUNT],
    /// A bit for each that is enabled.
    switches: u32,
    /// The first element and the count that `glLockArraysEXT` was given.
    pub lock: [i32; 2],
    pub active_unit: TextureUnit,
    pub array_buffer: u32,
    pub element_buffer: u32,
}

impl Default for Arrays {
    fn default() -> Self {
        let all = std::array::from_fn(|index| Array::initial(Attribute(index)));
        Self {
            all,
            switches: 0,
            lock: [0; 2],
            active_unit: TextureUnit::T0,
            array_buffer: 0,
            element_buffer: 0,
        }
    }
}

impl Arrays {
    #[inline]
    pub fn is_enabled(&self, attribute: Attribute) -> bool {
        AttributeSet::from_bits(self.switches).contains(attribute)
    }

    #[inline]
    pub fn set_enabled(&mut self, attribute: Attribute, on: bool) {
        self.switches = self.switches & !(1 << attribute.0) | u32::from(on) << attribute.0;
    }

    /// Each with the attribute that it gives. Generic attribute 0 takes the position's place.
    #[inline]
    pub fn enabled(&self) -> impl Iterator<Item = (Attribute, &Array)> {
        let all = self.switches;
        let position =
            if self.is_enabled(Attribute::GENERIC) { Attribute::GENERIC } else { Attribute::POSITION };
        let others =
            AttributeSet::from_bits(all & !(1 << Attribute::GENERIC.0) | all >> Attribute::GENERIC.0 & 1);
        others
            .iter()
            .map(move |it| (it, &self.all[if it == Attribute::POSITION { position.0 } else { it.0 }]))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Client {
    pub arrays: Arrays,
    pub unpack: PixelStore,
    pub pack: PixelStore,
}

/// The GL names of each array's size, type, stride and buffer. 0 stands where there is none.
const ARRAY_NAMES: [(ClientArray, [u32; 4]); 8] = {
    use consts::*;
    [
        (
            ClientArray::Vertex,
            [VERTEX_ARRAY_SIZE, VERTEX_ARRAY_TYPE, VERTEX_ARRAY_STRIDE, VERTEX_ARRAY_BUFFER_BINDING],
        ),
        (ClientArray::Normal, [0, NORMAL_ARRAY_TYPE, NORMAL_ARRAY_STRIDE, NORMAL_ARRAY_BUFFER_BINDING]),
        (
            ClientArray::Color,
            [COLOR_ARRAY_SIZE, COLOR_ARRAY_TYPE, COLOR_ARRAY_STRIDE, COLOR_ARRAY_BUFFER_BINDING],
        ),
        (
            ClientArray::SecondaryColor,
            [
                SECONDARY_COLOR_ARRAY_SIZE,
                SECONDARY_COLOR_ARRAY_TYPE,
                SECONDARY_COLOR_ARRAY_STRIDE,
                SECONDARY_COLOR_ARRAY_BUFFER_BINDING,
            ],
        ),
        (
            ClientArray::FogCoord,
            [0, FOG_COORD_ARRAY_TYPE, FOG_COORD_ARRAY_STRIDE, FOG_COORD_ARRAY_BUFFER_BINDING],
        ),
        (ClientArray::Index, [0, INDEX_ARRAY_TYPE, INDEX_ARRAY_STRIDE, INDEX_ARRAY_BUFFER_BINDING]),
        (ClientArray::EdgeFlag, [0, 0, EDGE_FLAG_ARRAY_STRIDE, EDGE_FLAG_ARRAY_BUFFER_BINDING]),
        (
            ClientArray::TextureCoord,
            [
                TEXTURE_COORD_ARRAY_SIZE,
                TEXTURE_COORD_ARRAY_TYPE,
                TEXTURE_COORD_ARRAY_STRIDE,
                TEXTURE_COORD_ARRAY_BUFFER_BINDING,
            ],
        ),
    ]
};

impl Client {
    pub fn unbind_buffers(&mut self, is_gone: impl Fn(u32) -> bool) {
        let Self { arrays: Arrays { all, array_buffer, element_buffer, .. }, pack, unpack } = self;
        let bindings = [array_buffer, element_buffer, &mut pack.buffer, &mut unpack.buffer];
        for name in all.iter_mut().map(|array| &mut array.buffer).chain(bindings) {
            if *name != 0 && is_gone(*name) {
                *name = 0;
            }
        }
    }

    #[inline]
    pub fn attribute(&self, array: ClientArray) -> Attribute {
        match array {
            ClientArray::Vertex => Attribute::POSITION,
            ClientArray::Normal => Attribute::NORMAL,
            ClientArray::Color => Attribute::COLOR,
            ClientArray::SecondaryColor => Attribute::SECONDARY_COLOR,
            ClientArray::FogCoord => Attribute::FOG_COORD,
            ClientArray::Index => Attribute::INDEX,
            ClientArray::EdgeFlag => Attribute::EDGE_FLAG,
            ClientArray::TextureCoord => Attribute::tex_coord(self.arrays.active_unit.index()),
        }
    }

    pub fn array(&self, array: ClientArray) -> &Array {
        &self.arrays.all[self.attribute(array).0]
    }

    pub fn array_mut(&mut self, array: ClientArray) -> &mut Array {
        let attribute = self.attribute(array);
        &mut self.arrays.all[attribute.0]
    }

    pub fn variable(&mut self, name: u32) -> Option<&mut dyn Variable> {
        use consts::*;
        let of_array = |(array, names): &(ClientArray, [u32; 4])| {
            Some((*array, names.iter().position(|&known| known == name && known != 0)?))
        };
        if let Some((array, column)) = ARRAY_NAMES.iter().find_map(of_array) {
            let Array { size, kind, stride, buffer, .. } = self.array_mut(array);
            return [size as &mut dyn Variable, kind, stride, buffer].into_iter().nth(column);
        }
        let packs = matches!(
            name,
            PACK_SWAP_BYTES
                ..=PACK_ALIGNMENT | PACK_SKIP_IMAGES | PACK_IMAGE_HEIGHT | PIXEL_PACK_BUFFER_BINDING
        );
        let store = if packs { &mut self.pack } else { &mut self.unpack };
        Some(match name {
            ARRAY_ELEMENT_LOCK_FIRST_EXT => &mut self.arrays.lock[0],
            ARRAY_ELEMENT_LOCK_COUNT_EXT => &mut self.arrays.lock[1],
            CLIENT_ACTIVE_TEXTURE => &mut self.arrays.active_unit,
            ARRAY_BUFFER_BINDING => &mut self.arrays.array_buffer,
            ELEMENT_ARRAY_BUFFER_BINDING => &mut self.arrays.element_buffer,
            PIXEL_PACK_BUFFER_BINDING | PIXEL_UNPACK_BUFFER_BINDING => &mut store.buffer,
            PACK_SWAP_BYTES | UNPACK_SWAP_BYTES => &mut store.swap_bytes,
            PACK_LSB_FIRST | UNPACK_LSB_FIRST => &mut store.lsb_first,
            PACK_ROW_LENGTH | UNPACK_ROW_LENGTH => &mut store.row_length,
            PACK_IMAGE_HEIGHT | UNPACK_IMAGE_HEIGHT => &mut store.image_height,
            PACK_SKIP_ROWS | UNPACK_SKIP_ROWS => &mut store.skip_rows,
            PACK_SKIP_PIXELS | UNPACK_SKIP_PIXELS => &mut store.skip_pixels,
            PACK_SKIP_IMAGES | UNPACK_SKIP_IMAGES => &mut store.skip_images,
            PACK_ALIGNMENT | UNPACK_ALIGNMENT => &mut store.alignment,
            _ => return None,
        })
    }

    pub fn get(&mut self, name: u32) -> Option<Value> {
        match ClientArray::from_raw(name) {
            Some(array) => Some(self.arrays.is_enabled(self.attribute(array)).get()),
            None => self.variable(name).map(|variable| variable.get()),
        }
    }
}
