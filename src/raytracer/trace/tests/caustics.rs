use std::f32::consts::FRAC_PI_2;

use glam::{Vec4, vec3};
use rayon::prelude::*;

use super::*;
use crate::raytracer::{
    Ray,
    brdf::{CookTorrance, Fresnel},
};

/// Like the Cornell box: a gold ball and a glass one in a room that is open to the camera.
fn room(lamp_size: f32) -> Shapes<Substance> {
    let (mut shapes, white) = (Shapes::default(), Substance::matte(Vec3::splat(0.6)));
    let (pitch, yaw) = (Mat4::from_rotation_x, Mat4::from_rotation_y);
    for turn in [Mat4::IDENTITY, pitch(FRAC_PI_2), pitch(-FRAC_PI_2), yaw(FRAC_PI_2), yaw(-FRAC_PI_2)] {
        shapes.mesh(sheet(turn * at(-Vec3::Z, 1.0)), white.clone());
    }
    let lamp = white.glowing(Vec3::splat(5.0 / lamp_size.powi(2)));
    shapes.mesh(sheet(pitch(FRAC_PI_2) * at(-0.999 * Vec3::Z, lamp_size / 2.0)), lamp);
    shapes.sphere(vec3(-0.4, 0.0, -0.35), 0.34, Substance::rough(CookTorrance::metal(Fresnel::GOLD, 0.15)));
    shapes.sphere(vec3(0.4, -0.6, 0.3), 0.38, Substance::glass(1.5));
    shapes
}

#[test]
fn caustic_rays_let_the_displayed_error_fall_as_it_should() {
    let tracer = PathTracer::new(World::new(room(0.6)), Sky::even(Vec3::ZERO));
    // Two seeds differ by √2 times the noise of each, so no reference is needed.
    let errors = |caustic_rays| {
        let tracer = tracer.with_settings(PathSettings { caustic_rays, ..Default::default() });
        let shot = Shot::new(Arc::new(tracer), camera(4.0, 0.3), [24, 24]);
        [8, 128].map(|samples| {
            let [a, b] = [1, 2].map(|seed| exposed(Shot { seed, ..shot.clone() }, samples).developed(2.2));
            let squares = a.iter().zip(b.iter()).map(|(&a, &b)| f32::from(a.abs_diff(b)).powi(2) / 2.0);
            mean(&Vec::from_iter(squares)).sqrt()
        })
    };
    let (with, without) = (errors(true), errors(false));
    assert!(with[0] > 3.3 * with[1] && without[1] > 1.5 * with[1], "{with:?}, and {without:?} without");
}

#[test]
fn caustic_rays_leave_the_mean() {
    // A wide lamp lets the bounces converge too. The rest is where light might be counted twice or lost: a
    // ball that glows and hides another, a veil, a matte thing within the glass, and the sky.
    let mut shapes = room(1.6);
    let mirror = Substance::mirror(Fresnel::ALUMINIUM).glowing(Vec3::splat(0.3));
    shapes.sphere(vec3(-0.4, -0.6, -0.2), 0.25, mirror);
    let veil = Substance { has_holes: true, ..Substance::matte(Vec3::ONE) };
    shapes.colored_mesh(sheet(at(vec3(0.0, -0.7, 0.0), 0.3)), [Vec4::splat(0.5); 4], veil);
    shapes.sphere(vec3(0.6, -0.6, 0.3), 0.05, Substance::matte(Vec3::ONE));
    let tracer = PathTracer::new(World::new(shapes), Sky::even(Vec3::splat(0.3)));

    let places = [
        ("in the caustic", Ray::new(vec3(0.5, -0.99, 0.4), -Vec3::Y)),
        ("under two balls", Ray::new(vec3(-0.4, -0.99, 0.0), -Vec3::Y)),
        ("beside the gold", Ray::new(vec3(-0.9, 0.3, -0.35), -Vec3::X)),
        ("on the gold", Ray::new(vec3(-0.3, -0.25, 1.0), -Vec3::Z)),
        ("within the glass", Ray::new(vec3(0.6, -0.5, 0.3), -Vec3::Y)),
    ];
    let usual = PathSettings::default();
    let third_bounce = PathSettings { least_bounces: 3, most_bounces: 3, ..usual };
    for (place, ray) in places {
        for (settings, tolerance) in [(usual, 0.02), (third_bounce, 0.06)] {
            let [with, without] = [true, false].map(|caustic_rays| {
                let tracer = tracer.with_settings(PathSettings { caustic_rays, ..settings });
                let sample = |index| {
                    tracer.radiance(ray, f32::INFINITY, &mut Sampler::new(Sequence::Sobol, 0, index)).x
                };
                mean(&Vec::from_par_iter((0..8192).into_par_iter().map(sample)))
            });
            assert!(
                (with / without - 1.0).abs() < tolerance,
                "{place}: {with}, not {without}, with {settings:?}"
            );
        }
    }
}
