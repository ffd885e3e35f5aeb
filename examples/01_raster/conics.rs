//! Circles and ellipses. Only the bright pixels are worked out; the faint ones are their mirror images. See the
//! polar recurrence miss its own start, and the textbook's ellipse lose its tips when it is flat.

use std::f32::consts::TAU;

use glclassic::{
    app::prelude::*,
    cg::raster::{self, Recurrence, Region},
    glam::{IVec2, ivec2},
};

use super::board::{self, Board};

pub const SCENE: Scene = Scene::new::<Conics>(
    "conics",
    "Circles and ellipses",
    "Turning a point by a small angle ε again and again can leave gaps, and with cos ε ≈ 1 and sin ε ≈ ε it \
     spirals outwards, unless y is updated from the new x. The midpoint method asks only for the sign of \
     b²x² + a²y² − a²b² halfway between the next two pixels. An ellipse steps east while its slope is under 1, \
     and then south.",
);

const LARGEST: u16 = 40;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Polar,
    Circle,
    Ellipse,
}

struct Conics {
    method: Method,
    /// A circle takes the first.
    radii: [u16; 2],
    recurrence: Recurrence,
    points: u32,
    textbook: bool,
    /// How many pixels the board reaches each way.
    reach: i32,
    stepper: Stepper,
}

impl Default for Conics {
    fn default() -> Self {
        Self {
            method: Method::Ellipse,
            radii: [13, 9],
            recurrence: Recurrence::SmallAngle,
            points: 90,
            textbook: false,
            reach: 16,
            stepper: Stepper::paused_at(0.85),
        }
    }
}

impl Conics {
    fn board(&self) -> Board {
        Board { min: IVec2::splat(-self.reach), max: IVec2::splat(self.reach) }
    }

    /// Draws a pixel brightly, over its faint images.
    fn plot(&self, gl: &mut Gl, pixel: IVec2, images: impl Iterator<Item = IVec2>, color: Vec3) {
        images.for_each(|image| self.board().fill(gl, image, board::faint(color)));
        self.board().fill(gl, pixel, color);
    }

    fn polar(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let radius = f64::from(self.radii[0]);
        let points = Vec::from_iter(raster::polar_circle(radius, self.points, self.recurrence));
        let points = &points[..self.stepper.advance(glut, sidebar, points.len(), 15.0)];
        points.iter().for_each(|point| self.board().fill(gl, point.round().as_ivec2(), palette::ORANGE));
        if let Some(last) = points.last() {
            glut.arrow(gl, Vec2::ZERO, last.as_vec2(), palette::YELLOW);
        }
        sidebar.heading(format!("ε = 2π/{} = {:.4}", self.points, TAU / self.points as f32));
        let rule = match self.recurrence {
            Recurrence::SmallAngle => "x' = x − εy\ny' = y + εx",
            Recurrence::InPlace => "x' = x − εy\ny' = y + εx'",
            _ => "x' = x cos ε − y sin ε\ny' = x sin ε + y cos ε",
        };
        sidebar.line(palette::INK, rule);
        board::table(sidebar, "       x       y   drift", points, |point| {
            format!("{:8.2}{:8.2}{:8.3}", point.x, point.y, point.length() - radius)
        });
    }

    fn circle(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let steps = Vec::from_iter(raster::midpoint_circle(self.radii[0]));
        let done = &steps[..self.stepper.advance(glut, sidebar, steps.len(), 2.0)];
        done.iter().for_each(|step| self.plot(gl, step.pixel, raster::mirrored_8(step.pixel), palette::BLUE));
        glut.dashed(gl, Vec2::ZERO, Vec2::splat(self.reach as f32), palette::MUTED);
        if let Some(last) = done.last().filter(|_| done.len() < steps.len()) {
            board::candidates(gl, glut, [last.pixel + IVec2::X, last.pixel + ivec2(1, -1)]);
        }
        sidebar.heading("d starts at 1 − r");
        sidebar.line(palette::INK, "d < 0: E,  d += 2x + 3\nd ≥ 0: SE, d += 2(x − y) + 5");
        board::table(sidebar, "   x   y       d", done, |step| {
            format!("{:4}{:4}{:8}", step.pixel.x, step.pixel.y, step.variable)
        });
    }

    fn ellipse(&mut self, gl: &mut Gl, glut: &mut Glut, sidebar: &mut Sidebar) {
        let [a, b] = self.radii;
        let kept = |step: &raster::EllipseStep| !(self.textbook && step.region == Region::Tip);
        let steps = Vec::from_iter(raster::midpoint_ellipse(a, b).filter(kept));
        let done = &steps[..self.stepper.advance(glut, sidebar, steps.len(), 3.0)];
        let look = |region| match region {
            Region::Shallow => ("shallow", palette::BLUE, IVec2::X),
            Region::Steep => ("steep", palette::GREEN, IVec2::NEG_Y),
            Region::Tip => ("tip", palette::RED, IVec2::X),
        };
        for step in done {
            self.plot(gl, step.pixel, raster::mirrored_4(step.pixel), look(step.region).1);
        }
        // The slope is −1 where b²x = a²y.
        let border = Vec2::from(self.radii.map(f32::from)).powf(2.0);
        glut.dashed(
            gl,
            Vec2::ZERO,
            border * self.reach as f32 / border.max_element().max(1.0),
            palette::MUTED,
        );
        if let Some(last) = done.last().filter(|last| last.pixel.y > 0) {
            board::candidates(gl, glut, [last.pixel + look(last.region).2, last.pixel + ivec2(1, -1)]);
        }
        sidebar.heading("d = 4 (b²x² + a²y² − a²b²)");
        sidebar.line(palette::BLUE, "shallow: E if d < 0, else SE");
        sidebar.line(palette::GREEN, "steep:   SE if d < 0, else S");
        sidebar.line(palette::RED, "tip:     E as far as x = a");
        board::table(sidebar, "   x   y         d  region", done, |step| {
            format!("{:4}{:4}{:10}  {}", step.pixel.x, step.pixel.y, step.decision, look(step.region).0)
        });
    }
}

impl Program for Conics {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let methods = [("polar", Method::Polar), ("circle", Method::Circle), ("ellipse", Method::Ellipse)];
        knobs.choice("method", &mut self.method, &methods);
        let mut resized = knobs.slider("a", &mut self.radii[0], 0..=LARGEST);
        if self.method == Method::Ellipse {
            resized |= knobs.slider("b", &mut self.radii[1], 0..=LARGEST);
            knobs.toggle("textbook", &mut self.textbook);
            knobs.note("Try it at b = 1.");
        }
        if resized {
            self.reach = (i32::from(self.radii[0].max(self.radii[1])) + 3).max(16);
        }
        if self.method == Method::Polar {
            use Recurrence::*;
            let recurrences = [("small angle", SmallAngle), ("in place", InPlace), ("rotation", Rotation)];
            knobs.choice("recurrence", &mut self.recurrence, &recurrences);
            knobs.slider("points", &mut self.points, 8..=400);
        }
        self.stepper.knobs(knobs);
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        self.stepper.keyboard(glut, key);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let board = self.board();
        let mut sidebar = board.open(gl, glut);
        let axes = if self.method == Method::Ellipse { &Vec2::AXES[..] } else { &[Vec2::X] };
        for (&axis, radius) in axes.iter().zip(&mut self.radii) {
            let mut end = -axis * f32::from(*radius);
            board.drag(gl, glut, &mut end, 1.0);
            *radius = (-end.dot(axis)).min(LARGEST.into()) as u16;
        }
        match self.method {
            Method::Polar => self.polar(gl, glut, &mut sidebar),
            Method::Circle => self.circle(gl, glut, &mut sidebar),
            Method::Ellipse => self.ellipse(gl, glut, &mut sidebar),
        }
        let radii = vec2(self.radii[0].into(), self.radii[axes.len() - 1].into());
        let ideal = (0..=180).map(|step| radii * Vec2::from_angle(TAU * step as f32 / 180.0));
        glut.polyline(gl, ideal, 1.25, palette::INK);
        axes.iter().for_each(|&axis| glut.handle(gl, -axis * radii, palette::INK));
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
