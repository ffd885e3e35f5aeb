//! Three clippers at one window. The yellow line is the side at work. Drag a line past a corner, where its
//! outcodes cannot reject it at once, or drag the notch between the polygon's prongs below the window: the
//! two pieces that are left stay joined along the border.

use glclassic::{
    app::prelude::*,
    cg::{
        raster::{
            clip::{self, Side, SutherlandHodgman},
            polygon_area,
        },
        viewing::Rect,
    },
};

use super::board;

pub const SCENE: Scene = Scene::new::<Clipping>(
    "clipping",
    "Clipping",
    "Cohen–Sutherland gives each end a bit for each side that it lies beyond, and cuts until both codes are 0 \
     or they share a bit. Liang–Barsky narrows t in P₀ + t (P₁ − P₀) by t·p ≤ q, once for each side. \
     Sutherland–Hodgman passes a whole polygon from side to side.",
);

const REACH: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    CohenSutherland,
    LiangBarsky,
    SutherlandHodgman,
}

struct Clipping {
    method: Method,
    window: Rect,
    line: [Vec2; 2],
    polygon: [Vec2; 7],
    stepper: Stepper,
}

impl Default for Clipping {
    fn default() -> Self {
        let polygon =
            [[-4.2, 0.2], [0.5, -3.6], [4.3, 0.2], [1.6, 0.6], [1.4, 4.0], [-0.3, -0.4], [-1.9, 3.4]];
        Self {
            method: Method::CohenSutherland,
            window: Rect::around(Vec2::ZERO, vec2(2.6, 2.0)),
            line: [vec2(-4.6, -4.6), vec2(4.6, 2.7)],
            polygon: polygon.map(Vec2::from),
            stepper: Stepper::paused_at(0.65),
        }
    }
}

impl Clipping {
    fn side_line(&self, side: Side) -> [Vec2; 2] {
        [-REACH, REACH].map(|along| {
            let mut end = Vec2::splat(along);
            end[side.axis()] = side.limit(self.window);
            end
        })
    }

    /// Draws the whole line, what is left of it, and the side that was taken last.
    fn draw_line(&self, gl: &mut Gl, glut: &mut Glut, left: Option<[Vec2; 2]>, side: Option<Side>) {
        if let Some(side) = side {
            glut.polyline(gl, self.side_line(side), 2.0, palette::YELLOW);
        }
        glut.dashed(gl, self.line[0], self.line[1], palette::MUTED);
        if let Some(ends) = left {
            glut.polyline(gl, ends, 4.0, palette::TEAL);
            ends.into_iter().for_each(|end| glut.dot(gl, end, 5.0, palette::TEAL));
        }
        for (end, name) in self.line.into_iter().zip(["P₀", "P₁"]) {
            glut.label(gl, end, Place::Top, name, Style::from(palette::INK).offset([0.0, 3.0]));
        }
    }

    fn cohen_sutherland(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let [left, right, bottom, top] = Side::ALL.map(|side| side.limit(self.window));
        let middles = |low: f32, high: f32| [low.midpoint(-REACH), low.midpoint(high), high.midpoint(REACH)];
        for at in middles(left, right).into_iter().flat_map(|x| middles(bottom, top).map(|y| vec2(x, y))) {
            let code = format!("{:04b}", clip::outcode(self.window, at));
            glut.label(gl, at, Place::Top, &code, Style::from(palette::MUTED).monospace());
        }
        let steps = Vec::from_iter(clip::cohen_sutherland(self.window, self.line));
        let done = &steps[..self.stepper.advance(glut, sidebar, steps.len(), 1.0)];
        let (left, side) = done.last().map_or((Some(self.line), None), |step| (step.line, step.cut));
        self.draw_line(gl, glut, left, side);

        sidebar.heading("Bits: top, bottom, right, left");
        board::table(sidebar, "P₀    P₁    so", done, |step| {
            let action = match (step.cut, step.line) {
                (Some(side), _) => format!("cut at {side:?}").to_lowercase(),
                (None, Some(_)) => "accept".into(),
                (None, None) => "reject".into(),
            };
            format!("{:04b}  {:04b}  {action}", step.codes[0], step.codes[1])
        });
    }

    fn liang_barsky(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let steps = Vec::from_iter(clip::liang_barsky(self.window, self.line));
        let done = &steps[..self.stepper.advance(glut, sidebar, steps.len(), 1.0)];
        let (left, side) = done.last().map_or((Some(self.line), None), |step| (step.line, Some(step.side)));
        self.draw_line(gl, glut, left, side);
        for step in done.iter().filter(|step| step.p != 0.0) {
            let (t, color) = (step.q / step.p, if step.p < 0.0 { palette::GREEN } else { palette::RED });
            let at = self.line[0].lerp(self.line[1], t as f32);
            if at.abs().max_element() < REACH {
                glut.dot(gl, at, 5.0, color);
                glut.label(gl, at, Place::BottomRight, &format!("t = {t:.2}"), color);
            }
        }

        sidebar.heading("At t = q/p the line");
        sidebar.line(palette::GREEN, "enters if p < 0");
        sidebar.line(palette::RED, "leaves if p > 0");
        board::table(sidebar, "side       p     q    t₀    t₁", done, |step| {
            let (side, [enter, leave]) = (format!("{:?}", step.side).to_lowercase(), step.range);
            format!("{side:6}{:6.1}{:6.1}{enter:6.2}{leave:6.2}", step.p, step.q)
        });
        if left.is_none() {
            sidebar.card(palette::RED, "no t is left: reject");
        }
    }

    fn sutherland_hodgman(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let mut clipper = SutherlandHodgman::new(self.window, &self.polygon);
        let total = clipper.clone().count();
        let done = Vec::from_iter(clipper.by_ref().take(self.stepper.advance(glut, sidebar, total, 2.0)));
        let output = clipper.output();
        board::outline(gl, glut, &self.polygon, 1.0, palette::MUTED);
        if done.len() == total {
            board::outline(gl, glut, &output, 4.0, palette::TEAL);
        } else {
            board::outline(gl, glut, &clipper.input(), 2.0, palette::PURPLE);
            glut.polyline(gl, output.iter().copied(), 4.0, palette::TEAL);
            if let Some(step) = done.last() {
                glut.polyline(gl, self.side_line(step.side), 2.0, palette::YELLOW);
                glut.arrow(gl, step.edge[0], step.edge[1], palette::ORANGE);
            }
        }
        output.iter().for_each(|&corner| glut.dot(gl, corner, 4.5, palette::TEAL));

        sidebar.card(palette::PURPLE, format!("in:  {:2} corners", clipper.input().len()));
        sidebar.card(palette::TEAL, format!("out: {:2} corners", output.len()));
        board::table(sidebar, "side   edge     puts out", &done, |step| {
            let case = match step.inside {
                [true, true] => "in, in   its end",
                [true, false] => "in, out  crossing",
                [false, false] => "out, out nothing",
                [false, true] => "out, in  crossing, end",
            };
            format!("{:7}{case}", format!("{:?}", step.side).to_lowercase())
        });
        if done.len() == total {
            let [part, whole] = [&output[..], &self.polygon].map(|polygon| polygon_area(polygon).abs());
            sidebar.card(palette::TEAL, format!("area {part:.2} of {whole:.2}"));
        }
    }
}

impl Program for Clipping {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let methods = [
            ("Cohen-Sutherland", Method::CohenSutherland),
            ("Liang-Barsky", Method::LiangBarsky),
            ("Sutherland-Hodgman", Method::SutherlandHodgman),
        ];
        knobs.choice("method", &mut self.method, &methods);
        if self.method != Method::SutherlandHodgman {
            knobs.vector("from", &mut self.line[0], -REACH..=REACH);
            knobs.vector("to", &mut self.line[1], -REACH..=REACH);
        }
        self.stepper.knobs(knobs);
        knobs.group("Window", |knobs| {
            knobs.vector("from", &mut self.window.from, -REACH..=REACH);
            knobs.vector("to", &mut self.window.to, -REACH..=REACH);
        });
        if self.method == Method::SutherlandHodgman {
            board::corner_knobs(knobs, &mut self.polygon, -REACH..=REACH);
        }
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        self.stepper.keyboard(glut, key);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.35);
        stage::view_2d(gl, [-REACH - 0.3; 2], [REACH + 0.3; 2]);
        let is_polygon = self.method == Method::SutherlandHodgman;
        let subject = if is_polygon { &mut self.polygon[..] } else { &mut self.line };
        let mut handles = Vec::new();
        for point in [&mut self.window.from, &mut self.window.to].into_iter().chain(subject) {
            glut.drag_2d(gl, point);
            *point = point.map(|number| number.clamp(-REACH, REACH));
            handles.push(*point);
        }

        gl.color(palette::themed(palette::SURFACE));
        gl.rect(self.window.from, self.window.to);
        Side::ALL.into_iter().for_each(|side| glut.polyline(gl, self.side_line(side), 1.0, palette::GRID));
        board::outline(gl, glut, &self.window.corners(), 1.5, palette::INK);
        match self.method {
            Method::CohenSutherland => self.cohen_sutherland(gl, glut, &mut sidebar),
            Method::LiangBarsky => self.liang_barsky(gl, glut, &mut sidebar),
            Method::SutherlandHodgman => self.sutherland_hodgman(gl, glut, &mut sidebar),
        }
        handles.into_iter().for_each(|point| glut.handle(gl, point, palette::INK));
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
