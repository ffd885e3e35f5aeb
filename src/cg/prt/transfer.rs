//! What each vertex makes of the light from each direction.

use std::{
    f32::consts::FRAC_1_PI,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use glam::{Vec2, Vec3, Vec4};
use rayon::prelude::*;

use super::{
    Basis, Term,
    environment::{CELLS, SOLID_ANGLE, direction},
};
use crate::cg::{Bvh, Progress, Ray, Vertex};

/// Rays start above their vertex by this share of the occluders' diagonal, so as to miss its own faces.
const LIFT: f32 = 1e-3;

/// A number for each vertex, four to a vector, so that sums take a quarter of the instructions.
type Row = Vec<Vec4>;

/// The matrix of the tₖ = ∫ V·cos θ/π·Bₖ dω, with a row for each function and a column for each vertex.
#[derive(Clone, Debug)]
pub struct Transfer {
    rows: Vec<Row>,
    vertices: usize,
}

/// A [`Transfer`] as an RGBA texture, which any GL can read: texel (i/4, k) has tₖ of vertex i in channel i % 4.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TransferImage {
    /// Its width and height.
    pub size: [usize; 2],
    /// Row by row. The byte b stands for (b − 128)/127 of its row's scale.
    pub bytes: Vec<u8>,
    /// The greatest magnitude in each row.
    pub scales: Vec<f32>,
}

/// Makes rows on all cores. Once the work is no longer wanted, they are left empty.
fn rows(count: usize, progress: &Progress, row: impl Fn(usize) -> Row + Sync) -> Vec<Row> {
    let done = AtomicUsize::new(0);
    let reporting = |index| {
        progress.report(done.fetch_add(1, Relaxed) as f32 / count as f32);
        if progress.should_stop() { Row::new() } else { row(index) }
    };
    (0..count).into_par_iter().map(reporting).collect()
}

impl Transfer {
    /// Casts a ray from each vertex through a random point of each of an environment's cells. The functions
    /// are those cells, so relighting by [all of them](super::Environment::terms) is a Monte Carlo estimate.
    pub fn bake(vertices: &[Vertex], occluders: &Bvh, progress: &Progress) -> Self {
        let lift = LIFT * occluders.bounds().size().length();
        let rows = rows(CELLS, progress, |cell| {
            // Neighbouring seeds start alike, and their forks do not.
            let mut random = fastrand::Rng::with_seed(cell as u64).fork();
            let wi = direction(cell, Vec2::new(random.f32(), random.f32()));
            let transfer = |vertex: &Vertex| {
                let (cosine, origin) = (vertex.normal.dot(wi), vertex.position + lift * vertex.normal);
                let lit = cosine > 0.0 && !occluders.blocks(Ray::new(origin, wi), 0.0..f32::INFINITY);
                if lit { cosine * FRAC_1_PI * SOLID_ANGLE } else { 0.0 }
            };
            let four =
                |vertices: &[Vertex]| [0, 1, 2, 3].map(|i| vertices.get(i).map_or(0.0, transfer)).into();
            vertices.chunks(4).map(four).collect()
        });
        Self { rows, vertices: vertices.len() }
    }

    /// Takes a transfer from the cells that it was [baked](Self::bake) for into a basis.
    ///
    /// # Panics
    /// It may, if it is in a basis already.
    pub fn project(&self, basis: &Basis, progress: &Progress) -> Self {
        let row = |function: usize| self.combination(basis.functions[function].iter().copied());
        Self { rows: rows(basis.functions.len(), progress, row), vertices: self.vertices }
    }

    /// The sum of some rows, each times a weight.
    fn combination(&self, weights: impl Iterator<Item = (usize, f32)>) -> Row {
        let mut sums = vec![Vec4::ZERO; self.vertices.div_ceil(4)];
        for (row, weight) in weights {
            for (sum, four) in sums.iter_mut().zip(&self.rows[row]) {
                *sum += *four * weight;
            }
        }
        sums
    }

    /// Σ lₖ·tₖ at each vertex: its radiance, if it is white. `glsl/materials/prt.vert` does the same.
    ///
    /// # Panics
    /// If a term names a function that it has no row for.
    pub fn relight(&self, terms: &[Term]) -> Vec<Vec3> {
        let [red, green, blue] = [0, 1, 2]
            .map(|band| self.combination(terms.iter().map(|it| (it.function, it.coefficient[band]))));
        (0..self.vertices).map(|i| [&red, &green, &blue].map(|band| band[i / 4][i % 4]).into()).collect()
    }

    /// The matrix in eight bits.
    pub fn image(&self) -> TransferImage {
        let quantize = |row: &Row| {
            let scale = row.iter().fold(Vec4::splat(1e-20), |most, four| most.max(four.abs())).max_element();
            let bytes = row.iter().map(|&four| (four * (127.0 / scale) + 128.5).as_u8vec4().to_array());
            (Vec::from_iter(bytes).into_flattened(), scale)
        };
        let (rows, scales): (Vec<_>, _) = self.rows.par_iter().map(quantize).unzip();
        TransferImage { size: [self.vertices.div_ceil(4), rows.len()], bytes: rows.concat(), scales }
    }
}
