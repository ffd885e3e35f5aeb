//! What a smooth surface reflects, at each angle. Drag the light down to the surface, and every material
//! becomes a white mirror, as the rims of the balls show. Drag the eye, and the half vector is the normal that
//! a mirror would need.

use glclassic::{
    app::prelude::*,
    cg::brdf::{Fresnel, half_vector, reflect},
};

use super::{
    studio,
    surface::{METALS, set_index},
};

pub const SCENE: Scene = Scene::new::<Mirrors>(
    "fresnel",
    "Fresnel's equations",
    "A mirror sends light along r = 2(n·ωi)n − ωi, and reflects the share F of it. That is 4% for glass head-on, \
     much more and coloured for a metal, and always 1 at grazing. Schlick's F₀ + (1 − F₀)(1 − cos θ)⁵ is close, \
     but misses the dip of metals.",
);

const INSULATORS: [(&str, Fresnel); 3] =
    [("water", Fresnel::WATER), ("glass", Fresnel::GLASS), ("diamond", Fresnel::DIAMOND)];

struct Mirrors {
    orbit: Orbit,
    material: Fresnel,
    /// Degrees from the normal: the light's to the left, and the eye's to the right.
    light: f32,
    eye: f32,
    /// Whether the light comes from within an insulator.
    inside: bool,
    /// Whether the lower balls show how far Schlick is off.
    difference: bool,
    program: u32,
    ball: u32,
}

impl Default for Mirrors {
    fn default() -> Self {
        Self {
            orbit: Orbit::new(Vec3::ZERO, 8.0, 0.0, 12.0),
            material: Fresnel::COPPER,
            light: 62.0,
            eye: 18.0,
            inside: false,
            difference: false,
            program: 0,
            ball: 0,
        }
    }
}

/// The unit vector so many degrees to the right of the normal.
fn leaning(degrees: f32) -> Vec3 {
    let direction = studio::direction(degrees, 90.0);
    // At 90° it stays just above the surface, or rounding would turn the half vector downwards.
    direction.with_y(direction.y.max(1e-6))
}

impl Mirrors {
    fn fresnel(&self) -> Fresnel {
        match self.material {
            Fresnel::Dielectric(eta) if self.inside => Fresnel::Dielectric(1.0 / eta),
            other => other,
        }
    }

    fn draw_rays(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::view_2d(gl, [-1.3, -0.55], [1.3, 1.25]);
        for (degrees, side) in [(&mut self.light, -1.0), (&mut self.eye, 1.0)] {
            let mut at = leaning(side * *degrees).truncate();
            if glut.drag_2d(gl, &mut at) {
                *degrees = (side * at.x).atan2(at.y.max(0.0)).to_degrees().clamp(0.0, 90.0);
            }
        }
        let (wi, wo, fresnel) = (leaning(-self.light), leaning(self.eye), self.fresnel());
        let (r, h, reflected) = (reflect(wi, Vec3::Y), half_vector(wo, wi), fresnel.reflectance(wi.y));

        // White light would not show on white, so there it is drawn as grey.
        let white = if studio::is_light() { 0.6 } else { 1.0 };
        gl.begin(Primitive::QuadStrip);
        let depth = if fresnel == self.material { -0.5 } else { 1.2 };
        for (y, share) in [(0.0, 0.3), (depth, 0.0)] {
            gl.color(
                palette::themed(palette::BACKGROUND).lerp(white * fresnel.reflectance(1.0).powf(0.45), share),
            );
            gl.vertex([-1.2, y]);
            gl.vertex([1.2, y]);
        }
        gl.end();
        glut.polyline(gl, [vec2(-1.2, 0.0), vec2(1.2, 0.0)], 1.5, palette::MUTED);

        // The beams are as wide as the light that they carry.
        let share = reflected.element_sum() / 3.0;
        let mut beams = vec![(wi, 1.0, Vec3::ONE), (r, share, reflected / reflected.max_element())];
        if let Fresnel::Dielectric(eta) = fresnel {
            beams.push((0.5 * (-wi).refract(Vec3::Y, 1.0 / eta), 1.0 - share, Vec3::ONE));
        }
        for (to, width, color) in beams {
            glut.polyline(gl, [Vec3::ZERO, to], 12.0 * width, (white * color.powf(0.45)).extend(0.45));
        }
        let mirror = 0.2 * h.truncate().perp();
        glut.polyline(gl, [mirror, -mirror], 3.0, palette::PURPLE);
        let arrows = [
            ("n", Vec3::Y, palette::GREEN),
            ("r", r, palette::ORANGE),
            ("h", h, palette::PURPLE),
            ("ωi", wi, palette::YELLOW),
            ("ωo", wo, palette::BLUE),
        ];
        for (name, to, color) in arrows {
            glut.arrow(gl, Vec3::ZERO, to, color);
            // The light's name keeps to the left, since three arrows coincide when it shines straight down.
            let side = if name == "ωi" { (to - 3.0 * Vec3::X).normalize() } else { to };
            glut.label(gl, to, Place::Center, name, Style::from(color).offset(20.0 * side.truncate()));
        }
        glut.handle(gl, wi, palette::YELLOW);
        glut.handle(gl, wo, palette::BLUE);
        for (y, name, normal, color) in
            [(-0.24, "n", Vec3::Y, palette::ORANGE), (-0.4, "h", h, palette::PURPLE)]
        {
            let text = format!("F({name}·ωi) = {}", vector_text(fresnel.reflectance(wi.dot(normal))));
            glut.label(gl, [-1.2, y], Place::Right, &text, Style::from(color).size(studio::text_size(glut)));
        }
    }

    /// F against the angle: exact as lines, and Schlick's as dots.
    fn draw_plot(&self, gl: &mut Gl, glut: &mut Glut) {
        stage::view_2d(gl, [-0.15, -0.14], [1.6, 1.16]);
        let at = |degrees: f32, share: f32| vec2(degrees / 60.0, share);
        let size = studio::text_size(glut);
        let title = "F(θ): exact as lines, Schlick's as dots";
        glut.label(gl, at(45.0, 1.09), Place::Center, title, Style::from(palette::INK).size(size + 1.0));
        let small = Style::from(palette::MUTED).size(size.min(12.0));
        for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
            glut.polyline(gl, [at(0.0, share), at(90.0, share)], 1.0, palette::GRID);
            glut.label(gl, at(0.0, share), Place::Left, &share.to_string(), small);
        }
        for degrees in [0.0, 30.0, 60.0, 90.0] {
            glut.polyline(gl, [at(degrees, 0.0), at(degrees, 1.0)], 1.0, palette::GRID);
            glut.label(gl, at(degrees, 0.0), Place::Bottom, &format!("{degrees}°"), small);
        }
        glut.dashed(gl, at(self.light, 0.0), at(self.light, 1.0), palette::YELLOW);
        let exact = self.fresnel();
        let colors: &[Vec3] =
            if let Fresnel::Dielectric(_) = exact { &[palette::INK] } else { &palette::AXES };
        for (band, &color) in colors.iter().enumerate() {
            let graph =
                |fresnel: Fresnel, degrees| at(degrees, fresnel.reflectance(leaning(degrees).y)[band]);
            glut.polyline(gl, (0..=180).map(|step| graph(exact, step as f32 / 2.0)), 2.0, color);
            for degrees in (0..=45).map(|step| 2.0 * step as f32) {
                // Schlick's formula takes the angle in the thinner medium, which from inside is the refracted one.
                let eta = if let Fresnel::Dielectric(eta) = exact { eta.min(1.0) } else { 1.0 };
                let cosine = (1.0 - (degrees.to_radians().sin() / eta).powi(2)).max(0.0).sqrt();
                glut.dot(gl, at(degrees, exact.schlick().reflectance(cosine)[band]), 1.4, color);
            }
            glut.dot(gl, graph(exact, self.light), 4.5, color);
        }
    }

    /// Draws two rows of balls, each with this share of the window's height.
    fn draw_balls(&mut self, gl: &mut Gl, glut: &mut Glut, row: f32) {
        let [foot, middle, top] = [0.05, 0.05 + row, 0.05 + 2.0 * row];
        stage::pane(gl, 0.0..1.0, 0.0..top);
        self.orbit.steer(gl, glut);
        let lower = if self.difference { ("error\n× 10", [10.0, -10.0]) } else { ("Schlick", [0.0, 1.0]) };
        let rows = [(("exact", [1.0, 0.0]), middle..top), (lower, foot..middle)];
        for (column, (name, fresnel)) in INSULATORS.into_iter().chain(METALS).enumerate() {
            let across = 0.085 + 0.129 * column as f32..0.085 + 0.129 * (column + 1) as f32;
            gl.use_program(self.program);
            set_index(gl, "", fresnel);
            for ((_, weights), up) in rows.clone() {
                stage::pane(gl, across.clone(), up);
                studio::frame_ball(gl, self.orbit);
                gl.set_uniform("weights", weights);
                gl.with_attribs(AttribMask::ENABLE, |gl| {
                    gl.enable(Capability::CullFace);
                    gl.call_list(self.ball);
                });
            }
            gl.use_program(0);
            let at = vec2(across.start.midpoint(across.end), 0.55 * foot);
            studio::write(gl, glut, at, name, studio::caption(glut, fresnel == self.material));
        }
        for ((name, _), up) in rows {
            studio::write(
                gl,
                glut,
                vec2(0.045, up.start.midpoint(up.end)),
                name,
                studio::caption(glut, false),
            );
        }
    }
}

impl Program for Mirrors {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("material", &mut self.material, &[&INSULATORS[..], &METALS].concat());
        if let Fresnel::Dielectric(eta) = &mut self.material {
            knobs.slider("index of refraction", eta, 1.05..=3.0);
            knobs.toggle("from inside", &mut self.inside);
        }
        knobs.slider("light", &mut self.light, 0.0..=90.0);
        knobs.slider("eye", &mut self.eye, 0.0..=90.0);
        knobs.toggle("show error", &mut self.difference);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        let fragment = [
            studio::VERSION,
            include_str!("../../glsl/materials/fresnel.glsl"),
            studio::FILM,
            include_str!("../../glsl/materials/mirror.frag"),
        ];
        self.program = studio::build(gl, &[studio::WORLD_VERT], &fragment);
        self.ball = studio::compile_ball(gl);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let (rays, plot, row) = if studio::is_upright(glut) {
            ((0.0..1.0, 0.63..1.0), (0.0..1.0, 0.27..0.63), 0.1)
        } else {
            ((0.0..0.52, 0.48..1.0), (0.52..1.0, 0.48..1.0), 0.21)
        };
        stage::pane(gl, rays.0, rays.1);
        self.draw_rays(gl, glut);
        stage::pane(gl, plot.0, plot.1);
        self.draw_plot(gl, glut);
        self.draw_balls(gl, glut, row);
        gl.swap_buffers();
    }
}
