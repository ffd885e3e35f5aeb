//! What the chapter's scenes share: building their shaders, dividing the window, and showing a texture as a picture.

use std::ops::Range;

use glclassic::{app::prelude::*, cg::texture::Texels};

/// Links files of `glsl/textures` into a program.
macro_rules! program {
    ($gl:expr, $($name:literal),+) => {
        $gl.build_program(&[$((
            if $name.ends_with(".vert") { ShaderStage::Vertex } else { ShaderStage::Fragment },
            $name,
            include_str!(concat!("../../glsl/textures/", $name)),
        )),+]).expect("the chapter's shaders are sound")
    };
}
pub(super) use program;

pub const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// As `stage::pane`, with one part for a wide window and another for an upright one.
pub fn pane(gl: &mut Gl, wide: [Range<f32>; 2], upright: [Range<f32>; 2]) {
    let [width, height] = gl.size();
    let [across, up] = if height > width { upright } else { wide };
    stage::pane(gl, across, up);
}

/// A field of view in which a model that is `aspect` times as wide as high still fits a narrower viewport.
pub fn field_of_view(gl: &mut Gl, aspect: f32) -> f32 {
    35.0 * (aspect / stage::aspect(gl)).clamp(1.0, aspect)
}

/// Gives a level of the bound texture, or of a cube map's face, these texels.
pub fn upload(gl: &mut Gl, target: impl Into<ImageTarget>, level: u32, texels: &Texels) {
    let (size, bytes) = (texels.size().as_ivec2().to_array(), texels.to_bytes());
    gl.tex_image_2d(target, level as i32, InternalFormat::Rgba, Pixels::new(size, PixelFormat::Rgba, &bytes));
}

/// A new texture with this filter, which is left bound.
pub fn new_texture(gl: &mut Gl, target: TextureTarget, filter: Filter, wrap: Wrap) -> u32 {
    let name = gl.gen_texture();
    gl.bind_texture(target, name);
    gl.tex_parameter(target, TexParam::MinFilter, filter);
    gl.tex_parameter(
        target,
        TexParam::MagFilter,
        if filter == Filter::Nearest { filter } else { Filter::Linear },
    );
    for axis in [TexParam::WrapS, TexParam::WrapT, TexParam::WrapR] {
        gl.tex_parameter(target, axis, wrap);
    }
    name
}

/// Draws the bound 2D texture from `min` to `max`, each point at its own texture coordinates.
pub fn sheet(gl: &mut Gl, min: Vec2, max: Vec2, tint: Vec3) {
    gl.with_attribs(AttribMask::ENABLE, |gl| {
        gl.enable(Capability::Texture2D);
        gl.color(tint);
        gl.primitive(Primitive::Quads, |gl| {
            for uv in CORNERS.map(|corner| min + corner * (max - min)) {
                gl.tex_coord(uv);
                gl.vertex(uv);
            }
        });
    });
}

/// Puts what `draw` draws into a display list.
pub fn compile(gl: &mut Gl, list: u32, draw: impl FnOnce(&mut Gl)) {
    gl.new_list(list, ListMode::Compile);
    draw(gl);
    gl.end_list();
}

/// The mesh with each vertex at its texture coordinates.
pub fn laid_flat(mesh: &Mesh) -> Mesh {
    let mut flat = mesh.clone();
    flat.vertices.iter_mut().for_each(|vertex| vertex.position = vertex.uv.extend(0.0));
    flat
}

/// Draws a line round the unit square.
pub fn frame(gl: &mut Gl, glut: &Glut, color: Vec3) {
    glut.polyline(gl, [0, 1, 2, 3, 0].map(|corner| CORNERS[corner]), 1.5, color);
}

/// Shows the bound 2D texture in the viewport, over a caption. A program that is in use draws it, and then ends.
pub fn card(gl: &mut Gl, glut: &mut Glut, caption: &str) {
    stage::view_2d(gl, [-0.08, -0.26], [1.08, 1.06]);
    sheet(gl, Vec2::ZERO, Vec2::ONE, Vec3::ONE);
    gl.use_program(0);
    frame(gl, glut, palette::GRID);
    glut.label(gl, [0.5, 0.0], Place::Bottom, caption, Style::from(palette::INK).size(13.0));
}

/// The models to choose from, unless the user has brought one.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Teapot,
    Sphere,
    Knot,
    Cube,
}

impl Shape {
    pub fn knobs(&mut self, knobs: &mut Knobs, file: &mut ModelFile) {
        let shapes =
            [("teapot", Self::Teapot), ("sphere", Self::Sphere), ("knot", Self::Knot), ("cube", Self::Cube)];
        if knobs.choice("model", self, &shapes) {
            file.close();
        }
        file.knob(knobs);
    }

    /// This model within the unit ball; the rounder it is, the smaller. `detail` counts the steps along a quarter turn.
    fn mesh(self, detail: usize) -> Mesh {
        let upright = Mat4::from_rotation_x(-90_f32.to_radians());
        let (mesh, radius) = match self {
            Self::Teapot => (Mesh::teapot(detail), 1.0),
            Self::Sphere => (Mesh::sphere(1.0, 6 * detail + 1, 3 * detail).transformed(upright), 0.72),
            Self::Knot => (assets::knot().mesh(), 0.85),
            Self::Cube => (Mesh::cube(1.0), 0.82),
        };
        let scale = radius / mesh.vertices.iter().map(|vertex| vertex.position.length()).fold(0.0, f32::max);
        mesh.transformed(Mat4::from_scale(Vec3::splat(scale)))
    }

    /// What makes the user's model, or else this one, when a job calls it.
    pub fn source(self, file: &ModelFile, detail: usize) -> impl FnOnce() -> Mesh + Send + use<> {
        let (obj, smaller) = (file.obj().cloned(), Mat4::from_scale(Vec3::splat(0.75)));
        move || obj.map_or_else(|| self.mesh(detail), |obj| obj.mesh().transformed(smaller * obj.fit()))
    }
}
