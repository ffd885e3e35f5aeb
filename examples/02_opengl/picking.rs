//! Picking. Click a figure, or drag the square. The scene is drawn once more in selection mode, through a
//! matrix that leaves only the square in view: the inset shows that view. Hidden parts are hit too.

use glclassic::{Hit, app::prelude::*};

pub const SCENE: Scene = Scene::new::<Picking>(
    "picking",
    "Picking and unprojection",
    "In selection mode GL draws nothing, and reports the name stack and the depths of all that is in view; \
     gluPickMatrix narrows the view to the cursor, and the least depth wins. gluUnProject goes the other way, \
     from a pixel and its depth to a point: it scales x, y and z to run from −1 to 1, takes \
     (P·M)⁻¹·(x, y, z, 1), and divides the result by its w.",
);

const FIGURES: [(&str, Vec3, Vec3); 3] = [
    ("blue", palette::BLUE, vec3(-2.0, 0.0, 0.4)),
    ("green", palette::GREEN, vec3(0.75, 0.0, -1.6)),
    ("red", palette::RED, vec3(0.3, 0.0, 1.2)),
];
const PARTS: [&str; 3] = ["foot", "body", "head"];
/// How far the cursor may go from the centre.
const REACH: f32 = 4.0;

struct Picking {
    orbit: Orbit,
    /// From the window's centre, in halves of its shorter side.
    cursor: Vec2,
    /// The side of the square, in points.
    size: f32,
    unproject: bool,
    pressed_at: Vec2,
}

impl Default for Picking {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([-0.3, 1.1, 0.0], 10.0, 0.0, 20.0),
            cursor: vec2(0.31, 0.17),
            size: 36.0,
            unproject: true,
            pressed_at: Vec2::ZERO,
        }
    }
}

/// Draws the figures, each part under the names [figure, part]. Outside selection mode, names do nothing.
fn draw_figures(gl: &mut Gl, picked: Option<&Hit>) {
    let meshes = [
        (0.0, Mesh::cylinder(0.7, 0.25, 40, 1)),
        (0.25, Mesh::cone(0.55, 1.6, 40, 4).triangulated()),
        (1.75, Mesh::sphere(0.42, 40, 20).triangulated()),
    ];
    gl.init_names();
    for (figure, (_, color, place)) in (0..).zip(FIGURES) {
        gl.push_name(figure);
        for (part, (height, mesh)) in (0..).zip(&meshes) {
            gl.push_name(part);
            gl.color(if picked.is_some_and(|hit| hit.names == [figure, part]) {
                palette::YELLOW
            } else {
                color
            });
            gl.with_matrix(|gl| {
                gl.translate(place.with_y(*height));
                gl.rotate(-90.0, Vec3::X);
                shapes::solid(gl, mesh);
            });
            gl.pop_name();
        }
        gl.pop_name();
    }
}

fn load_projection(gl: &mut Gl, multiply: impl FnOnce(&mut Gl)) {
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    multiply(gl);
    gl.matrix_mode(MatrixMode::Modelview);
}

/// Lists the hit records, and marks the one that won.
fn write_hits(gl: &mut Gl, glut: &mut Glut, hits: &[Hit], nearest: Option<&Hit>) {
    let size = (glut.size().y / glut.scale() / 32.0).clamp(10.0, 13.0).floor();
    let style = |color, row: usize| {
        Style::from(color).size(size).monospace().offset([0.0, -(size + 5.0) * row as f32])
    };
    let heading = if hits.is_empty() { "no hits" } else { "names               depths" };
    glut.text(gl, Place::TopLeft, heading, style(palette::MUTED, 0));
    for (row, hit) in hits.iter().enumerate() {
        let what = format!("{} {}", FIGURES[hit.names[0] as usize].0, PARTS[hit.names[1] as usize]);
        let line = format!("{:?} {what:12} {:.4} to {:.4}", hit.names, hit.depths[0], hit.depths[1]);
        let color = if Some(hit) == nearest { palette::YELLOW } else { palette::INK };
        glut.text(gl, Place::TopLeft, &line, style(color, row + 1));
    }
}

/// Marks the point of the scene that a pixel shows, if it shows one.
fn draw_unprojected(gl: &mut Gl, glut: &mut Glut, pixel: Vec2, viewport: [i32; 4]) {
    let mut depth = [1.0_f32];
    gl.read_pixels(pixel.as_ivec2().into(), [1, 1], PixelFormat::DepthComponent, &mut depth);
    let (modelview, projection) = (gl.matrix(MatrixMode::Modelview), gl.matrix(MatrixMode::Projection));
    let window = (pixel.floor() + 0.5).extend(depth[0]);
    if let Some(point) = glu::un_project(window, modelview, projection, viewport).filter(|_| depth[0] < 1.0) {
        gl.disable(Capability::DepthTest);
        glut.dashed(gl, point, point.with_y(0.0), palette::INK);
        glut.dot(gl, point, 3.0, palette::INK);
        let text = format!("unprojected: ({:.2}, {:.2}, {:.2})", point.x, point.y, point.z);
        glut.text(gl, Place::BottomLeft, &text, palette::INK);
    }
}

fn draw_square(gl: &mut Gl, glut: &Glut, center: Vec2, half: f32) {
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
    glut.polyline(gl, corners.map(|corner| center + half * Vec2::from(corner)), 1.5, palette::INK);
}

impl Program for Picking {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.vector("cursor", &mut self.cursor, -REACH..=REACH);
        knobs.slider("pick size", &mut self.size, 1.0..=120.0);
        knobs.toggle("unproject", &mut self.unproject);
    }

    fn mouse(&mut self, _: &mut Gl, glut: &mut Glut, button: Button, down: bool, at: Vec2) {
        if down {
            self.pressed_at = at;
        } else if button == Button::Left && at.distance(self.pressed_at) < 3.0 * glut.scale() {
            // The mouse counts rows from the top, and GL from the bottom.
            self.cursor = (2.0 * glut.flip(at) - glut.size()) / glut.size().min_element();
            glut.post_redisplay();
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let (window, side) = (glut.size(), self.size * glut.scale());
        let viewport = [0, 0, window.x as i32, window.y as i32];
        stage::clear(gl);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        stage::view_2d(gl, [-1.0, -1.0], [1.0, 1.0]);
        glut.drag_2d(gl, &mut self.cursor);
        self.cursor = self.cursor.map(|number| number.clamp(-REACH, REACH));
        let pixel = (window + self.cursor * window.min_element()) / 2.0;

        self.orbit.apply(gl, glut);
        let projection = gl.matrix(MatrixMode::Projection);
        let narrowed = |gl: &mut Gl| {
            glu::pick_matrix(gl, pixel, [side, side], viewport);
            gl.mult_matrix(projection);
        };

        // A record takes three numbers, and one for each of its two names.
        gl.select_buffer((FIGURES.len() * PARTS.len() * 5) as i32);
        gl.render_mode(RenderMode::Select);
        load_projection(gl, narrowed);
        draw_figures(gl, None);
        gl.render_mode(RenderMode::Render);
        let hits = gl.hits();
        let nearest = hits.iter().min_by(|a, b| a.depths[0].total_cmp(&b.depths[0]));

        load_projection(gl, |gl| gl.mult_matrix(projection));
        stage::studio_lights(gl);
        draw_figures(gl, nearest);
        glut.grid(gl, Plane::Xz, 8, 0.5);
        if self.unproject {
            draw_unprojected(gl, glut, pixel, viewport);
        }

        let (inset, margin) = ((0.22 * window.min_element()) as i32, (14.0 * glut.scale()) as i32);
        let left = viewport[2] - inset - margin;
        gl.with_attribs(AttribMask::VIEWPORT | AttribMask::SCISSOR, |gl| {
            gl.viewport(left, margin, inset, inset);
            gl.scissor(left, margin, inset, inset);
            gl.enable(Capability::ScissorTest);
            gl.enable(Capability::DepthTest);
            stage::clear(gl);
            load_projection(gl, narrowed);
            draw_figures(gl, nearest);
        });

        gl.disable(Capability::DepthTest);
        load_projection(gl, |gl| glu::ortho_2d(gl, 0.0, window.x, 0.0, window.y));
        gl.load_identity();
        let (corner, half) = (vec2(left as f32, margin as f32), inset as f32 / 2.0);
        draw_square(gl, glut, pixel, side / 2.0);
        draw_square(gl, glut, corner + half, half);
        let style = Style::from(palette::MUTED).size(13.0);
        glut.label(gl, corner + vec2(half, 2.0 * half), Place::Top, "pick view", style);
        write_hits(gl, glut, &hits, nearest);
        gl.swap_buffers();
    }
}
