mod caustics;
mod film;
mod paths;
mod sampling;
mod whitted;

use std::sync::Arc;

use glam::{Mat4, Vec3};

use super::*;
use crate::{math::Mesh, raytracer::Progress};

/// A camera on +z that looks at the origin, with the half-width `slope` at a distance of 1.
fn camera(distance: f32, slope: f32) -> Camera {
    let near = distance / 100.0;
    let columns = [[1.0 / slope, 0.0, 0.0, 0.0], [0.0, 1.0 / slope, 0.0, 0.0], [0.0, 0.0, -1.0, -1.0]];
    let without_far_plane =
        Mat4::from_cols_array_2d(&[columns[0], columns[1], columns[2], [0.0, 0.0, -2.0 * near, 0.0]]);
    Camera::new(without_far_plane, Mat4::from_translation(-distance * Vec3::Z))
}

fn exposed(shot: Shot, samples: u32) -> Picture {
    let mut film = Film::new(shot);
    film.expose(samples, &Progress::default());
    film.picture()
}

fn mean(values: &[f32]) -> f32 {
    (values.iter().map(|&value| f64::from(value)).sum::<f64>() / values.len() as f64) as f32
}

/// A square of side 2 in the plane z = 0, facing +z, under a matrix.
fn sheet(matrix: Mat4) -> Mesh {
    Mesh::surface(1, 1, |uv| ((2.0 * uv - 1.0).extend(0.0), Vec3::Z)).transformed(matrix)
}

fn at(place: Vec3, size: f32) -> Mat4 {
    Mat4::from_translation(place) * Mat4::from_scale(Vec3::splat(size))
}
