//! A round lamp over a floor, and a small sensor. Move the lamp twice as far: the radiance stays, while the solid
//! angle and the irradiance fall to a quarter. Bring it close, and the inverse-square law fails.

use std::f32::consts::{PI, TAU};

use glclassic::{
    app::prelude::*,
    cg::{brdf::frame, trace::radiometry::DiscLight},
};

pub const SCENE: Scene = Scene::new::<Radiometry>(
    "radiometry",
    "The measures of light",
    "A lamp's flux Φ spreads over directions as the intensity I = dΦ/dω, and over a surface as the irradiance \
     E = dΦ/dA. Radiance L is both at once, and E = ∫ L·cos θ dω over the solid angle ω that the lamp covers. \
     From afar that is E = I·cos θ / r². Drag the lamp and the sensor.",
);

/// The radius that the sensor's unit sphere is drawn with.
const DOME: f32 = 0.7;
/// The floor's quads each way, and its half-width.
const QUADS: usize = 28;
const FLOOR: f32 = 3.0;
/// The distances in the plot.
const PLOTTED: f32 = 4.0;

struct Radiometry {
    orbit: Orbit,
    lamp: DiscLight,
    lamp_tilt: f32,
    sensor: Vec3,
    sensor_tilt: f32,
    /// The lamp that the floor's display list shows, and that list.
    floor: (Option<DiscLight>, u32),
}

impl Default for Radiometry {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.0, 0.9, 0.0], 9.0, 12.0, 22.0),
            lamp: DiscLight { center: vec3(-0.8, 2.2, 0.0), normal: Vec3::NEG_Y, radius: 0.55, flux: 100.0 },
            lamp_tilt: 20.0,
            sensor: vec3(0.9, 0.02, 0.4),
            sensor_tilt: 0.0,
            floor: (None, 0),
        }
    }
}

fn fan(gl: &mut Gl, color: Vec4, center: Vec3, rim: &[Vec3]) {
    gl.color(color);
    gl.begin(Primitive::TriangleFan);
    [center].iter().chain(rim).chain(rim.first()).for_each(|&point| gl.vertex(point));
    gl.end();
}

fn circle(point: impl Fn(Vec2) -> Vec3) -> Vec<Vec3> {
    (0..=64).map(|step| point(Vec2::from_angle(TAU * step as f32 / 64.0))).collect()
}

/// Each vertex is as bright as its irradiance.
fn draw_floor(gl: &mut Gl, lamp: DiscLight) {
    let sheet =
        Mesh::surface(QUADS, QUADS, |uv| (FLOOR * vec3(2.0 * uv.x - 1.0, 0.0, 1.0 - 2.0 * uv.y), Vec3::Y));
    let shade = |point: Vec3| {
        let light = (1.0 - (-lamp.irradiance(point, Vec3::Y) / 12.0).exp()).sqrt();
        palette::SURFACE.lerp(palette::YELLOW, 0.8 * light)
    };
    let colors: Vec<_> = sheet.vertices.iter().map(|vertex| shade(vertex.position)).collect();
    gl.begin(Primitive::Triangles);
    for index in sheet.faces.iter().flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad[corner])) {
        gl.color(colors[index]);
        gl.vertex(sheet.vertices[index].position);
    }
    gl.end();
}

impl Radiometry {
    /// The disc, and an arrow for the intensity in each of some directions.
    fn draw_lamp(&self, gl: &mut Gl, glut: &mut Glut) {
        let DiscLight { center, normal, .. } = self.lamp;
        fan(gl, Vec3::ONE.lerp(palette::themed(palette::YELLOW), 0.4).extend(1.0), center, &self.lamp.rim());
        for step in -4..=4 {
            let direction = Mat4::from_rotation_z(0.3 * step as f32).transform_vector3(normal);
            let length = self.lamp.intensity(direction) * PI / self.lamp.flux;
            glut.arrow(gl, center, center + 0.9 * length * direction, palette::ORANGE);
        }
        glut.label(gl, center + 0.9 * normal, Place::BottomLeft, "I", palette::ORANGE);
    }

    /// The unit hemisphere, the lamp's image on it, whose area is ω, and the shadow of that, whose area is E/L.
    fn draw_sensor(&self, gl: &mut Gl, glut: &mut Glut, normal: Vec3) {
        let (sensor, to_world) = (self.sensor, frame(normal));
        for height in [0.0_f32, 0.5, 0.866] {
            let ring =
                |at: Vec2| sensor + DOME * (to_world * ((1.0 - height * height).sqrt() * at).extend(height));
            glut.polyline(gl, circle(ring), 1.0, Vec3::ONE.extend(0.45));
        }
        let on_dome = |point: Vec3| sensor + DOME * (point - sensor).normalize_or_zero();
        let on_base = |point: Vec3| on_dome(point) - (on_dome(point) - sensor).dot(normal) * normal;
        let rim = self.lamp.rim();
        fan(gl, palette::YELLOW.extend(0.12), sensor, &rim);
        let patches: [(&dyn Fn(Vec3) -> Vec3, _, _); 2] =
            [(&on_base, "ω·cos θ", palette::PINK), (&on_dome, "ω", palette::TEAL)];
        for (place, name, color) in patches {
            fan(
                gl,
                color.extend(0.9),
                place(self.lamp.center),
                &Vec::from_iter(rim.iter().map(|&it| place(it))),
            );
            glut.label(
                gl,
                place(self.lamp.center),
                Place::Left,
                name,
                Style::from(color).offset([-14.0, 0.0]),
            );
        }
        glut.dashed(gl, sensor, self.lamp.center, palette::INK);
        // The floor is dark in both themes, and a colour outside the palette stays bright.
        glut.arrow(gl, sensor, sensor + 1.1 * normal, 0.999 * palette::BLUE);
        glut.label(gl, sensor + 1.1 * normal, Place::Top, "n", palette::BLUE);
    }

    /// The irradiance along the line from the lamp through the sensor, and what the two laws make of it.
    fn plot(&self, gl: &mut Gl, glut: &mut Glut, normal: Vec3) {
        let (away, distance) = (self.sensor - self.lamp.center).normalize_and_length();
        let top = PI * self.lamp.radiance();
        let graph = |law: fn(&DiscLight, Vec3, Vec3) -> f32, r: f32| {
            vec2(r / PLOTTED, 0.7 * law(&self.lamp, self.lamp.center + r * away, normal) / top)
        };
        stage::view_2d(gl, [-0.2, -0.17], [1.08, 0.78]);
        glut.polyline(gl, [vec2(0.0, 0.72), Vec2::ZERO, vec2(1.02, 0.0)], 1.0, palette::MUTED);
        let small = Style::from(palette::MUTED).size(12.0);
        glut.label(gl, vec2(0.0, 0.7), Place::Left, "π·L", small);
        for r in [2.0, 4.0] {
            glut.label(gl, vec2(r / PLOTTED, 0.0), Place::Bottom, &format!("{r} m"), small);
        }
        let distances = || (1..=60).map(|step| PLOTTED * (step as f32 / 60.0).powi(2));
        // The inverse square has no bound, and leaves the plot at its top.
        let far = distances().map(|r| graph(DiscLight::far_irradiance, r)).filter(|point| point.y < 2.0);
        glut.polyline(gl, far, 1.5, palette::ORANGE);
        glut.polyline(gl, distances().map(|r| graph(DiscLight::irradiance, r)), 2.0, palette::PINK);
        glut.dot(gl, graph(DiscLight::irradiance, distance), 4.0, palette::BLUE);
    }

    fn describe(&self, sidebar: &mut Sidebar, normal: Vec3) {
        let (lamp, (towards, distance)) =
            (self.lamp, (self.lamp.center - self.sensor).normalize_and_length());
        let of_lamp = [
            (palette::YELLOW, "flux Φ", lamp.flux, "W"),
            (palette::YELLOW, "radiance L", lamp.radiance(), "W/m²sr"),
            (palette::ORANGE, "intensity I", lamp.intensity(-towards), "W/sr"),
        ];
        let at_sensor = [
            (palette::INK, "distance r", distance, "m"),
            (palette::BLUE, "cos θ", towards.dot(normal), ""),
            (palette::TEAL, "solid angle ω", lamp.solid_angle(self.sensor), "sr"),
            (palette::PINK, "irradiance E", lamp.irradiance(self.sensor, normal), "W/m²"),
            (palette::ORANGE, "I·cos θ / r²", lamp.far_irradiance(self.sensor, normal), "W/m²"),
        ];
        sidebar.details(|sidebar| sidebar.heading("Leaving the lamp"));
        for (index, (color, name, value, unit)) in of_lamp.into_iter().chain(at_sensor).enumerate() {
            if index == of_lamp.len() {
                sidebar.heading("At the sensor");
            }
            sidebar.line(color, format!("{name:14}{value:8.2} {unit}"));
        }
    }
}

impl Program for Radiometry {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.log_slider("flux", &mut self.lamp.flux, 10.0..=1000.0);
        knobs.slider("radius", &mut self.lamp.radius, 0.05..=1.5);
        knobs.vector("lamp", &mut self.lamp.center, -3.0..=3.0);
        knobs.slider("lamp tilt", &mut self.lamp_tilt, -90.0..=90.0);
        knobs.vector("sensor", &mut self.sensor, -3.0..=3.0);
        knobs.slider("sensor tilt", &mut self.sensor_tilt, -90.0..=90.0);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.floor = (None, gl.gen_lists(1));
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.34);
        self.orbit.apply(gl, glut);
        glut.drag(gl, &mut self.lamp.center);
        glut.drag(gl, &mut self.sensor);
        let tilted =
            |up: Vec3, degrees: f32| Mat4::from_rotation_z(degrees.to_radians()).transform_vector3(up);
        self.lamp.normal = tilted(Vec3::NEG_Y, self.lamp_tilt);
        let normal = tilted(Vec3::Y, self.sensor_tilt);

        if self.floor.0.replace(self.lamp) != Some(self.lamp) {
            gl.new_list(self.floor.1, ListMode::Compile);
            draw_floor(gl, self.lamp);
            gl.end_list();
        }
        gl.call_list(self.floor.1);
        self.draw_sensor(gl, glut, normal);
        self.draw_lamp(gl, glut);
        glut.handle(gl, self.lamp.center, palette::YELLOW);
        glut.handle(gl, self.sensor, palette::BLUE);

        sidebar.inset(gl);
        self.plot(gl, glut, normal);
        self.describe(&mut sidebar, normal);
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
