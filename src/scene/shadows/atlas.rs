//! One depth texture with a tile for each map, because a shader has few texture units.

use glam::{Mat4, UVec2, Vec2, Vec3};

use super::ShadowMap;
use crate::{consts, prelude::*};

const TARGET: TextureTarget = TextureTarget::Texture2D;
const LARGEST: u32 = 8192;

#[derive(Debug, Default)]
pub(super) struct Atlas {
    pub texture: u32,
    framebuffer: u32,
    tiles: UVec2,
    /// The texels along a tile's side.
    side: u32,
}

impl Atlas {
    /// Tiles are never shrunk below this, on any host.
    pub const LEAST_FULL_SIZE: u32 = 2048 / 5;

    pub fn texel(&self) -> Vec2 {
        (self.tiles * self.side).as_vec2().recip()
    }

    /// Makes room for so many maps.
    pub fn fit(&mut self, gl: &mut Gl, maps: usize, size: u32, filters: bool) {
        let columns = (maps.max(1) as f32).sqrt().ceil() as u32;
        let largest = LARGEST.min(gl.get(consts::MAX_TEXTURE_SIZE).int() as u32);
        let shape =
            (UVec2::new(columns, (maps.max(1) as u32).div_ceil(columns)), size.clamp(1, largest / columns));
        if self.texture == 0 {
            (self.texture, self.framebuffer) = (gl.gen_texture(), gl.gen_framebuffer());
        }
        let bound = gl.get(consts::TEXTURE_BINDING_2D).int() as u32;
        gl.bind_texture(TARGET, self.texture);
        if shape != (self.tiles, self.side) {
            (self.tiles, self.side) = shape;
            let layout = PixelLayout::new(
                (self.tiles * self.side).as_ivec2().to_array(),
                PixelFormat::DepthComponent,
                PixelType::UnsignedInt,
            );
            gl.tex_image_2d(TARGET, 0, InternalFormat::DepthComponent24, Pixels::from_bytes(layout, None));
            gl.tex_parameter(TARGET, TexParam::WrapS, Wrap::ClampToEdge);
            gl.tex_parameter(TARGET, TexParam::WrapT, Wrap::ClampToEdge);
            gl.tex_parameter(TARGET, TexParam::CompareMode, CompareMode::RToTexture);
        }
        for name in [TexParam::MinFilter, TexParam::MagFilter] {
            gl.tex_parameter(TARGET, name, if filters { Filter::Linear } else { Filter::Nearest });
        }
        gl.bind_texture(TARGET, bound);
    }

    /// The column and the row of a tile.
    fn corner(&self, tile: usize) -> UVec2 {
        UVec2::new(tile as u32 % self.tiles.x, tile as u32 / self.tiles.x)
    }

    pub fn map(&self, tile: usize, light: Light, to_clip: Mat4) -> ShadowMap {
        let (corner, size) =
            (self.corner(tile).as_vec2() / self.tiles.as_vec2(), self.tiles.as_vec2().recip());
        let to_tile = Mat4::from_translation(corner.extend(0.0)) * Mat4::from_scale(size.extend(1.0) / 2.0);
        ShadowMap {
            light,
            from_eye: to_tile * Mat4::from_translation(Vec3::ONE) * to_clip,
            corners: [corner, corner + size],
        }
    }

    /// Clears all maps, and has `draw` fill them with fixed function.
    pub fn draw_into(&self, gl: &mut Gl, draw: impl FnOnce(&mut Gl)) {
        let [framebuffer, program] =
            [consts::DRAW_FRAMEBUFFER_BINDING, consts::CURRENT_PROGRAM].map(|name| gl.get(name).int() as u32);
        gl.use_program(0);
        gl.bind_framebuffer(FramebufferTarget::Draw, self.framebuffer);
        gl.framebuffer_texture_2d(FramebufferTarget::Draw, Attachment::Depth, TARGET, self.texture, 0);
        gl.draw_buffer(ColorBuffer::None);
        gl.with_attribs(AttribMask::DEPTH_BUFFER | AttribMask::ENABLE | AttribMask::TRANSFORM, |gl| {
            gl.disable(Capability::ScissorTest);
            gl.depth_mask(true);
            gl.depth_func(CompareFunc::Less);
            gl.clear_depth(1.0);
            gl.clear(ClearMask::DEPTH);
            gl.matrix_mode(MatrixMode::Projection);
            gl.push_matrix();
            draw(gl);
            gl.matrix_mode(MatrixMode::Projection);
            gl.pop_matrix();
        });
        gl.bind_framebuffer(FramebufferTarget::Draw, framebuffer);
        gl.use_program(program);
    }

    /// Sets the state for one map. The light's view goes into the projection, so the scene keeps its modelview.
    pub fn aim(&self, gl: &mut Gl, tile: usize, to_clip: Mat4, [slope, constant]: [f32; 2]) {
        let (corner, side) = ((self.corner(tile) * self.side).as_ivec2(), self.side as i32);
        gl.viewport(corner.x, corner.y, side, side);
        gl.depth_range(0.0, 1.0);
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_matrix(to_clip);
        gl.matrix_mode(MatrixMode::Modelview);
        gl.enable(Capability::DepthTest);
        gl.enable(Capability::PolygonOffsetFill);
        gl.polygon_offset(slope, constant);
        // Textures stay on, for the alpha test.
        [Capability::Lighting, Capability::Fog].into_iter().for_each(|unused| gl.disable(unused));
    }
}
