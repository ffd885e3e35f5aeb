//! A line, pixel by pixel. Watch the yellow midpoint: the next pixel is the one on the line's side of it, and
//! the sign of Bresenham's d says which that is. Drag an end through all eight octants.

use glclassic::{
    app::prelude::*,
    cg::raster::{Plot, Segment, mirrored_8},
    glam::IVec2,
};

use super::board::{self, Board};

pub const SCENE: Scene = Scene::new::<Lines>(
    "lines",
    "Lines",
    "A line gets one pixel for each step along its longer axis. Rounding y = y₀ + m (x − x₀) costs a product, \
     and the DDA's y ← y + m a sum. Bresenham needs only whole numbers: d starts at 2Δy − Δx, and its sign says \
     whether to go straight or diagonally.",
);

const BOARD: Board = Board::square(21);

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Rounding,
    Dda,
    Bresenham,
}

impl Method {
    /// Each pixel, with the algorithm's variable as text.
    fn run(self, line: Segment) -> Vec<(IVec2, String)> {
        let fraction = |plot: Plot<f64>| (plot.pixel, format!("{:.3}", plot.variable));
        match self {
            Self::Rounding => line.rounded().map(fraction).collect(),
            Self::Dda => line.dda().map(fraction).collect(),
            Self::Bresenham => line.bresenham().map(|plot| (plot.pixel, plot.variable.to_string())).collect(),
        }
    }

    /// The variable's name and the rule, in the letters of the line's own octant.
    fn explain(self, line: Segment) -> (&'static str, String) {
        let [u, v] = line.axes().map(|axis| ["x", "y"][axis]);
        let [run, rise] = line.axes().map(|axis| (line.to - line.from)[axis]);
        let slope = format!("m = Δ{v}/|Δ{u}| = {:.3}", rise as f32 / run.abs().max(1) as f32);
        let (straight, diagonal) = (2 * rise.abs(), 2 * (rise.abs() - run.abs()));
        let (below, above) = if rise > 0 { ("<", "≥") } else { ("≤", ">") };
        match self {
            Self::Rounding => (v, format!("{slope}\n{v} = {v}₀ + m·step, rounded")),
            Self::Dda => (v, format!("{slope}\n{v} ← {v} + m, rounded")),
            Self::Bresenham => (
                "d",
                format!("d {below} 0: straight, d += {straight}\nd {above} 0: diagonal, d += {diagonal}"),
            ),
        }
    }
}

struct Lines {
    method: Method,
    ends: [Vec2; 2],
    colors: [Vec3; 2],
    width: u8,
    all_octants: bool,
    stepper: Stepper,
}

impl Default for Lines {
    fn default() -> Self {
        Self {
            method: Method::Bresenham,
            ends: [vec2(1.0, 4.0), vec2(19.0, 15.0)],
            colors: [palette::BLUE, palette::PINK],
            width: 1,
            all_octants: false,
            stepper: Stepper::paused_at(0.7),
        }
    }
}

impl Lines {
    fn draw_pixels(&self, gl: &mut Gl, line: Segment, steps: &[(IVec2, String)], tint: fn(Vec3) -> Vec3) {
        let [from, to] = self.colors.map(palette::themed);
        for &(pixel, _) in steps {
            let color = tint(from.lerp(to, line.share(pixel)));
            line.widened(pixel, self.width).for_each(|pixel| BOARD.fill(gl, pixel, color));
        }
    }
}

impl Program for Lines {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let methods =
            [("rounding", Method::Rounding), ("DDA", Method::Dda), ("Bresenham", Method::Bresenham)];
        knobs.choice("method", &mut self.method, &methods);
        for (name, (end, color)) in ["from", "to"].into_iter().zip(self.ends.iter_mut().zip(&mut self.colors))
        {
            knobs.vector(name, end, 0.0..=BOARD.max.x as f32);
            knobs.color(&format!("{name} color"), color);
        }
        knobs.slider("width", &mut self.width, 1..=5);
        if knobs.toggle("all octants", &mut self.all_octants) && self.all_octants {
            self.ends = [vec2(10.0, 10.0), vec2(20.0, 14.0)];
        }
        self.stepper.knobs(knobs);
    }

    fn keyboard(&mut self, _: &mut Gl, glut: &mut Glut, key: Key) {
        self.stepper.keyboard(glut, key);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let mut sidebar = BOARD.open(gl, glut);
        self.ends.iter_mut().for_each(|end| BOARD.drag(gl, glut, end, 1.0));
        let line = Segment { from: self.ends[0].as_ivec2(), to: self.ends[1].as_ivec2() };
        let delta = line.to - line.from;
        let steps = self.method.run(line);
        let done = self.stepper.advance(glut, &mut sidebar, steps.len(), 3.0);

        if self.all_octants {
            for delta in mirrored_8(delta) {
                let twin = Segment { to: line.from + delta, ..line };
                self.draw_pixels(gl, twin, &self.method.run(twin)[..done], board::faint);
            }
        }
        self.draw_pixels(gl, line, &steps[..done], |color| color);
        glut.polyline(gl, self.ends, 1.5, palette::INK);
        if (1..steps.len()).contains(&done) {
            let [along, across] = line.axes().map(|axis| IVec2::AXES[axis] * delta.signum());
            let straight = steps[done - 1].0 + along;
            board::candidates(gl, glut, [straight, straight + across]);
        }
        self.ends.into_iter().for_each(|end| glut.handle(gl, end, palette::INK));

        let (variable, rule) = self.method.explain(line);
        sidebar.heading(format!("Δx = {}, Δy = {}", delta.x, delta.y));
        sidebar.line(palette::INK, rule);
        board::table(&mut sidebar, &format!("   x   y {variable:>8}"), &steps[..done], |(pixel, value)| {
            format!("{:4}{:4} {value:>8}", pixel.x, pixel.y)
        });
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
