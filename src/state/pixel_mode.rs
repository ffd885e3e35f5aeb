//! What happens to pixels on their way into and out of GL.

use crate::types::{ColorBuffer, GlEnum, PixelMap};

rows! {
    PixelMode {
        NONE {
            map_color: bool = false => MAP_COLOR,
            map_stencil: bool = false => MAP_STENCIL,
            index_shift: i32 = 0 => INDEX_SHIFT,
            index_offset: i32 = 0 => INDEX_OFFSET,
            red_scale: f32 = 1.0 => RED_SCALE,
            green_scale: f32 = 1.0 => GREEN_SCALE,
            blue_scale: f32 = 1.0 => BLUE_SCALE,
            alpha_scale: f32 = 1.0 => ALPHA_SCALE,
            depth_scale: f32 = 1.0 => DEPTH_SCALE,
            red_bias: f32 = 0.0 => RED_BIAS,
            green_bias: f32 = 0.0 => GREEN_BIAS,
            blue_bias: f32 = 0.0 => BLUE_BIAS,
            alpha_bias: f32 = 0.0 => ALPHA_BIAS,
            depth_bias: f32 = 0.0 => DEPTH_BIAS,
            zoom_x: f32 = 1.0 => ZOOM_X,
            zoom_y: f32 = 1.0 => ZOOM_Y,
            /// The window's; a framebuffer object has its own. A double-buffered context starts with the back buffer.
            read_buffer: ColorBuffer = ColorBuffer::Front,
            /// That of the framebuffer object that was bound when these attributes were pushed.
            pushed_object_buffer: Option<ColorBuffer> = None,
        }
    }
}

/// The look-up tables, in the order of [`PixelMap`]. None is ever empty.
#[derive(Clone, Debug)]
pub(crate) struct PixelMaps(pub [Vec<f32>; PixelMap::ALL.len()]);

impl Default for PixelMaps {
    fn default() -> Self {
        Self(std::array::from_fn(|_| vec![0.0]))
    }
}
