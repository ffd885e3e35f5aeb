//! Where each pixel of an image lies in memory, under the rules of `glPixelStore`.

use super::encoding::Encoding;
use crate::types::{Outcome, PixelLayout, PixelStore, ensure};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Addressing {
    pub(super) encoding: Encoding,
    pub(super) size: [usize; 3],
    pub(super) lsb_first: bool,
    pub(super) swap_bytes: bool,
    /// Offsets count bits, so that bitmaps need no rules of their own.
    start: u128,
    steps: [u128; 3],
}

impl Addressing {
    #[inline]
    pub fn new(layout: PixelLayout, store: PixelStore) -> Outcome<Self> {
        let [width, height, depth] = layout.size;
        ensure!(
            width >= 0 && height >= 0 && depth >= 0,
            InvalidValue,
            "the image's size, {width}×{height}×{depth}, is negative",
            "Pass sizes of 0 or more"
        );
        let encoding = Encoding::new(layout.format, layout.kind)?;
        let given_or = |given: i32, own: i32| if given > 0 { given } else { own } as u128;
        let pixel = encoding.bits() as u128;
        // An alignment is a power of two, which spares a slow division.
        let padding = 8 * store.alignment as u128 - 1;
        let row = (pixel * given_or(store.row_length, width) + padding) & !padding;
        let steps = [pixel, row, row * given_or(store.image_height, height)];
        let skip_images = if layout.dimensions == 3 { store.skip_images } else { 0 };
        let skips = [store.skip_pixels, store.skip_rows, skip_images];
        Ok(Self {
            encoding,
            size: layout.size.map(|side| side as usize),
            lsb_first: store.lsb_first,
            swap_bytes: store.swap_bytes,
            start: steps.iter().zip(skips).map(|(step, skip)| step * skip as u128).sum(),
            steps,
        })
    }

    /// The bytes from the start of the memory to the end of the last pixel.
    #[inline]
    pub fn span(&self) -> usize {
        if self.size.contains(&0) {
            return 0;
        }
        let last: u128 = self.steps.iter().zip(self.size).map(|(step, side)| step * (side as u128 - 1)).sum();
        (self.start + last + self.steps[0]).div_ceil(8).try_into().unwrap_or(usize::MAX)
    }

    /// Whether no row overlaps another, as it does where the store gives a row or an image less room than it takes.
    pub(super) fn has_rows_in_order(&self) -> bool {
        (1..3).all(|axis| {
            self.size[axis] < 2 || self.steps[axis] >= self.steps[axis - 1] * self.size[axis - 1] as u128
        })
    }

    /// The bytes from one row to the next.
    pub fn row_stride(&self) -> usize {
        (self.steps[1] / 8) as usize
    }

    /// The bytes of the pixels alone.
    pub fn bytes(&self) -> usize {
        self.pixel_count().saturating_mul(self.encoding.bits()) / 8
    }

    pub fn word_size(&self) -> usize {
        self.encoding.word_size()
    }

    /// The bytes of a pixel buffer of `size` that the image spans, if it starts at `offset`.
    pub fn range_in_buffer(&self, offset: usize, size: usize) -> Outcome<std::ops::Range<usize>> {
        let (word, span) = (self.encoding.word_size(), self.span());
        ensure!(
            offset.is_multiple_of(word),
            InvalidOperation,
            "the offset {offset} is no multiple of the type's {word} bytes",
            "Align the image in its buffer"
        );
        ensure!(
            span == 0 || offset.saturating_add(span) <= size,
            InvalidOperation,
            "an image of {span} bytes at {offset} does not lie within the pixel buffer's {size}",
            "While a pixel buffer is bound, pointers are offsets into it; bind 0 to use memory"
        );
        Ok(if span == 0 { 0..0 } else { offset..offset + span })
    }

    #[inline(always)]
    pub fn check_length(&self, given: usize) -> Outcome {
        let needed = self.span();
        ensure!(
            given >= needed,
            InvalidOperation,
            "the image takes {needed} bytes, but the slice holds {given}",
            "Check the size and format; rows start on multiples of 4 bytes unless glPixelStore sets another alignment"
        );
        Ok(())
    }

    /// The part of the image that starts at `corner`.
    pub fn part(mut self, corner: [usize; 3], size: [usize; 3]) -> Self {
        self.start += self.steps.iter().zip(corner).map(|(step, skip)| step * skip as u128).sum::<u128>();
        Self { size, ..self }
    }

    pub fn pixel_count(&self) -> usize {
        self.size.iter().fold(1, |count, &side| count.saturating_mul(side))
    }

    /// The first bit of a row of the first slice.
    #[inline]
    pub(super) fn row(&self, row: usize) -> usize {
        self.start as usize + self.steps[1] as usize * row
    }

    /// The first bit of each row.
    pub(super) fn rows(&self) -> impl ExactSizeIterator<Item = usize> + use<> {
        let Self { start, steps, size, .. } = *self;
        let rows = if size[0] == 0 { 0 } else { size[1] * size[2] };
        (0..rows).map(move |row| {
            (start + steps[1] * (row % size[1]) as u128 + steps[2] * (row / size[1]) as u128) as usize
        })
    }

    /// The first bit of each pixel.
    pub(super) fn pixels(&self) -> impl Iterator<Item = usize> + use<> {
        let (width, step) = (self.size[0], self.steps[0] as usize);
        self.rows().flat_map(move |row| (0..width).map(move |x| row + x * step))
    }

    /// The mask of a bitmap's pixel within its byte.
    pub(super) fn bit_mask(&self, bit: usize) -> u8 {
        if self.lsb_first { 1 << (bit % 8) } else { 0x80 >> (bit % 8) }
    }
}
