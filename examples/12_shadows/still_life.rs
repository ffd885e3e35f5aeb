//! The subject of the scene on radiance transfer, and its skies.

use std::f32::consts::TAU;

use glclassic::{
    app::prelude::*,
    cg::{Bvh, Progress, prt::Transfer},
};

const FLOOR_RADIUS: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Sky {
    Sunset,
    Studio,
    Overcast,
}

impl Sky {
    /// The light that comes from the unit direction `w`.
    pub fn radiance(self, w: Vec3) -> Vec3 {
        // A round lamp with a soft rim, which gives about `irradiance` to a surface that faces it.
        let lamp = |towards: Vec3, degrees: f32, irradiance: Vec3| {
            let radius = degrees.to_radians();
            let off = w.angle_between(towards) / radius;
            irradiance * (2.0 - 1.5 * off).clamp(0.0, 1.0) / (TAU * (1.0 - radius.cos()))
        };
        let up = w.y.max(0.0);
        match self {
            Self::Sunset => {
                vec3(0.07, 0.055, 0.09).lerp(vec3(0.02, 0.055, 0.14), up.sqrt())
                    + lamp(vec3(-1.0, 0.72, 0.05), 15.0, vec3(5.0, 3.1, 1.3))
                    + lamp(vec3(0.7, 0.7, 0.7), 22.0, vec3(0.06, 0.36, 0.7))
            }
            Self::Studio => {
                Vec3::splat(0.03)
                    + lamp(vec3(-1.0, 0.9, 0.7), 14.0, vec3(3.2, 0.2, 0.3))
                    + lamp(vec3(0.0, 1.2, -1.0), 14.0, vec3(0.2, 2.2, 0.4))
                    + lamp(vec3(1.0, 0.9, 0.7), 14.0, vec3(0.1, 0.6, 3.0))
            }
            Self::Overcast => vec3(0.17, 0.18, 0.2) * (1.0 + 2.0 * up + 0.6 * w.x),
        }
    }
}

/// Matte things on a round floor, as one mesh of triangles.
pub struct StillLife {
    pub mesh: Mesh,
    /// Of each vertex. The alpha fades the floor's rim.
    pub albedos: Vec<Vec4>,
    pub transfer: Transfer,
}

/// Shadows are only as sharp as the mesh is fine, so the rings are closest near the models. Each is turned by
/// half a spoke, since even triangles make the least jagged edges.
fn floor(spokes: usize, rings: usize) -> Mesh {
    Mesh::surface(spokes, rings, |at| {
        let radius = FLOOR_RADIUS * (0.75 * at.y.powf(0.8) + 0.25 * at.y.powi(5));
        let spoke = radius * Vec2::from_angle(TAU * (at.x - 0.5 * at.y * rings as f32 / spokes as f32));
        (vec3(spoke.x, 0.0, spoke.y), Vec3::Y)
    })
}

/// The mesh, standing on the floor at (x, z).
fn placed(mesh: Mesh, x: f32, z: f32) -> Mesh {
    let foot = mesh.vertices.iter().map(|vertex| vertex.position.y).fold(0.0, f32::min);
    mesh.transformed(Mat4::from_translation(vec3(x, -foot, z)))
}

impl StillLife {
    /// Casts the rays. A user's model takes the teapot's place.
    pub fn bake(model: Option<Mesh>, progress: &Progress) -> Self {
        let things = [
            (placed(model.unwrap_or_else(|| Mesh::teapot(7)), -0.45, -0.3), vec3(0.85, 0.85, 0.82)),
            (placed(Mesh::sphere(0.38, 32, 18), 0.55, 1.35), vec3(0.75, 0.07, 0.08)),
        ];
        let (mut mesh, mut albedos) = (Mesh::default(), Vec::new());
        for (thing, albedo) in things {
            albedos.extend(thing.vertices.iter().map(|_| albedo.extend(1.0)));
            mesh = mesh.joined(thing);
        }
        // To rays, a floor of few faces is as good.
        let occluders = Bvh::new(&mesh.clone().joined(floor(6, 1)));
        let floor = floor(150, 40);
        let fade = |at: Vec3| (1.0 - (at.length() / FLOOR_RADIUS).powi(4)).powi(3);
        albedos
            .extend(floor.vertices.iter().map(|vertex| vec3(0.36, 0.39, 0.46).extend(fade(vertex.position))));
        let mesh = mesh.joined(floor).triangulated();
        Self { transfer: Transfer::bake(&mesh.vertices, &occluders, progress), mesh, albedos }
    }
}
