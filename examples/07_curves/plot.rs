//! What the chapter's scenes share: sampling a curve, its control points, and the plot of their weights.

use std::ops::RangeInclusive;

use glclassic::app::prelude::*;

/// The knobs' range for coordinates, which is more than any window shows.
pub const RANGE: RangeInclusive<f32> = -100.0..=100.0;

/// A function at even steps from 0 to 1.
pub fn sample<P>(curve: impl Fn(f32) -> P) -> impl Iterator<Item = P> {
    (0..=240).map(move |step| curve(step as f32 / 240.0))
}

/// Plots each point's weight against the parameter in the sidebar's inset, and marks the weights at `now`.
/// The parameter runs from 0 to 1.
pub fn weights(gl: &mut Gl, glut: &mut Glut, now: f32, weights: impl Fn(f32) -> Vec<f32>) {
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    glu::ortho_2d(gl, -0.1, 1.05, -0.25, 1.15);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.load_identity();
    for (level, name) in [(0.0, "0"), (1.0, "1")] {
        glut.polyline(gl, [vec2(0.0, level), vec2(1.0, level)], 1.0, palette::GRID);
        glut.label(gl, vec2(0.0, level), Place::Left, name, Style::from(palette::MUTED).size(12.0));
    }
    glut.dashed(gl, vec2(now, -0.2), vec2(now, 1.1), palette::MUTED);
    let samples = Vec::from_iter(sample(|t| (t, weights(t))));
    for (index, weight) in weights(now).into_iter().enumerate() {
        let graph = samples.iter().map(|(t, weights)| vec2(*t, weights[index]));
        glut.polyline(gl, graph, 1.75, palette::series(index));
        if weight != 0.0 {
            glut.dot(gl, vec2(now, weight), 3.5, palette::series(index));
        }
    }
}

/// Draws each control point in its colour, with its name.
pub fn control_points(gl: &mut Gl, glut: &mut Glut, points: &[Vec2]) {
    for (index, &point) in points.iter().enumerate() {
        glut.handle(gl, point, palette::series(index));
        // Away from the middle, where the curve is.
        let (place, up) = if point.y < 0.0 { (Place::BottomLeft, -1.0) } else { (Place::TopLeft, 3.0) };
        glut.label(gl, point, place, &name(index), Style::from(palette::series(index)).offset([-3.0, up]));
    }
}

/// Declares a knob for each point, named by the letter and its index.
pub fn point_knobs(knobs: &mut Knobs, letter: char, points: &mut [Vec2]) {
    for (index, point) in points.iter_mut().enumerate() {
        knobs.vector(&format!("{letter}{index}"), point, RANGE);
    }
}

pub fn weight_knobs(knobs: &mut Knobs, weights: &mut [f32]) {
    for (index, weight) in weights.iter_mut().enumerate() {
        knobs.log_slider(&format!("w{index}"), weight, 0.1..=10.0);
    }
}

/// A point's colour, with a share of the background's mixed in.
pub fn faded(index: usize, share: f32) -> Vec3 {
    palette::themed(palette::series(index)).lerp(palette::themed(palette::BACKGROUND), share)
}

/// P₀ to P₉.
pub fn name(index: usize) -> String {
    format!("P{}", "₀₁₂₃₄₅₆₇₈₉".chars().nth(index).unwrap_or('ₙ'))
}

/// Shows a point's weight as a lever at its right, which the mouse drags.
pub fn weight_lever(gl: &mut Gl, glut: &mut Glut, point: Vec2, weight: &mut f32) {
    // The root keeps large weights within reach.
    let end = |weight: f32| point + Vec2::X * 0.7 * weight.sqrt();
    let mut dragged = end(*weight);
    if glut.drag_2d(gl, &mut dragged) {
        *weight = ((dragged.x - point.x).max(0.0) / 0.7).powi(2).clamp(0.1, 10.0);
    }
    glut.polyline(gl, [point, end(*weight)], 1.5, palette::MUTED);
    glut.dot(gl, end(*weight), 4.5, palette::MUTED);
    glut.label(
        gl,
        end(*weight),
        if point.y < 0.0 { Place::Bottom } else { Place::Top },
        &format!("{weight:.2}"),
        Style::from(palette::MUTED).size(12.0),
    );
}
