//! 06/spectrum and 06/models.

use fastrand::Rng;
use glclassic::{cg::color::*, prelude::*, testing::Api};

use crate::session::{SIZE, Session, assert_settings_draw_cleanly};

#[track_caller]
fn assert_chromaticity(light: Spectrum, expected: [f32; 2], tolerance: f32) {
    let xy = chromaticity(light.xyz()).unwrap();
    assert!(xy.abs_diff_eq(expected.into(), tolerance), "{xy}");
}

#[test]
fn equal_energy_lies_at_a_third_and_a_third() {
    assert_chromaticity(Spectrum::from_fn(|_| 1.0), [1.0 / 3.0; 2], 0.001);
    assert!((Spectrum::from_fn(|_| 1.0).xyz().y - 1.0).abs() < 1e-5);
    assert_eq!(chromaticity(Spectrum::from_fn(|_| 0.0).xyz()), None);
}

#[test]
fn a_black_body_at_2856_kelvin_is_illuminant_a() {
    assert_chromaticity(Spectrum::black_body(2856.0), [0.4476, 0.4074], 0.0002);
}

#[test]
fn single_wavelengths_lie_on_the_cies_locus_up_to_both_ends() {
    for (wavelength, xy) in [(400.0, [0.1733, 0.0048]), (520.0, [0.0743, 0.8338]), (700.0, [0.7347, 0.2653])]
    {
        assert!(chromaticity(matching(wavelength)).unwrap().abs_diff_eq(xy.into(), 1e-4), "{wavelength}");
    }
    assert_eq!([379.0, 781.0, f32::NAN].map(matching), [Vec3::ZERO; 3]);
}

#[test]
fn d65_is_white_and_no_pure_wavelength_is_in_gamut() {
    let white = vec3(0.95047, 1.0, 1.08883);
    assert!(displayable(white).abs_diff_eq(Vec3::ONE, 1e-3));
    assert!(displayable(0.214 * white).abs_diff_eq(Vec3::splat(0.5), 1e-3));
    for pure in (380..=780_u16).map(|wavelength| matching(wavelength.into())) {
        assert!(linear_rgb(pure).min_element() < 0.0);
        assert!(displayable(pure).min_element() == 0.0 && displayable(pure).max_element() <= 1.0);
    }
}

#[test]
fn a_metamer_is_another_light_of_the_same_colour() {
    let mut random = Rng::with_seed(1);
    for round in 0..200 {
        // From full spectra down to a few lines, or darkness.
        let density = [1.0, 0.3, 0.02][round % 3];
        let light = Spectrum::from_fn(|_| if random.f32() < density { random.f32() } else { 0.0 });
        let metamer = light.metamer(20.0 + 180.0 * random.f32(), 1.0);
        assert!(metamer.xyz().abs_diff_eq(light.xyz(), 1e-5), "{light:?}");
        assert!(metamer.power.iter().all(|&power| power >= 0.0));
        let changed = light.power.iter().zip(metamer.power).any(|(a, b)| (a - b).abs() > 0.99 * a);
        assert!(changed || density < 0.1);
    }
}

#[test]
fn a_stroke_of_the_mouse_draws_the_spectrum() {
    let mut session = Session::new("06/spectrum", Api::Core, "source=equal_energy");
    // Along the foot of the upper graph, from 380 nm to about 580.
    let image = session.drag(vec2(45.0, 275.0), vec2(192.0, 275.0));
    let [light, metamer] = [10, 350].map(|x| image[(x, SIZE[1] - 5)].0);
    assert!(light[0] > 240 && light[1] < 120 && light[2] < 120, "only red is left: {light:?}");
    assert!(light.iter().zip(metamer).all(|(a, b)| a.abs_diff(b) <= 1));
}

#[test]
fn every_model_gives_each_colour_back() {
    let mut random = Rng::with_seed(2);
    for round in 0..600 {
        // Every other one is coarse: black, white, greys and the cube's corners.
        let rgb = Vec3::from(
            [(); 3].map(|()| if round % 2 == 0 { random.f32() } else { f32::from(random.u8(..3)) / 2.0 }),
        );
        for model in [ColorModel::Rgb, ColorModel::Cmyk, ColorModel::Hsv, ColorModel::Lab] {
            assert!(model.rgb(model.coordinates(rgb)).abs_diff_eq(rgb, 2e-4), "{rgb} in {model:?}");
        }
    }
}

#[test]
fn known_colours_have_known_coordinates() {
    assert!(ColorModel::Lab.coordinates(Vec3::X).abs_diff_eq(vec4(53.2, 80.1, 67.2, 0.0), 0.05));
    assert!(ColorModel::Hsv.coordinates(vec3(0.4, 0.2, 0.8)).abs_diff_eq(vec4(260.0, 0.75, 0.8, 0.0), 1e-3));
    assert_eq!(ColorModel::Cmyk.coordinates(vec3(0.5, 0.25, 0.0)), vec4(0.0, 0.5, 1.0, 0.5));
}

#[test]
fn lights_add_up_to_white_and_inks_to_black() {
    let image = Session::new("06/models", Api::Core, "show=mixing").show("");
    // Each half is 75 pixels to a unit, with its origin 244 from the top.
    let at = |half: u32, x: f32, y: f32| {
        image[(300 * half + (150.0 + 75.0 * x) as u32, (244.0 - 75.0 * y) as u32)].0
    };
    assert_eq!([at(0, 0.0, 0.0), at(0, -0.6, 0.35)], [[255; 4], [255, 255, 0, 255]]);
    assert_eq!([at(1, 0.0, 0.0), at(1, -0.6, 0.35)], [[0, 0, 0, 255], [0, 0, 255, 255]]);
}

#[test]
fn the_other_models_are_drawn_cleanly() {
    assert_settings_draw_cleanly("06/models", &["show=lab color=0,0,0", "show=mixing strengths=1,0.5,0.2"]);
}
