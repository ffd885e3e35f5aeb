//! How one pixel, or one number of an array, is stored.

use bytemuck::pod_read_unaligned as read;

use crate::types::{DataType, GlEnum, Outcome, PixelFormat, PixelType, ensure};

/// Stands for red, green and blue at once in a list of channels.
pub(super) const LUMINANCE: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) enum Storage {
    Bit,
    /// One number per channel.
    Plain(DataType),
    /// All channels in one number. `widths` starts with the first channel, which takes the highest bits
    /// unless `reversed`.
    Packed {
        word: DataType,
        widths: &'static [u32],
        reversed: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Encoding {
    pub format: PixelFormat,
    pub storage: Storage,
}

impl Encoding {
    pub fn new(format: PixelFormat, kind: PixelType) -> Outcome<Self> {
        use DataType as Word;
        use PixelFormat::*;
        use PixelType::*;
        let packed = |word, widths, reversed| Storage::Packed { word, widths, reversed };
        let storage = match kind {
            Bitmap => Storage::Bit,
            UnsignedByte332 | UnsignedByte233Rev => {
                packed(Word::UnsignedByte, &[3, 3, 2], kind == UnsignedByte233Rev)
            }
            UnsignedShort565 | UnsignedShort565Rev => {
                packed(Word::UnsignedShort, &[5, 6, 5], kind == UnsignedShort565Rev)
            }
            UnsignedShort4444 | UnsignedShort4444Rev => {
                packed(Word::UnsignedShort, &[4; 4], kind == UnsignedShort4444Rev)
            }
            UnsignedShort5551 | UnsignedShort1555Rev => {
                packed(Word::UnsignedShort, &[5, 5, 5, 1], kind == UnsignedShort1555Rev)
            }
            UnsignedInt8888 | UnsignedInt8888Rev => {
                packed(Word::UnsignedInt, &[8; 4], kind == UnsignedInt8888Rev)
            }
            UnsignedInt1010102 | UnsignedInt2101010Rev => {
                packed(Word::UnsignedInt, &[10, 10, 10, 2], kind == UnsignedInt2101010Rev)
            }
            UnsignedInt248 => packed(Word::UnsignedInt, &[24, 8], false),
            _ => Storage::Plain(DataType::from_raw(kind.raw()).expect("the rest are plain numbers")),
        };
        ensure!(
            format != PixelFormat::DepthStencil || kind == UnsignedInt248,
            InvalidEnum,
            "{kind} cannot hold {format}",
            "Pass GL_UNSIGNED_INT_24_8"
        );
        match storage {
            Storage::Bit => {
                ensure!(
                    matches!(format, ColorIndex | StencilIndex),
                    InvalidEnum,
                    "GL_BITMAP cannot hold {format}",
                    "Use it with GL_COLOR_INDEX or GL_STENCIL_INDEX"
                );
            }
            Storage::Packed { widths, .. } => {
                let fits = matches!((format, widths.len()), (DepthStencil, 2) | (Rgb, 3) | (Rgba | Bgra, 4));
                ensure!(
                    fits,
                    InvalidOperation,
                    "{kind} cannot hold {format}",
                    "Use a type of two fields with GL_DEPTH_STENCIL, of three with GL_RGB, and of four with GL_RGBA"
                );
            }
            Storage::Plain(_) => {}
        }
        Ok(Self { format, storage })
    }

    /// The channel of RGBA that each stored number belongs to.
    pub fn channels(self) -> &'static [usize] {
        use PixelFormat::*;
        match self.format {
            Red | ColorIndex | StencilIndex | DepthComponent => &[0],
            DepthStencil => &[0, 1],
            Green => &[1],
            Blue => &[2],
            Alpha => &[3],
            Rgb => &[0, 1, 2],
            Rgba => &[0, 1, 2, 3],
            Bgr => &[2, 1, 0],
            Bgra => &[2, 1, 0, 3],
            Luminance => &[LUMINANCE],
            LuminanceAlpha => &[LUMINANCE, 3],
        }
    }

    /// Whether each channel is a byte. If so, whether they lie in the opposite order to that of [`channels`](Self::channels).
    pub fn byte_order(self, swap_bytes: bool) -> Option<bool> {
        match self.storage {
            _ if self.format == PixelFormat::ColorIndex => None,
            Storage::Plain(DataType::UnsignedByte) => Some(false),
            Storage::Packed { widths: [8, 8, 8, 8], reversed, .. } => {
                Some(reversed ^ swap_bytes ^ cfg!(target_endian = "little"))
            }
            _ => None,
        }
    }

    /// The size of the numbers that a pixel is made of.
    pub fn word_size(self) -> usize {
        match self.storage {
            Storage::Bit => 1,
            Storage::Plain(word) | Storage::Packed { word, .. } => word.size(),
        }
    }

    pub fn bits(self) -> usize {
        match self.storage {
            Storage::Bit => 1,
            Storage::Plain(kind) => 8 * kind.size() * self.channels().len(),
            Storage::Packed { word, .. } => 8 * word.size(),
        }
    }
}

/// Runs `$work::<N, ORDER>(…)` for pixels of N numbers, whose channels are the hexadecimal digits of `ORDER`. Each order gets
/// code of its own, which the compiler can then vectorise.
macro_rules! by_byte_order {
    ($encoding:expr, $is_reversed:expr, $work:ident($($argument:expr),*)) => {
        match ($encoding.format, $is_reversed) {
            (PixelFormat::Rgba, false) => $work::<4, 0x0123>($($argument),*),
            (PixelFormat::Rgba, true) => $work::<4, 0x3210>($($argument),*),
            (PixelFormat::Bgra, false) => $work::<4, 0x2103>($($argument),*),
            (PixelFormat::Bgra, true) => $work::<4, 0x3012>($($argument),*),
            (PixelFormat::Rgb, _) => $work::<3, 0x012>($($argument),*),
            (PixelFormat::Bgr, _) => $work::<3, 0x210>($($argument),*),
            (PixelFormat::LuminanceAlpha, _) => $work::<2, 0x43>($($argument),*),
            (PixelFormat::Luminance, _) => $work::<1, LUMINANCE>($($argument),*),
            (PixelFormat::Alpha, _) => $work::<1, 3>($($argument),*),
            (PixelFormat::Blue, _) => $work::<1, 2>($($argument),*),
            (PixelFormat::Green, _) => $work::<1, 1>($($argument),*),
            _ => $work::<1, 0>($($argument),*),
        }
    };
}
pub(super) use by_byte_order;

/// The channel of one of a pixel's numbers, for [`by_byte_order`].
#[inline(always)]
pub(super) const fn channel_at<const N: usize, const ORDER: usize>(at: usize) -> usize {
    ORDER >> (4 * (N - 1 - at)) & 15
}

/// The shift and the largest value of each field of a packed pixel.
pub(super) fn fields(widths: &[u32], reversed: bool) -> impl Iterator<Item = (u32, u32)> {
    let total: u32 = widths.iter().sum();
    widths.iter().scan(0, move |before, &width| {
        let shift = if reversed { *before } else { total - *before - width };
        *before += width;
        Some((shift, (1 << width) - 1))
    })
}

/// The number at the start of `bytes`.
#[inline]
pub(crate) fn read_number(kind: DataType, bytes: &[u8]) -> f64 {
    match kind {
        DataType::Byte => (bytes[0] as i8).into(),
        DataType::UnsignedByte => bytes[0].into(),
        DataType::Short => read::<i16>(&bytes[..2]).into(),
        DataType::UnsignedShort => read::<u16>(&bytes[..2]).into(),
        DataType::Int => read::<i32>(&bytes[..4]).into(),
        DataType::UnsignedInt => read::<u32>(&bytes[..4]).into(),
        DataType::Float => read::<f32>(&bytes[..4]).into(),
        DataType::Double => read(&bytes[..8]),
    }
}

/// The number at the start of `bytes`, with an integer type's range mapped to 0..1 or -1..1 by table 2.9.
#[inline]
pub(crate) fn read_normalized(kind: DataType, bytes: &[u8]) -> f32 {
    normalize(kind, read_number(kind, bytes))
}

#[inline]
pub(super) fn normalize(kind: DataType, number: f64) -> f32 {
    let half = if matches!(kind, DataType::Byte | DataType::Short | DataType::Int) { 0.5 } else { 0.0 };
    ((number + half) / (largest(kind) + half)) as f32
}

/// The number that stands for 1.
#[inline]
pub(super) fn largest(kind: DataType) -> f64 {
    match kind {
        DataType::Byte => i8::MAX.into(),
        DataType::UnsignedByte => u8::MAX.into(),
        DataType::Short => i16::MAX.into(),
        DataType::UnsignedShort => u16::MAX.into(),
        DataType::Int => i32::MAX.into(),
        DataType::UnsignedInt => u32::MAX.into(),
        DataType::Float | DataType::Double => 1.0,
    }
}

/// Stores a number at the start of `bytes`, rounded if the type is an integer.
#[inline(always)]
pub(super) fn write_number(kind: DataType, number: f64, bytes: &mut [u8]) {
    let mut put = |encoded: &[u8]| bytes[..encoded.len()].copy_from_slice(encoded);
    // `round` is a call of the C library on x86.
    let whole = (number + 0.5_f64.copysign(number)) as i64;
    match kind {
        DataType::Byte | DataType::UnsignedByte => put(&[whole as u8]),
        DataType::Short | DataType::UnsignedShort => put(&(whole as u16).to_ne_bytes()),
        DataType::Int | DataType::UnsignedInt => put(&(whole as u32).to_ne_bytes()),
        DataType::Float => put(&(number as f32).to_ne_bytes()),
        DataType::Double => put(&number.to_ne_bytes()),
    }
}
