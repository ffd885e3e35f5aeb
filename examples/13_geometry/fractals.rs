//! Shapes that are made of copies of themselves. Each colour is one copy: the very same model of the level
//! before, drawn under another matrix. Pull the copies apart to see that.

use glclassic::{
    app::prelude::*,
    cg::fractal::{Fractal, MOST_PIECES},
    scene::obj::Part,
};

pub const SCENE: Scene = Scene::new::<Fractals>(
    "fractals",
    "Fractals",
    "Each level replaces every piece by n copies that are 1/r as large. So level k has nᵏ pieces, which keep \
     (n/r³)ᵏ of the volume, or (n/r²)ᵏ of the area. In the limit that goes to 0, and the shape's dimension \
     log n / log r need not be a whole number.",
);

const FRACTALS: [(&str, Fractal); 5] = [
    ("Menger sponge", Fractal::Sponge),
    ("tetrahedron", Fractal::Tetrahedron),
    ("triangle", Fractal::Triangle),
    ("carpet", Fractal::Carpet),
    ("Vicsek cross", Fractal::Cross),
];

struct Fractals {
    orbit: Orbit,
    fractal: Fractal,
    level: u32,
    apart: f32,
    /// One copy of a fractal at a level.
    copy: Job<(Fractal, u32), Part>,
    model: Model,
}

impl Default for Fractals {
    fn default() -> Self {
        let orbit = Orbit::new(Vec3::ZERO, 3.1, 30.0, 20.0);
        Self {
            orbit,
            fractal: Fractal::Sponge,
            level: 3,
            apart: 0.0,
            copy: Job::default(),
            model: Model::default(),
        }
    }
}

impl Fractals {
    fn draw(&mut self, gl: &mut Gl, glut: &mut Glut, fractal: Fractal, level: u32) {
        if fractal.space() == 3 {
            self.orbit.apply(gl, glut);
            stage::studio_lights(gl);
        } else {
            stage::view_2d(gl, [-0.62, -0.62], [0.62, 0.62]);
        }
        if fractal == Fractal::Tetrahedron {
            gl.scale(Vec3::splat(1.5));
        }
        if fractal.ratio() == 2 {
            gl.translate([0.0, -0.14, 0.0]);
        }
        gl.scale(Vec3::splat(1.0 / (1.0 + 0.7 * self.apart)));
        gl.enable(Capability::CullFace);
        // The flat ones are unlit, and follow the theme.
        let tint = |color| if fractal.space() == 3 { color } else { palette::themed(color) };
        if level == 0 {
            gl.color(tint(palette::BLUE));
            return self.model.draw_geometry(gl);
        }
        for (index, center) in fractal.copies().into_iter().enumerate() {
            gl.push_matrix();
            gl.translate(center * (1.0 + self.apart));
            gl.scale(Vec3::splat(1.0 / fractal.ratio() as f32));
            gl.color(tint(palette::series(index)).lerp(palette::INK, 0.15));
            self.model.draw_geometry(gl);
            gl.pop_matrix();
        }
    }
}

fn write(sidebar: &mut Sidebar, fractal: Fractal, level: u32) {
    let (copies, ratio) = (fractal.copies().len() as u32, fractal.ratio());
    sidebar.heading("Dimension");
    sidebar.line(palette::INK, format!("log {copies} / log {ratio} = {:.3}", fractal.dimension()));
    sidebar.heading("Levels");
    let bulk = if fractal.space() == 3 { "volume" } else { "area" };
    sidebar.line(palette::MUTED, format!(" k  pieces    size  {bulk:>7}"));
    for k in 0..=fractal.deepest() {
        let left = 100.0 * (copies as f32 / ratio.pow(fractal.space()) as f32).powi(k as i32);
        let row = format!("{k:>2} {:>7} {:>7} {left:>7.1}%", copies.pow(k), format!("1/{}", ratio.pow(k)));
        sidebar.line(if k == level { palette::YELLOW } else { palette::INK }, row);
    }
}

impl Program for Fractals {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("fractal", &mut self.fractal, &FRACTALS);
        knobs.slider("level", &mut self.level, 0..=11);
        knobs.slider("pull apart", &mut self.apart, 0.0..=1.0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let wanted = (self.fractal, self.level.min(self.fractal.deepest()));
        let is_new = self.copy.update(glut, "Copying", wanted, |(fractal, level), _| {
            fractal.mesh(level.saturating_sub(1)).expect("the level is within the cap").into()
        });
        if let Some(copy) = self.copy.result().filter(|_| is_new) {
            self.model.replace(gl, std::slice::from_ref(copy));
        }
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.3);
        if let Some(&(fractal, level)) = self.copy.key() {
            gl.push_attrib(AttribMask::ENABLE);
            self.draw(gl, glut, fractal, level);
            gl.pop_attrib();
            write(&mut sidebar, fractal, level);
        }
        if self.level > wanted.1 {
            sidebar.card(
                palette::ORANGE,
                format!("Level {} is past the cap\nof {MOST_PIECES} pieces.", self.level),
            );
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
