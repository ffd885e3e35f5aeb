//! Soft shadows from a whole sky, at the price of a dot product for each vertex. Watch the sun's shadow as the
//! sky turns: harmonics blur it, wavelets make it jump, and Gaussians keep it. The insets show what each basis
//! has kept of the sky.

use std::sync::Arc;

use glclassic::{
    app::prelude::*,
    cg::{
        Progress,
        prt::{Basis, Environment, Term, Transfer, TransferImage},
    },
};

use super::still_life::{Sky, StillLife};

pub const SCENE: Scene = Scene::new::<Relighting>(
    "prt",
    "Precomputed radiance transfer",
    "A matte point sends out ∫ L·V·cos θ/π dω, where L is the sky and V tells which ways are open. With L ≈ Σ lₖ·Bₖ \
     that is Σ lₖ·tₖ, and the tₖ are baked once by casting rays. The reference sums all the rays of each vertex \
     instead, in every frame.",
);

const TARGET: TextureTarget = TextureTarget::Texture2D;
const NAMES: [&str; 4] = ["harmonics", "wavelets", "Gaussians", "Monte Carlo"];
const WAVELETS: usize = 1;
const REFERENCE: usize = 3;
/// A user's model may have so many. With the floor's, they nearly fill a texture that is 8,192 wide.
const MOST_VERTICES: usize = 25_000;

/// The transfer in each basis.
struct Baked {
    subject: Arc<StillLife>,
    sky: Environment,
    bases: [(Basis, Transfer, TransferImage); 3],
}

fn project(subject: Arc<StillLife>, sky: Sky, terms: usize, progress: &Progress) -> Baked {
    let sky = Environment::from_fn(|w| sky.radiance(w));
    let bases =
        [Basis::harmonics(terms), Basis::wavelets(terms), Basis::gaussians(&sky, terms)].map(|basis| {
            let transfer = subject.transfer.project(&basis, progress);
            let image = transfer.image();
            (basis, transfer, image)
        });
    Baked { subject, sky, bases }
}

struct Relighting {
    orbit: Orbit,
    sky: Sky,
    terms: usize,
    /// In degrees, and in degrees a second.
    angle: f32,
    speed: f32,
    last_idle: f32,
    /// One of the four pictures, if it fills the window.
    only: Option<usize>,
    file: ModelFile,
    /// The model that is baked, and the file's version that brought it.
    model: (u64, Option<Arc<Mesh>>),
    rays: Job<u64, Arc<StillLife>>,
    baked: Job<(u64, Sky, usize), Baked>,
    indices: Vec<u32>,
    /// The transfer in each basis, and then the inset.
    textures: [u32; 4],
    program: u32,
}

impl Default for Relighting {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.2, 0.4, 0.1], 5.8, 0.0, 30.0),
            sky: Sky::Sunset,
            terms: 16,
            angle: 0.0,
            speed: 15.0,
            last_idle: 0.0,
            only: None,
            file: ModelFile::default(),
            model: (0, None),
            rays: Job::default(),
            baked: Job::default(),
            indices: Vec::new(),
            textures: [0; 4],
            program: 0,
        }
    }
}

/// The distance from the reference, as a share of the reference's length.
fn error(radiance: &[Vec3], reference: &[Vec3]) -> f32 {
    let squares =
        radiance.iter().zip(reference).map(|(a, b)| vec2(a.distance_squared(*b), b.length_squared()));
    let [off, whole] = squares.sum::<Vec2>().into();
    (off / whole).sqrt()
}

fn set_image(gl: &mut Gl, texture: u32, filter: Filter, size: [usize; 2], bytes: &[u8]) {
    gl.bind_texture(TARGET, texture);
    gl.tex_parameter(TARGET, TexParam::MinFilter, filter);
    gl.tex_parameter(TARGET, TexParam::MagFilter, filter);
    gl.tex_parameter(TARGET, TexParam::WrapT, Wrap::ClampToEdge);
    let image = Pixels::new(size.map(|side| side as i32), PixelFormat::Rgba, bytes);
    gl.tex_image_2d(TARGET, 0, InternalFormat::Rgba, image);
}

impl Relighting {
    fn follow_file(&mut self, glut: &mut Glut) {
        if !self.file.update(glut) {
            return;
        }
        match self.file.mesh(1.0) {
            Some(mesh) if mesh.vertices.len() > MOST_VERTICES => glut.report_error(format!(
                "the model has {} vertices, and this scene bakes at most {MOST_VERTICES}; 13/simplify can save \
                 a smaller one",
                mesh.vertices.len()
            )),
            mesh => self.model = (self.file.version(), mesh.map(Arc::new)),
        }
    }

    /// Casts rays for a new model, and projects them for a new sky or number of terms. It returns whether
    /// there is a new result.
    fn bake(&mut self, glut: &mut Glut) -> bool {
        let (version, model) = self.model.clone();
        self.rays.update(glut, "Casting rays", version, move |_, progress| {
            Arc::new(StillLife::bake(model.as_deref().cloned(), progress))
        });
        let Some((&version, subject)) = self.rays.key().zip(self.rays.result().cloned()) else {
            return false;
        };
        self.baked.update(glut, "Projecting", (version, self.sky, self.terms), |(_, sky, terms), progress| {
            project(subject, sky, terms, progress)
        })
    }

    /// Hands GL all that stays the same while the sky turns.
    fn upload(&mut self, gl: &mut Gl) {
        let Some(Baked { subject, bases, .. }) = self.baked.result() else { return };
        for (texture, (_, _, image)) in self.textures.into_iter().zip(bases) {
            set_image(gl, texture, Filter::Nearest, image.size, &image.bytes);
        }
        let positions = Vec::from_iter(subject.mesh.vertices.iter().map(|vertex| vertex.position));
        let width = positions.len().div_ceil(4) as f32;
        let texels = (0..positions.len()).map(|i| vec2(((i / 4) as f32 + 0.5) / width, (i % 4) as f32));
        gl.vertex_pointer(3, DataType::Float, 0, &positions[..]);
        gl.color_pointer(4, DataType::Float, 0, &subject.albedos[..]);
        gl.tex_coord_pointer(2, DataType::Float, 0, &Vec::from_iter(texels)[..]);
        for array in [ClientArray::Vertex, ClientArray::Color, ClientArray::TextureCoord] {
            gl.enable_client_state(array);
        }
        self.indices = subject.mesh.faces.iter().flatten().map(|&index| index as u32).collect();
    }

    /// Draws the still life. All that a frame changes is one uniform for each term.
    fn draw(&self, gl: &mut Gl, texture: u32, image: &TransferImage, terms: &[Term]) {
        let uniform = |term: &Term| {
            let row = (term.function as f32 + 0.5) / image.size[1] as f32;
            (term.coefficient * image.scales[term.function]).extend(row)
        };
        gl.use_program(self.program);
        gl.bind_texture(TARGET, texture);
        gl.set_uniform("background", palette::themed(palette::BACKGROUND));
        gl.set_uniform("terms", terms.len() as i32);
        gl.set_uniform("light", &Vec::from_iter(terms.iter().map(uniform))[..]);
        gl.enable(Capability::DepthTest);
        gl.draw_elements(Primitive::Triangles, &self.indices[..]);
        gl.disable(Capability::DepthTest);
        gl.use_program(0);
    }

    /// The whole sphere of directions, in the viewport.
    fn draw_inset(&self, gl: &mut Gl, sky: &Environment, filter: Filter) {
        let color = |light: Vec3| 255.0 * (light / (light + 1.0)).powf(1.0 / 2.2).extend(1.0);
        let colors = sky.cells().iter().map(|light| color(light.max(Vec3::ZERO)).as_u8vec4().to_array());
        set_image(
            gl,
            self.textures[3],
            filter,
            [Environment::SIDE; 2],
            Vec::from_iter(colors).as_flattened(),
        );
        stage::view_2d(gl, [0.0, 0.0], [2.0, 1.0]);
        gl.enable(Capability::Texture2D);
        gl.color(Vec3::ONE);
        gl.begin(Primitive::Quads);
        for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
            // The middle is the direction behind the camera at first, and −x is on the left.
            gl.tex_coord(corner - 0.5 * Vec2::X);
            gl.vertex(corner * vec2(2.0, 1.0));
        }
        gl.end();
        gl.disable(Capability::Texture2D);
    }
}

impl Program for Relighting {
    fn knobs(&mut self, knobs: &mut Knobs) {
        self.file.knob(knobs);
        let skies = [("sunset", Sky::Sunset), ("studio", Sky::Studio), ("overcast", Sky::Overcast)];
        knobs.choice("sky", &mut self.sky, &skies);
        knobs.slider("terms", &mut self.terms, 1..=64);
        knobs.slider("angle", &mut self.angle, 0.0..=360.0);
        knobs.slider("speed", &mut self.speed, 0.0..=90.0);
        let pictures = NAMES.into_iter().zip((0..).map(Some));
        knobs.choice("show", &mut self.only, &Vec::from_iter([("all", None)].into_iter().chain(pictures)));
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        let fragment = concat!(
            "#version 120\n",
            include_str!("../../glsl/materials/film.glsl"),
            include_str!("../../glsl/materials/prt.frag"),
        );
        let shaders = [
            (ShaderStage::Vertex, "prt.vert", include_str!("../../glsl/materials/prt.vert")),
            (ShaderStage::Fragment, "prt.frag", fragment),
        ];
        self.program = gl.build_program(&shaders).expect("the shaders are sound");
        self.textures = self.textures.map(|_| gl.gen_texture());
    }

    fn idle(&mut self, _: &mut Gl, glut: &mut Glut) {
        self.angle = (self.angle + self.speed * (glut.time() - self.last_idle)) % 360.0;
        self.last_idle = glut.time();
        glut.post_redisplay();
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.follow_file(glut);
        if self.bake(glut) {
            self.upload(gl);
        }
        glut.set_idle(self.speed > 0.0 && self.baked.result().is_some());
        self.last_idle = glut.time();
        stage::clear(gl);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.orbit.steer(gl, glut);
        let Some(baked) = self.baked.result() else { return gl.swap_buffers() };

        let turned = baked.sky.turned(self.angle);
        let reference = baked.subject.transfer.relight(&turned.terms());
        let attribute = gl.get_attrib_location(self.program, "reference") as u32;
        gl.vertex_attrib_pointer(attribute, 3, DataType::Float, false, 0, &reference[..]);
        gl.enable_vertex_attrib_array(attribute);

        for picture in self.only.map_or(0..NAMES.len(), |only| only..only + 1) {
            let (corner, side) = match self.only {
                Some(_) => (Vec2::ZERO, 0.994),
                None => (0.5 * vec2((picture % 2) as f32, (1 - picture / 2) as f32), 0.494),
            };
            let corner = corner + 0.003;
            let pane = |gl: &mut Gl, from: Vec2, to: Vec2| {
                let (from, to) = (corner + side * from, corner + side * to);
                stage::pane(gl, from.x..to.x, from.y..to.y);
            };
            pane(gl, Vec2::ZERO, Vec2::ONE);
            self.orbit.field_of_view = 35.0 * (1.6 / stage::aspect(gl)).clamp(1.0, 1.6);
            self.orbit.load_projection(gl);
            self.orbit.load_view(gl);
            let (sky, note) = if picture == REFERENCE {
                self.draw(gl, self.textures[0], &baked.bases[0].2, &[]);
                (turned.clone(), format!("{} directions", turned.cells().len()))
            } else {
                let (basis, transfer, image) = &baked.bases[picture];
                let terms = basis.project(&baked.sky, self.angle);
                self.draw(gl, self.textures[picture], image, &terms);
                let error = 100.0 * error(&transfer.relight(&terms), &reference);
                (basis.reconstruct(&terms), format!("error {error:.1}%"))
            };
            // Below the teapot, the floor is free.
            glut.text(gl, Place::BottomLeft, NAMES[picture], Style::from(palette::INK).offset([-6.0, 10.0]));
            glut.text(
                gl,
                Place::BottomLeft,
                &note,
                Style::from(palette::INK).size(12.0).offset([-6.0, -8.0]),
            );
            let width = (0.4 / stage::aspect(gl)).clamp(0.22, 0.45);
            pane(gl, vec2(0.98 - width, 0.79), vec2(0.98, 0.97));
            self.draw_inset(gl, &sky, if picture == WAVELETS { Filter::Nearest } else { Filter::Linear });
        }
        gl.swap_buffers();
    }
}
