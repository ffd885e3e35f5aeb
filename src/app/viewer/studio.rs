//! Where a model stands to be path-traced: on a floor, under a sky and one soft lamp.

use std::sync::Arc;

use glam::{Mat4, Vec2, Vec3, vec3};

use crate::{
    app::Orbit,
    cg::{
        Bounds, Mesh,
        trace::{Camera, PathTracer, Shapes, Shot, Sky, Substance, World},
        viewing::{Projection, Rect, ViewVolume, camera_frame},
    },
    scene::obj::Obj,
};

const SKY: Sky = Sky { zenith: vec3(0.36, 0.42, 0.55), nadir: vec3(0.3, 0.3, 0.3) };
/// The lamp follows the camera, at its upper left. It is so far away that no zoom shows it.
const LAMP: Vec3 = vec3(-28.0, 30.0, 10.0);
const LAMP_SIDE: f32 = 12.0;
const LAMP_RADIANCE: Vec3 = vec3(32.0, 29.0, 24.0);
const FLOOR_SIDE: f32 = 400.0;

fn square(side: f32) -> Mesh {
    Mesh::surface(1, 1, |uv| ((side * (uv - 0.5)).extend(0.0), Vec3::Z))
}

/// `placed` brings the model into the ball of radius 1.
pub(super) fn shot(obj: &Obj, placed: Mat4, orbit: &Orbit, size: [u32; 2]) -> Option<Shot> {
    let mut shapes = Shapes::default();
    obj.add_to(&mut shapes, placed);
    let foot =
        Bounds::of([obj.bounds.min, obj.bounds.max].map(|corner| placed.transform_point3(corner))).min.y;
    if orbit.eye().y > foot {
        let flat =
            Mat4::from_translation((foot - 1e-3) * Vec3::Y) * Mat4::from_rotation_x(-90.0_f32.to_radians());
        shapes.mesh(square(FLOOR_SIDE).transformed(flat), Substance::matte(Vec3::splat(0.4)));
    }
    let facing = Mat4::from_rotation_y(orbit.yaw.to_radians()) * camera_frame(LAMP, Vec3::ZERO, Vec3::Y)?;
    shapes.mesh(square(LAMP_SIDE).transformed(facing), Substance::matte(Vec3::ZERO).glowing(LAMP_RADIANCE));

    let near = orbit.distance / 20.0;
    let window = Rect::around(Vec2::ZERO, Vec2::splat(near * (orbit.field_of_view.to_radians() / 2.0).tan()));
    let volume = ViewVolume { projection: Projection::Perspective, window, near, far: FLOOR_SIDE };
    let camera = Camera::new(volume.matrix(), camera_frame(orbit.eye(), orbit.target, Vec3::Y)?.inverse());
    Some(Shot::new(Arc::new(PathTracer::new(World::new(shapes), SKY)), camera, [1, 1]).resized(size))
}
