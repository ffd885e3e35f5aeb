use glclassic::testing::Api;

use crate::session::{Session, assert_matches_driver};

#[test]
fn each_preset_is_drawn_as_the_driver_draws_its_source() {
    assert_matches_driver(
        "06/glsl",
        &[
            "preset=pass_through shape=square uniform.color=#20c040",
            "preset=swizzles shape=cube",
            "preset=waves shape=torus attribute.swell=1 uniform.height=0.1",
            "preset=diffuse shape=sphere",
            "shape=cube uniform.map=coordinates uniform.repeats=2,1",
        ],
    );
}

#[test]
fn a_knob_reaches_its_uniform() {
    let mut session = Session::new("06/glsl", Api::Core, "preset=pass_through uniform.color=#20c040");
    session.gl.assert_pixel(300, 225, [0x20, 0xC0, 0x40]);
}
