//! A context that draws into memory.

use std::{
    ops::{Deref, DerefMut},
    path::Path,
};

use image::RgbaImage;

use super::{Tolerance, compare::assert_match};
use crate::{
    backend::Visual,
    gl::Gl,
    pixel::Rgba8,
    platform::{Api, Context, OffscreenError, Profile},
};

/// A [`Gl`] that needs no display. A thread may have several, and use them in any order.
pub struct Offscreen(Gl);

/// GL's rows run from the bottom up, and a picture's from the top down.
pub(crate) fn to_image([width, height]: [u32; 2], pixels: Vec<Rgba8>) -> RgbaImage {
    let mut image =
        RgbaImage::from_raw(width, height, pixels.into_flattened()).expect("there is a pixel for each place");
    image::imageops::flip_vertical_in_place(&mut image);
    image
}

impl Offscreen {
    /// A context for a test: on any host, with the default [`Visual`], and [strict](Gl::set_strict).
    ///
    /// # Panics
    /// If the machine has no usable OpenGL.
    #[track_caller]
    pub fn new(width: u32, height: u32) -> Self {
        let mut offscreen =
            Self::open(None, [width, height], Visual::default()).unwrap_or_else(|error| panic!("{error}"));
        offscreen.set_strict(true);
        offscreen
    }

    /// A context on either kind of host, with any buffers. With `None` for a kind, core is tried before ES.
    pub fn open(api: impl Into<Option<Api>>, size: [u32; 2], visual: Visual) -> Result<Self, OffscreenError> {
        let api = api.into();
        Self::open_on(api, Api::is_bare(api), size, visual)
    }

    /// The same, with a choice of whether the host is [bare](crate::Host::bare).
    #[doc(hidden)]
    pub fn open_on(
        api: Option<Api>,
        bare: bool,
        size: [u32; 2],
        visual: Visual,
    ) -> Result<Self, OffscreenError> {
        Ok(Self(Context::create(None, Profile::Host(api))?.new_gl(bare, size, visual)?))
    }

    /// What a window would show: the front buffer, with its top row first.
    pub fn image(&mut self) -> RgbaImage {
        to_image(self.size(), self.front_pixels())
    }

    /// The colour at a place in window coordinates, which count from the lower left corner.
    #[track_caller]
    pub fn pixel(&mut self, x: u32, y: u32) -> [u8; 4] {
        let [width, height] = self.size();
        assert!(x < width && y < height, "pixel ({x}, {y}) lies outside the picture of {width}×{height}");
        self.front_pixels()[y as usize * width as usize + x as usize]
    }

    /// Panics unless the pixel has this RGB or RGBA colour, to within 2/255.
    #[track_caller]
    pub fn assert_pixel<const N: usize>(&mut self, x: u32, y: u32, expected: [u8; N]) {
        const { assert!(N == 3 || N == 4, "a colour has three or four channels") };
        let found = &self.pixel(x, y)[..N];
        let close = found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= Tolerance::default().levels);
        assert!(close, "pixel ({x}, {y}) is {found:?}, and not {expected:?}");
    }

    /// Panics unless the picture matches the image file, within the default [`Tolerance`]. On failure it
    /// saves both, and their difference, in `target/pixel-failures`.
    ///
    /// `gl.image().save(path)` makes such a file. One without alpha is compared in colour only.
    #[track_caller]
    pub fn assert_matches(&mut self, path: impl AsRef<Path>) {
        let path = path.as_ref();
        let reference = image::open(path)
            .unwrap_or_else(|error| panic!("cannot read the reference {}: {error}", path.display()));
        let mut picture = self.image();
        if !reference.color().has_alpha() {
            picture.pixels_mut().for_each(|pixel| pixel[3] = 255);
        }
        let label = path.file_stem().unwrap_or_default().to_string_lossy();
        assert_match(&picture, &reference.into_rgba8(), Tolerance::default(), &label);
    }
}

impl Deref for Offscreen {
    type Target = Gl;

    fn deref(&self) -> &Gl {
        &self.0
    }
}

impl DerefMut for Offscreen {
    fn deref_mut(&mut self) -> &mut Gl {
        &mut self.0
    }
}
