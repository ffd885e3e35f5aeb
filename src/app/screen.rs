//! Drawing in pixels over a scene, without disturbing its state.

use glam::{Mat4, Vec2, Vec3, Vec4};

use crate::{
    AttribMask, BlendEquation, BlendFactor, Capability, Face, Gl, GlEnum, MatrixMode, PolygonMode, Primitive,
    TextureUnit, scene::stage,
};

/// The way from the present object space to the window. A point on the screen is x and y in pixels from
/// the lower left corner, and a depth from −1 at the near plane to 1 at the far one.
pub(super) struct Screen {
    to_clip: Mat4,
    pub corner: Vec2,
    pub size: Vec2,
}

impl Screen {
    pub fn of(gl: &mut Gl) -> Self {
        let (corner, size) = stage::viewport(gl);
        let to_clip = gl.matrix(MatrixMode::Projection) * gl.matrix(MatrixMode::Modelview);
        Self { to_clip, corner, size: size.max(Vec2::ONE) }
    }

    fn divide(&self, clip: Vec4) -> Vec3 {
        let ndc = clip.truncate() / clip.w;
        (self.corner + (ndc.truncate() + 1.0) / 2.0 * self.size).extend(ndc.z)
    }

    /// Where a point is seen, unless it is behind the eye.
    pub fn project(&self, point: Vec3) -> Option<Vec3> {
        let clip = self.to_clip * point.extend(1.0);
        Some(self.divide(clip)).filter(|seen| clip.w > 0.0 && seen.is_finite())
    }

    /// Where the part of a line beyond the near plane is seen.
    pub fn project_line(&self, ends: [Vec3; 2]) -> Option<[Vec3; 2]> {
        let [a, b] = ends.map(|end| self.to_clip * end.extend(1.0));
        let (a_beyond, b_beyond) = (a.z + a.w, b.z + b.w);
        let cut = a.lerp(b, a_beyond / (a_beyond - b_beyond));
        let seen = [(a, a_beyond), (b, b_beyond)]
            .map(|(end, beyond)| self.divide(if beyond < 0.0 { cut } else { end }));
        Some(seen).filter(|seen| a_beyond.max(b_beyond) >= 0.0 && seen.iter().all(|end| end.is_finite()))
    }

    pub fn unproject(&self, seen: Vec3) -> Vec3 {
        let ndc = ((seen.truncate() - self.corner) / self.size * 2.0 - 1.0).extend(seen.z);
        self.to_clip.inverse().project_point3(ndc)
    }

    /// The nearest point of the viewport.
    pub fn clamp(&self, at: Vec2) -> Vec2 {
        at.clamp(self.corner, self.corner + self.size)
    }

    /// Runs `draw` [unstyled], with vertices given as points on the screen.
    pub fn draw(&self, gl: &mut Gl, depth: Depth, draw: impl FnOnce(&mut Gl)) {
        const STACKS: [MatrixMode; 3] = [MatrixMode::Texture, MatrixMode::Modelview, MatrixMode::Projection];
        unstyled(gl, depth, |gl| {
            for stack in STACKS {
                gl.matrix_mode(stack);
                gl.push_matrix();
                gl.load_identity();
            }
            let far_corner = self.corner + self.size;
            gl.ortho(self.corner.x, far_corner.x, self.corner.y, far_corner.y, 1.0, -1.0);
            draw(gl);
            for stack in STACKS {
                gl.matrix_mode(stack);
                gl.pop_matrix();
            }
        });
    }
}

/// Draws a rectangle that shows the whole of the bound texture.
pub(super) fn textured_quad(gl: &mut Gl, corner: Vec2, size: Vec2) {
    gl.primitive(Primitive::Quads, |gl| {
        for uv in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
            gl.tex_coord(uv);
            gl.vertex(corner + uv * size);
        }
    });
}

/// Whether a mark can be hidden.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// The mark is hidden by nearer objects if the scene has the depth test on.
    AsScene,
    OnTop,
}

/// Runs `draw` with plain blended colour on the first texture unit, whatever the scene and the state panel
/// have set, and puts the scene's state back.
pub(super) fn unstyled(gl: &mut Gl, depth: Depth, draw: impl FnOnce(&mut Gl)) {
    use Capability::*;
    let turn_off = |gl: &mut Gl, capability| {
        if gl.is_enabled(capability) {
            gl.disable(capability);
        }
    };
    // `glPushAttrib` does not save the current program.
    let program = gl.get(crate::consts::CURRENT_PROGRAM).int() as u32;
    let switch_to = |gl: &mut Gl, wanted| (program != 0).then(|| gl.use_program(wanted));
    gl.unobserved(|gl| {
        switch_to(gl, 0);
        gl.with_attribs(AttribMask::ALL, |gl| {
            for &unit in TextureUnit::ALL.iter().rev() {
                gl.active_texture(unit);
                [Texture1D, Texture2D, Texture3D, TextureCubeMap, TextureRectangle]
                    .into_iter()
                    .for_each(|kind| turn_off(gl, kind));
            }
            for &capability in Capability::ALL {
                let stays = matches!(capability, ScissorTest | Multisample | Dither | Blend)
                    || (capability == DepthTest && depth == Depth::AsScene);
                if !stays {
                    turn_off(gl, capability);
                }
            }
            gl.polygon_mode(Face::FrontAndBack, PolygonMode::Fill);
            gl.enable(Blend);
            gl.blend_equation(BlendEquation::Add);
            let rest = BlendFactor::OneMinusSrcAlpha;
            gl.blend_func_separate(BlendFactor::SrcAlpha, rest, BlendFactor::One, rest);
            draw(gl);
        });
        switch_to(gl, program);
    });
}
