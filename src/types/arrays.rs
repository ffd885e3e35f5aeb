//! Vertex arrays and buffer objects, as calls name them.

use std::sync::Arc;

use super::Data;

gl_enum! {
    /// One of the vertex arrays.
    ClientArray {
        Vertex = VERTEX_ARRAY, Normal = NORMAL_ARRAY, Color = COLOR_ARRAY,
        SecondaryColor = SECONDARY_COLOR_ARRAY, FogCoord = FOG_COORD_ARRAY, Index = INDEX_ARRAY,
        EdgeFlag = EDGE_FLAG_ARRAY, TextureCoord = TEXTURE_COORD_ARRAY,
    }

    /// The type of the numbers in an array.
    DataType {
        Byte = BYTE, UnsignedByte = UNSIGNED_BYTE, Short = SHORT, UnsignedShort = UNSIGNED_SHORT, Int = INT,
        UnsignedInt = UNSIGNED_INT, Float = FLOAT, Double = DOUBLE,
    }

    /// A fixed way to keep several attributes in one array.
    InterleavedFormat {
        V2f = V2F, V3f = V3F, C4ubV2f = C4UB_V2F, C4ubV3f = C4UB_V3F, C3fV3f = C3F_V3F, N3fV3f = N3F_V3F,
        C4fN3fV3f = C4F_N3F_V3F, T2fV3f = T2F_V3F, T4fV4f = T4F_V4F, T2fC4ubV3f = T2F_C4UB_V3F,
        T2fC3fV3f = T2F_C3F_V3F, T2fN3fV3f = T2F_N3F_V3F, T2fC4fN3fV3f = T2F_C4F_N3F_V3F,
        T4fC4fN3fV4f = T4F_C4F_N3F_V4F,
    }

    /// What a buffer object is bound for.
    BufferTarget {
        Array = ARRAY_BUFFER, ElementArray = ELEMENT_ARRAY_BUFFER, PixelPack = PIXEL_PACK_BUFFER,
        PixelUnpack = PIXEL_UNPACK_BUFFER,
    }

    /// How a buffer is expected to be used.
    BufferUsage {
        StreamDraw = STREAM_DRAW, StreamRead = STREAM_READ, StreamCopy = STREAM_COPY,
        StaticDraw = STATIC_DRAW, StaticRead = STATIC_READ, StaticCopy = STATIC_COPY,
        DynamicDraw = DYNAMIC_DRAW, DynamicRead = DYNAMIC_READ, DynamicCopy = DYNAMIC_COPY,
    }

    /// What the program may do with a mapped buffer.
    BufferAccess { ReadOnly = READ_ONLY, WriteOnly = WRITE_ONLY, ReadWrite = READ_WRITE }
}

impl DataType {
    /// The bytes that one number takes.
    #[inline]
    pub fn size(self) -> usize {
        match self {
            Self::Byte | Self::UnsignedByte => 1,
            Self::Short | Self::UnsignedShort => 2,
            Self::Int | Self::UnsignedInt | Self::Float => 4,
            Self::Double => 8,
        }
    }
}

/// Where a vertex array lies: C's pointer argument. Cloning it copies no vertices.
#[derive(Clone, Debug)]
pub struct ArrayData {
    /// The memory of a safe caller. Without it, `offset` counts from the start of the bound buffer, or
    /// else is an address.
    pub(crate) owned: Option<Arc<[u8]>>,
    pub(crate) offset: usize,
    /// Whether a C caller has vouched that `offset` may be read as an address.
    pub(crate) is_address: bool,
}

impl ArrayData {
    /// A copy of `items`, which GL then owns.
    pub fn new<T: bytemuck::Pod>(items: &[T]) -> Self {
        Self { owned: Some(bytemuck::cast_slice(items).into()), offset: 0, is_address: false }
    }

    /// The start of the buffer object that is bound to [`BufferTarget::Array`].
    pub const fn in_buffer() -> Self {
        Self { owned: None, offset: 0, is_address: false }
    }

    /// The same memory, `bytes` further on: for one attribute of an interleaved array.
    pub fn offset(&self, bytes: usize) -> Self {
        Self { offset: self.offset.saturating_add(bytes), ..self.clone() }
    }

    /// C's pointer: an offset if a buffer is bound, and otherwise an address.
    ///
    /// # Safety
    /// Every element that a later draw names must be readable through an address at that time.
    #[doc(hidden)]
    pub unsafe fn from_pointer(pointer: *const std::ffi::c_void) -> Self {
        Self { owned: None, offset: pointer.expose_provenance(), is_address: true }
    }
}

impl<T: bytemuck::Pod> From<&[T]> for ArrayData {
    fn from(items: &[T]) -> Self {
        Self::new(items)
    }
}

impl<T: bytemuck::Pod, const N: usize> From<&[T; N]> for ArrayData {
    fn from(items: &[T; N]) -> Self {
        Self::new(items)
    }
}

/// The indices of `draw_elements`.
#[derive(Clone, Debug)]
pub struct Indices<'a> {
    pub(crate) count: i32,
    pub(crate) kind: DataType,
    pub(crate) source: IndexSource<'a>,
}

#[derive(Clone, Debug)]
pub(crate) enum IndexSource<'a> {
    Memory(Data<'a, u8>),
    Buffer { offset: usize },
}

impl<'a> Indices<'a> {
    /// `count` indices, `offset` bytes into the buffer bound to [`BufferTarget::ElementArray`].
    pub fn in_buffer(count: i32, kind: DataType, offset: usize) -> Self {
        Self { count, kind, source: IndexSource::Buffer { offset } }
    }

    /// `count` indices from the start of `bytes`.
    pub fn from_bytes(count: i32, kind: DataType, bytes: &'a [u8]) -> Self {
        Self { count, kind, source: IndexSource::Memory(bytes.into()) }
    }
}

macro_rules! index_types {
    ($($rust:ty => $kind:ident),+) => {$(
        impl<'a> From<&'a [$rust]> for Indices<'a> {
            fn from(indices: &'a [$rust]) -> Self {
                let count = indices.len().try_into().unwrap_or(i32::MAX);
                Self::from_bytes(count, DataType::$kind, bytemuck::cast_slice(indices))
            }
        }

        impl<'a, const N: usize> From<&'a [$rust; N]> for Indices<'a> {
            fn from(indices: &'a [$rust; N]) -> Self {
                indices.as_slice().into()
            }
        }

        impl<'a> From<&'a Vec<$rust>> for Indices<'a> {
            fn from(indices: &'a Vec<$rust>) -> Self {
                indices.as_slice().into()
            }
        }
    )+};
}

index_types!(u8 => UnsignedByte, u16 => UnsignedShort, u32 => UnsignedInt);
