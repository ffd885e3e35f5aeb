//! Reads an image from the program's memory.

use std::borrow::Cow;

use glam::{UVec2, Vec4};

use super::{
    Addressing, Rgba8, Texels, Transfer, depth_stencil,
    encoding::{LUMINANCE, Storage, fields, largest, normalize, read_number},
    to_rgba8,
};
use crate::types::{self, DataType, Outcome, PixelFormat, PixelStore};

/// An image whose bytes are known to be all there.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    addressing: Addressing,
    bytes: &'a [u8],
}

impl<'a> Source<'a> {
    #[inline(always)]
    pub fn new(addressing: Addressing, bytes: &'a [u8]) -> Outcome<Self> {
        addressing.check_length(bytes.len())?;
        Ok(Self { addressing, bytes })
    }

    pub fn part(self, corner: [usize; 3], size: [usize; 3]) -> Self {
        Self { addressing: self.addressing.part(corner, size), ..self }
    }

    /// A copy of just the bytes that hold the image, and the store under which it is the same image.
    pub fn compacted(self, store: PixelStore) -> (Vec<u8>, PixelStore) {
        let addressing = self.addressing;
        // Only a bitmap's rows can start within a byte.
        let skipped = addressing.rows().next().unwrap_or(0) % 8;
        let len = (skipped + addressing.size[0] * addressing.encoding.bits()).div_ceil(8);
        let mut bytes = Vec::with_capacity(len * addressing.rows().len());
        addressing.rows().for_each(|bit| bytes.extend_from_slice(&self.bytes[bit / 8..][..len]));
        let (skip_pixels, row_length) = (skipped as i32, (skipped + addressing.size[0]) as i32);
        (
            bytes,
            PixelStore {
                row_length,
                skip_pixels,
                image_height: 0,
                skip_rows: 0,
                skip_images: 0,
                alignment: 1,
                ..store
            },
        )
    }

    fn number(&self, kind: DataType, offset: usize) -> f64 {
        let stored = &self.bytes[offset..offset + kind.size()];
        if !self.addressing.swap_bytes {
            return read_number(kind, stored);
        }
        let mut swapped = [0; 8];
        swapped.iter_mut().zip(stored.iter().rev()).for_each(|(to, from)| *to = *from);
        read_number(kind, &swapped)
    }

    fn color(&self, bit: usize) -> Vec4 {
        let encoding = self.addressing.encoding;
        let mut color = Vec4::W;
        let mut put = |channel: usize, value: f32| match channel {
            LUMINANCE => color = Vec4::new(value, value, value, color.w),
            _ => color[channel] = value,
        };
        match encoding.storage {
            Storage::Plain(kind) => {
                for (index, &channel) in encoding.channels().iter().enumerate() {
                    put(channel, (self.number(kind, bit / 8 + index * kind.size()) / largest(kind)) as f32);
                }
            }
            Storage::Packed { word, widths, reversed } => {
                let word = self.number(word, bit / 8) as u32;
                for (&channel, (shift, max)) in encoding.channels().iter().zip(fields(widths, reversed)) {
                    put(channel, (word >> shift & max) as f32 / max as f32);
                }
            }
            Storage::Bit => unreachable!("bitmaps hold indices"),
        }
        color
    }

    /// The pixels of an index format, row by row.
    pub fn indices(self) -> impl Iterator<Item = u32> {
        self.addressing.pixels().map(move |bit| match self.addressing.encoding.storage {
            Storage::Plain(kind) => self.number(kind, bit / 8) as i64 as u32,
            _ => u32::from(self.bytes[bit / 8] & self.addressing.bit_mask(bit) != 0),
        })
    }

    /// Covers the set bits of a bitmap with rectangles, each from its least corner to its greatest.
    pub fn rectangles(self, mut each: impl FnMut([UVec2; 2])) {
        // With the 7 bits that may come before it, a strip fills a word.
        const STRIP: usize = 56;
        // x86 has no instruction that reverses bits.
        static REVERSED: [u8; 256] = {
            let (mut table, mut byte) = ([0; 256], 0);
            while byte < 256 {
                table[byte] = (byte as u8).reverse_bits();
                byte += 1;
            }
            table
        };
        let [width, height, _] = self.addressing.size;
        for left in (0..width.min(self.addressing.pixel_count())).step_by(STRIP) {
            let count = STRIP.min(width - left);
            let row = |y: usize| {
                let bit = self.addressing.row(y) + left;
                let bytes = self.bytes[bit / 8..(bit + count).div_ceil(8)].iter().rev();
                let ordered =
                    |&byte: &u8| if self.addressing.lsb_first { byte } else { REVERSED[usize::from(byte)] };
                bytes.fold(0, |word: u64, byte| word << 8 | u64::from(ordered(byte))) >> (bit % 8)
                    & ((1 << count) - 1)
            };
            // Equal rows share their rectangles.
            let (mut bottom, mut bits) = (0, 0);
            for y in 0..=height {
                let next = if y < height { row(y) } else { 0 };
                if next == bits {
                    continue;
                }
                while bits != 0 {
                    let start = bits.trailing_zeros();
                    let end = start + (bits >> start).trailing_ones();
                    each([(start, bottom), (end, y)].map(|(x, y)| UVec2::new(left as u32 + x, y as u32)));
                    bits = bits >> end << end;
                }
                (bottom, bits) = (y, next);
            }
        }
    }

    /// The pixels as they are stored, for `Destination::put_channels`. An index is a number in red.
    pub fn channels(self) -> Vec<Vec4> {
        match self.addressing.encoding.format {
            PixelFormat::ColorIndex | PixelFormat::StencilIndex => {
                self.indices().map(|index| Vec4::X * index as f32).collect()
            }
            _ => self.addressing.pixels().map(|bit| self.color(bit)).collect(),
        }
    }

    /// The pixels of a depth format, each from [`depth_stencil`].
    pub fn depths(self, transfer: Transfer) -> Vec<u32> {
        let word = |bit: usize| match self.addressing.encoding.storage {
            // Signed colours differ: today's drivers, and so `color`, keep their 0 exact.
            Storage::Plain(kind) => {
                depth_stencil(transfer.depth(normalize(kind, self.number(kind, bit / 8))), 0)
            }
            _ => transfer.depth_stencil(self.number(DataType::UnsignedInt, bit / 8) as u32),
        };
        self.addressing.pixels().map(word).collect()
    }

    /// The pixels for an image of `storage`, which suits their format.
    pub fn texels(self, transfer: Transfer, storage: types::Storage) -> Texels<'a> {
        match storage {
            types::Storage::Depth24Stencil8 => Texels::Depths(self.depths(transfer)),
            _ if storage.is_deep() && self.addressing.encoding.format == PixelFormat::ColorIndex => {
                Texels::from_floats(storage, self.indices().map(|index| transfer.color_of_index(index)))
            }
            _ if storage.is_deep() => Texels::from_floats(
                storage,
                self.addressing.pixels().map(|bit| transfer.unclamped(self.color(bit))),
            ),
            _ => Texels::Colors(self.colors(transfer)),
        }
    }

    /// The pixels of a colour or colour-index format, row by row.
    pub fn colors(self, transfer: Transfer) -> Cow<'a, [Rgba8]> {
        let encoding = self.addressing.encoding;
        match encoding.storage {
            _ if encoding.format == PixelFormat::ColorIndex => {
                self.indices().map(|index| to_rgba8(transfer.color_of_index(index))).collect()
            }
            Storage::Plain(DataType::UnsignedByte) if !transfer.changes_colors() => self.byte_colors(),
            Storage::Plain(DataType::Float)
                if encoding.format == PixelFormat::Rgba
                    && !transfer.changes_colors()
                    && !self.addressing.swap_bytes =>
            {
                self.float_colors().into()
            }
            _ => self.addressing.pixels().map(|bit| to_rgba8(transfer.color(self.color(bit)))).collect(),
        }
    }

    fn float_colors(self) -> Vec<Rgba8> {
        let mut colors = Vec::with_capacity(self.addressing.pixel_count());
        for bit in self.addressing.rows() {
            let row = &self.bytes[bit / 8..].as_chunks::<16>().0[..self.addressing.size[0]];
            colors.extend(row.iter().map(|&pixel| to_rgba8(bytemuck::cast(pixel))));
        }
        colors
    }

    /// Nearly all textures come as bytes, which need no arithmetic.
    fn byte_colors(self) -> Cow<'a, [Rgba8]> {
        let (encoding, count) = (self.addressing.encoding, self.addressing.pixel_count());
        let row_bytes = self.addressing.size[0] * encoding.channels().len();
        let first = self.addressing.rows().next().unwrap_or(0) / 8;
        let packed = self.addressing.rows().enumerate().all(|(row, bit)| bit / 8 == first + row * row_bytes);
        if encoding.format == PixelFormat::Rgba && packed {
            return Cow::Borrowed(bytemuck::cast_slice(&self.bytes[first..first + 4 * count]));
        }
        let mut colors = Vec::with_capacity(count);
        for bit in self.addressing.rows() {
            let row = &self.bytes[bit / 8..][..row_bytes];
            match encoding.format {
                PixelFormat::Rgb => colors.extend(row.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, 255])),
                PixelFormat::Bgra => {
                    colors.extend(row.as_chunks().0.iter().map(|&[b, g, r, a]| [r, g, b, a]))
                }
                _ => colors.extend(row.chunks_exact(encoding.channels().len()).map(|pixel| {
                    let mut color = [0, 0, 0, 255];
                    for (&channel, &value) in encoding.channels().iter().zip(pixel) {
                        match channel {
                            LUMINANCE => color[..3].fill(value),
                            _ => color[channel] = value,
                        }
                    }
                    color
                })),
            }
        }
        Cow::Owned(colors)
    }
}
