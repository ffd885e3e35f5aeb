//! What casts the shadows of this chapter, and how its maps are shown.

use glclassic::{app::prelude::*, scene::ShadowMap};

/// Solids with their colours, in GL's memory.
#[derive(Default)]
pub struct Solids(Vec<(Model, Vec3)>);

impl Solids {
    pub fn new(gl: &mut Gl, solids: impl IntoIterator<Item = (Mesh, Vec3)>) -> Self {
        Self(
            solids
                .into_iter()
                .map(|(mesh, color)| (Model::new(gl, &[mesh.triangulated().into()]), color))
                .collect(),
        )
    }

    pub fn delete(self, gl: &mut Gl) {
        self.0.into_iter().for_each(|(model, _)| model.delete(gl));
    }

    pub fn draw(&self, gl: &mut Gl) {
        for (model, color) in &self.0 {
            gl.color(*color);
            model.draw_geometry(gl);
        }
    }
}

/// A box that stands on `foot`.
pub fn block(foot: Vec3, size: Vec3) -> Mesh {
    Mesh::cube(1.0)
        .transformed(Mat4::from_translation(foot + size.y / 2.0 * Vec3::Y) * Mat4::from_scale(size))
}

/// A cylinder that stands on `foot`.
pub fn column(foot: Vec3, radius: f32, height: f32, slices: usize) -> Mesh {
    let upright = Mat4::from_rotation_x(-std::f32::consts::FRAC_PI_2);
    Mesh::cylinder(radius, height, slices, 1).transformed(Mat4::from_translation(foot) * upright)
}

/// Turns on lighting with a dim blue ambient light, and a glossy material that takes the current colour.
pub fn dusk(gl: &mut Gl) {
    for capability in
        [Capability::DepthTest, Capability::Lighting, Capability::ColorMaterial, Capability::Normalize]
    {
        gl.enable(capability);
    }
    gl.light_model(LightModelParam::Ambient, [0.16, 0.18, 0.26, 1.0]);
    gl.light_model(LightModelParam::LocalViewer, true);
    gl.material(Face::Front, MaterialParam::Specular, [0.25, 0.25, 0.25, 1.0]);
    gl.material(Face::Front, MaterialParam::Shininess, 60.0);
}

pub fn set_light(gl: &mut Gl, light: Light, position: Vec4, color: Vec3) {
    gl.light(light, LightParam::Position, position);
    gl.light(light, LightParam::Diffuse, color.extend(1.0));
    gl.light(light, LightParam::Specular, color.extend(1.0));
    gl.enable(light);
}

/// Shows the depths in shadow maps: white is near the light, and black is far.
#[derive(Default)]
pub struct MapViewer(u32);

impl MapViewer {
    pub fn new(gl: &mut Gl) -> Self {
        let text = include_str!("../../glsl/shadows/distances.frag");
        Self(
            gl.build_program(&[(ShaderStage::Fragment, "distances.frag", text)])
                .expect("the shader is valid"),
        )
    }

    /// Draws one of the maps on the square from (0, 0) to (1, 1).
    pub fn show(&self, gl: &mut Gl, shadows: &Shadows, map: &ShadowMap) {
        const TARGET: TextureTarget = TextureTarget::Texture2D;
        let &ShadowMap { from_eye, corners: [min, max], .. } = map;
        gl.push_attrib(AttribMask::ENABLE | AttribMask::TEXTURE);
        gl.disable(Capability::DepthTest);
        gl.bind_texture(TARGET, shadows.texture());
        gl.tex_parameter(TARGET, TexParam::CompareMode, CompareMode::None);
        gl.tex_parameter(TARGET, TexParam::MinFilter, Filter::Nearest);
        gl.tex_parameter(TARGET, TexParam::MagFilter, Filter::Nearest);
        gl.use_program(self.0);
        gl.unobserved(|gl| {
            gl.set_uniform("toReciprocal", from_eye.as_dmat4().inverse().row(3).as_vec4());
            gl.begin(Primitive::Quads);
            for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
                gl.tex_coord(min + corner * (max - min));
                gl.vertex(corner);
            }
            gl.end();
        });
        gl.use_program(0);
        gl.tex_parameter(TARGET, TexParam::CompareMode, CompareMode::RToTexture);
        gl.pop_attrib();
    }
}
