use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2, vec3};

use super::*;
use crate::raytracer::{
    brdf::lattice,
    trace::{radiometry::*, sampling::in_triangle},
};

const SAMPLES: u32 = 20_000;

/// Pearson's test of random points against a density on the unit square, over 10 × 10 cells. It gives how many
/// standard deviations χ² lies above its mean.
fn chi_squared(sample: impl Fn(Vec2) -> Vec2, density: impl Fn(Vec2) -> f32) -> f32 {
    let mut counts = [0.0; 100];
    for index in 0..SAMPLES {
        let cell = (10.0 * sample(Sampler::new(Sequence::Random, 7, index).pair())).as_usizevec2();
        if cell.max_element() < 10 {
            counts[cell.x + 10 * cell.y] += 1.0;
        }
    }
    let (mut sum, mut cells) = (0.0, 0.0_f32);
    for (cell, count) in counts.into_iter().enumerate() {
        let corner = vec2((cell % 10) as f32, (cell / 10) as f32);
        let densities = Vec::from_iter(lattice(987).map(|inside| density((corner + inside) / 10.0)));
        let expected = mean(&densities) / 100.0 * SAMPLES as f32;
        (sum, cells) =
            (sum + (count - expected).powi(2) / expected.max(5.0), cells + f32::from(expected > 5.0));
    }
    (sum - cells) / (2.0 * cells).sqrt()
}

#[test]
fn directions_match_their_densities() {
    // Archimedes' map, which keeps areas.
    let to_square = |w: Vec3| vec2(0.5 + 0.5 * w.z, (w.y.atan2(w.x) / TAU).rem_euclid(1.0));
    let to_sphere = |at: Vec2| {
        (2.0 * (at.x - at.x * at.x).sqrt() * Vec2::from_angle(TAU * at.y)).extend(2.0 * at.x - 1.0)
    };
    let axis = vec3(2.0, 1.0, 2.0) / 3.0;
    let [cone, hemisphere, sphere] = [50.0, 90.0, 180.0].map(|degrees| Directions::Cone { axis, degrees });
    let test = |drawn: Directions, claimed: Directions| {
        chi_squared(|u| to_square(drawn.sample(u)), |at| 2.0 * TAU * claimed.pdf(to_sphere(at)))
    };
    for directions in [cone, hemisphere, sphere, Directions::Cosine(axis)] {
        assert!(test(directions, directions) < 3.0, "{directions:?}: {}", test(directions, directions));
    }
    assert!(test(hemisphere, Directions::Cosine(axis)) > 30.0);
}

#[test]
fn filters_and_triangles_match_their_densities() {
    type Weight = fn(f32) -> f32;
    let filters: [(_, Weight); 3] = [
        (PixelFilter::Box, |x| f32::from(x.abs() < 0.5)),
        (PixelFilter::Tent, |x| (1.0 - x.abs()).max(0.0)),
        (PixelFilter::Gaussian, |x| (-2.0 * x * x).exp() * (2.0 / PI).sqrt()),
    ];
    for (filter, weight) in filters {
        let excess = chi_squared(
            |u| (filter.offset(u) / 2.0 + 0.5).rem_euclid(Vec2::splat(9.0)),
            |at| 4.0 * (2.0 * at - 1.0).map(weight).element_product(),
        );
        assert!(excess < 3.0, "{filter:?}: {excess}");
    }
    let inside = |at: Vec2| (1.0 + 1e3 * (1.0 - at.element_sum())).clamp(0.0, 2.0);
    assert!(chi_squared(|u| in_triangle(u).truncate(), inside) < 3.0);
}

#[test]
fn random_error_falls_as_the_root_and_sobols_faster() {
    let overcast = |w: Vec3| (1.0 + 2.0 * w.z + w.x) / 3.0 * w.z;
    let errors = |directions: Directions, sequence| {
        [16, 256].map(|count| {
            let error = |seed| {
                directions.estimates(sequence, seed, overcast).nth(count - 1).unwrap() - 7.0 * PI / 9.0
            };
            mean(&Vec::from_iter((0..150).map(|seed| error(seed).powi(2)))).sqrt()
        })
    };
    let slope = |[few, many]: [f32; 2]| (many / few).log(16.0);
    let (even, cosine) = (Directions::Cone { axis: Vec3::Z, degrees: 90.0 }, Directions::Cosine(Vec3::Z));
    let [even, weighted, sobol] =
        [errors(even, Sequence::Random), errors(cosine, Sequence::Random), errors(cosine, Sequence::Sobol)];
    assert!(
        [even, weighted].iter().all(|&errors| (slope(errors) + 0.5).abs() < 0.08),
        "{even:?} {weighted:?}"
    );
    assert!(weighted[1] < even[1] / 2.0 && slope(sobol) < -1.0, "{weighted:?} {sobol:?}");
}

#[test]
fn every_pair_of_sobols_has_one_point_in_each_stratum() {
    for pair in 0..3 {
        let point = |index| {
            std::iter::repeat_with({
                let mut sampler = Sampler::new(Sequence::Sobol, 5, index);
                move || sampler.pair()
            })
            .nth(pair)
            .unwrap()
        };
        for columns in [1, 2, 8, 64] {
            let cell = |index| (point(index) * vec2(columns as f32, 64.0 / columns as f32)).as_uvec2();
            assert_eq!((0..64).map(cell).collect::<std::collections::HashSet<_>>().len(), 64);
        }
    }
}

#[test]
fn a_closed_surface_covers_four_pi_from_anywhere_inside() {
    for mesh in [Mesh::sphere(1.0, 24, 12), Mesh::cube(2.0), Mesh::tetrahedron()] {
        let sum: f32 = mesh.triangles().map(|corners| solid_angle(corners, vec3(0.1, -0.15, 0.05))).sum();
        assert!((sum - 4.0 * PI).abs() < 1e-4, "{sum}");
    }
    assert!((cone_solid_angle(180.0) - 4.0 * PI).abs() < 1e-5 && (cone_solid_angle(60.0) - PI).abs() < 1e-5);
}

#[test]
fn a_disc_light_gives_the_irradiance_of_its_closed_form() {
    let lamp = DiscLight { center: 2.0 * Vec3::Y, normal: -Vec3::Y, radius: 1.5, flux: 40.0 };
    let is_near = |found: f32, expected: f32, share: f32| (found / expected - 1.0).abs() < share;
    for aside in [0.0_f32, 1.0, 4.0] {
        let (h2, r2, a2) = (4.0, 2.25, aside * aside);
        let form_factor = 0.5 * (1.0 - (h2 + a2 - r2) / ((h2 + a2 + r2).powi(2) - 4.0 * a2 * r2).sqrt());
        assert!(is_near(lamp.irradiance(aside * Vec3::X, Vec3::Y), 40.0 / (PI * r2) * form_factor, 3e-4));
    }
    assert!(is_near(lamp.solid_angle(Vec3::ZERO), TAU * (1.0 - 2.0 / 2.5), 3e-4));
    // Half of it is below the horizon of an upright receiver.
    assert!(is_near(lamp.irradiance(Vec3::ZERO, Vec3::X), lamp.radiance() * (0.75_f32.atan() - 0.48), 1e-3));
    let (far, tilted) = (vec3(30.0, -50.0, 0.0), vec3(0.6, 0.8, 0.0));
    assert!(is_near(lamp.irradiance(far, tilted), lamp.far_irradiance(far, tilted), 2e-3));
    assert_eq!(lamp.irradiance(3.0 * Vec3::Y, -Vec3::Y), 0.0);
}
