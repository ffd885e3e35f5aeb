use glam::{UVec2, Vec4, vec3};

use super::*;
use crate::raytracer::{
    Ray,
    brdf::{BlinnPhong, CookTorrance, Fresnel},
};

/// The fast tracer in each of its strategies and without roulette, and the simple one.
fn tracers(shapes: Shapes<Substance>, sky: Sky) -> Vec<Arc<dyn Tracer>> {
    let (world, usual) = (Arc::new(World::new(shapes)), PathSettings::default());
    let fast =
        |settings| Arc::new(PathTracer::new(world.clone(), sky).with_settings(settings)) as Arc<dyn Tracer>;
    vec![
        fast(usual),
        fast(PathSettings { strategy: Strategy::Brdf, ..usual }),
        fast(PathSettings { strategy: Strategy::Lights, ..usual }),
        fast(PathSettings { roulette: false, most_bounces: 16, ..usual }),
        Arc::new(SimpleTracer::new(world.clone(), sky)),
    ]
}

#[test]
fn white_things_vanish_in_the_furnace() {
    let mut shapes = Shapes::default();
    shapes.mesh(
        Mesh::torus(0.2, 0.3, 8, 12).transformed(at(vec3(-0.5, 0.5, 0.0), 1.0)),
        Substance::matte(Vec3::ONE),
    );
    shapes.mesh(Mesh::icosahedron().transformed(at(vec3(0.5, 0.5, 0.0), 0.5)), Substance::glass(1.5));
    shapes.sphere(vec3(-0.5, -0.5, 0.0), 0.5, Substance::mirror(Fresnel::Schlick(Vec3::ONE)));
    shapes.sphere(vec3(0.5, -0.5, 0.0), 0.5, Substance::matte(Vec3::ONE));
    for (index, tracer) in tracers(shapes, Sky::even(Vec3::ONE)).into_iter().enumerate() {
        let found = mean(&exposed(Shot::new(tracer, camera(5.0, 0.2), [16, 16]), 32).light);
        assert!((found - 1.0).abs() < 0.005, "tracer {index}: {found}");
    }
}

fn glowing_room() -> Shapes<Substance> {
    let mut shapes = Shapes::default();
    shapes
        .mesh(Mesh::sphere(2.0, 12, 6).triangulated(), Substance::matte(Vec3::splat(0.5)).glowing(Vec3::ONE));
    shapes
}

#[test]
fn a_glowing_room_sums_its_geometric_series() {
    let mut tracers = tracers(glowing_room(), Sky::even(Vec3::splat(1e6)));
    // Where lamps meet at a crease, 1/r² gives light sampling alone an infinite variance.
    tracers.remove(2);
    for (index, tracer) in tracers.into_iter().enumerate() {
        let found = mean(&exposed(Shot::new(tracer, camera(1.0, 1.0), [4, 4]), 1024).light);
        assert!((found / 2.0 - 1.0).abs() < 0.005, "tracer {index}: {found}");
    }
    let tracer = PathTracer::new(World::new(glowing_room()), Sky::even(Vec3::ZERO));
    for bounces in 0..3 {
        let only = tracer.with_settings(PathSettings {
            least_bounces: bounces,
            most_bounces: bounces,
            ..Default::default()
        });
        let found = mean(&exposed(Shot::new(Arc::new(only), camera(1.0, 1.0), [4, 4]), 256).light);
        assert!((found * 2.0_f32.powi(bounces as i32) - 1.0).abs() < 0.005, "{bounces} bounces: {found}");
    }
}

/// Things of every kind before a wall, lit from the side and from above by lamps that are out of sight.
fn still_life(scale: f32) -> Shapes<Substance> {
    let (mut shapes, all) =
        (Shapes::default(), Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_rotation_z(0.1));
    let glossy = BlinnPhong { diffuse: Vec3::splat(0.5), specular: Vec3::splat(0.3), exponent: 20.0 };
    shapes.mesh(sheet(all * Mat4::from_rotation_y(0.2) * at(-0.5 * Vec3::Z, 3.0)), Substance::rough(glossy));
    let lamp = |radiance| Substance::matte(Vec3::ZERO).glowing(Vec3::splat(radiance));
    shapes.mesh(sheet(all * at(vec3(2.0, 0.0, 1.5), 1.2) * Mat4::from_rotation_y(1.3)), lamp(2.0));
    shapes.mesh(sheet(all * at(vec3(0.0, 1.8, 1.0), 0.8) * Mat4::from_rotation_x(1.4)), lamp(4.0));
    let gold = Substance::rough(CookTorrance::metal(Fresnel::GOLD, 0.3));
    shapes.mesh(Mesh::sphere(1.0, 10, 6).transformed(all * at(vec3(-0.5, 0.5, 0.0), 0.4)), gold);
    shapes.sphere(scale * vec3(0.5, -0.5, 0.0), scale * 0.35, Substance::glass(1.5));
    let veil = Substance { has_holes: true, ..Substance::matte(Vec3::splat(0.8)) };
    shapes.colored_mesh(sheet(all * at(vec3(0.5, 0.5, 0.3), 0.4)), [Vec4::new(1.0, 0.2, 0.2, 0.5); 4], veil);
    shapes
}

#[test]
fn all_strategies_and_the_simple_tracer_converge_to_one_picture() {
    let picture = |tracer| {
        exposed(Shot { filter: PixelFilter::Box, ..Shot::new(tracer, camera(5.0, 0.2), [2, 2]) }, 16_384)
    };
    let pictures: Vec<_> =
        tracers(still_life(1.0), Sky::even(Vec3::splat(0.02))).into_iter().map(picture).collect();
    for (index, picture) in pictures.iter().enumerate() {
        for (found, expected) in picture.light.iter().zip(pictures[0].light.iter()) {
            assert!(
                *expected > 0.05 && (found / expected - 1.0).abs() < 0.04,
                "tracer {index}: {found}, not {expected}"
            );
        }
    }
}

#[test]
fn a_lamp_lights_a_wall_as_lamberts_formula_says_at_any_scale() {
    for (scale, strategy) in
        [1e-3, 1.0, 1e3].into_iter().flat_map(|it| [(it, Strategy::Both), (it, Strategy::Lights)])
    {
        // Askew and off the origin, so that no coordinate is exact.
        let all = Mat4::from_scale(Vec3::splat(scale))
            * at(vec3(7.0, -3.0, 5.0), 1.0)
            * Mat4::from_axis_angle(vec3(0.6, 0.0, 0.8), 1.0);
        let (mut shapes, lamp) = (Shapes::default(), sheet(all * at(vec3(1.0, 0.0, 2.0), 0.5)));
        let rim = Vec::from_iter(lamp.faces[0].iter().map(|&corner| lamp.vertices[corner].position));
        shapes.mesh(sheet(all * at(Vec3::ZERO, 5.0)), Substance::matte(Vec3::ONE));
        shapes.mesh(lamp, Substance::matte(Vec3::ZERO).glowing(Vec3::splat(std::f32::consts::PI)));
        let tracer = PathTracer::new(World::new(shapes), Sky::even(Vec3::ZERO))
            .with_settings(PathSettings { strategy, ..Default::default() });
        let (eye, normal) =
            (all.transform_point3(vec3(-3.0, 1.0, 1.0)), all.transform_vector3(Vec3::Z).normalize());
        for step in 0..12 {
            let point = all.transform_point3(vec3(0.3 * step as f32 - 1.0, 0.1 * step as f32, 0.0));
            let ray = Ray::new(eye, (point - eye).normalize());
            let sample = |index| {
                tracer.radiance(ray, f32::INFINITY, &mut Sampler::new(Sequence::Sobol, step, index)).x
            };
            let (found, expected) = (
                mean(&Vec::from_iter((0..256).map(sample))),
                radiometry::polygon_irradiance(&rim, point, normal),
            );
            assert!((found / expected - 1.0).abs() < 0.005, "at a scale of {scale}: {found}, not {expected}");
        }
    }
}

#[test]
fn scaling_the_world_leaves_the_picture() {
    let picture = |scale| {
        let tracer = PathTracer::new(World::new(still_life(scale)), Sky::even(Vec3::splat(0.1)));
        exposed(Shot::new(Arc::new(tracer), camera(5.0 * scale, 0.2), [32, 32]), 2).light
    };
    let usual = picture(1.0);
    for scale in [1e-3, 1e3] {
        let differing =
            picture(scale).iter().zip(usual.iter()).filter(|(a, b)| (*a - *b).abs() > 2e-3).count();
        assert!(differing <= 9, "{differing} channels differ at a scale of {scale}");
    }
}

/// The film would drop such samples, so they are looked at before it.
#[test]
fn no_sample_is_nan_or_negative_among_degenerate_shapes() {
    let (mut shapes, lamp) = (still_life(1.0), Substance::matte(Vec3::ONE).glowing(Vec3::ONE));
    let mut no_normals = Mesh::cube(0.4);
    no_normals.vertices.iter_mut().for_each(|vertex| vertex.normal = Vec3::ZERO);
    shapes.mesh(no_normals, lamp.clone());
    shapes.mesh(Mesh::surface(2, 2, |uv| (uv.x * Vec3::ONE, Vec3::NAN)), lamp.clone());
    shapes.mesh(Mesh::surface(1, 1, |_| (Vec3::NAN, Vec3::Z)), lamp.clone());
    shapes.sphere(Vec3::Z, 0.0, lamp);
    shapes.sphere(vec3(-0.5, -0.5, 0.0), 0.3, Substance::rough(CookTorrance::plastic(Vec3::ONE, 1e-3)));
    for tracer in tracers(shapes, Sky::even(Vec3::ONE)) {
        let shot = Shot { filter: PixelFilter::Center, ..Shot::new(tracer, camera(5.0, 0.2), [15, 15]) };
        for index in 0..15 * 15 * 8 {
            let light = shot.sample(UVec2::new(index % 15, index / 15 % 15), index / 225);
            assert!(light.is_finite() && light.min_element() >= 0.0, "{light}");
        }
    }
}
