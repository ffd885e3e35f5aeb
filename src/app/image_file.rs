//! A user's image in the place of a scene's own.

use std::sync::Arc;

use image::RgbaImage;

use super::{Glut, Knobs, chosen_file::ChosenFile};
use crate::{Gl, TextureTarget, scene::texture};

/// A PNG, JPEG, BMP or TGA file that the user has dropped on the window, chosen in a dialog or named with
/// `--set image=…`.
///
/// It is [read](texture::read) as a [`Job`](super::Job), and shrunk to at most [`Self::LONGEST_SIDE`] pixels a
/// side. A file that cannot be read is [reported](Glut::report_error), and the image before it stays.
///
/// ```
/// # use glclassic::app::prelude::*;
/// # struct Shown { image: ImageFile }
/// impl Program for Shown {
///     fn knobs(&mut self, knobs: &mut Knobs) {
///         self.image.knob(knobs);
///     }
///
///     fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
///         self.image.bind(gl, glut, || texture::checkerboard(8, [palette::INK, palette::BLUE]));
///         gl.enable(Capability::Texture2D);
///         shapes::solid_teapot(gl, 1.0);
///     }
/// }
/// ```
#[derive(Default)]
pub struct ImageFile {
    file: ChosenFile<RgbaImage>,
    /// The name of the texture that `bind` has made, and the version that it shows.
    texture: Option<(u32, u64)>,
}

impl ImageFile {
    /// Every host takes a texture of this size.
    pub const LONGEST_SIDE: u32 = 2048;

    /// Declares the knob `image`.
    pub fn knob(&mut self, knobs: &mut Knobs) {
        self.file.knob(knobs, "image", &["png", "jpg", "jpeg", "bmp", "tga"]);
    }

    /// Reads the chosen file. Call it in each `display`. It returns whether the image has changed.
    pub fn update(&mut self, glut: &mut Glut) -> bool {
        self.file
            .update(glut, |path, _| texture::read(path).map(|it| texture::shrunk(it, Self::LONGEST_SIDE)))
    }

    /// [Updates](Self::update), and binds a 2D [texture](texture::from_image) of the user's image, or else of
    /// the one that `own` makes. The texture is made anew only when the user's choice changes.
    pub fn bind(&mut self, gl: &mut Gl, glut: &mut Glut, own: impl FnOnce() -> RgbaImage) {
        self.update(glut);
        match self.texture {
            Some((name, version)) if version == self.version() => {
                gl.bind_texture(TextureTarget::Texture2D, name);
            }
            old => {
                gl.delete_textures(old.map(|(name, _)| name).as_slice());
                let name = match self.image() {
                    Some(image) => texture::from_image(gl, image),
                    None => texture::from_image(gl, &own()),
                };
                self.texture = Some((name, self.version()));
            }
        }
    }

    /// A number that changes with the image, for the key of a [`Job`](super::Job).
    pub fn version(&self) -> u64 {
        self.file.version
    }

    /// The user's image, if there is one. Its first row is its top.
    pub fn image(&self) -> Option<&Arc<RgbaImage>> {
        self.file.contents()
    }
}
