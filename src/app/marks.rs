//! The marks that explain a scene: grids, axes, arrows and dots.
//!
//! They are placed in the present object space, but keep their width on the screen. They ignore the scene's
//! lighting, texturing and polygon mode and the panel's overrides, and leave all state as it was.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::{
    Glut, Place,
    screen::{Depth, Screen, unstyled},
};
use crate::{Color, Coords, Gl, Primitive, ShadeModel, scene::palette};

/// The plane of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plane {
    /// The page of a 2D scene.
    Xy,
    /// The floor of a 3D scene.
    Xz,
}

pub(super) fn point(at: impl Into<Coords>) -> Vec3 {
    let Coords(at) = at.into();
    at.truncate() / at.w
}

/// A mark's colour in the current theme.
pub(super) fn themed(color: impl Into<Color>) -> Color {
    let Color(color) = color.into();
    Color(palette::themed(color.truncate()).extend(color.w))
}

/// The direction from one point on the screen to another, turned left and scaled to `length` pixels.
fn sideways([from, to]: [Vec3; 2], length: f32) -> Vec3 {
    ((to - from).truncate().normalize_or_zero().perp() * length).extend(0.0)
}

fn stroke(gl: &mut Gl, [from, to]: [Vec3; 2], width: f32) {
    let side = sideways([from, to], width / 2.0);
    polygon(gl, [from - side, to - side, to + side, from + side]);
}

fn disc(gl: &mut Gl, center: Vec3, radius: f32) {
    polygon(gl, (0..24).map(|step| center + radius * Vec2::from_angle(TAU * step as f32 / 24.0).extend(0.0)));
}

fn polygon(gl: &mut Gl, corners: impl IntoIterator<Item = Vec3>) {
    gl.primitive(Primitive::Polygon, |gl| corners.into_iter().for_each(|corner| gl.vertex(corner)));
}

impl Glut {
    /// Draws `cells` squares of side `step` each way from the origin, fading towards the rim.
    #[track_caller]
    pub fn grid(&self, gl: &mut Gl, plane: Plane, cells: u16, step: f32) {
        gl.note_caller();
        let cells = i32::from(cells);
        let node = |gl: &mut Gl, a: i32, b: i32| {
            let at = Vec2::new(a as f32, b as f32);
            gl.color(
                palette::themed(palette::GRID)
                    .extend((2.5 * (1.0 - at.length() / cells as f32)).clamp(0.0, 1.0)),
            );
            gl.vertex(step * if plane == Plane::Xy { at.extend(0.0) } else { Vec3::new(at.x, 0.0, at.y) });
        };
        unstyled(gl, Depth::AsScene, |gl| {
            gl.shade_model(ShadeModel::Smooth);
            gl.depth_mask(false);
            gl.line_width(self.scale.round().max(1.0));
            for line in 1 - cells..cells {
                gl.primitive(Primitive::LineStrip, |gl| {
                    (-cells..=cells).for_each(|along| node(gl, along, line))
                });
                gl.primitive(Primitive::LineStrip, |gl| {
                    (-cells..=cells).for_each(|along| node(gl, line, along))
                });
            }
        });
    }

    /// Draws x, y and z as named arrows from the origin. One that points at the eye is left out.
    #[track_caller]
    pub fn axes(&mut self, gl: &mut Gl, length: f32) {
        gl.note_caller();
        let screen = Screen::of(gl);
        for ((axis, color), name) in Vec3::AXES.into_iter().zip(palette::AXES).zip(["x", "y", "z"]) {
            let Some([from, to]) = screen.project_line([Vec3::ZERO, axis * length]) else { continue };
            let Some(direction) = (to - from).truncate().try_normalize() else { continue };
            self.arrow(gl, Vec3::ZERO, axis * length, color);
            self.label(
                gl,
                axis * length,
                Place::Center,
                name,
                super::Style::from(color).offset(direction * 11.0),
            );
        }
    }

    /// Draws a line through the points, `width` points wide.
    #[track_caller]
    pub fn polyline<P: Into<Coords>>(
        &self,
        gl: &mut Gl,
        points: impl IntoIterator<Item = P>,
        width: f32,
        color: impl Into<Color>,
    ) {
        gl.note_caller();
        let (screen, points): (_, Vec<_>) = (Screen::of(gl), points.into_iter().map(point).collect());
        screen.draw(gl, Depth::AsScene, |gl| {
            gl.color(themed(color));
            for ends in points.windows(2).filter_map(|ends| screen.project_line([ends[0], ends[1]])) {
                stroke(gl, ends, width * self.scale);
            }
        });
    }

    /// Draws a thin dashed line.
    #[track_caller]
    pub fn dashed(
        &self,
        gl: &mut Gl,
        from: impl Into<Coords>,
        to: impl Into<Coords>,
        color: impl Into<Color>,
    ) {
        gl.note_caller();
        let screen = Screen::of(gl);
        let Some([from, to]) = screen.project_line([point(from), point(to)]) else { return };
        let dashes = ((to - from).truncate().length() / (9.0 * self.scale)).clamp(1.0, 1000.0).round();
        screen.draw(gl, Depth::AsScene, |gl| {
            gl.color(themed(color));
            for dash in 0..dashes as u32 {
                stroke(
                    gl,
                    [0.2, 0.8].map(|part| from.lerp(to, (dash as f32 + part) / dashes)),
                    1.25 * self.scale,
                );
            }
        });
    }

    /// Draws an arrow whose tip is at `to`.
    #[track_caller]
    pub fn arrow(
        &self,
        gl: &mut Gl,
        from: impl Into<Coords>,
        to: impl Into<Coords>,
        color: impl Into<Color>,
    ) {
        gl.note_caller();
        let screen = Screen::of(gl);
        let Some([from, to]) = screen.project_line([point(from), point(to)]) else { return };
        let length = (to - from).truncate().length();
        let head = (12.0 * self.scale).min(length / 2.0);
        if head > 0.0 {
            let (neck, side) = (to.lerp(from, head / length), sideways([from, to], 0.38 * head));
            screen.draw(gl, Depth::AsScene, |gl| {
                gl.color(themed(color));
                stroke(gl, [from, neck], 2.0 * self.scale);
                polygon(gl, [neck - side, to, neck + side]);
            });
        }
    }

    /// Draws a dot of `radius` points, over everything.
    #[track_caller]
    pub fn dot(&self, gl: &mut Gl, at: impl Into<Coords>, radius: f32, color: impl Into<Color>) {
        gl.note_caller();
        self.discs(gl, point(at), &[(radius, color.into())]);
    }

    /// Draws the ringed dot that says "drag me", over everything. [`Glut::drag`] moves it.
    #[track_caller]
    pub fn handle(&self, gl: &mut Gl, at: impl Into<Coords>, color: impl Into<Color>) {
        gl.note_caller();
        let color = color.into();
        self.discs(gl, point(at), &[(8.5, color), (7.0, palette::BACKGROUND.into()), (4.5, color)]);
    }

    fn discs(&self, gl: &mut Gl, at: Vec3, discs: &[(f32, Color)]) {
        let screen = Screen::of(gl);
        let Some(center) = screen.project(at) else { return };
        screen.draw(gl, Depth::OnTop, |gl| {
            for &(radius, color) in discs {
                gl.color(themed(color));
                disc(gl, center.with_z(0.0), radius * self.scale);
            }
        });
    }
}
