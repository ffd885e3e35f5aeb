use glam::{Vec4, vec3, vec4};

use super::*;
use crate::{
    math::{Lamp, Material},
    raytracer::Ray,
};

const CHALK: Material =
    Material { ambient: Vec3::ONE, diffuse: Vec3::ONE, specular: Vec3::ZERO, shininess: 1.0 };
const BLACK: Material = Material { ambient: Vec3::ZERO, diffuse: Vec3::ZERO, ..CHALK };

fn lamp(position: Vec4) -> Lamp {
    Lamp { position, color: Vec3::splat(0.5), attenuation: Vec3::X, spot: None }
}

/// The tree of a ray that meets the top of a glass block at so many degrees from the normal.
fn at_glass(from_above: bool, degrees: f32) -> Vec<Segment> {
    let mut shapes = Shapes::default();
    let block = Mesh::cube(2.0).transformed(Mat4::from_scale(vec3(50.0, 1.0, 50.0)));
    shapes.mesh(block, Finish::new(BLACK, Vec3::ZERO, &[]).refracting(1.5));
    let (sine, cosine) = degrees.to_radians().sin_cos();
    let direction = vec3(sine, if from_above { -cosine } else { cosine }, 0.0);
    Whitted::new(World::new(shapes), Vec3::ONE).tree(Ray::new(vec3(0.0, 1.0, 0.3) - direction, direction))
}

#[test]
fn glass_bends_by_snells_law_and_a_slab_only_shifts_a_ray() {
    for degrees in [0.0, 20.0, 45.0, 80.0] {
        let tree = at_glass(true, degrees);
        let child = |kind, depth| tree.iter().find(|it| (it.kind, it.depth) == (kind, depth)).unwrap();
        let (arriving, bent, mirrored) =
            (tree[0].ray.direction, child(RayKind::Refracted, 1), child(RayKind::Reflected, 1));
        assert!((1.5 * bent.ray.direction.x - arriving.x).abs() < 1e-6 && bent.ray.direction.is_normalized());
        assert!(mirrored.ray.direction.abs_diff_eq(arriving.with_y(-arriving.y), 1e-6));
        assert!(child(RayKind::Refracted, 2).ray.direction.abs_diff_eq(arriving, 1e-5));
        assert!((bent.weight + mirrored.weight - 1.0).abs() < 1e-6);
        assert!(degrees > 0.0 || (mirrored.weight - 0.04).abs() < 1e-6);
    }
}

#[test]
fn past_the_critical_angle_all_is_reflected() {
    let critical = (1.0_f32 / 1.5).asin().to_degrees();
    assert!(at_glass(false, critical - 0.1).iter().any(|it| (it.kind, it.depth) == (RayKind::Refracted, 1)));
    let trapped = at_glass(false, critical + 0.1);
    assert_eq!(trapped.len(), 6);
    assert!(trapped[1..].iter().all(|it| it.kind == RayKind::Reflected && it.weight == 1.0));
}

#[test]
fn a_ball_casts_its_shadow_and_shows_in_the_mirror() {
    let (mut shapes, lamps) = (Shapes::default(), [lamp(vec4(0.0, 0.0, 4.0, 1.0))]);
    shapes.mesh(sheet(at(Vec3::ZERO, 9.0)), Finish::new(CHALK, Vec3::splat(0.1), &lamps).mirroring(0.5));
    shapes.sphere(2.0 * Vec3::Z, 1.0, Finish::new(CHALK, Vec3::splat(0.3), &[]));
    let tracer = Whitted::new(World::new(shapes), Vec3::ZERO);
    let seen = |tracer: &Whitted, x: f32| {
        tracer.radiance(Ray::new([x, 0.0, 0.5], -Vec3::Z), 9.0, &mut Sampler::new(Sequence::Random, 0, 0)).x
    };
    // The shadow's rim is at 4·tan 30°.
    let lit = |x: f32| 0.1 + 0.5 * 4.0 / x.hypot(4.0);
    for (x, expected) in [(0.5, 0.1 + 0.5 * 0.3), (2.3, 0.1), (2.32, lit(2.32))] {
        assert!((seen(&tracer, x) - expected).abs() < 1e-5, "{x}");
    }
    assert!((seen(&Whitted { shadows: false, depth: 0, ..tracer }, 0.5) - lit(0.5)).abs() < 1e-5);
}

#[test]
fn convex_things_do_not_shadow_themselves_at_any_scale() {
    for scale in [1e-3, 1.0, 1e3] {
        let finish = Finish::new(CHALK, Vec3::ZERO, &[lamp(vec4(1.0, 0.7, 0.4, 0.0))]);
        let turned = at(Vec3::ZERO, scale) * Mat4::from_axis_angle(vec3(0.6, 0.8, 0.0), 0.7);
        let meshes = [Mesh::cube(1.2), Mesh::sphere(1.0, 12, 8).triangulated()]
            .map(|mesh| Some(mesh.transformed(turned)));
        for mesh in meshes.into_iter().chain([None]) {
            let mut shapes = Shapes::default();
            match mesh {
                Some(mesh) => shapes.mesh(mesh, finish.clone()),
                None => shapes.sphere(Vec3::ZERO, scale, finish.clone()),
            }
            let tracer = Whitted::new(World::new(shapes), Vec3::ZERO);
            let [with, without] = [true, false].map(|shadows| {
                exposed(
                    Shot::new(
                        Arc::new(Whitted { shadows, ..tracer.clone() }),
                        camera(50.0 * scale, 0.02),
                        [32, 32],
                    ),
                    1,
                )
                .light
            });
            assert!(
                mean(&without) > 0.05 && with.iter().zip(without.iter()).all(|(a, b)| b - a < 0.03),
                "{scale}"
            );
        }
    }
}

#[test]
fn indirect_light_keeps_the_ambient_term_in_the_open_and_halves_it_in_a_corner() {
    let mut shapes = Shapes::default();
    shapes.mesh(sheet(at(Vec3::ZERO, 1e3)), Finish::new(CHALK, Vec3::splat(0.4), &[]));
    shapes.mesh(sheet(Mat4::from_rotation_y(90.0_f32.to_radians())), Finish::new(BLACK, Vec3::ZERO, &[]));
    let tracer = Whitted { indirect: true, ..Whitted::new(World::new(shapes), Vec3::ONE) };
    for (x, expected) in [(500.0, 0.4), (0.005, 0.2)] {
        let sample = |index| {
            tracer
                .radiance(
                    Ray::new([x, 0.0, 0.5], -Vec3::Z),
                    9.0,
                    &mut Sampler::new(Sequence::Sobol, 0, index),
                )
                .x
        };
        let found = mean(&Vec::from_iter((0..512).map(sample)));
        assert!((found - expected).abs() < 0.004, "{found}, not {expected}");
    }
}
