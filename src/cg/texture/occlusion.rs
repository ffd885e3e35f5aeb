//! Ambient occlusion, baked into a texture.

use std::{
    f32::consts::{GOLDEN_RATIO, TAU},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use glam::{IVec2, Mat3, UVec2, Vec2, Vec3, Vec4};

use super::Texels;
use crate::cg::{Bvh, Mesh, Progress, Ray, corners::edges};

/// The texels of a square with this side share out one set of directions, and are then averaged (Keller and
/// Heidrich, 2001). So a texel's value comes from nine times as many rays as it casts.
const TILE: i32 = 3;
/// The part of the set that each takes: a magic square, so that a row or a column of three is balanced too.
const PARTS: [[u32; 3]; 3] = [[1, 6, 5], [8, 4, 0], [3, 2, 7]];

/// Each chart is baked so many texels beyond its rim, so that filters there meet no empty ones.
const FRINGE: f32 = 2.0;

/// How to bake A = (1/π) ∫ V(ω) cos θ dω: the share of the light of an even sky that reaches a point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Occlusion {
    /// The texels along a side of the texture.
    pub side: u32,
    /// The rays from each texel.
    pub rays: u32,
    /// What is further away casts no shade. It is unbounded at first.
    pub reach: f32,
}

/// Direction `index` of `count` about +z, with a density of cos θ: a sunflower's seeds, lifted off their disc.
fn cosine_direction(index: u32, count: u32) -> Vec3 {
    let square = (index as f32 + 0.5) / count as f32;
    let spoke = Vec2::from_angle(TAU * (index as f32 / GOLDEN_RATIO).fract());
    (spoke * square.sqrt()).extend((1.0 - square).sqrt())
}

/// How far `at` lies from a triangle, and the weights of its corners at the nearest point.
fn nearest_point(corners: [Vec2; 3], at: Vec2) -> (f32, Vec3) {
    let [a, b, c] = corners.map(|corner| corner - at);
    let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
    let weights = areas / areas.element_sum();
    if weights.cmpge(Vec3::ZERO).all() {
        return (0.0, weights);
    }
    let on_edge = |[(from, start), (to, end)]: [(Vec2, Vec3); 2]| {
        let t = (from.dot(from - to) / from.distance_squared(to).max(1e-12)).clamp(0.0, 1.0);
        (from.lerp(to, t).length(), start.lerp(end, t))
    };
    let weighted = [(a, Vec3::X), (b, Vec3::Y), (c, Vec3::Z)];
    edges(&weighted).map(on_edge).min_by(|p, q| p.0.total_cmp(&q.0)).expect("a triangle has edges")
}

impl Occlusion {
    /// A texture of `side` × `side` texels, with so many rays from each.
    pub fn new(side: u32, rays: u32) -> Self {
        Self { side, rays, reach: f32::INFINITY }
    }

    /// For each texel on a triangle or near one: how many texels off it lies, and the nearest point and its normal.
    fn surface_points(&self, mesh: &Mesh) -> Vec<(f32, Vec3, Vec3)> {
        let (side, last) = (self.side as usize, IVec2::splat(self.side as i32 - 1));
        let texel_at = |at: Vec2| at.as_ivec2().clamp(IVec2::ZERO, last);
        let mut points = vec![(FRINGE, Vec3::ZERO, Vec3::ZERO); side * side];
        for face in &mesh.clone().triangulated().faces {
            let corners = [0, 1, 2].map(|corner| mesh.vertices[face[corner]]);
            let flat @ [a, b, c] = corners.map(|corner| corner.uv * side as f32);
            let [positions, normals] = [corners.map(|it| it.position), corners.map(|it| it.normal)]
                .map(|[a, b, c]| Mat3::from_cols(a, b, c));
            let (low, high) = (texel_at(a.min(b).min(c) - FRINGE), texel_at(a.max(b).max(c) + FRINGE));
            for (x, y) in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))) {
                let point = &mut points[y as usize * side + x as usize];
                if point.0 == 0.0 {
                    continue;
                }
                let (away, weights) = nearest_point(flat, Vec2::new(x as f32, y as f32) + 0.5);
                if away < point.0 {
                    // Not on the very edge, where another surface may meet this one.
                    let weights = weights.lerp(Vec3::splat(1.0 / 3.0), 1e-3);
                    let normal = (normals * weights).try_normalize();
                    let normal = normal.unwrap_or_else(|| mesh.area_vector(face).normalize_or(Vec3::Y));
                    *point = (away, positions * weights, normal);
                }
            }
        }
        points
    }

    /// The occlusion of `mesh` by `occluders`, as greys over its texture coordinates, on all cores.
    ///
    /// The coordinates must not overlap, and charts should lie four texels apart, as an [`Atlas`](super::Atlas)
    /// can lay them. Texels far from any chart are white.
    pub fn bake(&self, mesh: &Mesh, occluders: &Bvh, progress: &Progress) -> Texels {
        let baking = Self { side: self.side.max(1), rays: self.rays.max(1), ..*self };
        let (points, size, done) =
            (baking.surface_points(mesh), UVec2::splat(baking.side), AtomicUsize::new(0));
        // Red is the open share of a texel's rays, and alpha tells whether it has any.
        let cast = Texels::from_indices(size, |at| {
            if at.x == 0 {
                progress.report(done.fetch_add(1, Relaxed) as f32 / size.y as f32);
            }
            match points[at.y as usize * size.x as usize + at.x as usize] {
                (away, point, normal) if away < FRINGE && !progress.should_stop() => {
                    let part = PARTS[(at.y % TILE) as usize][(at.x % TILE) as usize];
                    Vec3::splat(baking.open_share(occluders, point, normal, part)).extend(1.0)
                }
                _ => Vec4::ZERO,
            }
        });
        Texels::from_indices(size, |at| mean_around(&cast, at).unwrap_or(Vec4::ONE))
    }

    fn open_share(&self, occluders: &Bvh, point: Vec3, normal: Vec3, part: u32) -> f32 {
        let (parts, (right, up)) = ((TILE * TILE) as u32, normal.any_orthonormal_pair());
        // Far enough off the surface that rounding does not put the origin behind it.
        let origin = point + normal * 1e-4 * point.abs().max_element().max(0.1);
        let is_open = |ray: &u32| {
            let local = cosine_direction(ray * parts + part, self.rays * parts);
            !occluders
                .blocks(Ray::new(origin, local.x * right + local.y * up + local.z * normal), 0.0..self.reach)
        };
        (0..self.rays).filter(is_open).count() as f32 / self.rays as f32
    }
}

/// The mean of the texels with an alpha of 1 in the tile round `at`.
fn mean_around(image: &Texels, at: IVec2) -> Option<Vec4> {
    let (low, high) = ((at - TILE / 2).max(IVec2::ZERO), (at + TILE / 2).min(image.size().as_ivec2() - 1));
    let tile = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| image.texel(IVec2::new(x, y))));
    Some(tile.sum::<Vec4>()).filter(|sum| sum.w > 0.0).map(|sum| sum / sum.w)
}
