//! Reads an image from the program's memory.

use std::borrow::Cow;

use glam::{UVec2, Vec4};

use super::{
    Addressing, Rgba8, Texels, Transfer, depth_stencil,
    encoding::{LUMINANCE, Storage, by_byte_order, channel_at, fields, largest, normalize, read_number},
    from_rgba8, to_rgba8,
};
use crate::types::{self, DataType, Outcome, PixelFormat, PixelStore};

/// An image whose bytes are known to be all there.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    addressing: Addressing,
    bytes: &'a [u8],
}

pub(super) fn append_bytes<const N: usize, const ORDER: usize>(bytes: &[u8], colors: &mut Vec<Rgba8>) {
    let mut rest = bytes.as_chunks::<N>().0;
    if N == 3 && rest.len() > 1 {
        // One load of a word is faster than three of a byte. Only the last pixel has no byte after it.
        let word =
            |pixel: usize| u32::from_le_bytes(*bytes[3 * pixel..].first_chunk().expect("more follows"));
        colors.extend(
            (0..rest.len() - 1).map(word).map(|word| spread::<N, ORDER>(|at| (word >> (8 * at)) as u8)),
        );
        rest = &rest[rest.len() - 1..];
    }
    colors.extend(rest.iter().map(|pixel| spread::<N, ORDER>(|at| pixel[at])));
}

fn append_floats<const N: usize, const ORDER: usize>(bytes: &[u8], colors: &mut Vec<Rgba8>) {
    let pixels = bytes.as_chunks().0.as_chunks::<N>().0.iter();
    colors.extend(pixels.map(|pixel| spread::<N, ORDER>(|at| to_byte(f32::from_ne_bytes(pixel[at])))));
}

fn append_shorts<const N: usize, const ORDER: usize>(bytes: &[u8], colors: &mut Vec<Rgba8>) {
    let pixels = bytes.as_chunks().0.as_chunks::<N>().0.iter();
    let rounded = |number| ((u32::from(u16::from_ne_bytes(number)) + 128) / 257) as u8;
    colors.extend(pixels.map(|pixel| spread::<N, ORDER>(|at| rounded(pixel[at]))));
}

/// Adding 2²³ leaves the nearest whole number in the last bits, and unlike a cast it can be vectorised.
#[inline(always)]
fn to_byte(fraction: f32) -> u8 {
    let clamped = if fraction > 0.0 { fraction.min(1.0) } else { 0.0 };
    (clamped * 255.0 + 8_388_608.0).to_bits() as u8
}

/// The colour whose stored channels have these values.
#[inline(always)]
fn spread<const N: usize, const ORDER: usize>(value: impl Fn(usize) -> u8) -> Rgba8 {
    let mut word = if (0..N).any(|at| channel_at::<N, ORDER>(at) == 3) { 0 } else { 0xFF << 24 };
    for at in 0..N {
        word |= match channel_at::<N, ORDER>(at) {
            LUMINANCE => u32::from(value(at)) * 0x01_0101,
            channel => u32::from(value(at)) << (8 * channel),
        };
    }
    word.to_le_bytes()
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
            _ if let Some(is_reversed) = self.addressing.encoding.byte_order(self.addressing.swap_bytes) => {
                let (mut all, mut colors) = (Vec::with_capacity(self.addressing.pixel_count()), Vec::new());
                for row in self.rows() {
                    by_byte_order!(self.addressing.encoding, is_reversed, append_bytes(row, &mut colors));
                    all.extend(colors.drain(..).map(from_rgba8));
                }
                all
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

    /// The same for an upload, where the host takes some formats as they are. Only a core host takes them all.
    pub fn host_texels(self, transfer: Transfer, storage: types::Storage, is_core: bool) -> Texels<'a> {
        match self.is_taken_as_it_is(transfer, storage, is_core) {
            true => Texels::Bytes(self.addressing.encoding.format, self.without_gaps()),
            false => self.texels(transfer, storage),
        }
    }

    pub fn is_taken_as_it_is(&self, transfer: Transfer, storage: types::Storage, is_core: bool) -> bool {
        use types::Storage::*;
        let encoding = self.addressing.encoding;
        let suits = match (encoding.format, storage) {
            (PixelFormat::Luminance | PixelFormat::Red, R8)
            | (PixelFormat::Rgb, Rgb8)
            | (PixelFormat::Rgba, Rgba8) => true,
            (
                PixelFormat::Rgb | PixelFormat::Bgr | PixelFormat::Rgba | PixelFormat::Bgra,
                Rgb8 | Rgba8 | Srgb8Alpha8,
            ) => is_core,
            _ => false,
        };
        suits && encoding.byte_order(self.addressing.swap_bytes) == Some(false) && !transfer.changes_colors()
    }

    /// The bytes of each row, for pixels of whole bytes.
    fn rows(self) -> impl ExactSizeIterator<Item = &'a [u8]> {
        let len = self.addressing.size[0] * self.addressing.encoding.bits() / 8;
        self.addressing.rows().map(move |bit| &self.bytes[bit / 8..][..len])
    }

    fn without_gaps(self) -> Cow<'a, [u8]> {
        let (first, len) = (self.addressing.rows().next().unwrap_or(0) / 8, self.addressing.bytes());
        match self.addressing.span() == first + len && self.addressing.has_rows_in_order() {
            true => self.bytes[first..first + len].into(),
            false => Vec::from_iter(self.rows()).concat().into(),
        }
    }

    /// The pixels of a colour or colour-index format, row by row.
    pub fn colors(self, transfer: Transfer) -> Cow<'a, [Rgba8]> {
        let (encoding, swaps) = (self.addressing.encoding, self.addressing.swap_bytes);
        if encoding.format == PixelFormat::ColorIndex {
            return self.indices().map(|index| to_rgba8(transfer.color_of_index(index))).collect();
        }
        let order = encoding.byte_order(swaps);
        if transfer.changes_colors() || (swaps && order.is_none()) {
            return self.addressing.pixels().map(|bit| to_rgba8(transfer.color(self.color(bit)))).collect();
        }
        if let (PixelFormat::Rgba, Some(false)) = (encoding.format, order)
            && let Cow::Borrowed(bytes) = self.without_gaps()
        {
            return Cow::Borrowed(bytemuck::cast_slice(bytes));
        }
        let mut colors = Vec::with_capacity(self.addressing.pixel_count());
        match (order, encoding.storage) {
            (Some(is_reversed), _) => self
                .rows()
                .for_each(|row| by_byte_order!(encoding, is_reversed, append_bytes(row, &mut colors))),
            (_, Storage::Plain(DataType::Float)) => {
                self.rows().for_each(|row| by_byte_order!(encoding, false, append_floats(row, &mut colors)))
            }
            (_, Storage::Plain(DataType::UnsignedShort)) => {
                self.rows().for_each(|row| by_byte_order!(encoding, false, append_shorts(row, &mut colors)))
            }
            (_, Storage::Packed { word: DataType::UnsignedShort, widths, reversed }) => {
                // Each field becomes a share of the colour's word, by a table.
                let mut tables = [(0, [0_u32; 64]); 4];
                tables[3].1.fill(u32::from(u8::MAX) << 24);
                let mut masks = [0; 4];
                for (&channel, (shift, max)) in encoding.channels().iter().zip(fields(widths, reversed)) {
                    let share = |field: usize| u32::from(to_byte(field as f32 / max as f32)) << (8 * channel);
                    (tables[channel], masks[channel]) = ((shift, std::array::from_fn(share)), max as usize);
                }
                let color = |&word| {
                    let share = |at: usize| {
                        tables[at].1[usize::from(u16::from_ne_bytes(word)) >> tables[at].0 & masks[at] & 63]
                    };
                    (share(0) | share(1) | share(2) | share(3)).to_le_bytes()
                };
                self.rows().for_each(|row| colors.extend(row.as_chunks().0.iter().map(color)));
            }
            _ => colors.extend(self.addressing.pixels().map(|bit| to_rgba8(self.color(bit)))),
        }
        colors.into()
    }
}
