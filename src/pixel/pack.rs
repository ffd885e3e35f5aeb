//! Writes an image into the program's memory.

use glam::Vec4;

use super::{
    Addressing, Rgba8, Texels, Transfer, depth_of,
    encoding::{LUMINANCE, Storage, by_byte_order, channel_at, fields, largest, write_number},
    from_rgba8, from_rgba16, to_rgba8,
};
use crate::types::{DataType, Outcome, PixelFormat};

/// Memory that is known to have room for an image.
pub(crate) struct Destination<'a> {
    addressing: Addressing,
    bytes: &'a mut [u8],
}

fn put_bytes<const N: usize, const ORDER: usize>(colors: &[Rgba8], bytes: &mut [u8]) {
    for (pixel, &color) in bytes.as_chunks_mut::<N>().0.iter_mut().zip(colors) {
        let word = (0..N).fold(0, |word, at| {
            let byte = match channel_at::<N, ORDER>(at) {
                LUMINANCE => color[0].saturating_add(color[1]).saturating_add(color[2]).into(),
                channel => u32::from_le_bytes(color) >> (8 * channel) & 0xFF,
            };
            word | byte << (8 * at)
        });
        pixel.copy_from_slice(&word.to_le_bytes()[..N]);
    }
}

impl<'a> Destination<'a> {
    pub fn new(addressing: Addressing, bytes: &'a mut [u8]) -> Outcome<Self> {
        addressing.check_length(bytes.len())?;
        Ok(Self { addressing, bytes })
    }

    pub fn part(self, corner: [usize; 3], size: [usize; 3]) -> Self {
        Self { addressing: self.addressing.part(corner, size), ..self }
    }

    fn put_number(&mut self, kind: DataType, offset: usize, number: f64) {
        let stored = &mut self.bytes[offset..offset + kind.size()];
        write_number(kind, number, stored);
        if self.addressing.swap_bytes {
            stored.reverse();
        }
    }

    fn put_color(&mut self, bit: usize, color: Vec4, clamps: bool) {
        let encoding = self.addressing.encoding;
        let take = |channel| {
            f64::from(if channel == LUMINANCE {
                color.truncate().element_sum().min(if clamps { 1.0 } else { f32::INFINITY })
            } else {
                color[channel]
            })
        };
        match encoding.storage {
            Storage::Plain(kind) => {
                for (index, &channel) in encoding.channels().iter().enumerate() {
                    self.put_number(kind, bit / 8 + index * kind.size(), take(channel) * largest(kind));
                }
            }
            Storage::Packed { word, widths, reversed } => {
                let field = |(&channel, (shift, max)): (&usize, (u32, u32))| {
                    ((take(channel) * f64::from(max)).round() as u32) << shift
                };
                let packed: u32 = encoding.channels().iter().zip(fields(widths, reversed)).map(field).sum();
                self.put_number(word, bit / 8, packed.into());
            }
            Storage::Bit => unreachable!("bitmaps hold indices"),
        }
    }

    fn put_colors(mut self, colors: &[Rgba8], transfer: Option<Transfer>) {
        let transfer = transfer.filter(|transfer| transfer.changes_colors());
        let encoding = self.addressing.encoding;
        if let Some(is_reversed) =
            encoding.byte_order(self.addressing.swap_bytes).filter(|_| transfer.is_none())
        {
            for (bit, row) in self.addressing.rows().zip(colors.chunks(self.addressing.size[0].max(1))) {
                by_byte_order!(encoding, is_reversed, put_bytes(row, &mut self.bytes[bit / 8..]));
            }
            return;
        }
        for (bit, &color) in self.addressing.pixels().zip(colors) {
            let color = from_rgba8(color);
            self.put_color(bit, transfer.map_or(color, |transfer| transfer.color(color)), true);
        }
    }

    /// Stores what `Source::channels` read from an image of the same format.
    pub fn put_channels(mut self, pixels: &[Vec4]) {
        let encoding = self.addressing.encoding;
        if matches!(encoding.format, PixelFormat::ColorIndex | PixelFormat::StencilIndex) {
            return self.put_indices(pixels.iter().map(|pixel| pixel.x.round() as u32));
        }
        let [least, most] = match encoding.storage {
            Storage::Plain(DataType::Float) => [Vec4::NEG_INFINITY, Vec4::INFINITY],
            Storage::Plain(DataType::Byte | DataType::Short | DataType::Int) => [Vec4::NEG_ONE, Vec4::ONE],
            _ => [Vec4::ZERO, Vec4::ONE],
        };
        // A luminance is stored as the sum of red, green and blue.
        let is_grey = encoding.channels()[0] == LUMINANCE;
        let pixels = pixels.iter().map(|&pixel| if is_grey { pixel.with_y(0.0).with_z(0.0) } else { pixel });
        if encoding.byte_order(self.addressing.swap_bytes).is_some() {
            return self.put_colors(&Vec::from_iter(pixels.map(to_rgba8)), None);
        }
        for (bit, pixel) in self.addressing.pixels().zip(pixels) {
            self.put_color(bit, pixel.clamp(least, most), false);
        }
    }

    /// Only the texels of a float image, written as floats, are left unclamped.
    pub fn put(mut self, texels: Texels, transfer: Option<Transfer>) {
        let encoding = self.addressing.encoding;
        match texels {
            Texels::Colors(colors) => self.put_colors(&colors, transfer),
            bytes @ Texels::Bytes(..) => self.put_colors(&bytes.into_colors(), transfer),
            Texels::Shorts(shorts) => {
                for (bit, color) in self.addressing.pixels().zip(shorts.into_iter().map(from_rgba16)) {
                    self.put_color(bit, transfer.map_or(color, |transfer| transfer.color(color)), true);
                }
            }
            Texels::Floats(floats) => {
                let clamps = !matches!(encoding.storage, Storage::Plain(DataType::Float));
                for (bit, color) in self.addressing.pixels().zip(floats) {
                    let color = transfer.map_or(color, |transfer| transfer.unclamped(color));
                    self.put_color(
                        bit,
                        if clamps { color.clamp(Vec4::ZERO, Vec4::ONE) } else { color },
                        clamps,
                    );
                }
            }
            Texels::Depths(words) if encoding.format == PixelFormat::StencilIndex => {
                let values = words.into_iter().map(|word| word & 0xFF);
                self.put_indices(
                    values.map(|value| transfer.map_or(value, |transfer| transfer.stencil(value))),
                );
            }
            Texels::Depths(words)
                if matches!(encoding.storage, Storage::Plain(DataType::Float))
                    && !self.addressing.swap_bytes =>
            {
                let depth =
                    |&word: &u32| transfer.map_or(depth_of(word), |transfer| transfer.depth(depth_of(word)));
                for (bit, row) in self.addressing.rows().zip(words.chunks(self.addressing.size[0].max(1))) {
                    let numbers = self.bytes[bit / 8..].as_chunks_mut().0.iter_mut();
                    numbers.zip(row).for_each(|(number, word)| *number = depth(word).to_ne_bytes());
                }
            }
            Texels::Depths(words) => {
                for (bit, word) in self.addressing.pixels().zip(words) {
                    if encoding.format == PixelFormat::DepthStencil {
                        let word = transfer.map_or(word, |transfer| transfer.depth_stencil(word));
                        self.put_number(DataType::UnsignedInt, bit / 8, word.into());
                    } else {
                        let depth =
                            transfer.map_or(depth_of(word), |transfer| transfer.depth(depth_of(word)));
                        self.put_color(bit, Vec4::splat(depth), true);
                    }
                }
            }
        }
    }

    pub fn put_indices(mut self, indices: impl Iterator<Item = u32>) {
        for (bit, index) in self.addressing.pixels().zip(indices) {
            match self.addressing.encoding.storage {
                Storage::Plain(DataType::Float) => self.put_number(DataType::Float, bit / 8, index.into()),
                Storage::Plain(kind) => self.put_number(kind, bit / 8, (index & largest(kind) as u32).into()),
                _ if index & 1 == 1 => self.bytes[bit / 8] |= self.addressing.bit_mask(bit),
                _ => self.bytes[bit / 8] &= !self.addressing.bit_mask(bit),
            }
        }
    }
}
