//! One ray against one shape. Drag the origin into the sphere and a root turns negative; make the ray miss the
//! triangle and a weight does; make it miss the box and the three slabs' stretches no longer overlap.

use glclassic::{
    app::prelude::*,
    cg::{Bounds, Ray, trace::intersect},
};

pub const SCENE: Scene = Scene::new::<Intersections>(
    "intersections",
    "Where a ray meets a shape",
    "A ray is p(t) = o + t·d with t ≥ 0; drag its origin and the tip of d. Put p(t) into the shape's equation and \
     solve for t: a sphere gives a quadratic, a plane one division, and a triangle three linear equations. A box \
     is where the stretches between three pairs of planes overlap.",
);

const CENTER: Vec3 = vec3(0.0, 1.0, 0.0);
const CORNERS: [Vec3; 3] = [vec3(-0.5, 0.1, -1.1), vec3(0.6, 0.2, 1.1), vec3(0.2, 2.2, -0.1)];
const BOX: Bounds = Bounds { min: vec3(-0.9, 0.3, -0.7), max: vec3(0.9, 1.7, 0.7) };
/// The values of t that are drawn.
const SHOWN: [f32; 2] = [-1.0, 6.0];

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Sphere,
    Plane,
    Triangle,
    Box,
}

struct Intersections {
    orbit: Orbit,
    shape: Shape,
    origin: Vec3,
    tip: Vec3,
    radius: f32,
}

impl Default for Intersections {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([-0.3, 1.0, 0.0], 9.5, -18.0, 20.0),
            shape: Shape::Sphere,
            origin: vec3(-2.4, 2.0, 0.5),
            tip: vec3(-1.5, 1.7, 0.4),
            radius: 1.0,
        }
    }
}

/// A shape that the ray shows through.
fn glassy(gl: &mut Gl, mesh: &Mesh) {
    gl.with_attribs(AttribMask::ALL, |gl| {
        stage::studio_lights(gl);
        gl.light_model(LightModelParam::TwoSide, true);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        gl.depth_mask(false);
        gl.color(palette::TEAL.extend(0.3));
        shapes::solid(gl, mesh);
    });
}

fn plane_of_corners() -> Vec4 {
    let normal = (CORNERS[2] - CORNERS[0]).cross(CORNERS[1] - CORNERS[0]).normalize();
    normal.extend(-normal.dot(CORNERS[0]))
}

/// Each of these draws its shape, explains its solution, and returns the values of t.
impl Intersections {
    fn sphere(&self, gl: &mut Gl, ray: Ray, sidebar: &mut Sidebar) -> Vec<f32> {
        glassy(
            gl,
            &Mesh::sphere(self.radius, 48, 24).triangulated().transformed(Mat4::from_translation(CENTER)),
        );
        let (offset, d) = (ray.origin - CENTER, ray.direction);
        let (a, b, c) = (d.dot(d), 2.0 * offset.dot(d), offset.dot(offset) - self.radius * self.radius);
        sidebar.heading("|o + t·d − m|² = r²");
        sidebar.line(palette::INK, format!("a = {a:6.2} = d·d\nb = {b:6.2} = 2 (o − m)·d"));
        sidebar.line(
            palette::INK,
            format!("c = {c:6.2} = |o − m|² − r²\nb² − 4ac = {:.2}", b * b - 4.0 * a * c),
        );
        sidebar.line(palette::MUTED, "t = (−b ± √(b² − 4ac)) / 2a");
        intersect::sphere(ray, CENTER, self.radius).map_or(vec![], Vec::from)
    }

    fn plane(gl: &mut Gl, glut: &mut Glut, ray: Ray, sidebar: &mut Sidebar) -> Vec<f32> {
        let plane = plane_of_corners();
        let (normal, foot) = (plane.truncate(), CENTER - plane.dot(CENTER.extend(1.0)) * plane.truncate());
        let across = Vec3::Y.cross(normal).normalize();
        let sheet = |uv: Vec2| {
            (foot + 3.0 * (uv.x - 0.5) * across + 2.6 * (uv.y - 0.5) * normal.cross(across), normal)
        };
        glassy(gl, &Mesh::surface(1, 1, sheet).triangulated());
        glut.arrow(gl, foot, foot + normal, palette::TEAL);
        glut.label(gl, foot + normal, Place::Bottom, "n", palette::TEAL);
        sidebar.heading("n·(o + t·d) + k = 0");
        sidebar.line(palette::TEAL, format!("n = {}", vector_text(normal)));
        let (height, slope) = (plane.dot(ray.origin.extend(1.0)), normal.dot(ray.direction));
        sidebar.line(palette::INK, format!("n·o + k  {height:7.2}\nn·d      {slope:7.2}"));
        sidebar.line(palette::MUTED, "t = −(n·o + k) / n·d");
        Vec::from_iter(intersect::plane(ray, plane))
    }

    fn triangle(gl: &mut Gl, glut: &mut Glut, ray: Ray, sidebar: &mut Sidebar) -> Vec<f32> {
        let [p0, p1, p2] = CORNERS;
        let fan = |uv: Vec2| (p0.lerp(p2, uv.x).lerp(p1, uv.y), plane_of_corners().truncate());
        glassy(gl, &Mesh::surface(1, 1, fan).triangulated());
        glut.polyline(gl, [p0, p1, p2, p0], 1.5, palette::TEAL);
        sidebar.heading("o + t·d = b₀·p₀ + b₁·p₁ + b₂·p₂");
        let solution = intersect::barycentric(ray, CORNERS);
        for (corner, digit) in "₀₁₂".chars().enumerate() {
            glut.label(gl, CORNERS[corner], Place::Right, &format!("p{digit}"), palette::AXES[corner]);
            if let Some((t, weights)) = solution {
                glut.dashed(gl, CORNERS[corner], ray.at(t), palette::AXES[corner]);
                let verdict = if weights[corner] < 0.0 { "< 0: outside" } else { "≥ 0" };
                sidebar.line(palette::AXES[corner], format!("b{digit} = {:6.2} {verdict}", weights[corner]));
            }
        }
        sidebar.line(palette::MUTED, "b₀ = 1 − b₁ − b₂");
        Vec::from_iter(intersect::triangle(ray, CORNERS).map(|(t, _)| t))
    }

    fn cuboid(gl: &mut Gl, glut: &mut Glut, ray: Ray, sidebar: &mut Sidebar) -> Vec<f32> {
        glassy(
            gl,
            &Mesh::cube(1.0).transformed(Mat4::from_translation(BOX.center()) * Mat4::from_scale(BOX.size())),
        );
        sidebar.heading("Between each pair of sides");
        for (axis, [entry, exit]) in intersect::slabs(ray, BOX).into_iter().enumerate() {
            sidebar.line(
                palette::AXES[axis],
                format!("{}  {entry:6.2} ≤ t ≤ {exit:6.2}", ["x", "y", "z"][axis]),
            );
            let below = 0.09 * (axis + 1) as f32 * Vec3::NEG_Y;
            let stretch = [entry.max(SHOWN[0]), exit.min(SHOWN[1])];
            if stretch[0] < stretch[1] {
                glut.polyline(gl, stretch.map(|t| ray.at(t) + below), 3.0, palette::AXES[axis]);
            }
        }
        sidebar.line(palette::MUTED, "last entry ≤ first exit?");
        intersect::cuboid(ray, BOX).map_or(vec![], Vec::from)
    }
}

impl Program for Intersections {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let shapes = [
            ("sphere", Shape::Sphere),
            ("plane", Shape::Plane),
            ("triangle", Shape::Triangle),
            ("box", Shape::Box),
        ];
        knobs.choice("shape", &mut self.shape, &shapes);
        knobs.vector("origin", &mut self.origin, -4.0..=4.0);
        knobs.vector("tip", &mut self.tip, -4.0..=4.0);
        knobs.slider("radius", &mut self.radius, 0.2..=2.0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.34);
        self.orbit.apply(gl, glut);
        glut.drag(gl, &mut self.origin);
        glut.drag(gl, &mut self.tip);
        let ray = Ray::new(self.origin, self.tip - self.origin);
        glut.grid(gl, Plane::Xz, 8, 0.5);
        sidebar.heading("p(t) = o + t·d");
        sidebar.line(palette::YELLOW, format!("o = {}", vector_text(ray.origin)));
        sidebar.line(palette::ORANGE, format!("d = {}", vector_text(ray.direction)));

        let roots = match self.shape {
            Shape::Sphere => self.sphere(gl, ray, &mut sidebar),
            Shape::Plane => Self::plane(gl, glut, ray, &mut sidebar),
            Shape::Triangle => Self::triangle(gl, glut, ray, &mut sidebar),
            Shape::Box => Self::cuboid(gl, glut, ray, &mut sidebar),
        };
        let hit = roots.iter().copied().find(|&t| t >= 0.0 && t.is_finite());
        glut.dashed(gl, ray.at(SHOWN[0]), ray.at(SHOWN[1]), palette::MUTED);
        glut.polyline(gl, [ray.origin, ray.at(hit.unwrap_or(SHOWN[1]))], 2.0, palette::YELLOW);
        glut.arrow(gl, self.origin, self.tip, palette::ORANGE);
        for &t in &roots {
            let color = if Some(t) == hit { palette::INK } else { palette::MUTED };
            glut.dot(gl, ray.at(t), 5.0, color);
            glut.label(gl, ray.at(t), Place::TopRight, &format!("t = {t:.2}"), color);
        }
        for (at, name, color) in [(self.origin, "o", palette::YELLOW), (self.tip, "o + d", palette::ORANGE)] {
            glut.handle(gl, at, color);
            glut.label(gl, at, Place::Top, name, Style::from(color).offset([0.0, 5.0]));
        }
        match hit {
            Some(t) => {
                sidebar.card(palette::GREEN, format!("hit at t = {t:.2}\np = {}", vector_text(ray.at(t))))
            }
            None if roots.is_empty() => sidebar.card(palette::RED, "miss"),
            None => sidebar.card(palette::RED, "miss: it lies behind o"),
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
