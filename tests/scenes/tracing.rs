//! Chapters 14 and 15. The checks of their algorithms are beside those, in `src/cg/trace`.

use std::time::Duration;

use glclassic::{
    glam::vec2,
    testing::{Api, RgbaImage},
};

use crate::session::{Session, assert_matches_driver};

/// The mean difference between neighbouring pixels of the Cornell box's back wall.
fn noise(image: &RgbaImage) -> u32 {
    let step = |x, y| u32::from(image[(x, y)][1].abs_diff(image[(x + 8, y)][1]));
    (120..200).flat_map(|y| (300..380).map(move |x| step(x, y))).sum()
}

#[test]
fn the_cornell_box_refines_and_starts_again_when_the_camera_moves() {
    let mut session = Session::new("15/cornell", Api::Core, "pixel_size=8 samples=16");
    let first = session.gl.image();
    session.runner.advance(&mut session.gl, Duration::from_secs(4));
    let refined = session.gl.image();
    assert!(noise(&refined) < noise(&first) / 2, "{} and {}", noise(&first), noise(&refined));
    assert_eq!(session.runner.next_wake(), None);
    let (left, right) = (refined[(120, 225)], refined[(480, 225)]);
    assert!(left[0] > 2 * left[1] && right[1] > right[0] + 20, "{left:?} {right:?}");

    assert!(session.show("gamma=1")[(300, 160)][1] < refined[(300, 160)][1] - 20);
    assert_eq!(session.show("gamma=2.2"), refined);
    assert!(noise(&session.drag(vec2(300.0, 200.0), vec2(302.0, 200.0))) > 2 * noise(&refined));
    assert!(session.runner.next_wake().is_some());
}

#[test]
fn the_box_vanishes_in_its_furnace() {
    let image = Session::new("15/cornell", Api::Core, "pixel_size=8 contents=furnace").gl.image();
    let gray = (255.0 * 0.5_f32.powf(1.0 / 2.2)).round() as u8;
    let pixels = || image.enumerate_pixels().filter(|(_, y, _)| *y < 400);
    let others = pixels().filter(|(_, _, pixel)| pixel[0].abs_diff(gray) > 1).count();
    assert!(others < pixels().count() / 200, "{others}");
}

#[test]
fn a_click_shows_the_tree_of_that_pixel() {
    let mut session = Session::new("14/whitted", Api::Core, "");
    let refracted = |image: &RgbaImage| {
        let is_green = |[red, green, blue, _]: [u8; 4]| green > 150 && green - 50 > red.max(blue);
        image.enumerate_pixels().filter(|(x, _, pixel)| *x > 370 && is_green(pixel.0)).count()
    };
    assert!(refracted(&session.gl.image()) > 50);
    let sky = vec2(180.0, 430.0);
    assert_eq!(refracted(&session.drag(sky, sky)), 0);
}

#[test]
fn the_heat_map_is_hottest_without_a_structure() {
    let mut session = Session::new("14/acceleration", Api::Core, "");
    let mut heat = |kind| {
        let image = session.show(&format!("structure={kind}"));
        (30..150).flat_map(|y| (390..560).map(move |x| (x, y))).map(|at| u32::from(image[at][0])).sum::<u32>()
    };
    let [none, grid, sah] = ["none", "grid", "sah_bvh"].map(&mut heat);
    assert!(none == 255 * 120 * 170 && none > grid && grid > sah, "{none} {grid} {sah}");
}

#[test]
fn one_ray_shows_the_triangles_that_it_tests() {
    let mut session = Session::new("14/acceleration", Api::Core, "");
    let mut show = |settings| {
        let image = session.show(settings);
        let yellow = image
            .enumerate_pixels()
            .filter(|&(x, y, pixel)| x < 360 && y < 360 && pixel.0[..3] == [0xf6, 0xd3, 0x65]);
        let mut texts = session.runner.text_boxes().iter();
        let tests =
            texts.find_map(|it| it.text.strip_suffix(" triangles tested by this ray")?.parse::<u32>().ok());
        (tests, yellow.count())
    };
    let [(few, patches), (all, whole)] = ["", "structure=none"].map(&mut show);
    assert!((1..100).contains(&few.unwrap()) && all == Some(2456), "{few:?} {all:?}");
    assert!(patches > 50 && whole > 20 * patches, "{patches} {whole}");
    assert_eq!(show("structure=grid through=-2.3,6,0.5 origin=-2.3,3,0.5"), (Some(0), 0));
    assert_eq!(show("structure=none ray=off"), (None, 0));
}

#[test]
fn the_other_views_are_drawn_as_the_driver_draws_them() {
    assert_matches_driver("14/intersections", &["shape=plane", "shape=triangle", "shape=box"]);
    assert_matches_driver("15/monte_carlo", &["sky=sun method=uniform"]);
}
