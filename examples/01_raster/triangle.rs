//! A triangle, pixel by pixel. The three cross products both decide a pixel and colour it. Count the grey pixels
//! that the bounding box tests in vain, and turn on the neighbour: no pixel of the shared edge is drawn twice.

use glclassic::{
    app::prelude::*,
    cg::raster::{Search, Triangle, perspective_weights},
    glam::UVec2,
};

use super::board::{self, Board};

pub const SCENE: Scene = Scene::new::<Triangles>(
    "triangle",
    "Triangles",
    "A pixel p is inside if (B − A) × (p − A) and its twins for the other two edges have one sign. Over their sum \
     they are its barycentric coordinates, which mix the corners' colours; under perspective each is first \
     divided by its corner's w. A centre right on an edge goes to the triangle on its right, or above it.",
);

const SIDE: i32 = 26;
const BOARD: Board = Board::square(SIDE);
const NAMES: [&str; 4] = ["A", "B", "C", "D"];
const COLORS: [Vec3; 4] = [palette::RED, palette::GREEN, palette::BLUE, palette::ORANGE];

struct Triangles {
    /// The fourth belongs to the neighbour, which shares BC.
    corners: [Vec2; 4],
    w: Vec3,
    search: Search,
    neighbor: bool,
    stepper: Stepper,
}

impl Default for Triangles {
    fn default() -> Self {
        Self {
            corners: [vec2(1.5, 2.25), vec2(24.0, 7.0), vec2(8.0, 23.0), vec2(23.0, 24.0)],
            w: Vec3::ONE,
            search: Search::Box,
            neighbor: false,
            stepper: Stepper::paused_at(0.685),
        }
    }
}

impl Program for Triangles {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("bounds", &mut self.search, &[("box", Search::Box), ("rows", Search::Rows)]);
        for (name, corner) in NAMES.into_iter().zip(&mut self.corners).take(3) {
            knobs.vector(name, corner, 0.0..=BOARD.max.x as f32);
        }
        knobs.vector("w", &mut self.w, 1.0..=8.0);
        knobs.toggle("neighbor", &mut self.neighbor);
        if self.neighbor {
            knobs.vector(NAMES[3], &mut self.corners[3], 0.0..=BOARD.max.x as f32);
        }
        self.stepper.knobs(knobs);
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        self.stepper.keyboard(glut, key);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let mut sidebar = BOARD.open(gl, glut);
        let shown = if self.neighbor { 4 } else { 3 };
        self.corners[..shown].iter_mut().for_each(|corner| BOARD.drag(gl, glut, corner, 0.25));
        let ([a, b, c, d], size) = (self.corners, UVec2::splat(SIDE as u32));
        let triangle = Triangle::new([a, b, c]);
        let tests = Vec::from_iter(triangle.scan(size, self.search));
        let done = &tests[..self.stepper.advance(glut, &mut sidebar, tests.len(), 30.0)];

        for test in done {
            let weights = perspective_weights(test.weights, self.w);
            let color = weights.x * COLORS[0] + weights.y * COLORS[1] + weights.z * COLORS[2];
            BOARD.fill(gl, test.pixel, if test.inside { color } else { board::faint(palette::MUTED) });
        }
        let drawn = done.iter().filter(|test| test.inside).count();
        sidebar.card(palette::INK, format!("drawn       {drawn:4}\nin vain     {:4}", done.len() - drawn));
        if self.neighbor {
            let mut twice = 0;
            for test in Triangle::new([b, d, c]).scan(size, Search::Rows) {
                let shared = triangle.test(test.pixel).inside;
                twice += usize::from(shared);
                BOARD.fill(gl, test.pixel, if shared { palette::INK } else { board::faint(COLORS[3]) });
            }
            glut.polyline(gl, [b, d, c], 1.25, COLORS[3]);
            sidebar.line(COLORS[3], format!("drawn twice {twice:4}"));
        }
        board::outline(gl, glut, &[a, b, c], 1.5, palette::INK);

        if let Some(test) = done.last() {
            // These cut the triangle into three, whose areas are half the cross products.
            [a, b, c]
                .into_iter()
                .for_each(|corner| glut.dashed(gl, test.pixel.as_vec2(), corner, palette::YELLOW));
            board::frame(gl, glut, test.pixel, palette::YELLOW);
            let verdict = if test.inside { "inside" } else { "outside" };
            sidebar.card(palette::YELLOW, format!("p = ({}, {}) is {verdict}", test.pixel.x, test.pixel.y));
            sidebar.heading("Cross products and weights");
            sidebar.line(palette::MUTED, "edge   cross    screen  with w");
            let weights = perspective_weights(test.weights, self.w);
            let edges = [("BC", b, c), ("CA", c, a), ("AB", a, b)];
            for (corner, (edge, from, to)) in edges.into_iter().enumerate() {
                // Inside a clockwise triangle, all three are negative. Adding 0 turns −0 into 0.
                let cross = (to - from).perp_dot(test.pixel.as_vec2() - from) + 0.0;
                let (flat, deep) = (test.weights[corner], weights[corner]);
                let with_w = if test.inside { format!("{deep:8.3}") } else { String::new() };
                sidebar
                    .line(COLORS[corner], format!("{edge} {cross:9.2}  {}{flat:7.3}{with_w}", NAMES[corner]));
            }
        }
        for (index, &corner) in self.corners[..shown].iter().enumerate() {
            glut.handle(gl, corner, COLORS[index]);
            glut.label(
                gl,
                corner,
                Place::TopRight,
                NAMES[index],
                Style::from(palette::INK).offset([3.0, 3.0]),
            );
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
