//! Three panes of glass in a foggy colonnade. Look where the panes overlap as you change their order, and
//! then let them write depth: a pane that comes too early cuts holes in those behind it.

use glclassic::{
    app::prelude::*,
    cg::{Fog, sort_back_to_front},
};

pub const SCENE: Scene = Scene::new::<Blending>(
    "blending",
    "Transparency and fog",
    "Blending stores α·new + (1 − α)·old, which depends on the order: draw what is opaque first, then the glass \
     from back to front. Fog mixes f·colour + (1 − f)·fog, where f falls with the distance z as \
     (end − z)/(end − start), exp(−d·z) or exp(−(d·z)²).",
);

const PANES: [(Vec3, Vec3); 3] = [
    (vec3(0.0, 1.1, 2.0), palette::RED),
    (vec3(0.0, 1.1, -0.4), palette::BLUE),
    (vec3(0.0, 1.1, 0.8), palette::GREEN),
];
/// The greatest distance on the plot.
const RANGE: f32 = 50.0;

#[derive(Clone, Copy, PartialEq)]
enum Order {
    BackToFront,
    FrontToBack,
    Unsorted,
}

struct Blending {
    orbit: Orbit,
    alpha: f32,
    order: Order,
    depth_write: bool,
    factors: (BlendFactor, BlendFactor),
    fog: Option<FogMode>,
    density: f32,
    start: f32,
    length: f32,
    fog_color: Vec3,
    /// The display list of the columns.
    colonnade: u32,
    prop: Prop,
}

impl Default for Blending {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([-0.2, 1.5, 0.0], 10.5, 22.0, 10.0),
            alpha: 0.55,
            order: Order::BackToFront,
            depth_write: false,
            factors: (BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha),
            fog: Some(FogMode::Exp2),
            density: 0.04,
            start: 8.0,
            length: 32.0,
            fog_color: palette::GRID,
            colonnade: 0,
            prop: Prop::default(),
        }
    }
}

/// The columns take the current colour, so that they can follow the theme.
fn draw_colonnade(gl: &mut Gl) {
    let ball = Mesh::sphere(0.33, 24, 12).triangulated();
    let feet = (0..20).map(|row| vec3(-3.0, 0.0, -0.4 - 2.8 * row as f32));
    for foot in feet.clone() {
        gl.with_matrix(|gl| {
            gl.translate(foot);
            gl.rotate(-90.0, Vec3::X);
            shapes::solid_cylinder(gl, 0.25, 2.4, 24, 1);
        });
    }
    gl.color(palette::ORANGE);
    for foot in feet {
        gl.with_matrix(|gl| {
            gl.translate(foot + 2.7 * Vec3::Y);
            shapes::solid(gl, &ball);
        });
    }
}

impl Blending {
    fn draw_glass(&self, gl: &mut Gl, glut: &mut Glut) {
        let mut panes = PANES;
        if self.order != Order::Unsorted {
            sort_back_to_front(&mut panes, self.orbit.eye(), |&(center, _)| center);
        }
        if self.order == Order::FrontToBack {
            panes.reverse();
        }
        gl.disable(Capability::Lighting);
        gl.enable(Capability::Blend);
        gl.blend_func(self.factors.0, self.factors.1);
        gl.depth_mask(self.depth_write);
        for (center, color) in panes {
            gl.with_matrix(|gl| {
                gl.translate(center);
                gl.color(color.extend(self.alpha));
                gl.rect([-1.2, -1.1], [1.2, 1.1]);
            });
        }
        for ((center, color), turn) in panes.into_iter().zip(["1st", "2nd", "3rd"]) {
            glut.label(gl, center + vec3(1.2, -1.1, 0.0), Place::BottomRight, turn, color);
        }
    }

    /// Plots f against z for the three modes.
    fn draw_plot(&self, gl: &mut Gl, glut: &mut Glut) {
        // In a low window it is smaller, to keep clear of the columns.
        let size = (vec2(240.0, 108.0) * glut.scale()).min(vec2(0.62, 0.3) * glut.size().y);
        let [width, height] = size.as_ivec2().into();
        gl.viewport(glut.size().x as i32 - width, glut.size().y as i32 - height, width, height);
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        glu::ortho_2d(gl, -0.15 * RANGE, 1.1 * RANGE, -0.3, 1.2);
        gl.matrix_mode(MatrixMode::Modelview);
        gl.load_identity();

        let points = size.y / glut.scale() / 9.0;
        let small = |color| Style::from(color).size(points);
        glut.polyline(gl, [[0.0, 1.0], [0.0, 0.0], [RANGE, 0.0]], 1.0, palette::MUTED);
        glut.label(gl, [0.0, 0.95], Place::Left, "f", small(palette::INK));
        glut.label(
            gl,
            [RANGE / 2.0, 0.0],
            Place::Bottom,
            &format!("z from 0 to {RANGE}"),
            small(palette::INK),
        );
        let curves = [
            (
                FogMode::Linear,
                Fog::Linear { start: self.start, end: self.start + self.length },
                palette::TEAL,
            ),
            (FogMode::Exp, Fog::Exp(self.density), palette::PINK),
            (FogMode::Exp2, Fog::Exp2(self.density), palette::YELLOW),
        ];
        for (row, (mode, fog, color)) in curves.into_iter().enumerate() {
            let (width, color) =
                if self.fog == Some(mode) { (2.5, color) } else { (1.0, 0.8 * palette::themed(color)) };
            let distances = (0..=100).map(|step| RANGE * step as f32 / 100.0);
            glut.polyline(gl, distances.map(|z| [z, fog.factor(z)]), width, color);
            glut.label(gl, [0.66 * RANGE, 0.95 - 0.21 * row as f32], Place::Right, mode.name(), small(color));
        }
    }
}

impl Program for Blending {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let orders = [
            ("back to front", Order::BackToFront),
            ("front to back", Order::FrontToBack),
            ("unsorted", Order::Unsorted),
        ];
        knobs.slider("alpha", &mut self.alpha, 0.0..=1.0);
        knobs.choice("order", &mut self.order, &orders);
        knobs.toggle("depth write", &mut self.depth_write);
        knobs.gl_enum("source", &mut self.factors.0);
        // GL allows this factor only for the source.
        let factors = BlendFactor::ALL.iter().filter(|&&factor| factor != BlendFactor::SrcAlphaSaturate);
        let factors: Vec<_> = factors.map(|&factor| (factor.name(), factor)).collect();
        knobs.choice("destination", &mut self.factors.1, &factors);

        knobs.heading("Fog");
        let modes = FogMode::ALL.iter().map(|&mode| (mode.name(), Some(mode)));
        knobs.choice("fog", &mut self.fog, &modes.chain([("off", None)]).collect::<Vec<_>>());
        knobs.slider("density", &mut self.density, 0.0..=0.15);
        knobs.slider("linear start", &mut self.start, 0.0..=30.0);
        knobs.slider("linear length", &mut self.length, 1.0..=RANGE);
        knobs.color("fog color", &mut self.fog_color);
        self.prop.knob(knobs);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.colonnade = gl.gen_lists(1);
        gl.new_list(self.colonnade, ListMode::Compile);
        draw_colonnade(gl);
        gl.end_list();
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.prop.update(gl, glut);
        // Fog does not touch the background, which must be given its colour.
        let fog_color = palette::themed(self.fog_color);
        gl.clear_color(fog_color);
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.orbit.apply(gl, glut);

        gl.push_attrib(AttribMask::ENABLE | AttribMask::DEPTH_BUFFER);
        if let Some(mode) = self.fog {
            gl.enable(Capability::Fog);
            gl.fog(FogParam::Mode, mode);
            gl.fog(FogParam::Color, fog_color.extend(1.0));
            gl.fog(FogParam::Density, self.density);
            gl.fog(FogParam::Start, self.start);
            gl.fog(FogParam::End, self.start + self.length);
        }
        stage::studio_lights(gl);
        gl.color(palette::themed(palette::BACKGROUND));
        shapes::solid(gl, &Mesh::surface(24, 24, |at| (vec3(at.x - 0.5, 0.0, 0.5 - at.y) * 240.0, Vec3::Y)));
        gl.color(palette::themed(palette::INK));
        gl.call_list(self.colonnade);
        gl.with_matrix(|gl| {
            gl.translate([0.9, 0.6, -2.0]);
            gl.color(palette::YELLOW);
            self.prop.draw(gl, 0.8);
        });
        self.draw_glass(gl, glut);
        gl.pop_attrib();

        self.draw_plot(gl, glut);
        gl.swap_buffers();
    }
}
