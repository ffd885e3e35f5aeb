//! Texture objects, their images and the environment: section 3.8 of the specification.

pub(crate) mod binding;
pub(crate) mod borders;
pub(crate) mod copy;
pub(crate) mod env;
pub(crate) mod image;
pub(crate) mod mipmaps;
pub(crate) mod object;
pub(crate) mod read;
