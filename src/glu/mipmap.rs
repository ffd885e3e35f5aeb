//! Mipmaps.

use crate::{
    context::Gl,
    types::{InternalFormat, Pixels, TexParam, TextureTarget},
};

/// Gives the bound 2D texture this image, of any size, and all the smaller levels.
#[doc(alias = "gluBuild2DMipmaps")]
#[track_caller]
pub fn build_2d_mipmaps(gl: &mut Gl, target: TextureTarget, internal: InternalFormat, image: Pixels) {
    let before = gl.get_tex_parameter(target, TexParam::GenerateMipmap).bool();
    gl.tex_parameter(target, TexParam::GenerateMipmap, true);
    gl.tex_image_2d(target, 0, internal, image);
    gl.tex_parameter(target, TexParam::GenerateMipmap, before);
}
