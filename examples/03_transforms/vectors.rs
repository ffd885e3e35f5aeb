//! Four uses of two products. Watch the signs: a·b turns negative past a right angle, a×b flips when a and b
//! change places, and a signed area says on which side of a line a point lies.

use glclassic::{
    app::prelude::*,
    cg::vectors::{self, Frame, Intersection, Line},
};
use palette::{BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, RED, TEAL, YELLOW};

pub const SCENE: Scene = Scene::new::<Vectors>(
    "vectors",
    "Dot and cross products",
    "a·b = |a||b| cos θ measures how far a reaches along b. a×b is perpendicular to both, and its length is the \
     area of their parallelogram. The other topics use them to change frames, to write a line as \
     ax + by + c = 0, and to intersect segments. Drag any ringed dot.",
);

/// How far from the origin a point may lie along each axis.
const REACH: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Products,
    Frame,
    Line,
    Segments,
}

struct Vectors {
    topic: Topic,
    camera: Orbit,
    snap: bool,
    factors: [(&'static str, Vec3); 2],
    frame: [(&'static str, Vec2); 4],
    line: [(&'static str, Vec2); 3],
    segments: [(&'static str, Vec2); 4],
}

impl Default for Vectors {
    fn default() -> Self {
        Self {
            topic: Topic::Products,
            camera: Orbit::new([0.5, 0.6, 0.3], 7.8, 52.0, 27.0),
            snap: false,
            factors: [("a", vec3(0.8, 0.0, 1.3)), ("b", vec3(1.8, 0.2, 0.0))],
            frame: [
                ("o", vec2(-2.0, -2.0)),
                ("o+u", vec2(0.0, -1.5)),
                ("o+v", vec2(-2.5, -0.5)),
                ("p", vec2(2.0, 3.0)),
            ],
            line: [("p", vec2(-3.0, -2.0)), ("q", vec2(3.0, 0.5)), ("r", vec2(-2.0, 2.5))],
            segments: [
                ("a", vec2(-3.5, -1.5)),
                ("b", vec2(3.5, 2.0)),
                ("c", vec2(-1.0, 3.0)),
                ("d", vec2(2.5, -2.5)),
            ],
        }
    }
}

impl Program for Vectors {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let topics = [
            ("Products", Topic::Products),
            ("Frame", Topic::Frame),
            ("Line", Topic::Line),
            ("Segments", Topic::Segments),
        ];
        knobs.choice("topic", &mut self.topic, &topics);
        if self.topic == Topic::Products {
            for (name, vector) in &mut self.factors {
                knobs.vector(name, vector, -REACH..=REACH);
            }
        } else {
            knobs.toggle("snap to grid", &mut self.snap);
        }
        for (name, point) in self.points() {
            knobs.vector(name, point, -REACH..=REACH);
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.35);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        if self.topic != Topic::Products {
            stage::view_2d(gl, [-4.7, -4.7], [4.7, 4.7]);
            glut.grid(gl, Plane::Xy, 7, 1.0);
        }
        let snap = self.snap;
        for (_, point) in self.points() {
            if glut.drag_2d(gl, point) {
                let placed = if snap { (*point * 2.0).round() / 2.0 } else { *point };
                *point = placed.map(|number| number.clamp(-REACH, REACH));
            }
        }
        match self.topic {
            Topic::Products => self.products(gl, glut, &mut sidebar),
            Topic::Frame => frame(gl, glut, &mut sidebar, self.frame.map(|(_, at)| at)),
            Topic::Line => line(gl, glut, &mut sidebar, self.line.map(|(_, at)| at)),
            Topic::Segments => segments(gl, glut, &mut sidebar, self.segments.map(|(_, at)| at)),
        }
        for &mut (name, point) in self.points() {
            glut.handle(gl, point, INK);
            glut.label(gl, point, Place::TopLeft, name, Style::from(INK).offset([-3.0, 0.0]));
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}

impl Vectors {
    /// The points of a topic in the plane.
    fn points(&mut self) -> &mut [(&'static str, Vec2)] {
        match self.topic {
            Topic::Products => &mut [],
            Topic::Frame => &mut self.frame,
            Topic::Line => &mut self.line,
            Topic::Segments => &mut self.segments,
        }
    }

    fn products(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        self.camera.apply(gl, glut);
        for (_, vector) in &mut self.factors {
            glut.drag(gl, vector);
            *vector = vector.map(|number| number.clamp(-REACH, REACH));
        }
        let [a, b] = self.factors.map(|(_, vector)| vector);
        let (origin, cross) = (Vec3::ZERO, a.cross(b));
        glut.grid(gl, Plane::Xz, 10, 0.5);
        tint(gl, PURPLE, [origin, a, a + b, b]);
        glut.polyline(gl, [a, a + b, b], 1.0, PURPLE);
        glut.arrow(gl, origin, cross, PURPLE);
        glut.label(gl, cross, Place::Top, "a × b", PURPLE);
        for ((name, tip), color) in self.factors.into_iter().zip([ORANGE, BLUE]) {
            glut.dashed(gl, tip, tip.with_y(0.0), MUTED);
            glut.handle(gl, tip, color);
            glut.arrow(gl, origin, tip - 0.08 * tip.normalize_or_zero(), color);
            glut.label(gl, tip, Place::Bottom, name, Style::from(color).offset([0.0, -4.0]));
            sidebar.line(color, format!("{name} = {}", vector_text(tip)));
        }
        sidebar.heading("Dot product");
        sidebar.line(INK, format!("a·b = {:.2}", a.dot(b)));
        if let (Some(angle), Some(along)) = (vectors::angle(a, b), vectors::projection(a, b)) {
            let arc = |part: f32| 0.36 * a.normalize().rotate_towards(b, part * angle.to_radians());
            glut.polyline(gl, (0..=24).map(|step| arc(step as f32 / 24.0)), 1.5, INK);
            glut.label(gl, 1.5 * arc(0.5), Place::Center, "θ", INK);
            glut.dashed(gl, a, along, YELLOW);
            glut.polyline(gl, [origin, along], 4.0, YELLOW);
            glut.label(gl, along, Place::Top, "p", YELLOW);
            sidebar.line(INK, format!("  θ = {angle:.1}°"));
            sidebar.heading("Projection of a on b");
            sidebar.line(YELLOW, format!("p = (a·b / b·b) b\n  = {}", vector_text(along)));
        }
        sidebar.heading("Cross product");
        sidebar.line(PURPLE, format!(" a×b = {}\narea = {:.2}", vector_text(cross), cross.length()));
    }
}

fn tint<P: Into<Coords>>(gl: &mut Gl, color: Vec3, corners: impl IntoIterator<Item = P>) {
    gl.color(color.extend(0.2));
    gl.begin(Primitive::Polygon);
    corners.into_iter().for_each(|corner| gl.vertex(corner));
    gl.end();
}

fn frame(gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar, [origin, u, v, p]: [Vec2; 4]) {
    let frame = Frame { origin, u: u - origin, v: v - origin };
    for line in -8..=8 {
        let ends = [-8.0, 8.0].map(|along| vec2(line as f32, along));
        glut.polyline(gl, ends.map(|end| frame.to_world(end)), 1.0, TEAL.extend(0.22));
        glut.polyline(gl, ends.map(|end| frame.to_world(vec2(end.y, end.x))), 1.0, TEAL.extend(0.22));
    }
    glut.axes(gl, 1.0);
    sidebar.heading("In the world");
    for (name, vector) in [("p", p), ("o", origin), ("u", frame.u), ("v", frame.v)] {
        sidebar.line(INK, format!("{name} = {}", vector_text(vector)));
    }
    sidebar.heading("In the frame, p = o + s u + t v");
    if let Some(local) = frame.to_local(p) {
        let corner = frame.to_world(local.with_y(0.0));
        tint(gl, TEAL, [origin, corner, p, frame.to_world(local.with_x(0.0))]);
        glut.dashed(gl, origin, corner, ORANGE);
        glut.dashed(gl, corner, p, BLUE);
        sidebar.line(ORANGE, format!("s = (p−o)×v / u×v = {:.2}", local.x));
        sidebar.line(BLUE, format!("t = u×(p−o) / u×v = {:.2}", local.y));
    } else {
        sidebar.line(RED, "u×v = 0: the axes are\nparallel, and span no plane");
    }
    for (axis, color) in [(frame.u, ORANGE), (frame.v, BLUE)] {
        glut.arrow(gl, origin, origin + axis - 0.15 * axis.normalize_or_zero(), color);
    }
}

fn line(gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar, [p, q, r]: [Vec2; 3]) {
    sidebar.heading("The line through p and q");
    let Some(line) = Line::through(p, q) else { return sidebar.line(RED, "Equal points give no line") };
    let (along, middle) = (50.0 * line.normal.perp(), p.midpoint(q));
    tint(gl, TEAL * 0.6, [p - along, p + along, p + along - along.perp(), p - along - along.perp()]);
    glut.axes(gl, 1.0);
    glut.polyline(gl, [p - along, p + along], 2.0, TEAL);
    glut.arrow(gl, q, q + line.normal, ORANGE);
    glut.label(gl, q + line.normal, Place::Top, "(a, b)", ORANGE);
    glut.label(gl, middle + 2.2 * line.normal, Place::Center, "f > 0", TEAL);
    glut.label(gl, middle - 2.0 * line.normal, Place::Center, "f < 0", MUTED);
    glut.dashed(gl, r, line.foot(r), YELLOW);
    glut.dot(gl, line.foot(r), 4.0, YELLOW);
    sidebar.line(TEAL, "f(x, y) = ax + by + c = 0");
    sidebar.line(ORANGE, format!(" (a, b) = {}", vector_text(line.normal)));
    sidebar.line(INK, format!("      c = −(a, b)·p = {:.2}", line.offset));
    sidebar.heading("The signed distance of r");
    sidebar.line(YELLOW, format!("f{} = {:.2}", vector_text(r), line.signed_distance(r)));
}

fn segments(gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar, [a, b, c, d]: [Vec2; 4]) {
    let sides = [
        ("Sides of ab", [("abc", [a, b, c]), ("abd", [a, b, d])]),
        ("Sides of cd", [("cda", [c, d, a]), ("cdb", [c, d, b])]),
    ];
    for (index, (heading, triangles)) in sides.into_iter().enumerate() {
        sidebar.heading(heading);
        for (name, corners @ [p, q, r]) in triangles {
            let area = vectors::signed_area(p, q, r);
            let color = if area == 0.0 {
                INK
            } else if area > 0.0 {
                GREEN
            } else {
                RED
            };
            sidebar.line(color, format!("area {name} = {area:+.2}"));
            // The second pair covers the same ground as the first.
            if index == 0 {
                tint(gl, color, corners);
            }
        }
    }
    glut.polyline(gl, [a, b], 2.5, ORANGE);
    glut.polyline(gl, [c, d], 2.5, BLUE);
    sidebar.heading("They meet if both signs change");
    match vectors::intersect_segments([a, b], [c, d]) {
        Intersection::Apart => sidebar.line(INK, "They are apart"),
        Intersection::Point(at) => {
            glut.dot(gl, at, 6.0, YELLOW);
            sidebar.line(YELLOW, format!("They meet at {}", vector_text(at)));
        }
        Intersection::Overlap(ends) => {
            glut.polyline(gl, ends, 5.0, YELLOW);
            sidebar.line(YELLOW, "They overlap along one line");
        }
    }
}
