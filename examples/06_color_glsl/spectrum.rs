//! From a spectrum to a colour. Draw on the upper graph: only the three areas of the lower one can be seen. The
//! wavy line is a very different light with the same three areas, so its patch cannot be told from the first.

use glclassic::{
    app::{Theme, prelude::*},
    cg::{
        color::{Spectrum, chromaticity, displayable, linear_rgb, matching},
        viewing::{Rect, viewport_matrix},
    },
};

pub const SCENE: Scene = Scene::new::<Spectra>(
    "spectrum",
    "From spectra to colours",
    "Three kinds of cones reduce a spectrum S to three numbers. The CIE's colour-matching functions are linear \
     mixtures of the cones' responses, and the areas under S times each of them are X, Y and Z. A matrix and a \
     gamma curve turn those into sRGB. Different spectra with the same three numbers are metamers, and look alike. \
     Draw on the upper graph with the mouse.",
);

const RANGE: [f32; 2] = [380.0, 780.0];

#[derive(Clone, Copy, PartialEq)]
enum Source {
    EqualEnergy,
    BlackBody,
    Band,
    Drawn,
}

struct Spectra {
    source: Source,
    kelvin: f32,
    peak: f32,
    width: f32,
    light: Spectrum,
    /// The light's powers as text, so that a knob can hold one that was drawn.
    powers: String,
    period: f32,
    depth: f32,
    /// From the window's pixels to the upper graph.
    to_graph: Mat4,
    /// Where on that graph the pen is, while it is down.
    pen: Option<Vec2>,
}

impl Default for Spectra {
    fn default() -> Self {
        Self {
            source: Source::BlackBody,
            kelvin: 3400.0,
            peak: 530.0,
            width: 40.0,
            light: Spectrum::from_fn(|_| 0.0),
            powers: String::new(),
            period: 60.0,
            depth: 0.6,
            to_graph: Mat4::ZERO,
            pen: None,
        }
    }
}

fn to_text(light: &Spectrum) -> String {
    light.power.map(|power| format!("{power:.3}")).join(",")
}

/// What is missing, or is no number, counts as 0.
fn from_text(powers: &str) -> Spectrum {
    let mut powers = powers.split(',').map(|power| power.trim().parse().unwrap_or(0.0_f32));
    Spectrum::from_fn(|_| powers.next().filter(|power| *power > 0.0).unwrap_or(0.0).min(2.0))
}

/// Fills the area under a graph.
fn fill_under(gl: &mut Gl, heights: impl IntoIterator<Item = f32>, color: impl Fn(f32) -> Vec4) {
    gl.primitive(Primitive::TriangleStrip, |gl| {
        for (wavelength, height) in Spectrum::wavelengths().into_iter().zip(heights) {
            gl.color(color(wavelength));
            gl.vertex([wavelength, height]);
            gl.vertex([wavelength, 0.0]);
        }
    });
}

fn graph(gl: &mut Gl, glut: &Glut, heights: impl IntoIterator<Item = f32>, width: f32, color: Vec3) {
    glut.polyline(gl, Spectrum::wavelengths().into_iter().zip(heights).map(Vec2::from), width, color);
}

/// Names a point of a graph with a letter under a bar, which the fonts lack.
fn barred(gl: &mut Gl, glut: &mut Glut, at: Vec2, letter: &str, color: Vec3) {
    let point = (2.0 * glut.scale() / stage::viewport(gl).1).extend(0.0);
    let point = gl.matrix(MatrixMode::Projection).inverse().transform_vector3(point).truncate();
    glut.label(gl, at + vec2(9.0, 11.0) * point, Place::Center, letter, color);
    glut.polyline(gl, [5.0, 13.0].map(|x| at + vec2(x, 17.0) * point), 1.25, color);
}

/// A wavelength's colour. It fades towards both ends of what is seen, but not to black.
fn rainbow(wavelength: f32) -> Vec4 {
    let hue = displayable(4.0 * matching(wavelength.clamp(440.0, 630.0)));
    (hue * (0.3 + 1.2 * matching(wavelength).element_sum()).min(0.9)).extend(1.0)
}

/// The horseshoe of pure wavelengths, the triangle that a screen can show, and one colour.
fn draw_chromaticities(gl: &mut Gl, glut: &mut Glut, xy: Option<Vec2>) {
    stage::view_2d(gl, [-0.05, -0.04], [0.78, 0.9]);
    glut.arrow(gl, [0.0, 0.0], [0.85, 0.0], palette::GRID);
    glut.arrow(gl, [0.0, 0.0], [0.0, 0.88], palette::GRID);
    glut.label(gl, [0.85, 0.0], Place::Top, "x", palette::MUTED);
    glut.label(gl, [0.0, 0.84], Place::Left, "y", palette::MUTED);
    let primaries = [vec2(0.64, 0.33), vec2(0.3, 0.6), vec2(0.15, 0.06)];
    // A grid of small triangles, since colours do not vary linearly with x and y.
    let gamut = Mesh::surface(16, 16, |at| {
        (primaries[0].lerp(primaries[1], at.x).lerp(primaries[2], at.y).extend(0.0), Vec3::Z)
    });
    gl.primitive(Primitive::Triangles, |gl| {
        for Vec3 { x, y, .. } in gamut.triangles().flatten() {
            gl.color(displayable(4.0 * vec3(x, y, 1.0 - x - y)));
            gl.vertex([x, y]);
        }
    });
    let locus = |wavelength: u16| chromaticity(matching(wavelength.into()));
    glut.polyline(gl, (380..=700).step_by(2).chain([380]).filter_map(locus), 1.25, palette::MUTED);
    for (wavelength, place) in
        [(480, Place::Left), (500, Place::Left), (540, Place::Right), (600, Place::TopRight)]
    {
        if let Some(at) = locus(wavelength) {
            glut.label(gl, at, place, &wavelength.to_string(), Style::from(palette::MUTED).size(11.0));
        }
    }
    if let Some(xy) = xy {
        glut.dot(gl, xy, 5.0, palette::BACKGROUND);
        glut.dot(gl, xy, 3.0, palette::INK);
    }
}

impl Spectra {
    fn on_graph(&self, glut: &Glut, mouse: Vec2) -> Vec2 {
        self.to_graph.transform_point3(glut.flip(mouse).extend(0.0)).truncate()
    }
}

impl Program for Spectra {
    fn knobs(&mut self, knobs: &mut Knobs) {
        use Source::*;
        let sources =
            [("equal energy", EqualEnergy), ("black body", BlackBody), ("band", Band), ("drawn", Drawn)];
        knobs.choice("source", &mut self.source, &sources);
        if self.source == BlackBody {
            knobs.log_slider("kelvin", &mut self.kelvin, 1000.0..=20_000.0);
        } else if self.source == Band {
            knobs.slider("peak", &mut self.peak, RANGE[0]..=RANGE[1]);
            knobs.slider("width", &mut self.width, 3.0..=150.0);
        } else if self.source == Drawn {
            knobs.text("powers", &mut self.powers);
            knobs.note("From 0 to 2, for every 5 nm from 380 on.");
        }
        knobs.heading("The metamer's ripple");
        knobs.slider("period", &mut self.period, 20.0..=200.0);
        knobs.slider("depth", &mut self.depth, 0.0..=1.0);
    }

    fn mouse(&mut self, gl: &mut Gl, glut: &mut Glut, button: Button, down: bool, at: Vec2) {
        let pen = self.on_graph(glut, at);
        let inside = pen == pen.clamp(vec2(RANGE[0], -0.1), vec2(RANGE[1], 2.0));
        self.pen = (button == Button::Left && down && inside).then_some(pen);
        self.motion(gl, glut, at);
    }

    fn motion(&mut self, _: &mut Gl, glut: &mut Glut, at: Vec2) {
        let (Some(from), to) = (self.pen, self.on_graph(glut, at)) else { return };
        // A quick stroke passes many bands at once.
        for (power, wavelength) in self.light.power.iter_mut().zip(Spectrum::wavelengths()) {
            let share = if from.x == to.x { 1.0 } else { (wavelength - from.x) / (to.x - from.x) };
            let nearest = from.lerp(to, share.clamp(0.0, 1.0));
            if (nearest.x - wavelength).abs() <= 2.5 {
                *power = nearest.y.clamp(0.0, 2.0);
            }
        }
        (self.pen, self.source, self.powers) = (Some(to), Source::Drawn, to_text(&self.light));
        glut.post_redisplay();
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.light = match self.source {
            Source::EqualEnergy => Spectrum::from_fn(|_| 1.0),
            Source::BlackBody => Spectrum::black_body(self.kelvin),
            Source::Band => {
                Spectrum::from_fn(|wavelength| (-((wavelength - self.peak) / self.width).powi(2)).exp())
            }
            Source::Drawn => from_text(&self.powers),
        };
        if self.source != Source::Drawn {
            self.powers = to_text(&self.light);
        }
        let (light, metamer) = (&self.light, self.light.metamer(self.period, self.depth));
        stage::clear(gl);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        let mut sidebar = Sidebar::open(gl, glut, 0.33);
        let ((corner, size), window) = (stage::viewport(gl), glut.size());
        // The sidebar is at the right or below, and `up` gives heights in what it leaves.
        let across = 0.0..size.x / window.x;
        let up = |share: f32| (corner.y + share * size.y) / window.y;
        let ticks = [if size.x < 360.0 * glut.scale() { 100.0 } else { 50.0 }, 1.0];

        stage::pane(gl, across.clone(), up(0.55)..1.0);
        glut.chart(gl, "Power S and a metamer (λ in nm)", [RANGE[0], 0.0], [RANGE[1], 2.0], ticks);
        let (from, extent) = stage::viewport(gl);
        let to_window = viewport_matrix(Rect { from, to: from + extent }) * gl.matrix(MatrixMode::Projection);
        self.to_graph = to_window.inverse();
        fill_under(gl, light.power, rainbow);
        if Theme::current() == Theme::Light {
            // A dark line needs a rim to show on the rainbow's dark ends.
            graph(gl, glut, metamer.power, 4.0, palette::BACKGROUND);
        }
        graph(gl, glut, metamer.power, 2.0, palette::INK);

        stage::pane(gl, across.clone(), up(0.14)..up(0.55));
        glut.chart(gl, "Matching functions, and S times each", [RANGE[0], 0.0], [RANGE[1], 2.0], ticks);
        for (axis, (name, near)) in [("x", 610.0), ("y", 550.0), ("z", 470.0)].into_iter().enumerate() {
            let (weights, color) =
                (Spectrum::wavelengths().map(|at| matching(at)[axis]), palette::AXES[axis]);
            let product =
                weights.into_iter().zip(light.power).map(|(weight, power)| (weight * power).min(2.0));
            fill_under(gl, product, |_| color.extend(0.5));
            graph(gl, glut, weights, 2.0, color);
            barred(gl, glut, vec2(near, matching(near)[axis]), name, color);
        }

        for (half, (name, light)) in [("the light", light), ("its metamer", &metamer)].into_iter().enumerate()
        {
            stage::pane(
                gl,
                across.end * half as f32 / 2.0..across.end * (half + 1) as f32 / 2.0,
                up(0.0)..up(0.13),
            );
            gl.matrix_mode(MatrixMode::Projection);
            gl.load_identity();
            gl.matrix_mode(MatrixMode::Modelview);
            let color = displayable(light.xyz());
            gl.color(color);
            gl.rect([-1.0, -1.0], [1.0, 1.0]);
            glut.text(gl, Place::Center, name, if color.y > 0.55 { Vec3::ZERO } else { Vec3::ONE });
        }

        let (xyz, xy) = (light.xyz(), chromaticity(light.xyz()));
        sidebar.heading("The areas, and the metamer's");
        for (axis, name) in ["X", "Y", "Z"].into_iter().enumerate() {
            sidebar
                .line(palette::AXES[axis], format!("{name} {:10.3} {:7.3}", xyz[axis], metamer.xyz()[axis]));
        }
        let place =
            xy.map_or("black has no x and y".into(), |xy| format!("x = {:.4}, y = {:.4}", xy.x, xy.y));
        sidebar.card(palette::INK, place);
        let rgb = linear_rgb(xyz);
        sidebar.card(
            palette::INK,
            format!("linear {}\nsRGB   {}", vector_text(rgb), vector_text(displayable(xyz))),
        );
        match (rgb.min_element() < 0.0, rgb.max_element() > 1.0) {
            (true, false) => sidebar.line(palette::ORANGE, "too pure: white is added"),
            (false, true) => sidebar.line(palette::ORANGE, "too bright: it is dimmed"),
            (true, true) => sidebar.line(palette::ORANGE, "too pure and too bright"),
            (false, false) => {}
        }
        sidebar.inset(gl);
        draw_chromaticities(gl, glut, xy);
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
