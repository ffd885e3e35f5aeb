//! 05/aliasing and 05/frequency.

use std::f32::consts::TAU;

use fastrand::Rng;
use glclassic::{
    cg::{
        coverage::*,
        fourier::*,
        raster::{Canvas, polygon_area},
    },
    glam::{IVec2, UVec2, ivec2, uvec2},
    prelude::*,
    scene::palette,
    testing::{Api, RgbaImage},
};

use crate::session::{Session, assert_settings_draw_cleanly};

const SIZE: UVec2 = uvec2(12, 10);

/// A polygon that does not cross itself, and lies within the picture. A snapped one runs along pixels' borders
/// and through their centres.
fn star(random: &mut Rng, snapped: bool) -> Vec<Vec2> {
    let corners = if snapped { 4 } else { random.usize(3..14) };
    let corner = |index| {
        let angle = TAU * (index as f32 + 0.45 * random.f32()) / corners as f32;
        let at = vec2(5.5, 4.5) + (1.5 + 3.0 * random.f32()) * Vec2::from_angle(angle);
        if snapped { (2.0 * at).round() / 2.0 } else { at }
    };
    (0..corners).map(corner).collect()
}

fn distance(a: &Canvas<f32>, b: &Canvas<f32>) -> f32 {
    a.pixels().map(|pixel| (a[pixel] - b[pixel]).abs()).sum()
}

#[test]
fn area_samples_sum_to_the_polygons_area() {
    let mut random = Rng::with_seed(1);
    for round in 0..60 {
        let mut polygon = star(&mut random, round % 2 == 0);
        let area = polygon_area(&polygon);
        if random.bool() {
            polygon.reverse();
        }
        let shares = area_sampled(&polygon, SIZE);
        assert!(shares.values().iter().all(|share| (0.0..=1.0 + 1e-6).contains(share)));
        assert!((shares.values().iter().sum::<f32>() - area).abs() < 1e-3, "{polygon:?}");
    }
    let half_plane = area_sampled(&[vec2(-1e8, -1e8), vec2(1e8, -1e8), vec2(1e8, 1e8)], SIZE);
    let expected = Canvas::from_fn(SIZE, |pixel| 0.5 + 0.5 * (pixel.x - pixel.y).signum() as f32);
    assert!(distance(&half_plane, &expected) < 1e-3);
    assert_eq!(area_sampled(&[Vec2::ONE; 3], SIZE), Canvas::filled(SIZE, 0.0));
}

#[test]
fn more_samples_come_nearer_to_the_areas() {
    let mut random = Rng::with_seed(2);
    let polygons = Vec::from_iter((0..6).map(|round| star(&mut random, round == 0)));
    for pattern in [Pattern::Grid, Pattern::Jittered(3)] {
        let errors = [1, 2, 4, 8].map(|side| -> f32 {
            let sampled = |polygon| supersampled(polygon, SIZE, &pattern.offsets(side));
            polygons.iter().map(|polygon| distance(&sampled(polygon), &area_sampled(polygon, SIZE))).sum()
        });
        assert!(errors.windows(2).all(|pair| pair[1] < 0.6 * pair[0]), "{pattern:?}: {errors:?}");
    }
}

#[test]
fn gls_two_ways_come_near_the_areas_too() {
    // The scene's 360 × 450 pixels are cut into two columns and three rows.
    let pane = |image: &RgbaImage, index: u32| {
        let share = |green: u8| {
            (f32::from(green) / 255.0 - palette::SURFACE.y) / (palette::TEAL - palette::SURFACE).y
        };
        let corner = uvec2(180 * (index % 2), 150 * (index / 2) + 30);
        Canvas::from_fn(uvec2(180, 120), |at| share(image[(corner + at.as_uvec2()).into()][1]))
    };
    for api in Api::ALL {
        let mut session = Session::new("05/aliasing", api, "samples_per_side=1");
        let errors = [1, 2, 4].map(|side| {
            let image = session.show(&format!("samples_per_side={side}"));
            [1, 2, 4, 5].map(|index| distance(&pane(&image, index), &pane(&image, 3)))
        });
        for [point, supersampled, multisampled, accumulated] in errors {
            assert!(multisampled < 0.5 * point, "{errors:?}");
            assert!((accumulated - supersampled).abs() < 0.05 * point, "{errors:?}");
        }
        assert!(errors.windows(2).all(|pair| pair[1][3] < 0.6 * pair[0][3]), "{errors:?}");
    }
}

fn noise(random: &mut Rng, size: UVec2) -> Canvas<f32> {
    Canvas::from_fn(size, |_| random.f32() - 0.5)
}

#[test]
fn circular_convolution_equals_the_product_of_spectra() {
    let mut random = Rng::with_seed(4);
    for size in [uvec2(8, 8), uvec2(13, 6), uvec2(1, 7), uvec2(1, 1), uvec2(0, 3)] {
        let [image, kernel] = [(); 2].map(|()| noise(&mut random, size));
        let convolved = Canvas::from_fn(size, |pixel| {
            kernel
                .pixels()
                .map(|shift| kernel[shift] * image[(pixel - shift).rem_euclid(size.as_ivec2())])
                .sum()
        });
        assert!(
            distance(&Spectrum::of(&image).times(&Spectrum::of(&kernel)).image(), &convolved) < 1e-4,
            "{size}"
        );
    }
}

const WAVES: UVec2 = uvec2(40, 25);

fn wave(cycles: IVec2) -> Canvas<f32> {
    Canvas::from_fn(WAVES, |pixel| (TAU * cycles.as_vec2().dot(pixel.as_vec2() / WAVES.as_vec2())).cos())
}

#[test]
fn a_wave_is_two_dots_about_the_middle() {
    let (cycles, middle) = (ivec2(3, -5), WAVES.as_ivec2() / 2);
    let dots = Canvas::from_fn(WAVES, |pixel| 0.5 * f32::from([cycles, -cycles].contains(&(pixel - middle))));
    assert!(distance(&Spectrum::of(&wave(cycles)).amplitudes(), &dots) < 1e-3);
}

#[test]
fn low_and_high_pass_part_two_waves() {
    let (slow, fast) = (wave(ivec2(-4, 0)), wave(ivec2(2, 9)));
    let both = Spectrum::of(&Canvas::from_fn(WAVES, |pixel| slow[pixel] + fast[pixel]));
    assert!(distance(&both.filtered(|at| LowPass::Ideal.gain(at, 0.2)).image(), &slow) < 0.01);
    assert!(distance(&both.filtered(|at| 1.0 - LowPass::Ideal.gain(at, 0.2)).image(), &fast) < 0.01);
    assert!(
        distance(&both.filtered(|at| LowPass::Gaussian.gain(at, 0.1)).image(), &slow.map(|it| it / 2.0))
            < 0.1
    );
}

#[test]
fn a_blur_before_sampling_removes_the_alias() {
    let stripes = wave(ivec2(9, 0));
    let sampled = |deviation| {
        decimated(&Spectrum::of(&stripes).times(&Spectrum::of(&gaussian_kernel(WAVES, deviation))).image(), 4)
    };
    // Ten samples take nine cycles for one.
    let alias = Canvas::from_fn(uvec2(10, 7), |pixel| (TAU * pixel.x as f32 / 10.0).cos());
    assert!(distance(&sampled(0.0), &alias) < 1e-3);
    assert!(sampled(2.4).values().iter().all(|value| value.abs() < 0.01));
}

#[test]
fn a_sine_and_its_alias_have_equal_samples() {
    let mut random = Rng::with_seed(5);
    for _ in 0..200 {
        let (sine, rate) =
            (Sine { frequency: random.u8(..120) as f32 / 4.0, amplitude: 1.5 }, random.u8(2..30));
        let alias = sine.alias(rate.into());
        assert!(alias.frequency <= f32::from(rate) / 2.0);
        for t in (0..rate).map(|sample| f32::from(sample) / f32::from(rate)) {
            assert!((sine.at(t) - alias.at(t)).abs() < 1e-3, "{sine:?} at {rate}");
        }
    }
}

#[test]
fn the_series_nears_the_square_wave_but_keeps_its_overshoot() {
    let sum = |t| square_wave().take(500).map(|term| term.at(t)).sum::<f32>();
    assert!(
        [(0.1, 1.0), (0.3, 1.0), (0.8, -1.0)].into_iter().all(|(t, level)| (sum(t) - level).abs() < 0.005)
    );
    // Gibbs's constant, (2/π) Si(π).
    assert!((sum(0.25 / 500.0) - 1.17898).abs() < 1e-3);
}

#[test]
fn the_users_image_is_filtered_and_a_bad_one_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [good, bad] = ["good.png", "bad.png"].map(|name| folder.path().join(name));
    // White above black, and not square.
    image::GrayImage::from_fn(90, 61, |_, y| [if y < 30 { 255 } else { 0 }].into()).save(&good).unwrap();
    std::fs::write(&bad, "no picture").unwrap();

    let mut session = Session::new("05/frequency", Api::Core, "topic=sines");
    for (file, fails) in [(&good, false), (&bad, true)] {
        session.runner.drop_files(&[file]);
        let image = session.show("");
        assert_eq!(session.runner.take_error().is_some(), fails);
        // Both the image and, a pane lower, its low pass.
        for top in [0, 225] {
            assert!(image[(90, top + 80)][0] > 240 && image[(90, top + 165)][0] < 15);
        }
    }
}

#[test]
fn every_topic_is_drawn_cleanly() {
    assert_settings_draw_cleanly("05/frequency", &["topic=series", "topic=sines", "topic=sampling"]);
}
