//! The scene on precomputed radiance transfer. The bases themselves are tested beside them, in `cg::prt`.

use std::{fmt::Write, time::Duration};

use glclassic::testing::{Api, RgbaImage};
use image::imageops::crop_imm;

use crate::session::{SIZE, Session, assert_same_on_all_hosts};

/// The mean difference in levels, below the titles and the inset.
fn difference(picture: &RgbaImage, other: &RgbaImage) -> f32 {
    let [a, b] = [picture, other].map(|image| crop_imm(image, 0, 100, SIZE[0], SIZE[1] - 100).to_image());
    let sum: u32 = a.iter().zip(b.iter()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
    sum as f32 / (3 * a.pixels().len()) as f32
}

#[test]
fn with_many_terms_each_basis_nears_the_reference_while_the_sky_turns() {
    let mut session = Session::new("12/prt", Api::Core, "show=monte_carlo speed=50");
    let at_first = session.show("");
    session.runner.advance(&mut session.gl, Duration::from_secs(2));
    let reference = session.show("speed=0");
    assert!(difference(&reference, &at_first) > 5.0);
    assert!(difference(&reference, &session.show("angle=100")) < 0.2);

    let [few, many] = [1, 64].map(|terms| {
        let show = |basis| difference(&session.show(&format!("terms={terms} show={basis}")), &reference);
        ["harmonics", "wavelets", "gaussians"].map(show)
    });
    assert!(few.iter().zip(many).all(|(&few, many)| many < 3.0 && many < few / 2.0), "{few:?}, {many:?}");
}

#[test]
fn a_users_model_is_baked_and_one_past_the_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let large = folder.path().join("large.obj");
    let mut text = String::new();
    for x in 0..8334 {
        writeln!(text, "v {x} 0 0\nv {x} 1 0\nv {x} 0 1\nf -3 -2 -1").unwrap();
    }
    std::fs::write(&large, text).unwrap();

    let mut session = Session::new("12/prt", Api::Core, "show=harmonics");
    let (teapot, cube) = (session.show(""), session.show("file=assets/cube.obj"));
    assert!(difference(&teapot, &cube) > 3.0);
    session.runner.drop_files(&[&large]);
    assert_eq!(difference(&session.show(""), &cube), 0.0);
    assert!(session.runner.take_error().unwrap().contains("25002 vertices"));
}

#[test]
fn the_picture_is_the_drivers_and_the_same_on_core_and_es() {
    assert_same_on_all_hosts("12/prt", "angle=130");
}
