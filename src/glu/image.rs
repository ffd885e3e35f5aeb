//! Scales images, in any of GL's encodings.

use glam::Vec4;

use super::error::{Outcome, report, require};
use crate::{
    gl::Gl,
    pixel::{Addressing, Destination, Source},
    types::{PixelLayout, PixelStore, Pixels, limits::OBJECT_BYTES},
};

/// An image's channels as fractions, or its indices as numbers, without gaps.
pub(super) struct Image {
    pub size: [usize; 3],
    pixels: Vec<Vec4>,
}

/// The old pixels that each new one covers along a side, as the first and the weights from there on. When
/// enlarging, a new pixel counts as wide as an old one, which interpolates linearly.
fn footprints(from: usize, to: usize) -> impl Iterator<Item = (usize, Vec<f32>)> {
    let ratio = from as f64 / to as f64;
    (0..to).map(move |index| {
        let (middle, half) = ((index as f64 + 0.5) * ratio, ratio.max(1.0) / 2.0);
        let (low, high) = ((middle - half).max(0.0), (middle + half).min(from as f64));
        let weight = |old: usize| ((high.min(old as f64 + 1.0) - low.max(old as f64)) / (high - low)) as f32;
        (low as usize, (low as usize..high.ceil() as usize).map(weight).collect())
    })
}

/// Where an image lies in memory, if it has pixels and not too many.
pub(super) fn addressing(layout: PixelLayout, store: PixelStore) -> Outcome<Addressing> {
    let (addressing, [width, height, depth]) = (Addressing::new(layout, store)?, layout.size);
    let (count, most) = (addressing.pixel_count(), OBJECT_BYTES / size_of::<Vec4>());
    require!(
        count > 0,
        InvalidValue,
        "an image of {width}×{height}×{depth} is empty",
        "Pass sizes of 1 or more"
    );
    require!(
        count <= most,
        OutOfMemory,
        "an image of {width}×{height}×{depth} has more than {most} pixels",
        "Work on it in parts",
    );
    Ok(addressing)
}

impl Image {
    pub fn unpack(gl: &Gl, image: &Pixels) -> Outcome<Self> {
        let addressing = addressing(image.layout, gl.pixel_stores().0)?;
        require!(
            image.bytes.is_some(),
            InvalidOperation,
            "the image has no bytes in memory",
            "Pass a slice; GLU does not read buffer objects"
        );
        let pixels = Source::new(addressing, image.bytes.as_deref().unwrap_or_default())?.channels();
        Ok(Self { size: image.layout.size.map(|side| side as usize), pixels })
    }

    pub fn pack(&self, addressing: Addressing, bytes: &mut [u8]) -> Outcome {
        Destination::new(addressing, bytes)?.put_channels(&self.pixels);
        Ok(())
    }

    pub fn resized(self, size: [usize; 3]) -> Self {
        // Sides that shrink come first, so that no step is larger than both ends.
        let mut axes = [0, 1, 2];
        axes.sort_by_key(|&axis| size[axis] > self.size[axis]);
        axes.into_iter().fold(self, |image, axis| image.resized_along(axis, size[axis]))
    }

    fn resized_along(mut self, axis: usize, side: usize) -> Self {
        let (old_side, step) = (self.size[axis], self.size[..axis].iter().product::<usize>());
        if old_side == side {
            return self;
        }
        let footprints = Vec::from_iter(footprints(old_side, side));
        let mut pixels = Vec::with_capacity(self.pixels.len() / old_side * side);
        for block in self.pixels.chunks(old_side * step) {
            for (first, weights) in &footprints {
                if let &[one, other] = &weights[..] {
                    let (near, far) = block[first * step..][..2 * step].split_at(step);
                    pixels.extend(near.iter().zip(far).map(|(&near, &far)| near * one + far * other));
                    continue;
                }
                let line = |offset| block[first * step + offset..].iter().step_by(step).zip(weights);
                pixels.extend(
                    (0..step).map(|offset| line(offset).map(|(&old, &weight)| old * weight).sum::<Vec4>()),
                );
            }
        }
        self.size[axis] = side;
        Self { pixels, ..self }
    }
}

/// Scales an image to the size and the encoding of `layout`: by a box filter where it shrinks, and linearly
/// where it grows. It is read and written as [`pixel_store`](Gl::pixel_store) says.
#[doc(alias = "gluScaleImage")]
#[track_caller]
pub fn scale_image(gl: &mut Gl, image: Pixels, layout: PixelLayout, bytes: &mut [u8]) {
    let mut scale = || {
        let (from, to) = (image.layout.format, layout.format);
        require!(
            from == to,
            InvalidOperation,
            "scaling cannot turn {from} into {to}",
            "Pass the same format twice"
        );
        let addressing = addressing(layout, gl.pixel_stores().1)?;
        addressing.check_length(bytes.len())?;
        Image::unpack(gl, &image)?.resized(layout.size.map(|side| side as usize)).pack(addressing, bytes)
    };
    let outcome = scale();
    report(gl, "gluScaleImage", outcome);
}
