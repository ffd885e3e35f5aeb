//! Three ways to fill a polygon. The star's middle is wound round twice, so the two rules disagree there. An
//! 8-connected seed fill slips out through the corners of its own outline.

use glclassic::{
    app::prelude::*,
    cg::raster::{self, Canvas, Neighbors, Rule, SeedFill, Segment},
    glam::{IVec2, UVec2, ivec2},
};

use super::board::{self, Board};

pub const SCENE: Scene = Scene::new::<Fill>(
    "fill",
    "Filling polygons",
    "A point is inside if a ray from it crosses an odd number of edges, or, by the other rule, if its upward and \
     downward crossings do not cancel. A scan line does that for a whole row, from a table of active edges that \
     each move by x ← x + 1/m. A seed fill knows no edges, and spreads until it meets a wall.",
);

const SIDE: i32 = 31;
const BOARD: Board = Board::square(SIDE);
const STAR: &[[f32; 2]] = &[[15.0, 29.0], [5.0, 2.0], [29.0, 20.0], [1.0, 19.0], [24.0, 1.0]];
/// It has level edges, and corners that point up, down and sideways.
const CROWN: &[[f32; 2]] = &[
    [5.0, 3.0],
    [25.0, 3.0],
    [29.0, 24.0],
    [21.0, 14.0],
    [18.0, 28.0],
    [12.0, 28.0],
    [9.0, 14.0],
    [1.0, 24.0],
];

#[derive(Clone, Copy, PartialEq)]
enum Method {
    PointTest,
    ScanLine,
    Seed,
}

struct Fill {
    method: Method,
    shape: &'static [[f32; 2]],
    corners: Vec<Vec2>,
    rule: Rule,
    neighbors: Neighbors,
    /// The point that is tested, or the seed.
    point: Vec2,
    stepper: Stepper,
}

impl Default for Fill {
    fn default() -> Self {
        Self {
            method: Method::ScanLine,
            shape: STAR,
            corners: STAR.iter().copied().map(Vec2::from).collect(),
            rule: Rule::EvenOdd,
            neighbors: Neighbors::Four,
            point: vec2(14.0, 15.0),
            stepper: Stepper::paused_at(0.6),
        }
    }
}

fn direction_color(direction: i32) -> Vec3 {
    if direction > 0 { palette::GREEN } else { palette::RED }
}

fn edge_name(index: usize) -> char {
    char::from(b'a' + index as u8)
}

impl Fill {
    fn edge(&self, index: usize) -> [Vec2; 2] {
        [index, (index + 1) % self.corners.len()].map(|corner| self.corners[corner])
    }

    fn point_test(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let inside = Canvas::from_fn(UVec2::splat(SIDE as u32), |pixel| {
            self.rule.contains(&self.corners, pixel.as_vec2())
        });
        for pixel in inside.pixels().filter(|&pixel| inside[pixel]) {
            BOARD.fill(gl, pixel, board::faint(palette::BLUE));
        }
        let mut crossings = Vec::from_iter(raster::crossings(&self.corners, self.point));
        crossings.sort_by(|a, b| a.x.total_cmp(&b.x));
        let done = &crossings[..self.stepper.advance(glut, sidebar, crossings.len(), 1.0)];

        glut.arrow(gl, self.point, self.point.with_x(SIDE as f32), palette::YELLOW);
        sidebar.heading("Crossings of the ray");
        for crossing in done {
            let (at, color) = (self.point.with_x(crossing.x), direction_color(crossing.direction));
            glut.dot(gl, at, 5.0, color);
            glut.label(gl, at, Place::TopRight, &format!("{:+}", crossing.direction), color);
            sidebar.line(color, format!("{:+} at x = {:.2}", crossing.direction, crossing.x));
        }
        let winding = done.iter().map(|crossing| crossing.direction).sum();
        sidebar.heading(if done.len() < crossings.len() { "So far" } else { "In all" });
        let verdict = |rule: Rule| if rule.admits(winding) { "inside" } else { "outside" };
        sidebar.line(palette::INK, format!("crossings {:2}: {}", done.len(), verdict(Rule::EvenOdd)));
        sidebar.line(palette::INK, format!("winding   {winding:2}: {}", verdict(Rule::NonZero)));
    }

    fn scan_line(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let corners = Vec::from_iter(self.corners.iter().map(|corner| corner.as_ivec2()));
        let rows = Vec::from_iter(raster::scan_lines(&corners, self.rule, 0..SIDE));
        let done = &rows[..self.stepper.advance(glut, sidebar, rows.len(), 3.0)];
        let Some(last) = done.last() else { return };
        for row in done {
            let color = if row.y == last.y { palette::BLUE } else { board::faint(palette::BLUE) };
            row.spans.iter().cloned().flatten().for_each(|x| BOARD.fill(gl, ivec2(x, row.y), color));
        }

        let y = last.y as f32;
        glut.polyline(gl, [vec2(-0.5, y), vec2(SIDE as f32 - 0.5, y)], 1.5, palette::YELLOW);
        sidebar.heading(format!("Active edges at y = {y}"));
        sidebar.line(palette::MUTED, "edge      x     1/m  top");
        for edge in &last.edges {
            let color = direction_color(edge.direction);
            glut.polyline(gl, self.edge(edge.index), 3.5, color);
            glut.dot(gl, vec2(edge.x() as f32, y), 4.5, palette::YELLOW);
            let name = format!("{} {:+}", edge_name(edge.index), edge.direction);
            sidebar.line(color, format!("{name}{:7.2}{:8.2}{:5}", edge.x(), edge.increment(), edge.top));
        }
        sidebar.heading("Spans");
        last.spans
            .iter()
            .for_each(|span| sidebar.line(palette::BLUE, format!("{} ≤ x < {}", span.start, span.end)));
    }

    fn seed_fill(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let mut walls = Canvas::filled(UVec2::splat(SIDE as u32), false);
        for [from, to] in (0..self.corners.len()).map(|index| self.edge(index).map(|end| end.as_ivec2())) {
            for plot in (Segment { from, to }).bresenham() {
                walls[plot.pixel] = true;
                BOARD.fill(gl, plot.pixel, palette::MUTED);
            }
        }
        let mut fill = SeedFill::new(walls, self.point.as_ivec2(), self.neighbors);
        let done = self.stepper.advance(glut, sidebar, fill.clone().count(), 25.0);
        let filled: Vec<IVec2> = fill.by_ref().take(done).collect();
        filled.iter().for_each(|&pixel| BOARD.fill(gl, pixel, palette::BLUE));
        fill.waiting().for_each(|pixel| BOARD.fill(gl, pixel, palette::ORANGE));
        if let Some(&last) = filled.last() {
            board::frame(gl, glut, last, palette::YELLOW);
        }
        sidebar.heading("Each step");
        sidebar.line(palette::INK, "fills the oldest in the queue,\nand adds its free neighbours");
        sidebar.card(palette::BLUE, format!("filled  {done:4}"));
        sidebar.card(palette::ORANGE, format!("waiting {:4}", fill.waiting().len()));
    }
}

impl Program for Fill {
    fn knobs(&mut self, knobs: &mut Knobs) {
        use Method::*;
        let methods = [("point test", PointTest), ("scan line", ScanLine), ("seed", Seed)];
        knobs.choice("method", &mut self.method, &methods);
        if knobs.choice("shape", &mut self.shape, &[("star", STAR), ("crown", CROWN)]) {
            self.corners = self.shape.iter().copied().map(Vec2::from).collect();
        }
        if self.method == Seed {
            knobs.choice(
                "neighbors",
                &mut self.neighbors,
                &[("4", Neighbors::Four), ("8", Neighbors::Eight)],
            );
        } else {
            knobs.choice("rule", &mut self.rule, &[("even odd", Rule::EvenOdd), ("winding", Rule::NonZero)]);
        }
        if self.method != ScanLine {
            knobs.vector("point", &mut self.point, 0.0..=BOARD.max.x as f32);
        }
        self.stepper.knobs(knobs);
        board::corner_knobs(knobs, &mut self.corners, 0.0..=BOARD.max.x as f32);
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        self.stepper.keyboard(glut, key);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let mut sidebar = BOARD.open(gl, glut);
        self.corners.iter_mut().for_each(|corner| BOARD.drag(gl, glut, corner, 1.0));
        if self.method != Method::ScanLine {
            BOARD.drag(gl, glut, &mut self.point, 1.0);
        }
        match self.method {
            Method::PointTest => self.point_test(gl, glut, &mut sidebar),
            Method::ScanLine => self.scan_line(gl, glut, &mut sidebar),
            Method::Seed => self.seed_fill(gl, glut, &mut sidebar),
        }
        if self.method != Method::Seed {
            board::outline(gl, glut, &self.corners, 1.25, palette::INK);
            for index in 0..self.corners.len() {
                let [from, to] = self.edge(index);
                let way = (to - from).normalize_or_zero();
                let at = from.lerp(to, 0.22);
                glut.arrow(gl, at - way, at + way, palette::INK);
                let style = Style::from(palette::INK).offset(-14.0 * way.perp());
                glut.label(gl, at, Place::Center, &edge_name(index).to_string(), style);
            }
        }
        self.corners.iter().for_each(|&corner| glut.handle(gl, corner, palette::INK));
        if self.method != Method::ScanLine {
            glut.handle(gl, self.point, palette::YELLOW);
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
