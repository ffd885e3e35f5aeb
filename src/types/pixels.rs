//! Images in the program's memory, and the enums that describe them.

use super::{Data, Sealed};

gl_enum! {
    /// The channels of each pixel, in order.
    PixelFormat {
        Red = RED, Green = GREEN, Blue = BLUE, Alpha = ALPHA, Rgb = RGB, Rgba = RGBA, Bgr = BGR, Bgra = BGRA,
        Luminance = LUMINANCE, LuminanceAlpha = LUMINANCE_ALPHA, ColorIndex = COLOR_INDEX,
        StencilIndex = STENCIL_INDEX, DepthComponent = DEPTH_COMPONENT, DepthStencil = DEPTH_STENCIL,
    }

    /// How the channels are stored: one number each, one bit each, or packed into one number.
    PixelType {
        UnsignedByte = UNSIGNED_BYTE, Byte = BYTE, UnsignedShort = UNSIGNED_SHORT, Short = SHORT,
        UnsignedInt = UNSIGNED_INT, Int = INT, Float = FLOAT, Bitmap = BITMAP,
        UnsignedByte332 = UNSIGNED_BYTE_3_3_2, UnsignedByte233Rev = UNSIGNED_BYTE_2_3_3_REV,
        UnsignedShort565 = UNSIGNED_SHORT_5_6_5, UnsignedShort565Rev = UNSIGNED_SHORT_5_6_5_REV,
        UnsignedShort4444 = UNSIGNED_SHORT_4_4_4_4, UnsignedShort4444Rev = UNSIGNED_SHORT_4_4_4_4_REV,
        UnsignedShort5551 = UNSIGNED_SHORT_5_5_5_1, UnsignedShort1555Rev = UNSIGNED_SHORT_1_5_5_5_REV,
        UnsignedInt8888 = UNSIGNED_INT_8_8_8_8, UnsignedInt8888Rev = UNSIGNED_INT_8_8_8_8_REV,
        UnsignedInt1010102 = UNSIGNED_INT_10_10_10_2, UnsignedInt2101010Rev = UNSIGNED_INT_2_10_10_10_REV,
        UnsignedInt248 = UNSIGNED_INT_24_8,
    }

    /// What `pixel_store` sets.
    PixelStoreParam {
        UnpackSwapBytes = UNPACK_SWAP_BYTES, UnpackLsbFirst = UNPACK_LSB_FIRST,
        UnpackRowLength = UNPACK_ROW_LENGTH, UnpackImageHeight = UNPACK_IMAGE_HEIGHT,
        UnpackSkipRows = UNPACK_SKIP_ROWS, UnpackSkipPixels = UNPACK_SKIP_PIXELS,
        UnpackSkipImages = UNPACK_SKIP_IMAGES, UnpackAlignment = UNPACK_ALIGNMENT,
        PackSwapBytes = PACK_SWAP_BYTES, PackLsbFirst = PACK_LSB_FIRST, PackRowLength = PACK_ROW_LENGTH,
        PackImageHeight = PACK_IMAGE_HEIGHT, PackSkipRows = PACK_SKIP_ROWS, PackSkipPixels = PACK_SKIP_PIXELS,
        PackSkipImages = PACK_SKIP_IMAGES, PackAlignment = PACK_ALIGNMENT,
    }

    /// What `pixel_transfer` sets.
    PixelTransferParam {
        MapColor = MAP_COLOR, MapStencil = MAP_STENCIL, IndexShift = INDEX_SHIFT, IndexOffset = INDEX_OFFSET,
        RedScale = RED_SCALE, RedBias = RED_BIAS, GreenScale = GREEN_SCALE, GreenBias = GREEN_BIAS,
        BlueScale = BLUE_SCALE, BlueBias = BLUE_BIAS, AlphaScale = ALPHA_SCALE, AlphaBias = ALPHA_BIAS,
        DepthScale = DEPTH_SCALE, DepthBias = DEPTH_BIAS,
    }

    /// A look-up table for pixels on their way in or out.
    PixelMap {
        IToI = PIXEL_MAP_I_TO_I, SToS = PIXEL_MAP_S_TO_S, IToR = PIXEL_MAP_I_TO_R, IToG = PIXEL_MAP_I_TO_G,
        IToB = PIXEL_MAP_I_TO_B, IToA = PIXEL_MAP_I_TO_A, RToR = PIXEL_MAP_R_TO_R, GToG = PIXEL_MAP_G_TO_G,
        BToB = PIXEL_MAP_B_TO_B, AToA = PIXEL_MAP_A_TO_A,
    }

    /// The buffer that `copy_pixels` copies within.
    CopyKind { Color = COLOR, Depth = DEPTH, Stencil = STENCIL, DepthStencil = DEPTH_STENCIL }
}

numbered!(PixelMap);

/// How an image's rows lie in memory: the state that `pixel_store` sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PixelStore {
    pub swap_bytes: bool,
    pub lsb_first: bool,
    pub row_length: i32,
    pub image_height: i32,
    pub skip_rows: i32,
    pub skip_pixels: i32,
    pub skip_images: i32,
    pub alignment: i32,
    /// The pixel buffer object that is bound, or 0.
    pub buffer: u32,
}

impl Default for PixelStore {
    fn default() -> Self {
        Self {
            swap_bytes: false,
            lsb_first: false,
            row_length: 0,
            image_height: 0,
            skip_rows: 0,
            skip_pixels: 0,
            skip_images: 0,
            alignment: 4,
            buffer: 0,
        }
    }
}

/// The size and encoding of an image: GL's `width`, `height`, `depth`, `format` and `type`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PixelLayout {
    pub(crate) size: [i32; 3],
    pub(crate) dimensions: usize,
    pub(crate) format: PixelFormat,
    pub(crate) kind: PixelType,
}

impl PixelLayout {
    /// An image with one, two or three sizes.
    pub fn new<const N: usize>(size: [i32; N], format: PixelFormat, kind: PixelType) -> Self {
        const { assert!(1 <= N && N <= 3, "an image has one to three sizes") };
        Self { size: std::array::from_fn(|axis| *size.get(axis).unwrap_or(&1)), dimensions: N, format, kind }
    }
}

/// An image for a texture or the screen. Its rows run from the bottom up, and lie in memory as
/// [`pixel_store`](crate::Gl::pixel_store) says: by default each starts on a multiple of four bytes.
#[derive(Clone, Debug)]
pub struct Pixels<'a> {
    pub(crate) layout: PixelLayout,
    pub(crate) border: i32,
    pub(crate) bytes: Option<Data<'a, u8>>,
    /// Where it starts in the unpack buffer, if it lies there.
    pub(crate) offset: Option<usize>,
    /// Set once recorded: a display list keeps the row layout of the moment it was compiled.
    pub(crate) store: Option<PixelStore>,
}

impl<'a> Pixels<'a> {
    /// An image with one number per channel.
    pub fn new<T: Channel, const N: usize>(size: [i32; N], format: PixelFormat, channels: &'a [T]) -> Self {
        Self::from_bytes(PixelLayout::new(size, format, T::TYPE), Some(bytemuck::cast_slice(channels)))
    }

    /// An image in any encoding. Without bytes, it only reserves a texture's storage.
    pub fn from_bytes(layout: PixelLayout, bytes: Option<&'a [u8]>) -> Self {
        Self { layout, border: 0, bytes: bytes.map(Data::from), offset: None, store: None }
    }

    /// An image that starts `offset` bytes into the buffer bound to
    /// [`BufferTarget::PixelUnpack`](super::BufferTarget::PixelUnpack).
    pub fn in_buffer(layout: PixelLayout, offset: usize) -> Self {
        Self { offset: Some(offset), ..Self::from_bytes(layout, None) }
    }

    /// An image of one bit per pixel, for `bitmap` and `polygon_stipple`.
    pub fn bitmap(size: [i32; 2], bits: &'a [u8]) -> Self {
        Self::from_bytes(PixelLayout::new(size, PixelFormat::ColorIndex, PixelType::Bitmap), Some(bits))
    }

    /// Says that the outermost `border` texels, 0 or 1, are a texture's border.
    pub fn with_border(self, border: i32) -> Self {
        Self { border, ..self }
    }
}

/// A number that can be one channel of a pixel.
pub trait Channel: bytemuck::Pod + Sealed {
    #[doc(hidden)]
    const TYPE: PixelType;
}

macro_rules! channels {
    ($($rust:ty => $kind:ident),+) => {$(
        impl Sealed for $rust {}

        impl Channel for $rust {
            const TYPE: PixelType = PixelType::$kind;
        }
    )+};
}

channels!(u8 => UnsignedByte, u16 => UnsignedShort, u32 => UnsignedInt);
channels!(i8 => Byte, i16 => Short, i32 => Int, f32 => Float);
