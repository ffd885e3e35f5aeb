//! Each vertex has a place in the texture, and the second picture shows the mesh laid out there. Turn the model to
//! its back and switch "cut seams" off: the faces across the seam run through the whole texture.

use glclassic::{
    app::{Theme, prelude::*},
    cg::texture::Projection,
};

use super::{
    kit::{self, CORNERS, Shape},
    pictures,
};

pub const SCENE: Scene = Scene::new::<Mapping>(
    "mapping",
    "Texture coordinates",
    "A vertex gets (u, v) from its surface's parameters, or from a plane, a sphere or a cube round the model. \
     The wrap mode says what lies outside the unit square. Across a triangle on the screen, not u but u/w and \
     1/w are linear, so GL interpolates those and divides.",
);

const TARGET: TextureTarget = TextureTarget::Texture2D;
/// The edges of more triangles would only blacken the texture.
const MOST_OUTLINED: usize = 100_000;
const PROJECTIONS: [(&str, Option<Projection>); 5] = [
    ("parametric", None),
    ("planar", Some(Projection::Planar)),
    ("cylindrical", Some(Projection::Cylindrical)),
    ("spherical", Some(Projection::Spherical)),
    ("cube", Some(Projection::Cube)),
];

#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    shape: Shape,
    projection: Option<Projection>,
    cut_seams: bool,
}

struct Mapping {
    camera: Orbit,
    recipe: Recipe,
    file: ModelFile,
    image: ImageFile,
    mapped: Job<(Recipe, u64), Mesh>,
    /// Two lists: the model, and its edges in texture space.
    lists: u32,
    wrap: Wrap,
    scale: f32,
    center: Vec2,
    tilt: f32,
}

impl Default for Mapping {
    fn default() -> Self {
        Self {
            camera: Orbit::new([0.04, 0.0, 0.0], 2.65, -12.0, 20.0),
            recipe: Recipe { shape: Shape::Teapot, projection: Some(Projection::Spherical), cut_seams: true },
            file: ModelFile::default(),
            image: ImageFile::default(),
            mapped: Job::default(),
            lists: 0,
            wrap: Wrap::Repeat,
            scale: 1.0,
            center: Vec2::splat(0.5),
            tilt: 45.0,
        }
    }
}

impl Recipe {
    fn map(self, mut mesh: Mesh) -> Mesh {
        match self.projection {
            Some(projection) if self.cut_seams => return projection.apply(&mesh),
            Some(projection) => mesh.vertices.iter_mut().for_each(|it| it.uv = projection.uv(it.position)),
            None => {}
        }
        mesh.triangulated()
    }
}

impl Mapping {
    fn remap(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.file.update(glut);
        let key = (self.recipe, self.file.version());
        let source = self.recipe.shape.source(&self.file, 8);
        if self.mapped.update(glut, "Projecting", key, |(recipe, _), _| recipe.map(source()))
            && let Some(mesh) = self.mapped.result()
        {
            kit::compile(gl, self.lists, |gl| shapes::solid(gl, mesh));
            let edges = if mesh.faces.len() > MOST_OUTLINED { Mesh::default() } else { kit::laid_flat(mesh) };
            kit::compile(gl, self.lists + 1, |gl| shapes::wire(gl, &edges));
        }
    }

    /// Scales the coordinates about their middle, and moves that.
    fn place_texture(&self, gl: &mut Gl) {
        gl.translate(self.center.extend(0.0));
        gl.scale([self.scale, self.scale, 1.0]);
        gl.translate([-0.5, -0.5, 0.0]);
    }

    fn draw_model(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.camera.field_of_view = kit::field_of_view(gl, 1.2);
        self.camera.apply(gl, glut);
        gl.with_attribs(AttribMask::ENABLE, |gl| {
            stage::studio_lights(gl);
            gl.enable(Capability::Texture2D);
            gl.matrix_mode(MatrixMode::Texture);
            self.place_texture(gl);
            gl.color(Vec3::ONE);
            gl.call_list(self.lists);
            gl.load_identity();
            gl.matrix_mode(MatrixMode::Modelview);
        });
    }

    fn draw_texture_space(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::view_2d(gl, [-0.2, -0.22], [1.25, 1.26]);
        glut.drag_2d(gl, &mut self.center);
        // What lies outside the unit square fades to black, or to white in the light theme.
        let (min, max) = (Vec2::splat(-4.0), Vec2::splat(5.0));
        kit::sheet(gl, min, max, Vec3::ONE);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        gl.color(Vec3::splat(f32::from(Theme::current() == Theme::Light)).extend(0.74));
        gl.rect(min, max);
        gl.disable(Capability::Blend);
        kit::sheet(gl, Vec2::ZERO, Vec2::ONE, Vec3::ONE);
        gl.with_matrix(|gl| {
            self.place_texture(gl);
            gl.enable(Capability::Blend);
            gl.color(palette::BACKGROUND.extend(0.17));
            gl.call_list(self.lists + 1);
            gl.disable(Capability::Blend);
        });
        for (tip, name, color) in [(Vec2::X, "u", palette::RED), (Vec2::Y, "v", palette::GREEN)] {
            glut.arrow(gl, Vec2::ZERO, 1.16 * tip, color);
            glut.label(gl, 1.2 * tip, Place::Center, name, color);
        }
        glut.label(gl, Vec2::ZERO, Place::BottomLeft, "(0, 0)", palette::INK);
        glut.label(gl, Vec2::ONE, Place::TopRight, "(1, 1)", palette::INK);
        glut.handle(gl, self.center, palette::INK);
    }

    /// A square of two triangles that leans back.
    fn draw_leaning(&self, gl: &mut Gl, glut: &mut Glut, affine: bool) {
        let (mut camera, lean) = (Orbit::new([0.0, -0.4, 0.0], 2.3, 0.0, 0.0), -self.tilt.to_radians());
        camera.field_of_view = 60.0;
        camera.load_projection(gl);
        camera.load_view(gl);
        gl.enable(Capability::Texture2D);
        gl.color(Vec3::ONE);
        gl.primitive(Primitive::TriangleFan, |gl| {
            for uv in CORNERS {
                let corner = Mat4::from_rotation_x(lean).transform_point3((2.0 * uv - 1.0).extend(0.0));
                // GL divides by w, and then by q. With q = w the two cancel, which leaves affine interpolation.
                let q = if affine { camera.distance - corner.z } else { 1.0 };
                gl.tex_coord((q * uv).extend(0.0).extend(q));
                gl.vertex(corner);
            }
        });
        gl.disable(Capability::Texture2D);
        let name = if affine { "affine" } else { "perspective-correct" };
        glut.text(gl, Place::Bottom, name, Style::from(palette::INK).offset([0.0, -8.0]));
    }
}

impl Program for Mapping {
    fn knobs(&mut self, knobs: &mut Knobs) {
        self.recipe.shape.knobs(knobs, &mut self.file);
        self.image.knob(knobs);
        knobs.choice("projection", &mut self.recipe.projection, &PROJECTIONS);
        knobs.toggle("cut seams", &mut self.recipe.cut_seams);
        knobs.gl_enum("wrap", &mut self.wrap);
        knobs.log_slider("scale", &mut self.scale, 0.25..=4.0);
        knobs.vector("center", &mut self.center, -1.0..=2.0);
        knobs.slider("tilt", &mut self.tilt, 0.0..=80.0);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.lists = gl.gen_lists(2);
        gl.light_model(LightModelParam::ColorControl, ColorControl::SeparateSpecularColor);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.remap(gl, glut);
        self.image.bind(gl, glut, pictures::chart);
        gl.tex_parameter(TARGET, TexParam::WrapS, self.wrap);
        gl.tex_parameter(TARGET, TexParam::WrapT, self.wrap);
        gl.tex_parameter(TARGET, TexParam::BorderColor, palette::MUTED.extend(1.0));

        stage::clear(gl);
        kit::pane(gl, [0.54..1.0, 0.0..1.0], [0.0..1.0, 0.22..0.64]);
        self.draw_texture_space(gl, glut);
        kit::pane(gl, [0.0..0.54, 0.3..1.0], [0.0..1.0, 0.64..1.0]);
        self.draw_model(gl, glut);
        for (wide, upright, affine) in [(0.0..0.27, 0.0..0.5, true), (0.27..0.54, 0.5..1.0, false)] {
            kit::pane(gl, [wide, 0.0..0.32], [upright, 0.0..0.22]);
            self.draw_leaning(gl, glut, affine);
        }
        gl.swap_buffers();
    }
}
