//! The Cornell box. Look at the walls' colours on the ceiling and the caustic under the glass. Without caustic
//! rays, the balls throw speckles all over the room. Shrink the lamp and following the BRDF turns noisy; widen it
//! and aiming at the lamp does, in the gold. In the furnace, all is white under an even sky, and a tracer that
//! neither makes nor loses light shows nothing at all.

use std::f32::consts::{FRAC_PI_2, PI};

use glclassic::{
    app::{TracedView, prelude::*},
    cg::{
        brdf::{CookTorrance, Fresnel},
        trace::{PathSettings, PathTracer, PixelFilter, Sequence, Shapes, Sky, Strategy, Substance, World},
    },
    scene::obj::Obj,
};

pub const SCENE: Scene = Scene::new::<Cornell>(
    "cornell",
    "Path tracing the Cornell box",
    "L = Lₑ + ∫ f·Lᵢ·cos θ dω is solved by following one random path for each sample. A path looks for the lamp \
     by its BRDF, by a shadow ray, or by both, weighted by their densities. Caustic rays look for it in the \
     shiny balls, and are weighted likewise. Russian roulette ends a path with the chance 1 − q, and divides \
     the survivors by q. The picture refines until the camera moves.",
);

/// The lamp's radiance times its area.
const POWER: Vec3 = vec3(6.0, 5.0, 3.6);

#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Blocks,
    Balls,
    Furnace,
}

#[derive(Clone, Copy, PartialEq)]
struct Room {
    contents: Contents,
    lamp_size: f32,
    roughness: f32,
    /// The version of the user's model.
    model: u64,
}

/// The part of the wall at z = −1 between two of its points.
fn panel(from: Vec2, to: Vec2) -> Mesh {
    Mesh::surface(1, 1, |uv| ((from + uv * (to - from)).extend(-1.0), Vec3::Z))
}

fn block(foot: Vec3, size: Vec3, turn: f32) -> Mesh {
    let place = Mat4::from_translation(foot + size.y / 2.0 * Vec3::Y) * Mat4::from_rotation_y(turn);
    Mesh::cube(1.0).transformed(place * Mat4::from_scale(size))
}

impl Room {
    fn tracer(self, model: Option<&Obj>) -> PathTracer {
        let (mut shapes, is_furnace) = (Shapes::default(), self.contents == Contents::Furnace);
        let paint = |albedo| Substance::matte(if is_furnace { Vec3::ONE } else { albedo });
        let (white, wall) = (paint(Vec3::splat(0.73)), panel(-Vec2::ONE, Vec2::ONE));
        shapes
            .mesh(wall.clone().transformed(Mat4::from_rotation_y(FRAC_PI_2)), paint(vec3(0.63, 0.06, 0.05)));
        shapes
            .mesh(wall.clone().transformed(Mat4::from_rotation_y(-FRAC_PI_2)), paint(vec3(0.12, 0.45, 0.1)));
        shapes.mesh(wall.clone().transformed(Mat4::from_rotation_x(-FRAC_PI_2)).joined(wall), white.clone());

        // The ceiling is four panels round the lamp.
        let (half, up) = (self.lamp_size / 2.0, Mat4::from_rotation_x(FRAC_PI_2));
        for quarter in 0..4 {
            let turned = up * Mat4::from_rotation_z(quarter as f32 * PI / 2.0);
            shapes.mesh(panel(vec2(-half, half), Vec2::ONE).transformed(turned), white.clone());
        }
        let radiance = if is_furnace { Vec3::ZERO } else { POWER / self.lamp_size.powi(2) };
        shapes.mesh(
            panel(Vec2::splat(-half), Vec2::splat(half)).transformed(up),
            white.clone().glowing(radiance),
        );

        if let Some(obj) = model.filter(|_| !is_furnace) {
            let fit = Mat4::from_scale(Vec3::splat(0.8)) * obj.fit();
            let lift = -1.0 - fit.transform_point3(obj.bounds.min).y;
            obj.add_to(&mut shapes, Mat4::from_translation(lift * Vec3::Y) * fit);
        } else if self.contents == Contents::Blocks {
            shapes.mesh(block(vec3(-0.33, -1.0, -0.3), vec3(0.6, 1.2, 0.6), 0.3), white.clone());
            shapes.mesh(block(vec3(0.33, -1.0, 0.35), Vec3::splat(0.6), -0.3), white);
        } else {
            let gold = Substance::rough(CookTorrance::metal(Fresnel::GOLD, self.roughness));
            shapes.mesh(block(vec3(-0.4, -1.0, -0.35), vec3(0.62, 0.7, 0.62), 0.35), white.clone());
            shapes.sphere(vec3(-0.4, 0.04, -0.35), 0.34, if is_furnace { white } else { gold });
            shapes.sphere(vec3(0.42, -0.62, 0.3), 0.38, Substance::glass(1.5));
        }
        PathTracer::new(World::new(shapes), Sky::even(if is_furnace { Vec3::splat(0.5) } else { Vec3::ZERO }))
    }
}

struct Cornell {
    orbit: Orbit,
    room: Room,
    file: ModelFile,
    settings: PathSettings,
    last_bounce_only: bool,
    sequence: Sequence,
    filter: PixelFilter,
    gamma: f32,
    pixel_size: f32,
    samples: f32,
    tracer: Job<Room, PathTracer>,
    view: TracedView<(Room, PathSettings)>,
}

impl Default for Cornell {
    fn default() -> Self {
        Self {
            orbit: Orbit::new(Vec3::ZERO, 4.35, 0.0, 0.0),
            room: Room { contents: Contents::Balls, lamp_size: 0.6, roughness: 0.15, model: 0 },
            file: ModelFile::default(),
            settings: PathSettings::default(),
            last_bounce_only: false,
            sequence: Sequence::Sobol,
            filter: PixelFilter::Tent,
            gamma: 2.2,
            pixel_size: 1.0,
            samples: 1024.0,
            tracer: Job::default(),
            view: TracedView::default(),
        }
    }
}

impl Program for Cornell {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let contents =
            [("balls", Contents::Balls), ("blocks", Contents::Blocks), ("furnace", Contents::Furnace)];
        knobs.choice("contents", &mut self.room.contents, &contents);
        knobs.slider("lamp size", &mut self.room.lamp_size, 0.05..=1.9);
        knobs.log_slider("roughness", &mut self.room.roughness, 0.01..=1.0);
        self.file.knob(knobs);

        knobs.heading("Paths");
        let strategies = [("BRDF", Strategy::Brdf), ("lights", Strategy::Lights), ("both", Strategy::Both)];
        knobs.choice("strategy", &mut self.settings.strategy, &strategies);
        knobs.toggle("caustic rays", &mut self.settings.caustic_rays);
        knobs.slider("bounces", &mut self.settings.most_bounces, 0..=64);
        knobs.toggle("last bounce only", &mut self.last_bounce_only);
        knobs.toggle("roulette", &mut self.settings.roulette);
        knobs.choice(
            "sequence",
            &mut self.sequence,
            &[("random", Sequence::Random), ("Sobol", Sequence::Sobol)],
        );

        knobs.heading("Pixels");
        let filters = [
            ("center", PixelFilter::Center),
            ("box", PixelFilter::Box),
            ("tent", PixelFilter::Tent),
            ("Gaussian", PixelFilter::Gaussian),
        ];
        knobs.choice("filter", &mut self.filter, &filters);
        knobs.slider("gamma", &mut self.gamma, 1.0..=3.0);
        knobs.slider("pixel size", &mut self.pixel_size, 1.0..=8.0);
        knobs.log_slider("samples", &mut self.samples, 1.0..=16384.0);
        self.samples = self.samples.round();
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.file.update(glut);
        self.room.model = self.file.version();
        self.settings.least_bounces = if self.last_bounce_only { self.settings.most_bounces } else { 0 };
        let model = self.file.obj().cloned();
        self.tracer.update(glut, "Building", self.room, move |room, _| room.tracer(model.as_deref()));

        stage::clear(gl);
        self.orbit.apply(gl, glut);
        if let Some((&room, tracer)) = self.tracer.key().zip(self.tracer.result()) {
            let mut shot = glut.shot(gl, tracer.with_settings(self.settings), self.pixel_size);
            (shot.sequence, shot.filter, shot.gamma) = (self.sequence, self.filter, self.gamma);
            self.view.draw(gl, glut, (room, self.settings), shot, self.samples as u32);
        }
        glut.text(
            gl,
            Place::BottomLeft,
            &format!("{} / {} samples", self.view.samples(), self.samples),
            Vec3::ONE,
        );
        gl.swap_buffers();
    }
}
