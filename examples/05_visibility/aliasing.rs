//! One star on few pixels, in five ways. Point samples lose the thin tips and make the rest crawl as it turns.
//! Raise the samples, and watch the errors fall towards the exact areas.

use std::f32::consts::PI;

use glclassic::{
    app::prelude::*,
    cg::{
        coverage::{Pattern, area_sampled, supersampled},
        raster::{Canvas, polygon_area},
    },
    glam::UVec2,
};

use super::enlarged::{self, Picture};

pub const SCENE: Scene = Scene::new::<Aliasing>(
    "aliasing",
    "Aliasing",
    "One sample at its centre makes a pixel all or nothing. The mean of n × n samples nears the area that the \
     polygon covers, which clipping it to the pixel gives exactly. GL takes several samples at once by \
     multisampling, or adds up slightly shifted pictures in the accumulation buffer.",
);

/// Every host has so many samples for multisampling.
const SAMPLES: i32 = 4;
const JITTERED: Pattern = Pattern::Jittered(5);

struct Aliasing {
    /// In fractions of the picture: the star's centre, and its first tip.
    handles: [Vec2; 2],
    spikes: usize,
    waist: f32,
    pixels: u32,
    side: u32,
    pattern: Pattern,
}

impl Default for Aliasing {
    fn default() -> Self {
        let handles = [vec2(0.5, 0.5), vec2(0.96, 0.57)];
        Self { handles, spikes: 7, waist: 0.22, pixels: 20, side: 3, pattern: Pattern::Grid }
    }
}

impl Aliasing {
    fn size(&self) -> UVec2 {
        UVec2::splat(self.pixels)
    }

    fn in_pixels(&self, at: Vec2) -> Vec2 {
        at * self.pixels as f32 - 0.5
    }

    fn star(&self) -> Vec<Vec2> {
        let [center, tip] = self.handles.map(|at| self.in_pixels(at));
        let corner = |index: usize| {
            let turn = Vec2::from_angle(PI * index as f32 / self.spikes as f32);
            center + turn.rotate(tip - center) * [1.0, self.waist][index % 2]
        };
        (0..2 * self.spikes).map(corner).collect()
    }

    fn draw_star(&self, gl: &mut Gl) {
        let star = self.star();
        gl.primitive(Primitive::TriangleFan, |gl| {
            gl.vertex(self.in_pixels(self.handles[0]));
            star.iter().chain(&star[..1]).for_each(|&corner| gl.vertex(corner));
        });
    }

    /// GL's picture of the star, white on black, with each pixel's centre moved by `offset`.
    fn render(&self, gl: &mut Gl, samples: i32, offset: Vec2) -> Picture {
        enlarged::render(gl, self.size(), samples, Vec3::ZERO, |gl| {
            stage::view_2d(gl, self.in_pixels(Vec2::ZERO) + offset, self.in_pixels(Vec2::ONE) + offset);
            gl.color(Vec3::ONE);
            self.draw_star(gl);
        })
    }

    /// Only a window has an accumulation buffer, so this borrows its corner. Call it before clearing.
    fn accumulate(&self, gl: &mut Gl, offsets: &[Vec2]) -> Picture {
        gl.with_attribs(AttribMask::SCISSOR, |gl| {
            gl.enable(Capability::ScissorTest);
            gl.scissor(0, 0, self.pixels as i32, self.pixels as i32);
            gl.clear(ClearMask::ACCUM);
            for &offset in offsets {
                let pass = self.render(gl, 0, offset);
                gl.window_pos([0, 0]);
                gl.unobserved(|gl| gl.draw_pixels(enlarged::pixels(&pass)));
                gl.accum(AccumOp::Accum, 1.0 / offsets.len() as f32);
            }
            gl.accum(AccumOp::Return, 1.0);
        });
        enlarged::read(gl, self.size())
    }
}

/// Shows where the samples lie in one pixel.
fn draw_pattern(gl: &mut Gl, glut: &mut Glut, offsets: &[Vec2]) {
    stage::view_2d(gl, [-0.6, -0.6], [0.6, 0.8]);
    gl.color(palette::themed(palette::GRID));
    gl.rect([-0.5, -0.5], [0.5, 0.5]);
    offsets.iter().for_each(|&offset| glut.dot(gl, offset, 3.0, palette::YELLOW));
    glut.label(gl, vec2(0.0, 0.5), Place::Top, "One pixel's samples", Style::from(palette::INK).size(14.0));
}

impl Program for Aliasing {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.slider("samples per side", &mut self.side, 1..=8);
        knobs.choice("pattern", &mut self.pattern, &[("grid", Pattern::Grid), ("jittered", JITTERED)]);
        knobs.slider("pixels", &mut self.pixels, 6..=40);
        knobs.slider("spikes", &mut self.spikes, 2..=12);
        knobs.slider("waist", &mut self.waist, 0.02..=1.0);
        knobs.vector("center", &mut self.handles[0], 0.0..=1.0);
        knobs.vector("tip", &mut self.handles[1], 0.0..=1.0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let (star, offsets) = (self.star(), self.pattern.offsets(self.side));
        let coverage = |picture: Picture| picture.map(|color| f32::from(color[0]) / 255.0);
        let exact = area_sampled(&star, self.size());
        let results = [
            ("Point".into(), supersampled(&star, self.size(), &[Vec2::ZERO])),
            (format!("Super ×{}", offsets.len()), supersampled(&star, self.size(), &offsets)),
            ("Exact area".into(), exact.clone()),
            (format!("Multisample ×{SAMPLES}"), coverage(self.render(gl, SAMPLES, Vec2::ZERO))),
            (format!("Accumulate ×{}", offsets.len()), coverage(self.accumulate(gl, &offsets))),
        ];

        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.3);
        let area = stage::viewport(gl);
        let cells = if stage::aspect(gl) > 1.0 { [3, 2] } else { [2, 3] };
        let [surface, grid, teal] = [palette::SURFACE, palette::GRID, palette::TEAL].map(palette::themed);
        enlarged::cell(gl, area, cells, 0);
        let board = Canvas::from_fn(self.size(), |pixel| {
            enlarged::bytes([surface, grid][(pixel.x + pixel.y) as usize % 2])
        });
        enlarged::show(gl, glut, &board, "The polygon");
        gl.color(teal);
        self.draw_star(gl);
        for index in 0..self.handles.len() {
            let mut at = self.in_pixels(self.handles[index]);
            if glut.drag_2d(gl, &mut at) {
                self.handles[index] = ((at + 0.5) / self.pixels as f32).clamp(Vec2::ZERO, Vec2::ONE);
                glut.post_redisplay();
            }
            glut.handle(gl, self.in_pixels(self.handles[index]), palette::YELLOW);
        }

        sidebar.line(palette::TEAL, format!("The polygon's area{:7.2}", polygon_area(&star)));
        sidebar.card(palette::MUTED, "                    sum  error");
        for (index, (name, result)) in results.iter().enumerate() {
            enlarged::cell(gl, area, cells, index + 1);
            let picture = result.map(|&share| enlarged::bytes(surface.lerp(teal, share)));
            enlarged::show(gl, glut, &picture, name);
            let error: f32 = result.values().iter().zip(exact.values()).map(|(a, b)| (a - b).abs()).sum();
            let sum: f32 = result.values().iter().sum();
            sidebar.line(palette::INK, format!("{name:15}{sum:8.2}{error:7.2}"));
        }
        sidebar.details(|sidebar| {
            sidebar.heading("The error adds up how far each\npixel is from its exact area.")
        });
        sidebar.inset(gl);
        draw_pattern(gl, glut, &offsets);
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
