//! The shapes that rays meet, each with a surface of the tracer's kind.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec4};

use super::intersect;
use crate::{
    math::{Mesh, Vertex, corners},
    raytracer::{Bvh, Ray, RayHit},
};

/// A ray starts this far off its surface, as a share of the surface's coordinates. Rounding grows with those,
/// so no scale brings acne.
const GAP: f32 = 32.0 * f32::EPSILON;

#[derive(Clone, Copy, Debug)]
struct Sphere {
    center: Vec3,
    radius: f32,
    surface: usize,
}

/// What a [`World`] is made of.
#[derive(Clone, Debug)]
pub struct Shapes<S> {
    mesh: Mesh,
    /// The colour of each vertex of the mesh.
    colors: Vec<Vec4>,
    /// For each face, the index of its surface.
    owners: Vec<usize>,
    spheres: Vec<Sphere>,
    surfaces: Vec<S>,
}

impl<S> Default for Shapes<S> {
    fn default() -> Self {
        Self { mesh: Mesh::default(), colors: vec![], owners: vec![], spheres: vec![], surfaces: vec![] }
    }
}

impl<S> Shapes<S> {
    /// Adds a mesh. Glass must be closed, and face outwards.
    pub fn mesh(&mut self, mesh: Mesh, surface: S) {
        self.colored_mesh(mesh, [], surface);
    }

    /// The same with a colour for each vertex. Those without one are white.
    pub(crate) fn colored_mesh(&mut self, mesh: Mesh, colors: impl IntoIterator<Item = Vec4>, surface: S) {
        self.mesh = std::mem::take(&mut self.mesh).joined(mesh);
        self.colors.extend(colors);
        self.colors.resize(self.mesh.vertices.len(), Vec4::ONE);
        self.owners.resize(self.mesh.faces.len(), self.surfaces.len());
        self.surfaces.push(surface);
    }

    /// Adds a true sphere. Every ray is tested against every one, so they should be few.
    pub fn sphere(&mut self, center: Vec3, radius: f32, surface: S) {
        self.spheres.push(Sphere { center, radius, surface: self.surfaces.len() });
        self.surfaces.push(surface);
    }
}

/// Shapes, ready for rays. `S` is a [`Finish`](super::Finish) or a [`Substance`](super::Substance).
#[derive(Debug)]
pub struct World<S> {
    shapes: Shapes<S>,
    bvh: Bvh,
}

/// Where a ray meets a surface.
pub(super) struct SurfaceHit<'a, S> {
    pub t: f32,
    pub point: Vec3,
    /// The surface's true unit normal, on the side that the ray came from.
    pub facing: Vec3,
    /// Whether that side is the front.
    pub is_front: bool,
    /// The mix of the vertices' normals, which may point to either side, or be zero.
    pub normal: Vec3,
    pub uv: Vec2,
    pub color: Vec4,
    pub surface: &'a S,
    /// The triangle that was hit, or `None` for a sphere.
    pub triangle: Option<RayHit>,
    /// The index of the sphere that was hit, or `None` for a triangle.
    pub sphere: Option<usize>,
    gap: f32,
}

impl<'a, S> SurfaceHit<'a, S> {
    fn new(ray: Ray, t: f32, vertex: Vertex, outward: Vec3, gap: f32, surface: &'a S) -> Self {
        let (Vertex { position: point, normal, uv }, is_front) = (vertex, outward.dot(ray.direction) < 0.0);
        let facing = if is_front { outward } else { -outward };
        Self {
            t,
            point,
            facing,
            is_front,
            normal,
            uv,
            color: Vec4::ONE,
            surface,
            triangle: None,
            sphere: None,
            gap,
        }
    }

    /// The least t of a ray in this direction that rounding cannot mistake for this hit's.
    fn beyond(&self, direction: Vec3) -> f32 {
        (self.t + (self.gap + GAP * self.t) / self.facing.dot(direction).abs().max(0.02)).next_up()
    }

    /// A ray that starts on the side where this one arrived.
    pub fn spawn_ray(&self, direction: Vec3) -> Ray {
        Ray::new(self.point + self.gap * self.facing, direction)
    }

    /// A ray that starts on the other side.
    pub fn spawn_behind(&self, direction: Vec3) -> Ray {
        Ray::new(self.point - self.gap * self.facing, direction)
    }

    /// The smooth normal on the side of the direction `wo`, or the true one if `wo` lies behind that.
    pub fn normal_towards(&self, wo: Vec3) -> Vec3 {
        let normal = self.normal * self.normal.dot(self.facing).signum();
        if normal.dot(wo) > 0.0 { normal } else { self.facing }
    }
}

/// A triangle's unit normal, how far off it a ray should start, and its area.
pub(super) fn measure([a, b, c]: [Vec3; 3]) -> (Vec3, f32, f32) {
    let (normal, length) = (b - a).as_dvec3().cross((c - a).as_dvec3()).normalize_and_length();
    (normal.as_vec3(), GAP * a.abs().max(b.abs()).max(c.abs()).max_element(), length as f32 / 2.0)
}

impl<S> World<S> {
    /// Builds the hierarchy over the meshes.
    pub fn new(shapes: Shapes<S>) -> Self {
        Self { bvh: Bvh::new(&shapes.mesh), shapes }
    }

    pub(super) fn surfaces(&self) -> &[S] {
        &self.shapes.surfaces
    }

    /// The triangles whose surfaces are `wanted`.
    pub(super) fn triangles(&self, wanted: impl Fn(&S) -> bool) -> impl Iterator<Item = ([Vec3; 3], &S)> {
        let Shapes { mesh, owners, surfaces, .. } = &self.shapes;
        let faces = mesh.faces.iter().zip(owners.iter().map(|&owner| &surfaces[owner]));
        faces.filter(move |(_, surface)| wanted(surface)).flat_map(move |(face, surface)| {
            corners::fan(face).map(move |it| (it.map(|index| mesh.vertices[index].position), surface))
        })
    }

    /// The centre, radius and surface of each sphere.
    pub(super) fn spheres(&self) -> impl Iterator<Item = (Vec3, f32, &S)> {
        self.shapes.spheres.iter().map(|it| (it.center, it.radius, &self.shapes.surfaces[it.surface]))
    }

    fn first_sphere(&self, ray: Ray, mut reach: Range<f32>) -> Option<(f32, usize)> {
        let mut first = None;
        for (index, sphere) in self.shapes.spheres.iter().enumerate() {
            if let Some(roots) = intersect::sphere(ray, sphere.center, sphere.radius)
                && let Some(t) = roots.into_iter().find(|t| reach.contains(t))
            {
                (reach.end, first) = (t, Some((t, index)));
            }
        }
        first
    }

    pub(super) fn blocks(&self, ray: Ray, reach: Range<f32>) -> bool {
        self.first_sphere(ray, reach.clone()).is_some() || self.bvh.blocks(ray, reach)
    }

    /// The point is found on the triangle, which is more exact than along the ray.
    fn on_triangle(&self, ray: Ray, hit: RayHit) -> SurfaceHit<'_, S> {
        let (Shapes { mesh, colors, owners, surfaces, .. }, [a, b, c]) = (&self.shapes, hit.corners);
        let (outward, gap, _) = measure([a, b, c].map(|corner| mesh.vertices[corner].position));
        let color =
            colors[a] + hit.weights.y * (colors[b] - colors[a]) + hit.weights.z * (colors[c] - colors[a]);
        let found = SurfaceHit::new(ray, hit.t, hit.vertex(mesh), outward, gap, &surfaces[owners[hit.face]]);
        SurfaceHit { color, triangle: Some(hit), ..found }
    }

    fn cast(&self, ray: Ray, reach: Range<f32>) -> Option<SurfaceHit<'_, S>> {
        let sphere = self.first_sphere(ray, reach.clone());
        if let Some(hit) = self.bvh.cast(ray, reach.start..sphere.map_or(reach.end, |(t, _)| t)) {
            return Some(self.on_triangle(ray, hit));
        }
        let (t, index) = sphere?;
        let Sphere { center, radius, surface } = self.shapes.spheres[index];
        let normal = (ray.at(t) - center).normalize_or(-ray.direction);
        let vertex = Vertex { position: center + radius * normal, normal, uv: Vec2::ZERO };
        let gap = GAP * (center.abs().max_element() + radius);
        let found = SurfaceHit::new(ray, t, vertex, normal, gap, &self.shapes.surfaces[surface]);
        Some(SurfaceHit { sphere: Some(index), ..found })
    }

    /// The hits within reach, nearest first. Surfaces that coincide give only one hit.
    pub(super) fn hits(&self, ray: Ray, mut reach: Range<f32>) -> impl Iterator<Item = SurfaceHit<'_, S>> {
        std::iter::from_fn(move || {
            let found = self.cast(ray, reach.clone())?;
            reach.start = found.beyond(ray.direction);
            Some(found)
        })
    }

    /// The hits with all surfaces, also those that coincide, in the order in which GL's depth test would stack them:
    /// the first to be added is on top, but for later ones that `win_ties`.
    pub(super) fn layers(
        &self,
        ray: Ray,
        far: f32,
        win_ties: fn(&S) -> bool,
    ) -> impl Iterator<Item = SurfaceHit<'_, S>> {
        self.hits(ray, 0.0..far).flat_map(move |first| {
            if first.triangle.is_none() {
                return vec![first];
            }
            let mut hits = self.bvh.hits(ray, first.t..first.beyond(ray.direction));
            let wins = |face: usize| win_ties(&self.shapes.surfaces[self.shapes.owners[face]]);
            hits.sort_by_key(|hit| if wins(hit.face) { -1 - hit.face as isize } else { hit.face as isize });
            let mut layers: Vec<_> = hits.into_iter().map(|hit| self.on_triangle(ray, hit)).collect();
            // Two triangles that share an edge both report a ray through it.
            layers.dedup_by_key(|layer| (std::ptr::from_ref(layer.surface), layer.is_front));
            layers
        })
    }

    /// Where a shadow ray starts: on the curved surface that the vertices' normals suggest, so that a coarse
    /// mesh does not shadow itself facet by facet (Hanika 2021).
    pub(super) fn shadow_origin(&self, found: &SurfaceHit<S>) -> Vec3 {
        let lift = |hit: RayHit| -> f32 {
            let below_tangent_plane = |corner: usize| {
                let Vertex { position, normal, .. } = self.shapes.mesh.vertices[corner];
                let rise = normal.dot(found.facing);
                ((position - found.point).dot(normal) * rise / normal.length_squared()).max(0.0)
            };
            hit.weights.dot(hit.corners.map(below_tangent_plane).into())
        };
        found.point + (found.gap + found.triangle.map_or(0.0, lift)) * found.facing
    }
}
