use std::f32::consts::{PI, TAU};

use glam::{Mat4, Quat, Vec2, Vec3, vec3};

use super::{
    environment::{CELLS, SOLID_ANGLE},
    harmonics::harmonic,
    *,
};
use crate::cg::{Bvh, Mesh, Progress, Ray, Vertex, brdf::lattice};

fn sky(w: Vec3) -> Vec3 {
    let sun = (25.0 * (w.dot(vec3(0.6, 0.64, 0.48)) - 1.0)).exp();
    vec3(9.0, 7.0, 4.0) * sun + vec3(0.1, 0.2, 0.4) * (1.0 + w.y)
}

fn on_sphere(u: Vec2) -> Vec3 {
    let z = 2.0 * u.x - 1.0;
    ((1.0 - z * z).sqrt() * Vec2::from_angle(TAU * u.y)).extend(z)
}

/// The L² distance from `exact`, as a share of its length.
fn error(values: &[Vec3], exact: &[Vec3]) -> f32 {
    let squares: f32 = values.iter().zip(exact).map(|(a, b)| a.distance_squared(*b)).sum();
    (squares / exact.iter().map(|it| it.length_squared()).sum::<f32>()).sqrt()
}

fn facing_up(position: Vec3) -> Vertex {
    Vertex { position, normal: Vec3::Y, uv: Vec2::ZERO }
}

#[test]
fn harmonics_are_orthonormal() {
    const POINTS: usize = 3000;
    let indices = [0, 1, 2, 3, 4, 6, 8, 9, 12, 15, 20, 30, 49, 56, 57, 63];
    let values = indices.map(|index| Vec::from_iter(lattice(POINTS).map(|u| harmonic(index, on_sphere(u)))));
    for (i, first) in values.iter().enumerate() {
        for (j, second) in values.iter().enumerate() {
            let product =
                first.iter().zip(second).map(|(a, b)| a * b).sum::<f32>() * 4.0 * PI / POINTS as f32;
            assert!((product - f32::from(i == j)).abs() < 3e-3, "{i}, {j}: {product}");
        }
    }
    assert!((harmonic(6, Vec3::Y) - (5.0 / (4.0 * PI)).sqrt()).abs() < 1e-6);
}

#[test]
fn wavelets_are_orthonormal_and_complete() {
    let functions = wavelets::functions();
    assert_eq!(functions.len(), CELLS);
    for (i, first) in functions.iter().enumerate() {
        let mut values = [0.0; CELLS];
        first.iter().for_each(|&(cell, value)| values[cell] = value);
        for (j, second) in functions.iter().enumerate().skip(i) {
            let product = second.iter().map(|&(cell, value)| values[cell] * value).sum::<f32>() * SOLID_ANGLE;
            assert!((product - f32::from(i == j)).abs() < 1e-4, "{i}, {j}: {product}");
        }
    }
}

#[test]
fn the_error_never_rises_with_more_harmonics_or_wavelets() {
    let light = Environment::from_fn(sky);
    let turned = light.turned(50.0);
    for (basis, last) in [(Basis::harmonics(64), 0.4), (Basis::wavelets(CELLS), 1e-4)] {
        // The harmonics are added in the order of their bands, and the wavelets by size.
        let mut terms = basis.project(&light, 50.0);
        if terms.len() < CELLS {
            terms.sort_by_key(|term| term.function);
        }
        let counts = (0..=64).chain([terms.len()]);
        let errors = counts.map(|count| error(basis.reconstruct(&terms[..count]).cells(), turned.cells()));
        let errors = Vec::from_iter(errors);
        assert!(errors.windows(2).all(|pair| pair[1] <= pair[0] + 1e-6), "{errors:?}");
        assert!(errors[65] < last, "{errors:?}");
    }
}

#[test]
fn an_environment_turns_as_a_rotation_about_y_does() {
    for degrees in [90.0_f32, -100.0, 725.0] {
        let exact = Environment::from_fn(|w| sky(Quat::from_rotation_y(-degrees.to_radians()) * w));
        assert!(error(Environment::from_fn(sky).turned(degrees).cells(), exact.cells()) < 0.06);
    }
}

#[test]
fn two_gaussians_find_the_sun_and_the_sky_and_turn_with_them() {
    let light = Environment::from_fn(sky);
    let basis = Basis::gaussians(&light, 2);
    for degrees in [0.0, 130.0] {
        let fitted = basis.reconstruct(&basis.project(&light, degrees));
        assert!(error(fitted.cells(), light.turned(degrees).cells()) < 0.1);
    }
    let night = Environment::from_fn(|_| Vec3::ZERO);
    let basis = Basis::gaussians(&night, 3);
    assert_eq!(basis.reconstruct(&basis.project(&night, 0.0)), night);
}

#[test]
fn a_ball_overhead_takes_the_square_of_its_sine_from_an_even_sky() {
    let ball = Bvh::new(&Mesh::sphere(1.0, 48, 24));
    let heights = [1.5, 2.0, 100.0];
    let transfer = Transfer::bake(&heights.map(|it| facing_up(-it * Vec3::Y)), &ball, &Progress::default());
    for (radiance, height) in
        transfer.relight(&Environment::from_fn(|_| Vec3::ONE).terms()).iter().zip(heights)
    {
        assert!((radiance.x - (1.0 - height.powi(-2))).abs() < 0.02, "{radiance} at {height}");
    }
}

#[test]
fn with_many_terms_each_basis_nears_an_estimate_from_other_rays() {
    const RAYS: usize = 4000;
    let (progress, degrees) = (Progress::default(), 70.0_f32);
    let block = Bvh::new(&Mesh::cube(1.2).transformed(Mat4::from_translation(Vec3::Y)));
    let floor = Vec::from_iter(lattice(30).map(|u| facing_up(vec3(u.x - 0.5, 0.0, u.y - 0.5) * 4.0)));
    let estimate = |vertex: &Vertex| {
        let open = |&w: &Vec3| w.y > 0.0 && !block.blocks(Ray::new(vertex.position, w), 0.0..f32::INFINITY);
        let light = |w: Vec3| sky(Quat::from_rotation_y(-degrees.to_radians()) * w) * w.y;
        lattice(RAYS).map(on_sphere).filter(open).map(light).sum::<Vec3>() * 4.0 / RAYS as f32
    };
    let reference = Vec::from_iter(floor.iter().map(estimate));

    let (light, transfer) = (Environment::from_fn(sky), Transfer::bake(&floor, &block, &progress));
    assert!(error(&transfer.relight(&light.turned(degrees).terms()), &reference) < 0.03);
    let bases = |terms| [Basis::harmonics(terms), Basis::wavelets(terms), Basis::gaussians(&light, terms)];
    let [few, many] = [1, 64].map(|terms| {
        bases(terms).map(|basis| {
            error(&transfer.project(&basis, &progress).relight(&basis.project(&light, degrees)), &reference)
        })
    });
    assert!(few.iter().zip(many).all(|(&few, many)| many < 0.06 && many < few / 2.0), "{few:?}, {many:?}");
}

#[test]
fn a_bake_that_is_not_wanted_casts_no_rays() {
    let progress = Progress::default();
    progress.cancel();
    let transfer = Transfer::bake(&[facing_up(Vec3::Y)], &Bvh::new(&Mesh::default()), &progress);
    assert!(progress.has_stopped() && transfer.image().bytes.is_empty());
}
