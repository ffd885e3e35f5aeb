//! One material three ways: on a model, as a lobe, and among the other models. Drag the light towards the
//! horizon, and watch the integral under a plastic's lobe grow as Fresnel's term does; the lobe itself is scaled
//! to fit. A metal tints its highlights; a plastic's are white.

use glclassic::app::prelude::*;

use super::{
    lobe::{Lobe, to_surface},
    studio::{self, direction},
    surface::{MODELS, Model, Surface},
};

pub const SCENE: Scene = Scene::new::<Reflectance>(
    "brdf",
    "Reflectance models",
    "A BRDF f(ωo, ωi) tells how much of the light from ωi leaves along ωo, and the lobe plots it for one ωi. \
     Cook and Torrance take a surface for small mirrors: f = D·G·F / (4·cos θo·cos θi), where D counts those that \
     face the half vector, G leaves out the hidden ones, and F is what each reflects.",
);

/// The largest share of the window's height that the chart of balls takes.
const CHART: f32 = 0.34;
const TEAPOTS_FOOT: f32 = -0.75;

struct Reflectance {
    orbit: Orbit,
    lobe_orbit: Orbit,
    surface: Surface,
    lobe: Lobe,
    /// Where the key light is, in degrees from the zenith and round it.
    theta: f32,
    phi: f32,
    studio: bool,
    file: ModelFile,
    program: u32,
    model: u32,
    ball: u32,
}

impl Default for Reflectance {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.08, -0.2, 0.0], 4.3, 10.0, 17.0),
            lobe_orbit: Orbit::new([0.0, 0.33, 0.0], 3.7, 35.0, 20.0),
            surface: Surface::default(),
            lobe: Lobe::default(),
            theta: 50.0,
            phi: -35.0,
            studio: true,
            file: ModelFile::default(),
            program: 0,
            model: 0,
            ball: 0,
        }
    }
}

/// A pool of light on the floor, dark in the middle where the teapot stands.
fn draw_floor(gl: &mut Gl) {
    let pool = [(0.0, 0.1), (0.72, 0.15), (0.9, 0.9), (1.1, 1.35), (1.3, 1.2), (1.45, 0.88)];
    let mut rings =
        Vec::from(pool.map(|(radius, light)| (radius, light * palette::themed(palette::SURFACE))));
    if studio::is_light() {
        // No light shows on white, so only the shadow is left.
        rings.truncate(3);
    }
    rings.push((1.6, palette::themed(palette::BACKGROUND)));
    for pair in rings.windows(2) {
        gl.begin(Primitive::TriangleStrip);
        for step in 0..=60 {
            for &(radius, color) in pair {
                gl.color(color);
                gl.vertex(radius * direction(90.0, 6.0 * step as f32) + TEAPOTS_FOOT * Vec3::Y);
            }
        }
        gl.end();
    }
}

/// Whether the columns of the chart are so narrow that names need two lines.
fn is_narrow(glut: &Glut) -> bool {
    glut.size().x < 640.0 * glut.scale()
}

/// Where the chart's lower row starts, where its upper one does, and where that ends, in shares of the window's height.
fn chart_rows(glut: &Glut) -> [f32; 3] {
    let size = glut.size() / glut.scale();
    let foot = if is_narrow(glut) { (27.0 / size.y).min(0.1) } else { 0.05 };
    let row = (0.11 * size.x / size.y).min((CHART - foot) / 2.0);
    [foot, foot + row, foot + 2.0 * row]
}

impl Reflectance {
    fn compile_model(&mut self, gl: &mut Gl) {
        self.model = studio::compile(gl, self.file.mesh(1.1).unwrap_or_else(|| Mesh::teapot(12)));
    }

    /// Each model as a metal and as a plastic, and then the three factors of Cook and Torrance.
    fn draw_chart(&self, gl: &mut Gl, glut: &mut Glut) {
        let models = MODELS.map(|(name, model)| (name, model, 0));
        let factors =
            [("D", 1), ("G", 2), ("F", 3)].map(|(name, factor)| (name, Model::CookTorrance, factor));
        let across = |column: usize| {
            let left = 0.08 + 0.11 * column as f32 + if column < models.len() { 0.0 } else { 0.03 };
            left..left + 0.11
        };
        let [foot, middle, top] = chart_rows(glut);
        let rows = [("metal", true, middle..top), ("plastic", false, foot..middle)];
        for (column, &(name, model, factor)) in models.iter().chain(&factors).enumerate() {
            for (_, metallic, up) in rows.clone() {
                gl.use_program(self.program);
                gl.set_uniform("factor", factor);
                stage::pane(gl, across(column), up);
                studio::frame_ball(gl, self.orbit);
                Surface { model, metallic, ..self.surface }.set_uniforms(gl);
                gl.call_list(self.ball);
                gl.use_program(0);
                if factor > 0 && studio::is_light() {
                    // A factor of 1 is white, so its ball needs an outline.
                    stage::view_2d(gl, [-1.1; 2], [1.1; 2]);
                    let circle = (0..=48).map(|step| Vec2::from_angle((7.5 * step as f32).to_radians()));
                    gl.disable(Capability::DepthTest);
                    glut.polyline(gl, circle, 1.0, palette::MUTED);
                    gl.enable(Capability::DepthTest);
                }
            }
            let chosen = factor == 0 && model == self.surface.model;
            let name = name.replace('-', if is_narrow(glut) { "-\n" } else { "-" });
            let at = vec2(across(column).start + 0.055, 0.55 * foot);
            studio::write(gl, glut, at, &name, studio::caption(glut, chosen));
        }
        for (name, metallic, up) in rows {
            let style = studio::caption(glut, metallic == self.surface.metallic);
            studio::write(gl, glut, vec2(0.043, up.start.midpoint(up.end)), name, style);
        }
    }
}

impl Program for Reflectance {
    fn knobs(&mut self, knobs: &mut Knobs) {
        self.file.knob(knobs);
        self.surface.knobs(knobs);
        knobs.heading("Light");
        knobs.slider("theta", &mut self.theta, 0.0..=89.0);
        knobs.slider("phi", &mut self.phi, -180.0..=180.0);
        knobs.toggle("studio lamps", &mut self.studio);
        knobs.heading("Lobe");
        knobs.toggle("logarithmic", &mut self.lobe.logarithmic);
        knobs.toggle("times cosine", &mut self.lobe.times_cosine);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.program = studio::program(gl, "");
        self.ball = studio::compile_ball(gl);
        self.compile_model(gl);
        self.lobe.init(gl);
        gl.enable(Capability::DepthTest);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.file.update(glut) {
            gl.delete_lists(self.model, 1);
            self.compile_model(gl);
        }
        stage::clear(gl);

        let [.., chart] = chart_rows(glut);
        let (lobe, model) = if studio::is_upright(glut) {
            ((0.0..1.0, chart..0.62), (0.0..1.0, 0.62..1.0))
        } else {
            ((0.6..1.0, chart..1.0), (0.0..0.6, chart..1.0))
        };
        stage::pane(gl, lobe.0, lobe.1);
        self.lobe_orbit.apply(gl, glut);
        let mut wi = direction(self.theta, self.phi);
        if glut.drag(gl, &mut wi) {
            self.theta = wi.normalize_or(Vec3::Y).angle_between(Vec3::Y).to_degrees().min(89.0);
            self.phi = wi.x.atan2(wi.z).to_degrees();
            wi = direction(self.theta, self.phi);
        }
        self.lobe.draw(gl, glut, &self.surface, wi);
        glut.handle(gl, wi, palette::YELLOW);
        glut.label(gl, wi, Place::Top, "ωi", Style::from(palette::YELLOW).offset([0.0, 8.0]));
        let rho = self.surface.brdf().rho(to_surface(wi), 512);
        let style = Style::from(palette::MUTED).size(studio::text_size(glut) + 2.0).offset([0.0, -8.0]);
        glut.text(gl, Place::Bottom, &format!("∫ f·cos θ dω = {}", vector_text(rho)), style);

        gl.use_program(self.program);
        studio::set_lamps(gl, wi, self.studio);
        gl.enable(Capability::CullFace);
        self.draw_chart(gl, glut);
        gl.disable(Capability::CullFace);

        stage::pane(gl, model.0, model.1);
        self.orbit.field_of_view = 35.0 * (1.45 / stage::aspect(gl)).clamp(1.0, 1.45);
        self.orbit.apply(gl, glut);
        gl.use_program(self.program);
        gl.set_uniform("factor", 0);
        self.surface.set_uniforms(gl);
        gl.call_list(self.model);
        gl.use_program(0);
        if self.file.obj().is_none() && self.orbit.eye().y > TEAPOTS_FOOT {
            draw_floor(gl);
        }
        gl.swap_buffers();
    }
}
