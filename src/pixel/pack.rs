//! Writes an image into the program's memory.

use glam::Vec4;

use super::{
    Addressing, Rgba8, Transfer,
    encoding::{LUMINANCE, Storage, fields, largest, write_number},
    from_rgba8,
};
use crate::types::{DataType, Outcome, PixelFormat};

/// Memory that is known to have room for an image.
pub(crate) struct Destination<'a> {
    addressing: Addressing,
    bytes: &'a mut [u8],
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

    fn put_color(&mut self, bit: usize, color: Vec4) {
        let encoding = self.addressing.encoding;
        let take = |channel| {
            f64::from(if channel == LUMINANCE {
                color.truncate().element_sum().min(1.0)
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

    pub fn put_colors(mut self, colors: &[Rgba8], transfer: Option<Transfer>) {
        let transfer = transfer.filter(|transfer| transfer.changes_colors());
        let encoding = self.addressing.encoding;
        let in_order = matches!(encoding.format, PixelFormat::Rgb | PixelFormat::Rgba);
        if in_order
            && transfer.is_none()
            && matches!(encoding.storage, Storage::Plain(DataType::UnsignedByte))
        {
            let channels = encoding.channels().len();
            for (bit, row) in self.addressing.rows().zip(colors.chunks(self.addressing.size[0].max(1))) {
                let pixels = self.bytes[bit / 8..].chunks_exact_mut(channels);
                pixels.zip(row).for_each(|(pixel, color)| pixel.copy_from_slice(&color[..channels]));
            }
            return;
        }
        for (bit, &color) in self.addressing.pixels().zip(colors) {
            let color = from_rgba8(color);
            self.put_color(bit, transfer.map_or(color, |transfer| transfer.color(color)));
        }
    }

    pub fn put_depths(mut self, depths: impl Iterator<Item = f32>) {
        for (bit, depth) in self.addressing.pixels().zip(depths) {
            self.put_color(bit, Vec4::splat(depth));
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
